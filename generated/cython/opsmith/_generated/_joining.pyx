# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.joining cimport *


cdef object call_cat(Call* call):
    cdef opsmith_tensor** c_tensors
    cdef int64_t c_tensors_len
    cdef int64_t c_dim
    cdef opsmith_tensor* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensors, &c_tensors_len): return None
    if not one(call, 1, read_int, &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_cat(c_tensors, c_tensors_len, c_dim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_stack(Call* call):
    cdef opsmith_tensor** c_tensors
    cdef int64_t c_tensors_len
    cdef int64_t c_dim
    cdef opsmith_tensor* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensors, &c_tensors_len): return None
    if not one(call, 1, read_int, &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_stack(c_tensors, c_tensors_len, c_dim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_hstack(Call* call):
    cdef opsmith_tensor** c_tensors
    cdef int64_t c_tensors_len
    cdef opsmith_tensor* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensors, &c_tensors_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_hstack(c_tensors, c_tensors_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_vstack(Call* call):
    cdef opsmith_tensor** c_tensors
    cdef int64_t c_tensors_len
    cdef opsmith_tensor* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensors, &c_tensors_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_vstack(c_tensors, c_tensors_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_dstack(Call* call):
    cdef opsmith_tensor** c_tensors
    cdef int64_t c_tensors_len
    cdef opsmith_tensor* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensors, &c_tensors_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_dstack(c_tensors, c_tensors_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_column_stack(Call* call):
    cdef opsmith_tensor** c_tensors
    cdef int64_t c_tensors_len
    cdef opsmith_tensor* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensors, &c_tensors_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_column_stack(c_tensors, c_tensors_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_block_diag(Call* call):
    cdef opsmith_tensor** c_tensors
    cdef int64_t c_tensors_len
    cdef opsmith_tensor* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensors, &c_tensors_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_block_diag(c_tensors, c_tensors_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_cartesian_prod(Call* call):
    cdef opsmith_tensor** c_tensors
    cdef int64_t c_tensors_len
    cdef opsmith_tensor* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensors, &c_tensors_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_cartesian_prod(c_tensors, c_tensors_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_combinations(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_r
    cdef c_bool c_with_replacement
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_r): return None
    if not one(call, 2, read_bool, &c_with_replacement): return None
    release_gil_if_large(call)
    finish(call, opsmith_combinations(c_self, c_r, c_with_replacement, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_repeat(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_repeats
    cdef int64_t c_repeats_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, 0, &c_repeats, &c_repeats_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_repeat(c_self, c_repeats, c_repeats_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_tile(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dims
    cdef int64_t c_dims_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, 0, &c_dims, &c_dims_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_tile(c_self, c_dims, c_dims_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_repeat_interleave(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_repeats
    cdef int64_t* c_dim
    cdef int64_t* c_output_size
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_repeats): return None
    if not maybe(call, 2, read_int, sizeof(int64_t), &c_dim): return None
    if not maybe(call, 3, read_size, sizeof(int64_t), &c_output_size): return None
    release_gil_if_large(call)
    finish(call, opsmith_repeat_interleave(c_self, c_repeats, c_dim, c_output_size, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_repeat_interleave_indices(Call* call):
    cdef opsmith_tensor* c_repeats
    cdef int64_t* c_output_size
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_repeats): return None
    if not maybe(call, 1, read_size, sizeof(int64_t), &c_output_size): return None
    release_gil_if_large(call)
    finish(call, opsmith_repeat_interleave_indices(c_repeats, c_output_size, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_repeat_interleave_int(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_repeats
    cdef int64_t* c_dim
    cdef int64_t* c_output_size
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_size, &c_repeats): return None
    if not maybe(call, 2, read_int, sizeof(int64_t), &c_dim): return None
    if not maybe(call, 3, read_size, sizeof(int64_t), &c_output_size): return None
    release_gil_if_large(call)
    finish(call, opsmith_repeat_interleave_int(c_self, c_repeats, c_dim, c_output_size, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_flip(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dims
    cdef int64_t c_dims_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, 0, &c_dims, &c_dims_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_flip(c_self, c_dims, c_dims_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_fliplr(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_fliplr(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_flipud(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_flipud(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_roll(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_shifts
    cdef int64_t c_shifts_len
    cdef int64_t* c_dims
    cdef int64_t c_dims_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, 0, &c_shifts, &c_shifts_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 1, OPTIONAL, &c_dims, &c_dims_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_roll(c_self, c_shifts, c_shifts_len, c_dims, c_dims_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_rot90(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_k
    cdef int64_t* c_dims
    cdef int64_t c_dims_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_k): return None
    if not many(call, 2, read_int, sizeof(int64_t), 0, 0, &c_dims, &c_dims_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_rot90(c_self, c_k, c_dims, c_dims_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_tril(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_diagonal
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_diagonal): return None
    release_gil_if_large(call)
    finish(call, opsmith_tril(c_self, c_diagonal, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_tril_(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_diagonal
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_diagonal): return None
    release_gil_if_large(call)
    finish(call, opsmith_tril_(c_self, c_diagonal))
    return <object>call.values[0]


cdef object call_triu(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_diagonal
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_diagonal): return None
    release_gil_if_large(call)
    finish(call, opsmith_triu(c_self, c_diagonal, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_triu_(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_diagonal
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_diagonal): return None
    release_gil_if_large(call)
    finish(call, opsmith_triu_(c_self, c_diagonal))
    return <object>call.values[0]


cdef object call_diag(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_diagonal
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_diagonal): return None
    release_gil_if_large(call)
    finish(call, opsmith_diag(c_self, c_diagonal, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_diag_embed(Call* call):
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
    finish(call, opsmith_diag_embed(c_self, c_offset, c_dim1, c_dim2, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_diagflat(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_offset
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_offset): return None
    release_gil_if_large(call)
    finish(call, opsmith_diagflat(c_self, c_offset, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_constant_pad_nd(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_pad
    cdef int64_t c_pad_len
    cdef opsmith_scalar c_value
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, 0, &c_pad, &c_pad_len): return None
    if not one(call, 2, read_scalar, &c_value): return None
    release_gil_if_large(call)
    finish(call, opsmith_constant_pad_nd(c_self, c_pad, c_pad_len, c_value, &c_result))
    return wrap_tensor(call, c_result)


offer(
    "opsmith.cat opsmith.concat opsmith.concatenate", "cat", call_cat, NULL, OUT, None,
    "(tensors: Sequence[Tensor], dim: int = 0, *, out: Tensor | None = None) -> Tensor",
    "Joins tensors along an existing dimension.")
offer(
    "opsmith.stack", "stack", call_stack, NULL, OUT, None,
    "(tensors: Sequence[Tensor], dim: int = 0, *, out: Tensor | None = None) -> Tensor",
    "Joins tensors of one shape along a new dimension.")
offer(
    "opsmith.hstack", "hstack", call_hstack, NULL, OUT, None,
    "(tensors: Sequence[Tensor], *, out: Tensor | None = None) -> Tensor",
    "Joins tensors side by side.")
offer(
    "opsmith.vstack opsmith.row_stack", "vstack", call_vstack, NULL, OUT, None,
    "(tensors: Sequence[Tensor], *, out: Tensor | None = None) -> Tensor",
    "Joins tensors one below another.")
offer(
    "opsmith.dstack", "dstack", call_dstack, NULL, OUT, None,
    "(tensors: Sequence[Tensor], *, out: Tensor | None = None) -> Tensor",
    "Joins tensors along the third dimension.")
offer(
    "opsmith.column_stack", "column_stack", call_column_stack, NULL, OUT, None,
    "(tensors: Sequence[Tensor], *, out: Tensor | None = None) -> Tensor",
    "Joins tensors side by side, with each vector as a column.")
offer(
    "opsmith.block_diag", "block_diag", call_block_diag, NULL, OUT | VARIADIC, None,
    "(tensors: Sequence[Tensor], *, out: Tensor | None = None) -> Tensor",
    "A matrix with the given matrices along its diagonal.")
offer(
    "opsmith.cartesian_prod", "cartesian_prod", call_cartesian_prod, NULL, OUT | VARIADIC, None,
    "(tensors: Sequence[Tensor], *, out: Tensor | None = None) -> Tensor",
    "Every choice of one element from each vector, one choice a row.")
offer(
    "opsmith.combinations", "combinations", call_combinations, NULL, OUT, None,
    "(input: Tensor, r: int = 2, with_replacement: bool = False, *, out: Tensor | None = None) -> Tensor",
    "Every choice of `r` elements from a vector, one choice a row.\n    with_replacement: Whether a choice may have an element more than once.")
offer(
    "Tensor.repeat", "repeat", call_repeat, NULL, VARIADIC, None,
    "(input: Tensor, repeats: Sequence[int]) -> Tensor",
    "Copies the whole tensor `repeats` times along each dimension.")
offer(
    "opsmith.tile", "tile", call_tile, NULL, OUT | VARIADIC, None,
    "(input: Tensor, dims: Sequence[int], *, out: Tensor | None = None) -> Tensor",
    "Like `repeat`, but `dims` may be shorter than the tensor's rank.\n    dims: How many copies to make along each dimension.")
offer(
    "Tensor.tile", "tile", call_tile, NULL, VARIADIC, None,
    "(input: Tensor, dims: Sequence[int]) -> Tensor",
    "Like `repeat`, but `dims` may be shorter than the tensor's rank.\n    dims: How many copies to make along each dimension.")
offer(
    "opsmith.repeat_interleave", "repeat_interleave", call_repeat_interleave, NULL, OUT, None,
    "(input: Tensor, repeats: Tensor, dim: int | None = None, *, output_size: int | None = None, out: Tensor | None = None) -> Tensor",
    "Repeats each element `repeats` times. Given only `repeats`, it repeats their indices.\n    output_size: The result's length along the repeated dimension, if it is known. A GPU then need not be waited for.")
offer(
    "Tensor.repeat_interleave", "repeat_interleave", call_repeat_interleave, NULL, 0, None,
    "(input: Tensor, repeats: Tensor, dim: int | None = None, *, output_size: int | None = None) -> Tensor",
    "Repeats each element `repeats` times. Given only `repeats`, it repeats their indices.\n    output_size: The result's length along the repeated dimension, if it is known. A GPU then need not be waited for.")
offer(
    "opsmith.repeat_interleave", "repeat_interleave_indices", call_repeat_interleave_indices, NULL,
    OUT, None,
    "(repeats: Tensor, *, output_size: int | None = None, out: Tensor | None = None) -> Tensor",
    "Repeats each element `repeats` times. Given only `repeats`, it repeats their indices.\n    output_size: The result's length along the repeated dimension, if it is known. A GPU then need not be waited for.")
offer(
    "opsmith.repeat_interleave", "repeat_interleave_int", call_repeat_interleave_int, NULL, OUT,
    None,
    "(input: Tensor, repeats: int, dim: int | None = None, *, output_size: int | None = None, out: Tensor | None = None) -> Tensor",
    "Repeats each element `repeats` times. Given only `repeats`, it repeats their indices.\n    output_size: The result's length along the repeated dimension, if it is known. A GPU then need not be waited for.")
offer(
    "Tensor.repeat_interleave", "repeat_interleave_int", call_repeat_interleave_int, NULL, 0, None,
    "(input: Tensor, repeats: int, dim: int | None = None, *, output_size: int | None = None) -> Tensor",
    "Repeats each element `repeats` times. Given only `repeats`, it repeats their indices.\n    output_size: The result's length along the repeated dimension, if it is known. A GPU then need not be waited for.")
offer(
    "opsmith.flip", "flip", call_flip, NULL, OUT | VARIADIC, None,
    "(input: Tensor, dims: Sequence[int], *, out: Tensor | None = None) -> Tensor",
    "Reverses the order along `dims`.")
offer(
    "Tensor.flip", "flip", call_flip, NULL, VARIADIC, None,
    "(input: Tensor, dims: Sequence[int]) -> Tensor", "Reverses the order along `dims`.")
offer(
    "opsmith.fliplr", "fliplr", call_fliplr, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "Reverses the order of the columns.")
offer(
    "Tensor.fliplr", "fliplr", call_fliplr, NULL, 0, None, "(input: Tensor) -> Tensor",
    "Reverses the order of the columns.")
offer(
    "opsmith.flipud", "flipud", call_flipud, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "Reverses the order of the rows.")
offer(
    "Tensor.flipud", "flipud", call_flipud, NULL, 0, None, "(input: Tensor) -> Tensor",
    "Reverses the order of the rows.")
offer(
    "opsmith.roll", "roll", call_roll, NULL, OUT, None,
    "(input: Tensor, shifts: int | Sequence[int], dims: int | Sequence[int] | None = None, *, out: Tensor | None = None) -> Tensor",
    "Shifts the elements along `dims`, wrapping around. Without `dims` it shifts the flattened tensor.")
offer(
    "Tensor.roll", "roll", call_roll, NULL, 0, None,
    "(input: Tensor, shifts: int | Sequence[int], dims: int | Sequence[int] | None = None) -> Tensor",
    "Shifts the elements along `dims`, wrapping around. Without `dims` it shifts the flattened tensor.")
offer(
    "opsmith.rot90", "rot90", call_rot90, NULL, OUT, None,
    "(input: Tensor, k: int = 1, dims: Sequence[int] = (0, 1), *, out: Tensor | None = None) -> Tensor",
    "Turns the plane of `dims` by `k` quarter turns.")
offer(
    "Tensor.rot90", "rot90", call_rot90, NULL, 0, None,
    "(input: Tensor, k: int = 1, dims: Sequence[int] = (0, 1)) -> Tensor",
    "Turns the plane of `dims` by `k` quarter turns.")
offer(
    "opsmith.tril", "tril", call_tril, NULL, OUT, None,
    "(input: Tensor, diagonal: int = 0, *, out: Tensor | None = None) -> Tensor",
    "Zeroes everything above the given diagonal.\n    diagonal: Which diagonal. 0 is the main one, and positive ones lie above it.")
offer(
    "Tensor.tril", "tril", call_tril, NULL, 0, None, "(input: Tensor, diagonal: int = 0) -> Tensor",
    "Zeroes everything above the given diagonal.\n    diagonal: Which diagonal. 0 is the main one, and positive ones lie above it.")
offer(
    "Tensor.tril_", "tril_", call_tril_, NULL, 0, None,
    "(input: Tensor, diagonal: int = 0) -> Tensor",
    "The in-place form of `tril`. Zeroes everything above the given diagonal.\n    diagonal: Which diagonal. 0 is the main one, and positive ones lie above it.")
offer(
    "opsmith.triu", "triu", call_triu, NULL, OUT, None,
    "(input: Tensor, diagonal: int = 0, *, out: Tensor | None = None) -> Tensor",
    "Zeroes everything below the given diagonal.\n    diagonal: Which diagonal. 0 is the main one, and positive ones lie above it.")
offer(
    "Tensor.triu", "triu", call_triu, NULL, 0, None, "(input: Tensor, diagonal: int = 0) -> Tensor",
    "Zeroes everything below the given diagonal.\n    diagonal: Which diagonal. 0 is the main one, and positive ones lie above it.")
offer(
    "Tensor.triu_", "triu_", call_triu_, NULL, 0, None,
    "(input: Tensor, diagonal: int = 0) -> Tensor",
    "The in-place form of `triu`. Zeroes everything below the given diagonal.\n    diagonal: Which diagonal. 0 is the main one, and positive ones lie above it.")
offer(
    "opsmith.diag", "diag", call_diag, NULL, OUT, None,
    "(input: Tensor, diagonal: int = 0, *, out: Tensor | None = None) -> Tensor",
    "A matrix's diagonal, or the diagonal matrix of a vector.\n    diagonal: Which diagonal. 0 is the main one, and positive ones lie above it.")
offer(
    "Tensor.diag", "diag", call_diag, NULL, 0, None, "(input: Tensor, diagonal: int = 0) -> Tensor",
    "A matrix's diagonal, or the diagonal matrix of a vector.\n    diagonal: Which diagonal. 0 is the main one, and positive ones lie above it.")
offer(
    "opsmith.diag_embed", "diag_embed", call_diag_embed, NULL, OUT, None,
    "(input: Tensor, offset: int = 0, dim1: int = -2, dim2: int = -1, *, out: Tensor | None = None) -> Tensor",
    "Diagonal matrices from the vectors in the last dimension.\n    offset: Which diagonal. 0 is the main one, and positive ones lie above it.\n    dim1, dim2: The dimensions of the result that are the matrices' rows and columns.")
offer(
    "Tensor.diag_embed", "diag_embed", call_diag_embed, NULL, 0, None,
    "(input: Tensor, offset: int = 0, dim1: int = -2, dim2: int = -1) -> Tensor",
    "Diagonal matrices from the vectors in the last dimension.\n    offset: Which diagonal. 0 is the main one, and positive ones lie above it.\n    dim1, dim2: The dimensions of the result that are the matrices' rows and columns.")
offer(
    "opsmith.diagflat", "diagflat", call_diagflat, NULL, OUT, None,
    "(input: Tensor, offset: int = 0, *, out: Tensor | None = None) -> Tensor",
    "The diagonal matrix of the flattened input.\n    offset: Which diagonal. 0 is the main one, and positive ones lie above it.")
offer(
    "Tensor.diagflat", "diagflat", call_diagflat, NULL, 0, None,
    "(input: Tensor, offset: int = 0) -> Tensor",
    "The diagonal matrix of the flattened input.\n    offset: Which diagonal. 0 is the main one, and positive ones lie above it.")
offer(
    "opsmith.constant_pad_nd", "constant_pad_nd", call_constant_pad_nd, NULL, OUT, None,
    "(input: Tensor, pad: Sequence[int], value: complex | Tensor = 0, *, out: Tensor | None = None) -> Tensor",
    "Pads with `value`. `pad` gives the amounts before and after, from the last dimension backwards.")
