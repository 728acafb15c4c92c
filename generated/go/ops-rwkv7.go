// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/rwkv7.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_rwkv7_wkv {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_rwkv7_wkv(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, uintptr_t a3, uintptr_t a4, uintptr_t a5,
    uintptr_t a6, uintptr_t a7, uintptr_t a8) {
  struct go_opsmith_rwkv7_wkv r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_rwkv7_wkv(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3,
      (opsmith_tensor*)a4, (opsmith_tensor*)a5, (opsmith_tensor*)a6, (opsmith_tensor*)a7,
      (opsmith_tensor*)a8, &r.out0);
  return r;
}

static struct go_opsmith_rwkv7_wkv_masked {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_rwkv7_wkv_masked(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, uintptr_t a3, uintptr_t a4, uintptr_t a5,
    uintptr_t a6, uintptr_t a7, uintptr_t a8, uintptr_t a9) {
  struct go_opsmith_rwkv7_wkv_masked r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_rwkv7_wkv_masked(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3,
      (opsmith_tensor*)a4, (opsmith_tensor*)a5, (opsmith_tensor*)a6, (opsmith_tensor*)a7,
      (opsmith_tensor*)a8, (opsmith_tensor*)a9, &r.out0);
  return r;
}

static struct go_opsmith_rwkv7_wkv_differentiable {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_rwkv7_wkv_differentiable(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, uintptr_t a3, uintptr_t a4, uintptr_t a5,
    uintptr_t a6, uintptr_t a7, uintptr_t a8) {
  struct go_opsmith_rwkv7_wkv_differentiable r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_rwkv7_wkv_differentiable(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3,
      (opsmith_tensor*)a4, (opsmith_tensor*)a5, (opsmith_tensor*)a6, (opsmith_tensor*)a7,
      (opsmith_tensor*)a8, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_rwkv7_wkv_differentiable_masked {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_rwkv7_wkv_differentiable_masked(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, uintptr_t a3, uintptr_t a4, uintptr_t a5,
    uintptr_t a6, uintptr_t a7, uintptr_t a8, uintptr_t a9) {
  struct go_opsmith_rwkv7_wkv_differentiable_masked r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_rwkv7_wkv_differentiable_masked(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3,
      (opsmith_tensor*)a4, (opsmith_tensor*)a5, (opsmith_tensor*)a6, (opsmith_tensor*)a7,
      (opsmith_tensor*)a8, (opsmith_tensor*)a9, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_rwkv7_wkv_backward {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
  opsmith_tensor* out2;
  void* out2_free;
  opsmith_tensor* out3;
  void* out3_free;
  opsmith_tensor* out4;
  void* out4_free;
  opsmith_tensor* out5;
  void* out5_free;
  opsmith_tensor* out6;
  void* out6_free;
  opsmith_tensor* out7;
  void* out7_free;
} go_opsmith_rwkv7_wkv_backward(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, uintptr_t a3, uintptr_t a4, uintptr_t a5,
    uintptr_t a6, uintptr_t a7, uintptr_t a8, uintptr_t a9, uintptr_t a10) {
  struct go_opsmith_rwkv7_wkv_backward r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free, .out2_free = opsmith_tensor_free, .out3_free = opsmith_tensor_free, .out4_free = opsmith_tensor_free, .out5_free = opsmith_tensor_free, .out6_free = opsmith_tensor_free, .out7_free = opsmith_tensor_free};
  r.error = opsmith_rwkv7_wkv_backward(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3,
      (opsmith_tensor*)a4, (opsmith_tensor*)a5, (opsmith_tensor*)a6, (opsmith_tensor*)a7,
      (opsmith_tensor*)a8, (opsmith_tensor*)a9, (opsmith_tensor*)a10, &r.out0, &r.out1, &r.out2,
      &r.out3, &r.out4, &r.out5, &r.out6, &r.out7);
  return r;
}

static struct go_opsmith_rwkv7_wkv_backward_masked {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
  opsmith_tensor* out2;
  void* out2_free;
  opsmith_tensor* out3;
  void* out3_free;
  opsmith_tensor* out4;
  void* out4_free;
  opsmith_tensor* out5;
  void* out5_free;
  opsmith_tensor* out6;
  void* out6_free;
  opsmith_tensor* out7;
  void* out7_free;
} go_opsmith_rwkv7_wkv_backward_masked(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, uintptr_t a3, uintptr_t a4, uintptr_t a5,
    uintptr_t a6, uintptr_t a7, uintptr_t a8, uintptr_t a9, uintptr_t a10, uintptr_t a11) {
  struct go_opsmith_rwkv7_wkv_backward_masked r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free, .out2_free = opsmith_tensor_free, .out3_free = opsmith_tensor_free, .out4_free = opsmith_tensor_free, .out5_free = opsmith_tensor_free, .out6_free = opsmith_tensor_free, .out7_free = opsmith_tensor_free};
  r.error = opsmith_rwkv7_wkv_backward_masked(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3,
      (opsmith_tensor*)a4, (opsmith_tensor*)a5, (opsmith_tensor*)a6, (opsmith_tensor*)a7,
      (opsmith_tensor*)a8, (opsmith_tensor*)a9, (opsmith_tensor*)a10, (opsmith_tensor*)a11,
      &r.out0, &r.out1, &r.out2, &r.out3, &r.out4, &r.out5, &r.out6, &r.out7);
  return r;
}

static struct go_opsmith_rwkv7_wkv_seq {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_rwkv7_wkv_seq(
    int64_t a0, int64_t a1, int64_t a2, int64_t a3, uintptr_t a4, uintptr_t a5, uintptr_t a6,
    uintptr_t a7, uintptr_t a8, uintptr_t a9, uintptr_t a10, uintptr_t a11, uintptr_t a12) {
  struct go_opsmith_rwkv7_wkv_seq r = {.scope = opsmith_go_scope};
  r.error = opsmith_rwkv7_wkv_seq(
      a0, a1, a2, a3, (opsmith_tensor*)a4, (opsmith_tensor*)a5, (opsmith_tensor*)a6,
      (opsmith_tensor*)a7, (opsmith_tensor*)a8, (opsmith_tensor*)a9, (opsmith_tensor*)a10,
      (opsmith_tensor*)a11, (opsmith_tensor*)a12);
  return r;
}

static struct go_opsmith_rwkv7_wkv_seq_w0 {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_rwkv7_wkv_seq_w0(
    int64_t a0, int64_t a1, int64_t a2, int64_t a3, uintptr_t a4, uintptr_t a5, uintptr_t a6,
    uintptr_t a7, uintptr_t a8, uintptr_t a9, uintptr_t a10, uintptr_t a11, uintptr_t a12,
    uintptr_t a13) {
  struct go_opsmith_rwkv7_wkv_seq_w0 r = {.scope = opsmith_go_scope};
  r.error = opsmith_rwkv7_wkv_seq_w0(
      a0, a1, a2, a3, (opsmith_tensor*)a4, (opsmith_tensor*)a5, (opsmith_tensor*)a6,
      (opsmith_tensor*)a7, (opsmith_tensor*)a8, (opsmith_tensor*)a9, (opsmith_tensor*)a10,
      (opsmith_tensor*)a11, (opsmith_tensor*)a12, (opsmith_tensor*)a13);
  return r;
}

static struct go_opsmith_rwkv7_wkv_one {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_rwkv7_wkv_one(
    int64_t a0, int64_t a1, int64_t a2, uintptr_t a3, uintptr_t a4, uintptr_t a5, uintptr_t a6,
    uintptr_t a7, uintptr_t a8, uintptr_t a9, uintptr_t a10, uintptr_t a11) {
  struct go_opsmith_rwkv7_wkv_one r = {.scope = opsmith_go_scope};
  r.error = opsmith_rwkv7_wkv_one(
      a0, a1, a2, (opsmith_tensor*)a3, (opsmith_tensor*)a4, (opsmith_tensor*)a5,
      (opsmith_tensor*)a6, (opsmith_tensor*)a7, (opsmith_tensor*)a8, (opsmith_tensor*)a9,
      (opsmith_tensor*)a10, (opsmith_tensor*)a11);
  return r;
}

static struct go_opsmith_rwkv7_wkv_one_w0 {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_rwkv7_wkv_one_w0(
    int64_t a0, int64_t a1, int64_t a2, uintptr_t a3, uintptr_t a4, uintptr_t a5, uintptr_t a6,
    uintptr_t a7, uintptr_t a8, uintptr_t a9, uintptr_t a10, uintptr_t a11, uintptr_t a12) {
  struct go_opsmith_rwkv7_wkv_one_w0 r = {.scope = opsmith_go_scope};
  r.error = opsmith_rwkv7_wkv_one_w0(
      a0, a1, a2, (opsmith_tensor*)a3, (opsmith_tensor*)a4, (opsmith_tensor*)a5,
      (opsmith_tensor*)a6, (opsmith_tensor*)a7, (opsmith_tensor*)a8, (opsmith_tensor*)a9,
      (opsmith_tensor*)a10, (opsmith_tensor*)a11, (opsmith_tensor*)a12);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// Rwkv7WkvOptions has the optional arguments of Rwkv7Wkv. A zero field is its default.
type Rwkv7WkvOptions struct {
	// By default, None.
	W0 *Tensor
	// By default, None.
	ElapsedT *Tensor
}

// Rwkv7Wkv is opsmith_rwkv7_wkv. Runs the recurrence over inputs of the shape [B, T, C] or [B, T,
// H, N], or [B, C] for one step, and updates `state`. `w` is the decay's logit, and `w0` is added
// to it. Either may be float32 beside 16-bit inputs. A float16 state needs `elapsed_t`, the steps
// that each sequence has taken before this call.
func Rwkv7Wkv(r_ *Tensor, w *Tensor, k *Tensor, v *Tensor, a *Tensor, b *Tensor, state *Tensor, options ...Rwkv7WkvOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o Rwkv7WkvOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(r_), "r")
	a1 := c.Handle((*cabi.Handle)(w), "w")
	a2 := c.Handle((*cabi.Handle)(k), "k")
	a3 := c.Handle((*cabi.Handle)(v), "v")
	a4 := c.Handle((*cabi.Handle)(a), "a")
	a5 := c.Handle((*cabi.Handle)(b), "b")
	a6 := c.Handle((*cabi.Handle)(state), "state")
	a7 := c.Handle((*cabi.Handle)(o.W0), "w0")
	a8 := c.Handle((*cabi.Handle)(o.ElapsedT), "elapsed_t")
	if c.IsReady() {
		r := C.go_opsmith_rwkv7_wkv(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.uintptr_t(a3), C.uintptr_t(a4), C.uintptr_t(a5), C.uintptr_t(a6), C.uintptr_t(a7), C.uintptr_t(a8))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Rwkv7WkvMaskedOptions has the optional arguments of Rwkv7WkvMasked. A zero field is its default.
type Rwkv7WkvMaskedOptions struct {
	// By default, None.
	W0 *Tensor
	// By default, None.
	ElapsedT *Tensor
}

// Rwkv7WkvMasked is opsmith_rwkv7_wkv_masked. The same with a [B, T] `mask`. A step where it is
// false leaves the state alone and gives zeros, whatever its inputs hold.
func Rwkv7WkvMasked(r_ *Tensor, w *Tensor, k *Tensor, v *Tensor, a *Tensor, b *Tensor, state *Tensor, mask *Tensor, options ...Rwkv7WkvMaskedOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o Rwkv7WkvMaskedOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(r_), "r")
	a1 := c.Handle((*cabi.Handle)(w), "w")
	a2 := c.Handle((*cabi.Handle)(k), "k")
	a3 := c.Handle((*cabi.Handle)(v), "v")
	a4 := c.Handle((*cabi.Handle)(a), "a")
	a5 := c.Handle((*cabi.Handle)(b), "b")
	a6 := c.Handle((*cabi.Handle)(state), "state")
	a7 := c.Handle((*cabi.Handle)(mask), "mask")
	a8 := c.Handle((*cabi.Handle)(o.W0), "w0")
	a9 := c.Handle((*cabi.Handle)(o.ElapsedT), "elapsed_t")
	if c.IsReady() {
		r := C.go_opsmith_rwkv7_wkv_masked(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.uintptr_t(a3), C.uintptr_t(a4), C.uintptr_t(a5), C.uintptr_t(a6), C.uintptr_t(a7), C.uintptr_t(a8), C.uintptr_t(a9))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Rwkv7WkvDifferentiableOptions has the optional arguments of Rwkv7WkvDifferentiable. A zero field is its default.
type Rwkv7WkvDifferentiableOptions struct {
	// By default, None.
	W0 *Tensor
	// By default, None.
	ElapsedT *Tensor
}

// Rwkv7WkvDifferentiable is opsmith_rwkv7_wkv_differentiable. The same as `wkv`, but it leaves
// `state` alone, and gradients flow through it.
func Rwkv7WkvDifferentiable(r_ *Tensor, w *Tensor, k *Tensor, v *Tensor, a *Tensor, b *Tensor, state *Tensor, options ...Rwkv7WkvDifferentiableOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o Rwkv7WkvDifferentiableOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(r_), "r")
	a1 := c.Handle((*cabi.Handle)(w), "w")
	a2 := c.Handle((*cabi.Handle)(k), "k")
	a3 := c.Handle((*cabi.Handle)(v), "v")
	a4 := c.Handle((*cabi.Handle)(a), "a")
	a5 := c.Handle((*cabi.Handle)(b), "b")
	a6 := c.Handle((*cabi.Handle)(state), "state")
	a7 := c.Handle((*cabi.Handle)(o.W0), "w0")
	a8 := c.Handle((*cabi.Handle)(o.ElapsedT), "elapsed_t")
	if c.IsReady() {
		r := C.go_opsmith_rwkv7_wkv_differentiable(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.uintptr_t(a3), C.uintptr_t(a4), C.uintptr_t(a5), C.uintptr_t(a6), C.uintptr_t(a7), C.uintptr_t(a8))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// Rwkv7WkvDifferentiableMaskedOptions has the optional arguments of Rwkv7WkvDifferentiableMasked. A zero field is its default.
type Rwkv7WkvDifferentiableMaskedOptions struct {
	// By default, None.
	W0 *Tensor
	// By default, None.
	ElapsedT *Tensor
}

// Rwkv7WkvDifferentiableMasked is opsmith_rwkv7_wkv_differentiable_masked. The same with a `mask`,
// as `wkv` takes it. A step that it drops has gradients of zero.
func Rwkv7WkvDifferentiableMasked(r_ *Tensor, w *Tensor, k *Tensor, v *Tensor, a *Tensor, b *Tensor, state *Tensor, mask *Tensor, options ...Rwkv7WkvDifferentiableMaskedOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o Rwkv7WkvDifferentiableMaskedOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(r_), "r")
	a1 := c.Handle((*cabi.Handle)(w), "w")
	a2 := c.Handle((*cabi.Handle)(k), "k")
	a3 := c.Handle((*cabi.Handle)(v), "v")
	a4 := c.Handle((*cabi.Handle)(a), "a")
	a5 := c.Handle((*cabi.Handle)(b), "b")
	a6 := c.Handle((*cabi.Handle)(state), "state")
	a7 := c.Handle((*cabi.Handle)(mask), "mask")
	a8 := c.Handle((*cabi.Handle)(o.W0), "w0")
	a9 := c.Handle((*cabi.Handle)(o.ElapsedT), "elapsed_t")
	if c.IsReady() {
		r := C.go_opsmith_rwkv7_wkv_differentiable_masked(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.uintptr_t(a3), C.uintptr_t(a4), C.uintptr_t(a5), C.uintptr_t(a6), C.uintptr_t(a7), C.uintptr_t(a8), C.uintptr_t(a9))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// Rwkv7WkvBackward is opsmith_rwkv7_wkv_backward. The gradients of `wkv_differentiable`. It runs
// the recurrence again, and keeps no state for each step.
func Rwkv7WkvBackward(gradY *Tensor, gradNewState *Tensor, r_ *Tensor, w *Tensor, k *Tensor, v *Tensor, a *Tensor, b *Tensor, state *Tensor, w0 *Tensor, elapsedT *Tensor) (*Tensor, *Tensor, *Tensor, *Tensor, *Tensor, *Tensor, *Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var out2 *Tensor
	var out3 *Tensor
	var out4 *Tensor
	var out5 *Tensor
	var out6 *Tensor
	var out7 *Tensor
	a0 := c.Handle((*cabi.Handle)(gradY), "grad_y")
	a1 := c.Handle((*cabi.Handle)(gradNewState), "grad_new_state")
	a2 := c.Handle((*cabi.Handle)(r_), "r")
	a3 := c.Handle((*cabi.Handle)(w), "w")
	a4 := c.Handle((*cabi.Handle)(k), "k")
	a5 := c.Handle((*cabi.Handle)(v), "v")
	a6 := c.Handle((*cabi.Handle)(a), "a")
	a7 := c.Handle((*cabi.Handle)(b), "b")
	a8 := c.Handle((*cabi.Handle)(state), "state")
	a9 := c.Handle((*cabi.Handle)(w0), "w0")
	a10 := c.Handle((*cabi.Handle)(elapsedT), "elapsed_t")
	if c.IsReady() {
		r := C.go_opsmith_rwkv7_wkv_backward(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.uintptr_t(a3), C.uintptr_t(a4), C.uintptr_t(a5), C.uintptr_t(a6), C.uintptr_t(a7), C.uintptr_t(a8), C.uintptr_t(a9), C.uintptr_t(a10))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
			out2 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out2), r.out2_free, uintptr(r.scope)))
			out3 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out3), r.out3_free, uintptr(r.scope)))
			out4 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out4), r.out4_free, uintptr(r.scope)))
			out5 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out5), r.out5_free, uintptr(r.scope)))
			out6 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out6), r.out6_free, uintptr(r.scope)))
			out7 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out7), r.out7_free, uintptr(r.scope)))
		}
	}
	return out0, out1, out2, out3, out4, out5, out6, out7, c.End()
}

