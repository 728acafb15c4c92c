"""Valid calls of the dispatcher's ops, as the registry's examples and small models make them."""

import collections
import contextlib
import functools
import itertools
import warnings

import torch
import torch._decomp
from torch import nn
from torch.nn import functional
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves, tree_map_only

import opsmith
from generator.registry.examples import python_name
from generator.registry.load import load
from harness.hostile import LIBRARY, NOT_DIFFERENTIABLE
from harness.process import ROOT
from opsmith._harness.op_case import OpCase

COMPOSITE = torch._C.DispatchKey.CompositeImplicitAutograd
MOST_FOR_AN_OP, MOST_ELEMENTS = 8, 100_000


def op_named(name):
    stem, _, overload = name.partition(".")
    return getattr(getattr(torch.ops.aten, stem), overload or "default")


def _copy(tensor):
    with torch.inference_mode(False):
        return torch.empty(tensor.shape, dtype=tensor.dtype).copy_(tensor.detach())


def _kind(value):
    if isinstance(value, torch.Tensor):
        return value.dim(), value.is_floating_point()
    if isinstance(value, (list, tuple)):
        return tuple(map(_kind, value))
    is_option = isinstance(value, str) or (isinstance(value, int) and 0 <= value <= 2)
    return value if is_option else type(value)


class Collector(TorchDispatchMode):
    """Keeps a few calls of each op, which differ in their ranks or their options."""

    def __init__(self):
        super().__init__()
        self.calls = collections.defaultdict(dict)
        self.decompositions = {}

    def __torch_dispatch__(self, op, types, args=(), kwargs=None):
        kwargs = kwargs or {}
        names = [argument.name for argument in op._schema.arguments]
        given = dict(zip(names, args, strict=False)) | kwargs
        kept, kind = self.calls[op.name()], tuple((name, _kind(x)) for name, x in given.items())
        tensors = [x for x in tree_leaves(given) if isinstance(x, torch.Tensor)]
        is_new = kind not in kept and len(kept) < MOST_FOR_AN_OP
        is_new &= all(x.layout == torch.strided and x.numel() < MOST_ELEMENTS for x in tensors)
        is_new &= not any(isinstance(x, torch.Generator) for x in given.values())
        is_new &= not given.get("sparse") and str(given.get("device")) != "meta"
        before = tree_map_only(torch.Tensor, _copy, given) if is_new else None
        if is_new and op in self.decompositions:
            copies = tree_map_only(torch.Tensor, torch.clone, (args, kwargs))
            with contextlib.suppress(Exception), self:
                self.decompositions[op](*copies[0], **copies[1])
        if op.has_kernel_for_dispatch_key(COMPOSITE) and not op.has_kernel_for_dispatch_key("CPU"):
            with self:
                result = op._op_dk(COMPOSITE, *args, **kwargs)
        else:
            result = op(*args, **kwargs)
        if is_new:
            kept[kind] = before
        return result


def differentiate(outputs, leaves, order=2):
    """The outputs, and their gradients up to that order."""
    found = [outputs]
    for left in reversed(range(order)):
        outputs = [y for y in tree_leaves(outputs) if getattr(y, "requires_grad", False)]
        if outputs and leaves:
            module = torch if isinstance(outputs[0], torch.Tensor) else opsmith
            seeds = [module.ones_like(y).requires_grad_() for y in outputs]
            # Some formulas call a fused op only when no graph is built.
            found += module.autograd.grad(outputs, leaves, seeds, True, allow_unused=True)
            if left:
                outputs = module.autograd.grad(
                    outputs, leaves, seeds, True, True, allow_unused=True
                )
                leaves = [*leaves, *seeds]
    return found


def _run_example(collector, case, module, is_whole):
    arguments, positional = case.arguments(module)
    leaves = []

    def tracked(tensor):
        if is_whole or not (tensor.is_floating_point() or tensor.is_complex()):
            return tensor.clone()
        leaves.append(tensor.detach().requires_grad_())
        return leaves[-1].clone()

    # Inference mode is above the composite ops, which a dispatch mode then sees whole.
    with torch.inference_mode(is_whole):
        for name in arguments.keys() - NOT_DIFFERENTIABLE:
            arguments[name] = tree_map_only(module.Tensor, tracked, arguments[name])
        with collector:
            results = case.call(module, case.places[0], arguments, positional)
            differentiate(list(results) if isinstance(results, tuple) else results, leaves)


