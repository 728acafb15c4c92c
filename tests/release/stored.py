"""One of each thing that users store, and what can be seen of it afterwards.

A release writes both with record.py. Add cases for a new release, but leave `observed` and the
tables' inputs as they are, since the files of earlier releases hold what those gave.
"""

import io
import math
import pickle

import numpy as np

import opsmith
from opsmith import nn, optim, tape
from opsmith.optim import lr_scheduler


def ramp(*shape):
    return opsmith.linspace(-2, 3, math.prod(shape)).sin().mul(2).view(shape)


def layers():
    """Each kind of module, with settings other than its defaults, and the arguments of a call."""
    row, chances, classes = ramp(2, 4), ramp(2, 4).sigmoid(), opsmith.tensor([3, 0])
    plain = (
        "ReLU ReLU6 SELU SiLU Mish Sigmoid LogSigmoid Tanh Hardsigmoid Hardswish Softsign Identity"
    )
    for name in plain.split():
        yield getattr(nn, name)(), row
    for layer in (
        *(nn.LeakyReLU(0.2), nn.ELU(0.5), nn.CELU(0.5), nn.GELU("tanh"), nn.Hardtanh(-0.5, 0.7)),
        *(nn.Softplus(2, 1), nn.GLU(0), nn.Softmax(0), nn.LogSoftmax(0), nn.PReLU(4, 0.1)),
        *(nn.Dropout(0.3), nn.Linear(4, 2), nn.LayerNorm(4, 0.1), nn.RMSNorm(4, 0.1)),
        *(nn.GroupNorm(2, 4, 0.1), nn.Flatten(0), nn.Unflatten(1, (2, 2))),
        *(nn.LSTM(4, 1, 2, dropout=0.5), nn.GRU(4, 1, bidirectional=True)),
        *(nn.LSTMCell(4, 1), nn.GRUCell(4, 1, bias=False)),
        nn.Sequential(nn.Linear(4, 1, bias=False), nn.Tanh()).eval(),
    ):
        yield layer, row
    for rank in (1, 2, 3):
        for name, settings in {
            "Conv": (2, 2, 2, 2, 1, 1, 2),
            "ConvTranspose": (2, 1, 2, 2, 1, 1),
            "BatchNorm": (2, 0.1, 0.3),
            "InstanceNorm": (2, 0.1, 0.3, True, True),
            "MaxPool": (2, 1, 1),
            "AvgPool": (2, 2, 1, True, False),
            "AdaptiveAvgPool": (1,),
            "AdaptiveMaxPool": (1, True),
            "Dropout": (0.3,),
        }.items():
            yield getattr(nn, f"{name}{rank}d")(*settings), ramp(1, 2, *[2] * rank)
    yield nn.Upsample(scale_factor=2, mode="linear", align_corners=True), ramp(1, 1, 3)
    yield nn.PixelShuffle(2), ramp(1, 4, 1, 2)
    yield nn.Embedding(4, 2, padding_idx=0, max_norm=1.0), classes
    yield nn.EmbeddingBag(4, 2, mode="sum"), classes[None]
    for loss in (nn.MSELoss, nn.L1Loss, nn.KLDivLoss):
        yield loss(reduction="sum"), row, chances
    yield nn.SmoothL1Loss(beta=0.5), row, chances
    yield nn.HuberLoss(delta=0.5), row, chances
    yield nn.BCELoss(chances[0].clone()), chances, chances.flip(0)
    yield nn.BCEWithLogitsLoss(pos_weight=chances[0].clone()), row, chances
    yield nn.CrossEntropyLoss(chances[0].clone(), label_smoothing=0.1), row, classes
    yield nn.NLLLoss(ignore_index=0), row, classes
    yield nn.CTCLoss(blank=1), ramp(3, 1, 4).log_softmax(2), classes[None], [3], [2]
    yield (nn.Module(),)
    yield (nn.ModuleList([nn.Linear(1, 1)]),)
    yield (nn.ModuleDict({"only": nn.Linear(1, 1)}),)
    yield (nn.ParameterList([nn.Parameter(ramp(2))]),)


TRAINING = {
    "SGD": (
        lambda p: optim.SGD(p, 0.1, momentum=0.9, weight_decay=0.1, nesterov=True),
        lambda o: lr_scheduler.StepLR(o, 2, 0.5),
    ),
    "Adam": (
        lambda p: optim.Adam(p, 0.1, (0.8, 0.9), weight_decay=0.1, amsgrad=True),
        lambda o: lr_scheduler.CosineAnnealingLR(o, 4, 0.01),
    ),
    "AdamW": (
        lambda p: optim.AdamW(p, 0.1, maximize=True),
        lambda o: lr_scheduler.LambdaLR(o, math.cos),
    ),
}


