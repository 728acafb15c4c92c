// Launches our own CUDA kernels. Every build has this, so that the code around a kernel is
// compiled, and can be tested, without CUDA.
#pragma once

#include <opsmith/custom_kernels.h>

#include "abi/dtype_name.h"
#include "abi/torch.h"
#include "cuda/launch_shape.h"
#include "cuda/source.h"

namespace opsmith::kernels {

using cuda::LaunchShape;
using cuda::Source;

void set_launcher(opsmith_kernel_launcher launcher);

// True for a CUDA tensor, and for any tensor while a launcher is set.
bool takes_cuda_kernels(const at::Tensor& tensor);

// Runs an `extern "C" __global__` function on the current stream of the tensor's device.
void launch_packed(const Source& source, const char* name, const at::Tensor& on,
                   const LaunchShape& shape, at::ArrayRef<void*> arguments);

// Each argument must have exactly the type of the kernel's parameter.
template <class... Arguments>
void launch(const Source& source, const char* name, const at::Tensor& on, const LaunchShape& shape,
            Arguments... arguments) {
  launch_packed(source, name, on, shape, {static_cast<void*>(&arguments)...});
}

// A line of source that names a dtype, such as `#define INPUT float16`. See kernels/elements.cuh.
inline std::string define_type(const char* name, at::ScalarType dtype) {
  return "#define " + std::string(name) + " " + name_of(dtype) + "\n";
}

inline std::string define(const char* name, int64_t number) {
  return "#define " + std::string(name) + " " + std::to_string(number) + "\n";
}

}  // namespace opsmith::kernels
