// Where a dense tensor's elements lie, and whether two tensors have any in common.
#pragma once

#include "abi/torch.h"

namespace opsmith::native {

// The bytes from the start of a tensor's first element to the end of its last.
int64_t reach_of(const at::Tensor& tensor);

// Whether those stretches of two tensors on one device meet.
bool spans_meet(const at::Tensor& a, const at::Tensor& b);

// Whether a byte belongs to both. ATen gives up on strided tensors and on separate storages over
// one buffer. This is exact, and allocates nothing for each element.
bool share_a_byte(const at::Tensor& a, const at::Tensor& b);

}  // namespace opsmith::native
