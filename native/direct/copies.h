// Ops that only fill or move bytes. Each skips the dispatcher for small plain tensors, and
// otherwise calls the ATen op of the same name.
#pragma once

#include "abi/torch.h"

namespace opsmith::direct {

at::Tensor empty(at::IntArrayRef size, std::optional<at::ScalarType> dtype,
                 std::optional<at::Layout> layout, std::optional<at::Device> device,
                 std::optional<bool> pin_memory, std::optional<at::MemoryFormat> memory_format);
at::Tensor zeros(at::IntArrayRef size, std::optional<at::ScalarType> dtype,
                 std::optional<at::Layout> layout, std::optional<at::Device> device,
                 std::optional<bool> pin_memory);
at::Tensor ones(at::IntArrayRef size, std::optional<at::ScalarType> dtype,
                std::optional<at::Layout> layout, std::optional<at::Device> device,
                std::optional<bool> pin_memory);
at::Tensor rand(at::IntArrayRef size, std::optional<at::Generator> generator,
                std::optional<at::ScalarType> dtype, std::optional<at::Layout> layout,
                std::optional<at::Device> device, std::optional<bool> pin_memory);
at::Tensor randn(at::IntArrayRef size, std::optional<at::Generator> generator,
                 std::optional<at::ScalarType> dtype, std::optional<at::Layout> layout,
                 std::optional<at::Device> device, std::optional<bool> pin_memory);
at::Scalar item(const at::Tensor& self);
at::Tensor clone(const at::Tensor& self, std::optional<at::MemoryFormat> memory_format);
at::Tensor cat(at::TensorList tensors, int64_t dim);
at::Tensor stack(at::TensorList tensors, int64_t dim);

// `self[indices]` for a vector of indices that are all in range, or else an undefined tensor.
at::Tensor rows(const at::Tensor& self, const at::Tensor& indices);

}  // namespace opsmith::direct
