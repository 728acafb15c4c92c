/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_RUNTIME_H
#define OPSMITH_RUNTIME_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** One thread's grad, inference and autocast modes, and its CUDA device and streams. */
typedef struct opsmith_thread_settings opsmith_thread_settings;
/** Releases the handle. NULL is allowed. */
OPSMITH_API void opsmith_thread_settings_free(opsmith_thread_settings* handle);

/**
 * From now on, and in the whole process, each call locks the memory and the graphs that it can
 * reach, leaves no memory unfilled, and notices every write to saved indices.
 *
 * enable_safety() -> ()
 */
OPSMITH_API opsmith_error* opsmith_enable_safety(void);

/**
 * This thread's settings as they are now.
 *
 * thread_settings_save() -> ThreadSettings
 */
OPSMITH_API opsmith_error* opsmith_thread_settings_save(opsmith_thread_settings** result);

/**
 * Puts them back, on the thread that saved them. It fails if a plan's recording has begun or ended
 * since.
 *
 * thread_settings_restore(ThreadSettings settings) -> ()
 */
OPSMITH_API opsmith_error* opsmith_thread_settings_restore(const opsmith_thread_settings* settings);

/**
 * How many threads one CPU op may use.
 *
 * get_num_threads() -> int
 */
OPSMITH_API opsmith_error* opsmith_get_num_threads(int64_t* result);

/**
 * Sets how many threads one CPU op may use, from 1 to 1024.
 *
 * set_num_threads(int num) -> ()
 */
OPSMITH_API opsmith_error* opsmith_set_num_threads(int64_t num);

/**
 * The dtype of floating-point tensors that are made without one.
 *
 * get_default_dtype() -> ScalarType
 */
OPSMITH_API opsmith_error* opsmith_get_default_dtype(opsmith_dtype* result);

/**
 * Sets the dtype of floating-point tensors that are made without one.
 *
 * set_default_dtype(ScalarType d) -> ()
 */
OPSMITH_API opsmith_error* opsmith_set_default_dtype(opsmith_dtype d);

/**
 * One of libtorch's switches, by its name under `torch.backends`, such as `cudnn.deterministic`.
 * `deterministic.enabled` and `deterministic.warn_only` are those of its algorithms.
 *
 * get_switch(str name) -> bool
 */
OPSMITH_API opsmith_error* opsmith_get_switch(const char* name, bool* result);

/**
 * Sets one of those switches, for all threads.
 *
 * set_switch(str name, bool enabled) -> ()
 */
OPSMITH_API opsmith_error* opsmith_set_switch(const char* name, bool enabled);

/**
 * What `set_float32_matmul_precision` last set.
 *
 * get_float32_matmul_precision() -> str
 */
OPSMITH_API opsmith_error* opsmith_get_float32_matmul_precision(opsmith_string** result);

/**
 * With `high` or `medium` in place of `highest`, float32 matrix products may be computed with fewer
 * digits.
 *
 * set_float32_matmul_precision(str precision) -> ()
 */
OPSMITH_API opsmith_error* opsmith_set_float32_matmul_precision(const char* precision);

/**
 * Makes this thread treat denormal numbers as zero, or stops that. It tells whether it could.
 *
 * set_flush_denormal(bool mode) -> bool
 */
OPSMITH_API opsmith_error* opsmith_set_flush_denormal(bool mode, bool* result);

/**
 * Returns the heap's free pages to the system, and tells whether there were any.
 *
 * malloc_trim() -> bool
 */
OPSMITH_API opsmith_error* opsmith_malloc_trim(bool* result);

/**
 * Whether this thread runs ops on that kind of device in mixed precision.
 *
 * is_autocast_enabled(DeviceType device_type=cuda) -> bool
 */
