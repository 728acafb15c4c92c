"""`from_exported`, against the module that PyTorch makes of the same program."""

import copy
import dataclasses
import io
import math
from collections import OrderedDict, namedtuple

import pytest
import torch
from torch import nn
from torch.export import Dim, export
from torch.nn import functional as F
from torch.utils._pytree import tree_leaves, tree_map_only

import opsmith
from opsmith._harness.compare import as_torch, assert_same
from opsmith.plan import from_exported

pytestmark = pytest.mark.filterwarnings("ignore::FutureWarning")
ANY = Dim.DYNAMIC
Pair = namedtuple("Pair", "first second")


class Model(nn.Module):
    """`function` gets the module, and then the arguments."""

    def __init__(self, function, **parts):
        super().__init__()
        self.function = function
        for name, part in parts.items():
            setattr(self, name, part)

    def forward(self, *args, **kwargs):
        return self.function(self, *args, **kwargs)


def exported(function, *args, dynamic=None, **parts):
    return export(Model(function, **parts), args, dynamic_shapes=dynamic and [tuple(dynamic)])


def assert_close(actual, expected):
    torch.testing.assert_close(actual, expected, equal_nan=True)


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


@pytest.fixture
def reloaded(tmp_path):
    def reload(program):
        from_exported(program).save(tmp_path / "program.plan")
        return opsmith.plan.load(tmp_path / "program.plan")

    return reload


@pytest.fixture(params=["plain", "decomposed"])
def form(request):
    return (
        (lambda program: program) if request.param == "plain" else lambda p: p.run_decompositions()
    )


@pytest.fixture
def check(form, reloaded):
    """Makes each call of the plan, of its file and of PyTorch's module, and compares all that changes."""

    def outcome(function, state, arguments, needs_grad):
        arguments = tree_map_only(torch.Tensor, torch.clone, arguments)
        torch.manual_seed(1)
        with torch.set_grad_enabled(needs_grad):
            results = tree_leaves(function(*arguments))
        tracked = [result.requires_grad for result in results]
        if any(tracked):
            sum(result.sin().sum() for result in results if result.requires_grad).backward()
        return results, tracked, arguments, state, {name: x.grad for name, x in state.items()}

    def compare(program, *calls):
        program = form(program)
        for plan in from_exported(program), reloaded(program):
            module = copy.deepcopy(program).module()
            theirs = dict(module.named_parameters(remove_duplicate=False))
            theirs |= dict(module.named_buffers(remove_duplicate=False))
            ours = {name: opsmith.to_torch(tensor) for name, tensor in plan.state.items()}
            for needs_grad in False, False, True:
                for arguments in calls or [program.example_inputs[0]]:
                    expected = outcome(module, theirs, arguments, needs_grad)
                    assert_close(outcome(plan, ours, arguments, needs_grad), expected)
        return plan

    return compare


def accepts(function, *arguments):
    try:
        function(*arguments)
    except (AssertionError, RuntimeError, ValueError):
        return False
    return True


def test_a_dynamic_batch_may_be_0_or_1(check):
    layers = nn.Sequential(nn.Linear(3, 4), nn.LayerNorm(4), nn.GELU(), nn.Dropout(0.5))
    program = exported(
        lambda m, x: m.layers(x), torch.randn(5, 3), dynamic=[{0: ANY}], layers=layers
    )
    check(program, *[(torch.randn(batch, 3),) for batch in (5, 0, 1, 70)])


SMALL, LARGE = Dim("small", min=1, max=4), Dim("large", min=3, max=5)


@pytest.mark.parametrize(
    ("sizes", "dims"),
    [
        ((4, 4), (LARGE, LARGE)),
        ((3, 4), (SMALL, LARGE)),
        ((3, 7), (SMALL, 2 * SMALL + 1)),
        ((3, 4), (LARGE - 1, LARGE)),
        ((4, 5), (SMALL + 1, SMALL + 2)),
        ((4, 3), (SMALL + 1, None)),
    ],
)
def test_the_sizes_that_are_taken_are_those_that_pytorch_takes(sizes, dims, reloaded):
    shapes = [dim and {0: dim} for dim in dims]
    program = exported(lambda m, x, y: x.sum() + y, *map(torch.ones, sizes), dynamic=shapes)
    plan, module = reloaded(program), program.module()
    pairs = [(torch.ones(a), torch.ones(b)) for a in range(7) for b in range(11)]
    expected = [accepts(module, *pair) for pair in pairs]
    assert [accepts(plan, *pair) for pair in pairs] == expected and 1 < sum(expected) < len(pairs)


