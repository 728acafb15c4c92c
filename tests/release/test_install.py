"""Each way of installing gives a working product in a new environment, outside the checkout."""

import os
import re
import shlex
import subprocess
import sys
import zipfile
from importlib.metadata import version

import pytest

from harness.process import ROOT, run

pytestmark = pytest.mark.release
EXAMPLES, HOUR = ROOT / "docs/examples", 3600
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
    folder = tmp_path_factory.mktemp("dist")
    program = f"""
from scikit_build_core import build
build.build_sdist({str(folder)!r})
build.build_wheel({str(folder)!r}, {{"build-dir": "build/.venv"}})
"""
    run(
        "env",
        f"PATH={sys.prefix}/bin:/usr/bin:/bin",
        sys.executable,
        "-c",
        program,
        cwd=ROOT,
        timeout=HOUR,
    )
    return {"wheel": next(folder.glob("*.whl")), "sdist": next(folder.glob("*.tar.gz"))}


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


@pytest.mark.parametrize("way", ["wheel", "sdist", "git"])
def test_an_installation_trains_links_and_runs_programs(dist, way, tmp_path):
    run(sys.executable, "-m", "venv", tmp_path / "env")
    python, pip, opsmith = (tmp_path / "env/bin" / name for name in ("python", "pip", "opsmith"))
    source = f"git+file://{ROOT}" if way == "git" else dist[way]
    run(pip, "install", "--no-cache-dir", source, "scikit-learn", cwd=tmp_path, timeout=HOUR)
    trained = run(python, EXAMPLES / "digits.py", cwd=tmp_path)
    assert float(re.search(r"images: ([\d.]+)%", trained)[1]) >= 97

    flags = shlex.split(run(opsmith, "config", "--cflags", "--libs"))
    run("cc", EXAMPLES / "train.c", *flags, "-o", tmp_path / "train")
    assert "loss" in run(tmp_path / "train", env={})

    run(sys.executable, "-c", EXPORT, cwd=tmp_path)
    command = [opsmith, "run", "relu.pte", "x.npy"]
    assert (
        "opsmith[executorch]"
        in subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stderr
    )
    run(
        pip, "install", f"opsmith[executorch]=={version('opsmith')}", timeout=HOUR
    )  # It is there already.
    assert "[0. 2.]" in run(*command, cwd=tmp_path)


def test_the_packs_extra_and_a_compiler_are_all_that_a_pack_needs(dist, tmp_path):
    run(sys.executable, "-m", "venv", tmp_path / "env")
    pip, pytest_, opsmith = (tmp_path / "env/bin" / name for name in ("pip", "pytest", "opsmith"))
    options = {"cwd": tmp_path, "timeout": HOUR, "env": os.environ | {"PATH": "/usr/bin:/bin"}}
    run(pip, "install", f"opsmith[packs] @ {dist['wheel'].as_uri()}", **options)
    run(opsmith, "new", "mypack", **options)
    run(pip, "install", "--no-build-isolation", "./mypack", **options)
    assert " passed" in run(pytest_, "mypack", **options)
