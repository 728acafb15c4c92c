#include "ops/losses.h"

#include <ATen/ops/broadcast_tensors.h>
#include <ATen/ops/huber_loss.h>
#include <ATen/ops/kl_div.h>
#include <ATen/ops/l1_loss.h>
#include <ATen/ops/mse_loss.h>

namespace opsmith::native {
namespace {

// What a weighted mean divides by. PyTorch's losses differ in this.
enum class Divisor { kTotalWeight, kCount };

template <class Loss>
at::Tensor weighted(Loss loss, const at::Tensor& input, const at::Tensor& target, int64_t reduction,
                    const std::optional<at::Tensor>& weight, Divisor divisor) {
  warn_on_broadcast(input, target);
  const std::vector<at::Tensor> pair = at::broadcast_tensors({input, target});
  if (!weight) return loss(pair[0], pair[1], reduction);
  TORCH_CHECK_VALUE(weight->sizes() == input.sizes(), "the weight has shape ", weight->sizes(),
                    ", but the input has shape ", input.sizes());
  at::Tensor each = loss(pair[0], pair[1], at::Reduction::None).mul(*weight);
  if (reduction == at::Reduction::None) return each;
  if (reduction == at::Reduction::Sum) return each.sum();
  return divisor == Divisor::kCount ? each.mean() : each.sum().div(weight->sum());
}

}  // namespace

void warn_on_broadcast(const at::Tensor& input, const at::Tensor& target) {
  if (input.sizes() != target.sizes()) {
    TORCH_WARN("The target's shape ", target.sizes(), " differs from the input's ", input.sizes(),
               ". They will be broadcast, which is likely to give a wrong loss.");
  }
}

void check_same_shape(const at::Tensor& input, const at::Tensor& target) {
  TORCH_CHECK_VALUE(input.sizes() == target.sizes(), "the target's shape ", target.sizes(),
                    " must equal the input's ", input.sizes());
}

at::Tensor mse_loss(const at::Tensor& input, const at::Tensor& target, int64_t reduction,
                    const std::optional<at::Tensor>& weight) {
  return weighted(at::mse_loss, input, target, reduction, weight, Divisor::kTotalWeight);
}

at::Tensor l1_loss(const at::Tensor& input, const at::Tensor& target, int64_t reduction,
                   const std::optional<at::Tensor>& weight) {
  return weighted(at::l1_loss, input, target, reduction, weight, Divisor::kTotalWeight);
}

at::Tensor huber_loss(const at::Tensor& input, const at::Tensor& target, int64_t reduction,
                      double delta, const std::optional<at::Tensor>& weight) {
  const auto loss = [delta](const at::Tensor& a, const at::Tensor& b, int64_t how) {
    return at::huber_loss(a, b, how, delta);
  };
  return weighted(loss, input, target, reduction, weight, Divisor::kCount);
}

at::Tensor kl_div(const at::Tensor& input, const at::Tensor& target, std::string_view reduction,
                  bool log_target) {
  if (reduction == "none") return at::kl_div(input, target, at::Reduction::None, log_target);
  if (reduction == "mean") return at::kl_div(input, target, at::Reduction::Mean, log_target);
  TORCH_CHECK_VALUE(reduction == "sum" || reduction == "batchmean", "'", reduction,
                    "' is not a valid reduction; use 'none', 'mean', 'sum' or 'batchmean'");
  at::Tensor total = at::kl_div(input, target, at::Reduction::Sum, log_target);
  return reduction == "batchmean" && input.dim() > 0 ? total.div(input.size(0)) : total;
}

}  // namespace opsmith::native
