#include "ops/recurrent.h"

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

}  // namespace opsmith::native
