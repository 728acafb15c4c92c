// Runs CUDA C++ from source. Everything here is thread-safe.
#pragma once

#include "abi/torch.h"
#include "cuda/compiler.h"
#include "cuda/launch_shape.h"
#include "cuda/source.h"

namespace opsmith::cuda {

// Runs an `extern "C" __global__` function on the device's current stream. Each argument is the
// address of a parameter's value.
void launch(const Source& source, std::string_view name, int64_t device, const LaunchShape& shape,
            at::ArrayRef<void*> arguments);

// `compile` and `launch` in the C ABI's terms.
at::Tensor compile_to_bytes(std::string_view source, int64_t architecture);
void launch_on_tensors(std::string_view source, std::string_view name, at::IntArrayRef grid,
                       at::IntArrayRef block, at::TensorList tensors, at::IntArrayRef integers,
                       at::ArrayRef<double> reals, int64_t shared_bytes);

}  // namespace opsmith::cuda
