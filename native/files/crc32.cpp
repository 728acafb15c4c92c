#include "files/crc32.h"

#include <caffe2/serialize/crc_alt.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace opsmith::files {
namespace {

#ifdef __x86_64__
// x to this power, modulo the CRC's polynomial, with its bits in the order that `folded` needs.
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
#endif

}  // namespace

uint32_t crc32(std::string_view bytes, uint32_t before) {
#ifdef __x86_64__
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
