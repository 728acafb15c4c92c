"""Each way to use opsmith from another language, built and run as docs/bindings.md describes."""

import os
import shlex
import shutil
import sys

import pytest
import torch

import opsmith
from benchmarks.bindings import build_springs, springs_in_pytorch
from benchmarks.toolchains import build
from harness import toolchains
from harness.ctypes_binding import c
from harness.process import COMMAND, ROOT, run
from opsmith import executorch
from opsmith._harness.binding import CallError
from opsmith._harness.compare import as_torch

TRAIN = ROOT / "docs/examples/train.c"
LEAKS = {"ASAN_OPTIONS": "detect_leaks=1"}


def config(*options):
    return shlex.split(run(COMMAND, "config", *options))


def sanitized(source, folder):
    flags = [*config("--cflags", "--libs"), "-lm", "-Wl,--no-as-needed", "-lstdc++"]
    run("cc", "-g", "-fsanitize=address", source, *flags, "-o", folder / "program")
    return folder / "program"


def losses(printed):
    return [float(line.split()[-1]) for line in printed.splitlines()]


@pytest.fixture(scope="module")
def expected_losses():
    torch.manual_seed(0)
    inputs = torch.randn(64, 2)
    w1, b1, w2, b2 = weights = [
        torch.randn(s, requires_grad=True) for s in ((16, 2), 16, (1, 16), 1)
    ]
    optimizer, seen = torch.optim.Adam(weights, lr=0.05), []
    for _ in range(300):
        optimizer.zero_grad()
        loss = ((inputs @ w1.T + b1).tanh() @ w2.T + b2 - inputs.prod(1, True)).square().mean()
        loss.backward()
        optimizer.step()
        seen.append(loss.item())
    return pytest.approx(seen[99::100], rel=0.02)


@pytest.fixture(scope="module")
def c_program(tmp_path_factory):
    program = tmp_path_factory.mktemp("c") / "train"
    run(
        "cc",
        "-std=c11",
        "-Wall",
        "-Wextra",
        "-Werror",
        TRAIN,
        *config("--cflags", "--libs"),
        "-o",
        program,
    )
    return program


def test_the_c_example_trains_as_pytorch_does_in_an_empty_environment(c_program, expected_losses):
    assert losses(run(c_program, env={})) == expected_losses
    assert run(sys.executable, "-m", "opsmith", "config", "--libs") == run(
        COMMAND, "config", "--libs"
    )


@pytest.mark.parametrize(
    "source", [TRAIN, ROOT / "tests/native/abi_test.c"], ids=lambda path: path.name
)
def test_c_programs_are_clean_under_the_address_and_leak_sanitizers(source, tmp_path):
    assert run(sanitized(source, tmp_path), cwd=tmp_path, env=LEAKS)


def test_c_trains_the_digits_network_further_and_python_loads_the_result(tmp_path):
    def accuracy(*options):
        printed = run(sys.executable, TRAIN.with_name("digits.py"), *options, cwd=tmp_path)
        return float(printed.split()[-1].rstrip("%"))

    before = accuracy("--epochs", "1", "--save", ".")
    program = sanitized(TRAIN.with_name("resume_digits.c"), tmp_path)
    files = [f"{name}.safetensors" for name in ("model", "data", "trained")]
    assert "epoch 6  last loss tensor(0.0" in run(program, *files, cwd=tmp_path, env=LEAKS)
    after = accuracy("--epochs", "0", "--load", files[2])
    assert after >= 97 > before


def test_cmake_finds_the_package(tmp_path, expected_losses):
    (tmp_path / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.20)\nproject(train C)\nfind_package(opsmith 0.1 REQUIRED)\n"
        f'add_executable(train "{TRAIN}")\ntarget_link_libraries(train opsmith::opsmith)\n'
    )
    cmake = shutil.which("cmake", path=f"{COMMAND.parent}{os.pathsep}{os.environ['PATH']}")
    run(
        cmake,
        "-S",
        tmp_path,
        "-B",
        tmp_path,
        f"-Dopsmith_DIR={run(COMMAND, 'config', '--cmakedir').strip()}",
    )
    run(cmake, "--build", tmp_path)
    assert losses(run(tmp_path / "train", env={})) == expected_losses