def examples():
    """A case for each example of each op in the registry."""
    for family in [family for family in load(ROOT / "spec").families if family.kind == "op"]:
        for function in [function for function in family.functions if function.places]:
            parameters = [python_name(p.name) for p in function.signature.parameters]
            for text in function.examples:
                yield OpCase(
                    LIBRARY, function.key, [str(function.places[0])], parameters, example=text
                )


def _run_examples(collector):
    for case in examples():
        for module, is_whole in ((torch, True), (opsmith, True), (opsmith, False)):
            with contextlib.suppress(Exception):
                _run_example(collector, case, module, is_whole)


def layers():
    """Pairs of a PyTorch layer and its input."""
    x, image, volume = torch.randn(2, 4, 8), torch.randn(2, 4, 6, 6), torch.randn(1, 2, 4, 4, 4)
    words = torch.tensor([[1, 0, 3], [2, 2, 4]])
    yield from ((kind(8, 3, 2, bidirectional=True), x) for kind in (nn.LSTM, nn.GRU, nn.RNN))
    yield nn.LSTM(8, 3, bias=False, batch_first=True), x
    yield from ((kind(8, 3), x[0]) for kind in (nn.LSTMCell, nn.GRUCell, nn.RNNCell))
    for dropout in (0.0, 0.1):
        yield nn.TransformerEncoderLayer(8, 2, 8, dropout, batch_first=True), x
    for causal, mask in ((True, None), (False, torch.randn(6, 6)), (False, torch.eye(6) > 0)):
        yield (
            lambda x, m=mask, c=causal: functional.scaled_dot_product_attention(x, x, x, m, 0, c),
            image,
        )
    yield from ((kind(5, 3), words) for kind in (nn.Embedding, nn.EmbeddingBag))
    yield from ((nn.EmbeddingBag(5, 3, mode=mode, padding_idx=0), words) for mode in ("sum", "max"))
    for rank, data in (("1d", x), ("2d", image), ("3d", volume)):
        channels = data.shape[1]
        for kind in ("BatchNorm", "InstanceNorm"):
            for is_training in (True, False):
                layer = getattr(nn, kind + rank)(channels, affine=True, track_running_stats=True)
                yield layer.train(is_training), data
        for kind in ("Conv", "ConvTranspose"):
            yield getattr(nn, kind + rank)(channels, 2, 3, 2, 1, groups=2), data
        yield getattr(nn, "Conv" + rank)(channels, 2, 2, padding="same", dilation=2), data
        for kind in ("MaxPool", "AvgPool", "AdaptiveAvgPool", "AdaptiveMaxPool"):
            yield getattr(nn, kind + rank)(2), data
        yield getattr(nn, "MaxPool" + rank)(2, 1, 1, 2, ceil_mode=True), data
        for kind in ("ReflectionPad", "ReplicationPad", "CircularPad"):
            yield getattr(nn, kind + rank)(1), data
    for data in (image, volume):
        grid = torch.rand(len(data), *data.shape[2:], data.dim() - 2)
        yield functools.partial(functional.grid_sample, grid=grid, align_corners=True), data
    for data, reduction in itertools.product((x[0], image), ("mean", "none")):
        loss = nn.CrossEntropyLoss(torch.rand(data.shape[1]), reduction=reduction)
        yield functools.partial(loss, target=data.argmax(1)), data
    yield from ((layer, x) for layer in (nn.LayerNorm(8), nn.RMSNorm(8), nn.GroupNorm(2, 4)))
    yield nn.utils.parametrizations.weight_norm(nn.Linear(8, 2)), x
    yield lambda x: x.clone().index_put_((x > 0,), x.new_ones(())).mT[..., 1:, [0, 2]], x


def _run_layers(collector):
    for layer, x in list(layers()):
        with torch.inference_mode(), collector:
            layer(x.clone())
        leaves = [x.clone().requires_grad_()] if x.is_floating_point() else []
        with contextlib.suppress(RuntimeError), collector:
            results = layer(*leaves or [x])
            differentiate(results, [*leaves, *getattr(layer, "parameters", list)()])


