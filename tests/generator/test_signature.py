import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.registry import signature as notation
from generator.registry.load import load
from harness.process import ROOT

REGISTRY = load(ROOT / "spec")
TYPES = {row.name: row for row in REGISTRY.types}
SIGNATURES = [function.signature for family in REGISTRY.families for function in family.functions]


def test_every_signature_survives_printing_and_parsing():
    assert all(notation.parse(str(signature), TYPES, []) == signature for signature in SIGNATURES)


@pytest.mark.parametrize(
    "text",
    [
        "add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor",
        "split(Tensor(a -> *) self, SymInt size, int dim=-1) -> Tensor(a)[]",
        'norm(Tensor self, str ord="a,)", int[2] dim=[-2, -1], float? eps=None) -> (Tensor a, Tensor b)',
        "put_(Tensor(a!) self, Tensor?[] indices, bool accumulate=False) -> ()",
    ],
)
def test_agrees_with_pytorchs_parser(text):
    ours, theirs = notation.parse(text, TYPES, []), torch._C.parse_schema(text)
    assert (ours.name, ours.overload) == (theirs.name, theirs.overload_name)
    assert [result.name for result in ours.results] == [result.name for result in theirs.returns]
    for mine, other in zip(ours.parameters, theirs.arguments, strict=True):
        assert (mine.name, mine.keyword_only) == (other.name, other.kwarg_only)
        assert (mine.type.mutable, mine.type.size) == (other.is_write, other.N or 0)
        value = mine.default and mine.default.value
        assert (list(value) if isinstance(value, tuple) else value) == other.default_value


@settings(max_examples=500)
@given(
    st.sampled_from(SIGNATURES),
    st.integers(0, 200),
    st.integers(0, 5),
    st.text("([?*=,'\" ->])x1é", max_size=4),
)
def test_a_damaged_signature_parses_or_is_explained(signature, at, removed, added):
    text, faults = str(signature), []
    parsed = notation.parse(text[:at] + added + text[at + removed :], TYPES, faults)
    assert (parsed is None) == bool(faults)
