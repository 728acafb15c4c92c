#include "safety/indices.h"

#include <cstring>
#include <mutex>
#include <unordered_map>

#include "safety/tensors.h"

namespace opsmith::safety {
namespace {

struct Watch {
  c10::weak_intrusive_ptr<at::StorageImpl> storage;  // It keeps the key from being used again.
  c10::VariableVersion counter;
  uint32_t version;
};

std::mutex mutex;
// Never destroyed, since threads may still call while the process exits.
auto& watches = *new std::unordered_multimap<Key, Watch>;
size_t next_pruning = 16;

// How many watches each class of keys has, so that most writes need not take the mutex.
std::atomic<uint32_t> counts[1024];
std::atomic<uint32_t>& count_of(Key key) {
  return counts[reinterpret_cast<uintptr_t>(key) * 0x9e3779b97f4a7c15 >> 54];
}

// A counter is one pointer, which libtorch does not show.
bool is_same(const c10::VariableVersion& a, const c10::VariableVersion& b) {
  return std::memcmp(static_cast<const void*>(&a), static_cast<const void*>(&b), sizeof a) == 0;
}

void prune() {
  std::erase_if(watches, [](const auto& each) {
    const bool is_dead = each.second.storage.expired() || each.second.counter.unique();
    return count_of(each.first) -= is_dead, is_dead;
  });
  next_pruning = 2 * watches.size() + 16;
}

}  // namespace

void watch(const at::Tensor& tensor) {
  if (!tensor.defined() || !at::isIntegralType(tensor.scalar_type(), /*includeBool=*/true) ||
      !tensor.has_storage() || tensor.is_inference())
    return;
  const c10::VariableVersion& counter = tensor.unsafeGetTensorImpl()->version_counter();
  const Key key = storage_key(tensor);
  const std::scoped_lock lock(mutex);
  for (auto [each, end] = watches.equal_range(key); each != end; ++each) {
    if (is_same(each->second.counter, counter))
      return void(each->second.version = counter.current_version());
  }
  if (watches.size() >= next_pruning) prune();
  watches.emplace(key,
                  Watch{tensor.storage().getWeakStorageImpl(), counter, counter.current_version()});
  ++count_of(key);
}

bool may_be_watched(const at::Tensor& tensor) { return count_of(storage_key(tensor)) > 0; }

void report_write(const at::Tensor& tensor) {
  if (!may_be_watched(tensor)) return;
  const Key key = storage_key(tensor);
  const std::scoped_lock lock(mutex);
  for (auto [each, end] = watches.equal_range(key); each != end; ++each) {
    Watch& watched = each->second;
    if (watched.counter.current_version() == watched.version) watched.counter.bump();
  }
  count_of(key) -= watches.erase(key);
}

}  // namespace opsmith::safety
