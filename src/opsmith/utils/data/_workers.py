"""Processes that make a loader's batches ahead of their use."""

from __future__ import annotations

import itertools
import os
import queue
import random
import signal
import sys
import threading
import time
import traceback
import weakref
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Any, NamedTuple

import opsmith.utils.data._transport as _transport
from opsmith._generated import top
from opsmith._random import manual_seed
from opsmith.utils.data._datasets import IterableDataset
from opsmith.utils.data._fetching import Source

_PATIENCE = 1.0  # Seconds for the workers to end by themselves, and between looks at the parent.
_BATCH, _ENDED, _FAILED = range(3)


class WorkerInfo(NamedTuple):
    """Who a worker is, and its own copy of the dataset."""

    id: int
    num_workers: int
    seed: int
    dataset: Any


_this_worker: WorkerInfo | None = None


def get_worker_info() -> WorkerInfo | None:
    """This worker's, or None in the main process."""
    return _this_worker


def _seed(base: int, number: int) -> None:
    random.seed(base + number)
    manual_seed(base + number)
    import numpy

    entropy = [number, base & 0xFFFFFFFF, base >> 32, 0]
    numpy.random.seed(numpy.random.SeedSequence(entropy).generate_state(4))


def _failure(error: Exception, number: int) -> tuple[Any, str]:
    text = f"Caught {type(error).__name__} in DataLoader worker process {number}.\nOriginal "
    kind = type(error)
    is_reachable = getattr(sys.modules.get(kind.__module__), kind.__qualname__, None) is kind
    return (
        kind if is_reachable and kind is not StopIteration else RuntimeError,
        text + traceback.format_exc(),
    )


def _serve(connection: Connection, source: Source, info: WorkerInfo, start: Any) -> None:
    """Answers each `(epoch, request)` in turn, until it gets None or its parent has gone."""
    global _this_worker
    _this_worker, parent = info, os.getppid()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The main process decides what follows that.
    top.set_num_threads(1)
    _seed(info.seed - info.id, info.id)
    outbox: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def deliver() -> None:  # Apart, so that neither process waits for the other to read.
        with suppress(OSError):
            while True:
                _transport.send(connection, *outbox.get())

    threading.Thread(target=deliver, daemon=True).start()
    fetch: Callable[[Any], Any] | None = None
    current = None
    while True:
        while not connection.poll(_PATIENCE):
            if os.getppid() != parent:
                return
        try:
            if (asked := connection.recv()) is None:
                return
        except (EOFError, OSError):
            return
        epoch, request = asked
        try:
            if start:
                start(info.id)
                start = None
            if fetch is None or epoch != current:
                fetch, current = source.fetcher(), epoch
            message = _transport.packed((_BATCH, fetch(request)))
        except Exception as error:
            is_end = isinstance(error, StopIteration) and isinstance(info.dataset, IterableDataset)
            message = _transport.packed(
                (_ENDED, None) if is_end else (_FAILED, _failure(error, info.id))
            )
        outbox.put(message)


def _stop(processes: list[Any], connections: list[Connection], owner: int) -> None:
    if os.getpid() != owner:  # A forked child has a copy of the pool, but not its workers.
        return
    for connection in connections:
        with suppress(OSError):
            os.set_blocking(connection.fileno(), False)
            connection.send(None)
        connection.close()
    deadline = time.monotonic() + _PATIENCE
    for process in processes:
        process.join(max(deadline - time.monotonic(), 0))
        process.kill()
        process.join()


