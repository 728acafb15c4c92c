import gc
import os
import sys

import pytest
from hypothesis import HealthCheck, settings

from harness.process import ROOT, run
from harness.shared_folder import shared_folder

# Tests run in one process a core, and their tensors are small.
os.environ.setdefault("OMP_NUM_THREADS", "1")
os.environ.setdefault("OPSMITH_KERNEL_CACHE", str(ROOT / "build/kernels"))

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Spares each `gc.collect()` a walk over everything that the test modules import."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session")
def programs(tmp_path_factory):
    """The folder of programs that were exported for ExecuTorch."""

    def fill(folder):
        run(sys.executable, "-P", ROOT / "tests/harness/exported.py", folder, timeout=900)

    return shared_folder(tmp_path_factory, "programs", fill)
