# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/rwkv7.h" nogil:
    opsmith_error* opsmith_rwkv7_wkv(
        const opsmith_tensor* r, const opsmith_tensor* w, const opsmith_tensor* k,
        const opsmith_tensor* v, const opsmith_tensor* a, const opsmith_tensor* b,
        opsmith_tensor* state, const opsmith_tensor* w0, const opsmith_tensor* elapsed_t,
        opsmith_tensor** y)
    opsmith_error* opsmith_rwkv7_wkv_masked(
        const opsmith_tensor* r, const opsmith_tensor* w, const opsmith_tensor* k,
        const opsmith_tensor* v, const opsmith_tensor* a, const opsmith_tensor* b,
        opsmith_tensor* state, const opsmith_tensor* mask, const opsmith_tensor* w0,
        const opsmith_tensor* elapsed_t, opsmith_tensor** y)
    opsmith_error* opsmith_rwkv7_wkv_differentiable(
        const opsmith_tensor* r, const opsmith_tensor* w, const opsmith_tensor* k,
        const opsmith_tensor* v, const opsmith_tensor* a, const opsmith_tensor* b,
        const opsmith_tensor* state, const opsmith_tensor* w0, const opsmith_tensor* elapsed_t,
        opsmith_tensor** y, opsmith_tensor** new_state)
    opsmith_error* opsmith_rwkv7_wkv_differentiable_masked(
        const opsmith_tensor* r, const opsmith_tensor* w, const opsmith_tensor* k,
        const opsmith_tensor* v, const opsmith_tensor* a, const opsmith_tensor* b,
        const opsmith_tensor* state, const opsmith_tensor* mask, const opsmith_tensor* w0,
        const opsmith_tensor* elapsed_t, opsmith_tensor** y, opsmith_tensor** new_state)
    opsmith_error* opsmith_rwkv7_wkv_backward(
        const opsmith_tensor* grad_y, const opsmith_tensor* grad_new_state, const opsmith_tensor* r,
        const opsmith_tensor* w, const opsmith_tensor* k, const opsmith_tensor* v,
        const opsmith_tensor* a, const opsmith_tensor* b, const opsmith_tensor* state,
        const opsmith_tensor* w0, const opsmith_tensor* elapsed_t, opsmith_tensor** grad_r,
        opsmith_tensor** grad_w, opsmith_tensor** grad_k, opsmith_tensor** grad_v,
        opsmith_tensor** grad_a, opsmith_tensor** grad_b, opsmith_tensor** grad_state,
        opsmith_tensor** grad_w0)
    opsmith_error* opsmith_rwkv7_wkv_backward_masked(
        const opsmith_tensor* grad_y, const opsmith_tensor* grad_new_state, const opsmith_tensor* r,
        const opsmith_tensor* w, const opsmith_tensor* k, const opsmith_tensor* v,
        const opsmith_tensor* a, const opsmith_tensor* b, const opsmith_tensor* state,
        const opsmith_tensor* w0, const opsmith_tensor* elapsed_t, const opsmith_tensor* mask,
        opsmith_tensor** grad_r, opsmith_tensor** grad_w, opsmith_tensor** grad_k,
        opsmith_tensor** grad_v, opsmith_tensor** grad_a, opsmith_tensor** grad_b,
        opsmith_tensor** grad_state, opsmith_tensor** grad_w0)
    opsmith_error* opsmith_rwkv7_wkv_seq(
        int64_t B, int64_t T, int64_t C, int64_t H, opsmith_tensor* state, const opsmith_tensor* r,
        const opsmith_tensor* w, const opsmith_tensor* k, const opsmith_tensor* v,
        const opsmith_tensor* a, const opsmith_tensor* b, opsmith_tensor* y,
        const opsmith_tensor* elapsed_t)
    opsmith_error* opsmith_rwkv7_wkv_seq_w0(
        int64_t B, int64_t T, int64_t C, int64_t H, opsmith_tensor* state, const opsmith_tensor* r,
        const opsmith_tensor* w, const opsmith_tensor* w0, const opsmith_tensor* k,
        const opsmith_tensor* v, const opsmith_tensor* a, const opsmith_tensor* b,
        opsmith_tensor* y, const opsmith_tensor* elapsed_t)
    opsmith_error* opsmith_rwkv7_wkv_one(
        int64_t B, int64_t C, int64_t H, opsmith_tensor* state, const opsmith_tensor* r,
        const opsmith_tensor* w, const opsmith_tensor* k, const opsmith_tensor* v,
        const opsmith_tensor* a, const opsmith_tensor* b, opsmith_tensor* y,
        const opsmith_tensor* elapsed_t)
    opsmith_error* opsmith_rwkv7_wkv_one_w0(
        int64_t B, int64_t C, int64_t H, opsmith_tensor* state, const opsmith_tensor* r,
        const opsmith_tensor* w, const opsmith_tensor* w0, const opsmith_tensor* k,
        const opsmith_tensor* v, const opsmith_tensor* a, const opsmith_tensor* b,
        opsmith_tensor* y, const opsmith_tensor* elapsed_t)
