"""The ABI's version counts its functions, and a new one is cheap to build."""

import re

from generator import output, targets
from generator.abi.lowering import lower
from generator.registry.load import load
from harness.process import ROOT, run
from harness.registry import files_of

ENTRY = """\
- signature: {}(Tensor self) -> Tensor
  doc: Negates.
  python: [function]
  call: at::neg
  examples: [ones(1)]
"""
PROGRAM = """
#include <opsmith.h>
#include <stdio.h>
int main() { printf("%d %d", int(opsmith_abi_version()), OPSMITH_ABI_VERSION); }
"""


def test_each_new_function_raises_the_version(make_spec, tmp_path):
    errors = (ROOT / "spec/runtime/errors.yaml").read_text()
    version_alone = errors[: errors.index("  - signature: error_kind")]
    one, out = ENTRY.format("flip"), tmp_path / "out"
    # With `abi_version` itself, and the in-place variant of the second.
    for entries, count in ((one, 2), (one + ENTRY.format("flop") + "  inplace: true", 4)):
        spec = make_spec(entries)
        (spec / "errors.yaml").write_text(version_alone)
        output.write(files_of(spec), out)
        sources = out / "shim/both/errors.cpp", "-xc++", "-"
        flags = "-std=c++20", f"-I{out}/include", f"-I{ROOT}/native"
        run("c++", *flags, *sources, "-o", tmp_path / "version", input=PROGRAM)
        assert run(tmp_path / "version") == f"{count} {count}"


def test_one_small_source_and_the_umbrella_include_the_version():
    folders = (ROOT / name for name in ("generated", "native", "src", "bindings"))
    suffixes = {".h", ".hpp", ".cpp", ".pxd", ".pxi", ".pyx"}
    paths = [path for folder in folders for path in folder.rglob("*") if path.suffix in suffixes]

    def including(header):
        pattern = re.compile(rf'(#include|extern from) [<"]{header}[>"]')
        return {str(p.relative_to(ROOT)) for p in paths if pattern.search(p.read_text())}

    assert including("opsmith/abi-version.h") == {
        "generated/include/opsmith.h",
        "generated/shim/both/errors.cpp",
    }
    # flodl's library is written over every family, so a new entry rebuilds it in any case.
    users = including(r"opsmith\.h(pp)?")
    assert {name for name in users if "/include/" not in name and "/flodl/" not in name} == set()


def test_a_pack_leaves_the_version_to_opsmith(make_spec):
    files = targets.everything(lower(load(make_spec(ENTRY.format("flip")), "acme")))
    assert "include/acme.h" in files
    assert not any("ABI_VERSION" in text for text in files.values())
