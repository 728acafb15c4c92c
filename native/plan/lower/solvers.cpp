// One small matrix at a time. A matrix that LAPACK would report is left to it.
#include "plan/lower/builder.h"

namespace opsmith::plan {
namespace {

constexpr int64_t kMostRows = 32;

template <class T>
struct Matrix {
  Matrix(const View& view, const Memory& memory)
      : data(address_of(view).in<T>(memory)), row(view.strides[0]), column(view.strides[1]) {}
  T& operator()(int64_t i, int64_t j) const { return data[i * row + j * column]; }

  T* data;
  int64_t row, column;
};

void check_square(const Builder& node, const View& a, const View& info) {
  expect(a.dim() == 2 && a.sizes[0] == a.sizes[1] && a.sizes[0] <= kMostRows &&
         a.dtype == node.dtype && info.dtype == at::kInt && info.count() == 1);
}

// Gaussian elimination with row exchanges, on rows of `width` that have the matrix first.
template <class T>
bool eliminate(T* rows, int64_t n, int64_t width) {
  const auto subtract = [&](int64_t i, int64_t from, int64_t first) {
    T* __restrict const row = rows + i * width;
    const T* __restrict const other = rows + from * width;
    const T factor = row[from];
    for (int64_t j = first; j < width; ++j) row[j] -= factor * other[j];
  };
  for (int64_t k = 0; k < n; ++k) {
    int64_t pivot = k;
    for (int64_t i = k + 1; i < n; ++i) {
      if (std::abs(rows[i * width + k]) > std::abs(rows[pivot * width + k])) pivot = i;
    }
    if (!std::isnormal(rows[pivot * width + k])) return false;
    T* const row = rows + k * width;
    if (pivot != k) std::swap_ranges(row, row + width, rows + pivot * width);
    for (int64_t j = k + 1; j < width; ++j) row[j] /= row[k];
    for (int64_t i = k + 1; i < n; ++i) subtract(i, k, k + 1);
  }
  for (int64_t k = n - 1; k > 0; --k) {
    for (int64_t i = 0; i < k; ++i) subtract(i, k, n);
  }
  return true;
}

// Without `b`, it inverts.
void solve_into(Builder& node, View to, const View& a, const std::optional<View>& b, View info) {
  check_square(node, a, info);
  const int64_t n = a.sizes[0];
  expect(to.dim() == 2 && to.sizes[0] == n && to.sizes[1] <= 2 * kMostRows && to.dtype == a.dtype);
  expect(!b || (b->sizes == to.sizes && b->dtype == a.dtype));
  const int64_t width = n + to.sizes[1];
  node.kernel("solve", {a, b.value_or(a)}, {to, info}, true, [&]<class T> {
    return [=](const Memory& memory) {
      T* const rows = static_cast<T*>(memory.scratch);
      const Matrix<T> left(a, memory), right(b ? *b : a, memory), solution(to, memory);
      for (int64_t i = 0; i < n; ++i) {
        for (int64_t j = 0; j < n; ++j) rows[i * width + j] = left(i, j);
        for (int64_t j = n; j < width; ++j)
          rows[i * width + j] = b ? right(i, j - n) : T(i == j - n);
      }
      if (!eliminate(rows, n, width)) return false;
      for (int64_t i = 0; i < n; ++i) {
        for (int64_t j = n; j < width; ++j) solution(i, j - n) = rows[i * width + j];
      }
      *address_of(info).in<int32_t>(memory) = 0;
      return true;
    };
  });
  node.reserve_scratch(n * width * sizeof(double));
}

void solve(Builder& node) {
  expect(node.flag("left") && !node.is_read(node.result(1)) && !node.is_read(node.result(2)));
  const auto as_matrix = [](const View& x) { return x.dim() == 1 ? unsqueezed(x, 1) : x; };
  solve_into(node, as_matrix(node.result(0)), node.tensor("A"), as_matrix(node.tensor("B")),
             node.result(3));
}

void invert(Builder& node) {
  solve_into(node, node.result(0), node.tensor("A"), std::nullopt, node.result(1));
}

void cholesky(Builder& node) {
  const auto lower = [&](const View& x) { return node.flag("upper") ? transposed(x) : x; };
  const View a = lower(node.tensor("self")), to = lower(node.result(0)), info = node.result(1);
  check_square(node, a, info);
  expect(to.sizes == a.sizes && to.dtype == a.dtype);
  node.kernel("cholesky", {a}, {to, info}, true, [&]<class T> {
    return [=, n = a.sizes[0]](const Memory& memory) {
      const Matrix<T> given(a, memory), factor(to, memory);
      for (int64_t j = 0; j < n; ++j) {
        for (int64_t i = 0; i < j; ++i) factor(i, j) = 0;
        for (int64_t i = j; i < n; ++i) {
          T rest = given(i, j);
          for (int64_t k = 0; k < j; ++k) rest -= factor(i, k) * factor(j, k);
          if (i == j && !(rest > 0)) return false;
          factor(i, j) = i == j ? std::sqrt(rest) : rest / factor(j, j);
        }
      }
      *address_of(info).in<int32_t>(memory) = 0;
      return true;
    };
  });
}

void check_errors(Builder& node) {
  const View info = node.tensor("info");
  expect(info.count() == 1 && info.dtype == at::kInt);
  node.kernel("check", {info}, {}, true, [&]<class T> {
    return [at = address_of(info)](const Memory& memory) { return *at.in<int32_t>(memory) == 0; };
  });
}

}  // namespace

Rules solver_rules() {
  return {{"_linalg_solve_ex", solve},
          {"linalg_inv_ex", invert},
          {"linalg_cholesky_ex", cholesky},
          {"_linalg_check_errors", check_errors}};
}

}  // namespace opsmith::plan
