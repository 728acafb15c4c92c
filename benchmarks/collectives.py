"""A 16 MB all-reduce between two processes on loopback. Each is in one job of each library."""

import os
import socket
import subprocess
import sys
import timeit
from collections.abc import Iterator

from benchmarks.timing import Figure

ROUNDS = 60


def _rank(rank: int, ports: list[str]) -> None:
    import torch
    import torch.distributed

    import opsmith

    timers = []
    for t, port in zip((opsmith, torch), ports, strict=True):
        t.distributed.init_process_group("gloo", f"tcp://127.0.0.1:{port}", None, 2, rank)
        scope = {"dist": t.distributed, "x": t.zeros(4 * 2**20)}
        timers.append(timeit.Timer("dist.all_reduce(x)", "dist.barrier()", globals=scope))
    turns = [[timer.timeit(2) / 2 for timer in timers] for _ in range(ROUNDS)]
    # Loopback has lucky runs, so the median is steadier here than the best.
    print(*(sorted(times)[ROUNDS // 2] for times in zip(*turns, strict=True)))
    for t in (opsmith, torch):
        t.distributed.destroy_process_group()


def all_reduce() -> Iterator[Figure]:
    with socket.create_server(("127.0.0.1", 0)) as a, socket.create_server(("127.0.0.1", 0)) as b:
        ports = [str(probe.getsockname()[1]) for probe in (a, b)]
    environment = os.environ | {"GLOO_SOCKET_IFNAME": "lo", "OMP_NUM_THREADS": "1"}
    command = [sys.executable, "-m", __name__]
    with subprocess.Popen([*command, "1", *ports], env=environment, stdout=subprocess.DEVNULL):
        printed = subprocess.check_output([*command, "0", *ports], env=environment)
    ours, peer = map(float, printed.split()[-2:])
    yield Figure("All-reduce of 16 MB, two ranks, Gloo", ours, peer, target=1 / 1.1)


if __name__ == "__main__":
    _rank(int(sys.argv[1]), sys.argv[2:])
