#include "tensor/memory.h"

#include <ATen/DLConvertor.h>
#include <ATen/EmptyTensor.h>
#include <ATen/ops/from_blob.h>

namespace opsmith::native {
namespace {

void check_exportable(const at::Tensor& self) {
  TORCH_CHECK_TYPE(self.layout() == at::kStrided, "can't share the memory of a ", self.layout(),
                   " tensor. Use Tensor.to_dense() first.");
  TORCH_CHECK(!self.is_conj(),
              "can't share the memory of a tensor that has its conjugate bit "
              "set. Use Tensor.resolve_conj() first.");
  TORCH_CHECK(!self.is_neg(),
              "can't share the memory of a tensor that has its negative bit set. "
              "Use Tensor.resolve_neg() first.");
}

void check_layout(at::IntArrayRef size, std::optional<at::IntArrayRef> stride) {
  at::detail::check_size_nonnegative(size);
  if (!stride) return;
  TORCH_CHECK_VALUE(stride->size() == size.size(), "size has ", size.size(),
                    " dimensions, but stride has ", stride->size());
  for (const int64_t step : *stride) {
    TORCH_CHECK_VALUE(step >= 0, "negative strides are not supported, but stride is ", *stride);
  }
}

}  // namespace

at::Tensor from_blob(std::optional<void*> data, at::IntArrayRef size,
                     std::optional<at::IntArrayRef> stride, at::ScalarType dtype,
                     std::optional<at::Device> device, std::optional<opsmith_deleter> deleter,
                     std::optional<void*> context) {
  check_layout(size, stride);
  const bool is_empty = std::find(size.begin(), size.end(), 0) != size.end();
  if (!is_empty) require(data.value_or(nullptr), "data");
  const size_t alignment = c10::elementSize(c10::toRealValueType(dtype));
  TORCH_CHECK_VALUE(reinterpret_cast<uintptr_t>(data.value_or(nullptr)) % alignment == 0,
                    "the data is not aligned to ", alignment, " bytes, as ", dtype, " needs");
  const at::Device where = device.value_or(at::kCPU);
  const auto armed = std::make_shared<opsmith_deleter>(nullptr);
  at::Tensor tensor = at::for_blob(data.value_or(nullptr), size)
                          .strides(stride)
                          .deleter([armed, context](void*) {
                            if (*armed) (*armed)(context.value_or(nullptr));
                          })
                          .options(at::dtype(dtype).device(where))
                          .target_device(where)
                          .make_tensor();
  *armed = deleter.value_or(nullptr);
  return tensor;
}

const void* readable_data(const at::Tensor& self) {
  TORCH_CHECK_TYPE(self.is_cpu(), "can't read the memory of a ", self.device(),
                   " tensor. Use Tensor.cpu() to copy it to host memory first.");
  check_exportable(self);
  const void* data = self.const_data_ptr();
  TORCH_CHECK(data || self.numel() == 0, "the tensor has no memory behind it");
  return data;
}

void* export_data(const at::Tensor& self) {
  readable_data(self);
  self.storage().unsafeGetStorageImpl()->set_resizable(false);
  return self.mutable_data_ptr();
}

void* to_dlpack(const at::Tensor& self, bool versioned) {
  check_exportable(self);
  // The alias keeps today's memory and shape, whatever happens to `self` later.
  const at::Tensor alias = self.detach();
  void* managed =
      versioned ? static_cast<void*>(at::toDLPackVersioned(alias)) : at::toDLPack(alias);
  self.storage().unsafeGetStorageImpl()->set_resizable(false);
  return managed;
}

at::Tensor from_dlpack(void* managed, bool versioned) {
  auto* const current = static_cast<DLManagedTensorVersioned*>(managed);
  auto* const legacy = static_cast<DLManagedTensor*>(managed);
  if (versioned) {
    TORCH_CHECK_BUFFER(current->version.major == DLPACK_MAJOR_VERSION, "DLPack version ",
                       current->version.major, " is not supported");
    TORCH_CHECK_BUFFER(!(current->flags & DLPACK_FLAG_BITMASK_READ_ONLY),
                       "read-only memory cannot be shared, since tensors are writable; copy it");
  }
  const DLTensor& source = versioned ? current->dl_tensor : legacy->dl_tensor;
  TORCH_CHECK_BUFFER(source.ndim >= 0, "a DLPack tensor has ", source.ndim, " dimensions");
  const auto release_current = [](void* context) {
    auto* const owner = static_cast<DLManagedTensorVersioned*>(context);
    if (owner->deleter) owner->deleter(owner);
  };
  const auto release_legacy = [](void* context) {
    auto* const owner = static_cast<DLManagedTensor*>(context);
    if (owner->deleter) owner->deleter(owner);
  };
  std::optional<at::IntArrayRef> stride;
  if (source.strides) stride.emplace(source.strides, source.ndim);
  const auto index = static_cast<c10::DeviceIndex>(source.device.device_id);
  return from_blob(static_cast<char*>(source.data) + source.byte_offset,
                   at::IntArrayRef(source.shape, source.ndim), stride,
                   at::toScalarType(source.dtype),
                   at::dlDeviceToTorchDevice(source.device.device_type, index, source.data),
                   versioned ? +release_current : +release_legacy, managed);
}

}  // namespace opsmith::native
