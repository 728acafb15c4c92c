#include "plan/run/kernels.h"
#include "simd/vector.h"

namespace opsmith::plan {
namespace {

using namespace simd;

// A NaN wins, as it does in libtorch.
template <Reduction::Kind kind, class V>
[[gnu::always_inline]] inline V combine(V a, V b) {
  if constexpr (kind == Reduction::sum) return a + b;
  if constexpr (kind == Reduction::max) return a >= b || a != a ? a : b;
  if constexpr (kind == Reduction::min) return a <= b || a != a ? a : b;
}

// Combines `item(0)` to `item(count - 1)`. Short runs keep a long sum's rounding small.
template <Reduction::Kind kind, class Item>
[[gnu::always_inline]] inline auto fold(long count, Item item) {
  constexpr long kRun = 64;
  auto total = item(0);
  if (count < 8) {
    for (long i = 1; i < count; ++i) total = combine<kind>(total, item(i));
    return total;
  }
  long i = 1;
  while (i + 2 <= count) {
    auto even = item(i), odd = item(i + 1);
    const long end = i + kRun < count ? i + kRun : count;
    for (i += 2; i + 2 <= end; i += 2) {
      even = combine<kind>(even, item(i)), odd = combine<kind>(odd, item(i + 1));
    }
    total = combine<kind>(total, combine<kind>(even, odd));
  }
  return i < count ? combine<kind>(total, item(i)) : total;
}

// Rows of at least a vector. A vector's worth of them share the work across lanes.
template <Reduction::Kind kind, class T>
void along_rows(const T* from, T* to, long rows, long length) {
  constexpr int L = kLanes<T>;
  Vector<T> lane;
  for (int i = 0; i < L; ++i) lane[i] = i;
  const auto is_new = lane >= T(L - length % L);
  const auto lanes_of = [&](const T* row) {
    const Vector<T> whole = fold<kind>(length / L, [&](long i) { return load(row + i * L); });
    return is_new ? combine<kind>(whole, load(row + length - L)) : whole;
  };
  long row = 0;
  for (; row + L <= rows; row += L) {
    Vector<T> square[L];
    for (int i = 0; i < L; ++i) square[i] = lanes_of(from + (row + i) * length);
    transpose(square);
    store(to + row, fold<kind>(L, [&](long i) { return square[i]; }));
  }
  for (; row < rows; ++row) {
    const Vector<T> lanes = lanes_of(from + row * length);
    to[row] = fold<kind>(L, [&](long i) { return lanes[i]; });
  }
}

template <Reduction::Kind kind, class T>
void run_as(const Reduction& r, const Memory& memory) {
  constexpr int L = kLanes<T>;
  const T* from = r.from.in<T>(memory);
  T* to = r.to.in<T>(memory);
  const long length = r.length, inner = r.inner;
  if (inner == 1 && length >= L) return along_rows<kind>(from, to, r.outer, length);
  for (long o = 0; o < r.outer; ++o, from += length * inner, to += inner) {
    for (long j = 0; inner < L && j < inner; ++j) {
      to[j] = fold<kind>(length, [&](long i) { return from[i * inner + j]; });
    }
    for (long next = 0; inner >= L && next < inner; next += L) {
      const long j = next + L <= inner ? next : inner - L;
      store(to + j, fold<kind>(length, [&](long i) { return load(from + i * inner + j); }));
    }
  }
}

template <class T>
void run_kind(const Reduction& r, const Memory& memory) {
  if (r.kind == Reduction::sum) return run_as<Reduction::sum, T>(r, memory);
  if (r.kind == Reduction::max) return run_as<Reduction::max, T>(r, memory);
  run_as<Reduction::min, T>(r, memory);
}

}  // namespace

template <>
void run_reduction<kSet>(const Reduction& reduction, const Memory& memory) {
  (reduction.is_double ? run_kind<double> : run_kind<float>)(reduction, memory);
}

}  // namespace opsmith::plan
