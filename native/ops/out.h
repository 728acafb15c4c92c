// The rules for `out`: it must fit the result, and may overlap an input only by being that input.
#pragma once

#include "abi/torch.h"

namespace opsmith::native {

// Gives an empty `out` the inputs' broadcast shape. ATen would resize any other, and this refuses.
void prepare_elementwise_out(at::Tensor& out, at::TensorList inputs);

// Refuses an `out` that cannot take `value`.
void check_out(const at::Tensor& out, const at::Tensor& value, at::TensorList inputs);

// Copies `value` into `out`, whose history is replaced by that of `value`.
void assign_out(at::Tensor& out, const at::Tensor& value);

}  // namespace opsmith::native
