#include "runtime/accelerator.h"

#include <mutex>

#include "runtime/random.h"

namespace opsmith::native {
namespace {

// The seeds that are yet to reach the generators.
std::mutex seeds_mutex;
std::optional<int64_t> seed_for_all, seed_for_current;

void apply_seeds() {
  const auto seed_device = [](at::DeviceIndex index, int64_t seed) {
    at::Generator generator = at::globalContext().defaultGenerator({at::kCUDA, index});
    seed_generator(generator, seed);
  };
  const std::scoped_lock lock(seeds_mutex);
  const int64_t count = cuda_device_count();
  for (int64_t index = 0; seed_for_all && index < count; ++index) seed_device(index, *seed_for_all);
  if (seed_for_current && count > 0) seed_device(-1, *seed_for_current);
  seed_for_all = seed_for_current = std::nullopt;
}

}  // namespace

int64_t cuda_device_count() { return kHasCuda ? at::getNumGPUs() : 0; }

void seed_cuda(int64_t seed, bool all_devices) {
  {
    const std::scoped_lock lock(seeds_mutex);
    seed_for_current = std::nullopt;
    (all_devices ? seed_for_all : seed_for_current) = seed;
  }
  once_cuda_has_started(apply_seeds);
}

void seed_every_device(int64_t seed) {
  at::Generator generator = at::globalContext().defaultGenerator(at::kCPU);
  seed_generator(generator, seed);
  seed_cuda(seed, true);
}

at::Tensor to_cuda(const at::Tensor& self, std::optional<at::Device> device, bool non_blocking,
                   std::optional<at::MemoryFormat> memory_format) {
  TORCH_CHECK(!device || device->is_cuda(), "Invalid device, must be cuda device");
  require_cuda();
  return self.to(std::nullopt, std::nullopt, device.value_or(at::kCUDA), std::nullopt, non_blocking,
                 /*copy=*/false, memory_format);
}

}  // namespace opsmith::native
