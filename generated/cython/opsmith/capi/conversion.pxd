# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/conversion.h" nogil:
    opsmith_error* opsmith_clone(
        const opsmith_tensor* self, const opsmith_memory_format* memory_format,
        opsmith_tensor** result)
    opsmith_error* opsmith_contiguous(
        const opsmith_tensor* self, opsmith_memory_format memory_format, opsmith_tensor** result)
    opsmith_error* opsmith_copy_(
        opsmith_tensor* self, const opsmith_tensor* other, c_bool non_blocking)
    opsmith_error* opsmith_detach(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_detach_(opsmith_tensor* self)
    opsmith_error* opsmith_fill(
        const opsmith_tensor* self, opsmith_scalar value, opsmith_tensor** result)
    opsmith_error* opsmith_fill_(opsmith_tensor* self, opsmith_scalar value)
    opsmith_error* opsmith_fill_tensor(
        const opsmith_tensor* self, const opsmith_tensor* value, opsmith_tensor** result)
    opsmith_error* opsmith_fill_tensor_(opsmith_tensor* self, const opsmith_tensor* value)
    opsmith_error* opsmith_zero_(opsmith_tensor* self)
    opsmith_error* opsmith_fill_diagonal_(
        opsmith_tensor* self, opsmith_scalar fill_value, c_bool wrap)
    opsmith_error* opsmith_to_dtype(
        const opsmith_tensor* self, opsmith_dtype dtype, c_bool non_blocking, c_bool copy,
        const opsmith_memory_format* memory_format, opsmith_tensor** result)
    opsmith_error* opsmith_to(
        const opsmith_tensor* self, const opsmith_device* device, const opsmith_dtype* dtype,
        c_bool non_blocking, c_bool copy, const opsmith_memory_format* memory_format,
        opsmith_tensor** result)
    opsmith_error* opsmith_to_other(
        const opsmith_tensor* self, const opsmith_tensor* other, c_bool non_blocking, c_bool copy,
        const opsmith_memory_format* memory_format, opsmith_tensor** result)
    opsmith_error* opsmith_to_cpu(
        const opsmith_tensor* self, const opsmith_memory_format* memory_format,
        opsmith_tensor** result)
    opsmith_error* opsmith_is_pinned(const opsmith_tensor* self, c_bool* result)
    opsmith_error* opsmith_to_float32(
        const opsmith_tensor* self, const opsmith_memory_format* memory_format,
        opsmith_tensor** result)
    opsmith_error* opsmith_to_float64(
        const opsmith_tensor* self, const opsmith_memory_format* memory_format,
        opsmith_tensor** result)
    opsmith_error* opsmith_to_float16(
        const opsmith_tensor* self, const opsmith_memory_format* memory_format,
        opsmith_tensor** result)
    opsmith_error* opsmith_to_bfloat16(
        const opsmith_tensor* self, const opsmith_memory_format* memory_format,
        opsmith_tensor** result)
    opsmith_error* opsmith_to_complex64(
        const opsmith_tensor* self, const opsmith_memory_format* memory_format,
        opsmith_tensor** result)
    opsmith_error* opsmith_to_complex128(
        const opsmith_tensor* self, const opsmith_memory_format* memory_format,
        opsmith_tensor** result)
    opsmith_error* opsmith_to_complex32(
        const opsmith_tensor* self, const opsmith_memory_format* memory_format,
        opsmith_tensor** result)
    opsmith_error* opsmith_to_int64(
        const opsmith_tensor* self, const opsmith_memory_format* memory_format,
        opsmith_tensor** result)
    opsmith_error* opsmith_to_int32(
        const opsmith_tensor* self, const opsmith_memory_format* memory_format,
        opsmith_tensor** result)
    opsmith_error* opsmith_to_int16(
        const opsmith_tensor* self, const opsmith_memory_format* memory_format,
        opsmith_tensor** result)
    opsmith_error* opsmith_to_int8(
        const opsmith_tensor* self, const opsmith_memory_format* memory_format,
        opsmith_tensor** result)
    opsmith_error* opsmith_to_uint8(
        const opsmith_tensor* self, const opsmith_memory_format* memory_format,
        opsmith_tensor** result)
    opsmith_error* opsmith_to_bool(
        const opsmith_tensor* self, const opsmith_memory_format* memory_format,
        opsmith_tensor** result)
    opsmith_error* opsmith_type_as(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_to_dense(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_resize_(
        opsmith_tensor* self, const int64_t* size, int64_t size_len,
        const opsmith_memory_format* memory_format)
    opsmith_error* opsmith_resize_as_(
        opsmith_tensor* self, const opsmith_tensor* the_template,
        const opsmith_memory_format* memory_format)
    opsmith_error* opsmith_is_floating_point(const opsmith_tensor* self, c_bool* result)
    opsmith_error* opsmith_is_complex(const opsmith_tensor* self, c_bool* result)
    opsmith_error* opsmith_is_signed(const opsmith_tensor* self, c_bool* result)
    opsmith_error* opsmith_is_same_size(
        const opsmith_tensor* self, const opsmith_tensor* other, c_bool* result)
    opsmith_error* opsmith_result_type(
        const opsmith_tensor* tensor, const opsmith_tensor* other, opsmith_dtype* result)
    opsmith_error* opsmith_result_type_scalar(
        const opsmith_tensor* tensor, opsmith_scalar other, opsmith_dtype* result)
    opsmith_error* opsmith_result_type_scalar_tensor(
        opsmith_scalar scalar, const opsmith_tensor* tensor, opsmith_dtype* result)
    opsmith_error* opsmith_result_type_scalar_scalar(
        opsmith_scalar scalar1, opsmith_scalar scalar2, opsmith_dtype* result)
    opsmith_error* opsmith_promote_types(
        opsmith_dtype type1, opsmith_dtype type2, opsmith_dtype* result)
    opsmith_error* opsmith_can_cast(opsmith_dtype from_, opsmith_dtype to, c_bool* result)
