"""Modules that only hold other modules, or parameters."""

from __future__ import annotations

import itertools
from collections import OrderedDict
from collections.abc import ItemsView, Iterable, Iterator, KeysView, Mapping, ValuesView
from typing import Any, Self, overload

from opsmith._core import Tensor
from opsmith.nn._module import Module, shown
from opsmith.nn._parameter import Parameter


def _renumber(container: Module, modules: list[Module]) -> None:
    container._modules.clear()
    for number, module in enumerate(modules):
        container.add_module(str(number), module)


class _Ordered(Module):
    def __len__(self) -> int:
        return len(self._modules)

    def __iter__(self) -> Iterator[Module]:
        return iter(self._modules.values())

    @overload
    def __getitem__(self, index: int) -> Module: ...
    @overload
    def __getitem__(self, index: slice) -> Self: ...
    def __getitem__(self, index: int | slice) -> Any:
        if not isinstance(index, slice):
            return list(self._modules.values())[index]
        named = OrderedDict(list(self._modules.items())[index])
        base, parts = (
            (Sequential, named)
            if isinstance(self, Sequential)
            else (ModuleList, list(named.values()))
        )
        try:
            return type(self)(parts)
        except TypeError:  # The subclass's constructor takes something else.
            return base(parts)  # type: ignore[arg-type]

    def __setitem__(self, index: int, module: Module) -> None:
        self.add_module(list(self._modules)[index], module)

    def __delitem__(self, index: int | slice) -> None:
        modules = list(self)
        del modules[index]
        _renumber(self, modules)

    def __iadd__(self, modules: Iterable[Module]) -> Self:
        return self.extend(modules)

    def append(self, module: Module) -> Self:
        number = len(self)
        while str(number) in self._modules:  # A slice keeps its modules' old numbers.
            number += 1
        self.add_module(str(number), module)
        return self

    def extend(self, modules: Iterable[Module]) -> Self:
        for module in list(modules):
            _Ordered.append(self, module)
        return self

    def insert(self, index: int, module: Module) -> Self:
        if not isinstance(module, Module):
            raise TypeError(f"a {type(module).__name__} is not a Module")
        modules = list(self)
        modules.insert(index, module)
        _renumber(self, modules)
        return self

    def pop(self, key: int | slice) -> Module:
        taken = self[key]
        del self[key]
        return taken


class Sequential(_Ordered):
    """Calls its modules in turn, each on the output of the one before. A dict names them."""

    def __init__(self, *args: Module | Mapping[str, Module]) -> None:
        super().__init__()
        given: Any = args
        is_named = len(args) == 1 and isinstance(args[0], Mapping)
        for name, module in given[0].items() if is_named else enumerate(given):
            self.add_module(str(name), module)

    def forward(self, input: Any) -> Any:
        for module in self._modules.values():
            input = module(input)
        return input

    def __add__(self, other: Sequential) -> Sequential:
        if not isinstance(other, Sequential):
            raise ValueError(f"only a Sequential can be added to one, not a {type(other).__name__}")
        return Sequential(*self, *other)

    def __mul__(self, count: int) -> Sequential:
        if count <= 0:
            raise ValueError(f"a Sequential cannot be repeated {count} times")
        return Sequential(*list(self) * count)

    __rmul__ = __mul__

    def __imul__(self, count: int) -> Self:
        return self.extend(list(self * count)[len(self) :])


class ModuleList(_Ordered):
    """A list whose modules count as parts of the module that holds it."""

    def __init__(self, modules: Iterable[Module] | None = None) -> None:
        super().__init__()
        if modules is not None:
            self.extend(modules)

    def __add__(self, other: Iterable[Module]) -> ModuleList:
        return ModuleList([*self, *other])

    def __repr__(self) -> str:
        lines, start = [], 0
        for text, run in itertools.groupby(map(repr, self)):
            count = len(list(run))
            place = f"({start}-{start + count - 1}): {count} x" if count > 1 else f"({start}):"
            lines.append(f"{place} {text}")
            start += count
        return shown(self, lines)


def _pairs(items: Any) -> Iterable[tuple[str, Any]]:
    return list(items.items()) if hasattr(items, "items") else items


