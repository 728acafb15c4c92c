from __future__ import annotations

import builtins
import functools
from collections import OrderedDict
from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

import opsmith._core as _core
import opsmith.nn._access as _access
import opsmith.nn._loading as _loading
import opsmith.nn._parts as _parts
from opsmith._core import Tensor
from opsmith._generated import constants, private, top
from opsmith._hooks import Hook, Hooks, RemovableHandle, added
from opsmith._tensor_methods import LeftOut
from opsmith.nn._parameter import Buffer, Parameter, is_lazy

_FORMAT = 2
_HOOKS = [
    "_forward_hooks",
    "_forward_hooks_with_kwargs",
    "_forward_hooks_always_called",
    "_forward_pre_hooks",
    "_forward_pre_hooks_with_kwargs",
    "_backward_hooks",
    "_backward_pre_hooks",
    "_state_dict_hooks",
    "_state_dict_pre_hooks",
    "_load_state_dict_pre_hooks",
    "_load_state_dict_post_hooks",
]


class IncompatibleKeys(NamedTuple):
    missing_keys: list[str]
    unexpected_keys: list[str]

    def __repr__(self) -> str:
        if not (self.missing_keys or self.unexpected_keys):
            return "<All keys matched successfully>"
        return f"IncompatibleKeys(missing_keys={self[0]}, unexpected_keys={self[1]})"


def _after_parts(lookup: Callable[[Any, str], Any]) -> Callable[[Any, str], Any]:
    @functools.wraps(lookup)
    def __getattr__(self: Any, name: str) -> Any:
        is_part = any(name in vars(self).get(registry, ()) for registry in _parts.REGISTRIES)
        return _access.find_part(self, name) if is_part else lookup(self, name)

    return __getattr__


def _takes_a_destination(module: Module) -> bool:
    code = getattr(module.state_dict, "__code__", None)
    return not code or bool(code.co_flags & 8) or "destination" in code.co_varnames


