# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.view_copies cimport *


cdef object call_alias_copy(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_alias_copy(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_view_copy(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_size
    cdef int64_t c_size_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, 0, &c_size, &c_size_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_view_copy(c_self, c_size, c_size_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_view_copy_dtype(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_dtype c_dtype
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_dtype, &c_dtype): return None
    release_gil_if_large(call)
    finish(call, opsmith_view_copy_dtype(c_self, c_dtype, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_expand_copy(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_size
    cdef int64_t c_size_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, 0, &c_size, &c_size_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_expand_copy(c_self, c_size, c_size_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_squeeze_copy(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_squeeze_copy(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_squeeze_copy_dim(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_squeeze_copy_dim(c_self, c_dim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_squeeze_copy_dims(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, 0, &c_dim, &c_dim_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_squeeze_copy_dims(c_self, c_dim, c_dim_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_unsqueeze_copy(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_unsqueeze_copy(c_self, c_dim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_transpose_copy(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim0
    cdef int64_t c_dim1
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim0): return None
    if not one(call, 2, read_int, &c_dim1): return None
    release_gil_if_large(call)
    finish(call, opsmith_transpose_copy(c_self, c_dim0, c_dim1, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_t_copy(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_t_copy(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_permute_copy(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dims
    cdef int64_t c_dims_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, 0, &c_dims, &c_dims_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_permute_copy(c_self, c_dims, c_dims_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_select_copy(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef int64_t c_index
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_int, &c_index): return None
    release_gil_if_large(call)
    finish(call, opsmith_select_copy(c_self, c_dim, c_index, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_narrow_copy(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef int64_t c_start
    cdef int64_t c_length
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_int, &c_start): return None
    if not one(call, 3, read_int, &c_length): return None
    release_gil_if_large(call)
    finish(call, opsmith_narrow_copy(c_self, c_dim, c_start, c_length, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_slice_copy(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef int64_t* c_start
    cdef int64_t* c_end
    cdef int64_t c_step
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not maybe(call, 2, read_int, sizeof(int64_t), &c_start): return None
    if not maybe(call, 3, read_int, sizeof(int64_t), &c_end): return None
    if not one(call, 4, read_int, &c_step): return None
    release_gil_if_large(call)
    finish(call, opsmith_slice_copy(c_self, c_dim, c_start, c_end, c_step, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_diagonal_copy(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_offset
    cdef int64_t c_dim1
    cdef int64_t c_dim2
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_offset): return None
    if not one(call, 2, read_int, &c_dim1): return None
    if not one(call, 3, read_int, &c_dim2): return None
    release_gil_if_large(call)
    finish(call, opsmith_diagonal_copy(c_self, c_offset, c_dim1, c_dim2, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_unfold_copy(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dimension
    cdef int64_t c_size
    cdef int64_t c_step
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dimension): return None
    if not one(call, 2, read_int, &c_size): return None
    if not one(call, 3, read_int, &c_step): return None
    release_gil_if_large(call)
    finish(call, opsmith_unfold_copy(c_self, c_dimension, c_size, c_step, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_as_strided_copy(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_size
    cdef int64_t c_size_len
    cdef int64_t* c_stride
    cdef int64_t c_stride_len
    cdef int64_t* c_storage_offset
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, 0, &c_size, &c_size_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 0, 0, &c_stride, &c_stride_len): return None
    if not maybe(call, 3, read_int, sizeof(int64_t), &c_storage_offset): return None
    release_gil_if_large(call)
    finish(call, opsmith_as_strided_copy(
        c_self, c_size, c_size_len, c_stride, c_stride_len, c_storage_offset, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_split_copy(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_split_size
    cdef int64_t c_dim
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_split_size): return None
    if not one(call, 2, read_int, &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_split_copy(c_self, c_split_size, c_dim, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_split_with_sizes_copy(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_split_sizes
    cdef int64_t c_split_sizes_len
    cdef int64_t c_dim
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, 0, &c_split_sizes, &c_split_sizes_len): return None
    if not one(call, 2, read_int, &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_split_with_sizes_copy(
        c_self, c_split_sizes, c_split_sizes_len, c_dim, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_unbind_copy(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_unbind_copy(c_self, c_dim, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_detach_copy(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_detach_copy(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_view_as_real_copy(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_view_as_real_copy(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_view_as_complex_copy(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_view_as_complex_copy(c_self, &c_result))
    return wrap_tensor(call, c_result)


offer(
    "opsmith.alias_copy", "alias_copy", call_alias_copy, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "A copy of the whole tensor.")
offer(
    "opsmith.view_copy", "view_copy", call_view_copy, NULL, OUT, None,
    "(input: Tensor, size: Sequence[int], *, out: Tensor | None = None) -> Tensor",
    "A copy of what `view` gives.")
offer(
    "opsmith.view_copy", "view_copy_dtype", call_view_copy_dtype, NULL, OUT, None,
    "(input: Tensor, dtype: dtype, *, out: Tensor | None = None) -> Tensor",
    "A copy of what `view` gives.")
offer(
    "opsmith.expand_copy", "expand_copy", call_expand_copy, NULL, OUT, None,
    "(input: Tensor, size: Sequence[int], *, out: Tensor | None = None) -> Tensor",
    "A copy of what `expand` gives.")
offer(
    "opsmith.squeeze_copy", "squeeze_copy", call_squeeze_copy, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "A copy of what `squeeze` gives.")
offer(
    "opsmith.squeeze_copy", "squeeze_copy_dim", call_squeeze_copy_dim, NULL, OUT, None,
    "(input: Tensor, dim: int, *, out: Tensor | None = None) -> Tensor",
    "A copy of what `squeeze` gives.")
offer(
    "opsmith.squeeze_copy", "squeeze_copy_dims", call_squeeze_copy_dims, NULL, OUT, None,
    "(input: Tensor, dim: Sequence[int], *, out: Tensor | None = None) -> Tensor",
    "A copy of what `squeeze` gives.")
offer(
    "opsmith.unsqueeze_copy", "unsqueeze_copy", call_unsqueeze_copy, NULL, OUT, None,
    "(input: Tensor, dim: int, *, out: Tensor | None = None) -> Tensor",
    "A copy of what `unsqueeze` gives.")
offer(
    "opsmith.transpose_copy", "transpose_copy", call_transpose_copy, NULL, OUT, None,
    "(input: Tensor, dim0: int, dim1: int, *, out: Tensor | None = None) -> Tensor",
    "A copy of what `transpose` gives.\n    dim1: The dimensions that are the matrices' rows and columns.")
offer(
    "opsmith.t_copy", "t_copy", call_t_copy, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "A copy of what `t` gives.")
offer(
    "opsmith.permute_copy", "permute_copy", call_permute_copy, NULL, OUT, None,
    "(input: Tensor, dims: Sequence[int], *, out: Tensor | None = None) -> Tensor",
    "A copy of what `permute` gives.")
offer(
    "opsmith.select_copy", "select_copy", call_select_copy, NULL, OUT, None,
    "(input: Tensor, dim: int, index: int, *, out: Tensor | None = None) -> Tensor",
    "A copy of what `select` gives.")
offer(
    "opsmith.narrow_copy", "narrow_copy", call_narrow_copy, NULL, OUT, None,
    "(input: Tensor, dim: int, start: int, length: int, *, out: Tensor | None = None) -> Tensor",
    "A copy of what `narrow` gives.")
offer(
    "Tensor.narrow_copy", "narrow_copy", call_narrow_copy, NULL, 0, None,
    "(input: Tensor, dim: int, start: int, length: int) -> Tensor",
    "A copy of what `narrow` gives.")
offer(
    "opsmith.slice_copy", "slice_copy", call_slice_copy, NULL, OUT, None,
    "(input: Tensor, dim: int = 0, start: int | None = None, end: int | None = None, step: int = 1, *, out: Tensor | None = None) -> Tensor",
    "A copy of `start:end:step` along one dimension.")
offer(
    "opsmith.diagonal_copy", "diagonal_copy", call_diagonal_copy, NULL, OUT, None,
    "(input: Tensor, offset: int = 0, dim1: int = 0, dim2: int = 1, *, out: Tensor | None = None) -> Tensor",
    "A copy of what `diagonal` gives.\n    offset: Which diagonal. 0 is the main one, and positive ones lie above it.\n    dim1, dim2: The dimensions that are the matrices' rows and columns.")
offer(
    "opsmith.unfold_copy", "unfold_copy", call_unfold_copy, NULL, OUT, None,
    "(input: Tensor, dimension: int, size: int, step: int, *, out: Tensor | None = None) -> Tensor",
    "A copy of what `Tensor.unfold` gives.")
offer(
    "opsmith.as_strided_copy", "as_strided_copy", call_as_strided_copy, NULL, OUT, None,
    "(input: Tensor, size: Sequence[int], stride: Sequence[int], storage_offset: int | None = None, *, out: Tensor | None = None) -> Tensor",
    "A copy of what `as_strided` gives.\n    stride: For each dimension, how many elements apart its neighbours lie in the storage.\n    storage_offset: Where the first element lies in the storage, by default where the input's does.")
offer(
    "opsmith.split_copy", "split_copy", call_split_copy, NULL, 0, None,
    "(input: Tensor, split_size: int, dim: int = 0) -> tuple[Tensor, ...]",
    "Copies of what `split` gives.")
offer(
    "opsmith.split_with_sizes_copy", "split_with_sizes_copy", call_split_with_sizes_copy, NULL, 0,
    None, "(input: Tensor, split_sizes: Sequence[int], dim: int = 0) -> tuple[Tensor, ...]",
    "Copies of what `split_with_sizes` gives.")
offer(
    "opsmith.unbind_copy", "unbind_copy", call_unbind_copy, NULL, 0, None,
    "(input: Tensor, dim: int = 0) -> tuple[Tensor, ...]", "Copies of what `unbind` gives.")
offer(
    "opsmith.detach_copy", "detach_copy", call_detach_copy, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "A copy without the autograd history.")
offer(
    "opsmith.view_as_real_copy", "view_as_real_copy", call_view_as_real_copy, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "A copy of what `view_as_real` gives.")
offer(
    "opsmith.view_as_complex_copy", "view_as_complex_copy", call_view_as_complex_copy, NULL, OUT,
    None, "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "A copy of what `view_as_complex` gives.")
