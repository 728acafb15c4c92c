"""Two NCCL ranks, which share one GPU."""

from functools import partial

import pytest

import opsmith
from harness import jobs

pytestmark = pytest.mark.skipif(not opsmith.cuda.is_available(), reason="there is no GPU")
BOTH = "cpu:gloo,cuda:nccl"
# A communicator of the two ranks, made over the job's Gloo.
JOIN = """
        uid = t.tensor(list(t.cuda.nccl.unique_id()) if rank == 0 else [0] * 128, dtype=t.uint8)
        dist.broadcast(uid, 0)
        join = lambda seconds: t.cuda.nccl.init_rank(2, bytes(uid), rank, timeout=datetime.timedelta(seconds=seconds))
"""


@pytest.fixture
def job():
    return partial(jobs.launch, jobs.environment())


@pytest.mark.parametrize(
    ("backend", "libraries"),
    [
        ("nccl", ("opsmith", "opsmith")),
        ("nccl", ("opsmith", "torch")),
        (BOTH, ("torch", "opsmith")),
    ],
)
def test_collectives_agree_whichever_library_a_rank_uses(job, backend, libraries):
    program = """
        ramp = t.arange(24.0, device="cuda").view(1, 2, 3, 4)
        summed = (ramp * (rank + 1)).contiguous(memory_format=t.channels_last)
        mean, sent = ramp * (rank + 1), ramp * rank
        gathered = [t.empty(1, device="cuda") for _ in range(2)]
        dist.all_reduce(summed), dist.all_reduce(mean, dist.ReduceOp.AVG), dist.barrier()
        dist.broadcast(sent, 1, async_op=True).wait()
        dist.all_gather(gathered, t.full((1,), rank + 5.0, device="cuda"))
        report([summed.equal(ramp * 3), mean.equal(ramp * 1.5), sent.equal(ramp), t.cat(gathered).tolist()])
        dist.destroy_process_group()
    """
    assert job(backend, program, libraries) == [[True, True, True, [5, 6]]] * 2


def test_our_own_ranks_may_differ_in_layout_and_average_gradients(job):
    program = """
        x = t.arange(6.0, device="cuda").view(2, 3)
        x, w = x.T.contiguous().T if rank else x, t.ones(2, device="cuda", requires_grad=True)
        (w * (rank + 1)).sum().backward()
        dist.all_reduce(x), dist.average_gradients([w])
        report([x.tolist(), w.grad.tolist()])
    """
    assert job("nccl", program) == [[[[0, 2, 4], [6, 8, 10]], [1.5, 1.5]]] * 2


@pytest.mark.parametrize("has_connected", [False, True])
def test_a_silent_peer_gives_an_error_after_the_timeout(job, has_connected, tmp_path):
    program = f"""
        x = t.ones(2, device="cuda")
        if {has_connected}:
            dist.all_reduce(x)
        while rank == 1 and not os.path.exists({str(tmp_path / "told")!r}):
            time.sleep(0.1)
        if rank == 0:
            try:
                dist.all_reduce(x)
            except RuntimeError as error:
                report("time" in str(error).lower() or str(error))
            finally:
                open({str(tmp_path / "told")!r}, "w").close()
    """
    assert job("nccl", program, timeout=15) == [True, None]


@pytest.mark.parametrize("last", ["pass", "dist.all_reduce(x, async_op=True)"])
def test_exit_does_not_wait_for_a_peer_that_stays(job, last):
    program = f"""
        x, pid = t.ones(2, device="cuda"), t.tensor([os.getpid()], device="cuda")
        dist.all_reduce(x), dist.broadcast(pid, 0)
        if rank == 0:
            {last}
            sys.exit()
        status = lambda: open(f"/proc/{{pid.item()}}/stat").read().split()[2]
        try:
            while status() != "Z":
                time.sleep(0.1)
        except (FileNotFoundError, ProcessLookupError):
            pass
    """
    assert job("nccl", program, timeout=600) == [None, None]


def test_a_communicator_reduces_any_dense_layout(job):
    program = f"""{JOIN}
        own, ramp = join(60), t.arange(24.0, device="cuda").view(1, 2, 3, 4)
        x = ramp.clone(memory_format=t.channels_last if rank else t.contiguous_format)
        sent, weighed = ramp * rank, t.ones(1, device="cuda")
        own.all_reduce([x]), own.broadcast(sent, root=1)
        with t.cuda.nccl.PreMulSum(own, rank + 0.5) as weight:
            own.all_reduce(weighed, weight)
        report([x.equal(ramp * 2), sent.equal(ramp), weighed.item()])
    """
    assert job("gloo", program) == [[True, True, 2]] * 2


def test_joining_a_rank_that_never_comes_times_out(job):
    program = f"""{JOIN}
        try:
            rank or join(2)
        except RuntimeError as error:
            report(str(error))
        dist.barrier()
    """
    assert "waited 2 seconds for the other ranks" in job("gloo", program)[0]


def test_an_abort_frees_a_rank_that_waits_for_a_silent_one(job):
    program = f"""{JOIN}
        import threading
        own, x = join(60), t.ones(2, device="cuda")
        own.all_reduce(x), t.cuda.synchronize()
        if rank == 0:
            threading.Timer(1, own.abort).start()
            own.all_reduce(x), t.cuda.synchronize()
            report("freed")
        dist.barrier(), own.abort()
    """
    assert job("gloo", program) == ["freed", None]
