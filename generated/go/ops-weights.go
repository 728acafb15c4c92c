// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/weights.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_weights_open {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_weights* out0;
  void* out0_free;
} go_opsmith_weights_open(const char* a0) {
  struct go_opsmith_weights_open r = {.scope = opsmith_go_scope, .out0_free = opsmith_weights_free};
  r.error = opsmith_weights_open(a0, &r.out0);
  return r;
}

static struct go_opsmith_weights_open_mode {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_weights* out0;
  void* out0_free;
} go_opsmith_weights_open_mode(const char* a0, int32_t a1) {
  struct go_opsmith_weights_open_mode r = {.scope = opsmith_go_scope, .out0_free = opsmith_weights_free};
  r.error = opsmith_weights_open_mode(a0, a1 - 1, &r.out0);
  return r;
}

static struct go_opsmith_weights_open_file {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_weights* out0;
  void* out0_free;
} go_opsmith_weights_open_file(uintptr_t a0) {
  struct go_opsmith_weights_open_file r = {.scope = opsmith_go_scope, .out0_free = opsmith_weights_free};
  r.error = opsmith_weights_open_file((opsmith_file*)a0, &r.out0);
  return r;
}

static struct go_opsmith_weights_count {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_weights_count(uintptr_t a0) {
  struct go_opsmith_weights_count r = {.scope = opsmith_go_scope};
  r.error = opsmith_weights_count((opsmith_weights*)a0, &r.out0);
  return r;
}

static struct go_opsmith_weights_name {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_string* out0;
} go_opsmith_weights_name(uintptr_t a0, int64_t a1) {
  struct go_opsmith_weights_name r = {.scope = opsmith_go_scope};
  r.error = opsmith_weights_name((opsmith_weights*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_weights_contains {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_weights_contains(uintptr_t a0, const char* a1) {
  struct go_opsmith_weights_contains r = {.scope = opsmith_go_scope};
  r.error = opsmith_weights_contains((opsmith_weights*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_weights_shape {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_extents out0;
} go_opsmith_weights_shape(uintptr_t a0, const char* a1) {
  struct go_opsmith_weights_shape r = {.scope = opsmith_go_scope};
  r.error = opsmith_weights_shape((opsmith_weights*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_weights_dtype {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_dtype out0;
} go_opsmith_weights_dtype(uintptr_t a0, const char* a1) {
  struct go_opsmith_weights_dtype r = {.scope = opsmith_go_scope};
  r.error = opsmith_weights_dtype((opsmith_weights*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_weights_metadata_count {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_weights_metadata_count(uintptr_t a0) {
  struct go_opsmith_weights_metadata_count r = {.scope = opsmith_go_scope};
  r.error = opsmith_weights_metadata_count((opsmith_weights*)a0, &r.out0);
  return r;
}

static struct go_opsmith_weights_metadata_key {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_string* out0;
} go_opsmith_weights_metadata_key(uintptr_t a0, int64_t a1) {
  struct go_opsmith_weights_metadata_key r = {.scope = opsmith_go_scope};
  r.error = opsmith_weights_metadata_key((opsmith_weights*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_weights_metadata {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_string* out0;
} go_opsmith_weights_metadata(uintptr_t a0, const char* a1, const char* a2) {
  struct go_opsmith_weights_metadata r = {.scope = opsmith_go_scope};
  r.error = opsmith_weights_metadata((opsmith_weights*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_weights_describe {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_string* out0;
} go_opsmith_weights_describe(uintptr_t a0) {
  struct go_opsmith_weights_describe r = {.scope = opsmith_go_scope};
  r.error = opsmith_weights_describe((opsmith_weights*)a0, &r.out0);
  return r;
}

static struct go_opsmith_weights_get {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_weights_get(uintptr_t a0, const char* a1) {
  struct go_opsmith_weights_get r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_weights_get((opsmith_weights*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_weights_get_device {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_weights_get_device(uintptr_t a0, const char* a1, int32_t a2, int32_t a2_index) {
  struct go_opsmith_weights_get_device r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_weights_get_device(
      (opsmith_weights*)a0, a1, (opsmith_device){a2 - 1, a2_index}, &r.out0);
  return r;
}

static struct go_opsmith_weights_get_all {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_weights_get_all(uintptr_t a0, int32_t a1, int32_t a1_index) {
  struct go_opsmith_weights_get_all r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_weights_get_all(
      (opsmith_weights*)a0, a1 ? (opsmith_device[]){(opsmith_device){a1 - 1, a1_index}} : NULL,
      &r.out0);
  return r;
}

static struct go_opsmith_weights_verify {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_weights_verify(uintptr_t a0) {
  struct go_opsmith_weights_verify r = {.scope = opsmith_go_scope};
  r.error = opsmith_weights_verify((opsmith_weights*)a0);
  return r;
}

static struct go_opsmith_weights_save {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_weights_save(
    const char* a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len,
    const char* a3, int64_t a3_len, const char* a4, int64_t a4_len) {
  struct go_opsmith_weights_save r = {.scope = opsmith_go_scope};
  r.error = opsmith_weights_save(
      a0, (const char* const*)a1, a1_len, (opsmith_tensor* const*)a2, a2_len,
      (const char* const*)a3, a3_len, (const char* const*)a4, a4_len);
  return r;
}

static struct go_opsmith_weights_save_tree {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_weights_save_tree(
    const char* a0, const char* a1, const char* a2, int64_t a2_len, const char* a3,
    int64_t a3_len, const char* a4, int64_t a4_len, const char* a5, int64_t a5_len) {
  struct go_opsmith_weights_save_tree r = {.scope = opsmith_go_scope};
  r.error = opsmith_weights_save_tree(
      a0, a1, (const char* const*)a2, a2_len, (opsmith_tensor* const*)a3, a3_len,
      (const char* const*)a4, a4_len, (const char* const*)a5, a5_len);
  return r;
}

static struct go_opsmith_weights_write {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_weights_write(
    int64_t a0, const char* a1, const char* a2, int64_t a2_len, const char* a3, int64_t a3_len) {
  struct go_opsmith_weights_write r = {.scope = opsmith_go_scope};
  r.error = opsmith_weights_write(
      a0, a1, (const char* const*)a2, a2_len, (opsmith_tensor* const*)a3, a3_len);
  return r;
}

static struct go_opsmith_weights_find {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_string* out0;
} go_opsmith_weights_find(const char* a0) {
  struct go_opsmith_weights_find r = {.scope = opsmith_go_scope};
  r.error = opsmith_weights_find(a0, &r.out0);
  return r;
}

static struct go_opsmith_weights_index {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_string* out0;
} go_opsmith_weights_index(const char* a0) {
  struct go_opsmith_weights_index r = {.scope = opsmith_go_scope};
  r.error = opsmith_weights_index(a0, &r.out0);
  return r;
}

static struct go_opsmith_file_from_descriptor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_file* out0;
  void* out0_free;
} go_opsmith_file_from_descriptor(int64_t a0, const char* a1, int32_t a2) {
  struct go_opsmith_file_from_descriptor r = {.scope = opsmith_go_scope, .out0_free = opsmith_file_free};
  r.error = opsmith_file_from_descriptor(a0, a1, a2 - 1, &r.out0);
  return r;
}

static struct go_opsmith_file_read {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_file_read(
    uintptr_t a0, int64_t a1, int64_t a2, int32_t a3, int32_t a4, int32_t a4_index, int64_t a5,
    bool a5_given) {
  struct go_opsmith_file_read r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_file_read(
      (opsmith_file*)a0, a1, a2, a3 - 1,
      a4 ? (opsmith_device[]){(opsmith_device){a4 - 1, a4_index}} : NULL,
      a5_given ? (int64_t[]){a5} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_file_replace {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_file_replace(const char* a0, uintptr_t a1) {
  struct go_opsmith_file_replace r = {.scope = opsmith_go_scope};
  r.error = opsmith_file_replace(a0, (opsmith_tensor*)a1);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// WeightsOpen is opsmith_weights_open. Opens a safetensors file, a `*.safetensors.index.json`, or a
// folder that holds either. It reads and checks only the headers. Replacing the files afterwards
// changes nothing.
func WeightsOpen(path string) (*Weights, error) {
	var c cabi.Call
	var out0 *Weights
	a0 := c.Text(path, "path")
	if c.IsReady() {
		r := C.go_opsmith_weights_open((*C.char)(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Weights)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// WeightsOpenMode is opsmith_weights_open_mode. The same, with the choice of mapping. Two mapped
// tensors of one name share their memory.
//
// Nothing checks this: a mapped file must not change.
func WeightsOpenMode(path string, mode ReadMode) (*Weights, error) {
	var c cabi.Call
	var out0 *Weights
	a0 := c.Text(path, "path")
	if c.IsReady() {
		r := C.go_opsmith_weights_open_mode((*C.char)(a0), C.int32_t(mode))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Weights)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// WeightsOpenFile is opsmith_weights_open_file. The same for one safetensors file that is already
// open.
func WeightsOpenFile(file *File) (*Weights, error) {
	var c cabi.Call
	var out0 *Weights
	a0 := c.Handle((*cabi.Handle)(file), "file")
	if c.IsReady() {
		r := C.go_opsmith_weights_open_file(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Weights)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Count is opsmith_weights_count. The number of tensors.
func (self *Weights) Count() (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_weights_count(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// Name is opsmith_weights_name. The name of one tensor. They are in the order of their names'
// bytes.
func (self *Weights) Name(index int) (string, error) {
	var c cabi.Call
	var out0 string
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_weights_name(C.uintptr_t(a0), C.int64_t(index))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.String(unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// Contains is opsmith_weights_contains. Whether a tensor has this name.
func (self *Weights) Contains(name string) (bool, error) {
	var c cabi.Call
	var out0 bool
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Text(name, "name")
	if c.IsReady() {
		r := C.go_opsmith_weights_contains(C.uintptr_t(a0), (*C.char)(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// Shape is opsmith_weights_shape. A tensor's sizes, without reading it. They are valid until `self`
// is freed.
func (self *Weights) Shape(name string) ([]int, error) {
	var c cabi.Call
	var out0 []int
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Text(name, "name")
	if c.IsReady() {
		r := C.go_opsmith_weights_shape(C.uintptr_t(a0), (*C.char)(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Extents(unsafe.Pointer(r.out0.data), int(r.out0.length))
		}
	}
	return out0, c.End()
}

// Dtype is opsmith_weights_dtype. A tensor's dtype, without reading it. It is an error if libtorch
// has no such dtype.
func (self *Weights) Dtype(name string) (DType, error) {
	var c cabi.Call
	var out0 DType
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Text(name, "name")
	if c.IsReady() {
		r := C.go_opsmith_weights_dtype(C.uintptr_t(a0), (*C.char)(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = DType(r.out0 + 1)
		}
	}
	return out0, c.End()
}

// MetadataCount is opsmith_weights_metadata_count. The number of keys in the metadata.
func (self *Weights) MetadataCount() (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_weights_metadata_count(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// MetadataKey is opsmith_weights_metadata_key. One key of the metadata.
func (self *Weights) MetadataKey(index int) (string, error) {
	var c cabi.Call
	var out0 string
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_weights_metadata_key(C.uintptr_t(a0), C.int64_t(index))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.String(unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// WeightsMetadataOptions has the optional arguments of Metadata. A zero field is its default.
type WeightsMetadataOptions struct {
	// By default, None.
	Fallback *string
}

// Metadata is opsmith_weights_metadata. The value of a key. If the metadata lacks it, that is
// `fallback`, or else an error.
func (self *Weights) Metadata(key string, options ...WeightsMetadataOptions) (string, error) {
	var c cabi.Call
	var out0 string
	var o WeightsMetadataOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Text(key, "key")
	a2 := c.OptionalText(o.Fallback, "fallback")
	if c.IsReady() {
		r := C.go_opsmith_weights_metadata(C.uintptr_t(a0), (*C.char)(a1), (*C.char)(a2))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.String(unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// Describe is opsmith_weights_describe. All of that as JSON: `metadata`, and `tensors` with the
// `name`, `dtype`, `shape` and `bytes` of each. A dtype that libtorch lacks has the file's own
// name.
func (self *Weights) Describe() (string, error) {
	var c cabi.Call
	var out0 string
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_weights_describe(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.String(unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// Get is opsmith_weights_get. Reads one tensor to the CPU. It does not verify a checksum.
func (self *Weights) Get(name string) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Text(name, "name")
	if c.IsReady() {
		r := C.go_opsmith_weights_get(C.uintptr_t(a0), (*C.char)(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// GetDevice is opsmith_weights_get_device. Reads one tensor straight to a device, through a small
// buffer.
func (self *Weights) GetDevice(name string, device Device) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Text(name, "name")
	if c.IsReady() {
		r := C.go_opsmith_weights_get_device(C.uintptr_t(a0), (*C.char)(a1), C.int32_t(device.Type), C.int32_t(device.Index))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// WeightsGetAllOptions has the optional arguments of GetAll. A zero field is its default.
type WeightsGetAllOptions struct {
	// By default, None.
	Device Device
}

// GetAll is opsmith_weights_get_all. Reads every tensor, in the order of their names, and verifies
// any checksum on the way. The list has a gap for a dtype that libtorch lacks.
func (self *Weights) GetAll(options ...WeightsGetAllOptions) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	var o WeightsGetAllOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_weights_get_all(C.uintptr_t(a0), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// Verify is opsmith_weights_verify. Reads a checkpoint through, and fails if its checksum is wrong.
// A file from another writer has no checksum, and passes.
func (self *Weights) Verify() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_weights_verify(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// WeightsSaveOptions has the optional arguments of WeightsSave. A zero field is its default.
type WeightsSaveOptions struct {
	// By default, [].
	MetadataKeys []string
	// By default, [].
	MetadataValues []string
}

// WeightsSave is opsmith_weights_save. Saves the tensors as a checkpoint of a flat dict, which is
// an ordinary safetensors file. After any failure, or a kill, `path` holds what it held before. It
// fails if another thread changes a tensor meanwhile.
func WeightsSave(path string, names []string, tensors []*Tensor, options ...WeightsSaveOptions) error {
	var c cabi.Call
	var o WeightsSaveOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Text(path, "path")
	a1 := c.Texts(names, "names")
	a2 := cabi.Handles(&c, tensors, "tensors")
	a3 := c.Texts(o.MetadataKeys, "metadata_keys")
	a4 := c.Texts(o.MetadataValues, "metadata_values")
	if c.IsReady() {
		r := C.go_opsmith_weights_save((*C.char)(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), (*C.char)(a4.Data), C.int64_t(a4.Length))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// WeightsSaveTreeOptions has the optional arguments of WeightsSaveTree. A zero field is its default.
type WeightsSaveTreeOptions struct {
	// By default, [].
	MetadataKeys []string
	// By default, [].
	MetadataValues []string
}

// WeightsSaveTree is opsmith_weights_save_tree. The same for a nested checkpoint. `tree` is the
// JSON of its tree, and is stored as it is.
func WeightsSaveTree(path string, tree string, names []string, tensors []*Tensor, options ...WeightsSaveTreeOptions) error {
	var c cabi.Call
	var o WeightsSaveTreeOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Text(path, "path")
	a1 := c.Text(tree, "tree")
	a2 := c.Texts(names, "names")
	a3 := cabi.Handles(&c, tensors, "tensors")
	a4 := c.Texts(o.MetadataKeys, "metadata_keys")
	a5 := c.Texts(o.MetadataValues, "metadata_values")
	if c.IsReady() {
		r := C.go_opsmith_weights_save_tree((*C.char)(a0), (*C.char)(a1), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), (*C.char)(a4.Data), C.int64_t(a4.Length), (*C.char)(a5.Data), C.int64_t(a5.Length))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// WeightsWrite is opsmith_weights_write. Makes a checkpoint the contents of a regular file that the
// caller has open for writing. That is not atomic.
//
// Nothing checks this: the caller must own the descriptor.
func WeightsWrite(descriptor int, tree *string, names []string, tensors []*Tensor) error {
	var c cabi.Call
	a1 := c.OptionalText(tree, "tree")
	a2 := c.Texts(names, "names")
	a3 := cabi.Handles(&c, tensors, "tensors")
	if c.IsReady() {
		r := C.go_opsmith_weights_write(C.int64_t(descriptor), (*C.char)(a1), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// WeightsFind is opsmith_weights_find. The name of the file that stands for a folder: its one
// index, or else its one safetensors file, or else the same among PyTorch's files. Two candidates
// are an error.
func WeightsFind(folder string) (string, error) {
	var c cabi.Call
	var out0 string
	a0 := c.Text(folder, "folder")
	if c.IsReady() {
		r := C.go_opsmith_weights_find((*C.char)(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.String(unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// WeightsIndex is opsmith_weights_index. An index's map from each tensor's name to its shard, as
// JSON, once it is checked that no shard is outside its folder. The shards may be of any format.
func WeightsIndex(path string) (string, error) {
	var c cabi.Call
	var out0 string
	a0 := c.Text(path, "path")
	if c.IsReady() {
		r := C.go_opsmith_weights_index((*C.char)(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.String(unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// FileFromDescriptor is opsmith_file_from_descriptor. A regular file that the caller has open, and
// may then close. `name` is what errors call it.
//
// Nothing checks this: the caller must own the descriptor, and a mapped file must not change.
func FileFromDescriptor(descriptor int, name string, mode ReadMode) (*File, error) {
	var c cabi.Call
	var out0 *File
	a1 := c.Text(name, "name")
	if c.IsReady() {
		r := C.go_opsmith_file_from_descriptor(C.int64_t(descriptor), (*C.char)(a1), C.int32_t(mode))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*File)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FileReadOptions has the optional arguments of Read. A zero field is its default.
type FileReadOptions struct {
	// By default, None.
	Device Device
	// By default, None.
	Crc32 *int
}

// Read is opsmith_file_read. The vector of `count` little-endian elements that starts at byte
// `offset`. With `crc32`, it is an error if its bytes have another CRC-32.
func (self *File) Read(offset int, count int, dtype DType, options ...FileReadOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o FileReadOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a5, a5Given := cabi.Given(o.Crc32)
	if c.IsReady() {
		r := C.go_opsmith_file_read(C.uintptr_t(a0), C.int64_t(offset), C.int64_t(count), C.int32_t(dtype), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index), C.int64_t(a5), C.bool(a5Given))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// FileReplace is opsmith_file_replace. Makes a uint8 vector the contents of a file, as atomically
// as `weights_save` does.
func FileReplace(path string, bytes *Tensor) error {
	var c cabi.Call
	a0 := c.Text(path, "path")
	a1 := c.Handle((*cabi.Handle)(bytes), "bytes")
	if c.IsReady() {
		r := C.go_opsmith_file_replace((*C.char)(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}
