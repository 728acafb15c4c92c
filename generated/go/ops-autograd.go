// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/autograd.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_requires_grad {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_requires_grad(uintptr_t a0) {
  struct go_opsmith_requires_grad r = {.scope = opsmith_go_scope};
  r.error = opsmith_requires_grad((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_requires_grad_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_requires_grad_(uintptr_t a0, bool a1) {
  struct go_opsmith_requires_grad_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_requires_grad_((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_is_leaf {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_is_leaf(uintptr_t a0) {
  struct go_opsmith_is_leaf r = {.scope = opsmith_go_scope};
  r.error = opsmith_is_leaf((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_is_inference {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_is_inference(uintptr_t a0) {
  struct go_opsmith_is_inference r = {.scope = opsmith_go_scope};
  r.error = opsmith_is_inference((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_retain_grad {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_retain_grad(uintptr_t a0) {
  struct go_opsmith_retain_grad r = {.scope = opsmith_go_scope};
  r.error = opsmith_retain_grad((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_retains_grad {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_retains_grad(uintptr_t a0) {
  struct go_opsmith_retains_grad r = {.scope = opsmith_go_scope};
  r.error = opsmith_retains_grad((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_tensor_version {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_tensor_version(uintptr_t a0) {
  struct go_opsmith_tensor_version r = {.scope = opsmith_go_scope};
  r.error = opsmith_tensor_version((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_get_grad {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_get_grad(uintptr_t a0) {
  struct go_opsmith_get_grad r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_get_grad((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_set_grad {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_set_grad(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_set_grad r = {.scope = opsmith_go_scope};
  r.error = opsmith_set_grad((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_zero_grad {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_zero_grad(const char* a0, int64_t a0_len, bool a1) {
  struct go_opsmith_zero_grad r = {.scope = opsmith_go_scope};
  r.error = opsmith_zero_grad((opsmith_tensor* const*)a0, a0_len, a1);
  return r;
}

static struct go_opsmith_clip_grad_norm_ {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_clip_grad_norm_(const char* a0, int64_t a0_len, double a1, double a2, bool a3) {
  struct go_opsmith_clip_grad_norm_ r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_clip_grad_norm_((opsmith_tensor* const*)a0, a0_len, a1, a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_clip_grad_value_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_clip_grad_value_(const char* a0, int64_t a0_len, double a1) {
  struct go_opsmith_clip_grad_value_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_clip_grad_value_((opsmith_tensor* const*)a0, a0_len, a1);
  return r;
}

static struct go_opsmith_get_data {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_get_data(uintptr_t a0) {
  struct go_opsmith_get_data r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_get_data((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_set_data {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_set_data(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_set_data r = {.scope = opsmith_go_scope};
  r.error = opsmith_set_data((opsmith_tensor*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_backward {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_backward(
    const char* a0, int64_t a0_len, const char* a1, int64_t a1_len, bool a2, bool a2_given,
    bool a3, const char* a4, int64_t a4_len) {
  struct go_opsmith_backward r = {.scope = opsmith_go_scope};
  r.error = opsmith_backward(
      (opsmith_tensor* const*)a0, a0_len, (opsmith_tensor* const*)a1, a1_len,
      a2_given ? (bool[]){a2} : NULL, a3, (opsmith_tensor* const*)a4, a4_len);
  return r;
}

static struct go_opsmith_grad {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_grad(
    const char* a0, int64_t a0_len, const char* a1, int64_t a1_len, const char* a2,
    int64_t a2_len, bool a3, bool a3_given, bool a4, bool a5) {
  struct go_opsmith_grad r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_grad(
      (opsmith_tensor* const*)a0, a0_len, (opsmith_tensor* const*)a1, a1_len,
      (opsmith_tensor* const*)a2, a2_len, a3_given ? (bool[]){a3} : NULL, a4, a5, &r.out0);
  return r;
}

static struct go_opsmith_attach_backward {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_attach_backward(
    const char* a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len,
    const char* a3, int64_t a3_len, const char* a4, int64_t a4_len, const char* a5,
    int64_t a5_len, bool a6, void* a7, void* a8, void* a9) {
  struct go_opsmith_attach_backward r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_attach_backward(
      a0, (opsmith_tensor* const*)a1, a1_len, (opsmith_tensor* const*)a2, a2_len,
      (opsmith_tensor* const*)a3, a3_len, (opsmith_tensor* const*)a4, a4_len,
      (opsmith_tensor* const*)a5, a5_len, a6, (opsmith_backward_callback)a7, (void*)a8,
      (opsmith_deleter)a9, &r.out0);
  return r;
}

static struct go_opsmith_register_hook {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_register_hook(uintptr_t a0, void* a1, void* a2, void* a3) {
  struct go_opsmith_register_hook r = {.scope = opsmith_go_scope};
  r.error = opsmith_register_hook(
      (opsmith_tensor*)a0, (opsmith_backward_callback)a1, (void*)a2, (opsmith_deleter)a3, &r.out0);
  return r;
}

static struct go_opsmith_remove_hook {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_remove_hook(uintptr_t a0, int64_t a1) {
  struct go_opsmith_remove_hook r = {.scope = opsmith_go_scope};
  r.error = opsmith_remove_hook((opsmith_tensor*)a0, a1);
  return r;
}

static struct go_opsmith_hook_new {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_hook* out0;
  void* out0_free;
} go_opsmith_hook_new(uintptr_t a0, void* a1, void* a2, void* a3) {
  struct go_opsmith_hook_new r = {.scope = opsmith_go_scope, .out0_free = opsmith_hook_free};
  r.error = opsmith_hook_new(
      (opsmith_tensor*)a0, (opsmith_backward_callback)a1, (void*)a2, (opsmith_deleter)a3, &r.out0);
  return r;
}

static struct go_opsmith_accumulation_hook_new {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_hook* out0;
  void* out0_free;
} go_opsmith_accumulation_hook_new(uintptr_t a0, void* a1, void* a2, void* a3) {
  struct go_opsmith_accumulation_hook_new r = {.scope = opsmith_go_scope, .out0_free = opsmith_hook_free};
  r.error = opsmith_accumulation_hook_new(
      (opsmith_tensor*)a0, (opsmith_backward_callback)a1, (void*)a2, (opsmith_deleter)a3, &r.out0);
  return r;
}

static struct go_opsmith_hook_remove {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_hook_remove(uintptr_t a0) {
  struct go_opsmith_hook_remove r = {.scope = opsmith_go_scope};
  r.error = opsmith_hook_remove((opsmith_hook*)a0);
  return r;
}

static struct go_opsmith_trace_contexts {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_trace_contexts(
    const char* a0, int64_t a0_len, void* a1, int64_t a2, void* a3, void* a4) {
  struct go_opsmith_trace_contexts r = {.scope = opsmith_go_scope};
  r.error = opsmith_trace_contexts(
      (opsmith_tensor* const*)a0, a0_len, (opsmith_deleter)a1, a2, (opsmith_tracer)a3, (void*)a4);
  return r;
}

static struct go_opsmith_graph_position {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_graph_position(void) {
  struct go_opsmith_graph_position r = {.scope = opsmith_go_scope};
  r.error = opsmith_graph_position(&r.out0);
  return r;
}

static struct go_opsmith_graph_sources {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_graph_sources(const char* a0, int64_t a0_len, int64_t a1) {
  struct go_opsmith_graph_sources r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_graph_sources((opsmith_tensor* const*)a0, a0_len, a1, &r.out0);
  return r;
}

static struct go_opsmith_grad_to_sources {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_grad_to_sources(
    const char* a0, int64_t a0_len, const char* a1, int64_t a1_len, const char* a2,
    int64_t a2_len, bool a3) {
  struct go_opsmith_grad_to_sources r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_grad_to_sources(
      (opsmith_tensor* const*)a0, a0_len, (opsmith_tensor* const*)a1, a1_len,
      (opsmith_tensor* const*)a2, a2_len, a3, &r.out0);
  return r;
}

static struct go_opsmith_grad_fn_name {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_string* out0;
} go_opsmith_grad_fn_name(uintptr_t a0) {
  struct go_opsmith_grad_fn_name r = {.scope = opsmith_go_scope};
  r.error = opsmith_grad_fn_name((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_autograd_node_count {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_autograd_node_count(uintptr_t a0) {
  struct go_opsmith_autograd_node_count r = {.scope = opsmith_go_scope};
  r.error = opsmith_autograd_node_count((opsmith_tensor*)a0, &r.out0);
  return r;
}

static struct go_opsmith_is_grad_enabled {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_is_grad_enabled(void) {
  struct go_opsmith_is_grad_enabled r = {.scope = opsmith_go_scope};
  r.error = opsmith_is_grad_enabled(&r.out0);
  return r;
}

static struct go_opsmith_set_grad_enabled {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_set_grad_enabled(bool a0) {
  struct go_opsmith_set_grad_enabled r = {.scope = opsmith_go_scope};
  r.error = opsmith_set_grad_enabled(a0);
  return r;
}

static struct go_opsmith_is_inference_mode_enabled {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_is_inference_mode_enabled(void) {
  struct go_opsmith_is_inference_mode_enabled r = {.scope = opsmith_go_scope};
  r.error = opsmith_is_inference_mode_enabled(&r.out0);
  return r;
}

static struct go_opsmith_set_inference_mode {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_set_inference_mode(bool a0) {
  struct go_opsmith_set_inference_mode r = {.scope = opsmith_go_scope};
  r.error = opsmith_set_inference_mode(a0);
  return r;
}

static struct go_opsmith_is_anomaly_enabled {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_is_anomaly_enabled(void) {
  struct go_opsmith_is_anomaly_enabled r = {.scope = opsmith_go_scope};
  r.error = opsmith_is_anomaly_enabled(&r.out0);
  return r;
}

static struct go_opsmith_set_anomaly_enabled {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_set_anomaly_enabled(bool a0) {
  struct go_opsmith_set_anomaly_enabled r = {.scope = opsmith_go_scope};
  r.error = opsmith_set_anomaly_enabled(a0);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// RequiresGrad is opsmith_requires_grad. Whether operations on the tensor are recorded for
// differentiation.
func (self *Tensor) RequiresGrad() (bool, error) {
	var c cabi.Call
	var out0 bool
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_requires_grad(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// RequiresGradInPlaceOptions has the optional arguments of RequiresGrad_. A zero field is its default.
type RequiresGradInPlaceOptions struct {
	// By default, True.
	RequiresGrad *bool
}

// RequiresGrad_ is opsmith_requires_grad_. Starts or stops recording operations on a leaf tensor.
func (self *Tensor) RequiresGrad_(options ...RequiresGradInPlaceOptions) error {
	var c cabi.Call
	var o RequiresGradInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_requires_grad_(C.uintptr_t(a0), C.bool(*cabi.OrPointer[bool](o.RequiresGrad, true)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// IsLeaf is opsmith_is_leaf. Whether the tensor has no recorded history.
func (self *Tensor) IsLeaf() (bool, error) {
	var c cabi.Call
	var out0 bool
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_is_leaf(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// IsInference is opsmith_is_inference. Whether the tensor was made in inference mode.
func (self *Tensor) IsInference() (bool, error) {
	var c cabi.Call
	var out0 bool
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_is_inference(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// RetainGrad is opsmith_retain_grad. Makes a tensor that is not a leaf keep its gradient.
func (self *Tensor) RetainGrad() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_retain_grad(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// RetainsGrad is opsmith_retains_grad. Whether `retain_grad` was called on this tensor.
func (self *Tensor) RetainsGrad() (bool, error) {
	var c cabi.Call
	var out0 bool
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_retains_grad(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// TensorVersion is opsmith_tensor_version. A count that grows with each write to the tensor's
// memory.
func (self *Tensor) TensorVersion() (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_tensor_version(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// GetGrad is opsmith_get_grad. The accumulated gradient, if there is one.
func (self *Tensor) GetGrad() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_get_grad(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SetGrad is opsmith_set_grad. Replaces the accumulated gradient, or drops it.
func (self *Tensor) SetGrad(grad *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(grad), "grad")
	if c.IsReady() {
		r := C.go_opsmith_set_grad(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ZeroGradOptions has the optional arguments of ZeroGrad. A zero field is its default.
type ZeroGradOptions struct {
	// By default, True.
	SetToNone *bool
}

// ZeroGrad is opsmith_zero_grad. Drops each parameter's gradient, or fills it with zeros.
func ZeroGrad(parameters []*Tensor, options ...ZeroGradOptions) error {
	var c cabi.Call
	var o ZeroGradOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, parameters, "parameters")
	if c.IsReady() {
		r := C.go_opsmith_zero_grad((*C.char)(a0.Data), C.int64_t(a0.Length), C.bool(*cabi.OrPointer[bool](o.SetToNone, true)))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ClipGradNormInPlaceOptions has the optional arguments of ClipGradNorm_. A zero field is its default.
type ClipGradNormInPlaceOptions struct {
	// By default, 2.0.
	NormType *float64
	// By default, False.
	ErrorIfNonfinite bool
}

// ClipGradNorm_ is opsmith_clip_grad_norm_. Scales the parameters' gradients so that their joint
// norm is at most `max_norm`, and returns the norm that they had.
func ClipGradNorm_(parameters []*Tensor, maxNorm float64, options ...ClipGradNormInPlaceOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o ClipGradNormInPlaceOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, parameters, "parameters")
	if c.IsReady() {
		r := C.go_opsmith_clip_grad_norm_((*C.char)(a0.Data), C.int64_t(a0.Length), C.double(maxNorm), C.double(*cabi.OrPointer[float64](o.NormType, 2.0)), C.bool(o.ErrorIfNonfinite))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ClipGradValue_ is opsmith_clip_grad_value_. Clamps each element of the parameters' gradients to
// within `clip_value` of zero.
func ClipGradValue_(parameters []*Tensor, clipValue float64) error {
	var c cabi.Call
	a0 := cabi.Handles(&c, parameters, "parameters")
	if c.IsReady() {
		r := C.go_opsmith_clip_grad_value_((*C.char)(a0.Data), C.int64_t(a0.Length), C.double(clipValue))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// GetData is opsmith_get_data. The same memory with no history, and with writes hidden from
// autograd's checks.
func (self *Tensor) GetData() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_get_data(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SetData is opsmith_set_data. Points the tensor at the memory, shape and dtype of `data`. While
// its shape, dtype or device is not what it was, or once it has other integers, a backward pass
// that saved the tensor fails.
func (self *Tensor) SetData(data *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(data), "data")
	if c.IsReady() {
		r := C.go_opsmith_set_data(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// BackwardOptions has the optional arguments of Backward. A zero field is its default.
type BackwardOptions struct {
	// By default, [].
	GradTensors []*Tensor
	// By default, None.
	RetainGraph *bool
	// By default, False.
	CreateGraph bool
	// By default, [].
	Inputs []*Tensor
}

// Backward is opsmith_backward. Adds the gradients of `tensors` to the leaves that they depend on,
// or only to `inputs` if there are any. A tensor of one element needs no entry in `grad_tensors`.
func Backward(tensors []*Tensor, options ...BackwardOptions) error {
	var c cabi.Call
	var o BackwardOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, tensors, "tensors")
	a1 := cabi.Handles(&c, cabi.OrList(o.GradTensors, []*Tensor{}), "grad_tensors")
	a2, a2Given := cabi.Given(o.RetainGraph)
	a4 := cabi.Handles(&c, cabi.OrList(o.Inputs, []*Tensor{}), "inputs")
	if c.IsReady() {
		r := C.go_opsmith_backward((*C.char)(a0.Data), C.int64_t(a0.Length), (*C.char)(a1.Data), C.int64_t(a1.Length), C.bool(a2), C.bool(a2Given), C.bool(o.CreateGraph), (*C.char)(a4.Data), C.int64_t(a4.Length))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// GradOptions has the optional arguments of Grad. A zero field is its default.
type GradOptions struct {
	// By default, [].
	GradOutputs []*Tensor
	// By default, None.
	RetainGraph *bool
	// By default, False.
	CreateGraph bool
	// By default, False.
	AllowUnused bool
}

// Grad is opsmith_grad. The gradients of `outputs` with respect to each of `inputs`, without
// accumulating them. An unused input leaves a gap.
func Grad(outputs []*Tensor, inputs []*Tensor, options ...GradOptions) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	var o GradOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, outputs, "outputs")
	a1 := cabi.Handles(&c, inputs, "inputs")
	a2 := cabi.Handles(&c, cabi.OrList(o.GradOutputs, []*Tensor{}), "grad_outputs")
	a3, a3Given := cabi.Given(o.RetainGraph)
	if c.IsReady() {
		r := C.go_opsmith_grad((*C.char)(a0.Data), C.int64_t(a0.Length), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), C.bool(a3), C.bool(a3Given), C.bool(o.CreateGraph), C.bool(o.AllowUnused))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// AttachBackward is opsmith_attach_backward. Returns `outputs`, which the caller computed from
// `inputs` with gradients off, as results whose gradients `backward` computes. `saved` is passed
// back to it, and `dirty` lists the inputs that were changed in place. Unless an argument is NULL
// or malformed, the call owns `context` even if it fails.
func AttachBackward(name string, inputs []*Tensor, outputs []*Tensor, saved []*Tensor, dirty []*Tensor, nonDifferentiable []*Tensor, materializeGrads bool, backward unsafe.Pointer, context unsafe.Pointer, deleter unsafe.Pointer) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := c.Text(name, "name")
	a1 := cabi.Handles(&c, inputs, "inputs")
	a2 := cabi.Handles(&c, outputs, "outputs")
	a3 := cabi.Handles(&c, saved, "saved")
	a4 := cabi.Handles(&c, dirty, "dirty")
	a5 := cabi.Handles(&c, nonDifferentiable, "non_differentiable")
	if c.IsReady() {
		r := C.go_opsmith_attach_backward((*C.char)(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), (*C.char)(a4.Data), C.int64_t(a4.Length), (*C.char)(a5.Data), C.int64_t(a5.Length), C.bool(materializeGrads), backward, context, deleter)
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// RegisterHook is opsmith_register_hook. Calls `hook` with each gradient of the tensor, which it
// may replace, and returns a number for `remove_hook`. Unless an argument is NULL, the call owns
// `context` even if it fails.
func (self *Tensor) RegisterHook(hook unsafe.Pointer, context unsafe.Pointer, deleter unsafe.Pointer) (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_register_hook(C.uintptr_t(a0), hook, context, deleter)
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// RemoveHook is opsmith_remove_hook. Removes a hook by the number that `register_hook` returned.
func (self *Tensor) RemoveHook(position int) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_remove_hook(C.uintptr_t(a0), C.int64_t(position))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// HookNew is opsmith_hook_new. The same as `register_hook`, but the hook can be removed without the
// tensor.
func (self *Tensor) HookNew(hook unsafe.Pointer, context unsafe.Pointer, deleter unsafe.Pointer) (*Hook, error) {
	var c cabi.Call
	var out0 *Hook
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_hook_new(C.uintptr_t(a0), hook, context, deleter)
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Hook)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// AccumulationHookNew is opsmith_accumulation_hook_new. Calls `hook` each time that a pass has
// added to a leaf's gradient. It is given the leaf as its one saved tensor, and no gradients. It
// owns `context` as `register_hook` does.
//
// Nothing checks this: the hook must not change the leaf or its gradient while another thread's
// pass reaches it.
func (self *Tensor) AccumulationHookNew(hook unsafe.Pointer, context unsafe.Pointer, deleter unsafe.Pointer) (*Hook, error) {
	var c cabi.Call
	var out0 *Hook
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_accumulation_hook_new(C.uintptr_t(a0), hook, context, deleter)
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Hook)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Remove is opsmith_hook_remove. Removes the hook and releases its context, unless that has already
// happened.
func (hook *Hook) Remove() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(hook), "hook")
	if c.IsReady() {
		r := C.go_opsmith_hook_remove(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// TraceContexts is opsmith_trace_contexts. For a garbage collector: finds the contexts, of those
// given with `deleter` to a hook, a backward or `from_blob`, that nothing but `handles` keeps
// alive, and tells `tracer` through which holders. Each item stands for one reference that the
// caller owns, and that no other thread is using. It looks into at most `limit` objects.
func TraceContexts(handles []*Tensor, deleter unsafe.Pointer, limit int, tracer unsafe.Pointer, state unsafe.Pointer) error {
	var c cabi.Call
	a0 := cabi.Handles(&c, handles, "handles")
	if c.IsReady() {
		r := C.go_opsmith_trace_contexts((*C.char)(a0.Data), C.int64_t(a0.Length), deleter, C.int64_t(limit), tracer, state)
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// GraphPosition is opsmith_graph_position. The present moment in this thread's recording, for
// `graph_sources`.
func GraphPosition() (int, error) {
	var c cabi.Call
	var out0 int
	c.RequireOwnThread("GraphPosition")
	if c.IsReady() {
		r := C.go_opsmith_graph_position()
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// GraphSources is opsmith_graph_sources. What the part of the outputs' graph that this thread
// recorded since `position` depends on: each leaf itself, and for each earlier result a stand-in
// with its history and shape, but no values.
//
// Nothing checks this: no other thread may be using the graph.
func GraphSources(outputs []*Tensor, position int) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	c.RequireOwnThread("GraphSources")
	a0 := cabi.Handles(&c, outputs, "outputs")
	if c.IsReady() {
		r := C.go_opsmith_graph_sources((*C.char)(a0.Data), C.int64_t(a0.Length), C.int64_t(position))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// GradToSourcesOptions has the optional arguments of GradToSources. A zero field is its default.
type GradToSourcesOptions struct {
	// By default, False.
	CreateGraph bool
}

// GradToSources is opsmith_grad_to_sources. Like `grad`, but nothing behind a source is run, nor
// its hooks. The outputs must depend on nothing but the sources. With `attach_backward`, this makes
// an activation checkpoint.
//
// Nothing checks this: no other thread, and no hook, may be using the graph between the outputs and
// the sources.
func GradToSources(outputs []*Tensor, sources []*Tensor, gradOutputs []*Tensor, options ...GradToSourcesOptions) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	var o GradToSourcesOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, outputs, "outputs")
	a1 := cabi.Handles(&c, sources, "sources")
	a2 := cabi.Handles(&c, gradOutputs, "grad_outputs")
	if c.IsReady() {
		r := C.go_opsmith_grad_to_sources((*C.char)(a0.Data), C.int64_t(a0.Length), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), C.bool(o.CreateGraph))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// GradFnName is opsmith_grad_fn_name. The name of the graph node that made the tensor. A leaf gives
// empty text.
func (self *Tensor) GradFnName() (string, error) {
	var c cabi.Call
	var out0 string
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_grad_fn_name(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.String(unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// AutogradNodeCount is opsmith_autograd_node_count. How many graph nodes a backward pass from the
// tensor would reach, accumulators included.
func (self *Tensor) AutogradNodeCount() (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_autograd_node_count(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// IsGradEnabled is opsmith_is_grad_enabled. Whether this thread records operations for
// differentiation.
func IsGradEnabled() (bool, error) {
	var c cabi.Call
	var out0 bool
	if c.IsReady() {
		r := C.go_opsmith_is_grad_enabled()
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// SetGradEnabled is opsmith_set_grad_enabled. Turns recording on or off for this thread.
func SetGradEnabled(mode bool) error {
	var c cabi.Call
	c.RequireOwnThread("SetGradEnabled")
	if c.IsReady() {
		r := C.go_opsmith_set_grad_enabled(C.bool(mode))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// IsInferenceModeEnabled is opsmith_is_inference_mode_enabled. Whether this thread is in inference
// mode.
func IsInferenceModeEnabled() (bool, error) {
	var c cabi.Call
	var out0 bool
	if c.IsReady() {
		r := C.go_opsmith_is_inference_mode_enabled()
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// SetInferenceMode is opsmith_set_inference_mode. Enters or leaves inference mode on this thread,
// in which new tensors carry no autograd state. Entering turns recording off, and leaving turns it
// on.
func SetInferenceMode(mode bool) error {
	var c cabi.Call
	c.RequireOwnThread("SetInferenceMode")
	if c.IsReady() {
		r := C.go_opsmith_set_inference_mode(C.bool(mode))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// IsAnomalyEnabled is opsmith_is_anomaly_enabled. Whether backward passes fail at the first NaN
// gradient.
func IsAnomalyEnabled() (bool, error) {
	var c cabi.Call
	var out0 bool
	if c.IsReady() {
		r := C.go_opsmith_is_anomaly_enabled()
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// SetAnomalyEnabled is opsmith_set_anomaly_enabled. Makes backward passes in all threads fail at
// the first NaN gradient, or stops that.
func SetAnomalyEnabled(mode bool) error {
	var c cabi.Call
	if c.IsReady() {
		r := C.go_opsmith_set_anomaly_enabled(C.bool(mode))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}
