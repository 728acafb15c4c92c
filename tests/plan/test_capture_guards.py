"""Values that a function reads, and errors that its ops raise."""

import math

import pytest
import torch

from harness.training import batches, training
from harness.twins import on, on_both, twinned, twinned_or_refused

READS = {
    "if": lambda t, x: bool(x.sum() > 0),
    "all": lambda t, x: not (x > 0).all(),
    "a float's truth": lambda t, x: bool(x.relu().sum()),
    "is_nonzero": lambda t, x: (x.sum() > 0).is_nonzero(),
    "item of a boolean": lambda t, x: (x.sum() > 0).item(),
    "equal": lambda t, x: t.equal(x, x.abs()),
    "allclose": lambda t, x: t.allclose(x, x.abs()),
    "in": lambda t, x: 1 in x.sign(),
}


@on_both
@pytest.mark.parametrize("read", READS)
@twinned
def test_a_boolean_read_is_a_guard(t, capture, read):
    step = capture(lambda x: x * 2 if READS[read](t, x) else x.exp())
    step.settle(lambda: t.rand(4) + 0.1)
    for sign in (-1, 1, -1, -1, 1, -1, 1, 1):
        step((t.rand(4) + 0.1) * sign)


@on_both
@twinned
def test_recordings_that_take_different_branches_are_no_disagreement(t, capture):
    step = capture(lambda x: x * 2 if x.sum() > 0 else x.exp())
    for sign in [1, -1] * 10:
        step(t.rand(4) * sign)


@on_both
@twinned
def test_a_failed_guard_undoes_what_came_before_it(t, capture):
    total, own = t.zeros(2, 4), t.Generator().manual_seed(1)
    w = t.randn(4, requires_grad=True)

    def f(x, sign):
        total[1].add_(t.rand(4) + t.rand(4, generator=own))
        x.mul_(2)
        (w * x).sum().backward()
        if total.sum() * sign > 0:
            total.mul_(0.5)
        return total + t.randn(4)

    step = capture(f, total, own, w)
    step.settle(lambda: (t.randn(4), t.tensor(1.0)))
    for sign in (-1.0, 1.0, -1.0, -1.0, -1.0, 1.0):
        step(t.randn(4), t.tensor(sign))


@on_both
@twinned
def test_a_guard_that_fails_after_a_training_step_does_not_step_twice(t, capture):
    f, model, optimizer = training(t)

    def guarded(x, y, limit):
        loss = f(x, y)
        return loss if loss < limit else -loss

    step = capture(guarded, model, optimizer)
    step.settle(lambda: (*batches(t)(), t.tensor(100.0)))
    for limit in (0.0, 100.0, 0.0, 0.0, 100.0):
        step(*batches(t)(), t.tensor(limit))


@on_both
@twinned
def test_a_failed_guard_protects_the_ops_behind_it(t, capture):
    table = t.randn(5)
    step = capture(lambda i: table[i] if (i < 5).all() else table[:2] * 0)
    step.settle(lambda: t.randint(5, (2,)))
    step(t.tensor([1, 10**12]))


@on_both
@twinned
def test_a_guard_on_state_sees_changes_made_outside(t, capture):
    flag = t.tensor(True)
    step = capture(lambda x: x + 1 if flag else x - 1)
    step.settle(lambda: t.randn(3))
    flag.fill_(False)
    step.repeat(lambda: t.randn(3))


@on_both
@twinned
def test_a_loop_runs_as_often_as_the_values_say(t, capture):
    def f(x):
        while x.sum() > 1:
            x.mul_(0.5)
        return x + 1

    step = capture(f)
    step.settle(lambda: t.full((2,), 3.0))
    for value in (30.0, 0.1, 3.0, 1.5, 3.5):
        step(t.full((2,), value))


@on_both
@twinned
def test_an_assertion_in_the_function_still_fires(t, capture):
    def f(x):
        if not x.isfinite().all():
            raise ValueError("not finite")
        return x * 2

    step = capture(f)
    step.settle(lambda: t.randn(3))
    step.fails(t.tensor([1, math.nan, 2]))
    step.repeat(lambda: t.randn(3))


@on_both
@twinned
def test_one_hot_replays_whichever_classes_occur(t, capture):
    step = capture(lambda y: t.nn.functional.one_hot(y, 50) * 2)
    step.repeat(lambda: t.randint(50, (3,)), 12)
    step.fails(t.tensor([0, 50, 1]))
    step.fails(t.tensor([0, -1, 1]))


