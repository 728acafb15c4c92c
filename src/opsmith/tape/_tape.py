"""Recording a tape, and evaluating it on arrays and tensors."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import IO, Any

import numpy as np

import opsmith._core as _core
from opsmith._core import Handle, Tensor
from opsmith._files import replace
from opsmith._generated import constants
from opsmith._generated import private_tape as native
from opsmith.tape._arrays import SymbolicArray, symbolic
from opsmith.tape._errors import explained
from opsmith.tape._inlining import building, inline, is_symbolic, recording_into, symbols
from opsmith.tape._numbers import Points, as_numpy, as_tensor, real_array
from opsmith.tape._sparse import Pattern, SparseMatrix

File = str | os.PathLike[str] | IO[bytes]
# Above what the limits on a tape's size allow, so that reading stops on a file that is no tape.
_MOST_BYTES = 256 * 2**20


def _sparse_hessian(handle: Handle, x: Tensor, weights: Tensor | None = None) -> Any:
    if weights is None:
        return native.sparse_hessian(handle, x)
    return native.sparse_weighted_hessian(handle, x, weights)


# By the names of the C enum.
_MODES: dict[str, Callable[..., Any]] = {
    "forward": native.forward,
    "gradient": native.gradient,
    "jvp": native.jvp,
    "vjp": native.vjp,
    "hvp": native.hvp,
    "taylor": native.taylor,
    "jacobian": native.jacobian,
    "hessian": native.hessian,
    "sparse_jacobian": native.sparse_jacobian,
    "sparse_hessian": _sparse_hessian,
}


class Tape:
    """A recorded function. Make one with `record` or `load`.

    `x` is [batch, n], or one point. NumPy in gives NumPy out, and a tensor gives tensors on its
    device, through which autograd flows. One point can serve many directions, and the reverse.

    The function's further arguments come last in each call, each as one value or as a batch. On
    symbolic values, inside `record`, a call adds its operations to that recording.
    """

    def __init__(self, handle: Handle) -> None:
        self._handle = handle
        self._dtype, self._inputs, self._outputs, self._size = native.describe(handle)
        self._numpy_dtype = np.dtype("f8" if self._dtype is constants.float64 else "f4")

    @property
    def dtype(self) -> _core.dtype:
        """float32 or float64. Arguments are converted to it."""
        return self._dtype

    @property
    def num_inputs(self) -> int:
        """How many scalars are differentiated."""
        return self._inputs

    @property
    def num_outputs(self) -> int:
        return self._outputs

    @cached_property
    def shapes(self) -> tuple[tuple[int, ...], ...]:
        """The shape of each argument."""
        count = native.argument_count(self._handle)
        return tuple(tuple(native.argument_shape(self._handle, i)) for i in range(count))

    @property
    def wrt(self) -> tuple[int, ...]:
        """The positions of the differentiated arguments."""
        return tuple(native.wrt(self._handle))

    def with_respect_to(self, wrt: int | Sequence[int]) -> Tape:
        """The same function, differentiated in that argument, or in several as one vector."""
        return Tape(native.with_respect_to(self._handle, np.ravel(wrt).tolist()))

    def __repr__(self) -> str:
        counts = f"{self._inputs} inputs, {self._outputs} outputs, {self._size} values"
        if len(self.shapes) > 1:
            counts += f", shapes={self.shapes}, wrt={self.wrt}"
        return f"<Tape of {self._dtype}: {counts}>"

    def _call(
        self, mode: str, leading: tuple[Points, ...], parameters: tuple[Points, ...], *terms: int
    ) -> Any:
        """`leading` is the point, and the direction or the weights if there are any."""
        given, handle, into = leading + parameters, self._handle, building.get()
        if into and any(map(is_symbolic, given)):
            return inline(into, handle, mode, leading, parameters, *terms)
        like, tensors = None, []
        for value in given:
            if isinstance(value, Tensor):
                like = value
        for value in given:
            tensors.append(as_tensor(value, self._numpy_dtype, like))
        if parameters:
            handle, tensors = native.bind(handle, tensors[len(leading) :]), tensors[: len(leading)]
        results = _MODES[mode](handle, *tensors, *terms)
        if like is not None:
            return results
        return tuple(map(as_numpy, results)) if type(results) is tuple else as_numpy(results)

    def forward(self, x: Points, *parameters: Points) -> Any:
        """The outputs: [batch, outputs], or [batch] if the function returned a scalar."""
        return self._call("forward", (x,), parameters)

    __call__ = forward

    def gradient(self, x: Points, *parameters: Points) -> tuple[Any, Any]:
        """The values and the gradients, for a tape with one output."""
        return self._call("gradient", (x,), parameters)  # type: ignore[no-any-return]

    def jvp(self, x: Points, v: Points, *parameters: Points) -> tuple[Any, Any]:
        """The outputs, and the Jacobian times each direction."""
        return self._call("jvp", (x, v), parameters)  # type: ignore[no-any-return]

    def vjp(self, x: Points, w: Points, *parameters: Points) -> tuple[Any, Any]:
        """The outputs, and each row of weights times the Jacobian."""
        return self._call("vjp", (x, w), parameters)  # type: ignore[no-any-return]

    def hvp(self, x: Points, v: Points, *parameters: Points) -> tuple[Any, Any]:
        """The gradients, and the Hessian times each direction, for a tape with one output."""
        return self._call("hvp", (x, v), parameters)  # type: ignore[no-any-return]

    def taylor(self, x: Points, v: Points, terms: int, *parameters: Points) -> Any:
        """The coefficients of f(x + t v) in t, as [terms, batch, outputs].

        The first is the value, and coefficient k is the k-th derivative over k factorial.
        """
        return self._call("taylor", (x, v), parameters, terms)

    def jacobian(self, x: Points, *parameters: Points) -> tuple[Any, Any]:
        """The outputs, and the dense Jacobians, as [batch, outputs, n]."""
        return self._call("jacobian", (x,), parameters)  # type: ignore[no-any-return]

    def _weighted(self, mode: str, x: Points, others: tuple[Any, ...], weights: Any) -> Any:
        if weights is None and len(others) == len(self.shapes):
            weights, others = others[0], others[1:]
        return self._call(mode, (x,) if weights is None else (x, weights), others)

    def hessian(
        self, x: Points, *others: Points, weights: Points | None = None
    ) -> tuple[Any, Any, Any]:
        """The values, the gradients and the dense, exactly symmetric Hessians, as [batch, n, n].

        With `weights`, they are those of the sum of the outputs times their weights. The weights
        may also come between `x` and the function's other arguments.
        """
        return self._weighted("hessian", x, others, weights)  # type: ignore[no-any-return]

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
        """The whole symmetric Hessian's pattern and colouring, which serve any weights."""
        return self._pattern(native.hessian_pattern, self._inputs)

    def sparse_jacobian(self, x: Points, *parameters: Points) -> tuple[Any, SparseMatrix]:
        """The outputs and the Jacobian at one point."""
        outputs, values = self._call("sparse_jacobian", (x,), parameters)
        pattern = self.jacobian_pattern
        return outputs, SparseMatrix(pattern.shape, pattern.rows, pattern.cols, values)

    def sparse_hessian(
        self, x: Points, *others: Points, weights: Points | None = None
    ) -> tuple[Any, Any, SparseMatrix]:
        """The value, the gradient and the whole symmetric Hessian at one point.

        It takes `weights` as `hessian` does.
        """
        value, gradient, values = self._weighted("sparse_hessian", x, others, weights)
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


