#include "runtime/accelerator.h"

#include "runtime/random.h"

namespace opsmith::native {

int64_t cuda_device_count() { return kHasCuda ? at::getNumGPUs() : 0; }

void seed_cuda(int64_t seed, bool all_devices) {
  const auto seed_device = [seed](at::DeviceIndex index) {
    at::Generator generator = at::globalContext().defaultGenerator({at::kCUDA, index});
    seed_generator(generator, seed);
  };
  const int64_t count = cuda_device_count();
  if (!all_devices && count > 0) return seed_device(-1);
  for (at::DeviceIndex index = 0; index < count; ++index) seed_device(index);
}

at::Tensor to_cuda(const at::Tensor& self, std::optional<at::Device> device, bool non_blocking,
                   std::optional<at::MemoryFormat> memory_format) {
  TORCH_CHECK(!device || device->is_cuda(), "Invalid device, must be cuda device");
  require_cuda();
  return self.to(std::nullopt, std::nullopt, device.value_or(at::kCUDA), std::nullopt, non_blocking,
                 /*copy=*/false, memory_format);
}

}  // namespace opsmith::native
