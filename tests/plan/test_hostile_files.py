"""A damaged or hostile file is an error, and never a crash."""

import copy
import json
import random

import numpy as np
import pytest
import torch

import opsmith
from harness import plan_golden, weights
from harness.plan_files import argument_of, file_of, graph_in, graph_of, node
from harness.plan_fuzzing import allowed, deaths, loaded
from opsmith import tape

pytestmark = [pytest.mark.filterwarnings("ignore"), pytest.mark.unsanitized]

NUMBERS = [0, 1, -1, 2, 3, 7, 64, 2**31, -(2**31), 2**55, 2**62, 2**63 - 1, -(2**63), 2**64 - 1,
           0.5, 1e308, True, False, {"float": "nan"}, {"float": "-inf"}, {"complex": [0, 1]}]  # fmt: skip
WORDS = ["", "\0", "bool", "uint8", "int64", "float64", "complex128", "meta", "cuda", "cpu:7",
         "capture", "export", "tensor", "value", "dict", "rows", "x" * 5000]  # fmt: skip
JUNK = [None, [], {}, [[]], [0] * 70, {"value": 0}, {"size": "rows", "plus": -9}, {"cpu": "bool"}]
PAIRS = "add sub mul floordiv mod truediv pow min max eq ne lt le gt ge and or".split()
SINGLES = "neg abs not float int floor ceil round sqrt".split()


def value(number):
    return {"value": number}


def built_ins():
    """A graph in which every built-in op but the tape has a node."""
    layout = {"size": [3, 2], "stride": [1, 3], "dtype": "float32", "conj": False, "neg": False}
    nodes = [
        node("aten::sym_size.int", self=value(0), dim=0),
        node("plan::laid_out", a=value(0), **layout),
        node("plan::view", a=value(2), offset=4, number=False, **layout | {"size": [2, 2]}),
        node("aten::unbind.int", self=value(3)),
        node("plan::item", a=value(4), b=1),
        node("plan::if", a=True, b=value(1), c=2),
        node("aten::mul_.Tensor", self=value(5), other=value(6))
        | {"autocast": {"cpu": "bfloat16"}},
        node("aten::mm", self=value(3), mat2=value(3)) | {"grad": True},
        node("plan::assert", 0, a=value(1), b="no rows"),
        node("plan::guard", 0, a=value(1), b=3, op="the rows"),
        *(node(f"plan::{name}", a=value(1), b=2) for name in PAIRS),
        *(node(f"plan::{name}", a=value(1)) for name in SINGLES),
    ]
    return graph_of([torch.ones(3, 2)], nodes, [7, 8], "capture")


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    """Valid files, each with its inputs."""
    path, x = tmp_path_factory.mktemp("plans") / "tape.plan", opsmith.ones(2)
    taped = tape.record(lambda x: np.sin(x) * x[0], x)
    step = opsmith.plan.capture(lambda x: taped(x) + 1)
    step(x), step(x), step.save(path)
    return [
        ((plan_golden.FOLDER / "step.plan").read_bytes(), plan_golden.batch(0)),
        ((plan_golden.FOLDER / "exported.plan").read_bytes(), [plan_golden.ramp(4, 3)]),
        (file_of(built_ins()), [torch.ones(3, 2)]),
        (path.read_bytes(), [torch.ones(2)]),
    ]


def run(whole, inputs, is_tracked=False):
    try:
        plan = loaded(whole)
    except (ValueError, RuntimeError):
        raise
    except Exception:  # Any other kind counts as a death.
        raise SystemExit from None
    with opsmith.set_grad_enabled(is_tracked):
        for _ in range(3):
            plan(*[x.clone() for x in inputs])
    str(plan)


def places(tree):
    """Each container within the tree, with each of its keys."""
    for key in tree if isinstance(tree, dict) else range(len(tree)):
        yield tree, key
        if isinstance(tree[key], (dict, list)):
            yield from places(tree[key])


