// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/conversion.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_clone {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_clone(uintptr_t a0, int32_t a1) {
  struct go_opsmith_clone r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_clone(
      (opsmith_tensor*)a0, a1 ? (opsmith_memory_format[]){a1 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_contiguous {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_contiguous(uintptr_t a0, int32_t a1) {
  struct go_opsmith_contiguous r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_contiguous((opsmith_tensor*)a0, a1 - 1, &r.out0);
  return r;
}

static struct go_opsmith_copy_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_copy_(uintptr_t a0, uintptr_t a1, bool a2) {
  struct go_opsmith_copy_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_copy_((opsmith_tensor*)a0, (opsmith_tensor*)a1, a2);
  return r;
}

static struct go_opsmith_detach {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_detach(uintptr_t a0) {
  struct go_opsmith_detach r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_detach((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_detach_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_detach_(uintptr_t a0) {
  struct go_opsmith_detach_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_detach_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_fill {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_fill(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_fill r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_fill((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_fill_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_fill_(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_fill_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_fill_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_fill_tensor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_fill_tensor(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_fill_tensor r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_fill_tensor((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_fill_tensor_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_fill_tensor_(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_fill_tensor_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_fill_tensor_((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_zero_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_zero_(uintptr_t a0) {
  struct go_opsmith_zero_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_zero_((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_fill_diagonal_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_fill_diagonal_(uintptr_t a0, opsmith_scalar a1, bool a2) {
  struct go_opsmith_fill_diagonal_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_fill_diagonal_((opsmith_tensor*)a0, a1, a2);
  return r;
}

static struct go_opsmith_to_dtype {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_to_dtype(uintptr_t a0, int32_t a1, bool a2, bool a3, int32_t a4) {
  struct go_opsmith_to_dtype r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_to_dtype(
      (opsmith_tensor*)a0, a1 - 1, a2, a3, a4 ? (opsmith_memory_format[]){a4 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_to {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_to(
    uintptr_t a0, int32_t a1, int32_t a1_index, int32_t a2, bool a3, bool a4, int32_t a5) {
  struct go_opsmith_to r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_to(
      (opsmith_tensor*)a0, a1 ? (opsmith_device[]){(opsmith_device){a1 - 1, a1_index}} : NULL,
      a2 ? (opsmith_dtype[]){a2 - 1} : NULL, a3, a4, a5 ? (opsmith_memory_format[]){a5 - 1} : NULL,
      &r.out0);
  return r;
}

static struct go_opsmith_to_other {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_to_other(uintptr_t a0, uintptr_t a1, bool a2, bool a3, int32_t a4) {
  struct go_opsmith_to_other r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_to_other(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, a2, a3,
      a4 ? (opsmith_memory_format[]){a4 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_to_cpu {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_to_cpu(uintptr_t a0, int32_t a1) {
  struct go_opsmith_to_cpu r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_to_cpu(
      (opsmith_tensor*)a0, a1 ? (opsmith_memory_format[]){a1 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_is_pinned {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_is_pinned(uintptr_t a0) {
  struct go_opsmith_is_pinned r = {.scope = opsmith_go_scope};
  r.error = opsmith_is_pinned((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_to_float32 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_to_float32(uintptr_t a0, int32_t a1) {
  struct go_opsmith_to_float32 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_to_float32(
      (opsmith_tensor*)a0, a1 ? (opsmith_memory_format[]){a1 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_to_float64 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_to_float64(uintptr_t a0, int32_t a1) {
  struct go_opsmith_to_float64 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_to_float64(
      (opsmith_tensor*)a0, a1 ? (opsmith_memory_format[]){a1 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_to_float16 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_to_float16(uintptr_t a0, int32_t a1) {
  struct go_opsmith_to_float16 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_to_float16(
      (opsmith_tensor*)a0, a1 ? (opsmith_memory_format[]){a1 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_to_bfloat16 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_to_bfloat16(uintptr_t a0, int32_t a1) {
  struct go_opsmith_to_bfloat16 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_to_bfloat16(
      (opsmith_tensor*)a0, a1 ? (opsmith_memory_format[]){a1 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_to_complex64 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_to_complex64(uintptr_t a0, int32_t a1) {
  struct go_opsmith_to_complex64 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_to_complex64(
      (opsmith_tensor*)a0, a1 ? (opsmith_memory_format[]){a1 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_to_complex128 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_to_complex128(uintptr_t a0, int32_t a1) {
  struct go_opsmith_to_complex128 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_to_complex128(
      (opsmith_tensor*)a0, a1 ? (opsmith_memory_format[]){a1 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_to_complex32 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_to_complex32(uintptr_t a0, int32_t a1) {
  struct go_opsmith_to_complex32 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_to_complex32(
      (opsmith_tensor*)a0, a1 ? (opsmith_memory_format[]){a1 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_to_int64 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_to_int64(uintptr_t a0, int32_t a1) {
  struct go_opsmith_to_int64 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_to_int64(
      (opsmith_tensor*)a0, a1 ? (opsmith_memory_format[]){a1 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_to_int32 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_to_int32(uintptr_t a0, int32_t a1) {
  struct go_opsmith_to_int32 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_to_int32(
      (opsmith_tensor*)a0, a1 ? (opsmith_memory_format[]){a1 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_to_int16 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_to_int16(uintptr_t a0, int32_t a1) {
  struct go_opsmith_to_int16 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_to_int16(
      (opsmith_tensor*)a0, a1 ? (opsmith_memory_format[]){a1 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_to_int8 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_to_int8(uintptr_t a0, int32_t a1) {
  struct go_opsmith_to_int8 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_to_int8(
      (opsmith_tensor*)a0, a1 ? (opsmith_memory_format[]){a1 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_to_uint8 {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_to_uint8(uintptr_t a0, int32_t a1) {
  struct go_opsmith_to_uint8 r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_to_uint8(
      (opsmith_tensor*)a0, a1 ? (opsmith_memory_format[]){a1 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_to_bool {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_to_bool(uintptr_t a0, int32_t a1) {
  struct go_opsmith_to_bool r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_to_bool(
      (opsmith_tensor*)a0, a1 ? (opsmith_memory_format[]){a1 - 1} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_type_as {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_type_as(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_type_as r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_type_as((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_to_dense {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_to_dense(uintptr_t a0) {
  struct go_opsmith_to_dense r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_to_dense((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_resize_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_resize_(uintptr_t a0, const char* a1, int64_t a1_len, int32_t a2) {
  struct go_opsmith_resize_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_resize_(
      (opsmith_tensor*)a0, (const int64_t*)a1, a1_len,
      a2 ? (opsmith_memory_format[]){a2 - 1} : NULL);
  return r;
}

static struct go_opsmith_resize_as_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_resize_as_(uintptr_t a0, uintptr_t a1, int32_t a2) {
  struct go_opsmith_resize_as_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_resize_as_(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, a2 ? (opsmith_memory_format[]){a2 - 1} : NULL);
  return r;
}

static struct go_opsmith_is_floating_point {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_is_floating_point(uintptr_t a0) {
  struct go_opsmith_is_floating_point r = {.scope = opsmith_go_scope};
  r.error = opsmith_is_floating_point((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_is_complex {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_is_complex(uintptr_t a0) {
  struct go_opsmith_is_complex r = {.scope = opsmith_go_scope};
  r.error = opsmith_is_complex((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_is_signed {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_is_signed(uintptr_t a0) {
  struct go_opsmith_is_signed r = {.scope = opsmith_go_scope};
  r.error = opsmith_is_signed((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_is_same_size {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_is_same_size(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_is_same_size r = {.scope = opsmith_go_scope};
  r.error = opsmith_is_same_size((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_result_type {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_dtype out0;
} go_opsmith_result_type(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_result_type r = {.scope = opsmith_go_scope};
  r.error = opsmith_result_type((opsmith_tensor*)a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_result_type_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_dtype out0;
} go_opsmith_result_type_scalar(uintptr_t a0, opsmith_scalar a1) {
  struct go_opsmith_result_type_scalar r = {.scope = opsmith_go_scope};
  r.error = opsmith_result_type_scalar((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_result_type_scalar_tensor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_dtype out0;
} go_opsmith_result_type_scalar_tensor(opsmith_scalar a0, uintptr_t a1) {
  struct go_opsmith_result_type_scalar_tensor r = {.scope = opsmith_go_scope};
  r.error = opsmith_result_type_scalar_tensor(a0, (opsmith_tensor*)a1, &r.out0);
  return r;
}

static struct go_opsmith_result_type_scalar_scalar {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_dtype out0;
} go_opsmith_result_type_scalar_scalar(opsmith_scalar a0, opsmith_scalar a1) {
  struct go_opsmith_result_type_scalar_scalar r = {.scope = opsmith_go_scope};
  r.error = opsmith_result_type_scalar_scalar(a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_promote_types {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_dtype out0;
} go_opsmith_promote_types(int32_t a0, int32_t a1) {
  struct go_opsmith_promote_types r = {.scope = opsmith_go_scope};
  r.error = opsmith_promote_types(a0 - 1, a1 - 1, &r.out0);
  return r;
}

static struct go_opsmith_can_cast {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_can_cast(int32_t a0, int32_t a1) {
  struct go_opsmith_can_cast r = {.scope = opsmith_go_scope};
  r.error = opsmith_can_cast(a0 - 1, a1 - 1, &r.out0);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// CloneOptions has the optional arguments of Clone. A zero field is its default.
type CloneOptions struct {
	// By default, None.
	MemoryFormat MemoryFormat
}

// Clone is opsmith_clone. A copy with memory of its own, through which gradients flow.
func (self *Tensor) Clone(options ...CloneOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o CloneOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_clone(C.uintptr_t(a0), C.int32_t(o.MemoryFormat))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ContiguousOptions has the optional arguments of Contiguous. A zero field is its default.
type ContiguousOptions struct {
	// By default, contiguous_format.
	MemoryFormat MemoryFormat
}

// Contiguous is opsmith_contiguous. The tensor itself if it is laid out as `memory_format` says,
// and otherwise a copy that is.
func (self *Tensor) Contiguous(options ...ContiguousOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ContiguousOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_contiguous(C.uintptr_t(a0), C.int32_t(cabi.Or(o.MemoryFormat, MemoryFormatContiguousFormat)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// CopyInPlaceOptions has the optional arguments of Copy_. A zero field is its default.
type CopyInPlaceOptions struct {
	// By default, False.
	NonBlocking bool
}

// Copy_ is opsmith_copy_. Overwrites the tensor with `other`, broadcast and converted to fit.
func (self *Tensor) Copy_(other *Tensor, options ...CopyInPlaceOptions) error {
	var c cabi.Call
	var o CopyInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_copy_(C.uintptr_t(a0), C.uintptr_t(a1), C.bool(o.NonBlocking))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Detach is opsmith_detach. The same memory without the autograd history.
func (self *Tensor) Detach() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_detach(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Detach_ is opsmith_detach_. Drops the tensor's autograd history, which makes it a leaf.
func (self *Tensor) Detach_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_detach_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Fill is opsmith_fill. A tensor like the input in which every element is `value`.
func (self *Tensor) Fill(value Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(value, "value", false)
	if c.IsReady() {
		r := C.go_opsmith_fill(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Fill_ is opsmith_fill_. The in-place form of `fill`. A tensor like the input in which every
// element is `value`.
func (self *Tensor) Fill_(value Scalar) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(value, "value", false)
	if c.IsReady() {
		r := C.go_opsmith_fill_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// FillTensor is opsmith_fill_tensor. A tensor like the input in which every element is `value`.
func (self *Tensor) FillTensor(value *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(value), "value")
	if c.IsReady() {
		r := C.go_opsmith_fill_tensor(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FillTensor_ is opsmith_fill_tensor_. The in-place form of `fill`. A tensor like the input in
// which every element is `value`.
func (self *Tensor) FillTensor_(value *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(value), "value")
	if c.IsReady() {
		r := C.go_opsmith_fill_tensor_(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Zero_ is opsmith_zero_. Sets every element to zero.
func (self *Tensor) Zero_() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_zero_(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// FillDiagonalInPlaceOptions has the optional arguments of FillDiagonal_. A zero field is its default.
type FillDiagonalInPlaceOptions struct {
	// By default, False.
	Wrap bool
}

// FillDiagonal_ is opsmith_fill_diagonal_. Sets the main diagonal. With `wrap`, it repeats down a
// tall matrix.
func (self *Tensor) FillDiagonal_(fillValue Scalar, options ...FillDiagonalInPlaceOptions) error {
	var c cabi.Call
	var o FillDiagonalInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Scalar(fillValue, "fill_value", false)
	if c.IsReady() {
		r := C.go_opsmith_fill_diagonal_(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)), C.bool(o.Wrap))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ToDtypeOptions has the optional arguments of ToDtype. A zero field is its default.
type ToDtypeOptions struct {
	// By default, False.
	NonBlocking bool
	// By default, False.
	Copy bool
	// By default, None.
	MemoryFormat MemoryFormat
}

// ToDtype is opsmith_to_dtype. Converts to a dtype, a device, or those of `other`. With nothing to
// change it returns the tensor itself, unless `copy` is set.
func (self *Tensor) ToDtype(dtype DType, options ...ToDtypeOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ToDtypeOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_to_dtype(C.uintptr_t(a0), C.int32_t(dtype), C.bool(o.NonBlocking), C.bool(o.Copy), C.int32_t(o.MemoryFormat))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ToOptions has the optional arguments of To. A zero field is its default.
type ToOptions struct {
	// By default, None.
	Device Device
	// By default, None.
	Dtype DType
	// By default, False.
	NonBlocking bool
	// By default, False.
	Copy bool
	// By default, None.
	MemoryFormat MemoryFormat
}

// To is opsmith_to. Converts to a dtype, a device, or those of `other`. With nothing to change it
// returns the tensor itself, unless `copy` is set.
func (self *Tensor) To(options ...ToOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ToOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_to(C.uintptr_t(a0), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.int32_t(o.Dtype), C.bool(o.NonBlocking), C.bool(o.Copy), C.int32_t(o.MemoryFormat))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ToOtherOptions has the optional arguments of ToOther. A zero field is its default.
type ToOtherOptions struct {
	// By default, False.
	NonBlocking bool
	// By default, False.
	Copy bool
	// By default, None.
	MemoryFormat MemoryFormat
}

// ToOther is opsmith_to_other. Converts to a dtype, a device, or those of `other`. With nothing to
// change it returns the tensor itself, unless `copy` is set.
func (self *Tensor) ToOther(other *Tensor, options ...ToOtherOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ToOtherOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_to_other(C.uintptr_t(a0), C.uintptr_t(a1), C.bool(o.NonBlocking), C.bool(o.Copy), C.int32_t(o.MemoryFormat))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ToCpuOptions has the optional arguments of ToCpu. A zero field is its default.
type ToCpuOptions struct {
	// By default, None.
	MemoryFormat MemoryFormat
}

// ToCpu is opsmith_to_cpu. The tensor in host memory.
func (self *Tensor) ToCpu(options ...ToCpuOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ToCpuOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_to_cpu(C.uintptr_t(a0), C.int32_t(o.MemoryFormat))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// IsPinned is opsmith_is_pinned. Whether the tensor is in page-locked host memory.
func (self *Tensor) IsPinned() (bool, error) {
	var c cabi.Call
	var out0 bool
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_is_pinned(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// ToFloat32Options has the optional arguments of ToFloat32. A zero field is its default.
type ToFloat32Options struct {
	// By default, None.
	MemoryFormat MemoryFormat
}

// ToFloat32 is opsmith_to_float32. Converts to `float32`.
func (self *Tensor) ToFloat32(options ...ToFloat32Options) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ToFloat32Options
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_to_float32(C.uintptr_t(a0), C.int32_t(o.MemoryFormat))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ToFloat64Options has the optional arguments of ToFloat64. A zero field is its default.
type ToFloat64Options struct {
	// By default, None.
	MemoryFormat MemoryFormat
}

// ToFloat64 is opsmith_to_float64. Converts to `float64`.
func (self *Tensor) ToFloat64(options ...ToFloat64Options) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ToFloat64Options
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_to_float64(C.uintptr_t(a0), C.int32_t(o.MemoryFormat))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ToFloat16Options has the optional arguments of ToFloat16. A zero field is its default.
type ToFloat16Options struct {
	// By default, None.
	MemoryFormat MemoryFormat
}

// ToFloat16 is opsmith_to_float16. Converts to `float16`.
func (self *Tensor) ToFloat16(options ...ToFloat16Options) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ToFloat16Options
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_to_float16(C.uintptr_t(a0), C.int32_t(o.MemoryFormat))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ToBfloat16Options has the optional arguments of ToBfloat16. A zero field is its default.
type ToBfloat16Options struct {
	// By default, None.
	MemoryFormat MemoryFormat
}

// ToBfloat16 is opsmith_to_bfloat16. Converts to `bfloat16`.
func (self *Tensor) ToBfloat16(options ...ToBfloat16Options) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ToBfloat16Options
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_to_bfloat16(C.uintptr_t(a0), C.int32_t(o.MemoryFormat))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ToComplex64Options has the optional arguments of ToComplex64. A zero field is its default.
type ToComplex64Options struct {
	// By default, None.
	MemoryFormat MemoryFormat
}

// ToComplex64 is opsmith_to_complex64. Converts to `complex64`.
func (self *Tensor) ToComplex64(options ...ToComplex64Options) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ToComplex64Options
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_to_complex64(C.uintptr_t(a0), C.int32_t(o.MemoryFormat))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ToComplex128Options has the optional arguments of ToComplex128. A zero field is its default.
type ToComplex128Options struct {
	// By default, None.
	MemoryFormat MemoryFormat
}

// ToComplex128 is opsmith_to_complex128. Converts to `complex128`.
func (self *Tensor) ToComplex128(options ...ToComplex128Options) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ToComplex128Options
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_to_complex128(C.uintptr_t(a0), C.int32_t(o.MemoryFormat))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ToComplex32Options has the optional arguments of ToComplex32. A zero field is its default.
type ToComplex32Options struct {
	// By default, None.
	MemoryFormat MemoryFormat
}

// ToComplex32 is opsmith_to_complex32. Converts to `complex32`.
func (self *Tensor) ToComplex32(options ...ToComplex32Options) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ToComplex32Options
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_to_complex32(C.uintptr_t(a0), C.int32_t(o.MemoryFormat))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ToInt64Options has the optional arguments of ToInt64. A zero field is its default.
type ToInt64Options struct {
	// By default, None.
	MemoryFormat MemoryFormat
}

// ToInt64 is opsmith_to_int64. Converts to `int64`.
func (self *Tensor) ToInt64(options ...ToInt64Options) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ToInt64Options
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_to_int64(C.uintptr_t(a0), C.int32_t(o.MemoryFormat))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ToInt32Options has the optional arguments of ToInt32. A zero field is its default.
type ToInt32Options struct {
	// By default, None.
	MemoryFormat MemoryFormat
}

// ToInt32 is opsmith_to_int32. Converts to `int32`.
func (self *Tensor) ToInt32(options ...ToInt32Options) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ToInt32Options
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_to_int32(C.uintptr_t(a0), C.int32_t(o.MemoryFormat))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ToInt16Options has the optional arguments of ToInt16. A zero field is its default.
type ToInt16Options struct {
	// By default, None.
	MemoryFormat MemoryFormat
}

// ToInt16 is opsmith_to_int16. Converts to `int16`.
func (self *Tensor) ToInt16(options ...ToInt16Options) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ToInt16Options
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_to_int16(C.uintptr_t(a0), C.int32_t(o.MemoryFormat))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ToInt8Options has the optional arguments of ToInt8. A zero field is its default.
type ToInt8Options struct {
	// By default, None.
	MemoryFormat MemoryFormat
}

// ToInt8 is opsmith_to_int8. Converts to `int8`.
func (self *Tensor) ToInt8(options ...ToInt8Options) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ToInt8Options
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_to_int8(C.uintptr_t(a0), C.int32_t(o.MemoryFormat))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ToUint8Options has the optional arguments of ToUint8. A zero field is its default.
type ToUint8Options struct {
	// By default, None.
	MemoryFormat MemoryFormat
}

// ToUint8 is opsmith_to_uint8. Converts to `uint8`.
func (self *Tensor) ToUint8(options ...ToUint8Options) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ToUint8Options
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_to_uint8(C.uintptr_t(a0), C.int32_t(o.MemoryFormat))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ToBoolOptions has the optional arguments of ToBool. A zero field is its default.
type ToBoolOptions struct {
	// By default, None.
	MemoryFormat MemoryFormat
}

// ToBool is opsmith_to_bool. Converts to `bool`.
func (self *Tensor) ToBool(options ...ToBoolOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ToBoolOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_to_bool(C.uintptr_t(a0), C.int32_t(o.MemoryFormat))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// TypeAs is opsmith_type_as. Converts to the dtype and device of `other`.
func (self *Tensor) TypeAs(other *Tensor) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_type_as(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ToDense is opsmith_to_dense. The dense form of a sparse tensor. A dense tensor is returned as it
// is.
func (self *Tensor) ToDense() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_to_dense(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ResizeInPlaceOptions has the optional arguments of Resize_. A zero field is its default.
type ResizeInPlaceOptions struct {
	// By default, None.
	MemoryFormat MemoryFormat
}

// Resize_ is opsmith_resize_. Gives the tensor a new shape over its storage, which grows if need
// be. New elements are not initialised.
func (self *Tensor) Resize_(size []int, options ...ResizeInPlaceOptions) error {
	var c cabi.Call
	var o ResizeInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Numbers(size)
	if c.IsReady() {
		r := C.go_opsmith_resize_(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.int32_t(o.MemoryFormat))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ResizeAsInPlaceOptions has the optional arguments of ResizeAs_. A zero field is its default.
type ResizeAsInPlaceOptions struct {
	// By default, None.
	MemoryFormat MemoryFormat
}

// ResizeAs_ is opsmith_resize_as_. Resizes the tensor to the shape of another.
func (self *Tensor) ResizeAs_(theTemplate *Tensor, options ...ResizeAsInPlaceOptions) error {
	var c cabi.Call
	var o ResizeAsInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(theTemplate), "the_template")
	if c.IsReady() {
		r := C.go_opsmith_resize_as_(C.uintptr_t(a0), C.uintptr_t(a1), C.int32_t(o.MemoryFormat))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// IsFloatingPoint is opsmith_is_floating_point. Whether the dtype is a real floating-point one.
func (self *Tensor) IsFloatingPoint() (bool, error) {
	var c cabi.Call
	var out0 bool
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_is_floating_point(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// IsComplex is opsmith_is_complex. Whether the dtype is a complex one.
func (self *Tensor) IsComplex() (bool, error) {
	var c cabi.Call
	var out0 bool
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_is_complex(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// IsSigned is opsmith_is_signed. Whether the dtype has negative values.
func (self *Tensor) IsSigned() (bool, error) {
	var c cabi.Call
	var out0 bool
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_is_signed(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// IsSameSize is opsmith_is_same_size. Whether two tensors have the same shape.
func (self *Tensor) IsSameSize(other *Tensor) (bool, error) {
	var c cabi.Call
	var out0 bool
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_is_same_size(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// ResultType is opsmith_result_type. The dtype that arithmetic on the two operands gives.
func ResultType(tensor *Tensor, other *Tensor) (DType, error) {
	var c cabi.Call
	var out0 DType
	a0 := c.Handle((*cabi.Handle)(tensor), "tensor")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_result_type(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = DType(r.out0 + 1)
		}
	}
	return out0, c.End()
}

// ResultTypeScalar is opsmith_result_type_scalar. The dtype that arithmetic on the two operands
// gives.
func ResultTypeScalar(tensor *Tensor, other Scalar) (DType, error) {
	var c cabi.Call
	var out0 DType
	a0 := c.Handle((*cabi.Handle)(tensor), "tensor")
	a1 := c.Scalar(other, "other", false)
	if c.IsReady() {
		r := C.go_opsmith_result_type_scalar(C.uintptr_t(a0), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = DType(r.out0 + 1)
		}
	}
	return out0, c.End()
}

// ResultTypeScalarTensor is opsmith_result_type_scalar_tensor. The dtype that arithmetic on the two
// operands gives.
func ResultTypeScalarTensor(scalar Scalar, tensor *Tensor) (DType, error) {
	var c cabi.Call
	var out0 DType
	a0 := c.Scalar(scalar, "scalar", false)
	a1 := c.Handle((*cabi.Handle)(tensor), "tensor")
	if c.IsReady() {
		r := C.go_opsmith_result_type_scalar_tensor(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = DType(r.out0 + 1)
		}
	}
	return out0, c.End()
}

// ResultTypeScalarScalar is opsmith_result_type_scalar_scalar. The dtype that arithmetic on the two
// operands gives.
func ResultTypeScalarScalar(scalar1 Scalar, scalar2 Scalar) (DType, error) {
	var c cabi.Call
	var out0 DType
	a0 := c.Scalar(scalar1, "scalar1", false)
	a1 := c.Scalar(scalar2, "scalar2", false)
	if c.IsReady() {
		r := C.go_opsmith_result_type_scalar_scalar(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)), *(*C.opsmith_scalar)(unsafe.Pointer(&a1)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = DType(r.out0 + 1)
		}
	}
	return out0, c.End()
}

// PromoteTypes is opsmith_promote_types. The smallest dtype that holds values of both.
func PromoteTypes(type1 DType, type2 DType) (DType, error) {
	var c cabi.Call
	var out0 DType
	if c.IsReady() {
		r := C.go_opsmith_promote_types(C.int32_t(type1), C.int32_t(type2))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = DType(r.out0 + 1)
		}
	}
	return out0, c.End()
}

// CanCast is opsmith_can_cast. Whether type promotion allows a result of one dtype to be stored as
// another.
func CanCast(from_ DType, to DType) (bool, error) {
	var c cabi.Call
	var out0 bool
	if c.IsReady() {
		r := C.go_opsmith_can_cast(C.int32_t(from_), C.int32_t(to))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}
