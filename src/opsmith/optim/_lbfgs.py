"""Limited-memory BFGS, after Nocedal and Wright's "Numerical Optimization"."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

from opsmith._core import Tensor
from opsmith._generated import top
from opsmith._modes import enable_grad, no_grad
from opsmith._tensors import as_real
from opsmith.optim._optimizer import Optimizer, ParamsT

# Wolfe's conditions: the share of the promised fall that a step must deliver, and the share of the
# first slope that may be left.
_FALL, _FLATNESS = 1e-4, 0.9
_SHORTEST_MOVE = 1e-9


class _Point(NamedTuple):
    """A place along the search direction."""

    step: float
    loss: float
    slope: float
    grad: Tensor


def _cubic_minimum(one: _Point, other: _Point, low: float, high: float) -> float:
    """Of the cubic that has both points' losses and slopes, within the bounds."""
    a, b = sorted((one, other), key=lambda point: point.step)
    try:
        bend = a.slope + b.slope - 3 * (a.loss - b.loss) / (a.step - b.step)
        root = math.sqrt(bend * bend - a.slope * b.slope)
        best = b.step - (b.step - a.step) * (b.slope + root - bend) / (b.slope - a.slope + 2 * root)
    except (ValueError, ZeroDivisionError):  # It has no minimum.
        best = math.nan
    return (low + high) / 2 if math.isnan(best) else min(max(best, low), high)


def _search(
    probe: Callable[[float], _Point], start: _Point, step: float, reach: float, tries: int
) -> _Point:
    """A point that meets the strong Wolfe conditions, or the best after `tries` more probes."""

    def falls(point: _Point) -> bool:
        return point.loss <= start.loss + _FALL * point.step * start.slope

    def is_flat(point: _Point) -> bool:
        return abs(point.slope) <= -_FLATNESS * start.slope

    last, point, used = start, probe(step), 0
    while used < tries and falls(point) and (used <= 1 or point.loss < last.loss):
        if is_flat(point):
            return point
        if point.slope >= 0:
            break
        nearest = point.step + 0.01 * (point.step - last.step)
        last, point = point, probe(_cubic_minimum(last, point, nearest, 10 * point.step))
        used += 1
    last = start if used == tries else last
    best, far = (
        (last, point) if last.loss <= point.loss or math.isnan(point.loss) else (point, last)
    )
    was_near_an_end = False
    for _ in range(used, tries):
        low, high = sorted((best.step, far.step))
        if (high - low) * reach < _SHORTEST_MOVE:
            break
        step, margin = _cubic_minimum(best, far, low, high), 0.1 * (high - low)
        is_near_an_end = min(high - step, step - low) < margin
        if is_near_an_end and (was_near_an_end or not low < step < high):
            step, is_near_an_end = (
                high - margin if high - step < step - low else low + margin,
                False,
            )
        point, was_near_an_end = probe(step), is_near_an_end
        if not falls(point) or point.loss >= best.loss:
            best, far = (point, best) if point.loss < best.loss else (best, point)
        elif is_flat(point):
            return point
        else:
            best, far = point, best if point.slope * (far.step - best.step) >= 0 else far
    return best


def _direction(state: dict[str, Any], grad: Tensor, history_size: int) -> Tensor:
    """Learns from the last step, and multiplies the gradient by the inverse Hessian so far."""
    if state["n_iter"] == 1:
        state.update(old_dirs=[], old_stps=[], ro=[], H_diag=1)
        return -grad
    change, move = grad - state["prev_flat_grad"], state["d"] * state["t"]
    if (curvature := change.dot(move)) > 1e-10:
        for name, value in (("old_dirs", change), ("old_stps", move), ("ro", 1 / curvature)):
            state[name] = [*state[name], value][-history_size:]
        state["H_diag"] = curvature / change.dot(change)
    history = list(zip(state["old_dirs"], state["old_stps"], state["ro"], strict=True))
    direction, weights = -grad, []
    for change, move, inverse in reversed(history):
        weights.append(move.dot(direction) * inverse)
        direction.addcmul_(change, weights[-1], value=-1)
    direction *= state["H_diag"]
    for change, move, inverse in history:
        direction.addcmul_(move, weights.pop() - change.dot(direction) * inverse)
    return direction


