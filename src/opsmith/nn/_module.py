from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple, Self

import opsmith._core as _core
from opsmith._construction import adopted, class_name
from opsmith._core import Tensor
from opsmith._generated import constants, private, top
from opsmith._modes import no_grad
from opsmith._tensor_methods import RemovableHandle
from opsmith.nn._parameter import Parameter


class IncompatibleKeys(NamedTuple):
    missing_keys: list[str]
    unexpected_keys: list[str]


def _joined(prefix: str, name: str) -> str:
    return f"{prefix}.{name}" if prefix else name


def _fault(key: str, own: Tensor, given: Any, assign: bool) -> str | None:
    """Why `given` could not be loaded in place of `own`. Finding that out changes neither."""
    if not isinstance(given, Tensor):
        return f"{key} is a {class_name(given)}, not a tensor"
    if given.shape != own.shape:
        shapes = f"{list(given.shape)} in the checkpoint, {list(own.shape)} here"
        return f"size mismatch for {key}: {shapes}"
    if own.is_meta and not assign:
        return f"{key} is a meta tensor, which holds no data; pass assign=True"
    try:
        if assign and isinstance(own, Parameter):
            Parameter(given, own.requires_grad)
        elif not assign:
            private.check_copy(own, given)
    except (RuntimeError, TypeError) as error:
        return f"{key} cannot be loaded: {error}"
    return None


