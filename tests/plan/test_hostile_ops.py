"""No allowed op crashes, whatever an untrusted file gives it."""

import ctypes
import random

import pytest
import torch

from harness import plan_fuzzing
from harness.plan_files import file_of, graph_of, node
from harness.plan_fuzzing import REPLAYED, allowed, cases_of, deaths, run_case
from harness.plan_seeds import seeds

pytestmark = [pytest.mark.filterwarnings("ignore"), pytest.mark.unsanitized]


def refusal_of(name, seed):
    try:
        run_case(name, seed, {}, REPLAYED)
    except Exception as error:
        return str(error)
    return None


def test_each_allowed_op_has_valid_calls_and_survives_a_sample_of_hostile_ones():
    """One test, since collecting the calls takes each process that wants them some seconds."""
    assert [name for name in allowed() if not seeds().get(name)] == []
    refusals = {(n, i): refusal_of(n, i) for n in allowed() for i in range(len(seeds()[n]))}
    assert {call: refusal for call, refusal in refusals.items() if refusal} == {}

    chance, cases = random.Random(0), []
    for name, check in allowed().items():
        some = cases_of(name, chance.randrange(len(seeds()[name])), chance, pairs=20)
        cases += chance.sample(some, min(len(some), 3 if check == "plain" else 40))
    found, finished = deaths(run_case, cases)
    assert found == []
    assert finished > len(cases) / 10


@pytest.mark.release
@pytest.mark.parametrize("name", allowed())
def test_an_op_survives_every_hostile_call(name):
    chance = random.Random(name)
    cases = [c for seed in range(len(seeds()[name])) for c in cases_of(name, seed, chance, 100)]
    assert deaths(run_case, cases)[0] == []


def test_the_search_sees_a_read_of_one_element_too_many():
    def read(count):
        x = plan_fuzzing.Cliffs()
        ctypes.string_at(x.copy(torch.ones(3)).data_ptr(), 4 * count)

    assert deaths(read, [(3,), (4,), (2,)]) == ([((4,), "SIGSEGV")], 2)


def test_a_write_beyond_an_input_stays_within_its_storage():
    def attempt(op):
        x = torch.zeros(1000)[:4]
        nodes = [
            node(op, self={"value": 0}, size=[900], stride=[1]),
            node("aten::add_.Scalar", self={"value": 1}, other=1),
        ]
        plan = plan_fuzzing.loaded(file_of(graph_of([x], nodes, [2])))
        plan(x.detach()), plan(x.detach())
        with pytest.raises(RuntimeError, match="out of bounds"):
            plan(plan_fuzzing.Cliffs().copy(torch.zeros(4)))

    assert deaths(attempt, [("aten::as_strided",), ("aten::as_strided_",)]) == ([], 2)
