"""The runtime's back ends and platform hooks."""

from collections.abc import Callable

from opsmith._generated import private_executorch as native
from opsmith.executorch import _values


def backends() -> tuple[str, ...]:
    """The back ends that programs can delegate to."""
    return tuple(_values.python_form(native.backends()))


def _to_logging(level: int, message: str) -> None:
    import logging

    logger = logging.getLogger("opsmith.executorch")
    # With no handler anywhere, `logging` would print errors that are also raised.
    if logger.hasHandlers():
        logger.log(level, "%s", message)


def set_hooks(
    *,
    log: Callable[[int, str], object] | None = None,
    clock: Callable[[], int] | None = None,
    allocate: Callable[[int], int | None] | None = None,
    free: Callable[[int], object] | None = None,
    abort: Callable[[str], object] | None = None,
) -> None:
    """Sets every platform hook. One that is left out goes back to its default.

    `log` gets a level of `logging` and a message, which by default go to the logger
    "opsmith.executorch". `clock` gives nanoseconds. `allocate` gives the address of temporary
    memory that `free` takes back. `abort` hears of a failed assertion before the call raises.
    A hook must not call a method.
    """
    for hook in (log, clock, allocate, free, abort):
        if hook is not None and not callable(hook):
            raise TypeError(f"a hook is a function, not {type(hook).__name__}")
    if (allocate is None) != (free is None):
        raise ValueError("give both `allocate` and `free`, or neither")
    _values.set_hooks(log or _to_logging, clock, allocate, free, abort)


set_hooks()
