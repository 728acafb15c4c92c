#include "cuda/kernels.h"

#include <ATen/cuda/CUDAContextLight.h>
#include <ATen/ops/empty.h>
#include <c10/cuda/CUDAGuard.h>
#include <cuda.h>

#include <unordered_map>

#include "cuda/device.h"
#include "cuda/shared_library.h"
#include "memory/bytes.h"

namespace opsmith::cuda {
namespace {

const SharedLibrary& driver() {
  static const SharedLibrary library("libcuda.so.1", "The NVIDIA driver");
  return library;
}

void check_driver(CUresult status) {
  if (status == CUDA_SUCCESS) return;
  const char* text = nullptr;
  const bool is_known = LOADED(driver, cuGetErrorString)(status, &text) == CUDA_SUCCESS;
  TORCH_CHECK(false, "CUDA driver error ", +status, ": ", is_known ? text : "unknown");
}

// The driver API acts on the thread's current context, which the runtime binds only when it must.
void bind_context() {
  CUcontext context = nullptr;
  check_driver(LOADED(driver, cuCtxGetCurrent)(&context));
  if (!context) C10_CUDA_CHECK(cudaSetDevice(c10::cuda::current_device()));
}

std::array<int64_t, 3> three(at::IntArrayRef sizes, const char* name) {
  TORCH_CHECK_VALUE(!sizes.empty() && sizes.size() <= 3, name, " needs one to three sizes");
  std::array<int64_t, 3> padded{1, 1, 1};
  std::copy(sizes.begin(), sizes.end(), padded.begin());
  return padded;
}

}  // namespace

// What one text has been compiled to, and loaded as. It stays, since a graph may hold its kernels.
class Module {
 public:
  struct Kernel {
    CUfunction function;
    int most_shared_bytes;  // That a launch may ask for.
  };

  static Module& of(const Source& source) {
    if (Module* const known = source.module) return *known;
    static std::mutex mutex;
    // Never destroyed: the driver may be gone before static destructors run.
    static auto& modules = *new std::unordered_map<std::string, Module>;
    const std::scoped_lock lock(mutex);
    auto& [text, module] = *modules.try_emplace(source.text()).first;
    if (!module.text_) module.text_ = &text;
    return *(source.module = &module);
  }

  const std::string& image(int64_t architecture) {
    const std::scoped_lock lock(mutex_);
    std::string& kept = images_[architecture];
    if (kept.empty()) kept = compile(*text_, architecture);
    return kept;
  }

  // The device's context must be current.
  Kernel kernel(at::DeviceIndex device, std::string_view name) {
    const std::scoped_lock lock(mutex_);
    auto& [module, kernels] = loaded_[device];
    if (const auto found = kernels.find(name); found != kernels.end()) return found->second;
    const cudaDeviceProp& gpu = *at::cuda::getDeviceProperties(device);
    if (!module) {
      const std::string& code = image(gpu.major * 10 + gpu.minor);
      check_driver(LOADED(driver, cuModuleLoadData)(&module, code.data()));
    }
    CUfunction function = nullptr;
    const CUresult status =
        LOADED(driver, cuModuleGetFunction)(&function, module, std::string(name).c_str());
    TORCH_CHECK_VALUE(status != CUDA_ERROR_NOT_FOUND, "the source has no extern \"C\" kernel ",
                      name);
    check_driver(status);
    // A kernel gets over 48 KB of shared memory, its declared arrays included, only if it opts in.
    int declared = 0;
    check_driver(LOADED(driver, cuFuncGetAttribute)(&declared, CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES,
                                                    function));
    const int most = gpu.sharedMemPerBlockOptin - declared;
    check_driver(LOADED(driver, cuFuncSetAttribute)(
        function, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, most));
    return kernels[std::string(name)] = {function, most};
  }

 private:
  struct Loaded {
    CUmodule module = nullptr;
    std::map<std::string, Kernel, std::less<>> kernels;
  };

  const std::string* text_ = nullptr;
  std::recursive_mutex mutex_;
  std::map<int64_t, std::string> images_;
  std::map<at::DeviceIndex, Loaded> loaded_;
};

void launch(const Source& source, std::string_view name, int64_t device, const LaunchShape& shape,
            at::ArrayRef<void*> arguments) {
  const auto& [grid, block, shared_bytes] = shape;
  for (const int64_t size :
       {grid[0], grid[1], grid[2], block[0], block[1], block[2], shared_bytes}) {
    TORCH_CHECK_VALUE(size >= 0 && size <= INT32_MAX, "a launch cannot have a size of ", size);
  }
  if (grid[0] == 0 || grid[1] == 0 || grid[2] == 0) return;
  const at::DeviceIndex index = resolve(device);
  const c10::cuda::CUDAGuard on_device(index);
  bind_context();
  const auto [function, most_shared_bytes] = Module::of(source).kernel(index, name);
  TORCH_CHECK_VALUE(shared_bytes <= most_shared_bytes, name, " asks for ", shared_bytes,
                    " bytes of shared memory, but this GPU can give it ", most_shared_bytes);
  check_driver(LOADED(driver, cuLaunchKernel)(
      function, grid[0], grid[1], grid[2], block[0], block[1], block[2], shared_bytes,
      c10::cuda::getCurrentCUDAStream(index), const_cast<void**>(arguments.data()), nullptr));
}

at::Tensor compile_to_bytes(std::string_view source, int64_t architecture) {
  const std::string& cubin = Module::of(std::string(source)).image(architecture);
  at::Tensor bytes = at::empty({std::ssize(cubin)}, at::kByte);
  std::copy(cubin.begin(), cubin.end(), bytes.mutable_data_ptr<uint8_t>());
  return bytes;
}

void launch_on_tensors(std::string_view source, std::string_view name, at::IntArrayRef grid,
                       at::IntArrayRef block, at::TensorList tensors, at::IntArrayRef integers,
                       at::ArrayRef<double> reals, int64_t shared_bytes) {
  TORCH_CHECK_VALUE(!tensors.empty(), "a kernel needs a tensor, which tells it its device");
  std::vector<void*> addresses, arguments;
  for (const at::Tensor& tensor : tensors) {
    TORCH_CHECK_VALUE(
        tensor.is_cuda() && tensor.device() == tensors[0].device() && tensor.is_contiguous(),
        "a kernel's tensors must be contiguous and on one CUDA device");
    native::check_bytes(tensor);
    addresses.push_back(tensor.mutable_data_ptr());
  }
  for (void*& address : addresses) arguments.push_back(&address);
  for (const int64_t& integer : integers) arguments.push_back(const_cast<int64_t*>(&integer));
  for (const double& real : reals) arguments.push_back(const_cast<double*>(&real));
  const LaunchShape shape{three(grid, "grid"), three(block, "block"), shared_bytes};
  launch(std::string(source), name, tensors[0].get_device(), shape, arguments);
}

}  // namespace opsmith::cuda
