#include "files/crc32.h"

#include <caffe2/serialize/crc_alt.h>

#include "simd/dispatch.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace opsmith::files {
namespace {

#ifdef __x86_64__
// x to this power, modulo the CRC's polynomial, with its bits in the order that folding needs.
constexpr int64_t power_of_x(int exponent) {
  uint32_t remainder = 0x80000000;
  while (exponent--) remainder = (remainder >> 1) ^ (remainder & 1 ? 0xedb88320 : 0);
  return int64_t{remainder} << 1;
}

// What 16 bytes add to the remainder of those that are 64 bytes further on.
[[gnu::target("pclmul")]] inline __m128i carried(__m128i lane) {
  constexpr int64_t kLow = power_of_x(512 + 32), kHigh = power_of_x(512 - 32);
  const __m128i factors = _mm_set_epi64x(kHigh, kLow);
  return _mm_clmulepi64_si128(lane, factors, 0x00) ^ _mm_clmulepi64_si128(lane, factors, 0x11);
}

// libtorch's tables take longer than reading the file does. Carry-less products shorten `blocks`
// blocks of 64 bytes to one block that has the same remainder, and a table finishes that.
[[gnu::target("pclmul")]] uint32_t folded(const char* data, size_t blocks, uint32_t before) {
  const auto lane = [&](int i) {
    return _mm_loadu_si128(reinterpret_cast<const __m128i*>(data) + i);
  };
  __m128i a = lane(0) ^ _mm_cvtsi32_si128(int(~before)), b = lane(1), c = lane(2), d = lane(3);
  while (--blocks) {
    data += 64;
    a = carried(a) ^ lane(0), b = carried(b) ^ lane(1);
    c = carried(c) ^ lane(2), d = carried(d) ^ lane(3);
  }
  const __m128i last[] = {a, b, c, d};
  return crc32_1byte(last, sizeof last, ~0u);
}

[[gnu::target("avx2,vpclmulqdq")]] inline __m256i carried_wide(__m256i lanes) {
  constexpr int64_t kLow = power_of_x(1024 + 32), kHigh = power_of_x(1024 - 32);
  const __m256i factors = _mm256_set_epi64x(kHigh, kLow, kHigh, kLow);
  return _mm256_clmulepi64_epi128(lanes, factors, 0x00) ^
         _mm256_clmulepi64_epi128(lanes, factors, 0x11);
}

[[gnu::target("avx2")]] inline __m256i wide_lanes(const char* data, int i) {
  return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(data) + i);
}

// The same for blocks of 128 bytes, at twice the speed.
[[gnu::target("avx2,vpclmulqdq")]] uint32_t folded_wide(const char* data, size_t blocks,
                                                        uint32_t before) {
  __m256i a = wide_lanes(data, 0) ^ _mm256_set_epi64x(0, 0, 0, ~before), b = wide_lanes(data, 1);
  __m256i c = wide_lanes(data, 2), d = wide_lanes(data, 3);
  while (--blocks) {
    data += 128;
    a = carried_wide(a) ^ wide_lanes(data, 0), b = carried_wide(b) ^ wide_lanes(data, 1);
    c = carried_wide(c) ^ wide_lanes(data, 2), d = carried_wide(d) ^ wide_lanes(data, 3);
  }
  const __m256i last[] = {a, b, c, d};
  return folded(reinterpret_cast<const char*>(last), 2, ~0u);
}
#endif

}  // namespace

uint32_t crc32(std::string_view bytes, uint32_t before) {
#ifdef __x86_64__
  const bool is_wide =
      simd::in_use() >= OPSMITH_INSTRUCTION_SET_AVX2 && __builtin_cpu_supports("vpclmulqdq");
  if (const size_t blocks = bytes.size() / 128; blocks && is_wide) {
    before = folded_wide(bytes.data(), blocks, before);
    bytes.remove_prefix(blocks * 128);
  }
  if (const size_t blocks = bytes.size() / 64; blocks && __builtin_cpu_supports("pclmul")) {
    before = folded(bytes.data(), blocks, before);
    bytes.remove_prefix(blocks * 64);
  }
#endif
  return crc32_1byte(bytes.data(), bytes.size(), before);
}

uint32_t crc32_of_both(uint32_t first, uint32_t second, uint64_t second_bytes) {
  return crc32_combine(first, second, second_bytes);
}

}  // namespace opsmith::files
