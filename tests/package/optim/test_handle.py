"""The optimisers, clipping and initialisers as C calls them, on PyTorch's tensors."""

import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode

import opsmith
from harness.ctypes_binding import call
from opsmith._harness.binding import CallError
from opsmith._harness.compare import assert_same

KINDS = [
    ("SGD", {}),
    ("SGD", {"momentum": 0.9, "dampening": 0.1, "weight_decay": 0.1}),
    ("SGD", {"momentum": 0.9, "nesterov": True, "maximize": True}),
    ("Adam", {}),
    ("Adam", {"amsgrad": True, "weight_decay": 0.1, "eps": 0.01}),
    ("AdamW", {"maximize": True}),
    ("RMSprop", {}),
    ("RMSprop", {"alpha": 0.5, "momentum": 0.9, "centered": True, "weight_decay": 0.1}),
    *[(kind, {}) for kind in ("Adadelta", "Adagrad", "Adamax", "ASGD", "NAdam", "RAdam", "Rprop")],
]
every_kind = pytest.mark.parametrize(("kind", "settings"), KINDS, ids=str)


def parameters(dtypes=(torch.float32, torch.float64, torch.cfloat)):
    source = torch.Generator().manual_seed(0)
    return [torch.randn(3, 2, dtype=d, generator=source).T.requires_grad_() for d in dtypes]


def backward(params):
    sum((p - 1).abs().square().sum() for p in params).backward()


def train_in_c(handle, params, steps=3):
    for _ in range(steps):
        call("optimizer_zero_grad", handle)
        backward(params)
        call("optimizer_step", handle)


def train(optimizer, params, steps=3):
    for _ in range(steps):
        optimizer.zero_grad()
        backward(params)
        optimizer.step()


def handle_for(kind, params, **settings):
    return call(f"optimizer_{kind.lower()}", params, **settings)


def unbroken(kind, settings, steps):
    params = parameters()
    train(getattr(torch.optim, kind)(params, lr=0.05, **settings), params, steps)
    return params


@every_kind
def test_the_defaults_a_new_rate_and_the_state_are_pytorchs(kind, settings):
    ours, theirs = parameters(), parameters()
    handle = handle_for(kind, ours, **settings)
    peer = getattr(torch.optim, kind)(theirs, **settings)
    train_in_c(handle, ours), train(peer, theirs)
    call("optimizer_set_lr", handle, 0.05)
    peer.param_groups[0]["lr"] = 0.05
    train_in_c(handle, ours[:2]), train(peer, theirs[:2])
    torch.testing.assert_close(ours, theirs)
    for index, param in enumerate(theirs):
        for name, expected in peer.state[param].items():
            torch.testing.assert_close(call("optimizer_state", handle, index, name), expected)


@every_kind
def test_c_and_python_give_the_same_bits(kind, settings):
    in_c = parameters()
    in_python = [opsmith.tensor(p, requires_grad=True) for p in parameters()]
    train_in_c(handle_for(kind, in_c, lr=0.05, **settings), in_c)
    train(getattr(opsmith.optim, kind)(in_python, lr=0.05, **settings), in_python)
    assert [p.tolist() for p in in_c] == [p.tolist() for p in in_python]


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16], ids=str)
@pytest.mark.parametrize("kind", ["SGD", "AdamW", "RMSprop"])
def test_a_step_in_low_precision_is_within_rounding_of_the_exact_one(kind, dtype):
    ours = parameters([dtype])
    exact = [ours[0].detach().double().requires_grad_()]
    train_in_c(handle_for(kind, ours, lr=0.01), ours, 1)
    train(getattr(torch.optim, kind)(exact, lr=0.01), exact, 1)
    eps = torch.finfo(dtype).eps
    torch.testing.assert_close(ours[0].double(), exact[0], rtol=eps, atol=eps / 4)


@pytest.mark.parametrize(
    ("kind", "settings"),
    [("Adafactor", {"d": 2.0}), ("Muon", {"adjust_lr_fn": "match_rms_adamw", "ns_steps": 3})],
)
def test_an_optimiser_of_real_matrices_resumes_from_its_file_in_c_and_python(
    kind, settings, tmp_path
):
    ours, theirs = parameters([torch.float64]), parameters([torch.float64])
    train(getattr(torch.optim, kind)(theirs, **settings), theirs, 6)
    train_in_c(handle := handle_for(kind, ours, **settings), ours)
    call("optimizer_save", handle, path := str(tmp_path / "state"))
    in_python = [opsmith.tensor(ours[0], requires_grad=True)]
    optimizer = getattr(opsmith.optim, kind)(in_python)
    optimizer.load_state_dict(opsmith.load(path))
    train(optimizer, in_python)
    call("optimizer_load", handle := handle_for(kind, ours), call("weights_open", path))
    train_in_c(handle, ours)
    torch.testing.assert_close(ours, theirs)
    assert_same(in_python, theirs)


