// Vectors as wide as the instruction set that this file is being compiled for.
//
// Only *.simd.cpp files include it. They must keep their functions in an unnamed namespace, and
// instantiate no shared template that does arithmetic: the linker would keep any one copy of it,
// perhaps one with instructions that the processor lacks.
#pragma once

#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

#ifdef __AVX2__
#include <immintrin.h>
#endif

#include "simd/dispatch.h"

namespace opsmith::simd {
namespace {

#if defined(__AVX512F__)
constexpr int kBytes = 64;
#elif defined(__AVX2__)
constexpr int kBytes = 32;
#else
constexpr int kBytes = 16;
#endif
constexpr Set kSet = Set::OPSMITH_INSTRUCTION_SET;

template <class T>
constexpr int kLanes = kBytes / sizeof(T);

template <class T, int lanes>
struct VectorOf {
  typedef T type __attribute__((vector_size(lanes * sizeof(T))));
};
template <class T, int lanes = kLanes<T>>
using Vector = typename VectorOf<T, lanes>::type;
using Floats = Vector<float>;
using Doubles = Vector<double>;

template <class T, int lanes = kLanes<T>>
inline Vector<T, lanes> load(const T* from) {
  typedef T Unaligned __attribute__((vector_size(lanes * sizeof(T)), aligned(sizeof(T))));
  return *reinterpret_cast<const Unaligned*>(from);
}

template <class T, class V>
inline void store(T* to, V values) {
  typedef T Unaligned __attribute__((vector_size(sizeof(V)), aligned(sizeof(T))));
  *reinterpret_cast<Unaligned*>(to) = values;
}

// Subtracting zero keeps the sign of a zero, and compiles to a broadcast.
template <class T>
inline Vector<T> splat(T value) {
  return value - Vector<T>{};
}

// a * b + c, with one rounding where the instruction set can do that.
template <class V>
inline V multiply_add(V a, V b, V c) {
#if defined(__AVX512F__)
  if constexpr (sizeof(a[0]) == 4) return _mm512_fmadd_ps(a, b, c);
  if constexpr (sizeof(a[0]) == 8) return _mm512_fmadd_pd(a, b, c);
#elif defined(__AVX2__)
  if constexpr (sizeof(a[0]) == 4) return _mm256_fmadd_ps(a, b, c);
  if constexpr (sizeof(a[0]) == 8) return _mm256_fmadd_pd(a, b, c);
#else
  return a * b + c;
#endif
}

// Lane i of the result is lane `index(i)` of `a` followed by `b`.
template <auto index, class V>
inline V shuffle(V a, V b) {
  return [&]<int... i>(std::integer_sequence<int, i...>) {
    return __builtin_shufflevector(a, b, index(i)...);
  }(std::make_integer_sequence<int, sizeof(V) / sizeof(a[0])>());
}

// Calls `body` with each of 0 to count - 1, as constants.
template <int count, class Body>
[[gnu::always_inline]] inline void unrolled(Body body) {
  [&]<int... i>(std::integer_sequence<int, i...>) __attribute__((always_inline)) {
    (body(std::integral_constant<int, i>()), ...);
  }(std::make_integer_sequence<int, count>());
}

// Transposes a square of vectors, by swapping ever smaller blocks across its diagonal.
template <int side, class V>
[[gnu::always_inline]] inline void transpose(V (&square)[side]) {
  unrolled<__builtin_ctz(side)>([&](auto level) __attribute__((always_inline)) {
    static constexpr int block = 1 << decltype(level)::value;
    static constexpr auto low = [](int lane) { return lane & block ? side + lane - block : lane; };
    static constexpr auto high = [](int lane) { return lane & block ? side + lane : lane + block; };
    for (int i = 0; i < side; ++i) {
      if (i & block) continue;
      const V a = square[i], b = square[i + block];
      square[i] = shuffle<low>(a, b), square[i + block] = shuffle<high>(a, b);
    }
  });
}

}  // namespace
}  // namespace opsmith::simd