@on_both
@pytest.mark.parametrize(
    "use",
    [
        lambda t, x, n: t.nn.functional.one_hot(n),
        lambda t, x, n: x[n] * 2,
        lambda t, x, n: x[:n] * 2,
        lambda t, x, n: x.narrow(0, n, 2) * 2,
        lambda t, x, n: t.arange(n) * 2,
        lambda t, x, n: t.full((2,), n),
        lambda t, x, n: t.add(x, x, alpha=n),
        lambda t, x, n: x.roll(n),
        lambda t, x, n: x.clone().fill_(n),
        lambda t, x, n: x.masked_fill(x > 0, n),
        lambda t, x, n: x.repeat_interleave(n),
        lambda t, x, n: t.tensor([n, n]),
        lambda t, x, n: t.linspace(0, n, 3),
        lambda t, x, n: [piece * 2 for piece in x.tensor_split(n[None])],
    ],
    ids="one_hot index slice narrow arange full alpha roll fill masked_fill repeat list linspace split".split(),
)
@twinned_or_refused
def test_a_tensor_that_stands_for_a_number_is_not_frozen(t, capture, use):
    step = capture(lambda x, n: use(t, x, n))
    for n in (2, 2, 2, 2, 3, 1, 2):
        step(t.randn(6), t.tensor(n))


@on_both
@twinned
def test_ctc_loss_follows_lengths_that_are_tensors(t, capture):
    def f(scores, targets, lengths, target_lengths):
        loss = t.nn.functional.ctc_loss(scores.log_softmax(2), targets, lengths, target_lengths)
        return loss.detach(), t.autograd.grad(loss, scores)

    def problem(lengths, target_lengths):
        scores = t.randn(8, 2, 5, requires_grad=True)
        return scores, t.randint(1, 5, (2, 3)), t.tensor(lengths), t.tensor(target_lengths)

    step = capture(f)
    step.settle(lambda: problem([8, 8], [3, 3]))
    for lengths in [([8, 6], [3, 3]), ([8, 8], [1, 2]), ([8, 8], [3, 3])]:
        step(*problem(*lengths))


@on(torch)
@pytest.mark.parametrize("enforce_sorted", [True, False])
@twinned_or_refused
def test_packed_sequences_follow_lengths_that_are_tensors(t, capture, enforce_sorted):
    layer, rnn = t.nn.GRU(3, 4).requires_grad_(False), t.nn.utils.rnn

    def f(x, lengths):
        output, last = layer(rnn.pack_padded_sequence(x, lengths, enforce_sorted=enforce_sorted))
        return rnn.pad_packed_sequence(output), last

    step = capture(f)
    # The second lengths pack into as many rows and steps as the first.
    for lengths in [[5, 3, 2]] * 4 + [[5, 4, 1], [3, 2, 2], [5, 3, 2]]:
        step(t.randn(5, 3, 3), t.tensor(lengths))


@on(torch)
@twinned_or_refused
def test_a_packed_sequence_may_be_the_argument(t, capture):
    layer = t.nn.LSTM(3, 4).requires_grad_(False)
    step = capture(lambda packed: layer(packed)[1])
    for lengths in [[5, 3, 2]] * 4 + [[5, 4, 1]]:
        step(t.nn.utils.rnn.pack_padded_sequence(t.randn(5, 3, 3), t.tensor(lengths)))


@on(torch)
@twinned
def test_a_distribution_still_checks_its_arguments(t, capture):
    # torch.compile, which other tests call, turns the checks off by default.
    step = capture(lambda x: t.distributions.Normal(0.0, x, validate_args=True).log_prob(x))
    step.settle(lambda: t.rand(3) + 0.1)
    step.fails(-t.rand(3))
    step.repeat(lambda: t.rand(3) + 0.1)


INDEXING = {
    "subscript": lambda t, x, i: x[i],
    "index_select": lambda t, x, i: x.index_select(1, i),
    "gather": lambda t, x, i: x.gather(1, i[:, None]),
    "take": lambda t, x, i: x[0].take(i),
    "embedding": lambda t, x, i: t.nn.functional.embedding(i, x),
    "embedding_bag": lambda t, x, i: t.nn.functional.embedding_bag(i[None], x),
    "scatter_add": lambda t, x, i: x.scatter_add(1, i[:, None], x),
    "index_add": lambda t, x, i: x.index_add(0, i, x),
    "index_put": lambda t, x, i: x.index_put((i,), x, True),
    "cross_entropy": lambda t, x, i: t.nn.functional.cross_entropy(x, i),
    "nll_loss": lambda t, x, i: t.nn.functional.nll_loss(x, i, reduction="none"),
    "unused": lambda t, x, i: (t.nn.functional.nll_loss(x, i), x * 2)[1],
}


