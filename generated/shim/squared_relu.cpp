// Generated from the registry. Do not edit.
#include <opsmith/squared_relu.h>

#include "abi/shim.h"
#include "kernels/squared_relu_ops.h"

using namespace opsmith;

opsmith_error* opsmith_squared_relu(const opsmith_tensor* c_x, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto x = to_tensor(c_x, "x");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_x), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(kernels::squared_relu(x))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_squared_relu_backward(
    const opsmith_tensor* c_x, const opsmith_tensor* c_grad_result, opsmith_tensor** c_grad_x) try {
  require(c_grad_x, "grad_x");
  const auto x = to_tensor(c_x, "x");
  const auto grad_result = to_tensor(c_grad_result, "grad_result");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_x), safety::item(safety::Use::read, c_grad_result),
      safety::result(c_grad_x)});
  route_warnings();
  deliver(Output{c_grad_x, from_tensor(kernels::squared_relu_backward(x, grad_result))});
  return nullptr;
} catch (...) {
  return current_error();
}
