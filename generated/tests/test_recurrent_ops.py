# Generated from the registry by `make generate`. Do not edit.
from harness.op_case import OpCase


def test_rnn_tanh_cell():
    case = OpCase(
        places=["opsmith.rnn_tanh_cell"],
        parameters=["input", "hx", "w_ih", "w_hh", "b_ih", "b_hh"],
        takes_out="opsmith.rnn_tanh_cell")
    case.check("randn(3, 4), randn(3, 2), randn(2, 4), randn(2, 2)")


def test_rnn_relu_cell():
    case = OpCase(
        places=["opsmith.rnn_relu_cell"],
        parameters=["input", "hx", "w_ih", "w_hh", "b_ih", "b_hh"],
        takes_out="opsmith.rnn_relu_cell")
    case.check("randn(3, 4), randn(3, 2), randn(2, 4), randn(2, 2)")


def test_gru_cell():
    case = OpCase(
        places=["opsmith.gru_cell"], parameters=["input", "hx", "w_ih", "w_hh", "b_ih", "b_hh"],
        takes_out="opsmith.gru_cell")
    case.check("randn(3, 4), randn(3, 2), randn(6, 4), randn(6, 2)")


def test_lstm_cell():
    case = OpCase(
        places=["opsmith.lstm_cell"], parameters=["input", "hx", "w_ih", "w_hh", "b_ih", "b_hh"],
        takes_out="opsmith.lstm_cell")
    case.check("randn(3, 4), [randn(3, 2), randn(3, 2)], randn(8, 4), randn(8, 2)")


def test_rnn_tanh():
    case = OpCase(
        places=["opsmith.rnn_tanh"],
        parameters=["input", "hx", "params", "has_biases", "num_layers", "dropout", "train", "bidirectional", "batch_first"],
        takes_out="opsmith.rnn_tanh")
    case.check("randn(5, 3, 4), randn(1, 3, 2), [randn(2, 4), randn(2, 2)], has_biases=False, num_layers=1, dropout=0.0, train=True, bidirectional=False, batch_first=False")


def test_rnn_relu():
    case = OpCase(
        places=["opsmith.rnn_relu"],
        parameters=["input", "hx", "params", "has_biases", "num_layers", "dropout", "train", "bidirectional", "batch_first"],
        takes_out="opsmith.rnn_relu")
    case.check("randn(5, 3, 4), randn(1, 3, 2), [randn(2, 4), randn(2, 2)], has_biases=False, num_layers=1, dropout=0.0, train=True, bidirectional=False, batch_first=False")


def test_gru():
    case = OpCase(
        places=["opsmith.gru"],
        parameters=["input", "hx", "params", "has_biases", "num_layers", "dropout", "train", "bidirectional", "batch_first"],
        takes_out="opsmith.gru")
    case.check("randn(5, 3, 4), randn(1, 3, 2), [randn(6, 4), randn(6, 2)], has_biases=False, num_layers=1, dropout=0.0, train=True, bidirectional=False, batch_first=False")


def test_lstm():
    case = OpCase(
        places=["opsmith.lstm"],
        parameters=["input", "hx", "params", "has_biases", "num_layers", "dropout", "train", "bidirectional", "batch_first"],
        takes_out="opsmith.lstm")
    case.check("randn(5, 3, 4), [randn(1, 3, 2), randn(1, 3, 2)], [randn(8, 4), randn(8, 2)], has_biases=False, num_layers=1, dropout=0.0, train=True, bidirectional=False, batch_first=False")
