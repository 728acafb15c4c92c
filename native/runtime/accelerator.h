// What every build can say about CUDA, whether or not it has it.
#pragma once

#include "abi/cuda.h"
#include "abi/torch.h"

namespace opsmith::native {

#ifdef OPSMITH_WITH_CUDA
inline constexpr bool kHasCuda = true;
#else
inline constexpr bool kHasCuda = false;
#endif

int64_t cuda_device_count();

// Neither starts CUDA. Its generators get the seed when something else does.
void seed_cuda(int64_t seed, bool all_devices);
void seed_every_device(int64_t seed);

at::Tensor to_cuda(const at::Tensor& self, std::optional<at::Device> device, bool non_blocking,
                   std::optional<at::MemoryFormat> memory_format);

}  // namespace opsmith::native
