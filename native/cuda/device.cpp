#include "cuda/device.h"

#include <ATen/cuda/CUDAContextLight.h>
#include <c10/cuda/CUDACachingAllocator.h>
#include <c10/cuda/CUDAGuard.h>

#include "abi/cuda.h"

namespace opsmith::cuda {

namespace allocator = c10::cuda::CUDACachingAllocator;

at::DeviceIndex resolve(int64_t device) {
  native::require_cuda();
  const int64_t count = c10::cuda::device_count();
  TORCH_CHECK_VALUE(device >= -1 && device < count, "there is no CUDA device ", device,
                    "; this process sees ", count);
  return device == -1 ? c10::cuda::current_device() : static_cast<at::DeviceIndex>(device);
}

void set_device(int64_t device) { c10::cuda::set_device(resolve(device)); }

void restore_device(int64_t device) { C10_CUDA_CHECK(c10::cuda::MaybeSetDevice(resolve(device))); }

void synchronize(int64_t device) {
  const c10::cuda::CUDAGuard on_device(resolve(device));
  c10::cuda::device_synchronize();
}

std::string device_name(int64_t device) {
  return at::cuda::getDeviceProperties(resolve(device))->name;
}

std::tuple<int64_t, int64_t> device_capability(int64_t device) {
  const cudaDeviceProp* properties = at::cuda::getDeviceProperties(resolve(device));
  return {properties->major, properties->minor};
}

bool has_primary_context(int64_t device) {
  // Starting libtorch's CUDA state, which `resolve` does, creates no context.
  return c10::cuda::device_count() > 0 && c10::cuda::hasPrimaryContext(resolve(device));
}

std::tuple<int64_t, int64_t> free_and_total_memory(int64_t device) {
  const c10::cuda::CUDAGuard on_device(resolve(device));
  size_t free = 0, total = 0;
  C10_CUDA_CHECK(cudaMemGetInfo(&free, &total));
  return {free, total};
}

int64_t memory_figure(int64_t device, opsmith_memory_figure figure) {
  const auto stats = allocator::getDeviceStats(resolve(device));
  const bool reserved =
      figure == OPSMITH_MEMORY_FIGURE_RESERVED || figure == OPSMITH_MEMORY_FIGURE_PEAK_RESERVED;
  const bool peak = figure == OPSMITH_MEMORY_FIGURE_PEAK_ALLOCATED ||
                    figure == OPSMITH_MEMORY_FIGURE_PEAK_RESERVED;
  constexpr auto all_pools = static_cast<size_t>(c10::CachingAllocator::StatType::AGGREGATE);
  const auto& stat = (reserved ? stats.reserved_bytes : stats.allocated_bytes)[all_pools];
  return peak ? stat.peak : stat.current;
}

void reset_peak_memory(int64_t device) { allocator::resetPeakStats(resolve(device)); }

void empty_cache() {
  if (allocator::get()->initialized()) allocator::emptyCache();
}

}  // namespace opsmith::cuda
