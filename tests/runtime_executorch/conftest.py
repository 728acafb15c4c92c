import sys

import pytest

from harness.process import ROOT, run
from harness.shared_folder import shared_folder
from opsmith import executorch as et


@pytest.fixture(scope="session")
def programs(tmp_path_factory):
    """The folder of exported programs."""

    def fill(folder):
        run(sys.executable, "-P", ROOT / "tests/harness/exported.py", folder, timeout=900)

    return shared_folder(tmp_path_factory, "programs", fill)


@pytest.fixture
def load(programs):
    return lambda name, method="forward", **options: et.load_program(
        programs / f"{name}.pte"
    ).load_method(method, **options)