@on_both
@pytest.mark.parametrize("use", INDEXING)
@twinned
def test_an_index_out_of_range_raises_as_in_eager_code(t, capture, use):
    step = capture(lambda x, i: INDEXING[use](t, x, i))
    step.repeat(lambda: (t.randn(4, 4), t.randperm(4)), 4)
    for index in (4, -5, 2**32, -(2**62)):
        step.fails(t.randn(4, 4), t.tensor([0, 1, index, 2]))
        step(t.randn(4, 4), t.randperm(4))
    step.settle(lambda: (t.randn(4, 4), t.randperm(4)))


@on_both
@twinned
def test_negative_and_ignored_indices_are_no_errors(t, capture):
    step = capture(lambda x, i, y: (x[i], t.nn.functional.cross_entropy(x, y)))
    step.settle(lambda: (t.randn(3, 3), t.randperm(3), t.randperm(3)))
    for classes in ([0, -100, 2], [-100] * 3):
        step.replay(t.randn(3, 3), t.tensor([-1, -3, 0]), t.tensor(classes))


FAILURES = {
    "solve": (lambda t, a: t.linalg.solve(a, a[0]), 0),
    "inv": (lambda t, a: t.linalg.inv(a), 0),
    "cholesky": (lambda t, a: t.linalg.cholesky(a), -1),
    "division": (lambda t, a: 7 // a.diagonal().long(), 0),
    "remainder": (lambda t, a: 7 % a.diagonal().long(), 0),
    "multinomial": (lambda t, a: t.multinomial(a, 1), -1),
    "bce": (lambda t, a: t.nn.functional.binary_cross_entropy(a / 4, a * 0), 5),
}


@on_both
@pytest.mark.parametrize("name", FAILURES)
@twinned
def test_a_value_that_an_op_rejects_raises_as_in_eager_code(t, capture, name):
    use, bad = FAILURES[name]
    step = capture(lambda a: use(t, a))
    step.settle(lambda: t.diag(t.rand(3) + 1))
    step.fails(t.eye(3) * bad)
    step.settle(lambda: t.diag(t.rand(3) + 1))


@on_both
@twinned
def test_training_goes_on_after_a_class_out_of_range(t, capture):
    f, model, optimizer = training(t)
    step = capture(f, model, optimizer)
    step.settle(batches(t))
    step.fails(t.randn(8, 5), t.full((8,), 3))
    capture.observe(model.state_dict(), optimizer, t.get_rng_state())
    step.settle(batches(t))


@on_both
@twinned
def test_an_error_leaves_the_writes_before_it_and_makes_none_after_it(t, capture):
    before, after = t.zeros(3), t.zeros(3)

    def f(x, i):
        before.add_(x)
        picked = x.index_select(0, i)
        after.add_(x)
        return picked

    step = capture(f, before, after)
    step.settle(lambda: (t.randn(3), t.randperm(3)))
    step.fails(t.randn(3), t.tensor([0, 3, 1]))
    step(t.randn(3), t.randperm(3))


@on_both
@pytest.mark.parametrize("good_calls", [0, 1, 2])
@twinned
def test_an_error_while_recording_leaves_the_function_usable(t, capture, good_calls):
    step = capture(lambda x, i: x.exp().index_select(0, i) * 2)
    step.repeat(lambda: (t.randn(3), t.randperm(3)), good_calls)
    step.fails(t.randn(3), t.tensor([0, 3, 1]))
    capture.observe(t.arange(3).sum().item())
    step.settle(lambda: (t.randn(3), t.randperm(3)))


@on_both
@pytest.mark.parametrize("first", [0, 1])
@twinned_or_refused
def test_an_error_that_the_function_catches_is_a_branch(t, capture, first):
    def f(a):
        try:
            return t.linalg.cholesky(a)
        except t.linalg.LinAlgError:
            return t.linalg.cholesky(a + t.eye(3))

    step = capture(f)
    for scale in [first] * 4 + [1 - first] * 2 + [first]:
        step(t.eye(3) * scale)