def _train(module, make):
    model = module.nn.Linear(3, 2)
    optimizer, scaler = make(model.parameters()), module.amp.GradScaler("cpu")
    for _ in range(2):
        optimizer.zero_grad(set_to_none=False)
        scaler.scale(model(module.randn(4, 3)).square().mean()).backward()
        scaler.unscale_(optimizer)
        for way in ({}, {"foreach": True})[: 1 + (module is torch)]:
            module.nn.utils.clip_grad_norm_(model.parameters(), 1.0, **way)
            module.nn.utils.clip_grad_value_(model.parameters(), 1.0, **way)
        scaler.step(optimizer)
        scaler.update()


def _run_optimizers(collector):
    extras = {"SGD": {"momentum": 0.9}, "Adam": {"amsgrad": True}, "RMSprop": {"centered": True}}
    ways = [{}, {"foreach": True}, {"fused": True}, {"fused": True, "lr": torch.tensor(0.1)}]
    names = ["SGD", "Adam", "AdamW", "Adagrad", "RMSprop", "Adadelta", "Adamax", "NAdam", "RAdam"]
    for module, name, way in [(m, n, w) for m in (torch, opsmith) for n in names for w in ways]:
        settings = {"lr": 0.1, "weight_decay": 0.1} | extras.get(name, {}) | way
        with contextlib.suppress(TypeError, AttributeError, ValueError, RuntimeError), collector:
            _train(module, functools.partial(getattr(module.optim, name), **settings))


def _run_others(collector):
    """What an exporter writes, and what a dispatch mode turns libtorch away from."""
    aten, x, ones = torch.ops.aten, torch.randn(4, 3), torch.ones(3)
    with collector:
        aten._native_batch_norm_legit(x, ones, ones, ones.clone(), ones.clone(), True, 0.1, 1e-5)
        aten._native_batch_norm_legit(x, ones, ones, True, 0.1, 1e-5)
        aten._native_batch_norm_legit_functional(x, ones, ones, ones, ones, True, 0.1, 1e-5)
        aten._native_batch_norm_legit_no_training(x, ones, ones, ones, ones, 0.1, 1e-5)
        aten.native_dropout_backward(*aten.native_dropout(x, 0.5, True), 2.0)
        aten.soft_margin_loss_backward(x, x, x, 0)
        weight, norms = aten._weight_norm_interface(x, torch.ones(4, 1))
        aten._weight_norm_interface_backward(weight, x, torch.ones(4, 1), norms, 0)
    layer, tokens = nn.TransformerEncoderLayer(8, 2, 8, batch_first=True), torch.randn(2, 4, 8)
    with torch.no_grad(), collector:
        for mask in (None, torch.eye(4) > 0):
            layer.eval()(tokens, mask)
            layer.self_attn(tokens, tokens, tokens, None if mask is None else mask[:2])
    for name, given in {
        "_assert_async": {"self": ones[:1]},
        "_assert_async.msg": {"self": ones[:1], "assert_msg": "no"},
        "_assert_tensor_metadata": {"a": x, "size": [4, 3], "dtype": x.dtype},
        "_index_put_impl_": {
            "self": x,
            "indices": [None, ones.long()],
            "values": x + 1,
            "accumulate": True,
            "unsafe": True,
        },
        "_linalg_eigvals": {"self": x[:3]},
        "sum.IntList_out": {"self": x, "dim": [0], "out": ones},
        "lift_fresh_copy": {"self": x},
        "sub_.Scalar": {"self": x, "other": 1},
        "sym_constrain_range": {"size": 3, "min": 0, "max": 5},
        "sym_constrain_range_for_size": {"size": 3, "min": 0, "max": 5},
        "sym_numel": {"self": x},
        "sym_size.int": {"self": x, "dim": 0},
        "sym_storage_offset": {"self": x},
        "sym_stride.int": {"self": x, "dim": 0},
    }.items():
        collector.calls[f"aten::{name}"][None] = given


@functools.cache
def seeds():
    """For each op's name, as in `add.Tensor`, the arguments of some valid calls."""
    torch.manual_seed(0)
    collector = Collector()
    collector.decompositions = torch._decomp._core_aten_decompositions_post_autograd()
    with warnings.catch_warnings(action="ignore"):
        for run in (_run_examples, _run_layers, _run_optimizers, _run_others):
            run(collector)
    return {
        name.removeprefix("aten::"): list(calls.values()) for name, calls in collector.calls.items()
    }