def test_a_derived_size_must_have_its_form():
    program = exported(lambda m, x: x[1:].view(-1, 2), torch.ones(7), dynamic=[{0: 2 * LARGE + 1}])
    plan = from_exported(program)
    assert [n for n in range(15) if accepts(plan, torch.ones(n))] == [7, 9, 11]


def branching(m, x, y):
    if x.shape[0] % 3 == 0 and max(x.shape[0], 4) > y.shape[0] // 2 + 1:
        return x.sum() * y
    return y


@pytest.mark.parametrize("is_strict", [False, True])
@pytest.mark.parametrize(
    ("function", "sizes"),
    [
        (branching, (6, 4)),
        (lambda m, x, y: torch.cat([x, x[1:]]) + y, (4, 7)),
        (lambda m, x, y: torch.outer(x, x).flatten() + y, (3, 9)),
        (lambda m, x, y: x[::2] + y, (8, 4)),
    ],
)
def test_the_guards_that_tracing_found_are_checked(function, sizes, is_strict, reloaded):
    examples = tuple(map(torch.ones, sizes))
    program = export(Model(function), examples, dynamic_shapes=[({0: ANY},) * 2], strict=is_strict)
    plan, module = reloaded(program), program.module()
    pairs = [(torch.randn(a), torch.randn(b)) for a in range(10) for b in range(10)]
    expected = [accepts(module, *pair) for pair in pairs]
    assert [accepts(plan, *pair) for pair in pairs] == expected and 1 < sum(expected) < len(pairs)


def test_a_guard_on_strides_is_checked_unless_it_is_on_the_base_of_a_view():
    def traced(x):
        return exported(lambda m, x: x + 1 if x.stride(0) > 7 else x, x, dynamic=[{0: ANY, 1: ANY}])

    plan = from_exported(traced(torch.empty_strided((3, 4), (9, 1))))
    assert [n for n in range(5, 10) if accepts(plan, torch.ones(3, n)[:, :4])] == [8, 9]
    with pytest.raises(RuntimeError, match="_base.*contiguous example inputs"):
        from_exported(traced(torch.ones(3, 9)[:, :4]))


class Nested(nn.Module):
    def forward(self, pair, table, *rest, scale, extra):
        tensors = pair.second, table["a"][0], rest[1], scale, extra
        assert all(x.shape[0] % n == 0 for n, x in enumerate(tensors, 2))
        return sum(x.sum() for x in tensors)


def test_a_guard_finds_its_tensor_in_any_kind_of_argument_and_says_what_failed():
    def call(function, *sizes, **options):
        a, b, c, d, e = map(torch.ones, sizes)
        args, kwargs = (Pair(1, a), {"a": [b]}, None, c), {"scale": d, "extra": e}
        return function(args, kwargs, **options)

    def traced(args, kwargs):
        shapes = torch.export.ShapesCollection()
        for tensor in tree_leaves((args, kwargs)):
            if isinstance(tensor, torch.Tensor):
                shapes[tensor] = {0: ANY}
        return export(Nested(), args, kwargs, dynamic_shapes=shapes)

    plan = from_exported(call(traced, 4, 6, 8, 10, 12))
    sizes = [2, 3, 4, 5, 6]
    assert call(lambda args, kwargs: plan(*args, **kwargs), *sizes) == sum(sizes)
    for index, name in enumerate(["pair", "table", "rest", "scale", "extra"]):
        wrong = [size + (i == index) for i, size in enumerate(sizes)]
        with pytest.raises(
            RuntimeError, match=f"exported for inputs with .*{name}.* % {index + 2}"
        ):
            call(lambda args, kwargs: plan(*args, **kwargs), *wrong)


