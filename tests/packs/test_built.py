"""Packs that have been built and installed, from each language."""

import json
import pickle
import re
import shlex
import shutil
import sys
import warnings
from importlib import import_module
from pathlib import Path

import pytest
import torch

import opsmith
from benchmarks.toolchains import build
from harness import toolchains
from harness.ctypes_binding import PACKAGE
from harness.packs import Workshop
from harness.process import COMMAND, run
from opsmith._harness.kernel_paths import INSTRUCTION_SETS, taking

CLIENT = r"""
#include <mypack.h>
#include <sampler.h>
#include <stdio.h>

static int failed(opsmith_error* error) {
  if (error) printf("%d %s\n", opsmith_error_kind(error), opsmith_error_message(error));
  opsmith_error_free(error);
  return error != NULL;
}

int main(void) {
  float values[] = {1, 2, 3};
  const int64_t size[] = {3};
  opsmith_tensor *x, *y;
  sampler_tally* tally;
  double total;
  if (failed(opsmith_from_blob(values, size, 1, NULL, 0, OPSMITH_DTYPE_FLOAT32, NULL, NULL, NULL, &x)) ||
      failed(mypack_scaled_square(x, 0.5, &y)) || failed(sampler_tally_new(100, &tally)) ||
      failed(sampler_tally_add(tally, y, &total))) return 0;
  printf("%g\n", total);
  failed(sampler_end(x, 7, NULL, 0, &y));
  sampler_tally_free(tally);
  return 0;
}
"""
PRINTED = "107\n2 argument 'side': 7 is not a valid sampler_side\n"


def test_the_starters_tests_and_readme_pass(workshop):
    assert "failed" not in workshop.pytest("mypack")
    workshop.python(
        (workshop.folder / "mypack/README.md").read_text().split("```python")[1].split("```")[0]
    )


def test_generated_tests_pass_for_right_entries_and_fail_for_wrong_ones(workshop):
    report = workshop.refusal(
        sys.executable, "-P", "-m", "pytest", "--quiet", "--tb=line", "mypack", "sampler"
    )
    assert set(re.findall(r"^FAILED \S+::test_(\w+)", report, re.M)) == {
        "drops_a_default", "swaps_two_flags", "hides_hidden", "omits_a_view",
    }, report  # fmt: skip


def test_a_pack_loads_without_pytorch_or_the_generator(workshop):
    workshop.python(
        "import sys, mypack, opsmith; assert mypack.scaled_square(opsmith.tensor([3.0])).item() == 9\n"
        "assert not sys.modules.keys() & {'torch', 'jinja2', 'yaml'}"
    )


def test_an_op_returns_the_kind_of_tensor_that_it_was_given(mypack, sampler):
    x = torch.tensor([1.0, 3.0], requires_grad=True)
    y = mypack.scaled_square(x, scale=2)
    y.sum().backward()
    assert type(y) is torch.Tensor and x.grad.tolist() == [4, 12]
    assert type(mypack.scaled_square(opsmith.ones(1))) is opsmith.Tensor
    pair = sampler.dense(x, weights=opsmith.tensor(2.0))
    assert type(pair.index) is torch.Tensor and (pair.largest.item(), pair.index.item()) == (6, 1)
    out = torch.empty(2, 4)
    assert sampler.block_diag([x.detach()] * 2, out=out) is out and out.sum() == 8
    with pytest.raises(TypeError, match="needs argument 'scale' to be float, not str"):
        mypack.scaled_square(x, "2")
    with pytest.raises(TypeError):
        opsmith.neg(x)


@pytest.mark.parametrize(
    "backend", ["aot_eager", pytest.param("inductor", marks=pytest.mark.release)]
)
def test_two_packs_compile_into_one_graph(mypack, sampler, backend):
    def function(x):
        squares = torch.ops.mypack.scaled_square(x, 0.5)
        return torch.ops.sampler.end(torch.ops.sampler.dense(squares, x.new_ones(x.shape[:-1]))[0])

    compiled = torch.compile(function, fullgraph=True, dynamic=True, backend=backend)
    for shape in [(2, 3, 4), (5, 2, 7)]:
        x = torch.randn(shape, requires_grad=True)
        ours, theirs = compiled(x), (0.5 * x * x).amax(-1)[..., -1]
        torch.testing.assert_close(ours, theirs)
        torch.testing.assert_close(*(torch.autograd.grad(y.sum(), x) for y in (ours, theirs)))


def test_a_function_that_reads_memory_runs_between_compiled_graphs(sampler):
    compiled = torch.compile(
        lambda x: torch.ops.sampler.count_positive(x - 1) + 1, backend="aot_eager"
    )
    assert [compiled(torch.arange(size)).item() for size in (4, 6)] == [3, 5]


