# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.tape cimport *

cdef Enum TAPE_MODE = Enum(str, {
    "forward": OPSMITH_TAPE_MODE_FORWARD,
    "gradient": OPSMITH_TAPE_MODE_GRADIENT,
    "jvp": OPSMITH_TAPE_MODE_JVP,
    "vjp": OPSMITH_TAPE_MODE_VJP,
    "hvp": OPSMITH_TAPE_MODE_HVP,
    "taylor": OPSMITH_TAPE_MODE_TAYLOR,
    "jacobian": OPSMITH_TAPE_MODE_JACOBIAN,
    "hessian": OPSMITH_TAPE_MODE_HESSIAN,
    "sparse_jacobian": OPSMITH_TAPE_MODE_SPARSE_JACOBIAN,
    "sparse_hessian": OPSMITH_TAPE_MODE_SPARSE_HESSIAN,
})


cdef int read_tape_mode(Call* call, object value, void* into) except -1:
    return TAPE_MODE.read(value, <int32_t*>into)


cdef object wrap_tape_mode(Call* call, opsmith_tape_mode value):
    return TAPE_MODE.members[value]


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


cdef object call_tape_builder_argument(Call* call):
    cdef opsmith_tape_builder* c_builder
    cdef int64_t* c_shape
    cdef int64_t c_shape_len
    cdef int64_t c_result
    if not one(call, 0, read_tape_builder, &c_builder): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, 0, &c_shape, &c_shape_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_tape_builder_argument(c_builder, c_shape, c_shape_len, &c_result))
    return wrap_int(call, c_result)


cdef object call_tape_builder_call(Call* call):
    cdef opsmith_tape_builder* c_builder
    cdef opsmith_tape* c_recording
    cdef opsmith_tape_mode c_mode
    cdef opsmith_tensor* c_x
    cdef opsmith_tensor* c_along
    cdef opsmith_tensor** c_parameters
    cdef int64_t c_parameters_len
    cdef int64_t c_terms
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_tape_builder, &c_builder): return None
    if not one(call, 1, read_tape, &c_recording): return None
    if not one(call, 2, read_tape_mode, &c_mode): return None
    if not one(call, 3, read_tensor, &c_x): return None
    if not nullable(call, 4, read_tensor, &c_along): return None
    if not many(call, 5, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_parameters, &c_parameters_len): return None
    if not one(call, 6, read_int, &c_terms): return None
    finish(call, opsmith_tape_builder_call(
        c_builder, c_recording, c_mode, c_x, c_along, c_parameters, c_parameters_len, c_terms,
        &c_result))
    return wrap_tensor_list(call, c_result)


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


cdef object call_tape_argument_count(Call* call):
    cdef opsmith_tape* c_recording
    cdef int64_t c_result
    if not one(call, 0, read_tape, &c_recording): return None
    finish(call, opsmith_tape_argument_count(c_recording, &c_result))
    return wrap_int(call, c_result)


cdef object call_tape_argument_shape(Call* call):
    cdef opsmith_tape* c_recording
    cdef int64_t c_argument
    cdef opsmith_extents c_result
    if not one(call, 0, read_tape, &c_recording): return None
    if not one(call, 1, read_int, &c_argument): return None
    finish(call, opsmith_tape_argument_shape(c_recording, c_argument, &c_result))
    return wrap_extents(call, c_result)


cdef object call_tape_wrt(Call* call):
    cdef opsmith_tape* c_recording
    cdef opsmith_extents c_result
    if not one(call, 0, read_tape, &c_recording): return None
    finish(call, opsmith_tape_wrt(c_recording, &c_result))
    return wrap_extents(call, c_result)


cdef object call_tape_with_respect_to(Call* call):
    cdef opsmith_tape* c_recording
    cdef int64_t* c_arguments
    cdef int64_t c_arguments_len
    cdef opsmith_tape* c_result
    if not one(call, 0, read_tape, &c_recording): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, 0, &c_arguments, &c_arguments_len): return None
    finish(call, opsmith_tape_with_respect_to(c_recording, c_arguments, c_arguments_len, &c_result))
    return wrap_tape(call, c_result)


