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
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_empty_short(
    const int64_t* size, int64_t size_len, opsmith_tensor** result) {
  return opsmith_empty(size, size_len, NULL, NULL, NULL, NULL, NULL, result);
}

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
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_empty_like_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_empty_like(self, NULL, NULL, NULL, NULL, NULL, result);
}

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
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_empty_strided_short(
    const int64_t* size, int64_t size_len, const int64_t* stride, int64_t stride_len,
    opsmith_tensor** result) {
  return opsmith_empty_strided(size, size_len, stride, stride_len, NULL, NULL, NULL, NULL, result);
}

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
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_empty_permuted_short(
    const int64_t* size, int64_t size_len, const int64_t* physical_layout,
    int64_t physical_layout_len, opsmith_tensor** result) {
  return opsmith_empty_permuted(
      size, size_len, physical_layout, physical_layout_len, NULL, NULL, NULL, NULL, result);
}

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
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_zeros_short(
    const int64_t* size, int64_t size_len, opsmith_tensor** result) {
  return opsmith_zeros(size, size_len, NULL, NULL, NULL, NULL, result);
}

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
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_zeros_like_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_zeros_like(self, NULL, NULL, NULL, NULL, NULL, result);
}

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
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_ones_short(
    const int64_t* size, int64_t size_len, opsmith_tensor** result) {
  return opsmith_ones(size, size_len, NULL, NULL, NULL, NULL, result);
}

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
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_ones_like_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_ones_like(self, NULL, NULL, NULL, NULL, NULL, result);
}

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
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_full_short(
    const int64_t* size, int64_t size_len, opsmith_scalar fill_value, opsmith_tensor** result) {
  return opsmith_full(size, size_len, fill_value, NULL, NULL, NULL, NULL, result);
}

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
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_full_like_short(
    const opsmith_tensor* self, opsmith_scalar fill_value, opsmith_tensor** result) {
  return opsmith_full_like(self, fill_value, NULL, NULL, NULL, NULL, NULL, result);
}

