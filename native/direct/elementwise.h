// Runs a registry entry's `direct` formula over small float32 and float64 tensors. Each function
// returns false, having done nothing, when the dispatcher's result could differ in any way.
#pragma once

#include <c10/core/InferenceMode.h>

#include <cmath>

#include "abi/convert.h"
#include "direct/plain.h"

namespace opsmith::direct {

inline bool is(const at::Scalar& scalar, int64_t value) {
  return scalar.type() == at::kLong && scalar.toLong() == value;
}

namespace detail {

// A tensor operand, which repeats every `width` elements of the first one.
template <class T>
struct Elements {
  const T* data;
  int64_t width;
  T operator[](int64_t i) const { return data[i]; }

  bool partly_overlaps(const T* target, int64_t count) const {
    if (data == target && width == count) return false;
    return std::less{}(data, target + count) && std::less{}(target, data + width);
  }
};

template <class T>
struct Constant {
  T value;
  int64_t width;
  T operator[](int64_t) const { return value; }
  bool partly_overlaps(const T*, int64_t) const { return false; }
};

// Equal shapes, or a row to repeat, as in adding a bias. With a dimension of size one, ATen's
// broadcasting may give the result other strides.
inline bool repeats_along(at::IntArrayRef sizes, at::IntArrayRef other) {
  if (other.size() >= sizes.size()) return other == sizes;
  return sizes.slice(sizes.size() - other.size()) == other &&
         std::find(sizes.begin(), sizes.end(), 1) == sizes.end();
}

template <class T>
std::optional<Elements<T>> operand(const at::Tensor& self, const at::Tensor& other) {
  if (!is_plain(other) || other.dtype() != self.dtype() || !other.is_contiguous() ||
      !repeats_along(self.sizes(), other.sizes())) {
    return std::nullopt;
  }
  return Elements<T>{static_cast<const T*>(other.const_data_ptr()), other.numel()};
}

// ATen rounds a scalar to the tensor's type first, and an integer straight from int64.
template <class T>
std::optional<Constant<T>> operand(const at::Tensor& self, const at::Scalar& other) {
  if (other.type() == at::kLong) return Constant<T>{static_cast<T>(other.toLong()), self.numel()};
  if (other.isFloatingPoint() && std::abs(other.toDouble()) <= std::numeric_limits<T>::max()) {
    return Constant<T>{static_cast<T>(other.toDouble()), self.numel()};
  }
  return std::nullopt;
}

// Calls `visit(position, operands...)` for each element of the first operand.
template <class T, class Visit, class... Others>
void for_each(int64_t count, const T* self, Visit visit, Others... others) {
  const int64_t width = std::min({count, others.width...});
  for (int64_t row = 0; row < count; row += width) {
    for (int64_t i = 0; i < width; ++i) visit(row + i, self[row + i], others[i]...);
  }
}

// When both operands are NaN, the compiler's choice of operand order picks the result's bits.
template <class T, class... Others>
bool nans_meet(int64_t count, const T* self, Others... others) {
  if constexpr ((std::is_same_v<Others, Elements<T>> || ...)) {
    // A flag as wide as the operands is what lets the loop use vector instructions.
    std::conditional_t<sizeof(T) == 4, int32_t, int64_t> met = 0;
    for_each(count, self, [&](int64_t, T a, T b) { met |= (a != a) & (b != b); }, others...);
    return met;
  }
  return false;
}

template <class T, class Formula, class... Others>
bool map(opsmith_tensor** result, Formula formula, const at::Tensor& self,
         std::optional<Others>... others) {
  if (!(others && ...)) return false;
  using Result = decltype(formula(T(), (*others)[0]...));
  const int64_t count = self.numel();
  const T* const input = static_cast<const T*>(self.const_data_ptr());
  if (std::is_same_v<Result, T> && nans_meet(count, input, *others...)) return false;
  at::Tensor output = allocate(self.sizes(), count, caffe2::TypeMeta::Make<Result>());
  // A dimension of size one may have any stride, and ATen can carry that over to the result.
  if (output.strides() != self.strides()) return false;
  Result* const data = static_cast<Result*>(output.mutable_data_ptr());
  for_each(count, input, [=](int64_t i, auto... x) { data[i] = formula(x...); }, *others...);
  *result = from_tensor(std::move(output)).release();
  return true;
}

template <class T, class Formula, class... Others>
bool update(T* data, Formula formula, const at::Tensor& self, std::optional<Others>... others) {
  const int64_t count = self.numel();
  if (!(others && ...) || (others->partly_overlaps(data, count) || ...)) return false;
  if (nans_meet(count, data, *others...)) return false;
  for_each(count, data, [=](int64_t i, auto... x) { data[i] = formula(x...); }, *others...);
  self.unsafeGetTensorImpl()->bump_version();
  return true;
}

template <class Run>
bool with_element_type(const at::Tensor& self, Run run) {
  if (!is_small_and_contiguous(self) || !thread_is_plain()) return false;
  const at::ScalarType dtype = self.scalar_type();
  return dtype == at::kFloat ? run(float()) : dtype == at::kDouble && run(double());
}

}  // namespace detail

template <class Formula, class... Others>
bool map(opsmith_tensor** result, Formula formula, const at::Tensor& self,
         const Others&... others) {
  return detail::with_element_type(self, [&]<class T>(T) {
    return detail::map<T>(result, formula, self, detail::operand<T>(self, others)...);
  });
}

template <class Formula, class... Others>
bool update(Formula formula, const at::Tensor& self, const Others&... others) {
  if (self.is_inference() && !c10::InferenceMode::is_enabled()) return false;
  return detail::with_element_type(self, [&]<class T>(T) {
    // Asking to write can move copy-on-write memory, so it comes before any operand is read.
    T* const data = static_cast<T*>(self.mutable_data_ptr());
    return detail::update(data, formula, self, detail::operand<T>(self, others)...);
  });
}

}  // namespace opsmith::direct
