"""What the reference says of parameters, and of each language."""

import ast
import functools
import importlib
import json
import re
import sys
import textwrap

import docutils.core
import docutils.nodes
import pytest
import yaml

import opsmith
from generator.registry.load import load
from generator.registry.problems import RegistryError
from harness.process import ROOT, run
from harness.registry import files_of

ENTRIES = """\
- signature: blend(Tensor self, Scalar a, Scalar b, int mode) -> Tensor
  doc: Blends.
  python: [function]
  call: mine::blend
  examples: ["ones(1), 1, 2, 0"]
- signature: mix(Tensor self, int mode) -> Tensor
  doc: Mixes.
  python: [function]
  call: mine::mix
  examples: ["ones(1), 0"]
"""
FUNCTIONS = json.loads((ROOT / "generated/registry.json").read_text())["functions"]
FAMILIES = sorted({function["family"] for function in FUNCTIONS.values()})
STYLES = (ROOT / "docs/_static/site.css").read_text()
BLOCK = re.compile(r":class: labelled (\w+)\n\n((?:   .*\n)+)")


@pytest.fixture
def described(make_spec):
    """The two entries, with more keys for the second from line 15, and then for the family."""

    def make(entry="", family="", version=2):
        spec = make_spec(ENTRIES + textwrap.indent(entry, "  ") + "\n", version=version)
        with (spec / "extra.yaml").open("a") as file:
            file.write(family)
        return spec

    return make


def sections(page):
    return dict(re.findall(r"\.\. index:: (\w+)\n(.*?)(?=\.\. index::|\Z)", page, re.DOTALL))


def page_of(family):
    return (ROOT / f"generated/docs/{family}.rst").read_text()


def test_an_entry_has_its_familys_texts_unless_it_has_its_own(described):
    spec = described(
        "parameters: {mode: Own., self: First.}", "parameters: {mode: Shared., b: Ends., a: Ends.}"
    )
    files = files_of(spec)
    lists = {
        n: re.findall(r"^- (.*)", s, re.M) for n, s in sections(files["docs/extra.rst"]).items()
    }
    assert lists == {
        "blend": [r"``a``\, ``b``\: Ends.", r"``mode``\: Shared."],
        "mix": [r"``self``\: First.", r"``mode``\: Own."],
    }
    module = files["cython/opsmith/_generated/_extra.pyx"]
    assert r'"Mixes.\n    input: First.\n    mode: Own."' in module


@pytest.mark.parametrize(
    ("entry", "family", "line", "fault", "fix"),
    [
        ("parameters:\n  mod: X.", "", 16, "the entry has no parameter 'mod'", "mean 'mode'"),
        ("parameters: {a: X.}", "", 15, "the entry has no parameter 'a'", "mode, self"),
        ("", "parameters:\n  mod: X.", 17, "the family has no parameter 'mod'", "mean 'mode'"),
        ("parameters: {mode: ' '}", "", 15, "bad 'mode'", "what to pass"),
        ("", "parameters: {mode: 3}", 16, "bad 'mode': expected text", "what to pass"),
        ("", "parameters: [mode]", 16, "bad 'parameters': expected mapping", "a parameter"),
        ("python_note: [x]", "", 15, "bad 'python_note': expected text", "in its place"),
    ],
)
def test_a_mistake_has_a_line_and_a_fix(described, entry, family, line, fault, fix):
    with pytest.raises(RegistryError) as caught:
        load(described(entry, family))
    (problem,) = caught.value.problems
    assert problem.location.line == line and fault in problem.fault and fix in problem.fix


def test_an_unread_signature_does_not_make_its_parameters_unknown(described):
    path = described(family="parameters: {a: X.}") / "extra.yaml"
    path.write_text(path.read_text().replace("Scalar a", "Scaler a"))
    with pytest.raises(RegistryError) as caught:
        load(path.parent)
    assert [problem.fault for problem in caught.value.problems] == ["unknown type 'Scaler'"]


def test_format_1_warns_of_the_keys(described):
    warnings = load(described("python_note: X.", "parameters: {a: X.}", version=1)).warnings
    assert [each.fault for each in warnings] == [
        "format 1 has no 'python_note'",
        "format 1 has no 'parameters'",
    ]


