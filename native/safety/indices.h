// Backward kernels trust the indices that were saved. Autograd notices a write to those only
// through the same version counter, and `get_data`, `set_data` and `unsafe_split` make aliases with
// another. So the counters that a graph may have saved are also kept by storage.
#pragma once

#include "abi/torch.h"

namespace opsmith::safety {

// Notes that a graph may have saved the tensor. Floating-point values are never trusted.
void watch(const at::Tensor& tensor);
bool may_be_watched(const at::Tensor& tensor);
// Tells autograd that the tensor's storage has been written, under every counter that missed it.
void report_write(const at::Tensor& tensor);

}  // namespace opsmith::safety
