# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.rwkv7 cimport *


cdef object call_rwkv7_wkv(Call* call):
    cdef opsmith_tensor* c_r
    cdef opsmith_tensor* c_w
    cdef opsmith_tensor* c_k
    cdef opsmith_tensor* c_v
    cdef opsmith_tensor* c_a
    cdef opsmith_tensor* c_b
    cdef opsmith_tensor* c_state
    cdef opsmith_tensor* c_w0
    cdef opsmith_tensor* c_elapsed_t
    cdef opsmith_tensor* c_y
    if not one(call, 0, read_tensor, &c_r): return None
    if not one(call, 1, read_tensor, &c_w): return None
    if not one(call, 2, read_tensor, &c_k): return None
    if not one(call, 3, read_tensor, &c_v): return None
    if not one(call, 4, read_tensor, &c_a): return None
    if not one(call, 5, read_tensor, &c_b): return None
    if not one(call, 6, read_tensor, &c_state): return None
    if not nullable(call, 7, read_tensor, &c_w0): return None
    if not nullable(call, 8, read_tensor, &c_elapsed_t): return None
    release_gil_if_large(call)
    finish(call, opsmith_rwkv7_wkv(c_r, c_w, c_k, c_v, c_a, c_b, c_state, c_w0, c_elapsed_t, &c_y))
    return wrap_tensor(call, c_y)


cdef object call_rwkv7_wkv_masked(Call* call):
    cdef opsmith_tensor* c_r
    cdef opsmith_tensor* c_w
    cdef opsmith_tensor* c_k
    cdef opsmith_tensor* c_v
    cdef opsmith_tensor* c_a
    cdef opsmith_tensor* c_b
    cdef opsmith_tensor* c_state
    cdef opsmith_tensor* c_mask
    cdef opsmith_tensor* c_w0
    cdef opsmith_tensor* c_elapsed_t
    cdef opsmith_tensor* c_y
    if not one(call, 0, read_tensor, &c_r): return None
    if not one(call, 1, read_tensor, &c_w): return None
    if not one(call, 2, read_tensor, &c_k): return None
    if not one(call, 3, read_tensor, &c_v): return None
    if not one(call, 4, read_tensor, &c_a): return None
    if not one(call, 5, read_tensor, &c_b): return None
    if not one(call, 6, read_tensor, &c_state): return None
    if not nullable(call, 7, read_tensor, &c_mask): return None
    if not nullable(call, 8, read_tensor, &c_w0): return None
    if not nullable(call, 9, read_tensor, &c_elapsed_t): return None
    release_gil_if_large(call)
    finish(call, opsmith_rwkv7_wkv_masked(
        c_r, c_w, c_k, c_v, c_a, c_b, c_state, c_mask, c_w0, c_elapsed_t, &c_y))
    return wrap_tensor(call, c_y)


cdef object call_rwkv7_wkv_differentiable(Call* call):
    cdef opsmith_tensor* c_r
    cdef opsmith_tensor* c_w
    cdef opsmith_tensor* c_k
    cdef opsmith_tensor* c_v
    cdef opsmith_tensor* c_a
    cdef opsmith_tensor* c_b
    cdef opsmith_tensor* c_state
    cdef opsmith_tensor* c_w0
    cdef opsmith_tensor* c_elapsed_t
    cdef opsmith_tensor* c_y
    cdef opsmith_tensor* c_new_state
    if not one(call, 0, read_tensor, &c_r): return None
    if not one(call, 1, read_tensor, &c_w): return None
    if not one(call, 2, read_tensor, &c_k): return None
    if not one(call, 3, read_tensor, &c_v): return None
    if not one(call, 4, read_tensor, &c_a): return None
    if not one(call, 5, read_tensor, &c_b): return None
    if not one(call, 6, read_tensor, &c_state): return None
    if not nullable(call, 7, read_tensor, &c_w0): return None
    if not nullable(call, 8, read_tensor, &c_elapsed_t): return None
    release_gil_if_large(call)
    finish(call, opsmith_rwkv7_wkv_differentiable(
        c_r, c_w, c_k, c_v, c_a, c_b, c_state, c_w0, c_elapsed_t, &c_y, &c_new_state))
    return named("opsmith", "rwkv7_wkv_differentiable", (
        wrap_tensor(call, c_y), wrap_tensor(call, c_new_state)))


