"""Streams, which order device work, and events, which mark and time it."""

from __future__ import annotations

from typing import Self

import opsmith._core as _core
from opsmith._generated import private
from opsmith._modes import Mode
from opsmith.cuda._devices import Device, current_device, index_of, set_device

__all__ = ["Event", "ExternalStream", "Stream", "current_stream", "default_stream", "set_stream"]
__all__ += ["stream"]


class Stream:
    """A queue of device work. A lower `priority` runs sooner. In a `with` block it is current."""

    def __init__(self, device: Device = None, priority: int = 0) -> None:
        self._adopt(private.stream_new(index_of(device), priority))

    def _adopt(self, handle: _core.Handle) -> Self:
        self._handle, self._context = handle, _StreamContext(handle)
        return self

    @property
    def device(self) -> _core.device:
        return private.stream_device(self._handle)

    @property
    def priority(self) -> int:
        return private.stream_priority(self._handle)

    @property
    def cuda_stream(self) -> int:
        """The stream's address, as a `cudaStream_t`."""
        return private.stream_address(self._handle) or 0

    def query(self) -> bool:
        """Whether all the stream's work is done."""
        return private.stream_query(self._handle)

    def synchronize(self) -> None:
        """Waits for all the stream's work."""
        private.stream_synchronize(self._handle)

    def wait_event(self, event: Event) -> None:
        """Makes later work wait for the event."""
        private.stream_wait_event(self._handle, event._handle)

    def wait_stream(self, stream: Stream) -> None:
        """Makes later work wait for the work that `stream` has now."""
        private.stream_wait_stream(self._handle, stream._handle)

    def record_event(self, event: Event | None = None) -> Event:
        """Places an event, by default a new one, after the present work."""
        event = event or Event()
        event.record(self)
        return event

    def __enter__(self) -> Self:
        self._context.__enter__()
        return self

    def __exit__(self, *exception: object) -> None:
        self._context.__exit__()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Stream):
            return NotImplemented
        return (self.device, self.cuda_stream) == (other.device, other.cuda_stream)

    def __hash__(self) -> int:
        return hash((self.device, self.cuda_stream))

    def __repr__(self) -> str:
        return f"<opsmith.cuda.Stream device={self.device} cuda_stream={self.cuda_stream:#x}>"


class ExternalStream(Stream):
    """A `cudaStream_t` that another library owns, and must keep alive."""

    def __init__(self, stream_ptr: int, device: Device = None) -> None:
        self._adopt(private.stream_external(stream_ptr, index_of(device)))


class _StreamContext(Mode):
    def __init__(self, handle: _core.Handle | None) -> None:
        self._handle = handle

    def _enter(self) -> tuple[int, _core.Handle] | None:
        if self._handle is None:
            return None
        device = private.stream_device(self._handle)
        outer = current_device(), private.stream_current(index_of(device))
        set_device(device)
        private.stream_set_current(self._handle)
        return outer

    def _leave(self, outer: tuple[int, _core.Handle] | None) -> None:
        if outer is not None:
            private.stream_set_current(outer[1])
            private.cuda_restore_device(outer[0])


def handle_of(stream: Stream | None) -> _core.Handle | None:
    return None if stream is None else stream._handle


def stream(stream: Stream | None) -> Mode:
    """Makes the stream, and its device, current inside a `with` block. None changes nothing."""
    return _StreamContext(handle_of(stream))


def set_stream(stream: Stream) -> None:
    """Makes the stream, and its device, current for this thread."""
    stream._context._enter()


def current_stream(device: Device = None) -> Stream:
    """The stream on which this thread's ops run."""
    return Stream.__new__(Stream)._adopt(private.stream_current(index_of(device)))


def default_stream(device: Device = None) -> Stream:
    """The device's default stream."""
    return Stream.__new__(Stream)._adopt(private.stream_default(index_of(device)))


class Event:
    """A point in a stream's work. Waiting for a `blocking` one sleeps, rather than spins."""

    def __init__(self, enable_timing: bool = False, blocking: bool = False) -> None:
        self._handle = private.event_new(enable_timing, blocking)

    def record(self, stream: Stream | None = None) -> None:
        """Places the event after the present work of the stream, by default the current one."""
        private.event_record(self._handle, handle_of(stream))

    def wait(self, stream: Stream | None = None) -> None:
        """Makes the stream's later work wait for the event."""
        (stream or current_stream()).wait_event(self)

    def query(self) -> bool:
        """Whether the event has been reached."""
        return private.event_query(self._handle)

    def synchronize(self) -> None:
        """Waits until the event is reached."""
        private.event_synchronize(self._handle)

    def elapsed_time(self, end_event: Event) -> float:
        """The milliseconds from this event to another. Both need timing, and must be complete."""
        return private.event_elapsed_time(self._handle, end_event._handle)
