// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/squared_relu.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_squared_relu {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_squared_relu(uintptr_t a0) {
  struct go_opsmith_squared_relu r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_squared_relu((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_squared_relu_backward {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_squared_relu_backward(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_squared_relu_backward r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_squared_relu_backward((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// SquaredRelu is opsmith_squared_relu. The square of each element's positive part.
func SquaredRelu(x *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(x), "x")
	if c.IsReady() {
		r := C.go_opsmith_squared_relu(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SquaredReluBackward is opsmith_squared_relu_backward. The gradient of `squared_relu`.
func SquaredReluBackward(x *Tensor, gradResult *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(x), "x")
	a1 := c.Handle((*cabi.Handle)(gradResult), "grad_result")
	if c.IsReady() {
		r := C.go_opsmith_squared_relu_backward(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}
