"""The methods and properties of Tensor that are written in Python."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import opsmith._compositions as _compositions
import opsmith._construction as _construction
import opsmith._core as _core
import opsmith._pickling as _pickling
from opsmith._core import Tensor
from opsmith._generated import constants, private

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from opsmith.cuda import Stream


class Node:
    """The step of the autograd graph that made a tensor."""

    def __init__(self, name: str) -> None:
        self._name = name

    def name(self) -> str:
        return self._name

    def __repr__(self) -> str:
        return f"<{self._name}>"


class RemovableHandle:
    """Undoes the registration of a hook, on `remove()` or on leaving a `with` block."""

    def __init__(self, undo: Callable[[], object]) -> None:
        self._undo: Callable[[], object] | None = undo

    def remove(self) -> None:
        undo, self._undo = self._undo, None
        if undo is not None:
            undo()

    def __enter__(self) -> RemovableHandle:
        return self

    def __exit__(self, *exception: object) -> None:
        self.remove()


class _HookRemover:
    def __init__(self, hook: _core.Handle) -> None:
        self._hook = hook

    def __call__(self) -> None:
        private.hook_remove(self._hook)

    # A tensor's copy has no hooks, so a module's copy gets a handle that does nothing.
    def __reduce__(self) -> tuple[Any, ...]:
        return getattr, ([], "clear")


def grad_fn(self: Tensor) -> Node | None:
    """The step of the autograd graph that made the tensor, or None for a leaf."""
    name = private.grad_fn_name(self)
    return Node(name) if name else None


def backward(
    self: Tensor,
    gradient: Tensor | None = None,
    retain_graph: bool | None = None,
    create_graph: bool = False,
    inputs: Tensor | Sequence[Tensor] | None = None,
) -> None:
    """Adds this tensor's gradient to `grad` of each leaf that it depends on, or of `inputs`."""
    if inputs is None:
        private.backward((self,), (gradient,), retain_graph, create_graph)
    else:
        from opsmith.autograd import backward as backward_to_inputs

        backward_to_inputs(self, gradient, retain_graph, create_graph, inputs=inputs)


def register_hook(self: Tensor, hook: Callable[[Tensor], Tensor | None]) -> RemovableHandle:
    """Calls `hook` with each gradient of this tensor. It may return a replacement."""
    return RemovableHandle(_HookRemover(_core.add_hook(self, lambda _, grads: [hook(grads[0])])))


def register_post_accumulate_grad_hook(
    self: Tensor, hook: Callable[[Tensor], object]
) -> RemovableHandle:
    """Calls `hook` with this leaf each time that a backward pass has added to its `grad`."""
    from weakref import ref

    original, kind = ref(self), type(self)

    def run(saved: tuple[Any, ...], _: tuple[Any, ...]) -> tuple[()]:
        leaf = original()
        if hook(_core.retain_as(saved[0], kind) if leaf is None else leaf) is not None:
            raise RuntimeError("a hook that runs after accumulation must return None")
        return ()

    return RemovableHandle(_HookRemover(_core.add_accumulation_hook(self, run)))


