"""The generator from its command line to its files."""

import ast
import os
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

import docutils.core
import pytest
import torch

from generator import output
from generator.__main__ import main
from generator.registry.load import load
from generator.targets.rendering import rst
from harness.process import ROOT, run
from harness.registry import files_of

SHRINK = """\
- signature: shrink(Tensor self, Scalar lambd=0.5, *, bool on=True) -> Tensor
  doc: Zeroes what is near zero.
  python: [function, method]
  call: at::hardshrink(self, lambd)
  examples:
    - randn(3), lambd=0.25
"""


def generate(spec, out, *options):
    return main(["--spec", str(spec), "--out", str(out), *options])


def snapshot(folder):
    files = filter(Path.is_file, folder.rglob("*"))
    return {
        path.relative_to(folder).as_posix(): (path.read_bytes(), path.stat().st_mtime_ns)
        for path in files
    }


def test_a_new_op_reaches_every_target_and_touches_no_other_family(tmp_path):
    spec, out = shutil.copytree(ROOT / "spec", tmp_path / "spec"), tmp_path / "out"
    assert generate(spec, out) == 0
    before = snapshot(out)
    with (spec / "aten/activations.yaml").open("a") as family:
        family.writelines(f"  {line}" for line in SHRINK.splitlines(keepends=True))
    assert generate(spec, out) == 0
    expected = {
        "include/opsmith/activations.h": "OPSMITH_API opsmith_error* opsmith_shrink(",
        "include/opsmith/abi-version.h": "#define OPSMITH_ABI_VERSION ",
        "shim/activations.cpp": "from_tensor(at::hardshrink(self, lambd))",
        "cython/opsmith/capi/activations.pxd": "opsmith_error* opsmith_shrink(",
        "cython/opsmith/_generated/_activations.pyx": "cdef object call_shrink(",
        "python/opsmith/_generated/top.pyi": "def shrink(",
        "python/opsmith/_generated/methods.pyi": "def shrink(",
        "rust/sys.rs": "fn opsmith_shrink(",
        "rust/ops/activations.rs": "pub fn shrink(&self, lambd: impl Into<Scalar>, on: bool)",
        "registry.json": '"opsmith_shrink": ',
        "include/opsmith/cpp/functions/activations.hpp": "inline Tensor shrink(",
        "include/opsmith/cpp/classes.hpp": "Tensor shrink(",
        "go/ops-activations.go": "func (self *Tensor) Shrink(options ...ShrinkOptions)",
        "docs/coverage.rst": "What each language has",
        "tests/test_c_arguments.py": '"opsmith_shrink",',
        "docs/activations.rst": "opsmith.shrink(opsmith.randn(3), lambd=0.25)",
        "tests/test_activations_ops.py": "def test_shrink():",
    }
    changed = {
        name: state[0].decode() for name, state in snapshot(out).items() if state != before[name]
    }
    assert changed.keys() == expected.keys()
    assert all(text in changed[name] for name, text in expected.items())


def test_generation_is_deterministic_and_needs_no_torch(tmp_path):
    program = (
        "import sys; sys.modules.update(torch=None, torchgen=None, opsmith=None);"
        "from generator.__main__ import main; sys.exit(main(sys.argv[1:]))"
    )
    for seed, options in (("1", []), ("2", ["--check"])):
        environment = os.environ | {"PYTHONHASHSEED": seed}
        run(sys.executable, "-c", program, "--out", tmp_path, *options, cwd=ROOT, env=environment)
    assert (tmp_path / "include/opsmith.h").exists()


def test_drift_is_reported_and_then_repaired(make_spec, tmp_path, capsys):
    spec, out = make_spec(SHRINK), tmp_path / "out"
    generate(spec, out)
    (out / "shim/extra.cpp").write_text("edited")
    (out / "old").mkdir()
    (out / "old/stale.cpp").write_text("stale")
    assert generate(spec, out, "--check") == 1
    report = capsys.readouterr().err
    assert "extra.cpp differs" in report and "stale.cpp differs" in report
    assert generate(spec, out) == generate(spec, out, "--check") == 0
    assert not (out / "old").exists()


def test_a_bad_registry_leaves_the_output_untouched(make_spec, tmp_path, capsys):
    generate(make_spec(SHRINK), tmp_path / "out")
    before = snapshot(tmp_path / "out")
    assert generate(make_spec(SHRINK.replace("Scalar", "Scaler")), tmp_path / "out") == 1
    assert "extra.yaml:5: unknown type 'Scaler'" in capsys.readouterr().err
    assert snapshot(tmp_path / "out") == before


