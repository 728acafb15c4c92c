"""Jobs of two processes on the loopback interface."""

import json
import os
import socket
import subprocess
import sys
import textwrap

PRELUDE = """
import datetime, json, os, sys, time
import {library} as t
import {library}.distributed as dist
rank = int(os.environ["RANK"])
dist.init_process_group({backend!r}, timeout=datetime.timedelta(seconds={timeout}))
report = lambda value: print(json.dumps(value), flush=True)
"""


def environment():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    master = {"MASTER_ADDR": "127.0.0.1", "MASTER_PORT": str(port), "WORLD_SIZE": "2"}
    loopback = {"GLOO_SOCKET_IFNAME": "lo", "NCCL_SOCKET_IFNAME": "lo", "NCCL_NET": "Socket"}
    return os.environ | master | loopback


def launch(
    environment, backend, program, libraries=("opsmith", "opsmith"), timeout=120, statuses=(0, 0)
):
    """Runs a program as two ranks, and gives what each reported."""
    ranks = []
    for rank, library in enumerate(libraries):
        prelude = PRELUDE.format(library=library, backend=backend, timeout=timeout)
        # NCCL lets two ranks share a GPU if it takes them for two machines.
        own = {"RANK": str(rank), "NCCL_HOSTID": f"rank{rank}", "NCCL_DEBUG_FILE": "/dev/stderr"}
        command = [sys.executable, "-c", prelude + textwrap.dedent(program)]
        ranks.append(subprocess.Popen(command, env=environment | own, stdout=subprocess.PIPE))
    try:
        outputs = [rank.communicate(timeout=200)[0] for rank in ranks]
    finally:
        for rank in ranks:
            rank.kill()
    assert tuple(rank.returncode for rank in ranks) == statuses
    return [json.loads(output or "null") for output in outputs]
