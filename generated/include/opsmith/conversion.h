/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_CONVERSION_H
#define OPSMITH_CONVERSION_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * A copy with memory of its own, through which gradients flow.
 *
 * clone(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_clone(
    const opsmith_tensor* self, const opsmith_memory_format* memory_format,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_clone_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_clone(self, NULL, result);
}

/**
 * The tensor itself if it is laid out as `memory_format` says, and otherwise a copy that is.
 *
 * contiguous(Tensor(a) self, *, MemoryFormat memory_format=contiguous_format) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_contiguous(
    const opsmith_tensor* self, opsmith_memory_format memory_format, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_contiguous_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_contiguous(self, OPSMITH_MEMORY_FORMAT_CONTIGUOUS_FORMAT, result);
}

/**
 * Overwrites the tensor with `other`, broadcast and converted to fit.
 *
 * copy_(Tensor(a!) self, Operand other, bool non_blocking=False) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_copy_(
    opsmith_tensor* self, const opsmith_tensor* other, bool non_blocking);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_copy_short_(
    opsmith_tensor* self, const opsmith_tensor* other) {
  return opsmith_copy_(self, other, false);
}

/**
 * The same memory without the autograd history.
 *
 * detach(Tensor(a) self) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_detach(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Drops the tensor's autograd history, which makes it a leaf.
 *
 * detach_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_detach_(opsmith_tensor* self);

/**
 * A tensor like the input in which every element is `value`.
 *
 * fill(Tensor self, Scalar value) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_fill(
    const opsmith_tensor* self, opsmith_scalar value, opsmith_tensor** result);

/**
 * The in-place form of `fill`. A tensor like the input in which every element is `value`.
 *
 * fill_(Tensor(a!) self, Scalar value) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_fill_(opsmith_tensor* self, opsmith_scalar value);

/**
 * A tensor like the input in which every element is `value`.
 *
 * fill.tensor(Tensor self, Tensor value) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_fill_tensor(
    const opsmith_tensor* self, const opsmith_tensor* value, opsmith_tensor** result);

/**
 * The in-place form of `fill`. A tensor like the input in which every element is `value`.
 *
 * fill_.tensor(Tensor(a!) self, Tensor value) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_fill_tensor_(opsmith_tensor* self, const opsmith_tensor* value);

/**
 * Sets every element to zero.
 *
 * zero_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_zero_(opsmith_tensor* self);

/**
 * Sets the main diagonal. With `wrap`, it repeats down a tall matrix.
 *
 * fill_diagonal_(Tensor(a!) self, Scalar fill_value, bool wrap=False) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_fill_diagonal_(
    opsmith_tensor* self, opsmith_scalar fill_value, bool wrap);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_fill_diagonal_short_(
    opsmith_tensor* self, opsmith_scalar fill_value) {
  return opsmith_fill_diagonal_(self, fill_value, false);
}

/**
 * Converts to a dtype, a device, or those of `other`. With nothing to change it returns the tensor
 * itself, unless `copy` is set.
 *
 * to.dtype(Tensor(a) self, ScalarType dtype, bool non_blocking=False, bool copy=False, *,
 * MemoryFormat? memory_format=None) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_to_dtype(
    const opsmith_tensor* self, opsmith_dtype dtype, bool non_blocking, bool copy,
    const opsmith_memory_format* memory_format, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_to_dtype_short(
    const opsmith_tensor* self, opsmith_dtype dtype, opsmith_tensor** result) {
  return opsmith_to_dtype(self, dtype, false, false, NULL, result);
}

/**
 * Converts to a dtype, a device, or those of `other`. With nothing to change it returns the tensor
 * itself, unless `copy` is set.
 *
 * to(Tensor(a) self, Device? device=None, ScalarType? dtype=None, bool non_blocking=False, bool
 * copy=False, *, MemoryFormat? memory_format=None) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_to(
    const opsmith_tensor* self, const opsmith_device* device, const opsmith_dtype* dtype,
    bool non_blocking, bool copy, const opsmith_memory_format* memory_format,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_to_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_to(self, NULL, NULL, false, false, NULL, result);
}

/**
 * Converts to a dtype, a device, or those of `other`. With nothing to change it returns the tensor
 * itself, unless `copy` is set.
 *
 * to.other(Tensor(a) self, Tensor other, bool non_blocking=False, bool copy=False, *, MemoryFormat?
 * memory_format=None) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_to_other(
    const opsmith_tensor* self, const opsmith_tensor* other, bool non_blocking, bool copy,
    const opsmith_memory_format* memory_format, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_to_other_short(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result) {
  return opsmith_to_other(self, other, false, false, NULL, result);
}

/**
 * The tensor in host memory.
 *
 * to_cpu(Tensor(a) self, *, MemoryFormat? memory_format=None) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_to_cpu(
    const opsmith_tensor* self, const opsmith_memory_format* memory_format,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_to_cpu_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_to_cpu(self, NULL, result);
}

/**
 * Whether the tensor is in page-locked host memory.
 *
 * is_pinned(Tensor self) -> bool
 */
OPSMITH_API opsmith_error* opsmith_is_pinned(const opsmith_tensor* self, bool* result);

/**
 * Converts to `float32`.
 *
 * to_float32(Tensor(a) self, *, MemoryFormat? memory_format=None) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_to_float32(
    const opsmith_tensor* self, const opsmith_memory_format* memory_format,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_to_float32_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_to_float32(self, NULL, result);
}

/**
 * Converts to `float64`.
 *
 * to_float64(Tensor(a) self, *, MemoryFormat? memory_format=None) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_to_float64(
    const opsmith_tensor* self, const opsmith_memory_format* memory_format,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_to_float64_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_to_float64(self, NULL, result);
}

/**
 * Converts to `float16`.
 *
 * to_float16(Tensor(a) self, *, MemoryFormat? memory_format=None) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_to_float16(
    const opsmith_tensor* self, const opsmith_memory_format* memory_format,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_to_float16_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_to_float16(self, NULL, result);
}

/**
 * Converts to `bfloat16`.
 *
 * to_bfloat16(Tensor(a) self, *, MemoryFormat? memory_format=None) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_to_bfloat16(
    const opsmith_tensor* self, const opsmith_memory_format* memory_format,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_to_bfloat16_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_to_bfloat16(self, NULL, result);
}

/**
 * Converts to `complex64`.
 *
 * to_complex64(Tensor(a) self, *, MemoryFormat? memory_format=None) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_to_complex64(
    const opsmith_tensor* self, const opsmith_memory_format* memory_format,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_to_complex64_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_to_complex64(self, NULL, result);
}

/**
 * Converts to `complex128`.
 *
 * to_complex128(Tensor(a) self, *, MemoryFormat? memory_format=None) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_to_complex128(
    const opsmith_tensor* self, const opsmith_memory_format* memory_format,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_to_complex128_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_to_complex128(self, NULL, result);
}

/**
 * Converts to `complex32`.
 *
 * to_complex32(Tensor(a) self, *, MemoryFormat? memory_format=None) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_to_complex32(
    const opsmith_tensor* self, const opsmith_memory_format* memory_format,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_to_complex32_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_to_complex32(self, NULL, result);
}

/**
 * Converts to `int64`.
 *
 * to_int64(Tensor(a) self, *, MemoryFormat? memory_format=None) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_to_int64(
    const opsmith_tensor* self, const opsmith_memory_format* memory_format,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_to_int64_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_to_int64(self, NULL, result);
}

/**
 * Converts to `int32`.
 *
 * to_int32(Tensor(a) self, *, MemoryFormat? memory_format=None) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_to_int32(
    const opsmith_tensor* self, const opsmith_memory_format* memory_format,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_to_int32_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_to_int32(self, NULL, result);
}

/**
 * Converts to `int16`.
 *
 * to_int16(Tensor(a) self, *, MemoryFormat? memory_format=None) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_to_int16(
    const opsmith_tensor* self, const opsmith_memory_format* memory_format,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_to_int16_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_to_int16(self, NULL, result);
}

/**
 * Converts to `int8`.
 *
 * to_int8(Tensor(a) self, *, MemoryFormat? memory_format=None) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_to_int8(
    const opsmith_tensor* self, const opsmith_memory_format* memory_format,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_to_int8_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_to_int8(self, NULL, result);
}

/**
 * Converts to `uint8`.
 *
 * to_uint8(Tensor(a) self, *, MemoryFormat? memory_format=None) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_to_uint8(
    const opsmith_tensor* self, const opsmith_memory_format* memory_format,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_to_uint8_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_to_uint8(self, NULL, result);
}

/**
 * Converts to `bool`.
 *
 * to_bool(Tensor(a) self, *, MemoryFormat? memory_format=None) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_to_bool(
    const opsmith_tensor* self, const opsmith_memory_format* memory_format,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_to_bool_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_to_bool(self, NULL, result);
}

/**
 * Converts to the dtype and device of `other`.
 *
 * type_as(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_type_as(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The dense form of a sparse tensor. A dense tensor is returned as it is.
 *
 * to_dense(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_to_dense(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Gives the tensor a new shape over its storage, which grows if need be. New elements are not
 * initialised.
 *
 * resize_(Tensor(a!) self, SymInt[] size, *, MemoryFormat? memory_format=None) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_resize_(
    opsmith_tensor* self, const int64_t* size, int64_t size_len,
    const opsmith_memory_format* memory_format);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_resize_short_(
    opsmith_tensor* self, const int64_t* size, int64_t size_len) {
  return opsmith_resize_(self, size, size_len, NULL);
}

/**
 * Resizes the tensor to the shape of another.
 *
 * resize_as_(Tensor(a!) self, Tensor the_template, *, MemoryFormat? memory_format=None) ->
 * Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_resize_as_(
    opsmith_tensor* self, const opsmith_tensor* the_template,
    const opsmith_memory_format* memory_format);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_resize_as_short_(
    opsmith_tensor* self, const opsmith_tensor* the_template) {
  return opsmith_resize_as_(self, the_template, NULL);
}

/**
 * Whether the dtype is a real floating-point one.
 *
 * is_floating_point(Tensor self) -> bool
 */
OPSMITH_API opsmith_error* opsmith_is_floating_point(const opsmith_tensor* self, bool* result);

/**
 * Whether the dtype is a complex one.
 *
 * is_complex(Tensor self) -> bool
 */
OPSMITH_API opsmith_error* opsmith_is_complex(const opsmith_tensor* self, bool* result);

/**
 * Whether the dtype has negative values.
 *
 * is_signed(Tensor self) -> bool
 */
OPSMITH_API opsmith_error* opsmith_is_signed(const opsmith_tensor* self, bool* result);

/**
 * Whether two tensors have the same shape.
 *
 * is_same_size(Tensor self, Tensor other) -> bool
 */
OPSMITH_API opsmith_error* opsmith_is_same_size(
    const opsmith_tensor* self, const opsmith_tensor* other, bool* result);

/**
 * The dtype that arithmetic on the two operands gives.
 *
 * result_type(Tensor tensor, Tensor other) -> ScalarType
 */
OPSMITH_API opsmith_error* opsmith_result_type(
    const opsmith_tensor* tensor, const opsmith_tensor* other, opsmith_dtype* result);

/**
 * The dtype that arithmetic on the two operands gives.
 *
 * result_type.scalar(Tensor tensor, Scalar other) -> ScalarType
 */
OPSMITH_API opsmith_error* opsmith_result_type_scalar(
    const opsmith_tensor* tensor, opsmith_scalar other, opsmith_dtype* result);

/**
 * The dtype that arithmetic on the two operands gives.
 *
 * result_type.scalar_tensor(Scalar scalar, Tensor tensor) -> ScalarType
 */
OPSMITH_API opsmith_error* opsmith_result_type_scalar_tensor(
    opsmith_scalar scalar, const opsmith_tensor* tensor, opsmith_dtype* result);

/**
 * The dtype that arithmetic on the two operands gives.
 *
 * result_type.scalar_scalar(Scalar scalar1, Scalar scalar2) -> ScalarType
 */
OPSMITH_API opsmith_error* opsmith_result_type_scalar_scalar(
    opsmith_scalar scalar1, opsmith_scalar scalar2, opsmith_dtype* result);

/**
 * The smallest dtype that holds values of both.
 *
 * promote_types(ScalarType type1, ScalarType type2) -> ScalarType
 */
OPSMITH_API opsmith_error* opsmith_promote_types(
    opsmith_dtype type1, opsmith_dtype type2, opsmith_dtype* result);

/**
 * Whether type promotion allows a result of one dtype to be stored as another.
 *
 * can_cast(ScalarType from_, ScalarType to) -> bool
 */
OPSMITH_API opsmith_error* opsmith_can_cast(opsmith_dtype from_, opsmith_dtype to, bool* result);

#ifdef __cplusplus
}
#endif

#endif
