"""The release that today's product must stay compatible with. record.py says how to move on."""

import atexit
import functools
import shutil
import subprocess
import tempfile
from pathlib import Path

COMMIT = "d7340b3"
GOLDEN = Path(__file__).with_name("golden")


@functools.cache
def sources():
    """A temporary folder with that commit's files."""
    root = Path(__file__).parents[2]
    archive = subprocess.run(["git", "archive", COMMIT], cwd=root, capture_output=True)
    assert archive.returncode == 0, (
        f"git cannot give commit {COMMIT}, the last release. In a shallow clone, run "
        f"`git fetch --unshallow` first.\n{archive.stderr.decode()}"
    )
    folder = tempfile.mkdtemp(prefix="opsmith-release-")
    atexit.register(shutil.rmtree, folder)
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return Path(folder)
