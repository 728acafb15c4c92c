#include "kernels/launch.h"

#include <atomic>

#include "abi/cuda.h"
#include "abi/error.h"

#ifdef OPSMITH_WITH_CUDA
#include "cuda/kernels.h"
#endif

namespace opsmith::kernels {
namespace {

std::atomic<opsmith_kernel_launcher> chosen{nullptr};

}  // namespace

void set_launcher(opsmith_kernel_launcher launcher) { chosen = launcher; }

bool takes_cuda_kernels(const at::Tensor& tensor) { return tensor.is_cuda() || chosen.load(); }

void launch_packed(const Source& source, const char* name, const at::Tensor& on,
                   const LaunchShape& shape, at::ArrayRef<void*> arguments) {
  if (std::count(shape.grid.begin(), shape.grid.end(), 0)) return;
  if (const auto launcher = chosen.load(); launcher && on.is_cpu()) {
    opsmith_error* error =
        launcher(source.text().c_str(), name, shape.grid.data(), shape.block.data(),
                 shape.shared_bytes, const_cast<void**>(arguments.data()));
    if (error) throw CallbackFailure(error);
    return;
  }
  TORCH_CHECK(on.is_cuda(), "the kernel launcher was removed during a call");
#ifdef OPSMITH_WITH_CUDA
  cuda::launch(source, name, on.get_device(), shape, arguments);
#else
  TORCH_CHECK(false, native::kBuiltWithoutCuda);
#endif
}

}  // namespace opsmith::kernels
