#include "et/platform.h"

#include <executorch/runtime/platform/platform.h>
#include <executorch/runtime/platform/runtime.h>

#include <atomic>
#include <chrono>
#include <mutex>

namespace opsmith::et {
namespace {

struct Chosen {
  opsmith_executorch_log_hook log = nullptr;
  opsmith_executorch_clock_hook clock = nullptr;
  void* clock_context = nullptr;
  opsmith_executorch_allocate_hook allocate = nullptr;
  opsmith_deleter release = nullptr;
  opsmith_executorch_abort_hook abort = nullptr;
};

std::mutex mutex;
Chosen chosen;
rt::PalImpl earlier;
std::atomic<int64_t> allocations{0};
thread_local int depth = 0;
thread_local std::string logged;

Chosen current() {
  const std::scoped_lock lock(mutex);
  return chosen;
}

void on_log(et_timestamp_t time, et_pal_log_level_t level, const char* file, const char* function,
            size_t line, const char* message, size_t length) {
  if (depth == 0)
    return earlier.emit_log_message(time, level, file, function, line, message, length);
  if ((level == kError || level == kFatal) && logged.size() < 300) {
    logged += (logged.empty() ? "" : "; ") + std::string(message);
  }
  if (const auto hook = current().log) hook(level, file ? file : "", line, message);
}

void on_abort() {
  if (depth == 0) return earlier.abort();
  if (const auto hook = current().abort) hook(logged.c_str());
  fail(rt::Error::Internal, "An assertion failed");
}

et_timestamp_t on_ticks() {
  if (depth == 0) return earlier.current_ticks();
  const Chosen hooks = current();
  if (hooks.clock) return hooks.clock(hooks.clock_context);
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

et_tick_ratio_t on_ratio() {
  return depth ? et_tick_ratio_t{1, 1} : earlier.ticks_to_ns_multiplier();
}

void* on_allocate(size_t size) {
  if (depth == 0) return earlier.allocate(size);
  ++allocations;
  const auto hook = current().allocate;
  void* const memory = hook ? hook(size) : std::malloc(size);
  if (!memory) --allocations;
  return memory;
}

void on_free(void* memory) {
  if (depth == 0) return earlier.free(memory);
  if (!memory) return;
  const auto hook = current().release;
  hook ? hook(memory) : std::free(memory);
  --allocations;
}

const rt::PalImpl kOurs{nullptr, on_abort,    on_ticks, on_ratio,
                        on_log,  on_allocate, on_free,  "opsmith"};

constexpr std::tuple kHooks{&rt::PalImpl::abort,
                            &rt::PalImpl::current_ticks,
                            &rt::PalImpl::ticks_to_ns_multiplier,
                            &rt::PalImpl::emit_log_message,
                            &rt::PalImpl::allocate,
                            &rt::PalImpl::free};

// The last registration wins, and the official Python binding makes one when it is imported. So
// ours are put back whenever they are gone, and pass everyone else's calls on. The table is written
// directly, since `register_pal` would print a complaint through the hook that it replaces.
void install() {
  static const bool is_started = (rt::runtime_init(), true);
  auto& table = *const_cast<rt::PalImpl*>(rt::get_pal_impl());
  const auto are_ours = [&](auto... hook) { return ((table.*hook == kOurs.*hook) && ...); };
  if (is_started && std::apply(are_ours, kHooks)) return;
  const std::scoped_lock lock(mutex);
  const auto replace = [&](auto hook) {
    if (table.*hook != kOurs.*hook) earlier.*hook = table.*hook, table.*hook = kOurs.*hook;
  };
  std::apply([&](auto... hook) { (replace(hook), ...); }, kHooks);
}

}  // namespace

InRuntime::InRuntime() {
  install();
  if (depth++ == 0) logged.clear();
}

InRuntime::~InRuntime() { --depth; }

void fail(rt::Error status, const std::string& context) {
  const auto code = static_cast<opsmith_executorch_status>(status);
  const bool has_log = depth > 0 && !logged.empty();
  throw Failure(
      OPSMITH_ERROR_CODE_EXECUTORCH,
      text(describe_status(code), " ", context, has_log ? ". The runtime says: " + logged : "."),
      code);
}

namespace hooks {

void set_log(opsmith_executorch_log_hook hook) {
  const std::scoped_lock lock(mutex);
  chosen.log = hook;
}

void set_clock(opsmith_executorch_clock_hook hook, void* context) {
  const std::scoped_lock lock(mutex);
  chosen.clock = hook, chosen.clock_context = context;
}

void set_memory(opsmith_executorch_allocate_hook allocate, opsmith_deleter release) {
  if (!allocate != !release) refuse("give both of the memory hooks, or neither");
  const std::scoped_lock lock(mutex);
  if (allocations > 0)
    refuse("the memory hooks cannot change while a method holds memory from them");
  chosen.allocate = allocate, chosen.release = release;
}

void set_abort(opsmith_executorch_abort_hook hook) {
  const std::scoped_lock lock(mutex);
  chosen.abort = hook;
}

void log(opsmith_executorch_log_level level, std::string_view message) {
  const InRuntime inside;
  rt::pal_emit_log_message(rt::pal_current_ticks(), et_pal_log_level_t(level), "", "", 0,
                           std::string(message).c_str(), message.size());
}

int64_t now() {
  const InRuntime inside;
  return rt::pal_current_ticks();
}

}  // namespace hooks
}  // namespace opsmith::et
