// Converts between float and the 16-bit types, rounding to the nearest even value.
#pragma once

#include "simd/vector.h"

namespace opsmith::simd {
namespace {

using Halves = Vector<uint16_t, kLanes<float>>;
using Words = Vector<uint32_t>;

inline Floats from_float16(Halves bits) {
#if defined(__AVX512F__)
  return _mm512_maskz_cvtph_ps(-1, __m256i(bits));
#elif defined(__AVX2__)
  return _mm256_cvtph_ps(__m128i(bits));
#else
  return __builtin_convertvector(Vector<_Float16, kLanes<float>>(bits), Floats);
#endif
}

inline Halves to_float16(Floats values) {
#if defined(__AVX512F__)
  return Halves(_mm512_maskz_cvtps_ph(-1, values, _MM_FROUND_TO_NEAREST_INT));
#elif defined(__AVX2__)
  return Halves(_mm256_cvtps_ph(values, _MM_FROUND_TO_NEAREST_INT));
#else
  return Halves(__builtin_convertvector(values, Vector<_Float16, kLanes<float>>));
#endif
}

inline Floats from_bfloat16(Halves bits) {
  return Floats(__builtin_convertvector(bits, Words) << 16);
}

inline Halves to_bfloat16(Floats values) {
  const Words bits = Words(values), rounded = (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
  return __builtin_convertvector(values != values ? Words{} + 0x7fc0 : rounded, Halves);
}

}  // namespace
}  // namespace opsmith::simd
