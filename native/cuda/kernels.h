// Our own CUDA kernels. NVRTC compiles each source the first time that an architecture needs it, so
// neither the build nor the user needs nvcc. Everything here is thread-safe.
#pragma once

#include "abi/torch.h"
#include "cuda/launch_shape.h"

namespace opsmith::cuda {

// The machine code for an architecture, such as 90 for sm_90. It needs no GPU and no driver.
const std::string& compile(std::string_view source, int64_t architecture);

// How many times NVRTC has run, which tells whether the cache is working.
int64_t compilation_count();

// Runs an `extern "C" __global__` function on the device's current stream. Each argument is the
// address of a parameter's value. Run a kernel once before capturing it in a graph.
void launch(std::string_view source, std::string_view name, int64_t device,
            const LaunchShape& shape, at::ArrayRef<void*> arguments);

// `compile` and `launch` in the C ABI's terms.
at::Tensor compile_to_bytes(std::string_view source, int64_t architecture);
void launch_on_tensors(std::string_view source, std::string_view name, at::IntArrayRef grid,
                       at::IntArrayRef block, at::TensorList tensors, at::IntArrayRef integers,
                       at::ArrayRef<double> reals, int64_t shared_bytes);

}  // namespace opsmith::cuda
