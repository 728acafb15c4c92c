// The parts of PyTorch's losses that ATen lacks: element weights, "batchmean" and shape checks.
#pragma once

#include "abi/torch.h"

namespace opsmith::native {

// A target that merely broadcasts against the input is nearly always a mistake.
void warn_on_broadcast(const at::Tensor& input, const at::Tensor& target);
void check_same_shape(const at::Tensor& input, const at::Tensor& target);

at::Tensor mse_loss(const at::Tensor& input, const at::Tensor& target, int64_t reduction,
                    const std::optional<at::Tensor>& weight);
at::Tensor l1_loss(const at::Tensor& input, const at::Tensor& target, int64_t reduction,
                   const std::optional<at::Tensor>& weight);
at::Tensor huber_loss(const at::Tensor& input, const at::Tensor& target, int64_t reduction,
                      double delta, const std::optional<at::Tensor>& weight);
at::Tensor kl_div(const at::Tensor& input, const at::Tensor& target, std::string_view reduction,
                  bool log_target);

}  // namespace opsmith::native
