// Generated from the registry. Do not edit.
#include <opsmith/runtime.h>

#include "abi/shim.h"
#include "ATen/Parallel.h"
#include "ATen/autocast_mode.h"
#include "abi/callbacks.h"
#include "runtime/accelerator.h"
#include "runtime/process.h"
#include "runtime/random.h"
#include "runtime/switches.h"
#include "runtime/thread_settings.h"

namespace opsmith::native {
class ThreadSettings;
}

namespace opsmith {
using held_thread_settings = std::shared_ptr<native::ThreadSettings>;
}

struct opsmith_thread_settings {
  opsmith::held_thread_settings held;
};

namespace opsmith {

inline std::shared_ptr<native::ThreadSettings> to_thread_settings(const opsmith_thread_settings* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_thread_settings> from_thread_settings(std::shared_ptr<native::ThreadSettings> held) {
  return std::unique_ptr<opsmith_thread_settings>(held ? new opsmith_thread_settings{std::move(held)} : nullptr);
}

}  // namespace opsmith

using namespace opsmith;

void opsmith_thread_settings_free(opsmith_thread_settings* handle) {
  if (handle) free_held(handle);
}

opsmith_error* opsmith_enable_safety() try {
  route_warnings();
  safety::enable();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_thread_settings_save(opsmith_thread_settings** c_result) try {
  require(c_result, "result");
  route_warnings();
  deliver(Output{c_result, from_thread_settings(std::make_shared<native::ThreadSettings>())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_thread_settings_restore(const opsmith_thread_settings* c_settings) try {
  const auto settings = to_thread_settings(c_settings, "settings");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_settings)});
  route_warnings();
  settings->restore();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_get_num_threads(int64_t* c_result) try {
  require(c_result, "result");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_int(at::get_num_threads())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_set_num_threads(int64_t c_num) try {
  const auto num = to_int(c_num, "num");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kExclusive, {});
  route_warnings();
  native::set_num_threads(num);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_get_default_dtype(opsmith_dtype* c_result) try {
  require(c_result, "result");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_dtype(c10::get_default_dtype_as_scalartype())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_set_default_dtype(opsmith_dtype c_d) try {
  const auto d = to_dtype(c_d, "d");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kExclusive, {});
  route_warnings();
  native::set_default_dtype(d);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_get_switch(const char* c_name, bool* c_result) try {
  require(c_result, "result");
  const auto name = to_str(c_name, "name");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_bool(native::get_switch(name))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_set_switch(const char* c_name, bool c_enabled) try {
  const auto name = to_str(c_name, "name");
  const auto enabled = to_bool(c_enabled, "enabled");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kExclusive, {});
  route_warnings();
  native::set_switch(name, enabled);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_get_float32_matmul_precision(opsmith_string** c_result) try {
  require(c_result, "result");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_string(native::get_matmul_precision())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_set_float32_matmul_precision(const char* c_precision) try {
  const auto precision = to_str(c_precision, "precision");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kExclusive, {});
  route_warnings();
  native::set_matmul_precision(precision);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_set_flush_denormal(bool c_mode, bool* c_result) try {
  require(c_result, "result");
  const auto mode = to_bool(c_mode, "mode");
  route_warnings();
  deliver(Output{c_result, from_bool(at::Context::setFlushDenormal(mode))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_malloc_trim(bool* c_result) try {
  require(c_result, "result");
  route_warnings();
  deliver(Output{c_result, from_bool(native::trim_heap())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_is_autocast_enabled(opsmith_device_type c_device_type, bool* c_result) try {
  require(c_result, "result");
  const auto device_type = to_device_type(c_device_type, "device_type");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_bool(at::autocast::is_autocast_enabled(device_type))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_set_autocast_enabled(opsmith_device_type c_device_type, bool c_enabled) try {
  const auto device_type = to_device_type(c_device_type, "device_type");
  const auto enabled = to_bool(c_enabled, "enabled");
  route_warnings();
  at::autocast::set_autocast_enabled(device_type, enabled);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_get_autocast_dtype(
    opsmith_device_type c_device_type, opsmith_dtype* c_result) try {
  require(c_result, "result");
  const auto device_type = to_device_type(c_device_type, "device_type");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_dtype(at::autocast::get_autocast_dtype(device_type))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_set_autocast_dtype(
    opsmith_device_type c_device_type, opsmith_dtype c_dtype) try {
  const auto device_type = to_device_type(c_device_type, "device_type");
  const auto dtype = to_dtype(c_dtype, "dtype");
  route_warnings();
  at::autocast::set_autocast_dtype(device_type, dtype);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_is_autocast_cache_enabled(bool* c_result) try {
  require(c_result, "result");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_bool(at::autocast::is_autocast_cache_enabled())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_set_autocast_cache_enabled(bool c_enabled) try {
  const auto enabled = to_bool(c_enabled, "enabled");
  route_warnings();
  at::autocast::set_autocast_cache_enabled(enabled);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_clear_autocast_cache() try {
  route_warnings();
  at::autocast::clear_cache();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_autocast_increment_nesting(int64_t* c_result) try {
  require(c_result, "result");
  route_warnings();
  deliver(Output{c_result, from_int(at::autocast::increment_nesting())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_autocast_decrement_nesting(int64_t* c_result) try {
  require(c_result, "result");
  route_warnings();
  deliver(Output{c_result, from_int(at::autocast::decrement_nesting())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_manual_seed(int64_t c_seed) try {
  const auto seed = to_int(c_seed, "seed");
  route_warnings();
  recording::forbid_seeding();
  native::seed_every_device(seed);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_default_generator(
    opsmith_device c_device, opsmith_generator** c_result) try {
  require(c_result, "result");
  const auto device = to_device(c_device, "device");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_generator(at::globalContext().defaultGenerator(device))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_generator_new(opsmith_device c_device, opsmith_generator** c_result) try {
  require(c_result, "result");
  const auto device = to_device(c_device, "device");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_generator(native::new_generator(device))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_generator_device(
    const opsmith_generator* c_generator, opsmith_device* c_result) try {
  require(c_result, "result");
  const auto generator = to_generator(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_device(generator.device())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_generator_manual_seed(opsmith_generator* c_generator, int64_t c_seed) try {
  auto generator = to_generator(c_generator, "generator");
  const auto seed = to_int(c_seed, "seed");
  route_warnings();
  recording::forbid_seeding();
  native::seed_generator(generator, seed);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_generator_initial_seed(
    const opsmith_generator* c_generator, int64_t* c_result) try {
  require(c_result, "result");
  const auto generator = to_generator(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_int(native::initial_seed(generator))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_generator_get_state(
    const opsmith_generator* c_generator, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto generator = to_generator(c_generator, "generator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::result(c_result)});
  route_warnings();
  recording::forbid_opaque("generator_get_state");
  deliver(Output{c_result, from_tensor(native::generator_state(generator))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_generator_set_state(
    opsmith_generator* c_generator, const opsmith_tensor* c_state) try {
  auto generator = to_generator(c_generator, "generator");
  const auto state = to_tensor(c_state, "state");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_state)});
  route_warnings();
  recording::forbid_opaque("generator_set_state");
  native::set_generator_state(generator, state);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_set_warning_handler(opsmith_warning_handler c_handler) try {
  const auto handler = nullable<opsmith_warning_handler, to_pointer>(c_handler, "handler");
  route_warnings();
  set_warning_handler(handler.value_or(nullptr));
  return nullptr;
} catch (...) {
  return current_error();
}
