#include "tensor/arrays.h"

#include <ATen/InferSize.h>
#include <ATen/ops/empty.h>

#include <cstring>

#include "abi/watcher.h"
#include "tensor/memory.h"

namespace opsmith::native {

at::Tensor from_array(std::optional<void*> data, int64_t count, at::ScalarType dtype,
                      at::IntArrayRef size) {
  check_array(data.value_or(nullptr), count, "data");
  const at::Tensor tensor = at::empty(at::infer_size_dv(size, count), dtype);
  if (count > 0) std::memcpy(recording::exposed(tensor).mutable_data_ptr(), *data, tensor.nbytes());
  return tensor;
}

void to_array(const at::Tensor& self, std::optional<void*> data, int64_t count,
              at::ScalarType dtype) {
  check_array(data.value_or(nullptr), count, "data");
  TORCH_CHECK_VALUE(count == self.numel(), "the tensor has ", self.numel(),
                    " elements, but the array has ", count);
  if (count == 0) return;
  const c10::NoGradGuard no_grad;
  from_blob(data, self.sizes(), {}, dtype, {}, {}, {}).copy_(self.to_dense());
  // A view of bytes as booleans can have other values, which the caller's language may forbid.
  if (dtype == at::kBool) {
    for (uint8_t& each : std::span(static_cast<uint8_t*>(*data), count)) each = each != 0;
  }
}

int64_t copy_shape(const at::Tensor& self, std::optional<void*> sizes, std::optional<void*> strides,
                   int64_t room) {
  if (self.dim() > room) return self.dim();
  if (sizes) std::ranges::copy(self.sizes(), static_cast<int64_t*>(*sizes));
  if (strides) std::ranges::copy(self.strides(), static_cast<int64_t*>(*strides));
  return self.dim();
}

}  // namespace opsmith::native
