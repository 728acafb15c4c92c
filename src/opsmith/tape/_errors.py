"""Errors that say which line could not be recorded, and what to write instead."""

import linecache
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from opsmith.tape._arrays import holds_symbols
from opsmith.tape._symbol import NO_VALUE, Refusal

_LIBRARIES = ("contextlib", "numpy", "opsmith", "scipy")
_INDEX = (
    "an array of numbers, or np.array([a, b]) of symbolic values, cannot take a symbolic index. "
    "Use np.where(mask, a, b) for a mask and np.choose(index, table) for a position, or make the "
    "array with np.zeros_like(x) or np.stack."
)
_PLAIN = (
    "NumPy does not hand a list or np.array([a, b]) of symbolic values to the tape. Make the array "
    "with np.stack([a, b]) or np.zeros_like(x)."
)
# Parts of NumPy's messages about object arrays, which never reach the tape's own code.
_SYMPTOMS = {
    "arrays used as indices must be": _INDEX,
    "only integers, slices": _INDEX,
    "Cannot cast array data from dtype('O') to dtype('int": _INDEX,
    "Cannot cast scalar from dtype('O') to dtype('int": _INDEX,
    "output from dtype('O')": NO_VALUE,
    "input from dtype('O')": _PLAIN,
    "loop of ufunc does not support argument": _PLAIN,
    "not supported for the input types": _PLAIN,
}
_ADVICE = {
    "scipy.sparse": "Multiply by a sparse matrix with opsmith.tape.matmul(a, b).",
    "scipy.linalg": "Use np.linalg's solve, inv, det, slogdet or cholesky.",
    "scipy": "Write it with NumPy's functions.",
}


def _module(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__"))


def _cause(error: BaseException, called: FrameType | None, given_symbols: bool) -> str | None:
    """Why recording failed, if symbolic values are the reason."""
    if called is not None and given_symbols:
        for package, advice in _ADVICE.items():
            if _module(called).startswith(package):
                name = ".".join(_module(called).split(".")[:2])
                return f"{name} does not take symbolic values here ({error}). {advice}"
    for candidate in (error, error.__cause__):
        if isinstance(candidate, Refusal):
            return str(candidate)
    for symptom, advice in _SYMPTOMS.items():
        if symptom in str(error):
            return f"{error}. If a symbolic value is the cause: {advice}"
    return None


@contextmanager
def explained() -> Iterator[None]:
    """Turns a failure to record into an error that names the caller's line and the fix."""
    try:
        yield
    except (TypeError, ValueError, IndexError, NotImplementedError) as error:
        steps = list(traceback.walk_tb(error.__traceback__))
        own = [i for i, (f, _) in enumerate(steps) if _module(f).split(".")[0] not in _LIBRARIES]
        below = [frame for frame, _ in steps[own[-1] + 1 if own else 0 :]]
        given = any(holds_symbols(value) for frame in below for value in frame.f_locals.values())
        cause = _cause(error, below[0] if below else None, given)
        if cause is None:
            raise
        if own:
            frame, line = steps[own[-1]]
            file = frame.f_code.co_filename
            cause = f"{file}, line {line}: {cause}\n    {linecache.getline(file, line).strip()}"
        kind = IndexError if isinstance(error, IndexError) else TypeError
        raise kind(cause.rstrip()) from error
