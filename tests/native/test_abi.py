"""The library as a C program sees it."""

import os
from importlib.util import find_spec
from pathlib import Path

import pytest

from generator.registry.load import load
from harness.process import ROOT, run, run_python

PACKAGE = Path(find_spec("opsmith").origin).parent
LIBRARY = PACKAGE / "lib/libopsmith.so.1"
STRICT = ["-Wall", "-Wextra", "-Werror", "-pedantic", f"-I{PACKAGE / 'include'}"]


@pytest.mark.parametrize("compiler", [("cc", "-xc", "-std=c11"), ("c++", "-xc++", "-std=c++11")])
def test_the_header_compiles_strictly(compiler):
    assert run(*compiler, *STRICT, "-fsyntax-only", "-", input="#include <opsmith.h>") == ""


@pytest.mark.parametrize("name", ["opsmith", "opsmith_executorch", "flodl"])
def test_a_library_exports_exactly_what_the_registry_declares(name):
    whole = load(ROOT / "spec")
    registry = whole.compatible[0] if name == "flodl" else whole
    libraries = ("both", "executorch" if "executorch" in name else "libtorch")
    families = [family for family in registry.families if family.library in libraries]
    rows = [row for row in registry.table if row.library in libraries]
    rows += [row for family in families for row in family.types]
    declared = {registry.symbol(function) for family in families for function in family.functions}
    declared |= {f"{row.c}_free" for row in rows if row.free}
    listing = run("nm", "--dynamic", "--defined-only", LIBRARY.with_name(f"lib{name}.so.1"))
    assert {line.split()[-1] for line in listing.splitlines()} == declared


def test_a_c_program_needs_no_python_and_no_environment(tmp_path):
    source, program = Path(__file__).with_name("abi_test.c"), tmp_path / "abi_test"
    link = [LIBRARY, f"-Wl,-rpath,{LIBRARY.parent}", "-lm"]
    run(os.environ.get("CC", "cc"), "-std=c11", *STRICT, source, *link, "-o", program)
    assert "python" not in run("readelf", "--dynamic", LIBRARY).lower()
    assert run(program, cwd=tmp_path, env={}) == "ok\n"


@pytest.mark.parametrize(
    "first", ["", "import torch", "import _xxsubinterpreters as s; kept = s.create()"]
)
def test_a_plug_in_can_differentiate_while_its_caller_holds_the_gil(tmp_path, first):
    if "sub" in first and not find_spec("_xxsubinterpreters"):
        pytest.skip("this Python has no _xxsubinterpreters")
    source, plug_in = Path(__file__).with_name("plug_in.c"), tmp_path / "plug_in.so"
    link = [LIBRARY, f"-Wl,-rpath,{LIBRARY.parent}", "-shared", "-fPIC"]
    run(os.environ.get("CC", "cc"), "-std=c11", *STRICT, source, *link, "-o", plug_in)
    printed = run_python(f"""
        import ctypes, os, opsmith
        {first}
        print([load({str(plug_in)!r}).differentiate() for load in (ctypes.PyDLL, ctypes.CDLL)], flush=True)
        os._exit(0)
    """)
    assert printed == "[0, 0]\n"
