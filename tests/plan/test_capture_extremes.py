"""An optimised plan keeps eager's accuracy where a naive formula overflows, cancels or loses a NaN."""

import math

import pytest
import torch

import opsmith
from opsmith._harness.kernel_paths import INSTRUCTION_SETS, taking

F = torch.nn.functional
DTYPES = [torch.float32, torch.float64]


def assert_replays_as_eager(source, arguments, roundings, floor):
    """Each element is within so many roundings of itself, or of `floor` if that is larger."""
    f = eval(f"lambda {', '.join('xy'[: len(arguments)])}: {source}")
    expected, eps = f(*arguments), torch.finfo(arguments[0].dtype).eps * roundings
    for instruction_set in INSTRUCTION_SETS:
        with taking(instruction_set):
            step = opsmith.plan.capture(f)
            results = [step(*arguments) for _ in range(3)]
        torch.testing.assert_close(
            results[-1], expected, rtol=eps, atol=eps * floor, equal_nan=True
        )


def extremes(dtype):
    info = torch.finfo(dtype)
    sizes = [0, info.tiny, 1e-20, 1e-5, 0.5, 1, 1.5, 2.5, 3, 20, 87, 89, 700, 1e9, 1e20, info.max]
    return torch.tensor([*sizes, *(-x for x in sizes), math.inf, -math.inf, math.nan], dtype=dtype)


def slope(f, x):
    x = x.detach().requires_grad_()
    return torch.autograd.grad(f(x).sum(), x)[0]


RELATIVE = (
    """
x.exp(); x.expm1(); x.log(); x.log1p(); x.log2(); x.sqrt(); x.rsqrt(); x.reciprocal(); x.sin(); x.cos(); x.tan()
x.tanh(); x.sigmoid(); x.erf(); x.atan(); x.asin(); x.abs(); x.sign(); x.round(); x.floor(); x.trunc()
x.relu(); x ** 0; x ** 2; x ** 3; x ** 0.5; x ** -1; x ** 2.5; 2 ** x; x * 0; x - x; x / x; x / 3; 1 / (x + 0); 1 / -x
1 / (0 - x); x.clamp(-1, 2); x.nan_to_num(); F.leaky_relu(x); F.elu(x); F.softplus(x); F.logsigmoid(x); F.silu(x)
x + y; x * y; x / y; x ** y; x.maximum(y); x.minimum(y); x.clamp(max=y); x.atan2(y); x > y; x <= y; x != y
torch.where(x > 0, x, y); x.logical_and(y); x.hypot(y); x.xlogy(y); x % y; x.float() * 2; x.double() * 2
slope(torch.relu, x); slope(torch.abs, x); slope(torch.sqrt, x); slope(lambda x: x.clamp(-1, 1), x)
slope(F.leaky_relu, x); slope(F.softplus, x)
""".replace("\n", "; ")
    .strip("; ")
    .split("; ")
)


@pytest.mark.parametrize("dtype", DTYPES, ids=str)
@pytest.mark.parametrize("source", RELATIVE)
def test_elementwise_ops_agree_at_extreme_values(source, dtype):
    x, y = torch.cartesian_prod(extremes(dtype), extremes(dtype)).T.contiguous()
    info = torch.finfo(dtype)
    assert_replays_as_eager(source, (x, y), 16, info.tiny / info.eps)


ALONG_ROWS = (
    """
x.sum(1); x.T.sum(0); x.mean(1); x.amax(1); x.amin(1); x.max(1)[1]; x.argmin(1); x.logsumexp(1); x.softmax(1)
x.T.softmax(0); x.log_softmax(1); x.var(1); x.norm(dim=1); x @ torch.eye(x.size(1), dtype=x.dtype)
F.cross_entropy(x, torch.ones(len(x)).long(), reduction="none"); F.rms_norm(x, x.shape[1:])
F.layer_norm(x, x.shape[1:]); slope(lambda x: x.amax(1), x); slope(lambda x: x.log_softmax(1)[:, 1], x)
""".replace("\n", "; ")
    .strip("; ")
    .split("; ")
)


@pytest.mark.parametrize("dtype", DTYPES, ids=str)
@pytest.mark.parametrize("source", ALONG_ROWS)
def test_ops_along_rows_agree_on_infinities_nans_and_ties(source, dtype):
    torch.manual_seed(0)
    rows = torch.randn(14, 17, dtype=dtype)
    for number, value in enumerate([math.nan, math.inf, -math.inf, 1000]):
        rows[3 * number, 0] = rows[3 * number + 1, -1] = rows[3 * number + 2] = value
    rows[-1] = 0
    assert_replays_as_eager(source, (rows,), 64, 1)


@pytest.mark.parametrize(
    "source",
    [
        "x.sum()",
        "x.mean(0)",
        "x.view(-1, 2).sum(0)",
        "x.view(4, -1).var(1)",
        "F.layer_norm(x.view(-1, 64), [64]).square().mean(1)",
        "F.batch_norm(x.view(64, -1), None, None, training=True).square().mean(0)",
    ],
)
def test_long_sums_and_variances_far_from_zero_stay_accurate(source):
    torch.manual_seed(0)
    assert_replays_as_eager(source, (torch.randn(16384) + 100.1,), 256, 0)
