// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** The square of each element's positive part. */
inline Tensor squared_relu(const Tensor& x) {
  Tensor out0;
  detail::check(opsmith_squared_relu(x.handle(), out0.slot()));
  return out0;
}

/** The gradient of `squared_relu`. */
inline Tensor squared_relu_backward(const Tensor& x, const Tensor& grad_result) {
  Tensor out0;
  detail::check(opsmith_squared_relu_backward(x.handle(), grad_result.handle(), out0.slot()));
  return out0;
}

}  // namespace cpp
}  // namespace opsmith
