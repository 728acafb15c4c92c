"""Holds a function's derivatives to finite differences."""

import warnings
from collections.abc import Callable
from typing import Any

from opsmith._core import Tensor
from opsmith._generated import constants, top
from opsmith._modes import enable_grad
from opsmith._tensors import as_real, is_tracked
from opsmith.autograd._passes import grad


class GradcheckError(RuntimeError):
    """A derivative is not what finite differences give."""

    __module__ = "opsmith.autograd"


def _listed(value: Any) -> list[Any]:
    return list(value) if isinstance(value, (tuple, list)) else [value]


def _outputs(func: Callable[..., Any], inputs: list[Any]) -> list[Tensor]:
    tensors = [y for y in _listed(func(*inputs)) if isinstance(y, Tensor)]
    return [
        as_real(y.to_dense()).reshape(-1)
        for y in tensors
        if y.is_floating_point() or y.is_complex()
    ]


def _numerical(
    func: Callable[..., Any], inputs: list[Any], x: Tensor, eps: float
) -> list[list[Tensor]]:
    """For each real number of `x`, the slope of each output. The function may know `x` by name."""
    values, slopes = as_real(x.data), []
    for flat in range(values.numel()):
        place: list[int] = []
        for size in reversed(values.shape):
            flat, index = divmod(flat, size)
            place.insert(0, index)
        element, ends = values[tuple(place)], []
        middle = element.clone()
        try:
            for step in (eps, -eps):
                element.copy_(middle + step)
                ends.append([y.detach().clone() for y in _outputs(func, inputs)])
        finally:
            element.copy_(middle)
        slopes.append([(after - before) / (2 * eps) for after, before in zip(*ends, strict=True)])
    return slopes


def _analytical(y: Tensor, xs: list[Tensor]) -> list[Tensor]:
    """For each of `xs`, a row for each of its numbers, with a column for each of `y`'s."""
    matrices = [y.new_zeros(as_real(x).numel(), len(y)) for x in xs]
    for column, item in enumerate(y if y.requires_grad else ()):
        for matrix, found in zip(
            matrices, grad(item, xs, retain_graph=True, allow_unused=True), strict=True
        ):
            if found is not None:
                matrix[:, column] = as_real(found.to_dense()).reshape(-1)
    return matrices


def _check(
    func: Callable[..., Any],
    inputs: list[Any],
    eps: float,
    atol: float,
    rtol: float,
    nondet_tol: float,
) -> None:
    numbers = [number for number, x in enumerate(inputs) if is_tracked(x)]
    if not (xs := [inputs[number] for number in numbers]):
        raise ValueError("gradcheck needs an input that requires a gradient")
    for number, x in zip(numbers, xs, strict=True):
        if x.layout is not constants.strided or any(
            n > 1 and not step for n, step in zip(x.shape, x.stride(), strict=True)
        ):
            raise RuntimeError(f"input {number} is sparse or expanded; pass a dense copy")
        if x.dtype not in (constants.float64, constants.complex128):
            warnings.warn(
                f"input {number} is {x.dtype}, too coarse for finite differences", stacklevel=4
            )
    outputs = _outputs(func, inputs)
    slopes = [_numerical(func, inputs, x, eps) for x in xs]
    for index, y in enumerate(outputs):
        if not y.requires_grad and any(other.requires_grad for other in outputs):
            continue  # It is marked as having no derivative.
        for number, rows, found, again in zip(
            numbers, slopes, _analytical(y, xs), _analytical(y, xs), strict=True
        ):
            expected = top.stack([row[index] for row in rows]) if rows else found
            if not top.allclose(found, expected, rtol, atol):
                raise GradcheckError(
                    f"Jacobian mismatch for output {index} with respect to input {number},\n"
                    f"numerical:{expected}\nanalytical:{found}\n"
                )
            if ((found - again).abs() > nondet_tol).any():
                raise GradcheckError(
                    f"two backward passes differ by more than nondet_tol, {nondet_tol}"
                )


@enable_grad()
def gradcheck(
    func: Callable[..., Any],
    inputs: Any,
    *,
    eps: float = 1e-6,
    atol: float = 1e-5,
    rtol: float = 1e-3,
    raise_exception: bool = True,
    nondet_tol: float = 0.0,
    check_undefined_grad: bool = True,
    check_grad_dtypes: bool = False,
    check_batched_grad: bool = False,
    check_forward_ad: bool = False,
    fast_mode: bool = False,
) -> bool:
    """Whether the Jacobian for each input that needs a gradient is what central differences give.

    Use float64 or complex128. The whole Jacobian is compared, whatever `fast_mode` says.
    """
    if check_batched_grad or check_forward_ad:
        raise NotImplementedError("opsmith has no batched or forward-mode derivatives to check")
    try:
        _check(func, _listed(inputs), eps, atol, rtol, nondet_tol)
    except GradcheckError:
        if raise_exception:
            raise
        return False
    return True


@enable_grad()
def gradgradcheck(
    func: Callable[..., Any], inputs: Any, grad_outputs: Any = None, **options: Any
) -> bool:
    """`gradcheck` of the backward pass, for the given `grad_outputs` or for random ones."""
    given = _listed(inputs)
    if grad_outputs is None:
        outputs = filter(is_tracked, _listed(func(*given)))
        grad_outputs = [top.empty_like(y).uniform_(-1, 1).requires_grad_() for y in outputs]

    def backward(*values: Any) -> list[Tensor]:
        xs, seeds = values[: len(given)], values[len(given) :]
        outputs = list(filter(is_tracked, _listed(func(*xs))))
        grads = grad(
            outputs, list(filter(is_tracked, xs)), seeds, create_graph=True, allow_unused=True
        )
        return [found for found in grads if found is not None]

    return gradcheck(backward, [*given, *_listed(grad_outputs)], **options)