class Pool:
    """The workers. They end when it is closed or dropped."""

    def __init__(self, context: Any, source: Source, count: int, seed: int, start: Any) -> None:
        import numpy.random  # noqa: F401  Once here, and not in each forked worker.

        self.processes: list[Any] = []
        self.connections: list[Connection] = []
        self.owed, self.epoch = [0] * count, 0
        self.close = weakref.finalize(self, _stop, self.processes, self.connections, os.getpid())
        for number in range(count):
            ours, theirs = context.Pipe()
            self.connections.append(ours)
            info = WorkerInfo(number, count, seed + number, source.dataset)
            process = context.Process(
                target=_serve, args=(theirs, source, info, start), daemon=True
            )
            with theirs:
                process.start()
            self.processes.append(process)

    def _died(self, number: int) -> RuntimeError:
        process = self.processes[number]
        process.join(_PATIENCE)
        code = process.exitcode
        self.close()
        how = (
            f"was killed by {signal.Signals(-code).name}"
            if code and code < 0
            else f"exited with {code}"
        )
        return RuntimeError(f"DataLoader worker {number} (pid {process.pid}) {how} unexpectedly")

    def ask(self, number: int, request: Any) -> None:
        try:
            self.connections[number].send((self.epoch, request))
        except ConnectionError:
            raise self._died(number) from None
        self.owed[number] += 1

    def answer(self, numbers: list[int], timeout: float) -> tuple[int, int, Any]:
        """The next from the first of those workers that has one, and whose it is."""
        ends = {
            end: n for n in numbers for end in (self.connections[n], self.processes[n].sentinel)
        }
        if not (ready := wait(list(ends), timeout or None)):
            raise RuntimeError(f"DataLoader timed out after {timeout} seconds")
        number = ends[ready[0]]
        self.owed[number] -= 1
        try:
            if not self.connections[number].poll():
                raise EOFError
            kind, value = _transport.receive(self.connections[number])
            return number, kind, value
        except (EOFError, ConnectionError):
            raise self._died(number) from None
        except BaseException:  # The pipe may be in the middle of a message.
            self.close()
            raise

    def begin_epoch(self, timeout: float) -> None:
        """Drops what an epoch that was left early had asked for."""
        while waiting := [number for number, count in enumerate(self.owed) if count]:
            self.answer(waiting, timeout)
        self.epoch += 1


class Epoch:
    """An iterator over one pass. It goes on after a batch has raised an exception."""

    def __init__(self, pool: Pool, requests: Iterator[Any], loader: Any) -> None:
        pool.begin_epoch(loader.timeout)
        self.pool, self.requests, self.number = pool, requests, pool.epoch
        self.timeout, self.in_order, self.keeps_pool = (
            loader.timeout,
            loader.in_order,
            loader.persistent_workers,
        )
        self.turns = itertools.cycle(range(len(pool.owed)))
        self.active = set(range(len(pool.owed)))
        self.pending: deque[int] = deque()  # Who was asked, in order.
        for _ in range((loader.prefetch_factor or 2) * len(pool.owed)):
            self._ask(None)

    def _ask(self, idle: int | None) -> None:
        for request in itertools.islice(self.requests, bool(self.active)):
            is_free = idle in self.active and not self.in_order
            number = (
                idle
                if is_free and idle is not None
                else next(n for n in self.turns if n in self.active)
            )
            self.pool.ask(number, request)
            self.pending.append(number)

    def __next__(self) -> Any:
        if self.pending and (self.number != self.pool.epoch or not self.pool.close.alive):
            raise RuntimeError("this iterator's workers have failed, or serve a newer iterator")
        while self.pending:
            waiting = [self.pending[0]] if self.in_order else list(set(self.pending))
            number, kind, value = self.pool.answer(waiting, self.timeout)
            self.pending.remove(number)
            if kind == _ENDED:
                self.active.discard(number)
            self._ask(number)
            if kind == _BATCH:
                return value
            if kind == _FAILED:
                raise _rebuilt(*value)
        if not self.keeps_pool:
            self.pool.close()
        raise StopIteration


class _Text(str):
    """`KeyError` shows its argument's `repr`, which would hide the lines of a traceback."""

    __repr__ = str.__str__


def _rebuilt(kind: type[Exception], text: str) -> Exception:
    try:
        return kind(_Text(text))
    except Exception:  # Its constructor takes something else.
        return RuntimeError(text)
