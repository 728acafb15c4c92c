"""Mistakes in a kernel entry, a family's own types and the opcodes."""

import shutil

import pytest

from generator.registry.load import load
from generator.registry.problems import RegistryError
from harness.process import ROOT
from harness.registry import files_of


@pytest.fixture
def changed(tmp_path):
    def change(name, old, new):
        for each in {"types", "opcodes", name}:
            shutil.copy(ROOT / "spec" / ("kernels" * (each != "types")) / f"{each}.yaml", tmp_path)
        path = tmp_path / f"{name}.yaml"
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new, 1))
        return tmp_path

    return change


@pytest.mark.parametrize(
    ("name", "old", "new", "fault"),
    [
        ("squared_relu", "{x: [...], result: x}", "{x: [...]}", "'shapes' lacks 'result'"),
        (
            "squared_relu",
            "{x: [...], result: x}",
            "{x: [N], result: [N * M]}",
            "the size 'M' is not defined",
        ),
        ("squared_relu", "{x: [...], result: x}", "{x: [..., ...], result: x}", "too many '...'"),
        (
            "squared_relu",
            "{x: [...], result: x}",
            "{x: [N], result: [..., N]}",
            "'...' of 'result' are not defined",
        ),
        ("squared_relu", "result: x}", "result: z}", "'z' is not a required tensor"),
        ("squared_relu", "float64]", "double]", "unknown dtype 'double'"),
        ("squared_relu", "(Tensor x)", "(Tensor x, str mode='a')", "cannot take a 'str'"),
        (
            "squared_relu",
            "(Tensor x)",
            "(Tensor(a!) x)",
            "changes an argument cannot have a backward",
        ),
        (
            "squared_relu",
            "backward: squared_relu_backward",
            "backward: back",
            "unknown kernel 'back'",
        ),
        (
            "squared_relu",
            "Tensor grad_result)",
            "Tensor grad_result, float scale=1)",
            "cannot give its backward",
        ),
        ("squared_relu", "reference:", "call:", "a kernel cannot have 'call'"),
        ("squared_relu", "      cpu: relu2::forward_cpu\n", "", "no 'cpu'"),
        ("tape", "stem: opcode", "stem: dtype", "duplicate stem 'dtype'"),
        ("tape", "  TapeBuilder:", "  Stream:", "duplicate type 'Stream'"),
        ("opcodes", "code: 3", "code: 2", "sub has the name or code of add"),
        ("opcodes", "[cos(a)]", "[cosine(a)]", "unknown name 'cosine'"),
        ("opcodes", "[cos(a)]", "[cos(b)]", "unknown name 'b'"),
        ("opcodes", "[cos(a)]", "[hypot(a)]", "hypot takes 2 operands"),
        ("opcodes", "[cos(a)]", "[a ** 2]", "cannot read the partial"),
        ("opcodes", "[cos(a)]", "[1, 1]", "one item an operand"),
        ("opcodes", "    formula: a + b\n", "", "no 'formula'"),
    ],
)
def test_a_mistake_is_named_in_its_file(changed, name, old, new, fault):
    with pytest.raises(RegistryError) as caught:
        load(changed(name, old, new))
    assert any(
        fault in p.fault and p.location.file.endswith(f"{name}.yaml") for p in caught.value.problems
    )


def test_a_new_opcode_reaches_every_target(changed):
    entry = "opcodes:\n  - {signature: softsign(a), code: 150, doc: Soft., formula: a / (one + fabs(a)), partials: [y * y / (a * a)], ufuncs: [softsign], reference: a / (1 + abs(a)), examples: [[1]]}\n"
    spec = changed("opcodes", "opcodes:\n", entry)
    shutil.copy(ROOT / "spec/kernels/tape.yaml", spec)
    found = {path for path, text in files_of(spec).items() if "softsign" in text.lower()}
    assert {path.rpartition("/")[2] for path in found} >= {
        "formulas.h", "partials.cpp", "symbol_methods.pxi", "opcodes.py", "opcodes.rst", "test_opcodes.py", "tape.h",
    }  # fmt: skip


@pytest.mark.parametrize("word", ["on", "no", "null"])
def test_yamls_special_words_are_ordinary_names(make_spec, word):
    entry = f"- {{signature: '{word}(Tensor {word}) -> Tensor', doc: {word}, python: [function], examples: ['ones(1)']}}"
    files = files_of(make_spec(entry))
    assert f"opsmith_{word}(const opsmith_tensor* {word}," in files["include/opsmith/extra.h"]
    assert f"def {word}({word}: Tensor" in files["python/opsmith/_generated/top.pyi"]
