// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/nccl.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_nccl_version {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_nccl_version(void) {
  struct go_opsmith_nccl_version r = {.scope = opsmith_go_scope};
  r.error = opsmith_nccl_version(&r.out0);
  return r;
}

static struct go_opsmith_nccl_unique_id {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_nccl_unique_id(void) {
  struct go_opsmith_nccl_unique_id r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_nccl_unique_id(&r.out0);
  return r;
}

static struct go_opsmith_nccl_init_rank {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_communicator* out0;
  void* out0_free;
} go_opsmith_nccl_init_rank(uintptr_t a0, int64_t a1, int64_t a2) {
  struct go_opsmith_nccl_init_rank r = {.scope = opsmith_go_scope, .out0_free = opsmith_communicator_free};
  r.error = opsmith_nccl_init_rank((opsmith_tensor*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_nccl_init_rank_timed {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_communicator* out0;
  void* out0_free;
} go_opsmith_nccl_init_rank_timed(uintptr_t a0, int64_t a1, int64_t a2, double a3) {
  struct go_opsmith_nccl_init_rank_timed r = {.scope = opsmith_go_scope, .out0_free = opsmith_communicator_free};
  r.error = opsmith_nccl_init_rank_timed((opsmith_tensor*)a0, a1, a2, a3, &r.out0);
  return r;
}

static struct go_opsmith_nccl_describe {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
  int64_t out1;
  int64_t out2;
} go_opsmith_nccl_describe(uintptr_t a0) {
  struct go_opsmith_nccl_describe r = {.scope = opsmith_go_scope};
  r.error = opsmith_nccl_describe((opsmith_communicator*)a0, &r.out0, &r.out1, &r.out2);
  return r;
}

static struct go_opsmith_nccl_all_reduce {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_nccl_all_reduce(
    uintptr_t a0, const char* a1, int64_t a1_len, int32_t a2, uintptr_t a3) {
  struct go_opsmith_nccl_all_reduce r = {.scope = opsmith_go_scope};
  r.error = opsmith_nccl_all_reduce(
      (opsmith_communicator*)a0, (opsmith_tensor* const*)a1, a1_len, a2 - 1, (opsmith_stream*)a3);
  return r;
}

static struct go_opsmith_nccl_all_reduce_premul {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_nccl_all_reduce_premul(
    uintptr_t a0, const char* a1, int64_t a1_len, int64_t a2, uintptr_t a3) {
  struct go_opsmith_nccl_all_reduce_premul r = {.scope = opsmith_go_scope};
  r.error = opsmith_nccl_all_reduce_premul(
      (opsmith_communicator*)a0, (opsmith_tensor* const*)a1, a1_len, a2, (opsmith_stream*)a3);
  return r;
}

static struct go_opsmith_nccl_broadcast {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_nccl_broadcast(
    uintptr_t a0, const char* a1, int64_t a1_len, int64_t a2, uintptr_t a3) {
  struct go_opsmith_nccl_broadcast r = {.scope = opsmith_go_scope};
  r.error = opsmith_nccl_broadcast(
      (opsmith_communicator*)a0, (opsmith_tensor* const*)a1, a1_len, a2, (opsmith_stream*)a3);
  return r;
}

static struct go_opsmith_nccl_premul_sum_new {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_nccl_premul_sum_new(uintptr_t a0, double a1, int32_t a2) {
  struct go_opsmith_nccl_premul_sum_new r = {.scope = opsmith_go_scope};
  r.error = opsmith_nccl_premul_sum_new((opsmith_communicator*)a0, a1, a2 - 1, &r.out0);
  return r;
}

static struct go_opsmith_nccl_premul_sum_free {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_nccl_premul_sum_free(uintptr_t a0, int64_t a1) {
  struct go_opsmith_nccl_premul_sum_free r = {.scope = opsmith_go_scope};
  r.error = opsmith_nccl_premul_sum_free((opsmith_communicator*)a0, a1);
  return r;
}

static struct go_opsmith_nccl_abort {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_nccl_abort(uintptr_t a0) {
  struct go_opsmith_nccl_abort r = {.scope = opsmith_go_scope};
  r.error = opsmith_nccl_abort((opsmith_communicator*)a0);
  return r;
}

static struct go_opsmith_nccl_group_new {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_communicator_group* out0;
  void* out0_free;
} go_opsmith_nccl_group_new(const char* a0, int64_t a0_len) {
  struct go_opsmith_nccl_group_new r = {.scope = opsmith_go_scope, .out0_free = opsmith_communicator_group_free};
  r.error = opsmith_nccl_group_new((const int64_t*)a0, a0_len, &r.out0);
  return r;
}

static struct go_opsmith_nccl_group_size {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_nccl_group_size(uintptr_t a0) {
  struct go_opsmith_nccl_group_size r = {.scope = opsmith_go_scope};
  r.error = opsmith_nccl_group_size((opsmith_communicator_group*)a0, &r.out0);
  return r;
}

static struct go_opsmith_nccl_group_all_reduce {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_nccl_group_all_reduce(
    uintptr_t a0, const char* a1, int64_t a1_len, int32_t a2, const char* a3, int64_t a3_len) {
  struct go_opsmith_nccl_group_all_reduce r = {.scope = opsmith_go_scope};
  r.error = opsmith_nccl_group_all_reduce(
      (opsmith_communicator_group*)a0, (opsmith_tensor* const*)a1, a1_len, a2 - 1,
      (opsmith_stream* const*)a3, a3_len);
  return r;
}

static struct go_opsmith_nccl_group_broadcast {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_nccl_group_broadcast(
    uintptr_t a0, const char* a1, int64_t a1_len, int64_t a2, const char* a3, int64_t a3_len) {
  struct go_opsmith_nccl_group_broadcast r = {.scope = opsmith_go_scope};
  r.error = opsmith_nccl_group_broadcast(
      (opsmith_communicator_group*)a0, (opsmith_tensor* const*)a1, a1_len, a2,
      (opsmith_stream* const*)a3, a3_len);
  return r;
}

static struct go_opsmith_nccl_group_split {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_communicator* out0;
  void* out0_free;
} go_opsmith_nccl_group_split(uintptr_t a0, int64_t a1) {
  struct go_opsmith_nccl_group_split r = {.scope = opsmith_go_scope, .out0_free = opsmith_communicator_free};
  r.error = opsmith_nccl_group_split((opsmith_communicator_group*)a0, a1, &r.out0);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// NcclVersion is opsmith_nccl_version. The loaded NCCL's version, as 10000 * major + 100 * minor +
// patch.
func NcclVersion() (int, error) {
	var c cabi.Call
	var out0 int
	if c.IsReady() {
		r := C.go_opsmith_nccl_version()
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// NcclUniqueId is opsmith_nccl_unique_id. The 128 bytes that one rank makes, and gives to all, to
// set up a communicator.
func NcclUniqueId() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	if c.IsReady() {
		r := C.go_opsmith_nccl_unique_id()
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// NcclInitRank is opsmith_nccl_init_rank. Joins a communicator on the current device, and returns
// when every rank has. Its timeout is ten minutes.
func NcclInitRank(uniqueId *Tensor, rank int, size int) (*Communicator, error) {
	var c cabi.Call
	var out0 *Communicator
	a0 := c.Handle((*cabi.Handle)(uniqueId), "unique_id")
	if c.IsReady() {
		r := C.go_opsmith_nccl_init_rank(C.uintptr_t(a0), C.int64_t(rank), C.int64_t(size))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Communicator)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// NcclInitRankTimed is opsmith_nccl_init_rank_timed. The same with a timeout of one's own. If
// joining, or enqueueing a collective, waits longer for the other ranks, the communicator is
// aborted and the call fails.
func NcclInitRankTimed(uniqueId *Tensor, rank int, size int, timeoutSeconds float64) (*Communicator, error) {
	var c cabi.Call
	var out0 *Communicator
	a0 := c.Handle((*cabi.Handle)(uniqueId), "unique_id")
	if c.IsReady() {
		r := C.go_opsmith_nccl_init_rank_timed(C.uintptr_t(a0), C.int64_t(rank), C.int64_t(size), C.double(timeoutSeconds))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Communicator)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// NcclDescribe is opsmith_nccl_describe. The communicator's rank, its number of ranks and its
// device.
func (communicator *Communicator) NcclDescribe() (int, int, int, error) {
	var c cabi.Call
	var out0 int
	var out1 int
	var out2 int
	a0 := c.Handle((*cabi.Handle)(communicator), "communicator")
	if c.IsReady() {
		r := C.go_opsmith_nccl_describe(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
			out1 = int(r.out1)
			out2 = int(r.out2)
		}
	}
	return out0, out1, out2, c.End()
}

// NcclAllReduce is opsmith_nccl_all_reduce. Combines each tensor over the ranks, all in one launch.
func (communicator *Communicator) NcclAllReduce(tensors []*Tensor, op ReduceOp, stream *Stream) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(communicator), "communicator")
	a1 := cabi.Handles(&c, tensors, "tensors")
	a3 := c.Handle((*cabi.Handle)(stream), "stream")
	if c.IsReady() {
		r := C.go_opsmith_nccl_all_reduce(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.int32_t(op), C.uintptr_t(a3))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// NcclAllReducePremul is opsmith_nccl_all_reduce_premul. The same, where `op` may also be a
// reduction from `nccl_premul_sum_new`.
func (communicator *Communicator) NcclAllReducePremul(tensors []*Tensor, op int, stream *Stream) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(communicator), "communicator")
	a1 := cabi.Handles(&c, tensors, "tensors")
	a3 := c.Handle((*cabi.Handle)(stream), "stream")
	if c.IsReady() {
		r := C.go_opsmith_nccl_all_reduce_premul(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.int64_t(op), C.uintptr_t(a3))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// NcclBroadcast is opsmith_nccl_broadcast. Overwrites each tensor with that of rank `root`, all in
// one launch.
func (communicator *Communicator) NcclBroadcast(tensors []*Tensor, root int, stream *Stream) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(communicator), "communicator")
	a1 := cabi.Handles(&c, tensors, "tensors")
	a3 := c.Handle((*cabi.Handle)(stream), "stream")
	if c.IsReady() {
		r := C.go_opsmith_nccl_broadcast(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.int64_t(root), C.uintptr_t(a3))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// NcclPremulSumNew is opsmith_nccl_premul_sum_new. A sum in which this rank's values are first
// multiplied by `factor`. It needs NCCL 2.11.
func (communicator *Communicator) NcclPremulSumNew(factor float64, dtype DType) (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(communicator), "communicator")
	if c.IsReady() {
		r := C.go_opsmith_nccl_premul_sum_new(C.uintptr_t(a0), C.double(factor), C.int32_t(dtype))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// NcclPremulSumFree is opsmith_nccl_premul_sum_free. Releases a reduction from
// `nccl_premul_sum_new`.
func (communicator *Communicator) NcclPremulSumFree(op int) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(communicator), "communicator")
	if c.IsReady() {
		r := C.go_opsmith_nccl_premul_sum_free(C.uintptr_t(a0), C.int64_t(op))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// NcclAbort is opsmith_nccl_abort. Stops the communicator's collectives for good. Any thread may
// call it, more than once.
func (communicator *Communicator) NcclAbort() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(communicator), "communicator")
	if c.IsReady() {
		r := C.go_opsmith_nccl_abort(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// NcclGroupNew is opsmith_nccl_group_new. Connects several devices of this process, ranked in the
// order given.
func NcclGroupNew(devices []int) (*CommunicatorGroup, error) {
	var c cabi.Call
	var out0 *CommunicatorGroup
	a0 := cabi.Numbers(devices)
	if c.IsReady() {
		r := C.go_opsmith_nccl_group_new((*C.char)(a0.Data), C.int64_t(a0.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*CommunicatorGroup)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// NcclGroupSize is opsmith_nccl_group_size. How many devices the group has.
func (group *CommunicatorGroup) NcclGroupSize() (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(group), "group")
	if c.IsReady() {
		r := C.go_opsmith_nccl_group_size(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// NcclGroupAllReduce is opsmith_nccl_group_all_reduce. Combines the tensors, of which each device
// has one.
func (group *CommunicatorGroup) NcclGroupAllReduce(tensors []*Tensor, op ReduceOp, streams []*Stream) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(group), "group")
	a1 := cabi.Handles(&c, tensors, "tensors")
	a3 := cabi.Handles(&c, streams, "streams")
	if c.IsReady() {
		r := C.go_opsmith_nccl_group_all_reduce(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.int32_t(op), (*C.char)(a3.Data), C.int64_t(a3.Length))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// NcclGroupBroadcast is opsmith_nccl_group_broadcast. Overwrites each device's tensor with that of
// rank `root`.
func (group *CommunicatorGroup) NcclGroupBroadcast(tensors []*Tensor, root int, streams []*Stream) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(group), "group")
	a1 := cabi.Handles(&c, tensors, "tensors")
	a3 := cabi.Handles(&c, streams, "streams")
	if c.IsReady() {
		r := C.go_opsmith_nccl_group_broadcast(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.int64_t(root), (*C.char)(a3.Data), C.int64_t(a3.Length))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// NcclGroupSplit is opsmith_nccl_group_split. Takes one rank out of the group, for a thread of its
// own. The group runs no collective after that.
func (group *CommunicatorGroup) NcclGroupSplit(rank int) (*Communicator, error) {
	var c cabi.Call
	var out0 *Communicator
	a0 := c.Handle((*cabi.Handle)(group), "group")
	if c.IsReady() {
		r := C.go_opsmith_nccl_group_split(C.uintptr_t(a0), C.int64_t(rank))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Communicator)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}
