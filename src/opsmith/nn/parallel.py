"""Data parallelism, with a process for each device."""

from __future__ import annotations

import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import opsmith._core as _core
import opsmith.distributed as dist
from opsmith._core import Tensor
from opsmith._generated import constants, private, top
from opsmith._loading.paths import on_demand
from opsmith.autograd._function import Function
from opsmith.nn._module import Module
from opsmith.nn._norms import _BatchNorm
from opsmith.nn._parameter import is_lazy
from opsmith.nn._settings import Device, DType

__all__ = ["DataParallel", "DistributedDataParallel"]
__path__: list[str] = []  # It has children in PyTorch, which are aliases here.
__getattr__, _ = on_demand(globals())


def _moved(value: Any, device: _core.device) -> Any:
    if isinstance(value, Tensor):
        return value.to(device)
    if type(value) in (list, tuple):
        return type(value)(_moved(item, device) for item in value)
    return {k: _moved(v, device) for k, v in value.items()} if type(value) is dict else value


def _broadcast(tensors: list[Tensor]) -> None:
    """From rank 0, in one message for each dtype and device."""
    groups: dict[Any, list[Tensor]] = {}
    for tensor in tensors:
        groups.setdefault((tensor.dtype, tensor.device), []).append(tensor.data)
    for group in groups.values():
        flat = top.cat([tensor.reshape(-1) for tensor in group])
        dist.broadcast(flat, 0)
        pieces = flat.split([tensor.numel() for tensor in group])
        for tensor, piece in zip(group, pieces, strict=True) if dist.get_rank() else ():
            tensor.copy_(piece.view(tensor.shape))


class DistributedDataParallel(Module):
    """Wraps this rank's copy of a model. Each backward pass leaves the ranks' mean gradients.

    They travel in buckets of about `bucket_cap_mb` MiB while the pass goes on. The parameters start
    as rank 0's, and so do the buffers at each call. A parameter may go unused on any rank, so
    `find_unused_parameters` and the other hints have no effect.
    """

    def __init__(
        self,
        module: Module,
        device_ids: Sequence[Device] | None = None,
        output_device: Device = None,
        dim: int = 0,
        broadcast_buffers: bool | None = None,
        init_sync: bool = True,
        process_group: None = None,
        bucket_cap_mb: float | None = None,
        find_unused_parameters: bool = False,
        check_reduction: bool = False,
        gradient_as_bucket_view: bool = False,
        static_graph: bool = False,
    ) -> None:
        super().__init__()
        dist.check_world(process_group)
        parameters = list(module.parameters())
        if device_ids and len(device_ids) > 1:
            raise ValueError("device_ids can have only this process's one device")
        if not any(p.requires_grad for p in parameters) or any(map(is_lazy, parameters)):
            raise RuntimeError("the module needs parameters to train, and each needs its shape")
        self.module, self.device_ids, self.device = module, device_ids, parameters[0].device
        self.broadcast_buffers = broadcast_buffers is not False
        self.bucket_bytes_cap = int((25 if bucket_cap_mb is None else bucket_cap_mb) * 2**20)
        self.require_backward_grad_sync = self.require_forward_param_sync = True
        if init_sync:
            forms = [(tuple(p.shape), str(p.dtype), p.requires_grad) for p in parameters]
            every: list[Any] = [None] * dist.get_world_size()
            dist.all_gather_object(every, forms)
            if others := [rank for rank, theirs in enumerate(every) if theirs != every[0]]:
                raise RuntimeError(f"rank {others[0]}'s model has other parameters than rank 0's")
            _broadcast([*parameters, *(module.buffers() if self.broadcast_buffers else ())])

    def forward(self, *inputs: Any, **kwargs: Any) -> Any:
        if self.broadcast_buffers and self.require_forward_param_sync:
            _broadcast(list(self.module.buffers()))
        if top.is_grad_enabled():
            # It is made anew if parameters have been replaced, frozen or converted since.
            trained = [p for p in self.module.parameters() if p.requires_grad]
            forms = [(id(p), p.dtype, p.device) for p in trained]
            if vars(self).get("_opsmith_reducer", [None])[0] != forms:
                reducer = private.reducer_new(dist.joined(), trained, self.bucket_bytes_cap)
                self._opsmith_reducer = forms, reducer, trained
            private.reducer_prepare(self._opsmith_reducer[1], self.require_backward_grad_sync)
        self.require_forward_param_sync = top.is_grad_enabled() and self.require_backward_grad_sync
        if self.device_ids:
            inputs, kwargs = _moved((inputs, kwargs), self.device)
        return self.module(*inputs, **kwargs)

    @contextmanager
    def no_sync(self) -> Iterator[None]:
        """Calls inside the block only add to this rank's gradients. The next one averages all."""
        outer, self.require_backward_grad_sync = self.require_backward_grad_sync, False
        try:
            yield
        finally:
            self.require_backward_grad_sync = outer

    def __getstate__(self) -> dict[str, Any]:
        return {k: v for k, v in vars(self).items() if k != "_opsmith_reducer"}


