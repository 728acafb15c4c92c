// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/distributed.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_process_group_new {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_process_group* out0;
  void* out0_free;
} go_opsmith_process_group_new(
    int32_t a0, const char* a1, int64_t a2, int64_t a3, int64_t a4, double a5, bool a6) {
  struct go_opsmith_process_group_new r = {.scope = opsmith_go_scope, .out0_free = opsmith_process_group_free};
  r.error = opsmith_process_group_new(a0 - 1, a1, a2, a3, a4, a5, a6, &r.out0);
  return r;
}

static struct go_opsmith_process_group_rank {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_process_group_rank(uintptr_t a0) {
  struct go_opsmith_process_group_rank r = {.scope = opsmith_go_scope};
  r.error = opsmith_process_group_rank((opsmith_process_group*)a0, &r.out0);
  return r;
}

static struct go_opsmith_process_group_size {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_process_group_size(uintptr_t a0) {
  struct go_opsmith_process_group_size r = {.scope = opsmith_go_scope};
  r.error = opsmith_process_group_size((opsmith_process_group*)a0, &r.out0);
  return r;
}

static struct go_opsmith_process_group_drain {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_process_group_drain(uintptr_t a0, double a1) {
  struct go_opsmith_process_group_drain r = {.scope = opsmith_go_scope};
  r.error = opsmith_process_group_drain((opsmith_process_group*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_all_reduce {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_work* out0;
  void* out0_free;
} go_opsmith_all_reduce(uintptr_t a0, uintptr_t a1, int32_t a2) {
  struct go_opsmith_all_reduce r = {.scope = opsmith_go_scope, .out0_free = opsmith_work_free};
  r.error = opsmith_all_reduce((opsmith_process_group*)a0, (opsmith_tensor*)a1, a2 - 1, &r.out0);
  return r;
}

static struct go_opsmith_broadcast {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_work* out0;
  void* out0_free;
} go_opsmith_broadcast(uintptr_t a0, uintptr_t a1, int64_t a2) {
  struct go_opsmith_broadcast r = {.scope = opsmith_go_scope, .out0_free = opsmith_work_free};
  r.error = opsmith_broadcast((opsmith_process_group*)a0, (opsmith_tensor*)a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_all_gather {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_work* out0;
  void* out0_free;
} go_opsmith_all_gather(uintptr_t a0, const char* a1, int64_t a1_len, uintptr_t a2) {
  struct go_opsmith_all_gather r = {.scope = opsmith_go_scope, .out0_free = opsmith_work_free};
  r.error = opsmith_all_gather(
      (opsmith_process_group*)a0, (opsmith_tensor* const*)a1, a1_len, (opsmith_tensor*)a2, &r.out0);
  return r;
}

static struct go_opsmith_barrier {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_work* out0;
  void* out0_free;
} go_opsmith_barrier(uintptr_t a0) {
  struct go_opsmith_barrier r = {.scope = opsmith_go_scope, .out0_free = opsmith_work_free};
  r.error = opsmith_barrier((opsmith_process_group*)a0, &r.out0);
  return r;
}

static struct go_opsmith_work_wait {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_work_wait(uintptr_t a0) {
  struct go_opsmith_work_wait r = {.scope = opsmith_go_scope};
  r.error = opsmith_work_wait((opsmith_work*)a0);
  return r;
}

static struct go_opsmith_work_is_completed {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_work_is_completed(uintptr_t a0) {
  struct go_opsmith_work_is_completed r = {.scope = opsmith_go_scope};
  r.error = opsmith_work_is_completed((opsmith_work*)a0, &r.out0);
  return r;
}

static struct go_opsmith_average_gradients {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_average_gradients(uintptr_t a0, const char* a1, int64_t a1_len, int64_t a2) {
  struct go_opsmith_average_gradients r = {.scope = opsmith_go_scope};
  r.error = opsmith_average_gradients(
      (opsmith_process_group*)a0, (opsmith_tensor* const*)a1, a1_len, a2);
  return r;
}

static struct go_opsmith_reducer_new {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_reducer* out0;
  void* out0_free;
} go_opsmith_reducer_new(uintptr_t a0, const char* a1, int64_t a1_len, int64_t a2) {
  struct go_opsmith_reducer_new r = {.scope = opsmith_go_scope, .out0_free = opsmith_reducer_free};
  r.error = opsmith_reducer_new(
      (opsmith_process_group*)a0, (opsmith_tensor* const*)a1, a1_len, a2, &r.out0);
  return r;
}

static struct go_opsmith_reducer_prepare {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_reducer_prepare(uintptr_t a0, bool a1) {
  struct go_opsmith_reducer_prepare r = {.scope = opsmith_go_scope};
  r.error = opsmith_reducer_prepare((opsmith_reducer*)a0, a1);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// NewProcessGroup is opsmith_process_group_new. Joins a job, and returns when every rank has. Rank
// 0 serves the job's store at `address`, unless `store_exists` says that a launcher does.
func NewProcessGroup(backend Backend, address string, port int, rank int, size int, timeoutSeconds float64, storeExists bool) (*ProcessGroup, error) {
	var c cabi.Call
	var out0 *ProcessGroup
	a1 := c.Text(address, "address")
	if c.IsReady() {
		r := C.go_opsmith_process_group_new(C.int32_t(backend), (*C.char)(a1), C.int64_t(port), C.int64_t(rank), C.int64_t(size), C.double(timeoutSeconds), C.bool(storeExists))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*ProcessGroup)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Rank is opsmith_process_group_rank. This process's rank.
func (group *ProcessGroup) Rank() (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(group), "group")
	if c.IsReady() {
		r := C.go_opsmith_process_group_rank(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// Size is opsmith_process_group_size. How many ranks the job has.
func (group *ProcessGroup) Size() (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(group), "group")
	if c.IsReady() {
		r := C.go_opsmith_process_group_size(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// Drain is opsmith_process_group_drain. Tells whether the collectives that were started end in that
// time. If not, the group gives them up and takes no more, and freeing it does not wait. It is for
// a process that is about to exit.
func (group *ProcessGroup) Drain(patienceSeconds float64) (bool, error) {
	var c cabi.Call
	var out0 bool
	a0 := c.Handle((*cabi.Handle)(group), "group")
	if c.IsReady() {
		r := C.go_opsmith_process_group_drain(C.uintptr_t(a0), C.double(patienceSeconds))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// AllReduce is opsmith_all_reduce. Starts to combine the tensor over the ranks, in place.
func (group *ProcessGroup) AllReduce(tensor *Tensor, op ReduceOp) (*Work, error) {
	var c cabi.Call
	var out0 *Work
	a0 := c.Handle((*cabi.Handle)(group), "group")
	a1 := c.Handle((*cabi.Handle)(tensor), "tensor")
	if c.IsReady() {
		r := C.go_opsmith_all_reduce(C.uintptr_t(a0), C.uintptr_t(a1), C.int32_t(op))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Work)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Broadcast is opsmith_broadcast. Starts to overwrite the tensor with that of rank `source`.
func (group *ProcessGroup) Broadcast(tensor *Tensor, source int) (*Work, error) {
	var c cabi.Call
	var out0 *Work
	a0 := c.Handle((*cabi.Handle)(group), "group")
	a1 := c.Handle((*cabi.Handle)(tensor), "tensor")
	if c.IsReady() {
		r := C.go_opsmith_broadcast(C.uintptr_t(a0), C.uintptr_t(a1), C.int64_t(source))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Work)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// AllGather is opsmith_all_gather. Starts to copy each rank's tensor into its place in `outputs`.
func (group *ProcessGroup) AllGather(outputs []*Tensor, tensor *Tensor) (*Work, error) {
	var c cabi.Call
	var out0 *Work
	a0 := c.Handle((*cabi.Handle)(group), "group")
	a1 := cabi.Handles(&c, outputs, "outputs")
	a2 := c.Handle((*cabi.Handle)(tensor), "tensor")
	if c.IsReady() {
		r := C.go_opsmith_all_gather(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.uintptr_t(a2))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Work)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Barrier is opsmith_barrier. Starts a collective that ends when every rank has started it.
func (group *ProcessGroup) Barrier() (*Work, error) {
	var c cabi.Call
	var out0 *Work
	a0 := c.Handle((*cabi.Handle)(group), "group")
	if c.IsReady() {
		r := C.go_opsmith_barrier(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Work)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Wait is opsmith_work_wait. Waits for the collective and all before it, or for the group's
// timeout. Their tensors then hold their results. It also reports the failure of an earlier one
// that nobody waited for.
func (work *Work) Wait() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(work), "work")
	if c.IsReady() {
		r := C.go_opsmith_work_wait(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// IsCompleted is opsmith_work_is_completed. Whether the collective has ended. If it has, this does
// what `work_wait` does.
func (work *Work) IsCompleted() (bool, error) {
	var c cabi.Call
	var out0 bool
	a0 := c.Handle((*cabi.Handle)(work), "work")
	if c.IsReady() {
		r := C.go_opsmith_work_is_completed(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// AverageGradients is opsmith_average_gradients. Replaces each parameter's gradient with its mean
// over the ranks, sending many in each message. A rank that lacks a gradient counts as zero, and
// one that no rank has stays absent.
func (group *ProcessGroup) AverageGradients(parameters []*Tensor, bucketBytes int) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(group), "group")
	a1 := cabi.Handles(&c, parameters, "parameters")
	if c.IsReady() {
		r := C.go_opsmith_average_gradients(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.int64_t(bucketBytes))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// NewReducer is opsmith_reducer_new. Makes each backward pass that reaches one of the parameters
// end as `average_gradients` would leave it. Buckets travel while the pass goes on. It does not
// keep the group alive.
//
// Nothing checks this: no other thread may use the group, the parameters or their gradients during
// such a pass.
func NewReducer(group *ProcessGroup, parameters []*Tensor, bucketBytes int) (*Reducer, error) {
	var c cabi.Call
	var out0 *Reducer
	a0 := c.Handle((*cabi.Handle)(group), "group")
	a1 := cabi.Handles(&c, parameters, "parameters")
	if c.IsReady() {
		r := C.go_opsmith_reducer_new(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.int64_t(bucketBytes))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Reducer)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Prepare is opsmith_reducer_prepare. Says whether the passes from now on are averaged, or only add
// to this rank's gradients. It also forgets a pass that failed.
func (self *Reducer) Prepare(averages bool) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(self), "self")
	if c.IsReady() {
		r := C.go_opsmith_reducer_prepare(C.uintptr_t(a0), C.bool(averages))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}