// Rwkv7WkvBackwardMasked is opsmith_rwkv7_wkv_backward_masked. The same with a `mask`.
func Rwkv7WkvBackwardMasked(gradY *Tensor, gradNewState *Tensor, r_ *Tensor, w *Tensor, k *Tensor, v *Tensor, a *Tensor, b *Tensor, state *Tensor, w0 *Tensor, elapsedT *Tensor, mask *Tensor) (*Tensor, *Tensor, *Tensor, *Tensor, *Tensor, *Tensor, *Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var out2 *Tensor
	var out3 *Tensor
	var out4 *Tensor
	var out5 *Tensor
	var out6 *Tensor
	var out7 *Tensor
	a0 := c.Handle((*cabi.Handle)(gradY), "grad_y")
	a1 := c.Handle((*cabi.Handle)(gradNewState), "grad_new_state")
	a2 := c.Handle((*cabi.Handle)(r_), "r")
	a3 := c.Handle((*cabi.Handle)(w), "w")
	a4 := c.Handle((*cabi.Handle)(k), "k")
	a5 := c.Handle((*cabi.Handle)(v), "v")
	a6 := c.Handle((*cabi.Handle)(a), "a")
	a7 := c.Handle((*cabi.Handle)(b), "b")
	a8 := c.Handle((*cabi.Handle)(state), "state")
	a9 := c.Handle((*cabi.Handle)(w0), "w0")
	a10 := c.Handle((*cabi.Handle)(elapsedT), "elapsed_t")
	a11 := c.Handle((*cabi.Handle)(mask), "mask")
	if c.IsReady() {
		r := C.go_opsmith_rwkv7_wkv_backward_masked(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.uintptr_t(a3), C.uintptr_t(a4), C.uintptr_t(a5), C.uintptr_t(a6), C.uintptr_t(a7), C.uintptr_t(a8), C.uintptr_t(a9), C.uintptr_t(a10), C.uintptr_t(a11))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
			out2 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out2), r.out2_free, uintptr(r.scope)))
			out3 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out3), r.out3_free, uintptr(r.scope)))
			out4 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out4), r.out4_free, uintptr(r.scope)))
			out5 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out5), r.out5_free, uintptr(r.scope)))
			out6 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out6), r.out6_free, uintptr(r.scope)))
			out7 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out7), r.out7_free, uintptr(r.scope)))
		}
	}
	return out0, out1, out2, out3, out4, out5, out6, out7, c.End()
}

