"""A cold build, and the way from a new entry to a call, in a copy of the sources."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.timing import Figure, Wait

ROOT = Path(__file__).parents[1]


def _seconds(folder: Path, *commands: list[str]) -> float:
    paths = {"PYTHONPATH": str(folder / "site"), "CMAKE_BUILD_PARALLEL_LEVEL": "2"}
    start = time.perf_counter()
    for command in commands:
        subprocess.run(
            [sys.executable, *command],
            cwd=folder,
            env=os.environ | paths,
            check=True,
            stdout=subprocess.DEVNULL,
        )
    return time.perf_counter() - start


def build() -> Iterator[Wait]:
    install = ["-m", "pip", "install", "--quiet", "--no-build-isolation", "--no-deps", "--upgrade"]
    install += ["--target", "site", "--config-settings", "build-dir=build", "."]
    (entry,) = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/add-an-op.md").read_text(), re.S)
    call = "import opsmith; opsmith.native_channel_shuffle(opsmith.ones(1, 4, 1, 1), 2)"
    with tempfile.TemporaryDirectory() as temporary:
        ignored = shutil.ignore_patterns(".*", "build", "__pycache__")
        copy = shutil.copytree(ROOT, Path(temporary, "opsmith"), symlinks=True, ignore=ignored)
        yield Wait("Cold build", _seconds(copy, install), limit=360)
        with (copy / "spec/aten/resampling.yaml").open("a") as family:
            family.write(entry)
        seconds = _seconds(copy, ["-m", "generator"], install, ["-c", call])
        yield Wait("New entry to a call", seconds, limit=15)


def generation() -> Iterator[Figure]:
    """Ten copies of every op as new overloads, against ten runs on one copy."""

    def seconds(copies: int) -> float:
        with tempfile.TemporaryDirectory() as folder:
            spec = Path(shutil.copytree(ROOT / "spec", Path(folder, "spec")))
            ops = {path.stem: path.read_text() for path in spec.glob("aten/*.yaml")}
            for name, text in ops.items():
                if re.search(r"^(kind|types|opcodes):|kernel:", text, re.M):
                    continue
                for copy in range(1, copies):
                    renamed = re.sub(r"(signature: (>-\s+)?\w+)\.?", rf"\1.copy{copy}", text)
                    renamed = re.sub(r"(python|inplace): \[[^]]*\]", r"\1: [private]", renamed)
                    renamed = re.sub(r" +operators: .*\n", "", renamed)
                    # ATen has this one's in-place form only as a method, which a copy is not.
                    renamed = re.sub(r"(?s)(: polygamma\..*?) +inplace: true\n", r"\1", renamed)
                    (spec / f"{name}_{copy}.yaml").write_text(renamed)
            return _seconds(
                ROOT, ["-m", "generator", "--spec", str(spec), "--out", f"{folder}/out"]
            )

    yield Figure(
        "Generating ten times the ops", seconds(10), 10 * seconds(1), target=1, against="ten runs"
    )
