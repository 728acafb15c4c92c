"""The last release's names and signatures remain. Rust's are with its programs."""

import json
import re
from pathlib import Path

import numpy as np
import pytest

import opsmith
from harness.process import ROOT, run
from opsmith import nn
from release import command_lines, python_api
from release.last_release import GOLDEN, sources

pytestmark = pytest.mark.release
PACKAGE = Path(opsmith.__file__).parent


# Python cannot read today's signatures of these, so tests below call them as the release allowed.
CALLED = "Size() Tensor.numpy Tensor.type from_numpy nn.GRU() nn.LSTM()"


def python_breaks():
    released = json.loads((GOLDEN / "python-api.json").read_text())
    found = python_api.breaks(released, python_api.describe(inherited=True))
    return {k: v for k, v in found.items() if k.removeprefix("opsmith.") not in CALLED.split()}


def test_every_python_name_remains_and_binds_its_arguments_as_it_did():
    assert python_breaks() == {}


def test_compiled_functions_take_the_keywords_and_positions_that_they_did():
    x = opsmith.from_numpy(ndarray=np.ones((2, 3), "f")).requires_grad_()
    assert x.numpy(force=True).shape == opsmith.Size(sizes=[2, 3]) == (2, x.size(dim=1))
    assert opsmith.Size() == () and x.type(x.dtype) is x
    assert x.type(x.dtype, False, True).data_ptr() != x.data_ptr()
    options = {"non_blocking": False, "copy": True, "memory_format": opsmith.contiguous_format}
    assert x.T.type(dtype=opsmith.float64, **options).stride() == (2, 1)
    assert opsmith.from_torch(tensor=opsmith.to_torch(tensor=x)).data_ptr() == x.data_ptr()
    assert opsmith.Tensor(2, 3, device="meta").is_meta
    assert str(opsmith.device(type="cuda", index=1)) == "cuda:1"
    generator = opsmith.Generator(device="cpu").manual_seed(seed=7)
    assert opsmith.Generator().set_state(new_state=generator.get_state()).initial_seed() == 7


@pytest.mark.parametrize(("name", "projection"), [("GRU", 0), ("LSTM", 2)])
def test_a_recurrent_layer_takes_the_keywords_and_positions_that_it_did(name, projection):
    layer = getattr(nn, name)
    names = "input_size hidden_size num_layers bias batch_first dropout bidirectional proj_size"
    values = [3, 4, 2, False, True, 0.5, True, projection]
    by_name = layer(
        **dict(zip(names.split(), values, strict=True)), device="meta", dtype=opsmith.half
    )
    for made in (layer(*values, "meta", opsmith.half), by_name):
        assert [getattr(made, name) for name in names.split()] == values
        assert made.weight_ih_l0.is_meta and made.weight_ih_l0.dtype == opsmith.half
    defaults = [getattr(layer(3, 4), name) for name in names.split()]
    assert defaults == [3, 4, 1, True, False, 0.0, False, 0]


def test_a_removed_or_altered_python_name_is_noticed(monkeypatch):
    monkeypatch.delattr(opsmith, "argsort")
    monkeypatch.delattr(nn.Module, "eval")
    monkeypatch.setattr(opsmith, "pi", 3.0)
    monkeypatch.setattr(opsmith, "topk", opsmith.kthvalue)
    monkeypatch.setattr(nn.init.uniform_, "__defaults__", (0.0, 2.0, None))
    expected = "argsort nn.Module.eval pi topk nn.init.uniform_"
    assert set(python_breaks()) == {f"opsmith.{name}" for name in expected.split()}


@pytest.mark.parametrize(
    ("old", "new", "alike"),
    [
        ("(a, b=1)", "(a, b=1, c=2, *, d=3)", True),
        ("(a, *, b=1)", "(a=0, b=1)", True),
        ("(a, /)", "(x)", True),
        ("(a: int)", "(a: int | None)", True),
        ("(a, b=1)", "(a, c=1)", False),
        ("(a, b=1)", "(a, b=2)", False),
        ("(a, b=1)", "(a, b)", False),
        ("(a, b=1)", "(a, *, b=1)", False),
        ("(a, b=1)", "(a, c=2, b=1)", False),
        ("(a, b)", "(b, a)", False),
        ("(a)", "(a, /)", False),
        ("(a)", "(a, *, b)", False),
        ("(a, *, b=1)", "(a)", False),
        ("(*a)", "(b=1, *a)", False),
        ("(a, **b)", "(a)", False),
        ("(a: int | None)", "(a: int)", False),
    ],
)
def test_signatures_are_alike_only_if_every_old_call_binds_the_same_way(old, new, alike):
    assert python_api.binds_alike(old, new) == alike


