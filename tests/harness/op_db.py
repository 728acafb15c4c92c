"""Replays PyTorch's own op samples on opsmith. As a script, it prints each entry's result."""

import functools
import warnings

import torch
from torch.testing._internal.common_methods_invocations import op_db

import opsmith
from opsmith._harness.compare import as_opsmith, assert_same_outcome, name_of, outcome

_UNSPECIFIED_VALUES = ("empty", "new_empty", "resize_", "resize_as_")


class Unsupported(Exception):
    """A sample that opsmith has no way to express, such as a sparse tensor."""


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


def _translated(value):
    if isinstance(value, torch.Tensor):
        if value.layout != torch.strided:
            raise Unsupported("a sparse tensor")
        return as_opsmith(value)
    if isinstance(value, (tuple, list)):
        return (list if isinstance(value, list) else tuple)(map(_translated, value))
    if isinstance(value, dict):
        return {key: _translated(item) for key, item in value.items()}
    if isinstance(value, (torch.dtype, torch.layout, torch.memory_format)):
        return getattr(opsmith, name_of(value))
    if isinstance(value, torch.device):
        return opsmith.device(str(value))
    if isinstance(value, torch.nn.Module):
        raise Unsupported("a PyTorch module")
    return value


def replay(entry, dtype, *, strided=False, limit=None):
    """Raises at the first sample on which the two libraries differ. Returns how many agreed."""
    ours, theirs = (public_callable(module, entry.name) for module in (opsmith, torch))
    if ours is None:
        raise Unsupported("no such function")
    torch.manual_seed(0)
    samples = list(entry.sample_inputs("cpu", dtype))[:limit]
    for sample in samples:
        sample = sample.noncontiguous() if strided else sample
        arguments, keywords = (sample.input, *sample.args), sample.kwargs
        calls = [
            functools.partial(ours, *_translated(arguments), **_translated(keywords)),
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
