# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.recurrent cimport *


cdef object call_rnn_tanh_cell(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_hx
    cdef opsmith_tensor* c_w_ih
    cdef opsmith_tensor* c_w_hh
    cdef opsmith_tensor* c_b_ih
    cdef opsmith_tensor* c_b_hh
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_hx): return None
    if not one(call, 2, read_tensor, &c_w_ih): return None
    if not one(call, 3, read_tensor, &c_w_hh): return None
    if not nullable(call, 4, read_tensor, &c_b_ih): return None
    if not nullable(call, 5, read_tensor, &c_b_hh): return None
    release_gil_if_large(call)
    finish(call, opsmith_rnn_tanh_cell(c_self, c_hx, c_w_ih, c_w_hh, c_b_ih, c_b_hh, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_rnn_relu_cell(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_hx
    cdef opsmith_tensor* c_w_ih
    cdef opsmith_tensor* c_w_hh
    cdef opsmith_tensor* c_b_ih
    cdef opsmith_tensor* c_b_hh
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_hx): return None
    if not one(call, 2, read_tensor, &c_w_ih): return None
    if not one(call, 3, read_tensor, &c_w_hh): return None
    if not nullable(call, 4, read_tensor, &c_b_ih): return None
    if not nullable(call, 5, read_tensor, &c_b_hh): return None
    release_gil_if_large(call)
    finish(call, opsmith_rnn_relu_cell(c_self, c_hx, c_w_ih, c_w_hh, c_b_ih, c_b_hh, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_gru_cell(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_hx
    cdef opsmith_tensor* c_w_ih
    cdef opsmith_tensor* c_w_hh
    cdef opsmith_tensor* c_b_ih
    cdef opsmith_tensor* c_b_hh
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_hx): return None
    if not one(call, 2, read_tensor, &c_w_ih): return None
    if not one(call, 3, read_tensor, &c_w_hh): return None
    if not nullable(call, 4, read_tensor, &c_b_ih): return None
    if not nullable(call, 5, read_tensor, &c_b_hh): return None
    release_gil_if_large(call)
    finish(call, opsmith_gru_cell(c_self, c_hx, c_w_ih, c_w_hh, c_b_ih, c_b_hh, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_lstm_cell(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor** c_hx
    cdef int64_t c_hx_len
    cdef opsmith_tensor* c_w_ih
    cdef opsmith_tensor* c_w_hh
    cdef opsmith_tensor* c_b_ih
    cdef opsmith_tensor* c_b_hh
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_hx, &c_hx_len): return None
    if not one(call, 2, read_tensor, &c_w_ih): return None
    if not one(call, 3, read_tensor, &c_w_hh): return None
    if not nullable(call, 4, read_tensor, &c_b_ih): return None
    if not nullable(call, 5, read_tensor, &c_b_hh): return None
    release_gil_if_large(call)
    finish(call, opsmith_lstm_cell(
        c_self, c_hx, c_hx_len, c_w_ih, c_w_hh, c_b_ih, c_b_hh, &c_result0, &c_result1))
    return (wrap_tensor(call, c_result0), wrap_tensor(call, c_result1))


cdef object call_rnn_tanh(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_hx
    cdef opsmith_tensor** c_params
    cdef int64_t c_params_len
    cdef c_bool c_has_biases
    cdef int64_t c_num_layers
    cdef double c_dropout
    cdef c_bool c_train
    cdef c_bool c_bidirectional
    cdef c_bool c_batch_first
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_hx): return None
    if not many(call, 2, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_params, &c_params_len): return None
    if not one(call, 3, read_bool, &c_has_biases): return None
    if not one(call, 4, read_int, &c_num_layers): return None
    if not one(call, 5, read_float, &c_dropout): return None
    if not one(call, 6, read_bool, &c_train): return None
    if not one(call, 7, read_bool, &c_bidirectional): return None
    if not one(call, 8, read_bool, &c_batch_first): return None
    release_gil_if_large(call)
    finish(call, opsmith_rnn_tanh(
        c_self, c_hx, c_params, c_params_len, c_has_biases, c_num_layers, c_dropout, c_train,
        c_bidirectional, c_batch_first, &c_result0, &c_result1))
    return (wrap_tensor(call, c_result0), wrap_tensor(call, c_result1))


cdef object call_rnn_relu(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_hx
    cdef opsmith_tensor** c_params
    cdef int64_t c_params_len
    cdef c_bool c_has_biases
    cdef int64_t c_num_layers
    cdef double c_dropout
    cdef c_bool c_train
    cdef c_bool c_bidirectional
    cdef c_bool c_batch_first
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_hx): return None
    if not many(call, 2, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_params, &c_params_len): return None
    if not one(call, 3, read_bool, &c_has_biases): return None
    if not one(call, 4, read_int, &c_num_layers): return None
    if not one(call, 5, read_float, &c_dropout): return None
    if not one(call, 6, read_bool, &c_train): return None
    if not one(call, 7, read_bool, &c_bidirectional): return None
    if not one(call, 8, read_bool, &c_batch_first): return None
    release_gil_if_large(call)
    finish(call, opsmith_rnn_relu(
        c_self, c_hx, c_params, c_params_len, c_has_biases, c_num_layers, c_dropout, c_train,
        c_bidirectional, c_batch_first, &c_result0, &c_result1))
    return (wrap_tensor(call, c_result0), wrap_tensor(call, c_result1))


cdef object call_gru(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_hx
    cdef opsmith_tensor** c_params
    cdef int64_t c_params_len
    cdef c_bool c_has_biases
    cdef int64_t c_num_layers
    cdef double c_dropout
    cdef c_bool c_train
    cdef c_bool c_bidirectional
    cdef c_bool c_batch_first
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_hx): return None
    if not many(call, 2, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_params, &c_params_len): return None
    if not one(call, 3, read_bool, &c_has_biases): return None
    if not one(call, 4, read_int, &c_num_layers): return None
    if not one(call, 5, read_float, &c_dropout): return None
    if not one(call, 6, read_bool, &c_train): return None
    if not one(call, 7, read_bool, &c_bidirectional): return None
    if not one(call, 8, read_bool, &c_batch_first): return None
    release_gil_if_large(call)
    finish(call, opsmith_gru(
        c_self, c_hx, c_params, c_params_len, c_has_biases, c_num_layers, c_dropout, c_train,
        c_bidirectional, c_batch_first, &c_result0, &c_result1))
    return (wrap_tensor(call, c_result0), wrap_tensor(call, c_result1))


cdef object call_lstm(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor** c_hx
    cdef int64_t c_hx_len
    cdef opsmith_tensor** c_params
    cdef int64_t c_params_len
    cdef c_bool c_has_biases
    cdef int64_t c_num_layers
    cdef double c_dropout
    cdef c_bool c_train
    cdef c_bool c_bidirectional
    cdef c_bool c_batch_first
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    cdef opsmith_tensor* c_result2
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_hx, &c_hx_len): return None
    if not many(call, 2, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_params, &c_params_len): return None
    if not one(call, 3, read_bool, &c_has_biases): return None
    if not one(call, 4, read_int, &c_num_layers): return None
    if not one(call, 5, read_float, &c_dropout): return None
    if not one(call, 6, read_bool, &c_train): return None
    if not one(call, 7, read_bool, &c_bidirectional): return None
    if not one(call, 8, read_bool, &c_batch_first): return None
    release_gil_if_large(call)
    finish(call, opsmith_lstm(
        c_self, c_hx, c_hx_len, c_params, c_params_len, c_has_biases, c_num_layers, c_dropout,
        c_train, c_bidirectional, c_batch_first, &c_result0, &c_result1, &c_result2))
    return (
        wrap_tensor(call, c_result0), wrap_tensor(call, c_result1), wrap_tensor(call, c_result2))


cdef object call_rnn_tanh_packed(Call* call):
    cdef opsmith_tensor* c_data
    cdef opsmith_tensor* c_batch_sizes
    cdef opsmith_tensor* c_hx
    cdef opsmith_tensor** c_params
    cdef int64_t c_params_len
    cdef c_bool c_has_biases
    cdef int64_t c_num_layers
    cdef double c_dropout
    cdef c_bool c_train
    cdef c_bool c_bidirectional
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    if not one(call, 0, read_tensor, &c_data): return None
    if not one(call, 1, read_tensor, &c_batch_sizes): return None
    if not one(call, 2, read_tensor, &c_hx): return None
    if not many(call, 3, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_params, &c_params_len): return None
    if not one(call, 4, read_bool, &c_has_biases): return None
    if not one(call, 5, read_int, &c_num_layers): return None
    if not one(call, 6, read_float, &c_dropout): return None
    if not one(call, 7, read_bool, &c_train): return None
    if not one(call, 8, read_bool, &c_bidirectional): return None
    release_gil_if_large(call)
    finish(call, opsmith_rnn_tanh_packed(
        c_data, c_batch_sizes, c_hx, c_params, c_params_len, c_has_biases, c_num_layers, c_dropout,
        c_train, c_bidirectional, &c_result0, &c_result1))
    return (wrap_tensor(call, c_result0), wrap_tensor(call, c_result1))


cdef object call_rnn_relu_packed(Call* call):
    cdef opsmith_tensor* c_data
    cdef opsmith_tensor* c_batch_sizes
    cdef opsmith_tensor* c_hx
    cdef opsmith_tensor** c_params
    cdef int64_t c_params_len
    cdef c_bool c_has_biases
    cdef int64_t c_num_layers
    cdef double c_dropout
    cdef c_bool c_train
    cdef c_bool c_bidirectional
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    if not one(call, 0, read_tensor, &c_data): return None
    if not one(call, 1, read_tensor, &c_batch_sizes): return None
    if not one(call, 2, read_tensor, &c_hx): return None
    if not many(call, 3, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_params, &c_params_len): return None
    if not one(call, 4, read_bool, &c_has_biases): return None
    if not one(call, 5, read_int, &c_num_layers): return None
    if not one(call, 6, read_float, &c_dropout): return None
    if not one(call, 7, read_bool, &c_train): return None
    if not one(call, 8, read_bool, &c_bidirectional): return None
    release_gil_if_large(call)
    finish(call, opsmith_rnn_relu_packed(
        c_data, c_batch_sizes, c_hx, c_params, c_params_len, c_has_biases, c_num_layers, c_dropout,
        c_train, c_bidirectional, &c_result0, &c_result1))
    return (wrap_tensor(call, c_result0), wrap_tensor(call, c_result1))


cdef object call_gru_packed(Call* call):
    cdef opsmith_tensor* c_data
    cdef opsmith_tensor* c_batch_sizes
    cdef opsmith_tensor* c_hx
    cdef opsmith_tensor** c_params
    cdef int64_t c_params_len
    cdef c_bool c_has_biases
    cdef int64_t c_num_layers
    cdef double c_dropout
    cdef c_bool c_train
    cdef c_bool c_bidirectional
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    if not one(call, 0, read_tensor, &c_data): return None
    if not one(call, 1, read_tensor, &c_batch_sizes): return None
    if not one(call, 2, read_tensor, &c_hx): return None
    if not many(call, 3, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_params, &c_params_len): return None
    if not one(call, 4, read_bool, &c_has_biases): return None
    if not one(call, 5, read_int, &c_num_layers): return None
    if not one(call, 6, read_float, &c_dropout): return None
    if not one(call, 7, read_bool, &c_train): return None
    if not one(call, 8, read_bool, &c_bidirectional): return None
    release_gil_if_large(call)
    finish(call, opsmith_gru_packed(
        c_data, c_batch_sizes, c_hx, c_params, c_params_len, c_has_biases, c_num_layers, c_dropout,
        c_train, c_bidirectional, &c_result0, &c_result1))
    return (wrap_tensor(call, c_result0), wrap_tensor(call, c_result1))


cdef object call_lstm_packed(Call* call):
    cdef opsmith_tensor* c_data
    cdef opsmith_tensor* c_batch_sizes
    cdef opsmith_tensor** c_hx
    cdef int64_t c_hx_len
    cdef opsmith_tensor** c_params
    cdef int64_t c_params_len
    cdef c_bool c_has_biases
    cdef int64_t c_num_layers
    cdef double c_dropout
    cdef c_bool c_train
    cdef c_bool c_bidirectional
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    cdef opsmith_tensor* c_result2
    if not one(call, 0, read_tensor, &c_data): return None
    if not one(call, 1, read_tensor, &c_batch_sizes): return None
    if not many(call, 2, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_hx, &c_hx_len): return None
    if not many(call, 3, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_params, &c_params_len): return None
    if not one(call, 4, read_bool, &c_has_biases): return None
    if not one(call, 5, read_int, &c_num_layers): return None
    if not one(call, 6, read_float, &c_dropout): return None
    if not one(call, 7, read_bool, &c_train): return None
    if not one(call, 8, read_bool, &c_bidirectional): return None
    release_gil_if_large(call)
    finish(call, opsmith_lstm_packed(
        c_data, c_batch_sizes, c_hx, c_hx_len, c_params, c_params_len, c_has_biases, c_num_layers,
        c_dropout, c_train, c_bidirectional, &c_result0, &c_result1, &c_result2))
    return (
        wrap_tensor(call, c_result0), wrap_tensor(call, c_result1), wrap_tensor(call, c_result2))


offer(
    "opsmith.rnn_tanh_cell", "rnn_tanh_cell", call_rnn_tanh_cell, NULL, OUT, None,
    "(input: Tensor, hx: Tensor, w_ih: Tensor, w_hh: Tensor, b_ih: Tensor | None = None, b_hh: Tensor | None = None, *, out: Tensor | None = None) -> Tensor",
    "One step of an RNN with tanh.\n    hx: The state before the step, as [batch, hidden].\n    w_ih, b_ih: The weight and the bias for the input, with the gates one below another.\n    w_hh, b_hh: The same for the hidden state.")
offer(
    "opsmith.rnn_relu_cell", "rnn_relu_cell", call_rnn_relu_cell, NULL, OUT, None,
    "(input: Tensor, hx: Tensor, w_ih: Tensor, w_hh: Tensor, b_ih: Tensor | None = None, b_hh: Tensor | None = None, *, out: Tensor | None = None) -> Tensor",
    "One step of an RNN with ReLU.\n    hx: The state before the step, as [batch, hidden].\n    w_ih, b_ih: The weight and the bias for the input, with the gates one below another.\n    w_hh, b_hh: The same for the hidden state.")
offer(
    "opsmith.gru_cell", "gru_cell", call_gru_cell, NULL, OUT, None,
    "(input: Tensor, hx: Tensor, w_ih: Tensor, w_hh: Tensor, b_ih: Tensor | None = None, b_hh: Tensor | None = None, *, out: Tensor | None = None) -> Tensor",
    "One step of a GRU.\n    hx: The state before the step, as [batch, hidden].\n    w_ih, b_ih: The weight and the bias for the input, with the gates one below another.\n    w_hh, b_hh: The same for the hidden state.")
offer(
    "opsmith.lstm_cell", "lstm_cell", call_lstm_cell, NULL, OUT, None,
    "(input: Tensor, hx: Sequence[Tensor], w_ih: Tensor, w_hh: Tensor, b_ih: Tensor | None = None, b_hh: Tensor | None = None, *, out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor]",
    "One step of an LSTM. `hx` holds the hidden state and the cell state, and so does the result.\n    hx: The state before the step, as [batch, hidden].\n    w_ih, b_ih: The weight and the bias for the input, with the gates one below another.\n    w_hh, b_hh: The same for the hidden state.")
offer(
    "opsmith.rnn_tanh", "rnn_tanh", call_rnn_tanh, NULL, OUT, None,
    "(input: Tensor, hx: Tensor, params: Sequence[Tensor], has_biases: bool, num_layers: int, dropout: float, train: bool, bidirectional: bool, batch_first: bool, *, out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor]",
    "Runs an RNN with tanh over a sequence, and gives the outputs and the last state.\n    hx: The first state, as [layers * directions, batch, hidden]. An LSTM takes the hidden state and then the cell state.\n    dropout: The probability of dropping each output of every layer but the last.\n    train: Whether dropout applies. On CUDA, a backward pass needs it too.\n    batch_first: Whether sequences are [batch, steps, features]. If not, they are [steps, batch, features].")
offer(
    "opsmith.rnn_relu", "rnn_relu", call_rnn_relu, NULL, OUT, None,
    "(input: Tensor, hx: Tensor, params: Sequence[Tensor], has_biases: bool, num_layers: int, dropout: float, train: bool, bidirectional: bool, batch_first: bool, *, out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor]",
    "Runs an RNN with ReLU over a sequence, and gives the outputs and the last state.\n    hx: The first state, as [layers * directions, batch, hidden]. An LSTM takes the hidden state and then the cell state.\n    dropout: The probability of dropping each output of every layer but the last.\n    train: Whether dropout applies. On CUDA, a backward pass needs it too.\n    batch_first: Whether sequences are [batch, steps, features]. If not, they are [steps, batch, features].")
offer(
    "opsmith.gru", "gru", call_gru, NULL, OUT, None,
    "(input: Tensor, hx: Tensor, params: Sequence[Tensor], has_biases: bool, num_layers: int, dropout: float, train: bool, bidirectional: bool, batch_first: bool, *, out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor]",
    "Runs a GRU over a sequence, and gives the outputs and the last state.\n    hx: The first state, as [layers * directions, batch, hidden]. An LSTM takes the hidden state and then the cell state.\n    dropout: The probability of dropping each output of every layer but the last.\n    train: Whether dropout applies. On CUDA, a backward pass needs it too.\n    batch_first: Whether sequences are [batch, steps, features]. If not, they are [steps, batch, features].")
offer(
    "opsmith.lstm", "lstm", call_lstm, NULL, OUT, None,
    "(input: Tensor, hx: Sequence[Tensor], params: Sequence[Tensor], has_biases: bool, num_layers: int, dropout: float, train: bool, bidirectional: bool, batch_first: bool, *, out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor, Tensor]",
    "Runs an LSTM over a sequence, and gives the outputs and the last hidden and cell states.\n    hx: The first state, as [layers * directions, batch, hidden]. An LSTM takes the hidden state and then the cell state.\n    dropout: The probability of dropping each output of every layer but the last.\n    train: Whether dropout applies. On CUDA, a backward pass needs it too.\n    batch_first: Whether sequences are [batch, steps, features]. If not, they are [steps, batch, features].")
offer(
    "opsmith.rnn_tanh", "rnn_tanh_packed", call_rnn_tanh_packed, NULL, OUT, None,
    "(data: Tensor, batch_sizes: Tensor, hx: Tensor, params: Sequence[Tensor], has_biases: bool, num_layers: int, dropout: float, train: bool, bidirectional: bool, *, out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor]",
    "Runs an RNN with tanh over a packed sequence, whose step `i` is the next `batch_sizes[i]` rows.\n    data: The rows of every step, joined, with the longest sequence first in each.\n    hx: The first state, as [layers * directions, batch, hidden]. An LSTM takes the hidden state and then the cell state.\n    dropout: The probability of dropping each output of every layer but the last.\n    train: Whether dropout applies. On CUDA, a backward pass needs it too.")
offer(
    "opsmith.rnn_relu", "rnn_relu_packed", call_rnn_relu_packed, NULL, OUT, None,
    "(data: Tensor, batch_sizes: Tensor, hx: Tensor, params: Sequence[Tensor], has_biases: bool, num_layers: int, dropout: float, train: bool, bidirectional: bool, *, out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor]",
    "Runs an RNN with ReLU over a packed sequence, whose step `i` is the next `batch_sizes[i]` rows.\n    data: The rows of every step, joined, with the longest sequence first in each.\n    hx: The first state, as [layers * directions, batch, hidden]. An LSTM takes the hidden state and then the cell state.\n    dropout: The probability of dropping each output of every layer but the last.\n    train: Whether dropout applies. On CUDA, a backward pass needs it too.")
offer(
    "opsmith.gru", "gru_packed", call_gru_packed, NULL, OUT, None,
    "(data: Tensor, batch_sizes: Tensor, hx: Tensor, params: Sequence[Tensor], has_biases: bool, num_layers: int, dropout: float, train: bool, bidirectional: bool, *, out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor]",
    "Runs a GRU over a packed sequence, whose step `i` is the next `batch_sizes[i]` rows.\n    data: The rows of every step, joined, with the longest sequence first in each.\n    hx: The first state, as [layers * directions, batch, hidden]. An LSTM takes the hidden state and then the cell state.\n    dropout: The probability of dropping each output of every layer but the last.\n    train: Whether dropout applies. On CUDA, a backward pass needs it too.")
offer(
    "opsmith.lstm", "lstm_packed", call_lstm_packed, NULL, OUT, None,
    "(data: Tensor, batch_sizes: Tensor, hx: Sequence[Tensor], params: Sequence[Tensor], has_biases: bool, num_layers: int, dropout: float, train: bool, bidirectional: bool, *, out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor, Tensor]",
    "Runs an LSTM over a packed sequence, whose step `i` is the next `batch_sizes[i]` rows.\n    data: The rows of every step, joined, with the longest sequence first in each.\n    hx: The first state, as [layers * directions, batch, hidden]. An LSTM takes the hidden state and then the cell state.\n    dropout: The probability of dropping each output of every layer but the last.\n    train: Whether dropout applies. On CUDA, a backward pass needs it too.")