cdef object call_tape_bind(Call* call):
    cdef opsmith_tape* c_recording
    cdef opsmith_tensor** c_parameters
    cdef int64_t c_parameters_len
    cdef opsmith_tape* c_result
    if not one(call, 0, read_tape, &c_recording): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_parameters, &c_parameters_len): return None
    finish(call, opsmith_tape_bind(c_recording, c_parameters, c_parameters_len, &c_result))
    return wrap_tape(call, c_result)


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


cdef object call_tape_jacobian(Call* call):
    cdef opsmith_tape* c_recording
    cdef opsmith_tensor* c_x
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    if not one(call, 0, read_tape, &c_recording): return None
    if not one(call, 1, read_tensor, &c_x): return None
    release_gil(call)
    finish(call, opsmith_tape_jacobian(c_recording, c_x, &c_result0, &c_result1))
    return (wrap_tensor(call, c_result0), wrap_tensor(call, c_result1))


cdef object call_tape_hessian(Call* call):
    cdef opsmith_tape* c_recording
    cdef opsmith_tensor* c_x
    cdef opsmith_tensor* c_weights
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    cdef opsmith_tensor* c_result2
    if not one(call, 0, read_tape, &c_recording): return None
    if not one(call, 1, read_tensor, &c_x): return None
    if not nullable(call, 2, read_tensor, &c_weights): return None
    release_gil(call)
    finish(call, opsmith_tape_hessian(
        c_recording, c_x, c_weights, &c_result0, &c_result1, &c_result2))
    return (
        wrap_tensor(call, c_result0), wrap_tensor(call, c_result1), wrap_tensor(call, c_result2))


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


cdef object call_tape_sparse_weighted_hessian(Call* call):
    cdef opsmith_tape* c_recording
    cdef opsmith_tensor* c_x
    cdef opsmith_tensor* c_weights
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    cdef opsmith_tensor* c_result2
    if not one(call, 0, read_tape, &c_recording): return None
    if not one(call, 1, read_tensor, &c_x): return None
    if not one(call, 2, read_tensor, &c_weights): return None
    release_gil(call)
    finish(call, opsmith_tape_sparse_weighted_hessian(
        c_recording, c_x, c_weights, &c_result0, &c_result1, &c_result2))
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
    "private_tape.builder_argument", "tape_builder_argument", call_tape_builder_argument, NULL, 0,
    None, "(builder: Handle, shape: Sequence[int]) -> int",
    "Adds an argument of this shape. Its elements are the values from this number on.")
offer(
    "private_tape.builder_call", "tape_builder_call", call_tape_builder_call, NULL, 0, None,
    "(builder: Handle, recording: Handle, mode: str, x: Tensor, along: Tensor | None = None, parameters: Sequence[Tensor] = (), terms: int = 1) -> tuple[Tensor, ...]",
    "Records what a call of another tape computes, in the builder's dtype. The tensors have the shapes of that call, but hold the numbers of values, as int64. `along` is the direction or the weights, and only `taylor` reads `terms`. Values that are bound to the tape are not used.")
offer(
    "private_tape.builder_finish", "tape_builder_finish", call_tape_builder_finish, NULL, 0, None,
    "(builder: Handle, outputs: Sequence[int], is_scalar: bool = False) -> Handle",
    "The tape that gives these values. A scalar one has one output, and its results no axis for it.\n    outputs: Numbers of values, as the builder gave them.")
offer(
    "private_tape.describe", "tape_describe", call_tape_describe, NULL, 0, None,
    "(recording: Handle) -> tuple[dtype, int, int, int]",
    "Its dtype, its numbers of differentiated inputs and of outputs, and how many values it computes.")
offer(
    "private_tape.argument_count", "tape_argument_count", call_tape_argument_count, NULL, 0, None,
    "(recording: Handle) -> int",
    "How many arguments the recorded function has, the first included.")