cdef object call_rwkv7_wkv_differentiable_masked(Call* call):
    cdef opsmith_tensor* c_r
    cdef opsmith_tensor* c_w
    cdef opsmith_tensor* c_k
    cdef opsmith_tensor* c_v
    cdef opsmith_tensor* c_a
    cdef opsmith_tensor* c_b
    cdef opsmith_tensor* c_state
    cdef opsmith_tensor* c_mask
    cdef opsmith_tensor* c_w0
    cdef opsmith_tensor* c_elapsed_t
    cdef opsmith_tensor* c_y
    cdef opsmith_tensor* c_new_state
    if not one(call, 0, read_tensor, &c_r): return None
    if not one(call, 1, read_tensor, &c_w): return None
    if not one(call, 2, read_tensor, &c_k): return None
    if not one(call, 3, read_tensor, &c_v): return None
    if not one(call, 4, read_tensor, &c_a): return None
    if not one(call, 5, read_tensor, &c_b): return None
    if not one(call, 6, read_tensor, &c_state): return None
    if not nullable(call, 7, read_tensor, &c_mask): return None
    if not nullable(call, 8, read_tensor, &c_w0): return None
    if not nullable(call, 9, read_tensor, &c_elapsed_t): return None
    release_gil_if_large(call)
    finish(call, opsmith_rwkv7_wkv_differentiable_masked(
        c_r, c_w, c_k, c_v, c_a, c_b, c_state, c_mask, c_w0, c_elapsed_t, &c_y, &c_new_state))
    return named("opsmith", "rwkv7_wkv_differentiable", (
        wrap_tensor(call, c_y), wrap_tensor(call, c_new_state)))


cdef object call_rwkv7_wkv_backward(Call* call):
    cdef opsmith_tensor* c_grad_y
    cdef opsmith_tensor* c_grad_new_state
    cdef opsmith_tensor* c_r
    cdef opsmith_tensor* c_w
    cdef opsmith_tensor* c_k
    cdef opsmith_tensor* c_v
    cdef opsmith_tensor* c_a
    cdef opsmith_tensor* c_b
    cdef opsmith_tensor* c_state
    cdef opsmith_tensor* c_w0
    cdef opsmith_tensor* c_elapsed_t
    cdef opsmith_tensor* c_grad_r
    cdef opsmith_tensor* c_grad_w
    cdef opsmith_tensor* c_grad_k
    cdef opsmith_tensor* c_grad_v
    cdef opsmith_tensor* c_grad_a
    cdef opsmith_tensor* c_grad_b
    cdef opsmith_tensor* c_grad_state
    cdef opsmith_tensor* c_grad_w0
    if not one(call, 0, read_tensor, &c_grad_y): return None
    if not one(call, 1, read_tensor, &c_grad_new_state): return None
    if not one(call, 2, read_tensor, &c_r): return None
    if not one(call, 3, read_tensor, &c_w): return None
    if not one(call, 4, read_tensor, &c_k): return None
    if not one(call, 5, read_tensor, &c_v): return None
    if not one(call, 6, read_tensor, &c_a): return None
    if not one(call, 7, read_tensor, &c_b): return None
    if not one(call, 8, read_tensor, &c_state): return None
    if not nullable(call, 9, read_tensor, &c_w0): return None
    if not nullable(call, 10, read_tensor, &c_elapsed_t): return None
    release_gil_if_large(call)
    finish(call, opsmith_rwkv7_wkv_backward(
        c_grad_y, c_grad_new_state, c_r, c_w, c_k, c_v, c_a, c_b, c_state, c_w0, c_elapsed_t,
        &c_grad_r, &c_grad_w, &c_grad_k, &c_grad_v, &c_grad_a, &c_grad_b, &c_grad_state,
        &c_grad_w0))
    return named("opsmith", "rwkv7_wkv_backward", (
        wrap_tensor(call, c_grad_r), wrap_tensor(call, c_grad_w), wrap_tensor(call, c_grad_k),
        wrap_tensor(call, c_grad_v), wrap_tensor(call, c_grad_a), wrap_tensor(call, c_grad_b),
        wrap_tensor(call, c_grad_state), wrap_tensor(call, c_grad_w0)))


