# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.sparse cimport *


cdef object call_sparse_coo(Call* call):
    cdef opsmith_tensor* c_indices
    cdef opsmith_tensor* c_values
    cdef int64_t* c_size
    cdef int64_t c_size_len
    cdef c_bool* c_is_coalesced
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_indices): return None
    if not one(call, 1, read_tensor, &c_values): return None
    if not many(call, 2, read_int, sizeof(int64_t), 0, OPTIONAL, &c_size, &c_size_len): return None
    if not maybe(call, 3, read_bool, sizeof(c_bool), &c_is_coalesced): return None
    release_gil_if_large(call)
    finish(call, opsmith_sparse_coo(
        c_indices, c_values, c_size, c_size_len, c_is_coalesced, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_sparse_csr(Call* call):
    cdef opsmith_tensor* c_crow_indices
    cdef opsmith_tensor* c_col_indices
    cdef opsmith_tensor* c_values
    cdef int64_t* c_size
    cdef int64_t c_size_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_crow_indices): return None
    if not one(call, 1, read_tensor, &c_col_indices): return None
    if not one(call, 2, read_tensor, &c_values): return None
    if not many(call, 3, read_int, sizeof(int64_t), 0, OPTIONAL, &c_size, &c_size_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_sparse_csr(
        c_crow_indices, c_col_indices, c_values, c_size, c_size_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_to_sparse(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_layout* c_layout
    cdef int64_t* c_dense_dim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 2, read_int, sizeof(int64_t), &c_dense_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_to_sparse(c_self, c_layout, c_dense_dim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_to_sparse_dims(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_sparse_dim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_sparse_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_to_sparse_dims(c_self, c_sparse_dim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_to_sparse_csr(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dense_dim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_int, sizeof(int64_t), &c_dense_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_to_sparse_csr(c_self, c_dense_dim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_coalesce(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_coalesce(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_is_coalesced(Call* call):
    cdef opsmith_tensor* c_self
    cdef c_bool c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_is_coalesced(c_self, &c_result))
    return wrap_bool(call, c_result)


cdef object call_is_sparse_csr(Call* call):
    cdef opsmith_tensor* c_self
    cdef c_bool c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_is_sparse_csr(c_self, &c_result))
    return wrap_bool(call, c_result)


cdef object call_sparse_dim(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_sparse_dim(c_self, &c_result))
    return wrap_int(call, c_result)


cdef object call_dense_dim(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_dense_dim(c_self, &c_result))
    return wrap_int(call, c_result)


cdef object call_sparse_nnz(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_sparse_nnz(c_self, &c_result))
    return wrap_int(call, c_result)


cdef object call_sparse_indices(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_sparse_indices(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_sparse_stored_indices(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_sparse_stored_indices(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_crow_indices(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_crow_indices(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_col_indices(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_col_indices(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_sparse_values(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_sparse_values(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_sparse_stored_values(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_sparse_stored_values(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_sparse_mask(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_mask
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_mask): return None
    release_gil_if_large(call)
    finish(call, opsmith_sparse_mask(c_self, c_mask, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_sparse_mm(Call* call):
    cdef opsmith_tensor* c_mat1
    cdef opsmith_tensor* c_mat2
    cdef char* c_reduce
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_mat1): return None
    if not one(call, 1, read_tensor, &c_mat2): return None
    if not nullable(call, 2, read_str, &c_reduce): return None
    release_gil_if_large(call)
    finish(call, opsmith_sparse_mm(c_mat1, c_mat2, c_reduce, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_sparse_addmm(Call* call):
    cdef opsmith_tensor* c_mat
    cdef opsmith_tensor* c_mat1
    cdef opsmith_tensor* c_mat2
    cdef opsmith_scalar c_beta
    cdef opsmith_scalar c_alpha
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_mat): return None
    if not one(call, 1, read_tensor, &c_mat1): return None
    if not one(call, 2, read_tensor, &c_mat2): return None
    if not one(call, 3, read_scalar, &c_beta): return None
    if not one(call, 4, read_scalar, &c_alpha): return None
    release_gil_if_large(call)
    finish(call, opsmith_sparse_addmm(c_mat, c_mat1, c_mat2, c_beta, c_alpha, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_sparse_sampled_addmm(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_mat1
    cdef opsmith_tensor* c_mat2
    cdef opsmith_scalar c_beta
    cdef opsmith_scalar c_alpha
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_mat1): return None
    if not one(call, 2, read_tensor, &c_mat2): return None
    if not one(call, 3, read_scalar, &c_beta): return None
    if not one(call, 4, read_scalar, &c_alpha): return None
    release_gil_if_large(call)
    finish(call, opsmith_sparse_sampled_addmm(c_self, c_mat1, c_mat2, c_beta, c_alpha, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_sparse_sum(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef opsmith_dtype* c_dtype
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, OPTIONAL, &c_dim, &c_dim_len): return None
    if not maybe(call, 2, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    release_gil_if_large(call)
    finish(call, opsmith_sparse_sum(c_self, c_dim, c_dim_len, c_dtype, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_sparse_softmax(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_dtype* c_dtype
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not maybe(call, 2, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    release_gil_if_large(call)
    finish(call, opsmith_sparse_softmax(c_self, c_dim, c_dtype, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_sparse_log_softmax(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_dtype* c_dtype
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not maybe(call, 2, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    release_gil_if_large(call)
    finish(call, opsmith_sparse_log_softmax(c_self, c_dim, c_dtype, &c_result))
    return wrap_tensor(call, c_result)


offer(
    "private.sparse_coo", "sparse_coo", call_sparse_coo, NULL, 0, None,
    "(indices: Tensor, values: Tensor, size: Sequence[int] | None = None, is_coalesced: bool | None = None) -> Tensor",
    "A COO tensor with a value at each column of `indices`. Values at one place add up. `size` defaults to the least that holds them.\n    is_coalesced: A promise that the indices are sorted and distinct.")
offer(
    "private.sparse_csr", "sparse_csr", call_sparse_csr, NULL, 0, None,
    "(crow_indices: Tensor, col_indices: Tensor, values: Tensor, size: Sequence[int] | None = None) -> Tensor",
    "A CSR tensor, whose row `i` has the values from `crow_indices[i]` to `crow_indices[i + 1]`, in rising columns.")
offer(
    "Tensor.to_sparse Tensor.to_sparse_coo", "to_sparse", call_to_sparse, NULL, 0, None,
    "(input: Tensor, *, layout: layout | None = None, dense_dim: int | None = None) -> Tensor",
    "The non-zero elements as a sparse tensor, by default a COO one.\n    dense_dim: How many of the last dimensions stay dense.")
offer(
    "Tensor.to_sparse", "to_sparse_dims", call_to_sparse_dims, NULL, 0, None,
    "(input: Tensor, sparse_dim: int) -> Tensor",
    "A COO tensor whose values are the non-zero slices at the first `sparse_dim` dimensions.")
offer(
    "Tensor.to_sparse_csr", "to_sparse_csr", call_to_sparse_csr, NULL, 0, None,
    "(input: Tensor, dense_dim: int | None = None) -> Tensor",
    "The non-zero elements as a CSR tensor.\n    dense_dim: How many of the last dimensions stay dense.")
offer(
    "Tensor.coalesce", "coalesce", call_coalesce, NULL, 0, None, "(input: Tensor) -> Tensor",
    "A COO tensor with its indices in order, and each of them once.")
offer(
    "Tensor.is_coalesced", "is_coalesced", call_is_coalesced, NULL, 0, None,
    "(input: Tensor) -> bool", "Whether a COO tensor is known to be as `coalesce` leaves it.")
offer(
    "property.is_sparse_csr", "is_sparse_csr", call_is_sparse_csr, NULL, 0, None,
    "(input: Tensor) -> bool", "Whether the tensor has the CSR layout.")
offer(
    "Tensor.sparse_dim", "sparse_dim", call_sparse_dim, NULL, 0, None, "(input: Tensor) -> int",
    "How many dimensions the indices span.")
offer(
    "Tensor.dense_dim", "dense_dim", call_dense_dim, NULL, 0, None, "(input: Tensor) -> int",
    "How many dimensions each value spans.")
offer(
    "Tensor._nnz", "sparse_nnz", call_sparse_nnz, NULL, 0, None, "(input: Tensor) -> int",
    "How many values are stored.")
offer(
    "Tensor.indices", "sparse_indices", call_sparse_indices, NULL, 0, None,
    "(input: Tensor) -> Tensor",
    "A copy of a coalesced COO tensor's indices, one column for each value.")
offer(
    "Tensor._indices", "sparse_stored_indices", call_sparse_stored_indices, NULL, 0, None,
    "(input: Tensor) -> Tensor", "A copy of any COO tensor's indices, which may repeat.")
offer(
    "Tensor.crow_indices", "crow_indices", call_crow_indices, NULL, 0, None,
    "(input: Tensor) -> Tensor",
    "A copy of where each row of a CSR tensor starts among its values.")
offer(
    "Tensor.col_indices", "col_indices", call_col_indices, NULL, 0, None,
    "(input: Tensor) -> Tensor", "A copy of the column of each of a CSR tensor's values.")
offer(
    "Tensor.values", "sparse_values", call_sparse_values, NULL, 0, None,
    "(input: Tensor) -> Tensor",
    "The values of a CSR or a coalesced COO tensor, through which gradients flow.")
offer(
    "Tensor._values", "sparse_stored_values", call_sparse_stored_values, NULL, 0, None,
    "(input: Tensor) -> Tensor", "The values of any COO tensor, with no history.")
offer(
    "Tensor.sparse_mask", "sparse_mask", call_sparse_mask, NULL, 0, None,
    "(input: Tensor, mask: Tensor) -> Tensor",
    "The elements at the places that the sparse `mask` has, in its layout.")
offer(
    "sparse.mm", "sparse_mm", call_sparse_mm, NULL, 0, None,
    "(mat1: Tensor, mat2: Tensor, reduce: str | None = None) -> Tensor",
    "The product of a sparse matrix and another, with a sparse gradient. For CSR on the CPU, `reduce` may be `sum`, `mean`, `amax` or `amin`.")
offer(
    "sparse.addmm", "sparse_addmm", call_sparse_addmm, NULL, 0, None,
    "(mat: Tensor, mat1: Tensor, mat2: Tensor, *, beta: complex | Tensor = 1, alpha: complex | Tensor = 1) -> Tensor",
    "`addmm` for a sparse `mat1`, with a sparse gradient.\n    beta, alpha: The factors of `mat` and of the product.")
offer(
    "sparse.sampled_addmm", "sparse_sampled_addmm", call_sparse_sampled_addmm, NULL, 0, None,
    "(input: Tensor, mat1: Tensor, mat2: Tensor, *, beta: complex | Tensor = 1, alpha: complex | Tensor = 1) -> Tensor",
    "`beta * input + alpha * (mat1 @ mat2)`, at only the places that the CSR input has.")
offer(
    "sparse.sum", "sparse_sum", call_sparse_sum, NULL, 0, None,
    "(input: Tensor, dim: int | Sequence[int] | None = None, dtype: dtype | None = None) -> Tensor",
    "The sum of a COO tensor, or its sums along `dim`. It is dense if no sparse dimension is left.")
offer(
    "sparse.softmax", "sparse_softmax", call_sparse_softmax, NULL, 0, None,
    "(input: Tensor, dim: int, *, dtype: dtype | None = None) -> Tensor",
    "`softmax` of a COO tensor, whose absent elements count as minus infinity.")
offer(
    "sparse.log_softmax", "sparse_log_softmax", call_sparse_log_softmax, NULL, 0, None,
    "(input: Tensor, dim: int, *, dtype: dtype | None = None) -> Tensor",
    "The logarithm of `sparse.softmax`.")
