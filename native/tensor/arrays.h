// Copies between tensors and a caller's own arrays.
#pragma once

#include "abi/torch.h"

namespace opsmith::native {

at::Tensor from_array(std::optional<void*> data, int64_t count, at::ScalarType dtype,
                      at::IntArrayRef size);
void to_array(const at::Tensor& self, std::optional<void*> data, int64_t count,
              at::ScalarType dtype);
// Gives the rank, and fills each array that is given if it has room for that.
int64_t copy_shape(const at::Tensor& self, std::optional<void*> sizes, std::optional<void*> strides,
                   int64_t room);

}  // namespace opsmith::native
