# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Recurrent layers with kept parameters
doc: >
  The sequence ops for C callers who make their parameter list once, with `tensor_list_new`. The
  list shares its tensors, so it sees an optimiser's updates.
kind: core
includes: [ATen/ops/gru.h, ATen/ops/lstm.h, ops/recurrent.h]
effects: [reads]
python_note: Use opsmith.gru or opsmith.lstm, which take a plain list.
parameters:
  hx: >-
    The first state, as [layers * directions, batch, hidden]. An LSTM takes the hidden state and
    then the cell state.
  dropout: The probability of dropping each output of every layer but the last.
  train: Whether dropout applies. On CUDA, a backward pass needs it too.
  batch_first: >-
    Whether sequences are [batch, steps, features]. If not, they are [steps, batch, features].
entries:
  - signature: >
      gru.cached(Tensor self, Tensor hx, TensorList params, bool has_biases, int num_layers,
      float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)
    doc: Runs a GRU over a sequence, and gives the outputs and the last state.
    checks:
      - >
        native::check_recurrent(3, self, hx, params, has_biases, num_layers, bidirectional,
        batch_first)
    effects: [random]

  - signature: >
      lstm.cached(Tensor self, Tensor[] hx, TensorList params, bool has_biases, int num_layers,
      float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor, Tensor)
    doc: Runs an LSTM over a sequence, and gives the outputs and the last hidden and cell states.
    checks:
      - >
        native::check_recurrent(4, self, hx, params, has_biases, num_layers, bidirectional,
        batch_first)
    effects: [random]

  - signature: >
      flatten_recurrent_weights_(Tensor(a!)[] params, int gates, bool has_biases, int num_layers,
      bool bidirectional, bool batch_first) -> ()
    doc: >
      Moves the CUDA weights of an RNN (1 gate), a GRU (3) or an LSTM (4) into the one buffer that
      cuDNN reads. The tensors change storage. CPU weights are left alone.
    python_note: Use opsmith.nn.LSTM.flatten_parameters, or the same of a GRU or an RNN.
    call: native::flatten_recurrent_weights
    python: [private]
    effects: [reshapes, exclusive]
