// Arithmetic where libtorch has a gap: it cannot add or subtract uint16, uint32 and uint64, and it
// dies when the most negative integer is divided by -1.
#pragma once

#include <ATen/ops/add.h>
#include <ATen/ops/result_type.h>
#include <ATen/ops/sub.h>

#include "abi/torch.h"

namespace opsmith::native {

// A number as a zero-dimensional tensor that promotes types as a number does.
at::Tensor wrap_number(const at::Scalar& value);

inline const at::Tensor& as_operand(const at::Tensor& tensor) { return tensor; }
inline at::Tensor as_operand(const at::Scalar& value) { return wrap_number(value); }

inline bool is_wide_unsigned(const at::Tensor& tensor) {
  return c10::isBarebonesUnsignedType(tensor.scalar_type());
}
inline bool is_wide_unsigned(const at::Scalar&) { return false; }

template <class Other>
bool has_wide_unsigned_result(const at::Tensor& self, const Other& other) {
  return (is_wide_unsigned(self) || is_wide_unsigned(other)) &&
         c10::isBarebonesUnsignedType(at::result_type(self, other));
}

// self + sign * alpha * other, wrapping around as the unsigned result type does.
at::Tensor add_unsigned(const at::Tensor& self, const at::Tensor& other, const at::Scalar& alpha,
                        int sign);

// Stores a result in an existing tensor under the rules of an in-place op.
void store(at::Tensor& target, const at::Tensor& value);

template <class Other>
at::Tensor add(const at::Tensor& self, const Other& other, const at::Scalar& alpha) {
  if (has_wide_unsigned_result(self, other)) return add_unsigned(self, as_operand(other), alpha, 1);
  return at::add(self, as_operand(other), alpha);
}

template <class Other>
at::Tensor sub(const at::Tensor& self, const Other& other, const at::Scalar& alpha) {
  if (has_wide_unsigned_result(self, other))
    return add_unsigned(self, as_operand(other), alpha, -1);
  return at::sub(self, as_operand(other), alpha);
}

template <class Other>
at::Tensor rsub(const at::Tensor& self, const Other& other, const at::Scalar& alpha) {
  return native::sub(as_operand(other), self, alpha);
}

template <class Other>
void add_(at::Tensor& self, const Other& other, const at::Scalar& alpha) {
  if (has_wide_unsigned_result(self, other)) return store(self, native::add(self, other, alpha));
  self.add_(as_operand(other), alpha);
}

template <class Other>
void sub_(at::Tensor& self, const Other& other, const at::Scalar& alpha) {
  if (has_wide_unsigned_result(self, other)) return store(self, native::sub(self, other, alpha));
  self.sub_(as_operand(other), alpha);
}

// PyTorch passes numbers as tensors, and its graph nodes are named after those overloads.
inline at::Tensor mul(const at::Tensor& self, const at::Scalar& other) {
  return self.mul(wrap_number(other));
}
inline at::Tensor div(const at::Tensor& self, const at::Scalar& other) {
  return self.div(wrap_number(other));
}
inline void mul_(at::Tensor& self, const at::Scalar& other) { self.mul_(wrap_number(other)); }
inline void div_(at::Tensor& self, const at::Scalar& other) { self.div_(wrap_number(other)); }

void add_outf(const at::Tensor& self, const at::Tensor& other, const at::Scalar& alpha,
              at::Tensor& out);
void sub_outf(const at::Tensor& self, const at::Tensor& other, const at::Scalar& alpha,
              at::Tensor& out);

// Refuses the one integer division that overflows, which would kill the process with SIGFPE.
void check_integer_division(const at::Tensor& self, const at::Tensor& other);

template <class Self, class Other>
void check_division(const Self& self, const Other& other,
                    std::optional<std::string_view> rounding_mode) {
  if (rounding_mode == "trunc") check_integer_division(as_operand(self), as_operand(other));
}

}  // namespace opsmith::native
