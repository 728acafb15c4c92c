// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/sparse.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_sparse_coo {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_sparse_coo(
    uintptr_t a0, uintptr_t a1, const char* a2, int64_t a2_len, bool a3, bool a3_given) {
  struct go_opsmith_sparse_coo r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_sparse_coo(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (const int64_t*)a2, a2_len,
      a3_given ? (bool[]){a3} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_sparse_csr {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_sparse_csr(uintptr_t a0, uintptr_t a1, uintptr_t a2, const char* a3, int64_t a3_len) {
  struct go_opsmith_sparse_csr r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_sparse_csr(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, (const int64_t*)a3, a3_len,
      &r.out0);
  return r;
}

static struct go_opsmith_to_sparse {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_to_sparse(uintptr_t a0, int32_t a1, int64_t a2, bool a2_given) {
  struct go_opsmith_to_sparse r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_to_sparse(
      (opsmith_tensor*)a0, a1 ? (opsmith_layout[]){a1 - 1} : NULL,
      a2_given ? (int64_t[]){a2} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_to_sparse_dims {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_to_sparse_dims(uintptr_t a0, int64_t a1) {
  struct go_opsmith_to_sparse_dims r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_to_sparse_dims((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_to_sparse_csr {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_to_sparse_csr(uintptr_t a0, int64_t a1, bool a1_given) {
  struct go_opsmith_to_sparse_csr r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_to_sparse_csr((opsmith_tensor*)a0, a1_given ? (int64_t[]){a1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_coalesce {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_coalesce(uintptr_t a0) {
  struct go_opsmith_coalesce r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_coalesce((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_is_coalesced {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_is_coalesced(uintptr_t a0) {
  struct go_opsmith_is_coalesced r = {.scope = opsmith_go_scope};
  r.error = opsmith_is_coalesced((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_is_sparse_csr {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_is_sparse_csr(uintptr_t a0) {
  struct go_opsmith_is_sparse_csr r = {.scope = opsmith_go_scope};
  r.error = opsmith_is_sparse_csr((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_sparse_dim {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_sparse_dim(uintptr_t a0) {
  struct go_opsmith_sparse_dim r = {.scope = opsmith_go_scope};
  r.error = opsmith_sparse_dim((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_dense_dim {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_dense_dim(uintptr_t a0) {
  struct go_opsmith_dense_dim r = {.scope = opsmith_go_scope};
  r.error = opsmith_dense_dim((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_sparse_nnz {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_sparse_nnz(uintptr_t a0) {
  struct go_opsmith_sparse_nnz r = {.scope = opsmith_go_scope};
  r.error = opsmith_sparse_nnz((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_sparse_indices {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_sparse_indices(uintptr_t a0) {
  struct go_opsmith_sparse_indices r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_sparse_indices((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_sparse_stored_indices {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_sparse_stored_indices(uintptr_t a0) {
  struct go_opsmith_sparse_stored_indices r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_sparse_stored_indices((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_crow_indices {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_crow_indices(uintptr_t a0) {
  struct go_opsmith_crow_indices r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_crow_indices((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_col_indices {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_col_indices(uintptr_t a0) {
  struct go_opsmith_col_indices r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_col_indices((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_sparse_values {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_sparse_values(uintptr_t a0) {
  struct go_opsmith_sparse_values r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_sparse_values((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_sparse_stored_values {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_sparse_stored_values(uintptr_t a0) {
  struct go_opsmith_sparse_stored_values r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_sparse_stored_values((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_sparse_mask {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_sparse_mask(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_sparse_mask r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_sparse_mask((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_sparse_mm {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_sparse_mm(uintptr_t a0, uintptr_t a1, const char* a2) {
  struct go_opsmith_sparse_mm r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_sparse_mm((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_sparse_addmm {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_sparse_addmm(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, opsmith_scalar a3, opsmith_scalar a4) {
  struct go_opsmith_sparse_addmm r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_sparse_addmm(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3, a4, &r.out0);
  return r;
}

static struct go_opsmith_sparse_sampled_addmm {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_sparse_sampled_addmm(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, opsmith_scalar a3, opsmith_scalar a4) {
  struct go_opsmith_sparse_sampled_addmm r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_sparse_sampled_addmm(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, a3, a4, &r.out0);
  return r;
}

static struct go_opsmith_sparse_sum {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_sparse_sum(uintptr_t a0, const char* a1, int64_t a1_len, int32_t a2) {
  struct go_opsmith_sparse_sum r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_sparse_sum(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2 ? (opsmith_dtype[]){a2 - 1} : NULL,
      &r.out0);
  return r;
}

static struct go_opsmith_sparse_softmax {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_sparse_softmax(uintptr_t a0, int64_t a1, int32_t a2) {
  struct go_opsmith_sparse_softmax r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_sparse_softmax(
      (opsmith_tensor*)a0, a1, a2 ? (opsmith_dtype[]){a2 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_sparse_log_softmax {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_sparse_log_softmax(uintptr_t a0, int64_t a1, int32_t a2) {
  struct go_opsmith_sparse_log_softmax r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_sparse_log_softmax(
      (opsmith_tensor*)a0, a1, a2 ? (opsmith_dtype[]){a2 - 1} : NULL, &r.out0);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// SparseCooOptions has the optional arguments of SparseCoo. A zero field is its default.
type SparseCooOptions struct {
	// By default, None.
	Size []int
	// By default, None.
	IsCoalesced *bool
}

// SparseCoo is opsmith_sparse_coo. A COO tensor with a value at each column of `indices`. Values at
// one place add up. `size` defaults to the least that holds them.
func SparseCoo(indices *Tensor, values *Tensor, options ...SparseCooOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o SparseCooOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(indices), "indices")
	a1 := c.Handle((*cabi.Handle)(values), "values")
	a2 := cabi.Numbers(o.Size)
	a3, a3Given := cabi.Given(o.IsCoalesced)
	if c.IsReady() {
		r := C.go_opsmith_sparse_coo(C.uintptr_t(a0), C.uintptr_t(a1), (*C.char)(a2.Data), C.int64_t(a2.Length), C.bool(a3), C.bool(a3Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SparseCsrOptions has the optional arguments of SparseCsr. A zero field is its default.
type SparseCsrOptions struct {
	// By default, None.
	Size []int
}

// SparseCsr is opsmith_sparse_csr. A CSR tensor, whose row `i` has the values from
// `crow_indices[i]` to `crow_indices[i + 1]`, in rising columns.
func SparseCsr(crowIndices *Tensor, colIndices *Tensor, values *Tensor, options ...SparseCsrOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o SparseCsrOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(crowIndices), "crow_indices")
	a1 := c.Handle((*cabi.Handle)(colIndices), "col_indices")
	a2 := c.Handle((*cabi.Handle)(values), "values")
	a3 := cabi.Numbers(o.Size)
	if c.IsReady() {
		r := C.go_opsmith_sparse_csr(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), (*C.char)(a3.Data), C.int64_t(a3.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ToSparseOptions has the optional arguments of ToSparse. A zero field is its default.
type ToSparseOptions struct {
	// By default, None.
	Layout Layout
	// By default, None.
	DenseDim *int
}

// ToSparse is opsmith_to_sparse. The non-zero elements as a sparse tensor, by default a COO one.
func (self *Tensor) ToSparse(options ...ToSparseOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ToSparseOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2, a2Given := cabi.Given(o.DenseDim)
	if c.IsReady() {
		r := C.go_opsmith_to_sparse(C.uintptr_t(a0), C.int32_t(o.Layout), C.int64_t(a2), C.bool(a2Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ToSparseDims is opsmith_to_sparse_dims. A COO tensor whose values are the non-zero slices at the
// first `sparse_dim` dimensions.
func (self *Tensor) ToSparseDims(sparseDim int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_to_sparse_dims(C.uintptr_t(a0), C.int64_t(sparseDim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ToSparseCsrOptions has the optional arguments of ToSparseCsr. A zero field is its default.
type ToSparseCsrOptions struct {
	// By default, None.
	DenseDim *int
}

// ToSparseCsr is opsmith_to_sparse_csr. The non-zero elements as a CSR tensor.
func (self *Tensor) ToSparseCsr(options ...ToSparseCsrOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ToSparseCsrOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1, a1Given := cabi.Given(o.DenseDim)
	if c.IsReady() {
		r := C.go_opsmith_to_sparse_csr(C.uintptr_t(a0), C.int64_t(a1), C.bool(a1Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Coalesce is opsmith_coalesce. A COO tensor with its indices in order, and each of them once.
func (self *Tensor) Coalesce() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_coalesce(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// IsCoalesced is opsmith_is_coalesced. Whether a COO tensor is known to be as `coalesce` leaves it.
func (self *Tensor) IsCoalesced() (bool, error) {
	var c cabi.Call
	var out0 bool
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_is_coalesced(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// IsSparseCsr is opsmith_is_sparse_csr. Whether the tensor has the CSR layout.
func (self *Tensor) IsSparseCsr() (bool, error) {
	var c cabi.Call
	var out0 bool
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_is_sparse_csr(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// SparseDim is opsmith_sparse_dim. How many dimensions the indices span.
func (self *Tensor) SparseDim() (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_sparse_dim(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// DenseDim is opsmith_dense_dim. How many dimensions each value spans.
func (self *Tensor) DenseDim() (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_dense_dim(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// SparseNnz is opsmith_sparse_nnz. How many values are stored.
func (self *Tensor) SparseNnz() (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_sparse_nnz(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// SparseIndices is opsmith_sparse_indices. A copy of a coalesced COO tensor's indices, one column
// for each value.
func (self *Tensor) SparseIndices() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_sparse_indices(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SparseStoredIndices is opsmith_sparse_stored_indices. A copy of any COO tensor's indices, which
// may repeat.
func (self *Tensor) SparseStoredIndices() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_sparse_stored_indices(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// CrowIndices is opsmith_crow_indices. A copy of where each row of a CSR tensor starts among its
// values.
func (self *Tensor) CrowIndices() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_crow_indices(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ColIndices is opsmith_col_indices. A copy of the column of each of a CSR tensor's values.
func (self *Tensor) ColIndices() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_col_indices(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SparseValues is opsmith_sparse_values. The values of a CSR or a coalesced COO tensor, through
// which gradients flow.
func (self *Tensor) SparseValues() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_sparse_values(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SparseStoredValues is opsmith_sparse_stored_values. The values of any COO tensor, with no
// history.
func (self *Tensor) SparseStoredValues() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_sparse_stored_values(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SparseMask is opsmith_sparse_mask. The elements at the places that the sparse `mask` has, in its
// layout.
func (self *Tensor) SparseMask(mask *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(mask), "mask")
	if c.IsReady() {
		r := C.go_opsmith_sparse_mask(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SparseMmOptions has the optional arguments of SparseMm. A zero field is its default.
type SparseMmOptions struct {
	// By default, None.
	Reduce *string
}

// SparseMm is opsmith_sparse_mm. The product of a sparse matrix and another, with a sparse
// gradient. For CSR on the CPU, `reduce` may be `sum`, `mean`, `amax` or `amin`.
func SparseMm(mat1 *Tensor, mat2 *Tensor, options ...SparseMmOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o SparseMmOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(mat1), "mat1")
	a1 := c.Handle((*cabi.Handle)(mat2), "mat2")
	a2 := c.OptionalText(o.Reduce, "reduce")
	if c.IsReady() {
		r := C.go_opsmith_sparse_mm(C.uintptr_t(a0), C.uintptr_t(a1), (*C.char)(a2))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SparseAddmmOptions has the optional arguments of SparseAddmm. A zero field is its default.
type SparseAddmmOptions struct {
	// By default, 1.
	Beta Scalar
	// By default, 1.
	Alpha Scalar
}

// SparseAddmm is opsmith_sparse_addmm. `addmm` for a sparse `mat1`, with a sparse gradient.
func SparseAddmm(mat *Tensor, mat1 *Tensor, mat2 *Tensor, options ...SparseAddmmOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o SparseAddmmOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(mat), "mat")
	a1 := c.Handle((*cabi.Handle)(mat1), "mat1")
	a2 := c.Handle((*cabi.Handle)(mat2), "mat2")
	a3 := c.Scalar(cabi.OrScalar(o.Beta, 1), "beta", false)
	a4 := c.Scalar(cabi.OrScalar(o.Alpha, 1), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_sparse_addmm(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), *(*C.opsmith_scalar)(unsafe.Pointer(&a3)), *(*C.opsmith_scalar)(unsafe.Pointer(&a4)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SparseSampledAddmmOptions has the optional arguments of SparseSampledAddmm. A zero field is its default.
type SparseSampledAddmmOptions struct {
	// By default, 1.
	Beta Scalar
	// By default, 1.
	Alpha Scalar
}

// SparseSampledAddmm is opsmith_sparse_sampled_addmm. `beta * input + alpha * (mat1 @ mat2)`, at
// only the places that the CSR input has.
func (self *Tensor) SparseSampledAddmm(mat1 *Tensor, mat2 *Tensor, options ...SparseSampledAddmmOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o SparseSampledAddmmOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(mat1), "mat1")
	a2 := c.Handle((*cabi.Handle)(mat2), "mat2")
	a3 := c.Scalar(cabi.OrScalar(o.Beta, 1), "beta", false)
	a4 := c.Scalar(cabi.OrScalar(o.Alpha, 1), "alpha", false)
	if c.IsReady() {
		r := C.go_opsmith_sparse_sampled_addmm(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), *(*C.opsmith_scalar)(unsafe.Pointer(&a3)), *(*C.opsmith_scalar)(unsafe.Pointer(&a4)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SparseSumOptions has the optional arguments of SparseSum. A zero field is its default.
type SparseSumOptions struct {
	// By default, None.
	Dim []int
	// By default, None.
	Dtype DType
}

// SparseSum is opsmith_sparse_sum. The sum of a COO tensor, or its sums along `dim`. It is dense if
// no sparse dimension is left.
func (self *Tensor) SparseSum(options ...SparseSumOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o SparseSumOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(o.Dim)
	if c.IsReady() {
		r := C.go_opsmith_sparse_sum(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.int32_t(o.Dtype))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SparseSoftmaxOptions has the optional arguments of SparseSoftmax. A zero field is its default.
type SparseSoftmaxOptions struct {
	// By default, None.
	Dtype DType
}

// SparseSoftmax is opsmith_sparse_softmax. `softmax` of a COO tensor, whose absent elements count
// as minus infinity.
func (self *Tensor) SparseSoftmax(dim int, options ...SparseSoftmaxOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o SparseSoftmaxOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_sparse_softmax(C.uintptr_t(a0), C.int64_t(dim), C.int32_t(o.Dtype))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SparseLogSoftmaxOptions has the optional arguments of SparseLogSoftmax. A zero field is its default.
type SparseLogSoftmaxOptions struct {
	// By default, None.
	Dtype DType
}

// SparseLogSoftmax is opsmith_sparse_log_softmax. The logarithm of `sparse.softmax`.
func (self *Tensor) SparseLogSoftmax(dim int, options ...SparseLogSoftmaxOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o SparseLogSoftmaxOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_sparse_log_softmax(C.uintptr_t(a0), C.int64_t(dim), C.int32_t(o.Dtype))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}
