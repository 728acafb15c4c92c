import pytest

from generator.__main__ import main
from generator.abi import lock
from generator.abi.lowering import lower
from generator.registry.load import load
from harness.process import ROOT

ENTRY = """\
- signature: shift(Tensor self, int by=1, int dim=0) -> Tensor
  doc: Shifts.
  python: [function]
  examples: [randn(3)]
"""


@pytest.fixture
def generate(make_spec, tmp_path):
    """Generates from the entries, under a lock that was made from ENTRY."""

    def run(entries, *options):
        return main(["--spec", str(make_spec(entries)), "--out", str(tmp_path / "out"), *options])

    assert run(ENTRY, "--lock") == 0
    return run


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ("int by=1", "float by=1", "opsmith_shift_v2"),
        ("int by=1, int dim=0", "int dim=0, int by=1", "opsmith_shift_v2"),
        ("Tensor self", "Tensor? self", "opsmith_shift_v2"),
        ("shift(", "move(", "put it back"),
    ],
)
def test_a_locked_function_cannot_change(generate, tmp_path, capsys, old, new, advice):
    for options in ([], ["--lock"]):
        assert generate(ENTRY.replace(old, new), *options) == 1
        report = capsys.readouterr().err
        assert "opsmith_shift is locked" in report and advice in report
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("old", "new"), [("float32: [6,", "float32: [66,"), ("index: int32_t", "index: int64_t")]
)
def test_a_locked_constant_or_struct_cannot_change(make_spec, capsys, old, new):
    spec = make_spec(ENTRY)
    main(["--spec", str(spec), "--lock"])
    (spec / "types.yaml").write_text((spec / "types.yaml").read_text().replace(old, new))
    assert main(["--spec", str(spec), "--check"]) == 1
    assert "is locked as" in capsys.readouterr().err


def test_a_new_entry_can_be_corrected_until_it_is_locked(generate, tmp_path):
    before, new = (tmp_path / "spec/abi.lock").read_text(), ENTRY.replace("shift(", "shift.v2(")
    assert generate(ENTRY + new) == generate(ENTRY + new.replace("int by", "float by")) == 0
    assert (tmp_path / "spec/abi.lock").read_text() == before
    assert generate(ENTRY + new, "--lock") == 0
    assert generate(ENTRY + new.replace("int by", "float by")) == 1


def test_the_committed_lock_holds_flodls_344_functions_and_their_40_later_names():
    lock.check(lower(load(ROOT / "spec")), ROOT / "spec")
    assert (ROOT / "spec/abi.lock").read_text().count("\nflodl_") == 344 + 40


def test_a_prefixed_lock_that_lists_opsmiths_types_still_holds(make_spec, tmp_path):
    spec = make_spec(ENTRY)
    (spec / "abi.lock").write_text(
        "OPSMITH_DTYPE_FLOAT32: 6\nopsmith_tensor_free: void (opsmith_tensor*)\n"
    )
    assert main(["--spec", str(spec), "--prefix", "acme", "--lock"]) == 0
    names = [line.partition(":")[0] for line in (spec / "abi.lock").read_text().splitlines()[1:]]
    assert names == [
        "OPSMITH_DTYPE_FLOAT32",
        "acme_register_torch_ops",
        "acme_shift",
        "opsmith_tensor_free",
    ]