def test_the_dimensions_that_a_result_takes_over_must_agree(sampler):
    with pytest.raises(
        ValueError, match=r"weights must have the shape \[...\] = \[2, 3\], not \[3\]"
    ):
        sampler.dense(opsmith.ones(2, 3, 4), opsmith.ones(3))
    with pytest.raises(ValueError, match=r"x must have the shape \[..., N\], not \[\]"):
        sampler.project(opsmith.tensor(1.0), opsmith.ones(1, 1))
    assert sampler.nn.functional.project(opsmith.ones(0, 2, 3), opsmith.ones(4, 3)).shape == (
        0,
        2,
        4,
    )


def test_a_pack_shares_opsmiths_state(sampler):
    private = import_module("sampler._generated.private")
    for code, name in enumerate(INSTRUCTION_SETS):
        with taking(name):
            assert private.instruction_set() == code
    with warnings.catch_warnings(action="error"), pytest.raises(UserWarning, match="from a pack"):
        private.warn()


def test_handles_keep_their_type_and_python_files_are_installed(sampler):
    assert sampler.total(opsmith.ones(2), torch.ones(3)) == 5
    with pytest.raises(TypeError, match="'tally'"):
        sampler.tally_add(sampler.label_new("text"), opsmith.ones(1))


def test_a_pickled_op_loads_its_pack(workshop, mypack):
    program = f"import pickle; print(pickle.loads({pickle.dumps(mypack.scaled_square)!r}))"
    assert workshop.python(program) == "<op mypack.scaled_square>\n"


def test_the_stubs_keep_the_kind_of_tensor(workshop, tmp_path):
    (tmp_path / "use.py").write_text(
        "import mypack, opsmith, sampler\n"
        "x: opsmith.Tensor = mypack.scaled_square(opsmith.ones(1), scale=2)\n"
        "y: opsmith.Tensor = sampler.dense(x, x).largest\n"
        "sampler.end(x, side=3)\n"
    )
    (tmp_path / "mypy.ini").write_text(
        "[mypy]\n[mypy-torch.*]\nfollow_imports = skip\nfollow_imports_for_stubs = True\n"
    )
    report = workshop.refusal(
        sys.executable, "-m", "mypy", "--config-file", tmp_path / "mypy.ini", tmp_path / "use.py"
    )
    assert re.findall(r"use.py:(\d+): error", report) == ["4"], report


def test_the_library_exports_what_the_lock_lists(workshop):
    listing = run(
        "nm", "--dynamic", "--defined-only", workshop.site / "sampler/lib/libsampler.so.1"
    )
    locked = re.findall(
        r"^(sampler_\w+):", (workshop.site / "sampler/share/abi.lock").read_text(), re.M
    )
    assert sorted(line.split()[-1] for line in listing.splitlines()) == sorted(locked)
    described = json.loads(
        Path(workshop.run(COMMAND, "config", "--pack", "sampler", "--registry").strip()).read_text()
    )
    assert described["functions"]["sampler_project"]["library"] == "sampler"
    assert described["types"]["Tensor"]["library"] == "libtorch"


def build_client(workshop, folder):
    flags = [
        workshop.run(COMMAND, "config", "--pack", name, "--cflags", "--libs")
        for name in ("mypack", "sampler")
    ]
    strict = ["-std=c11", "-Wall", "-Wextra", "-Werror", "-pedantic"]
    run(
        "cc",
        *strict,
        "-xc",
        "-",
        *shlex.split(" ".join(flags)),
        "-o",
        folder / "client",
        input=CLIENT,
    )
    return folder / "client"


def test_a_c_client_of_two_packs_runs_in_an_empty_environment(workshop, tmp_path):
    assert run(build_client(workshop, tmp_path), env={}) == PRINTED


@pytest.fixture
def beside(workshop, tmp_path):
    """A copy of the installed packs, next to opsmith and torch as in one environment."""
    copy = Workshop(tmp_path)
    shutil.copytree(workshop.site, copy.site)
    for package in (PACKAGE, Path(torch.__file__).parent):
        (copy.site / package.name).symlink_to(package)
    return copy


def test_cmake_finds_a_pack(beside):
    (beside.folder / "client.c").write_text(CLIENT)
    (beside.folder / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.26)\nproject(client C)\nfind_package(mypack REQUIRED)\nfind_package(sampler REQUIRED)\n"
        "add_executable(client client.c)\ntarget_link_libraries(client mypack::mypack sampler::sampler)\n"
    )
    found = [
        f"-D{name}_DIR={beside.run(COMMAND, 'config', '--pack', name, '--cmakedir').strip()}"
        for name in ("mypack", "sampler")
    ]
    beside.run(COMMAND.with_name("cmake"), "-B", "build", *found)
    beside.run(COMMAND.with_name("cmake"), "--build", "build")
    assert run(beside.folder / "build/client", env={}) == PRINTED


def test_cython_calls_a_pack(beside):
    (beside.folder / "client.pyx").write_text(
        "cimport mypack as c\n"
        "def square(x):\n"
        "    cdef c.opsmith_tensor* y\n"
        "    c.check(c.mypack_scaled_square(c.borrow(x), 1, &y))\n"
        "    return c.wrap(y)\n"
    )
    beside.run(sys.executable, "-m", "cython", "client.pyx")
    flags = shlex.split(beside.run(COMMAND, "config", "--pack", "mypack", "--cflags", "--libs"))
    python = "-I" + import_module("sysconfig").get_path("include")
    beside.run("cc", "-shared", "-fPIC", python, "client.c", *flags, "-o", "client.so")
    assert (
        beside.python("import opsmith, client; print(client.square(opsmith.tensor(3.0)).item())")
        == "9.0\n"
    )


