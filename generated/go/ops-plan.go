// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/plan.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_plan_load {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_plan* out0;
  void* out0_free;
} go_opsmith_plan_load(const char* a0, int32_t a1, int32_t a1_index) {
  struct go_opsmith_plan_load r = {.scope = opsmith_go_scope, .out0_free = opsmith_plan_free};
  r.error = opsmith_plan_load(
      a0, a1 ? (opsmith_device[]){(opsmith_device){a1 - 1, a1_index}} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_plan_load_trusted {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_plan* out0;
  void* out0_free;
} go_opsmith_plan_load_trusted(const char* a0, int32_t a1, int32_t a1_index) {
  struct go_opsmith_plan_load_trusted r = {.scope = opsmith_go_scope, .out0_free = opsmith_plan_free};
  r.error = opsmith_plan_load_trusted(
      a0, a1 ? (opsmith_device[]){(opsmith_device){a1 - 1, a1_index}} : NULL, &r.out0);
  return r;
}

static struct go_opsmith_plan_from_graph {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_plan* out0;
  void* out0_free;
} go_opsmith_plan_from_graph(const char* a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_plan_from_graph r = {.scope = opsmith_go_scope, .out0_free = opsmith_plan_free};
  r.error = opsmith_plan_from_graph(a0, (opsmith_tensor* const*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_plan_from_graph_checked {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_plan* out0;
  void* out0_free;
} go_opsmith_plan_from_graph_checked(const char* a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_plan_from_graph_checked r = {.scope = opsmith_go_scope, .out0_free = opsmith_plan_free};
  r.error = opsmith_plan_from_graph_checked(a0, (opsmith_tensor* const*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_plan_run {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor_list* out0;
  void* out0_free;
} go_opsmith_plan_run(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_plan_run r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_list_free};
  r.error = opsmith_plan_run((opsmith_plan*)a0, (opsmith_tensor* const*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_plan_save {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_plan_save(
    uintptr_t a0, const char* a1, const char* a2, int64_t a2_len, const char* a3, int64_t a3_len) {
  struct go_opsmith_plan_save r = {.scope = opsmith_go_scope};
  r.error = opsmith_plan_save(
      (opsmith_plan*)a0, a1, (const char* const*)a2, a2_len, (opsmith_tensor* const*)a3, a3_len);
  return r;
}

static struct go_opsmith_plan_save_calling {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_plan_save_calling(
    uintptr_t a0, const char* a1, const char* a2, int64_t a2_len, const char* a3, int64_t a3_len,
    const char* a4) {
  struct go_opsmith_plan_save_calling r = {.scope = opsmith_go_scope};
  r.error = opsmith_plan_save_calling(
      (opsmith_plan*)a0, a1, (const char* const*)a2, a2_len, (opsmith_tensor* const*)a3, a3_len,
      a4);
  return r;
}

static struct go_opsmith_plan_state_count {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_plan_state_count(uintptr_t a0) {
  struct go_opsmith_plan_state_count r = {.scope = opsmith_go_scope};
  r.error = opsmith_plan_state_count((opsmith_plan*)a0, &r.out0);
  return r;
}

static struct go_opsmith_plan_state_name {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_string* out0;
} go_opsmith_plan_state_name(uintptr_t a0, int64_t a1) {
  struct go_opsmith_plan_state_name r = {.scope = opsmith_go_scope};
  r.error = opsmith_plan_state_name((opsmith_plan*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_plan_state {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_plan_state(uintptr_t a0, const char* a1) {
  struct go_opsmith_plan_state r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_plan_state((opsmith_plan*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_plan_describe {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_string* out0;
} go_opsmith_plan_describe(uintptr_t a0) {
  struct go_opsmith_plan_describe r = {.scope = opsmith_go_scope};
  r.error = opsmith_plan_describe((opsmith_plan*)a0, &r.out0);
  return r;
}

static struct go_opsmith_plan_text {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_string* out0;
} go_opsmith_plan_text(uintptr_t a0) {
  struct go_opsmith_plan_text r = {.scope = opsmith_go_scope};
  r.error = opsmith_plan_text((opsmith_plan*)a0, &r.out0);
  return r;
}

static struct go_opsmith_plan_begin {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_recorder* out0;
  void* out0_free;
} go_opsmith_plan_begin(const char* a0, int64_t a0_len) {
  struct go_opsmith_plan_begin r = {.scope = opsmith_go_scope, .out0_free = opsmith_recorder_free};
  r.error = opsmith_plan_begin((opsmith_tensor* const*)a0, a0_len, &r.out0);
  return r;
}

static struct go_opsmith_plan_end {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_plan* out0;
  void* out0_free;
} go_opsmith_plan_end(uintptr_t a0, const char* a1, int64_t a1_len, bool a2) {
  struct go_opsmith_plan_end r = {.scope = opsmith_go_scope, .out0_free = opsmith_plan_free};
  r.error = opsmith_plan_end(
      (opsmith_recorder*)a0, (opsmith_tensor* const*)a1, a1_len, a2, &r.out0);
  return r;
}

static struct go_opsmith_plan_cancel {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_string* out0;
} go_opsmith_plan_cancel(uintptr_t a0) {
  struct go_opsmith_plan_cancel r = {.scope = opsmith_go_scope};
  r.error = opsmith_plan_cancel((opsmith_recorder*)a0, &r.out0);
  return r;
}

static struct go_opsmith_plan_trial_begin {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_recorder* out0;
  void* out0_free;
} go_opsmith_plan_trial_begin(const char* a0, int64_t a0_len, uintptr_t a1) {
  struct go_opsmith_plan_trial_begin r = {.scope = opsmith_go_scope, .out0_free = opsmith_recorder_free};
  r.error = opsmith_plan_trial_begin(
      (opsmith_tensor* const*)a0, a0_len, (opsmith_recorder*)a1, &r.out0);
  return r;
}

static struct go_opsmith_plan_trial_end {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_plan* out0;
  void* out0_free;
  opsmith_tensor_list* out1;
  void* out1_free;
} go_opsmith_plan_trial_end(uintptr_t a0, const char* a1, int64_t a1_len, bool a2) {
  struct go_opsmith_plan_trial_end r = {.scope = opsmith_go_scope, .out0_free = opsmith_plan_free, .out1_free = opsmith_tensor_list_free};
  r.error = opsmith_plan_trial_end(
      (opsmith_recorder*)a0, (opsmith_tensor* const*)a1, a1_len, a2, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_plan_compare {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
  opsmith_string* out1;
} go_opsmith_plan_compare(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_plan_compare r = {.scope = opsmith_go_scope};
  r.error = opsmith_plan_compare((opsmith_plan*)a0, (opsmith_plan*)a1, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_plan_misfit {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_string* out0;
} go_opsmith_plan_misfit(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_plan_misfit r = {.scope = opsmith_go_scope};
  r.error = opsmith_plan_misfit((opsmith_plan*)a0, (opsmith_tensor* const*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_plan_is_mutable {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_plan_is_mutable(uintptr_t a0) {
  struct go_opsmith_plan_is_mutable r = {.scope = opsmith_go_scope};
  r.error = opsmith_plan_is_mutable((opsmith_plan*)a0, &r.out0);
  return r;
}

static struct go_opsmith_plan_replay {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_plan_replay(uintptr_t a0, void* a1, int64_t a2, void* a3, int64_t a4) {
  struct go_opsmith_plan_replay r = {.scope = opsmith_go_scope};
  r.error = opsmith_plan_replay((opsmith_plan*)a0, (void*)a1, a2, (void*)a3, a4, &r.out0);
  return r;
}

static struct go_opsmith_plan_can_record {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_plan_can_record(void) {
  struct go_opsmith_plan_can_record r = {.scope = opsmith_go_scope};
  r.error = opsmith_plan_can_record(&r.out0);
  return r;
}

static struct go_opsmith_plan_is_recording {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_plan_is_recording(void) {
  struct go_opsmith_plan_is_recording r = {.scope = opsmith_go_scope};
  r.error = opsmith_plan_is_recording(&r.out0);
  return r;
}

static struct go_opsmith_plan_touch {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_plan_touch(uintptr_t a0) {
  struct go_opsmith_plan_touch r = {.scope = opsmith_go_scope};
  r.error = opsmith_plan_touch((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_plan_repoint {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_plan_repoint(uintptr_t a0) {
  struct go_opsmith_plan_repoint r = {.scope = opsmith_go_scope};
  r.error = opsmith_plan_repoint((opsmith_tensor*)a0);
  return r;
}

static struct go_opsmith_plan_refuse {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_plan_refuse(const char* a0) {
  struct go_opsmith_plan_refuse r = {.scope = opsmith_go_scope};
  r.error = opsmith_plan_refuse(a0);
  return r;
}

static struct go_opsmith_plan_pause {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_plan_pause(bool a0) {
  struct go_opsmith_plan_pause r = {.scope = opsmith_go_scope};
  r.error = opsmith_plan_pause(a0, &r.out0);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// PlanLoadOptions has the optional arguments of PlanLoad. A zero field is its default.
type PlanLoadOptions struct {
	// By default, None.
	Device Device
}

// PlanLoad is opsmith_plan_load. Reads and checks a plan's file. It refuses an op that is not on
// the list of allowed ones, so that no file can crash the process.
func PlanLoad(path string, options ...PlanLoadOptions) (*Plan, error) {
	var c cabi.Call
	var out0 *Plan
	var o PlanLoadOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Text(path, "path")
	if c.IsReady() {
		r := C.go_opsmith_plan_load((*C.char)(a0), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Plan)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// PlanLoadTrustedOptions has the optional arguments of PlanLoadTrusted. A zero field is its default.
type PlanLoadTrustedOptions struct {
	// By default, None.
	Device Device
}

// PlanLoadTrusted is opsmith_plan_load_trusted. The same with any op, and with no check of the ops'
// arguments.
//
// Nothing checks this: it lets the plan call any op with any arguments.
func PlanLoadTrusted(path string, options ...PlanLoadTrustedOptions) (*Plan, error) {
	var c cabi.Call
	var out0 *Plan
	var o PlanLoadTrustedOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Text(path, "path")
	if c.IsReady() {
		r := C.go_opsmith_plan_load_trusted((*C.char)(a0), C.int32_t(o.Device.Type), C.int32_t(o.Device.Index))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Plan)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// PlanFromGraph is opsmith_plan_from_graph. A trusted plan from a graph's JSON, which keeps one
// tensor for each that the graph lists.
//
// Nothing checks this: it lets the plan call any op with any arguments.
func PlanFromGraph(graph string, tensors []*Tensor) (*Plan, error) {
	var c cabi.Call
	var out0 *Plan
	a0 := c.Text(graph, "graph")
	a1 := cabi.Handles(&c, tensors, "tensors")
	if c.IsReady() {
		r := C.go_opsmith_plan_from_graph((*C.char)(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Plan)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// PlanFromGraphChecked is opsmith_plan_from_graph_checked. The same with only the allowed ops, and
// with the checks of `plan_load`.
func PlanFromGraphChecked(graph string, tensors []*Tensor) (*Plan, error) {
	var c cabi.Call
	var out0 *Plan
	a0 := c.Text(graph, "graph")
	a1 := cabi.Handles(&c, tensors, "tensors")
	if c.IsReady() {
		r := C.go_opsmith_plan_from_graph_checked((*C.char)(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Plan)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Run is opsmith_plan_run. Runs it on its tensor arguments, flattened in order, and gives its
// results in the same way. It fails if a guard does, or if a recorded plan's conditions do not
// hold.
func (self *Plan) Run(inputs []*Tensor) ([]*Tensor, error) {
	var c cabi.Call
	var out0 []*Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Handles(&c, inputs, "inputs")
	if c.IsReady() {
		r := C.go_opsmith_plan_run(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// PlanSaveOptions has the optional arguments of Save. A zero field is its default.
type PlanSaveOptions struct {
	// By default, [].
	Names []string
	// By default, [].
	Tensors []*Tensor
}

// Save is opsmith_plan_save. Saves it with its state as that is now, as atomically as
// `weights_save` does. `names` and `tensors` name the state of a recorded plan.
func (self *Plan) Save(path string, options ...PlanSaveOptions) error {
	var c cabi.Call
	var o PlanSaveOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Text(path, "path")
	a2 := c.Texts(o.Names, "names")
	a3 := cabi.Handles(&c, cabi.OrList(o.Tensors, []*Tensor{}), "tensors")
	if c.IsReady() {
		r := C.go_opsmith_plan_save(C.uintptr_t(a0), (*C.char)(a1), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SaveCalling is opsmith_plan_save_calling. The same, with the JSON that says how a binding nests
// the arguments and the results.
func (self *Plan) SaveCalling(path string, names []string, tensors []*Tensor, calling string) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Text(path, "path")
	a2 := c.Texts(names, "names")
	a3 := cabi.Handles(&c, tensors, "tensors")
	a4 := c.Text(calling, "calling")
	if c.IsReady() {
		r := C.go_opsmith_plan_save_calling(C.uintptr_t(a0), (*C.char)(a1), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), (*C.char)(a4))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// StateCount is opsmith_plan_state_count. The number of names in its state.
func (self *Plan) StateCount() (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_plan_state_count(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// StateName is opsmith_plan_state_name. One of those names.
func (self *Plan) StateName(index int) (string, error) {
	var c cabi.Call
	var out0 string
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_plan_state_name(C.uintptr_t(a0), C.int64_t(index))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.String(unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// State is opsmith_plan_state. A tensor of its state. Runs read this very tensor, and may change
// it.
func (self *Plan) State(name string) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Text(name, "name")
	if c.IsReady() {
		r := C.go_opsmith_plan_state(C.uintptr_t(a0), (*C.char)(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Describe is opsmith_plan_describe. JSON with the `name`, `dtype` and `shape` of its `inputs`, the
// ranges of their `sizes`, the number of `outputs`, the names of its `state`, and any `calling`.
func (self *Plan) Describe() (string, error) {
	var c cabi.Call
	var out0 string
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_plan_describe(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.String(unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// Text is opsmith_plan_text. What each pass did, and the steps that are left, for people to read.
func (self *Plan) Text() (string, error) {
	var c cabi.Call
	var out0 string
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_plan_text(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.String(unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// PlanBegin is opsmith_plan_begin. Starts to record this thread's calls, which still take effect.
// Every use of one of `inputs` is a use of the plan's argument, and any other tensor from outside
// is state.
func PlanBegin(inputs []*Tensor) (*Recorder, error) {
	var c cabi.Call
	var out0 *Recorder
	c.RequireOwnThread("PlanBegin")
	a0 := cabi.Handles(&c, inputs, "inputs")
	if c.IsReady() {
		r := C.go_opsmith_plan_begin((*C.char)(a0.Data), C.int64_t(a0.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Recorder)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// PlanEndOptions has the optional arguments of PlanEnd. A zero field is its default.
type PlanEndOptions struct {
	// By default, True.
	Optimize *bool
}

// PlanEnd is opsmith_plan_end. Ends the recording, even if it fails. The plan holds for inputs and
// state of the same shapes, strides and dtypes, in the same grad mode.
func PlanEnd(recorder *Recorder, outputs []*Tensor, options ...PlanEndOptions) (*Plan, error) {
	var c cabi.Call
	var out0 *Plan
	c.RequireOwnThread("PlanEnd")
	var o PlanEndOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(recorder), "recorder")
	a1 := cabi.Handles(&c, outputs, "outputs")
	if c.IsReady() {
		r := C.go_opsmith_plan_end(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.bool(*cabi.OrPointer[bool](o.Optimize, true)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Plan)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// PlanCancel is opsmith_plan_cancel. Ends the recording with no plan, and gives the reason why it
// was refused, if it was.
func (recorder *Recorder) PlanCancel() (string, error) {
	var c cabi.Call
	var out0 string
	c.RequireOwnThread("PlanCancel")
	a0 := c.Handle((*cabi.Handle)(recorder), "recorder")
	if c.IsReady() {
		r := C.go_opsmith_plan_cancel(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.String(unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// PlanTrialBeginOptions has the optional arguments of PlanTrialBegin. A zero field is its default.
type PlanTrialBeginOptions struct {
	// By default, None.
	Earlier *Recorder
}

// PlanTrialBegin is opsmith_plan_trial_begin. `plan_begin` for a binding that records until two
// recordings agree. `earlier` is its last recording of the same function.
func PlanTrialBegin(inputs []*Tensor, options ...PlanTrialBeginOptions) (*Recorder, error) {
	var c cabi.Call
	var out0 *Recorder
	c.RequireOwnThread("PlanTrialBegin")
	var o PlanTrialBeginOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := cabi.Handles(&c, inputs, "inputs")
	a1 := c.Handle((*cabi.Handle)(o.Earlier), "earlier")
	if c.IsReady() {
		r := C.go_opsmith_plan_trial_begin((*C.char)(a0.Data), C.int64_t(a0.Length), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Recorder)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// PlanTrialEnd is opsmith_plan_trial_end. `plan_end` for a call that may be one of a kind, as an
// optimiser's first is. It also gives the outputs as a replay would, with copies in place of any
// that later calls would change.
func PlanTrialEnd(recorder *Recorder, outputs []*Tensor, optimize bool) (*Plan, []*Tensor, error) {
	var c cabi.Call
	var out0 *Plan
	var out1 []*Tensor
	c.RequireOwnThread("PlanTrialEnd")
	a0 := c.Handle((*cabi.Handle)(recorder), "recorder")
	a1 := cabi.Handles(&c, outputs, "outputs")
	if c.IsReady() {
		r := C.go_opsmith_plan_trial_end(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.bool(optimize))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Plan)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = cabi.Tensors[Tensor](&c, unsafe.Pointer(r.out1))
		}
	}
	return out0, out1, c.End()
}

// Compare is opsmith_plan_compare. Compares two recordings, and names their first difference. The
// number is 0 if there is none, 1 if a guard read another value, 3 if they use other state, and
// otherwise 2.
func (earlier *Plan) Compare(later *Plan) (int, string, error) {
	var c cabi.Call
	var out0 int
	var out1 string
	a0 := c.Handle((*cabi.Handle)(earlier), "earlier")
	a1 := c.Handle((*cabi.Handle)(later), "later")
	if c.IsReady() {
		r := C.go_opsmith_plan_compare(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
			out1 = cabi.String(unsafe.Pointer(r.out1))
		}
	}
	return out0, out1, c.End()
}

// Misfit is opsmith_plan_misfit. Why a recorded plan's conditions do not hold for these inputs. It
// is empty if they do.
func (self *Plan) Misfit(inputs []*Tensor) (string, error) {
	var c cabi.Call
	var out0 string
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Handles(&c, inputs, "inputs")
	if c.IsReady() {
		r := C.go_opsmith_plan_misfit(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.String(unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// IsMutable is opsmith_plan_is_mutable. Whether a recorded plan changes its state.
func (self *Plan) IsMutable() (bool, error) {
	var c cabi.Call
	var out0 bool
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_plan_is_mutable(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// Replay is opsmith_plan_replay. `plan_run` for a recorded plan, with two arrays of tensor handles
// and so no list to allocate. If a condition or a guard fails, or an op does before anything has
// changed for good, it gives false and leaves the state and the generators as they were.
func (self *Plan) Replay(inputs unsafe.Pointer, count int, results unsafe.Pointer, room int) (bool, error) {
	var c cabi.Call
	var out0 bool
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_plan_replay(C.uintptr_t(a0), inputs, C.int64_t(count), results, C.int64_t(room))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// PlanCanRecord is opsmith_plan_can_record. False inside a recording, and under a dispatch mode or
// a function transform.
func PlanCanRecord() (bool, error) {
	var c cabi.Call
	var out0 bool
	if c.IsReady() {
		r := C.go_opsmith_plan_can_record()
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// PlanIsRecording is opsmith_plan_is_recording. Whether a recording sees this thread's calls.
func PlanIsRecording() (bool, error) {
	var c cabi.Call
	var out0 bool
	if c.IsReady() {
		r := C.go_opsmith_plan_is_recording()
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// PlanTouch is opsmith_plan_touch. Tells this thread's recording that another library is about to
// use the tensor's `grad` or flags.
func (self *Tensor) PlanTouch() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_plan_touch(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// PlanRepoint is opsmith_plan_repoint. Tells it that another library is about to point the tensor
// at other memory.
func (self *Tensor) PlanRepoint() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_plan_repoint(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// PlanRefuse is opsmith_plan_refuse. Fails, and makes this thread's recording fail, if there is
// one.
func PlanRefuse(reason string) error {
	var c cabi.Call
	a0 := c.Text(reason, "reason")
	if c.IsReady() {
		r := C.go_opsmith_plan_refuse((*C.char)(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// PlanPause is opsmith_plan_pause. Hides this thread's calls from its recording, or stops that, and
// gives the earlier setting.
func PlanPause(isPaused bool) (bool, error) {
	var c cabi.Call
	var out0 bool
	c.RequireOwnThread("PlanPause")
	if c.IsReady() {
		r := C.go_opsmith_plan_pause(C.bool(isPaused))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}