offer(
    "private_tape.argument_shape", "tape_argument_shape", call_tape_argument_shape, NULL, 0, None,
    "(recording: Handle, argument: int) -> tuple[int, ...]",
    "The shape of one, which is valid until `recording` is freed.")
offer(
    "private_tape.wrt", "tape_wrt", call_tape_wrt, NULL, 0, None,
    "(recording: Handle) -> tuple[int, ...]",
    "The numbers of the differentiated arguments, which are valid until `recording` is freed.")
offer(
    "private_tape.with_respect_to", "tape_with_respect_to", call_tape_with_respect_to, NULL, 0,
    None, "(recording: Handle, arguments: Sequence[int]) -> Handle",
    "The same function, differentiated in these arguments instead of the first. Several count as one vector, in the order given. Nothing is recorded or derived a second time.")
offer(
    "private_tape.bind", "tape_bind", call_tape_bind, NULL, 0, None,
    "(recording: Handle, parameters: Sequence[Tensor]) -> Handle",
    "The same tape with a value, or a batch of them, for each argument after the first. It keeps the tensors and reads them at each call, so it sees what is written to them in between.")
offer(
    "private_tape.forward", "tape_forward", call_tape_forward, NULL, 0, None,
    "(recording: Handle, x: Tensor) -> Tensor",
    "The outputs. Autograd flows through this, and through every derivative.")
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
    "private_tape.jacobian", "tape_jacobian", call_tape_jacobian, NULL, 0, None,
    "(recording: Handle, x: Tensor) -> tuple[Tensor, Tensor]",
    "The outputs, and the dense Jacobians, as [batch, outputs, n].")
offer(
    "private_tape.hessian", "tape_hessian", call_tape_hessian, NULL, 0, None,
    "(recording: Handle, x: Tensor, weights: Tensor | None = None) -> tuple[Tensor, Tensor, Tensor]",
    "The values, the gradients and the dense, exactly symmetric Hessians, as [batch, n, n]. They are those of the only output, or of the sum of the outputs times their `weights`.")
offer(
    "private_tape.sparse_jacobian", "tape_sparse_jacobian", call_tape_sparse_jacobian, NULL, 0,
    None, "(recording: Handle, x: Tensor) -> tuple[Tensor, Tensor]",
    "At one point, the outputs, and the Jacobian's entries in the order of its pattern.")
offer(
    "private_tape.sparse_hessian", "tape_sparse_hessian", call_tape_sparse_hessian, NULL, 0, None,
    "(recording: Handle, x: Tensor) -> tuple[Tensor, Tensor, Tensor]",
    "At one point, the value, the gradient, and the Hessian's entries in the order of its pattern.")
offer(
    "private_tape.sparse_weighted_hessian", "tape_sparse_weighted_hessian",
    call_tape_sparse_weighted_hessian, NULL, 0, None,
    "(recording: Handle, x: Tensor, weights: Tensor) -> tuple[Tensor, Tensor, Tensor]",
    "The same for the sum of the outputs times their `weights`. One pattern serves all weights.")
offer(
    "private_tape.jacobian_pattern", "tape_jacobian_pattern", call_tape_jacobian_pattern, NULL, 0,
    None, "(recording: Handle) -> tuple[Tensor, Tensor, Tensor]",
    "The rows and the columns of the entries that can be other than zero, sorted by row and then by column, and a colour for each column. Columns of one colour share no row.")
offer(
    "private_tape.hessian_pattern", "tape_hessian_pattern", call_tape_hessian_pattern, NULL, 0,
    None, "(recording: Handle) -> tuple[Tensor, Tensor, Tensor]",
    "The same for the whole symmetric Hessian, of any weighted sum of the outputs.")
offer(
    "private_tape.to_bytes", "tape_to_bytes", call_tape_to_bytes, NULL, 0, None,
    "(recording: Handle) -> Tensor",
    "The tape in its saved format, as uint8. One with bound values is refused.")
offer(
    "private_tape.from_bytes", "tape_from_bytes", call_tape_from_bytes, NULL, 0, None,
    "(data: Tensor) -> Handle", "The tape that `tape_to_bytes` saved. Anything else is refused.")
