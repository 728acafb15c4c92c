"""Work that takes long, and that every worker needs."""

import fcntl
import os


def shared_folder(tmp_path_factory, name, fill):
    """The first worker to ask calls `fill` with the folder. The others wait for it."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / name
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            folder.mkdir()
            fill(folder)
            folder.with_suffix(".filled").touch()
    assert folder.with_suffix(".filled").exists(), f"an earlier test failed to fill {folder}"
    return folder
