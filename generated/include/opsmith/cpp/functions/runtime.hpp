// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/**
 * From now on, and in the whole process, each call locks the memory and the graphs that it can
 * reach, leaves no memory unfilled, and notices every write to saved indices.
 */
inline void enable_safety() {
  detail::check(opsmith_enable_safety());
}

/** This thread's settings as they are now. */
inline ThreadSettings thread_settings_save() {
  ThreadSettings out0;
  detail::check(opsmith_thread_settings_save(out0.slot()));
  return out0;
}
inline ThreadSettings ThreadSettings::save() {
  return ::opsmith::thread_settings_save();
}

/**
 * Puts them back, on the thread that saved them. It fails if a plan's recording has begun or ended
 * since.
 */
inline void thread_settings_restore(const ThreadSettings& settings) {
  detail::check(opsmith_thread_settings_restore(settings.handle()));
}
inline void ThreadSettings::restore() const {
  return ::opsmith::thread_settings_restore(*this);
}

/** How many threads one CPU op may use. */
inline std::int64_t get_num_threads() {
  int64_t out0;
  detail::check(opsmith_get_num_threads(&out0));
  return out0;
}

/** Sets how many threads one CPU op may use, from 1 to 1024. */
inline void set_num_threads(std::int64_t num) {
  detail::check(opsmith_set_num_threads(num));
}

/** The dtype of floating-point tensors that are made without one. */
inline DType get_default_dtype() {
  opsmith_dtype out0;
  detail::check(opsmith_get_default_dtype(&out0));
  return DType(out0);
}

/** Sets the dtype of floating-point tensors that are made without one. */
inline void set_default_dtype(DType d) {
  detail::check(opsmith_set_default_dtype(opsmith_dtype(d)));
}

/**
 * One of libtorch's switches, by its name under `torch.backends`, such as `cudnn.deterministic`.
 * `deterministic.enabled` and `deterministic.warn_only` are those of its algorithms.
 */
inline bool get_switch(Text name) {
  bool out0;
  detail::check(opsmith_get_switch(name.c_str(), &out0));
  return out0;
}

/** Sets one of those switches, for all threads. */
inline void set_switch(Text name, bool enabled) {
  detail::check(opsmith_set_switch(name.c_str(), enabled));
}

/** What `set_float32_matmul_precision` last set. */
inline std::string get_float32_matmul_precision() {
  detail::String out0;
  detail::check(opsmith_get_float32_matmul_precision(out0.slot()));
  return out0.text();
}

/**
 * With `high` or `medium` in place of `highest`, float32 matrix products may be computed with fewer
 * digits.
 */
inline void set_float32_matmul_precision(Text precision) {
  detail::check(opsmith_set_float32_matmul_precision(precision.c_str()));
}

/** Makes this thread treat denormal numbers as zero, or stops that. It tells whether it could. */
inline bool set_flush_denormal(bool mode) {
  bool out0;
  detail::check(opsmith_set_flush_denormal(mode, &out0));
  return out0;
}

/** Returns the heap's free pages to the system, and tells whether there were any. */
inline bool malloc_trim() {
  bool out0;
  detail::check(opsmith_malloc_trim(&out0));
  return out0;
}

/** Whether this thread runs ops on that kind of device in mixed precision. */
inline bool is_autocast_enabled(DeviceType device_type = DeviceType::Cuda) {
  bool out0;
  detail::check(opsmith_is_autocast_enabled(opsmith_device_type(device_type), &out0));
  return out0;
}

/** Turns mixed precision on or off for this thread and one kind of device. */
inline void set_autocast_enabled(DeviceType device_type, bool enabled) {
  detail::check(opsmith_set_autocast_enabled(opsmith_device_type(device_type), enabled));
}

/** The lower precision that autocast uses on that kind of device. */
inline DType get_autocast_dtype(DeviceType device_type) {
  opsmith_dtype out0;
  detail::check(opsmith_get_autocast_dtype(opsmith_device_type(device_type), &out0));
  return DType(out0);
}

