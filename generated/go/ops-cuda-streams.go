// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/cuda_streams.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_stream_new {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_stream* out0;
  void* out0_free;
} go_opsmith_stream_new(int64_t a0, int64_t a1) {
  struct go_opsmith_stream_new r = {.scope = opsmith_go_scope, .out0_free = opsmith_stream_free};
  r.error = opsmith_stream_new(a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_stream_external {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_stream* out0;
  void* out0_free;
} go_opsmith_stream_external(int64_t a0, int64_t a1) {
  struct go_opsmith_stream_external r = {.scope = opsmith_go_scope, .out0_free = opsmith_stream_free};
  r.error = opsmith_stream_external(a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_stream_current {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_stream* out0;
  void* out0_free;
} go_opsmith_stream_current(int64_t a0) {
  struct go_opsmith_stream_current r = {.scope = opsmith_go_scope, .out0_free = opsmith_stream_free};
  r.error = opsmith_stream_current(a0, &r.out0);
  return r;
}

static struct go_opsmith_stream_default {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_stream* out0;
  void* out0_free;
} go_opsmith_stream_default(int64_t a0) {
  struct go_opsmith_stream_default r = {.scope = opsmith_go_scope, .out0_free = opsmith_stream_free};
  r.error = opsmith_stream_default(a0, &r.out0);
  return r;
}

static struct go_opsmith_stream_set_current {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_stream_set_current(uintptr_t a0) {
  struct go_opsmith_stream_set_current r = {.scope = opsmith_go_scope};
  r.error = opsmith_stream_set_current((opsmith_stream*)a0);
  return r;
}

static struct go_opsmith_stream_device {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_device out0;
} go_opsmith_stream_device(uintptr_t a0) {
  struct go_opsmith_stream_device r = {.scope = opsmith_go_scope};
  r.error = opsmith_stream_device((opsmith_stream*)a0, &r.out0);
  return r;
}

static struct go_opsmith_stream_priority {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_stream_priority(uintptr_t a0) {
  struct go_opsmith_stream_priority r = {.scope = opsmith_go_scope};
  r.error = opsmith_stream_priority((opsmith_stream*)a0, &r.out0);
  return r;
}

static struct go_opsmith_stream_address {
  opsmith_error* error;
  uintptr_t scope;
  void* out0;
} go_opsmith_stream_address(uintptr_t a0) {
  struct go_opsmith_stream_address r = {.scope = opsmith_go_scope};
  r.error = opsmith_stream_address((opsmith_stream*)a0, &r.out0);
  return r;
}

static struct go_opsmith_stream_query {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_stream_query(uintptr_t a0) {
  struct go_opsmith_stream_query r = {.scope = opsmith_go_scope};
  r.error = opsmith_stream_query((opsmith_stream*)a0, &r.out0);
  return r;
}

static struct go_opsmith_stream_synchronize {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_stream_synchronize(uintptr_t a0) {
  struct go_opsmith_stream_synchronize r = {.scope = opsmith_go_scope};
  r.error = opsmith_stream_synchronize((opsmith_stream*)a0);
  return r;
}

static struct go_opsmith_stream_wait_event {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_stream_wait_event(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_stream_wait_event r = {.scope = opsmith_go_scope};
  r.error = opsmith_stream_wait_event((opsmith_stream*)a0, (opsmith_event*)a1);
  return r;
}

static struct go_opsmith_stream_wait_stream {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_stream_wait_stream(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_stream_wait_stream r = {.scope = opsmith_go_scope};
  r.error = opsmith_stream_wait_stream((opsmith_stream*)a0, (opsmith_stream*)a1);
  return r;
}

static struct go_opsmith_record_stream {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_record_stream(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_record_stream r = {.scope = opsmith_go_scope};
  r.error = opsmith_record_stream((opsmith_tensor*)a0, (opsmith_stream*)a1);
  return r;
}

static struct go_opsmith_event_new {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_event* out0;
  void* out0_free;
} go_opsmith_event_new(bool a0, bool a1) {
  struct go_opsmith_event_new r = {.scope = opsmith_go_scope, .out0_free = opsmith_event_free};
  r.error = opsmith_event_new(a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_event_record {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_event_record(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_event_record r = {.scope = opsmith_go_scope};
  r.error = opsmith_event_record((opsmith_event*)a0, (opsmith_stream*)a1);
  return r;
}

static struct go_opsmith_event_query {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_event_query(uintptr_t a0) {
  struct go_opsmith_event_query r = {.scope = opsmith_go_scope};
  r.error = opsmith_event_query((opsmith_event*)a0, &r.out0);
  return r;
}

static struct go_opsmith_event_synchronize {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_event_synchronize(uintptr_t a0) {
  struct go_opsmith_event_synchronize r = {.scope = opsmith_go_scope};
  r.error = opsmith_event_synchronize((opsmith_event*)a0);
  return r;
}

static struct go_opsmith_event_elapsed_time {
  opsmith_error* error;
  uintptr_t scope;
  double out0;
} go_opsmith_event_elapsed_time(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_event_elapsed_time r = {.scope = opsmith_go_scope};
  r.error = opsmith_event_elapsed_time((opsmith_event*)a0, (opsmith_event*)a1, &r.out0);
  return r;
}

static struct go_opsmith_graph_new {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_graph* out0;
  void* out0_free;
} go_opsmith_graph_new(void) {
  struct go_opsmith_graph_new r = {.scope = opsmith_go_scope, .out0_free = opsmith_graph_free};
  r.error = opsmith_graph_new(&r.out0);
  return r;
}

static struct go_opsmith_graph_new_pool {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
  int64_t out1;
} go_opsmith_graph_new_pool(void) {
  struct go_opsmith_graph_new_pool r = {.scope = opsmith_go_scope};
  r.error = opsmith_graph_new_pool(&r.out0, &r.out1);
  return r;
}

static struct go_opsmith_graph_capture_begin {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_graph_capture_begin(uintptr_t a0, int64_t a1, int64_t a2, int32_t a3, uintptr_t a4) {
  struct go_opsmith_graph_capture_begin r = {.scope = opsmith_go_scope};
  r.error = opsmith_graph_capture_begin((opsmith_graph*)a0, a1, a2, a3 - 1, (opsmith_stream*)a4);
  return r;
}

static struct go_opsmith_graph_capture_end {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_graph_capture_end(uintptr_t a0) {
  struct go_opsmith_graph_capture_end r = {.scope = opsmith_go_scope};
  r.error = opsmith_graph_capture_end((opsmith_graph*)a0);
  return r;
}

static struct go_opsmith_graph_replay {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_graph_replay(uintptr_t a0) {
  struct go_opsmith_graph_replay r = {.scope = opsmith_go_scope};
  r.error = opsmith_graph_replay((opsmith_graph*)a0);
  return r;
}

static struct go_opsmith_graph_reset {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_graph_reset(uintptr_t a0) {
  struct go_opsmith_graph_reset r = {.scope = opsmith_go_scope};
  r.error = opsmith_graph_reset((opsmith_graph*)a0);
  return r;
}

static struct go_opsmith_graph_pool {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
  int64_t out1;
} go_opsmith_graph_pool(uintptr_t a0) {
  struct go_opsmith_graph_pool r = {.scope = opsmith_go_scope};
  r.error = opsmith_graph_pool((opsmith_graph*)a0, &r.out0, &r.out1);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// NewStream is opsmith_stream_new. A stream from libtorch's pool. A lower priority runs sooner, and
// 0 is the usual one.
func NewStream(device int, priority int) (*Stream, error) {
	var c cabi.Call
	var out0 *Stream
	if c.IsReady() {
		r := C.go_opsmith_stream_new(C.int64_t(device), C.int64_t(priority))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Stream)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// StreamExternal is opsmith_stream_external. A handle on a `cudaStream_t` that somebody else owns.
// 0 and 1 are the default stream.
//
// Nothing checks this: the address must be that of a live stream.
func StreamExternal(address int, device int) (*Stream, error) {
	var c cabi.Call
	var out0 *Stream
	if c.IsReady() {
		r := C.go_opsmith_stream_external(C.int64_t(address), C.int64_t(device))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Stream)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// StreamCurrent is opsmith_stream_current. The stream on which this thread's ops run.
func StreamCurrent(device int) (*Stream, error) {
	var c cabi.Call
	var out0 *Stream
	if c.IsReady() {
		r := C.go_opsmith_stream_current(C.int64_t(device))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Stream)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// StreamDefault is opsmith_stream_default. The device's default stream.
func StreamDefault(device int) (*Stream, error) {
	var c cabi.Call
	var out0 *Stream
	if c.IsReady() {
		r := C.go_opsmith_stream_default(C.int64_t(device))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Stream)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SetCurrent is opsmith_stream_set_current. Makes this thread's ops on the stream's device run on
// it. The current device stays as it is.
func (stream *Stream) SetCurrent() error {
	var c cabi.Call
	c.RequireOwnThread("SetCurrent")
	a0 := c.Handle((*cabi.Handle)(stream), "stream")
	if c.IsReady() {
		r := C.go_opsmith_stream_set_current(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Device is opsmith_stream_device. The stream's device.
func (stream *Stream) Device() (Device, error) {
	var c cabi.Call
	var out0 Device
	a0 := c.Handle((*cabi.Handle)(stream), "stream")
	if c.IsReady() {
		r := C.go_opsmith_stream_device(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = Device{Type: DeviceType(r.out0._type + 1), Index: int(r.out0.index)}
		}
	}
	return out0, c.End()
}

// Priority is opsmith_stream_priority. The stream's priority.
func (stream *Stream) Priority() (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(stream), "stream")
	if c.IsReady() {
		r := C.go_opsmith_stream_priority(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// Address is opsmith_stream_address. The stream as a `cudaStream_t`. The default stream is NULL.
func (stream *Stream) Address() (unsafe.Pointer, error) {
	var c cabi.Call
	var out0 unsafe.Pointer
	a0 := c.Handle((*cabi.Handle)(stream), "stream")
	if c.IsReady() {
		r := C.go_opsmith_stream_address(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = unsafe.Pointer(r.out0)
		}
	}
	return out0, c.End()
}

// Query is opsmith_stream_query. Whether all the stream's work is done.
func (stream *Stream) Query() (bool, error) {
	var c cabi.Call
	var out0 bool
	a0 := c.Handle((*cabi.Handle)(stream), "stream")
	if c.IsReady() {
		r := C.go_opsmith_stream_query(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// Synchronize is opsmith_stream_synchronize. Waits for all the stream's work.
func (stream *Stream) Synchronize() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(stream), "stream")
	if c.IsReady() {
		r := C.go_opsmith_stream_synchronize(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// WaitEvent is opsmith_stream_wait_event. Makes the stream's later work wait for the event.
func (stream *Stream) WaitEvent(event *Event) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(stream), "stream")
	a1 := c.Handle((*cabi.Handle)(event), "event")
	if c.IsReady() {
		r := C.go_opsmith_stream_wait_event(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// WaitStream is opsmith_stream_wait_stream. Makes the stream's later work wait for the work that
// `other` has now.
func (stream *Stream) WaitStream(other *Stream) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(stream), "stream")
	a1 := c.Handle((*cabi.Handle)(other), "other")
	if c.IsReady() {
		r := C.go_opsmith_stream_wait_stream(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// RecordStream is opsmith_record_stream. Keeps the tensor's memory, once freed, from being reused
// until the stream has finished with it.
func (self *Tensor) RecordStream(stream *Stream) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(stream), "stream")
	if c.IsReady() {
		r := C.go_opsmith_record_stream(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// NewEvent is opsmith_event_new. A new event. Waiting for a `blocking` one sleeps, where it would
// otherwise spin.
func NewEvent(enableTiming bool, blocking bool) (*Event, error) {
	var c cabi.Call
	var out0 *Event
	if c.IsReady() {
		r := C.go_opsmith_event_new(C.bool(enableTiming), C.bool(blocking))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Event)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Record is opsmith_event_record. Places the event after the stream's present work.
func (event *Event) Record(stream *Stream) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(event), "event")
	a1 := c.Handle((*cabi.Handle)(stream), "stream")
	if c.IsReady() {
		r := C.go_opsmith_event_record(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Query is opsmith_event_query. Whether the event has been reached. One that was never recorded
// has.
func (event *Event) Query() (bool, error) {
	var c cabi.Call
	var out0 bool
	a0 := c.Handle((*cabi.Handle)(event), "event")
	if c.IsReady() {
		r := C.go_opsmith_event_query(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// Synchronize is opsmith_event_synchronize. Waits until the event is reached.
func (event *Event) Synchronize() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(event), "event")
	if c.IsReady() {
		r := C.go_opsmith_event_synchronize(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ElapsedTime is opsmith_event_elapsed_time. The milliseconds between two completed events that
// have timing.
func (start *Event) ElapsedTime(end *Event) (float64, error) {
	var c cabi.Call
	var out0 float64
	a0 := c.Handle((*cabi.Handle)(start), "start")
	a1 := c.Handle((*cabi.Handle)(end), "end")
	if c.IsReady() {
		r := C.go_opsmith_event_elapsed_time(C.uintptr_t(a0), C.uintptr_t(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = float64(r.out0)
		}
	}
	return out0, c.End()
}

// NewGraph is opsmith_graph_new. An empty graph.
func NewGraph() (*Graph, error) {
	var c cabi.Call
	var out0 *Graph
	if c.IsReady() {
		r := C.go_opsmith_graph_new()
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Graph)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// GraphNewPool is opsmith_graph_new_pool. The two halves of an id under which several graphs can
// share memory.
func GraphNewPool() (int, int, error) {
	var c cabi.Call
	var out0 int
	var out1 int
	if c.IsReady() {
		r := C.go_opsmith_graph_new_pool()
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
			out1 = int(r.out1)
		}
	}
	return out0, out1, c.End()
}

// CaptureBegin is opsmith_graph_capture_begin. Starts to capture this thread's work on `stream`,
// which becomes current. Without one it uses the current stream, or a pooled one in place of the
// default stream. A pool of two zeros is private.
func (graph *Graph) CaptureBegin(poolFirst int, poolSecond int, mode CaptureMode, stream *Stream) error {
	var c cabi.Call
	c.RequireOwnThread("CaptureBegin")
	a0 := c.Handle((*cabi.Handle)(graph), "graph")
	a4 := c.Handle((*cabi.Handle)(stream), "stream")
	if c.IsReady() {
		r := C.go_opsmith_graph_capture_begin(C.uintptr_t(a0), C.int64_t(poolFirst), C.int64_t(poolSecond), C.int32_t(mode), C.uintptr_t(a4))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// CaptureEnd is opsmith_graph_capture_end. Ends the capture. The earlier stream is current again,
// even if the capture failed.
func (graph *Graph) CaptureEnd() error {
	var c cabi.Call
	c.RequireOwnThread("CaptureEnd")
	a0 := c.Handle((*cabi.Handle)(graph), "graph")
	if c.IsReady() {
		r := C.go_opsmith_graph_capture_end(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Replay is opsmith_graph_replay. Runs the captured work on the current stream, with the same
// memory.
//
// Nothing checks this: it uses the memory of the captured tensors, which may have been freed.
func (graph *Graph) Replay() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(graph), "graph")
	if c.IsReady() {
		r := C.go_opsmith_graph_replay(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Reset is opsmith_graph_reset. Drops the captured work.
func (graph *Graph) Reset() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(graph), "graph")
	if c.IsReady() {
		r := C.go_opsmith_graph_reset(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Pool is opsmith_graph_pool. The id of a captured graph's memory pool.
func (graph *Graph) Pool() (int, int, error) {
	var c cabi.Call
	var out0 int
	var out1 int
	a0 := c.Handle((*cabi.Handle)(graph), "graph")
	if c.IsReady() {
		r := C.go_opsmith_graph_pool(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
			out1 = int(r.out1)
		}
	}
	return out0, out1, c.End()
}
