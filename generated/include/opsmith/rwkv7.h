/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_RWKV7_H
#define OPSMITH_RWKV7_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Runs the recurrence over inputs of the shape [B, T, C] or [B, T, H, N], or [B, C] for one step,
 * and updates `state`. `w` is the decay's logit, and `w0` is added to it. Either may be float32
 * beside 16-bit inputs. A float16 state needs `elapsed_t`, the steps that each sequence has taken
 * before this call.
 *
 * rwkv7_wkv(Tensor r, Tensor w, Tensor k, Tensor v, Tensor a, Tensor b, Tensor(a!) state, *,
 * Tensor? w0=None, Tensor? elapsed_t=None) -> Tensor y
 */
OPSMITH_API opsmith_error* opsmith_rwkv7_wkv(
    const opsmith_tensor* r, const opsmith_tensor* w, const opsmith_tensor* k,
    const opsmith_tensor* v, const opsmith_tensor* a, const opsmith_tensor* b,
    opsmith_tensor* state, const opsmith_tensor* w0, const opsmith_tensor* elapsed_t,
    opsmith_tensor** y);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_rwkv7_wkv_short(
    const opsmith_tensor* r, const opsmith_tensor* w, const opsmith_tensor* k,
    const opsmith_tensor* v, const opsmith_tensor* a, const opsmith_tensor* b,
    opsmith_tensor* state, opsmith_tensor** y) {
  return opsmith_rwkv7_wkv(r, w, k, v, a, b, state, NULL, NULL, y);
}

/**
 * The same with a [B, T] `mask`. A step where it is false leaves the state alone and gives zeros,
 * whatever its inputs hold.
 *
 * rwkv7_wkv.masked(Tensor r, Tensor w, Tensor k, Tensor v, Tensor a, Tensor b, Tensor(a!) state, *,
 * Tensor? mask, Tensor? w0=None, Tensor? elapsed_t=None) -> Tensor y
 */
OPSMITH_API opsmith_error* opsmith_rwkv7_wkv_masked(
    const opsmith_tensor* r, const opsmith_tensor* w, const opsmith_tensor* k,
    const opsmith_tensor* v, const opsmith_tensor* a, const opsmith_tensor* b,
    opsmith_tensor* state, const opsmith_tensor* mask, const opsmith_tensor* w0,
    const opsmith_tensor* elapsed_t, opsmith_tensor** y);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_rwkv7_wkv_masked_short(
    const opsmith_tensor* r, const opsmith_tensor* w, const opsmith_tensor* k,
    const opsmith_tensor* v, const opsmith_tensor* a, const opsmith_tensor* b,
    opsmith_tensor* state, const opsmith_tensor* mask, opsmith_tensor** y) {
  return opsmith_rwkv7_wkv_masked(r, w, k, v, a, b, state, mask, NULL, NULL, y);
}

/**
 * The same as `wkv`, but it leaves `state` alone, and gradients flow through it.
 *
 * rwkv7_wkv_differentiable(Tensor r, Tensor w, Tensor k, Tensor v, Tensor a, Tensor b, Tensor
 * state, *, Tensor? w0=None, Tensor? elapsed_t=None) -> (Tensor y, Tensor new_state)
 */
OPSMITH_API opsmith_error* opsmith_rwkv7_wkv_differentiable(
    const opsmith_tensor* r, const opsmith_tensor* w, const opsmith_tensor* k,
    const opsmith_tensor* v, const opsmith_tensor* a, const opsmith_tensor* b,
    const opsmith_tensor* state, const opsmith_tensor* w0, const opsmith_tensor* elapsed_t,
    opsmith_tensor** y, opsmith_tensor** new_state);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_rwkv7_wkv_differentiable_short(
    const opsmith_tensor* r, const opsmith_tensor* w, const opsmith_tensor* k,
    const opsmith_tensor* v, const opsmith_tensor* a, const opsmith_tensor* b,
    const opsmith_tensor* state, opsmith_tensor** y, opsmith_tensor** new_state) {
  return opsmith_rwkv7_wkv_differentiable(r, w, k, v, a, b, state, NULL, NULL, y, new_state);
}