OPSMITH_API opsmith_error* opsmith_is_autocast_enabled(
    opsmith_device_type device_type, bool* result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_is_autocast_enabled_short(bool* result) {
  return opsmith_is_autocast_enabled(OPSMITH_DEVICE_TYPE_CUDA, result);
}

/**
 * Turns mixed precision on or off for this thread and one kind of device.
 *
 * set_autocast_enabled(DeviceType device_type, bool enabled) -> ()
 */
OPSMITH_API opsmith_error* opsmith_set_autocast_enabled(
    opsmith_device_type device_type, bool enabled);

/**
 * The lower precision that autocast uses on that kind of device.
 *
 * get_autocast_dtype(DeviceType device_type) -> ScalarType
 */
OPSMITH_API opsmith_error* opsmith_get_autocast_dtype(
    opsmith_device_type device_type, opsmith_dtype* result);

/**
 * Sets the lower precision that autocast uses on this thread and one kind of device.
 *
 * set_autocast_dtype(DeviceType device_type, ScalarType dtype) -> ()
 */
OPSMITH_API opsmith_error* opsmith_set_autocast_dtype(
    opsmith_device_type device_type, opsmith_dtype dtype);

/**
 * Whether autocast keeps its casts of parameters.
 *
 * is_autocast_cache_enabled() -> bool
 */
OPSMITH_API opsmith_error* opsmith_is_autocast_cache_enabled(bool* result);

/**
 * Sets whether autocast keeps its casts of parameters on this thread.
 *
 * set_autocast_cache_enabled(bool enabled) -> ()
 */
OPSMITH_API opsmith_error* opsmith_set_autocast_cache_enabled(bool enabled);

/**
 * Drops the kept casts. Call it on leaving the outermost autocast region.
 *
 * clear_autocast_cache() -> ()
 */
OPSMITH_API opsmith_error* opsmith_clear_autocast_cache(void);

/**
 * Notes that this thread entered an autocast region, and gives the new depth.
 *
 * autocast_increment_nesting() -> int
 */
OPSMITH_API opsmith_error* opsmith_autocast_increment_nesting(int64_t* result);

/**
 * Notes that this thread left an autocast region, and gives the new depth.
 *
 * autocast_decrement_nesting() -> int
 */
OPSMITH_API opsmith_error* opsmith_autocast_decrement_nesting(int64_t* result);

/**
 * Seeds every device's default generator. The seed's bits are read as unsigned.
 *
 * manual_seed(int seed) -> ()
 */
OPSMITH_API opsmith_error* opsmith_manual_seed(int64_t seed);

/**
 * The generator that random ops on the device use when given none.
 *
 * default_generator(Device device) -> Generator
 */
OPSMITH_API opsmith_error* opsmith_default_generator(
    opsmith_device device, opsmith_generator** result);

/**
 * A new generator, with libtorch's fixed first seed.
 *
 * generator_new(Device device) -> Generator
 */
OPSMITH_API opsmith_error* opsmith_generator_new(opsmith_device device, opsmith_generator** result);

/**
 * The device that the generator serves.
 *
 * generator_device(Generator generator) -> Device
 */
OPSMITH_API opsmith_error* opsmith_generator_device(
    const opsmith_generator* generator, opsmith_device* result);

/**
 * Restarts the generator from a seed, whose bits are read as unsigned.
 *
 * generator_manual_seed(Generator(a!) generator, int seed) -> ()
 */
OPSMITH_API opsmith_error* opsmith_generator_manual_seed(
    opsmith_generator* generator, int64_t seed);

/**
 * The bits of the seed from which the generator last started.
 *
 * generator_initial_seed(Generator generator) -> int
 */
OPSMITH_API opsmith_error* opsmith_generator_initial_seed(
    const opsmith_generator* generator, int64_t* result);

/**
 * The generator's whole state, as bytes.
 *
 * generator_get_state(Generator generator) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_generator_get_state(
    const opsmith_generator* generator, opsmith_tensor** result);

/**
 * Restores a state that `generator_get_state` gave.
 *
 * generator_set_state(Generator(a!) generator, Tensor state) -> ()
 */
OPSMITH_API opsmith_error* opsmith_generator_set_state(
    opsmith_generator* generator, const opsmith_tensor* state);

/**
 * Sends libtorch's warnings to `handler`, or to standard error if it is NULL.
 *
 * set_warning_handler(WarningHandler? handler) -> ()
 */
OPSMITH_API opsmith_error* opsmith_set_warning_handler(opsmith_warning_handler handler);

#ifdef __cplusplus
}
#endif

#endif
