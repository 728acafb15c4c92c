// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/view_copies.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_alias_copy {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_alias_copy(uintptr_t a0) {
  struct go_opsmith_alias_copy r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_alias_copy((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_view_copy {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_view_copy(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_view_copy r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_view_copy((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_view_copy_dtype {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_view_copy_dtype(uintptr_t a0, int32_t a1) {
  struct go_opsmith_view_copy_dtype r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_view_copy_dtype((opsmith_tensor*)a0, a1 - 1, &r.out0);
  return r;
}

static struct go_opsmith_expand_copy {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_expand_copy(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_expand_copy r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_expand_copy((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_squeeze_copy {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_squeeze_copy(uintptr_t a0) {
  struct go_opsmith_squeeze_copy r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_squeeze_copy((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_squeeze_copy_dim {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_squeeze_copy_dim(uintptr_t a0, int64_t a1) {
  struct go_opsmith_squeeze_copy_dim r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_squeeze_copy_dim((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_squeeze_copy_dims {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_squeeze_copy_dims(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_squeeze_copy_dims r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_squeeze_copy_dims((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_unsqueeze_copy {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_unsqueeze_copy(uintptr_t a0, int64_t a1) {
  struct go_opsmith_unsqueeze_copy r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_unsqueeze_copy((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_transpose_copy {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_transpose_copy(uintptr_t a0, int64_t a1, int64_t a2) {
  struct go_opsmith_transpose_copy r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_transpose_copy((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_t_copy {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_t_copy(uintptr_t a0) {
  struct go_opsmith_t_copy r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_t_copy((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_permute_copy {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_permute_copy(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_permute_copy r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_permute_copy((opsmith_tensor*)a0, (const int64_t*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_select_copy {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_select_copy(uintptr_t a0, int64_t a1, int64_t a2) {
  struct go_opsmith_select_copy r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_select_copy((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_narrow_copy {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_narrow_copy(uintptr_t a0, int64_t a1, int64_t a2, int64_t a3) {
  struct go_opsmith_narrow_copy r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_narrow_copy((opsmith_tensor*)a0, a1, a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_slice_copy {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_slice_copy(
    uintptr_t a0, int64_t a1, int64_t a2, bool a2_given, int64_t a3, bool a3_given, int64_t a4) {
  struct go_opsmith_slice_copy r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_slice_copy(
      (opsmith_tensor*)a0, a1, a2_given ? (int64_t[]){a2} : NULL,
      a3_given ? (int64_t[]){a3} : NULL, a4, &r.out0);
  return r;
}

static struct go_opsmith_diagonal_copy {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_diagonal_copy(uintptr_t a0, int64_t a1, int64_t a2, int64_t a3) {
  struct go_opsmith_diagonal_copy r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_diagonal_copy((opsmith_tensor*)a0, a1, a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_unfold_copy {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_unfold_copy(uintptr_t a0, int64_t a1, int64_t a2, int64_t a3) {
  struct go_opsmith_unfold_copy r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_unfold_copy((opsmith_tensor*)a0, a1, a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_as_strided_copy {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_as_strided_copy(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, int64_t a3,
    bool a3_given) {
  struct go_opsmith_as_strided_copy r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_as_strided_copy(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len,
      a3_given ? (int64_t[]){a3} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_split_copy {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_split_copy(uintptr_t a0, int64_t a1, int64_t a2) {
  struct go_opsmith_split_copy r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_split_copy((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_split_with_sizes_copy {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_split_with_sizes_copy(uintptr_t a0, const char* a1, int64_t a1_len, int64_t a2) {
  struct go_opsmith_split_with_sizes_copy r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_split_with_sizes_copy(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len, a2, &r.out0);
  return r;
}

static struct go_opsmith_unbind_copy {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_unbind_copy(uintptr_t a0, int64_t a1) {
  struct go_opsmith_unbind_copy r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_unbind_copy((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_detach_copy {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_detach_copy(uintptr_t a0) {
  struct go_opsmith_detach_copy r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_detach_copy((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_view_as_real_copy {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_view_as_real_copy(uintptr_t a0) {
  struct go_opsmith_view_as_real_copy r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_view_as_real_copy((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_view_as_complex_copy {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_view_as_complex_copy(uintptr_t a0) {
  struct go_opsmith_view_as_complex_copy r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_view_as_complex_copy((opsmith_tensor*)a0, &r.out0);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// AliasCopy is opsmith_alias_copy. A copy of the whole tensor.
func (self *Tensor) AliasCopy() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_alias_copy(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ViewCopy is opsmith_view_copy. A copy of what `view` gives.
func (self *Tensor) ViewCopy(size []int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(size)
	if c.IsReady() {
		r := C.go_opsmith_view_copy(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ViewCopyDtype is opsmith_view_copy_dtype. A copy of what `view` gives.
func (self *Tensor) ViewCopyDtype(dtype DType) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_view_copy_dtype(C.uintptr_t(a0), C.int32_t(dtype))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ExpandCopy is opsmith_expand_copy. A copy of what `expand` gives.
func (self *Tensor) ExpandCopy(size []int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(size)
	if c.IsReady() {
		r := C.go_opsmith_expand_copy(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SqueezeCopy is opsmith_squeeze_copy. A copy of what `squeeze` gives.
func (self *Tensor) SqueezeCopy() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_squeeze_copy(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SqueezeCopyDim is opsmith_squeeze_copy_dim. A copy of what `squeeze` gives.
func (self *Tensor) SqueezeCopyDim(dim int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_squeeze_copy_dim(C.uintptr_t(a0), C.int64_t(dim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SqueezeCopyDims is opsmith_squeeze_copy_dims. A copy of what `squeeze` gives.
func (self *Tensor) SqueezeCopyDims(dim []int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(dim)
	if c.IsReady() {
		r := C.go_opsmith_squeeze_copy_dims(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// UnsqueezeCopy is opsmith_unsqueeze_copy. A copy of what `unsqueeze` gives.
func (self *Tensor) UnsqueezeCopy(dim int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_unsqueeze_copy(C.uintptr_t(a0), C.int64_t(dim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// TransposeCopy is opsmith_transpose_copy. A copy of what `transpose` gives.
func (self *Tensor) TransposeCopy(dim0 int, dim1 int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_transpose_copy(C.uintptr_t(a0), C.int64_t(dim0), C.int64_t(dim1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// TCopy is opsmith_t_copy. A copy of what `t` gives.
func (self *Tensor) TCopy() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_t_copy(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// PermuteCopy is opsmith_permute_copy. A copy of what `permute` gives.
func (self *Tensor) PermuteCopy(dims []int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(dims)
	if c.IsReady() {
		r := C.go_opsmith_permute_copy(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SelectCopy is opsmith_select_copy. A copy of what `select` gives.
func (self *Tensor) SelectCopy(dim int, index int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_select_copy(C.uintptr_t(a0), C.int64_t(dim), C.int64_t(index))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// NarrowCopy is opsmith_narrow_copy. A copy of what `narrow` gives.
func (self *Tensor) NarrowCopy(dim int, start int, length int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_narrow_copy(C.uintptr_t(a0), C.int64_t(dim), C.int64_t(start), C.int64_t(length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SliceCopyOptions has the optional arguments of SliceCopy. A zero field is its default.
type SliceCopyOptions struct {
	// By default, 0.
	Dim int
	// By default, None.
	Start *int
	// By default, None.
	End *int
	// By default, 1.
	Step *int
}

// SliceCopy is opsmith_slice_copy. A copy of `start:end:step` along one dimension.
func (self *Tensor) SliceCopy(options ...SliceCopyOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o SliceCopyOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a2, a2Given := cabi.Given(o.Start)
	a3, a3Given := cabi.Given(o.End)
	if c.IsReady() {
		r := C.go_opsmith_slice_copy(C.uintptr_t(a0), C.int64_t(o.Dim), C.int64_t(a2), C.bool(a2Given), C.int64_t(a3), C.bool(a3Given), C.int64_t(*cabi.OrPointer[int](o.Step, 1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// DiagonalCopyOptions has the optional arguments of DiagonalCopy. A zero field is its default.
type DiagonalCopyOptions struct {
	// By default, 0.
	Offset int
	// By default, 0.
	Dim1 int
	// By default, 1.
	Dim2 *int
}

// DiagonalCopy is opsmith_diagonal_copy. A copy of what `diagonal` gives.
func (self *Tensor) DiagonalCopy(options ...DiagonalCopyOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o DiagonalCopyOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_diagonal_copy(C.uintptr_t(a0), C.int64_t(o.Offset), C.int64_t(o.Dim1), C.int64_t(*cabi.OrPointer[int](o.Dim2, 1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// UnfoldCopy is opsmith_unfold_copy. A copy of what `Tensor.unfold` gives.
func (self *Tensor) UnfoldCopy(dimension int, size int, step int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_unfold_copy(C.uintptr_t(a0), C.int64_t(dimension), C.int64_t(size), C.int64_t(step))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// AsStridedCopyOptions has the optional arguments of AsStridedCopy. A zero field is its default.
type AsStridedCopyOptions struct {
	// By default, None.
	StorageOffset *int
}

// AsStridedCopy is opsmith_as_strided_copy. A copy of what `as_strided` gives.
func (self *Tensor) AsStridedCopy(size []int, stride []int, options ...AsStridedCopyOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o AsStridedCopyOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(size)
	a2 := cabi.Numbers(stride)
	a3, a3Given := cabi.Given(o.StorageOffset)
	if c.IsReady() {
		r := C.go_opsmith_as_strided_copy(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), C.int64_t(a3), C.bool(a3Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SplitCopyOptions has the optional arguments of SplitCopy. A zero field is its default.
type SplitCopyOptions struct {
	// By default, 0.
	Dim int
}

// SplitCopy is opsmith_split_copy. Copies of what `split` gives.
func (self *Tensor) SplitCopy(splitSize int, options ...SplitCopyOptions) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	var o SplitCopyOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_split_copy(C.uintptr_t(a0), C.int64_t(splitSize), C.int64_t(o.Dim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// SplitWithSizesCopyOptions has the optional arguments of SplitWithSizesCopy. A zero field is its default.
type SplitWithSizesCopyOptions struct {
	// By default, 0.
	Dim int
}

// SplitWithSizesCopy is opsmith_split_with_sizes_copy. Copies of what `split_with_sizes` gives.
func (self *Tensor) SplitWithSizesCopy(splitSizes []int, options ...SplitWithSizesCopyOptions) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	var o SplitWithSizesCopyOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(splitSizes)
	if c.IsReady() {
		r := C.go_opsmith_split_with_sizes_copy(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.int64_t(o.Dim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// UnbindCopyOptions has the optional arguments of UnbindCopy. A zero field is its default.
type UnbindCopyOptions struct {
	// By default, 0.
	Dim int
}

// UnbindCopy is opsmith_unbind_copy. Copies of what `unbind` gives.
func (self *Tensor) UnbindCopy(options ...UnbindCopyOptions) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	var o UnbindCopyOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_unbind_copy(C.uintptr_t(a0), C.int64_t(o.Dim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// DetachCopy is opsmith_detach_copy. A copy without the autograd history.
func (self *Tensor) DetachCopy() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_detach_copy(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ViewAsRealCopy is opsmith_view_as_real_copy. A copy of what `view_as_real` gives.
func (self *Tensor) ViewAsRealCopy() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_view_as_real_copy(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ViewAsComplexCopy is opsmith_view_as_complex_copy. A copy of what `view_as_complex` gives.
func (self *Tensor) ViewAsComplexCopy() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_view_as_complex_copy(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}
