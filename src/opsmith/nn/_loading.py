"""`load_state_dict`, which changes a model wholly or not at all."""

from __future__ import annotations

import copy
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from opsmith._construction import adopted, class_name
from opsmith._core import Tensor
from opsmith._generated import constants, private
from opsmith._modes import inference_mode, no_grad
from opsmith.nn._parameter import Parameter, is_lazy

EXTRA_STATE = "_extra_state"
_ONLY_CHECKS = "opsmith_only_checks"


def saved_tensors(module: Any) -> dict[str, Tensor]:
    """Those of this module alone."""
    hidden = module._non_persistent_buffers_set
    buffers = {name: tensor for name, tensor in module._buffers.items() if name not in hidden}
    return {name: x for name, x in {**module._parameters, **buffers}.items() if x is not None}


def overrides(module: Any, method: str) -> bool:
    """Whether the module has a method of its own in place of `Module`'s."""
    function = getattr(getattr(module, method), "__func__", None)
    return getattr(function, "__module__", None) != "opsmith.nn._module"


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


@no_grad()
def load_own(
    module: Any,
    state: Mapping[str, Any],
    prefix: str,
    metadata: Mapping[str, Any],
    strict: bool,
    *reports: list[str],
) -> None:
    """What `Module._load_from_state_dict` does after its hooks."""
    missing, unexpected, faults = reports
    assign = metadata.get("assign_to_params_buffers", False)
    tensors = saved_tensors(module)
    for name, own in tensors.items():
        if (key := prefix + name) not in state:
            # Many published weights lack this counter of batch normalisation's.
            missing += [key] * (strict and name != "num_batches_tracked")
            continue
        given = adopted(state[key])
        if is_lazy(given) and is_lazy(own):
            continue
        if is_lazy(own) and isinstance(given, Tensor):
            own.materialize(given.shape)  # type: ignore[attr-defined]
        if own.ndim == 0 and isinstance(given, Tensor) and given.shape == (1,):
            given = given[0]  # As PyTorch saved a number before it had tensors of no dimensions.
        if fault := _fault(key, own, given, assign):
            faults.append(fault)
        elif metadata.get(_ONLY_CHECKS):
            continue
        elif not assign:
            own.copy_(given)
        elif name not in module._parameters or isinstance(given, Parameter):
            setattr(
                module,
                name,
                given.requires_grad_(own.requires_grad) if name in module._parameters else given,
            )
        else:
            setattr(module, name, Parameter(given, own.requires_grad))
    known = set(tensors)
    if overrides(module, "set_extra_state"):
        known.add(EXTRA_STATE)
        if prefix + EXTRA_STATE in state:
            module.set_extra_state(state[prefix + EXTRA_STATE])
        elif strict:
            missing.append(prefix + EXTRA_STATE)
    for key in state if strict else ():
        if str(key).startswith(prefix):
            name, dot, _ = str(key).removeprefix(prefix).partition(".")
            unexpected += [key] * (name not in (module._modules if dot else known))


def _is_plain(module: Any) -> bool:
    """Whether loading it runs none of its own code, so that checking first can find every fault."""
    return not (
        overrides(module, "_load_from_state_dict")
        or overrides(module, "set_extra_state")
        or module._load_state_dict_pre_hooks
        or module._load_state_dict_post_hooks
        or any(map(is_lazy, saved_tensors(module).values()))
    )


def _remembered(module: Any) -> Callable[[], None]:
    """A function that makes this one module what it is now."""
    attributes = dict(vars(module))
    registries = [(x, dict(x)) for x in (module._parameters, module._buffers, module._modules)]
    tensors = [
        x for x in [*module._parameters.values(), *module._buffers.values()] if x is not None
    ]
    copies = [(x, type(x), x.data, x.data.clone()) for x in tensors]
    extra = []
    with suppress(Exception):  # Without extra state, or before it has any, it cannot be asked.
        extra.append(copy.deepcopy(module.get_extra_state()))

    def restore() -> None:
        if extra and overrides(module, "set_extra_state"):
            module.set_extra_state(extra[0])
        for current, earlier in [(vars(module), attributes), *registries]:
            current.clear()
            current.update(earlier)
        for tensor, kind, memory, values in copies:
            is_comparable = memory.layout is constants.strided and not memory.is_meta
            with inference_mode(tensor.is_inference()), no_grad():
                if not (is_comparable and memory.equal(values)):
                    memory.copy_(values)
                tensor.data = memory
            if type(tensor) is not kind:
                tensor.__class__ = kind

    return restore


def _load(model: Any, state: Mapping[str, Any], strict: bool, keys: Any, **options: bool) -> None:
    faults: list[str] = []
    versions = getattr(state, "_metadata", {})

    def visit(module: Any, own: dict[str, Any], prefix: str) -> None:
        metadata = {**versions.get(prefix[:-1], {}), **{k: v for k, v in options.items() if v}}
        module._load_from_state_dict(own, prefix, metadata, True, *keys, faults)
        by_child: dict[str, dict[str, Any]] = {}
        for key, value in own.items():
            name, dot, _ = str(key).removeprefix(prefix).partition(".")
            if dot and str(key).startswith(prefix):
                by_child.setdefault(name, {})[key] = value
        for name, child in module._modules.items():
            if child is not None:
                visit(child, by_child.get(name, {}), f"{prefix}{name}.")
        for hook in list(module._load_state_dict_post_hooks.values()):
            hook(module, keys)

    visit(model, {key: adopted(value) for key, value in state.items()}, "")
    faults[:0] = [
        f"{kind} key(s) in state_dict: {', '.join(map(repr, names))}"
        for kind, names in zip(("Missing", "Unexpected"), keys, strict=True)
        if strict and names
    ]
    if faults:
        raise RuntimeError("\n\t".join([f"Cannot load {type(model).__name__}:", *faults]))


def load(model: Any, state: Mapping[str, Any], strict: bool, assign: bool, keys: Any) -> None:
    """Adds the missing and the unexpected keys to the two lists in `keys`."""
    if not isinstance(state, Mapping):
        raise TypeError(f"a state_dict is a mapping, not a {class_name(state)}")
    modules = list(model.modules())
    undoings = []
    if all(map(_is_plain, modules)):
        checks = {"assign_to_params_buffers": assign, _ONLY_CHECKS: True}
        _load(model, state, strict, ([], []), **checks)
    else:
        undoings = [_remembered(module) for module in modules]
    try:
        _load(model, state, strict, keys, assign_to_params_buffers=assign)
    except BaseException:
        for undo in undoings:
            undo()
        raise
