"""What real models override, reach into and hook."""

import copy
import warnings

import pytest
import torch

import opsmith
from harness.porting import assert_ports
from opsmith import nn

START = """
import copy, collections, importlib, pickle
log = []
m = nn.Sequential(nn.Linear(2, 3), nn.Tanh(), nn.Linear(3, 1))
x = t.randn(4, 2, requires_grad=True)
registry = importlib.import_module(t.__name__ + ".nn.modules.module")
"""
OVERRIDES = """
class Part(nn.Linear):
    _version = 3
    def __init__(self):
        super().__init__(2, 2)
        self.scale, self.table, self.count = nn.Parameter(t.ones(2)), t.ones(1), 0
        self.reset_parameters()
    def _apply(self, fn, recurse=True):
        self.table = fn(self.table)
        return super()._apply(fn, recurse)
    def get_extra_state(self):
        return {"count": self.count}
    def set_extra_state(self, state):
        self.count = state["count"]
    def state_dict(self, *args, **kwargs):
        log.append("state_dict")
        return super().state_dict(*args, **kwargs)
    def _load_from_state_dict(self, state, prefix, metadata, *rest):
        log.append(metadata.get("version"))
        if prefix + "old" in state:
            state[prefix + "scale"] = state.pop(prefix + "old")
        super()._load_from_state_dict(state, prefix, metadata, *rest)
        self.bias.data += 1
    def _register(self, *_): pass
    def _convert(self, *_): pass
m.append(Part())
"""


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    "program",
    [
        "m[0]._parameters['weight'] = t.ones(3, 2); m._modules['1'] = nn.ReLU(); m(x), 'weight' in vars(m[0])",
        "m._modules = collections.OrderedDict(first=m[0]); del m[0]._parameters['bias']; m[0].bias = None; m(x), list(m.state_dict())",
        "n = copy.copy(m[0]); n.weight = nn.Parameter(t.ones(3, 2)); m[0].weight is next(m.parameters()), m(x)",
        "m(x).sum().backward(); [p.grad for p in copy.deepcopy(m).parameters()]",
        "m.mask = nn.Buffer(t.ones(1)); m.spare = nn.Buffer(t.ones(1), persistent=False); m.mask = t.zeros(1); dict(m.state_dict()), m.get_buffer('spare'), m.get_parameter('0.bias')",
        "m.set_submodule('1', nn.ReLU()); m.register_module('more', nn.Sigmoid()); m(x), 'more' in dir(m)",
        "m.to('meta'); a = m[0].weight.is_meta; m.to_empty(device='cpu').type(t.DoubleTensor); m[0].reset_parameters(); a, m[0].weight",
        "class Residual(nn.Sequential):\n    def forward(self, x): return x + super().forward(x)\nResidual(nn.Tanh(), nn.ReLU())[:1](x)",
        "a = nn.ModuleList([m]); a += [nn.ReLU()] * 2; b = m + m[1:2] * 2; b.pop(0); repr(a + a[1:]), repr(b)",
        "d = nn.ModuleDict({'b': m, 'a': nn.ReLU()}); d.pop('b'); p = nn.ParameterDict({'z': t.ones(1), 'y': t.zeros(2)}); p['k'] = 3; list(d), 'a' in d, list(p), dict(p.state_dict()), p.get('k')",
        "class Net(nn.Module):\n    head = None\nn = Net(); n.head = m; len(list(n.parameters()))",
        "class Masked(nn.Linear):\n    def __getattr__(self, name):\n        value = super().__getattr__(name)\n        return value.tril() if name == 'weight' and not self.training else value\nMasked(2, 2).eval()(x)",
        "class Wrapper(nn.Module):\n    def __getattr__(self, name):\n        try: return super().__getattr__(name)\n        except AttributeError: return getattr(self.inner, name)\nw = Wrapper(); w.inner = m[0]; copy.deepcopy(w).out_features",
        "class Conv(nn.Conv1d):\n    def _conv_forward(self, x, weight, bias): return super()._conv_forward(x, weight.sign(), bias)\nConv(4, 1, 2)(x)",
        OVERRIDES + "m.double(); m[3].table, m[3].scale, dict(m.state_dict()), log",
        OVERRIDES
        + "s = m.state_dict(); s['3.old'] = s.pop('3.scale') * 2; s['3._extra_state'] = {'count': 5}; repr(m.load_state_dict(s)), m[3].count, dict(m.state_dict()), log",
        OVERRIDES
        + "tuple(m.load_state_dict({'3.no': 1, '0._extra_state': 1, '9.a': 1}, strict=False))",
        "m.register_forward_pre_hook(lambda _, a: a[0] * 2); m.register_forward_pre_hook(lambda _, a, k: ((a[0] + 1,), k), prepend=True, with_kwargs=True); m.register_forward_hook(lambda _, a, k, y: y + len(k), with_kwargs=True); m(x)",
        "m.register_forward_hook(lambda _, a, y: log.append(y), always_call=True); m.register_forward_hook(lambda *_: log.append(1))\ntry: m(x.T)\nexcept RuntimeError: pass\nlog",
        "m[1].register_full_backward_hook(lambda _, i, o: log.append((i, o)) or (i[0] * 2,)); m[2].register_full_backward_pre_hook(lambda _, o: (o[0] * 3,)); m(x).sum().backward(); log, x.grad",
        "m[0].register_full_backward_hook(lambda _, i, o: log.append((i, o))); m(x.detach()).sum().backward(); log, m[0].weight.grad",
        "n = nn.GRU(2, 2); n.register_full_backward_hook(lambda _, i, o: log.append((i, o))); n(x, t.ones(1, 2))[1].sum().backward(); log",
        "m[1] = nn.ReLU(True); m[1].register_backward_hook(lambda _, i, o: (i[0].clamp(min=0),)); m[0].register_backward_hook(lambda _, i, o: log.append(o)); m(x).sum().backward(); log, x.grad",
        "with registry.register_module_forward_pre_hook(lambda n, a: log.append(type(n).__name__)), registry.register_module_forward_hook(lambda n, a, y: y * 2), registry.register_module_full_backward_hook(lambda n, i, o: log.append(o)):\n    m(x).sum().backward()\nlog, m(x)",
        "with registry.register_module_parameter_registration_hook(lambda n, name, p: log.append(name)), registry.register_module_module_registration_hook(lambda n, name, c: nn.ReLU()):\n    m.append(nn.Linear(1, 1))\nlog, repr(m)",
        "m[0].register_state_dict_pre_hook(lambda _, prefix, keep: log.append(prefix)); m.register_state_dict_post_hook(lambda _, s, prefix, meta: s.update(more=meta)); dict(m.state_dict(prefix='a.')), log",
        "m.register_load_state_dict_pre_hook(lambda _, s, *rest: s.pop('junk') and None); m[0]._register_load_state_dict_pre_hook(lambda s, prefix, *rest: log.append(prefix)); m.register_load_state_dict_post_hook(lambda _, keys: keys.missing_keys.clear()); m.load_state_dict({'junk': 1}); log",
        "m.handle = m.register_forward_hook(lambda _, a, y: y * 2); n = copy.deepcopy(m); n.handle.remove(); m(x), n(x)",
        "w = m[0].weight; h = w.register_post_accumulate_grad_hook(lambda p: log.append((p is w, p.grad.clone()))); m(x).sum().backward(); m(x).sum().backward(); h.remove(); m(x).sum().backward(); log",
        "n = nn.LazyLinear(3); n.load_state_dict(m[0].state_dict()); n(x), type(n).__name__, n.in_features",
        "P = nn.utils.parametrize\nclass Twice(nn.Module):\n    def forward(self, w): log.append(1); return 2 * w\n    def right_inverse(self, w): return w / 2\nP.register_parametrization(m[0], 'weight', Twice()); P.register_parametrization(m[0], 'weight', nn.Tanh()); P.register_parametrization(m[0], 'bias', Twice()); m[0].bias = t.ones(3); n = copy.deepcopy(m); copied = n(x), repr(n); log.clear()\nwith P.cached(): y = m(x) + m(x)\ncalls = len(log); P.remove_parametrizations(m[0], 'weight'); P.remove_parametrizations(m[0], 'bias', False); y, calls, copied, dict(m.state_dict()), type(m[0]).__name__",
    ],
)
def test_it_behaves_as_in_pytorch(program):
    assert_ports(START + program, fails=False)


