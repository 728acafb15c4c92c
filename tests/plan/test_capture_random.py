"""A replay draws the numbers that eager code would, and leaves generators where it would."""

import pytest
import torch

from harness.twins import on, on_both, twinned, twinned_or_refused

DRAWS = {
    "rand": lambda t, x: t.rand(17) + x,
    "randn of few": lambda t, x: t.randn(3) * x[:3],
    "randn of many": lambda t, x: t.randn(64, 17) * x,
    "randn in float64": lambda t, x: t.randn(3, dtype=t.float64),
    "randn_like with strides": lambda t, x: t.randn_like(x.expand(5, 17).contiguous().T),
    "randint": lambda t, x: t.randint(100, (17,)),
    "randperm": lambda t, x: x[t.randperm(17)],
    "bernoulli": lambda t, x: t.bernoulli(x),
    "multinomial": lambda t, x: t.multinomial(x, 3),
    "multinomial with replacement": lambda t, x: t.multinomial(x, 30, True),
    "normal": lambda t, x: t.normal(x, x),
    "poisson": lambda t, x: t.poisson(x * 20),
    "dropout": lambda t, x: t.nn.functional.dropout(x, 0.3),
    "rrelu": lambda t, x: t.nn.functional.rrelu(x - 0.5, training=True),
    "gumbel_softmax": lambda t, x: t.nn.functional.gumbel_softmax(x),
    "into empty memory": lambda t, x: t.empty(17).exponential_() * x,
    "into a view of an argument": lambda t, x: x[::2].uniform_(-1, 1) * 2,
    "twice alike": lambda t, x: t.rand(17) - t.rand(17),
    "unused": lambda t, x: (t.rand(5), t.randn(20), t.rand(17))[2],
    "overwritten": lambda t, x: t.rand(17).copy_(x),
    "used in another order": lambda t, x: t.cat([t.rand(3), t.randn(3)][::-1]),
}


@on_both
@pytest.mark.parametrize("draw", DRAWS)
@twinned
def test_random_ops_draw_what_eager_ones_would(t, capture, draw):
    capture(lambda x: DRAWS[draw](t, x)).settle(lambda: t.rand(17))


@on_both
@twinned
def test_seeding_and_restoring_outside_take_effect(t, capture):
    step = capture(lambda: t.randn(5))
    step.settle()
    t.manual_seed(7)
    saved = t.get_rng_state()
    step.replay()
    t.set_rng_state(saved)
    step.replay()


@on_both
@twinned
def test_generators_that_the_function_closes_over_advance(t, capture):
    a, b = t.Generator().manual_seed(1), t.Generator().manual_seed(2)
    step = capture(lambda: t.rand(5, generator=a) + t.rand(5) * t.randn(5, generator=b), a, b)
    step.settle()
    a.manual_seed(3)
    step.replay()


@on_both
@twinned
def test_a_generator_that_is_an_argument_is_the_one_that_advances(t, capture):
    a, b = t.Generator().manual_seed(1), t.Generator().manual_seed(2)
    step = capture(lambda generator: t.rand(5, generator=generator), a, b)
    for generator in (a, b, a):
        step.settle(lambda generator=generator: generator)


SEEDINGS = {
    "before": lambda t, own: (t.manual_seed(5), t.rand(3))[1],
    "between": lambda t, own: (t.rand(3), t.manual_seed(5), t.rand(3))[::2],
    "after": lambda t, own: (t.rand(3), t.manual_seed(5))[0],
    "without a draw": lambda t, own: (t.ones(3), t.manual_seed(5))[0],
    "the default generator": lambda t, own: (t.default_generator.manual_seed(5), t.rand(3))[1],
    "its own generator": lambda t, own: t.rand(3, generator=own.manual_seed(5)),
    "a new generator": lambda t, own: t.rand(3, generator=t.Generator().manual_seed(5)),
    "an unseeded generator": lambda t, own: t.rand(3, generator=t.Generator()),
    "rewound": lambda t, own: (s := t.get_rng_state(), t.rand(3), t.set_rng_state(s))[1],
    "its state returned": lambda t, own: (t.rand(3), t.get_rng_state()),
}


@on_both
@pytest.mark.parametrize("seeding", SEEDINGS)
@twinned_or_refused
def test_seeding_inside_is_replayed_or_refused(t, capture, seeding):
    own = t.Generator().manual_seed(1)
    step = capture(lambda: SEEDINGS[seeding](t, own), own)
    for _ in range(6):
        step()
        t.rand(2), t.rand(2, generator=own)


@on_both
@twinned_or_refused
def test_seeding_inside_is_noticed_when_it_changes_nothing_while_recording(t, capture):
    step = capture(lambda: (t.manual_seed(5), t.rand(3))[1])
    for seed in (5, 5, 5, 5, 6):
        t.manual_seed(seed)
        step()


@on(torch)
@twinned_or_refused
def test_a_forked_generator_is_replayed_or_refused(t, capture):
    def f():
        with t.random.fork_rng(devices=[]):
            inner = t.rand(3)
        return inner, t.rand(3)

    capture(f).repeat()
