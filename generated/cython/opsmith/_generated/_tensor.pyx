# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.tensor cimport *


cdef object call_tensor_strides(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_extents c_result
    if not one(call, 0, read_tensor, &c_self): return None
    finish(call, opsmith_tensor_strides(c_self, &c_result))
    return wrap_extents(call, c_result)


cdef object call_tensor_stride(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef int64_t c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    finish(call, opsmith_tensor_stride(c_self, c_dim, &c_result))
    return wrap_int(call, c_result)


cdef object call_tensor_dim(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_result
    if not one(call, 0, read_tensor, &c_self): return None
    finish(call, opsmith_tensor_dim(c_self, &c_result))
    return wrap_int(call, c_result)


cdef object call_tensor_numel(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_result
    if not one(call, 0, read_tensor, &c_self): return None
    finish(call, opsmith_tensor_numel(c_self, &c_result))
    return wrap_int(call, c_result)


cdef object call_tensor_device(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_device c_result
    if not one(call, 0, read_tensor, &c_self): return None
    finish(call, opsmith_tensor_device(c_self, &c_result))
    return wrap_device(call, c_result)


cdef object call_tensor_layout(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_layout c_result
    if not one(call, 0, read_tensor, &c_self): return None
    finish(call, opsmith_tensor_layout(c_self, &c_result))
    return wrap_layout(call, c_result)


cdef object call_tensor_is_cpu(Call* call):
    cdef opsmith_tensor* c_self
    cdef c_bool c_result
    if not one(call, 0, read_tensor, &c_self): return None
    finish(call, opsmith_tensor_is_cpu(c_self, &c_result))
    return wrap_bool(call, c_result)


cdef object call_tensor_is_cuda(Call* call):
    cdef opsmith_tensor* c_self
    cdef c_bool c_result
    if not one(call, 0, read_tensor, &c_self): return None
    finish(call, opsmith_tensor_is_cuda(c_self, &c_result))
    return wrap_bool(call, c_result)


cdef object call_tensor_is_meta(Call* call):
    cdef opsmith_tensor* c_self
    cdef c_bool c_result
    if not one(call, 0, read_tensor, &c_self): return None
    finish(call, opsmith_tensor_is_meta(c_self, &c_result))
    return wrap_bool(call, c_result)


cdef object call_tensor_is_sparse(Call* call):
    cdef opsmith_tensor* c_self
    cdef c_bool c_result
    if not one(call, 0, read_tensor, &c_self): return None
    finish(call, opsmith_tensor_is_sparse(c_self, &c_result))
    return wrap_bool(call, c_result)


cdef object call_tensor_element_size(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_result
    if not one(call, 0, read_tensor, &c_self): return None
    finish(call, opsmith_tensor_element_size(c_self, &c_result))
    return wrap_int(call, c_result)


cdef object call_tensor_nbytes(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_result
    if not one(call, 0, read_tensor, &c_self): return None
    finish(call, opsmith_tensor_nbytes(c_self, &c_result))
    return wrap_int(call, c_result)


cdef object call_tensor_storage_offset(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_result
    if not one(call, 0, read_tensor, &c_self): return None
    finish(call, opsmith_tensor_storage_offset(c_self, &c_result))
    return wrap_int(call, c_result)


cdef object call_tensor_is_contiguous(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_memory_format c_memory_format
    cdef c_bool c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_memory_format, &c_memory_format): return None
    finish(call, opsmith_tensor_is_contiguous(c_self, c_memory_format, &c_result))
    return wrap_bool(call, c_result)


cdef object call_tensor_data_ptr(Call* call):
    cdef opsmith_tensor* c_self
    cdef void* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    finish(call, opsmith_tensor_data_ptr(c_self, &c_result))
    return wrap_pointer(call, c_result)


cdef object call_tensor_resolve(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_tensor_resolve(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_tensor_item(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_tensor_item(c_self, &c_result))
    return wrap_scalar(call, c_result)


cdef object call_tensor_repr(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_string* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_tensor_repr(c_self, &c_result))
    return wrap_string(call, c_result)


cdef object call_set_print_options(Call* call):
    cdef int64_t* c_precision
    cdef double* c_threshold
    cdef int64_t* c_edgeitems
    cdef int64_t* c_linewidth
    cdef char* c_profile
    cdef c_bool* c_sci_mode
    if not maybe(call, 0, read_int, sizeof(int64_t), &c_precision): return None
    if not maybe(call, 1, read_float, sizeof(double), &c_threshold): return None
    if not maybe(call, 2, read_int, sizeof(int64_t), &c_edgeitems): return None
    if not maybe(call, 3, read_int, sizeof(int64_t), &c_linewidth): return None
    if not nullable(call, 4, read_str, &c_profile): return None
    if not maybe(call, 5, read_bool, sizeof(c_bool), &c_sci_mode): return None
    finish(call, opsmith_set_print_options(
        c_precision, c_threshold, c_edgeitems, c_linewidth, c_profile, c_sci_mode))


cdef object call_wrap_number(Call* call):
    cdef opsmith_scalar c_value
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_value): return None
    finish(call, opsmith_wrap_number(c_value, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_check_out(Call* call):
    cdef opsmith_tensor* c_out
    cdef opsmith_tensor* c_value
    cdef opsmith_tensor** c_inputs
    cdef int64_t c_inputs_len
    if not one(call, 0, read_tensor, &c_out): return None
    if not one(call, 1, read_tensor, &c_value): return None
    if not many(call, 2, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_inputs, &c_inputs_len): return None
    finish(call, opsmith_check_out(c_out, c_value, c_inputs, c_inputs_len))


cdef object call_check_copy(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_source
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_source): return None
    release_gil_if_large(call)
    finish(call, opsmith_check_copy(c_self, c_source))


cdef object call_assign_out(Call* call):
    cdef opsmith_tensor* c_out
    cdef opsmith_tensor* c_value
    if not one(call, 0, read_tensor, &c_out): return None
    if not one(call, 1, read_tensor, &c_value): return None
    release_gil(call)
    finish(call, opsmith_assign_out(c_out, c_value))


offer(
    "Tensor.stride", "tensor_strides", call_tensor_strides, NULL, 0, None,
    "(input: Tensor) -> tuple[int, ...]",
    "The distance between neighbours along each dimension, in elements.")
offer(
    "Tensor.stride", "tensor_stride", call_tensor_stride, NULL, 0, None,
    "(input: Tensor, dim: int) -> int", "The distance between neighbours along `dim`, in elements.")
offer(
    "Tensor.dim Tensor.ndimension property.ndim", "tensor_dim", call_tensor_dim, NULL, 0, None,
    "(input: Tensor) -> int", "The number of dimensions.")
offer(
    "opsmith.numel Tensor.numel Tensor.nelement", "tensor_numel", call_tensor_numel, NULL, 0, None,
    "(input: Tensor) -> int", "The number of elements.")
offer(
    "property.device", "tensor_device", call_tensor_device, NULL, 0, None,
    "(input: Tensor) -> device", "Where the tensor lives.")
offer(
    "property.layout", "tensor_layout", call_tensor_layout, NULL, 0, None,
    "(input: Tensor) -> layout", "Whether the tensor is dense or sparse.")
offer(
    "property.is_cpu", "tensor_is_cpu", call_tensor_is_cpu, NULL, 0, None,
    "(input: Tensor) -> bool", "Whether the tensor is in host memory.")
offer(
    "property.is_cuda", "tensor_is_cuda", call_tensor_is_cuda, NULL, 0, None,
    "(input: Tensor) -> bool", "Whether the tensor is on a CUDA device.")
offer(
    "property.is_meta", "tensor_is_meta", call_tensor_is_meta, NULL, 0, None,
    "(input: Tensor) -> bool", "Whether the tensor has only a shape, and no data.")
offer(
    "property.is_sparse", "tensor_is_sparse", call_tensor_is_sparse, NULL, 0, None,
    "(input: Tensor) -> bool",
    "Whether the tensor has the COO layout, as the gradient of a sparse embedding has.")
offer(
    "Tensor.element_size property.itemsize", "tensor_element_size", call_tensor_element_size, NULL,
    0, None, "(input: Tensor) -> int", "The bytes in one element.")
offer(
    "property.nbytes", "tensor_nbytes", call_tensor_nbytes, NULL, 0, None, "(input: Tensor) -> int",
    "The number of elements times the bytes in each.")
offer(
    "Tensor.storage_offset", "tensor_storage_offset", call_tensor_storage_offset, NULL, 0, None,
    "(input: Tensor) -> int", "How many elements into its storage the tensor starts.")
offer(
    "Tensor.is_contiguous", "tensor_is_contiguous", call_tensor_is_contiguous, NULL, 0, None,
    "(input: Tensor, *, memory_format: memory_format = contiguous_format) -> bool",
    "Whether the elements lie without gaps in the order that `memory_format` names.")
offer(
    "private.tensor_data_ptr", "tensor_data_ptr", call_tensor_data_ptr, NULL, 0, None,
    "(input: Tensor) -> int | None",
    "The address of the first element, on the tensor's device. An empty tensor may have none. To use the bytes there, take the address of what `tensor_resolve` gives.")
offer(
    "private.tensor_resolve", "tensor_resolve", call_tensor_resolve, NULL, 0, None,
    "(input: Tensor) -> Tensor",
    "A tensor whose memory holds its values as they read: this one, or a copy of a lazy conjugate, a lazy negation or one of libtorch's ZeroTensors. It refuses a sparse or meta tensor.")
offer(
    "Tensor.item", "tensor_item", call_tensor_item, NULL, 0, None, "(input: Tensor) -> Any",
    "The value of a tensor that has one element.")
offer(
    "private.tensor_repr", "tensor_repr", call_tensor_repr, NULL, 0, None, "(input: Tensor) -> str",
    "The tensor as text. Python's `repr` is this function.")
offer(
    "private.set_print_options", "set_print_options", call_set_print_options, NULL, 0, None,
    "(precision: int | None = None, threshold: float | None = None, edgeitems: int | None = None, linewidth: int | None = None, profile: str | None = None, sci_mode: bool | None = None) -> None",
    "Sets how every thread's tensors print. `profile` is `default`, `short` or `full`, and the numbers then override it. Without `sci_mode`, the values choose the notation.\n    precision: How many digits follow the point.\n    threshold: The number of elements above which a tensor is abridged.\n    edgeitems: How many items an abridged dimension shows at each end.\n    sci_mode: Whether to use scientific notation.")
offer(
    "private.wrap_number", "wrap_number", call_wrap_number, NULL, 0, None,
    "(value: complex | Tensor) -> Tensor",
    "A zero-dimensional tensor that takes part in type promotion as a plain number does.")
offer(
    "private.check_out", "check_out", call_check_out, NULL, 0, None,
    "(out: Tensor, value: Tensor, inputs: Sequence[Tensor]) -> None",
    "Refuses an `out` that cannot take `value`, which was computed from `inputs`: one of the wrong shape that is not empty, one whose dtype cannot hold it, or one that partly overlaps an input.")
offer(
    "private.check_copy", "check_copy", call_check_copy, NULL, 0, None,
    "(input: Tensor, source: Tensor) -> None",
    "Fails wherever `copy_` would with gradients off, and changes nothing. Checking every tensor first lets a model be loaded wholly or not at all.")
offer(
    "private.assign_out", "assign_out", call_assign_out, NULL, 0, None,
    "(out: Tensor, value: Tensor) -> None",
    "Copies a result into `out`, which drops its old history and takes on that of `value`.")
