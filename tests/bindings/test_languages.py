"""C++, Rust and Go beyond the ops, and the example that each language has."""

import shutil
import socket
import sys
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file

from benchmarks.toolchains import build, config, tool, write_module
from harness import toolchains
from harness.process import COMMAND, ROOT, run
from harness.shared_folder import shared_folder
from opsmith import executorch

PROGRAMS = Path(__file__).with_name("programs")
EXAMPLES = ROOT / "docs/examples/languages"
SANITIZED = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]


@pytest.fixture(scope="module")
def digits(tmp_path_factory):
    """The folder that the examples start from, and the same training in PyTorch."""
    folder = shared_folder(
        tmp_path_factory, "digits", lambda at: run(sys.executable, EXAMPLES / "prepare.py", at)
    )
    start = load_file(folder / "start.safetensors")
    images, labels = start.pop("images"), start.pop("labels")
    model = torch.nn.Sequential(torch.nn.Linear(64, 128), torch.nn.ReLU(), torch.nn.Linear(128, 10))
    model.load_state_dict(start)
    adam, figures = torch.optim.Adam(model.parameters(), lr=5e-3), [0.0] * 5
    for epoch in range(5):
        for x, y in zip(images.split(32), labels.split(32), strict=True):
            adam.zero_grad()
            (loss := torch.nn.functional.cross_entropy(model(x), y)).backward()
            adam.step()
            figures[epoch] += loss.item()
    return folder, [*figures, (model(images).argmax(1) == labels).float().mean().item()], model


@pytest.mark.parametrize("suffix", toolchains.each())
def test_the_example_trains_as_pytorch_does_in_an_empty_environment(suffix, digits, tmp_path):
    folder, figures, model = digits
    shutil.copytree(folder, tmp_path, dirs_exist_ok=True)
    printed = run(build(EXAMPLES / f"digits.{suffix}", tmp_path), cwd=tmp_path, env={})
    assert [float(line.split()[-1]) for line in printed.splitlines()] == pytest.approx(
        figures, rel=0.01
    )
    trained = load_file(tmp_path / "trained.safetensors")
    torch.testing.assert_close(trained, dict(model.state_dict()), atol=0.02, rtol=0)


def test_cs_constructors_make_what_they_say(tmp_path):
    numbers = [2.5, 2.5, -3, 4, True, 1 - 2j]
    expected = [f"{complex(x).real:g} {torch.full([1], x)}" for x in numbers]
    expected[3] = f"4 {torch.tensor([4])}"
    expected += [f"{torch.zeros(1, device=name)!r}" for name in ("meta", "cpu")]
    expected += [f"3 5 {torch.arange(6, dtype=torch.int32).view(2, -1)[-1, None, ..., ::2]!r}"]
    printed = run(build(PROGRAMS / "values.c", tmp_path, *SANITIZED), env={})
    assert printed.replace("opsmith.", "torch.").splitlines() == expected


@pytest.fixture
def mlp(programs):
    """An ExecuTorch program, and what Python gets from it for ones."""
    method = executorch.load_program(programs / "mlp.pte").load_method("forward")
    return programs / "mlp.pte", pytest.approx(
        method(torch.ones(2, 4).numpy())[0].ravel().tolist(), rel=1e-5
    )


def test_cpp_has_its_idioms_and_is_clean_under_the_sanitizers(mlp, tmp_path):
    program = build(
        PROGRAMS / "idiom.cpp", tmp_path, *SANITIZED, libraries=["opsmith", "executorch"]
    )
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    assert list(map(float, run(program, mlp[0], port, env={}).split())) == mlp[1]


def test_the_cpp_header_needs_nothing_of_libtorchs():
    included = run(
        "c++", "-std=c++20", "-xc++", "-M", config("--cflags"), "-", input="#include <opsmith.hpp>"
    )
    assert "opsmith/cpp/classes.hpp" in included and "/torch/" not in included


@pytest.mark.parametrize("suffix", toolchains.each("rs", "go"))
def test_executorch_runs_without_libtorch(suffix, mlp, tmp_path):
    lines = run(build(PROGRAMS / f"run_program.{suffix}", tmp_path), mlp[0], env={}).splitlines()
    assert [float(line) for line in lines if " " not in line] == mlp[1]
    assert "libopsmith_executorch" in "".join(lines) and "libtorch_cpu" not in "".join(lines)


@toolchains.needs("rs")
def test_the_crate_passes_its_tests():
    printed = tool("cargo", "test", "--offline", folder=ROOT / "rust", OPSMITH_COMMAND=str(COMMAND))
    files = (ROOT / "rust/tests").glob("*.rs")
    assert printed.count("... ok") == sum(file.read_text().count("#[test]") for file in files) + 1


@toolchains.needs("rs")
@pytest.mark.parametrize("crate", ["the wheel's", "the checkout's"])
def test_the_crate_can_be_packaged(crate, tmp_path):
    is_ours = "checkout" in crate
    folder = ROOT / "rust" if is_ours else shutil.copytree(config("--rust"), tmp_path / "crate")
    options = ["--offline", "--allow-dirty", *["--no-verify"] * is_ours]
    settings = {"folder": folder, "OPSMITH_COMMAND": str(COMMAND)}
    assert "src/generated/sys.rs" in tool("cargo", "package", "--list", "--allow-dirty", **settings)
    tool("cargo", "package", *options, **settings)


@toolchains.needs("go")
def test_the_go_module_passes_its_tests_and_vet(tmp_path):
    shutil.copytree(PROGRAMS / "go", tmp_path, dirs_exist_ok=True)
    write_module(tmp_path, {"opsmith": config("--go")})
    printed = tool("go", "test", "-v", "-timeout=5m", folder=tmp_path)
    assert printed.count("--- PASS") == sum(
        file.read_text().count("func Test") for file in tmp_path.glob("*.go")
    )
    assert tool("go", "vet", ".", "opsmith/...", folder=tmp_path) == ""