@pytest.mark.parametrize("suffix", toolchains.each("cpp", "rs", "go"))
def test_each_language_calls_a_pack_with_its_enums_handles_and_defaults(beside, suffix, tmp_path):
    def config(*options):
        return beside.run(COMMAND, "config", "--pack", "sampler", *options).strip()

    # A pack finds opsmith in its own environment.
    found = {
        "rs": {"opsmith": beside.site / "opsmith/_kit/rust", "sampler": config("--rust")},
        "go": {"opsmith/packs/sampler": config("--go")},
    }
    flags = shlex.split(config("--cflags", "--libs")) if suffix == "cpp" else []
    source = Path(__file__).with_name("clients") / f"client.{suffix}"
    printed = run(build(source, tmp_path, *flags, packs=found.get(suffix)), env={}).splitlines()
    assert printed[:3] == ["tensor([3., 1.])", "tensor([2., 4.])", "10"]
    assert printed[3] == '1"*/\\é[0.5, 1]13[1]0-1.5'
    assert printed[4].startswith("project: weight must have the shape")


def test_the_reference_pages_build(workshop, tmp_path):
    pytest.importorskip("sphinx")
    pages = workshop.site / "sampler/share/docs"
    run(
        sys.executable,
        "-m",
        "sphinx",
        "--fail-on-warning",
        "--quiet",
        "--isolated",
        "--builder",
        "text",
        pages,
        tmp_path,
    )
    page = (tmp_path / "sampler.txt").read_text()
    assert all(
        text in page
        for text in [
            "sampler.nn.functional.project(",
            "sampler_project(",
            "sampler::project(",
            "torch.ops.sampler.project",
        ]
    )


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('TORCH_VERSION = "2.', 'TORCH_VERSION = "1.', "built for torch 1."),
        ("SUPPORT_VERSION = ", "SUPPORT_VERSION = 9", "version 9"),
    ],
)
def test_a_stale_pack_is_told_to_rebuild(beside, old, new, cause):
    stamp = beside.site / "mypack/_build.py"
    stamp.write_text(stamp.read_text().replace(old, new))
    for command in (
        [sys.executable, "-c", "import mypack"],
        [COMMAND, "config", "--pack", "mypack", "--libs"],
    ):
        report = beside.refusal(*command)
        assert cause in report and "rebuild mypack" in report


def test_a_c_client_of_a_stale_pack_gets_an_error(beside):
    client, library = build_client(beside, beside.folder), beside.site / "mypack/lib/libmypack.so.1"
    built_for = opsmith._build.TORCH_VERSION.encode()
    library.write_bytes(library.read_bytes().replace(built_for, b"1" + built_for[1:]))
    assert re.fullmatch(
        r"1 mypack was built for torch 1\..* You must rebuild mypack\.\n", run(client, env={})
    )


def test_an_edit_compiles_only_its_file_and_a_failed_build_says_why(workshop, tmp_path):
    source = workshop.folder / "mypack/native/scaled_square/scaled_square.cpp"
    original = source.read_text()
    source.write_text(original + 'static_assert(false, "my mistake");\n')
    try:
        report = workshop.refusal(
            sys.executable,
            "-m",
            "pip",
            "wheel",
            "--no-build-isolation",
            "--no-deps",
            "-w",
            tmp_path,
            "./mypack",
        )
    finally:
        source.write_text(original)
    assert "my mistake" in report and len(re.findall(r"\] Building", report)) == 1


def test_a_plan_holds_a_packs_kernels_and_needs_the_pack_to_load(sampler, workshop, tmp_path):
    x, weight, path = opsmith.randn(2, 9), opsmith.randn(3, 9), tmp_path / "plan"
    step = opsmith.plan.capture(lambda x: sampler.end(sampler.project(x, weight)))
    for _ in range(3):
        assert step(x).allclose((x @ weight.T)[:, -1], atol=1e-5)
    step.save(path)
    program = f"""if True:
        import opsmith, pytest
        with pytest.raises(ValueError, match="sampler::project.*no pack that is loaded"):
            opsmith.plan.load({str(path)!r})
        import sampler
        print(opsmith.plan.load({str(path)!r})(opsmith.ones(2, 9))[0].item())"""
    printed = workshop.run(sys.executable, "-c", program)
    assert float(printed) == pytest.approx(weight[-1].sum().item(), abs=1e-5)


def test_a_plan_refuses_a_packs_opaque_function(sampler):
    for function, x in [
        (sampler.count_positive, opsmith.ones(2)),
        (torch.ops.sampler.count_positive, torch.ones(2)),
    ]:
        with pytest.raises(RuntimeError, match=r"count_positive uses memory.* a plan cannot see"):
            opsmith.plan.capture(function)(x)
