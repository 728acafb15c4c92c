// Generated from the registry. Do not edit.
#include "kernels/squared_relu_ops.h"

#include "kernels/registration.h"
#include "squared_relu/squared_relu.h"

// No rule need mention a number.
#pragma GCC diagnostic ignored "-Wunused-parameter"

namespace opsmith::kernels {
namespace {

struct squared_relu_op {
  static constexpr const char* op_name = "opsmith::squared_relu";
  static constexpr const char* op_schema = "(Tensor x) -> Tensor";

  static at::Tensor meta_kernel(const at::Tensor& x) {
    const Rules entry_rules("squared_relu");
    entry_rules.dtype("x", x, {at::kFloat, at::kDouble});
    entry_rules.shape("x", x, {any_dimensions}, "[...]");
    at::Tensor result = registration::allocate(x.sym_sizes(), x.scalar_type(), x);
    return result;
  }

  static at::Tensor device_kernel(const at::Tensor& x) {
    auto result = meta_kernel(x);
    const auto chosen_kernel = registration::choose(
        op_name, x, relu2::forward_cpu, relu2::forward_cuda);
    chosen_kernel(registration::dense(x), result);
    return result;
  }

  static at::Tensor autograd_kernel(const at::Tensor& x) {
    const auto compute_results = [&] {
      const at::AutoDispatchBelowADInplaceOrView below_autograd;
      return kernels::squared_relu(x);
    };
    if (!needs_gradient(x)) return compute_results();
    const auto compute_gradients = [=](const native::Pass& pass) -> std::vector<at::Tensor> {
      auto grad_x = kernels::squared_relu_backward(pass.inputs[0], pass.grads[0]);
      return {grad_x};
    };
    return registration::with_backward(op_name, compute_results(), compute_gradients, false, {x});
  }
};

struct squared_relu_backward_op {
  static constexpr const char* op_name = "opsmith::squared_relu_backward";
  static constexpr const char* op_schema = "(Tensor x, Tensor grad_result) -> Tensor grad_x";

  static at::Tensor meta_kernel(const at::Tensor& x, const at::Tensor& grad_result) {
    const Rules entry_rules("squared_relu_backward");
    entry_rules.same_device("grad_result", grad_result, "x", x);
    entry_rules.dtype("x", x, {at::kFloat, at::kDouble});
    entry_rules.same_dtype("grad_result", grad_result, "x", x);
    entry_rules.shape("x", x, {any_dimensions}, "[...]");
    entry_rules.same_shape("grad_result", grad_result, "x", x);
    at::Tensor grad_x = registration::allocate(x.sym_sizes(), x.scalar_type(), x);
    return grad_x;
  }

  static at::Tensor device_kernel(const at::Tensor& x, const at::Tensor& grad_result) {
    auto grad_x = meta_kernel(x, grad_result);
    const auto chosen_kernel = registration::choose(
        op_name, x, relu2::backward_cpu, relu2::backward_cuda);
    chosen_kernel(registration::dense(x), registration::dense(grad_result), grad_x);
    return grad_x;
  }

  static at::Tensor autograd_kernel(const at::Tensor& x, const at::Tensor& grad_result) {
    const auto compute_results = [&] {
      const at::AutoDispatchBelowADInplaceOrView below_autograd;
      return kernels::squared_relu_backward(x, grad_result);
    };
    if (!needs_gradient(x, grad_result)) return compute_results();
    registration::refuse_gradient("squared_relu_backward");
  }
};

}  // namespace

at::Tensor squared_relu(const at::Tensor& x) {
  return registration::registered<squared_relu_op>().call(x);
}

at::Tensor squared_relu_backward(const at::Tensor& x, const at::Tensor& grad_result) {
  return registration::registered<squared_relu_backward_op>().call(x, grad_result);
}

void register_squared_relu_aliases() {
  registration::register_alias<squared_relu_op>(nullptr);
  registration::register_alias<squared_relu_backward_op>(nullptr);
}

}  // namespace opsmith::kernels
