"""A C client of flodl's interface. It is here because, given a GPU, it also exercises that."""

import os
import shlex
import sys
from pathlib import Path

from harness.process import run


def test_a_flodl_program_links_and_meets_no_trap(tmp_path):
    flags = shlex.split(
        run(sys.executable, "-m", "opsmith", "config", "--abi", "flodl", "--cflags", "--libs")
    )
    source = Path(__file__).with_name("flodl_client.c")
    run("cc", "-std=c11", "-Wall", "-Wextra", "-Werror", source, *flags, "-o", tmp_path / "client")
    assert run(tmp_path / "client", env=os.environ | {"NCCL_SOCKET_IFNAME": "lo"}).endswith("ok\n")
