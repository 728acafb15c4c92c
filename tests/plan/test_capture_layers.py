"""Small real layers, forward and backward, captured against eager."""

import pytest
import torch

import opsmith
from harness.snapshots import TENSORS
from harness.twins import twinned

# Each is a module or a function, and then its arguments. `x` makes one that gets a gradient.
LAYERS = """
nn.Linear(17, 9); x(5, 17)
nn.Linear(64, 33, bias=False); x(1, 64)
nn.Linear(8, 1); x(2, 3, 8)
nn.Linear(3, 17); x(3)
nn.Sequential(nn.Linear(8, 17), nn.ReLU(), nn.Linear(17, 3), nn.Sigmoid()); x(8, 9).T
nn.Sequential(nn.Linear(300, 257), nn.Tanh(), nn.Linear(257, 3)); x(300, 300)
nn.LSTMCell(5, 9); x(3, 5), (x(3, 9), x(3, 9))
nn.GRUCell(5, 17); x(3, 5), x(3, 17)
nn.LSTM(3, 5, 2, bidirectional=True); x(4, 2, 3)
nn.GRU(3, 5, batch_first=True); x(2, 4, 3)
F.scaled_dot_product_attention; x(2, 2, 5, 8), x(2, 2, 7, 8), x(2, 2, 7, 8)
lambda *qkv: F.scaled_dot_product_attention(*qkv, is_causal=True); x(2, 5, 8), x(2, 5, 8), x(2, 5, 3)
lambda *qkvm: F.scaled_dot_product_attention(*qkvm, dropout_p=0.2); x(1, 2, 5, 8), x(1, 2, 5, 8), x(1, 2, 5, 8), t.rand(5, 5) > 0.3
lambda q, k: (q @ k.mT / 3).masked_fill(t.ones(5, 5).triu(1) > 0, -t.inf).softmax(-1) @ k; x(2, 5, 9), x(2, 5, 9)
nn.LayerNorm(17); x(2, 3, 17)
nn.LayerNorm((3, 8), elementwise_affine=False); x(2, 8, 3).mT
nn.LayerNorm(64, bias=False); x(3, 64) + 10
nn.RMSNorm(17); x(5, 17)
nn.BatchNorm1d(9); x(8, 9)
nn.BatchNorm2d(3, momentum=0.3); x(4, 3, 5, 5)
nn.BatchNorm2d(3).eval(); x(2, 5, 5, 3).permute(0, 3, 1, 2)
nn.GroupNorm(2, 6); x(2, 6, 3, 3)
nn.InstanceNorm1d(3, affine=True, track_running_stats=True); x(2, 3, 9)
F.normalize; x(3, 17)
nn.Conv1d(3, 5, 3); x(2, 3, 17)
nn.Conv1d(4, 6, 3, stride=2, padding=2, dilation=2, groups=2); x(2, 4, 17)
nn.Conv1d(2, 3, 3, padding=1, padding_mode="reflect"); x(2, 9)
nn.Conv2d(1, 8, 3, padding="same"); x(2, 1, 8, 8)
nn.Conv2d(3, 5, (2, 3), stride=(2, 1), padding=(0, 2), bias=False); x(2, 3, 7, 9)
nn.Conv2d(4, 4, 3, padding=1, groups=4); x(1, 4, 5, 5)
nn.Conv2d(4, 6, 3, dilation=(2, 1), groups=2); x(2, 7, 7, 4).permute(0, 3, 1, 2)
nn.Conv2d(9, 17, 1, stride=2); x(2, 9, 5, 5)
nn.ConvTranspose2d(2, 3, 3, stride=2, padding=1, output_padding=1); x(2, 2, 3, 4)
nn.MaxPool1d(3, 2, 1); x(2, 3, 17)
nn.MaxPool2d(2); x(2, 3, 7, 8).relu()
nn.MaxPool2d(3, 2, 1, dilation=(1, 2), ceil_mode=True, return_indices=True); x(2, 3, 8, 9)
nn.AvgPool1d(2); x(2, 3, 9)
nn.AvgPool2d(3, 2, 1, ceil_mode=True, count_include_pad=False); x(2, 3, 8, 7)
nn.AdaptiveAvgPool2d(1); x(2, 3, 5, 5)
nn.AdaptiveAvgPool2d((2, 3)); x(2, 3, 5, 7)
nn.AdaptiveMaxPool2d(2); x(2, 3, 5, 7)
nn.Upsample(scale_factor=2, mode="bilinear"); x(1, 2, 3, 4)
nn.Embedding(7, 17); t.randint(7, (3, 4))
nn.Embedding(4, 3, padding_idx=1, scale_grad_by_freq=True); t.randint(4, (9,), dtype=t.int32)
nn.Embedding(7, 3, max_norm=1.0); t.randint(7, (4,))
nn.EmbeddingBag(7, 3); t.randint(7, (3, 4))
nn.CrossEntropyLoss(); x(8, 17), t.randint(17, (8,))
nn.CrossEntropyLoss(t.rand(3), ignore_index=1); x(17, 3), t.randint(3, (17,))
nn.CrossEntropyLoss(ignore_index=1, label_smoothing=0.1); x(17, 3), t.randint(3, (17,))
nn.CrossEntropyLoss(reduction="none", ignore_index=0); x(2, 3, 4), t.randint(3, (2, 4))
nn.CrossEntropyLoss(reduction="sum"); x(4, 9), x(4, 9).softmax(1)
nn.NLLLoss(t.rand(5)); x(8, 5), t.randint(5, (8,))
nn.MSELoss(); x(5, 17), x(5, 17)
nn.MSELoss(reduction="none"); x(3, 8), x(8, 3).T
nn.L1Loss(reduction="sum"); x(17), x(17)
nn.SmoothL1Loss(beta=0.5); x(17), x(17)
nn.HuberLoss(delta=0.5); x(17), x(17)
nn.BCELoss(); t.rand(17).requires_grad_(), t.rand(17)
nn.BCEWithLogitsLoss(pos_weight=t.rand(3)); x(9, 3) * 30, t.rand(9, 3)
nn.KLDivLoss(reduction="batchmean"); x(4, 9).log_softmax(1), t.rand(4, 9).round()
F.cosine_similarity; x(3, 17), x(3, 17)
nn.PReLU(3); x(2, 3, 9)
nn.GLU(); x(3, 18)
nn.Softmax(0); x(17, 3) * 30
nn.LogSoftmax(1); x(2, 9, 3) * 30
nn.Dropout2d(); x(2, 8, 2, 2)
t.linalg.solve; x(8, 8) + 6 * t.eye(8).flip(0), x(8, 3)
t.linalg.solve; x(2, 3, 3) + 6 * t.eye(3), x(2, 3)
lambda a, b: t.linalg.solve(a.T, b, left=False); x(4, 4) + 6 * t.eye(4), x(2, 4)
t.linalg.inv; x(5, 5) + 6 * t.eye(5).roll(1, 0)
lambda a: t.linalg.cholesky(a @ a.mT + t.eye(4)); x(2, 4, 4)
lambda a, b: t.cholesky_solve(b, t.linalg.cholesky(a @ a.T + t.eye(3), upper=True), True); x(3, 3), x(3, 2)
lambda a, b: t.linalg.solve_triangular(a, b, upper=False); x(4, 4) + 6 * t.eye(4), x(4, 2)
t.linalg.slogdet; x(4, 4) + 6 * t.eye(4)
lambda a, b: t.einsum("bij,bkj->bik", a, b); x(2, 3, 17), x(2, 8, 17)
""".strip().splitlines()

