# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.products cimport *


cdef object call_matmul(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_matmul(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_mm(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_mat2
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_mat2): return None
    release_gil_if_large(call)
    finish(call, opsmith_mm(c_self, c_mat2, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_bmm(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_mat2
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_mat2): return None
    release_gil_if_large(call)
    finish(call, opsmith_bmm(c_self, c_mat2, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_mv(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_vec
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_vec): return None
    release_gil_if_large(call)
    finish(call, opsmith_mv(c_self, c_vec, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_dot(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_tensor
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_tensor): return None
    release_gil_if_large(call)
    finish(call, opsmith_dot(c_self, c_tensor, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_vdot(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_vdot(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_inner(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_inner(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_outer(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_vec2
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_vec2): return None
    release_gil_if_large(call)
    finish(call, opsmith_outer(c_self, c_vec2, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_cross(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef int64_t* c_dim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not maybe(call, 2, read_int, sizeof(int64_t), &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_cross(c_self, c_other, c_dim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_kron(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_kron(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_addmm(Call* call):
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
    finish(call, opsmith_addmm(c_self, c_mat1, c_mat2, c_beta, c_alpha, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_addmm_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_mat1
    cdef opsmith_tensor* c_mat2
    cdef opsmith_scalar c_beta
    cdef opsmith_scalar c_alpha
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_mat1): return None
    if not one(call, 2, read_tensor, &c_mat2): return None
    if not one(call, 3, read_scalar, &c_beta): return None
    if not one(call, 4, read_scalar, &c_alpha): return None
    release_gil_if_large(call)
    finish(call, opsmith_addmm_(c_self, c_mat1, c_mat2, c_beta, c_alpha))
    return <object>call.values[0]


cdef object call_addmv(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_mat
    cdef opsmith_tensor* c_vec
    cdef opsmith_scalar c_beta
    cdef opsmith_scalar c_alpha
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_mat): return None
    if not one(call, 2, read_tensor, &c_vec): return None
    if not one(call, 3, read_scalar, &c_beta): return None
    if not one(call, 4, read_scalar, &c_alpha): return None
    release_gil_if_large(call)
    finish(call, opsmith_addmv(c_self, c_mat, c_vec, c_beta, c_alpha, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_addmv_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_mat
    cdef opsmith_tensor* c_vec
    cdef opsmith_scalar c_beta
    cdef opsmith_scalar c_alpha
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_mat): return None
    if not one(call, 2, read_tensor, &c_vec): return None
    if not one(call, 3, read_scalar, &c_beta): return None
    if not one(call, 4, read_scalar, &c_alpha): return None
    release_gil_if_large(call)
    finish(call, opsmith_addmv_(c_self, c_mat, c_vec, c_beta, c_alpha))
    return <object>call.values[0]


cdef object call_addr(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_vec1
    cdef opsmith_tensor* c_vec2
    cdef opsmith_scalar c_beta
    cdef opsmith_scalar c_alpha
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_vec1): return None
    if not one(call, 2, read_tensor, &c_vec2): return None
    if not one(call, 3, read_scalar, &c_beta): return None
    if not one(call, 4, read_scalar, &c_alpha): return None
    release_gil_if_large(call)
    finish(call, opsmith_addr(c_self, c_vec1, c_vec2, c_beta, c_alpha, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_addr_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_vec1
    cdef opsmith_tensor* c_vec2
    cdef opsmith_scalar c_beta
    cdef opsmith_scalar c_alpha
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_vec1): return None
    if not one(call, 2, read_tensor, &c_vec2): return None
    if not one(call, 3, read_scalar, &c_beta): return None
    if not one(call, 4, read_scalar, &c_alpha): return None
    release_gil_if_large(call)
    finish(call, opsmith_addr_(c_self, c_vec1, c_vec2, c_beta, c_alpha))
    return <object>call.values[0]


cdef object call_addbmm(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_batch1
    cdef opsmith_tensor* c_batch2
    cdef opsmith_scalar c_beta
    cdef opsmith_scalar c_alpha
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_batch1): return None
    if not one(call, 2, read_tensor, &c_batch2): return None
    if not one(call, 3, read_scalar, &c_beta): return None
    if not one(call, 4, read_scalar, &c_alpha): return None
    release_gil_if_large(call)
    finish(call, opsmith_addbmm(c_self, c_batch1, c_batch2, c_beta, c_alpha, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_addbmm_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_batch1
    cdef opsmith_tensor* c_batch2
    cdef opsmith_scalar c_beta
    cdef opsmith_scalar c_alpha
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_batch1): return None
    if not one(call, 2, read_tensor, &c_batch2): return None
    if not one(call, 3, read_scalar, &c_beta): return None
    if not one(call, 4, read_scalar, &c_alpha): return None
    release_gil_if_large(call)
    finish(call, opsmith_addbmm_(c_self, c_batch1, c_batch2, c_beta, c_alpha))
    return <object>call.values[0]


cdef object call_baddbmm(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_batch1
    cdef opsmith_tensor* c_batch2
    cdef opsmith_scalar c_beta
    cdef opsmith_scalar c_alpha
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_batch1): return None
    if not one(call, 2, read_tensor, &c_batch2): return None
    if not one(call, 3, read_scalar, &c_beta): return None
    if not one(call, 4, read_scalar, &c_alpha): return None
    release_gil_if_large(call)
    finish(call, opsmith_baddbmm(c_self, c_batch1, c_batch2, c_beta, c_alpha, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_baddbmm_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_batch1
    cdef opsmith_tensor* c_batch2
    cdef opsmith_scalar c_beta
    cdef opsmith_scalar c_alpha
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_batch1): return None
    if not one(call, 2, read_tensor, &c_batch2): return None
    if not one(call, 3, read_scalar, &c_beta): return None
    if not one(call, 4, read_scalar, &c_alpha): return None
    release_gil_if_large(call)
    finish(call, opsmith_baddbmm_(c_self, c_batch1, c_batch2, c_beta, c_alpha))
    return <object>call.values[0]


cdef object call_einsum(Call* call):
    cdef char* c_equation
    cdef opsmith_tensor** c_operands
    cdef int64_t c_operands_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_str, &c_equation): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_operands, &c_operands_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_einsum(c_equation, c_operands, c_operands_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_tensordot(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef int64_t* c_dims_self
    cdef int64_t c_dims_self_len
    cdef int64_t* c_dims_other
    cdef int64_t c_dims_other_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not many(call, 2, read_int, sizeof(int64_t), 0, 0, &c_dims_self, &c_dims_self_len): return None
    if not many(call, 3, read_int, sizeof(int64_t), 0, 0, &c_dims_other, &c_dims_other_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_tensordot(
        c_self, c_other, c_dims_self, c_dims_self_len, c_dims_other, c_dims_other_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_trace(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_trace(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_renorm(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_p
    cdef int64_t c_dim
    cdef opsmith_scalar c_maxnorm
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_p): return None
    if not one(call, 2, read_int, &c_dim): return None
    if not one(call, 3, read_scalar, &c_maxnorm): return None
    release_gil_if_large(call)
    finish(call, opsmith_renorm(c_self, c_p, c_dim, c_maxnorm, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_renorm_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_p
    cdef int64_t c_dim
    cdef opsmith_scalar c_maxnorm
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_p): return None
    if not one(call, 2, read_int, &c_dim): return None
    if not one(call, 3, read_scalar, &c_maxnorm): return None
    release_gil_if_large(call)
    finish(call, opsmith_renorm_(c_self, c_p, c_dim, c_maxnorm))
    return <object>call.values[0]


cdef object call_cdist(Call* call):
    cdef opsmith_tensor* c_x1
    cdef opsmith_tensor* c_x2
    cdef double c_p
    cdef opsmith_distance_mode c_compute_mode
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_x1): return None
    if not one(call, 1, read_tensor, &c_x2): return None
    if not one(call, 2, read_float, &c_p): return None
    if not one(call, 3, read_distance_mode, &c_compute_mode): return None
    release_gil_if_large(call)
    finish(call, opsmith_cdist(c_x1, c_x2, c_p, c_compute_mode, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_vander(Call* call):
    cdef opsmith_tensor* c_x
    cdef int64_t* c_N
    cdef c_bool c_increasing
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_x): return None
    if not maybe(call, 1, read_int, sizeof(int64_t), &c_N): return None
    if not one(call, 2, read_bool, &c_increasing): return None
    release_gil_if_large(call)
    finish(call, opsmith_vander(c_x, c_N, c_increasing, &c_result))
    return wrap_tensor(call, c_result)


offer(
    "opsmith.matmul linalg.matmul", "matmul", call_matmul, NULL, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The matrix product. Leading dimensions are batches and broadcast, and a vector stands for one row or column.")
offer(
    "Tensor.matmul", "matmul", call_matmul, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "The matrix product. Leading dimensions are batches and broadcast, and a vector stands for one row or column.")
offer(
    "opsmith.mm opsmith.spmm", "mm", call_mm, NULL, OUT, None,
    "(input: Tensor, mat2: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The product of two matrices.")
offer(
    "Tensor.mm", "mm", call_mm, NULL, 0, None, "(input: Tensor, mat2: Tensor) -> Tensor",
    "The product of two matrices.")
offer(
    "opsmith.bmm", "bmm", call_bmm, NULL, OUT, None,
    "(input: Tensor, mat2: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The products of two equal batches of matrices.")
offer(
    "Tensor.bmm", "bmm", call_bmm, NULL, 0, None, "(input: Tensor, mat2: Tensor) -> Tensor",
    "The products of two equal batches of matrices.")
offer(
    "opsmith.mv", "mv", call_mv, NULL, OUT, None,
    "(input: Tensor, vec: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The product of a matrix and a vector.")
offer(
    "Tensor.mv", "mv", call_mv, NULL, 0, None, "(input: Tensor, vec: Tensor) -> Tensor",
    "The product of a matrix and a vector.")
offer(
    "opsmith.dot", "dot", call_dot, NULL, OUT, None,
    "(input: Tensor, tensor: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The dot product of two vectors.")
offer(
    "Tensor.dot", "dot", call_dot, NULL, 0, None, "(input: Tensor, tensor: Tensor) -> Tensor",
    "The dot product of two vectors.")
offer(
    "opsmith.vdot", "vdot", call_vdot, NULL, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The dot product of two vectors, with the first conjugated.")
offer(
    "Tensor.vdot", "vdot", call_vdot, NULL, 0, None, "(input: Tensor, other: Tensor) -> Tensor",
    "The dot product of two vectors, with the first conjugated.")
offer(
    "opsmith.inner", "inner", call_inner, NULL, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The dot products over the last dimension of each tensor.")
offer(
    "Tensor.inner", "inner", call_inner, NULL, 0, None, "(input: Tensor, other: Tensor) -> Tensor",
    "The dot products over the last dimension of each tensor.")
offer(
    "opsmith.outer opsmith.ger", "outer", call_outer, NULL, OUT, None,
    "(input: Tensor, vec2: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The outer product of two vectors.")
offer(
    "Tensor.outer Tensor.ger", "outer", call_outer, NULL, 0, None,
    "(input: Tensor, vec2: Tensor) -> Tensor", "The outer product of two vectors.")
offer(
    "opsmith.cross", "cross", call_cross, NULL, OUT, None,
    "(input: Tensor, other: Tensor, dim: int | None = None, *, out: Tensor | None = None) -> Tensor",
    "The cross product of three-element vectors along `dim`.")
offer(
    "Tensor.cross", "cross", call_cross, NULL, 0, None,
    "(input: Tensor, other: Tensor, dim: int | None = None) -> Tensor",
    "The cross product of three-element vectors along `dim`.")
offer(
    "opsmith.kron", "kron", call_kron, NULL, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Kronecker product.")
offer(
    "Tensor.kron", "kron", call_kron, NULL, 0, None, "(input: Tensor, other: Tensor) -> Tensor",
    "The Kronecker product.")
offer(
    "opsmith.addmm", "addmm", call_addmm, NULL, OUT, None,
    "(input: Tensor, mat1: Tensor, mat2: Tensor, *, beta: complex | Tensor = 1, alpha: complex | Tensor = 1, out: Tensor | None = None) -> Tensor",
    "`beta * input + alpha * (mat1 @ mat2)`.")
offer(
    "Tensor.addmm", "addmm", call_addmm, NULL, 0, None,
    "(input: Tensor, mat1: Tensor, mat2: Tensor, *, beta: complex | Tensor = 1, alpha: complex | Tensor = 1) -> Tensor",
    "`beta * input + alpha * (mat1 @ mat2)`.")
offer(
    "Tensor.addmm_", "addmm_", call_addmm_, NULL, 0, None,
    "(input: Tensor, mat1: Tensor, mat2: Tensor, *, beta: complex | Tensor = 1, alpha: complex | Tensor = 1) -> Tensor",
    "The in-place form of `addmm`. `beta * input + alpha * (mat1 @ mat2)`.")
offer(
    "opsmith.addmv", "addmv", call_addmv, NULL, OUT, None,
    "(input: Tensor, mat: Tensor, vec: Tensor, *, beta: complex | Tensor = 1, alpha: complex | Tensor = 1, out: Tensor | None = None) -> Tensor",
    "`beta * input + alpha * (mat @ vec)`.")
offer(
    "Tensor.addmv", "addmv", call_addmv, NULL, 0, None,
    "(input: Tensor, mat: Tensor, vec: Tensor, *, beta: complex | Tensor = 1, alpha: complex | Tensor = 1) -> Tensor",
    "`beta * input + alpha * (mat @ vec)`.")
offer(
    "opsmith.addmv_ Tensor.addmv_", "addmv_", call_addmv_, NULL, 0, None,
    "(input: Tensor, mat: Tensor, vec: Tensor, *, beta: complex | Tensor = 1, alpha: complex | Tensor = 1) -> Tensor",
    "The in-place form of `addmv`. `beta * input + alpha * (mat @ vec)`.")
offer(
    "opsmith.addr", "addr", call_addr, NULL, OUT, None,
    "(input: Tensor, vec1: Tensor, vec2: Tensor, *, beta: complex | Tensor = 1, alpha: complex | Tensor = 1, out: Tensor | None = None) -> Tensor",
    "`beta * input + alpha * outer(vec1, vec2)`.")
offer(
    "Tensor.addr", "addr", call_addr, NULL, 0, None,
    "(input: Tensor, vec1: Tensor, vec2: Tensor, *, beta: complex | Tensor = 1, alpha: complex | Tensor = 1) -> Tensor",
    "`beta * input + alpha * outer(vec1, vec2)`.")
offer(
    "Tensor.addr_", "addr_", call_addr_, NULL, 0, None,
    "(input: Tensor, vec1: Tensor, vec2: Tensor, *, beta: complex | Tensor = 1, alpha: complex | Tensor = 1) -> Tensor",
    "The in-place form of `addr`. `beta * input + alpha * outer(vec1, vec2)`.")
offer(
    "opsmith.addbmm", "addbmm", call_addbmm, NULL, OUT, None,
    "(input: Tensor, batch1: Tensor, batch2: Tensor, *, beta: complex | Tensor = 1, alpha: complex | Tensor = 1, out: Tensor | None = None) -> Tensor",
    "`beta * input` plus `alpha` times the sum of a batch of matrix products.")
offer(
    "Tensor.addbmm", "addbmm", call_addbmm, NULL, 0, None,
    "(input: Tensor, batch1: Tensor, batch2: Tensor, *, beta: complex | Tensor = 1, alpha: complex | Tensor = 1) -> Tensor",
    "`beta * input` plus `alpha` times the sum of a batch of matrix products.")
offer(
    "Tensor.addbmm_", "addbmm_", call_addbmm_, NULL, 0, None,
    "(input: Tensor, batch1: Tensor, batch2: Tensor, *, beta: complex | Tensor = 1, alpha: complex | Tensor = 1) -> Tensor",
    "The in-place form of `addbmm`. `beta * input` plus `alpha` times the sum of a batch of matrix products.")
offer(
    "opsmith.baddbmm", "baddbmm", call_baddbmm, NULL, OUT, None,
    "(input: Tensor, batch1: Tensor, batch2: Tensor, *, beta: complex | Tensor = 1, alpha: complex | Tensor = 1, out: Tensor | None = None) -> Tensor",
    "`beta * input + alpha * bmm(batch1, batch2)`.")
offer(
    "Tensor.baddbmm", "baddbmm", call_baddbmm, NULL, 0, None,
    "(input: Tensor, batch1: Tensor, batch2: Tensor, *, beta: complex | Tensor = 1, alpha: complex | Tensor = 1) -> Tensor",
    "`beta * input + alpha * bmm(batch1, batch2)`.")
offer(
    "Tensor.baddbmm_", "baddbmm_", call_baddbmm_, NULL, 0, None,
    "(input: Tensor, batch1: Tensor, batch2: Tensor, *, beta: complex | Tensor = 1, alpha: complex | Tensor = 1) -> Tensor",
    "The in-place form of `baddbmm`. `beta * input + alpha * bmm(batch1, batch2)`.")
offer(
    "opsmith.einsum", "einsum", call_einsum, NULL, OUT | VARIADIC, None,
    "(equation: str, operands: Sequence[Tensor], *, out: Tensor | None = None) -> Tensor",
    "Sums products over the indices that `equation` names, in Einstein's notation.")
offer(
    "private.tensordot", "tensordot", call_tensordot, NULL, 0, None,
    "(input: Tensor, other: Tensor, dims_self: Sequence[int], dims_other: Sequence[int]) -> Tensor",
    "Sums products over the paired dimensions of two tensors.\n    dims_self, dims_other: The dimensions of each tensor that are summed over, paired in order.")
offer(
    "opsmith.trace", "trace", call_trace, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "The sum of a matrix's diagonal.")
offer(
    "Tensor.trace", "trace", call_trace, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The sum of a matrix's diagonal.")
offer(
    "opsmith.renorm", "renorm", call_renorm, NULL, OUT, None,
    "(input: Tensor, p: complex | Tensor, dim: int, maxnorm: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "Scales down each slice along `dim` whose `p`-norm exceeds `maxnorm`.")
offer(
    "Tensor.renorm", "renorm", call_renorm, NULL, 0, None,
    "(input: Tensor, p: complex | Tensor, dim: int, maxnorm: complex | Tensor) -> Tensor",
    "Scales down each slice along `dim` whose `p`-norm exceeds `maxnorm`.")
offer(
    "Tensor.renorm_", "renorm_", call_renorm_, NULL, 0, None,
    "(input: Tensor, p: complex | Tensor, dim: int, maxnorm: complex | Tensor) -> Tensor",
    "The in-place form of `renorm`. Scales down each slice along `dim` whose `p`-norm exceeds `maxnorm`.")
offer(
    "opsmith.cdist", "cdist", call_cdist, NULL, OUT, None,
    "(x1: Tensor, x2: Tensor, p: float = 2.0, compute_mode: str = \"use_mm_for_euclid_dist_if_necessary\", *, out: Tensor | None = None) -> Tensor",
    "The `p`-norm distance from each row of `x1` to each row of `x2`.\n    compute_mode: Whether Euclidean distances come from a matrix product, which is faster and less exact.")
offer(
    "opsmith.vander", "vander", call_vander, NULL, OUT, None,
    "(x: Tensor, N: int | None = None, increasing: bool = False, *, out: Tensor | None = None) -> Tensor",
    "The powers of a vector's elements, one element a row.\n    N: How many powers, by default as many as there are elements.\n    increasing: Whether the powers rise from left to right. If not, they fall.")
