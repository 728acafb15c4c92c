// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/joining.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_cat {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_cat(const char* a0, int64_t a0_len, int64_t a1) {
  struct go_opsmith_cat r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_cat((opsmith_tensor* const*)a0, a0_len, a1, &r.out0);
  return r;
}

static struct go_opsmith_stack {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_stack(const char* a0, int64_t a0_len, int64_t a1) {
  struct go_opsmith_stack r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_stack((opsmith_tensor* const*)a0, a0_len, a1, &r.out0);
  return r;
}

static struct go_opsmith_hstack {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_hstack(const char* a0, int64_t a0_len) {
  struct go_opsmith_hstack r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_hstack((opsmith_tensor* const*)a0, a0_len, &r.out0);
  return r;
}

static struct go_opsmith_vstack {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_vstack(const char* a0, int64_t a0_len) {
  struct go_opsmith_vstack r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_vstack((opsmith_tensor* const*)a0, a0_len, &r.out0);
  return r;
}

static struct go_opsmith_dstack {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_dstack(const char* a0, int64_t a0_len) {
  struct go_opsmith_dstack r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_dstack((opsmith_tensor* const*)a0, a0_len, &r.out0);
  return r;
}

static struct go_opsmith_column_stack {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_column_stack(const char* a0, int64_t a0_len) {
  struct go_opsmith_column_stack r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_column_stack((opsmith_tensor* const*)a0, a0_len, &r.out0);
  return r;
}

static struct go_opsmith_block_diag {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_block_diag(const char* a0, int64_t a0_len) {
  struct go_opsmith_block_diag r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_block_diag((opsmith_tensor* const*)a0, a0_len, &r.out0);
  return r;
}

static struct go_opsmith_cartesian_prod {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_cartesian_prod(const char* a0, int64_t a0_len) {
  struct go_opsmith_cartesian_prod r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_cartesian_prod((opsmith_tensor* const*)a0, a0_len, &r.out0);
  return r;
}

static struct go_opsmith_combinations {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_combinations(uintptr_t a0, int64_t a1, bool a2) {
  struct go_opsmith_combinations r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_combinations((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_repeat {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_repeat(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_repeat r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_repeat((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_tile {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_tile(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_tile r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_tile((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_repeat_interleave {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_repeat_interleave(
    uintptr_t a0, uintptr_t a1, int64_t a2, bool a2_given, int64_t a3, bool a3_given) {
  struct go_opsmith_repeat_interleave r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_repeat_interleave(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, a2_given ? (int64_t[]){a2} : NULL,
      a3_given ? (int64_t[]){a3} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_repeat_interleave_indices {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_repeat_interleave_indices(uintptr_t a0, int64_t a1, bool a1_given) {
  struct go_opsmith_repeat_interleave_indices r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_repeat_interleave_indices(
      (opsmith_tensor*)a0, a1_given ? (int64_t[]){a1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_repeat_interleave_int {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_repeat_interleave_int(
    uintptr_t a0, int64_t a1, int64_t a2, bool a2_given, int64_t a3, bool a3_given) {
  struct go_opsmith_repeat_interleave_int r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_repeat_interleave_int(
      (opsmith_tensor*)a0, a1, a2_given ? (int64_t[]){a2} : NULL,
      a3_given ? (int64_t[]){a3} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_flip {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_flip(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_flip r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_flip((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_fliplr {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_fliplr(uintptr_t a0) {
  struct go_opsmith_fliplr r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_fliplr((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_flipud {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_flipud(uintptr_t a0) {
  struct go_opsmith_flipud r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_flipud((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_roll {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_roll(uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len) {
  struct go_opsmith_roll r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_roll(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len, &r.out0);
  return r;
}

static struct go_opsmith_rot90 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_rot90(uintptr_t a0, int64_t a1, const char* a2, int64_t a2_len) {
  struct go_opsmith_rot90 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_rot90((opsmith_tensor*)a0, a1, (const int64_t*)a2, a2_len, &r.out0);
  return r;
}

static struct go_opsmith_tril {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_tril(uintptr_t a0, int64_t a1) {
  struct go_opsmith_tril r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_tril((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_tril_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_tril_(uintptr_t a0, int64_t a1) {
  struct go_opsmith_tril_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_tril_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_triu {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_triu(uintptr_t a0, int64_t a1) {
  struct go_opsmith_triu r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_triu((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_triu_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_triu_(uintptr_t a0, int64_t a1) {
  struct go_opsmith_triu_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_triu_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_diag {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_diag(uintptr_t a0, int64_t a1) {
  struct go_opsmith_diag r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_diag((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_diag_embed {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_diag_embed(uintptr_t a0, int64_t a1, int64_t a2, int64_t a3) {
  struct go_opsmith_diag_embed r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_diag_embed((opsmith_tensor*)a0, a1, a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_diagflat {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_diagflat(uintptr_t a0, int64_t a1) {
  struct go_opsmith_diagflat r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_diagflat((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_constant_pad_nd {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_constant_pad_nd(uintptr_t a0, const char* a1, int64_t a1_len, opsmith_scalar a2) {
  struct go_opsmith_constant_pad_nd r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_constant_pad_nd((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2, &r.out0);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// CatOptions has the optional arguments of Cat. A zero field is its default.
type CatOptions struct {
	// By default, 0.
	Dim int
}

// Cat is opsmith_cat. Joins tensors along an existing dimension.
func Cat(tensors []*Tensor, options ...CatOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o CatOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, tensors, "tensors")
	if c.IsReady() {
		r := C.go_opsmith_cat((*C.char)(a0.Data), C.int64_t(a0.Length), C.int64_t(o.Dim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// StackOptions has the optional arguments of Stack. A zero field is its default.
type StackOptions struct {
	// By default, 0.
	Dim int
}

// Stack is opsmith_stack. Joins tensors of one shape along a new dimension.
func Stack(tensors []*Tensor, options ...StackOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o StackOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, tensors, "tensors")
	if c.IsReady() {
		r := C.go_opsmith_stack((*C.char)(a0.Data), C.int64_t(a0.Length), C.int64_t(o.Dim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Hstack is opsmith_hstack. Joins tensors side by side.
func Hstack(tensors []*Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := cabi.Handles(&c, tensors, "tensors")
	if c.IsReady() {
		r := C.go_opsmith_hstack((*C.char)(a0.Data), C.int64_t(a0.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Vstack is opsmith_vstack. Joins tensors one below another.
func Vstack(tensors []*Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := cabi.Handles(&c, tensors, "tensors")
	if c.IsReady() {
		r := C.go_opsmith_vstack((*C.char)(a0.Data), C.int64_t(a0.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Dstack is opsmith_dstack. Joins tensors along the third dimension.
func Dstack(tensors []*Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := cabi.Handles(&c, tensors, "tensors")
	if c.IsReady() {
		r := C.go_opsmith_dstack((*C.char)(a0.Data), C.int64_t(a0.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ColumnStack is opsmith_column_stack. Joins tensors side by side, with each vector as a column.
func ColumnStack(tensors []*Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := cabi.Handles(&c, tensors, "tensors")
	if c.IsReady() {
		r := C.go_opsmith_column_stack((*C.char)(a0.Data), C.int64_t(a0.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// BlockDiag is opsmith_block_diag. A matrix with the given matrices along its diagonal.
func BlockDiag(tensors []*Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := cabi.Handles(&c, tensors, "tensors")
	if c.IsReady() {
		r := C.go_opsmith_block_diag((*C.char)(a0.Data), C.int64_t(a0.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// CartesianProd is opsmith_cartesian_prod. Every choice of one element from each vector, one choice
// a row.
func CartesianProd(tensors []*Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := cabi.Handles(&c, tensors, "tensors")
	if c.IsReady() {
		r := C.go_opsmith_cartesian_prod((*C.char)(a0.Data), C.int64_t(a0.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// CombinationsOptions has the optional arguments of Combinations. A zero field is its default.
type CombinationsOptions struct {
	// By default, 2.
	R *int
	// By default, False.
	WithReplacement bool
}

// Combinations is opsmith_combinations. Every choice of `r` elements from a vector, one choice a
// row.
func (self *Tensor) Combinations(options ...CombinationsOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o CombinationsOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_combinations(C.uintptr_t(a0), C.int64_t(*cabi.OrPointer[int](o.R, 2)), C.bool(o.WithReplacement))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Repeat is opsmith_repeat. Copies the whole tensor `repeats` times along each dimension.
func (self *Tensor) Repeat(repeats []int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(repeats)
	if c.IsReady() {
		r := C.go_opsmith_repeat(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Tile is opsmith_tile. Like `repeat`, but `dims` may be shorter than the tensor's rank.
func (self *Tensor) Tile(dims []int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(dims)
	if c.IsReady() {
		r := C.go_opsmith_tile(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// RepeatInterleaveOptions has the optional arguments of RepeatInterleave. A zero field is its default.
type RepeatInterleaveOptions struct {
	// By default, None.
	Dim *int
	// By default, None.
	OutputSize *int
}

// RepeatInterleave is opsmith_repeat_interleave. Repeats each element `repeats` times. Given only
// `repeats`, it repeats their indices.
func (self *Tensor) RepeatInterleave(repeats *Tensor, options ...RepeatInterleaveOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o RepeatInterleaveOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(repeats), "repeats")
	a2, a2Given := cabi.Given(o.Dim)
	a3, a3Given := cabi.Given(o.OutputSize)
	if c.IsReady() {
		r := C.go_opsmith_repeat_interleave(C.uintptr_t(a0), C.uintptr_t(a1), C.int64_t(a2), C.bool(a2Given), C.int64_t(a3), C.bool(a3Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// RepeatInterleaveIndicesOptions has the optional arguments of RepeatInterleaveIndices. A zero field is its default.
type RepeatInterleaveIndicesOptions struct {
	// By default, None.
	OutputSize *int
}

// RepeatInterleaveIndices is opsmith_repeat_interleave_indices. Repeats each element `repeats`
// times. Given only `repeats`, it repeats their indices.
func RepeatInterleaveIndices(repeats *Tensor, options ...RepeatInterleaveIndicesOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o RepeatInterleaveIndicesOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(repeats), "repeats")
	a1, a1Given := cabi.Given(o.OutputSize)
	if c.IsReady() {
		r := C.go_opsmith_repeat_interleave_indices(C.uintptr_t(a0), C.int64_t(a1), C.bool(a1Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// RepeatInterleaveIntOptions has the optional arguments of RepeatInterleaveInt. A zero field is its default.
type RepeatInterleaveIntOptions struct {
	// By default, None.
	Dim *int
	// By default, None.
	OutputSize *int
}

// RepeatInterleaveInt is opsmith_repeat_interleave_int. Repeats each element `repeats` times. Given
// only `repeats`, it repeats their indices.
func (self *Tensor) RepeatInterleaveInt(repeats int, options ...RepeatInterleaveIntOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o RepeatInterleaveIntOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2, a2Given := cabi.Given(o.Dim)
	a3, a3Given := cabi.Given(o.OutputSize)
	if c.IsReady() {
		r := C.go_opsmith_repeat_interleave_int(C.uintptr_t(a0), C.int64_t(repeats), C.int64_t(a2), C.bool(a2Given), C.int64_t(a3), C.bool(a3Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Flip is opsmith_flip. Reverses the order along `dims`.
func (self *Tensor) Flip(dims []int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(dims)
	if c.IsReady() {
		r := C.go_opsmith_flip(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Fliplr is opsmith_fliplr. Reverses the order of the columns.
func (self *Tensor) Fliplr() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_fliplr(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Flipud is opsmith_flipud. Reverses the order of the rows.
func (self *Tensor) Flipud() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_flipud(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// RollOptions has the optional arguments of Roll. A zero field is its default.
type RollOptions struct {
	// By default, None.
	Dims []int
}

// Roll is opsmith_roll. Shifts the elements along `dims`, wrapping around. Without `dims` it shifts
// the flattened tensor.
func (self *Tensor) Roll(shifts []int, options ...RollOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o RollOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(shifts)
	a2 := cabi.Numbers(o.Dims)
	if c.IsReady() {
		r := C.go_opsmith_roll(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Rot90Options has the optional arguments of Rot90. A zero field is its default.
type Rot90Options struct {
	// By default, 1.
	K *int
	// By default, [0,1].
	Dims []int
}

// Rot90 is opsmith_rot90. Turns the plane of `dims` by `k` quarter turns.
func (self *Tensor) Rot90(options ...Rot90Options) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o Rot90Options
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := cabi.Numbers(cabi.OrList(o.Dims, []int{0, 1}))
	if c.IsReady() {
		r := C.go_opsmith_rot90(C.uintptr_t(a0), C.int64_t(*cabi.OrPointer[int](o.K, 1)), (*C.char)(a2.Data), C.int64_t(a2.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// TrilOptions has the optional arguments of Tril. A zero field is its default.
type TrilOptions struct {
	// By default, 0.
	Diagonal int
}

// Tril is opsmith_tril. Zeroes everything above the given diagonal.
func (self *Tensor) Tril(options ...TrilOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o TrilOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tril(C.uintptr_t(a0), C.int64_t(o.Diagonal))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Tril_ is opsmith_tril_. The in-place form of `tril`. Zeroes everything above the given diagonal.
func (self *Tensor) Tril_(options ...TrilOptions) error {
	var c cabi.Call
	var o TrilOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tril_(C.uintptr_t(a0), C.int64_t(o.Diagonal))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// TriuOptions has the optional arguments of Triu. A zero field is its default.
type TriuOptions struct {
	// By default, 0.
	Diagonal int
}

// Triu is opsmith_triu. Zeroes everything below the given diagonal.
func (self *Tensor) Triu(options ...TriuOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o TriuOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_triu(C.uintptr_t(a0), C.int64_t(o.Diagonal))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Triu_ is opsmith_triu_. The in-place form of `triu`. Zeroes everything below the given diagonal.
func (self *Tensor) Triu_(options ...TriuOptions) error {
	var c cabi.Call
	var o TriuOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_triu_(C.uintptr_t(a0), C.int64_t(o.Diagonal))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// DiagOptions has the optional arguments of Diag. A zero field is its default.
type DiagOptions struct {
	// By default, 0.
	Diagonal int
}

// Diag is opsmith_diag. A matrix's diagonal, or the diagonal matrix of a vector.
func (self *Tensor) Diag(options ...DiagOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o DiagOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_diag(C.uintptr_t(a0), C.int64_t(o.Diagonal))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// DiagEmbedOptions has the optional arguments of DiagEmbed. A zero field is its default.
type DiagEmbedOptions struct {
	// By default, 0.
	Offset int
	// By default, -2.
	Dim1 *int
	// By default, -1.
	Dim2 *int
}

// DiagEmbed is opsmith_diag_embed. Diagonal matrices from the vectors in the last dimension.
func (self *Tensor) DiagEmbed(options ...DiagEmbedOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o DiagEmbedOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_diag_embed(C.uintptr_t(a0), C.int64_t(o.Offset), C.int64_t(*cabi.OrPointer[int](o.Dim1, -2)), C.int64_t(*cabi.OrPointer[int](o.Dim2, -1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// DiagflatOptions has the optional arguments of Diagflat. A zero field is its default.
type DiagflatOptions struct {
	// By default, 0.
	Offset int
}

// Diagflat is opsmith_diagflat. The diagonal matrix of the flattened input.
func (self *Tensor) Diagflat(options ...DiagflatOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o DiagflatOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_diagflat(C.uintptr_t(a0), C.int64_t(o.Offset))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ConstantPadNdOptions has the optional arguments of ConstantPadNd. A zero field is its default.
type ConstantPadNdOptions struct {
	// By default, 0.
	Value Scalar
}

// ConstantPadNd is opsmith_constant_pad_nd. Pads with `value`. `pad` gives the amounts before and
// after, from the last dimension backwards.
func (self *Tensor) ConstantPadNd(pad []int, options ...ConstantPadNdOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ConstantPadNdOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(pad)
	a2 := c.Scalar(cabi.OrScalar(o.Value, 0), "value", false)
	if c.IsReady() {
		r := C.go_opsmith_constant_pad_nd(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}