cdef object call_rwkv7_wkv_backward_masked(Call* call):
    cdef opsmith_tensor* c_grad_y
    cdef opsmith_tensor* c_grad_new_state
    cdef opsmith_tensor* c_r
    cdef opsmith_tensor* c_w
    cdef opsmith_tensor* c_k
    cdef opsmith_tensor* c_v
    cdef opsmith_tensor* c_a
    cdef opsmith_tensor* c_b
    cdef opsmith_tensor* c_state
    cdef opsmith_tensor* c_w0
    cdef opsmith_tensor* c_elapsed_t
    cdef opsmith_tensor* c_mask
    cdef opsmith_tensor* c_grad_r
    cdef opsmith_tensor* c_grad_w
    cdef opsmith_tensor* c_grad_k
    cdef opsmith_tensor* c_grad_v
    cdef opsmith_tensor* c_grad_a
    cdef opsmith_tensor* c_grad_b
    cdef opsmith_tensor* c_grad_state
    cdef opsmith_tensor* c_grad_w0
    if not one(call, 0, read_tensor, &c_grad_y): return None
    if not one(call, 1, read_tensor, &c_grad_new_state): return None
    if not one(call, 2, read_tensor, &c_r): return None
    if not one(call, 3, read_tensor, &c_w): return None
    if not one(call, 4, read_tensor, &c_k): return None
    if not one(call, 5, read_tensor, &c_v): return None
    if not one(call, 6, read_tensor, &c_a): return None
    if not one(call, 7, read_tensor, &c_b): return None
    if not one(call, 8, read_tensor, &c_state): return None
    if not nullable(call, 9, read_tensor, &c_w0): return None
    if not nullable(call, 10, read_tensor, &c_elapsed_t): return None
    if not nullable(call, 11, read_tensor, &c_mask): return None
    release_gil_if_large(call)
    finish(call, opsmith_rwkv7_wkv_backward_masked(
        c_grad_y, c_grad_new_state, c_r, c_w, c_k, c_v, c_a, c_b, c_state, c_w0, c_elapsed_t,
        c_mask, &c_grad_r, &c_grad_w, &c_grad_k, &c_grad_v, &c_grad_a, &c_grad_b, &c_grad_state,
        &c_grad_w0))
    return named("opsmith", "rwkv7_wkv_backward", (
        wrap_tensor(call, c_grad_r), wrap_tensor(call, c_grad_w), wrap_tensor(call, c_grad_k),
        wrap_tensor(call, c_grad_v), wrap_tensor(call, c_grad_a), wrap_tensor(call, c_grad_b),
        wrap_tensor(call, c_grad_state), wrap_tensor(call, c_grad_w0)))


cdef object call_rwkv7_wkv_seq(Call* call):
    cdef int64_t c_B
    cdef int64_t c_T
    cdef int64_t c_C
    cdef int64_t c_H
    cdef opsmith_tensor* c_state
    cdef opsmith_tensor* c_r
    cdef opsmith_tensor* c_w
    cdef opsmith_tensor* c_k
    cdef opsmith_tensor* c_v
    cdef opsmith_tensor* c_a
    cdef opsmith_tensor* c_b
    cdef opsmith_tensor* c_y
    cdef opsmith_tensor* c_elapsed_t
    if not one(call, 0, read_size, &c_B): return None
    if not one(call, 1, read_size, &c_T): return None
    if not one(call, 2, read_size, &c_C): return None
    if not one(call, 3, read_size, &c_H): return None
    if not one(call, 4, read_tensor, &c_state): return None
    if not one(call, 5, read_tensor, &c_r): return None
    if not one(call, 6, read_tensor, &c_w): return None
    if not one(call, 7, read_tensor, &c_k): return None
    if not one(call, 8, read_tensor, &c_v): return None
    if not one(call, 9, read_tensor, &c_a): return None
    if not one(call, 10, read_tensor, &c_b): return None
    if not one(call, 11, read_tensor, &c_y): return None
    if not one(call, 12, read_tensor, &c_elapsed_t): return None
    release_gil_if_large(call)
    finish(call, opsmith_rwkv7_wkv_seq(
        c_B, c_T, c_C, c_H, c_state, c_r, c_w, c_k, c_v, c_a, c_b, c_y, c_elapsed_t))


