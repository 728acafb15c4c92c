// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/cached_recurrent.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_gru_cached {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_gru_cached(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, bool a3, int64_t a4, double a5, bool a6, bool a7,
    bool a8) {
  struct go_opsmith_gru_cached r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_gru_cached(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor_list*)a2, a3, a4, a5, a6, a7, a8,
      &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_lstm_cached {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
  opsmith_tensor* out2;
  void* out2_free;
} go_opsmith_lstm_cached(
    uintptr_t a0, const char* a1, int64_t a1_len, uintptr_t a2, bool a3, int64_t a4, double a5,
    bool a6, bool a7, bool a8) {
  struct go_opsmith_lstm_cached r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free, .out2_free = opsmith_tensor_free};
  r.error = opsmith_lstm_cached(
      (opsmith_tensor*)a0, (opsmith_tensor* const*)a1, a1_len, (opsmith_tensor_list*)a2, a3, a4,
      a5, a6, a7, a8, &r.out0, &r.out1, &r.out2);
  return r;
}

static struct go_opsmith_flatten_recurrent_weights_ {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_flatten_recurrent_weights_(
    const char* a0, int64_t a0_len, int64_t a1, bool a2, int64_t a3, bool a4, bool a5) {
  struct go_opsmith_flatten_recurrent_weights_ r = {.scope = opsmith_go_scope};
  r.error = opsmith_flatten_recurrent_weights_(
      (opsmith_tensor* const*)a0, a0_len, a1, a2, a3, a4, a5);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// GruCached is opsmith_gru_cached. Runs a GRU over a sequence, and gives the outputs and the last
// state.
func (self *Tensor) GruCached(hx *Tensor, params *TensorList, hasBiases bool, numLayers int, dropout float64, train bool, bidirectional bool, batchFirst bool) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(hx), "hx")
	a2 := c.Handle((*cabi.Handle)(params), "params")
	if c.IsReady() {
		r := C.go_opsmith_gru_cached(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.bool(hasBiases), C.int64_t(numLayers), C.double(dropout), C.bool(train), C.bool(bidirectional), C.bool(batchFirst))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// LstmCached is opsmith_lstm_cached. Runs an LSTM over a sequence, and gives the outputs and the
// last hidden and cell states.
func (self *Tensor) LstmCached(hx []*Tensor, params *TensorList, hasBiases bool, numLayers int, dropout float64, train bool, bidirectional bool, batchFirst bool) (*Tensor, *Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var out2 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Handles(&c, hx, "hx")
	a2 := c.Handle((*cabi.Handle)(params), "params")
	if c.IsReady() {
		r := C.go_opsmith_lstm_cached(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.uintptr_t(a2), C.bool(hasBiases), C.int64_t(numLayers), C.double(dropout), C.bool(train), C.bool(bidirectional), C.bool(batchFirst))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
			out2 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out2), r.out2_free, uintptr(r.scope)))
		}
	}
	return out0, out1, out2, c.End()
}

// FlattenRecurrentWeights_ is opsmith_flatten_recurrent_weights_. Moves the CUDA weights of an RNN
// (1 gate), a GRU (3) or an LSTM (4) into the one buffer that cuDNN reads. The tensors change
// storage. CPU weights are left alone.
func FlattenRecurrentWeights_(params []*Tensor, gates int, hasBiases bool, numLayers int, bidirectional bool, batchFirst bool) error {
	var c cabi.Call
	a0 := cabi.Handles(&c, params, "params")
	if c.IsReady() {
		r := C.go_opsmith_flatten_recurrent_weights_((*C.char)(a0.Data), C.int64_t(a0.Length), C.int64_t(gates), C.bool(hasBiases), C.int64_t(numLayers), C.bool(bidirectional), C.bool(batchFirst))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}