@pytest.mark.parametrize("command", command_lines.COMMANDS)
def test_every_command_line_is_still_accepted(command):
    parser = command_lines.parser_of(command)

    def is_accepted(words):
        try:
            parser.parse_args(words)
        except SystemExit as exit:
            return exit.code == 0  # As --help and --version do.
        return True

    lines = [line.split() for line in (GOLDEN / "command-lines.txt").read_text().splitlines()]
    lines = [words for name, *words in lines if name == command]
    assert lines and [words for words in lines if not is_accepted(words)] == []
    assert not is_accepted(["--never-a-flag"])


def assert_kept(old, new):
    assert old and not set(old) - set(new), f"gone or changed: {sorted(set(old) - set(new))}"


def test_every_make_target_and_setting_remains():
    def names(folder):
        return re.findall(r"^([a-z-]+:|\w+ \?=)", (folder / "Makefile").read_text(), re.M)

    assert_kept(names(sources()), names(ROOT))


def locked(folder):
    return re.findall(r"^\w.*", (folder / "spec/abi.lock").read_text(), re.M)


def test_every_line_of_the_abi_lock_remains():
    assert_kept(locked(sources()), locked(ROOT))


@pytest.mark.parametrize("library", ["opsmith", "opsmith_executorch", "flodl"])
def test_a_library_exports_every_symbol_that_it_did(library):
    if library == "flodl":
        symbols = re.findall(r"^(flodl_\w+): [^{]*$", "\n".join(locked(sources())), re.M)
    else:
        described = json.loads((sources() / "generated/registry.json").read_text())
        frees = {row["free"]: row for row in described["types"].values() if "free" in row}
        places = ("both", "libtorch" if library == "opsmith" else "executorch")
        symbols = [s for s, x in (described["functions"] | frees).items() if x["library"] in places]
    listing = run("nm", "--dynamic", "--defined-only", PACKAGE / f"lib/lib{library}.so.1")
    assert_kept(symbols, listing.split())


def test_each_header_declares_all_that_it_did():
    def names(folder, header):
        text = run("cc", "-E", "-P", "-dD", f"-I{folder}", folder / header)
        return re.findall(r"\b(?:opsmith|flodl)\w+", text, re.I)

    old = sources() / "generated/include"
    headers = [path.relative_to(old) for path in old.rglob("*.h")]
    assert headers
    for header in headers:
        assert_kept(names(old, header), names(PACKAGE / "include", header))


def declarations(package, module):
    """A .pxd file's statements, one a line, with those of the files that it takes everything from."""
    path = package.joinpath(*module.split(".")[1:])
    text = (path / "__init__.pxd" if path.is_dir() else path.with_suffix(".pxd")).read_text()
    text = re.sub(r"\([^()]*\)", lambda match: f"({' '.join(match[0][1:-1].split())})", text)
    for line in re.findall(r"^ *([^#\s].*)", text, re.M):
        if whole := re.fullmatch(r"from (opsmith\S*) cimport \*", line):
            yield from declarations(package, whole[1])
        elif some := re.fullmatch(r"from \S+ cimport (.*)", line):
            yield from some[1].split(", ")
        elif not line.startswith("cdef extern"):
            yield line


def test_each_cython_module_declares_all_that_it_did():
    old = sources() / "generated/cython/opsmith"
    modules = {f"opsmith.capi.{path.stem}": old for path in old.glob("capi/[a-z]*.pxd")}
    modules |= {"opsmith.capi": old, "opsmith._bridge": sources() / "src/opsmith"}
    for module, package in modules.items():
        assert_kept(list(declarations(package, module)), list(declarations(PACKAGE, module)))
    top = ["borrow", "check", "wrap", *declarations(old, "opsmith.capi")]
    assert_kept(top, list(declarations(PACKAGE, "opsmith")))
