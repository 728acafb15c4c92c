// What an argument that names a CUDA device needs, in a build with CUDA or without.
#pragma once

namespace opsmith::native {

inline constexpr char kBuiltWithoutCuda[] =
    "this build of opsmith has no CUDA, because it was built against a CPU build of torch. "
    "Install a CUDA build of torch, and build opsmith again.";

// Starts CUDA if need be, or says what is missing: the build, the driver or a device.
void require_cuda();

}  // namespace opsmith::native
