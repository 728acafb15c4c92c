"""What PyTorch has deprecated and older programs still use."""

from __future__ import annotations

import warnings
from numbers import Number
from typing import Any

import opsmith._core as _core
from opsmith._construction import legacy_tensor
from opsmith._core import Tensor
from opsmith._generated import constants

_Call = tuple[tuple[Any, ...], dict[str, Any]]

# Each op's factors, and how many tensors follow them.
_FACTORS = {
    **dict.fromkeys(("add", "sub"), (("alpha",), 1)),
    **dict.fromkeys(("addcmul", "addcdiv"), (("value",), 2)),
    **dict.fromkeys(("addmm", "addmv", "addr", "addbmm", "baddbmm"), (("beta", "alpha"), 2)),
}
_DTYPES = {
    "Float": constants.float32,
    "Double": constants.float64,
    "Half": constants.float16,
    "BFloat16": constants.bfloat16,
    "Long": constants.int64,
    "Int": constants.int32,
    "Short": constants.int16,
    "Char": constants.int8,
    "Byte": constants.uint8,
    "Bool": constants.bool,
    "ComplexFloat": constants.complex64,
    "ComplexDouble": constants.complex128,
}


class TensorType(type):
    """A dtype and a kind of device, as a class such as `FloatTensor`."""

    dtype: _core.dtype
    is_cuda: bool

    def __call__(cls, *arguments: Any, device: _core.device | str | None = None) -> Tensor:
        return legacy_tensor(arguments, device or ("cuda" if cls.is_cuda else "cpu"), cls.dtype)

    def __instancecheck__(cls, value: Any) -> bool:
        is_dense = isinstance(value, Tensor) and value.layout is constants.strided
        return is_dense and (value.dtype, value.is_cuda) == (cls.dtype, cls.is_cuda)


_TYPES = {
    f"{place}{name}Tensor": TensorType(
        f"{name}Tensor",
        (),
        {"dtype": dtype, "is_cuda": bool(place), "__module__": f"opsmith.{place}".rstrip(".")},
    )
    for place in ("", "cuda.")
    for name, dtype in _DTYPES.items()
}
FloatTensor, DoubleTensor, HalfTensor, BFloat16Tensor = list(_TYPES.values())[:4]
LongTensor, IntTensor, ShortTensor, CharTensor, ByteTensor, BoolTensor = list(_TYPES.values())[4:10]


def type_named(name: str) -> TensorType | None:
    """By its path below the package, such as `cuda.FloatTensor`."""
    return _TYPES.get(name)


def name_of(tensor: Tensor) -> str:
    """PyTorch's name, since that is what ported programs compare it with."""
    kind = next((name for name, dtype in _DTYPES.items() if dtype is tensor.dtype), None)
    place = "" if tensor.is_cpu else f"{tensor.device.type}."
    return f"torch.{place}{'sparse.' * tensor.is_sparse}{kind or str(tensor.dtype)[8:]}Tensor"


def converted(tensor: Tensor, kind: Any, non_blocking: bool, options: dict[str, Any]) -> Tensor:
    if kind is Tensor or kind in ("torch.Tensor", "opsmith.Tensor"):
        return tensor.to(Tensor(), non_blocking, **options)
    found = type_named(kind.partition(".")[2]) if isinstance(kind, str) else kind
    if not isinstance(found, TensorType):
        raise ValueError(f"invalid type: {kind!r}")
    place = "cpu" if not found.is_cuda else tensor.device if tensor.is_cuda else "cuda"
    return tensor.to(place, found.dtype, non_blocking, **options)


def typename(obj: Any, /) -> str:
    """A tensor's `type()`, or the name of anything else's class."""
    if isinstance(obj, Tensor):
        return name_of(obj)
    named = obj if hasattr(obj, "__qualname__") else type(obj)
    return f"{named.__module__}.{named.__qualname__}".removeprefix("builtins.")


def reduction_of(size_average: bool | None, reduce: bool | None, reduction: str) -> str:
    if size_average is None and reduce is None:
        return reduction
    is_kept, is_summed = (
        reduce is not None and not reduce,
        size_average is not None and not size_average,
    )
    chosen = "none" if is_kept else "sum" if is_summed else "mean"
    warnings.warn(
        f"size_average and reduce are deprecated; pass reduction={chosen!r}", stacklevel=3
    )
    return chosen


def _of_a_layer(
    op: _core.Op, arguments: tuple[Any, ...], keywords: dict[str, Any]
) -> dict[str, Any] | None:
    """The arguments by name, if `dim` is left out or the reduction is given as flags."""
    parameters = op.__signature__.parameters
    given = dict(zip(parameters, arguments, strict=False)) | keywords
    if len(given) != len(arguments) + len(keywords):
        return None
    if op.__name__ in ("softmax", "log_softmax", "softmin"):
        # PyTorch has `_stacklevel` before `dtype`.
        had_level = given.pop("_stacklevel", None) or (
            type(given.get("dtype")) is int and given.pop("dtype")
        )
        if given.get("dim") is not None or not isinstance(given.get("input"), Tensor):
            return given if had_level else None
        dim = 0 if given["input"].ndim in (0, 1, 3) else 1
        warnings.warn(f"{op.__name__} without a dim is deprecated; pass dim={dim}", stacklevel=2)
        return given | {"dim": dim}
    flags = [given.pop(name, None) for name in ("size_average", "reduce")]
    if "reduce" not in parameters or not any(isinstance(flag, bool) for flag in flags):
        return None
    return given | {"reduction": reduction_of(flags[0], flags[1], "mean")}


def _with_factors_first(name: str, is_method: bool, arguments: tuple[Any, ...]) -> _Call | None:
    """As in `x.add_(alpha, other)`, where the numbers that are now keywords stood by position."""
    keywords, count = _FACTORS[name]
    rest, last = list(arguments[:-count]), arguments[-count:]
    if len(keywords) > 1 and not is_method:  # `beta` stood before the input.
        rest[:2] = rest[1::-1]
    factors = rest[1:]
    are_numbers = all(isinstance(x, Number) or getattr(x, "ndim", None) == 0 for x in factors)
    if not (0 < len(factors) <= len(keywords) and are_numbers and isinstance(last[0], Tensor)):
        return None
    warnings.warn(
        f"{name} takes {keywords[0]} as a keyword; by position, it is deprecated", stacklevel=3
    )
    return (rest[0], *last), dict(zip(keywords, factors, strict=False))


def modernised(
    op: _core.Op, namespace: str, arguments: tuple[Any, ...], keywords: dict[str, Any]
) -> _Call | None:
    """What a refused call is today, if it has a deprecated form."""
    if namespace == "nn.functional":
        given = _of_a_layer(op, arguments, keywords)
        return None if given is None else ((), given)
    if (name := op.__name__.removesuffix("_")) not in _FACTORS:
        return None
    call = _with_factors_first(name, namespace == "Tensor", arguments)
    return None if call is None or call[1].keys() & keywords else (call[0], call[1] | keywords)
