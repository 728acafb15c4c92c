// The runtime's process-wide hooks, and its failures as exceptions.
#pragma once

#include <executorch/runtime/core/result.h>
#include <opsmith/executorch.h>

#include "abi/refusal.h"

namespace opsmith::et {

namespace rt = ::executorch::runtime;

// Held around every call into the runtime. While it is, this thread's messages go to our hooks, and
// a failed assertion throws. Other threads, and other users of the runtime, keep the earlier hooks.
class InRuntime {
 public:
  InRuntime();
  InRuntime(const InRuntime&) = delete;
  ~InRuntime();
};

std::string describe_status(opsmith_executorch_status status);

// The message names the status, and ends with what the runtime logged during this call.
[[noreturn]] void fail(rt::Error status, const std::string& context);

template <class... Parts>
void check(rt::Error status, const Parts&... context) {
  if (status != rt::Error::Ok) fail(status, text(context...));
}

template <class T, class... Parts>
T take(rt::Result<T> result, const Parts&... context) {
  check(result.error(), context...);
  return std::move(result.get());
}

namespace hooks {

void set_log(opsmith_executorch_log_hook hook);
void set_clock(opsmith_executorch_clock_hook hook, void* context);
void set_memory(opsmith_executorch_allocate_hook allocate, opsmith_deleter release);
void set_abort(opsmith_executorch_abort_hook hook);
void log(opsmith_executorch_log_level level, std::string_view message);
int64_t now();

}  // namespace hooks
}  // namespace opsmith::et