cdef object call_rwkv7_wkv_seq_w0(Call* call):
    cdef int64_t c_B
    cdef int64_t c_T
    cdef int64_t c_C
    cdef int64_t c_H
    cdef opsmith_tensor* c_state
    cdef opsmith_tensor* c_r
    cdef opsmith_tensor* c_w
    cdef opsmith_tensor* c_w0
    cdef opsmith_tensor* c_k
    cdef opsmith_tensor* c_v
    cdef opsmith_tensor* c_a
    cdef opsmith_tensor* c_b
    cdef opsmith_tensor* c_y
    cdef opsmith_tensor* c_elapsed_t
    if not one(call, 0, read_size, &c_B): return None
    if not one(call, 1, read_size, &c_T): return None
    if not one(call, 2, read_size, &c_C): return None
    if not one(call, 3, read_size, &c_H): return None
    if not one(call, 4, read_tensor, &c_state): return None
    if not one(call, 5, read_tensor, &c_r): return None
    if not one(call, 6, read_tensor, &c_w): return None
    if not one(call, 7, read_tensor, &c_w0): return None
    if not one(call, 8, read_tensor, &c_k): return None
    if not one(call, 9, read_tensor, &c_v): return None
    if not one(call, 10, read_tensor, &c_a): return None
    if not one(call, 11, read_tensor, &c_b): return None
    if not one(call, 12, read_tensor, &c_y): return None
    if not one(call, 13, read_tensor, &c_elapsed_t): return None
    release_gil_if_large(call)
    finish(call, opsmith_rwkv7_wkv_seq_w0(
        c_B, c_T, c_C, c_H, c_state, c_r, c_w, c_w0, c_k, c_v, c_a, c_b, c_y, c_elapsed_t))


cdef object call_rwkv7_wkv_one(Call* call):
    cdef int64_t c_B
    cdef int64_t c_C
    cdef int64_t c_H
    cdef opsmith_tensor* c_state
    cdef opsmith_tensor* c_r
    cdef opsmith_tensor* c_w
    cdef opsmith_tensor* c_k
    cdef opsmith_tensor* c_v
    cdef opsmith_tensor* c_a
    cdef opsmith_tensor* c_b
    cdef opsmith_tensor* c_y
    cdef opsmith_tensor* c_elapsed_t
    if not one(call, 0, read_size, &c_B): return None
    if not one(call, 1, read_size, &c_C): return None
    if not one(call, 2, read_size, &c_H): return None
    if not one(call, 3, read_tensor, &c_state): return None
    if not one(call, 4, read_tensor, &c_r): return None
    if not one(call, 5, read_tensor, &c_w): return None
    if not one(call, 6, read_tensor, &c_k): return None
    if not one(call, 7, read_tensor, &c_v): return None
    if not one(call, 8, read_tensor, &c_a): return None
    if not one(call, 9, read_tensor, &c_b): return None
    if not one(call, 10, read_tensor, &c_y): return None
    if not one(call, 11, read_tensor, &c_elapsed_t): return None
    release_gil_if_large(call)
    finish(call, opsmith_rwkv7_wkv_one(
        c_B, c_C, c_H, c_state, c_r, c_w, c_k, c_v, c_a, c_b, c_y, c_elapsed_t))


cdef object call_rwkv7_wkv_one_w0(Call* call):
    cdef int64_t c_B
    cdef int64_t c_C
    cdef int64_t c_H
    cdef opsmith_tensor* c_state
    cdef opsmith_tensor* c_r
    cdef opsmith_tensor* c_w
    cdef opsmith_tensor* c_w0
    cdef opsmith_tensor* c_k
    cdef opsmith_tensor* c_v
    cdef opsmith_tensor* c_a
    cdef opsmith_tensor* c_b
    cdef opsmith_tensor* c_y
    cdef opsmith_tensor* c_elapsed_t
    if not one(call, 0, read_size, &c_B): return None
    if not one(call, 1, read_size, &c_C): return None
    if not one(call, 2, read_size, &c_H): return None
    if not one(call, 3, read_tensor, &c_state): return None
    if not one(call, 4, read_tensor, &c_r): return None
    if not one(call, 5, read_tensor, &c_w): return None
    if not one(call, 6, read_tensor, &c_w0): return None
    if not one(call, 7, read_tensor, &c_k): return None
    if not one(call, 8, read_tensor, &c_v): return None
    if not one(call, 9, read_tensor, &c_a): return None
    if not one(call, 10, read_tensor, &c_b): return None
    if not one(call, 11, read_tensor, &c_y): return None
    if not one(call, 12, read_tensor, &c_elapsed_t): return None
    release_gil_if_large(call)
    finish(call, opsmith_rwkv7_wkv_one_w0(
        c_B, c_C, c_H, c_state, c_r, c_w, c_w0, c_k, c_v, c_a, c_b, c_y, c_elapsed_t))


