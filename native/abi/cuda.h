// What an argument that names a CUDA device needs, in a build with CUDA or without.
#pragma once

#include <string>

namespace opsmith::native {

inline constexpr char kBuiltWithoutCuda[] =
    "this build of opsmith has no CUDA, because it was built against a CPU build of torch. "
    "Install a CUDA build of torch, and build opsmith again.";

// Starts CUDA if need be, or says what is missing: the build, the driver or a device.
void require_cuda();

// Puts `work` off, in place of any earlier work, since a process that has started the driver cannot
// use CUDA after a fork. In a build without CUDA it never runs.
void once_cuda_has_started(void (*work)());

// The file of NVRTC, in a CUDA build. It loads NVRTC's built-ins, which NVRTC opens by name without
// looking beside itself. libtorch needs them too, for ops such as `erfcx` that it compiles late.
std::string prepare_nvrtc();

}  // namespace opsmith::native
