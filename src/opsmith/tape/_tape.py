"""Recording a tape, and evaluating it on arrays and tensors."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import cached_property
from typing import IO, Any

import numpy as np
from numpy.typing import ArrayLike

import opsmith._core as _core
from opsmith._core import Handle, Tensor
from opsmith._files import replace
from opsmith._generated import constants
from opsmith._generated import private_tape as native
from opsmith.tape._arrays import SymbolicArray, current
from opsmith.tape._sparse import Pattern, SparseMatrix
from opsmith.tape._symbol import Recording

Points = ArrayLike | Tensor
File = str | os.PathLike[str] | IO[bytes]
# Above what the limits on a tape's size allow, so that reading stops on a file that is no tape.
_MOST_BYTES = 256 * 2**20


class Tape:
    """A recorded function. Make one with `record` or `load`.

    `x` is [batch, n], or one point. NumPy in gives NumPy out, and a tensor gives tensors on its
    device, through which autograd flows. One point can serve many directions, and the reverse.
    """

    def __init__(self, handle: Handle) -> None:
        self._handle = handle
        self._dtype, self._inputs, self._outputs, self._size = native.describe(handle)
        self._numpy_dtype = np.float64 if self._dtype is constants.float64 else np.float32

    @property
    def dtype(self) -> _core.dtype:
        """float32 or float64. Arguments are converted to it."""
        return self._dtype

    @property
    def num_inputs(self) -> int:
        return self._inputs

    @property
    def num_outputs(self) -> int:
        return self._outputs

    def __repr__(self) -> str:
        counts = f"{self._inputs} inputs, {self._outputs} outputs, {self._size} values"
        return f"<Tape of {self._dtype}: {counts}>"

    def _tensor(self, value: Points, like: Points) -> Tensor:
        if isinstance(value, Tensor):
            return value
        array = np.asarray(value)
        if array.dtype.kind not in "biuf" or np.ma.is_masked(value):
            raise TypeError(f"a tape is evaluated on unmasked real numbers, not on {array.dtype}")
        array = array.astype(self._numpy_dtype, copy=False)
        if not (array.flags.writeable and array.flags.aligned) or min((0, *array.strides)) < 0:
            array = array.copy()
        tensor = _core.from_buffer(array, self._dtype)
        return tensor.to(like.device) if isinstance(like, Tensor) else tensor

    def _call(self, function: Callable[..., Any], *arguments: Points, **options: int) -> Any:
        like = arguments[-1] if isinstance(arguments[-1], Tensor) else arguments[0]
        results = function(self._handle, *[self._tensor(x, like) for x in arguments], **options)
        if isinstance(like, Tensor):
            return results
        if isinstance(results, Tensor):
            return results.numpy()[()]
        return tuple([result.numpy()[()] for result in results])

    def forward(self, x: Points) -> Any:
        """The outputs: [batch, outputs], or [batch] if the function returned a scalar."""
        return self._call(native.forward, x)

    __call__ = forward

    def gradient(self, x: Points) -> tuple[Any, Any]:
        """The values and the gradients, for a tape with one output."""
        return self._call(native.gradient, x)  # type: ignore[no-any-return]

    def jvp(self, x: Points, v: Points) -> tuple[Any, Any]:
        """The outputs, and the Jacobian times each direction."""
        return self._call(native.jvp, x, v)  # type: ignore[no-any-return]

    def vjp(self, x: Points, w: Points) -> tuple[Any, Any]:
        """The outputs, and each row of weights times the Jacobian."""
        return self._call(native.vjp, x, w)  # type: ignore[no-any-return]

    def hvp(self, x: Points, v: Points) -> tuple[Any, Any]:
        """The gradients, and the Hessian times each direction, for a tape with one output."""
        return self._call(native.hvp, x, v)  # type: ignore[no-any-return]

    def taylor(self, x: Points, v: Points, terms: int) -> Any:
        """The coefficients of f(x + t v) in t, as [terms, batch, outputs].

        The first is the value, and coefficient k is the k-th derivative over k factorial.
        """
        return self._call(native.taylor, x, v, terms=terms)

    def _pattern(self, find: Callable[[Handle], tuple[Tensor, ...]], height: int) -> Pattern:
        arrays = [tensor.numpy() for tensor in find(self._handle)]
        for array in arrays:
            array.flags.writeable = False
        return Pattern((height, self._inputs), *arrays)

    @cached_property
    def jacobian_pattern(self) -> Pattern:
        """The Jacobian's pattern and colouring, which are found once."""
        return self._pattern(native.jacobian_pattern, self._outputs)

    @cached_property
    def hessian_pattern(self) -> Pattern:
        """The whole symmetric Hessian's pattern and colouring, which are found once."""
        return self._pattern(native.hessian_pattern, self._inputs)

    def sparse_jacobian(self, x: Points) -> tuple[Any, SparseMatrix]:
        """The outputs and the Jacobian at one point."""
        outputs, values = self._call(native.sparse_jacobian, x)
        pattern = self.jacobian_pattern
        return outputs, SparseMatrix(pattern.shape, pattern.rows, pattern.cols, values)

    def sparse_hessian(self, x: Points) -> tuple[Any, Any, SparseMatrix]:
        """The value, the gradient and the whole symmetric Hessian at one point."""
        value, gradient, values = self._call(native.sparse_hessian, x)
        pattern = self.hessian_pattern
        return value, gradient, SparseMatrix(pattern.shape, pattern.rows, pattern.cols, values)

    def __getstate__(self) -> bytes:
        return bytes(native.to_bytes(self._handle).numpy())

    def __setstate__(self, state: bytes) -> None:
        data = _core.from_buffer(bytearray(state), constants.uint8)
        Tape.__init__(self, native.from_bytes(data))

    def save(self, f: File) -> None:
        """Writes the tape. A path is replaced atomically."""
        if not isinstance(f, (str, os.PathLike)):
            f.write(self.__getstate__())
            return
        replace(f, self.__getstate__())