def record(
    f: Callable[..., Any], x0: Points, *parameters: Points, wrt: int | Sequence[int] = 0
) -> Tape:
    """Calls `f` once, on symbolic values shaped like the examples, and keeps what it computes.

    `f` returns a scalar or a sequence. The tape is float32 if `x0` is, and otherwise float64. Only
    the arguments at the positions `wrt` are differentiated. No example's values are kept.
    """
    example = np.asarray(_on_host(x0))
    if example.dtype.kind not in "biu" and example.dtype.name not in ("float32", "float64"):
        raise TypeError(f"a tape is float32 or float64, not {example.dtype}")
    dtype = constants.float32 if example.dtype.name == "float32" else constants.float64
    builder = native.builder_new(dtype, example.shape)
    places = [np.arange(example.size).reshape(example.shape)]
    for parameter in map(real_array, map(_on_host, parameters)):
        first = native.builder_argument(builder, parameter.shape)
        places.append(np.arange(first, first + parameter.size).reshape(parameter.shape))
    with explained(), recording_into(builder) as recording:
        arguments = [symbols(recording, numbers).view(SymbolicArray) for numbers in places]
        # A lone argument is always an array. One of several may be a scalar, which `+=` leaves be.
        outputs, is_scalar = _flattened(f(*(symbolic(arguments) if parameters else arguments)))
        numbers = list(map(recording.number_of, outputs))
    return Tape(native.builder_finish(builder, numbers, is_scalar)).with_respect_to(wrt)


def _on_host(example: Points) -> Points:
    return example.detach().cpu() if isinstance(example, Tensor) else example


def _flattened(result: Any) -> tuple[list[Any], bool]:
    """The scalars in a function's result, and whether it was itself one."""
    if isinstance(result, (list, tuple)):
        return [item for part in result for item in np.asarray(part, dtype=object).flat], False
    array = np.asarray(result, dtype=object)
    return list(array.flat), array.ndim == 0


Tape.__module__ = "opsmith.tape"
