# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Recurrent layers
doc: >-
  One step, or a whole sequence, of an RNN, GRU or LSTM. `params` lists each layer's input weight,
  hidden weight and, if it has them, their two biases.
includes: [ops/recurrent.h]
effects: [reads]
parameters:
  hx: >-
    The first state, as [layers * directions, batch, hidden]. An LSTM takes the hidden state and
    then the cell state.
  dropout: The probability of dropping each output of every layer but the last.
  train: Whether dropout applies. On CUDA, a backward pass needs it too.
  batch_first: >-
    Whether sequences are [batch, steps, features]. If not, they are [steps, batch, features].
  w_ih: &w_ih The weight and the bias for the input, with the gates one below another.
  b_ih: *w_ih
  w_hh: &w_hh The same for the hidden state.
  b_hh: *w_hh
  data: The rows of every step, joined, with the longest sequence first in each.
entries:
  - signature: >-
      rnn_tanh_cell(Tensor self, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor?
      b_hh=None) -> Tensor
    doc: One step of an RNN with tanh.
    parameters:
      hx: &hx The state before the step, as [batch, hidden].
    python: [function]
    examples:
      - randn(3, 4), randn(3, 2), randn(2, 4), randn(2, 2)

  - signature: >-
      rnn_relu_cell(Tensor self, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor?
      b_hh=None) -> Tensor
    doc: One step of an RNN with ReLU.
    parameters:
      hx: *hx
    python: [function]
    examples:
      - randn(3, 4), randn(3, 2), randn(2, 4), randn(2, 2)

  - signature: >-
      gru_cell(Tensor self, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor?
      b_hh=None) -> Tensor
    doc: One step of a GRU.
    parameters:
      hx: *hx
    python: [function]
    examples:
      - randn(3, 4), randn(3, 2), randn(6, 4), randn(6, 2)
      - randn(3, 4), randn(3, 2), randn(6, 4), randn(6, 2), randn(6), randn(6)

  - signature: >-
      lstm_cell(Tensor self, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor?
      b_hh=None) -> (Tensor, Tensor)
    doc: >-
      One step of an LSTM. `hx` holds the hidden state and the cell state, and so does the result.
    parameters:
      hx: *hx
    python: [function]
    examples:
      - randn(3, 4), [randn(3, 2), randn(3, 2)], randn(8, 4), randn(8, 2)

  - signature: >-
      rnn_tanh(Tensor self, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float
      dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)
    doc: Runs an RNN with tanh over a sequence, and gives the outputs and the last state.
    python: [function]
    checks:
      - >-
        native::check_recurrent(1, self, hx, params, has_biases, num_layers, bidirectional,
        batch_first)
    effects: [random]
    examples:
      - >-
        randn(5, 3, 4), randn(1, 3, 2), [randn(2, 4), randn(2, 2)], has_biases=False, num_layers=1,
        dropout=0.0, train=True, bidirectional=False, batch_first=False
      - >-
        randn(3, 5, 4), randn(1, 3, 2), [randn(2, 4), randn(2, 2)], has_biases=False, num_layers=1,
        dropout=0.0, train=False, bidirectional=False, batch_first=True
      - >-
        randn(5, 3, 4), randn(1, 3, 2), [randn(2, 4), randn(2, 2), randn(2), randn(2)],
        has_biases=True, num_layers=1, dropout=0.0, train=False, bidirectional=False,
        batch_first=False

  - signature: >-
      rnn_relu(Tensor self, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float
      dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)
    doc: Runs an RNN with ReLU over a sequence, and gives the outputs and the last state.
    python: [function]
    checks:
      - >-
        native::check_recurrent(1, self, hx, params, has_biases, num_layers, bidirectional,
        batch_first)
    effects: [random]
    examples:
      - >-
        randn(5, 3, 4), randn(1, 3, 2), [randn(2, 4), randn(2, 2)], has_biases=False, num_layers=1,
        dropout=0.0, train=True, bidirectional=False, batch_first=False
      - >-
        randn(3, 5, 4), randn(1, 3, 2), [randn(2, 4), randn(2, 2)], has_biases=False, num_layers=1,
        dropout=0.0, train=False, bidirectional=False, batch_first=True
      - >-
        randn(5, 3, 4), randn(1, 3, 2), [randn(2, 4), randn(2, 2), randn(2), randn(2)],
        has_biases=True, num_layers=1, dropout=0.0, train=False, bidirectional=False,
        batch_first=False

  - signature: >-
      gru(Tensor self, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout,
      bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)
    doc: Runs a GRU over a sequence, and gives the outputs and the last state.
    python: [function]
    checks:
      - >-
        native::check_recurrent(3, self, hx, params, has_biases, num_layers, bidirectional,
        batch_first)
    effects: [random]
    examples:
      - >-
        randn(5, 3, 4), randn(1, 3, 2), [randn(6, 4), randn(6, 2)], has_biases=False, num_layers=1,
        dropout=0.0, train=True, bidirectional=False, batch_first=False
      - >-
        randn(3, 5, 4), randn(1, 3, 2), [randn(6, 4), randn(6, 2)], has_biases=False, num_layers=1,
        dropout=0.0, train=False, bidirectional=False, batch_first=True
      - >-
        randn(5, 3, 4), randn(1, 3, 2), [randn(6, 4), randn(6, 2), randn(6), randn(6)],
        has_biases=True, num_layers=1, dropout=0.0, train=False, bidirectional=False,
        batch_first=False

  - signature: >-
      lstm(Tensor self, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float
      dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor, Tensor)
    doc: Runs an LSTM over a sequence, and gives the outputs and the last hidden and cell states.
    python: [function]
    checks:
      - >-
        native::check_recurrent(4, self, hx, params, has_biases, num_layers, bidirectional,
        batch_first)
    effects: [random]
    examples:
      - >-
        randn(5, 3, 4), [randn(1, 3, 2), randn(1, 3, 2)], [randn(8, 4), randn(8, 2)],
        has_biases=False, num_layers=1, dropout=0.0, train=True, bidirectional=False,
        batch_first=False
      - >-
        randn(3, 5, 4), [randn(1, 3, 2), randn(1, 3, 2)], [randn(8, 4), randn(8, 2)],
        has_biases=False, num_layers=1, dropout=0.0, train=False, bidirectional=False,
        batch_first=True
      - >-
        randn(5, 3, 4), [randn(1, 3, 2), randn(1, 3, 2)], [randn(8, 4), randn(8, 2), randn(8),
        randn(8)], has_biases=True, num_layers=1, dropout=0.0, train=False, bidirectional=False,
        batch_first=False

  - signature: >-
      rnn_tanh.packed(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int
      num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)
    doc: Runs an RNN with tanh over a packed sequence, whose step `i` is the next `batch_sizes[i]` rows.
    python: [function]
    checks:
      - >-
        native::check_packed(1, data, batch_sizes, hx, params, has_biases, num_layers,
        bidirectional)
    effects: [random, opaque]
    examples:
      - >-
        randn(5, 2), tensor([2, 2, 1]), randn(2, 2, 2), list(randn(4, 2, 2)),
        has_biases=False, num_layers=2, dropout=0.5, train=True, bidirectional=False
      - >-
        randn(5, 2), tensor([2, 2, 1]), randn(1, 2, 2), [*randn(2, 2, 2), *randn(2, 2)],
        has_biases=True, num_layers=1, dropout=0.0, train=False, bidirectional=False

  - signature: >-
      rnn_relu.packed(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int
      num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)
    doc: Runs an RNN with ReLU over a packed sequence, whose step `i` is the next `batch_sizes[i]` rows.
    python: [function]
    checks:
      - >-
        native::check_packed(1, data, batch_sizes, hx, params, has_biases, num_layers,
        bidirectional)
    effects: [random, opaque]
    examples:
      - >-
        randn(5, 2), tensor([2, 2, 1]), randn(2, 2, 2), list(randn(4, 2, 2)),
        has_biases=False, num_layers=2, dropout=0.5, train=True, bidirectional=False
      - >-
        randn(5, 2), tensor([2, 2, 1]), randn(1, 2, 2), [*randn(2, 2, 2), *randn(2, 2)],
        has_biases=True, num_layers=1, dropout=0.0, train=False, bidirectional=False

  - signature: >-
      gru.packed(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int
      num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)
    doc: Runs a GRU over a packed sequence, whose step `i` is the next `batch_sizes[i]` rows.
    python: [function]
    checks:
      - >-
        native::check_packed(3, data, batch_sizes, hx, params, has_biases, num_layers,
        bidirectional)
    effects: [random, opaque]
    examples:
      - >-
        randn(5, 2), tensor([2, 2, 1]), randn(2, 2, 2), list(randn(4, 6, 2)),
        has_biases=False, num_layers=2, dropout=0.5, train=True, bidirectional=False
      - >-
        randn(5, 2), tensor([2, 2, 1]), randn(1, 2, 2), [*randn(2, 6, 2), *randn(2, 6)],
        has_biases=True, num_layers=1, dropout=0.0, train=False, bidirectional=False

  - signature: >-
      lstm.packed(Tensor data, Tensor batch_sizes, Tensor[] hx, Tensor[] params, bool has_biases, int
      num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor, Tensor)
    doc: Runs an LSTM over a packed sequence, whose step `i` is the next `batch_sizes[i]` rows.
    python: [function]
    checks:
      - >-
        native::check_packed(4, data, batch_sizes, hx, params, has_biases, num_layers,
        bidirectional)
    effects: [random, opaque]
    examples:
      - >-
        randn(5, 2), tensor([2, 2, 1]), [randn(2, 2, 2), randn(2, 2, 2)], list(randn(4, 8, 2)),
        has_biases=False, num_layers=2, dropout=0.5, train=True, bidirectional=False
      - >-
        randn(5, 2), tensor([2, 2, 1]), [randn(1, 2, 2), randn(1, 2, 2)], [*randn(2, 8, 2), *randn(2, 8)],
        has_biases=True, num_layers=1, dropout=0.0, train=False, bidirectional=False
