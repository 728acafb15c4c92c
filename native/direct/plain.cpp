#include "direct/plain.h"

#include <c10/core/CPUAllocator.h>
#include <c10/core/alignment.h>

#include <cstdlib>

namespace opsmith::direct {

at::Tensor allocate(at::IntArrayRef sizes, int64_t count, caffe2::TypeMeta dtype) {
  // libtorch's alignment, but from malloc's per-thread cache, which posix_memalign bypasses.
  const size_t bytes = count * dtype.itemsize();
  size_t space = bytes + c10::gAlignment - alignof(std::max_align_t);
  void* const block = std::malloc(space);
  if (!block) throw std::bad_alloc();
  void* data = block;
  at::DataPtr owner(std::align(c10::gAlignment, bytes, data, space), block, std::free, at::kCPU);
  auto storage = c10::make_intrusive<at::StorageImpl>(at::StorageImpl::use_byte_size_t(), bytes,
                                                      std::move(owner), c10::GetCPUAllocator(),
                                                      /*resizable=*/true);
  constexpr c10::DispatchKeySet cpu(c10::DispatchKey::CPU);
  auto tensor = at::detail::make_tensor<at::TensorImpl>(std::move(storage), cpu, dtype);
  tensor.unsafeGetTensorImpl()->set_sizes_contiguous(sizes);
  return tensor;
}

}  // namespace opsmith::direct