class LBFGS(Optimizer):
    """A quasi-Newton method for one group of parameters. Each step runs its closure many times.

    `line_search_fn` is None, for steps of `lr`, or "strong_wolfe".
    """

    def __init__(
        self,
        params: ParamsT,
        lr: float | Tensor = 1,
        max_iter: int = 20,
        max_eval: int | None = None,
        tolerance_grad: float = 1e-7,
        tolerance_change: float = 1e-9,
        history_size: int = 100,
        line_search_fn: str | None = None,
    ) -> None:
        max_eval = max_iter * 5 // 4 if max_eval is None else max_eval
        settings = {k: v for k, v in locals().items() if k not in ("self", "params", "__class__")}
        if not float(lr) >= 0 or history_size < 1:
            raise ValueError("lr must not be negative, and history_size must be at least 1")
        super().__init__(params, settings)
        if len(self.param_groups) != 1:
            raise ValueError("LBFGS takes only one group of parameters")

    @no_grad()
    def step(self, closure: Callable[[], Any]) -> Any:  # type: ignore[override]
        """Iterates until a limit or a tolerance is reached, and returns the loss at the start."""
        (group,) = self.param_groups
        if group["line_search_fn"] not in (None, "strong_wolfe"):
            raise RuntimeError("line_search_fn must be None or 'strong_wolfe'")
        params, state = group["params"], self.state[group["params"][0]]
        losses: list[Any] = []  # Only the first is kept, but all are counted.
        state.setdefault("func_evals", 0)
        state.setdefault("n_iter", 0)

        def evaluate() -> tuple[float, Tensor]:
            loss = enable_grad()._run(closure)
            losses.append(None if losses else loss)
            state["func_evals"] += 1
            grads = [top.zeros_like(p) if p.grad is None else p.grad.to_dense() for p in params]
            return float(loss), top.cat([as_real(grad).reshape(-1) for grad in grads])

        def move(step: float) -> None:
            pairs = [as_real(param) for param in params]
            for param, part in zip(
                pairs, state["d"].split([p.numel() for p in pairs]), strict=True
            ):
                param.add_(part.view_as(param), alpha=step)

        def probe(step: float) -> _Point:
            saved = [param.clone() for param in params]
            move(step)
            loss, grad = evaluate()
            for param, values in zip(params, saved, strict=True):
                param.copy_(values)
            return _Point(step, loss, float(grad.dot(state["d"])), grad)

        loss, grad = evaluate()
        for number in range(1, group["max_iter"] + 1):
            if grad.abs().max() <= group["tolerance_grad"]:
                break
            state["n_iter"] += 1
            direction, step = _direction(state, grad, group["history_size"]), float(group["lr"])
            if state["n_iter"] == 1:
                step *= min(1.0, float(1 / grad.abs().sum()))
            state.update(d=direction, t=step, prev_flat_grad=grad, prev_loss=loss)
            slope, reach = float(grad.dot(direction)), float(direction.abs().max())
            if slope > -group["tolerance_change"]:
                break
            if group["line_search_fn"]:
                start, tries = _Point(0, loss, slope, grad), group["max_eval"] - len(losses)
                state["t"], loss, _, grad = _search(probe, start, step, reach, tries)
            move(state["t"])
            if not group["line_search_fn"] and number < group["max_iter"]:
                loss, grad = evaluate()
            tolerance = group["tolerance_change"]
            has_stalled = (
                reach * abs(state["t"]) <= tolerance or abs(loss - state["prev_loss"]) < tolerance
            )
            if has_stalled or len(losses) >= group["max_eval"]:
                break
        return losses[0]