offer(
    "rwkv7.wkv", "rwkv7_wkv", call_rwkv7_wkv, NULL, 0, None,
    "(r: Tensor, w: Tensor, k: Tensor, v: Tensor, a: Tensor, b: Tensor, state: Tensor, *, w0: Tensor | None = None, elapsed_t: Tensor | None = None) -> Tensor",
    "Runs the recurrence over inputs of the shape [B, T, C] or [B, T, H, N], or [B, C] for one step, and updates `state`. `w` is the decay's logit, and `w0` is added to it. Either may be float32 beside 16-bit inputs. A float16 state needs `elapsed_t`, the steps that each sequence has taken before this call.\n    r: The receptance, which reads the state: `y = S r`.\n    w: The logit of the decay `d`, which is `exp(-exp(-1/2) * sigmoid(w + w0))`.\n    k, v, a, b: The key, the value and the two vectors of the correction. Each step makes a head's state `S diag(d) + (S a) b' + v k'`.")
offer(
    "rwkv7.wkv", "rwkv7_wkv_masked", call_rwkv7_wkv_masked, NULL, 0, None,
    "(r: Tensor, w: Tensor, k: Tensor, v: Tensor, a: Tensor, b: Tensor, state: Tensor, *, mask: Tensor | None, w0: Tensor | None = None, elapsed_t: Tensor | None = None) -> Tensor",
    "The same with a [B, T] `mask`. A step where it is false leaves the state alone and gives zeros, whatever its inputs hold.\n    r: The receptance, which reads the state: `y = S r`.\n    w: The logit of the decay `d`, which is `exp(-exp(-1/2) * sigmoid(w + w0))`.\n    k, v, a, b: The key, the value and the two vectors of the correction. Each step makes a head's state `S diag(d) + (S a) b' + v k'`.")
offer(
    "rwkv7.wkv_differentiable", "rwkv7_wkv_differentiable", call_rwkv7_wkv_differentiable, NULL, 0,
    None,
    "(r: Tensor, w: Tensor, k: Tensor, v: Tensor, a: Tensor, b: Tensor, state: Tensor, *, w0: Tensor | None = None, elapsed_t: Tensor | None = None) -> return_types.rwkv7_wkv_differentiable",
    "The same as `wkv`, but it leaves `state` alone, and gradients flow through it.\n    r: The receptance, which reads the state: `y = S r`.\n    w: The logit of the decay `d`, which is `exp(-exp(-1/2) * sigmoid(w + w0))`.\n    k, v, a, b: The key, the value and the two vectors of the correction. Each step makes a head's state `S diag(d) + (S a) b' + v k'`.")
offer(
    "rwkv7.wkv_differentiable", "rwkv7_wkv_differentiable_masked",
    call_rwkv7_wkv_differentiable_masked, NULL, 0, None,
    "(r: Tensor, w: Tensor, k: Tensor, v: Tensor, a: Tensor, b: Tensor, state: Tensor, *, mask: Tensor | None, w0: Tensor | None = None, elapsed_t: Tensor | None = None) -> return_types.rwkv7_wkv_differentiable",
    "The same with a `mask`, as `wkv` takes it. A step that it drops has gradients of zero.\n    r: The receptance, which reads the state: `y = S r`.\n    w: The logit of the decay `d`, which is `exp(-exp(-1/2) * sigmoid(w + w0))`.\n    k, v, a, b: The key, the value and the two vectors of the correction. Each step makes a head's state `S diag(d) + (S a) b' + v k'`.")
offer(
    "private_rwkv7.wkv_backward", "rwkv7_wkv_backward", call_rwkv7_wkv_backward, NULL, 0, None,
    "(grad_y: Tensor, grad_new_state: Tensor, r: Tensor, w: Tensor, k: Tensor, v: Tensor, a: Tensor, b: Tensor, state: Tensor, w0: Tensor | None, elapsed_t: Tensor | None) -> return_types.rwkv7_wkv_backward",
    "The gradients of `wkv_differentiable`. It runs the recurrence again, and keeps no state for each step.\n    r: The receptance, which reads the state: `y = S r`.\n    w: The logit of the decay `d`, which is `exp(-exp(-1/2) * sigmoid(w + w0))`.\n    k, v, a, b: The key, the value and the two vectors of the correction. Each step makes a head's state `S diag(d) + (S a) b' + v k'`.")
