"""The names, paths and switches that PyTorch programs use in passing."""

import importlib
import operator
import typing

import ml_dtypes
import numpy as np
import pytest
import torch

import opsmith
from harness.porting import assert_ports
from harness.process import run_python
from opsmith._loading import paths


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    "program",
    [
        "t.FloatTensor([1, 2]), t.LongTensor(np.arange(3)), t.ByteTensor(2, 3).zero_(), t.Tensor(np.prod([2, 2])).zero_(), t.Tensor(np.ones(2))",
        "x = t.ones(2); x.type(), x.type(t.LongTensor), x.type('torch.DoubleTensor'), x.type(t.int8), x.long().type(x.type()), x.long().type(t.Tensor), t.typename(x)",
        "x = t.ones(2).long(); isinstance(x, t.LongTensor), isinstance(x, t.FloatTensor), isinstance(x, t.cuda.LongTensor), t.DoubleTensor.dtype",
        "x = t.ones(2).int(); x.new(2, 1).zero_(), x.new([3]), x.new(), x.new(x.size()).zero_(), x.get_device(), x.is_mps, x.apply_(lambda v: v + 1)",
        "import collections, array; t.tensor(collections.deque([[1.0], [2]])), t.tensor([collections.deque([1, 2])]), t.tensor(array.array('i', [1])), t.tensor(collections.deque())",
        "t.tensor([np.float32(1), 2]), t.tensor([[np.int16(1)], [np.uint8(2)]]), t.tensor([np.bool_(True)]), t.tensor([np.float64(1), 1j]), t.tensor([np.float16(1.5)], dtype=t.float64)",
        "t.frombuffer(bytearray(range(12)), dtype=t.int16, count=2, offset=2), t.frombuffer(b'abcd', dtype=t.uint8), t.asarray([1, 2], dtype=t.float32)",
        "s = t.Size([2, 3]); [(type(x).__name__, tuple(x)) for x in (s + (1,), (1,) + s, s * 2, 2 * s, s[::-1], s[5:], t.Size(range(2)))], s[-1], s.numel(), t.Size([2**31] * 2).numel()",
        "x = t.randn(5, 3); x[np.array([4, -1, 0])], x[np.array([[1], [2]])], x[np.arange(4)[::-2].copy(), 1], x[np.array([1], np.int32)], x[np.zeros(0, int)]",
        "x = t.randn(3, requires_grad=True); i = np.array([0]); y = x[i.copy()]; y.backward(); x.grad",
        "a, b, c = t.randn(3, 2, 2); a.add(2, b), t.sub(a, 0.5, b), a.clone().addcmul_(2, b, c), t.addcdiv(a, t.tensor(2), b, c), t.addmm(2, a, 3, b, c), t.addmm(2, a, b, c), a.clone().addmm_(2, 3, b, c), a[0].addmv(2, b, c[0])",
        "with t.random.fork_rng(): t.random.manual_seed(5); a = t.rand(1)\na, t.rand(1)",
        "t.accelerator.is_available() == t.cuda.is_available(), t.backends.mps.is_available(), t.xpu.is_available(), t.chain_matmul(t.eye(2), t.ones(2, 1))",
        "t.signal.windows.kaiser(6, sym=False, requires_grad=True), t.masked.var(t.randn(2, 3), 1, mask=t.eye(2, 3) == 0)",
        "class Half(t.autograd.Function):\n    forward = staticmethod(t.amp.custom_fwd(lambda ctx, x: x @ x, device_type='cpu', cast_inputs=t.float32))\n    backward = staticmethod(t.amp.custom_bwd(lambda ctx, g: g @ g, device_type='cpu'))\nx = t.randn(2, 2).bfloat16().requires_grad_()\nwith t.autocast('cpu'): y = Half.apply(x); y.sum().backward()\ny, x.grad",
    ],
)
def test_it_matches_pytorchs(program):
    assert_ports(program, fails=False)


