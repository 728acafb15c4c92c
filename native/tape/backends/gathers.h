// The copies, weaves and patches of a row plan. Only *.simd.cpp files include this.
#pragma once

#include "simd/vector.h"
#include "tape/backends/program.h"

namespace opsmith::tape {
namespace {

// Through an integer register. The empty assembly keeps the compiler from vectorising the loops
// that call this, which is slower.
template <class T>
[[gnu::always_inline]] inline void move_one(T* to, const T* from) {
  std::conditional_t<sizeof(T) == 8, uint64_t, uint32_t> bits;
  std::memcpy(&bits, from, sizeof bits);
  asm("" : "+r"(bits));
  std::memcpy(to, &bits, sizeof bits);
}

template <class T>
[[gnu::always_inline]] inline void gather_listed(T* to, const T* values, const int* list,
                                                 long count) {
#pragma GCC unroll 8
  for (long i = 0; i < count; ++i) move_one(to + i, values + list[i]);
}

#ifdef __AVX512F__
template <int windows, class T>
void weave(T* to, long count, const T* values, int common, const int* list,
           const Pattern* patterns) {
  using namespace simd;
  const Vector<T> first = splat(values[common]);
#pragma GCC unroll 4
  for (const T* const end = to + count; to < end; to += kLanes<T>) {
    Vector<T> woven = first;
    for (int k = 0; k < windows; ++k) {
      const unsigned entry = *list++;
      const __m512i pattern = _mm512_load_si512(patterns + entry % kMostPatterns);
      const Vector<T> window = load(values + entry / kMostPatterns);
      if constexpr (sizeof(T) == 8) woven = _mm512_permutex2var_pd(woven, pattern, window);
      if constexpr (sizeof(T) == 4) woven = _mm512_permutex2var_ps(woven, pattern, window);
    }
    store(to, woven);
  }
}
#endif

template <class T>
[[gnu::always_inline]] inline void gather(const Segment& segment, const int* lists,
                                          [[maybe_unused]] const Pattern* patterns, const T* values,
                                          T* to) {
  using namespace simd;
  constexpr int L = kLanes<T>;
  const auto [access, start] = segment.operands[0];
  const long count = segment.count;
  if (segment.opcode == kPatch) {
    const int* const pairs = lists + start;
#pragma GCC unroll 8
    for (long i = 0; i < count; ++i) move_one(to + pairs[2 * i], values + pairs[2 * i + 1]);
    return;
  }
#ifdef __AVX512F__
  if (segment.opcode == kWeave) {
    return unrolled<kMostWindows>([&](auto k) {
      if (segment.operands[2].start == k + 1)
        weave<k + 1>(to, count, values, start, lists + segment.operands[1].start, patterns);
    });
  }
#endif
  if (access == Segment::listed) return gather_listed(to, values, lists + start, count);
  // The last vector overlaps the one before it.
  const auto fill = [&](auto vector_at) __attribute__((always_inline)) {
#pragma GCC unroll 4
    for (long i = 0; i < count - L; i += L) store(to + i, vector_at(i));
    store(to + count - L, vector_at(count - L));
  };
  const T* const from = values + start;
  if (access == Segment::adjacent) return fill([&](long i) { return load(from + i); });
  if (access == Segment::same) return fill([all = splat(*from)](long) { return all; });
  static constexpr auto even = [](int lane) { return 2 * lane; };
  fill([&](long i) { return shuffle<even>(load(from + 2 * i), load(from + 2 * i + L)); });
}

}  // namespace
}  // namespace opsmith::tape
