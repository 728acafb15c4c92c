"""`opsmith new` and `opsmith generate`."""

import argparse
import shlex
import shutil
import string
import sys
from pathlib import Path

from .. import driver
from ..abi import lock
from ..registry.problems import Fault
from . import names, project

STARTER = Path(__file__).with_name("starter")


def _starter_files(name: str) -> dict[Path, str]:
    files = {Path("spec", lock.FILE): lock.HEADING}
    for path in STARTER.rglob("*.in"):
        text = string.Template(path.read_text(encoding="utf-8")).substitute(name=name)
        files[path.relative_to(STARTER).with_suffix("")] = text
    return files


def new(arguments: argparse.Namespace) -> None:
    folder = Path(arguments.folder)
    if folder.exists() or folder.is_symlink():
        raise FileExistsError(f"{folder} already exists, and nothing was written")
    try:
        names.check(folder.name)
        names.check_here(folder.name)
    except Fault as fault:
        raise ValueError(f"{fault.fault}: {fault.fix}") from None
    if not folder.parent.is_dir():
        raise FileNotFoundError(f"there is no folder {folder.parent} to put {folder.name} in")
    folder.mkdir()  # It fails if another process was quicker.
    try:
        for path, text in _starter_files(folder.name).items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(text, encoding="utf-8")
    except BaseException:
        shutil.rmtree(folder)
        raise
    typed = shlex.quote(str(folder) if folder.is_absolute() else f"./{folder}")
    print(f"Made {folder}. Next:\n  pip install --no-build-isolation {typed}\n  pytest {typed}")


def generate(arguments: argparse.Namespace) -> None:
    folder = Path(arguments.folder)
    if driver.run(lambda: project.read(folder), folder / "spec", folder / "generated", arguments):
        sys.exit(1)
