#include "ops/optimizers.h"

#include <ATen/ops/_foreach_norm.h>
#include <ATen/ops/linalg_vector_norm.h>
#include <ATen/ops/stack.h>
#include <ATen/ops/view_as_real.h>
#include <ATen/ops/zeros.h>

#include <cmath>

#include "autograd/graph.h"
#include "memory/bytes.h"

namespace opsmith::native {
namespace {

void check_one_each(at::TensorList parameters, size_t count, const char* name) {
  TORCH_CHECK(count == parameters.size(), "there are ", parameters.size(), " parameters but ",
              count, " ", name);
}

void check_alike(at::TensorList parameters, at::TensorList others, const char* name) {
  check_one_each(parameters, others.size(), name);
  for (size_t i = 0; i < parameters.size(); ++i) {
    const at::Tensor &parameter = parameters[i], &other = others[i];
    TORCH_CHECK(other.layout() == at::kStrided, name, "[", i, "] is sparse, which Adam cannot use");
    TORCH_CHECK(other.sizes() == parameter.sizes() && other.dtype() == parameter.dtype() &&
                    other.device() == parameter.device(),
                name, "[", i, "] is ", other.toString(), other.sizes(), ", but its parameter is ",
                parameter.toString(), parameter.sizes());
  }
}

void check_same_layout(at::TensorList parameters, at::TensorList others, const char* name) {
  check_alike(parameters, others, name);
  for (size_t i = 0; i < parameters.size(); ++i) {
    bool same = others[i].is_non_overlapping_and_dense();
    for (int64_t d = 0; d < others[i].dim(); ++d) {
      same &= others[i].size(d) <= 1 || others[i].stride(d) == parameters[i].stride(d);
    }
    TORCH_CHECK(same, name, "[", i, "] must be dense and have the strides of its parameter");
  }
}

}  // namespace

void prepare_fused_adam(at::TensorList parameters, at::TensorList grads, at::TensorList exp_avgs,
                        at::TensorList exp_avg_sqs, at::TensorList max_exp_avg_sqs,
                        at::TensorList steps, bool amsgrad, bool unscales) {
  check_same_layout(parameters, grads, "grads");
  check_same_layout(parameters, exp_avgs, "exp_avgs");
  check_same_layout(parameters, exp_avg_sqs, "exp_avg_sqs");
  if (amsgrad) check_same_layout(parameters, max_exp_avg_sqs, "max_exp_avg_sqs");
  check_one_each(parameters, steps.size(), "state_steps");
  note_writes({parameters, exp_avgs, exp_avg_sqs, max_exp_avg_sqs});
  if (unscales) note_writes({grads});
}

void note_writes(std::initializer_list<at::TensorList> lists) {
  for (const at::TensorList tensors : lists) std::ranges::for_each(tensors, note_write);
}

void adam_steps(at::TensorList parameters, at::TensorList grads, at::TensorList exp_avgs,
                at::TensorList exp_avg_sqs, at::ArrayRef<double> lrs, int64_t step, double beta1,
                double beta2, double eps, double weight_decay, bool decoupled_weight_decay) {
  TORCH_CHECK_VALUE(step >= 1, "step counts from 1, but is ", step);
  check_alike(parameters, grads, "grads");
  check_alike(parameters, exp_avgs, "exp_avgs");
  check_alike(parameters, exp_avg_sqs, "exp_avg_sqs");
  check_one_each(parameters, lrs.size(), "learning rates");
  const c10::NoGradGuard no_grad;
  const double mean_bias = 1 - std::pow(beta1, step), square_bias = 1 - std::pow(beta2, step);
  const auto real = [](const at::Tensor& t) { return t.is_complex() ? at::view_as_real(t) : t; };
  for (size_t i = 0; i < parameters.size(); ++i) {
    const at::Tensor parameter = real(parameters[i]);
    at::Tensor grad = real(grads[i]);
    if (weight_decay != 0 && decoupled_weight_decay) parameter.mul_(1 - lrs[i] * weight_decay);
    if (weight_decay != 0 && !decoupled_weight_decay) grad = grad.add(parameter, weight_decay);
    const at::Tensor mean = real(exp_avgs[i]).lerp_(grad, 1 - beta1);
    const at::Tensor square = real(exp_avg_sqs[i]).mul_(beta2).addcmul_(grad, grad, 1 - beta2);
    const at::Tensor spread = square.sqrt().div_(std::sqrt(square_bias)).add_(eps);
    parameter.addcdiv_(mean, spread, -lrs[i] / mean_bias);
  }
}

at::Tensor clip_grad_norm_(at::TensorList parameters, double max_norm, double norm_type,
                           bool error_if_nonfinite) {
  const c10::NoGradGuard no_grad;
  std::vector<at::Tensor> grads;
  for (const at::Tensor& parameter : parameters) {
    if (const at::Tensor& grad = grad_of(parameter); grad.defined()) grads.push_back(grad);
  }
  if (grads.empty()) return at::zeros({});
  std::vector<at::Tensor> norms = at::_foreach_norm(grads, norm_type);
  for (at::Tensor& norm : norms) norm = norm.to(grads[0].device());
  at::Tensor total = at::linalg_vector_norm(at::stack(norms), norm_type);
  TORCH_CHECK(!error_if_nonfinite || total.isfinite().item<bool>(),
              "the gradients' total norm of order ", norm_type,
              " is non-finite, so it cannot be clipped");
  const at::Tensor scale = total.add(1e-6).reciprocal_().mul_(max_norm).clamp_max_(1.0);
  for (const at::Tensor& grad : grads) grad.mul_(scale.to(grad.device()));
  return total;
}

}  // namespace opsmith::native
