"""Memory after a million calls, some of which fail, against memory after the first few."""

from collections.abc import Iterator

from benchmarks.timing import Figure, run_process

_PROGRAM = """
import numpy, opsmith as t
a, w, array = t.randn(4, 4), t.randn(4, 4, requires_grad=True), numpy.ones(4)
working = [
    lambda: a + a, lambda: a @ a, lambda: a[1:, [0, 2]], lambda: a.max(0), lambda: a.unbind(),
    lambda: t.tensor([[1.0, 2]]).tolist(), lambda: t.from_numpy(array).numpy(),
    lambda: t.from_dlpack(a), lambda: t.add(a, 1, out=t.empty(0)), lambda: (w * 2).sum().backward(),
    lambda: t.cat([a] * 100), lambda: t.add(1, 2), lambda: a.shape, lambda: t.Generator(),
    lambda: (a * w).register_hook(print), lambda: a.__dlpack__(),
]
failing = [lambda: a @ a[:3], lambda: a.sum("x"), lambda: a[9], lambda: t.cat([a, 1])]
for _ in range({rounds}):
    for call in working:
        call()
    for call in failing:
        try:
            call()
        except (RuntimeError, TypeError, IndexError):
            pass
"""
_CALLS_A_ROUND = 20


def memory() -> Iterator[Figure]:
    late, early = (
        run_process(_PROGRAM.format(rounds=calls // _CALLS_A_ROUND))[1] for calls in (10**6, 10**4)
    )
    yield Figure("Peak memory after 1M calls", late, early, "MB", target=0.995, against="after 10k")
