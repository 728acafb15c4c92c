"""Problems for the WKV operators, as PyTorch tensors by the names of their arguments."""

import torch

import opsmith
import opsmith.torch_ops
import references
from opsmith import rwkv7

F16, BF16, F32, F64 = torch.float16, torch.bfloat16, torch.float32, torch.float64
# The inputs' dtype, the state's, and the relative error that their rounding allows.
PRECISIONS = [
    (F32, F32, 2e-6),
    (F64, F64, 1e-14),
    (F16, F16, 5e-4),
    (F16, F32, 5e-4),
    (BF16, F32, 4e-3),
]


def problem(B=2, T=9, H=2, N=64, dtype=F32, state_dtype=None):
    """Inputs as the model makes them, and a state that is neither zero nor symmetric."""
    torch.manual_seed(0)
    r, w, k, v, kappa, gate = torch.randn(6, B, T, H, N, dtype=F64)
    kappa = torch.nn.functional.normalize(kappa, dim=-1)
    vectors = dict(r=r, w=2 * w - 2, k=k, v=v, a=-kappa, b=kappa * gate.sigmoid())  # noqa: C408
    return {name: x.flatten(2).to(dtype) for name, x in vectors.items()} | {
        "state": torch.randn(B, H, N, N).to(state_dtype or dtype),
        "w0": torch.randn(H * N).to(dtype),
        "elapsed_t": torch.tensor([2**31 - 3, 5, 0] * B, dtype=torch.int32)[:B],
    }


def shared(arguments):
    return {name: opsmith.from_torch(x) for name, x in arguments.items()}


def wkv(arguments):
    """y and the new state, with `arguments` left alone."""
    state = arguments["state"].clone()
    return opsmith.to_torch(rwkv7.wkv(**shared(arguments | {"state": state}))), state


def error(ours, expected):
    return float((ours.double() - expected.double()).norm() / expected.double().norm())


def with_gradients(function, arguments):
    """y, the new state, and each floating-point argument's gradient for fixed random seeds."""
    arguments = {n: x.detach().requires_grad_(x.is_floating_point()) for n, x in arguments.items()}
    outputs, chance = function(**arguments), torch.Generator().manual_seed(1)
    seeds = [torch.randn(x.numel(), generator=chance).view(x.shape).to(x) for x in outputs]
    leaves = [x for x in arguments.values() if x.requires_grad]
    return [*[x.detach() for x in outputs], *torch.autograd.grad(outputs, leaves, seeds)]


differentiable = torch.ops.opsmith.rwkv7_wkv_differentiable

LONG_TOLERANCES = [(F32, 2e-5), (BF16, 8e-3)]


def errors_over_16384_steps(dtype, device):
    """Of each result and gradient, against float64. `w` is float32, so that its errors show."""
    arguments = problem(B=1, T=16384, H=1, dtype=dtype, state_dtype=F32)
    arguments["w"] = arguments["w"].float()
    ours = with_gradients(differentiable, {n: x.to(device) for n, x in arguments.items()})
    exact = {n: x.double() if x.is_floating_point() else x for n, x in arguments.items()}
    expected = with_gradients(references.wkv, exact)
    return [error(mine.cpu(), right) for mine, right in zip(ours, expected, strict=True)]