/**
 * A zero-dimensional tensor, of the default dtype unless one is given.
 *
 * scalar_tensor(Scalar s, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
 * bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_scalar_tensor(
    opsmith_scalar s, const opsmith_dtype* dtype, const opsmith_layout* layout,
    const opsmith_device* device, const bool* pin_memory, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_scalar_tensor_short(
    opsmith_scalar s, opsmith_tensor** result) {
  return opsmith_scalar_tensor(s, NULL, NULL, NULL, NULL, result);
}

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
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_new_empty_short(
    const opsmith_tensor* self, const int64_t* size, int64_t size_len, opsmith_tensor** result) {
  return opsmith_new_empty(self, size, size_len, NULL, NULL, NULL, NULL, result);
}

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
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_new_empty_strided_short(
    const opsmith_tensor* self, const int64_t* size, int64_t size_len, const int64_t* stride,
    int64_t stride_len, opsmith_tensor** result) {
  return opsmith_new_empty_strided(
      self, size, size_len, stride, stride_len, NULL, NULL, NULL, NULL, result);
}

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
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_new_zeros_short(
    const opsmith_tensor* self, const int64_t* size, int64_t size_len, opsmith_tensor** result) {
  return opsmith_new_zeros(self, size, size_len, NULL, NULL, NULL, NULL, result);
}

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
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_new_ones_short(
    const opsmith_tensor* self, const int64_t* size, int64_t size_len, opsmith_tensor** result) {
  return opsmith_new_ones(self, size, size_len, NULL, NULL, NULL, NULL, result);
}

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
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_new_full_short(
    const opsmith_tensor* self, const int64_t* size, int64_t size_len, opsmith_scalar fill_value,
    opsmith_tensor** result) {
  return opsmith_new_full(self, size, size_len, fill_value, NULL, NULL, NULL, NULL, result);
}

/**
 * The values from `start`, or zero, up to but not including `end`, in steps of `step`.
 *
 * arange(Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
 * pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_arange(
    opsmith_scalar end, const opsmith_dtype* dtype, const opsmith_layout* layout,
    const opsmith_device* device, const bool* pin_memory, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_arange_short(opsmith_scalar end, opsmith_tensor** result) {
  return opsmith_arange(end, NULL, NULL, NULL, NULL, result);
}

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
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_arange_start_short(
    opsmith_scalar start, opsmith_scalar end, opsmith_tensor** result) {
  return opsmith_arange_start(start, end, opsmith_scalar_int(1), NULL, NULL, NULL, NULL, result);
}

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
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linspace_short(
    opsmith_scalar start, opsmith_scalar end, int64_t steps, opsmith_tensor** result) {
  return opsmith_linspace(start, end, steps, NULL, NULL, NULL, NULL, result);
}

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
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linspace_tensors_short(
    const opsmith_tensor* start, const opsmith_tensor* end, int64_t steps,
    opsmith_tensor** result) {
  return opsmith_linspace_tensors(start, end, steps, NULL, NULL, NULL, NULL, result);
}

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
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linspace_tensor_scalar_short(
    const opsmith_tensor* start, opsmith_scalar end, int64_t steps, opsmith_tensor** result) {
  return opsmith_linspace_tensor_scalar(start, end, steps, NULL, NULL, NULL, NULL, result);
}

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
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linspace_scalar_tensor_short(
    opsmith_scalar start, const opsmith_tensor* end, int64_t steps, opsmith_tensor** result) {
  return opsmith_linspace_scalar_tensor(start, end, steps, NULL, NULL, NULL, NULL, result);
}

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
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_logspace_short(
    opsmith_scalar start, opsmith_scalar end, int64_t steps, opsmith_tensor** result) {
  return opsmith_logspace(start, end, steps, 10.0, NULL, NULL, NULL, NULL, result);
}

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
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_logspace_tensors_short(
    const opsmith_tensor* start, const opsmith_tensor* end, int64_t steps,
    opsmith_tensor** result) {
  return opsmith_logspace_tensors(start, end, steps, 10.0, NULL, NULL, NULL, NULL, result);
}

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
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_logspace_tensor_scalar_short(
    const opsmith_tensor* start, opsmith_scalar end, int64_t steps, opsmith_tensor** result) {
  return opsmith_logspace_tensor_scalar(start, end, steps, 10.0, NULL, NULL, NULL, NULL, result);
}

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
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_logspace_scalar_tensor_short(
    opsmith_scalar start, const opsmith_tensor* end, int64_t steps, opsmith_tensor** result) {
  return opsmith_logspace_scalar_tensor(start, end, steps, 10.0, NULL, NULL, NULL, NULL, result);
}

/**
 * Ones on the diagonal and zeros elsewhere, with `n` rows and `m` columns.
 *
 * eye(SymInt n, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
 * pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_eye(
    int64_t n, const opsmith_dtype* dtype, const opsmith_layout* layout,
    const opsmith_device* device, const bool* pin_memory, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_eye_short(int64_t n, opsmith_tensor** result) {
  return opsmith_eye(n, NULL, NULL, NULL, NULL, result);
}

/**
 * Ones on the diagonal and zeros elsewhere, with `n` rows and `m` columns.
 *
 * eye.m(SymInt n, SymInt m, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
 * bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_eye_m(
    int64_t n, int64_t m, const opsmith_dtype* dtype, const opsmith_layout* layout,
    const opsmith_device* device, const bool* pin_memory, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_eye_m_short(int64_t n, int64_t m, opsmith_tensor** result) {
  return opsmith_eye_m(n, m, NULL, NULL, NULL, NULL, result);
}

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
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_tril_indices_short(
    int64_t row, int64_t col, opsmith_tensor** result) {
  return opsmith_tril_indices(row, col, 0, NULL, NULL, NULL, NULL, result);
}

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
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_triu_indices_short(
    int64_t row, int64_t col, opsmith_tensor** result) {
  return opsmith_triu_indices(row, col, 0, NULL, NULL, NULL, NULL, result);
}

/**
 * A triangular window.
 *
 * bartlett_window(SymInt window_length, bool periodic=True, *, ScalarType? dtype=None, Layout?
 * layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_bartlett_window(
    int64_t window_length, bool periodic, const opsmith_dtype* dtype, const opsmith_layout* layout,
    const opsmith_device* device, const bool* pin_memory, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_bartlett_window_short(
    int64_t window_length, opsmith_tensor** result) {
  return opsmith_bartlett_window(window_length, true, NULL, NULL, NULL, NULL, result);
}

/**
 * A Blackman window.
 *
 * blackman_window(SymInt window_length, bool periodic=True, *, ScalarType? dtype=None, Layout?
 * layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_blackman_window(
    int64_t window_length, bool periodic, const opsmith_dtype* dtype, const opsmith_layout* layout,
    const opsmith_device* device, const bool* pin_memory, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_blackman_window_short(
    int64_t window_length, opsmith_tensor** result) {
  return opsmith_blackman_window(window_length, true, NULL, NULL, NULL, NULL, result);
}

/**
 * A raised-cosine window that reaches zero.
 *
 * hann_window(SymInt window_length, bool periodic=True, *, ScalarType? dtype=None, Layout?
 * layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_hann_window(
    int64_t window_length, bool periodic, const opsmith_dtype* dtype, const opsmith_layout* layout,
    const opsmith_device* device, const bool* pin_memory, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_hann_window_short(
    int64_t window_length, opsmith_tensor** result) {
  return opsmith_hann_window(window_length, true, NULL, NULL, NULL, NULL, result);
}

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
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_hamming_window_short(
    int64_t window_length, opsmith_tensor** result) {
  return opsmith_hamming_window(window_length, true, 0.54, 0.46, NULL, NULL, NULL, NULL, result);
}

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
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_kaiser_window_short(
    int64_t window_length, opsmith_tensor** result) {
  return opsmith_kaiser_window(window_length, true, 12.0, NULL, NULL, NULL, NULL, result);
}

#ifdef __cplusplus
}
#endif

#endif