def sums_of_sizes(m, x):
    a, b = x.shape
    whole = [a + b, a - b, a * b, (a - b) // 2, (a - b) % 3, a**2, -a, abs(a - b), a << 1, b >> 1]
    whole += [torch.sym_max(a, b), torch.sym_min(a, b), torch.sym_sum([a, b, 1]), x.numel()]
    whole += [math.ceil(a / b), math.floor(a / b), math.trunc((a - b) / 2), round(a / 2)]
    tests = [
        a < b,
        a <= b,
        a > b,
        a >= b,
        a == b,
        torch.sym_not(a == b),
        (a > 3) & (b > 3),
        (a > 3) | (b > 3),
    ]
    whole += [torch.sym_ite(test, a, -b) for test in tests]
    real = [a / b, torch.sym_float(a) ** -0.5, torch.sym_sqrt(b), a * 0.5]
    return torch.stack([x.sum() * 0 + number for number in whole + real]), x.new_ones(a * 2, b // 2)


def test_arithmetic_on_sizes_is_pythons(check):
    program = exported(sums_of_sizes, torch.ones(4, 6), dynamic=[{0: ANY, 1: ANY}])
    check(program, *[(torch.ones(shape),) for shape in [(4, 6), (5, 5), (2, 9), (7, 4), (3, 8)]])


def sized_by_data(m, x, count):
    n = count.item()
    torch._check(n >= 1)
    torch._check(n <= x.shape[0])
    torch._assert_async(x.isfinite().all(), "x is not finite")
    return x[:n] * n, x[x > 0], x.nonzero()


def test_sizes_may_depend_on_data_and_assertions_hold(check):
    x = torch.randn(6)
    program = exported(sized_by_data, x, torch.tensor(2))
    plan = check(program, (x, torch.tensor(2)), (-x.relu(), torch.tensor(5)))
    with pytest.raises(RuntimeError, match="<= 6"):
        plan(x, torch.tensor(7))
    with pytest.raises(RuntimeError, match="x is not finite"):
        plan(x / 0, torch.tensor(2))


def awkward(m, x):
    a, b, c = x.split(1, dim=1)
    values, indices = x.max(1)
    masked = x.masked_fill(x < 0, -math.inf).softmax(0), x.clamp(max=math.inf), x * math.nan
    made = (
        torch.arange(3, dtype=torch.int16, device="cpu"),
        torch.tensor([1.0, 2.0, 3.0]).add_(x[0]),
    )
    other = x.double().T.contiguous(), (x * (1 + 2j)).abs(), x.div(0.3, rounding_mode="floor")
    return c - a * b, values, x[:, indices], masked, made, other, x * m.table, F.pad(x, (1, 2)), x


def test_every_kind_of_op_argument_and_result_converts(check):
    plan = check(exported(awkward, torch.randn(4, 3), table=torch.randn(3)))
    assert not plan.state


def regions(m, x):
    with torch.no_grad():
        frozen = m.first(x)
    with torch.autocast("cpu", torch.bfloat16):
        rough = m.second(x)
        with torch.autocast("cpu", enabled=False):
            exact = m.second(x)
        with torch.no_grad():
            both = m.first(x)
    return frozen, rough, exact, both, m.first(frozen)


def test_grad_and_autocast_regions_keep_their_modes(check):
    check(exported(regions, torch.randn(2, 3), first=nn.Linear(3, 3), second=nn.Linear(3, 3)))


def mutating(m, x, total):
    m.calls.add_(1)
    m.recent[1:] = x[0, 1:]
    total.add_(x.sum(0))
    return m.layer(x) + m.calls, m.calls, total


def test_buffers_and_inputs_are_written_to(check):
    buffers = {
        "calls": nn.Buffer(torch.tensor(0)),
        "recent": nn.Buffer(torch.zeros(3), persistent=False),
    }
    program = exported(mutating, torch.randn(4, 3), torch.ones(3), layer=nn.Linear(3, 3), **buffers)
    assert check(program).state["calls"].item() == 3


def test_batch_norm_trains_as_the_layer_itself_does(form, reloaded):
    layer = nn.BatchNorm1d(3)
    plan = reloaded(form(export(layer, (torch.randn(4, 3),))))
    for x in torch.randn(2, 4, 3):
        for function in plan, layer:
            function(x).exp().sum().backward()
    for name, tensor in layer.state_dict(keep_vars=True).items():
        assert_same((plan.state[name], plan.state[name].grad), (tensor, tensor.grad))


def test_a_parameter_is_written_to(form):
    def shrinking(m, x):
        with torch.no_grad():
            m.weight.mul_(0.5)
        return x + 1

    plan = from_exported(
        form(exported(shrinking, torch.ones(2), weight=nn.Parameter(torch.ones(2))))
    )
    plan(torch.ones(2)), plan(torch.ones(2))
    assert plan.state["weight"].tolist() == [0.25, 0.25] and plan.state["weight"].is_leaf


def tied():
    embed, head, unused = nn.Embedding(5, 3), nn.Linear(3, 5), nn.Linear(1, 1)
    head.weight, head.bias.requires_grad = embed.weight, False
    return exported(
        lambda m, x: m.head(m.embed(x)), torch.tensor([1, 4]), embed=embed, head=head, unused=unused
    )


def test_tied_parameters_are_one_tensor_and_frozen_ones_stay_frozen(check):
    state = check(tied()).state
    assert state["embed.weight"].data_ptr() == state["head.weight"].data_ptr()
    assert [name for name, tensor in state.items() if not tensor.requires_grad] == ["head.bias"]


def test_a_program_from_a_pt2_file_keeps_its_ties_and_guards():
    def through_a_file(program):
        torch.export.save(program, file := io.BytesIO())
        return from_exported(torch.export.load(file))

    state = through_a_file(tied()).state
    assert state["embed.weight"].data_ptr() == state["head.weight"].data_ptr()
    plan = through_a_file(exported(branching, torch.ones(6), torch.ones(4), dynamic=[{0: ANY}] * 2))
    assert [n for n in range(2, 10) if accepts(plan, torch.ones(n), torch.ones(2))] == [3, 6, 9]


def test_the_plan_has_its_own_tensors_even_if_made_in_inference_mode():
    layer, x = nn.Linear(2, 2), torch.ones(2)
    program, expected = export(layer, (x,)), layer(x).detach()
    with torch.inference_mode():
        plan = from_exported(program)
    nn.init.zeros_(layer.weight)
    assert_close(plan(x), expected)
    plan(x).sum().backward()
    assert layer.bias.grad is None and plan.state["bias"].grad.tolist() == [1, 1]


def test_weights_that_are_channels_last_stay_so(check):
    conv = nn.Conv2d(3, 4, 2).to(memory_format=torch.channels_last)
    check(
        exported(
            lambda m, x: m.conv(x).permute(0, 2, 3, 1).view(-1, 4),
            torch.randn(2, 3, 5, 5),
            conv=conv,
        )
    )


def test_an_input_gets_gradients_of_any_order(reloaded):
    layer = nn.Sequential(nn.Linear(3, 3), nn.Tanh()).double()
    x = torch.randn(2, 3, dtype=torch.float64, requires_grad=True)
    plan = reloaded(export(layer, (x.detach(),)))
    assert torch.autograd.gradcheck(plan, x) and torch.autograd.gradgradcheck(plan, x)
    ours = opsmith.tensor(x.tolist(), dtype=opsmith.float64, requires_grad=True)
    plan(ours).sum().backward()
    assert_close(as_torch(ours.grad), torch.autograd.grad(layer(x).sum(), x)[0])


@dataclasses.dataclass
class Record:
    total: torch.Tensor
    absent: torch.Tensor | None = None


torch.export.register_dataclass(Record, serialized_type_name="tests.Record")


def structured(m, pair, table, mode, *, shift, power, limit):
    total = (pair.first + table["b"][1] - table[7]) ** power + shift
    results = [Pair(total, None), OrderedDict(z=3, y=mode), Record(total.clamp(max=limit))]
    return results, pair.second.sort(), 0.5


def test_arguments_and_results_keep_their_structure(form, reloaded):
    a, b, c, d, e = torch.randn(5, 3).unbind()
    args = (Pair(a, b), {"b": [None, c], 7: d}, "fast")
    kwargs = {"shift": e, "power": 2, "limit": math.inf}
    plan = reloaded(form(export(Model(structured), args, kwargs)))
    total = (a + c - d) ** 2 + e
    results, ordered, half = plan(
        Pair(a, b), {7: d, "b": [None, c]}, "fast", power=2, limit=math.inf, shift=e
    )
    assert [type(x) for x in (results, *results, ordered)] == [list, tuple, dict, dict, tuple]
    assert list(results.pop(1).items()) == [("z", 3), ("y", "fast")] and half == 0.5
    assert_close((results, ordered), ([(total, None), {"total": total}], tuple(b.sort())))

    for wrong_args, wrong_kwargs in [
        ((*args[:2], "slow"), kwargs),
        (args, kwargs | {"power": 3}),
        (args, kwargs | {"more": 1}),
        (args, {"shift": e}),
        (args[:2], kwargs),
        (args, kwargs | {"shift": e.double()}),
        (args, kwargs | {"shift": e[:2]}),
    ]:
        with pytest.raises((TypeError, ValueError)):
            plan(*wrong_args, **wrong_kwargs)


def test_an_op_with_an_effect_still_raises(check):
    plan = check(exported(lambda m, x: torch.linalg.inv(x), torch.eye(3) + torch.rand(3, 3) / 4))
    with pytest.raises(RuntimeError, match="singular"):
        plan(torch.zeros(3, 3))


@torch.library.custom_op("exported_tests::twice", mutates_args=())
def twice(x: torch.Tensor) -> torch.Tensor:
    return x * 2


twice.register_fake(torch.empty_like)


def looping(m, x):
    return torch.while_loop(lambda x: x.sum() < 9, lambda x: (x + 1,), (x,))


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (
            lambda m, x: torch.cond(x.sum() > 0, torch.sin, torch.cos, (x,)),
            r"programs.py:\d+: .* cond",
        ),
        (looping, r"programs.py:\d+: .* while_loop"),
        (
            lambda m, x: twice(x),
            r"programs.py:\d+: .*exported_tests::twice, whose kernel is written in Python",
        ),
        (lambda m, x: torch.vmap(torch.sin)(x), "vmap. Try run_decompositions"),
        (lambda m, x: (x + 1, x.shape[0]), "the result .*, a dynamic number"),
        (lambda m, x: x + 1 if torch._sym_log2(x.shape[0]) > 1 else x, r"guard .*log2"),
    ],
)
def test_what_a_plan_cannot_express_is_refused_by_name(function, message):
    program = exported(function, torch.ones(3), dynamic=[{0: ANY}])
    with pytest.raises(RuntimeError, match=message):
        from_exported(program)


def test_inputs_and_state_that_a_plan_cannot_hold_are_refused_by_name(form):
    x = torch.ones(4)
    with torch.device("meta"):
        empty = nn.Linear(4, 4)
    shared = {"whole": nn.Buffer(whole := torch.zeros(6)), "part": nn.Buffer(whole[2:])}
    for program, message in [
        (
            form(exported(lambda m, x, n: x * n, x, 3, dynamic=[None, ANY])),
            "args_1, a dynamic number",
        ),
        (
            form(exported(lambda m, x: x + 1, x, layer=empty)),
            "layer.weight, which is on the meta device",
        ),
        (
            exported(lambda m, x: m.part.add_(x) * m.whole.sum(), x, **shared),
            "whole and part share",
        ),
    ]:
        with pytest.raises(RuntimeError, match=message):
            from_exported(program)


def test_only_an_exported_program_is_taken():
    with pytest.raises(TypeError, match="torch.export.export.*not Linear"):
        from_exported(nn.Linear(1, 1))
