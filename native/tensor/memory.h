// Tensors over other people's memory, and other people's access to ours.
#pragma once

#include "abi/convert.h"
#include "memory/loan.h"

namespace opsmith::native {

// On failure the deleter is not called, and the memory is still the caller's.
at::Tensor from_blob(std::optional<void*> data, at::IntArrayRef size,
                     std::optional<at::IntArrayRef> stride, at::ScalarType dtype,
                     std::optional<at::Device> device, std::optional<opsmith_deleter> deleter,
                     std::optional<void*> context);

void* to_dlpack(const at::Tensor& self, bool versioned);
at::Tensor from_dlpack(void* managed, bool versioned);

// Throws what `self.copy_(source)` would with gradients off, without writing to `self`.
void check_copy(const at::Tensor& self, const at::Tensor& source);

}  // namespace opsmith::native
