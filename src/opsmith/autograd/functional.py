"""Derivatives of a function of tensors, by backward passes.

`inputs`, the function's result and `v` are each a tensor or a tuple. What a result does not depend
on has a derivative of zero, which `strict` makes an error. `vectorize` and the strategies have no
effect: each row of a matrix takes one pass.
"""

from collections.abc import Callable, Sequence
from typing import Any

from opsmith._core import Tensor
from opsmith._generated import top
from opsmith._modes import enable_grad
from opsmith.autograd._passes import grad

__all__ = ["hessian", "hvp", "jacobian", "jvp", "vhp", "vjp"]

_Tensors = tuple[Tensor, ...]


def _tupled(value: Any, what: str) -> _Tensors:
    values = value if isinstance(value, tuple) else (value,)
    if not all(isinstance(item, Tensor) for item in values):
        raise TypeError(f"{what} must be a tensor or a tuple of tensors")
    return values


def _shaped(values: Sequence[Any], like: Any) -> Any:
    return tuple(values) if isinstance(like, tuple) else values[0]


def _run(
    func: Callable[..., Any], inputs: Any, create_graph: bool
) -> tuple[_Tensors, Any, _Tensors]:
    """The inputs as new tensors that need gradients, the result, and that as a tuple."""
    tracked = tuple(
        x.view_as(x) if create_graph and x.requires_grad else x.detach().requires_grad_()
        for x in _tupled(inputs, "inputs")
    )
    result = func(*tracked)
    return tracked, result, _tupled(result, "the function's result")


def _pulled(
    outputs: _Tensors, inputs: _Tensors, vectors: Sequence[Tensor], create_graph: bool, strict: bool
) -> _Tensors:
    """The vectors times the Jacobian."""
    pairs = [(y, v) for y, v in zip(outputs, vectors, strict=True) if y.requires_grad]
    found: Sequence[Tensor | None] = [None] * len(inputs)
    if pairs:
        ys, vs = zip(*pairs, strict=True)
        found = grad(ys, inputs, vs, True, create_graph, allow_unused=True)
    if strict and (len(pairs) < len(outputs) or any(g is None for g in found)):
        raise RuntimeError("a result is independent of an input, which strict=True does not allow")
    return tuple(
        top.zeros_like(x, requires_grad=create_graph and top.is_grad_enabled()) if g is None else g
        for x, g in zip(inputs, found, strict=True)
    )


def _vectors(v: Any, like: _Tensors) -> _Tensors:
    if v is None and (len(like) > 1 or like[0].numel() != 1):
        raise RuntimeError("v can be left out only where it would have one element")
    vectors = (top.ones_like(like[0]),) if v is None else _tupled(v, "v")
    if [x.shape for x in vectors] != [x.shape for x in like]:
        raise RuntimeError(f"v must have the shapes {[list(x.shape) for x in like]}")
    return vectors


def _finished(values: _Tensors, like: Any, create_graph: bool) -> Any:
    return _shaped([x if create_graph else x.detach() for x in values], like)


@enable_grad()
def vjp(
    func: Callable[..., Any],
    inputs: Any,
    v: Any = None,
    create_graph: bool = False,
    strict: bool = False,
) -> tuple[Any, Any]:
    """The function's result, and `v` times its Jacobian."""
    tracked, result, outputs = _run(func, inputs, create_graph)
    product = _pulled(outputs, tracked, _vectors(v, outputs), create_graph, strict)
    return _finished(outputs, result, create_graph), _finished(product, inputs, create_graph)


@enable_grad()
def jvp(
    func: Callable[..., Any],
    inputs: Any,
    v: Any = None,
    create_graph: bool = False,
    strict: bool = False,
) -> tuple[Any, Any]:
    """The function's result, and its Jacobian times `v`."""
    tracked, result, outputs = _run(func, inputs, create_graph)
    # A backward pass is linear in its seeds, so its own derivative is the Jacobian again.
    seeds = tuple(top.zeros_like(y, requires_grad=True) for y in outputs)
    pulled = _pulled(outputs, tracked, seeds, True, strict)
    product = _pulled(pulled, seeds, _vectors(v, tracked), create_graph, strict)
    return _finished(outputs, result, create_graph), _finished(product, result, create_graph)


@enable_grad()
def jacobian(
    func: Callable[..., Any],
    inputs: Any,
    create_graph: bool = False,
    strict: bool = False,
    vectorize: bool = False,
    strategy: str = "reverse-mode",
) -> Any:
    """For each result, and in that for each input, a tensor of their two shapes joined."""
    tracked, result, outputs = _run(func, inputs, create_graph)
    blocks = []
    for y in outputs:
        one = y.new_ones(())
        rows = [_pulled((item,), tracked, [one], create_graph, strict) for item in y.reshape(-1)]
        columns = [
            top.stack([row[i] for row in rows]).view(y.shape + x.shape)
            if rows
            else x.new_zeros(y.shape + x.shape)
            for i, x in enumerate(tracked)
        ]
        blocks.append(_finished(tuple(columns), inputs, create_graph))
    return _shaped(blocks, result)


def _gradient(
    func: Callable[..., Any], like: Any, strict: bool, values: list[Tensor]
) -> Callable[..., Any]:
    """The gradient as a function, which also adds the function's value to `values`."""

    def gradient(*tracked: Tensor) -> Any:
        if not isinstance(y := func(*tracked), Tensor) or y.numel() != 1:
            raise RuntimeError("the function must return a tensor of one element")
        values.append(y)
        return _shaped(_pulled((y,), tracked, [top.ones_like(y)], True, strict), like)

    return gradient


def hessian(
    func: Callable[..., Any],
    inputs: Any,
    create_graph: bool = False,
    strict: bool = False,
    vectorize: bool = False,
    outer_jacobian_strategy: str = "reverse-mode",
) -> Any:
    """The Jacobian of a scalar function's gradient."""
    return jacobian(_gradient(func, inputs, strict, []), inputs, create_graph, strict)


def _second_order(
    name: str, product: Callable[..., Any], doc: str
) -> Callable[..., tuple[Tensor, Any]]:
    def function(
        func: Callable[..., Any],
        inputs: Any,
        v: Any = None,
        create_graph: bool = False,
        strict: bool = False,
    ) -> tuple[Tensor, Any]:
        values: list[Tensor] = []
        _, result = product(
            _gradient(func, inputs, strict, values), inputs, v, create_graph, strict
        )
        return values[0] if create_graph else values[0].detach(), result

    function.__name__, function.__qualname__, function.__doc__ = name, name, doc
    return function


vhp = _second_order("vhp", vjp, "A scalar function's value, and `v` times its Hessian.")
hvp = _second_order("hvp", jvp, "A scalar function's value, and its Hessian times `v`.")