@pytest.mark.parametrize(
    "arguments",
    [
        "t.ones(2), t.ones(2) + 1e-6",
        "t.ones(2), t.ones(2) + 1e-4",
        "t.ones(2).half(), t.ones(2) + 5e-4, check_dtype=False",
        "t.ones(2), t.ones(2).double()",
        "t.ones(2), t.ones(1)",
        "t.tensor([1, 2]), t.tensor([1, 3])",
        "t.tensor([1, 2]), t.tensor([1, 3]), rtol=0, atol=1",
        "t.ones(1) * np.nan, t.ones(1) * np.nan",
        "t.ones(1) * np.nan, t.ones(1) * np.nan, equal_nan=True",
        "t.ones(2, 2), t.ones(2, 2).T, check_stride=True",
        "t.eye(2).to_sparse(), t.eye(2)",
        "t.ones(1), t.ones(1), rtol=1",
        "t.ones(1), [1.0]",
        "nn.Parameter(t.ones(1)), t.ones(1)",
        "{'a': [1.0, np.ones(2), None]}, {'a': (1 + 1e-9, np.ones(2), None)}",
        "{'a': [1.0]}, {'a': [1.00001]}",
        "{'a': 1}, {'b': 1}",
        "[1], [1, 1]",
        "1, 1.0",
        "'a', 'a'",
    ],
)
def test_assert_close_has_pytorchs_verdict(arguments):
    assert_ports(f"t.testing.assert_close({arguments})")


def test_assert_close_says_where_and_by_how_much():
    with pytest.raises(
        AssertionError,
        match=r"(?s)^first\n.*1 / 2 \(50.0%\).*absolute difference: 2.0 at index \(1,\).*item \['a'\]",
    ):
        opsmith.testing.assert_close(
            {"a": opsmith.ones(2)}, {"a": opsmith.tensor([1.0, 3])}, msg="first\n{}".format
        )


def test_each_alias_is_a_path_of_pytorchs_and_offers_the_names_that_it_has_there():
    for parent, children in paths._ALIASES.items():
        for path in [f"{parent}.{child}" for child in children.split()]:
            ours, theirs = (importlib.import_module(f"{t}.{path}") for t in ("opsmith", "torch"))
            assert path.endswith("_utils") or any(
                hasattr(ours, name) for name in vars(theirs) if name[:2] != "__"
            ), path
    assert (
        operator.attrgetter("nn.modules.batchnorm._BatchNorm")(opsmith)
        in opsmith.nn.BatchNorm1d.__mro__
    )


def test_the_names_for_annotations_versions_and_capsules_are_pytorchs():
    def members(alias):
        return set(map(str, typing.get_args(alias)))

    for name, alias in vars(opsmith.nn.common_types).items():
        if name.endswith("_t"):
            assert members(alias) == members(getattr(torch.nn.common_types, name)), name
    assert members(opsmith.types.Number) == members(torch.types.Number)
    assert (opsmith.version.cuda, opsmith.version.hip) == (torch.version.cuda, torch.version.hip)
    ours = opsmith.zeros(2, requires_grad=True)
    theirs = torch.from_dlpack(opsmith.utils.dlpack.to_dlpack(ours)).add_(1)
    opsmith.utils.dlpack.from_dlpack(torch.utils.dlpack.to_dlpack(theirs)).add_(1)
    assert ours.tolist() == [2, 2]


def test_imports_are_written_as_for_pytorch_and_load_only_what_they_name():
    program = """
        import sys
        import opsmith.backends.cudnn as cudnn
        from opsmith.nn.modules.utils import _pair
        from opsmith.nn.parameter import Parameter
        from opsmith.utils.data.distributed import DistributedSampler
        from opsmith.distributions.normal import Normal
        from opsmith.optim.optimizer import Optimizer, required
        from opsmith.nn import Linear
        print(_pair(2), [name for name in ("nn._attention", "nn.parallel", "optim._lbfgs", "utils.data._workers", "distributions.kl") if "opsmith." + name in sys.modules], "multiprocessing" in sys.modules)
        from opsmith.nn.parallel.distributed import DistributedDataParallel
        from opsmith.nn.utils.weight_norm import weight_norm
        from opsmith.nn import *
        utils.weight_norm(weight_norm(Linear(1, 1)), "bias")
        print(Transformer.__module__)
    """
    assert run_python(program) == "(2, 2) [] False\nopsmith.nn\n"


