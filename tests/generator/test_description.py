"""What the JSON description and the coverage page tell the author of a binding."""

import json
import re

import pytest

from generator.registry.load import load
from generator.registry.problems import RegistryError
from harness.process import ROOT

FUNCTIONS = json.loads((ROOT / "generated/registry.json").read_bytes())["functions"]
WATCH = """\
- signature: watch(Tensor self, Deleter done, Pointer? state) -> ()
  doc: Watches.
  call: mine::watch
"""


@pytest.fixture
def watch(make_spec):
    """Loads that entry, with some more, as one of the runtime's own."""

    def loaded(more=""):
        family = make_spec(WATCH + more, version=2) / "extra.yaml"
        family.write_text(family.read_text() + "\nkind: core\n")
        return load(family.parent).functions[0]

    return loaded


def parameter(key, name):
    return next(each for each in FUNCTIONS[f"opsmith_{key}"]["parameters"] if each["name"] == name)


def test_a_default_says_all_that_a_reader_needs():
    assert parameter("add", "alpha").items() >= {"default": 1, "keyword_only": True}.items()
    kinds = [parameter(*each)["default_kinds"] for each in [("add", "alpha"), ("celu", "alpha")]]
    assert kinds == [["int"], ["float"]]
    assert parameter("conv2d", "stride").items() >= {"default": [1, 1], "size": 2}.items()
    assert parameter("grad", "result")["nullable_items"]


def test_a_function_says_where_it_belongs():
    def place(key):
        return [FUNCTIONS[f"opsmith_{key}"].get(name) for name in ("owner", "member", "receiver")]

    assert place("tensor_dim") == ["Tensor", "dim", "self"]
    assert place("tensor_split") == ["Tensor", "tensor_split", "self"]
    assert place("optimizer_adam") == ["Optimizer", "adam", None]
    assert place("tape_builder_finish") == ["TapeBuilder", "finish", "builder"]
    assert place("cat") == [None] * 3
    assert FUNCTIONS["opsmith_rsub_scalar"]["operators"] == ["other - self"]
    assert FUNCTIONS["opsmith_mul_"]["hands_back"] == ["self"]


def test_every_callback_has_a_declared_lifetime_and_makes_its_function_unsafe():
    lasting = {
        s: [p["lifetime"] for p in f["parameters"] if "lifetime" in p] for s, f in FUNCTIONS.items()
    }
    assert lasting["opsmith_hook_new"] == ["until_deleter", "once"]
    assert not [symbol for symbol, each in lasting.items() if "forever" in each]
    assert all("unsafe" in FUNCTIONS[symbol] for symbol, each in lasting.items() if each)


def test_a_callback_that_is_not_described_lasts_forever(watch):
    assert watch().callbacks[0].lifetime == "forever"


@pytest.mark.parametrize(
    ("described", "fault"),
    [
        ("{don: {lifetime: once}}", "no callback parameter is called 'don'"),
        ("{done: {lifetime: once, context: self}}", "no pointer parameter is called 'self'"),
        ("{done: {lifetime: twice}}", "unknown lifetime 'twice'"),
    ],
)
def test_a_mistake_about_a_callback_is_named(watch, described, fault):
    with pytest.raises(RegistryError, match=fault):
        watch(f"  callbacks: {described}")


def test_the_coverage_page_gives_a_reason_for_all_that_a_language_lacks():
    page = (ROOT / "generated/docs/coverage.rst").read_text()
    totals = [int(each) for each in re.findall(r"\d+", page.split("* - All")[1].split("C++")[0])]
    reasons = ["only in C,", "absent,", "only in ``sys``"]
    rows = page.split("   * - ")
    lacking = [
        sum(row.split("\n")[0].count("``") // 2 for row in rows if each.lower() in row.lower())
        for each in reasons
    ]
    assert totals == [len(FUNCTIONS) - each for each in [0, *lacking]]