def test_a_failed_write_leaves_the_output_untouched(make_spec, tmp_path, monkeypatch):
    generate(make_spec(SHRINK), tmp_path / "out")
    before, write = snapshot(tmp_path / "out"), Path.write_bytes

    def full_disk(path, data):
        write(path, data[:10] if "shim" in path.parts else data)
        if "shim" in path.parts:
            raise OSError("No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full_disk)
    assert generate(make_spec(SHRINK.replace("shrink(T", "squash(T")), tmp_path / "out") == 1
    assert snapshot(tmp_path / "out") == before


def test_a_folder_of_other_files_is_never_emptied(make_spec, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(output.ForeignFolderError):
        output.write(files_of(make_spec(SHRINK)), tmp_path)
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_a_prefix_gives_code_that_compiles_beside_opsmiths_own(make_spec, tmp_path):
    spec, out = make_spec(SHRINK), tmp_path / "out"
    shutil.copy(ROOT / "spec/kernels/custom_kernels.yaml", spec)
    assert generate(spec, out, "--prefix", "acme") == 0
    assert "acme_shrink(" in (out / "include/acme/extra.h").read_text()
    folders = [
        out,
        out / "include",
        ROOT / "native",
        ROOT / "generated",
        ROOT / "generated/include",
    ]
    flags = [
        *(f"-I{folder}" for folder in folders),
        f"-isystem{Path(find_spec('torch').origin).parent}/include",
    ]
    sources = "".join(f'#include "{path}"\n' for path in (out / "shim").glob("*.cpp"))
    run(
        "c++",
        "-std=c++20",
        "-fsyntax-only",
        *flags,
        "-xc++",
        "-",
        input=sources,
    )


def test_a_new_target_is_one_folder(make_spec, tmp_path):
    copy = shutil.copytree(ROOT / "generator", tmp_path / "elsewhere")
    (copy / "targets/lua").mkdir()
    (copy / "targets/lua/__init__.py").write_text(
        "REFERENCE = 'lua', 'lua'\n"
        "def reference(function, family, abi): yield f'ffi.C.{function.symbol}'\n"
        "def emit(abi): yield 'lua/roles', ' '.join(p.role for p in abi.functions[0].parameters)\n"
    )
    run(sys.executable, "-m", "elsewhere", "--spec", make_spec(SHRINK), cwd=tmp_path)
    assert (tmp_path / "generated/lua/roles").read_text() == "input input input output"
    assert "ffi.C.opsmith_shrink" in (tmp_path / "generated/docs/extra.rst").read_text()


@pytest.mark.parametrize(
    "doc", ['Ends */ or /* "quotes" \\n {{ x }} a_ |b| *c* ??/ \\', "1. `x`s `y::"]
)
def test_a_doc_stays_text_in_every_target(make_spec, tmp_path, doc):
    out = tmp_path / "out"
    generate(make_spec(SHRINK.replace("Zeroes what is near zero.", f"'{doc}'")), out)
    run("cc", "-std=c11", "-Wall", "-Werror", "-fsyntax-only", out / "include/opsmith.h")
    stub = ast.parse((out / "python/opsmith/_generated/top.pyi").read_text())
    assert ast.get_docstring(stub.body[-1]) == doc
    page = docutils.core.publish_doctree(rst(doc), settings_overrides={"halt_level": 1})
    assert page.astext() == doc.replace("`x`", "x")


@pytest.mark.parametrize("name", ["lerp", "max", "softmax", "mse_loss", "normal_", "linalg_det"])
def test_a_draft_lacks_only_its_docs(make_spec, capsys, name):
    assert main(["--spec", str(make_spec(SHRINK)), "--draft", name]) == 0
    draft = capsys.readouterr().out
    functions = load(make_spec(draft.replace("doc:", "doc: Drafted."))).families[0].functions
    assert {f.signature.name for f in functions if not f.derived_from} == {name}


@pytest.mark.parametrize(
    "name",
    "cat stack permute flip roll tile amax max_pool2d avg_pool3d constant_pad_nd layer_norm split_with_sizes "
    "index_put meshgrid zeros randn _foreach_add upsample_nearest2d einsum movedim".split(),
)
def test_the_draft_of_an_op_with_lists_generates_and_its_examples_run(make_spec, capsys, name):
    assert main(["--spec", str(make_spec(SHRINK)), "--draft", name]) == 0
    draft = capsys.readouterr().out
    spec = make_spec(draft.replace("doc:", "doc: Drafted."), version=2)
    assert "shim/extra.cpp" in files_of(spec) and "refuses" not in draft
    for function in load(spec).functions:
        op = getattr(torch.ops.aten, function.signature.name)
        for example in function.examples:
            eval(f"op({example})", vars(torch) | {"op": op})


def test_the_draft_of_lerp_finds_its_overloads_and_variants(make_spec, capsys):
    main(["--spec", str(make_spec(SHRINK)), "--draft", "lerp"])
    draft = capsys.readouterr().out
    assert "lerp.scalar(Tensor self, Tensor end, Scalar weight) -> Tensor" in draft
    assert draft.count("inplace: true") == draft.count("elementwise: true") == 2


def test_drafting_an_unknown_op_suggests_one(capsys):
    assert main(["--spec", str(ROOT / "spec"), "--draft", "sofmax"]) == 1
    assert "did you mean 'softmax'" in capsys.readouterr().err
