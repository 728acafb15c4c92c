# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/tensor.h" nogil:
    opsmith_error* opsmith_tensor_retain(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_tensor_sizes(const opsmith_tensor* self, opsmith_extents* result)
    opsmith_error* opsmith_tensor_strides(const opsmith_tensor* self, opsmith_extents* result)
    opsmith_error* opsmith_tensor_copy_shape(
        const opsmith_tensor* self, void* sizes, void* strides, int64_t room, int64_t* result)
    opsmith_error* opsmith_tensor_stride(const opsmith_tensor* self, int64_t dim, int64_t* result)
    opsmith_error* opsmith_tensor_size(const opsmith_tensor* self, int64_t dim, int64_t* result)
    opsmith_error* opsmith_tensor_dim(const opsmith_tensor* self, int64_t* result)
    opsmith_error* opsmith_tensor_numel(const opsmith_tensor* self, int64_t* result)
    opsmith_error* opsmith_tensor_dtype(const opsmith_tensor* self, opsmith_dtype* result)
    opsmith_error* opsmith_tensor_device(const opsmith_tensor* self, opsmith_device* result)
    opsmith_error* opsmith_tensor_layout(const opsmith_tensor* self, opsmith_layout* result)
    opsmith_error* opsmith_tensor_is_cpu(const opsmith_tensor* self, c_bool* result)
    opsmith_error* opsmith_tensor_is_cuda(const opsmith_tensor* self, c_bool* result)
    opsmith_error* opsmith_tensor_is_meta(const opsmith_tensor* self, c_bool* result)
    opsmith_error* opsmith_tensor_is_sparse(const opsmith_tensor* self, c_bool* result)
    opsmith_error* opsmith_tensor_element_size(const opsmith_tensor* self, int64_t* result)
    opsmith_error* opsmith_tensor_nbytes(const opsmith_tensor* self, int64_t* result)
    opsmith_error* opsmith_tensor_storage_offset(const opsmith_tensor* self, int64_t* result)
    opsmith_error* opsmith_tensor_storage_nbytes(const opsmith_tensor* self, int64_t* result)
    opsmith_error* opsmith_tensor_is_contiguous(
        const opsmith_tensor* self, opsmith_memory_format memory_format, c_bool* result)
    opsmith_error* opsmith_tensor_data_ptr(const opsmith_tensor* self, void** result)
    opsmith_error* opsmith_tensor_resolve(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_tensor_readable_data(const opsmith_tensor* self, void** result)
    opsmith_error* opsmith_tensor_export_data(const opsmith_tensor* self, void** result)
    opsmith_error* opsmith_tensor_item(const opsmith_tensor* self, opsmith_scalar* result)
    opsmith_error* opsmith_tensor_repr(const opsmith_tensor* self, opsmith_string** result)
    opsmith_error* opsmith_set_print_options(
        const int64_t* precision, const double* threshold, const int64_t* edgeitems,
        const int64_t* linewidth, const char* profile, const c_bool* sci_mode)
    opsmith_error* opsmith_wrap_number(opsmith_scalar value, opsmith_tensor** result)
    opsmith_error* opsmith_from_array(
        void* data, int64_t count, opsmith_dtype dtype, const int64_t* size, int64_t size_len,
        opsmith_tensor** result)
    opsmith_error* opsmith_to_array(
        const opsmith_tensor* self, void* data, int64_t count, opsmith_dtype dtype)
    opsmith_error* opsmith_from_blob(
        void* data, const int64_t* size, int64_t size_len, const int64_t* stride,
        int64_t stride_len, opsmith_dtype dtype, const opsmith_device* device,
        opsmith_deleter deleter, void* context, opsmith_tensor** result)
    opsmith_error* opsmith_to_dlpack(const opsmith_tensor* self, c_bool versioned, void** result)
    opsmith_error* opsmith_from_dlpack(void* managed, c_bool versioned, opsmith_tensor** result)
    opsmith_error* opsmith_get_item(
        const opsmith_tensor* self, const opsmith_subscript* items, int64_t items_len,
        opsmith_tensor** result)
    opsmith_error* opsmith_set_item(
        opsmith_tensor* self, const opsmith_subscript* items, int64_t items_len,
        const opsmith_tensor* value)
    opsmith_error* opsmith_set_item_scalar(
        opsmith_tensor* self, const opsmith_subscript* items, int64_t items_len,
        opsmith_scalar value)
    opsmith_error* opsmith_check_out(
        const opsmith_tensor* out, const opsmith_tensor* value, opsmith_tensor** inputs,
        int64_t inputs_len)
    opsmith_error* opsmith_check_copy(const opsmith_tensor* self, const opsmith_tensor* source)
    opsmith_error* opsmith_assign_out(opsmith_tensor* out, const opsmith_tensor* value)
    opsmith_error* opsmith_tensor_list_new(
        opsmith_tensor** tensors, int64_t tensors_len, opsmith_tensor_list** result)
    opsmith_error* opsmith_tensor_list_size(const opsmith_tensor_list* list, int64_t* result)
    opsmith_error* opsmith_tensor_list_get(
        const opsmith_tensor_list* list, int64_t index, opsmith_tensor** result)