class Module:
    """A layer or a model. A subclass sets its parts as attributes, and defines `forward`."""

    forward: Callable[..., Any]
    training: bool
    # Each part is also an ordinary attribute, so that `forward` reads it at full speed.
    _parameters: dict[str, Any]
    _buffers: dict[str, Any]
    _modules: dict[str, Any]
    _unsaved_buffers: set[str]
    _forward_hooks: dict[object, Callable[..., Any]]

    def __new__(cls, *arguments: Any, **keywords: Any) -> Self:
        module = super().__new__(cls)
        vars(module).update(training=True, _parameters={}, _buffers={}, _modules={})
        vars(module).update(_unsaved_buffers=set(), _forward_hooks={})
        return module

    def __init__(self) -> None:
        pass

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        output = self.forward(*arguments, **keywords)
        if self._forward_hooks:
            for hook in list(self._forward_hooks.values()):
                replacement = hook(self, arguments, output)
                output = output if replacement is None else replacement
        return output

    def register_forward_hook(self, hook: Callable[..., Any]) -> RemovableHandle:
        """Calls `hook(module, args, output)` after each `forward`. It may return a new output."""
        key = object()
        self._forward_hooks[key] = hook
        return RemovableHandle(lambda: self._forward_hooks.pop(key, None))

    def _register(self, registry: dict[str, Any], kind: type, name: str, value: Any) -> None:
        if not (value is None or isinstance(value, kind)):
            given = type(value).__name__
            raise TypeError(
                f"cannot assign a {given} as '{name}': {kind.__name__} or None expected"
            )
        if not name or "." in name or hasattr(type(self), name):
            raise KeyError(f"{name!r} cannot name a part: it is empty, dotted or a class attribute")
        for other in (self._parameters, self._buffers, self._modules):
            if other is not registry:
                other.pop(name, None)
        registry[name] = vars(self)[name] = value

    def register_parameter(self, name: str, param: Parameter | None) -> None:
        self._register(self._parameters, Parameter, name, param)

    def register_buffer(self, name: str, tensor: Tensor | None, persistent: bool = True) -> None:
        """Adds an untrained tensor that moves with the module. A persistent one is saved."""
        self._register(self._buffers, Tensor, name, tensor)
        (self._unsaved_buffers.discard if persistent else self._unsaved_buffers.add)(name)

    def add_module(self, name: str, module: Module | None) -> None:
        self._register(self._modules, Module, name, module)

    def __setattr__(self, name: str, value: Any) -> None:
        if isinstance(value, Parameter) or name in self._parameters:
            self.register_parameter(name, value)
        elif isinstance(value, Module) or name in self._modules:
            self.add_module(name, value)
        elif name in self._buffers:
            self._register(self._buffers, Tensor, name, value)
        else:
            super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        for registry in (self._parameters, self._buffers, self._modules):
            registry.pop(name, None)
        super().__delattr__(name)

    def __getattr__(self, name: str) -> Any:
        """Tells type checkers that parameters and children are attributes. It finds nothing new."""
        return object.__getattribute__(self, name)

    def named_children(self) -> Iterator[tuple[str, Module]]:
        first_names: dict[int, str] = {}
        for name, child in self._modules.items():
            if child is not None and first_names.setdefault(id(child), name) == name:
                yield name, child

    def children(self) -> Iterator[Module]:
        return (child for _, child in self.named_children())

    def named_modules(
        self, memo: set[Module] | None = None, prefix: str = "", remove_duplicate: bool = True
    ) -> Iterator[tuple[str, Module]]:
        """This module and all below it, each with its dotted path."""
        memo = set() if memo is None else memo
        if self not in memo:
            if remove_duplicate:
                memo.add(self)
            yield prefix, self
            for name, child in self._modules.items():
                if child is not None:
                    yield from child.named_modules(memo, _joined(prefix, name), remove_duplicate)

    def modules(self) -> Iterator[Module]:
        return (module for _, module in self.named_modules())

    def get_submodule(self, target: str) -> Module:
        """The module at a dotted path."""
        module = self
        for name in target.split(".") if target else ():
            if module._modules.get(name) is None:
                raise AttributeError(f"{type(module).__name__} has no module '{name}'")
            module = module._modules[name]
        return module

    def _named_tensors(
        self, registry: str, prefix: str, recurse: bool, remove_duplicate: bool
    ) -> Iterator[tuple[str, Any]]:
        seen: set[int] = set()
        modules = (
            self.named_modules(None, prefix, remove_duplicate) if recurse else [(prefix, self)]
        )
        for path, module in modules:
            for name, tensor in getattr(module, registry).items():
                if tensor is not None and not (remove_duplicate and id(tensor) in seen):
                    seen.add(id(tensor))
                    yield _joined(path, name), tensor

    def named_parameters(
        self, prefix: str = "", recurse: bool = True, remove_duplicate: bool = True
    ) -> Iterator[tuple[str, Parameter]]:
        return self._named_tensors("_parameters", prefix, recurse, remove_duplicate)

    def parameters(self, recurse: bool = True) -> Iterator[Parameter]:
        return (parameter for _, parameter in self.named_parameters(recurse=recurse))

    def named_buffers(
        self, prefix: str = "", recurse: bool = True, remove_duplicate: bool = True
    ) -> Iterator[tuple[str, Tensor]]:
        return self._named_tensors("_buffers", prefix, recurse, remove_duplicate)

    def buffers(self, recurse: bool = True) -> Iterator[Tensor]:
        return (buffer for _, buffer in self.named_buffers(recurse=recurse))

    def _state(self) -> Iterator[tuple[str, Module, str, Tensor]]:
        """Each saved tensor, with its key, its module and its name there."""
        for path, module in self.named_modules(remove_duplicate=False):
            for name, tensor in [*module._parameters.items(), *module._buffers.items()]:
                if tensor is not None and name not in module._unsaved_buffers:
                    yield _joined(path, name), module, name, tensor

    def state_dict(self, *, prefix: str = "", keep_vars: bool = False) -> dict[str, Tensor]:
        """The parameters and persistent buffers, under PyTorch's keys. They share memory."""
        return {prefix + key: t if keep_vars else t.detach() for key, _, _, t in self._state()}

    def load_state_dict(
        self, state_dict: Mapping[str, Any], strict: bool = True, assign: bool = False
    ) -> IncompatibleKeys:
        """Copies the tensors in or, with `assign`, adopts them. On an error nothing is changed."""
        own = {key: tensor for key, _, _, tensor in self._state()}
        # Many published weights lack this counter of batch normalisation's, and PyTorch allows it.
        missing = [k for k in own if k not in state_dict and not k.endswith("num_batches_tracked")]
        keys = IncompatibleKeys(missing, [key for key in state_dict if key not in own])
        faults = [
            f"{kind} key(s) in state_dict: {', '.join(map(repr, names))}"
            for kind, names in zip(("Missing", "Unexpected"), keys, strict=True)
            if strict and names
        ]
        given = {key: adopted(state_dict[key]) for key in own if key in state_dict}
        with no_grad():
            faults += filter(None, (_fault(k, own[k], value, assign) for k, value in given.items()))
            if faults:
                raise RuntimeError("\n\t".join([f"Cannot load {type(self).__name__}:", *faults]))
            for key, module, name, tensor in [s for s in self._state() if s[0] in given]:
                if not assign:
                    tensor.copy_(given[key])
                elif name in module._parameters:
                    setattr(module, name, Parameter(given[key], tensor.requires_grad))
                else:
                    setattr(module, name, given[key])
        return keys

    def train(self, mode: bool = True) -> Self:
        """Sets `training` here and below, which dropout and batch normalisation obey."""
        if not isinstance(mode, bool):
            raise ValueError("training mode is expected to be boolean")
        self.training = mode
        for child in self.children():
            child.train(mode)
        return self

    def eval(self) -> Self:
        return self.train(False)

    def apply(self, fn: Callable[[Module], object]) -> Self:
        """Calls `fn` on every module below this one, and then on this one."""
        for child in self.children():
            child.apply(fn)
        fn(self)
        return self

    def requires_grad_(self, requires_grad: bool = True) -> Self:
        for parameter in self.parameters():
            parameter.requires_grad_(requires_grad)
        return self

    def zero_grad(self, set_to_none: bool = True) -> None:
        private.zero_grad(list(self.parameters()), set_to_none)

    def _convert(self, convert: Callable[[Tensor], Tensor]) -> Self:
        with no_grad():
            for parameter in self.parameters():
                grad, parameter.data = parameter.grad, convert(parameter)
                parameter.grad = None if grad is None else convert(grad)
            for module in self.modules():
                for name, buffer in list(module.named_buffers("", False, False)):
                    setattr(module, name, convert(buffer))
                module._converted()
        return self

    def _converted(self) -> None:
        """Lets a layer react to its tensors having moved."""

    def to(self, *arguments: Any, **keywords: Any) -> Self:
        """Converts in place as `Tensor.to` does, but leaves the dtype of integer tensors alone."""
        order = keywords.pop("memory_format", None)
        rank = {constants.channels_last: 4, constants.channels_last_3d: 5}.get(order)
        probe = top.empty(0).to(*arguments, **keywords)
        if not (probe.is_floating_point() or probe.is_complex()):
            raise TypeError(f"a module converts to a floating or complex dtype, not {probe.dtype}")

        def convert(tensor: Tensor) -> Tensor:
            moved = tensor.to(*arguments, **keywords)
            if not (tensor.is_floating_point() or tensor.is_complex()):
                return tensor.to(moved.device)
            return moved.to(memory_format=order) if rank in (None, tensor.ndim) else moved

        return self._convert(convert)

    def cpu(self) -> Self:
        return self.to("cpu")

    def cuda(self, device: _core.device | str | int | None = None) -> Self:
        return self._convert(lambda t: t.cuda(device))

    def float(self) -> Self:
        return self._convert(lambda t: t.float() if t.is_floating_point() else t)

    def double(self) -> Self:
        return self._convert(lambda t: t.double() if t.is_floating_point() else t)

    def half(self) -> Self:
        return self._convert(lambda t: t.half() if t.is_floating_point() else t)

    def bfloat16(self) -> Self:
        return self._convert(lambda t: t.bfloat16() if t.is_floating_point() else t)

    def extra_repr(self) -> str:
        """The settings that `repr` shows: by default, those named like constructor arguments."""
        code = getattr(type(self).__init__, "__code__", None)
        names = code.co_varnames[1 : code.co_argcount + code.co_kwonlyargcount] if code else ()
        settings = {name: vars(self)[name] for name in names if name in vars(self)}
        plain = (bool, int, float, str, tuple)
        return ", ".join(f"{k}={v!r}" for k, v in settings.items() if isinstance(v, plain))

    def __repr__(self) -> str:
        lines = [f"({name}): {child!r}" for name, child in self._modules.items()]
        if not lines:
            return f"{type(self).__name__}({self.extra_repr()})"
        body = "\n".join(filter(None, [self.extra_repr(), *lines])).replace("\n", "\n  ")
        return f"{type(self).__name__}(\n  {body}\n)"