// Rwkv7WkvSeq is opsmith_rwkv7_wkv_seq. `wkv` with the arguments of Albatross's operator: the sizes
// are given, and so is `y`. `elapsed_t` is read only for a float16 state.
func Rwkv7WkvSeq(B int, T int, C_ int, H int, state *Tensor, r_ *Tensor, w *Tensor, k *Tensor, v *Tensor, a *Tensor, b *Tensor, y *Tensor, elapsedT *Tensor) error {
	var c cabi.Call
	a4 := c.Handle((*cabi.Handle)(state), "state")
	a5 := c.Handle((*cabi.Handle)(r_), "r")
	a6 := c.Handle((*cabi.Handle)(w), "w")
	a7 := c.Handle((*cabi.Handle)(k), "k")
	a8 := c.Handle((*cabi.Handle)(v), "v")
	a9 := c.Handle((*cabi.Handle)(a), "a")
	a10 := c.Handle((*cabi.Handle)(b), "b")
	a11 := c.Handle((*cabi.Handle)(y), "y")
	a12 := c.Handle((*cabi.Handle)(elapsedT), "elapsed_t")
	if c.IsReady() {
		r := C.go_opsmith_rwkv7_wkv_seq(C.int64_t(B), C.int64_t(T), C.int64_t(C_), C.int64_t(H), C.uintptr_t(a4), C.uintptr_t(a5), C.uintptr_t(a6), C.uintptr_t(a7), C.uintptr_t(a8), C.uintptr_t(a9), C.uintptr_t(a10), C.uintptr_t(a11), C.uintptr_t(a12))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Rwkv7WkvSeqW0 is opsmith_rwkv7_wkv_seq_w0. The same as `wkv_seq`, with the bias `w0`.
func Rwkv7WkvSeqW0(B int, T int, C_ int, H int, state *Tensor, r_ *Tensor, w *Tensor, w0 *Tensor, k *Tensor, v *Tensor, a *Tensor, b *Tensor, y *Tensor, elapsedT *Tensor) error {
	var c cabi.Call
	a4 := c.Handle((*cabi.Handle)(state), "state")
	a5 := c.Handle((*cabi.Handle)(r_), "r")
	a6 := c.Handle((*cabi.Handle)(w), "w")
	a7 := c.Handle((*cabi.Handle)(w0), "w0")
	a8 := c.Handle((*cabi.Handle)(k), "k")
	a9 := c.Handle((*cabi.Handle)(v), "v")
	a10 := c.Handle((*cabi.Handle)(a), "a")
	a11 := c.Handle((*cabi.Handle)(b), "b")
	a12 := c.Handle((*cabi.Handle)(y), "y")
	a13 := c.Handle((*cabi.Handle)(elapsedT), "elapsed_t")
	if c.IsReady() {
		r := C.go_opsmith_rwkv7_wkv_seq_w0(C.int64_t(B), C.int64_t(T), C.int64_t(C_), C.int64_t(H), C.uintptr_t(a4), C.uintptr_t(a5), C.uintptr_t(a6), C.uintptr_t(a7), C.uintptr_t(a8), C.uintptr_t(a9), C.uintptr_t(a10), C.uintptr_t(a11), C.uintptr_t(a12), C.uintptr_t(a13))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Rwkv7WkvOne is opsmith_rwkv7_wkv_one. The same as `wkv_seq`, for one step.
func Rwkv7WkvOne(B int, C_ int, H int, state *Tensor, r_ *Tensor, w *Tensor, k *Tensor, v *Tensor, a *Tensor, b *Tensor, y *Tensor, elapsedT *Tensor) error {
	var c cabi.Call
	a3 := c.Handle((*cabi.Handle)(state), "state")
	a4 := c.Handle((*cabi.Handle)(r_), "r")
	a5 := c.Handle((*cabi.Handle)(w), "w")
	a6 := c.Handle((*cabi.Handle)(k), "k")
	a7 := c.Handle((*cabi.Handle)(v), "v")
	a8 := c.Handle((*cabi.Handle)(a), "a")
	a9 := c.Handle((*cabi.Handle)(b), "b")
	a10 := c.Handle((*cabi.Handle)(y), "y")
	a11 := c.Handle((*cabi.Handle)(elapsedT), "elapsed_t")
	if c.IsReady() {
		r := C.go_opsmith_rwkv7_wkv_one(C.int64_t(B), C.int64_t(C_), C.int64_t(H), C.uintptr_t(a3), C.uintptr_t(a4), C.uintptr_t(a5), C.uintptr_t(a6), C.uintptr_t(a7), C.uintptr_t(a8), C.uintptr_t(a9), C.uintptr_t(a10), C.uintptr_t(a11))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Rwkv7WkvOneW0 is opsmith_rwkv7_wkv_one_w0. The same as `wkv_one`, with the bias `w0`.
func Rwkv7WkvOneW0(B int, C_ int, H int, state *Tensor, r_ *Tensor, w *Tensor, w0 *Tensor, k *Tensor, v *Tensor, a *Tensor, b *Tensor, y *Tensor, elapsedT *Tensor) error {
	var c cabi.Call
	a3 := c.Handle((*cabi.Handle)(state), "state")
	a4 := c.Handle((*cabi.Handle)(r_), "r")
	a5 := c.Handle((*cabi.Handle)(w), "w")
	a6 := c.Handle((*cabi.Handle)(w0), "w0")
	a7 := c.Handle((*cabi.Handle)(k), "k")
	a8 := c.Handle((*cabi.Handle)(v), "v")
	a9 := c.Handle((*cabi.Handle)(a), "a")
	a10 := c.Handle((*cabi.Handle)(b), "b")
	a11 := c.Handle((*cabi.Handle)(y), "y")
	a12 := c.Handle((*cabi.Handle)(elapsedT), "elapsed_t")
	if c.IsReady() {
		r := C.go_opsmith_rwkv7_wkv_one_w0(C.int64_t(B), C.int64_t(C_), C.int64_t(H), C.uintptr_t(a3), C.uintptr_t(a4), C.uintptr_t(a5), C.uintptr_t(a6), C.uintptr_t(a7), C.uintptr_t(a8), C.uintptr_t(a9), C.uintptr_t(a10), C.uintptr_t(a11), C.uintptr_t(a12))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}
