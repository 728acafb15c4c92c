"""Replays PyTorch's own op samples on opsmith. As a script, it prints each entry's result."""

import functools
import warnings
from unittest import mock

import torch
from torch.testing._internal.common_methods_invocations import op_db

import opsmith
from opsmith._harness.compare import as_opsmith, assert_same_outcome, name_of, outcome

_UNSPECIFIED_VALUES = ("empty", "new_empty", "resize_", "resize_as_")


class Unsupported(Exception):
    """A sample that opsmith has no way to express, such as a block-sparse tensor."""


def public_callable(module, name):
    """The function, method or property of that name, or None."""
    function = functools.reduce(lambda at, part: getattr(at, part, None), name.split("."), module)
    if callable(function):
        return function
    attribute = getattr(module.Tensor, name, None)
    if attribute is None or callable(attribute):
        return attribute
    return lambda tensor: getattr(tensor, name)


def label(entry):
    return ".".join(filter(None, (entry.name, entry.variant_test_name)))


def main_dtypes(entry):
    return [dtype for dtype in (torch.float32, torch.int64) if entry.supports_dtype(dtype, "cpu")]


def entries():
    """Those that can be called by their public name, on float32 or int64."""
    return [e for e in op_db if main_dtypes(e) and public_callable(torch, e.name) is not None]


def _tensor(value):
    if value.layout == torch.sparse_coo:
        parts = map(as_opsmith, (value._indices(), value._values()))
        return opsmith.sparse_coo_tensor(*parts, value.shape, is_coalesced=value.is_coalesced())
    if value.layout == torch.sparse_csr:
        parts = map(as_opsmith, (value.crow_indices(), value.col_indices(), value.values()))
        return opsmith.sparse_csr_tensor(*parts, value.shape)
    if value.layout != torch.strided:
        raise Unsupported(f"a {value.layout} tensor")
    return as_opsmith(value)


def _layer(value):
    """One with the same settings and state, of a class that both libraries have."""
    if not hasattr(opsmith.nn, name := type(value).__name__):
        raise Unsupported(f"PyTorch's {name}")
    layer = getattr(opsmith.nn, name).__new__(getattr(opsmith.nn, name))
    vars(layer).update(translated({k: v for k, v in vars(value).items() if k[0] != "_"}))
    vars(layer).update({k: v for k, v in vars(value).items() if k == "_qkv_same_embed_dim"})
    for part in ("_parameters", "_buffers", "_modules"):
        vars(layer)[part] = translated(dict(vars(value)[part]), keeps_flags=True)
    if name == "PairwiseDistance":
        layer.p = value.norm
    return layer


def translated(value, keeps_flags=False):
    """A copy for opsmith. With `keeps_flags`, a tensor stays a parameter, or in need of a gradient."""
    copies = {}

    def visit(value):
        if isinstance(value, torch.Tensor):
            made = _tensor(value.detach())
            if not keeps_flags:
                return made
            kind = opsmith.nn.Parameter if isinstance(value, torch.nn.Parameter) else opsmith.Tensor
            return copies.setdefault(
                id(value), made._make_subclass(kind, made, value.requires_grad)
            )
        if isinstance(value, torch.nn.utils.rnn.PackedSequence):
            return opsmith.nn.utils.rnn.PackedSequence(*map(visit, value))
        if isinstance(value, (tuple, list)):
            return (list if isinstance(value, list) else tuple)(map(visit, value))
        if isinstance(value, dict):
            return {key: visit(item) for key, item in value.items()}
        if isinstance(value, (torch.dtype, torch.layout, torch.memory_format)):
            return getattr(opsmith, name_of(value))
        if isinstance(value, torch.device):
            return opsmith.device(str(value))
        if isinstance(value, torch.nn.Module):
            return _layer(value)
        if (
            callable(value)
            and getattr(torch.nn.functional, getattr(value, "__name__", ""), None) is value
        ):
            return getattr(opsmith.nn.functional, value.__name__)
        return value

    return visit(value)


# These two would spend most of the time reading the stack: one for each kind of idle accelerator
# at every sample, and one in search of a unittest case.
@mock.patch("torch.manual_seed", torch.default_generator.manual_seed)
@mock.patch("torch.testing._internal.common_utils.extract_test_fn", lambda: None)
def replay(entry, dtype, *, strided=False, limit=None):
    """Raises at the first sample on which the two libraries differ. Returns how many agreed."""
    ours, theirs = (public_callable(module, entry.name) for module in (opsmith, torch))
    if ours is None:
        raise Unsupported("no such function")
    torch.manual_seed(0)
    samples = list(entry.sample_inputs("cpu", dtype))[:limit]
    for sample in samples:
        sample = (
            sample.noncontiguous() if strided and not entry.name.startswith("sparse.") else sample
        )
        arguments, keywords = (sample.input, *sample.args), sample.kwargs
        calls = [
            functools.partial(ours, *translated(arguments), **translated(keywords)),
            functools.partial(theirs, *arguments, **keywords),
        ]
        outcomes = []
        for call in calls:
            torch.manual_seed(0)  # The two libraries share libtorch's generator.
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                outcomes.append(outcome(call))
        assert_same_outcome(*outcomes, values=not entry.name.startswith(_UNSPECIFIED_VALUES))
    return len(samples)


if __name__ == "__main__":
    for entry in entries():
        for dtype in main_dtypes(entry):
            result = outcome(functools.partial(replay, entry, dtype))
            if isinstance(result, Exception):
                print(label(entry), name_of(dtype), repr(result)[:300], flush=True)
                break
