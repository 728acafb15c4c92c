#include "memory/pins.h"

#include <pthread.h>

#include <mutex>
#include <unordered_map>

#include "memory/bytes.h"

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

}  // namespace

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
