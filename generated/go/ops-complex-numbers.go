// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/complex_numbers.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_complex {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_complex(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_complex r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_complex((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_polar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_polar(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_polar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_polar((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_real {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_real(uintptr_t a0) {
  struct go_opsmith_real r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_real((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_imag {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_imag(uintptr_t a0) {
  struct go_opsmith_imag r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_imag((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_angle {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_angle(uintptr_t a0) {
  struct go_opsmith_angle r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_angle((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_angle_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_angle_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_angle_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_angle_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_conj {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_conj(uintptr_t a0) {
  struct go_opsmith_conj r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_conj((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_conj_physical {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_conj_physical(uintptr_t a0) {
  struct go_opsmith_conj_physical r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_conj_physical((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_conj_physical_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_conj_physical_(uintptr_t a0) {
  struct go_opsmith_conj_physical_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_conj_physical_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_conj_physical_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_conj_physical_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_conj_physical_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_conj_physical_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_resolve_conj {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_resolve_conj(uintptr_t a0) {
  struct go_opsmith_resolve_conj r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_resolve_conj((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_resolve_neg {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_resolve_neg(uintptr_t a0) {
  struct go_opsmith_resolve_neg r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_resolve_neg((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_is_conj {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_is_conj(uintptr_t a0) {
  struct go_opsmith_is_conj r = {.scope = opsmith_go_scope};
  r.error = opsmith_is_conj((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_is_neg {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_is_neg(uintptr_t a0) {
  struct go_opsmith_is_neg r = {.scope = opsmith_go_scope};
  r.error = opsmith_is_neg((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_view_as_real {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_view_as_real(uintptr_t a0) {
  struct go_opsmith_view_as_real r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_view_as_real((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_view_as_complex {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_view_as_complex(uintptr_t a0) {
  struct go_opsmith_view_as_complex r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_view_as_complex((opsmith_tensor*)a0, &r.out0);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// Complex is opsmith_complex. Complex numbers from their real and imaginary parts.
func Complex(real *Tensor, imag *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(real), "real")
	a1 := c.Handle((*cabi.Handle)(imag), "imag")
	if c.IsReady() {
		r := C.go_opsmith_complex(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Polar is opsmith_polar. Complex numbers from their magnitudes and angles.
func Polar(abs *Tensor, angle *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(abs), "abs")
	a1 := c.Handle((*cabi.Handle)(angle), "angle")
	if c.IsReady() {
		r := C.go_opsmith_polar(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Real is opsmith_real. A view of the real parts.
func (self *Tensor) Real() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_real(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Imag is opsmith_imag. A view of the imaginary parts.
func (self *Tensor) Imag() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_imag(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Angle is opsmith_angle. Each number's angle in radians.
func (self *Tensor) Angle() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_angle(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// AngleOut is opsmith_angle_out. Writes the result of `angle` into `out`, with no gradient.
func (self *Tensor) AngleOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_angle_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Conj is opsmith_conj. The complex conjugate, as a view that is flagged and not yet computed.
func (self *Tensor) Conj() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_conj(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ConjPhysical is opsmith_conj_physical. The complex conjugate, computed at once.
func (self *Tensor) ConjPhysical() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_conj_physical(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ConjPhysical_ is opsmith_conj_physical_. The in-place form of `conj_physical`. The complex
// conjugate, computed at once.
func (self *Tensor) ConjPhysical_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_conj_physical_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ConjPhysicalOut is opsmith_conj_physical_out. Writes the result of `conj_physical` into `out`,
// with no gradient.
func (self *Tensor) ConjPhysicalOut(out *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(out), "out")
	if c.IsReady() {
		r := C.go_opsmith_conj_physical_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ResolveConj is opsmith_resolve_conj. Computes a flagged conjugate. Any other tensor is returned
// as it is.
func (self *Tensor) ResolveConj() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_resolve_conj(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ResolveNeg is opsmith_resolve_neg. Computes a flagged negation. Any other tensor is returned as
// it is.
func (self *Tensor) ResolveNeg() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_resolve_neg(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// IsConj is opsmith_is_conj. Whether the tensor is a conjugate that has not been computed.
func (self *Tensor) IsConj() (bool, error) {
	var c cabi.Call
	var out0 bool
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_is_conj(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// IsNeg is opsmith_is_neg. Whether the tensor is a negation that has not been computed.
func (self *Tensor) IsNeg() (bool, error) {
	var c cabi.Call
	var out0 bool
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_is_neg(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// ViewAsReal is opsmith_view_as_real. Views each complex number as a pair, in a new last dimension.
func (self *Tensor) ViewAsReal() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_view_as_real(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ViewAsComplex is opsmith_view_as_complex. Views the pairs in the last dimension as complex
// numbers.
func (self *Tensor) ViewAsComplex() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_view_as_complex(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}
