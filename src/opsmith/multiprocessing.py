"""Python's `multiprocessing`, and `spawn`. A tensor reaches another process as a copy."""

import multiprocessing as _standard
import traceback as _traceback
from collections.abc import Callable as _Callable
from multiprocessing import *  # noqa: F403
from multiprocessing.connection import wait as _wait
from typing import Any as _Any


class ProcessExitedException(RuntimeError):
    """A process that `spawn` started ended with a signal or a status."""


class ProcessRaisedException(RuntimeError):
    """The function raised an exception in a process that `spawn` started."""


def _run(fn: _Callable[..., object], rank: int, args: tuple[_Any, ...], errors: _Any) -> None:
    try:
        fn(rank, *args)
    except Exception:
        errors.send(_traceback.format_exc())
        raise SystemExit(1) from None


def spawn(
    fn: _Callable[..., object],
    args: tuple[_Any, ...] = (),
    nprocs: int = 1,
    join: bool = True,
    daemon: bool = False,
    start_method: str = "spawn",
) -> None:
    """Runs `fn(rank, *args)` in `nprocs` processes. If one fails, it ends the rest and raises."""
    if not join:
        raise ValueError("join=False is not supported; start each Process yourself")
    context: _Any = _standard.get_context(start_method)
    running = {}
    try:
        for rank in range(nprocs):
            errors, sender = context.Pipe(duplex=False)
            process = context.Process(target=_run, args=(fn, rank, args, sender), daemon=daemon)
            process.start()
            running[process.sentinel] = running[errors] = rank, process, errors
            sender.close()
        while running:
            ready = _wait(list(running))[0]
            rank, process, errors = running[ready]
            if not errors.closed and errors.poll():
                try:
                    raise ProcessRaisedException(f"process {rank} failed:\n{errors.recv()}")
                except EOFError:
                    pass
            if ready is not errors:
                process.join()
                if process.exitcode:
                    raise ProcessExitedException(f"process {rank} ended with {process.exitcode}")
            del running[ready]
    finally:
        for _, process, _ in running.values():
            process.kill()
            process.join()
