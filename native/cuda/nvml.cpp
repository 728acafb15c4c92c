#include "cuda/nvml.h"

#include <c10/cuda/CUDAException.h>
#include <cuda_runtime_api.h>

#include "cuda/device.h"
#include "cuda/shared_library.h"

namespace opsmith::cuda {
namespace {

// No wheel that torch needs has nvml.h, so these repeat the little of its stable ABI that is used.
using Device = struct OpaqueDevice*;
struct Memory {
  unsigned long long total, free, used;
};
struct Utilization {
  unsigned int gpu, memory;
};

class Nvml {
 public:
  Nvml() { call("nvmlInit_v2"); }

  template <class... Arguments>
  void call(const char* name, Arguments... arguments) const {
    const int status = library_.find<int(Arguments...)>(name)(arguments...);
    TORCH_CHECK(status == 0, name,
                " failed: ", library_.find<const char*(int)>("nvmlErrorString")(status));
  }

 private:
  const SharedLibrary library_{"libnvidia-ml.so.1", "NVML, which comes with the NVIDIA driver,"};
};

const Nvml& nvml() {
  static const Nvml instance;
  return instance;
}

Device by_index(int64_t physical) {
  TORCH_CHECK_VALUE(physical >= 0 && physical <= UINT32_MAX, "there is no physical GPU ", physical);
  Device device = nullptr;
  nvml().call("nvmlDeviceGetHandleByIndex_v2", static_cast<unsigned int>(physical), &device);
  return device;
}

}  // namespace

int64_t physical_index(int64_t device) {
  char bus_id[32];
  C10_CUDA_CHECK(cudaDeviceGetPCIBusId(bus_id, sizeof bus_id, resolve(device)));
  Device handle = nullptr;
  unsigned int index = 0;
  nvml().call("nvmlDeviceGetHandleByPciBusId_v2", static_cast<const char*>(bus_id), &handle);
  nvml().call("nvmlDeviceGetIndex", handle, &index);
  return index;
}

std::tuple<int64_t, int64_t> used_and_total_memory(int64_t physical) {
  Memory memory{};
  nvml().call("nvmlDeviceGetMemoryInfo", by_index(physical), &memory);
  return {memory.used, memory.total};
}

int64_t utilization(int64_t physical) {
  Utilization rates{};
  nvml().call("nvmlDeviceGetUtilizationRates", by_index(physical), &rates);
  return rates.gpu;
}

}  // namespace opsmith::cuda
