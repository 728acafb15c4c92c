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
_TENSOR = (
    "a tensor cannot hold symbolic values. Use tensor.detach().numpy() for a constant, or make it "
    "an argument of the recorded function."
)
# Parts of the messages of failures that never reach the tape's own code.
_SYMPTOMS = {
    "arrays used as indices must be": _INDEX,
    "or slices, not opsmith.tape": _INDEX,
    "only integers, slices": _INDEX,
    "Cannot cast array data from dtype('O') to dtype('int": _INDEX,
    "Cannot cast scalar from dtype('O') to dtype('int": _INDEX,
    "output from dtype('O')": NO_VALUE,
    "output array is not acceptable": NO_VALUE,
    "input from dtype('O')": _PLAIN,
    "loop of ufunc does not support argument": _PLAIN,
    "not supported for the input types": _PLAIN,
    "NumPy array of object: no tensor": _TENSOR,
    "Tensor' and 'opsmith.tape": _TENSOR,
    "Symbol' and 'opsmith": _TENSOR,
}
_SCIPY = {
    "sparse": "Multiply by a sparse matrix with opsmith.tape.matmul(a, b).",
    "linalg": "Use np.linalg's solve, inv, det, slogdet or cholesky.",
    "special": "Ufuncs such as expit and erf do, and so does opsmith.tape.logsumexp.",
}


def _module(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__"))


def _cause(error: BaseException, inside: list[FrameType]) -> str | None:
    """Why recording failed, if symbolic values are the reason. `inside` are libraries' frames."""
    for frame in inside:
        top, package, *_ = [*_module(frame).split("."), "_"]
        is_public = top == "scipy" and not package.startswith("_")
        if is_public and holds_symbols(list(frame.f_locals.values())):
            advice = _SCIPY.get(package, "Write it with NumPy's functions.")
            return f"this function of scipy.{package} does not take symbolic values. {advice}"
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
        cause = _cause(error, [frame for frame, _ in steps[own[-1] + 1 if own else 0 :]])
        if cause is None:
            raise
        if own:
            frame, line = steps[own[-1]]
            file = frame.f_code.co_filename
            cause = f"{file}, line {line}: {cause}\n    {linecache.getline(file, line).strip()}"
        kind = IndexError if isinstance(error, IndexError) else TypeError
        raise kind(cause.rstrip()) from error
