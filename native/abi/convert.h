// Conversions between the C ABI's types and libtorch's: to_<stem> and from_<stem> for each row of
// spec/types.yaml. `name` is the argument that an error message blames.
#pragma once

#include <opsmith/types.h>

#include <atomic>
#include <bit>

#include "abi/common.h"
#include "abi/cuda.h"
#include "abi/guard.h"
#include "abi/torch.h"
#include "shim/converters.h"

struct opsmith_tensor_list {
  std::vector<at::Tensor> tensors;
};

struct opsmith_generator {
  at::Generator generator;
};

namespace opsmith {

// A tensor handle is the TensorImpl itself, which saves an allocation a call.
using TensorPointer = c10::intrusive_ptr<at::TensorImpl, at::UndefinedTensorImpl>;

inline TensorPointer reclaim(const opsmith_tensor* handle) {
  return TensorPointer::reclaim(
      reinterpret_cast<at::TensorImpl*>(const_cast<opsmith_tensor*>(handle)));
}

// Uses the caller's reference for the length of a call, and leaves the count alone.
struct BorrowedTensor : at::Tensor {
  explicit BorrowedTensor(const opsmith_tensor* handle) { impl_ = reclaim(handle); }
  BorrowedTensor(const BorrowedTensor&) = delete;
  ~BorrowedTensor() { impl_.release(); }
};

struct OwnedTensor {
  at::Tensor tensor;

  opsmith_tensor* release() {
    return tensor.defined() ? reinterpret_cast<opsmith_tensor*>(tensor.unsafeReleaseTensorImpl())
                            : nullptr;
  }
};

inline BorrowedTensor to_tensor(const opsmith_tensor* handle, const char* name) {
  return BorrowedTensor(to_pointer(handle, name));
}
inline OwnedTensor from_tensor(at::Tensor tensor) {
  if (safety::is_wanted()) safety::clear_slack(tensor);
  return {std::move(tensor)};
}
// A copy must take a reference of its own, and never move the borrowed one.
inline OwnedTensor from_tensor(const BorrowedTensor& tensor) { return {tensor}; }

// Only an assigned gradient can have a gradient of its own. Until there is one, `drop` need not
// ask.
extern std::atomic<bool> gradients_were_assigned;

// Lets go of a tensor. libtorch would recurse down a chain of gradients.
inline void drop(at::Tensor tensor) {
  while (gradients_were_assigned.load(std::memory_order_relaxed) && tensor.use_count() == 1 &&
         tensor.weak_use_count() == 1 && tensor.unsafeGetTensorImpl()->autograd_meta()) {
    tensor = at::Tensor(std::move(tensor.mutable_grad()));
  }
}
inline void free_tensor(opsmith_tensor* handle) { drop(at::Tensor(reclaim(handle))); }

inline at::TensorList to_tensor_list(const opsmith_tensor_list* list, const char* name) {
  return to_pointer(list, name)->tensors;
}
inline std::unique_ptr<opsmith_tensor_list> from_tensor_list(std::vector<at::Tensor> tensors) {
  for (size_t i = 0; safety::is_wanted() && i < tensors.size(); ++i)
    safety::clear_slack(tensors[i]);
  return std::make_unique<opsmith_tensor_list>(opsmith_tensor_list{std::move(tensors)});
}
inline void free_tensor_list(opsmith_tensor_list* list) { delete list; }

inline at::Generator to_generator(const opsmith_generator* handle, const char* name) {
  return to_pointer(handle, name)->generator;
}
inline std::unique_ptr<opsmith_generator> from_generator(at::Generator generator) {
  return std::make_unique<opsmith_generator>(opsmith_generator{std::move(generator)});
}
inline void free_generator(opsmith_generator* handle) { delete handle; }

inline at::Scalar to_scalar(const opsmith_scalar& scalar, const char* name) {
  switch (scalar.kind) {
    case OPSMITH_SCALAR_KIND_BOOL:
      return scalar.integer != 0;
    case OPSMITH_SCALAR_KIND_INT:
      return scalar.integer;
    case OPSMITH_SCALAR_KIND_UINT:
      return std::bit_cast<uint64_t>(scalar.integer);
    case OPSMITH_SCALAR_KIND_FLOAT:
      return scalar.real;
    case OPSMITH_SCALAR_KIND_COMPLEX:
      return c10::complex<double>(scalar.real, scalar.imag);
  }
  refuse_code(name, "opsmith_scalar_kind", scalar.kind);
}

inline opsmith_scalar from_scalar(const at::Scalar& scalar) {
  if (scalar.isFloatingPoint()) return {OPSMITH_SCALAR_KIND_FLOAT, 0, scalar.toDouble(), 0};
  if (scalar.isBoolean()) return {OPSMITH_SCALAR_KIND_BOOL, scalar.toBool(), 0, 0};
  if (scalar.isComplex()) {
    const auto value = scalar.toComplexDouble();
    return {OPSMITH_SCALAR_KIND_COMPLEX, 0, value.real(), value.imag()};
  }
  if (scalar.type() == at::kUInt64) {
    return {OPSMITH_SCALAR_KIND_UINT, std::bit_cast<int64_t>(scalar.toUInt64()), 0, 0};
  }
  return {OPSMITH_SCALAR_KIND_INT, scalar.toLong(), 0, 0};
}

inline at::Device to_device(opsmith_device device, const char* name) {
  if (device.index < -1 || device.index > std::numeric_limits<at::DeviceIndex>::max()) {
    refuse_code(name, "device index", device.index);
  }
  if (device.type == OPSMITH_DEVICE_TYPE_CUDA) native::require_cuda();
  return {to_device_type(device.type, name), static_cast<at::DeviceIndex>(device.index)};
}
inline opsmith_device from_device(at::Device device) {
  return {from_device_type(device.type()), device.index()};
}

inline opsmith_subscript to_subscript(const opsmith_subscript& item, const char* name) {
  if (to_index_kind(item.kind, name) == OPSMITH_INDEX_KIND_TENSOR) require(item.tensor, name);
  return item;
}

}  // namespace opsmith
