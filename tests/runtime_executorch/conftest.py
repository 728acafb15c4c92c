import fcntl
import os
import sys

import pytest

from harness.process import ROOT, run
from opsmith import executorch as et


@pytest.fixture(scope="session")
def programs(tmp_path_factory):
    """The folder of exported programs. The first worker to need it fills it."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "programs"
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            staged = tmp_path_factory.mktemp("export")
            run(sys.executable, "-P", ROOT / "tests/harness/exported.py", staged, timeout=900)
            staged.rename(folder)
    return folder


@pytest.fixture
def load(programs):
    return lambda name, method="forward", **options: et.load_program(
        programs / f"{name}.pte"
    ).load_method(method, **options)
