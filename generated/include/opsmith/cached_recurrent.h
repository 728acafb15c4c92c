/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_CACHED_RECURRENT_H
#define OPSMITH_CACHED_RECURRENT_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Runs a GRU over a sequence, and gives the outputs and the last state.
 *
 * gru.cached(Tensor self, Tensor hx, TensorList params, bool has_biases, int num_layers, float
 * dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_gru_cached(
    const opsmith_tensor* self, const opsmith_tensor* hx, const opsmith_tensor_list* params,
    bool has_biases, int64_t num_layers, double dropout, bool train, bool bidirectional,
    bool batch_first, opsmith_tensor** result0, opsmith_tensor** result1);

/**
 * Runs an LSTM over a sequence, and gives the outputs and the last hidden and cell states.
 *
 * lstm.cached(Tensor self, Tensor[] hx, TensorList params, bool has_biases, int num_layers, float
 * dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor, Tensor)
 */
OPSMITH_API opsmith_error* opsmith_lstm_cached(
    const opsmith_tensor* self, opsmith_tensor* const* hx, int64_t hx_len,
    const opsmith_tensor_list* params, bool has_biases, int64_t num_layers, double dropout,
    bool train, bool bidirectional, bool batch_first, opsmith_tensor** result0,
    opsmith_tensor** result1, opsmith_tensor** result2);

/**
 * Moves the CUDA weights of an RNN (1 gate), a GRU (3) or an LSTM (4) into the one buffer that
 * cuDNN reads. The tensors change storage. CPU weights are left alone.
 *
 * flatten_recurrent_weights_(Tensor(a!)[] params, int gates, bool has_biases, int num_layers, bool
 * bidirectional, bool batch_first) -> ()
 */
OPSMITH_API opsmith_error* opsmith_flatten_recurrent_weights_(
    opsmith_tensor* const* params, int64_t params_len, int64_t gates, bool has_biases,
    int64_t num_layers, bool bidirectional, bool batch_first);

#ifdef __cplusplus
}
#endif

#endif
