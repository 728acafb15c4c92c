#include "tensor/memory.h"

#include <ATen/DLConvertor.h>
#include <ATen/EmptyTensor.h>
#include <ATen/ExpandUtils.h>
#include <ATen/MemoryOverlap.h>
#include <ATen/ops/from_blob.h>
#include <c10/core/impl/VirtualGuardImpl.h>

#include "abi/cuda.h"
#include "memory/bytes.h"
#include "memory/pins.h"
#include "ops/guards.h"

namespace opsmith::native {
namespace {

void check_layout(at::IntArrayRef size, std::optional<at::IntArrayRef> stride) {
  at::detail::check_size_nonnegative(size);
  // libtorch multiplies these in a function that must not throw.
  double count = 1;
  for (const int64_t length : size) count *= std::max<int64_t>(length, 1);
  TORCH_CHECK_VALUE(stride || count < 0x1p56, "no memory can hold the shape ", size);
  if (!stride) return;
  TORCH_CHECK_VALUE(stride->size() == size.size(), "size has ", size.size(),
                    " dimensions, but stride has ", stride->size());
  for (const int64_t step : *stride) {
    TORCH_CHECK_VALUE(step >= 0, "negative strides are not supported, but stride is ", *stride);
  }
  guards::view_extent(size, *stride, 0);
}

// A CUDA device without an index is the pointer's own, or the current one if there is no memory.
at::Device device_of(void* data, at::Device given) {
  if (!given.is_cuda()) return given;
  require_cuda();
  if (given.has_index()) return given;
  return data ? at::globalContext().getDeviceFromPtr(data, at::kCUDA)
              : c10::impl::VirtualGuardImpl(at::kCUDA).getDevice();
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
  const at::Device where = device_of(data.value_or(nullptr), device.value_or(at::kCPU));
  Loan* const loan = new Loan(std::nullopt, context);
  at::Tensor tensor = at::for_blob(data.value_or(nullptr), size)
                          .strides(stride)
                          .context(loan, end_loan)
                          .options(at::dtype(dtype).device(where))
                          .target_device(where)
                          .make_tensor();
  loan->deleter = deleter.value_or(nullptr);
  return tensor;
}

void* to_dlpack(const at::Tensor& self, bool versioned) {
  // The alias keeps today's memory and shape, whatever happens to `self` later.
  const at::Tensor alias = materialized(self.detach());
  check_bytes(alias);
  void* managed =
      versioned ? static_cast<void*>(at::toDLPackVersioned(alias)) : at::toDLPack(alias);
  pin_for_good(alias);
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
  TORCH_CHECK_BUFFER(index == source.device.device_id, "there is no device number ",
                     source.device.device_id);
  return from_blob(source.data ? static_cast<char*>(source.data) + source.byte_offset : nullptr,
                   at::IntArrayRef(source.shape, source.ndim), stride,
                   at::toScalarType(source.dtype),
                   at::dlDeviceToTorchDevice(source.device.device_type, index, source.data),
                   versioned ? +release_current : +release_legacy, managed);
}

void check_copy(const at::Tensor& self, const at::Tensor& source) {
  TORCH_CHECK(!self.is_inference() || c10::InferenceMode::is_enabled(),
              "a tensor that was made in inference mode cannot be written outside it");
  TORCH_CHECK(!self._is_zerotensor(), "one of libtorch's ZeroTensors cannot be written");
  TORCH_CHECK(self.layout() == source.layout(), "a ", source.layout(),
              " tensor cannot be copied into a ", self.layout(), " one");
  TORCH_CHECK(at::is_expandable_to(source.sizes(), self.sizes()), "a tensor of shape ",
              source.sizes(), " cannot fill one of shape ", self.sizes());
  if (self.layout() != at::kStrided) return;
  at::assert_no_internal_overlap(self);
  at::assert_no_partial_overlap(self, source);
  if (self.dtype() == source.dtype() && self.device() == source.device()) return;
  // One element shows whether libtorch has this conversion.
  const c10::NoGradGuard no_grad;
  const int64_t count = std::min<int64_t>(source.numel(), 1);
  self.new_empty({count}).copy_(source.as_strided({count}, {1}));
}

}  // namespace opsmith::native
