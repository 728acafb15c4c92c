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

template <class T>
struct Elements {
  const T* data;
  T operator[](int64_t i) const { return data[i]; }

  bool partly_overlaps(const T* target, int64_t count) const {
    return data != target && std::less{}(data, target + count) && std::less{}(target, data + count);
  }
};

template <class T>
struct Constant {
  T value;
  T operator[](int64_t) const { return value; }
  bool partly_overlaps(const T*, int64_t) const { return false; }
};

template <class T>
std::optional<Elements<T>> operand(const at::Tensor& self, const at::Tensor& other) {
  if (!is_plain(other) || other.dtype() != self.dtype() || other.sizes() != self.sizes() ||
      !other.is_contiguous()) {
    return std::nullopt;
  }
  return Elements<T>{static_cast<const T*>(other.const_data_ptr())};
}

// ATen rounds a scalar to the tensor's type first, and an integer straight from int64.
template <class T>
std::optional<Constant<T>> operand(const at::Tensor&, const at::Scalar& other) {
  if (other.type() == at::kLong) return Constant<T>{static_cast<T>(other.toLong())};
  if (other.isFloatingPoint() && std::abs(other.toDouble()) <= std::numeric_limits<T>::max()) {
    return Constant<T>{static_cast<T>(other.toDouble())};
  }
  return std::nullopt;
}

// When both operands are NaN, the compiler's choice of operand order picks the result's bits.
template <class T, class... Others>
bool nans_meet(int64_t count, const T* self, Others... others) {
  if constexpr ((std::is_same_v<Others, Elements<T>> || ...)) {
    int met = 0;
    for (int64_t i = 0; i < count; ++i) met |= (self[i] != self[i]) & ((others[i] != others[i]) & ...);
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
  if (nans_meet(count, input, *others...)) return false;
  at::Tensor output = allocate(self.sizes(), count, caffe2::TypeMeta::Make<Result>());
  Result* __restrict const data = static_cast<Result*>(output.mutable_data_ptr());
  for (int64_t i = 0; i < count; ++i) data[i] = formula(input[i], (*others)[i]...);
  *result = from_tensor(std::move(output)).release();
  return true;
}

template <class T, class Formula, class... Others>
bool update(T* data, Formula formula, const at::Tensor& self, std::optional<Others>... others) {
  const int64_t count = self.numel();
  if (!(others && ...) || (others->partly_overlaps(data, count) || ...)) return false;
  if (nans_meet(count, data, *others...)) return false;
  for (int64_t i = 0; i < count; ++i) data[i] = formula(data[i], (*others)[i]...);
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
bool map(opsmith_tensor** result, Formula formula, const at::Tensor& self, const Others&... others) {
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
