// Ops that only fill or move bytes. Each skips the dispatcher for small plain tensors, and
// otherwise calls the ATen op of the same name.
#pragma once

#include "abi/torch.h"

namespace opsmith::direct {

at::Tensor zeros(at::IntArrayRef size, std::optional<at::ScalarType> dtype,
                 std::optional<at::Layout> layout, std::optional<at::Device> device,
                 std::optional<bool> pin_memory);
at::Tensor ones(at::IntArrayRef size, std::optional<at::ScalarType> dtype,
                std::optional<at::Layout> layout, std::optional<at::Device> device,
                std::optional<bool> pin_memory);
at::Tensor clone(const at::Tensor& self, std::optional<at::MemoryFormat> memory_format);
at::Tensor cat(at::TensorList tensors, int64_t dim);

}  // namespace opsmith::direct