def _array(self: Tensor, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
    shared = self.numpy()
    if copy is False and dtype is not None and shared.dtype != dtype:
        raise ValueError("changing the dtype needs a copy")
    return shared.astype(shared.dtype if dtype is None else dtype, copy=bool(copy))


def _dlpack_device(self: Tensor) -> tuple[int, int]:
    if self.device.type not in _construction.DLPACK_DEVICES:
        raise BufferError(f"DLPack cannot describe a {self.device} tensor")
    return _construction.DLPACK_DEVICES[self.device.type], self.device.index or 0


def _device_of_dlpack(kind: int, index: int) -> str:
    for name, code in _construction.DLPACK_DEVICES.items():
        if code == kind and (
            index == 0 if name == "cpu" else 0 <= index < private.cuda_device_count()
        ):
            return name if name == "cpu" else f"{name}:{index}"
    raise BufferError(
        f"DLPack's device ({int(kind)}, {index}) is not one that a tensor can move to"
    )


def _dlpack(
    self: Tensor,
    *,
    stream: Any = None,
    max_version: tuple[int, int] | None = None,
    dl_device: tuple[int, int] | None = None,
    copy: bool | None = None,
) -> Any:
    is_lazy = self.is_conj() or self.is_neg()
    if self.requires_grad or self.layout is not constants.strided or (is_lazy and not copy):
        raise BufferError("only a dense, resolved tensor with no gradient can be exported")
    moves = dl_device is not None and tuple(dl_device) != _dlpack_device(self)
    if moves and copy is False:
        raise BufferError(f"a tensor on {self.device} cannot reach {dl_device} without a copy")
    exported = self.to(_device_of_dlpack(*dl_device)) if dl_device and moves else self
    if copy and not moves:
        exported = self.clone()
    if exported.is_cuda and stream != -1:
        # The consumer reads on its own stream, so that must wait for what ours has yet to write.
        device = _dlpack_device(exported)[1]
        consumer = private.stream_external(1 if stream is None else stream, device)
        private.stream_wait_stream(consumer, private.stream_current(device))
    versioned = max_version is not None and max_version[0] >= 1
    return _core.to_capsule(exported, versioned, exported is not self)


def record_stream(self: Tensor, stream: Stream) -> None:
    """Keeps this tensor's memory, once freed, from being reused before `stream` is done with it."""
    private.record_stream(self, stream._handle)


def new_tensor(
    self: Tensor,
    data: Any,
    *,
    dtype: _core.dtype | None = None,
    device: _core.device | str | int | None = None,
    requires_grad: bool = False,
) -> Tensor:
    """A copy of `data` with, by default, this tensor's dtype and device."""
    device = self.device if device is None else device
    return _construction.tensor(
        data, dtype=dtype or self.dtype, device=device, requires_grad=requires_grad
    )


def new(self: Tensor, *arguments: Any, device: _core.device | str | None = None) -> Tensor:
    """What `Tensor(...)` makes, in this tensor's dtype and on its device."""
    return _construction.legacy_tensor(arguments, device or self.device, self.dtype)


def _type(
    self: Tensor, dtype: Any = None, non_blocking: bool = False, *more: Any, **options: Any
) -> Any:
    """Converts to a dtype or a class such as `FloatTensor`. With neither, it names the class."""
    if dtype is not None and (
        isinstance(dtype, _core.dtype) or dtype in (bool, int, float, complex)
    ):
        return self.to(dtype, non_blocking, *more, **options)
    import opsmith._legacy as _legacy

    if dtype is None:
        return _legacy.name_of(self)
    return _legacy.converted(self, dtype, non_blocking, options)


def _modernised(*call: Any) -> Any:
    from opsmith._legacy import modernised

    return modernised(*call)


def lu(self: Tensor, pivot: bool = True, get_infos: bool = False) -> tuple[Any, ...]:
    """`opsmith.lu`."""
    from opsmith._factorisations import lu

    return lu(self, pivot, get_infos)


def get_device(self: Tensor) -> int:
    """The index of its CUDA device, or -1."""
    return (self.device.index or 0) if self.is_cuda else -1


def as_subclass(self: Tensor, cls: type[Tensor]) -> Tensor:
    """A view of the whole tensor, as an instance of `cls`."""
    return _core.retain_as(self[...], cls)


def apply_(self: Tensor, callable: Callable[[Any], Any]) -> Tensor:
    """Replaces each element with what a Python function makes of it, which is slow."""
    values = [callable(value) for value in self.flatten().tolist()]
    return self.copy_(self.new_tensor(values).view(self.shape))


class LeftOut:
    """An attribute that says what to use in its place."""

    def __init__(self, path: str) -> None:
        self.path = path

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        from opsmith._loading.paths import missing

        return self if instance is None else missing(*self.path.rsplit(".", 1))


def _format(self: Tensor, format_spec: str) -> str:
    if self.ndim == 0 and not self.is_meta:
        return format(self.item(), format_spec)
    return object.__format__(self, format_spec)


def _reversed(self: Tensor) -> Tensor:
    return self.flip(0) if self.ndim else self


def _deepcopy(self: Tensor, memo: dict[int, Any]) -> Tensor:
    from copy import deepcopy

    if not self.is_leaf:
        raise RuntimeError("only leaf tensors can be deep-copied; use clone() or detach() first")
    data = self.detach().clone()
    memo[id(self)] = copy = Tensor._make_subclass(type(self), data, self.requires_grad)
    if self.grad is not None:
        copy.grad = self.grad.detach().clone()
    vars(copy).update(deepcopy(vars(self), memo))
    return copy


def _copy(self: Tensor) -> Tensor:
    copy = Tensor._make_subclass(type(self), self, self.requires_grad)
    vars(copy).update(vars(self))
    return copy


def _reduce_ex(self: Tensor, protocol: int) -> tuple[Any, ...]:
    return _pickling.reduce_tensor(self)


def data_ptr(self: Tensor) -> int:
    """The address of the first element."""
    return private.tensor_data_ptr(self) or 0


def install() -> None:
    attributes = {
        "data": property(private.get_data, private.set_data, doc="The values, without history."),
        "grad_fn": property(grad_fn),
        "backward": backward,
        "register_hook": register_hook,
        "register_post_accumulate_grad_hook": register_post_accumulate_grad_hook,
        "new": new,
        "type": _type,
        "lu": lu,
        "get_device": get_device,
        "as_subclass": as_subclass,
        "apply_": apply_,
        "__rdiv__": Tensor.__rtruediv__,
        "data_ptr": data_ptr,
        "record_stream": record_stream,
        "new_tensor": new_tensor,
        "nonzero": _compositions.nonzero,
        "norm": _compositions.norm,
        "unique": _compositions.unique,
        "unique_consecutive": _compositions.unique_consecutive,
        "__array__": _array,
        "__dlpack__": _dlpack,
        "__dlpack_device__": _dlpack_device,
        "__format__": _format,
        "__reversed__": _reversed,
        "__copy__": _copy,
        "__deepcopy__": _deepcopy,
        "__reduce_ex__": _reduce_ex,
    }
    for name in ("is_mps", "is_xpu", "is_nested", "is_quantized"):
        attributes[name] = False
    for name in ("share_memory_", "storage", "untyped_storage"):
        attributes[name] = LeftOut(f"opsmith.Tensor.{name}")
    for name, value in attributes.items():
        _core.extend_tensor(name, value)
    _core.provide(
        tensor=_construction.tensor,
        as_tensor=_construction.as_tensor,
        legacy_tensor=_construction.legacy_tensor,
        modernised=_modernised,
        tensor_repr=private.tensor_repr,
        constant=_pickling.constant,
        device_named=_pickling.device_named,
        generator=_pickling.generator,
        op=_pickling.op,
    )
