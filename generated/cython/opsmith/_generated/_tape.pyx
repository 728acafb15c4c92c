# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.tape cimport *

cdef void free_tape(void* pointer) noexcept nogil:
    opsmith_tape_free(<opsmith_tape*>pointer)


cdef int read_tape(Call* call, object value, void* into) except -1:
    return read_handle(value, "Tape", <void**>into)


cdef object wrap_tape(Call* call, opsmith_tape* value):
    return wrap_handle(value, "Tape", free_tape)


cdef void free_tape_builder(void* pointer) noexcept nogil:
    opsmith_tape_builder_free(<opsmith_tape_builder*>pointer)


cdef int read_tape_builder(Call* call, object value, void* into) except -1:
    return read_handle(value, "TapeBuilder", <void**>into)


cdef object wrap_tape_builder(Call* call, opsmith_tape_builder* value):
    return wrap_handle(value, "TapeBuilder", free_tape_builder)



cdef object call_tape_builder_new(Call* call):
    cdef opsmith_dtype c_dtype
    cdef int64_t* c_shape
    cdef int64_t c_shape_len
    cdef opsmith_tape_builder* c_result
    if not one(call, 0, read_dtype, &c_dtype): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, 0, &c_shape, &c_shape_len): return None
    finish(call, opsmith_tape_builder_new(c_dtype, c_shape, c_shape_len, &c_result))
    return wrap_tape_builder(call, c_result)


cdef object call_tape_builder_finish(Call* call):
    cdef opsmith_tape_builder* c_builder
    cdef int64_t* c_outputs
    cdef int64_t c_outputs_len
    cdef c_bool c_is_scalar
    cdef opsmith_tape* c_result
    if not one(call, 0, read_tape_builder, &c_builder): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, 0, &c_outputs, &c_outputs_len): return None
    if not one(call, 2, read_bool, &c_is_scalar): return None
    finish(call, opsmith_tape_builder_finish(
        c_builder, c_outputs, c_outputs_len, c_is_scalar, &c_result))
    return wrap_tape(call, c_result)


cdef object call_tape_describe(Call* call):
    cdef opsmith_tape* c_recording
    cdef opsmith_dtype c_result0
    cdef int64_t c_result1
    cdef int64_t c_result2
    cdef int64_t c_result3
    if not one(call, 0, read_tape, &c_recording): return None
    finish(call, opsmith_tape_describe(c_recording, &c_result0, &c_result1, &c_result2, &c_result3))
    return (
        wrap_dtype(call, c_result0), wrap_int(call, c_result1), wrap_int(call, c_result2),
        wrap_int(call, c_result3))