offer(
    "private_rwkv7.wkv_backward", "rwkv7_wkv_backward_masked", call_rwkv7_wkv_backward_masked, NULL,
    0, None,
    "(grad_y: Tensor, grad_new_state: Tensor, r: Tensor, w: Tensor, k: Tensor, v: Tensor, a: Tensor, b: Tensor, state: Tensor, w0: Tensor | None, elapsed_t: Tensor | None, mask: Tensor | None) -> return_types.rwkv7_wkv_backward",
    "The same with a `mask`.\n    r: The receptance, which reads the state: `y = S r`.\n    w: The logit of the decay `d`, which is `exp(-exp(-1/2) * sigmoid(w + w0))`.\n    k, v, a, b: The key, the value and the two vectors of the correction. Each step makes a head's state `S diag(d) + (S a) b' + v k'`.")
offer(
    "rwkv7.wkv_seq", "rwkv7_wkv_seq", call_rwkv7_wkv_seq, NULL, 0, None,
    "(B: int, T: int, C: int, H: int, state: Tensor, r: Tensor, w: Tensor, k: Tensor, v: Tensor, a: Tensor, b: Tensor, y: Tensor, elapsed_t: Tensor) -> None",
    "`wkv` with the arguments of Albatross's operator: the sizes are given, and so is `y`. `elapsed_t` is read only for a float16 state.\n    r: The receptance, which reads the state: `y = S r`.\n    w: The logit of the decay `d`, which is `exp(-exp(-1/2) * sigmoid(w + w0))`.\n    k, v, a, b: The key, the value and the two vectors of the correction. Each step makes a head's state `S diag(d) + (S a) b' + v k'`.")
offer(
    "rwkv7.wkv_seq_w0", "rwkv7_wkv_seq_w0", call_rwkv7_wkv_seq_w0, NULL, 0, None,
    "(B: int, T: int, C: int, H: int, state: Tensor, r: Tensor, w: Tensor, w0: Tensor, k: Tensor, v: Tensor, a: Tensor, b: Tensor, y: Tensor, elapsed_t: Tensor) -> None",
    "The same as `wkv_seq`, with the bias `w0`.\n    r: The receptance, which reads the state: `y = S r`.\n    w: The logit of the decay `d`, which is `exp(-exp(-1/2) * sigmoid(w + w0))`.\n    k, v, a, b: The key, the value and the two vectors of the correction. Each step makes a head's state `S diag(d) + (S a) b' + v k'`.")
offer(
    "rwkv7.wkv_one", "rwkv7_wkv_one", call_rwkv7_wkv_one, NULL, 0, None,
    "(B: int, C: int, H: int, state: Tensor, r: Tensor, w: Tensor, k: Tensor, v: Tensor, a: Tensor, b: Tensor, y: Tensor, elapsed_t: Tensor) -> None",
    "The same as `wkv_seq`, for one step.\n    r: The receptance, which reads the state: `y = S r`.\n    w: The logit of the decay `d`, which is `exp(-exp(-1/2) * sigmoid(w + w0))`.\n    k, v, a, b: The key, the value and the two vectors of the correction. Each step makes a head's state `S diag(d) + (S a) b' + v k'`.")
offer(
    "rwkv7.wkv_one_w0", "rwkv7_wkv_one_w0", call_rwkv7_wkv_one_w0, NULL, 0, None,
    "(B: int, C: int, H: int, state: Tensor, r: Tensor, w: Tensor, w0: Tensor, k: Tensor, v: Tensor, a: Tensor, b: Tensor, y: Tensor, elapsed_t: Tensor) -> None",
    "The same as `wkv_one`, with the bias `w0`.\n    r: The receptance, which reads the state: `y = S r`.\n    w: The logit of the decay `d`, which is `exp(-exp(-1/2) * sigmoid(w + w0))`.\n    k, v, a, b: The key, the value and the two vectors of the correction. Each step makes a head's state `S diag(d) + (S a) b' + v k'`.")
