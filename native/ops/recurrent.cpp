#include "ops/recurrent.h"

#include <ATen/ops/_cudnn_rnn_flatten_weight.h>
#include <ATen/ops/_use_cudnn_rnn_flatten_weight.h>
#include <ATen/ops/cudnn_is_acceptable.h>
#include <c10/core/DeviceGuard.h>

#include <set>

#include "memory/bytes.h"

namespace opsmith::native {
namespace {

void expect(const at::Tensor& input, const char* name, size_t index, const at::Tensor& tensor,
            at::IntArrayRef shape) {
  TORCH_CHECK(tensor.sizes() == shape, name, "[", index, "] must have shape ", shape, ", not ",
              tensor.sizes());
  TORCH_CHECK(tensor.device() == input.device(), name, "[", index, "] is on ", tensor.device(),
              ", but the input is on ", input.device());
}

}  // namespace

void check_recurrent(int64_t gates, const at::Tensor& input, at::TensorList states,
                     at::TensorList params, bool has_biases, int64_t num_layers, bool bidirectional,
                     bool batch_first) {
  const bool is_lstm = gates == 4;
  TORCH_CHECK(input.dim() == 3, "the input must have 3 dimensions, not ", input.dim());
  TORCH_CHECK(states.size() == 1u + is_lstm, "an LSTM needs a hidden state and a cell state");
  for (const at::Tensor& state : states) {
    TORCH_CHECK(state.dim() == 3, "a state must have 3 dimensions, not ", state.dim());
  }
  TORCH_CHECK(num_layers >= 1 && num_layers <= states[0].size(0), "num_layers is ", num_layers,
              ", but the hidden state has shape ", states[0].sizes());
  const int64_t directions = 1 + bidirectional, cells = num_layers * directions;
  const int64_t batch = input.size(batch_first ? 0 : 1);
  const int64_t output = states[0].size(2), hidden = states.back().size(2);
  expect(input, "hx", 0, states[0], {cells, batch, output});
  if (is_lstm) expect(input, "hx", 1, states[1], {cells, batch, hidden});

  const bool projects = output != hidden;
  const size_t count = cells * (2 + 2 * has_biases + projects);
  TORCH_CHECK(params.size() == count, "these layers need ", count, " params, not ", params.size());
  size_t next = 0;
  const auto take = [&](at::IntArrayRef shape) {
    expect(input, "params", next, params[next], shape);
    ++next;
  };
  for (int64_t cell = 0; cell < cells; ++cell) {
    take({gates * hidden, cell < directions ? input.size(2) : output * directions});
    take({gates * hidden, output});
    for (int bias = 0; bias < 2 * has_biases; ++bias) take({gates * hidden});
    if (projects) take({output, hidden});
  }
}

void check_packed(int64_t gates, const at::Tensor& data, const at::Tensor& batch_sizes,
                  at::TensorList states, at::TensorList params, bool has_biases, int64_t num_layers,
                  bool bidirectional) {
  TORCH_CHECK(data.dim() == 2, "packed data must have 2 dimensions, not ", data.dim());
  TORCH_CHECK(batch_sizes.dim() == 1 && batch_sizes.numel() > 0 &&
                  batch_sizes.dtype() == at::kLong && batch_sizes.is_cpu() &&
                  batch_sizes.layout() == at::kStrided && batch_sizes.is_contiguous(),
              "batch_sizes must be a dense int64 vector on the CPU, and not empty");
  const at::IntArrayRef sizes(static_cast<const int64_t*>(readable_data(batch_sizes)),
                              batch_sizes.numel());
  TORCH_CHECK(std::ranges::is_sorted(sizes, std::greater()) && sizes.back() > 0 &&
                  sizes[0] <= data.size(0) && c10::sum_integers(sizes) == data.size(0),
              "batch_sizes must be positive, never rise, and add up to the ", data.size(0),
              " rows");
  check_recurrent(gates, data.new_empty({0, sizes[0], data.size(1)}), states, params, has_biases,
                  num_layers, bidirectional, /*batch_first=*/false);
}

void flatten_recurrent_weights(at::TensorList params, int64_t gates, bool has_biases,
                               int64_t num_layers, bool bidirectional, bool batch_first) {
  TORCH_CHECK_VALUE(gates == 1 || gates == 3 || gates == 4,
                    "gates is 1 for an RNN, 3 for a GRU or 4 for an LSTM, not ", gates);
  TORCH_CHECK_VALUE(params.size() >= 2 && params[0].dim() == 2 && params[1].dim() == 2,
                    "params must start with an input weight and a hidden weight");
  TORCH_CHECK_VALUE(num_layers >= 1 && num_layers <= std::ssize(params), "there are ",
                    params.size(), " params, which cannot be those of ", num_layers, " layers");
  const int64_t inputs = params[0].size(1), hidden = params[0].size(0) / gates;
  const int64_t outputs = params[1].size(1), cells = num_layers * (1 + bidirectional);
  // An empty batch stands in for the input and the states, to check the weights against each other.
  std::vector<at::Tensor> states{params[0].new_empty({cells, 0, outputs})};
  if (gates == 4) states.push_back(params[0].new_empty({cells, 0, hidden}));
  check_recurrent(gates, params[0].new_empty({1, 0, inputs}), states, params, has_biases,
                  num_layers, bidirectional, /*batch_first=*/false);

  std::set<const void*> addresses;
  for (const at::Tensor& param : params) {
    if (!param.is_cuda() || param.dtype() != params[0].dtype() || !at::cudnn_is_acceptable(param))
      return;
    if (!addresses.insert(param.const_data_ptr()).second) return;  // Repacking would untie them.
  }
  if (!at::_use_cudnn_rnn_flatten_weight()) return;
  const c10::DeviceGuard on_device(params[0].device());
  const c10::NoGradGuard no_grad;
  const int64_t cudnn_mode = gates == 4 ? 2 : gates, projection = outputs == hidden ? 0 : outputs;
  at::_cudnn_rnn_flatten_weight(params, std::ssize(params) / cells, inputs, cudnn_mode, hidden,
                                projection, num_layers, batch_first, bidirectional);
}

}  // namespace opsmith::native