/** Sets the lower precision that autocast uses on this thread and one kind of device. */
inline void set_autocast_dtype(DeviceType device_type, DType dtype) {
  detail::check(opsmith_set_autocast_dtype(opsmith_device_type(device_type), opsmith_dtype(dtype)));
}

/** Whether autocast keeps its casts of parameters. */
inline bool is_autocast_cache_enabled() {
  bool out0;
  detail::check(opsmith_is_autocast_cache_enabled(&out0));
  return out0;
}

/** Sets whether autocast keeps its casts of parameters on this thread. */
inline void set_autocast_cache_enabled(bool enabled) {
  detail::check(opsmith_set_autocast_cache_enabled(enabled));
}

/** Drops the kept casts. Call it on leaving the outermost autocast region. */
inline void clear_autocast_cache() {
  detail::check(opsmith_clear_autocast_cache());
}

/** Notes that this thread entered an autocast region, and gives the new depth. */
inline std::int64_t autocast_increment_nesting() {
  int64_t out0;
  detail::check(opsmith_autocast_increment_nesting(&out0));
  return out0;
}

/** Notes that this thread left an autocast region, and gives the new depth. */
inline std::int64_t autocast_decrement_nesting() {
  int64_t out0;
  detail::check(opsmith_autocast_decrement_nesting(&out0));
  return out0;
}

/** Seeds every device's default generator. The seed's bits are read as unsigned. */
inline void manual_seed(std::int64_t seed) {
  detail::check(opsmith_manual_seed(seed));
}

/** The generator that random ops on the device use when given none. */
inline Generator default_generator(Device device) {
  Generator out0;
  detail::check(opsmith_default_generator(device, out0.slot()));
  return out0;
}

/** A new generator, with libtorch's fixed first seed. */
inline Generator generator_new(Device device) {
  Generator out0;
  detail::check(opsmith_generator_new(device, out0.slot()));
  return out0;
}
inline Generator Generator::create(Device device) {
  return ::opsmith::generator_new(device);
}

/** The device that the generator serves. */
inline Device generator_device(const Generator& generator) {
  opsmith_device out0;
  detail::check(opsmith_generator_device(generator.handle(), &out0));
  return Device(out0);
}
inline Device Generator::device() const {
  return ::opsmith::generator_device(*this);
}

/** Restarts the generator from a seed, whose bits are read as unsigned. */
inline void generator_manual_seed(const Generator& generator, std::int64_t seed) {
  detail::check(opsmith_generator_manual_seed(generator.handle(), seed));
}
inline void Generator::manual_seed(std::int64_t seed) const {
  return ::opsmith::generator_manual_seed(*this, seed);
}

/** The bits of the seed from which the generator last started. */
inline std::int64_t generator_initial_seed(const Generator& generator) {
  int64_t out0;
  detail::check(opsmith_generator_initial_seed(generator.handle(), &out0));
  return out0;
}
inline std::int64_t Generator::initial_seed() const {
  return ::opsmith::generator_initial_seed(*this);
}

/** The generator's whole state, as bytes. */
inline Tensor generator_get_state(const Generator& generator) {
  Tensor out0;
  detail::check(opsmith_generator_get_state(generator.handle(), out0.slot()));
  return out0;
}
inline Tensor Generator::get_state() const {
  return ::opsmith::generator_get_state(*this);
}

/** Restores a state that `generator_get_state` gave. */
inline void generator_set_state(const Generator& generator, const Tensor& state) {
  detail::check(opsmith_generator_set_state(generator.handle(), state.handle()));
}
inline void Generator::set_state(const Tensor& state) const {
  return ::opsmith::generator_set_state(*this, state);
}

/** Sends libtorch's warnings to `handler`, or to standard error if it is NULL. */
inline void set_warning_handler(opsmith_warning_handler handler) {
  detail::check(opsmith_set_warning_handler(handler));
}

}  // namespace cpp
}  // namespace opsmith
