import pytest
import torch

import opsmith
from harness.porting import assert_ports
from opsmith import nn
from opsmith._harness.compare import assert_same

MODEL = """
class Model(nn.Module):
    def __init__(self):
        super().__init__()
        self.scale = nn.Parameter(t.ones(2))
        self.blocks = nn.ModuleList([nn.Linear(2, 2), nn.BatchNorm1d(2)])
        self.heads = nn.ModuleDict({"a": nn.Linear(2, 2)})
        self.heads["a"].weight = self.blocks[0].weight
        self.again = self.blocks[1]
        self.register_buffer("count", t.tensor(3))
        self.register_buffer("scratch", t.ones(1), persistent=False)

    def forward(self, x):
        return self.heads["a"](self.blocks[0](x)) * self.scale

m = Model()
names = lambda pairs: [name for name, _ in pairs]
"""


@pytest.mark.parametrize(
    "program",
    [
        "dict(m.state_dict()), names(m.named_parameters()), names(m.named_buffers()), names(m.named_modules()), names(m.named_children())",
        "n = Model(); n.load_state_dict(m.state_dict()); dict(n.state_dict())",
        "n = Model(); s = m.state_dict(); n.load_state_dict(s, assign=True); n.scale.data_ptr() == m.scale.data_ptr(), n.scale",
        "tuple(m.load_state_dict({'scale': t.zeros(2), 'extra': t.ones(1)}, strict=False)), m.scale",
        "m(t.ones(1, 2)).sum().backward(); p = m.scale; m.double(); p is m.scale, p.grad, dict(m.state_dict())",
        "dict(m.to('cpu', t.bfloat16).state_dict()), m.scratch",
        "nn.Conv2d(2, 3, 2).to(memory_format=t.channels_last).weight.stride()",
        "m(t.ones(1, 2)).sum().backward(); m.zero_grad(False); a = m.scale.grad; m.zero_grad(); a, m.scale.grad",
        "m.eval(); m.blocks.train(); [x.training for x in m.modules()], m.requires_grad_(False).scale",
        "seen = []; m.apply(lambda x: seen.append(type(x).__name__)); seen, m.get_submodule('heads.a').bias",
        "m.scale = None; m.count = t.tensor(9); del m.again; dict(m.state_dict())",
        "h = m.register_forward_hook(lambda _, args, out: out + args[0]); a = m(t.ones(1, 2)); h.remove(); a, m(t.ones(1, 2))",
        "import copy; n = copy.deepcopy(m); n.scale.data += 1; m.scale, n.scale, n.heads['a'].weight is n.blocks[0].weight, isinstance(n.scale, nn.Parameter)",
        "s = nn.Sequential(nn.Tanh(), nn.Linear(1, 1), nn.Linear(1, 2)); len(s), list(s[1:].state_dict()), s[-1].bias",
        "m.extra = nn.ParameterList([t.ones(1), nn.Parameter(t.zeros(2))]).append(t.ones(3)); len(m.extra), m.extra[-1], list(m.extra), dict(m.state_dict())",
        "b = m.blocks; b.insert(0, nn.Linear(1, 1)); b.append(nn.Linear(1, 3)); del b[1]; b[1] = nn.Tanh(); dict(b.state_dict())",
    ],
)
def test_a_module_behaves_as_pytorchs(program):
    assert_ports(MODEL + program, fails=False)


@pytest.mark.parametrize(
    "program",
    [
        "m.scale = t.ones(2)",
        "m.blocks = 3",
        "m.absent",
        "m.register_buffer('a.b', t.ones(1))",
        "m.to(t.int64)",
        "m.load_state_dict({})",
        "m.load_state_dict({'scale': t.ones(3)}, strict=False)",
        "m.blocks[2]",
    ],
)
def test_a_mistake_raises_pytorchs_exception(program):
    assert_ports(MODEL + program + "\nNone", fails=True)


def test_a_state_dict_that_does_not_fit_changes_nothing():
    layer = nn.Linear(2, 2)
    before = layer.weight.tolist()
    with pytest.raises(RuntimeError, match=r"size mismatch for bias: \[3\] in the checkpoint"):
        layer.load_state_dict({"weight": opsmith.zeros(2, 2), "bias": opsmith.zeros(3)})
    assert layer.weight.tolist() == before


@pytest.mark.parametrize(
    ("bias", "assign"),
    [
        (opsmith.empty(2, device="meta"), False),
        (opsmith.zeros(2, dtype=opsmith.uint8).view(opsmith.float4_e2m1fn_x2), False),
        (opsmith.zeros(2, dtype=opsmith.int64), True),
        ([0.0, 0.0], False),
    ],
    ids=["meta", "packed", "integer", "list"],
)
def test_a_last_tensor_that_cannot_be_loaded_changes_none_before_it(bias, assign):
    layer = nn.Linear(2, 2)
    before = layer.weight.tolist()
    with pytest.raises(RuntimeError, match="bias (cannot be loaded|is a list)"):
        layer.load_state_dict({"weight": opsmith.zeros(2, 2), "bias": bias}, assign=assign)
    assert layer.weight.tolist() == before


@pytest.mark.parametrize("assign", [False, True])
def test_pytorchs_state_dict_loads(assign):
    ours, theirs = nn.Linear(2, 2), torch.nn.Linear(2, 2)
    ours.load_state_dict(theirs.state_dict(), assign=assign)
    assert_same(ours.state_dict(), dict(theirs.state_dict()))


def test_a_scalers_damaged_state_changes_nothing():
    scaler = opsmith.amp.GradScaler("cpu", init_scale=8.0)
    before = scaler.state_dict()
    with pytest.raises(TypeError):
        scaler.load_state_dict(before | {"scale": 2.0, "growth_factor": 4, "_growth_tracker": "x"})
    assert scaler.state_dict() == before


def test_repr_shows_the_structure_and_settings():
    model = nn.Sequential(nn.Linear(2, 3), nn.Dropout(0.25))
    lines = [
        "  (0): Linear(in_features=2, out_features=3, bias=True)",
        "  (1): Dropout(p=0.25, inplace=False)",
    ]
    assert repr(model).splitlines() == ["Sequential(", *lines, ")"]