@pytest.mark.parametrize(
    ("use", "advice"),
    [
        ("opsmith.compile", "plan.capture"),
        ("opsmith.jit.script", "plan.capture"),
        ("import opsmith.jit", "plan.capture"),
        ("__import__('opsmith.hub').hub.load", "opsmith.load"),
        ("from opsmith import vmap", "autograd.functional"),
        ("from opsmith.utils.tensorboard import SummaryWriter", "tensorboard.summary.Writer"),
        ("opsmith.nn.ReLU().compile()", "plan.capture"),
        ("opsmith.ones(1).share_memory_()", "DistributedDataParallel"),
    ],
)
def test_what_is_left_out_says_what_to_use(use, advice):
    with pytest.raises(
        ImportError if "import " in use else AttributeError, match=f"on purpose.*{advice}"
    ):
        exec(use)


@pytest.mark.parametrize(
    "switch",
    [
        "backends.cudnn.enabled",
        "backends.cudnn.benchmark",
        "backends.cudnn.deterministic",
        "backends.cudnn.allow_tf32",
        "backends.mkldnn.enabled",
        "backends.cuda.matmul.allow_tf32",
        "backends.cuda.matmul.allow_bf16_reduced_precision_reduction",
        "utils.deterministic.fill_uninitialized_memory",
    ],
)
def test_a_switch_is_the_one_that_pytorch_reads(switch):
    importlib.import_module("torch.utils.deterministic")
    owner, _, name = switch.rpartition(".")
    read = operator.attrgetter(switch)
    for value in (not read(torch), read(torch)):
        setattr(operator.attrgetter(owner)(opsmith), name, value)
        assert read(opsmith) is value and read(torch) == value


def test_deterministic_algorithms_fill_memory_and_refuse_what_cannot_repeat():
    opsmith.use_deterministic_algorithms(True)
    try:
        assert torch.get_deterministic_debug_mode() == opsmith.get_deterministic_debug_mode() == 2
        assert opsmith.empty(3).isnan().all() and opsmith.tensor([1.0]).item() == 1
        with pytest.raises(RuntimeError, match="deterministic"):
            opsmith.ones(2).put_(opsmith.tensor([0]), opsmith.ones(1))
    finally:
        opsmith.set_deterministic_debug_mode("default")
    assert not torch.are_deterministic_algorithms_enabled()


def test_blocks_and_precision_reach_libtorch():
    with (
        opsmith.nn.attention.sdpa_kernel(opsmith.nn.attention.SDPBackend.MATH),
        opsmith.backends.cudnn.flags(),
    ):
        assert not torch.backends.cuda.flash_sdp_enabled() and not torch.backends.cudnn.enabled
    assert torch.backends.cuda.flash_sdp_enabled() and torch.backends.cudnn.enabled
    program = "import opsmith as t, torch; t.set_float32_matmul_precision('high'); print(torch.get_float32_matmul_precision())"
    assert run_python(program) == "high\n"
    with pytest.warns(UserWarning, match="no switch 'determinstic'"):
        opsmith.backends.cudnn.determinstic = True


def test_an_array_is_updated_in_place_by_a_tensor_and_otherwise_defers():
    total = alias = np.zeros(2)
    total += opsmith.tensor([1.0, 2.0])
    total *= opsmith.tensor(2)
    assert total is alias and alias.tolist() == [2, 4]
    assert isinstance(total + opsmith.ones(2), opsmith.Tensor)
    assert isinstance(np.add(total, opsmith.ones(2)), np.ndarray)
    number = np.float64(1)
    number += opsmith.ones((), requires_grad=True)
    assert number.requires_grad


@pytest.mark.parametrize("name", ["bfloat16", "float8_e4m3fn", "float8_e5m2"])
def test_an_array_of_ml_dtypes_is_shared(name):
    array = np.full(2, 1.5, getattr(ml_dtypes, name))
    shared = opsmith.from_numpy(array)
    array[1] = 2
    assert shared.dtype is getattr(opsmith, name) and shared.tolist() == [1.5, 2]
    assert opsmith.tensor(list(array)).equal(shared) and opsmith.tensor(array[::-1]).tolist() == [
        2,
        1.5,
    ]
    with pytest.raises(TypeError, match="int4"):
        opsmith.from_numpy(np.ones(1, ml_dtypes.int4))
