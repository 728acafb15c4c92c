#pragma once

#include "abi/torch.h"

namespace opsmith::native {

// Refuses a fill value that the dtype cannot hold. ATen lets negative values wrap around in
// unsigned types, and lets some overflow to infinity. Without a dtype, the value's kind sets it.
void check_fill(const at::Scalar& value, std::optional<at::ScalarType> dtype);

// The same for the value in a zero-dimensional CPU tensor.
void check_fill(const at::Tensor& value, at::ScalarType dtype);

}  // namespace opsmith::native
