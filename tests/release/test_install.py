"""Each way of installing gives a working product in a new environment, outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from importlib.metadata import version

import pytest
from safetensors.numpy import load_file

from benchmarks.toolchains import COMPILERS, GO
from harness.pages import blocks, typed
from harness.process import ROOT, run
from harness.shared_folder import shared_folder

pytestmark = pytest.mark.release
HOUR = 3600
EXPORT = """
import torch
from executorch.exir import to_edge
open("relu.pte", "wb").write(to_edge(torch.export.export(torch.nn.ReLU(), (torch.ones(2),))).to_executorch().buffer)
import numpy
numpy.save("x.npy", numpy.array([-1, 2], "f"))
"""


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    """The wheel and the source distribution. The wheel reuses `make build`'s objects."""

    def fill(folder):
        program = f"""
from scikit_build_core import build
build.build_sdist({str(folder)!r})
build.build_wheel({str(folder)!r}, {{"build-dir": "build/.venv"}})
"""
        path = f"PATH={sys.prefix}/bin:/usr/bin:/bin"
        run("env", path, sys.executable, "-c", program, cwd=ROOT, timeout=HOUR)

    folder = shared_folder(tmp_path_factory, "dist", fill)
    return {"wheel": next(folder.glob("*.whl")), "sdist": next(folder.glob("*.tar.gz"))}


# One worker takes all the tests of an installation.
@pytest.fixture(
    scope="module",
    params=[pytest.param(way, marks=pytest.mark.xdist_group(way)) for way in ("wheel", "git")],
)
def installed(request, dist, tmp_path_factory):
    """The `bin` folder of a new environment. Git installs the last commit."""
    folder = tmp_path_factory.mktemp(request.param)
    run(sys.executable, "-m", "venv", folder)
    install = [folder / "bin/pip", "install", "--no-cache-dir"]
    url = f"git+{ROOT.as_uri()}" if request.param == "git" else dist["wheel"].as_uri()
    run(*install, url, cwd=folder, timeout=HOUR)
    # Python 3.11's own pip refuses `name[extra] @ url` where the URL has no host.
    run(*install, f"opsmith[packs]=={version('opsmith')}", "scikit-learn", cwd=folder)
    yield folder / "bin"
    shutil.rmtree(folder)


@pytest.fixture
def shell(installed, tmp_path):
    """Runs commands beside a copy of the examples, with only the installation and compilers."""
    shutil.copytree(ROOT / "docs/examples", tmp_path, dirs_exist_ok=True)
    compilers = [os.path.dirname(shutil.which(name)) for name in COMPILERS.values()]
    path = os.pathsep.join([str(installed), "/usr/bin", "/bin", *compilers])
    options = {"cwd": tmp_path, "env": os.environ | GO | {"PATH": path}, "timeout": HOUR}
    return lambda *commands: run("sh", "-ec", "\n".join(commands), **options)


def test_the_wheel_holds_what_it_should_and_no_more(dist):
    with zipfile.ZipFile(dist["wheel"]) as wheel:
        files = {name: wheel.read(name) for name in wheel.namelist()}
    (metadata,) = [data.decode() for name, data in files.items() if name.endswith("METADATA")]
    assert f"Requires-Dist: torch=={version('torch').partition('+')[0]}\n" in metadata
    assert "opsmith/py.typed" in files and not [
        name for name in files if re.search("lib(torch|c10|executorch)", name)
    ]
    assert not [
        name
        for name, data in files.items()
        if bytes(ROOT) in data or sys.base_prefix.encode() in data
    ]


def test_the_demo_trains(shell):
    assert float(re.search(r"images: ([\d.]+)%", shell("python digits.py"))[1]) >= 97


def test_a_c_program_needs_no_environment(shell):
    assert "loss" in shell(
        "cc train.c $(opsmith config --cflags --libs) -o train", "env -i ./train"
    )


def test_a_new_pack_builds_and_passes_its_tests(shell):
    steps = ["opsmith new mypack", "pip install --no-build-isolation ./mypack", "pytest mypack"]
    assert " passed" in shell(*steps)


@pytest.mark.parametrize("suffix", COMPILERS)
def test_the_manuals_commands_run_a_plan_from(suffix, shell, tmp_path):
    manual = blocks(ROOT / "docs/bindings.md", "console")
    (block,) = [each for each in manual if re.search(rf"languages/digits\.{suffix}\b", each)]
    printed = shell("python languages/prepare.py .", *typed(block))

    data = load_file(tmp_path / "start.safetensors") | load_file(tmp_path / "trained.safetensors")
    hidden = (data["images"] @ data["0.weight"].T + data["0.bias"]).clip(min=0)
    is_right = (hidden @ data["2.weight"].T + data["2.bias"]).argmax(1) == data["labels"]
    assert is_right.mean() > 0.9
    assert float(printed.split("accuracy")[-1]) == pytest.approx(is_right.mean(), abs=1e-4)


def test_executorch_programs_ask_for_their_extra_and_then_run(shell, installed, tmp_path):
    run(sys.executable, "-c", EXPORT, cwd=tmp_path)
    command = [installed / "opsmith", "run", "relu.pte", "x.npy"]
    refusal = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "opsmith[executorch]" in refusal.stderr
    shell(f"pip install 'opsmith[executorch]=={version('opsmith')}'")  # It is there already.
    assert "[0. 2.]" in run(*command, cwd=tmp_path)


@pytest.mark.xdist_group("wheel")  # Groups start first, and this test is the longest.
def test_the_source_distribution_builds_and_the_tutorial_leads_to_a_call_in_it(dist, tmp_path):
    shutil.unpack_archive(dist["sdist"], tmp_path)
    (copy,) = tmp_path.iterdir()
    python, tutorial = copy / ".venv/bin/python", ROOT / "docs/add-an-op.md"
    run("make", "build", cwd=copy, timeout=HOUR)
    with (copy / "spec/aten/resampling.yaml").open("a") as family:
        family.write(blocks(tutorial, "yaml")[0])
    run("make", "generate", "build", cwd=copy, timeout=HOUR)
    run(python, "-c", blocks(tutorial, "{code-block} python")[0])
    tested = run(
        python, "-m", "pytest", "generated/tests", "-k", "native_channel_shuffle", cwd=copy
    )
    assert "test_resampling_ops.py . " in tested
    shutil.rmtree(copy)
