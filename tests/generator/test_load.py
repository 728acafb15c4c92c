import shutil
from pathlib import Path

import pytest

from generator.registry.load import load
from generator.registry.problems import RegistryError
from harness.registry import files_of

GOOD = """\
- signature: twice(Tensor self, int dim=0) -> Tensor
  doc: Doubles.
  python: [function]
  examples:
    - randn(3), dim=0
"""


def problems_of(spec):
    with pytest.raises(RegistryError) as raised:
        load(spec)
    return raised.value.problems


@pytest.mark.parametrize(
    ("old", "new", "line", "fault", "fix"),
    [
        ("  python:", "  inplaec: true\n  python:", 7, "unknown key 'inplaec'", "'inplace'"),
        ("Tensor self", "Tensr self", 5, "unknown type 'Tensr'", "'Tensor'"),
        ("  python:", "  doc: Again.\n  python:", 7, "duplicate key 'doc'", "keep one"),
        ("dim=0) ->", "dim=1.5) ->", 5, "bad default 1.5", "int literal"),
        ("dim=0) ->", "dim=None) ->", 5, "bad default None", "'int?'"),
        ("dim=0) ->", f"dim={2**64}) ->", 5, "out of range", "64 bits"),
        ("int dim=0", "ScalarType dim=flaot32", 5, "no such ScalarType", "'float32'"),
        ("int dim=0", "int[] dim=0", 5, "bad default 0", "[0]"),
        ("  doc: Doubles.\n", "", 5, "no 'doc'", "add 'doc:'"),
        ("Doubles.", "", 6, "it is empty", "sentence"),
        ("  examples:\n    - randn(3), dim=0\n", "", 5, "no example", "add 'examples:'"),
        ("randn(3), dim=0", "randn(3), dmi=0", 9, "unknown argument 'dmi'", "dim"),
        ("randn(3), dim=0", "dim=0", 9, "lacks the argument 'input'", "input="),
        ("randn(3), dim=0", "randn(3", 9, "cannot read the example", "Python call"),
        ("randn(3), dim=0", "{self: 1}", 9, "bad 'examples'", "Python call"),
        ("[function]", "[funtcion]", 7, "unknown Python place", "'function'"),
        ("[function]", "function", 7, "expected list", "function, method"),
        ("[function]", "[property]", 7, "only 'self'", "'method'"),
        ("int dim", "int default", 5, "'default' is reserved in C", "'default_'"),
        ("int dim", "int lambda", 5, "'lambda' is reserved in Python", "'lambda_'"),
        ("twice(", "lambda(", 7, "cannot name a function 'lambda'", "'lambda_'"),
        ("int dim=0", "int dim=0, int dim=1", 5, "duplicate parameter", "rename"),
        ("int dim=0", "int dim=0, int k", 5, "'k' has no default", "'*'"),
        (" -> Tensor", "", 5, "cannot read the signature", "name(Type name"),
        ("-> Tensor", "-> Tensor(a!)", 5, "matches no parameter", "(a!)"),
        ("  python:", "  direct: self + dim\n  python:", 7, "unsupported operands", "scalar"),
        ("  python:", "  call: self * 2\n  inplace: true\n  python:", 8, "expression", "name"),
        ("Doubles.", "Doubles: twice.", 6, "not valid YAML", "quote"),
        ("signature: ", "signature:\xa0", 5, "a no-break space", "ordinary space"),
        ("  doc:", "\tdoc:", 6, "a tab", "ordinary space"),
    ],
)
def test_a_bad_entry_gets_its_line_and_a_fix(make_spec, old, new, line, fault, fix):
    assert old in GOOD
    spec = make_spec(GOOD.replace(old, new, 1))
    (problem,) = problems_of(spec)
    assert (problem.location.file, problem.location.line) == (str(spec / "extra.yaml"), line)
    assert fault in problem.fault and fix in problem.fix


def test_every_problem_is_reported_at_once(make_spec):
    entries = GOOD + GOOD.replace("  doc: Doubles.\n", "") + GOOD.replace("int dim", "itn dim")
    spec = make_spec(entries)
    (spec / "other.yaml").write_text("format: 3\ntitle: Other\ndoc: More.\nentries: [7]\n")
    faults = [problem.fault for problem in problems_of(spec)]
    expected = [
        "duplicate name 'twice'",
        "no 'doc'",
        "unknown type",
        "bad 'format'",
        "bad 'entries'",
    ]
    assert len(faults) == len(expected)
    assert all(part in fault for part, fault in zip(expected, faults, strict=True))


def test_a_derived_variant_cannot_take_a_declared_name(make_spec):
    spec = make_spec(GOOD + "  inplace: true\n" + GOOD.replace("twice(", "twice_("))
    assert "opsmith_twice_ is declared at" in problems_of(spec)[0].fault


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: b"\xef\xbb\xbf" + text,
        lambda text: text.replace(b"\n", b"\r\n"),
        lambda text: text.rstrip(),
        lambda text: text + b"    factory: FALSE\n",
        lambda text: text.replace(b"doc: Doubl", b"<<: &shared {python: [method]}\n    doc: Doubl"),
    ],
)
def test_files_as_editors_save_them_give_the_same_output(make_spec, resave):
    entries = GOOD.replace("Doubles.", "Doublé.")
    changed = make_spec(entries, "a folder")
    (changed / "extra.yaml").write_bytes(resave((changed / "extra.yaml").read_bytes()))
    assert files_of(changed) == files_of(make_spec(entries))


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b"", "empty"),
        (b"- 1", "not a mapping"),
        ("doc: é".encode("latin-1"), "not UTF-8"),
        (b"a: " + b"[" * 20 + b"]" * 20, "levels deep"),
        (b"a: " + b"[" * 100_000, "nest"),
        (b"a: &a [*a]", "aliases expand"),
        (
            b"a0: &a0 [x]\n"
            + b"".join(b"a%d: &a%d [%s]\n" % (i + 1, i + 1, b"*a%d, " % i * 9) for i in range(12)),
            "aliases expand",
        ),
    ],
    ids=["empty", "list", "latin-1", "deep", "very deep", "cycle", "explosion"],
)
def test_an_unreadable_file_is_refused(make_spec, content, fault):
    spec = make_spec(GOOD)
    (spec / "extra.yaml").write_bytes(content)
    assert fault in problems_of(spec)[0].fault


def test_a_type_row_that_lacks_a_column_is_refused(make_spec):
    spec = make_spec(GOOD)
    with (spec / "types.yaml").open("a") as table:
        table.write("  Pipe: {kind: handle, stem: pipe, c: opsmith_pipe, doc: A pipe.}\n")
    assert "Pipe has no 'free'" in problems_of(spec)[0].fault


def test_a_registry_of_format_1_still_gives_the_same_abi(make_spec):
    spec = make_spec(GOOD)
    (spec / "extra.yaml").unlink()
    shutil.copy(Path(__file__).with_name("golden") / "types-1.yaml", spec / "types.yaml")
    shutil.copy(Path(__file__).with_name("golden") / "format-1.yaml", spec / "golden.yaml")
    header = " ".join(files_of(spec)["include/opsmith/golden.h"].split())
    assert "opsmith_twice_(opsmith_tensor* self, opsmith_rounding rounding);" in header
    assert "const opsmith_tensor* x, int64_t N, opsmith_tensor** sums);" in header
    assert "OPSMITH_ROUNDING_UP = 1" in header
