// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/recurrent.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_rnn_tanh_cell {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_rnn_tanh_cell(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, uintptr_t a3, uintptr_t a4, uintptr_t a5) {
  struct go_opsmith_rnn_tanh_cell r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_rnn_tanh_cell(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3,
      (opsmith_tensor*)a4, (opsmith_tensor*)a5, &r.out0);
  return r;
}

static struct go_opsmith_rnn_relu_cell {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_rnn_relu_cell(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, uintptr_t a3, uintptr_t a4, uintptr_t a5) {
  struct go_opsmith_rnn_relu_cell r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_rnn_relu_cell(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3,
      (opsmith_tensor*)a4, (opsmith_tensor*)a5, &r.out0);
  return r;
}

static struct go_opsmith_gru_cell {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_gru_cell(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, uintptr_t a3, uintptr_t a4, uintptr_t a5) {
  struct go_opsmith_gru_cell r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_gru_cell(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, (opsmith_tensor*)a3,
      (opsmith_tensor*)a4, (opsmith_tensor*)a5, &r.out0);
  return r;
}

static struct go_opsmith_lstm_cell {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_lstm_cell(
    uintptr_t a0, const char* a1, int64_t a1_len, uintptr_t a2, uintptr_t a3, uintptr_t a4,
    uintptr_t a5) {
  struct go_opsmith_lstm_cell r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_lstm_cell(
      (opsmith_tensor*)a0, (opsmith_tensor* const*)a1, a1_len, (opsmith_tensor*)a2,
      (opsmith_tensor*)a3, (opsmith_tensor*)a4, (opsmith_tensor*)a5, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_rnn_tanh {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_rnn_tanh(
    uintptr_t a0, uintptr_t a1, const char* a2, int64_t a2_len, bool a3, int64_t a4, double a5,
    bool a6, bool a7, bool a8) {
  struct go_opsmith_rnn_tanh r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_rnn_tanh(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor* const*)a2, a2_len, a3, a4, a5, a6,
      a7, a8, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_rnn_relu {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_rnn_relu(
    uintptr_t a0, uintptr_t a1, const char* a2, int64_t a2_len, bool a3, int64_t a4, double a5,
    bool a6, bool a7, bool a8) {
  struct go_opsmith_rnn_relu r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_rnn_relu(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor* const*)a2, a2_len, a3, a4, a5, a6,
      a7, a8, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_gru {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_gru(
    uintptr_t a0, uintptr_t a1, const char* a2, int64_t a2_len, bool a3, int64_t a4, double a5,
    bool a6, bool a7, bool a8) {
  struct go_opsmith_gru r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_gru(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor* const*)a2, a2_len, a3, a4, a5, a6,
      a7, a8, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_lstm {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
  opsmith_tensor* out2;
  void* out2_free;
} go_opsmith_lstm(
    uintptr_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, bool a3,
    int64_t a4, double a5, bool a6, bool a7, bool a8) {
  struct go_opsmith_lstm r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free, .out2_free = opsmith_tensor_free};
  r.error = opsmith_lstm(
      (opsmith_tensor*)a0, (opsmith_tensor* const*)a1, a1_len, (opsmith_tensor* const*)a2, a2_len,
      a3, a4, a5, a6, a7, a8, &r.out0, &r.out1, &r.out2);
  return r;
}

static struct go_opsmith_rnn_tanh_packed {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_rnn_tanh_packed(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, const char* a3, int64_t a3_len, bool a4, int64_t a5,
    double a6, bool a7, bool a8) {
  struct go_opsmith_rnn_tanh_packed r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_rnn_tanh_packed(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, (opsmith_tensor* const*)a3,
      a3_len, a4, a5, a6, a7, a8, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_rnn_relu_packed {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_rnn_relu_packed(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, const char* a3, int64_t a3_len, bool a4, int64_t a5,
    double a6, bool a7, bool a8) {
  struct go_opsmith_rnn_relu_packed r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_rnn_relu_packed(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, (opsmith_tensor* const*)a3,
      a3_len, a4, a5, a6, a7, a8, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_gru_packed {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
} go_opsmith_gru_packed(
    uintptr_t a0, uintptr_t a1, uintptr_t a2, const char* a3, int64_t a3_len, bool a4, int64_t a5,
    double a6, bool a7, bool a8) {
  struct go_opsmith_gru_packed r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free};
  r.error = opsmith_gru_packed(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor*)a2, (opsmith_tensor* const*)a3,
      a3_len, a4, a5, a6, a7, a8, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_lstm_packed {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
  opsmith_tensor* out1;
  void* out1_free;
  opsmith_tensor* out2;
  void* out2_free;
} go_opsmith_lstm_packed(
    uintptr_t a0, uintptr_t a1, const char* a2, int64_t a2_len, const char* a3, int64_t a3_len,
    bool a4, int64_t a5, double a6, bool a7, bool a8) {
  struct go_opsmith_lstm_packed r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free, .out1_free = opsmith_tensor_free, .out2_free = opsmith_tensor_free};
  r.error = opsmith_lstm_packed(
      (opsmith_tensor*)a0, (opsmith_tensor*)a1, (opsmith_tensor* const*)a2, a2_len,
      (opsmith_tensor* const*)a3, a3_len, a4, a5, a6, a7, a8, &r.out0, &r.out1, &r.out2);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// RnnTanhCellOptions has the optional arguments of RnnTanhCell. A zero field is its default.
type RnnTanhCellOptions struct {
	// By default, None.
	BIh *Tensor
	// By default, None.
	BHh *Tensor
}

// RnnTanhCell is opsmith_rnn_tanh_cell. One step of an RNN with tanh.
func (self *Tensor) RnnTanhCell(hx *Tensor, wIh *Tensor, wHh *Tensor, options ...RnnTanhCellOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o RnnTanhCellOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(hx), "hx")
	a2 := c.Handle((*cabi.Handle)(wIh), "w_ih")
	a3 := c.Handle((*cabi.Handle)(wHh), "w_hh")
	a4 := c.Handle((*cabi.Handle)(o.BIh), "b_ih")
	a5 := c.Handle((*cabi.Handle)(o.BHh), "b_hh")
	if c.IsReady() {
		r := C.go_opsmith_rnn_tanh_cell(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.uintptr_t(a3), C.uintptr_t(a4), C.uintptr_t(a5))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// RnnReluCellOptions has the optional arguments of RnnReluCell. A zero field is its default.
type RnnReluCellOptions struct {
	// By default, None.
	BIh *Tensor
	// By default, None.
	BHh *Tensor
}

// RnnReluCell is opsmith_rnn_relu_cell. One step of an RNN with ReLU.
func (self *Tensor) RnnReluCell(hx *Tensor, wIh *Tensor, wHh *Tensor, options ...RnnReluCellOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o RnnReluCellOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(hx), "hx")
	a2 := c.Handle((*cabi.Handle)(wIh), "w_ih")
	a3 := c.Handle((*cabi.Handle)(wHh), "w_hh")
	a4 := c.Handle((*cabi.Handle)(o.BIh), "b_ih")
	a5 := c.Handle((*cabi.Handle)(o.BHh), "b_hh")
	if c.IsReady() {
		r := C.go_opsmith_rnn_relu_cell(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.uintptr_t(a3), C.uintptr_t(a4), C.uintptr_t(a5))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// GruCellOptions has the optional arguments of GruCell. A zero field is its default.
type GruCellOptions struct {
	// By default, None.
	BIh *Tensor
	// By default, None.
	BHh *Tensor
}

// GruCell is opsmith_gru_cell. One step of a GRU.
func (self *Tensor) GruCell(hx *Tensor, wIh *Tensor, wHh *Tensor, options ...GruCellOptions) (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var o GruCellOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(hx), "hx")
	a2 := c.Handle((*cabi.Handle)(wIh), "w_ih")
	a3 := c.Handle((*cabi.Handle)(wHh), "w_hh")
	a4 := c.Handle((*cabi.Handle)(o.BIh), "b_ih")
	a5 := c.Handle((*cabi.Handle)(o.BHh), "b_hh")
	if c.IsReady() {
		r := C.go_opsmith_gru_cell(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), C.uintptr_t(a3), C.uintptr_t(a4), C.uintptr_t(a5))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LstmCellOptions has the optional arguments of LstmCell. A zero field is its default.
type LstmCellOptions struct {
	// By default, None.
	BIh *Tensor
	// By default, None.
	BHh *Tensor
}

// LstmCell is opsmith_lstm_cell. One step of an LSTM. `hx` holds the hidden state and the cell
// state, and so does the result.
func (self *Tensor) LstmCell(hx []*Tensor, wIh *Tensor, wHh *Tensor, options ...LstmCellOptions) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var o LstmCellOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Handles(&c, hx, "hx")
	a2 := c.Handle((*cabi.Handle)(wIh), "w_ih")
	a3 := c.Handle((*cabi.Handle)(wHh), "w_hh")
	a4 := c.Handle((*cabi.Handle)(o.BIh), "b_ih")
	a5 := c.Handle((*cabi.Handle)(o.BHh), "b_hh")
	if c.IsReady() {
		r := C.go_opsmith_lstm_cell(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), C.uintptr_t(a2), C.uintptr_t(a3), C.uintptr_t(a4), C.uintptr_t(a5))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// RnnTanh is opsmith_rnn_tanh. Runs an RNN with tanh over a sequence, and gives the outputs and the
// last state.
func (self *Tensor) RnnTanh(hx *Tensor, params []*Tensor, hasBiases bool, numLayers int, dropout float64, train bool, bidirectional bool, batchFirst bool) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(hx), "hx")
	a2 := cabi.Handles(&c, params, "params")
	if c.IsReady() {
		r := C.go_opsmith_rnn_tanh(C.uintptr_t(a0), C.uintptr_t(a1), (*C.char)(a2.Data), C.int64_t(a2.Length), C.bool(hasBiases), C.int64_t(numLayers), C.double(dropout), C.bool(train), C.bool(bidirectional), C.bool(batchFirst))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// RnnRelu is opsmith_rnn_relu. Runs an RNN with ReLU over a sequence, and gives the outputs and the
// last state.
func (self *Tensor) RnnRelu(hx *Tensor, params []*Tensor, hasBiases bool, numLayers int, dropout float64, train bool, bidirectional bool, batchFirst bool) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(hx), "hx")
	a2 := cabi.Handles(&c, params, "params")
	if c.IsReady() {
		r := C.go_opsmith_rnn_relu(C.uintptr_t(a0), C.uintptr_t(a1), (*C.char)(a2.Data), C.int64_t(a2.Length), C.bool(hasBiases), C.int64_t(numLayers), C.double(dropout), C.bool(train), C.bool(bidirectional), C.bool(batchFirst))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// Gru is opsmith_gru. Runs a GRU over a sequence, and gives the outputs and the last state.
func (self *Tensor) Gru(hx *Tensor, params []*Tensor, hasBiases bool, numLayers int, dropout float64, train bool, bidirectional bool, batchFirst bool) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := c.Handle((*cabi.Handle)(hx), "hx")
	a2 := cabi.Handles(&c, params, "params")
	if c.IsReady() {
		r := C.go_opsmith_gru(C.uintptr_t(a0), C.uintptr_t(a1), (*C.char)(a2.Data), C.int64_t(a2.Length), C.bool(hasBiases), C.int64_t(numLayers), C.double(dropout), C.bool(train), C.bool(bidirectional), C.bool(batchFirst))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// Lstm is opsmith_lstm. Runs an LSTM over a sequence, and gives the outputs and the last hidden and
// cell states.
func (self *Tensor) Lstm(hx []*Tensor, params []*Tensor, hasBiases bool, numLayers int, dropout float64, train bool, bidirectional bool, batchFirst bool) (*Tensor, *Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var out2 *Tensor
	a0 := c.Handle((*cabi.Handle)(self), "self")
	a1 := cabi.Handles(&c, hx, "hx")
	a2 := cabi.Handles(&c, params, "params")
	if c.IsReady() {
		r := C.go_opsmith_lstm(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), C.bool(hasBiases), C.int64_t(numLayers), C.double(dropout), C.bool(train), C.bool(bidirectional), C.bool(batchFirst))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
			out2 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out2), r.out2_free, uintptr(r.scope)))
		}
	}
	return out0, out1, out2, c.End()
}

// RnnTanhPacked is opsmith_rnn_tanh_packed. Runs an RNN with tanh over a packed sequence, whose
// step `i` is the next `batch_sizes[i]` rows.
func RnnTanhPacked(data *Tensor, batchSizes *Tensor, hx *Tensor, params []*Tensor, hasBiases bool, numLayers int, dropout float64, train bool, bidirectional bool) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	a0 := c.Handle((*cabi.Handle)(data), "data")
	a1 := c.Handle((*cabi.Handle)(batchSizes), "batch_sizes")
	a2 := c.Handle((*cabi.Handle)(hx), "hx")
	a3 := cabi.Handles(&c, params, "params")
	if c.IsReady() {
		r := C.go_opsmith_rnn_tanh_packed(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), (*C.char)(a3.Data), C.int64_t(a3.Length), C.bool(hasBiases), C.int64_t(numLayers), C.double(dropout), C.bool(train), C.bool(bidirectional))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// RnnReluPacked is opsmith_rnn_relu_packed. Runs an RNN with ReLU over a packed sequence, whose
// step `i` is the next `batch_sizes[i]` rows.
func RnnReluPacked(data *Tensor, batchSizes *Tensor, hx *Tensor, params []*Tensor, hasBiases bool, numLayers int, dropout float64, train bool, bidirectional bool) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	a0 := c.Handle((*cabi.Handle)(data), "data")
	a1 := c.Handle((*cabi.Handle)(batchSizes), "batch_sizes")
	a2 := c.Handle((*cabi.Handle)(hx), "hx")
	a3 := cabi.Handles(&c, params, "params")
	if c.IsReady() {
		r := C.go_opsmith_rnn_relu_packed(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), (*C.char)(a3.Data), C.int64_t(a3.Length), C.bool(hasBiases), C.int64_t(numLayers), C.double(dropout), C.bool(train), C.bool(bidirectional))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// GruPacked is opsmith_gru_packed. Runs a GRU over a packed sequence, whose step `i` is the next
// `batch_sizes[i]` rows.
func GruPacked(data *Tensor, batchSizes *Tensor, hx *Tensor, params []*Tensor, hasBiases bool, numLayers int, dropout float64, train bool, bidirectional bool) (*Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	a0 := c.Handle((*cabi.Handle)(data), "data")
	a1 := c.Handle((*cabi.Handle)(batchSizes), "batch_sizes")
	a2 := c.Handle((*cabi.Handle)(hx), "hx")
	a3 := cabi.Handles(&c, params, "params")
	if c.IsReady() {
		r := C.go_opsmith_gru_packed(C.uintptr_t(a0), C.uintptr_t(a1), C.uintptr_t(a2), (*C.char)(a3.Data), C.int64_t(a3.Length), C.bool(hasBiases), C.int64_t(numLayers), C.double(dropout), C.bool(train), C.bool(bidirectional))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// LstmPacked is opsmith_lstm_packed. Runs an LSTM over a packed sequence, whose step `i` is the
// next `batch_sizes[i]` rows.
func LstmPacked(data *Tensor, batchSizes *Tensor, hx []*Tensor, params []*Tensor, hasBiases bool, numLayers int, dropout float64, train bool, bidirectional bool) (*Tensor, *Tensor, *Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	var out1 *Tensor
	var out2 *Tensor
	a0 := c.Handle((*cabi.Handle)(data), "data")
	a1 := c.Handle((*cabi.Handle)(batchSizes), "batch_sizes")
	a2 := cabi.Handles(&c, hx, "hx")
	a3 := cabi.Handles(&c, params, "params")
	if c.IsReady() {
		r := C.go_opsmith_lstm_packed(C.uintptr_t(a0), C.uintptr_t(a1), (*C.char)(a2.Data), C.int64_t(a2.Length), (*C.char)(a3.Data), C.int64_t(a3.Length), C.bool(hasBiases), C.int64_t(numLayers), C.double(dropout), C.bool(train), C.bool(bidirectional))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
			out1 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
			out2 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out2), r.out2_free, uintptr(r.scope)))
		}
	}
	return out0, out1, out2, c.End()
}
