"""Jobs of two processes on the loopback interface."""

import socket
import sys
from functools import partial

import pytest
import torch

import opsmith
from harness import jobs
from harness.process import ROOT, run


@pytest.fixture
def environment():
    return jobs.environment()


@pytest.fixture
def job(environment):
    return partial(jobs.launch, environment, "gloo")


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


@pytest.mark.parametrize(
    "libraries", [("opsmith", "opsmith"), ("opsmith", "torch"), ("torch", "opsmith")], ids="-".join
)
def test_layouts_and_averages_agree_whichever_library_a_rank_uses(job, libraries):
    program = """
        image = lambda: (t.arange(24.0).view(1, 2, 3, 4) * (rank + 1)).contiguous(memory_format=t.channels_last)
        summed, averaged, sent, flipped = image(), image(), image(), image()[0, 0].clone().t()
        gathered = [image(), image()]
        dist.all_reduce(summed)
        dist.all_reduce(averaged, dist.ReduceOp.AVG)
        dist.barrier()
        dist.broadcast(sent, 1)
        dist.all_reduce(flipped)
        dist.all_gather(gathered, image())
        report([x.flatten().tolist() for x in (summed, averaged, sent, flipped.t(), *gathered)])
        dist.destroy_process_group()
    """
    counts = [(24, 3), (24, 1.5), (24, 2), (12, 3), (24, 1), (24, 2)]
    assert job(program, libraries) == [[[i * k for i in range(n)] for n, k in counts]] * 2


def test_our_own_ranks_may_differ_in_layout(job):
    program = """
        x = t.arange(6.0).view(2, 3)
        x = x.t().contiguous().t() if rank else x
        with t.inference_mode():
            frozen = [t.ones(2, 2).t(), t.ones(2, 2)]
        dist.all_reduce(x)
        dist.all_gather(frozen, x[:, :2])
        report([x.tolist(), frozen[0].tolist()])
    """
    assert job(program) == [[[[0, 2, 4], [6, 8, 10]], [[0, 2], [6, 8]]]] * 2


def test_a_collective_is_finished_when_a_later_one_is(job):
    program = """
        mean, strided, twice = t.ones(2) + rank, t.ones(2, 2)[:, 0], t.ones(2, 2).t()
        gathered, sent = list(t.zeros(2, 2).t()), t.full((4,), rank + 5)[::2]
        time.sleep(0.5 * rank)
        dist.all_reduce(mean, dist.ReduceOp.AVG, async_op=True)
        dist.all_reduce(strided, async_op=True)
        dist.all_reduce(twice, async_op=True)
        dist.all_reduce(twice, async_op=True)
        dist.all_gather(gathered, mean, async_op=True)
        dist.broadcast(sent, 1, async_op=True)
        dist.all_reduce(t.ones(1))
        last = t.ones(2)
        dist.all_reduce(last, dist.ReduceOp.AVG, async_op=True)
        results = [x.tolist() for x in (mean, strided, twice[0], *gathered, sent)]
        dist.destroy_process_group()
        report([*results, last.tolist()])
    """
    expected = [[1.5, 1.5], [2, 2], [4, 4], [1.5, 1.5], [1.5, 1.5], [6, 6], [1, 1]]
    assert job(program) == [expected] * 2


def test_memory_cannot_move_under_a_collective(job, tmp_path):
    program = f"""
        x, flag, refusal = t.ones(1000), {str(tmp_path / "tried")!r}, ""
        while rank == 1 and not os.path.exists(flag):
            time.sleep(0.01)
        work = dist.all_reduce(x, async_op=True)
        if rank == 0:
            try:
                x.resize_(10**7)
            except RuntimeError as error:
                refusal = str(error)
            open(flag, "w").close()
        work.wait()
        report(["not resizable" in refusal, x.sum().item(), len(x.resize_(10**6))])
    """
    assert job(program)[0] == [True, 2000, 10**6]


def test_ranks_that_disagree_are_all_told_and_can_go_on(job):
    program = """
        messages, x = [], t.ones(2)
        for mistake in (
            lambda: dist.all_reduce(t.ones(10 + 100_000 * rank)),
            lambda: dist.broadcast(t.ones(3 - rank), 0),
            lambda: dist.broadcast(t.ones(3), rank),
            lambda: dist.all_gather([t.ones(rank)] * 2, t.ones(rank)),
            lambda: dist.all_reduce(t.ones(2).int() if rank else t.ones(2)),
            lambda: dist.barrier() if rank else dist.all_reduce(x, dist.ReduceOp.MAX),
            lambda: (dist.all_reduce(t.ones(1 + rank), async_op=True), dist.barrier()),
        ):
            try:
                mistake()
            except RuntimeError as error:
                messages.append(str(error))
        dist.all_reduce(x)
        report([messages, x.tolist()])
    """
    (messages, values), other = job(program)
    assert [messages, values] == other and values == [2, 2] and len(messages) == 7
    assert messages[0] == (
        "the ranks disagree: rank 0 called all_reduce of 10 float32 with SUM, "
        "but rank 1 called all_reduce of 100010 float32 with SUM"
    )
    assert messages[-1].startswith("an earlier collective failed: the ranks disagree")


@pytest.mark.parametrize(
    "leave", ["sys.exit(0)", "dist.destroy_process_group(); del work; sys.exit(0)"]
)
def test_a_forked_child_exits_and_leaves_the_group_whole(job, leave):
    program = f"""
        x = t.ones(2)
        time.sleep(0.5 * rank)
        work = dist.all_reduce(x, async_op=True)
        if (child := os.fork()) == 0:
            import signal
            signal.alarm(30)
            for use in (dist.barrier, work.wait):
                try:
                    use()
                    os._exit(1)
                except RuntimeError as error:
                    assert "forked child" in str(error) and dist.get_rank() == rank
            del use
            {leave}
        status = os.waitpid(child, 0)[1]
        dist.all_reduce(x)
        report([status, x.tolist()])
    """
    assert job(program) == [[0, [4, 4]]] * 2


@pytest.mark.parametrize(
    "start", ["dist.barrier(async_op=True)", "work = dist.all_reduce(t.ones(9), async_op=True)"]
)
def test_exit_does_not_wait_for_a_peer_that_never_joins(job, start):
    program = f"""
        pid = t.tensor([os.getpid()])
        dist.broadcast(pid, 0)
        if rank == 0:
            {start}
            sys.exit(3)
        while os.path.exists(f"/proc/{{pid.item()}}"):
            time.sleep(0.1)
        report("outlived")
    """
    assert job(program, timeout=1000, statuses=(3, 0))[1] == "outlived"


def test_exit_lets_a_collective_end_that_a_peer_needs(job):
    program = """
        x = t.tensor([7 - rank])
        dist.barrier()
        time.sleep(0.3 * rank)
        dist.broadcast(x, 0, async_op=rank == 0)
        report(x.item())
    """
    assert job(program) == [7, 7]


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
