#include "tensor/bytes.h"

#include <pthread.h>

#include <mutex>
#include <unordered_map>

#include "tensor/overlap.h"

namespace opsmith::native {
namespace {

struct Pins {
  int64_t count = 0;
  bool was_resizable = false;
};

std::mutex pins_mutex;
// Never destroyed, since a collective's thread can outlive the program's statics.
auto& pins = *new std::unordered_map<const at::StorageImpl*, Pins>;
[[maybe_unused]] const int forks_are_safe = pthread_atfork(
    [] { pins_mutex.lock(); }, [] { pins_mutex.unlock(); }, [] { pins_mutex.unlock(); });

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

void* export_data(const at::Tensor& tensor) {
  readable_data(tensor);
  pin_for_good(tensor);
  return tensor.mutable_data_ptr();
}

void pin_for_good(const at::Tensor& tensor) {
  at::StorageImpl* const storage = tensor.storage().unsafeGetStorageImpl();
  const std::scoped_lock lock(pins_mutex);
  storage->set_resizable(false);
  if (const auto found = pins.find(storage); found != pins.end())
    found->second.was_resizable = false;
}

Pin::Pin(const at::Tensor& tensor) : storage_(tensor.storage()) {
  const std::scoped_lock lock(pins_mutex);
  Pins& held = pins[storage_.unsafeGetStorageImpl()];
  if (held.count++ == 0) held.was_resizable = storage_.resizable();
  storage_.unsafeGetStorageImpl()->set_resizable(false);
}

Pin::~Pin() {
  const std::scoped_lock lock(pins_mutex);
  const auto held = pins.find(storage_.unsafeGetStorageImpl());
  if (--held->second.count > 0) return;
  storage_.unsafeGetStorageImpl()->set_resizable(held->second.was_resizable);
  pins.erase(held);
}

}  // namespace opsmith::native