def training(name):
    model, (optimizer, schedule) = nn.Linear(4, 2), TRAINING[name]
    made = optimizer([{"params": [model.weight]}, {"params": [model.bias], "lr": 0.3}])
    return [model, made, schedule(made), opsmith.amp.GradScaler("cpu", 8.0, growth_interval=2)]


def train(model, optimizer, schedule, scaler):
    for _ in range(3):
        optimizer.zero_grad()
        scaler.scale(model(ramp(2, 4)).square().mean()).backward()
        scaler.step(optimizer)
        scaler.update()
        schedule.step()
    return [model.state_dict(), schedule.get_last_lr(), scaler.get_scale()]


def many_operations(x):
    a, b = x
    unary = "negative abs sign sqrt cbrt square reciprocal exp exp2 expm1 log log2 log10 log1p sin cos tan arcsin arccos arctan sinh cosh tanh arcsinh arctanh floor ceil trunc rint"
    binary = "add subtract multiply divide power maximum minimum arctan2 hypot"
    results = [getattr(np, name)(a) for name in unary.split()]
    results += [getattr(np, name)(a, b) for name in binary.split()]
    masks = a < b, a <= b, a > b, a >= b, a == b, a != b, (a < b) & (a > 1), (a < b) | (a > 1)
    results += [tape.where(mask, a, b) for mask in (*masks, ~masks[0])]
    return [*results, np.arccosh(1 + b), tape.erf(a), tape.erfc(a), a**3]


def written(save):
    save(stream := io.BytesIO())
    return stream.getvalue()


def files():
    """Each stored thing's name, its kind, and its bytes."""
    opsmith.manual_seed(0)
    for layer, *arguments in layers():
        yield type(layer).__name__, "module", pickle.dumps((layer, arguments))
    for name in TRAINING:
        train(*(parts := training(name)))
        yield f"{name} pickle", "training", pickle.dumps(parts)
        states = name, [part.state_dict() for part in parts]
        yield f"{name} checkpoint", "checkpoint", written(lambda f, s=states: opsmith.save(s, f))
    for dtype in ("float32", "float64"):
        recorded = tape.record(many_operations, np.array([0.3, 0.6], dtype))
        yield f"{dtype} tape", "tape", written(recorded.save)
    small = tape.record(lambda x: [x[0] * x[1], x[1]], [1.0, 2.0])
    image = ramp(1, 2, 2, 2).to(memory_format=opsmith.channels_last)
    image.label = "cat"
    for name, value in {
        "tensor with an attribute": image,
        "constants": [opsmith.float16, opsmith.strided, opsmith.channels_last, image.shape],
        "device": opsmith.device("cuda:1"),
        "generator": opsmith.Generator().manual_seed(3),
        "named result": ramp(2, 2).max(0),
        "keys": nn.Linear(1, 1).load_state_dict({}, strict=False),
        "pattern": small.jacobian_pattern,
        "sparse matrix": small.sparse_jacobian([1.0, 2.0])[1],
        "functions": [opsmith.relu, opsmith.Tensor.relu, nn.functional.gelu, opsmith.special.erf],
        "python functions": [opsmith.norm, nn.functional.dropout1d, nn.init.zeros_, opsmith.tensor],
    }.items():
        yield name, "value", pickle.dumps(value)


def plain(value):
    """A value as nested lists and dicts of numbers and strings."""
    if isinstance(value, opsmith.Tensor):
        return [str(value.dtype), value.stride(), value.tolist(), plain(vars(value))]
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, opsmith.Generator):
        return opsmith.rand(2, generator=value).tolist()
    if isinstance(value, nn.Module):
        return type(value).__name__
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if hasattr(value, "_fields"):
        return {key: plain(getattr(value, key)) for key in value._fields}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, tape.Pattern | tape.SparseMatrix):
        return plain([value.shape, value.rows, value.cols])
    if callable(value):
        return plain(value(ramp(1, 2, 2)))
    return value if isinstance(value, int | float | str | None) else str(value)


def observed(kind, data):
    """What a program sees when it opens the bytes and carries on."""
    opsmith.manual_seed(1)
    if kind == "module":
        layer, arguments = pickle.loads(data)
        result = layer(*arguments) if arguments else None
        return plain([result, dict(layer.state_dict()), layer.training])
    if kind == "training":
        return plain(train(*pickle.loads(data)))
    if kind == "checkpoint":
        name, states = opsmith.load(io.BytesIO(data))
        for part, state in zip(parts := training(name), states, strict=True):
            part.load_state_dict(state)
        return plain(train(*parts))
    if kind == "tape":
        loaded = tape.load(io.BytesIO(data))
        return plain([loaded.dtype, *loaded.jvp([0.7, 0.4], [1.0, 2.0])])
    return plain(pickle.loads(data))


def objects(kind, data):
    """The objects in a pickle, whose instance attributes no class lists."""
    if kind not in ("module", "training"):
        return []
    return pickle.loads(data)[: 1 if kind == "module" else None]
