# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/runtime.h" nogil:

    ctypedef struct opsmith_thread_settings
    void opsmith_thread_settings_free(opsmith_thread_settings* handle)

    opsmith_error* opsmith_enable_safety()
    opsmith_error* opsmith_thread_settings_save(opsmith_thread_settings** result)
    opsmith_error* opsmith_thread_settings_restore(const opsmith_thread_settings* settings)
    opsmith_error* opsmith_get_num_threads(int64_t* result)
    opsmith_error* opsmith_set_num_threads(int64_t num)
    opsmith_error* opsmith_get_default_dtype(opsmith_dtype* result)
    opsmith_error* opsmith_set_default_dtype(opsmith_dtype d)
    opsmith_error* opsmith_get_switch(const char* name, c_bool* result)
    opsmith_error* opsmith_set_switch(const char* name, c_bool enabled)
    opsmith_error* opsmith_get_float32_matmul_precision(opsmith_string** result)
    opsmith_error* opsmith_set_float32_matmul_precision(const char* precision)
    opsmith_error* opsmith_set_flush_denormal(c_bool mode, c_bool* result)
    opsmith_error* opsmith_malloc_trim(c_bool* result)
    opsmith_error* opsmith_is_autocast_enabled(opsmith_device_type device_type, c_bool* result)
    opsmith_error* opsmith_set_autocast_enabled(opsmith_device_type device_type, c_bool enabled)
    opsmith_error* opsmith_get_autocast_dtype(
        opsmith_device_type device_type, opsmith_dtype* result)
    opsmith_error* opsmith_set_autocast_dtype(opsmith_device_type device_type, opsmith_dtype dtype)
    opsmith_error* opsmith_is_autocast_cache_enabled(c_bool* result)
    opsmith_error* opsmith_set_autocast_cache_enabled(c_bool enabled)
    opsmith_error* opsmith_clear_autocast_cache()
    opsmith_error* opsmith_autocast_increment_nesting(int64_t* result)
    opsmith_error* opsmith_autocast_decrement_nesting(int64_t* result)
    opsmith_error* opsmith_manual_seed(int64_t seed)
    opsmith_error* opsmith_default_generator(opsmith_device device, opsmith_generator** result)
    opsmith_error* opsmith_generator_new(opsmith_device device, opsmith_generator** result)
    opsmith_error* opsmith_generator_device(
        const opsmith_generator* generator, opsmith_device* result)
    opsmith_error* opsmith_generator_manual_seed(opsmith_generator* generator, int64_t seed)
    opsmith_error* opsmith_generator_initial_seed(
        const opsmith_generator* generator, int64_t* result)
    opsmith_error* opsmith_generator_get_state(
        const opsmith_generator* generator, opsmith_tensor** result)
    opsmith_error* opsmith_generator_set_state(
        opsmith_generator* generator, const opsmith_tensor* state)
    opsmith_error* opsmith_set_warning_handler(opsmith_warning_handler handler)
