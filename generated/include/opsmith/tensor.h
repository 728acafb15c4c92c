/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_TENSOR_H
#define OPSMITH_TENSOR_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * A second handle on the very same tensor.
 *
 * tensor_retain(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_tensor_retain(
    const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The size of each dimension.
 *
 * tensor_sizes(Tensor self) -> Extents
 */
OPSMITH_API opsmith_error* opsmith_tensor_sizes(
    const opsmith_tensor* self, opsmith_extents* result);

/**
 * The distance between neighbours along each dimension, in elements.
 *
 * tensor_strides(Tensor self) -> Extents
 */
OPSMITH_API opsmith_error* opsmith_tensor_strides(
    const opsmith_tensor* self, opsmith_extents* result);

/**
 * The number of dimensions. If that is at most `room`, it also copies the sizes and the strides
 * into those arrays of `int64_t` that are given, where no other thread's call can change them.
 *
 * tensor_copy_shape(Tensor self, Pointer? sizes, Pointer? strides, int room) -> int
 */
OPSMITH_API opsmith_error* opsmith_tensor_copy_shape(
    const opsmith_tensor* self, void* sizes, void* strides, int64_t room, int64_t* result);

/**
 * The distance between neighbours along `dim`, in elements.
 *
 * tensor_stride(Tensor self, int dim) -> int
 */
OPSMITH_API opsmith_error* opsmith_tensor_stride(
    const opsmith_tensor* self, int64_t dim, int64_t* result);

/**
 * The size of one dimension.
 *
 * tensor_size(Tensor self, int dim) -> int
 */
OPSMITH_API opsmith_error* opsmith_tensor_size(
    const opsmith_tensor* self, int64_t dim, int64_t* result);

/**
 * The number of dimensions.
 *
 * tensor_dim(Tensor self) -> int
 */
OPSMITH_API opsmith_error* opsmith_tensor_dim(const opsmith_tensor* self, int64_t* result);

/**
 * The number of elements.
 *
 * tensor_numel(Tensor self) -> int
 */
OPSMITH_API opsmith_error* opsmith_tensor_numel(const opsmith_tensor* self, int64_t* result);

/**
 * The type of the elements.
 *
 * tensor_dtype(Tensor self) -> ScalarType
 */
OPSMITH_API opsmith_error* opsmith_tensor_dtype(const opsmith_tensor* self, opsmith_dtype* result);

/**
 * Where the tensor lives.
 *
 * tensor_device(Tensor self) -> Device
 */
OPSMITH_API opsmith_error* opsmith_tensor_device(
    const opsmith_tensor* self, opsmith_device* result);

/**
 * Whether the tensor is dense or sparse.
 *
 * tensor_layout(Tensor self) -> Layout
 */
OPSMITH_API opsmith_error* opsmith_tensor_layout(
    const opsmith_tensor* self, opsmith_layout* result);

/**
 * Whether the tensor is in host memory.
 *
 * tensor_is_cpu(Tensor self) -> bool
 */
OPSMITH_API opsmith_error* opsmith_tensor_is_cpu(const opsmith_tensor* self, bool* result);

/**
 * Whether the tensor is on a CUDA device.
 *
 * tensor_is_cuda(Tensor self) -> bool
 */
OPSMITH_API opsmith_error* opsmith_tensor_is_cuda(const opsmith_tensor* self, bool* result);

/**
 * Whether the tensor has only a shape, and no data.
 *
 * tensor_is_meta(Tensor self) -> bool
 */
OPSMITH_API opsmith_error* opsmith_tensor_is_meta(const opsmith_tensor* self, bool* result);

/**
 * Whether the tensor has the COO layout, as the gradient of a sparse embedding has.
 *
 * tensor_is_sparse(Tensor self) -> bool
 */
OPSMITH_API opsmith_error* opsmith_tensor_is_sparse(const opsmith_tensor* self, bool* result);

/**
 * The bytes in one element.
 *
 * tensor_element_size(Tensor self) -> int
 */
OPSMITH_API opsmith_error* opsmith_tensor_element_size(const opsmith_tensor* self, int64_t* result);

/**
 * The number of elements times the bytes in each.
 *
 * tensor_nbytes(Tensor self) -> int
 */
OPSMITH_API opsmith_error* opsmith_tensor_nbytes(const opsmith_tensor* self, int64_t* result);

/**
 * How many elements into its storage the tensor starts.
 *
 * tensor_storage_offset(Tensor self) -> int
 */
OPSMITH_API opsmith_error* opsmith_tensor_storage_offset(
    const opsmith_tensor* self, int64_t* result);

/**
 * The size of the whole storage, of which the tensor may view only a part.
 *
 * tensor_storage_nbytes(Tensor self) -> int
 */
OPSMITH_API opsmith_error* opsmith_tensor_storage_nbytes(
    const opsmith_tensor* self, int64_t* result);

/**
 * Whether the elements lie without gaps in the order that `memory_format` names.
 *
 * tensor_is_contiguous(Tensor self, *, MemoryFormat memory_format=contiguous_format) -> bool
 */
OPSMITH_API opsmith_error* opsmith_tensor_is_contiguous(
    const opsmith_tensor* self, opsmith_memory_format memory_format, bool* result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_tensor_is_contiguous_short(
    const opsmith_tensor* self, bool* result) {
  return opsmith_tensor_is_contiguous(self, OPSMITH_MEMORY_FORMAT_CONTIGUOUS_FORMAT, result);
}

/**
 * The address of the first element, on the tensor's device. An empty tensor may have none. To use
 * the bytes there, take the address of what `tensor_resolve` gives.
 *
 * tensor_data_ptr(Tensor self) -> Pointer?
 */
OPSMITH_API opsmith_error* opsmith_tensor_data_ptr(const opsmith_tensor* self, void** result);

/**
 * A tensor whose memory holds its values as they read: this one, or a copy of a lazy conjugate, a
 * lazy negation or one of libtorch's ZeroTensors. It refuses a sparse or meta tensor.
 *
 * tensor_resolve(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_tensor_resolve(
    const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The address of a CPU tensor's first element, for reading. It refuses a tensor whose memory does
 * not hold its values as they read, such as a lazy conjugate.
 *
 * tensor_readable_data(Tensor self) -> Pointer?
 */
OPSMITH_API opsmith_error* opsmith_tensor_readable_data(const opsmith_tensor* self, void** result);

/**
 * The address of a CPU tensor's first element, for reading and writing. The storage refuses to be
 * reallocated from then on, so the address is good while any tensor shares that storage.
 *
 * tensor_export_data(Tensor self) -> Pointer?
 */
OPSMITH_API opsmith_error* opsmith_tensor_export_data(const opsmith_tensor* self, void** result);

/**
 * The value of a tensor that has one element.
 *
 * tensor_item(Tensor self) -> Scalar
 */
OPSMITH_API opsmith_error* opsmith_tensor_item(const opsmith_tensor* self, opsmith_scalar* result);

/**
 * The tensor as text. Python's `repr` is this function.
 *
 * tensor_repr(Tensor self) -> str
 */
OPSMITH_API opsmith_error* opsmith_tensor_repr(const opsmith_tensor* self, opsmith_string** result);

/**
 * Sets how every thread's tensors print. `profile` is `default`, `short` or `full`, and the numbers
 * then override it. Without `sci_mode`, the values choose the notation.
 *
 * set_print_options(int? precision=None, float? threshold=None, int? edgeitems=None, int?
 * linewidth=None, str? profile=None, bool? sci_mode=None) -> ()
 */
OPSMITH_API opsmith_error* opsmith_set_print_options(
    const int64_t* precision, const double* threshold, const int64_t* edgeitems,
    const int64_t* linewidth, const char* profile, const bool* sci_mode);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_set_print_options_short(void) {
  return opsmith_set_print_options(NULL, NULL, NULL, NULL, NULL, NULL);
}

/**
 * A zero-dimensional tensor that takes part in type promotion as a plain number does.
 *
 * wrap_number(Scalar value) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_wrap_number(opsmith_scalar value, opsmith_tensor** result);

/**
 * A CPU tensor with a copy of `count` elements in row-major order. One size may be -1.
 *
 * from_array(Pointer? data, int count, ScalarType dtype, int[] size) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_from_array(
    void* data, int64_t count, opsmith_dtype dtype, const int64_t* size, int64_t size_len,
    opsmith_tensor** result);

/**
 * Copies the elements, from any device and in row-major order, into an array of just that many, and
 * converts them to its dtype.
 *
 * to_array(Tensor self, Pointer? data, int count, ScalarType dtype) -> ()
 */
OPSMITH_API opsmith_error* opsmith_to_array(
    const opsmith_tensor* self, void* data, int64_t count, opsmith_dtype dtype);

/**
 * A tensor over the caller's memory, with no copy. `deleter` is called with `context` when the last
 * tensor that shares the memory is gone, and is not called if this function fails. A CUDA device
 * with the index -1 is the one that `data` is on.
 *
 * from_blob(Pointer? data, int[] size, int[]? stride, ScalarType dtype, Device? device, Deleter?
 * deleter, Pointer? context) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_from_blob(
    void* data, const int64_t* size, int64_t size_len, const int64_t* stride, int64_t stride_len,
    opsmith_dtype dtype, const opsmith_device* device, opsmith_deleter deleter, void* context,
    opsmith_tensor** result);

/**
 * Shares the tensor as a `DLManagedTensorVersioned`, or as a `DLManagedTensor` if `versioned` is
 * false. The receiver calls its deleter.
 *
 * to_dlpack(Tensor self, bool versioned) -> Pointer
 */
OPSMITH_API opsmith_error* opsmith_to_dlpack(
    const opsmith_tensor* self, bool versioned, void** result);

/**
 * Takes over a DLPack tensor, with no copy. On failure the caller still owns it.
 *
 * from_dlpack(Pointer managed, bool versioned) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_from_dlpack(
    void* managed, bool versioned, opsmith_tensor** result);

/**
 * `self[items]`: a view for integers and slices, and a copy for index tensors and masks.
 *
 * get_item(Tensor self, Subscript[] items) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_get_item(
    const opsmith_tensor* self, const opsmith_subscript* items, int64_t items_len,
    opsmith_tensor** result);

/**
 * `self[items] = value`, with `value` broadcast to fit.
 *
 * set_item(Tensor(a!) self, Subscript[] items, Tensor value) -> ()
 */
OPSMITH_API opsmith_error* opsmith_set_item(
    opsmith_tensor* self, const opsmith_subscript* items, int64_t items_len,
    const opsmith_tensor* value);

/**
 * `self[items] = value`, for a number that the tensor's dtype can hold.
 *
 * set_item.scalar(Tensor(a!) self, Subscript[] items, Scalar value) -> ()
 */
OPSMITH_API opsmith_error* opsmith_set_item_scalar(
    opsmith_tensor* self, const opsmith_subscript* items, int64_t items_len, opsmith_scalar value);

/**
 * Refuses an `out` that cannot take `value`, which was computed from `inputs`: one of the wrong
 * shape that is not empty, one whose dtype cannot hold it, or one that partly overlaps an input.
 *
 * check_out(Tensor out, Tensor value, Tensor[] inputs) -> ()
 */
OPSMITH_API opsmith_error* opsmith_check_out(
    const opsmith_tensor* out, const opsmith_tensor* value, opsmith_tensor* const* inputs,
    int64_t inputs_len);

/**
 * Fails wherever `copy_` would with gradients off, and changes nothing. Checking every tensor first
 * lets a model be loaded wholly or not at all.
 *
 * check_copy(Tensor self, Tensor source) -> ()
 */
OPSMITH_API opsmith_error* opsmith_check_copy(
    const opsmith_tensor* self, const opsmith_tensor* source);

/**
 * Copies a result into `out`, which drops its old history and takes on that of `value`.
 *
 * assign_out(Tensor(a!) out, Tensor value) -> ()
 */
OPSMITH_API opsmith_error* opsmith_assign_out(opsmith_tensor* out, const opsmith_tensor* value);

/**
 * A list that holds its own reference to each tensor.
 *
 * tensor_list_new(Tensor[] tensors) -> TensorList
 */
OPSMITH_API opsmith_error* opsmith_tensor_list_new(
    opsmith_tensor* const* tensors, int64_t tensors_len, opsmith_tensor_list** result);

/**
 * How many items the list has.
 *
 * tensor_list_size(TensorList list) -> int
 */
OPSMITH_API opsmith_error* opsmith_tensor_list_size(
    const opsmith_tensor_list* list, int64_t* result);

/**
 * A new handle on one item, or NULL where the list has a gap, such as an unused gradient.
 *
 * tensor_list_get(TensorList list, int index) -> Tensor?
 */
OPSMITH_API opsmith_error* opsmith_tensor_list_get(
    const opsmith_tensor_list* list, int64_t index, opsmith_tensor** result);

#ifdef __cplusplus
}
#endif

#endif
