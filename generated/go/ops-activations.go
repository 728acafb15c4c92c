// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/activations.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_relu {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_relu(uintptr_t a0) {
  struct go_opsmith_relu r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_relu((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_relu_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_relu_(uintptr_t a0) {
  struct go_opsmith_relu_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_relu_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_relu6 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_relu6(uintptr_t a0) {
  struct go_opsmith_relu6 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_relu6((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_relu6_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_relu6_(uintptr_t a0) {
  struct go_opsmith_relu6_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_relu6_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_leaky_relu {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_leaky_relu(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_leaky_relu r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_leaky_relu((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_leaky_relu_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_leaky_relu_(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_leaky_relu_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_leaky_relu_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_prelu {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_prelu(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_prelu r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_prelu((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_rrelu {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_rrelu(uintptr_t a0, opsmith_scalar a1, opsmith_scalar a2, bool a3) {
  struct go_opsmith_rrelu r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_rrelu((opsmith_tensor*)a0, a1, a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_rrelu_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_rrelu_(uintptr_t a0, opsmith_scalar a1, opsmith_scalar a2, bool a3) {
  struct go_opsmith_rrelu_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_rrelu_((opsmith_tensor*)a0, a1, a2, a3);
  return r;
}

static struct go_opsmith_elu {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_elu(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_elu r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_elu((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_elu_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_elu_(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_elu_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_elu_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_celu {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_celu(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_celu r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_celu((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_celu_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_celu_(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_celu_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_celu_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_selu {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_selu(uintptr_t a0) {
  struct go_opsmith_selu r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_selu((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_selu_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_selu_(uintptr_t a0) {
  struct go_opsmith_selu_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_selu_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_gelu {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_gelu(uintptr_t a0, const char* a1) {
  struct go_opsmith_gelu r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_gelu((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_silu {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_silu(uintptr_t a0) {
  struct go_opsmith_silu r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_silu((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_silu_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_silu_(uintptr_t a0) {
  struct go_opsmith_silu_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_silu_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_mish {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_mish(uintptr_t a0) {
  struct go_opsmith_mish r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_mish((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_mish_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_mish_(uintptr_t a0) {
  struct go_opsmith_mish_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_mish_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_sigmoid {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_sigmoid(uintptr_t a0) {
  struct go_opsmith_sigmoid r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_sigmoid((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_sigmoid_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_sigmoid_(uintptr_t a0) {
  struct go_opsmith_sigmoid_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_sigmoid_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_sigmoid_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_sigmoid_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_sigmoid_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_sigmoid_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_log_sigmoid {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_log_sigmoid(uintptr_t a0) {
  struct go_opsmith_log_sigmoid r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_log_sigmoid((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_hardsigmoid {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_hardsigmoid(uintptr_t a0) {
  struct go_opsmith_hardsigmoid r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_hardsigmoid((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_hardsigmoid_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_hardsigmoid_(uintptr_t a0) {
  struct go_opsmith_hardsigmoid_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_hardsigmoid_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_hardswish {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_hardswish(uintptr_t a0) {
  struct go_opsmith_hardswish r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_hardswish((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_hardswish_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_hardswish_(uintptr_t a0) {
  struct go_opsmith_hardswish_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_hardswish_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_hardtanh {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_hardtanh(uintptr_t a0, opsmith_scalar a1, opsmith_scalar a2) {
  struct go_opsmith_hardtanh r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_hardtanh((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_hardtanh_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_hardtanh_(uintptr_t a0, opsmith_scalar a1, opsmith_scalar a2) {
  struct go_opsmith_hardtanh_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_hardtanh_((opsmith_tensor*)a0, a1, a2);
  return r;
}

static struct go_opsmith_softplus {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_softplus(uintptr_t a0, opsmith_scalar a1, opsmith_scalar a2) {
  struct go_opsmith_softplus r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_softplus((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_softsign {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_softsign(uintptr_t a0) {
  struct go_opsmith_softsign r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_softsign((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_hardshrink {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_hardshrink(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_hardshrink r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_hardshrink((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_softshrink {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_softshrink(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_softshrink r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_softshrink((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_tanhshrink {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_tanhshrink(uintptr_t a0) {
  struct go_opsmith_tanhshrink r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_tanhshrink((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_threshold {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_threshold(uintptr_t a0, opsmith_scalar a1, opsmith_scalar a2) {
  struct go_opsmith_threshold r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_threshold((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_threshold_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_threshold_(uintptr_t a0, opsmith_scalar a1, opsmith_scalar a2) {
  struct go_opsmith_threshold_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_threshold_((opsmith_tensor*)a0, a1, a2);
  return r;
}

static struct go_opsmith_glu {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_glu(uintptr_t a0, int64_t a1) {
  struct go_opsmith_glu r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_glu((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_softmax {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_softmax(uintptr_t a0, int64_t a1, int32_t a2) {
  struct go_opsmith_softmax r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_softmax(
      (opsmith_tensor*)a0, a1, a2 ? (opsmith_dtype[]){a2 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_log_softmax {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_log_softmax(uintptr_t a0, int64_t a1, int32_t a2) {
  struct go_opsmith_log_softmax r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_log_softmax(
      (opsmith_tensor*)a0, a1, a2 ? (opsmith_dtype[]){a2 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_softmin {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_softmin(uintptr_t a0, int64_t a1, int32_t a2) {
  struct go_opsmith_softmin r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_softmin(
      (opsmith_tensor*)a0, a1, a2 ? (opsmith_dtype[]){a2 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_dropout {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_dropout(uintptr_t a0, double a1, bool a2) {
  struct go_opsmith_dropout r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_dropout((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_dropout_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_dropout_(uintptr_t a0, double a1, bool a2) {
  struct go_opsmith_dropout_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_dropout_((opsmith_tensor*)a0, a1, a2);
  return r;
}

static struct go_opsmith_feature_dropout {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_feature_dropout(uintptr_t a0, double a1, bool a2) {
  struct go_opsmith_feature_dropout r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_feature_dropout((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_feature_dropout_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_feature_dropout_(uintptr_t a0, double a1, bool a2) {
  struct go_opsmith_feature_dropout_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_feature_dropout_((opsmith_tensor*)a0, a1, a2);
  return r;
}

static struct go_opsmith_alpha_dropout {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_alpha_dropout(uintptr_t a0, double a1, bool a2) {
  struct go_opsmith_alpha_dropout r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_alpha_dropout((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_alpha_dropout_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_alpha_dropout_(uintptr_t a0, double a1, bool a2) {
  struct go_opsmith_alpha_dropout_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_alpha_dropout_((opsmith_tensor*)a0, a1, a2);
  return r;
}

static struct go_opsmith_feature_alpha_dropout {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_feature_alpha_dropout(uintptr_t a0, double a1, bool a2) {
  struct go_opsmith_feature_alpha_dropout r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_feature_alpha_dropout((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_feature_alpha_dropout_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_feature_alpha_dropout_(uintptr_t a0, double a1, bool a2) {
  struct go_opsmith_feature_alpha_dropout_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_feature_alpha_dropout_((opsmith_tensor*)a0, a1, a2);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// Relu is opsmith_relu. Zeroes the negative elements.
func (self *Tensor) Relu() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_relu(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Relu_ is opsmith_relu_. The in-place form of `relu`. Zeroes the negative elements.
func (self *Tensor) Relu_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_relu_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Relu6 is opsmith_relu6. Clamps to the range from 0 to 6.
func (self *Tensor) Relu6() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_relu6(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Relu6_ is opsmith_relu6_. The in-place form of `relu6`. Clamps to the range from 0 to 6.
func (self *Tensor) Relu6_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_relu6_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// LeakyReluOptions has the optional arguments of LeakyRelu. A zero field is its default.
type LeakyReluOptions struct {
	// By default, 0.01.
	NegativeSlope Scalar
}

// LeakyRelu is opsmith_leaky_relu. Scales the negative elements by `negative_slope`.
func (self *Tensor) LeakyRelu(options ...LeakyReluOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LeakyReluOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(cabi.OrScalar(o.NegativeSlope, 0.01), "negative_slope", false)
	if c.IsReady() {
		r := C.go_opsmith_leaky_relu(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LeakyRelu_ is opsmith_leaky_relu_. The in-place form of `leaky_relu`. Scales the negative
// elements by `negative_slope`.
func (self *Tensor) LeakyRelu_(options ...LeakyReluOptions) error {
	var c cabi.Call
	var o LeakyReluOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(cabi.OrScalar(o.NegativeSlope, 0.01), "negative_slope", false)
	if c.IsReady() {
		r := C.go_opsmith_leaky_relu_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Prelu is opsmith_prelu. Scales the negative elements by a learnt `weight`, one in all or one a
// channel.
func (self *Tensor) Prelu(weight *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(weight), "weight")
	if c.IsReady() {
		r := C.go_opsmith_prelu(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// RreluOptions has the optional arguments of Rrelu. A zero field is its default.
type RreluOptions struct {
	// By default, 0.125.
	Lower Scalar
	// By default, 0.3333333333333333.
	Upper Scalar
	// By default, False.
	Training bool
}

// Rrelu is opsmith_rrelu. Scales the negative elements by random slopes in training, and otherwise
// by their mean.
func (self *Tensor) Rrelu(options ...RreluOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o RreluOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(cabi.OrScalar(o.Lower, 0.125), "lower", false)
	a2 := c.Scalar(cabi.OrScalar(o.Upper, 0.3333333333333333), "upper", false)
	if c.IsReady() {
		r := C.go_opsmith_rrelu(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)), C.bool(o.Training))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Rrelu_ is opsmith_rrelu_. The in-place form of `rrelu`. Scales the negative elements by random
// slopes in training, and otherwise by their mean.
func (self *Tensor) Rrelu_(options ...RreluOptions) error {
	var c cabi.Call
	var o RreluOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(cabi.OrScalar(o.Lower, 0.125), "lower", false)
	a2 := c.Scalar(cabi.OrScalar(o.Upper, 0.3333333333333333), "upper", false)
	if c.IsReady() {
		r := C.go_opsmith_rrelu_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)), C.bool(o.Training))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// EluOptions has the optional arguments of Elu. A zero field is its default.
type EluOptions struct {
	// By default, 1.0.
	Alpha Scalar
}

// Elu is opsmith_elu. `alpha * (exp(x) - 1)` below zero, and `x` above it.
func (self *Tensor) Elu(options ...EluOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o EluOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(cabi.OrScalar(o.Alpha, 1.0), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_elu(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Elu_ is opsmith_elu_. The in-place form of `elu`. `alpha * (exp(x) - 1)` below zero, and `x`
// above it.
func (self *Tensor) Elu_(options ...EluOptions) error {
	var c cabi.Call
	var o EluOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(cabi.OrScalar(o.Alpha, 1.0), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_elu_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// CeluOptions has the optional arguments of Celu. A zero field is its default.
type CeluOptions struct {
	// By default, 1.0.
	Alpha Scalar
}

// Celu is opsmith_celu. `alpha * (exp(x / alpha) - 1)` below zero, and `x` above it.
func (self *Tensor) Celu(options ...CeluOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o CeluOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(cabi.OrScalar(o.Alpha, 1.0), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_celu(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Celu_ is opsmith_celu_. The in-place form of `celu`. `alpha * (exp(x / alpha) - 1)` below zero,
// and `x` above it.
func (self *Tensor) Celu_(options ...CeluOptions) error {
	var c cabi.Call
	var o CeluOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(cabi.OrScalar(o.Alpha, 1.0), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_celu_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Selu is opsmith_selu. The ELU with the constants that keep activations normalised.
func (self *Tensor) Selu() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_selu(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Selu_ is opsmith_selu_. The in-place form of `selu`. The ELU with the constants that keep
// activations normalised.
func (self *Tensor) Selu_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_selu_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// GeluOptions has the optional arguments of Gelu. A zero field is its default.
type GeluOptions struct {
	// By default, 'none'.
	Approximate string
}

// Gelu is opsmith_gelu. `x` times the normal distribution function of `x`, exactly or by the "tanh"
// approximation.
func (self *Tensor) Gelu(options ...GeluOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o GeluOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Text(cabi.Or(o.Approximate, "none"), "approximate")
	if c.IsReady() {
		r := C.go_opsmith_gelu(C.uintptr_t(a0), (*C.char)(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Silu is opsmith_silu. `x * sigmoid(x)`.
func (self *Tensor) Silu() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_silu(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Silu_ is opsmith_silu_. The in-place form of `silu`. `x * sigmoid(x)`.
func (self *Tensor) Silu_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_silu_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Mish is opsmith_mish. `x * tanh(softplus(x))`.
func (self *Tensor) Mish() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_mish(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Mish_ is opsmith_mish_. The in-place form of `mish`. `x * tanh(softplus(x))`.
func (self *Tensor) Mish_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_mish_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Sigmoid is opsmith_sigmoid. The logistic function, `1 / (1 + exp(-x))`.
func (self *Tensor) Sigmoid() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_sigmoid(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Sigmoid_ is opsmith_sigmoid_. The in-place form of `sigmoid`. The logistic function, `1 / (1 +
// exp(-x))`.
func (self *Tensor) Sigmoid_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_sigmoid_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SigmoidOut is opsmith_sigmoid_out. Writes the result of `sigmoid` into `out`, with no gradient.
func (self *Tensor) SigmoidOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_sigmoid_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// LogSigmoid is opsmith_log_sigmoid. The logarithm of the logistic function, without underflow.
func (self *Tensor) LogSigmoid() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_log_sigmoid(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Hardsigmoid is opsmith_hardsigmoid. `x / 6 + 1 / 2`, clamped to the range from 0 to 1.
func (self *Tensor) Hardsigmoid() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_hardsigmoid(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Hardsigmoid_ is opsmith_hardsigmoid_. The in-place form of `hardsigmoid`. `x / 6 + 1 / 2`,
// clamped to the range from 0 to 1.
func (self *Tensor) Hardsigmoid_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_hardsigmoid_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Hardswish is opsmith_hardswish. `x * hardsigmoid(x)`.
func (self *Tensor) Hardswish() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_hardswish(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Hardswish_ is opsmith_hardswish_. The in-place form of `hardswish`. `x * hardsigmoid(x)`.
func (self *Tensor) Hardswish_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_hardswish_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// HardtanhOptions has the optional arguments of Hardtanh. A zero field is its default.
type HardtanhOptions struct {
	// By default, -1.
	MinVal Scalar
	// By default, 1.
	MaxVal Scalar
}

// Hardtanh is opsmith_hardtanh. Clamps to the range from `min_val` to `max_val`.
func (self *Tensor) Hardtanh(options ...HardtanhOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o HardtanhOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(cabi.OrScalar(o.MinVal, -1), "min_val", false)
	a2 := c.Scalar(cabi.OrScalar(o.MaxVal, 1), "max_val", false)
	if c.IsReady() {
		r := C.go_opsmith_hardtanh(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Hardtanh_ is opsmith_hardtanh_. The in-place form of `hardtanh`. Clamps to the range from
// `min_val` to `max_val`.
func (self *Tensor) Hardtanh_(options ...HardtanhOptions) error {
	var c cabi.Call
	var o HardtanhOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(cabi.OrScalar(o.MinVal, -1), "min_val", false)
	a2 := c.Scalar(cabi.OrScalar(o.MaxVal, 1), "max_val", false)
	if c.IsReady() {
		r := C.go_opsmith_hardtanh_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SoftplusOptions has the optional arguments of Softplus. A zero field is its default.
type SoftplusOptions struct {
	// By default, 1.
	Beta Scalar
	// By default, 20.
	Threshold Scalar
}

// Softplus is opsmith_softplus. `log(1 + exp(beta * x)) / beta`, and `x` itself past `threshold`.
func (self *Tensor) Softplus(options ...SoftplusOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o SoftplusOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(cabi.OrScalar(o.Beta, 1), "beta", false)
	a2 := c.Scalar(cabi.OrScalar(o.Threshold, 20), "threshold", false)
	if c.IsReady() {
		r := C.go_opsmith_softplus(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Softsign is opsmith_softsign. `x / (1 + abs(x))`.
func (self *Tensor) Softsign() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_softsign(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// HardshrinkOptions has the optional arguments of Hardshrink. A zero field is its default.
type HardshrinkOptions struct {
	// By default, 0.5.
	Lambd Scalar
}

// Hardshrink is opsmith_hardshrink. Zeroes the elements within `lambd` of zero.
func (self *Tensor) Hardshrink(options ...HardshrinkOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o HardshrinkOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(cabi.OrScalar(o.Lambd, 0.5), "lambd", false)
	if c.IsReady() {
		r := C.go_opsmith_hardshrink(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SoftshrinkOptions has the optional arguments of Softshrink. A zero field is its default.
type SoftshrinkOptions struct {
	// By default, 0.5.
	Lambd Scalar
}

// Softshrink is opsmith_softshrink. Moves each element towards zero by `lambd`, and no further.
func (self *Tensor) Softshrink(options ...SoftshrinkOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o SoftshrinkOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(cabi.OrScalar(o.Lambd, 0.5), "lambd", false)
	if c.IsReady() {
		r := C.go_opsmith_softshrink(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Tanhshrink is opsmith_tanhshrink. `x - tanh(x)`.
func (self *Tensor) Tanhshrink() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tanhshrink(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Threshold is opsmith_threshold. Replaces the elements that are at most `threshold` with `value`.
func (self *Tensor) Threshold(threshold Scalar, value Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(threshold, "threshold", false)
	a2 := c.Scalar(value, "value", false)
	if c.IsReady() {
		r := C.go_opsmith_threshold(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Threshold_ is opsmith_threshold_. The in-place form of `threshold`. Replaces the elements that
// are at most `threshold` with `value`.
func (self *Tensor) Threshold_(threshold Scalar, value Scalar) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(threshold, "threshold", false)
	a2 := c.Scalar(value, "value", false)
	if c.IsReady() {
		r := C.go_opsmith_threshold_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// GluOptions has the optional arguments of Glu. A zero field is its default.
type GluOptions struct {
	// By default, -1.
	Dim *int
}

// Glu is opsmith_glu. The first half along `dim`, times the sigmoid of the second half.
func (self *Tensor) Glu(options ...GluOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o GluOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_glu(C.uintptr_t(a0), C.int64_t(*cabi.OrPointer[int](o.Dim, -1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SoftmaxOptions has the optional arguments of Softmax. A zero field is its default.
type SoftmaxOptions struct {
	// By default, None.
	Dtype DType
}

// Softmax is opsmith_softmax. Rescales the slices along `dim` so that each sums to one.
func (self *Tensor) Softmax(dim int, options ...SoftmaxOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o SoftmaxOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_softmax(C.uintptr_t(a0), C.int64_t(dim), C.int32_t(o.Dtype))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LogSoftmaxOptions has the optional arguments of LogSoftmax. A zero field is its default.
type LogSoftmaxOptions struct {
	// By default, None.
	Dtype DType
}

// LogSoftmax is opsmith_log_softmax. The logarithm of `softmax`, without underflow.
func (self *Tensor) LogSoftmax(dim int, options ...LogSoftmaxOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o LogSoftmaxOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_log_softmax(C.uintptr_t(a0), C.int64_t(dim), C.int32_t(o.Dtype))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SoftminOptions has the optional arguments of Softmin. A zero field is its default.
type SoftminOptions struct {
	// By default, None.
	Dtype DType
}

// Softmin is opsmith_softmin. The softmax of the negated input.
func (self *Tensor) Softmin(dim int, options ...SoftminOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o SoftminOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_softmin(C.uintptr_t(a0), C.int64_t(dim), C.int32_t(o.Dtype))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// DropoutOptions has the optional arguments of Dropout. A zero field is its default.
type DropoutOptions struct {
	// By default, 0.5.
	P *float64
	// By default, True.
	Training *bool
}

// Dropout is opsmith_dropout. In training, zeroes each element with probability `p` and scales up
// the rest.
func (self *Tensor) Dropout(options ...DropoutOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o DropoutOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_dropout(C.uintptr_t(a0), C.double(*cabi.OrPointer[float64](o.P, 0.5)), C.bool(*cabi.OrPointer[bool](o.Training, true)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Dropout_ is opsmith_dropout_. The in-place form of `dropout`. In training, zeroes each element
// with probability `p` and scales up the rest.
func (self *Tensor) Dropout_(options ...DropoutOptions) error {
	var c cabi.Call
	var o DropoutOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_dropout_(C.uintptr_t(a0), C.double(*cabi.OrPointer[float64](o.P, 0.5)), C.bool(*cabi.OrPointer[bool](o.Training, true)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// FeatureDropoutOptions has the optional arguments of FeatureDropout. A zero field is its default.
type FeatureDropoutOptions struct {
	// By default, 0.5.
	P *float64
	// By default, True.
	Training *bool
}

// FeatureDropout is opsmith_feature_dropout. In training, zeroes each channel of each sample with
// probability `p` and scales up the rest.
func (self *Tensor) FeatureDropout(options ...FeatureDropoutOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o FeatureDropoutOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_feature_dropout(C.uintptr_t(a0), C.double(*cabi.OrPointer[float64](o.P, 0.5)), C.bool(*cabi.OrPointer[bool](o.Training, true)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FeatureDropout_ is opsmith_feature_dropout_. The in-place form of `feature_dropout`. In training,
// zeroes each channel of each sample with probability `p` and scales up the rest.
func (self *Tensor) FeatureDropout_(options ...FeatureDropoutOptions) error {
	var c cabi.Call
	var o FeatureDropoutOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_feature_dropout_(C.uintptr_t(a0), C.double(*cabi.OrPointer[float64](o.P, 0.5)), C.bool(*cabi.OrPointer[bool](o.Training, true)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// AlphaDropoutOptions has the optional arguments of AlphaDropout. A zero field is its default.
type AlphaDropoutOptions struct {
	// By default, 0.5.
	P *float64
	// By default, False.
	Training bool
}

// AlphaDropout is opsmith_alpha_dropout. Dropout that keeps the mean and variance of SELU
// activations.
func (self *Tensor) AlphaDropout(options ...AlphaDropoutOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o AlphaDropoutOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_alpha_dropout(C.uintptr_t(a0), C.double(*cabi.OrPointer[float64](o.P, 0.5)), C.bool(o.Training))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// AlphaDropout_ is opsmith_alpha_dropout_. The in-place form of `alpha_dropout`. Dropout that keeps
// the mean and variance of SELU activations.
func (self *Tensor) AlphaDropout_(options ...AlphaDropoutOptions) error {
	var c cabi.Call
	var o AlphaDropoutOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_alpha_dropout_(C.uintptr_t(a0), C.double(*cabi.OrPointer[float64](o.P, 0.5)), C.bool(o.Training))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// FeatureAlphaDropoutOptions has the optional arguments of FeatureAlphaDropout. A zero field is its default.
type FeatureAlphaDropoutOptions struct {
	// By default, 0.5.
	P *float64
	// By default, False.
	Training bool
}

// FeatureAlphaDropout is opsmith_feature_alpha_dropout. Alpha dropout of whole channels.
func (self *Tensor) FeatureAlphaDropout(options ...FeatureAlphaDropoutOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o FeatureAlphaDropoutOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_feature_alpha_dropout(C.uintptr_t(a0), C.double(*cabi.OrPointer[float64](o.P, 0.5)), C.bool(o.Training))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FeatureAlphaDropout_ is opsmith_feature_alpha_dropout_. The in-place form of
// `feature_alpha_dropout`. Alpha dropout of whole channels.
func (self *Tensor) FeatureAlphaDropout_(options ...FeatureAlphaDropoutOptions) error {
	var c cabi.Call
	var o FeatureAlphaDropoutOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_feature_alpha_dropout_(C.uintptr_t(a0), C.double(*cabi.OrPointer[float64](o.P, 0.5)), C.bool(o.Training))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}
