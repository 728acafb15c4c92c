#include "abi/cuda.h"

#include "abi/torch.h"

#ifdef OPSMITH_WITH_CUDA
#include <c10/cuda/CUDAFunctions.h>
#endif

namespace opsmith::native {

void require_cuda() {
#ifdef OPSMITH_WITH_CUDA
  // Only this form of the count explains a zero. Once there is a device, the cached one will do.
  if (c10::cuda::device_count() == 0) c10::cuda::device_count_ensure_non_zero();
  at::globalContext().lazyInitDevice(at::kCUDA);
#else
  TORCH_CHECK(false, kBuiltWithoutCuda);
#endif
}

}  // namespace opsmith::native
