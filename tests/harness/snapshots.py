"""Copies of everything that a call can change, in either library, and their comparison."""

import ctypes
import functools
from dataclasses import dataclass

import torch

import opsmith

TENSORS = (torch.Tensor, opsmith.Tensor)


def seen_by_torch(tensor):
    """The same memory and version counter. The tensor itself gains no holder that outlives this."""
    alias = tensor.detach()
    return alias if isinstance(alias, torch.Tensor) else opsmith.to_torch(alias)


def parts(value, path):
    """The tensors and plain values inside a value, each with its path."""
    if isinstance(value, TENSORS):
        yield path, value
        if value.is_leaf:
            yield from parts(value.grad, f"{path}.grad")
    elif isinstance(value, (tuple, list, dict)):
        yield path, type(value).__name__
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from parts(item, f"{path}[{key!r}]")
    elif hasattr(value, "named_parameters"):
        yield from parts(dict([*value.named_parameters(), *value.named_buffers()]), path)
    elif hasattr(value, "state_dict"):
        yield from parts(value.state_dict(), path)
    elif hasattr(value, "get_state"):
        yield path, seen_by_torch(value.get_state()).numpy().tobytes()
    else:
        yield path, value.hex() if isinstance(value, float) else value


@dataclass
class Copy:
    values: torch.Tensor
    form: dict
    strides: list | None
    version: int | None
    memory: int | None

    @classmethod
    def of(cls, tensor):
        alias = seen_by_torch(tensor.to_dense() if tensor.is_sparse else tensor)
        form = {
            "is PyTorch's": isinstance(tensor, torch.Tensor),
            "shape": tuple(alias.shape),
            "dtype": alias.dtype,
            "is_sparse": tensor.is_sparse,
            "requires_grad": tensor.requires_grad,
        }
        if tensor.is_sparse:
            return cls(alias, form, None, None, None)
        # A stride means nothing along a dimension of one element, or in an empty tensor.
        strides = [s for s, n in zip(alias.stride(), alias.shape, strict=True) if n > 1]
        return cls(
            alias.resolve_conj().resolve_neg().clone(memory_format=torch.contiguous_format),
            form,
            strides if alias.numel() else None,
            None if alias.is_inference() else alias._version,
            alias.untyped_storage().data_ptr(),
        )

    @functools.cached_property
    def bits(self):
        return ctypes.string_at(self.values.data_ptr(), self.values.nbytes)


def snapshot(**values):
    return {
        path: Copy.of(part) if isinstance(part, TENSORS) else part
        for name, value in values.items()
        for path, part in parts(value, name)
    }


def finite(values):
    """The magnitudes of the values that are finite, and a zero."""
    sizes = (values.abs() if values.is_complex() else values).double().abs().flatten()
    return torch.cat([sizes[sizes.isfinite()], sizes.new_zeros(1)])


def rounding(expected, dtype=None):
    """What another order of arithmetic in `dtype` may change, in values of about unit size."""
    if not (expected.is_floating_point() or expected.is_complex()):
        return 0
    info = torch.finfo(dtype or expected.dtype)
    return (256 if info.bits > 16 else 4) * info.eps * max(1, float(finite(expected).max()))


def assert_agree(actual, expected, tolerance=None):
    """Compares snapshots bit for bit, or within `tolerance(path, expected values)`."""
    assert actual.keys() == expected.keys(), set(actual) ^ set(expected)
    inputs = {
        copy.memory
        for path, copy in expected.items()
        if isinstance(copy, Copy) and not path.startswith("result")
    }
    for path, theirs in expected.items():
        mine = actual[path]
        assert type(mine) is type(theirs), f"{path} is {mine}, not {theirs}"
        if not isinstance(theirs, Copy):
            assert mine == theirs, f"{path} is {mine!r:.200}, not {theirs!r:.200}"
            continue
        assert mine.form == theirs.form, f"{path} has {mine.form}, not {theirs.form}"
        assert mine.version is not None or theirs.version is None, f"{path} is an inference tensor"
        # A result that would share an input's memory is a copy.
        if not (path.startswith("result") and theirs.memory in inputs):
            assert mine.strides == theirs.strides, (
                f"{path} has strides {mine.strides}, not {theirs.strides}"
            )
        if mine.bits == theirs.bits:
            continue
        limit = tolerance(path, theirs.values) if tolerance else 0
        if not torch.allclose(mine.values, theirs.values, rtol=0, atol=limit, equal_nan=True):
            torch.testing.assert_close(
                mine.values,
                theirs.values,
                rtol=0,
                atol=limit,
                equal_nan=True,
                msg=f"{path}: {{}}".format,
            )
        assert tolerance, f"{path} has other bits"


def versions(**values):
    """The version counter of each tensor that has one and has elements, apart from gradients."""
    return {
        path: seen_by_torch(part)._version
        for name, value in values.items()
        for path, part in parts(value, name)
        if isinstance(part, TENSORS) and not path.endswith(".grad")
        if part.numel() and not (part.is_sparse or part.is_inference())
    }


def moved_versions(earlier, later):
    """The paths whose counters differ between `versions` and a later snapshot."""
    return {
        path
        for path, version in earlier.items()
        if getattr(later.get(path), "version", version) != version
    }
