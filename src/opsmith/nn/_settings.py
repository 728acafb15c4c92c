"""Makes a layer from a list of its settings and, often, the function that it applies."""

import linecache
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias, TypeVar, dataclass_transform

import opsmith._core as _core
from opsmith._generated import top
from opsmith.nn._parameter import Parameter
from opsmith.types import Device as Device

T = TypeVar("T")
Sizes: TypeAlias = int | Sequence[int]
DType: TypeAlias = _core.dtype | None

_REQUIRED = object()
# These reach a loss's `_opsmith_prepare`, and are not kept.
_DEPRECATED = "size_average", "reduce"


def _define(cls: type, name: str, lines: list[str], /, **scope: Any) -> None:
    """Real source gives the method a true signature, and no overhead."""
    source, path = "\n    ".join(lines) + "\n", f"<{cls.__name__}.{name}>"
    linecache.cache[path] = len(source), None, source.splitlines(keepends=True), path
    scope["__name__"] = cls.__module__
    exec(compile(source, path, "exec"), scope)
    scope[name].__qualname__ = f"{cls.__name__}.{name}"
    setattr(cls, name, scope[name])


@dataclass_transform(eq_default=False)
def layer(
    function: Callable[..., Any] | None = None, inputs: str = "input", *, shows: str | None = None
) -> Callable[[type[T]], type[T]]:
    """The annotations of the class, after those of its base, become the constructor's arguments.

    Those after `_` are keywords. Each becomes an attribute, and `_opsmith_prepare` then runs.
    `forward` passes `inputs`, and every setting by name, to `function`. `repr` shows each setting
    too, or else fills in `shows`.
    """

    def make(cls: Any) -> Any:
        own = {name: vars(cls).get(name, _REQUIRED) for name in cls.__annotations__}
        # A default must not stay behind as a class attribute, where it would hide a buffer.
        for name in own.keys() & vars(cls).keys():
            delattr(cls, name)
        cls._opsmith_settings = defaults = getattr(cls, "_opsmith_settings", {}) | own
        kept = [name for name in defaults if name not in ("_", *_DEPRECATED)]
        if own:
            first = next(c for c in reversed(cls.__mro__) if "_opsmith_settings" in vars(c))
            listed = [
                "*" if name == "_" else name if value is _REQUIRED else f"{name}=defaults[{name!r}]"
                for name, value in defaults.items()
            ]
            lines = [f"def __init__(self, {', '.join(listed)}):", "super(first, self).__init__()"]
            lines += [f"self.{name} = {name}" for name in kept]
            if hasattr(cls, "_opsmith_prepare"):
                old = [name for name in _DEPRECATED if name in defaults]
                lines += [f"self._opsmith_prepare({', '.join(old)})"]
            _define(cls, "__init__", lines, first=first, defaults=defaults)
        if function:
            given = [name for name in inputs.split(", ") if "=self." not in name]
            passed = [
                re.sub(r"(\w+)=None", r"\1=\1", inputs),
                *(f"{name}=self.{name}" for name in kept),
            ]
            lines = [
                f"def forward(self, {', '.join(given)}):",
                f"return function({', '.join(passed)})",
            ]
            _define(cls, "forward", lines, function=function)
            cls.__doc__ = cls.__doc__ or f"`functional.{function.__name__}` as a layer."
        if "extra_repr" not in vars(cls) and (own or shows is not None):
            cls.extra_repr = lambda self: (
                described(self, *kept) if shows is None else shows.format_map(vars(self))
            )
        return cls

    return make


def described(module: Any, *names: str) -> str:
    """Those settings as `name=value`, leaving out an `inplace` that is off."""
    values = {name: getattr(module, name) for name in names}
    return ", ".join(f"{k}={v}" for k, v in values.items() if k != "inplace" or v)


def per_dimension(value: Any, count: int) -> tuple[Any, ...]:
    is_several = isinstance(value, Iterable) and getattr(value, "ndim", 1) > 0
    return tuple(value) if is_several else (value,) * count


def _ntuple(n: int, name: str = "parse") -> Callable[[Any], tuple[Any, ...]]:
    return lambda value: per_dimension(value, n)


_single, _pair, _triple, _quadruple = map(_ntuple, (1, 2, 3, 4))


def _reverse_repeat_tuple(t: Sequence[T], n: int) -> tuple[T, ...]:
    return tuple(item for item in reversed(t) for _ in range(n))


def consume_prefix_in_state_dict_if_present(state_dict: dict[str, Any], prefix: str) -> None:
    """Takes a prefix such as `module.` off the keys that have it, in place."""
    for key in [key for key in state_dict if key.startswith(prefix)]:
        state_dict[key.removeprefix(prefix)] = state_dict.pop(key)


def new_parameter(shape: Sequence[int], device: Device, dtype: DType) -> Parameter:
    return Parameter(top.empty(shape, device=device, dtype=dtype))
