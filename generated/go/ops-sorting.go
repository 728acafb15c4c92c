// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/sorting.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_sort {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_sort(uintptr_t a0, int64_t a1, bool a2, bool a3, bool a3_given) {
  struct go_opsmith_sort r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_sort(
      (opsmith_tensor*)a0, a1, a2, a3_given ? (bool[]){a3} : NULL, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_argsort {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_argsort(uintptr_t a0, int64_t a1, bool a2, bool a3) {
  struct go_opsmith_argsort r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_argsort((opsmith_tensor*)a0, a1, a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_msort {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_msort(uintptr_t a0) {
  struct go_opsmith_msort r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_msort((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_topk {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_topk(uintptr_t a0, int64_t a1, int64_t a2, bool a3, bool a4) {
  struct go_opsmith_topk r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_topk((opsmith_tensor*)a0, a1, a2, a3, a4, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_kthvalue {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_kthvalue(uintptr_t a0, int64_t a1, int64_t a2, bool a3) {
  struct go_opsmith_kthvalue r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_kthvalue((opsmith_tensor*)a0, a1, a2, a3, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_searchsorted {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_searchsorted(
    uintptr_t a0, uintptr_t a1, bool a2, bool a3, const char* a4, uintptr_t a5) {
  struct go_opsmith_searchsorted r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_searchsorted(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, a3, a4, (opsmith_tensor*)a5, &r.out0);
  return r;
}

static struct go_opsmith_searchsorted_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_searchsorted_scalar(
    uintptr_t a0, opsmith_scalar a1, bool a2, bool a3, const char* a4, uintptr_t a5) {
  struct go_opsmith_searchsorted_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_searchsorted_scalar(
      (opsmith_tensor*)a0, a1, a2, a3, a4, (opsmith_tensor*)a5, &r.out0);
  return r;
}

static struct go_opsmith_bucketize {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_bucketize(uintptr_t a0, uintptr_t a1, bool a2, bool a3) {
  struct go_opsmith_bucketize r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_bucketize((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_bucketize_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_bucketize_scalar(opsmith_scalar a0, uintptr_t a1, bool a2, bool a3) {
  struct go_opsmith_bucketize_scalar r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_bucketize_scalar(a0, (opsmith_tensor*)a1, a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_unique_flat {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
  opsmith_tensor* out2;
  void* out2_free;
} go_opsmith_unique_flat(uintptr_t a0, bool a1, bool a2, bool a3) {
  struct go_opsmith_unique_flat r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free, .out2_free = opsmith_tensor_free};
  r.error = opsmith_unique_flat((opsmith_tensor*)a0, a1, a2, a3, &r.out0, &r.out1, &r.out2);
  return r;
}

static struct go_opsmith_unique_dim {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
  opsmith_tensor* out2;
  void* out2_free;
} go_opsmith_unique_dim(uintptr_t a0, int64_t a1, bool a2, bool a3, bool a4) {
  struct go_opsmith_unique_dim r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free, .out2_free = opsmith_tensor_free};
  r.error = opsmith_unique_dim((opsmith_tensor*)a0, a1, a2, a3, a4, &r.out0, &r.out1, &r.out2);
  return r;
}

static struct go_opsmith_unique_consecutive {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
  opsmith_tensor* out2;
  void* out2_free;
} go_opsmith_unique_consecutive(uintptr_t a0, bool a1, bool a2, int64_t a3, bool a3_given) {
  struct go_opsmith_unique_consecutive r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free, .out2_free = opsmith_tensor_free};
  r.error = opsmith_unique_consecutive(
      (opsmith_tensor*)a0, a1, a2, a3_given ? (int64_t[]){a3} : NULL, &r.out0, &r.out1, &r.out2);
  return r;
}

static struct go_opsmith_bincount {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_bincount(uintptr_t a0, uintptr_t a1, int64_t a2) {
  struct go_opsmith_bincount r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_bincount((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_histc {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_histc(uintptr_t a0, int64_t a1, opsmith_scalar a2, opsmith_scalar a3) {
  struct go_opsmith_histc r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_histc((opsmith_tensor*)a0, a1, a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_histogram {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_histogram(uintptr_t a0, uintptr_t a1, uintptr_t a2, bool a3) {
  struct go_opsmith_histogram r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_histogram(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_histogram_count {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_histogram_count(
    uintptr_t a0, int64_t a1, const char* a2, int64_t a2_len, uintptr_t a3, bool a4) {
  struct go_opsmith_histogram_count r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_histogram_count(
      (opsmith_tensor*)a0, a1, (const double*)a2, a2_len, (opsmith_tensor*)a3, a4, &r.out0,
      &r.out1);
  return r;
}

static struct go_opsmith_histogramdd {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor_list* out1;
  void* out1_free;
} go_opsmith_histogramdd(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, uintptr_t a3,
    bool a4) {
  struct go_opsmith_histogramdd r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_list_free};
  r.error = opsmith_histogramdd(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const double*)a2, a2_len,
      (opsmith_tensor*)a3, a4, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_histogramdd_count {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor_list* out1;
  void* out1_free;
} go_opsmith_histogramdd_count(
    uintptr_t a0, int64_t a1, const char* a2, int64_t a2_len, uintptr_t a3, bool a4) {
  struct go_opsmith_histogramdd_count r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_list_free};
  r.error = opsmith_histogramdd_count(
      (opsmith_tensor*)a0, a1, (const double*)a2, a2_len, (opsmith_tensor*)a3, a4, &r.out0,
      &r.out1);
  return r;
}

static struct go_opsmith_histogramdd_edges {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor_list* out1;
  void* out1_free;
} go_opsmith_histogramdd_edges(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, uintptr_t a3,
    bool a4) {
  struct go_opsmith_histogramdd_edges r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_list_free};
  r.error = opsmith_histogramdd_edges(
      (opsmith_tensor*)a0, (opsmith_tensor* const*)a1, a1_len, (const double*)a2, a2_len,
      (opsmith_tensor*)a3, a4, &r.out0, &r.out1);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// SortOptions has the optional arguments of Sort. A zero field is its default.
type SortOptions struct {
	// By default, -1.
	Dim *int
	// By default, False.
	Descending bool
	// By default, False.
	Stable *bool
}

// Sort is opsmith_sort. Sorts along `dim`, and gives each value's former index.
func (self *Tensor) Sort(options ...SortOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o SortOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a3, a3Given := cabi.Given(cabi.OrPointer[bool](o.Stable, false))
	if c.IsReady() {
		r := C.go_opsmith_sort(C.uintptr_t(a0), C.int64_t(*cabi.OrPointer[int](o.Dim, -1)), C.bool(o.Descending), C.bool(a3), C.bool(a3Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// ArgsortOptions has the optional arguments of Argsort. A zero field is its default.
type ArgsortOptions struct {
	// By default, -1.
	Dim *int
	// By default, False.
	Descending bool
	// By default, False.
	Stable bool
}

// Argsort is opsmith_argsort. The indices that would sort along `dim`.
func (self *Tensor) Argsort(options ...ArgsortOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ArgsortOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_argsort(C.uintptr_t(a0), C.int64_t(*cabi.OrPointer[int](o.Dim, -1)), C.bool(o.Descending), C.bool(o.Stable))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Msort is opsmith_msort. Sorts along the first dimension.
func (self *Tensor) Msort() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_msort(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// TopkOptions has the optional arguments of Topk. A zero field is its default.
type TopkOptions struct {
	// By default, -1.
	Dim *int
	// By default, True.
	Largest *bool
	// By default, True.
	Sorted *bool
}

// Topk is opsmith_topk. The `k` largest, or smallest, values along `dim`, with their indices.
func (self *Tensor) Topk(k int, options ...TopkOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o TopkOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_topk(C.uintptr_t(a0), C.int64_t(k), C.int64_t(*cabi.OrPointer[int](o.Dim, -1)), C.bool(*cabi.OrPointer[bool](o.Largest, true)), C.bool(*cabi.OrPointer[bool](o.Sorted, true)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// KthvalueOptions has the optional arguments of Kthvalue. A zero field is its default.
type KthvalueOptions struct {
	// By default, -1.
	Dim *int
	// By default, False.
	Keepdim bool
}

// Kthvalue is opsmith_kthvalue. The `k`-th smallest value along `dim`, counting from one, with its
// index.
func (self *Tensor) Kthvalue(k int, options ...KthvalueOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o KthvalueOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_kthvalue(C.uintptr_t(a0), C.int64_t(k), C.int64_t(*cabi.OrPointer[int](o.Dim, -1)), C.bool(o.Keepdim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// SearchsortedOptions has the optional arguments of Searchsorted. A zero field is its default.
type SearchsortedOptions struct {
	// By default, False.
	OutInt32 bool
	// By default, False.
	Right bool
	// By default, None.
	Side *string
	// By default, None.
	Sorter *Tensor
}

// Searchsorted is opsmith_searchsorted. Where each value would go in a sorted sequence to keep it
// sorted.
func (self *Tensor) Searchsorted(sortedSequence *Tensor, options ...SearchsortedOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o SearchsortedOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(sortedSequence), "sorted_sequence")
	a1 := c.Handle((*cabi.Handle)(self), "self")
	a4 := c.OptionalText(o.Side, "side")
	a5 := c.Handle((*cabi.Handle)(o.Sorter), "sorter")
	if c.IsReady() {
		r := C.go_opsmith_searchsorted(C.uintptr_t(a0), C.uintptr_t(a1), C.bool(o.OutInt32), C.bool(o.Right), (*C.char)(a4), C.uintptr_t(a5))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SearchsortedScalarOptions has the optional arguments of SearchsortedScalar. A zero field is its default.
type SearchsortedScalarOptions struct {
	// By default, False.
	OutInt32 bool
	// By default, False.
	Right bool
	// By default, None.
	Side *string
	// By default, None.
	Sorter *Tensor
}

// SearchsortedScalar is opsmith_searchsorted_scalar. Where each value would go in a sorted sequence
// to keep it sorted.
func SearchsortedScalar(sortedSequence *Tensor, self Scalar, options ...SearchsortedScalarOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o SearchsortedScalarOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(sortedSequence), "sorted_sequence")
	a1 := c.Scalar(self, "self", false)
	a4 := c.OptionalText(o.Side, "side")
	a5 := c.Handle((*cabi.Handle)(o.Sorter), "sorter")
	if c.IsReady() {
		r := C.go_opsmith_searchsorted_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), C.bool(o.OutInt32), C.bool(o.Right), (*C.char)(a4), C.uintptr_t(a5))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// BucketizeOptions has the optional arguments of Bucketize. A zero field is its default.
type BucketizeOptions struct {
	// By default, False.
	OutInt32 bool
	// By default, False.
	Right bool
}

// Bucketize is opsmith_bucketize. The bucket between sorted `boundaries` in which each value falls.
func (self *Tensor) Bucketize(boundaries *Tensor, options ...BucketizeOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o BucketizeOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(boundaries), "boundaries")
	if c.IsReady() {
		r := C.go_opsmith_bucketize(C.uintptr_t(a0), C.uintptr_t(a1), C.bool(o.OutInt32), C.bool(o.Right))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// BucketizeScalarOptions has the optional arguments of BucketizeScalar. A zero field is its default.
type BucketizeScalarOptions struct {
	// By default, False.
	OutInt32 bool
	// By default, False.
	Right bool
}

// BucketizeScalar is opsmith_bucketize_scalar. The bucket between sorted `boundaries` in which each
// value falls.
func BucketizeScalar(self Scalar, boundaries *Tensor, options ...BucketizeScalarOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o BucketizeScalarOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Scalar(self, "self", false)
	a1 := c.Handle((*cabi.Handle)(boundaries), "boundaries")
	if c.IsReady() {
		r := C.go_opsmith_bucketize_scalar(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), C.uintptr_t(a1), C.bool(o.OutInt32), C.bool(o.Right))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// UniqueFlatOptions has the optional arguments of UniqueFlat. A zero field is its default.
type UniqueFlatOptions struct {
	// By default, True.
	Sorted *bool
	// By default, False.
	ReturnInverse bool
	// By default, False.
	ReturnCounts bool
}

// UniqueFlat is opsmith_unique_flat. The distinct values, each element's index among them, and
// their counts. A result that was not asked for is empty.
func (self *Tensor) UniqueFlat(options ...UniqueFlatOptions) (*Tensor, *Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var out2 *Tensor
	var o UniqueFlatOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_unique_flat(C.uintptr_t(a0), C.bool(*cabi.OrPointer[bool](o.Sorted, true)), C.bool(o.ReturnInverse), C.bool(o.ReturnCounts))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
			out2 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out2), r.out2_free, uintptr(r.scope)))
		}
	}
	return out0, out1, out2, c.End()
}

// UniqueDimOptions has the optional arguments of UniqueDim. A zero field is its default.
type UniqueDimOptions struct {
	// By default, True.
	Sorted *bool
	// By default, False.
	ReturnInverse bool
	// By default, False.
	ReturnCounts bool
}

// UniqueDim is opsmith_unique_dim. The distinct slices along `dim`, each slice's index among them,
// and their counts.
func (self *Tensor) UniqueDim(dim int, options ...UniqueDimOptions) (*Tensor, *Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var out2 *Tensor
	var o UniqueDimOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_unique_dim(C.uintptr_t(a0), C.int64_t(dim), C.bool(*cabi.OrPointer[bool](o.Sorted, true)), C.bool(o.ReturnInverse), C.bool(o.ReturnCounts))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
			out2 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out2), r.out2_free, uintptr(r.scope)))
		}
	}
	return out0, out1, out2, c.End()
}

// UniqueConsecutiveOptions has the optional arguments of UniqueConsecutive. A zero field is its default.
type UniqueConsecutiveOptions struct {
	// By default, False.
	ReturnInverse bool
	// By default, False.
	ReturnCounts bool
	// By default, None.
	Dim *int
}

// UniqueConsecutive is opsmith_unique_consecutive. One value from each run of equal neighbours,
// each element's run, and the runs' lengths.
func (self *Tensor) UniqueConsecutive(options ...UniqueConsecutiveOptions) (*Tensor, *Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var out2 *Tensor
	var o UniqueConsecutiveOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a3, a3Given := cabi.Given(o.Dim)
	if c.IsReady() {
		r := C.go_opsmith_unique_consecutive(C.uintptr_t(a0), C.bool(o.ReturnInverse), C.bool(o.ReturnCounts), C.int64_t(a3), C.bool(a3Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
			out2 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out2), r.out2_free, uintptr(r.scope)))
		}
	}
	return out0, out1, out2, c.End()
}

// BincountOptions has the optional arguments of Bincount. A zero field is its default.
type BincountOptions struct {
	// By default, None.
	Weights *Tensor
	// By default, 0.
	Minlength int
}

// Bincount is opsmith_bincount. How often each non-negative integer occurs, or the sum of its
// `weights`.
func (self *Tensor) Bincount(options ...BincountOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o BincountOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(o.Weights), "weights")
	if c.IsReady() {
		r := C.go_opsmith_bincount(C.uintptr_t(a0), C.uintptr_t(a1), C.int64_t(o.Minlength))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// HistcOptions has the optional arguments of Histc. A zero field is its default.
type HistcOptions struct {
	// By default, 100.
	Bins *int
	// By default, 0.
	Min Scalar
	// By default, 0.
	Max Scalar
}

// Histc is opsmith_histc. Counts the elements in `bins` equal bins from `min` to `max`.
func (self *Tensor) Histc(options ...HistcOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o HistcOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := c.Scalar(cabi.OrScalar(o.Min, 0), "min", false)
	a3 := c.Scalar(cabi.OrScalar(o.Max, 0), "max", false)
	if c.IsReady() {
		r := C.go_opsmith_histc(C.uintptr_t(a0), C.int64_t(*cabi.OrPointer[int](o.Bins, 100)), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)), *(*C.opsmith_scalar)(unsafe.Pointer(&a3)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// HistogramOptions has the optional arguments of Histogram. A zero field is its default.
type HistogramOptions struct {
	// By default, None.
	Weight *Tensor
	// By default, False.
	Density bool
}

// Histogram is opsmith_histogram. Counts the elements in each bin, and gives the bins' edges.
func (self *Tensor) Histogram(bins *Tensor, options ...HistogramOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o HistogramOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(bins), "bins")
	a2 := c.Handle((*cabi.Handle)(o.Weight), "weight")
	if c.IsReady() {
		r := C.go_opsmith_histogram(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.bool(o.Density))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// HistogramCountOptions has the optional arguments of HistogramCount. A zero field is its default.
type HistogramCountOptions struct {
	// By default, 100.
	Bins *int
	// By default, None.
	Range []float64
	// By default, None.
	Weight *Tensor
	// By default, False.
	Density bool
}

// HistogramCount is opsmith_histogram_count. Counts the elements in each bin, and gives the bins'
// edges.
func (self *Tensor) HistogramCount(options ...HistogramCountOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o HistogramCountOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := cabi.Numbers(o.Range)
	a3 := c.Handle((*cabi.Handle)(o.Weight), "weight")
	if c.IsReady() {
		r := C.go_opsmith_histogram_count(C.uintptr_t(a0), C.int64_t(*cabi.OrPointer[int](o.Bins, 100)), (*C.char)(a2.Data), C.int64_t(a2.Length), C.uintptr_t(a3), C.bool(o.Density))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// HistogramddOptions has the optional arguments of Histogramdd. A zero field is its default.
type HistogramddOptions struct {
	// By default, None.
	Range []float64
	// By default, None.
	Weight *Tensor
	// By default, False.
	Density bool
}

// Histogramdd is opsmith_histogramdd. Counts the points in a grid of bins, and gives each
// dimension's edges.
func (self *Tensor) Histogramdd(bins []int, options ...HistogramddOptions) (*Tensor, []*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 []*Tensor
	var o HistogramddOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(bins)
	a2 := cabi.Numbers(o.Range)
	a3 := c.Handle((*cabi.Handle)(o.Weight), "weight")
	if c.IsReady() {
		r := C.go_opsmith_histogramdd(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), C.uintptr_t(a3), C.bool(o.Density))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out1))
		}
	}
	return out0, out1, c.End()
}

// HistogramddCountOptions has the optional arguments of HistogramddCount. A zero field is its default.
type HistogramddCountOptions struct {
	// By default, None.
	Range []float64
	// By default, None.
	Weight *Tensor
	// By default, False.
	Density bool
}

// HistogramddCount is opsmith_histogramdd_count. Counts the points in a grid of bins, and gives
// each dimension's edges.
func (self *Tensor) HistogramddCount(bins int, options ...HistogramddCountOptions) (*Tensor, []*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 []*Tensor
	var o HistogramddCountOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2 := cabi.Numbers(o.Range)
	a3 := c.Handle((*cabi.Handle)(o.Weight), "weight")
	if c.IsReady() {
		r := C.go_opsmith_histogramdd_count(C.uintptr_t(a0), C.int64_t(bins), (*C.char)(a2.Data), C.int64_t(a2.Length), C.uintptr_t(a3), C.bool(o.Density))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out1))
		}
	}
	return out0, out1, c.End()
}

// HistogramddEdgesOptions has the optional arguments of HistogramddEdges. A zero field is its default.
type HistogramddEdgesOptions struct {
	// By default, None.
	Range []float64
	// By default, None.
	Weight *Tensor
	// By default, False.
	Density bool
}

// HistogramddEdges is opsmith_histogramdd_edges. Counts the points in a grid of bins, and gives
// each dimension's edges.
func (self *Tensor) HistogramddEdges(bins []*Tensor, options ...HistogramddEdgesOptions) (*Tensor, []*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 []*Tensor
	var o HistogramddEdgesOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Handles(&c, bins, "bins")
	a2 := cabi.Numbers(o.Range)
	a3 := c.Handle((*cabi.Handle)(o.Weight), "weight")
	if c.IsReady() {
		r := C.go_opsmith_histogramdd_edges(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), C.uintptr_t(a3), C.bool(o.Density))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out1))
		}
	}
	return out0, out1, c.End()
}