class Module:
    """A layer or a model. A subclass sets its parts as attributes, and defines `forward`."""

    __module__ = "opsmith.nn"
    _version: ClassVar[int] = 1
    call_super_init: ClassVar[bool] = False
    _is_full_backward_hook: bool | None = None
    compile = LeftOut("opsmith.nn.Module.compile")
    share_memory = LeftOut("opsmith.nn.Module.share_memory")

    training: bool
    _parameters: dict[str, Any]
    _buffers: dict[str, Any]
    _modules: dict[str, Any]
    _non_persistent_buffers_set: set[str]

    def __new__(cls, *arguments: Any, **keywords: Any) -> Self:
        module = super().__new__(cls)
        own = vars(module)
        own.update(training=True, _parameters={}, _buffers={}, _modules={})
        own.update(_non_persistent_buffers_set=set(), _opsmith_format=_FORMAT)
        own.update({name: OrderedDict() for name in _HOOKS})
        return module

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        if self.call_super_init:
            super().__init__(*args, **kwargs)
        elif args or kwargs:
            raise TypeError(
                f"{type(self).__name__} passed arguments on to Module, which takes none"
            )

    def __init_subclass__(cls, **keywords: Any) -> None:
        super().__init_subclass__(**keywords)
        # Pickles name a class by its module, and the private modules may move.
        if cls.__module__.startswith("opsmith.nn._") and cls.__name__[0] != "_":
            cls.__module__ = "opsmith.nn"
        # One that never asks its base could not reach the parts at all.
        lookup: Any = vars(cls).get("__getattr__")
        if hasattr(lookup, "__code__") and "__getattr__" not in lookup.__code__.co_names:
            setattr(cls, "__getattr__", _after_parts(lookup))  # noqa: B010

    if TYPE_CHECKING:
        forward: Callable[..., Any]

        def __call__(self, /, *arguments: Any, **keywords: Any) -> Any: ...
        def _call_impl(self, /, *arguments: Any, **keywords: Any) -> Any: ...
        def __getattr__(self, name: str) -> Any: ...
    else:
        __call__ = _call_impl = _access.call
        __getattr__ = _access.find_part

        def forward(self, *arguments, **keywords):
            raise NotImplementedError(f"{type(self).__name__} does not define forward()")

    def __setattr__(self, name: str, value: Any) -> None:
        own = vars(self)
        if isinstance(value, Parameter) or name in own.get("_parameters", ()):
            self.register_parameter(name, value)
        elif isinstance(value, Module) or name in own.get("_modules", ()):
            _parts.register(self, "_modules", Module, name, value)
        elif isinstance(value, Buffer):
            self.register_buffer(name, value, value.persistent)
        elif name in own.get("_buffers", ()):
            _parts.register(self, "_buffers", Tensor, name, value)
        else:
            _parts.warn_if_pytorchs(self, name, value)
            super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        for registry in (self._parameters, self._buffers, self._modules):
            if name in registry:
                del registry[name]
                vars(self).pop(name, None)
                return self._non_persistent_buffers_set.discard(name)
        super().__delattr__(name)

    def __dir__(self) -> list[str]:
        names = {*super().__dir__(), *self._parameters, *self._buffers, *self._modules}
        return sorted(name for name in names if not name[0].isdigit())

    def __getstate__(self) -> dict[str, Any]:
        return dict(vars(self))

    def __setstate__(self, state: dict[str, Any]) -> None:
        if (version := state.get("_opsmith_format", 1)) > _FORMAT:
            raise ValueError(f"this module was pickled in format {version}, by a newer opsmith")
        own = vars(self)
        own.update(state)
        if "_unsaved_buffers" in own:  # Format 1 also had each part as an attribute.
            own["_non_persistent_buffers_set"] = own.pop("_unsaved_buffers")
            own["_forward_hooks"] = OrderedDict(own["_forward_hooks"])
            for name in [name for registry in _parts.REGISTRIES for name in own[registry]]:
                if not hasattr(type(self), name):
                    own.pop(name, None)

    def register_parameter(self, name: str, param: Parameter | None) -> None:
        _parts.check_free(self, name)
        _parts.register(self, "_parameters", Parameter, name, param)

    def register_buffer(self, name: str, tensor: Tensor | None, persistent: bool = True) -> None:
        """Adds an untrained tensor that moves with the module. A persistent one is saved."""
        _parts.check_free(self, name)
        _parts.register(self, "_buffers", Tensor, name, tensor)
        hidden = self._non_persistent_buffers_set
        (hidden.discard if persistent else hidden.add)(name)

    def add_module(self, name: str, module: Module | None) -> None:
        _parts.check_free(self, name)
        _parts.register(self, "_modules", Module, name, module)

    def register_module(self, name: str, module: Module | None) -> None:
        self.add_module(name, module)

    def get_submodule(self, target: str) -> Module:
        """The module at a dotted path."""
        module = self
        for name in target.split(".") if target else ():
            if not isinstance(child := getattr(module, name, None), Module):
                raise AttributeError(f"{type(module).__name__} has no module '{name}'")
            module = child
        return module

    def set_submodule(self, target: str, module: Module, strict: bool = False) -> None:
        """Puts a module at a dotted path, where with `strict` one must already be."""
        if not target or not isinstance(module, Module):
            raise ValueError("set_submodule needs a path and a module")
        path, _, name = target.rpartition(".")
        if strict or hasattr(self.get_submodule(path), name):
            self.get_submodule(target)
        setattr(self.get_submodule(path), name, module)

    def get_parameter(self, target: str) -> Parameter:
        return _parts.at_path(self, target, "_parameters", "parameter")  # type: ignore[no-any-return]

    def get_buffer(self, target: str) -> Tensor:
        return _parts.at_path(self, target, "_buffers", "buffer")  # type: ignore[no-any-return]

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
                    path = _parts.joined(prefix, name)
                    yield from child.named_modules(memo, path, remove_duplicate)

    def modules(self, remove_duplicate: bool = True) -> Iterator[Module]:
        return (module for _, module in self.named_modules(remove_duplicate=remove_duplicate))

    def _named_members(
        self,
        get_members_fn: Callable[[Any], Any],
        prefix: str = "",
        recurse: bool = True,
        remove_duplicate: bool = True,
    ) -> Iterator[tuple[str, Any]]:
        return _parts.members(self, get_members_fn, prefix, recurse, remove_duplicate)

    def named_parameters(
        self, prefix: str = "", recurse: bool = True, remove_duplicate: bool = True
    ) -> Iterator[tuple[str, Parameter]]:
        return self._named_members(
            lambda m: m._parameters.items(), prefix, recurse, remove_duplicate
        )

    def parameters(self, recurse: bool = True) -> Iterator[Parameter]:
        return (parameter for _, parameter in self.named_parameters(recurse=recurse))

    def named_buffers(
        self, prefix: str = "", recurse: bool = True, remove_duplicate: bool = True
    ) -> Iterator[tuple[str, Tensor]]:
        return self._named_members(lambda m: m._buffers.items(), prefix, recurse, remove_duplicate)

    def buffers(self, recurse: bool = True) -> Iterator[Tensor]:
        return (buffer for _, buffer in self.named_buffers(recurse=recurse))

    def register_forward_pre_hook(
        self, hook: Hook, *, prepend: bool = False, with_kwargs: bool = False
    ) -> RemovableHandle:
        """Calls `hook(module, args)` before each `forward`. It may return new arguments.

        `with_kwargs` adds the keywords, and a replacement is then the pair of both.
        """
        flag = self._forward_pre_hooks_with_kwargs, with_kwargs
        return added(self._forward_pre_hooks, hook, prepend, flag)

    def register_forward_hook(
        self,
        hook: Hook,
        *,
        prepend: bool = False,
        with_kwargs: bool = False,
        always_call: bool = False,
    ) -> RemovableHandle:
        """Calls `hook(module, args, output)` after each `forward`. It may return a new output.

        `with_kwargs` adds the keywords before the output, and `always_call` runs it after an error.
        """
        flags = [(self._forward_hooks_with_kwargs, with_kwargs)]
        flags += [(self._forward_hooks_always_called, always_call)]
        return added(self._forward_hooks, hook, prepend, *flags)

    def register_full_backward_pre_hook(self, hook: Hook, prepend: bool = False) -> RemovableHandle:
        """Calls `hook(module, grad_output)` as a pass reaches the outputs. It may replace those."""
        return added(self._backward_pre_hooks, hook, prepend)

    def register_full_backward_hook(self, hook: Hook, prepend: bool = False) -> RemovableHandle:
        """Calls `hook(module, grad_input, grad_output)`, which may return a new `grad_input`.

        The module's inputs and outputs cannot then be changed in place.
        """
        return added(self._backward_hooks, hook, prepend)

    def register_backward_hook(self, hook: Hook) -> RemovableHandle:
        """The same on copies of the inputs and outputs, which can be changed in place."""
        self._is_full_backward_hook = False
        return added(self._backward_hooks, hook)

    def register_state_dict_pre_hook(self, hook: Hook) -> RemovableHandle:
        """Calls `hook(module, prefix, keep_vars)` before each `state_dict`."""
        return added(self._state_dict_pre_hooks, hook)

    def register_state_dict_post_hook(self, hook: Hook) -> RemovableHandle:
        """Calls `hook(module, state_dict, prefix, local_metadata)`, which may edit the dict."""
        return added(self._state_dict_hooks, hook)

    _register_state_dict_hook = register_state_dict_post_hook

    def _register_load_state_dict_pre_hook(
        self, hook: Hook, with_module: bool = False
    ) -> RemovableHandle:
        takes_module = vars(self).setdefault("_opsmith_hooks_with_module", {})
        return added(self._load_state_dict_pre_hooks, hook, False, (takes_module, with_module))

    def register_load_state_dict_pre_hook(self, hook: Hook) -> RemovableHandle:
        """Calls `hook` with the module and the arguments of each `_load_from_state_dict`."""
        return self._register_load_state_dict_pre_hook(hook, with_module=True)

    def register_load_state_dict_post_hook(self, hook: Hook) -> RemovableHandle:
        """Calls `hook(module, incompatible_keys)` after each load. It may edit the two lists."""
        return added(self._load_state_dict_post_hooks, hook)

    def get_extra_state(self) -> Any:
        """Define this and `set_extra_state` to keep something more in the `state_dict`."""
        raise RuntimeError(f"{type(self).__name__} does not define get_extra_state()")

    def set_extra_state(self, state: Any) -> None:
        raise RuntimeError(f"{type(self).__name__} does not define set_extra_state()")

    def _save_to_state_dict(
        self, destination: dict[str, Any], prefix: str, keep_vars: bool
    ) -> None:
        for name, tensor in _loading.saved_tensors(self).items():
            destination[prefix + name] = tensor if keep_vars or is_lazy(tensor) else tensor.detach()
        if _loading.overrides(self, "get_extra_state"):
            destination[prefix + _loading.EXTRA_STATE] = self.get_extra_state()

    def state_dict(
        self, destination: Any = None, prefix: str = "", keep_vars: bool = False
    ) -> dict[str, Any]:
        """The parameters and persistent buffers, under PyTorch's keys. They share memory."""
        if destination is None:
            destination = OrderedDict()
            destination._metadata = OrderedDict()
        metadata = {"version": self._version}
        if hasattr(destination, "_metadata"):
            destination._metadata[prefix[:-1]] = metadata
        for hook in list(self._state_dict_pre_hooks.values()):
            hook(self, prefix, keep_vars)
        self._save_to_state_dict(destination, prefix, keep_vars)
        for name, child in self._modules.items():
            if child is not None:
                own = _takes_a_destination(child)
                save = child.state_dict if own else functools.partial(Module.state_dict, child)
                save(destination=destination, prefix=f"{prefix}{name}.", keep_vars=keep_vars)
        for hook in list(self._state_dict_hooks.values()):
            replacement = hook(self, destination, prefix, metadata)
            destination = destination if replacement is None else replacement
        return destination  # type: ignore[no-any-return]

    def _load_from_state_dict(
        self,
        state_dict: dict[str, Any],
        prefix: str,
        local_metadata: dict[str, Any],
        strict: bool,
        missing_keys: list[str],
        unexpected_keys: list[str],
        error_msgs: list[str],
    ) -> None:
        reports = missing_keys, unexpected_keys, error_msgs
        takes_module: Hooks = vars(self).get("_opsmith_hooks_with_module", {})
        for key, hook in list(self._load_state_dict_pre_hooks.items()):
            hook(
                *[self] * (key in takes_module),
                state_dict,
                prefix,
                local_metadata,
                strict,
                *reports,
            )
        _loading.load_own(self, state_dict, prefix, local_metadata, strict, *reports)

    def load_state_dict(
        self, state_dict: Mapping[str, Any], strict: bool = True, assign: bool = False
    ) -> IncompatibleKeys:
        """Copies the tensors in or, with `assign`, adopts them. On an error nothing is changed.

        If a module has loading code or hooks of its own, that needs a copy of the model meanwhile.
        """
        keys = IncompatibleKeys([], [])
        _loading.load(self, state_dict, strict, assign, keys)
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

    def _apply(self, fn: Callable[[Tensor], Tensor], recurse: bool = True) -> Self:
        for child in self.children() if recurse else ():
            child._apply(fn)
        _parts.convert_own(self, fn)
        return self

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

        return self._apply(convert)

    def to_empty(self, *, device: _core.device | str | int | None, recurse: bool = True) -> Self:
        """Gives the tensors new memory on a device, with values that are yet to be set."""
        return self._apply(lambda t: top.empty_like(t, device=device), recurse=recurse)

    def cpu(self) -> Self:
        return self._apply(lambda t: t.cpu())

    def cuda(self, device: _core.device | str | int | None = None) -> Self:
        return self._apply(lambda t: t.cuda(device))

    def type(self, dst_type: Any) -> Self:
        return self._apply(lambda t: t.type(dst_type))

    def float(self) -> Self:
        return self._apply(lambda t: t.float() if t.is_floating_point() else t)

    def double(self) -> Self:
        return self._apply(lambda t: t.double() if t.is_floating_point() else t)

    def half(self) -> Self:
        return self._apply(lambda t: t.half() if t.is_floating_point() else t)

    def bfloat16(self) -> Self:
        return self._apply(lambda t: t.bfloat16() if t.is_floating_point() else t)

    def _get_name(self) -> str:
        return builtins.type(self).__name__

    def extra_repr(self) -> str:
        """The settings that `repr` shows."""
        return ""

    def __repr__(self) -> str:
        return shown(self, [f"({name}): {child!r}" for name, child in self._modules.items()])


def shown(module: Module, children: list[str]) -> str:
    """A module's `repr`, with that text for each of its children."""
    settings = module.extra_repr()
    if not children and "\n" not in settings:
        return f"{module._get_name()}({settings})"
    body = "\n".join(filter(None, [settings, *children])).replace("\n", "\n  ")
    return f"{module._get_name()}(\n  {body}\n)"
