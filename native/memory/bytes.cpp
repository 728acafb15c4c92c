#include "memory/bytes.h"

#include "memory/overlap.h"

namespace opsmith::native {
namespace {

void check_not_zero_tensor(const at::Tensor& tensor) {
  TORCH_CHECK(!tensor._is_zerotensor() || tensor.numel() == 0,
              "the tensor is one of libtorch's ZeroTensors, which have no memory. Use "
              "Tensor.clone() first.");
}

}  // namespace

void check_bytes(const at::Tensor& tensor) {
  TORCH_CHECK_TYPE(tensor.layout() == at::kStrided, "can't use the memory of a ", tensor.layout(),
                   " tensor. Use Tensor.to_dense() first.");
  TORCH_CHECK(!tensor.is_conj(),
              "can't use the memory of a tensor that has its conjugate bit set. Use "
              "Tensor.resolve_conj() first.");
  TORCH_CHECK(!tensor.is_neg(),
              "can't use the memory of a tensor that has its negative bit set. Use "
              "Tensor.resolve_neg() first.");
  check_not_zero_tensor(tensor);
  if (tensor.numel() == 0) return;
  TORCH_CHECK(tensor.has_storage() && tensor.storage().data(),
              "the tensor has no memory behind it");
  const size_t needed = tensor.storage_offset() * tensor.itemsize() + reach_of(tensor);
  TORCH_CHECK(needed <= tensor.storage().nbytes(), "the tensor needs ", needed,
              " bytes, but its storage has been resized to ", tensor.storage().nbytes());
}

at::Tensor resolved(const at::Tensor& tensor) {
  at::Tensor result = eager(tensor);
  check_bytes(result);
  return result;
}

void* address_of(const at::Tensor& tensor) {
  check_not_zero_tensor(tensor);
  return tensor.data_ptr();
}

const void* readable_data(const at::Tensor& tensor) {
  TORCH_CHECK_TYPE(tensor.is_cpu(), "can't read the memory of a ", tensor.device(),
                   " tensor. Use Tensor.cpu() to copy it to host memory first.");
  check_bytes(tensor);
  return tensor.const_data_ptr();
}

}  // namespace opsmith::native
