// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/tensor.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_tensor_retain {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_tensor_retain(uintptr_t a0) {
  struct go_opsmith_tensor_retain r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_tensor_retain((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_tensor_copy_shape {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_tensor_copy_shape(uintptr_t a0, void* a1, void* a2, int64_t a3) {
  struct go_opsmith_tensor_copy_shape r = {.scope = opsmith_go_scope};
  r.error = opsmith_tensor_copy_shape((opsmith_tensor*)a0, (void*)a1, (void*)a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_tensor_stride {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_tensor_stride(uintptr_t a0, int64_t a1) {
  struct go_opsmith_tensor_stride r = {.scope = opsmith_go_scope};
  r.error = opsmith_tensor_stride((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_tensor_size {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_tensor_size(uintptr_t a0, int64_t a1) {
  struct go_opsmith_tensor_size r = {.scope = opsmith_go_scope};
  r.error = opsmith_tensor_size((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_tensor_dim {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_tensor_dim(uintptr_t a0) {
  struct go_opsmith_tensor_dim r = {.scope = opsmith_go_scope};
  r.error = opsmith_tensor_dim((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_tensor_numel {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_tensor_numel(uintptr_t a0) {
  struct go_opsmith_tensor_numel r = {.scope = opsmith_go_scope};
  r.error = opsmith_tensor_numel((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_tensor_dtype {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_dtype out0;
} go_opsmith_tensor_dtype(uintptr_t a0) {
  struct go_opsmith_tensor_dtype r = {.scope = opsmith_go_scope};
  r.error = opsmith_tensor_dtype((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_tensor_device {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_device out0;
} go_opsmith_tensor_device(uintptr_t a0) {
  struct go_opsmith_tensor_device r = {.scope = opsmith_go_scope};
  r.error = opsmith_tensor_device((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_tensor_layout {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_layout out0;
} go_opsmith_tensor_layout(uintptr_t a0) {
  struct go_opsmith_tensor_layout r = {.scope = opsmith_go_scope};
  r.error = opsmith_tensor_layout((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_tensor_is_cpu {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_tensor_is_cpu(uintptr_t a0) {
  struct go_opsmith_tensor_is_cpu r = {.scope = opsmith_go_scope};
  r.error = opsmith_tensor_is_cpu((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_tensor_is_cuda {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_tensor_is_cuda(uintptr_t a0) {
  struct go_opsmith_tensor_is_cuda r = {.scope = opsmith_go_scope};
  r.error = opsmith_tensor_is_cuda((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_tensor_is_meta {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_tensor_is_meta(uintptr_t a0) {
  struct go_opsmith_tensor_is_meta r = {.scope = opsmith_go_scope};
  r.error = opsmith_tensor_is_meta((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_tensor_is_sparse {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_tensor_is_sparse(uintptr_t a0) {
  struct go_opsmith_tensor_is_sparse r = {.scope = opsmith_go_scope};
  r.error = opsmith_tensor_is_sparse((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_tensor_element_size {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_tensor_element_size(uintptr_t a0) {
  struct go_opsmith_tensor_element_size r = {.scope = opsmith_go_scope};
  r.error = opsmith_tensor_element_size((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_tensor_nbytes {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_tensor_nbytes(uintptr_t a0) {
  struct go_opsmith_tensor_nbytes r = {.scope = opsmith_go_scope};
  r.error = opsmith_tensor_nbytes((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_tensor_storage_offset {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_tensor_storage_offset(uintptr_t a0) {
  struct go_opsmith_tensor_storage_offset r = {.scope = opsmith_go_scope};
  r.error = opsmith_tensor_storage_offset((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_tensor_storage_nbytes {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_tensor_storage_nbytes(uintptr_t a0) {
  struct go_opsmith_tensor_storage_nbytes r = {.scope = opsmith_go_scope};
  r.error = opsmith_tensor_storage_nbytes((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_tensor_is_contiguous {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_tensor_is_contiguous(uintptr_t a0, int32_t a1) {
  struct go_opsmith_tensor_is_contiguous r = {.scope = opsmith_go_scope};
  r.error = opsmith_tensor_is_contiguous((opsmith_tensor*)a0, a1 - 1, &r.out0);
  return r;
}

static struct go_opsmith_tensor_data_ptr {
  opsmith_error* error;
  uintptr_t scope;
  void* out0;
} go_opsmith_tensor_data_ptr(uintptr_t a0) {
  struct go_opsmith_tensor_data_ptr r = {.scope = opsmith_go_scope};
  r.error = opsmith_tensor_data_ptr((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_tensor_resolve {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_tensor_resolve(uintptr_t a0) {
  struct go_opsmith_tensor_resolve r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_tensor_resolve((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_tensor_readable_data {
  opsmith_error* error;
  uintptr_t scope;
  void* out0;
} go_opsmith_tensor_readable_data(uintptr_t a0) {
  struct go_opsmith_tensor_readable_data r = {.scope = opsmith_go_scope};
  r.error = opsmith_tensor_readable_data((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_tensor_export_data {
  opsmith_error* error;
  uintptr_t scope;
  void* out0;
} go_opsmith_tensor_export_data(uintptr_t a0) {
  struct go_opsmith_tensor_export_data r = {.scope = opsmith_go_scope};
  r.error = opsmith_tensor_export_data((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_tensor_item {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_scalar out0;
} go_opsmith_tensor_item(uintptr_t a0) {
  struct go_opsmith_tensor_item r = {.scope = opsmith_go_scope};
  r.error = opsmith_tensor_item((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_tensor_repr {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_string* out0;
} go_opsmith_tensor_repr(uintptr_t a0) {
  struct go_opsmith_tensor_repr r = {.scope = opsmith_go_scope};
  r.error = opsmith_tensor_repr((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_set_print_options {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_set_print_options(
    int64_t a0, bool a0_given, double a1, bool a1_given, int64_t a2, bool a2_given, int64_t a3,
    bool a3_given, const char* a4, bool a5, bool a5_given) {
  struct go_opsmith_set_print_options r = {.scope = opsmith_go_scope};
  r.error = opsmith_set_print_options(
      a0_given ? (int64_t[]){a0} : NULL, a1_given ? (double[]){a1} : NULL,
      a2_given ? (int64_t[]){a2} : NULL, a3_given ? (int64_t[]){a3} : NULL, a4,
      a5_given ? (bool[]){a5} : NULL);
  return r;
}

static struct go_opsmith_wrap_number {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_wrap_number(opsmith_scalar a0) {
  struct go_opsmith_wrap_number r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_wrap_number(a0, &r.out0);
  return r;
}

static struct go_opsmith_from_array {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_from_array(void* a0, int64_t a1, int32_t a2, const char* a3, int64_t a3_len) {
  struct go_opsmith_from_array r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_from_array((void*)a0, a1, a2 - 1, (const int64_t*)a3, a3_len, &r.out0);
  return r;
}

static struct go_opsmith_to_array {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_to_array(uintptr_t a0, void* a1, int64_t a2, int32_t a3) {
  struct go_opsmith_to_array r = {.scope = opsmith_go_scope};
  r.error = opsmith_to_array((opsmith_tensor*)a0, (void*)a1, a2, a3 - 1);
  return r;
}

static struct go_opsmith_from_blob {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_from_blob(
    void* a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, int32_t a3,
    int32_t a4, int32_t a4_index, void* a5, void* a6) {
  struct go_opsmith_from_blob r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_from_blob(
      (void*)a0, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len, a3 - 1,
      a4 ? (opsmith_device[]){(opsmith_device){a4 - 1, a4_index}} : NULL, (opsmith_deleter)a5,
      (void*)a6, &r.out0);
  return r;
}

static struct go_opsmith_to_dlpack {
  opsmith_error* error;
  uintptr_t scope;
  void* out0;
} go_opsmith_to_dlpack(uintptr_t a0, bool a1) {
  struct go_opsmith_to_dlpack r = {.scope = opsmith_go_scope};
  r.error = opsmith_to_dlpack((opsmith_tensor*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_from_dlpack {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_from_dlpack(void* a0, bool a1) {
  struct go_opsmith_from_dlpack r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_from_dlpack((void*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_get_item {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_get_item(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_get_item r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_get_item((opsmith_tensor*)a0, (const opsmith_subscript*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_set_item {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_set_item(uintptr_t a0, const char* a1, int64_t a1_len, uintptr_t a2) {
  struct go_opsmith_set_item r = {.scope = opsmith_go_scope};
  r.error = opsmith_set_item(
      (opsmith_tensor*)a0, (const opsmith_subscript*)a1, a1_len, (opsmith_tensor*)a2);
  return r;
}

static struct go_opsmith_set_item_scalar {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_set_item_scalar(uintptr_t a0, const char* a1, int64_t a1_len, opsmith_scalar a2) {
  struct go_opsmith_set_item_scalar r = {.scope = opsmith_go_scope};
  r.error = opsmith_set_item_scalar((opsmith_tensor*)a0, (const opsmith_subscript*)a1, a1_len, a2);
  return r;
}

static struct go_opsmith_check_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_check_out(uintptr_t a0, uintptr_t a1, const char* a2, int64_t a2_len) {
  struct go_opsmith_check_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_check_out(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor* const*)a2, a2_len);
  return r;
}

static struct go_opsmith_check_copy {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_check_copy(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_check_copy r = {.scope = opsmith_go_scope};
  r.error = opsmith_check_copy((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_assign_out {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_assign_out(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_assign_out r = {.scope = opsmith_go_scope};
  r.error = opsmith_assign_out((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_tensor_list_new {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_tensor_list_new(const char* a0, int64_t a0_len) {
  struct go_opsmith_tensor_list_new r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_tensor_list_new((opsmith_tensor* const*)a0, a0_len, &r.out0);
  return r;
}

static struct go_opsmith_tensor_list_size {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_tensor_list_size(uintptr_t a0) {
  struct go_opsmith_tensor_list_size r = {.scope = opsmith_go_scope};
  r.error = opsmith_tensor_list_size((opsmith_tensor_list*)a0, &r.out0);
  return r;
}

static struct go_opsmith_tensor_list_get {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_tensor_list_get(uintptr_t a0, int64_t a1) {
  struct go_opsmith_tensor_list_get r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_tensor_list_get((opsmith_tensor_list*)a0, a1, &r.out0);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// Retain is opsmith_tensor_retain. A second handle on the very same tensor.
func (self *Tensor) Retain() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tensor_retain(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// CopyShape is opsmith_tensor_copy_shape. The number of dimensions. If that is at most `room`, it
// also copies the sizes and the strides into those arrays of `int64_t` that are given, where no
// other thread's call can change them.
func (self *Tensor) CopyShape(sizes unsafe.Pointer, strides unsafe.Pointer, room int) (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tensor_copy_shape(C.uintptr_t(a0), sizes, strides, C.int64_t(room))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// Stride is opsmith_tensor_stride. The distance between neighbours along `dim`, in elements.
func (self *Tensor) Stride(dim int) (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tensor_stride(C.uintptr_t(a0), C.int64_t(dim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// Size is opsmith_tensor_size. The size of one dimension.
func (self *Tensor) Size(dim int) (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tensor_size(C.uintptr_t(a0), C.int64_t(dim))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// Dim is opsmith_tensor_dim. The number of dimensions.
func (self *Tensor) Dim() (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tensor_dim(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// Numel is opsmith_tensor_numel. The number of elements.
func (self *Tensor) Numel() (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tensor_numel(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// Dtype is opsmith_tensor_dtype. The type of the elements.
func (self *Tensor) Dtype() (DType, error) {
	var c cabi.Call
	var out0 DType
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tensor_dtype(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = DType(r.out0 + 1)
		}
	}
	return out0, c.End()
}

// Device is opsmith_tensor_device. Where the tensor lives.
func (self *Tensor) Device() (Device, error) {
	var c cabi.Call
	var out0 Device
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tensor_device(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = Device{Type: DeviceType(r.out0._type + 1), Index: int(r.out0.index)}
		}
	}
	return out0, c.End()
}

// Layout is opsmith_tensor_layout. Whether the tensor is dense or sparse.
func (self *Tensor) Layout() (Layout, error) {
	var c cabi.Call
	var out0 Layout
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tensor_layout(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = Layout(r.out0 + 1)
		}
	}
	return out0, c.End()
}

// IsCpu is opsmith_tensor_is_cpu. Whether the tensor is in host memory.
func (self *Tensor) IsCpu() (bool, error) {
	var c cabi.Call
	var out0 bool
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tensor_is_cpu(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// IsCuda is opsmith_tensor_is_cuda. Whether the tensor is on a CUDA device.
func (self *Tensor) IsCuda() (bool, error) {
	var c cabi.Call
	var out0 bool
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tensor_is_cuda(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// IsMeta is opsmith_tensor_is_meta. Whether the tensor has only a shape, and no data.
func (self *Tensor) IsMeta() (bool, error) {
	var c cabi.Call
	var out0 bool
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tensor_is_meta(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// IsSparse is opsmith_tensor_is_sparse. Whether the tensor has the COO layout, as the gradient of a
// sparse embedding has.
func (self *Tensor) IsSparse() (bool, error) {
	var c cabi.Call
	var out0 bool
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tensor_is_sparse(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// ElementSize is opsmith_tensor_element_size. The bytes in one element.
func (self *Tensor) ElementSize() (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tensor_element_size(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// Nbytes is opsmith_tensor_nbytes. The number of elements times the bytes in each.
func (self *Tensor) Nbytes() (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tensor_nbytes(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// StorageOffset is opsmith_tensor_storage_offset. How many elements into its storage the tensor
// starts.
func (self *Tensor) StorageOffset() (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tensor_storage_offset(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// StorageNbytes is opsmith_tensor_storage_nbytes. The size of the whole storage, of which the
// tensor may view only a part.
func (self *Tensor) StorageNbytes() (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tensor_storage_nbytes(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// TensorIsContiguousOptions has the optional arguments of IsContiguous. A zero field is its default.
type TensorIsContiguousOptions struct {
	// By default, contiguous_format.
	MemoryFormat MemoryFormat
}

// IsContiguous is opsmith_tensor_is_contiguous. Whether the elements lie without gaps in the order
// that `memory_format` names.
func (self *Tensor) IsContiguous(options ...TensorIsContiguousOptions) (bool, error) {
	var c cabi.Call
	var out0 bool
	var o TensorIsContiguousOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tensor_is_contiguous(C.uintptr_t(a0), C.int32_t(cabi.Or(o.MemoryFormat, MemoryFormatContiguousFormat)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// DataPtr is opsmith_tensor_data_ptr. The address of the first element, on the tensor's device. An
// empty tensor may have none. To use the bytes there, take the address of what `tensor_resolve`
// gives.
func (self *Tensor) DataPtr() (unsafe.Pointer, error) {
	var c cabi.Call
	var out0 unsafe.Pointer
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tensor_data_ptr(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = unsafe.Pointer(r.out0)
		}
	}
	return out0, c.End()
}

// Resolve is opsmith_tensor_resolve. A tensor whose memory holds its values as they read: this one,
// or a copy of a lazy conjugate, a lazy negation or one of libtorch's ZeroTensors. It refuses a
// sparse or meta tensor.
func (self *Tensor) Resolve() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tensor_resolve(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ReadableData is opsmith_tensor_readable_data. The address of a CPU tensor's first element, for
// reading. It refuses a tensor whose memory does not hold its values as they read, such as a lazy
// conjugate.
func (self *Tensor) ReadableData() (unsafe.Pointer, error) {
	var c cabi.Call
	var out0 unsafe.Pointer
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tensor_readable_data(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = unsafe.Pointer(r.out0)
		}
	}
	return out0, c.End()
}

// ExportData is opsmith_tensor_export_data. The address of a CPU tensor's first element, for
// reading and writing. The storage refuses to be reallocated from then on, so the address is good
// while any tensor shares that storage.
func (self *Tensor) ExportData() (unsafe.Pointer, error) {
	var c cabi.Call
	var out0 unsafe.Pointer
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tensor_export_data(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = unsafe.Pointer(r.out0)
		}
	}
	return out0, c.End()
}

// Item is opsmith_tensor_item. The value of a tensor that has one element.
func (self *Tensor) Item() (Scalar, error) {
	var c cabi.Call
	var out0 Scalar
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tensor_item(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*cabi.RawScalar)(unsafe.Pointer(&r.out0)).Value()
		}
	}
	return out0, c.End()
}

// Repr is opsmith_tensor_repr. The tensor as text. Python's `repr` is this function.
func (self *Tensor) Repr() (string, error) {
	var c cabi.Call
	var out0 string
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tensor_repr(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.String(unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// SetPrintOptionsOptions has the optional arguments of SetPrintOptions. A zero field is its default.
type SetPrintOptionsOptions struct {
	// By default, None.
	Precision *int
	// By default, None.
	Threshold *float64
	// By default, None.
	Edgeitems *int
	// By default, None.
	Linewidth *int
	// By default, None.
	Profile *string
	// By default, None.
	SciMode *bool
}

// SetPrintOptions is opsmith_set_print_options. Sets how every thread's tensors print. `profile` is
// `default`, `short` or `full`, and the numbers then override it. Without `sci_mode`, the values
// choose the notation.
func SetPrintOptions(options ...SetPrintOptionsOptions) error {
	var c cabi.Call
	var o SetPrintOptionsOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0, a0Given := cabi.Given(o.Precision)
	a1, a1Given := cabi.Given(o.Threshold)
	a2, a2Given := cabi.Given(o.Edgeitems)
	a3, a3Given := cabi.Given(o.Linewidth)
	a4 := c.OptionalText(o.Profile, "profile")
	a5, a5Given := cabi.Given(o.SciMode)
	if c.IsReady() {
		r := C.go_opsmith_set_print_options(C.int64_t(a0), C.bool(a0Given), C.double(a1), C.bool(a1Given), C.int64_t(a2), C.bool(a2Given), C.int64_t(a3), C.bool(a3Given), (*C.char)(a4), C.bool(a5), C.bool(a5Given))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// WrapNumber is opsmith_wrap_number. A zero-dimensional tensor that takes part in type promotion as
// a plain number does.
func WrapNumber(value Scalar) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Scalar(value, "value", false)
	if c.IsReady() {
		r := C.go_opsmith_wrap_number(*(*C.opsmith_scalar)(unsafe.Pointer(&a0)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FromArray is opsmith_from_array. A CPU tensor with a copy of `count` elements in row-major order.
// One size may be -1.
func FromArray(data unsafe.Pointer, count int, dtype DType, size []int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a3 := cabi.Numbers(size)
	if c.IsReady() {
		r := C.go_opsmith_from_array(data, C.int64_t(count), C.int32_t(dtype), (*C.char)(a3.Data), C.int64_t(a3.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ToArray is opsmith_to_array. Copies the elements, from any device and in row-major order, into an
// array of just that many, and converts them to its dtype.
func (self *Tensor) ToArray(data unsafe.Pointer, count int, dtype DType) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_to_array(C.uintptr_t(a0), data, C.int64_t(count), C.int32_t(dtype))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// FromBlob is opsmith_from_blob. A tensor over the caller's memory, with no copy. `deleter` is
// called with `context` when the last tensor that shares the memory is gone, and is not called if
// this function fails. A CUDA device with the index -1 is the one that `data` is on.
func FromBlob(data unsafe.Pointer, size []int, stride []int, dtype DType, device Device, deleter unsafe.Pointer, context unsafe.Pointer) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a1 := cabi.Numbers(size)
	a2 := cabi.Numbers(stride)
	if c.IsReady() {
		r := C.go_opsmith_from_blob(data, (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), C.int32_t(dtype), C.int32_t(device.Type), C.int32_t(device.Index), deleter, context)
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ToDlpack is opsmith_to_dlpack. Shares the tensor as a `DLManagedTensorVersioned`, or as a
// `DLManagedTensor` if `versioned` is false. The receiver calls its deleter.
func (self *Tensor) ToDlpack(versioned bool) (unsafe.Pointer, error) {
	var c cabi.Call
	var out0 unsafe.Pointer
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_to_dlpack(C.uintptr_t(a0), C.bool(versioned))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = unsafe.Pointer(r.out0)
		}
	}
	return out0, c.End()
}

// FromDlpack is opsmith_from_dlpack. Takes over a DLPack tensor, with no copy. On failure the
// caller still owns it.
func FromDlpack(managed unsafe.Pointer, versioned bool) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	if c.IsReady() {
		r := C.go_opsmith_from_dlpack(managed, C.bool(versioned))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// GetItem is opsmith_get_item. `self[items]`: a view for integers and slices, and a copy for index
// tensors and masks.
func (self *Tensor) GetItem(items []Index) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Subscripts(items, "items")
	if c.IsReady() {
		r := C.go_opsmith_get_item(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SetItem is opsmith_set_item. `self[items] = value`, with `value` broadcast to fit.
func (self *Tensor) SetItem(items []Index, value *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Subscripts(items, "items")
	a2 := c.Handle((*cabi.Handle)(value), "value")
	if c.IsReady() {
		r := C.go_opsmith_set_item(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SetItemScalar is opsmith_set_item_scalar. `self[items] = value`, for a number that the tensor's
// dtype can hold.
func (self *Tensor) SetItemScalar(items []Index, value Scalar) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Subscripts(items, "items")
	a2 := c.Scalar(value, "value", false)
	if c.IsReady() {
		r := C.go_opsmith_set_item_scalar(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), *(*C.opsmith_scalar)(unsafe.Pointer(&a2)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// CheckOut is opsmith_check_out. Refuses an `out` that cannot take `value`, which was computed from
// `inputs`: one of the wrong shape that is not empty, one whose dtype cannot hold it, or one that
// partly overlaps an input.
func CheckOut(out *Tensor, value *Tensor, inputs []*Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(out), "out")
	a1 := c.Handle((*cabi.Handle)(value), "value")
	a2 := cabi.Handles(&c, inputs, "inputs")
	if c.IsReady() {
		r := C.go_opsmith_check_out(C.uintptr_t(a0), C.uintptr_t(a1), (*C.char)(a2.Data), C.int64_t(a2.Length))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// CheckCopy is opsmith_check_copy. Fails wherever `copy_` would with gradients off, and changes
// nothing. Checking every tensor first lets a model be loaded wholly or not at all.
func (self *Tensor) CheckCopy(source *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(source), "source")
	if c.IsReady() {
		r := C.go_opsmith_check_copy(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// AssignOut is opsmith_assign_out. Copies a result into `out`, which drops its old history and
// takes on that of `value`.
func AssignOut(out *Tensor, value *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(out), "out")
	a1 := c.Handle((*cabi.Handle)(value), "value")
	if c.IsReady() {
		r := C.go_opsmith_assign_out(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// NewTensorList is opsmith_tensor_list_new. A list that holds its own reference to each tensor.
func NewTensorList(tensors []*Tensor) (*TensorList, error) {
	var c cabi.Call
	var out0 *TensorList
	a0 := cabi.Handles(&c, tensors, "tensors")
	if c.IsReady() {
		r := C.go_opsmith_tensor_list_new((*C.char)(a0.Data), C.int64_t(a0.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*TensorList)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Size is opsmith_tensor_list_size. How many items the list has.
func (list *TensorList) Size() (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(list), "list")
	if c.IsReady() {
		r := C.go_opsmith_tensor_list_size(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// Get is opsmith_tensor_list_get. A new handle on one item, or NULL where the list has a gap, such
// as an unused gradient.
func (list *TensorList) Get(index int) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(list), "list")
	if c.IsReady() {
		r := C.go_opsmith_tensor_list_get(C.uintptr_t(a0), C.int64_t(index))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}
