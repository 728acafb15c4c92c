"""Layers that take the number of their input's features from the first input."""

from collections.abc import Callable
from typing import Any, ClassVar

import opsmith.nn._affine as _affine
import opsmith.nn._norms as _norms
from opsmith._core import Tensor
from opsmith.nn._module import Module
from opsmith.nn._parameter import Parameter, UninitializedBuffer, UninitializedParameter, is_lazy


class LazyModuleMixin:
    """Calls `initialize_parameters` with the first input, and then becomes `cls_to_become`."""

    __module__ = "opsmith.nn"
    cls_to_become: ClassVar[type | None] = None

    def __init__(self: Any, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._initialize_hook = self.register_forward_pre_hook(_initialize, with_kwargs=True)

    def initialize_parameters(self, *args: Any, **kwargs: Any) -> None:
        """Materialises each tensor that has no shape yet, unless a load has done so."""
        raise NotImplementedError(f"{type(self).__name__} does not define initialize_parameters()")

    def has_uninitialized_params(self: Any) -> bool:
        return any(map(is_lazy, [*self._parameters.values(), *self._buffers.values()]))


def _initialize(module: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
    module.initialize_parameters(*args, **kwargs)
    if module.has_uninitialized_params():
        raise RuntimeError(f"{module._get_name()} has not been fully initialized")
    vars(module).pop("_initialize_hook").remove()
    if module.cls_to_become is not None:
        module.__class__ = module.cls_to_become


def _lazy(base: Any, setting: str, count_of: Callable[[Any, Tensor], int]) -> Any:
    """The form of `base` that lacks its first argument, which is the attribute `setting`."""

    def __init__(self: Any, *args: Any, **kwargs: Any) -> None:
        LazyModuleMixin.__init__(self, 0, *args, **kwargs)
        self._opsmith_shapes = {}
        for name, tensor in [*self._parameters.items(), *self._buffers.items()]:
            if tensor is not None and tensor.ndim:
                kind = (
                    UninitializedParameter if isinstance(tensor, Parameter) else UninitializedBuffer
                )
                self._opsmith_shapes[name] = tuple(tensor.shape)
                setattr(self, name, kind(device=tensor.device, dtype=tensor.dtype))

    def initialize_parameters(self: Any, input: Tensor, *args: Any, **kwargs: Any) -> None:
        count, groups = count_of(self, input), getattr(self, "groups", 1)
        if count % groups:
            raise ValueError(f"groups must divide the input's {count} channels")
        setattr(self, setting, count)
        is_new = self.has_uninitialized_params()
        # The one size that is zero stands for the features: all of them in the first place, and
        # one group's in the second.
        for name, shape in vars(self).pop("_opsmith_shapes").items():
            if is_lazy(tensor := getattr(self, name)):
                tensor.materialize([n or count // groups**dim for dim, n in enumerate(shape)])
        if is_new:
            self.reset_parameters()

    members = {"__init__": __init__, "initialize_parameters": initialize_parameters}
    doc = f"`{base.__name__}` without `{setting}`, which its first input gives."
    facts = {"cls_to_become": base, "__module__": __name__, "__doc__": doc}
    return type(f"Lazy{base.__name__}", (LazyModuleMixin, base), members | facts)


def _convolved(conv: Module, input: Tensor) -> int:
    return input.size(-1 - len(conv.kernel_size))


LazyLinear = _lazy(_affine.Linear, "in_features", lambda _, input: input.size(-1))
(
    LazyConv1d,
    LazyConv2d,
    LazyConv3d,
    LazyConvTranspose1d,
    LazyConvTranspose2d,
    LazyConvTranspose3d,
) = (
    _lazy(getattr(_affine, f"{family}{dims}d"), "in_channels", _convolved)
    for family in ("Conv", "ConvTranspose")
    for dims in (1, 2, 3)
)
LazyBatchNorm1d, LazyBatchNorm2d, LazyBatchNorm3d = (
    _lazy(getattr(_norms, f"BatchNorm{dims}d"), "num_features", lambda _, input: input.size(1))
    for dims in (1, 2, 3)
)


def _lazy_instance_norm(base: Any) -> Any:
    made = _lazy(base, "num_features", lambda norm, input: input.size(-norm._opsmith_ranks[0]))
    start = made.__init__

    # Unlike its eager form, it has weights and statistics by default.
    def __init__(
        self: Any,
        eps: float = 1e-5,
        momentum: float | None = 0.1,
        affine: bool = True,
        track_running_stats: bool = True,
        *args: Any,
        **kwargs: Any,
    ) -> None:
        start(self, eps, momentum, affine, track_running_stats, *args, **kwargs)

    made.__init__ = __init__
    return made


LazyInstanceNorm1d, LazyInstanceNorm2d, LazyInstanceNorm3d = (
    _lazy_instance_norm(getattr(_norms, f"InstanceNorm{dims}d")) for dims in (1, 2, 3)
)