cdef object call_tape_forward(Call* call):
    cdef opsmith_tape* c_recording
    cdef opsmith_tensor* c_x
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tape, &c_recording): return None
    if not one(call, 1, read_tensor, &c_x): return None
    release_gil(call)
    finish(call, opsmith_tape_forward(c_recording, c_x, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_tape_gradient(Call* call):
    cdef opsmith_tape* c_recording
    cdef opsmith_tensor* c_x
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    if not one(call, 0, read_tape, &c_recording): return None
    if not one(call, 1, read_tensor, &c_x): return None
    release_gil(call)
    finish(call, opsmith_tape_gradient(c_recording, c_x, &c_result0, &c_result1))
    return (wrap_tensor(call, c_result0), wrap_tensor(call, c_result1))


cdef object call_tape_jvp(Call* call):
    cdef opsmith_tape* c_recording
    cdef opsmith_tensor* c_x
    cdef opsmith_tensor* c_v
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    if not one(call, 0, read_tape, &c_recording): return None
    if not one(call, 1, read_tensor, &c_x): return None
    if not one(call, 2, read_tensor, &c_v): return None
    release_gil(call)
    finish(call, opsmith_tape_jvp(c_recording, c_x, c_v, &c_result0, &c_result1))
    return (wrap_tensor(call, c_result0), wrap_tensor(call, c_result1))


cdef object call_tape_vjp(Call* call):
    cdef opsmith_tape* c_recording
    cdef opsmith_tensor* c_x
    cdef opsmith_tensor* c_w
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    if not one(call, 0, read_tape, &c_recording): return None
    if not one(call, 1, read_tensor, &c_x): return None
    if not one(call, 2, read_tensor, &c_w): return None
    release_gil(call)
    finish(call, opsmith_tape_vjp(c_recording, c_x, c_w, &c_result0, &c_result1))
    return (wrap_tensor(call, c_result0), wrap_tensor(call, c_result1))


cdef object call_tape_hvp(Call* call):
    cdef opsmith_tape* c_recording
    cdef opsmith_tensor* c_x
    cdef opsmith_tensor* c_v
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    if not one(call, 0, read_tape, &c_recording): return None
    if not one(call, 1, read_tensor, &c_x): return None
    if not one(call, 2, read_tensor, &c_v): return None
    release_gil(call)
    finish(call, opsmith_tape_hvp(c_recording, c_x, c_v, &c_result0, &c_result1))
    return (wrap_tensor(call, c_result0), wrap_tensor(call, c_result1))


cdef object call_tape_taylor(Call* call):
    cdef opsmith_tape* c_recording
    cdef opsmith_tensor* c_x
    cdef opsmith_tensor* c_v
    cdef int64_t c_terms
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tape, &c_recording): return None
    if not one(call, 1, read_tensor, &c_x): return None
    if not one(call, 2, read_tensor, &c_v): return None
    if not one(call, 3, read_int, &c_terms): return None
    release_gil(call)
    finish(call, opsmith_tape_taylor(c_recording, c_x, c_v, c_terms, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_tape_sparse_jacobian(Call* call):
    cdef opsmith_tape* c_recording
    cdef opsmith_tensor* c_x
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    if not one(call, 0, read_tape, &c_recording): return None
    if not one(call, 1, read_tensor, &c_x): return None
    release_gil(call)
    finish(call, opsmith_tape_sparse_jacobian(c_recording, c_x, &c_result0, &c_result1))
    return (wrap_tensor(call, c_result0), wrap_tensor(call, c_result1))


cdef object call_tape_sparse_hessian(Call* call):
    cdef opsmith_tape* c_recording
    cdef opsmith_tensor* c_x
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    cdef opsmith_tensor* c_result2
    if not one(call, 0, read_tape, &c_recording): return None
    if not one(call, 1, read_tensor, &c_x): return None
    release_gil(call)
    finish(call, opsmith_tape_sparse_hessian(c_recording, c_x, &c_result0, &c_result1, &c_result2))
    return (
        wrap_tensor(call, c_result0), wrap_tensor(call, c_result1), wrap_tensor(call, c_result2))


cdef object call_tape_jacobian_pattern(Call* call):
    cdef opsmith_tape* c_recording
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    cdef opsmith_tensor* c_result2
    if not one(call, 0, read_tape, &c_recording): return None
    release_gil(call)
    finish(call, opsmith_tape_jacobian_pattern(c_recording, &c_result0, &c_result1, &c_result2))
    return (
        wrap_tensor(call, c_result0), wrap_tensor(call, c_result1), wrap_tensor(call, c_result2))


cdef object call_tape_hessian_pattern(Call* call):
    cdef opsmith_tape* c_recording
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    cdef opsmith_tensor* c_result2
    if not one(call, 0, read_tape, &c_recording): return None
    release_gil(call)
    finish(call, opsmith_tape_hessian_pattern(c_recording, &c_result0, &c_result1, &c_result2))
    return (
        wrap_tensor(call, c_result0), wrap_tensor(call, c_result1), wrap_tensor(call, c_result2))


cdef object call_tape_to_bytes(Call* call):
    cdef opsmith_tape* c_recording
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tape, &c_recording): return None
    release_gil(call)
    finish(call, opsmith_tape_to_bytes(c_recording, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_tape_from_bytes(Call* call):
    cdef opsmith_tensor* c_data
    cdef opsmith_tape* c_result
    if not one(call, 0, read_tensor, &c_data): return None
    release_gil(call)
    finish(call, opsmith_tape_from_bytes(c_data, &c_result))
    return wrap_tape(call, c_result)


offer(
    "private_tape.builder_new", "tape_builder_new", call_tape_builder_new, NULL, 0, None,
    "(dtype: dtype, shape: Sequence[int]) -> Handle",
    "Starts a float32 or float64 tape whose points have this shape. Its values are numbered, and the first n are the inputs.")
offer(
    "private_tape.builder_finish", "tape_builder_finish", call_tape_builder_finish, NULL, 0, None,
    "(builder: Handle, outputs: Sequence[int], is_scalar: bool = False) -> Handle",
    "The tape that gives these values. A scalar one has one output, and its results no axis for it.")
offer(
    "private_tape.describe", "tape_describe", call_tape_describe, NULL, 0, None,
    "(recording: Handle) -> tuple[dtype, int, int, int]",
    "Its dtype, its numbers of inputs and outputs, and how many values it computes.")
offer(
    "private_tape.forward", "tape_forward", call_tape_forward, NULL, 0, None,
    "(recording: Handle, x: Tensor) -> Tensor",
    "The outputs. Autograd flows through this, and through the five functions that follow.")
offer(
    "private_tape.gradient", "tape_gradient", call_tape_gradient, NULL, 0, None,
    "(recording: Handle, x: Tensor) -> tuple[Tensor, Tensor]",
    "The values and the gradients of a tape with one output.")
offer(
    "private_tape.jvp", "tape_jvp", call_tape_jvp, NULL, 0, None,
    "(recording: Handle, x: Tensor, v: Tensor) -> tuple[Tensor, Tensor]",
    "The outputs, and the Jacobian times each direction `v`.")
offer(
    "private_tape.vjp", "tape_vjp", call_tape_vjp, NULL, 0, None,
    "(recording: Handle, x: Tensor, w: Tensor) -> tuple[Tensor, Tensor]",
    "The outputs, and each row of weights `w` times the Jacobian.")
offer(
    "private_tape.hvp", "tape_hvp", call_tape_hvp, NULL, 0, None,
    "(recording: Handle, x: Tensor, v: Tensor) -> tuple[Tensor, Tensor]",
    "The gradients of a tape with one output, and the Hessian times each direction `v`.")
offer(
    "private_tape.taylor", "tape_taylor", call_tape_taylor, NULL, 0, None,
    "(recording: Handle, x: Tensor, v: Tensor, terms: int) -> Tensor",
    "The first 1 to 16 coefficients of f(x + t v) in t, as [terms, batch, outputs].")
offer(
    "private_tape.sparse_jacobian", "tape_sparse_jacobian", call_tape_sparse_jacobian, NULL, 0,
    None, "(recording: Handle, x: Tensor) -> tuple[Tensor, Tensor]",
    "At one point, the outputs, and the Jacobian's entries in the order of its pattern.")
offer(
    "private_tape.sparse_hessian", "tape_sparse_hessian", call_tape_sparse_hessian, NULL, 0, None,
    "(recording: Handle, x: Tensor) -> tuple[Tensor, Tensor, Tensor]",
    "At one point, the value, the gradient, and the Hessian's entries in the order of its pattern.")
offer(
    "private_tape.jacobian_pattern", "tape_jacobian_pattern", call_tape_jacobian_pattern, NULL, 0,
    None, "(recording: Handle) -> tuple[Tensor, Tensor, Tensor]",
    "The rows and the columns of the entries that can be other than zero, sorted by row and then by column, and a colour for each column. Columns of one colour share no row.")
offer(
    "private_tape.hessian_pattern", "tape_hessian_pattern", call_tape_hessian_pattern, NULL, 0,
    None, "(recording: Handle) -> tuple[Tensor, Tensor, Tensor]",
    "The same for the whole symmetric Hessian.")
offer(
    "private_tape.to_bytes", "tape_to_bytes", call_tape_to_bytes, NULL, 0, None,
    "(recording: Handle) -> Tensor", "The tape in its saved format, as uint8.")
offer(
    "private_tape.from_bytes", "tape_from_bytes", call_tape_from_bytes, NULL, 0, None,
    "(data: Tensor) -> Handle", "The tape that `tape_to_bytes` saved. Anything else is refused.")
