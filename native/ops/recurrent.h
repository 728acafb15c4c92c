#pragma once

#include "abi/torch.h"

namespace opsmith::native {

// The sequence kernels trust their weights and states to fit the input, and can read past them.
// `gates` is 4 for an LSTM, 3 for a GRU and 1 for a plain RNN.
void check_recurrent(int64_t gates, const at::Tensor& input, at::TensorList states,
                     at::TensorList params, bool has_biases, int64_t num_layers, bool bidirectional,
                     bool batch_first);

// The same for a packed sequence: its steps' rows end to end, and how many each step has.
void check_packed(int64_t gates, const at::Tensor& data, const at::Tensor& batch_sizes,
                  at::TensorList states, at::TensorList params, bool has_biases, int64_t num_layers,
                  bool bidirectional);

// Moves CUDA weights into the one buffer that cuDNN reads, which saves it a copy on every call.
// It does nothing to weights that cuDNN would not be used for.
void flatten_recurrent_weights(at::TensorList params, int64_t gates, bool has_biases,
                               int64_t num_layers, bool bidirectional, bool batch_first);

}  // namespace opsmith::native
