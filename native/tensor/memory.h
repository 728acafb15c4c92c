// Tensors over other people's memory, and other people's access to ours.
#pragma once

#include "abi/convert.h"

namespace opsmith::native {

// On failure the deleter is not called, and the memory is still the caller's.
at::Tensor from_blob(std::optional<void*> data, at::IntArrayRef size,
                     std::optional<at::IntArrayRef> stride, at::ScalarType dtype,
                     std::optional<at::Device> device, std::optional<opsmith_deleter> deleter,
                     std::optional<void*> context);

// The address of a CPU tensor whose memory holds its values as they read.
const void* readable_data(const at::Tensor& self);

// The same for writing. From then on the storage refuses to be reallocated.
void* export_data(const at::Tensor& self);

void* to_dlpack(const at::Tensor& self, bool versioned);
at::Tensor from_dlpack(void* managed, bool versioned);

}  // namespace opsmith::native
