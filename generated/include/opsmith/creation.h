/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_CREATION_H
#define OPSMITH_CREATION_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * A tensor whose memory is not initialised.
 *
 * empty(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
 * pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_empty(
    const int64_t* size, int64_t size_len, const opsmith_dtype* dtype,
    const opsmith_layout* layout, const opsmith_device* device, const bool* pin_memory,
    const opsmith_memory_format* memory_format, opsmith_tensor** result);

/**
 * An uninitialised tensor with the input's shape and, by default, its dtype and device.
 *
 * empty_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
 * bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_empty_like(
    const opsmith_tensor* self, const opsmith_dtype* dtype, const opsmith_layout* layout,
    const opsmith_device* device, const bool* pin_memory,
    const opsmith_memory_format* memory_format, opsmith_tensor** result);

/**
 * An uninitialised tensor with the given strides.
 *
 * empty_strided(SymInt[] size, int[] stride, *, ScalarType? dtype=None, Layout? layout=None,
 * Device? device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_empty_strided(
    const int64_t* size, int64_t size_len, const int64_t* stride, int64_t stride_len,
    const opsmith_dtype* dtype, const opsmith_layout* layout, const opsmith_device* device,
    const bool* pin_memory, opsmith_tensor** result);

/**
 * An uninitialised tensor whose dimensions lie in memory in the order `physical_layout`.
 *
 * empty_permuted(SymInt[] size, int[] physical_layout, *, ScalarType? dtype=None, Layout?
 * layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_empty_permuted(
    const int64_t* size, int64_t size_len, const int64_t* physical_layout,
    int64_t physical_layout_len, const opsmith_dtype* dtype, const opsmith_layout* layout,
    const opsmith_device* device, const bool* pin_memory, opsmith_tensor** result);

/**
 * A tensor of zeros.
 *
 * zeros(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
 * pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_zeros(
    const int64_t* size, int64_t size_len, const opsmith_dtype* dtype,
    const opsmith_layout* layout, const opsmith_device* device, const bool* pin_memory,
    opsmith_tensor** result);

/**
 * Zeros with the input's shape and, by default, its dtype and device.
 *
 * zeros_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
 * bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_zeros_like(
    const opsmith_tensor* self, const opsmith_dtype* dtype, const opsmith_layout* layout,
    const opsmith_device* device, const bool* pin_memory,
    const opsmith_memory_format* memory_format, opsmith_tensor** result);

/**
 * A tensor of ones.
 *
 * ones(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
 * pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_ones(
    const int64_t* size, int64_t size_len, const opsmith_dtype* dtype,
    const opsmith_layout* layout, const opsmith_device* device, const bool* pin_memory,
    opsmith_tensor** result);

/**
 * Ones with the input's shape and, by default, its dtype and device.
 *
 * ones_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
 * pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_ones_like(
    const opsmith_tensor* self, const opsmith_dtype* dtype, const opsmith_layout* layout,
    const opsmith_device* device, const bool* pin_memory,
    const opsmith_memory_format* memory_format, opsmith_tensor** result);

/**
 * A tensor of one value, which the dtype must be able to hold.
 *
 * full(SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device?
 * device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_full(
    const int64_t* size, int64_t size_len, opsmith_scalar fill_value, const opsmith_dtype* dtype,
    const opsmith_layout* layout, const opsmith_device* device, const bool* pin_memory,
    opsmith_tensor** result);

/**
 * One value in the input's shape and, by default, its dtype and device.
 *
 * full_like(Tensor self, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device?
 * device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_full_like(
    const opsmith_tensor* self, opsmith_scalar fill_value, const opsmith_dtype* dtype,
    const opsmith_layout* layout, const opsmith_device* device, const bool* pin_memory,
    const opsmith_memory_format* memory_format, opsmith_tensor** result);

/**
 * A zero-dimensional tensor, of the default dtype unless one is given.
 *
 * scalar_tensor(Scalar s, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
 * bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_scalar_tensor(
    opsmith_scalar s, const opsmith_dtype* dtype, const opsmith_layout* layout,
    const opsmith_device* device, const bool* pin_memory, opsmith_tensor** result);

/**
 * An uninitialised tensor with, by default, this tensor's dtype and device.
 *
 * new_empty(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device?
 * device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_new_empty(
    const opsmith_tensor* self, const int64_t* size, int64_t size_len, const opsmith_dtype* dtype,
    const opsmith_layout* layout, const opsmith_device* device, const bool* pin_memory,
    opsmith_tensor** result);

/**
 * An uninitialised tensor with the given strides and, by default, this tensor's dtype and device.
 *
 * new_empty_strided(Tensor self, SymInt[] size, int[] stride, *, ScalarType? dtype=None, Layout?
 * layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_new_empty_strided(
    const opsmith_tensor* self, const int64_t* size, int64_t size_len, const int64_t* stride,
    int64_t stride_len, const opsmith_dtype* dtype, const opsmith_layout* layout,
    const opsmith_device* device, const bool* pin_memory, opsmith_tensor** result);

/**
 * Zeros with, by default, this tensor's dtype and device.
 *
 * new_zeros(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device?
 * device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_new_zeros(
    const opsmith_tensor* self, const int64_t* size, int64_t size_len, const opsmith_dtype* dtype,
    const opsmith_layout* layout, const opsmith_device* device, const bool* pin_memory,
    opsmith_tensor** result);

/**
 * Ones with, by default, this tensor's dtype and device.
 *
 * new_ones(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device?
 * device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_new_ones(
    const opsmith_tensor* self, const int64_t* size, int64_t size_len, const opsmith_dtype* dtype,
    const opsmith_layout* layout, const opsmith_device* device, const bool* pin_memory,
    opsmith_tensor** result);

/**
 * One value with, by default, this tensor's dtype and device.
 *
 * new_full(Tensor self, SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout?
 * layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_new_full(
    const opsmith_tensor* self, const int64_t* size, int64_t size_len, opsmith_scalar fill_value,
    const opsmith_dtype* dtype, const opsmith_layout* layout, const opsmith_device* device,
    const bool* pin_memory, opsmith_tensor** result);

/**
 * The values from `start`, or zero, up to but not including `end`, in steps of `step`.
 *
 * arange(Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
 * pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_arange(
    opsmith_scalar end, const opsmith_dtype* dtype, const opsmith_layout* layout,
    const opsmith_device* device, const bool* pin_memory, opsmith_tensor** result);

/**
 * The values from `start`, or zero, up to but not including `end`, in steps of `step`.
 *
 * arange.start(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout?
 * layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_arange_start(
    opsmith_scalar start, opsmith_scalar end, opsmith_scalar step, const opsmith_dtype* dtype,
    const opsmith_layout* layout, const opsmith_device* device, const bool* pin_memory,
    opsmith_tensor** result);

/**
 * `steps` evenly spaced values from `start` to `end`, both included.
 *
 * linspace(Scalar start, Scalar end, SymInt steps, *, ScalarType? dtype=None, Layout? layout=None,
 * Device? device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linspace(
    opsmith_scalar start, opsmith_scalar end, int64_t steps, const opsmith_dtype* dtype,
    const opsmith_layout* layout, const opsmith_device* device, const bool* pin_memory,
    opsmith_tensor** result);

/**
 * `steps` evenly spaced values from `start` to `end`, both included.
 *
 * linspace.tensors(Tensor start, Tensor end, SymInt steps, *, ScalarType? dtype=None, Layout?
 * layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linspace_tensors(
    const opsmith_tensor* start, const opsmith_tensor* end, int64_t steps,
    const opsmith_dtype* dtype, const opsmith_layout* layout, const opsmith_device* device,
    const bool* pin_memory, opsmith_tensor** result);

/**
 * `steps` evenly spaced values from `start` to `end`, both included.
 *
 * linspace.tensor_scalar(Tensor start, Scalar end, SymInt steps, *, ScalarType? dtype=None, Layout?
 * layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linspace_tensor_scalar(
    const opsmith_tensor* start, opsmith_scalar end, int64_t steps, const opsmith_dtype* dtype,
    const opsmith_layout* layout, const opsmith_device* device, const bool* pin_memory,
    opsmith_tensor** result);

/**
 * `steps` evenly spaced values from `start` to `end`, both included.
 *
 * linspace.scalar_tensor(Scalar start, Tensor end, SymInt steps, *, ScalarType? dtype=None, Layout?
 * layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linspace_scalar_tensor(
    opsmith_scalar start, const opsmith_tensor* end, int64_t steps, const opsmith_dtype* dtype,
    const opsmith_layout* layout, const opsmith_device* device, const bool* pin_memory,
    opsmith_tensor** result);

/**
 * `base` raised to `steps` evenly spaced powers from `start` to `end`.
 *
 * logspace(Scalar start, Scalar end, SymInt steps, float base=10.0, *, ScalarType? dtype=None,
 * Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_logspace(
    opsmith_scalar start, opsmith_scalar end, int64_t steps, double base,
    const opsmith_dtype* dtype, const opsmith_layout* layout, const opsmith_device* device,
    const bool* pin_memory, opsmith_tensor** result);

/**
 * `base` raised to `steps` evenly spaced powers from `start` to `end`.
 *
 * logspace.tensors(Tensor start, Tensor end, SymInt steps, float base=10.0, *, ScalarType?
 * dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_logspace_tensors(
    const opsmith_tensor* start, const opsmith_tensor* end, int64_t steps, double base,
    const opsmith_dtype* dtype, const opsmith_layout* layout, const opsmith_device* device,
    const bool* pin_memory, opsmith_tensor** result);

/**
 * `base` raised to `steps` evenly spaced powers from `start` to `end`.
 *
 * logspace.tensor_scalar(Tensor start, Scalar end, SymInt steps, float base=10.0, *, ScalarType?
 * dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_logspace_tensor_scalar(
    const opsmith_tensor* start, opsmith_scalar end, int64_t steps, double base,
    const opsmith_dtype* dtype, const opsmith_layout* layout, const opsmith_device* device,
    const bool* pin_memory, opsmith_tensor** result);

/**
 * `base` raised to `steps` evenly spaced powers from `start` to `end`.
 *
 * logspace.scalar_tensor(Scalar start, Tensor end, SymInt steps, float base=10.0, *, ScalarType?
 * dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_logspace_scalar_tensor(
    opsmith_scalar start, const opsmith_tensor* end, int64_t steps, double base,
    const opsmith_dtype* dtype, const opsmith_layout* layout, const opsmith_device* device,
    const bool* pin_memory, opsmith_tensor** result);

/**
 * Ones on the diagonal and zeros elsewhere, with `n` rows and `m` columns.
 *
 * eye(SymInt n, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
 * pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_eye(
    int64_t n, const opsmith_dtype* dtype, const opsmith_layout* layout,
    const opsmith_device* device, const bool* pin_memory, opsmith_tensor** result);

/**
 * Ones on the diagonal and zeros elsewhere, with `n` rows and `m` columns.
 *
 * eye.m(SymInt n, SymInt m, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
 * bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_eye_m(
    int64_t n, int64_t m, const opsmith_dtype* dtype, const opsmith_layout* layout,
    const opsmith_device* device, const bool* pin_memory, opsmith_tensor** result);

/**
 * The rows and columns of a matrix's lower triangle.
 *
 * tril_indices(SymInt row, SymInt col, int offset=0, *, ScalarType? dtype=None, Layout?
 * layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_tril_indices(
    int64_t row, int64_t col, int64_t offset, const opsmith_dtype* dtype,
    const opsmith_layout* layout, const opsmith_device* device, const bool* pin_memory,
    opsmith_tensor** result);

/**
 * The rows and columns of a matrix's upper triangle.
 *
 * triu_indices(SymInt row, SymInt col, int offset=0, *, ScalarType? dtype=None, Layout?
 * layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_triu_indices(
    int64_t row, int64_t col, int64_t offset, const opsmith_dtype* dtype,
    const opsmith_layout* layout, const opsmith_device* device, const bool* pin_memory,
    opsmith_tensor** result);

/**
 * A triangular window.
 *
 * bartlett_window(SymInt window_length, bool periodic=True, *, ScalarType? dtype=None, Layout?
 * layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_bartlett_window(
    int64_t window_length, bool periodic, const opsmith_dtype* dtype, const opsmith_layout* layout,
    const opsmith_device* device, const bool* pin_memory, opsmith_tensor** result);

/**
 * A Blackman window.
 *
 * blackman_window(SymInt window_length, bool periodic=True, *, ScalarType? dtype=None, Layout?
 * layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_blackman_window(
    int64_t window_length, bool periodic, const opsmith_dtype* dtype, const opsmith_layout* layout,
    const opsmith_device* device, const bool* pin_memory, opsmith_tensor** result);

/**
 * A raised-cosine window that reaches zero.
 *
 * hann_window(SymInt window_length, bool periodic=True, *, ScalarType? dtype=None, Layout?
 * layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_hann_window(
    int64_t window_length, bool periodic, const opsmith_dtype* dtype, const opsmith_layout* layout,
    const opsmith_device* device, const bool* pin_memory, opsmith_tensor** result);

/**
 * The window `alpha - beta * cos(angle)`.
 *
 * hamming_window(SymInt window_length, bool periodic=True, float alpha=0.54, float beta=0.46, *,
 * ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) ->
 * Tensor
 */
OPSMITH_API opsmith_error* opsmith_hamming_window(
    int64_t window_length, bool periodic, double alpha, double beta, const opsmith_dtype* dtype,
    const opsmith_layout* layout, const opsmith_device* device, const bool* pin_memory,
    opsmith_tensor** result);

/**
 * A Kaiser window, which `beta` narrows.
 *
 * kaiser_window(SymInt window_length, bool periodic=True, float beta=12.0, *, ScalarType?
 * dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_kaiser_window(
    int64_t window_length, bool periodic, double beta, const opsmith_dtype* dtype,
    const opsmith_layout* layout, const opsmith_device* device, const bool* pin_memory,
    opsmith_tensor** result);

#ifdef __cplusplus
}
#endif

#endif
