// COO and CSR tensors. libtorch's kernels trust their indices, so those are checked as they come
// in, and cross in both directions as copies.
#pragma once

#include "abi/torch.h"

namespace opsmith::native {

using OptionalSizes = std::optional<at::IntArrayRef>;

at::Tensor sparse_coo(const at::Tensor& indices, const at::Tensor& values, OptionalSizes size,
                      std::optional<bool> is_coalesced);
at::Tensor sparse_csr(const at::Tensor& crow_indices, const at::Tensor& col_indices,
                      const at::Tensor& values, OptionalSizes size);

// It shares their memory, unless safety is on: the locks know a sparse tensor by no storage.
at::Tensor sparse_values(const at::Tensor& values);

}  // namespace opsmith::native