class DataParallel(Module):
    """Runs `module` on the first of `device_ids` alone. For more, use `DistributedDataParallel`."""

    def __init__(
        self,
        module: Module,
        device_ids: Sequence[Device] | None = None,
        output_device: Device = None,
        dim: int = 0,
    ) -> None:
        super().__init__()
        count = private.cuda_device_count()
        self.device_ids: list[Any] = list(device_ids or range(count)) if count else []
        if len(self.device_ids) > 1:
            warnings.warn(f"DataParallel: {DataParallel.__doc__}", stacklevel=2)
        self.module = module.to(self.device_ids[0]) if self.device_ids else module

    def forward(self, *inputs: Any, **kwargs: Any) -> Any:
        if self.device_ids:
            inputs, kwargs = _moved((inputs, kwargs), _core.device(self.device_ids[0]))
        return self.module(*inputs, **kwargs)


class _SumOverRanks(Function):
    @staticmethod
    def forward(ctx: Any, values: Tensor) -> Tensor:
        total = values.clone(memory_format=constants.contiguous_format)
        dist.all_reduce(total)
        return total

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> Any:
        return _SumOverRanks.apply(grad)


class SyncBatchNorm(_BatchNorm):
    """Batch normalisation whose statistics, in training, are those of all the ranks' batches."""

    __module__ = "opsmith.nn"

    def __init__(
        self,
        num_features: int,
        eps: float = 1e-5,
        momentum: float | None = 0.1,
        affine: bool = True,
        track_running_stats: bool = True,
        process_group: None = None,
        device: Device = None,
        dtype: DType = None,
        *,
        bias: bool = True,
    ) -> None:
        dist.check_world(process_group)
        super().__init__(
            num_features, eps, momentum, affine, track_running_stats, device, dtype, bias=bias
        )

    def _check_input_dim(self, input: Tensor) -> None:
        if input.ndim < 2:
            raise ValueError(f"expected at least 2D input (got {input.ndim}D input)")

    def forward(self, input: Tensor) -> Tensor:
        if not (self.training and dist.is_initialized() and dist.get_world_size() > 1):
            return super().forward(input)
        self._check_input_dim(input)
        rows = input.to(top.promote_types(input.dtype, constants.float32)).movedim(1, -1)
        flat = rows.flatten(0, -2)
        totals = _SumOverRanks.apply(top.cat([flat.sum(0), flat.new_full([1], len(flat))]))
        mean, count = totals[:-1] / totals[-1].detach(), totals[-1].detach()
        variance = _SumOverRanks.apply((flat - mean).square().sum(0)) / count
        if self.track_running_stats:
            self.num_batches_tracked.add_(1)
            share = 1 / int(self.num_batches_tracked) if self.momentum is None else self.momentum
            unbiased = variance * count / (count - 1)
            for kept, seen in ((self.running_mean, mean), (self.running_var, unbiased)):
                kept.lerp_(seen.detach().to(kept.dtype), share)
        output = (rows - mean) * (variance + self.eps).rsqrt()
        output = output if self.weight is None else output * self.weight
        output = output if self.bias is None else output + self.bias
        return output.movedim(-1, 1).to(input.dtype)  # type: ignore[no-any-return]

    @classmethod
    def convert_sync_batchnorm(cls, module: Module, process_group: None = None) -> Module:
        """The model, with one of these in place of each batch normalisation."""
        dist.check_world(process_group)
        result = module
        if isinstance(module, _BatchNorm):
            result = SyncBatchNorm.__new__(SyncBatchNorm)
            vars(result).update(vars(module))
        for name, child in list(module.named_children()):
            result.add_module(name, cls.convert_sync_batchnorm(child))
        return result
