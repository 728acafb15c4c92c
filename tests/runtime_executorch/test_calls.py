"""What a call takes and gives, and the kernels that it may need."""

import json
from collections import OrderedDict, defaultdict, namedtuple
from dataclasses import dataclass

import numpy as np
import pytest
import torch
from torch.utils import _pytree as pytree

import opsmith
from harness import exported, lazy
from harness.process import run_python
from opsmith.executorch import _structure

X, Y = np.array([1, 2], "f"), np.array([3, 5], "f")


def test_call_takes_and_gives_the_exported_structure(load):
    def arguments(make):
        return (make(X), [make(Y), make(X)]), {"a": make(Y), "b": {"value": make(X)}}

    (args, keywords), (their_args, their_keywords) = arguments(np.array), arguments(torch.tensor)
    ours = load("nested").call(*args, **keywords)
    theirs = exported.Nested()(*their_args, **their_keywords)
    as_lists = [
        pytree.tree_map(lambda x: x if x is None else x.tolist(), r) for r in (ours, theirs)
    ]
    assert as_lists[0] == as_lists[1]
    assert load("methods", "scratch").call(np.arange(5, dtype="f")).tolist() == [4, 3]
    assert [load("methods", name).call() for name in ("width", "sizes")] == [4, [1, 2]]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("X, (X, X), a=X", r"keywords must have the keys \['b', 'a'\], not \['a'\]"),
        ("X, (X, X), a=X, b={'value': X}, c=X", "must have the keys"),
        ("X, (X, X), X, X", r"args must have 2 item\(s\), not 4"),
        ("X, X, a=X, b={'value': X}", r"args\[1\] must be a tuple, not ndarray"),
        ("X, (X, X), a=X, b=X", r"keywords\['b'\] must be a dict"),
    ],
)
def test_another_structure_is_refused(load, call, message):
    with pytest.raises(TypeError, match=message):
        eval(f"call({call})", {"call": load("nested").call, "X": X})


@dataclass
class Result:
    logits: int
    absent: None
    cache: int


Pair = namedtuple("Pair", "first second")
torch.export.register_dataclass(Result, serialized_type_name="tests.Result")
pytree._register_namedtuple(Pair, serialized_type_name="tests.Pair")


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (Result(0, None, 1), {"logits": 0, "cache": 1}),
        (Pair(0, [1]), (0, [1])),
        (OrderedDict(b=0, a=()), {"b": 0, "a": ()}),
        (defaultdict(list, é=0), {"é": 0}),
        ({(1, 2): 0, (3,): 1}, {(1, 2): 0, (3,): 1}),
    ],
)
def test_the_exporters_classes_become_plain_ones(value, expected):
    leaves, spec = pytree.tree_flatten(value)
    assert _structure.read(pytree.treespec_dumps(spec), "f").build(iter(leaves)) == expected


def test_a_structure_that_cannot_be_read_says_so():
    deep = {"type": None}
    for _ in range(70):
        deep = {"type": "builtins.list", "context": "null", "children_spec": [deep]}
    for text in ("T2#1#0(T1#1($),D0())", "[1, 2]", "[" * 100_000, json.dumps([1, deep])):
        with pytest.raises(ValueError, match="structure of 'f' cannot be read"):
            _structure.read(text, "f")


def test_a_numpy_scalar_is_a_tensor_or_a_number_as_the_method_needs(load):
    scaled = load("methods", "scaled")
    assert scaled(X, np.float32(0.5))[0].tolist() == [2, 4]
    scaled.set_input(0, X), scaled.set_input(1, np.float32(2))
    assert scaled.execute()[0].tolist() == [0.5, 1]
    with pytest.raises(TypeError, match="must be float32, not float64"):
        scaled(X, np.float64(0.5))
    mixed = load("methods", "mixed")(X, np.int64(3), np.float32(0.5), np.True_, None)
    assert mixed[0].tolist() == [3.5, 6.5]


def test_inputs_are_read_as_their_values_after_all_are_converted(load):
    scaled, x = load("methods", "scaled"), opsmith.tensor(X)

    class Meddler:
        def __dlpack__(self, **options):
            x.data = opsmith.tensor(Y)
            return np.array(1, "f").__dlpack__(**options)

    assert scaled(x, Meddler())[0].tolist() == Y.tolist()
    assert scaled(lazy.zero(x), np.float32(1))[0].tolist() == [0, 0]
    with pytest.raises(RuntimeError, match="resized"):
        scaled(lazy.shrunk(x), np.float32(1))


def test_the_language_model_kernels_load_without_pytorch(programs, tmp_path):
    x = torch.randn(1, 3, 2, 8, generator=torch.manual_seed(0))
    np.save(tmp_path / "x.npy", x)
    printed = run_python(f"""
        import sys, numpy as np, opsmith
        from opsmith.executorch import load_program
        method = load_program({str(programs / "attention.pte")!r}).load_method("forward")
        print(method(np.load({str(tmp_path / "x.npy")!r}))[0].tolist())
        opsmith.ones(1, requires_grad=True).backward()
        assert "torch" not in sys.modules
        import torch, executorch.runtime
        torch.ones(1, requires_grad=True).backward()
    """)
    heads = x.transpose(1, 2)
    expected = torch.nn.functional.scaled_dot_product_attention(heads, heads, heads, is_causal=True)
    np.testing.assert_allclose(json.loads(printed), expected.transpose(1, 2), atol=1e-5)
