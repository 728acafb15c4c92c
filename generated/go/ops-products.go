// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/products.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_matmul {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_matmul(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_matmul r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_matmul((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_mm {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_mm(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_mm r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_mm((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_bmm {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_bmm(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_bmm r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_bmm((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_mv {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_mv(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_mv r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_mv((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_dot {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_dot(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_dot r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_dot((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_vdot {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_vdot(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_vdot r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_vdot((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_inner {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_inner(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_inner r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_inner((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_outer {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_outer(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_outer r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_outer((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_cross {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_cross(uintptr_t a0, uintptr_t a1, int64_t a2, bool a2_given) {
  struct go_opsmith_cross r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_cross(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, a2_given ? (int64_t[]){a2} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_kron {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_kron(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_kron r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_kron((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_addmm {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_addmm(uintptr_t a0, uintptr_t a1, uintptr_t a2, opsmith_scalar a3, opsmith_scalar a4) {
  struct go_opsmith_addmm r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_addmm(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3, a4, &r.out0);
  return r;
}

static struct go_opsmith_addmm_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_addmm_(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, opsmith_scalar a3, opsmith_scalar a4) {
  struct go_opsmith_addmm_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_addmm_((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3, a4);
  return r;
}

static struct go_opsmith_addmv {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_addmv(uintptr_t a0, uintptr_t a1, uintptr_t a2, opsmith_scalar a3, opsmith_scalar a4) {
  struct go_opsmith_addmv r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_addmv(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3, a4, &r.out0);
  return r;
}

static struct go_opsmith_addmv_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_addmv_(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, opsmith_scalar a3, opsmith_scalar a4) {
  struct go_opsmith_addmv_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_addmv_((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3, a4);
  return r;
}

static struct go_opsmith_addr {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_addr(uintptr_t a0, uintptr_t a1, uintptr_t a2, opsmith_scalar a3, opsmith_scalar a4) {
  struct go_opsmith_addr r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_addr(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3, a4, &r.out0);
  return r;
}

static struct go_opsmith_addr_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_addr_(uintptr_t a0, uintptr_t a1, uintptr_t a2, opsmith_scalar a3, opsmith_scalar a4) {
  struct go_opsmith_addr_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_addr_((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3, a4);
  return r;
}

static struct go_opsmith_addbmm {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_addbmm(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, opsmith_scalar a3, opsmith_scalar a4) {
  struct go_opsmith_addbmm r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_addbmm(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3, a4, &r.out0);
  return r;
}

static struct go_opsmith_addbmm_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_addbmm_(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, opsmith_scalar a3, opsmith_scalar a4) {
  struct go_opsmith_addbmm_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_addbmm_((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3, a4);
  return r;
}

static struct go_opsmith_baddbmm {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_baddbmm(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, opsmith_scalar a3, opsmith_scalar a4) {
  struct go_opsmith_baddbmm r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_baddbmm(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3, a4, &r.out0);
  return r;
}

static struct go_opsmith_baddbmm_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_baddbmm_(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, opsmith_scalar a3, opsmith_scalar a4) {
  struct go_opsmith_baddbmm_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_baddbmm_((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3, a4);
  return r;
}

static struct go_opsmith_einsum {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_einsum(const char* a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_einsum r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_einsum(a0, (opsmith_tensor* const*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_tensordot {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_tensordot(
    uintptr_t a0, uintptr_t a1, const char* a2, int64_t a2_len, const char* a3, int64_t a3_len) {
  struct go_opsmith_tensordot r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_tensordot(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (const int64_t*)a2, a2_len, (const int64_t*)a3,
      a3_len, &r.out0);
  return r;
}

static struct go_opsmith_trace {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_trace(uintptr_t a0) {
  struct go_opsmith_trace r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_trace((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_renorm {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_renorm(uintptr_t a0, opsmith_scalar a1, int64_t a2, opsmith_scalar a3) {
  struct go_opsmith_renorm r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_renorm((opsmith_tensor*)a0, a1, a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_renorm_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_renorm_(uintptr_t a0, opsmith_scalar a1, int64_t a2, opsmith_scalar a3) {
  struct go_opsmith_renorm_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_renorm_((opsmith_tensor*)a0, a1, a2, a3);
  return r;
}

static struct go_opsmith_cdist {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_cdist(uintptr_t a0, uintptr_t a1, double a2, int32_t a3) {
  struct go_opsmith_cdist r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_cdist((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, a3 - 1, &r.out0);
  return r;
}

static struct go_opsmith_vander {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_vander(uintptr_t a0, int64_t a1, bool a1_given, bool a2) {
  struct go_opsmith_vander r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_vander((opsmith_tensor*)a0, a1_given ? (int64_t[]){a1} : NULL, a2, &r.out0);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// Matmul is opsmith_matmul. The matrix product. Leading dimensions are batches and broadcast, and a
// vector stands for one row or column.
func (self *Tensor) Matmul(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_matmul(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Mm is opsmith_mm. The product of two matrices.
func (self *Tensor) Mm(mat2 *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(mat2), "mat2")
	if c.IsReady() {
		r := C.go_opsmith_mm(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Bmm is opsmith_bmm. The products of two equal batches of matrices.
func (self *Tensor) Bmm(mat2 *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(mat2), "mat2")
	if c.IsReady() {
		r := C.go_opsmith_bmm(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Mv is opsmith_mv. The product of a matrix and a vector.
func (self *Tensor) Mv(vec *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(vec), "vec")
	if c.IsReady() {
		r := C.go_opsmith_mv(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Dot is opsmith_dot. The dot product of two vectors.
func (self *Tensor) Dot(tensor *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(tensor), "tensor")
	if c.IsReady() {
		r := C.go_opsmith_dot(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Vdot is opsmith_vdot. The dot product of two vectors, with the first conjugated.
func (self *Tensor) Vdot(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_vdot(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Inner is opsmith_inner. The dot products over the last dimension of each tensor.
func (self *Tensor) Inner(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_inner(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Outer is opsmith_outer. The outer product of two vectors.
func (self *Tensor) Outer(vec2 *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(vec2), "vec2")
	if c.IsReady() {
		r := C.go_opsmith_outer(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// CrossOptions has the optional arguments of Cross. A zero field is its default.
type CrossOptions struct {
	// By default, None.
	Dim *int
}

// Cross is opsmith_cross. The cross product of three-element vectors along `dim`.
func (self *Tensor) Cross(other *Tensor, options ...CrossOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o CrossOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2, a2Given := cabi.Given(o.Dim)
	if c.IsReady() {
		r := C.go_opsmith_cross(C.uintptr_t(a0), C.uintptr_t(a1), C.int64_t(a2), C.bool(a2Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Kron is opsmith_kron. The Kronecker product.
func (self *Tensor) Kron(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_kron(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// AddmmOptions has the optional arguments of Addmm. A zero field is its default.
type AddmmOptions struct {
	// By default, 1.
	Beta Scalar
	// By default, 1.
	Alpha Scalar
}

// Addmm is opsmith_addmm. `beta * input + alpha * (mat1 @ mat2)`.
func (self *Tensor) Addmm(mat1 *Tensor, mat2 *Tensor, options ...AddmmOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o AddmmOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(mat1), "mat1")
	a2 := c.Handle((*cabi.Handle)(mat2), "mat2")
	a3 := c.Scalar(cabi.OrScalar(o.Beta, 1), "beta", false)
	a4 := c.Scalar(cabi.OrScalar(o.Alpha, 1), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_addmm(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), *(*C.opsmith_scalar)(unsafe.Pointer(&a3)), *(*C.opsmith_scalar)(unsafe.Pointer(&a4)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Addmm_ is opsmith_addmm_. The in-place form of `addmm`. `beta * input + alpha * (mat1 @ mat2)`.
func (self *Tensor) Addmm_(mat1 *Tensor, mat2 *Tensor, options ...AddmmOptions) error {
	var c cabi.Call
	var o AddmmOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(mat1), "mat1")
	a2 := c.Handle((*cabi.Handle)(mat2), "mat2")
	a3 := c.Scalar(cabi.OrScalar(o.Beta, 1), "beta", false)
	a4 := c.Scalar(cabi.OrScalar(o.Alpha, 1), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_addmm_(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), *(*C.opsmith_scalar)(unsafe.Pointer(&a3)), *(*C.opsmith_scalar)(unsafe.Pointer(&a4)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// AddmvOptions has the optional arguments of Addmv. A zero field is its default.
type AddmvOptions struct {
	// By default, 1.
	Beta Scalar
	// By default, 1.
	Alpha Scalar
}

// Addmv is opsmith_addmv. `beta * input + alpha * (mat @ vec)`.
func (self *Tensor) Addmv(mat *Tensor, vec *Tensor, options ...AddmvOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o AddmvOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(mat), "mat")
	a2 := c.Handle((*cabi.Handle)(vec), "vec")
	a3 := c.Scalar(cabi.OrScalar(o.Beta, 1), "beta", false)
	a4 := c.Scalar(cabi.OrScalar(o.Alpha, 1), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_addmv(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), *(*C.opsmith_scalar)(unsafe.Pointer(&a3)), *(*C.opsmith_scalar)(unsafe.Pointer(&a4)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Addmv_ is opsmith_addmv_. The in-place form of `addmv`. `beta * input + alpha * (mat @ vec)`.
func (self *Tensor) Addmv_(mat *Tensor, vec *Tensor, options ...AddmvOptions) error {
	var c cabi.Call
	var o AddmvOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(mat), "mat")
	a2 := c.Handle((*cabi.Handle)(vec), "vec")
	a3 := c.Scalar(cabi.OrScalar(o.Beta, 1), "beta", false)
	a4 := c.Scalar(cabi.OrScalar(o.Alpha, 1), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_addmv_(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), *(*C.opsmith_scalar)(unsafe.Pointer(&a3)), *(*C.opsmith_scalar)(unsafe.Pointer(&a4)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// AddrOptions has the optional arguments of Addr. A zero field is its default.
type AddrOptions struct {
	// By default, 1.
	Beta Scalar
	// By default, 1.
	Alpha Scalar
}

// Addr is opsmith_addr. `beta * input + alpha * outer(vec1, vec2)`.
func (self *Tensor) Addr(vec1 *Tensor, vec2 *Tensor, options ...AddrOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o AddrOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(vec1), "vec1")
	a2 := c.Handle((*cabi.Handle)(vec2), "vec2")
	a3 := c.Scalar(cabi.OrScalar(o.Beta, 1), "beta", false)
	a4 := c.Scalar(cabi.OrScalar(o.Alpha, 1), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_addr(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), *(*C.opsmith_scalar)(unsafe.Pointer(&a3)), *(*C.opsmith_scalar)(unsafe.Pointer(&a4)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Addr_ is opsmith_addr_. The in-place form of `addr`. `beta * input + alpha * outer(vec1, vec2)`.
func (self *Tensor) Addr_(vec1 *Tensor, vec2 *Tensor, options ...AddrOptions) error {
	var c cabi.Call
	var o AddrOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(vec1), "vec1")
	a2 := c.Handle((*cabi.Handle)(vec2), "vec2")
	a3 := c.Scalar(cabi.OrScalar(o.Beta, 1), "beta", false)
	a4 := c.Scalar(cabi.OrScalar(o.Alpha, 1), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_addr_(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), *(*C.opsmith_scalar)(unsafe.Pointer(&a3)), *(*C.opsmith_scalar)(unsafe.Pointer(&a4)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// AddbmmOptions has the optional arguments of Addbmm. A zero field is its default.
type AddbmmOptions struct {
	// By default, 1.
	Beta Scalar
	// By default, 1.
	Alpha Scalar
}

// Addbmm is opsmith_addbmm. `beta * input` plus `alpha` times the sum of a batch of matrix
// products.
func (self *Tensor) Addbmm(batch1 *Tensor, batch2 *Tensor, options ...AddbmmOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o AddbmmOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(batch1), "batch1")
	a2 := c.Handle((*cabi.Handle)(batch2), "batch2")
	a3 := c.Scalar(cabi.OrScalar(o.Beta, 1), "beta", false)
	a4 := c.Scalar(cabi.OrScalar(o.Alpha, 1), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_addbmm(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), *(*C.opsmith_scalar)(unsafe.Pointer(&a3)), *(*C.opsmith_scalar)(unsafe.Pointer(&a4)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Addbmm_ is opsmith_addbmm_. The in-place form of `addbmm`. `beta * input` plus `alpha` times the
// sum of a batch of matrix products.
func (self *Tensor) Addbmm_(batch1 *Tensor, batch2 *Tensor, options ...AddbmmOptions) error {
	var c cabi.Call
	var o AddbmmOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(batch1), "batch1")
	a2 := c.Handle((*cabi.Handle)(batch2), "batch2")
	a3 := c.Scalar(cabi.OrScalar(o.Beta, 1), "beta", false)
	a4 := c.Scalar(cabi.OrScalar(o.Alpha, 1), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_addbmm_(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), *(*C.opsmith_scalar)(unsafe.Pointer(&a3)), *(*C.opsmith_scalar)(unsafe.Pointer(&a4)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// BaddbmmOptions has the optional arguments of Baddbmm. A zero field is its default.
type BaddbmmOptions struct {
	// By default, 1.
	Beta Scalar
	// By default, 1.
	Alpha Scalar
}

// Baddbmm is opsmith_baddbmm. `beta * input + alpha * bmm(batch1, batch2)`.
func (self *Tensor) Baddbmm(batch1 *Tensor, batch2 *Tensor, options ...BaddbmmOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o BaddbmmOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(batch1), "batch1")
	a2 := c.Handle((*cabi.Handle)(batch2), "batch2")
	a3 := c.Scalar(cabi.OrScalar(o.Beta, 1), "beta", false)
	a4 := c.Scalar(cabi.OrScalar(o.Alpha, 1), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_baddbmm(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), *(*C.opsmith_scalar)(unsafe.Pointer(&a3)), *(*C.opsmith_scalar)(unsafe.Pointer(&a4)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Baddbmm_ is opsmith_baddbmm_. The in-place form of `baddbmm`. `beta * input + alpha * bmm(batch1,
// batch2)`.
func (self *Tensor) Baddbmm_(batch1 *Tensor, batch2 *Tensor, options ...BaddbmmOptions) error {
	var c cabi.Call
	var o BaddbmmOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(batch1), "batch1")
	a2 := c.Handle((*cabi.Handle)(batch2), "batch2")
	a3 := c.Scalar(cabi.OrScalar(o.Beta, 1), "beta", false)
	a4 := c.Scalar(cabi.OrScalar(o.Alpha, 1), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_baddbmm_(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), *(*C.opsmith_scalar)(unsafe.Pointer(&a3)), *(*C.opsmith_scalar)(unsafe.Pointer(&a4)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Einsum is opsmith_einsum. Sums products over the indices that `equation` names, in Einstein's
// notation.
func Einsum(equation string, operands []*Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Text(equation, "equation")
	a1 := cabi.Handles(&c, operands, "operands")
	if c.IsReady() {
		r := C.go_opsmith_einsum((*C.char)(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Tensordot is opsmith_tensordot. Sums products over the paired dimensions of two tensors.
func (self *Tensor) Tensordot(other *Tensor, dimsSelf []int, dimsOther []int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	a2 := cabi.Numbers(dimsSelf)
	a3 := cabi.Numbers(dimsOther)
	if c.IsReady() {
		r := C.go_opsmith_tensordot(C.uintptr_t(a0), C.uintptr_t(a1), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Trace is opsmith_trace. The sum of a matrix's diagonal.
func (self *Tensor) Trace() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_trace(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Renorm is opsmith_renorm. Scales down each slice along `dim` whose `p`-norm exceeds `maxnorm`.
func (self *Tensor) Renorm(p Scalar, dim int, maxnorm Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(p, "p", false)
	a3 := c.Scalar(maxnorm, "maxnorm", false)
	if c.IsReady() {
		r := C.go_opsmith_renorm(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), C.int64_t(dim), *(*C.opsmith_scalar)(unsafe.Pointer(&a3)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Renorm_ is opsmith_renorm_. The in-place form of `renorm`. Scales down each slice along `dim`
// whose `p`-norm exceeds `maxnorm`.
func (self *Tensor) Renorm_(p Scalar, dim int, maxnorm Scalar) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(p, "p", false)
	a3 := c.Scalar(maxnorm, "maxnorm", false)
	if c.IsReady() {
		r := C.go_opsmith_renorm_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), C.int64_t(dim), *(*C.opsmith_scalar)(unsafe.Pointer(&a3)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// CdistOptions has the optional arguments of Cdist. A zero field is its default.
type CdistOptions struct {
	// By default, 2.0.
	P *float64
	// By default, use_mm_for_euclid_dist_if_necessary.
	ComputeMode DistanceMode
}

// Cdist is opsmith_cdist. The `p`-norm distance from each row of `x1` to each row of `x2`.
func Cdist(x1 *Tensor, x2 *Tensor, options ...CdistOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o CdistOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(x1), "x1")
	a1 := c.Handle((*cabi.Handle)(x2), "x2")
	if c.IsReady() {
		r := C.go_opsmith_cdist(C.uintptr_t(a0), C.uintptr_t(a1), C.double(*cabi.OrPointer[float64](o.P, 2.0)), C.int32_t(cabi.Or(o.ComputeMode, DistanceModeUseMmForEuclidDistIfNecessary)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// VanderOptions has the optional arguments of Vander. A zero field is its default.
type VanderOptions struct {
	// By default, None.
	N *int
	// By default, False.
	Increasing bool
}

// Vander is opsmith_vander. The powers of a vector's elements, one element a row.
func Vander(x *Tensor, options ...VanderOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o VanderOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(x), "x")
	a1, a1Given := cabi.Given(o.N)
	if c.IsReady() {
		r := C.go_opsmith_vander(C.uintptr_t(a0), C.int64_t(a1), C.bool(a1Given), C.bool(o.Increasing))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}
