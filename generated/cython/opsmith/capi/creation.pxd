# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/creation.h" nogil:
    opsmith_error* opsmith_empty(
        const int64_t* size, int64_t size_len, const opsmith_dtype* dtype,
        const opsmith_layout* layout, const opsmith_device* device, const c_bool* pin_memory,
        const opsmith_memory_format* memory_format, opsmith_tensor** result)
    opsmith_error* opsmith_empty_like(
        const opsmith_tensor* self, const opsmith_dtype* dtype, const opsmith_layout* layout,
        const opsmith_device* device, const c_bool* pin_memory,
        const opsmith_memory_format* memory_format, opsmith_tensor** result)
    opsmith_error* opsmith_empty_strided(
        const int64_t* size, int64_t size_len, const int64_t* stride, int64_t stride_len,
        const opsmith_dtype* dtype, const opsmith_layout* layout, const opsmith_device* device,
        const c_bool* pin_memory, opsmith_tensor** result)
    opsmith_error* opsmith_empty_permuted(
        const int64_t* size, int64_t size_len, const int64_t* physical_layout,
        int64_t physical_layout_len, const opsmith_dtype* dtype, const opsmith_layout* layout,
        const opsmith_device* device, const c_bool* pin_memory, opsmith_tensor** result)
    opsmith_error* opsmith_zeros(
        const int64_t* size, int64_t size_len, const opsmith_dtype* dtype,
        const opsmith_layout* layout, const opsmith_device* device, const c_bool* pin_memory,
        opsmith_tensor** result)
    opsmith_error* opsmith_zeros_like(
        const opsmith_tensor* self, const opsmith_dtype* dtype, const opsmith_layout* layout,
        const opsmith_device* device, const c_bool* pin_memory,
        const opsmith_memory_format* memory_format, opsmith_tensor** result)
    opsmith_error* opsmith_ones(
        const int64_t* size, int64_t size_len, const opsmith_dtype* dtype,
        const opsmith_layout* layout, const opsmith_device* device, const c_bool* pin_memory,
        opsmith_tensor** result)
    opsmith_error* opsmith_ones_like(
        const opsmith_tensor* self, const opsmith_dtype* dtype, const opsmith_layout* layout,
        const opsmith_device* device, const c_bool* pin_memory,
        const opsmith_memory_format* memory_format, opsmith_tensor** result)
    opsmith_error* opsmith_full(
        const int64_t* size, int64_t size_len, opsmith_scalar fill_value,
        const opsmith_dtype* dtype, const opsmith_layout* layout, const opsmith_device* device,
        const c_bool* pin_memory, opsmith_tensor** result)
    opsmith_error* opsmith_full_like(
        const opsmith_tensor* self, opsmith_scalar fill_value, const opsmith_dtype* dtype,
        const opsmith_layout* layout, const opsmith_device* device, const c_bool* pin_memory,
        const opsmith_memory_format* memory_format, opsmith_tensor** result)
    opsmith_error* opsmith_scalar_tensor(
        opsmith_scalar s, const opsmith_dtype* dtype, const opsmith_layout* layout,
        const opsmith_device* device, const c_bool* pin_memory, opsmith_tensor** result)
    opsmith_error* opsmith_new_empty(
        const opsmith_tensor* self, const int64_t* size, int64_t size_len,
        const opsmith_dtype* dtype, const opsmith_layout* layout, const opsmith_device* device,
        const c_bool* pin_memory, opsmith_tensor** result)
    opsmith_error* opsmith_new_empty_strided(
        const opsmith_tensor* self, const int64_t* size, int64_t size_len, const int64_t* stride,
        int64_t stride_len, const opsmith_dtype* dtype, const opsmith_layout* layout,
        const opsmith_device* device, const c_bool* pin_memory, opsmith_tensor** result)
    opsmith_error* opsmith_new_zeros(
        const opsmith_tensor* self, const int64_t* size, int64_t size_len,
        const opsmith_dtype* dtype, const opsmith_layout* layout, const opsmith_device* device,
        const c_bool* pin_memory, opsmith_tensor** result)
    opsmith_error* opsmith_new_ones(
        const opsmith_tensor* self, const int64_t* size, int64_t size_len,
        const opsmith_dtype* dtype, const opsmith_layout* layout, const opsmith_device* device,
        const c_bool* pin_memory, opsmith_tensor** result)
    opsmith_error* opsmith_new_full(
        const opsmith_tensor* self, const int64_t* size, int64_t size_len,
        opsmith_scalar fill_value, const opsmith_dtype* dtype, const opsmith_layout* layout,
        const opsmith_device* device, const c_bool* pin_memory, opsmith_tensor** result)
    opsmith_error* opsmith_arange(
        opsmith_scalar end, const opsmith_dtype* dtype, const opsmith_layout* layout,
        const opsmith_device* device, const c_bool* pin_memory, opsmith_tensor** result)
    opsmith_error* opsmith_arange_start(
        opsmith_scalar start, opsmith_scalar end, opsmith_scalar step, const opsmith_dtype* dtype,
        const opsmith_layout* layout, const opsmith_device* device, const c_bool* pin_memory,
        opsmith_tensor** result)
    opsmith_error* opsmith_linspace(
        opsmith_scalar start, opsmith_scalar end, int64_t steps, const opsmith_dtype* dtype,
        const opsmith_layout* layout, const opsmith_device* device, const c_bool* pin_memory,
        opsmith_tensor** result)
    opsmith_error* opsmith_linspace_tensors(
        const opsmith_tensor* start, const opsmith_tensor* end, int64_t steps,
        const opsmith_dtype* dtype, const opsmith_layout* layout, const opsmith_device* device,
        const c_bool* pin_memory, opsmith_tensor** result)
    opsmith_error* opsmith_linspace_tensor_scalar(
        const opsmith_tensor* start, opsmith_scalar end, int64_t steps, const opsmith_dtype* dtype,
        const opsmith_layout* layout, const opsmith_device* device, const c_bool* pin_memory,
        opsmith_tensor** result)
    opsmith_error* opsmith_linspace_scalar_tensor(
        opsmith_scalar start, const opsmith_tensor* end, int64_t steps, const opsmith_dtype* dtype,
        const opsmith_layout* layout, const opsmith_device* device, const c_bool* pin_memory,
        opsmith_tensor** result)
    opsmith_error* opsmith_logspace(
        opsmith_scalar start, opsmith_scalar end, int64_t steps, double base,
        const opsmith_dtype* dtype, const opsmith_layout* layout, const opsmith_device* device,
        const c_bool* pin_memory, opsmith_tensor** result)
    opsmith_error* opsmith_logspace_tensors(
        const opsmith_tensor* start, const opsmith_tensor* end, int64_t steps, double base,
        const opsmith_dtype* dtype, const opsmith_layout* layout, const opsmith_device* device,
        const c_bool* pin_memory, opsmith_tensor** result)
    opsmith_error* opsmith_logspace_tensor_scalar(
        const opsmith_tensor* start, opsmith_scalar end, int64_t steps, double base,
        const opsmith_dtype* dtype, const opsmith_layout* layout, const opsmith_device* device,
        const c_bool* pin_memory, opsmith_tensor** result)
    opsmith_error* opsmith_logspace_scalar_tensor(
        opsmith_scalar start, const opsmith_tensor* end, int64_t steps, double base,
        const opsmith_dtype* dtype, const opsmith_layout* layout, const opsmith_device* device,
        const c_bool* pin_memory, opsmith_tensor** result)
    opsmith_error* opsmith_eye(
        int64_t n, const opsmith_dtype* dtype, const opsmith_layout* layout,
        const opsmith_device* device, const c_bool* pin_memory, opsmith_tensor** result)
    opsmith_error* opsmith_eye_m(
        int64_t n, int64_t m, const opsmith_dtype* dtype, const opsmith_layout* layout,
        const opsmith_device* device, const c_bool* pin_memory, opsmith_tensor** result)
    opsmith_error* opsmith_tril_indices(
        int64_t row, int64_t col, int64_t offset, const opsmith_dtype* dtype,
        const opsmith_layout* layout, const opsmith_device* device, const c_bool* pin_memory,
        opsmith_tensor** result)
    opsmith_error* opsmith_triu_indices(
        int64_t row, int64_t col, int64_t offset, const opsmith_dtype* dtype,
        const opsmith_layout* layout, const opsmith_device* device, const c_bool* pin_memory,
        opsmith_tensor** result)
    opsmith_error* opsmith_bartlett_window(
        int64_t window_length, c_bool periodic, const opsmith_dtype* dtype,
        const opsmith_layout* layout, const opsmith_device* device, const c_bool* pin_memory,
        opsmith_tensor** result)
    opsmith_error* opsmith_blackman_window(
        int64_t window_length, c_bool periodic, const opsmith_dtype* dtype,
        const opsmith_layout* layout, const opsmith_device* device, const c_bool* pin_memory,
        opsmith_tensor** result)
    opsmith_error* opsmith_hann_window(
        int64_t window_length, c_bool periodic, const opsmith_dtype* dtype,
        const opsmith_layout* layout, const opsmith_device* device, const c_bool* pin_memory,
        opsmith_tensor** result)
    opsmith_error* opsmith_hamming_window(
        int64_t window_length, c_bool periodic, double alpha, double beta,
        const opsmith_dtype* dtype, const opsmith_layout* layout, const opsmith_device* device,
        const c_bool* pin_memory, opsmith_tensor** result)
    opsmith_error* opsmith_kaiser_window(
        int64_t window_length, c_bool periodic, double beta, const opsmith_dtype* dtype,
        const opsmith_layout* layout, const opsmith_device* device, const c_bool* pin_memory,
        opsmith_tensor** result)
