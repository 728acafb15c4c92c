"""NCCL collectives between GPUs. They work in place, are only enqueued, and ignore autograd.

For a job of several processes, `opsmith.distributed` does the set-up for you.
"""

from __future__ import annotations

from collections.abc import Sequence
from datetime import timedelta
from typing import Self

import opsmith._core as _core
from opsmith._construction import tensor
from opsmith._core import Tensor
from opsmith._generated import constants, private
from opsmith.cuda._devices import Device, index_of
from opsmith.cuda._streams import Stream, handle_of

__all__ = ["Communicator", "Group", "PreMulSum", "init_rank", "unique_id", "version"]


def version() -> tuple[int, int, int]:
    """The version of the NCCL library that is loaded."""
    code = private.nccl_version()
    return code // 10000, code // 100 % 100, code % 100


def unique_id() -> bytes:
    """What one rank makes, and gives to all, for `init_rank`."""
    return bytes(private.nccl_unique_id().tolist())


def init_rank(
    num_ranks: int, uid: bytes, rank: int, *, timeout: timedelta = timedelta(minutes=10)
) -> Communicator:
    """Joins a communicator on the current device, and returns when every rank has.

    If this, or enqueueing a collective, waits longer than `timeout`, it raises `RuntimeError`.
    """
    code = tensor(list(uid), dtype=constants.uint8)
    return Communicator(private.nccl_init_rank(code, rank, num_ranks, timeout.total_seconds()))


def _listed(tensors: Tensor | Sequence[Tensor]) -> Sequence[Tensor]:
    return [tensors] if isinstance(tensors, Tensor) else tensors


class Communicator:
    """One rank, from `init_rank` or `Group.split`. All ranks must make the same calls in order."""

    def __init__(self, handle: _core.Handle) -> None:
        self._handle = handle
        self.rank, self.size, index = private.nccl_describe(handle)
        self.device = _core.device(index)

    def all_reduce(
        self,
        tensors: Tensor | Sequence[Tensor],
        op: str | PreMulSum = "sum",
        stream: Stream | None = None,
    ) -> None:
        """Combines each tensor over the ranks by "sum", "product", "max", "min" or "avg"."""
        if not isinstance(op, PreMulSum):
            private.nccl_all_reduce(self._handle, _listed(tensors), op, handle_of(stream))
        elif op._communicator is not self or op._code is None:
            raise ValueError("this PreMulSum is closed, or belongs to another communicator")
        else:
            private.nccl_all_reduce_premul(
                self._handle, _listed(tensors), op._code, handle_of(stream)
            )

    def broadcast(
        self, tensors: Tensor | Sequence[Tensor], root: int = 0, stream: Stream | None = None
    ) -> None:
        """Overwrites each tensor with that of rank `root`."""
        private.nccl_broadcast(self._handle, _listed(tensors), root, handle_of(stream))

    def abort(self) -> None:
        """Stops this rank's collectives for good. Any thread may call it, to free a stuck one."""
        private.nccl_abort(self._handle)


class PreMulSum:
    """A sum in which this rank's values are first multiplied by `factor`. Close it after use."""

    def __init__(
        self, communicator: Communicator, factor: float, dtype: _core.dtype = constants.float32
    ) -> None:
        self._communicator = communicator
        self._code: int | None = private.nccl_premul_sum_new(communicator._handle, factor, dtype)

    def close(self) -> None:
        code, self._code = self._code, None
        if code is not None:
            private.nccl_premul_sum_free(self._communicator._handle, code)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def _handles(streams: Sequence[Stream] | None) -> list[_core.Handle] | None:
    return None if streams is None else [stream._handle for stream in streams]


class Group:
    """Several devices of this process, ranked in order. Each call takes one tensor a device."""

    def __init__(self, devices: Sequence[Device]) -> None:
        self._handle = private.nccl_group_new([index_of(device) for device in devices])

    def __len__(self) -> int:
        return private.nccl_group_size(self._handle)

    def all_reduce(
        self, tensors: Sequence[Tensor], op: str = "sum", streams: Sequence[Stream] | None = None
    ) -> None:
        """Combines the tensors, as `Communicator.all_reduce` does."""
        private.nccl_group_all_reduce(self._handle, tensors, op, _handles(streams))

    def broadcast(
        self, tensors: Sequence[Tensor], root: int = 0, streams: Sequence[Stream] | None = None
    ) -> None:
        """Overwrites each tensor with that of rank `root`."""
        private.nccl_group_broadcast(self._handle, tensors, root, _handles(streams))

    def split(self, rank: int) -> Communicator:
        """Takes one rank out, for a thread of its own. The group runs no collective after that."""
        return Communicator(private.nccl_group_split(self._handle, rank))
