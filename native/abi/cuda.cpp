#include "abi/cuda.h"

#include "abi/torch.h"

#ifdef OPSMITH_WITH_CUDA
#include <c10/cuda/CUDACachingAllocator.h>
#include <c10/cuda/CUDAFunctions.h>
#include <dlfcn.h>

#include <filesystem>
#include <mutex>
#endif

namespace opsmith::native {

#ifdef OPSMITH_WITH_CUDA
namespace {

std::mutex start_mutex;
std::atomic<bool> has_started = false;
void (*deferred)() = nullptr;

}  // namespace

// Our search path covers the wheels only if they are installed beside us. The CUDA runtime is
// loaded wherever they are, so NVRTC is looked for from there first.
std::string prepare_nvrtc() {
  const std::string major = std::to_string(CUDART_VERSION / 1000), name = "libnvrtc.so." + major;
  Dl_info runtime;
  if (!dladdr(reinterpret_cast<void*>(&cudaRuntimeGetVersion), &runtime)) return name;
  const auto beside = std::filesystem::path(runtime.dli_fname).parent_path();
  for (const auto& folder : {beside, beside / "../../cuda_nvrtc/lib"}) {
    std::error_code is_absent;
    if (!exists(folder / name, is_absent)) continue;
    for (const auto& file : std::filesystem::directory_iterator(folder)) {
      if (file.path().filename().native().starts_with("libnvrtc-builtins.so." + major + "."))
        dlopen(file.path().c_str(), RTLD_LAZY);
    }
    return folder / name;
  }
  return name;
}

void require_cuda() {
  if (has_started) return;
  const std::scoped_lock lock(start_mutex);
  if (has_started) return;
  prepare_nvrtc();
  // Only this form of the count explains a zero.
  if (c10::cuda::device_count() == 0) c10::cuda::device_count_ensure_non_zero();
  at::globalContext().lazyInitDevice(at::kCUDA);
  if (deferred) std::exchange(deferred, {})();
  has_started = true;
}

void once_cuda_has_started(void (*work)()) {
  const std::scoped_lock lock(start_mutex);
  // PyTorch's Python can start CUDA, and use the same state, without our knowing.
  void* const pytorch = dlopen("libtorch_python.so", RTLD_LAZY | RTLD_NOLOAD);
  if (pytorch) dlclose(pytorch);
  deferred = work;
  if (pytorch || c10::cuda::CUDACachingAllocator::get()->initialized())
    std::exchange(deferred, {})();
}

#else

void require_cuda() { TORCH_CHECK(false, kBuiltWithoutCuda); }
void once_cuda_has_started(void (*)()) {}

#endif

}  // namespace opsmith::native
