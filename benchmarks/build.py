"""A cold build, and the way from a new entry to a call, in a copy of the sources.

The peer here is the time that each is allowed on two cores.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.timing import Figure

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


def build() -> Iterator[Figure]:
    install = ["-m", "pip", "install", "--quiet", "--no-build-isolation", "--no-deps", "--upgrade"]
    install += ["--target", "site", "--config-settings", "build-dir=build", "."]
    (entry,) = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/add-an-op.md").read_text(), re.S)
    call = "import opsmith; opsmith.native_channel_shuffle(opsmith.ones(1, 4, 1, 1), 2)"
    with tempfile.TemporaryDirectory() as temporary:
        ignored = shutil.ignore_patterns(".*", "build", "__pycache__")
        copy = shutil.copytree(ROOT, Path(temporary, "opsmith"), symlinks=True, ignore=ignored)
        yield Figure("Cold build (peer: the allowance)", _seconds(copy, install), 480, target=1)
        with (copy / "spec/resampling.yaml").open("a") as family:
            family.write(entry)
        seconds = _seconds(copy, ["-m", "generator"], install, ["-c", call])
        yield Figure("New entry to a call (peer: the allowance)", seconds, 90, target=1)
