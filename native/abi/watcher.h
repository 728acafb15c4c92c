// How code that the dispatcher cannot see tells this thread's recording what it does.
#pragma once

#include <c10/core/impl/LocalDispatchKeySet.h>
#include <c10/util/ThreadLocalDebugInfo.h>

#include "abi/torch.h"

namespace opsmith::recording {

// libtorch leaves this key unused. It is below autograd, and the direct paths step aside for it.
inline constexpr c10::DispatchKey kKey = c10::DispatchKey::Fake;
// Autograd hands this slot on to its own threads, with the dispatch keys.
#define OPSMITH_RECORDING_SLOT c10::DebugInfoKind::TEST_INFO_2

struct Watcher : c10::DebugInfoBase {
  // Ends the recording with an error, which the recorded function cannot catch for good.
  virtual void refuse(const std::string& reason) = 0;
  // This call is fine, but a replay of it would not be.
  virtual void obstruct(const std::string& reason) = 0;
  // Comes before any use of the tensor's `grad`, `data` or `requires_grad`.
  virtual void touch(const at::Tensor& tensor) = 0;
  // The tensor is about to be pointed at other memory.
  virtual void repoint(const at::Tensor& tensor) = 0;
  // The caller gets the address. That is for filling a new, empty tensor, and for nothing else.
  virtual void expose(const at::Tensor& tensor) = 0;
};

// Null unless this thread records, and is outside any op.
inline Watcher* watcher() {
  const auto local = c10::impl::tls_local_dispatch_key_set();
  if (!local.included_.has(kKey) || local.excluded_.has(kKey)) return nullptr;
  return static_cast<Watcher*>(c10::ThreadLocalDebugInfo::get(OPSMITH_RECORDING_SLOT));
}

// Hides work that a replay can do without.
struct Unseen : c10::impl::ExcludeDispatchKeyGuard {
  Unseen() : ExcludeDispatchKeyGuard(kKey) {}
};

inline bool set_paused(bool is_paused) {
  const bool was_paused = c10::impl::tls_is_dispatch_key_excluded(kKey);
  c10::impl::tls_set_dispatch_key_excluded(kKey, is_paused);
  return was_paused;
}

inline const at::Tensor& touched(const at::Tensor& tensor) {
  if (Watcher* const found = watcher()) found->touch(tensor);
  return tensor;
}

inline const at::Tensor& repointed(const at::Tensor& tensor) {
  if (Watcher* const found = watcher()) found->repoint(tensor);
  return tensor;
}

inline const at::Tensor& exposed(const at::Tensor& tensor) {
  if (Watcher* const found = watcher()) found->expose(tensor);
  return tensor;
}

inline void forbid(const char* reason) {
  if (Watcher* const found = watcher()) found->refuse(reason);
}

inline void forbid_opaque(const char* function) {
  if (Watcher* const found = watcher()) {
    found->refuse(std::string(function) + " uses memory, or does work, that a plan cannot see");
  }
}

inline void forbid_seeding() { forbid("a generator is seeded or restored, which no replay does"); }

// A boolean becomes a guard.
inline void forbid_number(const at::Tensor& tensor) {
  if (tensor.scalar_type() == at::kBool) return;
  forbid("a tensor's value is read as a number, which a plan would freeze. Keep it a tensor");
}

}  // namespace opsmith::recording