/**
 * The same with a `mask`, as `wkv` takes it. A step that it drops has gradients of zero.
 *
 * rwkv7_wkv_differentiable.masked(Tensor r, Tensor w, Tensor k, Tensor v, Tensor a, Tensor b,
 * Tensor state, *, Tensor? mask, Tensor? w0=None, Tensor? elapsed_t=None) -> (Tensor y, Tensor
 * new_state)
 */
OPSMITH_API opsmith_error* opsmith_rwkv7_wkv_differentiable_masked(
    const opsmith_tensor* r, const opsmith_tensor* w, const opsmith_tensor* k,
    const opsmith_tensor* v, const opsmith_tensor* a, const opsmith_tensor* b,
    const opsmith_tensor* state, const opsmith_tensor* mask, const opsmith_tensor* w0,
    const opsmith_tensor* elapsed_t, opsmith_tensor** y, opsmith_tensor** new_state);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_rwkv7_wkv_differentiable_masked_short(
    const opsmith_tensor* r, const opsmith_tensor* w, const opsmith_tensor* k,
    const opsmith_tensor* v, const opsmith_tensor* a, const opsmith_tensor* b,
    const opsmith_tensor* state, const opsmith_tensor* mask, opsmith_tensor** y,
    opsmith_tensor** new_state) {
  return opsmith_rwkv7_wkv_differentiable_masked(
      r, w, k, v, a, b, state, mask, NULL, NULL, y, new_state);
}

/**
 * The gradients of `wkv_differentiable`. It runs the recurrence again, and keeps no state for each
 * step.
 *
 * rwkv7_wkv_backward(Tensor grad_y, Tensor grad_new_state, Tensor r, Tensor w, Tensor k, Tensor v,
 * Tensor a, Tensor b, Tensor state, Tensor? w0, Tensor? elapsed_t) -> (Tensor grad_r, Tensor
 * grad_w, Tensor grad_k, Tensor grad_v, Tensor grad_a, Tensor grad_b, Tensor grad_state, Tensor
 * grad_w0)
 */
OPSMITH_API opsmith_error* opsmith_rwkv7_wkv_backward(
    const opsmith_tensor* grad_y, const opsmith_tensor* grad_new_state, const opsmith_tensor* r,
    const opsmith_tensor* w, const opsmith_tensor* k, const opsmith_tensor* v,
    const opsmith_tensor* a, const opsmith_tensor* b, const opsmith_tensor* state,
    const opsmith_tensor* w0, const opsmith_tensor* elapsed_t, opsmith_tensor** grad_r,
    opsmith_tensor** grad_w, opsmith_tensor** grad_k, opsmith_tensor** grad_v,
    opsmith_tensor** grad_a, opsmith_tensor** grad_b, opsmith_tensor** grad_state,
    opsmith_tensor** grad_w0);

/**
 * The same with a `mask`.
 *
 * rwkv7_wkv_backward.masked(Tensor grad_y, Tensor grad_new_state, Tensor r, Tensor w, Tensor k,
 * Tensor v, Tensor a, Tensor b, Tensor state, Tensor? w0, Tensor? elapsed_t, Tensor? mask) ->
 * (Tensor grad_r, Tensor grad_w, Tensor grad_k, Tensor grad_v, Tensor grad_a, Tensor grad_b, Tensor
 * grad_state, Tensor grad_w0)
 */