@pytest.mark.skipif(not shutil.which("pkg-config"), reason="pkg-config is not installed")
def test_pkg_config_finds_the_package(tmp_path, expected_losses):
    environment = os.environ | {"PKG_CONFIG_PATH": run(COMMAND, "config", "--pkgconfigdir").strip()}
    flags = shlex.split(run("pkg-config", "--cflags", "--libs", "opsmith", env=environment))
    run("cc", TRAIN, *flags, "-o", tmp_path / "train")
    assert losses(run(tmp_path / "train", env={})) == expected_losses


def test_a_program_ships_without_the_environment(tmp_path, expected_losses):
    script = (ROOT / "docs/bindings.md").read_text().split("```sh\n")[1].split("```")[0]
    shutil.copy(TRAIN, tmp_path)
    environment = os.environ | {"PATH": f"{COMMAND.parent}{os.pathsep}{os.environ['PATH']}"}
    run("sh", "-ec", script, cwd=tmp_path, env=environment)
    moved = (tmp_path / "app").rename(tmp_path / "elsewhere")
    try:
        assert "site-packages" not in run("ldd", moved / "train")
        assert losses(run(moved / "train", env={})) == expected_losses
    finally:
        shutil.rmtree(moved)


def test_a_model_ships_in_15_mb_through_executorch(tmp_path, programs):
    script = (ROOT / "docs/bindings.md").read_text().split("```sh\n")[2].split("```")[0]
    shutil.copy(TRAIN.with_name("run_program.c"), tmp_path)
    environment = os.environ | {"PATH": f"{COMMAND.parent}{os.pathsep}{os.environ['PATH']}"}
    run("sh", "-ec", script, cwd=tmp_path, env=environment)
    moved = (tmp_path / "small").rename(tmp_path / "elsewhere")
    assert "site-packages" not in run("ldd", moved / "run_program")
    assert sum(file.stat().st_size for file in moved.rglob("*")) < 15.5 * 2**20
    method = executorch.load_program(programs / "mlp.pte").load_method("forward")
    printed = run(moved / "run_program", programs / "mlp.pte", env={})
    assert losses(printed) == pytest.approx(method(torch.ones(2, 4).numpy())[0].ravel().tolist())


def test_the_cython_example_moves_as_the_pytorch_loop_does(tmp_path):
    springs = build_springs(tmp_path)
    position, stiffness = opsmith.randn(8), opsmith.rand(8)
    expected = springs_in_pytorch(as_torch(position), as_torch(stiffness), 500)
    torch.testing.assert_close(
        as_torch(springs.simulate(position, stiffness, 500)), expected, atol=1e-4, rtol=0
    )
    with pytest.raises(RuntimeError, match="must match the size"):
        springs.simulate(position, stiffness[:3], 1)
    with pytest.raises(TypeError, match="not list"):
        springs.simulate([1.0], stiffness, 1)


@toolchains.needs("rs")
def test_a_rust_program_with_its_own_run_path_trains_to_the_c_loss(c_program, tmp_path):
    (tmp_path / "build.rs").write_text(
        'fn main() { let folder = std::env::var("DEP_OPSMITH_LIBDIR").unwrap();'
        ' println!("cargo:rustc-link-arg=-Wl,-rpath,{folder}"); }'
    )
    assert run(build(ROOT / "rust/examples/train.rs", tmp_path), env={}) == run(c_program)


def test_a_binding_can_be_built_from_the_json_alone():
    assert c.registry["format"] == 1
    (numbers,) = c.call("arange", end=6, dtype="float64")
    (grid,) = c.call("view", self=numbers, size=[2, 3])
    (shifted,) = c.call("add_scalar", self=grid, other=0.5)
    values, indices = c.call("max_dim", self=shifted, dim=1)
    (total,) = c.call("sum", self=values)
    assert c.call("tensor_item", self=total)[0].real == 2.5 + 5.5
    assert c.call("tensor_dtype", self=indices) == [c.types["ScalarType"]["members"]["int64"]]
    with pytest.raises(CallError, match="invalid for input of size 6"):
        c.call("view", self=numbers, size=[4])
    for handle in (numbers, grid, shifted, values, indices, total):
        c.free("Tensor", handle)
