// All that the C ABI can set for one thread, so that a binding's scope can put it back.
#pragma once

#include <c10/core/AutogradState.h>
#include <c10/core/impl/LocalDispatchKeySet.h>

#include <thread>

#include "abi/torch.h"

namespace opsmith::native {

class ThreadSettings {
 public:
  ThreadSettings();
  void restore() const;

 private:
  std::thread::id thread_ = std::this_thread::get_id();
  c10::AutogradState autograd_ = c10::AutogradState::get_tls_state();
  c10::impl::LocalDispatchKeySet keys_ = c10::impl::tls_local_dispatch_key_set();
  const void* recording_;
  at::ScalarType cpu_autocast_, cuda_autocast_;
  bool caches_casts_;
  int autocast_depth_;
  std::optional<at::Device> device_;
  std::vector<c10::Stream> streams_;
};

}  // namespace opsmith::native