def mutated(graph, chance):
    graph = json.loads(json.dumps(graph))
    everywhere = list(places(graph))
    for parent, key in chance.sample(everywhere, chance.choice([1, 1, 2, 3])):
        if key not in (parent if isinstance(parent, dict) else range(len(parent))):
            continue
        old, kind = parent[key], chance.randrange(10)
        if kind == 0:
            del parent[key]
        elif kind == 1:
            parent[key] = copy.deepcopy(chance.choice(NUMBERS + WORDS + JUNK))
        elif kind == 2:
            other, other_key = chance.choice(list(places(graph)))
            parent[key] = copy.deepcopy(other[other_key])
        elif key == "op":
            parent[key] = "aten::" + chance.choice(list(allowed()))
        elif isinstance(old, list):
            parent[key] = chance.choice([old[::-1], old + old[-1:], old[1:]])
        elif isinstance(old, str):
            parent[key] = chance.choice(WORDS)
        elif isinstance(old, bool):
            parent[key] = not old
        elif isinstance(old, int) and kind < 8:
            parent[key] = chance.choice([old + 1, old - 1, 2 * old, chance.randint(0, abs(old))])
        else:
            parent[key] = copy.deepcopy(chance.choice(NUMBERS))
    return graph


def test_the_files_run_as_they_are(files):
    for whole, inputs in files:
        run(file_of(graph_in(whole), whole), inputs)


def test_every_truncation_is_refused(files):
    whole = files[1][0]
    for length in range(len(whole)):
        with pytest.raises(ValueError, match="proc/self/fd"):
            loaded(whole[:length])


def test_every_flipped_byte_is_refused_or_changes_nothing(files):
    (whole, inputs), chance = files[1], random.Random(0)
    expected, refused = plan_golden.Centred()(*inputs), 0
    for at in range(len(whole)):
        damaged = bytearray(whole)
        damaged[at] ^= 1 << chance.randrange(8)
        try:
            plan = loaded(bytes(damaged))
        except ValueError:
            refused += 1
        else:
            torch.testing.assert_close(plan(*inputs), expected)
    assert refused > 0.99 * len(whole)


@pytest.mark.parametrize("count", [2000, pytest.param(60_000, marks=pytest.mark.release)])
def test_no_graph_with_true_checksums_crashes(files, count):
    graphs = [graph_in(whole) for whole, _ in files]

    def attempt(seed):
        chance, number = random.Random(seed), seed % len(files)
        (whole, inputs), graph = files[number], graphs[number]
        if chance.random() < 0.1:
            text = weights.mutated(
                json.dumps(graph).encode(), chance, None, [b"[", b"-", b"9" * 30]
            )
            return run(file_of(text.decode("latin-1"), whole), inputs)
        header, data = weights.split(whole)
        if data and chance.random() < 0.15:
            damaged = weights.mutated(data, chance).ljust(len(data))[: len(data)]
            return run(file_of(graph, weights.joined(header, damaged)), inputs)
        return run(file_of(mutated(graph, chance), whole), inputs, chance.random() < 0.2)

    found, finished = deaths(attempt, [(seed,) for seed in range(count)])
    assert found == []
    assert finished > count / 10


def test_arithmetic_on_sizes_never_traps():
    def attempt(name, arguments):
        nodes = [node(f"plan::{name}", **arguments), node("aten::scalar_tensor", s=value(0))]
        loaded(file_of(graph_of([], nodes, [1])))()

    edges = [0, -1, 2**63 - 1, -(2**63), 2**64 - 1, 1e308, argument_of(float("nan"), [])]
    cases = [(name, {"a": a, "b": b}) for name in PAIRS for a in edges for b in edges]
    found, finished = deaths(attempt, cases + [(name, {"a": a}) for name in SINGLES for a in edges])
    assert found == []
    assert finished > len(cases) / 3