OPSMITH_API opsmith_error* opsmith_rwkv7_wkv_backward_masked(
    const opsmith_tensor* grad_y, const opsmith_tensor* grad_new_state, const opsmith_tensor* r,
    const opsmith_tensor* w, const opsmith_tensor* k, const opsmith_tensor* v,
    const opsmith_tensor* a, const opsmith_tensor* b, const opsmith_tensor* state,
    const opsmith_tensor* w0, const opsmith_tensor* elapsed_t, const opsmith_tensor* mask,
    opsmith_tensor** grad_r, opsmith_tensor** grad_w, opsmith_tensor** grad_k,
    opsmith_tensor** grad_v, opsmith_tensor** grad_a, opsmith_tensor** grad_b,
    opsmith_tensor** grad_state, opsmith_tensor** grad_w0);

/**
 * `wkv` with the arguments of Albatross's operator: the sizes are given, and so is `y`. `elapsed_t`
 * is read only for a float16 state.
 *
 * rwkv7_wkv_seq(SymInt B, SymInt T, SymInt C, SymInt H, Tensor(a!) state, Tensor r, Tensor w,
 * Tensor k, Tensor v, Tensor a, Tensor b, Tensor(b!) y, Tensor elapsed_t) -> ()
 */
OPSMITH_API opsmith_error* opsmith_rwkv7_wkv_seq(
    int64_t B, int64_t T, int64_t C, int64_t H, opsmith_tensor* state, const opsmith_tensor* r,
    const opsmith_tensor* w, const opsmith_tensor* k, const opsmith_tensor* v,
    const opsmith_tensor* a, const opsmith_tensor* b, opsmith_tensor* y,
    const opsmith_tensor* elapsed_t);

/**
 * The same as `wkv_seq`, with the bias `w0`.
 *
 * rwkv7_wkv_seq_w0(SymInt B, SymInt T, SymInt C, SymInt H, Tensor(a!) state, Tensor r, Tensor w,
 * Tensor w0, Tensor k, Tensor v, Tensor a, Tensor b, Tensor(b!) y, Tensor elapsed_t) -> ()
 */
OPSMITH_API opsmith_error* opsmith_rwkv7_wkv_seq_w0(
    int64_t B, int64_t T, int64_t C, int64_t H, opsmith_tensor* state, const opsmith_tensor* r,
    const opsmith_tensor* w, const opsmith_tensor* w0, const opsmith_tensor* k,
    const opsmith_tensor* v, const opsmith_tensor* a, const opsmith_tensor* b, opsmith_tensor* y,
    const opsmith_tensor* elapsed_t);

/**
 * The same as `wkv_seq`, for one step.
 *
 * rwkv7_wkv_one(SymInt B, SymInt C, SymInt H, Tensor(a!) state, Tensor r, Tensor w, Tensor k,
 * Tensor v, Tensor a, Tensor b, Tensor(b!) y, Tensor elapsed_t) -> ()
 */
OPSMITH_API opsmith_error* opsmith_rwkv7_wkv_one(
    int64_t B, int64_t C, int64_t H, opsmith_tensor* state, const opsmith_tensor* r,
    const opsmith_tensor* w, const opsmith_tensor* k, const opsmith_tensor* v,
    const opsmith_tensor* a, const opsmith_tensor* b, opsmith_tensor* y,
    const opsmith_tensor* elapsed_t);

/**
 * The same as `wkv_one`, with the bias `w0`.
 *
 * rwkv7_wkv_one_w0(SymInt B, SymInt C, SymInt H, Tensor(a!) state, Tensor r, Tensor w, Tensor w0,
 * Tensor k, Tensor v, Tensor a, Tensor b, Tensor(b!) y, Tensor elapsed_t) -> ()
 */
OPSMITH_API opsmith_error* opsmith_rwkv7_wkv_one_w0(
    int64_t B, int64_t C, int64_t H, opsmith_tensor* state, const opsmith_tensor* r,
    const opsmith_tensor* w, const opsmith_tensor* w0, const opsmith_tensor* k,
    const opsmith_tensor* v, const opsmith_tensor* a, const opsmith_tensor* b, opsmith_tensor* y,
    const opsmith_tensor* elapsed_t);

#ifdef __cplusplus
}
#endif

#endif
