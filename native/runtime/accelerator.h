// What every build can say about CUDA, whether or not it has it.
#pragma once

#include "abi/torch.h"

namespace opsmith::native {

#ifdef OPSMITH_WITH_CUDA
inline constexpr bool kHasCuda = true;
#else
inline constexpr bool kHasCuda = false;
#endif

inline constexpr char kBuiltWithoutCuda[] =
    "this build of opsmith has no CUDA, because it was built against a CPU build of torch. "
    "Install a CUDA build of torch, and build opsmith again.";

int64_t cuda_device_count();

// Starts CUDA if need be, or says what is missing: the build, the driver or a device.
void require_cuda();

void seed_cuda(int64_t seed, bool all_devices);

at::Tensor to_cuda(const at::Tensor& self, std::optional<at::Device> device, bool non_blocking,
                   std::optional<at::MemoryFormat> memory_format);

}  // namespace opsmith::native
