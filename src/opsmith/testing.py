"""Comparisons for tests."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from numbers import Number
from typing import Any

import opsmith._core as _core
from opsmith._compositions import unravel_index
from opsmith._construction import as_tensor, class_name
from opsmith._core import Tensor
from opsmith._generated import constants, top

__all__ = ["assert_close"]

# The default rtol and atol. Other dtypes must be equal.
_TOLERANCES = {
    constants.float16: (1e-3, 1e-5),
    constants.bfloat16: (1.6e-2, 1e-5),
    constants.float32: (1.3e-6, 1e-5),
    constants.float64: (1e-7, 1e-7),
    constants.complex32: (1e-3, 1e-5),
    constants.complex64: (1.3e-6, 1e-5),
    constants.complex128: (1e-7, 1e-7),
}
_MAX_NESTING = 64


def _pairs(actual: Any, expected: Any, path: tuple[Any, ...]) -> Iterator[tuple[Any, Any, str]]:
    where = "".join(f"[{key!r}]" for key in path)
    where = where and f"\n\nThe failure occurred for item {where}"
    if len(path) > _MAX_NESTING:
        raise ValueError(f"the values contain themselves, or nest over {_MAX_NESTING} deep")
    keys: Any
    if isinstance(actual, Mapping) and isinstance(expected, Mapping):
        if unshared := (keys := actual.keys()) ^ expected.keys():
            raise AssertionError(f"The keys of the mappings do not match: {unshared}{where}")
    elif all(isinstance(x, Sequence) and not isinstance(x, str) for x in (actual, expected)):
        if len(keys := range(len(actual))) != len(expected):
            lengths = f"{len(actual)} != {len(expected)}"
            raise AssertionError(f"The length of the sequences mismatch: {lengths}{where}")
    else:
        yield actual, expected, where
        return
    for key in keys:
        yield from _pairs(actual[key], expected[key], (*path, key))


def _tensors(actual: Any, expected: Any, allow_subclasses: bool) -> tuple[Tensor, Tensor]:
    pair = actual, expected
    if all(isinstance(x, Number) or _core.is_array_scalar(x) for x in pair):
        wide = {float: constants.float64, complex: constants.complex128}
        first, second = (as_tensor(x, wide.get(type(x))) for x in pair)
        if (first.dtype is constants.bool) == (second.dtype is constants.bool):
            return first, second
    are_related = isinstance(actual, type(expected)) or isinstance(expected, type(actual))
    if (are_related if allow_subclasses else type(actual) is type(expected)) and hasattr(
        actual, "__array__"
    ):
        return as_tensor(actual), as_tensor(expected)
    raise TypeError(f"cannot compare a {class_name(actual)} with a {class_name(expected)}")


def _difference(actual: Tensor, expected: Tensor, rtol: float, atol: float, equal_nan: bool) -> str:
    if actual.is_meta or expected.is_meta:
        return ""
    kind = (
        top.promote_types(actual.dtype, expected.dtype)
        if actual.dtype != expected.dtype
        else actual.dtype
    )
    actual, expected = (x.detach().to_dense().cpu().to(kind) for x in (actual, expected))
    wide = constants.complex128 if kind.is_complex else constants.float64
    if kind.itemsize == 1 and kind.is_floating_point:
        actual, expected = actual.float(), expected.float()
    is_far = ~top.isclose(actual, expected, rtol, atol, equal_nan)
    if not (count := int(is_far.sum())):
        return ""
    distance = (actual.to(wide) - expected.to(wide)).abs()
    share = f"{count} / {is_far.numel()} ({count / is_far.numel():.1%})"
    verdict = "close" if rtol or atol else "equal"
    lines = [f"Tensor-likes are not {verdict}!", "", f"Mismatched elements: {share}"]
    sizes = ("absolute", distance, atol), ("relative", distance / expected.to(wide).abs(), rtol)
    for name, values, allowed in sizes:
        largest, place = values.masked_fill(~is_far, 0).flatten().max(0)
        index = tuple(map(int, unravel_index(place, is_far.shape)))
        lines += [f"Greatest {name} difference: {float(largest)} at index {index}"]
        lines[-1] += f" (up to {allowed} allowed)"
    return "\n".join(lines)


def assert_close(
    actual: Any,
    expected: Any,
    *,
    allow_subclasses: bool = True,
    rtol: float | None = None,
    atol: float | None = None,
    equal_nan: bool = False,
    check_device: bool = True,
    check_dtype: bool = True,
    check_layout: bool = True,
    check_stride: bool = False,
    msg: str | Callable[[str], str] | None = None,
) -> None:
    """Fails unless `|actual - expected| <= atol + rtol * |expected|` everywhere.

    It takes tensors, arrays and numbers, in any nest of sequences and mappings. The default
    tolerances depend on the dtype.
    """
    if (rtol is None) != (atol is None):
        raise ValueError("give both rtol and atol, or neither")
    checked = {"shape": True, "layout": check_layout, "device": check_device, "dtype": check_dtype}

    def fault(first: Tensor, second: Tensor) -> str:
        forms = [
            (name, getattr(first, name), getattr(second, name)) for name in checked if checked[name]
        ]
        if check_stride and first.layout is second.layout is constants.strided:
            forms.append(("stride()", first.stride(), second.stride()))
        for name, one, other in forms:
            if one != other:
                return f"The values for attribute {name!r} do not match: {one} != {other}."
        defaults = [_TOLERANCES.get(x.dtype, (0, 0)) for x in (first, second)]
        relative, absolute = map(max, *defaults) if rtol is None or atol is None else (rtol, atol)
        return _difference(first, second, relative, absolute, equal_nan)

    try:
        for one, other, where in _pairs(actual, expected, ()):
            if one is None and other is None:
                continue
            if found := fault(*_tensors(one, other, allow_subclasses)):
                raise AssertionError(found + where)
    except AssertionError as error:
        text = str(error) if msg is None else msg if isinstance(msg, str) else msg(str(error))
        raise AssertionError(text) from None
