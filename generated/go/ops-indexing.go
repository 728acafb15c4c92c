// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/indexing.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_index_select {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_index_select(uintptr_t a0, int64_t a1, uintptr_t a2) {
  struct go_opsmith_index_select r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_index_select((opsmith_tensor*)a0, a1, (opsmith_tensor*)a2, &r.out0);
  return r;
}

static struct go_opsmith_gather {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_gather(uintptr_t a0, int64_t a1, uintptr_t a2, bool a3) {
  struct go_opsmith_gather r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_gather((opsmith_tensor*)a0, a1, (opsmith_tensor*)a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_take {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_take(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_take r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_take((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_take_along_dim {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_take_along_dim(uintptr_t a0, uintptr_t a1, int64_t a2, bool a2_given) {
  struct go_opsmith_take_along_dim r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_take_along_dim(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, a2_given ? (int64_t[]){a2} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_masked_select {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_masked_select(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_masked_select r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_masked_select((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_nonzero {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_nonzero(uintptr_t a0) {
  struct go_opsmith_nonzero r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_nonzero((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_argwhere {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_argwhere(uintptr_t a0) {
  struct go_opsmith_argwhere r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_argwhere((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_nonzero_static {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_nonzero_static(uintptr_t a0, int64_t a1, int64_t a2) {
  struct go_opsmith_nonzero_static r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_nonzero_static((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_masked_fill {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_masked_fill(uintptr_t a0, uintptr_t a1, opsmith_scalar a2) {
  struct go_opsmith_masked_fill r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_masked_fill((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_masked_fill_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_masked_fill_(uintptr_t a0, uintptr_t a1, opsmith_scalar a2) {
  struct go_opsmith_masked_fill_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_masked_fill_((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2);
  return r;
}

static struct go_opsmith_masked_fill_tensor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_masked_fill_tensor(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_masked_fill_tensor r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_masked_fill_tensor(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, &r.out0);
  return r;
}

static struct go_opsmith_masked_fill_tensor_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_masked_fill_tensor_(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_masked_fill_tensor_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_masked_fill_tensor_(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_masked_scatter {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_masked_scatter(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_masked_scatter r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_masked_scatter(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, &r.out0);
  return r;
}

static struct go_opsmith_masked_scatter_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_masked_scatter_(uintptr_t a0, uintptr_t a1, uintptr_t a2) {
  struct go_opsmith_masked_scatter_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_masked_scatter_((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_index_fill {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_index_fill(uintptr_t a0, int64_t a1, uintptr_t a2, opsmith_scalar a3) {
  struct go_opsmith_index_fill r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_index_fill((opsmith_tensor*)a0, a1, (opsmith_tensor*)a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_index_fill_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_index_fill_(uintptr_t a0, int64_t a1, uintptr_t a2, opsmith_scalar a3) {
  struct go_opsmith_index_fill_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_index_fill_((opsmith_tensor*)a0, a1, (opsmith_tensor*)a2, a3);
  return r;
}

static struct go_opsmith_index_fill_tensor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_index_fill_tensor(uintptr_t a0, int64_t a1, uintptr_t a2, uintptr_t a3) {
  struct go_opsmith_index_fill_tensor r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_index_fill_tensor(
      (opsmith_tensor*)a0, a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3, &r.out0);
  return r;
}

static struct go_opsmith_index_fill_tensor_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_index_fill_tensor_(uintptr_t a0, int64_t a1, uintptr_t a2, uintptr_t a3) {
  struct go_opsmith_index_fill_tensor_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_index_fill_tensor_(
      (opsmith_tensor*)a0, a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3);
  return r;
}

static struct go_opsmith_index_copy {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_index_copy(uintptr_t a0, int64_t a1, uintptr_t a2, uintptr_t a3) {
  struct go_opsmith_index_copy r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_index_copy(
      (opsmith_tensor*)a0, a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3, &r.out0);
  return r;
}

static struct go_opsmith_index_copy_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_index_copy_(uintptr_t a0, int64_t a1, uintptr_t a2, uintptr_t a3) {
  struct go_opsmith_index_copy_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_index_copy_((opsmith_tensor*)a0, a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3);
  return r;
}

static struct go_opsmith_index_add {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_index_add(uintptr_t a0, int64_t a1, uintptr_t a2, uintptr_t a3, opsmith_scalar a4) {
  struct go_opsmith_index_add r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_index_add(
      (opsmith_tensor*)a0, a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3, a4, &r.out0);
  return r;
}

static struct go_opsmith_index_add_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_index_add_(uintptr_t a0, int64_t a1, uintptr_t a2, uintptr_t a3, opsmith_scalar a4) {
  struct go_opsmith_index_add_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_index_add_(
      (opsmith_tensor*)a0, a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3, a4);
  return r;
}

static struct go_opsmith_index_reduce {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_index_reduce(
    uintptr_t a0, int64_t a1, uintptr_t a2, uintptr_t a3, const char* a4, bool a5) {
  struct go_opsmith_index_reduce r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_index_reduce(
      (opsmith_tensor*)a0, a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3, a4, a5, &r.out0);
  return r;
}

static struct go_opsmith_index_reduce_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_index_reduce_(
    uintptr_t a0, int64_t a1, uintptr_t a2, uintptr_t a3, const char* a4, bool a5) {
  struct go_opsmith_index_reduce_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_index_reduce_(
      (opsmith_tensor*)a0, a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3, a4, a5);
  return r;
}

static struct go_opsmith_index_put {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_index_put(uintptr_t a0, const char* a1, int64_t a1_len, uintptr_t a2, bool a3) {
  struct go_opsmith_index_put r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_index_put(
      (opsmith_tensor*)a0, (opsmith_tensor* const*)a1, a1_len, (opsmith_tensor*)a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_index_put_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_index_put_(uintptr_t a0, const char* a1, int64_t a1_len, uintptr_t a2, bool a3) {
  struct go_opsmith_index_put_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_index_put_(
      (opsmith_tensor*)a0, (opsmith_tensor* const*)a1, a1_len, (opsmith_tensor*)a2, a3);
  return r;
}

static struct go_opsmith_put {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_put(uintptr_t a0, uintptr_t a1, uintptr_t a2, bool a3) {
  struct go_opsmith_put r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_put((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_put_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_put_(uintptr_t a0, uintptr_t a1, uintptr_t a2, bool a3) {
  struct go_opsmith_put_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_put_((opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3);
  return r;
}

static struct go_opsmith_scatter {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_scatter(uintptr_t a0, int64_t a1, uintptr_t a2, uintptr_t a3) {
  struct go_opsmith_scatter r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_scatter(
      (opsmith_tensor*)a0, a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3, &r.out0);
  return r;
}

static struct go_opsmith_scatter_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_scatter_(uintptr_t a0, int64_t a1, uintptr_t a2, uintptr_t a3) {
  struct go_opsmith_scatter_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_scatter_((opsmith_tensor*)a0, a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3);
  return r;
}

static struct go_opsmith_scatter_value {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_scatter_value(uintptr_t a0, int64_t a1, uintptr_t a2, opsmith_scalar a3) {
  struct go_opsmith_scatter_value r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_scatter_value((opsmith_tensor*)a0, a1, (opsmith_tensor*)a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_scatter_value_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_scatter_value_(uintptr_t a0, int64_t a1, uintptr_t a2, opsmith_scalar a3) {
  struct go_opsmith_scatter_value_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_scatter_value_((opsmith_tensor*)a0, a1, (opsmith_tensor*)a2, a3);
  return r;
}

static struct go_opsmith_scatter_src_reduce {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_scatter_src_reduce(
    uintptr_t a0, int64_t a1, uintptr_t a2, uintptr_t a3, const char* a4) {
  struct go_opsmith_scatter_src_reduce r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_scatter_src_reduce(
      (opsmith_tensor*)a0, a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3, a4, &r.out0);
  return r;
}

static struct go_opsmith_scatter_src_reduce_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_scatter_src_reduce_(
    uintptr_t a0, int64_t a1, uintptr_t a2, uintptr_t a3, const char* a4) {
  struct go_opsmith_scatter_src_reduce_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_scatter_src_reduce_(
      (opsmith_tensor*)a0, a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3, a4);
  return r;
}

static struct go_opsmith_scatter_value_reduce {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_scatter_value_reduce(
    uintptr_t a0, int64_t a1, uintptr_t a2, opsmith_scalar a3, const char* a4) {
  struct go_opsmith_scatter_value_reduce r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_scatter_value_reduce(
      (opsmith_tensor*)a0, a1, (opsmith_tensor*)a2, a3, a4, &r.out0);
  return r;
}

static struct go_opsmith_scatter_value_reduce_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_scatter_value_reduce_(
    uintptr_t a0, int64_t a1, uintptr_t a2, opsmith_scalar a3, const char* a4) {
  struct go_opsmith_scatter_value_reduce_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_scatter_value_reduce_((opsmith_tensor*)a0, a1, (opsmith_tensor*)a2, a3, a4);
  return r;
}

static struct go_opsmith_scatter_add {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_scatter_add(uintptr_t a0, int64_t a1, uintptr_t a2, uintptr_t a3) {
  struct go_opsmith_scatter_add r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_scatter_add(
      (opsmith_tensor*)a0, a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3, &r.out0);
  return r;
}

static struct go_opsmith_scatter_add_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_scatter_add_(uintptr_t a0, int64_t a1, uintptr_t a2, uintptr_t a3) {
  struct go_opsmith_scatter_add_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_scatter_add_((opsmith_tensor*)a0, a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3);
  return r;
}

static struct go_opsmith_scatter_reduce {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_scatter_reduce(
    uintptr_t a0, int64_t a1, uintptr_t a2, uintptr_t a3, const char* a4, bool a5) {
  struct go_opsmith_scatter_reduce r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_scatter_reduce(
      (opsmith_tensor*)a0, a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3, a4, a5, &r.out0);
  return r;
}

static struct go_opsmith_scatter_reduce_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_scatter_reduce_(
    uintptr_t a0, int64_t a1, uintptr_t a2, uintptr_t a3, const char* a4, bool a5) {
  struct go_opsmith_scatter_reduce_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_scatter_reduce_(
      (opsmith_tensor*)a0, a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3, a4, a5);
  return r;
}

static struct go_opsmith_select_scatter {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_select_scatter(uintptr_t a0, uintptr_t a1, int64_t a2, int64_t a3) {
  struct go_opsmith_select_scatter r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_select_scatter((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_slice_scatter {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_slice_scatter(
    uintptr_t a0, uintptr_t a1, int64_t a2, int64_t a3, bool a3_given, int64_t a4, bool a4_given,
    int64_t a5) {
  struct go_opsmith_slice_scatter r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_slice_scatter(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, a3_given ? (int64_t[]){a3} : NULL,
      a4_given ? (int64_t[]){a4} : NULL, a5, &r.out0);
  return r;
}

static struct go_opsmith_diagonal_scatter {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_diagonal_scatter(uintptr_t a0, uintptr_t a1, int64_t a2, int64_t a3, int64_t a4) {
  struct go_opsmith_diagonal_scatter r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_diagonal_scatter((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, a3, a4, &r.out0);
  return r;
}

static struct go_opsmith_as_strided_scatter {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_as_strided_scatter(
    uintptr_t a0, uintptr_t a1, const char* a2, int64_t a2_len, const char* a3, int64_t a3_len,
    int64_t a4, bool a4_given) {
  struct go_opsmith_as_strided_scatter r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_as_strided_scatter(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (const int64_t*)a2, a2_len, (const int64_t*)a3,
      a3_len, a4_given ? (int64_t[]){a4} : NULL, &r.out0);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// IndexSelect is opsmith_index_select. The slices along `dim` that `index` lists.
func (self *Tensor) IndexSelect(dim int, index *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(index), "index")
	if c.IsReady() {
		r := C.go_opsmith_index_select(C.uintptr_t(a0), C.int64_t(dim), C.uintptr_t(a2))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// GatherOptions has the optional arguments of Gather. A zero field is its default.
type GatherOptions struct {
	// By default, False.
	SparseGrad bool
}

// Gather is opsmith_gather. Reads, for each position of `index`, the element that it names along
// `dim`.
func (self *Tensor) Gather(dim int, index *Tensor, options ...GatherOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o GatherOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(index), "index")
	if c.IsReady() {
		r := C.go_opsmith_gather(C.uintptr_t(a0), C.int64_t(dim), C.uintptr_t(a2), C.bool(o.SparseGrad))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Take is opsmith_take. Reads elements by their index in the flattened tensor.
func (self *Tensor) Take(index *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(index), "index")
	if c.IsReady() {
		r := C.go_opsmith_take(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// TakeAlongDimOptions has the optional arguments of TakeAlongDim. A zero field is its default.
type TakeAlongDimOptions struct {
	// By default, None.
	Dim *int
}

// TakeAlongDim is opsmith_take_along_dim. Like `gather`, but `indices` broadcasts.
func (self *Tensor) TakeAlongDim(indices *Tensor, options ...TakeAlongDimOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o TakeAlongDimOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(indices), "indices")
	a2, a2Given := cabi.Given(o.Dim)
	if c.IsReady() {
		r := C.go_opsmith_take_along_dim(C.uintptr_t(a0), C.uintptr_t(a1), C.int64_t(a2), C.bool(a2Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// MaskedSelect is opsmith_masked_select. The elements where `mask` is true, as a vector.
func (self *Tensor) MaskedSelect(mask *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(mask), "mask")
	if c.IsReady() {
		r := C.go_opsmith_masked_select(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Nonzero is opsmith_nonzero. The indices of the non-zero elements, one element a row.
func (self *Tensor) Nonzero() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_nonzero(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Argwhere is opsmith_argwhere. The indices of the non-zero elements, one element a row.
func (self *Tensor) Argwhere() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_argwhere(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// NonzeroStaticOptions has the optional arguments of NonzeroStatic. A zero field is its default.
type NonzeroStaticOptions struct {
	// By default, -1.
	FillValue *int
}

// NonzeroStatic is opsmith_nonzero_static. The indices of the non-zero elements, cut or padded to
// `size` rows.
func (self *Tensor) NonzeroStatic(size int, options ...NonzeroStaticOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o NonzeroStaticOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_nonzero_static(C.uintptr_t(a0), C.int64_t(size), C.int64_t(*cabi.OrPointer[int](o.FillValue, -1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// MaskedFill is opsmith_masked_fill. Puts `value` where `mask` is true.
func (self *Tensor) MaskedFill(mask *Tensor, value Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(mask), "mask")
	a2 := c.Scalar(value, "value", false)
	if c.IsReady() {
		r := C.go_opsmith_masked_fill(C.uintptr_t(a0), C.uintptr_t(a1), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// MaskedFill_ is opsmith_masked_fill_. The in-place form of `masked_fill`. Puts `value` where
// `mask` is true.
func (self *Tensor) MaskedFill_(mask *Tensor, value Scalar) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(mask), "mask")
	a2 := c.Scalar(value, "value", false)
	if c.IsReady() {
		r := C.go_opsmith_masked_fill_(C.uintptr_t(a0), C.uintptr_t(a1), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// MaskedFillTensor is opsmith_masked_fill_tensor. Puts `value` where `mask` is true.
func (self *Tensor) MaskedFillTensor(mask *Tensor, value *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(mask), "mask")
	a2 := c.Handle((*cabi.Handle)(value), "value")
	if c.IsReady() {
		r := C.go_opsmith_masked_fill_tensor(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// MaskedFillTensor_ is opsmith_masked_fill_tensor_. The in-place form of `masked_fill`. Puts
// `value` where `mask` is true.
func (self *Tensor) MaskedFillTensor_(mask *Tensor, value *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(mask), "mask")
	a2 := c.Handle((*cabi.Handle)(value), "value")
	if c.IsReady() {
		r := C.go_opsmith_masked_fill_tensor_(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// MaskedScatter is opsmith_masked_scatter. Puts successive elements of `source` where `mask` is
// true.
func (self *Tensor) MaskedScatter(mask *Tensor, source *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(mask), "mask")
	a2 := c.Handle((*cabi.Handle)(source), "source")
	if c.IsReady() {
		r := C.go_opsmith_masked_scatter(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// MaskedScatter_ is opsmith_masked_scatter_. The in-place form of `masked_scatter`. Puts successive
// elements of `source` where `mask` is true.
func (self *Tensor) MaskedScatter_(mask *Tensor, source *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(mask), "mask")
	a2 := c.Handle((*cabi.Handle)(source), "source")
	if c.IsReady() {
		r := C.go_opsmith_masked_scatter_(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// IndexFill is opsmith_index_fill. Puts `value` in the slices along `dim` that `index` lists.
func (self *Tensor) IndexFill(dim int, index *Tensor, value Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(index), "index")
	a3 := c.Scalar(value, "value", false)
	if c.IsReady() {
		r := C.go_opsmith_index_fill(C.uintptr_t(a0), C.int64_t(dim), C.uintptr_t(a2), *(*C.opsmith_scalar)(unsafe.Pointer(&a3)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// IndexFill_ is opsmith_index_fill_. The in-place form of `index_fill`. Puts `value` in the slices
// along `dim` that `index` lists.
func (self *Tensor) IndexFill_(dim int, index *Tensor, value Scalar) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(index), "index")
	a3 := c.Scalar(value, "value", false)
	if c.IsReady() {
		r := C.go_opsmith_index_fill_(C.uintptr_t(a0), C.int64_t(dim), C.uintptr_t(a2), *(*C.opsmith_scalar)(unsafe.Pointer(&a3)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// IndexFillTensor is opsmith_index_fill_tensor. Puts `value` in the slices along `dim` that `index`
// lists.
func (self *Tensor) IndexFillTensor(dim int, index *Tensor, value *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(index), "index")
	a3 := c.Handle((*cabi.Handle)(value), "value")
	if c.IsReady() {
		r := C.go_opsmith_index_fill_tensor(C.uintptr_t(a0), C.int64_t(dim), C.uintptr_t(a2), C.uintptr_t(a3))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// IndexFillTensor_ is opsmith_index_fill_tensor_. The in-place form of `index_fill`. Puts `value`
// in the slices along `dim` that `index` lists.
func (self *Tensor) IndexFillTensor_(dim int, index *Tensor, value *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(index), "index")
	a3 := c.Handle((*cabi.Handle)(value), "value")
	if c.IsReady() {
		r := C.go_opsmith_index_fill_tensor_(C.uintptr_t(a0), C.int64_t(dim), C.uintptr_t(a2), C.uintptr_t(a3))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// IndexCopy is opsmith_index_copy. Puts the slices of `source` at the positions along `dim` that
// `index` lists.
func (self *Tensor) IndexCopy(dim int, index *Tensor, source *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(index), "index")
	a3 := c.Handle((*cabi.Handle)(source), "source")
	if c.IsReady() {
		r := C.go_opsmith_index_copy(C.uintptr_t(a0), C.int64_t(dim), C.uintptr_t(a2), C.uintptr_t(a3))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// IndexCopy_ is opsmith_index_copy_. The in-place form of `index_copy`. Puts the slices of `source`
// at the positions along `dim` that `index` lists.
func (self *Tensor) IndexCopy_(dim int, index *Tensor, source *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(index), "index")
	a3 := c.Handle((*cabi.Handle)(source), "source")
	if c.IsReady() {
		r := C.go_opsmith_index_copy_(C.uintptr_t(a0), C.int64_t(dim), C.uintptr_t(a2), C.uintptr_t(a3))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// IndexAddOptions has the optional arguments of IndexAdd. A zero field is its default.
type IndexAddOptions struct {
	// By default, 1.
	Alpha Scalar
}

// IndexAdd is opsmith_index_add. Adds `alpha` times the slices of `source` at the positions along
// `dim` that `index` lists.
func (self *Tensor) IndexAdd(dim int, index *Tensor, source *Tensor, options ...IndexAddOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o IndexAddOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(index), "index")
	a3 := c.Handle((*cabi.Handle)(source), "source")
	a4 := c.Scalar(cabi.OrScalar(o.Alpha, 1), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_index_add(C.uintptr_t(a0), C.int64_t(dim), C.uintptr_t(a2), C.uintptr_t(a3), *(*C.opsmith_scalar)(unsafe.Pointer(&a4)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// IndexAdd_ is opsmith_index_add_. The in-place form of `index_add`. Adds `alpha` times the slices
// of `source` at the positions along `dim` that `index` lists.
func (self *Tensor) IndexAdd_(dim int, index *Tensor, source *Tensor, options ...IndexAddOptions) error {
	var c cabi.Call
	var o IndexAddOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(index), "index")
	a3 := c.Handle((*cabi.Handle)(source), "source")
	a4 := c.Scalar(cabi.OrScalar(o.Alpha, 1), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_index_add_(C.uintptr_t(a0), C.int64_t(dim), C.uintptr_t(a2), C.uintptr_t(a3), *(*C.opsmith_scalar)(unsafe.Pointer(&a4)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// IndexReduceOptions has the optional arguments of IndexReduce. A zero field is its default.
type IndexReduceOptions struct {
	// By default, True.
	IncludeSelf *bool
}

// IndexReduce is opsmith_index_reduce. Combines the slices of `source` into the positions that
// `index` lists, by "prod", "mean", "amax" or "amin".
func (self *Tensor) IndexReduce(dim int, index *Tensor, source *Tensor, reduce string, options ...IndexReduceOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o IndexReduceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(index), "index")
	a3 := c.Handle((*cabi.Handle)(source), "source")
	a4 := c.Text(reduce, "reduce")
	if c.IsReady() {
		r := C.go_opsmith_index_reduce(C.uintptr_t(a0), C.int64_t(dim), C.uintptr_t(a2), C.uintptr_t(a3), (*C.char)(a4), C.bool(*cabi.OrPointer[bool](o.IncludeSelf, true)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// IndexReduce_ is opsmith_index_reduce_. The in-place form of `index_reduce`. Combines the slices
// of `source` into the positions that `index` lists, by "prod", "mean", "amax" or "amin".
func (self *Tensor) IndexReduce_(dim int, index *Tensor, source *Tensor, reduce string, options ...IndexReduceOptions) error {
	var c cabi.Call
	var o IndexReduceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(index), "index")
	a3 := c.Handle((*cabi.Handle)(source), "source")
	a4 := c.Text(reduce, "reduce")
	if c.IsReady() {
		r := C.go_opsmith_index_reduce_(C.uintptr_t(a0), C.int64_t(dim), C.uintptr_t(a2), C.uintptr_t(a3), (*C.char)(a4), C.bool(*cabi.OrPointer[bool](o.IncludeSelf, true)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// IndexPutOptions has the optional arguments of IndexPut. A zero field is its default.
type IndexPutOptions struct {
	// By default, False.
	Accumulate bool
}

// IndexPut is opsmith_index_put. Puts `values` at the positions that one index tensor a dimension
// gives, or adds them.
func (self *Tensor) IndexPut(indices []*Tensor, values *Tensor, options ...IndexPutOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o IndexPutOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Handles(&c, indices, "indices")
	a2 := c.Handle((*cabi.Handle)(values), "values")
	if c.IsReady() {
		r := C.go_opsmith_index_put(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.uintptr_t(a2), C.bool(o.Accumulate))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// IndexPut_ is opsmith_index_put_. The in-place form of `index_put`. Puts `values` at the positions
// that one index tensor a dimension gives, or adds them.
func (self *Tensor) IndexPut_(indices []*Tensor, values *Tensor, options ...IndexPutOptions) error {
	var c cabi.Call
	var o IndexPutOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Handles(&c, indices, "indices")
	a2 := c.Handle((*cabi.Handle)(values), "values")
	if c.IsReady() {
		r := C.go_opsmith_index_put_(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.uintptr_t(a2), C.bool(o.Accumulate))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// PutOptions has the optional arguments of Put. A zero field is its default.
type PutOptions struct {
	// By default, False.
	Accumulate bool
}

// Put is opsmith_put. Puts `source` at indices of the flattened tensor, or adds it.
func (self *Tensor) Put(index *Tensor, source *Tensor, options ...PutOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o PutOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(index), "index")
	a2 := c.Handle((*cabi.Handle)(source), "source")
	if c.IsReady() {
		r := C.go_opsmith_put(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.bool(o.Accumulate))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Put_ is opsmith_put_. The in-place form of `put`. Puts `source` at indices of the flattened
// tensor, or adds it.
func (self *Tensor) Put_(index *Tensor, source *Tensor, options ...PutOptions) error {
	var c cabi.Call
	var o PutOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(index), "index")
	a2 := c.Handle((*cabi.Handle)(source), "source")
	if c.IsReady() {
		r := C.go_opsmith_put_(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.bool(o.Accumulate))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Scatter is opsmith_scatter. Writes each element of `src`, or `value`, where `index` names along
// `dim`. It is the reverse of `gather`.
func (self *Tensor) Scatter(dim int, index *Tensor, src *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(index), "index")
	a3 := c.Handle((*cabi.Handle)(src), "src")
	if c.IsReady() {
		r := C.go_opsmith_scatter(C.uintptr_t(a0), C.int64_t(dim), C.uintptr_t(a2), C.uintptr_t(a3))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Scatter_ is opsmith_scatter_. The in-place form of `scatter`. Writes each element of `src`, or
// `value`, where `index` names along `dim`. It is the reverse of `gather`.
func (self *Tensor) Scatter_(dim int, index *Tensor, src *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(index), "index")
	a3 := c.Handle((*cabi.Handle)(src), "src")
	if c.IsReady() {
		r := C.go_opsmith_scatter_(C.uintptr_t(a0), C.int64_t(dim), C.uintptr_t(a2), C.uintptr_t(a3))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ScatterValue is opsmith_scatter_value. Writes each element of `src`, or `value`, where `index`
// names along `dim`. It is the reverse of `gather`.
func (self *Tensor) ScatterValue(dim int, index *Tensor, value Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(index), "index")
	a3 := c.Scalar(value, "value", false)
	if c.IsReady() {
		r := C.go_opsmith_scatter_value(C.uintptr_t(a0), C.int64_t(dim), C.uintptr_t(a2), *(*C.opsmith_scalar)(unsafe.Pointer(&a3)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ScatterValue_ is opsmith_scatter_value_. The in-place form of `scatter`. Writes each element of
// `src`, or `value`, where `index` names along `dim`. It is the reverse of `gather`.
func (self *Tensor) ScatterValue_(dim int, index *Tensor, value Scalar) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(index), "index")
	a3 := c.Scalar(value, "value", false)
	if c.IsReady() {
		r := C.go_opsmith_scatter_value_(C.uintptr_t(a0), C.int64_t(dim), C.uintptr_t(a2), *(*C.opsmith_scalar)(unsafe.Pointer(&a3)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ScatterSrcReduce is opsmith_scatter_src_reduce. Writes each element of `src`, or `value`, where
// `index` names along `dim`. It is the reverse of `gather`.
func (self *Tensor) ScatterSrcReduce(dim int, index *Tensor, src *Tensor, reduce string) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(index), "index")
	a3 := c.Handle((*cabi.Handle)(src), "src")
	a4 := c.Text(reduce, "reduce")
	if c.IsReady() {
		r := C.go_opsmith_scatter_src_reduce(C.uintptr_t(a0), C.int64_t(dim), C.uintptr_t(a2), C.uintptr_t(a3), (*C.char)(a4))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ScatterSrcReduce_ is opsmith_scatter_src_reduce_. The in-place form of `scatter`. Writes each
// element of `src`, or `value`, where `index` names along `dim`. It is the reverse of `gather`.
func (self *Tensor) ScatterSrcReduce_(dim int, index *Tensor, src *Tensor, reduce string) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(index), "index")
	a3 := c.Handle((*cabi.Handle)(src), "src")
	a4 := c.Text(reduce, "reduce")
	if c.IsReady() {
		r := C.go_opsmith_scatter_src_reduce_(C.uintptr_t(a0), C.int64_t(dim), C.uintptr_t(a2), C.uintptr_t(a3), (*C.char)(a4))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ScatterValueReduce is opsmith_scatter_value_reduce. Writes each element of `src`, or `value`,
// where `index` names along `dim`. It is the reverse of `gather`.
func (self *Tensor) ScatterValueReduce(dim int, index *Tensor, value Scalar, reduce string) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(index), "index")
	a3 := c.Scalar(value, "value", false)
	a4 := c.Text(reduce, "reduce")
	if c.IsReady() {
		r := C.go_opsmith_scatter_value_reduce(C.uintptr_t(a0), C.int64_t(dim), C.uintptr_t(a2), *(*C.opsmith_scalar)(unsafe.Pointer(&a3)), (*C.char)(a4))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ScatterValueReduce_ is opsmith_scatter_value_reduce_. The in-place form of `scatter`. Writes each
// element of `src`, or `value`, where `index` names along `dim`. It is the reverse of `gather`.
func (self *Tensor) ScatterValueReduce_(dim int, index *Tensor, value Scalar, reduce string) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(index), "index")
	a3 := c.Scalar(value, "value", false)
	a4 := c.Text(reduce, "reduce")
	if c.IsReady() {
		r := C.go_opsmith_scatter_value_reduce_(C.uintptr_t(a0), C.int64_t(dim), C.uintptr_t(a2), *(*C.opsmith_scalar)(unsafe.Pointer(&a3)), (*C.char)(a4))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ScatterAdd is opsmith_scatter_add. Adds each element of `src` where `index` names along `dim`.
func (self *Tensor) ScatterAdd(dim int, index *Tensor, src *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(index), "index")
	a3 := c.Handle((*cabi.Handle)(src), "src")
	if c.IsReady() {
		r := C.go_opsmith_scatter_add(C.uintptr_t(a0), C.int64_t(dim), C.uintptr_t(a2), C.uintptr_t(a3))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ScatterAdd_ is opsmith_scatter_add_. The in-place form of `scatter_add`. Adds each element of
// `src` where `index` names along `dim`.
func (self *Tensor) ScatterAdd_(dim int, index *Tensor, src *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(index), "index")
	a3 := c.Handle((*cabi.Handle)(src), "src")
	if c.IsReady() {
		r := C.go_opsmith_scatter_add_(C.uintptr_t(a0), C.int64_t(dim), C.uintptr_t(a2), C.uintptr_t(a3))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ScatterReduceOptions has the optional arguments of ScatterReduce. A zero field is its default.
type ScatterReduceOptions struct {
	// By default, True.
	IncludeSelf *bool
}

// ScatterReduce is opsmith_scatter_reduce. Combines each element of `src` into the place that
// `index` names, by "sum", "prod", "mean", "amax" or "amin".
func (self *Tensor) ScatterReduce(dim int, index *Tensor, src *Tensor, reduce string, options ...ScatterReduceOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ScatterReduceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(index), "index")
	a3 := c.Handle((*cabi.Handle)(src), "src")
	a4 := c.Text(reduce, "reduce")
	if c.IsReady() {
		r := C.go_opsmith_scatter_reduce(C.uintptr_t(a0), C.int64_t(dim), C.uintptr_t(a2), C.uintptr_t(a3), (*C.char)(a4), C.bool(*cabi.OrPointer[bool](o.IncludeSelf, true)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ScatterReduce_ is opsmith_scatter_reduce_. The in-place form of `scatter_reduce`. Combines each
// element of `src` into the place that `index` names, by "sum", "prod", "mean", "amax" or "amin".
func (self *Tensor) ScatterReduce_(dim int, index *Tensor, src *Tensor, reduce string, options ...ScatterReduceOptions) error {
	var c cabi.Call
	var o ScatterReduceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Handle((*cabi.Handle)(index), "index")
	a3 := c.Handle((*cabi.Handle)(src), "src")
	a4 := c.Text(reduce, "reduce")
	if c.IsReady() {
		r := C.go_opsmith_scatter_reduce_(C.uintptr_t(a0), C.int64_t(dim), C.uintptr_t(a2), C.uintptr_t(a3), (*C.char)(a4), C.bool(*cabi.OrPointer[bool](o.IncludeSelf, true)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SelectScatter is opsmith_select_scatter. A copy of the input with `src` in the slice that
// `select` would give.
func (self *Tensor) SelectScatter(src *Tensor, dim int, index int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(src), "src")
	if c.IsReady() {
		r := C.go_opsmith_select_scatter(C.uintptr_t(a0), C.uintptr_t(a1), C.int64_t(dim), C.int64_t(index))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SliceScatterOptions has the optional arguments of SliceScatter. A zero field is its default.
type SliceScatterOptions struct {
	// By default, 0.
	Dim int
	// By default, None.
	Start *int
	// By default, None.
	End *int
	// By default, 1.
	Step *int
}

// SliceScatter is opsmith_slice_scatter. A copy of the input with `src` in the slice
// `start:end:step` along `dim`.
func (self *Tensor) SliceScatter(src *Tensor, options ...SliceScatterOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o SliceScatterOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(src), "src")
	a3, a3Given := cabi.Given(o.Start)
	a4, a4Given := cabi.Given(o.End)
	if c.IsReady() {
		r := C.go_opsmith_slice_scatter(C.uintptr_t(a0), C.uintptr_t(a1), C.int64_t(o.Dim), C.int64_t(a3), C.bool(a3Given), C.int64_t(a4), C.bool(a4Given), C.int64_t(*cabi.OrPointer[int](o.Step, 1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// DiagonalScatterOptions has the optional arguments of DiagonalScatter. A zero field is its default.
type DiagonalScatterOptions struct {
	// By default, 0.
	Offset int
	// By default, 0.
	Dim1 int
	// By default, 1.
	Dim2 *int
}

// DiagonalScatter is opsmith_diagonal_scatter. A copy of the input with `src` on a diagonal.
func (self *Tensor) DiagonalScatter(src *Tensor, options ...DiagonalScatterOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o DiagonalScatterOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(src), "src")
	if c.IsReady() {
		r := C.go_opsmith_diagonal_scatter(C.uintptr_t(a0), C.uintptr_t(a1), C.int64_t(o.Offset), C.int64_t(o.Dim1), C.int64_t(*cabi.OrPointer[int](o.Dim2, 1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// AsStridedScatterOptions has the optional arguments of AsStridedScatter. A zero field is its default.
type AsStridedScatterOptions struct {
	// By default, None.
	StorageOffset *int
}

// AsStridedScatter is opsmith_as_strided_scatter. A copy of the input with `src` in the view that
// `as_strided` would give.
func (self *Tensor) AsStridedScatter(src *Tensor, size []int, stride []int, options ...AsStridedScatterOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o AsStridedScatterOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(src), "src")
	a2 := cabi.Numbers(size)
	a3 := cabi.Numbers(stride)
	a4, a4Given := cabi.Given(o.StorageOffset)
	if c.IsReady() {
		r := C.go_opsmith_as_strided_scatter(C.uintptr_t(a0), C.uintptr_t(a1), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), C.int64_t(a4), C.bool(a4Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}
