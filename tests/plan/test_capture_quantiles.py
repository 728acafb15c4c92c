"""Quantiles, which newer libtorch picks out through raw pointers."""

import pytest

from harness.twins import on_both, twinned


@on_both
@pytest.mark.parametrize("name", ["quantile", "nanquantile"])
@pytest.mark.parametrize("way", ["linear", "lower", "higher", "nearest", "midpoint"])
@twinned
def test_quantiles_and_their_gradients_follow_the_values(t, capture, name, way):
    def f(x, q):
        cases = [(x, 0.3), (x, q), (x, q, 0), (x, q[0], -1, True), (x, q, None, True)]
        cases += [(x, 0.5, 1), (x, 1.0, 1), (x[0, 0], q, 0)]
        found = [getattr(t, name)(*case, interpolation=way) for case in cases]
        return [y.detach() for y in found], t.autograd.grad(found[2].sum() + found[3].sum(), x)

    def problem(*holes):
        x = t.randn(3, 50)
        for hole in holes:
            x[hole] = float("nan")
        return x.requires_grad_(), t.rand(2)

    step = capture(f)
    step.settle(problem)
    step.replay(*problem((1, 7)))
    step.fails(problem()[0], t.tensor([0.5, -0.001]))


@on_both
@twinned
def test_a_row_of_only_nans_has_nan_as_its_quantile(t, capture):
    step = capture(lambda x: (t.nanquantile(x, 0.4, 1), t.quantile(x, 0.4, 1)))
    step.settle(lambda: t.randn(2, 9, dtype=t.float64))
    step.replay(t.stack([t.randn(9), t.full((9,), float("nan"))]).double())
