"""Jobs of two processes on the loopback interface."""

import json
import os
import socket
import subprocess
import sys
import textwrap

import pytest
import torch

import opsmith
from harness.process import ROOT, run

PRELUDE = """
import datetime, json, os, sys, time
import {library} as t
import {library}.distributed as dist
rank = int(os.environ["RANK"])
dist.init_process_group("gloo", timeout=datetime.timedelta(seconds={timeout}))
report = lambda value: print(json.dumps(value), flush=True)
"""


@pytest.fixture
def environment():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    master = {"MASTER_ADDR": "127.0.0.1", "MASTER_PORT": str(port), "WORLD_SIZE": "2"}
    return os.environ | master | {"GLOO_SOCKET_IFNAME": "lo", "NCCL_SOCKET_IFNAME": "lo"}


@pytest.fixture
def job(environment):
    """Runs a program as two ranks, and gives what each reported."""

    def launch(program, libraries=("opsmith", "opsmith"), timeout=120, statuses=(0, 0)):
        ranks = [
            subprocess.Popen(
                [
                    sys.executable,
                    "-c",
                    PRELUDE.format(library=library, timeout=timeout) + textwrap.dedent(program),
                ],
                env=environment | {"RANK": str(rank)},
                stdout=subprocess.PIPE,
            )
            for rank, library in enumerate(libraries)
        ]
        try:
            outputs = [rank.communicate(timeout=200)[0] for rank in ranks]
        finally:
            for rank in ranks:
                rank.kill()
        assert tuple(rank.returncode for rank in ranks) == statuses
        return [json.loads(output or "null") for output in outputs]

    return launch


@pytest.mark.parametrize(
    "libraries", [("opsmith", "opsmith"), ("opsmith", "torch"), ("torch", "opsmith")], ids="-".join
)
def test_collectives_agree_whichever_library_a_rank_uses(job, libraries):
    program = """
        mine = lambda: t.tensor([1.0, 5.0]) + 2 * rank
        results = {name: mine() for name in ("SUM", "PRODUCT", "MIN", "MAX")}
        for name, tensor in results.items():
            dist.all_reduce(tensor, getattr(dist.ReduceOp, name))
        results["broadcast"], gathered = mine().long(), [t.empty(2), t.empty(2)]
        dist.broadcast(results["broadcast"], src=1)
        dist.all_gather(gathered, mine(), async_op=True).wait()
        results["gathered"] = t.cat(gathered)
        dist.barrier()
        report([dist.get_rank(), dist.get_world_size(), {k: v.tolist() for k, v in results.items()}])
        dist.destroy_process_group()
    """
    expected = {"SUM": [4, 12], "PRODUCT": [3, 35], "MIN": [1, 5], "MAX": [3, 7]}
    expected |= {"broadcast": [3, 7], "gathered": [1, 5, 3, 7]}
    assert job(program, libraries) == [[0, 2, expected], [1, 2, expected]]


def test_any_layout_is_reduced_and_bad_arguments_are_refused(job):
    program = """
        grid, number = t.arange(6.0).view(2, 3) * (rank + 1), t.tensor([1 + 2j]).conj()
        dist.all_reduce(grid[:, ::2], dist.ReduceOp.AVG)
        work = dist.all_reduce(number, async_op=True)
        while not work.is_completed():
            time.sleep(0.01)
        refused = 0
        for mistake in (
            lambda: dist.broadcast(grid, 2),
            lambda: dist.all_gather([grid], grid),
            lambda: dist.all_gather([grid, grid[0]], grid),
            lambda: dist.all_reduce(grid.long(), dist.ReduceOp.AVG),
            lambda: dist.all_reduce(number, dist.ReduceOp.MAX),
            lambda: dist.all_reduce(grid.to("meta")),
            lambda: dist.init_process_group(),
        ):
            try:
                mistake()
            except ValueError:
                refused += 1
        dist.barrier()
        report([grid.tolist(), str(number.item()), refused])
    """
    assert job(program)[0] == [[[0, 1, 3], [4.5, 4, 7.5]], "(2-4j)", 7]


