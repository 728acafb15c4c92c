// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/tape.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_tape_builder_new {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tape_builder* out0;
  void* out0_free;
} go_opsmith_tape_builder_new(int32_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_tape_builder_new r = {.scope = opsmith_go_scope, .out0_free = opsmith_tape_builder_free};
  r.error = opsmith_tape_builder_new(a0 - 1, (const int64_t*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_tape_builder_argument {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_tape_builder_argument(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_tape_builder_argument r = {.scope = opsmith_go_scope};
  r.error = opsmith_tape_builder_argument(
      (opsmith_tape_builder*)a0, (const int64_t*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_tape_builder_constant {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_tape_builder_constant(uintptr_t a0, double a1) {
  struct go_opsmith_tape_builder_constant r = {.scope = opsmith_go_scope};
  r.error = opsmith_tape_builder_constant((opsmith_tape_builder*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_tape_builder_apply {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_tape_builder_apply(uintptr_t a0, int32_t a1, const char* a2, int64_t a2_len) {
  struct go_opsmith_tape_builder_apply r = {.scope = opsmith_go_scope};
  r.error = opsmith_tape_builder_apply(
      (opsmith_tape_builder*)a0, a1 - 1, (const int64_t*)a2, a2_len, &r.out0);
  return r;
}

static struct go_opsmith_tape_builder_call {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_tape_builder_call(
    uintptr_t a0, uintptr_t a1, int32_t a2, uintptr_t a3, uintptr_t a4, const char* a5,
    int64_t a5_len, int64_t a6) {
  struct go_opsmith_tape_builder_call r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_tape_builder_call(
      (opsmith_tape_builder*)a0, (opsmith_tape*)a1, a2 - 1, (opsmith_tensor*)a3,
      (opsmith_tensor*)a4, (opsmith_tensor* const*)a5, a5_len, a6, &r.out0);
  return r;
}

static struct go_opsmith_tape_builder_finish {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tape* out0;
  void* out0_free;
} go_opsmith_tape_builder_finish(uintptr_t a0, const char* a1, int64_t a1_len, bool a2) {
  struct go_opsmith_tape_builder_finish r = {.scope = opsmith_go_scope, .out0_free = opsmith_tape_free};
  r.error = opsmith_tape_builder_finish(
      (opsmith_tape_builder*)a0, (const int64_t*)a1, a1_len, a2, &r.out0);
  return r;
}

static struct go_opsmith_tape_describe {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_dtype out0;
  int64_t out1;
  int64_t out2;
  int64_t out3;
} go_opsmith_tape_describe(uintptr_t a0) {
  struct go_opsmith_tape_describe r = {.scope = opsmith_go_scope};
  r.error = opsmith_tape_describe((opsmith_tape*)a0, &r.out0, &r.out1, &r.out2, &r.out3);
  return r;
}

static struct go_opsmith_tape_argument_count {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_tape_argument_count(uintptr_t a0) {
  struct go_opsmith_tape_argument_count r = {.scope = opsmith_go_scope};
  r.error = opsmith_tape_argument_count((opsmith_tape*)a0, &r.out0);
  return r;
}

static struct go_opsmith_tape_argument_shape {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_extents out0;
} go_opsmith_tape_argument_shape(uintptr_t a0, int64_t a1) {
  struct go_opsmith_tape_argument_shape r = {.scope = opsmith_go_scope};
  r.error = opsmith_tape_argument_shape((opsmith_tape*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_tape_wrt {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_extents out0;
} go_opsmith_tape_wrt(uintptr_t a0) {
  struct go_opsmith_tape_wrt r = {.scope = opsmith_go_scope};
  r.error = opsmith_tape_wrt((opsmith_tape*)a0, &r.out0);
  return r;
}

static struct go_opsmith_tape_with_respect_to {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tape* out0;
  void* out0_free;
} go_opsmith_tape_with_respect_to(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_tape_with_respect_to r = {.scope = opsmith_go_scope, .out0_free = opsmith_tape_free};
  r.error = opsmith_tape_with_respect_to((opsmith_tape*)a0, (const int64_t*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_tape_bind {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tape* out0;
  void* out0_free;
} go_opsmith_tape_bind(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_tape_bind r = {.scope = opsmith_go_scope, .out0_free = opsmith_tape_free};
  r.error = opsmith_tape_bind((opsmith_tape*)a0, (opsmith_tensor* const*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_tape_forward {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_tape_forward(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_tape_forward r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_tape_forward((opsmith_tape*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_tape_gradient {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_tape_gradient(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_tape_gradient r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_tape_gradient((opsmith_tape*)a0, (opsmith_tensor*)a1, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_tape_jvp {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_tape_jvp(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_tape_jvp r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_tape_jvp(
      (opsmith_tape*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_tape_vjp {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_tape_vjp(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_tape_vjp r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_tape_vjp(
      (opsmith_tape*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_tape_hvp {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_tape_hvp(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_tape_hvp r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_tape_hvp(
      (opsmith_tape*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_tape_taylor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_tape_taylor(uintptr_t a0, uintptr_t a1, uintptr_t a2, int64_t a3) {
  struct go_opsmith_tape_taylor r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_tape_taylor(
      (opsmith_tape*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_tape_jacobian {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_tape_jacobian(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_tape_jacobian r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_tape_jacobian((opsmith_tape*)a0, (opsmith_tensor*)a1, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_tape_hessian {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
  opsmith_tensor* out2;
  void* out2_free;
} go_opsmith_tape_hessian(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_tape_hessian r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free, .out2_free = opsmith_tensor_free};
  r.error = opsmith_tape_hessian(
      (opsmith_tape*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, &r.out0, &r.out1, &r.out2);
  return r;
}

static struct go_opsmith_tape_sparse_jacobian {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_tape_sparse_jacobian(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_tape_sparse_jacobian r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_tape_sparse_jacobian((opsmith_tape*)a0, (opsmith_tensor*)a1, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_tape_sparse_hessian {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
  opsmith_tensor* out2;
  void* out2_free;
} go_opsmith_tape_sparse_hessian(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_tape_sparse_hessian r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free, .out2_free = opsmith_tensor_free};
  r.error = opsmith_tape_sparse_hessian(
      (opsmith_tape*)a0, (opsmith_tensor*)a1, &r.out0, &r.out1, &r.out2);
  return r;
}

static struct go_opsmith_tape_sparse_weighted_hessian {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
  opsmith_tensor* out2;
  void* out2_free;
} go_opsmith_tape_sparse_weighted_hessian(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_tape_sparse_weighted_hessian r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free, .out2_free = opsmith_tensor_free};
  r.error = opsmith_tape_sparse_weighted_hessian(
      (opsmith_tape*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, &r.out0, &r.out1, &r.out2);
  return r;
}

static struct go_opsmith_tape_jacobian_pattern {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
  opsmith_tensor* out2;
  void* out2_free;
} go_opsmith_tape_jacobian_pattern(uintptr_t a0) {
  struct go_opsmith_tape_jacobian_pattern r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free, .out2_free = opsmith_tensor_free};
  r.error = opsmith_tape_jacobian_pattern((opsmith_tape*)a0, &r.out0, &r.out1, &r.out2);
  return r;
}

static struct go_opsmith_tape_hessian_pattern {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
  opsmith_tensor* out2;
  void* out2_free;
} go_opsmith_tape_hessian_pattern(uintptr_t a0) {
  struct go_opsmith_tape_hessian_pattern r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free, .out2_free = opsmith_tensor_free};
  r.error = opsmith_tape_hessian_pattern((opsmith_tape*)a0, &r.out0, &r.out1, &r.out2);
  return r;
}

static struct go_opsmith_tape_to_bytes {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_tape_to_bytes(uintptr_t a0) {
  struct go_opsmith_tape_to_bytes r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_tape_to_bytes((opsmith_tape*)a0, &r.out0);
  return r;
}

static struct go_opsmith_tape_from_bytes {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tape* out0;
  void* out0_free;
} go_opsmith_tape_from_bytes(uintptr_t a0) {
  struct go_opsmith_tape_from_bytes r = {.scope = opsmith_go_scope, .out0_free = opsmith_tape_free};
  r.error = opsmith_tape_from_bytes((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_tape_load {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tape* out0;
  void* out0_free;
} go_opsmith_tape_load(const char* a0) {
  struct go_opsmith_tape_load r = {.scope = opsmith_go_scope, .out0_free = opsmith_tape_free};
  r.error = opsmith_tape_load(a0, &r.out0);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// NewTapeBuilder is opsmith_tape_builder_new. Starts a float32 or float64 tape whose points have
// this shape. Its values are numbered, and the first n are the inputs.
func NewTapeBuilder(dtype DType, shape []int) (*TapeBuilder, error) {
	var c cabi.Call
	var out0 *TapeBuilder
	a1 := cabi.Numbers(shape)
	if c.IsReady() {
		r := C.go_opsmith_tape_builder_new(C.int32_t(dtype), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*TapeBuilder)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Argument is opsmith_tape_builder_argument. Adds an argument of this shape. Its elements are the
// values from this number on.
func (builder *TapeBuilder) Argument(shape []int) (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(builder), "builder")
	a1 := cabi.Numbers(shape)
	if c.IsReady() {
		r := C.go_opsmith_tape_builder_argument(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// Constant is opsmith_tape_builder_constant. The number of a value that is this constant, rounded
// to the tape's dtype.
func (builder *TapeBuilder) Constant(value float64) (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(builder), "builder")
	if c.IsReady() {
		r := C.go_opsmith_tape_builder_constant(C.uintptr_t(a0), C.double(value))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// Apply is opsmith_tape_builder_apply. The number of the operation's result. Equal expressions
// share one.
func (builder *TapeBuilder) Apply(opcode Opcode, operands []int) (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(builder), "builder")
	a2 := cabi.Numbers(operands)
	if c.IsReady() {
		r := C.go_opsmith_tape_builder_apply(C.uintptr_t(a0), C.int32_t(opcode), (*C.char)(a2.Data), C.int64_t(a2.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// TapeBuilderCallOptions has the optional arguments of Call. A zero field is its default.
type TapeBuilderCallOptions struct {
	// By default, None.
	Along *Tensor
	// By default, [].
	Parameters []*Tensor
	// By default, 1.
	Terms *int
}

// Call is opsmith_tape_builder_call. Records what a call of another tape computes, in the builder's
// dtype. The tensors have the shapes of that call, but hold the numbers of values, as int64.
// `along` is the direction or the weights, and only `taylor` reads `terms`. Values that are bound
// to the tape are not used.
func (builder *TapeBuilder) Call(recording *Tape, mode TapeMode, x *Tensor, options ...TapeBuilderCallOptions) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	var o TapeBuilderCallOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(builder), "builder")
	a1 := c.Handle((*cabi.Handle)(recording), "recording")
	a3 := c.Handle((*cabi.Handle)(x), "x")
	a4 := c.Handle((*cabi.Handle)(o.Along), "along")
	a5 := cabi.Handles(&c, cabi.OrList(o.Parameters, []*Tensor{}), "parameters")
	if c.IsReady() {
		r := C.go_opsmith_tape_builder_call(C.uintptr_t(a0), C.uintptr_t(a1), C.int32_t(mode), C.uintptr_t(a3), C.uintptr_t(a4), (*C.char)(a5.Data), C.int64_t(a5.Length), C.int64_t(*cabi.OrPointer[int](o.Terms, 1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// TapeBuilderFinishOptions has the optional arguments of Finish. A zero field is its default.
type TapeBuilderFinishOptions struct {
	// By default, False.
	IsScalar bool
}

// Finish is opsmith_tape_builder_finish. The tape that gives these values. A scalar one has one
// output, and its results no axis for it.
func (builder *TapeBuilder) Finish(outputs []int, options ...TapeBuilderFinishOptions) (*Tape, error) {
	var c cabi.Call
	var out0 *Tape
	var o TapeBuilderFinishOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(builder), "builder")
	a1 := cabi.Numbers(outputs)
	if c.IsReady() {
		r := C.go_opsmith_tape_builder_finish(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.bool(o.IsScalar))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tape)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Describe is opsmith_tape_describe. Its dtype, its numbers of differentiated inputs and of
// outputs, and how many values it computes.
func (recording *Tape) Describe() (DType, int, int, int, error) {
	var c cabi.Call
	var out0 DType
	var out1 int
	var out2 int
	var out3 int
	a0 := c.Handle((*cabi.Handle)(recording), "recording")
	if c.IsReady() {
		r := C.go_opsmith_tape_describe(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = DType(r.out0 + 1)
			out1 = int(r.out1)
			out2 = int(r.out2)
			out3 = int(r.out3)
		}
	}
	return out0, out1, out2, out3, c.End()
}

// ArgumentCount is opsmith_tape_argument_count. How many arguments the recorded function has, the
// first included.
func (recording *Tape) ArgumentCount() (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(recording), "recording")
	if c.IsReady() {
		r := C.go_opsmith_tape_argument_count(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// ArgumentShape is opsmith_tape_argument_shape. The shape of one, which is valid until `recording`
// is freed.
func (recording *Tape) ArgumentShape(argument int) ([]int, error) {
	var c cabi.Call
	var out0 []int
	a0 := c.Handle((*cabi.Handle)(recording), "recording")
	if c.IsReady() {
		r := C.go_opsmith_tape_argument_shape(C.uintptr_t(a0), C.int64_t(argument))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Extents(unsafe.Pointer(r.out0.data), int(r.out0.length))
		}
	}
	return out0, c.End()
}

// Wrt is opsmith_tape_wrt. The numbers of the differentiated arguments, which are valid until
// `recording` is freed.
func (recording *Tape) Wrt() ([]int, error) {
	var c cabi.Call
	var out0 []int
	a0 := c.Handle((*cabi.Handle)(recording), "recording")
	if c.IsReady() {
		r := C.go_opsmith_tape_wrt(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Extents(unsafe.Pointer(r.out0.data), int(r.out0.length))
		}
	}
	return out0, c.End()
}

// WithRespectTo is opsmith_tape_with_respect_to. The same function, differentiated in these
// arguments instead of the first. Several count as one vector, in the order given. Nothing is
// recorded or derived a second time.
func (recording *Tape) WithRespectTo(arguments []int) (*Tape, error) {
	var c cabi.Call
	var out0 *Tape
	a0 := c.Handle((*cabi.Handle)(recording), "recording")
	a1 := cabi.Numbers(arguments)
	if c.IsReady() {
		r := C.go_opsmith_tape_with_respect_to(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tape)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Bind is opsmith_tape_bind. The same tape with a value, or a batch of them, for each argument
// after the first. It keeps the tensors and reads them at each call, so it sees what is written to
// them in between.
func (recording *Tape) Bind(parameters []*Tensor) (*Tape, error) {
	var c cabi.Call
	var out0 *Tape
	a0 := c.Handle((*cabi.Handle)(recording), "recording")
	a1 := cabi.Handles(&c, parameters, "parameters")
	if c.IsReady() {
		r := C.go_opsmith_tape_bind(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tape)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Forward is opsmith_tape_forward. The outputs. Autograd flows through this, and through every
// derivative.
func (recording *Tape) Forward(x *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(recording), "recording")
	a1 := c.Handle((*cabi.Handle)(x), "x")
	if c.IsReady() {
		r := C.go_opsmith_tape_forward(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Gradient is opsmith_tape_gradient. The values and the gradients of a tape with one output.
func (recording *Tape) Gradient(x *Tensor) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	a0 := c.Handle((*cabi.Handle)(recording), "recording")
	a1 := c.Handle((*cabi.Handle)(x), "x")
	if c.IsReady() {
		r := C.go_opsmith_tape_gradient(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// Jvp is opsmith_tape_jvp. The outputs, and the Jacobian times each direction `v`.
func (recording *Tape) Jvp(x *Tensor, v *Tensor) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	a0 := c.Handle((*cabi.Handle)(recording), "recording")
	a1 := c.Handle((*cabi.Handle)(x), "x")
	a2 := c.Handle((*cabi.Handle)(v), "v")
	if c.IsReady() {
		r := C.go_opsmith_tape_jvp(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// Vjp is opsmith_tape_vjp. The outputs, and each row of weights `w` times the Jacobian.
func (recording *Tape) Vjp(x *Tensor, w *Tensor) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	a0 := c.Handle((*cabi.Handle)(recording), "recording")
	a1 := c.Handle((*cabi.Handle)(x), "x")
	a2 := c.Handle((*cabi.Handle)(w), "w")
	if c.IsReady() {
		r := C.go_opsmith_tape_vjp(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// Hvp is opsmith_tape_hvp. The gradients of a tape with one output, and the Hessian times each
// direction `v`.
func (recording *Tape) Hvp(x *Tensor, v *Tensor) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	a0 := c.Handle((*cabi.Handle)(recording), "recording")
	a1 := c.Handle((*cabi.Handle)(x), "x")
	a2 := c.Handle((*cabi.Handle)(v), "v")
	if c.IsReady() {
		r := C.go_opsmith_tape_hvp(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// Taylor is opsmith_tape_taylor. The first 1 to 16 coefficients of f(x + t v) in t, as [terms,
// batch, outputs].
func (recording *Tape) Taylor(x *Tensor, v *Tensor, terms int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(recording), "recording")
	a1 := c.Handle((*cabi.Handle)(x), "x")
	a2 := c.Handle((*cabi.Handle)(v), "v")
	if c.IsReady() {
		r := C.go_opsmith_tape_taylor(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.int64_t(terms))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Jacobian is opsmith_tape_jacobian. The outputs, and the dense Jacobians, as [batch, outputs, n].
func (recording *Tape) Jacobian(x *Tensor) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	a0 := c.Handle((*cabi.Handle)(recording), "recording")
	a1 := c.Handle((*cabi.Handle)(x), "x")
	if c.IsReady() {
		r := C.go_opsmith_tape_jacobian(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// TapeHessianOptions has the optional arguments of Hessian. A zero field is its default.
type TapeHessianOptions struct {
	// By default, None.
	Weights *Tensor
}

// Hessian is opsmith_tape_hessian. The values, the gradients and the dense, exactly symmetric
// Hessians, as [batch, n, n]. They are those of the only output, or of the sum of the outputs times
// their `weights`.
func (recording *Tape) Hessian(x *Tensor, options ...TapeHessianOptions) (*Tensor, *Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var out2 *Tensor
	var o TapeHessianOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(recording), "recording")
	a1 := c.Handle((*cabi.Handle)(x), "x")
	a2 := c.Handle((*cabi.Handle)(o.Weights), "weights")
	if c.IsReady() {
		r := C.go_opsmith_tape_hessian(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
			out2 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out2), r.out2_free, uintptr(r.scope)))
		}
	}
	return out0, out1, out2, c.End()
}

// SparseJacobian is opsmith_tape_sparse_jacobian. At one point, the outputs, and the Jacobian's
// entries in the order of its pattern.
func (recording *Tape) SparseJacobian(x *Tensor) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	a0 := c.Handle((*cabi.Handle)(recording), "recording")
	a1 := c.Handle((*cabi.Handle)(x), "x")
	if c.IsReady() {
		r := C.go_opsmith_tape_sparse_jacobian(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// SparseHessian is opsmith_tape_sparse_hessian. At one point, the value, the gradient, and the
// Hessian's entries in the order of its pattern.
func (recording *Tape) SparseHessian(x *Tensor) (*Tensor, *Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var out2 *Tensor
	a0 := c.Handle((*cabi.Handle)(recording), "recording")
	a1 := c.Handle((*cabi.Handle)(x), "x")
	if c.IsReady() {
		r := C.go_opsmith_tape_sparse_hessian(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
			out2 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out2), r.out2_free, uintptr(r.scope)))
		}
	}
	return out0, out1, out2, c.End()
}

// SparseWeightedHessian is opsmith_tape_sparse_weighted_hessian. The same for the sum of the
// outputs times their `weights`. One pattern serves all weights.
func (recording *Tape) SparseWeightedHessian(x *Tensor, weights *Tensor) (*Tensor, *Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var out2 *Tensor
	a0 := c.Handle((*cabi.Handle)(recording), "recording")
	a1 := c.Handle((*cabi.Handle)(x), "x")
	a2 := c.Handle((*cabi.Handle)(weights), "weights")
	if c.IsReady() {
		r := C.go_opsmith_tape_sparse_weighted_hessian(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
			out2 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out2), r.out2_free, uintptr(r.scope)))
		}
	}
	return out0, out1, out2, c.End()
}

// JacobianPattern is opsmith_tape_jacobian_pattern. The rows and the columns of the entries that
// can be other than zero, sorted by row and then by column, and a colour for each column. Columns
// of one colour share no row.
func (recording *Tape) JacobianPattern() (*Tensor, *Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var out2 *Tensor
	a0 := c.Handle((*cabi.Handle)(recording), "recording")
	if c.IsReady() {
		r := C.go_opsmith_tape_jacobian_pattern(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
			out2 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out2), r.out2_free, uintptr(r.scope)))
		}
	}
	return out0, out1, out2, c.End()
}

// HessianPattern is opsmith_tape_hessian_pattern. The same for the whole symmetric Hessian, of any
// weighted sum of the outputs.
func (recording *Tape) HessianPattern() (*Tensor, *Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var out2 *Tensor
	a0 := c.Handle((*cabi.Handle)(recording), "recording")
	if c.IsReady() {
		r := C.go_opsmith_tape_hessian_pattern(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
			out2 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out2), r.out2_free, uintptr(r.scope)))
		}
	}
	return out0, out1, out2, c.End()
}

// ToBytes is opsmith_tape_to_bytes. The tape in its saved format, as uint8. One with bound values
// is refused.
func (recording *Tape) ToBytes() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(recording), "recording")
	if c.IsReady() {
		r := C.go_opsmith_tape_to_bytes(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// TapeFromBytes is opsmith_tape_from_bytes. The tape that `tape_to_bytes` saved. Anything else is
// refused.
func TapeFromBytes(data *Tensor) (*Tape, error) {
	var c cabi.Call
	var out0 *Tape
	a0 := c.Handle((*cabi.Handle)(data), "data")
	if c.IsReady() {
		r := C.go_opsmith_tape_from_bytes(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tape)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// TapeLoad is opsmith_tape_load. The same, from a file.
func TapeLoad(path string) (*Tape, error) {
	var c cabi.Call
	var out0 *Tape
	a0 := c.Text(path, "path")
	if c.IsReady() {
		r := C.go_opsmith_tape_load((*C.char)(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tape)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}
