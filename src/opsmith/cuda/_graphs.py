"""CUDA graphs: work that is captured once, and replayed with one launch."""

from contextlib import ExitStack, suppress

from opsmith._generated import private
from opsmith.cuda import _streams
from opsmith.cuda._devices import synchronize
from opsmith.cuda._memory import empty_cache
from opsmith.cuda._streams import Stream

__all__ = ["CUDAGraph", "graph", "graph_pool_handle"]


def graph_pool_handle() -> tuple[int, int]:
    """An id under which graphs that never run at once can share memory."""
    return private.graph_new_pool()


class CUDAGraph:
    """Captured work. A replay reads and writes the memory that the capture did."""

    def __init__(self) -> None:
        self._handle = private.graph_new()

    def capture_begin(
        self, pool: tuple[int, int] | None = None, capture_error_mode: str = "global"
    ) -> None:
        """Starts to capture the current stream, or a side stream in place of the default one."""
        private.graph_capture_begin(self._handle, *pool or (0, 0), capture_error_mode, None)

    def capture_end(self) -> None:
        """Ends the capture. The earlier stream is current again, even if the capture failed."""
        private.graph_capture_end(self._handle)

    def replay(self) -> None:
        """Runs the captured work on the current stream."""
        private.graph_replay(self._handle)

    def reset(self) -> None:
        """Drops the captured work."""
        private.graph_reset(self._handle)

    def pool(self) -> tuple[int, int]:
        """The id of the graph's memory pool, which another capture may share."""
        return private.graph_pool(self._handle)


class graph:
    """Captures the work of a `with` block. Run that work once beforehand, to warm it up."""

    # Graphs can reuse each other's pool memory only if they are captured on one stream.
    _shared_streams: dict[int, Stream] = {}  # noqa: RUF012

    def __init__(
        self,
        cuda_graph: CUDAGraph,
        pool: tuple[int, int] | None = None,
        stream: Stream | None = None,
        capture_error_mode: str = "global",
    ) -> None:
        device = private.cuda_current_device()
        if stream is None and device not in self._shared_streams:
            self._shared_streams[device] = Stream()
        self._graph, self._settings = cuda_graph, (pool, capture_error_mode)
        self._stream = stream or self._shared_streams[device]

    def __enter__(self) -> None:
        synchronize()
        empty_cache()
        with ExitStack() as undo:
            undo.enter_context(_streams.stream(self._stream))
            self._graph.capture_begin(*self._settings)
            self._undo = undo.pop_all()

    def __exit__(self, kind: type[BaseException] | None, *details: object) -> None:
        with self._undo:
            if kind is None:
                self._graph.capture_end()
                return
            # The block's own exception names the cause, and half a capture must not be replayed.
            with suppress(RuntimeError):
                self._graph.capture_end()
                self._graph.reset()
