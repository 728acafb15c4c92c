#include "ops/optimizers.h"

#include <ATen/ops/_foreach_norm.h>
#include <ATen/ops/linalg_vector_norm.h>
#include <ATen/ops/stack.h>
#include <ATen/ops/zeros.h>

#include "autograd/graph.h"
#include "memory/bytes.h"

namespace opsmith::native {
namespace {

void check_fits(bool fits, const at::Tensor& parameter, const at::Tensor& other, const char* name,
                size_t index) {
  TORCH_CHECK(fits, name, "s[", index, "] is ", other.toString(), other.sizes(),
              ", but its parameter is ", parameter.toString(), parameter.sizes());
}

void check_same_layout(const at::Tensor& parameter, const at::Tensor& other, const char* name,
                       size_t index) {
  check_alike(parameter, other, name, index);
  TORCH_CHECK(is_laid_out_like(parameter, other), name, "s[", index,
              "] must be dense and have the strides of its parameter");
}

}  // namespace

void check_same_shape(const at::Tensor& parameter, const at::Tensor& other, const char* name,
                      size_t index) {
  check_fits(other.sizes() == parameter.sizes() && other.device() == parameter.device(), parameter,
             other, name, index);
}

void check_alike(const at::Tensor& parameter, const at::Tensor& other, const char* name,
                 size_t index) {
  TORCH_CHECK(other.layout() == at::kStrided, name, "s[", index,
              "] is sparse, which Adam cannot use");
  check_same_shape(parameter, other, name, index);
  check_fits(other.dtype() == parameter.dtype(), parameter, other, name, index);
}

void check_one_each(at::TensorList parameters, size_t count, const char* name) {
  TORCH_CHECK(count == parameters.size(), "there are ", parameters.size(), " parameters but ",
              count, " ", name, "s");
}

void check_each(at::TensorList parameters, at::TensorList others, const char* name,
                Comparison check) {
  check_one_each(parameters, others.size(), name);
  for (size_t i = 0; i < parameters.size(); ++i) check(parameters[i], others[i], name, i);
}

bool is_laid_out_like(const at::Tensor& parameter, const at::Tensor& other) {
  bool same = other.is_non_overlapping_and_dense();
  for (int64_t d = 0; d < other.dim(); ++d) {
    same &= other.size(d) <= 1 || other.stride(d) == parameter.stride(d);
  }
  return same;
}

void prepare_fused_adam(at::TensorList parameters, at::TensorList grads, at::TensorList exp_avgs,
                        at::TensorList exp_avg_sqs, at::TensorList max_exp_avg_sqs,
                        at::TensorList steps, bool amsgrad, bool unscales) {
  check_each(parameters, grads, "grad", check_same_layout);
  check_each(parameters, exp_avgs, "exp_avg", check_same_layout);
  check_each(parameters, exp_avg_sqs, "exp_avg_sq", check_same_layout);
  if (amsgrad) check_each(parameters, max_exp_avg_sqs, "max_exp_avg_sq", check_same_layout);
  check_one_each(parameters, steps.size(), "state_step");
  note_writes({parameters, exp_avgs, exp_avg_sqs, max_exp_avg_sqs});
  if (unscales) note_writes({grads});
}

void note_writes(std::initializer_list<at::TensorList> lists) {
  for (const at::TensorList tensors : lists) std::ranges::for_each(tensors, note_write);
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

void clip_grad_value_(at::TensorList parameters, double clip_value) {
  const c10::NoGradGuard no_grad;
  for (const at::Tensor& parameter : parameters) {
    if (const at::Tensor& grad = grad_of(parameter); grad.defined()) {
      grad.clamp_(-clip_value, clip_value);
    }
  }
}

}  // namespace opsmith::native