def test_sgd_takes_a_sparse_gradient_and_adam_does_not():
    table = torch.ones(3, 2, requires_grad=True)
    torch.nn.functional.embedding(torch.tensor([1, 1]), table, sparse=True).sum().backward()
    for kind in ("Adam", "RMSprop"):
        with pytest.raises(CallError, match="does not support sparse gradients"):
            call("optimizer_step", handle_for(kind, [table]))
    call("optimizer_step", handle := handle_for("SGD", [table], lr=0.25))
    assert table.tolist() == [[1, 1], [0.5, 0.5], [1, 1]]
    call("optimizer_zero_grad", handle, False)
    assert not table.grad.to_dense().any()


class Recorder(TorchDispatchMode):
    def __init__(self):
        super().__init__()
        self.calls = []

    def __torch_dispatch__(self, op, types, arguments=(), named=None):
        self.calls.append((op, arguments, named or {}, result := op(*arguments, **named or {})))
        return result

    def replay(self):
        for op, arguments, named, result in self.calls:
            again = op(*arguments, **named)
            if isinstance(result, torch.Tensor) and not (op.is_view or op._schema.is_mutable):
                result.copy_(again)


@every_kind
def test_a_recorded_step_follows_the_rate_and_the_count_when_it_is_replayed(kind, settings):
    ours, theirs = parameters([torch.float32]), parameters([torch.float32])
    handle = handle_for(kind, ours, lr=0.05, **settings)
    peer = getattr(torch.optim, kind)(theirs, lr=0.05, **settings)
    train_in_c(handle, ours, 1), train(peer, theirs, 1)
    with Recorder() as recorded:
        call("optimizer_step", handle)
    peer.step()
    for rate in (0.5, 0.001, 0.1):
        call("optimizer_lr", handle).fill_(rate)
        peer.param_groups[0]["lr"] = rate
        with torch.no_grad():
            recorded.replay()
        peer.step()
    torch.testing.assert_close(ours, theirs)


@every_kind
def test_a_run_that_passes_from_c_to_python_and_back_is_unbroken(kind, settings, tmp_path):
    names, path, params = ["a", "b", "c"], tmp_path / "run", parameters()
    train_in_c(handle := handle_for(kind, params, lr=0.05, **settings), params)
    call("optimizer_save_with_model", handle, path, names, params)

    saved = opsmith.load(path)
    params = [saved["model"][name].requires_grad_() for name in names]
    optimizer = getattr(opsmith.optim, kind)(params)
    optimizer.load_state_dict(saved["optimizer"])
    train(optimizer, params)
    assert_same(params, unbroken(kind, settings, 6), rtol=1e-4, atol=1e-5)
    opsmith.save({"model": saved["model"], "optimizer": optimizer.state_dict()}, path)

    file = call("weights_open", path)
    params = [call("weights_get", file, f"model.{name}").requires_grad_() for name in names]
    call("optimizer_load", handle := handle_for(kind, params), file, "optimizer")
    train_in_c(handle, params)
    torch.testing.assert_close(params, unbroken(kind, settings, 9), rtol=1e-4, atol=1e-5)


@every_kind
def test_state_from_pytorch_or_from_c_carries_on_in_c(kind, settings, tmp_path):
    params = parameters()
    train(peer := getattr(torch.optim, kind)(params, lr=0.05, **settings), params)
    torch.save(peer.state_dict(), tmp_path / "state.pt")
    opsmith.save(opsmith.load(tmp_path / "state.pt"), path := tmp_path / "state")
    for _ in range(2):
        call("optimizer_load", handle := handle_for(kind, params), call("weights_open", path))
        train_in_c(handle, params)
        call("optimizer_save", handle, path)
    torch.testing.assert_close(params, unbroken(kind, settings, 9), rtol=1e-4, atol=1e-5)