ACTIVATIONS = """
ReLU() ReLU6() LeakyReLU(0.2) ELU(0.7) CELU(0.7) SELU() GELU() GELU("tanh") SiLU() Mish() Sigmoid() Tanh()
Softplus(2,5) Softsign() LogSigmoid() Hardtanh() Hardsigmoid() Hardswish()
""".split()
# The values at which an activation bends, saturates or overflows, and then ordinary ones.
EDGES = "t.cat([t.tensor([0, 1, -1, 3, -3, 6, 2.5, 20, -20, 100, -100, 1e-20]), x(21) * 2])"
LAYERS += [f"nn.{activation}; {EDGES}" for activation in ACTIVATIONS]

PYTORCH_LAYERS = """
nn.RNNCell(3, 5); x(2, 3), x(2, 5)
nn.MultiheadAttention(8, 2); x(5, 2, 8), x(3, 2, 8), x(3, 2, 8)
nn.TransformerEncoderLayer(8, 2, 16, batch_first=True, activation="gelu"); x(2, 5, 8)
nn.utils.parametrizations.weight_norm(nn.Linear(5, 3)); x(2, 5)
nn.utils.parametrizations.spectral_norm(nn.Linear(5, 3)); x(2, 5)
lambda m, s: (z := (d := D.Normal(m, s.exp())).rsample(), d.log_prob(z), d.entropy()); x(17), x(17) / 4
lambda m, s: D.kl_divergence(D.Normal(m, s.exp()), D.Normal(0.0, 1.0)); x(17), x(17)
lambda z: (a := (d := D.Categorical(logits=z)).sample(), d.log_prob(a), d.entropy()); x(4, 9)
lambda z: (a := (d := D.Bernoulli(logits=z)).sample(), d.log_prob(a)); x(17)
lambda a, b: (D.Gamma(a.exp() + 1, b.exp()).log_prob(a * a + 1), D.Beta(a.exp(), b.exp()).mean); x(9), x(9)
lambda a: D.Dirichlet(a.abs() + 1).rsample(); x(2, 5)
lambda m, a: ((d := D.MultivariateNormal(m, a @ a.T + t.eye(3))).rsample(), d.log_prob(m * 2)); x(3), x(3, 3)
""".strip().splitlines()