def load(f: File) -> Tape:
    """The tape that `Tape.save` wrote. Anything else raises ValueError."""
    if isinstance(f, (str, os.PathLike)):
        with open(f, "rb") as file:
            return load(file)
    tape = Tape.__new__(Tape)
    tape.__setstate__(f.read(_MOST_BYTES))
    return tape


def record(f: Callable[[Any], Any], x0: Points) -> Tape:
    """Calls `f` once, on an array of symbolic scalars shaped like `x0`, and keeps what it computes.

    `f` returns a scalar or a sequence. The tape is float32 if `x0` is, and otherwise float64.
    """
    example = np.asarray(x0.detach().cpu() if isinstance(x0, Tensor) else x0)
    if example.dtype.kind not in "biu" and example.dtype.name not in ("float32", "float64"):
        raise TypeError(f"a tape is float32 or float64, not {example.dtype}")
    dtype = constants.float32 if example.dtype.name == "float32" else constants.float64
    builder = native.builder_new(dtype, example.shape)
    recording = Recording(builder)
    x = np.fromiter(map(recording.symbol, range(example.size)), object, example.size)
    token = current.set(recording)
    try:
        outputs, is_scalar = _flattened(f(x.reshape(example.shape).view(SymbolicArray)))
        numbers = list(map(recording.number_of, outputs))
    finally:
        current.reset(token)
        recording.end()
    return Tape(native.builder_finish(builder, numbers, is_scalar))


def _flattened(result: Any) -> tuple[list[Any], bool]:
    """The scalars in a function's result, and whether it was itself one."""
    if isinstance(result, (list, tuple)):
        return [item for part in result for item in np.asarray(part, dtype=object).flat], False
    array = np.asarray(result, dtype=object)
    return list(array.flat), array.ndim == 0


Tape.__module__ = "opsmith.tape"
