"""Collectives across processes, under `torch.distributed`'s names. Launch with `torchrun`."""

import atexit
import enum
import os
import warnings
from collections.abc import Iterable, Sequence
from datetime import timedelta
from urllib.parse import urlsplit

from opsmith._core import Handle, Tensor
from opsmith._generated import private

__all__ = ["ReduceOp", "Work", "all_gather", "all_reduce", "average_gradients", "barrier"]
__all__ += ["broadcast", "destroy_process_group", "get_rank", "get_world_size"]
__all__ += ["init_process_group", "is_available", "is_initialized"]

_BACKENDS = {"gloo": "gloo", "nccl": "nccl", "cpu:gloo,cuda:nccl": "both"}
_PATIENCE_AT_EXIT = 2  # In seconds.
_group: Handle | None = None


class ReduceOp(enum.Enum):
    """How `all_reduce` combines the ranks' values."""

    SUM = "sum"
    PRODUCT = "product"
    MAX = "max"
    MIN = "min"
    AVG = "avg"


class Work:
    """A collective that `async_op=True` started.

    Its tensors hold the results after `wait`, or once a later collective has been waited for.
    """

    def __init__(self, handle: Handle) -> None:
        self._handle = handle

    def wait(self) -> bool:
        private.work_wait(self._handle)
        return True

    def is_completed(self) -> bool:
        return private.work_is_completed(self._handle)


def _variable(name: str) -> str:
    if not os.environ.get(name):
        raise ValueError(f"the environment variable {name} is not set; launch with torchrun")
    return os.environ[name]


def _number(name: str) -> int:
    if not (text := _variable(name)).isdecimal():
        raise ValueError(f"the environment variable {name} must be a number, not {text!r}")
    return int(text)


def _master(init_method: str) -> tuple[str, int]:
    if init_method == "env://":
        return _variable("MASTER_ADDR"), _number("MASTER_PORT")
    url = urlsplit(init_method)
    if url.scheme != "tcp" or not url.hostname or url.port is None:
        raise ValueError(f"init_method must be 'env://' or 'tcp://host:port', not {init_method!r}")
    return url.hostname, url.port


def init_process_group(
    backend: str | None = None,
    init_method: str | None = None,
    timeout: timedelta | None = None,
    world_size: int = -1,
    rank: int = -1,
) -> None:
    """Joins the job, and returns when every rank has.

    `backend` is "gloo", "nccl" or "cpu:gloo,cuda:nccl". The default is NCCL where there is a GPU.
    A collective fails after `timeout`, which is 30 minutes for Gloo and otherwise 10.
    """
    global _group
    if _group is not None:
        raise ValueError("trying to initialize the default process group twice")
    backend = (backend or ("nccl" if private.cuda_device_count() else "gloo")).lower()
    if backend not in _BACKENDS:
        raise ValueError(
            f"backend must be one of {', '.join(map(repr, _BACKENDS))}, not {backend!r}"
        )
    if timeout is None:
        timeout = timedelta(minutes=30 if backend == "gloo" else 10)
    _group = private.process_group_new(
        _BACKENDS[backend],
        *_master(init_method or "env://"),
        _number("RANK") if rank == -1 else rank,
        _number("WORLD_SIZE") if world_size == -1 else world_size,
        timeout.total_seconds(),
        os.environ.get("TORCHELASTIC_USE_AGENT_STORE") == "True",
    )


def is_available() -> bool:
    """Always true: every build has Gloo."""
    return True


def is_initialized() -> bool:
    """Whether this process has joined a job."""
    return _group is not None


def _joined() -> Handle:
    if _group is None:
        raise ValueError("there is no process group; call init_process_group first")
    return _group


def destroy_process_group() -> None:
    """Leaves the job, after the collectives that were started have ended."""
    global _group
    _joined()
    _group = None


@atexit.register
def _leave_at_exit() -> None:
    global _group
    group, _group = _group, None
    if group is not None and not private.process_group_drain(group, _PATIENCE_AT_EXIT):
        warnings.warn(
            f"exiting with a collective that did not end within {_PATIENCE_AT_EXIT} seconds; call "
            "destroy_process_group() to wait for it",
            RuntimeWarning,
            stacklevel=1,
        )


def get_rank() -> int:
    """This process's number in the job."""
    return private.process_group_rank(_joined())


def get_world_size() -> int:
    """How many processes the job has."""
    return private.process_group_size(_joined())


def _started(work: Handle, async_op: bool) -> Work | None:
    if async_op:
        return Work(work)
    private.work_wait(work)
    return None


def all_reduce(
    tensor: Tensor, op: ReduceOp = ReduceOp.SUM, *, async_op: bool = False
) -> Work | None:
    """Combines the tensor over the ranks, in place."""
    return _started(private.all_reduce(_joined(), tensor, ReduceOp(op).value), async_op)


def broadcast(tensor: Tensor, src: int, *, async_op: bool = False) -> Work | None:
    """Overwrites the tensor with that of rank `src`."""
    return _started(private.broadcast(_joined(), tensor, src), async_op)


def all_gather(
    tensor_list: Sequence[Tensor], tensor: Tensor, *, async_op: bool = False
) -> Work | None:
    """Copies each rank's tensor into its place in `tensor_list`."""
    return _started(private.all_gather(_joined(), tensor_list, tensor), async_op)


def barrier(*, async_op: bool = False) -> Work | None:
    """Waits until every rank has called this."""
    return _started(private.barrier(_joined()), async_op)


def average_gradients(parameters: Iterable[Tensor], bucket_cap_mb: float = 25) -> None:
    """Replaces each gradient with its mean over the ranks. Call it between `backward` and `step`.

    Gradients travel in buckets of about `bucket_cap_mb` MiB. A rank that lacks one counts as zero.
    """
    private.average_gradients(_joined(), list(parameters), int(bucket_cap_mb * 2**20))