# The libraries record the same ops, so each takes one dtype, and they swap from layer to layer.
DTYPES = ["float32", "float64"]
CASES = [
    *[
        (t, layer, DTYPES[(number + turn) % 2])
        for number, layer in enumerate(LAYERS)
        for turn, t in enumerate([opsmith, torch])
    ],
    *[(torch, layer, dtype) for layer in PYTORCH_LAYERS for dtype in DTYPES],
]


def tensors_in(value):
    if isinstance(value, TENSORS):
        return [value]
    return [tensor for item in value for tensor in tensors_in(item)]


def as_leaves(value):
    if isinstance(value, tuple):
        return tuple(map(as_leaves, value))
    return value.detach().requires_grad_(value.requires_grad)


@pytest.fixture
def default_dtype(dtype):
    torch.set_default_dtype(getattr(torch, dtype))
    yield
    torch.set_default_dtype(torch.float32)


@pytest.mark.parametrize(
    ("t", "source", "dtype"), CASES, ids=lambda value: getattr(value, "__name__", value)[:60]
)
@pytest.mark.usefixtures("default_dtype")
@twinned
def test_a_layer_and_its_gradients_agree_with_eager(t, capture, source, dtype):
    scope = {"t": t, "nn": t.nn, "F": t.nn.functional, "D": torch.distributions}
    scope["x"] = lambda *shape: t.randn(shape, requires_grad=True)
    layer_source, arguments_source = source.split("; ")
    layer, arguments = eval(layer_source, scope), compile(arguments_source, "<arguments>", "eval")
    modules = [layer] if isinstance(layer, t.nn.Module) else []
    with t.no_grad():
        for parameter in (p for module in modules for p in module.parameters()):
            parameter.add_(t.randn_like(parameter) / 8)

    def f(*inputs):
        for module in modules:
            module.zero_grad()
        outputs = tensors_in(layer(*inputs))
        sum((y * t.randn(y.shape)).sum() for y in outputs if y.requires_grad).backward()
        return [y.detach() for y in outputs]

    capture(f, modules).settle(lambda: as_leaves(eval(arguments, scope)))
