#include "cuda/kernels.h"

#include <ATen/cuda/CUDAContextLight.h>
#include <ATen/ops/empty.h>
#include <c10/cuda/CUDAGuard.h>
#include <c10/util/ScopeExit.h>
#include <cuda.h>
#include <nvrtc.h>
#include <unistd.h>

#include <atomic>
#include <climits>
#include <map>
#include <mutex>

#include "cuda/device.h"
#include "cuda/shared_library.h"
#include "memory/bytes.h"

namespace opsmith::cuda {
namespace {

// Our search path covers the wheels only if they are installed beside us. The CUDA runtime is
// loaded wherever they are, so NVRTC is looked for from there first.
std::string nvrtc_file() {
  const std::string name = c10::str("libnvrtc.so.", CUDA_VERSION / 1000);
  Dl_info runtime;
  if (!dladdr(reinterpret_cast<void*>(&cudaRuntimeGetVersion), &runtime)) return name;
  const std::string path = runtime.dli_fname, folder = path.substr(0, path.rfind('/'));
  for (const char* relative : {"/", "/../../cuda_nvrtc/lib/"}) {
    if (access((folder + relative + name).c_str(), R_OK) == 0) return folder + relative + name;
  }
  return name;
}

const SharedLibrary& nvrtc() {
  static const SharedLibrary library(nvrtc_file(), "NVRTC");
  return library;
}

const SharedLibrary& driver() {
  static const SharedLibrary library("libcuda.so.1", "The NVIDIA driver");
  return library;
}

// A function of one of those libraries, with the type that its header gives it.
#define LOADED(library, name)                                            \
  ([] {                                                                  \
    static auto* const function = library().find<decltype(name)>(#name); \
    return function;                                                     \
  }())

// Makes each value once, without holding up the callers that want another.
template <class Value>
class Cache {
 public:
  template <class Make>
  Value& get(std::string_view text, int64_t number, Make make) {
    Slot& slot = find(text, number);
    const std::scoped_lock lock(slot.mutex);
    if (!slot.value) slot.value.emplace(make());
    return *slot.value;
  }

 private:
  struct Slot {
    std::mutex mutex;
    std::optional<Value> value;
  };

  Slot& find(std::string_view text, int64_t number) {
    const std::scoped_lock lock(mutex_);
    auto found = slots_.find(text);
    if (found == slots_.end()) found = slots_.try_emplace(std::string(text)).first;
    return found->second[number];
  }

  std::mutex mutex_;
  std::map<std::string, std::map<int64_t, Slot>, std::less<>> slots_;
};

std::atomic<int64_t> compilations{0};

void check_nvrtc(nvrtcResult status) {
  TORCH_CHECK(status == NVRTC_SUCCESS,
              "NVRTC failed: ", LOADED(nvrtc, nvrtcGetErrorString)(status));
}

void check_driver(CUresult status) {
  if (status == CUDA_SUCCESS) return;
  const char* text = nullptr;
  const bool is_known = LOADED(driver, cuGetErrorString)(status, &text) == CUDA_SUCCESS;
  TORCH_CHECK(false, "CUDA driver error ", +status, ": ", is_known ? text : "unknown");
}

// NVRTC opens this library by name and does not look beside itself, where the wheel has it. If it
// is not there either, NVRTC's own log says so.
void load_builtins() {
  int major = 0, minor = 0;
  check_nvrtc(LOADED(nvrtc, nvrtcVersion)(&major, &minor));
  char folder[PATH_MAX];
  if (dlinfo(nvrtc().handle(), RTLD_DI_ORIGIN, folder) == 0) {
    dlopen(c10::str(+folder, "/libnvrtc-builtins.so.", major, ".", minor).c_str(), RTLD_LAZY);
  }
}

std::string run_nvrtc(const std::string& source, int64_t architecture) {
  load_builtins();
  ++compilations;
  nvrtcProgram program = nullptr;
  check_nvrtc(LOADED(nvrtc, nvrtcCreateProgram)(&program, source.c_str(), "kernel.cu", 0, nullptr,
                                                nullptr));
  const auto cleanup = c10::make_scope_exit([&] { LOADED(nvrtc, nvrtcDestroyProgram)(&program); });
  const std::string target = c10::str("--gpu-architecture=sm_", architecture);
  // As on the CPU, multiplies and adds are fused only where the source asks for it.
  const char* const options[] = {target.c_str(), "--std=c++17", "--fmad=false"};
  const nvrtcResult status =
      LOADED(nvrtc, nvrtcCompileProgram)(program, std::size(options), options);
  size_t size = 0;
  if (status != NVRTC_SUCCESS) {
    check_nvrtc(LOADED(nvrtc, nvrtcGetProgramLogSize)(program, &size));
    std::string log(size, '\0');
    check_nvrtc(LOADED(nvrtc, nvrtcGetProgramLog)(program, log.data()));
    TORCH_CHECK(false, "NVRTC cannot compile the kernel for sm_", architecture, " (",
                LOADED(nvrtc, nvrtcGetErrorString)(status), "):\n", log.c_str());
  }
  check_nvrtc(LOADED(nvrtc, nvrtcGetCUBINSize)(program, &size));
  std::string cubin(size, '\0');
  check_nvrtc(LOADED(nvrtc, nvrtcGetCUBIN)(program, cubin.data()));
  return cubin;
}

// The driver API acts on the thread's current context, which the runtime binds only when it must.
void bind_context() {
  CUcontext context = nullptr;
  check_driver(LOADED(driver, cuCtxGetCurrent)(&context));
  if (!context) C10_CUDA_CHECK(cudaSetDevice(c10::cuda::current_device()));
}

CUfunction function_on(at::DeviceIndex device, std::string_view source, std::string_view name) {
  // Never destroyed: the driver may be gone before static destructors run.
  static auto& modules = *new Cache<CUmodule>;
  const CUmodule module = modules.get(source, device, [&] {
    const cudaDeviceProp* properties = at::cuda::getDeviceProperties(device);
    const std::string& cubin = compile(source, properties->major * 10 + properties->minor);
    CUmodule loaded = nullptr;
    check_driver(LOADED(driver, cuModuleLoadData)(&loaded, cubin.data()));
    return loaded;
  });
  CUfunction function = nullptr;
  const CUresult status =
      LOADED(driver, cuModuleGetFunction)(&function, module, std::string(name).c_str());
  TORCH_CHECK_VALUE(status != CUDA_ERROR_NOT_FOUND, "the source has no extern \"C\" kernel ", name);
  check_driver(status);
  return function;
}

std::array<int64_t, 3> three(at::IntArrayRef sizes, const char* name) {
  TORCH_CHECK_VALUE(!sizes.empty() && sizes.size() <= 3, name, " needs one to three sizes");
  std::array<int64_t, 3> padded{1, 1, 1};
  std::copy(sizes.begin(), sizes.end(), padded.begin());
  return padded;
}

}  // namespace

const std::string& compile(std::string_view source, int64_t architecture) {
  static auto& cubins = *new Cache<std::string>;
  return cubins.get(source, architecture,
                    [&] { return run_nvrtc(std::string(source), architecture); });
}

int64_t compilation_count() { return compilations; }

void launch(std::string_view source, std::string_view name, int64_t device,
            const LaunchShape& shape, at::ArrayRef<void*> arguments) {
  const auto& [grid, block, shared_bytes] = shape;
  for (const int64_t size :
       {grid[0], grid[1], grid[2], block[0], block[1], block[2], shared_bytes}) {
    TORCH_CHECK_VALUE(size >= 0 && size <= INT32_MAX, "a launch cannot have a size of ", size);
  }
  if (grid[0] == 0 || grid[1] == 0 || grid[2] == 0) return;
  const at::DeviceIndex index = resolve(device);
  const c10::cuda::CUDAGuard on_device(index);
  bind_context();
  const CUfunction function = function_on(index, source, name);
  constexpr int64_t shared_bytes_without_asking = 48 * 1024;
  if (shared_bytes > shared_bytes_without_asking) {
    check_driver(LOADED(driver, cuFuncSetAttribute)(
        function, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, static_cast<int>(shared_bytes)));
  }
  check_driver(LOADED(driver, cuLaunchKernel)(
      function, grid[0], grid[1], grid[2], block[0], block[1], block[2], shared_bytes,
      c10::cuda::getCurrentCUDAStream(index), const_cast<void**>(arguments.data()), nullptr));
}

at::Tensor compile_to_bytes(std::string_view source, int64_t architecture) {
  const std::string& cubin = compile(source, architecture);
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
  launch(source, name, tensors[0].get_device(), shape, arguments);
}

}  // namespace opsmith::cuda
