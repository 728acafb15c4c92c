"""Collectives across processes, under `torch.distributed`'s names. Launch with `torchrun`."""

import atexit
import enum
import os
import pickle
import warnings
from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

import opsmith._core as _core
from opsmith._bytes import bytes_of
from opsmith._construction import frombuffer
from opsmith._core import Handle, Tensor
from opsmith._generated import constants, private, top

__all__ = ["ReduceOp", "Work", "all_gather", "all_reduce", "average_gradients", "barrier"]
__all__ += ["broadcast", "destroy_process_group", "get_rank", "get_world_size"]
__all__ += ["init_process_group", "is_available", "is_initialized", "reduce"]
__all__ += ["all_gather_object", "broadcast_object_list", "get_backend"]
__all__ += ["get_default_backend_for_device"]

_BACKENDS = {"gloo": "gloo", "nccl": "nccl", "cpu:gloo,cuda:nccl": "both"}
_PATIENCE_AT_EXIT = 2  # In seconds.
_group: Handle | None = None
_backend = ""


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
    *,
    device_id: _core.device | int | None = None,
) -> None:
    """Joins the job, and returns when every rank has.

    `backend` is "gloo", "nccl" or "cpu:gloo,cuda:nccl". The default is NCCL where there is a GPU.
    A collective fails after `timeout`, which is 30 minutes for Gloo and otherwise 10.
    """
    global _group, _backend
    if _group is not None:
        raise ValueError("trying to initialize the default process group twice")
    backend = (backend or ("nccl" if private.cuda_device_count() else "gloo")).lower()
    if backend not in _BACKENDS:
        raise ValueError(
            f"backend must be one of {', '.join(map(repr, _BACKENDS))}, not {backend!r}"
        )
    if device_id is not None and (device := _core.device(device_id)).type == "cuda":
        private.cuda_set_device(device.index or 0)
    _backend = backend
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


def joined(group: object = None) -> Handle:
    check_world(group)
    if _group is None:
        raise ValueError("there is no process group; call init_process_group first")
    return _group


def destroy_process_group() -> None:
    """Leaves the job, after the collectives that were started have ended."""
    global _group
    joined()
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


def check_world(group: object) -> None:
    if group is not None:
        raise ValueError("the only process group is that of the whole job, so group must be None")


def get_rank(group: None = None) -> int:
    """This process's number in the job."""
    return private.process_group_rank(joined(group))


def get_world_size(group: None = None) -> int:
    """How many processes the job has."""
    return private.process_group_size(joined(group))


def get_backend(group: None = None) -> str:
    """The `backend` that the job was joined with."""
    joined(group)
    return _backend


def get_default_backend_for_device(device: _core.device | str) -> str:
    """ "nccl" for CUDA, and otherwise "gloo"."""
    return "nccl" if _core.device(device).type == "cuda" else "gloo"


def _started(work: Handle, async_op: bool) -> Work | None:
    if async_op:
        return Work(work)
    private.work_wait(work)
    return None


def all_reduce(
    tensor: Tensor, op: ReduceOp = ReduceOp.SUM, group: None = None, async_op: bool = False
) -> Work | None:
    """Combines the tensor over the ranks, in place."""
    return _started(private.all_reduce(joined(group), tensor, ReduceOp(op).value), async_op)


def reduce(tensor: Tensor, dst: int, op: ReduceOp = ReduceOp.SUM, group: None = None) -> None:
    """The same, but only rank `dst` has its tensor changed."""
    all_reduce(tensor if get_rank() == dst else tensor.clone(), op, group)


def broadcast(tensor: Tensor, src: int, group: None = None, async_op: bool = False) -> Work | None:
    """Overwrites the tensor with that of rank `src`."""
    return _started(private.broadcast(joined(group), tensor, src), async_op)


def all_gather(
    tensor_list: Sequence[Tensor], tensor: Tensor, group: None = None, async_op: bool = False
) -> Work | None:
    """Copies each rank's tensor into its place in `tensor_list`."""
    return _started(private.all_gather(joined(group), tensor_list, tensor), async_op)


def all_gather_object(object_list: list[Any], obj: Any, group: None = None) -> None:
    """Fills the list with each rank's object. They travel as pickles, so trust every rank."""
    count, device = get_world_size(group), "cuda" if _backend == "nccl" else "cpu"
    if len(object_list) != count:
        raise ValueError(f"there are {count} ranks, but the list has {len(object_list)} places")
    data = frombuffer(pickle.dumps(obj), dtype=constants.uint8).to(device)
    longest = top.full((), len(data), device=device)
    all_reduce(longest, ReduceOp.MAX)
    every = data.new_empty(count, int(longest)).unbind()
    # A pickle marks its own end.
    all_gather(every, top.cat([data, data.new_zeros(int(longest) - len(data))]))
    object_list[:] = [pickle.loads(bytes_of(each)) for each in every]


def broadcast_object_list(object_list: list[Any], src: int = 0, group: None = None) -> None:
    """Overwrites the list's items with those of rank `src`, which travel as a pickle."""
    every: list[Any] = [None] * get_world_size(group)
    all_gather_object(every, object_list if get_rank() == src else None)
    object_list[:] = every[src]


def barrier(
    group: None = None, async_op: bool = False, device_ids: Sequence[int] | None = None
) -> Work | None:
    """Waits until every rank has called this. NCCL uses the current device."""
    return _started(private.barrier(joined(group)), async_op)


def average_gradients(parameters: Iterable[Tensor], bucket_cap_mb: float = 25) -> None:
    """Replaces each gradient with its mean over the ranks. Call it between `backward` and `step`.

    Gradients travel in buckets of about `bucket_cap_mb` MiB. A rank that lacks one counts as zero.
    """
    private.average_gradients(joined(), list(parameters), int(bucket_cap_mb * 2**20))
