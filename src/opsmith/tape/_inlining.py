"""A tape that is called on symbolic values, and so adds its operations to the recording."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import numpy as np

from opsmith._core import Handle, Tensor, from_numpy
from opsmith._generated import private_tape as native
from opsmith.tape._arrays import current, plain, symbolic
from opsmith.tape._numbers import real_array
from opsmith.tape._symbol import Recording

building: ContextVar[tuple[Handle, Recording] | None] = ContextVar("building", default=None)


@contextmanager
def recording_into(builder: Handle) -> Iterator[Recording]:
    recording = Recording(builder)
    recording_token, building_token = current.set(recording), building.set((builder, recording))
    try:
        yield recording
    finally:
        current.reset(recording_token)
        building.reset(building_token)
        recording.end()


def symbols(recording: Recording, numbers: Any) -> Any:
    """An object array of the values that have these numbers."""
    flat = np.fromiter(map(recording.symbol, numbers.ravel().data), object, numbers.size)
    return flat.reshape(numbers.shape)


def is_symbolic(value: Any) -> bool:
    return not isinstance(value, Tensor) and np.asarray(value).dtype == object


def _numbers(recording: Recording, value: Any) -> Tensor:
    if isinstance(value, Tensor):
        if value.requires_grad:
            raise TypeError(
                "a tensor that requires grad would become a constant of the recording; make it an "
                "argument of the recorded function, or detach it"
            )
        value = value.numpy(force=True)
    array = plain(value if is_symbolic(value) else real_array(value))
    flat = np.fromiter(map(recording.number_of, array.flat), np.int64, array.size)
    return from_numpy(flat.reshape(array.shape))


def inline(
    into: tuple[Handle, Recording],
    tape: Handle,
    mode: str,
    leading: Sequence[Any],
    parameters: Sequence[Any],
    terms: int = 1,
) -> Any:
    """`leading` is the point, and the direction or the weights if there are any."""
    builder, recording = into
    x, *along = (_numbers(recording, value) for value in leading)
    others = [_numbers(recording, value) for value in parameters]
    numbers = native.builder_call(
        builder, tape, mode, x, along[0] if along else None, others, terms
    )
    results = tuple(symbolic(symbols(recording, each.numpy())) for each in numbers)
    return results if len(results) > 1 else results[0]