@pytest.mark.parametrize("text", ['"""x""" \\n {{ x }} a_ |b| *c* \\', "- 1. `x`s `y::"])
def test_a_description_stays_text(described, text):
    files = files_of(described(f"parameters: {{mode: '{text}'}}"))
    section = sections(files["docs/extra.rst"])["mix"].split(".. code-block")[0]
    page = docutils.core.publish_doctree(section, settings_overrides={"halt_level": 1})
    (item,) = page.findall(docutils.nodes.list_item)
    assert item.astext() == "mode: " + text.replace("`x`", "x")
    stub = ast.parse(files["python/opsmith/_generated/top.pyi"])
    assert ast.get_docstring(stub.body[-1]) == f"Mixes.\n\nmode: {text}"


@pytest.mark.parametrize(
    ("entry", "family", "said"),
    [
        ("", "", "# mix has no public Python name."),
        ("", "python_note: Shared.", "# Shared."),
        ("python_note: Own.", "python_note: Shared.", "# Own."),
    ],
)
def test_a_function_that_python_lacks_has_a_note(described, entry, family, said):
    path = described(entry, family) / "extra.yaml"
    path.write_text(
        path.read_text().replace("[function]", "[private]").replace("private", "function", 1)
    )
    found = sections(files_of(path.parent)["docs/extra.rst"])
    python = {name: dict(BLOCK.findall(text))["python"].strip() for name, text in found.items()}
    assert python["mix"] == said and python["blend"].startswith("opsmith.blend(")


@pytest.mark.parametrize("family", FAMILIES)
def test_every_section_accounts_for_every_language(family):
    shown = {"c": [], "cython": []}
    for name, text in sections(page_of(family)).items():
        blocks = dict(BLOCK.findall(text))
        assert blocks.keys() >= {"python", "c", "cpp", "cython", "go", "rust"}, name
        assert all(f"div.labelled.{label}::before" in STYLES for label in blocks)
        assert "no public Python name" not in blocks["python"], f"give {name} a python_note"
        for language, symbols in shown.items():
            symbols += re.findall(r"(opsmith_\w+)(?<!_short)(?<!_short_)\(", blocks[language])
    declared = {symbol for symbol, each in FUNCTIONS.items() if each["family"] == family}
    assert declared == set(shown["cython"]) == set(shown["c"])


def test_the_names_in_pythons_notes_exist():
    def step(owner, name):
        if hasattr(owner, name):
            return getattr(owner, name)
        return importlib.import_module(f"{owner.__name__}.{name}")

    notes = "".join(re.findall(r"^   # .*\n", "".join(map(page_of, FAMILIES)), re.M))
    paths = set(re.findall(r"\b(?:opsmith\.|(?=Tensor\.))(\w+(?:\.\w+)*)", notes))
    assert {"optim", "Tensor.grad"} <= paths
    # Importing `torch_ops` would register the ops for every later test.
    assert importlib.util.find_spec("opsmith.torch_ops")
    for path in paths - {"torch_ops"}:
        functools.reduce(step, path.split("."), opsmith)


def test_cythons_calls_compile_as_the_pages_show_them(tmp_path):
    lines = [re.search(r"In Cython, write ``(.*?)``", page_of("tensor"))[1]]
    for label, block in BLOCK.findall(page_of("tensor") + page_of("errors") + page_of("sorting")):
        for call in re.split(r"\n   (?=\S)", block.strip()) if label == "cython" else ():
            parameters = FUNCTIONS[re.search(r"opsmith_\w+", call)[0]]["parameters"]
            # An output is a variable, whose address is passed.
            types = [p["c"].removesuffix("*" * (p["role"] == "output")) for p in parameters]
            types = [re.sub(r"\bbool\b", "c_bool", each).replace(" const*", "*") for each in types]
            declared = ", ".join(f"{c} {p['name']}" for c, p in zip(types, parameters, strict=True))
            lines += [f"cdef f{len(lines)}({declared}):", f"    {call}"]
    assert len(lines) > 100
    (tmp_path / "calls.pyx").write_text("\n".join(lines))
    run(sys.executable, "-m", "cython", "-3", "calls.pyx", cwd=tmp_path)


def test_the_registrys_page_opens_with_a_real_entry():
    opening = (ROOT / "docs/registry.md").read_text().split("\n## ")[0]
    (entry,) = yaml.safe_load(re.search(r"```yaml\n(.*?)```", opening, re.DOTALL)[1])
    path = ROOT / re.search(r"`(spec/\S+\.yaml)`", opening)[1]
    assert entry in yaml.safe_load(path.read_text())["entries"]


def test_the_registrys_page_has_every_key():
    page = (ROOT / "docs/registry.md").read_text()
    definitions = json.loads((ROOT / "generator/schema.json").read_text())["$defs"]
    keys = {*definitions["family"]["properties"], *definitions["entry"]["properties"]}
    assert keys <= set(re.findall(r"`(\w+)[`:]", page))
