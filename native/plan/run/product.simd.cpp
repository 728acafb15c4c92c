#include "plan/run/kernels.h"
#include "simd/vector.h"

namespace opsmith::plan {
namespace {

using namespace simd;

template <class T>
struct Matrix {
  T* data;
  long row, column;

  T* at(long i, long j) const { return data + i * row + j * column; }
};

template <class T>
[[gnu::always_inline]] inline void store_first(T* to, Vector<T> values, long count) {
  if (count >= kLanes<T>) return store(to, values);
  for (long i = 0; i < count; ++i) to[i] = values[i];
}

// `rows` rows of c by `vectors` vectors, of which `width` columns exist. b's rows are whole.
template <int rows, int vectors, class T>
[[gnu::noinline]] void tile(Matrix<const T> a, const T* b, long b_row, Matrix<T> c, long k,
                            long width) {
  constexpr int L = kLanes<T>;
  Vector<T> sums[rows][vectors] = {};
  for (const T* column = a.data; k > 0; --k, b += b_row, column += a.column) {
    Vector<T> across[vectors];
    unrolled<vectors>([&](int v) { across[v] = load(b + v * L); });
    unrolled<rows>([&](int i) __attribute__((always_inline)) {
      const Vector<T> factor = splat(column[i * a.row]);
      unrolled<vectors>([&](int v) { sums[i][v] = multiply_add(factor, across[v], sums[i][v]); });
    });
  }
  unrolled<rows>([&](int i) __attribute__((always_inline)) {
    unrolled<vectors>([&](int v) __attribute__((always_inline)) {
      store_first(c.data + i * c.row + v * L, sums[i][v], width - v * L);
    });
  });
}

template <int vectors, class T>
void panel(Matrix<const T> a, const T* b, long b_row, Matrix<T> c, long m, long k, long width) {
  const auto take = [&]<int rows> {
    tile<rows, vectors>(a, b, b_row, c, k, width);
    a.data += rows * a.row, c.data += rows * c.row, m -= rows;
  };
  // Eight rows are better as two fours, which keep more sums in flight than a last two.
  while (m >= 6 && m != 8) take.template operator()<6>();
  while (m >= 4) take.template operator()<4>();
  if (m >= 2) take.template operator()<2>();
  if (m >= 1) take.template operator()<1>();
}

// Copies `width` columns of b into rows of `row` elements, with zeros after them.
template <class T>
void pack(Matrix<const T> b, long k, long width, T* packed, long row) {
  constexpr int L = kLanes<T>;
  for (long j = 0; j < width; j += L) {
    const long here = width - j < L ? width - j : L;
    if (b.row == 1 && k >= L) {
      for (long next = 0; next < k; next += L) {
        const long p = next + L <= k ? next : k - L;
        Vector<T> square[L];
        unrolled<L>([&](int i) { square[i] = i < here ? load(b.at(p, j + i)) : Vector<T>{}; });
        transpose(square);
        unrolled<L>([&](int i) { store(packed + (p + i) * row + j, square[i]); });
      }
      continue;
    }
    for (long p = 0; p < k; ++p) store(packed + p * row + j, Vector<T>{});
    for (long i = 0; i < here; ++i) {
      for (long p = 0; p < k; ++p) packed[p * row + j + i] = *b.at(p, j + i);
    }
  }
}

// One row of c, where a and each column of b lie along k, and k fills a vector.
template <class T>
void dots(const T* a, Matrix<const T> b, T* c, long n, long k) {
  constexpr int L = kLanes<T>;
  Vector<T> lane;
  for (int i = 0; i < L; ++i) lane[i] = i;
  const auto is_new = lane >= T(L - k % L);
  for (long j = 0; j < n; j += L) {
    const T* columns[L];
    unrolled<L>([&](int i) { columns[i] = b.at(0, j + i < n ? j + i : n - 1); });
    Vector<T> sums[L] = {};
    for (long p = 0; p + L <= k; p += L) {
      const Vector<T> x = load(a + p);
      unrolled<L>([&](int i) { sums[i] = multiply_add(x, load(columns[i] + p), sums[i]); });
    }
    if (k % L) {
      const Vector<T> x = load(a + k - L);
      unrolled<L>([&](int i) { sums[i] += is_new ? x * load(columns[i] + k - L) : Vector<T>{}; });
    }
    transpose(sums);
    for (int step = L / 2; step > 0; step /= 2) {
      for (int i = 0; i < step; ++i) sums[i] += sums[i + step];
    }
    store_first(c + j, sums[0], n - j);
  }
}

template <class T>
void multiply(Matrix<const T> a, Matrix<const T> b, Matrix<T> c, long m, long n, long k,
              T* packed) {
  constexpr int L = kLanes<T>;
  if (m <= 2 && a.column == 1 && b.row == 1 && k >= L) {
    for (long i = 0; i < m; ++i) dots(a.at(i, 0), b, c.at(i, 0), n, k);
    return;
  }
  long j = 0;
  for (; m == 1 && b.column == 1 && j + 4 * L <= n; j += 4 * L) {
    tile<1, 4>(a, b.at(0, j), b.row, {c.at(0, j), c.row, 1}, k, 4 * L);
  }
  for (; j < n; j += 2 * L) {
    const long width = n - j < 2 * L ? n - j : 2 * L, padded = width > L ? 2 * L : L;
    const bool is_ready = b.column == 1 && width == padded;
    if (!is_ready) pack<T>({b.at(0, j), b.row, b.column}, k, width, packed, padded);
    (width > L ? panel<2, T> : panel<1, T>)(a, is_ready ? b.at(0, j) : packed,
                                            is_ready ? b.row : padded, {c.at(0, j), c.row, 1}, m, k,
                                            width);
  }
}

template <class T>
void run_as(const Product& p, const Memory& memory) {
  for (long i = 0; i < p.batch[0]; ++i) {
    for (long j = 0; j < p.batch[1]; ++j) {
      const auto start = [&](const Product::Operand& x) {
        return x.start.in<T>(memory) + i * x.batch[0] + j * x.batch[1];
      };
      multiply<T>({start(p.a), p.a.row, p.a.column}, {start(p.b), p.b.row, p.b.column},
                  {start(p.c), p.c.row, 1}, p.m, p.n, p.k, static_cast<T*>(memory.scratch));
    }
  }
}

}  // namespace

template <>
void run_product<kSet>(const Product& product, const Memory& memory) {
  (product.is_double ? run_as<double> : run_as<float>)(product, memory);
}

}  // namespace opsmith::plan
