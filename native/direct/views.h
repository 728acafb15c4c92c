// Views of plain tensors of any size, made without the dispatcher. Anything unusual, every error
// included, goes to the ATen op of the same name.
#pragma once

#include "abi/torch.h"

namespace opsmith::direct {

bool can_view(const at::Tensor& base);

// A view that autograd tracks as it tracks ATen's. `can_view` must hold, and the geometry must fit.
at::Tensor make_view(const at::Tensor& base, at::IntArrayRef sizes, at::IntArrayRef strides,
                     int64_t offset);

at::Tensor view(const at::Tensor& self, at::IntArrayRef size);
at::Tensor reshape(const at::Tensor& self, at::IntArrayRef shape);
at::Tensor transpose(const at::Tensor& self, int64_t dim0, int64_t dim1);
inline void transpose_(at::Tensor& self, int64_t dim0, int64_t dim1) {
  self.transpose_(dim0, dim1);
}

}  // namespace opsmith::direct
