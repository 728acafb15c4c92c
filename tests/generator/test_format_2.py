"""Effects, operators, aliases and folders of families, and what a format 1 file gets without them."""

import json
import re
import shutil
from pathlib import Path

import pytest

from generator.registry.load import load
from generator.registry.problems import RegistryError
from harness.process import ROOT
from harness.registry import files_of

ENTRY = """\
- signature: blend(Tensor self, Tensor other) -> Tensor
  doc: Blends.
  python: [function, method]
  call: mine::blend
  examples: ["ones(1), ones(1)"]
"""
UNKNOWN = "reads writes reshapes view uninitialised random calls_back opaque exclusive"
ALONE = "kReads kReshapes kExclusive read"


@pytest.mark.parametrize(
    ("version", "more", "effects", "release", "lock"),
    [
        (2, "effects: []", "", None, "kNone read"),
        (2, "effects: [reads]", "reads", "release_gil_if_large(", "kReads read"),
        (2, "effects: [reads, state]", "reads state", None, "kReads annotate"),
        (2, "effects: [blocks]", "blocks", "release_gil(", "kNone read"),
        (2, "", UNKNOWN, "release_gil_if_large(", ALONE),
        (1, "", UNKNOWN, "release_gil_if_large(", ALONE),
        (1, "blocking: true", UNKNOWN.replace("calls", "blocks calls"), "release_gil(", ALONE),
    ],
)
def test_the_gil_and_the_locks_follow_from_effects(
    make_spec, version, more, effects, release, lock
):
    files = files_of(make_spec(f"{ENTRY}  {more}", version=version))
    assert (
        json.loads(files["registry.json"])["functions"]["opsmith_blend"]["effects"]
        == effects.split()
    )
    module = files["cython/opsmith/_generated/_extra.pyx"]
    assert release in module if release else "release_gil" not in module
    said = re.findall(r"safety::(?:Use::)?(k\w+|read|annotate|write)\b", files["shim/extra.cpp"])
    assert " ".join(dict.fromkeys(said)) == lock


def test_a_signature_shows_some_effects_itself(make_spec):
    entries = (
        ENTRY.replace("-> Tensor", "-> Tensor(a)").replace("Tensor self", "Tensor(a) self")
        + "  effects: []\n  inplace: true"
    )
    view, inplace = load(make_spec(entries, version=2)).functions
    assert (view.effects, inplace.effects) == ({"view"}, {"writes", "reshapes"})


def test_an_operator_brings_its_reflected_and_assigning_forms(make_spec):
    files = files_of(make_spec(f"{ENTRY}  inplace: true\n  operators: [self%other]", version=2))
    assert " ".join(files["cython/opsmith/operators.pxi"].split()).endswith(
        "def __mod__(self, other): return operate(OP_OPSMITH_BLEND, self, other) "
        "def __rmod__(self, other): return operate(OP_OPSMITH_BLEND, other, self) "
        "def __imod__(self, other): return operate(OP_TENSOR_BLEND_, self, other)"
    )


def test_an_alias_is_a_second_c_function(make_spec):
    shim = files_of(make_spec(f"{ENTRY}  aliases: [mix]", version=2))["shim/extra.cpp"]
    assert "opsmith_mix(" in shim and shim.count("mine::blend(self, other)") == 2


@pytest.mark.parametrize(
    ("version", "more", "fault"),
    [
        (2, "  effects: [raeds]", "unknown effects 'raeds'"),
        (2, "  operators: [self $ other]", "unknown operator"),
        (2, "  aliases: [blend]", "duplicate name 'blend'"),
        (2, "  aliases: ['a(); b']", "bad 'aliases'"),
        (
            2,
            "  operators: [self + other]\n"
            + ENTRY.replace("blend(", "mix(")
            + "  operators: [self + other]",
            "duplicate operator",
        ),
    ],
)
def test_a_mistake_is_named(make_spec, version, more, fault):
    with pytest.raises(RegistryError, match=fault):
        load(make_spec(ENTRY + more, version=version))


def test_a_newer_key_in_format_1_is_a_warning(make_spec):
    (warning,) = load(make_spec(ENTRY + "  effects: [reads]")).warnings
    assert (warning.fault, warning.fix) == ("format 1 has no 'effects'", "write 'format: 2'")


def test_only_format_2_looks_into_folders(make_spec):
    spec = make_spec(ENTRY)
    (spec / "old").mkdir()
    shutil.copy(spec / "extra.yaml", spec / "old")
    with pytest.raises(RegistryError, match="duplicate family 'extra'"):
        load(spec)
    shutil.copy(Path(__file__).with_name("golden") / "types-1.yaml", spec / "types.yaml")
    assert len(load(spec).families) == 1


def test_flodl_has_both_spellings():
    keys = {function.key for function in load(ROOT / "spec").compatible[0].functions}
    old = {key for key in keys if key.startswith("cuda_")} | {"force_cuda_link"}
    assert len(old) == 40 and {key.replace("cuda", "gpu") for key in old} <= keys