class ModuleDict(Module):
    """A dict whose modules count as parts of the module that holds it."""

    def __init__(
        self, modules: Mapping[str, Module] | Iterable[tuple[str, Module]] | None = None
    ) -> None:
        super().__init__()
        if modules is not None:
            self.update(modules)

    def update(self, modules: Mapping[str, Module] | Iterable[tuple[str, Module]]) -> None:
        for name, module in _pairs(modules):
            self[name] = module

    def __getitem__(self, key: str) -> Module:
        module: Module = self._modules[key]
        return module

    def __setitem__(self, key: str, module: Module) -> None:
        self.add_module(key, module)

    def __delitem__(self, key: str) -> None:
        del self._modules[key]
        vars(self).pop(key, None)

    def __len__(self) -> int:
        return len(self._modules)

    def __iter__(self) -> Iterator[str]:
        return iter(self._modules)

    def __contains__(self, key: str) -> bool:
        return key in self._modules

    def keys(self) -> KeysView[str]:
        return self._modules.keys()

    def values(self) -> ValuesView[Module]:
        return self._modules.values()

    def items(self) -> ItemsView[str, Module]:
        return self._modules.items()

    def pop(self, key: str) -> Module:
        taken = self[key]
        del self[key]
        return taken

    def clear(self) -> None:
        for key in list(self):
            del self[key]


def _as_part(value: Any) -> Any:
    is_plain = isinstance(value, Tensor) and not isinstance(value, Parameter)
    return Parameter(value) if is_plain else value


def _listing(items: Iterable[tuple[Any, Any]]) -> str:
    return "\n".join(
        f"({key}): Parameter containing: [{value.dtype} of size {'x'.join(map(str, value.shape))}]"
        for key, value in items
        if isinstance(value, Tensor)
    )


class ParameterList(Module):
    """A list whose tensors count as parameters of the module that holds it."""

    def __init__(self, values: Iterable[Any] | None = None) -> None:
        super().__init__()
        self._size = 0
        self.extend([] if values is None else values)

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__({"_size": len(state["_parameters"]), **state})  # Format 1 had no size.

    def append(self, value: Any) -> Self:
        setattr(self, str(self._size), _as_part(value))
        self._size += 1
        return self

    def extend(self, values: Iterable[Any]) -> Self:
        for value in list(values):
            self.append(value)
        return self

    __iadd__ = extend

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return type(self)(list(self)[index])
        return getattr(self, str(range(len(self))[index]))

    def __setitem__(self, index: int, value: Any) -> None:
        setattr(self, str(range(len(self))[index]), _as_part(value))

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[Any]:
        return (self[index] for index in range(len(self)))

    def extra_repr(self) -> str:
        return _listing(enumerate(self))


class ParameterDict(Module):
    """A dict whose tensors count as parameters of the module that holds it.

    A plain dict's items are added in the order of their keys, as in PyTorch.
    """

    def __init__(self, parameters: Any = None) -> None:
        super().__init__()
        self._keys: dict[str, None] = {}
        if parameters is not None:
            self.update(parameters)

    def update(self, parameters: Any) -> None:
        pairs = _pairs(parameters)
        is_ordered = isinstance(parameters, OrderedDict) or not isinstance(parameters, Mapping)
        for key, value in pairs if is_ordered else sorted(pairs, key=lambda pair: pair[0]):
            self[key] = value

    def __getitem__(self, key: str) -> Any:
        if key not in self:
            raise KeyError(key)
        return getattr(self, key)

    def __setitem__(self, key: str, value: Any) -> None:
        setattr(self, key, _as_part(value))
        self._keys[key] = None

    def __delitem__(self, key: str) -> None:
        del self._keys[key]
        delattr(self, key)

    def __len__(self) -> int:
        return len(self._keys)

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __contains__(self, key: str) -> bool:
        return key in self._keys

    def keys(self) -> KeysView[str]:
        return self._keys.keys()

    def values(self) -> list[Any]:
        return [self[key] for key in self]

    def items(self) -> list[tuple[str, Any]]:
        return [(key, self[key]) for key in self]

    def get(self, key: str, default: Any = None) -> Any:
        return self[key] if key in self else default  # noqa: SIM401

    def setdefault(self, key: str, default: Any = None) -> Any:
        if key not in self:
            self[key] = default
        return self[key]

    def pop(self, key: str) -> Any:
        taken = self[key]
        del self[key]
        return taken

    def clear(self) -> None:
        for key in list(self):
            del self[key]

    def copy(self) -> ParameterDict:
        return ParameterDict(self)

    def extra_repr(self) -> str:
        return _listing(self.items())