@pytest.mark.parametrize(
    "program",
    [
        "nn.Module()(x)",
        "m.add_module('forward', nn.ReLU())",
        "m.register_full_backward_hook(lambda _, i, o: ()); m(x).sum().backward()",
        "m.register_forward_pre_hook(lambda _, a, k: a, with_kwargs=True); m(x)",
        "x.exp().register_post_accumulate_grad_hook(print)",
        "m.load_state_dict([])",
    ],
)
def test_a_mistake_raises_pytorchs_exception(program):
    assert_ports(START + program + "\nNone", fails=True)


@pytest.mark.parametrize("assign", [False, True])
def test_a_load_that_fails_after_overrides_have_run_changes_nothing(assign):
    scope = {"t": opsmith, "nn": nn}
    exec(START + OVERRIDES + "m.append(nn.LazyLinear(1)).append(nn.Linear(1, 1))", scope)
    model = scope["m"]
    before, parameters = copy.deepcopy(model.state_dict()), list(model.parameters())
    state = {
        key: value + 1 for key, value in before.items() if key[0] in "023" and "extra" not in key
    }
    state |= {
        "3._extra_state": {"count": 7},
        "4.weight": opsmith.ones(1, 2),
        "4.bias": opsmith.ones(1),
    }
    with pytest.raises(RuntimeError, match="size mismatch for 5.weight"):
        model.load_state_dict(state | {"5.weight": opsmith.ones(9)}, strict=False, assign=assign)
    assert repr(model.state_dict()) == repr(before) and model[4].has_uninitialized_params()
    assert all(a is b for a, b in zip(model.parameters(), parameters, strict=True))


@pytest.mark.parametrize(
    "part", [torch.nn.Linear(1, 1), torch.nn.Parameter(torch.ones(1))], ids=["layer", "parameter"]
)
def test_a_part_from_pytorch_is_warned_of(part):
    model = nn.Module()
    with pytest.warns(UserWarning, match="Module.part is a torch.*will not be trained") as caught:
        model.part = part
    assert model.part is part and caught[0].filename == __file__
    with warnings.catch_warnings(action="error"):
        model.table = torch.ones(1)


def test_what_pytorch_does_not_allow_but_an_earlier_release_did_still_works():
    class Child(nn.Linear):
        def state_dict(self):
            raise AssertionError

    class Model(nn.Module):
        head = None

        def __init__(self):  # It calls no base.
            self.type, self.head, self.config = nn.ReLU(), Child(1, 1), {"width": 3}

        def __getattr__(self, name):
            return self.config[name]

    model = Model()
    assert model.width == 3 and type(model.type) is nn.ReLU and type(model.head) is Child
    assert list(model.state_dict()) == ["head.weight", "head.bias"]
