"""Makes a module compute one of its tensors from others, each time that it is read."""

from __future__ import annotations

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from opsmith._core import Tensor
from opsmith._modes import no_grad
from opsmith.nn._containers import ModuleDict, ModuleList
from opsmith.nn._module import Module
from opsmith.nn._parameter import Parameter

__all__ = ["ParametrizationList", "cached", "is_parametrized", "register_parametrization"]
__all__ += ["remove_parametrizations", "type_before_parametrizations"]

_this_thread = threading.local()


@contextmanager
def cached() -> Iterator[None]:
    """Computes each parametrised tensor only once inside the block."""
    outer = getattr(_this_thread, "cache", None)
    _this_thread.cache = {} if outer is None else outer
    try:
        yield
    finally:
        _this_thread.cache = outer


@no_grad()
def _inverse(steps: Sequence[Module], value: Any, is_needed: bool) -> Any:
    for step in reversed(steps):
        if hasattr(step, "right_inverse"):
            try:
                value = step.right_inverse(value)
            except NotImplementedError:
                if is_needed:
                    raise
        elif is_needed:
            raise RuntimeError(f"{type(step).__name__} does not define right_inverse()")
    return value


def _keep(module: Module, name: str, tensor: Tensor) -> None:
    if isinstance(tensor, Parameter):
        module.register_parameter(name, tensor)
    else:
        module.register_buffer(name, tensor)


class ParametrizationList(ModuleList):
    """The steps from `original`, or from `original0`, `original1` and so on, to one tensor."""

    def __init__(self, modules: Sequence[Module], original: Tensor) -> None:
        super().__init__(modules)
        start = _inverse(modules, original, is_needed=False)
        self.is_tensor = isinstance(start, Tensor)
        self.ntensors = 1 if self.is_tensor else len(start)
        if self.is_tensor:
            original.data = start.data
            _keep(self, "original", original)
        for number, part in enumerate(() if self.is_tensor else start):
            is_trained = isinstance(original, Parameter)
            _keep(
                self,
                f"original{number}",
                Parameter(part, original.requires_grad) if is_trained else part,
            )

    def originals(self) -> list[Tensor]:
        names = ["original"] if self.is_tensor else [f"original{n}" for n in range(self.ntensors)]
        return [getattr(self, name) for name in names]

    def right_inverse(self, value: Tensor) -> None:
        """Sets the originals so that the tensor is `value`."""
        start = _inverse(list(self), value, is_needed=True)
        for original, part in zip(
            self.originals(), [start] if self.is_tensor else start, strict=True
        ):
            original.data = part.data

    def forward(self) -> Any:
        values = self.originals()
        for step in self:
            values = [step(*values)]
        return values[0]


def _computed(name: str) -> property:
    def get(module: Module) -> Any:
        steps, cache = module.parametrizations[name], getattr(_this_thread, "cache", None)
        if cache is None:
            return steps()
        return cache[steps] if steps in cache else cache.setdefault(steps, steps())

    return property(get, lambda module, value: module.parametrizations[name].right_inverse(value))


def _blank(base: type[Module], names: list[str]) -> Any:
    """Pickles name this function."""
    return base.__new__(_class_with(base, names))


def _reduce(module: Module, protocol: int) -> Any:
    return _blank, (type(module).__bases__[0], list(module.parametrizations)), module.__getstate__()


def _class_with(base: type[Module], names: list[str]) -> Any:
    """A class that has a property for each name."""
    members = {"__reduce_ex__": _reduce, **{name: _computed(name) for name in names}}
    return type(f"Parametrized{base.__name__}", (base,), members) if names else base


def is_parametrized(module: Module, tensor_name: str | None = None) -> bool:
    """Whether that tensor of the module is, or any."""
    held = module._modules.get("parametrizations") or ()
    return len(held) > 0 if tensor_name is None else tensor_name in held


def type_before_parametrizations(module: Module) -> type[Module]:
    """The class that the module had."""
    return type(module).__bases__[0] if is_parametrized(module) else type(module)


def register_parametrization(
    module: Module, tensor_name: str, parametrization: Module, *, unsafe: bool = False
) -> Module:
    """Makes the tensor be `parametrization` of what it was, which is what is trained from now on.

    If that has a `right_inverse`, the tensor keeps its value and can be assigned. Unless `unsafe`,
    it is run once, to check that it keeps the shape and the dtype.
    """
    parametrization.train(module.training)
    is_further = is_parametrized(module, tensor_name)
    if not is_further and {**module._parameters, **module._buffers}.get(tensor_name) is None:
        raise ValueError(f"{type(module).__name__} has no parameter or buffer '{tensor_name}'")
    before = getattr(module, tensor_name)
    memory = before.data
    steps = None if is_further else ParametrizationList([parametrization], before)
    if not unsafe:
        after = parametrization(before) if steps is None else steps()
        if not isinstance(after, Tensor) or (after.shape, after.dtype) != (
            memory.shape,
            memory.dtype,
        ):
            before.data = memory
            raise ValueError("a parametrization must keep the shape and dtype, unless unsafe=True")
    if steps is None:
        module.parametrizations[tensor_name].append(parametrization)
        return module
    base = type_before_parametrizations(module)
    delattr(module, tensor_name)
    if not is_parametrized(module):
        module.parametrizations = ModuleDict()
    module.parametrizations[tensor_name] = steps
    module.__class__ = _class_with(base, list(module.parametrizations))
    return module


def remove_parametrizations(
    module: Module, tensor_name: str, leave_parametrized: bool = True
) -> Module:
    """Makes it a plain tensor again, with its present value or else the original's."""
    if not is_parametrized(module, tensor_name):
        raise ValueError(f"{type(module).__name__} has no parametrization of '{tensor_name}'")
    steps = module.parametrizations[tensor_name]
    if not (steps.is_tensor or leave_parametrized):
        raise ValueError("a tensor that is made from several can only be left parametrized")
    tensor = first = steps.originals()[0]
    if leave_parametrized:
        value = getattr(module, tensor_name).detach()
        if steps.is_tensor:
            tensor.data = value
        else:
            tensor = (
                Parameter(value, first.requires_grad) if isinstance(first, Parameter) else value
            )
    base = type_before_parametrizations(module)
    del module.parametrizations[tensor_name]
    module.__class__ = _class_with(base, list(module.parametrizations))
    if not is_parametrized(module):
        del module.parametrizations
    _keep(module, tensor_name, tensor)
    return module
