"""An entry's `formula`, and the tables in spec/plans/."""

import shutil

import pytest

from generator.registry.load import load
from generator.registry.problems import RegistryError
from harness.process import ROOT

ENTRY = """
- signature: add(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
  doc: A sum.
  python: [function]
  examples: ["randn(2), randn(2)"]
  formula: {}
  direct: {}
"""


@pytest.fixture
def spec_with(make_spec):
    def make(formula="self + alpha * other", direct="false", **tables):
        spec = make_spec(ENTRY.format(formula, direct), version=2)
        shutil.copy(ROOT / "spec/kernels/opcodes.yaml", spec)
        (spec / "plans").mkdir()
        for name, text in tables.items():
            (spec / f"plans/{name}.yaml").write_text(f"format: 2\n{name}: {text}\n")
        return spec

    return make


def test_one_formula_serves_plans_and_the_direct_loop(spec_with):
    registry = load(spec_with("where(self < 0, -other, self + alpha * other)", "true"))
    (function,), (formula,) = registry.functions, registry.formulas
    assert function.direct.formula == "self < 0 ? (-other) : (self + other)"
    assert (formula.stem, formula.operands) == ("add", ("alpha", "other", "self"))


def test_special_cases_keep_their_order_and_their_conditions(spec_with):
    table = """{gelu: ["mode='tanh': order=-0.5: tanh(x)", x], zero: 0}"""
    registry = load(spec_with(formulas=table, allowed="{pools: [b.out], plain: [a]}"))
    assert [(f.stem, f.text, f.conditions) for f in registry.formulas[1:]] == [
        ("gelu", "tanh(x)", (("mode", "tanh"), ("order", -0.5))),
        ("gelu", "x", ()),
        ("zero", "0", ()),
    ]
    assert registry.allowed == (("a", "plain"), ("b.out", "pools"))


@pytest.mark.parametrize(
    ("given", "fault"),
    [
        ({"formula": "self + otter"}, "unknown name 'otter'"),
        ({"formula": "sine(self)"}, "unknown name 'sine'"),
        ({"formula": "max(self)"}, "max takes 2 operands"),
        ({"formula": "self ** 2"}, "cannot read the formula"),
        ({"formula": "self + 'text'"}, "cannot read the formula"),
        ({"formula": "0 < self < 1"}, "cannot read the formula"),
        ({"formula": "'beta=1: self'"}, "unknown name 'beta'"),
        ({"formula": "exp(self + other)", "direct": "true"}, "would not round as ATen does"),
        ({"formula": "[self, other]", "direct": "true"}, "needs one formula"),
        ({"formulas": "{relu: cosine(x)}"}, "unknown name 'cosine'"),
        ({"allowed": "{plain: [add], other: [add]}"}, "add already has the check 'plain'"),
        ({"allowed": """{plain: ['add", nullptr']}"""}, "bad 'plain'"),
        ({"allowed": "{'a;b': [add]}"}, "bad 'allowed'"),
    ],
)
def test_a_mistake_is_named(spec_with, given, fault):
    with pytest.raises(RegistryError, match=fault):
        load(spec_with(**given))
