#pragma once

#include "abi/torch.h"

namespace opsmith::relu2 {

// The entry's parameters, then its results. They are checked, allocated and contiguous.
void forward_cpu(const at::Tensor& x, const at::Tensor& result);
void forward_cuda(const at::Tensor& x, const at::Tensor& result);
void backward_cpu(const at::Tensor& x, const at::Tensor& grad_result, const at::Tensor& grad_x);
void backward_cuda(const at::Tensor& x, const at::Tensor& grad_result, const at::Tensor& grad_x);

}  // namespace opsmith::relu2
