"""The last release's programs build and give their results on today's installation."""

import os
import re
import shlex
import shutil
import sys
import sysconfig
from pathlib import Path

import numpy as np
import pytest
import torch

import opsmith
from benchmarks.toolchains import config
from harness import exported
from harness.process import COMMAND, run, run_python
from harness.toolchains import needs
from release import rust_api
from release.last_release import sources

pytestmark = pytest.mark.release
CRATE = Path(opsmith.__file__).parent / "_kit/rust"


@pytest.mark.parametrize(
    ("file", "selection"),
    [
        ("examples/test_models.py", ""),
        ("distributed/test_process_group.py", "example"),
        # What is left out runs only that commit's own generator and Makefile.
        ("examples/test_docs.py", "snippets and not registry.md and not add-an-op.md"),
        ("bindings/test_bindings.py", "not rust and not sanitizers"),
    ],
    ids=["python examples", "torchrun", "readme and docs", "c, cython and json"],
)
def test_its_examples_pass_the_checks_that_it_had_for_them(file, selection):
    """Those compare the results with PyTorch's and transformers'."""
    command = [sys.executable, "-m", "pytest", "--quiet", f"tests/{file}", "-k", selection]
    printed = run(*command, cwd=sources(), timeout=1800)
    if skipped := re.findall("^SKIPPED.*", printed, re.M):
        pytest.skip("\n".join(skipped))


def flags(*options):
    return shlex.split(config(*options))


def compiled(source, headers, folder, abi="opsmith"):
    """With its own headers, a program is the binary that was built at the release."""
    include = [f"-I{sources()}/generated/include"] if headers == "its" else flags("--cflags")
    strict, program = ["-std=c11", "-Wall", "-Wextra", "-Werror"], folder / "program"
    libraries = [*flags("--abi", abi, "--libs"), "-lm"]
    run("cc", *strict, *include, sources() / source, *libraries, "-o", program)
    return program


both_headers = pytest.mark.parametrize("headers", ["its", "today's"])


@pytest.fixture(scope="module")
def losses(tmp_path_factory):
    """What train.c prints with today's headers, which the first test compares with PyTorch."""
    printed = run(
        compiled("docs/examples/train.c", "today's", tmp_path_factory.mktemp("c")), env={}
    )
    assert printed.count("loss") == 3
    return printed


def test_its_c_example_trains_with_its_own_headers(losses, tmp_path):
    assert run(compiled("docs/examples/train.c", "its", tmp_path), env={}) == losses


@both_headers
def test_its_abi_test_passes(headers, tmp_path):
    assert run(compiled("tests/native/abi_test.c", headers, tmp_path), env={}) == "ok\n"


@both_headers
def test_its_flodl_client_passes(headers, tmp_path):
    program = compiled("tests/cuda/flodl_client.c", headers, tmp_path, "flodl")
    assert run(program, env=os.environ | {"NCCL_SOCKET_IFNAME": "lo"}).endswith("ok\n")


@pytest.fixture(scope="module")
def mlp(tmp_path_factory):
    from executorch.exir import to_edge

    path, model, x = tmp_path_factory.mktemp("mlp") / "mlp.pte", exported.mlp(), torch.ones(2, 4)
    path.write_bytes(to_edge(torch.export.export(model, (x,))).to_executorch().buffer)
    return path, model(x).detach().numpy().ravel()


@both_headers
def test_its_c_example_runs_an_executorch_program(headers, mlp, tmp_path):
    path, expected = mlp
    printed = run(compiled("docs/examples/run_program.c", headers, tmp_path, "executorch"), path)
    np.testing.assert_allclose(np.array(printed.split(), "f"), expected, atol=1e-6)


def test_a_cython_module_built_from_its_declarations_and_headers_runs(tmp_path):
    old, declarations = sources(), tmp_path / "declarations/opsmith"
    shutil.copytree(old / "generated/cython/opsmith/capi", declarations / "capi")
    shutil.copy(old / "generated/python/opsmith/__init__.pxd", declarations)
    shutil.copy(old / "src/opsmith/_bridge.pxd", declarations)
    source, translated = old / "docs/examples/springs.pyx", tmp_path / "springs.c"
    run(sys.executable, "-m", "cython", "-I", declarations.parent, source, "-o", translated)
    includes = [f"-I{sysconfig.get_path('include')}", f"-I{old}/generated/include"]
    module = tmp_path / "springs.so"
    run("cc", "-shared", "-fPIC", *includes, translated, *flags("--libs"), "-o", module)
    program = """
        import opsmith, springs
        print(springs.simulate(opsmith.tensor([1.0]), opsmith.tensor([0.5]), 200).item())
    """
    position, speed = 1.0, 0.0
    for _ in range(200):
        speed = (speed - 0.01 * 0.5 * position) * 0.999
        position += 0.01 * speed
    assert float(run_python(program, cwd=tmp_path)) == pytest.approx(position, abs=1e-4)


def cargo(folder, *arguments):
    settings = {"OPSMITH_COMMAND": str(COMMAND), "CARGO_PROFILE_DEV_DEBUG": "false"}
    settings["CARGO_TARGET_DIR"] = str(folder / "target")
    return run("cargo", *arguments, "--offline", cwd=folder, env=os.environ | settings, timeout=900)


@pytest.fixture(scope="module")
def dependent(tmp_path_factory):
    """A package of the release's Rust programs, which depends on today's crate."""
    folder = tmp_path_factory.mktemp("dependent")
    for name in ("examples", "tests"):
        shutil.copytree(sources() / "rust" / name, folder / name)
    (folder / "Cargo.toml").write_text(
        '[package]\nname = "dependent"\nversion = "0.0.0"\nedition = "2021"\n'
        f'[dependencies]\nopsmith = {{ path = "{CRATE}" }}\n'
    )
    # As the release's docs/bindings.md told dependents to.
    (folder / "build.rs").write_text("""fn main() {
        let folder = std::env::var("DEP_OPSMITH_LIBDIR").unwrap();
        println!("cargo:rustc-link-arg=-Wl,-rpath,{folder}");
    }""")
    return folder


@needs("rs")
@pytest.mark.parametrize("crate", ["its", "today's"])
def test_its_rust_programs_pass_on_todays_library(crate, dependent, losses):
    folder = sources() / "rust" if crate == "its" else dependent
    count = (folder / "tests/tensor.rs").read_text().count("#[test]")
    assert f"ok. {count} passed" in cargo(folder, "test", "--test", "tensor")
    assert cargo(folder, "run", "--example", "train") == losses


@needs("rs")
def test_every_public_item_of_its_crate_keeps_its_type(dependent):
    program, uses = dependent / "examples/items.rs", rust_api.uses_of_every_item(sources())
    program.write_text(uses)
    cargo(dependent, "build", "--example", "items")
    altered = uses.replace("Tensor::msort(", "Tensor::gone(").replace("k: i64", "k: i32", 1)
    program.write_text(altered)
    with pytest.raises(AssertionError) as failure:
        cargo(dependent, "build", "--example", "items")
    assert "`gone`" in str(failure.value) and "expected `i64`, found `i32`" in str(failure.value)
