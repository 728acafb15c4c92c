// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/initialisers.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_init_gain {
  opsmith_error* error;
  uintptr_t scope;
  double out0;
} go_opsmith_init_gain(const char* a0, double a1, bool a1_given) {
  struct go_opsmith_init_gain r = {.scope = opsmith_go_scope};
  r.error = opsmith_init_gain(a0, a1_given ? (double[]){a1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_init_constant_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_init_constant_(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_init_constant_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_init_constant_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_init_eye_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_init_eye_(uintptr_t a0) {
  struct go_opsmith_init_eye_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_init_eye_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_init_uniform_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_init_uniform_(uintptr_t a0, double a1, double a2, uintptr_t a3) {
  struct go_opsmith_init_uniform_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_init_uniform_((opsmith_tensor*)a0, a1, a2, (opsmith_generator*)a3);
  return r;
}

static struct go_opsmith_init_normal_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_init_normal_(uintptr_t a0, double a1, double a2, uintptr_t a3) {
  struct go_opsmith_init_normal_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_init_normal_((opsmith_tensor*)a0, a1, a2, (opsmith_generator*)a3);
  return r;
}

static struct go_opsmith_init_trunc_normal_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_init_trunc_normal_(
    uintptr_t a0, double a1, double a2, double a3, double a4, uintptr_t a5) {
  struct go_opsmith_init_trunc_normal_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_init_trunc_normal_((opsmith_tensor*)a0, a1, a2, a3, a4, (opsmith_generator*)a5);
  return r;
}

static struct go_opsmith_init_xavier_uniform_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_init_xavier_uniform_(uintptr_t a0, double a1, uintptr_t a2) {
  struct go_opsmith_init_xavier_uniform_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_init_xavier_uniform_((opsmith_tensor*)a0, a1, (opsmith_generator*)a2);
  return r;
}

static struct go_opsmith_init_xavier_normal_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_init_xavier_normal_(uintptr_t a0, double a1, uintptr_t a2) {
  struct go_opsmith_init_xavier_normal_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_init_xavier_normal_((opsmith_tensor*)a0, a1, (opsmith_generator*)a2);
  return r;
}

static struct go_opsmith_init_kaiming_uniform_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_init_kaiming_uniform_(
    uintptr_t a0, double a1, const char* a2, const char* a3, uintptr_t a4) {
  struct go_opsmith_init_kaiming_uniform_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_init_kaiming_uniform_((opsmith_tensor*)a0, a1, a2, a3, (opsmith_generator*)a4);
  return r;
}

static struct go_opsmith_init_kaiming_normal_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_init_kaiming_normal_(
    uintptr_t a0, double a1, const char* a2, const char* a3, uintptr_t a4) {
  struct go_opsmith_init_kaiming_normal_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_init_kaiming_normal_((opsmith_tensor*)a0, a1, a2, a3, (opsmith_generator*)a4);
  return r;
}

static struct go_opsmith_init_orthogonal_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_init_orthogonal_(uintptr_t a0, double a1, uintptr_t a2) {
  struct go_opsmith_init_orthogonal_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_init_orthogonal_((opsmith_tensor*)a0, a1, (opsmith_generator*)a2);
  return r;
}

static struct go_opsmith_init_dirac_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_init_dirac_(uintptr_t a0, int64_t a1) {
  struct go_opsmith_init_dirac_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_init_dirac_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_init_sparse_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_init_sparse_(uintptr_t a0, double a1, double a2, uintptr_t a3) {
  struct go_opsmith_init_sparse_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_init_sparse_((opsmith_tensor*)a0, a1, a2, (opsmith_generator*)a3);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// InitGainOptions has the optional arguments of InitGain. A zero field is its default.
type InitGainOptions struct {
	// By default, None.
	Slope *float64
}

// InitGain is opsmith_init_gain. The factor that keeps activations' variance steady through
// `linear`, `sigmoid`, `tanh`, `relu`, `leaky_relu`, `selu` or a convolution such as `conv2d`.
func InitGain(nonlinearity string, options ...InitGainOptions) (float64, error) {
	var c cabi.Call
	var out0 float64
	var o InitGainOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Text(nonlinearity, "nonlinearity")
	a1, a1Given := cabi.Given(o.Slope)
	if c.IsReady() {
		r := C.go_opsmith_init_gain((*C.char)(a0), C.double(a1), C.bool(a1Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = float64(r.out0)
		}
	}
	return out0, c.End()
}

// InitConstant_ is opsmith_init_constant_. One value everywhere.
func (self *Tensor) InitConstant_(value Scalar) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(value, "value", false)
	if c.IsReady() {
		r := C.go_opsmith_init_constant_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// InitEye_ is opsmith_init_eye_. The identity matrix.
func (self *Tensor) InitEye_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_init_eye_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// InitUniformInPlaceOptions has the optional arguments of InitUniform_. A zero field is its default.
type InitUniformInPlaceOptions struct {
	// By default, 0.0.
	A float64
	// By default, 1.0.
	B *float64
	// By default, None.
	Generator *Generator
}

// InitUniform_ is opsmith_init_uniform_. Uniform values from `a` to `b`.
func (self *Tensor) InitUniform_(options ...InitUniformInPlaceOptions) error {
	var c cabi.Call
	var o InitUniformInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a3 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_init_uniform_(C.uintptr_t(a0), C.double(o.A), C.double(*cabi.OrPointer[float64](o.B, 1.0)), C.uintptr_t(a3))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// InitNormalInPlaceOptions has the optional arguments of InitNormal_. A zero field is its default.
type InitNormalInPlaceOptions struct {
	// By default, 0.0.
	Mean float64
	// By default, 1.0.
	Std *float64
	// By default, None.
	Generator *Generator
}

// InitNormal_ is opsmith_init_normal_. Normal values.
func (self *Tensor) InitNormal_(options ...InitNormalInPlaceOptions) error {
	var c cabi.Call
	var o InitNormalInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a3 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_init_normal_(C.uintptr_t(a0), C.double(o.Mean), C.double(*cabi.OrPointer[float64](o.Std, 1.0)), C.uintptr_t(a3))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// InitTruncNormalInPlaceOptions has the optional arguments of InitTruncNormal_. A zero field is its default.
type InitTruncNormalInPlaceOptions struct {
	// By default, 0.0.
	Mean float64
	// By default, 1.0.
	Std *float64
	// By default, -2.0.
	A *float64
	// By default, 2.0.
	B *float64
	// By default, None.
	Generator *Generator
}

// InitTruncNormal_ is opsmith_init_trunc_normal_. Normal values that lie from `a` to `b`.
func (self *Tensor) InitTruncNormal_(options ...InitTruncNormalInPlaceOptions) error {
	var c cabi.Call
	var o InitTruncNormalInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a5 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_init_trunc_normal_(C.uintptr_t(a0), C.double(o.Mean), C.double(*cabi.OrPointer[float64](o.Std, 1.0)), C.double(*cabi.OrPointer[float64](o.A, -2.0)), C.double(*cabi.OrPointer[float64](o.B, 2.0)), C.uintptr_t(a5))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// InitXavierUniformInPlaceOptions has the optional arguments of InitXavierUniform_. A zero field is its default.
type InitXavierUniformInPlaceOptions struct {
	// By default, 1.0.
	Gain *float64
	// By default, None.
	Generator *Generator
}

// InitXavierUniform_ is opsmith_init_xavier_uniform_. Uniform values whose variance is set by the
// fan-in and the fan-out.
func (self *Tensor) InitXavierUniform_(options ...InitXavierUniformInPlaceOptions) error {
	var c cabi.Call
	var o InitXavierUniformInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_init_xavier_uniform_(C.uintptr_t(a0), C.double(*cabi.OrPointer[float64](o.Gain, 1.0)), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// InitXavierNormalInPlaceOptions has the optional arguments of InitXavierNormal_. A zero field is its default.
type InitXavierNormalInPlaceOptions struct {
	// By default, 1.0.
	Gain *float64
	// By default, None.
	Generator *Generator
}

// InitXavierNormal_ is opsmith_init_xavier_normal_. Normal values whose variance is set by the
// fan-in and the fan-out.
func (self *Tensor) InitXavierNormal_(options ...InitXavierNormalInPlaceOptions) error {
	var c cabi.Call
	var o InitXavierNormalInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_init_xavier_normal_(C.uintptr_t(a0), C.double(*cabi.OrPointer[float64](o.Gain, 1.0)), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// InitKaimingUniformInPlaceOptions has the optional arguments of InitKaimingUniform_. A zero field is its default.
type InitKaimingUniformInPlaceOptions struct {
	// By default, 0.0.
	A float64
	// By default, 'fan_in'.
	Mode string
	// By default, 'leaky_relu'.
	Nonlinearity string
	// By default, None.
	Generator *Generator
}

// InitKaimingUniform_ is opsmith_init_kaiming_uniform_. Uniform values whose variance is set by
// `fan_in` or `fan_out`, and the rectifier's slope `a`.
func (self *Tensor) InitKaimingUniform_(options ...InitKaimingUniformInPlaceOptions) error {
	var c cabi.Call
	var o InitKaimingUniformInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Text(cabi.Or(o.Mode, "fan_in"), "mode")
	a3 := c.Text(cabi.Or(o.Nonlinearity, "leaky_relu"), "nonlinearity")
	a4 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_init_kaiming_uniform_(C.uintptr_t(a0), C.double(o.A), (*C.char)(a2), (*C.char)(a3), C.uintptr_t(a4))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// InitKaimingNormalInPlaceOptions has the optional arguments of InitKaimingNormal_. A zero field is its default.
type InitKaimingNormalInPlaceOptions struct {
	// By default, 0.0.
	A float64
	// By default, 'fan_in'.
	Mode string
	// By default, 'leaky_relu'.
	Nonlinearity string
	// By default, None.
	Generator *Generator
}

// InitKaimingNormal_ is opsmith_init_kaiming_normal_. Normal values whose variance is set by
// `fan_in` or `fan_out`, and the rectifier's slope `a`.
func (self *Tensor) InitKaimingNormal_(options ...InitKaimingNormalInPlaceOptions) error {
	var c cabi.Call
	var o InitKaimingNormalInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Text(cabi.Or(o.Mode, "fan_in"), "mode")
	a3 := c.Text(cabi.Or(o.Nonlinearity, "leaky_relu"), "nonlinearity")
	a4 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_init_kaiming_normal_(C.uintptr_t(a0), C.double(o.A), (*C.char)(a2), (*C.char)(a3), C.uintptr_t(a4))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// InitOrthogonalInPlaceOptions has the optional arguments of InitOrthogonal_. A zero field is its default.
type InitOrthogonalInPlaceOptions struct {
	// By default, 1.0.
	Gain *float64
	// By default, None.
	Generator *Generator
}

// InitOrthogonal_ is opsmith_init_orthogonal_. A random matrix with orthonormal rows or columns.
// Later dimensions count as columns.
func (self *Tensor) InitOrthogonal_(options ...InitOrthogonalInPlaceOptions) error {
	var c cabi.Call
	var o InitOrthogonalInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_init_orthogonal_(C.uintptr_t(a0), C.double(*cabi.OrPointer[float64](o.Gain, 1.0)), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// InitDiracInPlaceOptions has the optional arguments of InitDirac_. A zero field is its default.
type InitDiracInPlaceOptions struct {
	// By default, 1.
	Groups *int
}

// InitDirac_ is opsmith_init_dirac_. A convolution's weight that passes on as many channels of each
// group as it can.
func (self *Tensor) InitDirac_(options ...InitDiracInPlaceOptions) error {
	var c cabi.Call
	var o InitDiracInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_init_dirac_(C.uintptr_t(a0), C.int64_t(*cabi.OrPointer[int](o.Groups, 1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// InitSparseInPlaceOptions has the optional arguments of InitSparse_. A zero field is its default.
type InitSparseInPlaceOptions struct {
	// By default, 0.01.
	Std *float64
	// By default, None.
	Generator *Generator
}

// InitSparse_ is opsmith_init_sparse_. A matrix of normal values, with that share of each column
// set to zero. The default generator chooses which.
func (self *Tensor) InitSparse_(sparsity float64, options ...InitSparseInPlaceOptions) error {
	var c cabi.Call
	var o InitSparseInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a3 := c.Handle((*cabi.Handle)(o.Generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_init_sparse_(C.uintptr_t(a0), C.double(sparsity), C.double(*cabi.OrPointer[float64](o.Std, 0.01)), C.uintptr_t(a3))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}