def _stepped(kind, *groups):
    params = [[opsmith.ones(size, requires_grad=True) for size in group] for group in groups]
    optimizer = getattr(opsmith.optim, kind)([{"params": group} for group in params])
    train(optimizer, [p for group in params for p in group], 1)
    return optimizer.state_dict()


def _with(**settings):
    state = _stepped("Adam", [2, 2])
    state["param_groups"][0].update(settings)
    return state


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: _stepped("SGD", [2, 2]), "another kind of optimiser"),
        (lambda: _stepped("Adam", [2], [2]), "2 groups of parameters"),
        (lambda: _stepped("Adam", [2]), "state of 1 parameters"),
        (lambda: _stepped("Adam", [2, 3]), r"exp_avg of parameter 1 is .*\[3\] in the file"),
        (lambda: _with(lr=-1.0), "lr must not be negative"),
        (lambda: _with(betas="fast"), "not laid out as an optimiser's state"),
        (lambda: {"weight": opsmith.ones(1)}, "no 'param_groups'"),
    ],
)
def test_state_that_does_not_fit_is_refused_and_changes_nothing(make, cause, tmp_path):
    params = [torch.zeros(2, requires_grad=True) for _ in range(2)]
    train_in_c(handle := handle_for("Adam", params, lr=0.5), params)
    call("optimizer_save", handle, tmp_path / "before")
    opsmith.save(make(), tmp_path / "other")
    with pytest.raises(CallError, match=cause):
        call("optimizer_load", handle, call("weights_open", tmp_path / "other"))
    call("optimizer_save", handle, tmp_path / "after")
    assert (tmp_path / "after").read_bytes() == (tmp_path / "before").read_bytes()


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda p: handle_for("SGD", []), "empty parameter list"),
        (lambda p: handle_for("SGD", [p * 2]), "non-leaf"),
        (lambda p: handle_for("SGD", [p, p]), r"parameters\[1\] is in the list twice"),
        (lambda p: handle_for("SGD", [p], nesterov=True), "Nesterov"),
        (lambda p: handle_for("Adam", [p], beta2=1.0), "betas must be in"),
        (lambda p: handle_for("RMSprop", [p], alpha=-1.0), "alpha must not be negative"),
        (lambda p: call("optimizer_set_lr", handle_for("SGD", [p]), torch.nan), "lr must not be"),
        (lambda p: call("optimizer_state", handle_for("Adam", [p]), 1, "step"), "out of range"),
        (lambda p: call("optimizer_state", handle_for("Adam", [p]), 0, "mean"), "has no 'mean'"),
        (lambda p: call("init_xavier_normal_", p), "at least 2 dimensions"),
        (lambda p: call("init_kaiming_normal_", p[None], mode="in"), "'fan_in' or 'fan_out'"),
        (lambda p: call("init_gain", "gelu"), "Unsupported nonlinearity gelu"),
    ],
)
def test_a_mistake_names_its_cause(mistake, cause):
    with pytest.raises(CallError, match=cause):
        mistake(torch.ones(2, requires_grad=True))


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("uniform_", (-2.0, 3.0)),
        ("normal_", (1.0, 0.5)),
        ("eye_", ()),
        ("constant_", (0.25,)),
        ("xavier_uniform_", (2.0,)),
        ("xavier_normal_", ()),
        ("kaiming_uniform_", (0.2,)),
        ("kaiming_normal_", (0.0, "fan_out", "tanh")),
        ("orthogonal_", (3.0,)),
    ],
)
def test_an_initialiser_fills_a_parameter_as_pytorchs_does(name, arguments):
    ours, theirs = (torch.empty(3, 5, requires_grad=True) for _ in range(2))
    torch.manual_seed(0)
    call(f"init_{name}", ours, *arguments)
    torch.manual_seed(0)
    getattr(torch.nn.init, name)(theirs, *arguments)
    torch.testing.assert_close(ours, theirs)


@pytest.mark.parametrize("name", ["clip_grad_norm_", "clip_grad_value_"])
def test_clipping_is_pytorchs(name):
    ours, theirs = (parameters([torch.float32] * 3) for _ in range(2))
    backward(ours[:2]), backward(theirs[:2])
    result = call(name, ours, 0.5)
    torch.testing.assert_close(result, getattr(torch.nn.utils, name)(theirs, 0.5))
    torch.testing.assert_close([p.grad for p in ours], [p.grad for p in theirs])