TRAINING = """
t.manual_seed(0)
model = t.nn.Sequential(t.nn.Linear(4, 8), t.nn.Tanh(), t.nn.Linear(8, 1)).double()
sometimes, never = (t.ones(1, requires_grad=True) for _ in range(2))
parameters = [*model.parameters(), sometimes, never]
optimizer = t.optim.AdamW(parameters, lr=0.05)
for _ in range(5):
    halves = t.randn(2, 8, 4, dtype=t.float64)
    losses = [model(halves[0]).square().mean(), (model(halves[1]) * sometimes).square().mean()]
    optimizer.zero_grad()
    differentiate(losses, parameters)
    optimizer.step()
weights = t.cat([p.detach().flatten() for p in parameters]).tolist()
"""


@pytest.mark.parametrize("bucket_cap_mb", [25, 1e-4])
def test_two_ranks_reach_the_weights_of_one_process_with_the_joined_batch(job, bucket_cap_mb):
    program = f"differentiate = lambda losses, ps: (losses[rank].backward(), dist.average_gradients(ps, {bucket_cap_mb}))"
    first, second = job(program + TRAINING + "report(weights)")
    alone = {"t": torch, "differentiate": lambda losses, _: (sum(losses) / 2).backward()}
    exec(TRAINING, alone)
    assert first == second == pytest.approx(alone["weights"], rel=1e-6)


@pytest.mark.parametrize("victim", [0, 1])
def test_a_killed_peer_gives_an_error(job, victim):
    program = f"""
        dist.barrier()
        if rank == {victim}:
            time.sleep(1)
            os.kill(os.getpid(), 9)
        try:
            dist.all_reduce(t.ones(10))
        except RuntimeError:
            report("failed")
    """
    statuses = tuple(-9 * (rank == victim) for rank in range(2))
    # The timeout is longer than the test waits, so only the lost connection can end the call.
    assert job(program, timeout=1000, statuses=statuses)[1 - victim] == "failed"


def test_a_silent_peer_gives_an_error_after_the_timeout(job, tmp_path):
    program = f"""
        done = {str(tmp_path / "done")!r}
        while rank == 1 and not os.path.exists(done):
            time.sleep(0.1)
        if rank == 0:
            try:
                dist.barrier()
            except RuntimeError as error:
                report(str(error))
            open(done, "w").close()
    """
    assert "Timed out" in job(program, timeout=8)[0]


def test_the_store_listens_only_on_the_master_address(job):
    program = """
        port = ":%04X" % int(os.environ["MASTER_PORT"])
        tables = [f"/proc/net/{name}" for name in ("tcp", "tcp6") if os.path.exists(f"/proc/net/{name}")]
        rows = [line.split() for table in tables for line in open(table)]
        report([row[1].removesuffix(port) for row in rows if row[1].endswith(port) and row[3] == "0A"])
        dist.barrier()
    """
    assert job(program)[0] == ["0100007F"]


def test_the_example_trains_under_torchrun(environment):
    master = ["--master-addr", "127.0.0.1", "--master-port", environment["MASTER_PORT"]]
    launcher = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node", "2", *master]
    printed = run(*launcher, ROOT / "docs/examples/data_parallel.py", env=environment)
    assert float(printed.split("loss over 2 ranks: ")[1].split()[0]) < 0.1


def test_a_failed_start_names_its_cause(monkeypatch):
    monkeypatch.delenv("MASTER_ADDR", raising=False)
    start = opsmith.distributed.init_process_group
    with pytest.raises(ValueError, match="call init_process_group"):
        opsmith.distributed.get_rank()
    with pytest.raises(ValueError, match="MASTER_ADDR"):
        start("gloo")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        address = f"tcp://127.0.0.1:{taken.getsockname()[1]}"
        with pytest.raises(ValueError, match="no rank 2 among 2"):
            start("gloo", address, world_size=2, rank=2)
        with pytest.raises(RuntimeError, match="already in use"):
            start("gloo", address, world_size=1, rank=0)
    assert not opsmith.distributed.is_initialized()
