/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_RECURRENT_H
#define OPSMITH_RECURRENT_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * One step of an RNN with tanh.
 *
 * rnn_tanh_cell(Tensor self, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor?
 * b_hh=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_rnn_tanh_cell(
    const opsmith_tensor* self, const opsmith_tensor* hx, const opsmith_tensor* w_ih,
    const opsmith_tensor* w_hh, const opsmith_tensor* b_ih, const opsmith_tensor* b_hh,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_rnn_tanh_cell_short(
    const opsmith_tensor* self, const opsmith_tensor* hx, const opsmith_tensor* w_ih,
    const opsmith_tensor* w_hh, opsmith_tensor** result) {
  return opsmith_rnn_tanh_cell(self, hx, w_ih, w_hh, NULL, NULL, result);
}

/**
 * One step of an RNN with ReLU.
 *
 * rnn_relu_cell(Tensor self, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor?
 * b_hh=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_rnn_relu_cell(
    const opsmith_tensor* self, const opsmith_tensor* hx, const opsmith_tensor* w_ih,
    const opsmith_tensor* w_hh, const opsmith_tensor* b_ih, const opsmith_tensor* b_hh,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_rnn_relu_cell_short(
    const opsmith_tensor* self, const opsmith_tensor* hx, const opsmith_tensor* w_ih,
    const opsmith_tensor* w_hh, opsmith_tensor** result) {
  return opsmith_rnn_relu_cell(self, hx, w_ih, w_hh, NULL, NULL, result);
}

/**
 * One step of a GRU.
 *
 * gru_cell(Tensor self, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None)
 * -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_gru_cell(
    const opsmith_tensor* self, const opsmith_tensor* hx, const opsmith_tensor* w_ih,
    const opsmith_tensor* w_hh, const opsmith_tensor* b_ih, const opsmith_tensor* b_hh,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_gru_cell_short(
    const opsmith_tensor* self, const opsmith_tensor* hx, const opsmith_tensor* w_ih,
    const opsmith_tensor* w_hh, opsmith_tensor** result) {
  return opsmith_gru_cell(self, hx, w_ih, w_hh, NULL, NULL, result);
}

/**
 * One step of an LSTM. `hx` holds the hidden state and the cell state, and so does the result.
 *
 * lstm_cell(Tensor self, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor?
 * b_hh=None) -> (Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_lstm_cell(
    const opsmith_tensor* self, opsmith_tensor* const* hx, int64_t hx_len,
    const opsmith_tensor* w_ih, const opsmith_tensor* w_hh, const opsmith_tensor* b_ih,
    const opsmith_tensor* b_hh, opsmith_tensor** result0, opsmith_tensor** result1);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_lstm_cell_short(
    const opsmith_tensor* self, opsmith_tensor* const* hx, int64_t hx_len,
    const opsmith_tensor* w_ih, const opsmith_tensor* w_hh, opsmith_tensor** result0,
    opsmith_tensor** result1) {
  return opsmith_lstm_cell(self, hx, hx_len, w_ih, w_hh, NULL, NULL, result0, result1);
}

/**
 * Runs an RNN with tanh over a sequence, and gives the outputs and the last state.
 *
 * rnn_tanh(Tensor self, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout,
 * bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_rnn_tanh(
    const opsmith_tensor* self, const opsmith_tensor* hx, opsmith_tensor* const* params,
    int64_t params_len, bool has_biases, int64_t num_layers, double dropout, bool train,
    bool bidirectional, bool batch_first, opsmith_tensor** result0, opsmith_tensor** result1);

/**
 * Runs an RNN with ReLU over a sequence, and gives the outputs and the last state.
 *
 * rnn_relu(Tensor self, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout,
 * bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_rnn_relu(
    const opsmith_tensor* self, const opsmith_tensor* hx, opsmith_tensor* const* params,
    int64_t params_len, bool has_biases, int64_t num_layers, double dropout, bool train,
    bool bidirectional, bool batch_first, opsmith_tensor** result0, opsmith_tensor** result1);

/**
 * Runs a GRU over a sequence, and gives the outputs and the last state.
 *
 * gru(Tensor self, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool
 * train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_gru(
    const opsmith_tensor* self, const opsmith_tensor* hx, opsmith_tensor* const* params,
    int64_t params_len, bool has_biases, int64_t num_layers, double dropout, bool train,
    bool bidirectional, bool batch_first, opsmith_tensor** result0, opsmith_tensor** result1);

/**
 * Runs an LSTM over a sequence, and gives the outputs and the last hidden and cell states.
 *
 * lstm(Tensor self, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout,
 * bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_lstm(
    const opsmith_tensor* self, opsmith_tensor* const* hx, int64_t hx_len,
    opsmith_tensor* const* params, int64_t params_len, bool has_biases, int64_t num_layers,
    double dropout, bool train, bool bidirectional, bool batch_first, opsmith_tensor** result0,
    opsmith_tensor** result1, opsmith_tensor** result2);

/**
 * Runs an RNN with tanh over a packed sequence, whose step `i` is the next `batch_sizes[i]` rows.
 *
 * rnn_tanh.packed(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int
 * num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_rnn_tanh_packed(
    const opsmith_tensor* data, const opsmith_tensor* batch_sizes, const opsmith_tensor* hx,
    opsmith_tensor* const* params, int64_t params_len, bool has_biases, int64_t num_layers,
    double dropout, bool train, bool bidirectional, opsmith_tensor** result0,
    opsmith_tensor** result1);

/**
 * Runs an RNN with ReLU over a packed sequence, whose step `i` is the next `batch_sizes[i]` rows.
 *
 * rnn_relu.packed(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int
 * num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_rnn_relu_packed(
    const opsmith_tensor* data, const opsmith_tensor* batch_sizes, const opsmith_tensor* hx,
    opsmith_tensor* const* params, int64_t params_len, bool has_biases, int64_t num_layers,
    double dropout, bool train, bool bidirectional, opsmith_tensor** result0,
    opsmith_tensor** result1);

/**
 * Runs a GRU over a packed sequence, whose step `i` is the next `batch_sizes[i]` rows.
 *
 * gru.packed(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int
 * num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_gru_packed(
    const opsmith_tensor* data, const opsmith_tensor* batch_sizes, const opsmith_tensor* hx,
    opsmith_tensor* const* params, int64_t params_len, bool has_biases, int64_t num_layers,
    double dropout, bool train, bool bidirectional, opsmith_tensor** result0,
    opsmith_tensor** result1);

/**
 * Runs an LSTM over a packed sequence, whose step `i` is the next `batch_sizes[i]` rows.
 *
 * lstm.packed(Tensor data, Tensor batch_sizes, Tensor[] hx, Tensor[] params, bool has_biases, int
 * num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_lstm_packed(
    const opsmith_tensor* data, const opsmith_tensor* batch_sizes, opsmith_tensor* const* hx,
    int64_t hx_len, opsmith_tensor* const* params, int64_t params_len, bool has_biases,
    int64_t num_layers, double dropout, bool train, bool bidirectional, opsmith_tensor** result0,
    opsmith_tensor** result1, opsmith_tensor** result2);

#ifdef __cplusplus
}
#endif

#endif
