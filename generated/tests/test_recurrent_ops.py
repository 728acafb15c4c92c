# Generated from the registry. Do not edit.
from opsmith._harness.kernel_case import KernelCase
from opsmith._harness.library import Library
from opsmith._harness.op_case import OpCase

LIBRARY = Library("opsmith", __file__)


def test_rnn_tanh_cell():
    case = OpCase(
        LIBRARY, "rnn_tanh_cell", ["opsmith.rnn_tanh_cell"],
        ["input", "hx", "w_ih", "w_hh", "b_ih", "b_hh"], effects=["reads"],
        defaults={"b_ih": "None", "b_hh": "None"},
        others={
            "b_ih": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "b_hh": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"]},
        takes_out="opsmith.rnn_tanh_cell")
    case.check("randn(3, 4), randn(3, 2), randn(2, 4), randn(2, 2)")


def test_rnn_relu_cell():
    case = OpCase(
        LIBRARY, "rnn_relu_cell", ["opsmith.rnn_relu_cell"],
        ["input", "hx", "w_ih", "w_hh", "b_ih", "b_hh"], effects=["reads"],
        defaults={"b_ih": "None", "b_hh": "None"},
        others={
            "b_ih": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "b_hh": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"]},
        takes_out="opsmith.rnn_relu_cell")
    case.check("randn(3, 4), randn(3, 2), randn(2, 4), randn(2, 2)")


def test_gru_cell():
    case = OpCase(
        LIBRARY, "gru_cell", ["opsmith.gru_cell"], ["input", "hx", "w_ih", "w_hh", "b_ih", "b_hh"],
        effects=["reads"], defaults={"b_ih": "None", "b_hh": "None"},
        others={
            "b_ih": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "b_hh": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"]},
        takes_out="opsmith.gru_cell")
    case.check(
        "randn(3, 4), randn(3, 2), randn(6, 4), randn(6, 2)",
        "randn(3, 4), randn(3, 2), randn(6, 4), randn(6, 2), randn(6), randn(6)")


def test_lstm_cell():
    case = OpCase(
        LIBRARY, "lstm_cell", ["opsmith.lstm_cell"],
        ["input", "hx", "w_ih", "w_hh", "b_ih", "b_hh"], effects=["reads"],
        defaults={"b_ih": "None", "b_hh": "None"},
        others={
            "b_ih": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "b_hh": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"]},
        takes_out="opsmith.lstm_cell")
    case.check("randn(3, 4), [randn(3, 2), randn(3, 2)], randn(8, 4), randn(8, 2)")


def test_rnn_tanh():
    case = OpCase(
        LIBRARY, "rnn_tanh", ["opsmith.rnn_tanh"],
        ["input", "hx", "params", "has_biases", "num_layers", "dropout", "train", "bidirectional", "batch_first"],
        effects=["reads", "random"],
        others={
            "has_biases": ["True", "False"], "train": ["True", "False"],
            "bidirectional": ["True", "False"], "batch_first": ["True", "False"]},
        is_guarded=True, takes_out="opsmith.rnn_tanh")
    case.check(
        "randn(5, 3, 4), randn(1, 3, 2), [randn(2, 4), randn(2, 2)], has_biases=False, num_layers=1, dropout=0.0, train=True, bidirectional=False, batch_first=False",
        "randn(3, 5, 4), randn(1, 3, 2), [randn(2, 4), randn(2, 2)], has_biases=False, num_layers=1, dropout=0.0, train=False, bidirectional=False, batch_first=True",
        "randn(5, 3, 4), randn(1, 3, 2), [randn(2, 4), randn(2, 2), randn(2), randn(2)], has_biases=True, num_layers=1, dropout=0.0, train=False, bidirectional=False, batch_first=False")


def test_rnn_relu():
    case = OpCase(
        LIBRARY, "rnn_relu", ["opsmith.rnn_relu"],
        ["input", "hx", "params", "has_biases", "num_layers", "dropout", "train", "bidirectional", "batch_first"],
        effects=["reads", "random"],
        others={
            "has_biases": ["True", "False"], "train": ["True", "False"],
            "bidirectional": ["True", "False"], "batch_first": ["True", "False"]},
        is_guarded=True, takes_out="opsmith.rnn_relu")
    case.check(
        "randn(5, 3, 4), randn(1, 3, 2), [randn(2, 4), randn(2, 2)], has_biases=False, num_layers=1, dropout=0.0, train=True, bidirectional=False, batch_first=False",
        "randn(3, 5, 4), randn(1, 3, 2), [randn(2, 4), randn(2, 2)], has_biases=False, num_layers=1, dropout=0.0, train=False, bidirectional=False, batch_first=True",
        "randn(5, 3, 4), randn(1, 3, 2), [randn(2, 4), randn(2, 2), randn(2), randn(2)], has_biases=True, num_layers=1, dropout=0.0, train=False, bidirectional=False, batch_first=False")


def test_gru():
    case = OpCase(
        LIBRARY, "gru", ["opsmith.gru"],
        ["input", "hx", "params", "has_biases", "num_layers", "dropout", "train", "bidirectional", "batch_first"],
        effects=["reads", "random"],
        others={
            "has_biases": ["True", "False"], "train": ["True", "False"],
            "bidirectional": ["True", "False"], "batch_first": ["True", "False"]},
        is_guarded=True, takes_out="opsmith.gru")
    case.check(
        "randn(5, 3, 4), randn(1, 3, 2), [randn(6, 4), randn(6, 2)], has_biases=False, num_layers=1, dropout=0.0, train=True, bidirectional=False, batch_first=False",
        "randn(3, 5, 4), randn(1, 3, 2), [randn(6, 4), randn(6, 2)], has_biases=False, num_layers=1, dropout=0.0, train=False, bidirectional=False, batch_first=True",
        "randn(5, 3, 4), randn(1, 3, 2), [randn(6, 4), randn(6, 2), randn(6), randn(6)], has_biases=True, num_layers=1, dropout=0.0, train=False, bidirectional=False, batch_first=False")


def test_lstm():
    case = OpCase(
        LIBRARY, "lstm", ["opsmith.lstm"],
        ["input", "hx", "params", "has_biases", "num_layers", "dropout", "train", "bidirectional", "batch_first"],
        effects=["reads", "random"],
        others={
            "has_biases": ["True", "False"], "train": ["True", "False"],
            "bidirectional": ["True", "False"], "batch_first": ["True", "False"]},
        is_guarded=True, takes_out="opsmith.lstm")
    case.check(
        "randn(5, 3, 4), [randn(1, 3, 2), randn(1, 3, 2)], [randn(8, 4), randn(8, 2)], has_biases=False, num_layers=1, dropout=0.0, train=True, bidirectional=False, batch_first=False",
        "randn(3, 5, 4), [randn(1, 3, 2), randn(1, 3, 2)], [randn(8, 4), randn(8, 2)], has_biases=False, num_layers=1, dropout=0.0, train=False, bidirectional=False, batch_first=True",
        "randn(5, 3, 4), [randn(1, 3, 2), randn(1, 3, 2)], [randn(8, 4), randn(8, 2), randn(8), randn(8)], has_biases=True, num_layers=1, dropout=0.0, train=False, bidirectional=False, batch_first=False")


def test_rnn_tanh_packed():
    case = OpCase(
        LIBRARY, "rnn_tanh_packed", ["opsmith.rnn_tanh"],
        ["data", "batch_sizes", "hx", "params", "has_biases", "num_layers", "dropout", "train", "bidirectional"],
        effects=["reads", "random", "opaque"],
        others={
            "has_biases": ["True", "False"], "train": ["True", "False"],
            "bidirectional": ["True", "False"]},
        is_guarded=True, takes_out="opsmith.rnn_tanh")
    case.check(
        "randn(5, 2), tensor([2, 2, 1]), randn(2, 2, 2), list(randn(4, 2, 2)), has_biases=False, num_layers=2, dropout=0.5, train=True, bidirectional=False",
        "randn(5, 2), tensor([2, 2, 1]), randn(1, 2, 2), [*randn(2, 2, 2), *randn(2, 2)], has_biases=True, num_layers=1, dropout=0.0, train=False, bidirectional=False")


def test_rnn_relu_packed():
    case = OpCase(
        LIBRARY, "rnn_relu_packed", ["opsmith.rnn_relu"],
        ["data", "batch_sizes", "hx", "params", "has_biases", "num_layers", "dropout", "train", "bidirectional"],
        effects=["reads", "random", "opaque"],
        others={
            "has_biases": ["True", "False"], "train": ["True", "False"],
            "bidirectional": ["True", "False"]},
        is_guarded=True, takes_out="opsmith.rnn_relu")
    case.check(
        "randn(5, 2), tensor([2, 2, 1]), randn(2, 2, 2), list(randn(4, 2, 2)), has_biases=False, num_layers=2, dropout=0.5, train=True, bidirectional=False",
        "randn(5, 2), tensor([2, 2, 1]), randn(1, 2, 2), [*randn(2, 2, 2), *randn(2, 2)], has_biases=True, num_layers=1, dropout=0.0, train=False, bidirectional=False")


def test_gru_packed():
    case = OpCase(
        LIBRARY, "gru_packed", ["opsmith.gru"],
        ["data", "batch_sizes", "hx", "params", "has_biases", "num_layers", "dropout", "train", "bidirectional"],
        effects=["reads", "random", "opaque"],
        others={
            "has_biases": ["True", "False"], "train": ["True", "False"],
            "bidirectional": ["True", "False"]},
        is_guarded=True, takes_out="opsmith.gru")
    case.check(
        "randn(5, 2), tensor([2, 2, 1]), randn(2, 2, 2), list(randn(4, 6, 2)), has_biases=False, num_layers=2, dropout=0.5, train=True, bidirectional=False",
        "randn(5, 2), tensor([2, 2, 1]), randn(1, 2, 2), [*randn(2, 6, 2), *randn(2, 6)], has_biases=True, num_layers=1, dropout=0.0, train=False, bidirectional=False")


def test_lstm_packed():
    case = OpCase(
        LIBRARY, "lstm_packed", ["opsmith.lstm"],
        ["data", "batch_sizes", "hx", "params", "has_biases", "num_layers", "dropout", "train", "bidirectional"],
        effects=["reads", "random", "opaque"],
        others={
            "has_biases": ["True", "False"], "train": ["True", "False"],
            "bidirectional": ["True", "False"]},
        is_guarded=True, takes_out="opsmith.lstm")
    case.check(
        "randn(5, 2), tensor([2, 2, 1]), [randn(2, 2, 2), randn(2, 2, 2)], list(randn(4, 8, 2)), has_biases=False, num_layers=2, dropout=0.5, train=True, bidirectional=False",
        "randn(5, 2), tensor([2, 2, 1]), [randn(1, 2, 2), randn(1, 2, 2)], [*randn(2, 8, 2), *randn(2, 8)], has_biases=True, num_layers=1, dropout=0.0, train=False, bidirectional=False")
