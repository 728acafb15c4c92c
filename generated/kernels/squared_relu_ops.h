// Generated from the registry. Do not edit.
#pragma once

#include "abi/torch.h"

namespace opsmith::kernels {

at::Tensor squared_relu(const at::Tensor& x);

at::Tensor squared_relu_backward(const at::Tensor& x, const at::Tensor& grad_result);

// Registers the ops as opsmith::<name>, and under the other names that their entries give.
void register_squared_relu_aliases();

}  // namespace opsmith::kernels
