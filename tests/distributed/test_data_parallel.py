"""`DistributedDataParallel` and `SyncBatchNorm`, on two processes."""

import numpy as np
import pytest

from harness import jobs

MODEL = """
import importlib
nn, DDP = t.nn, t.nn.parallel.DistributedDataParallel
checkpoint = importlib.import_module(t.__name__ + ".utils.checkpoint").checkpoint

class Model(nn.Module):
    def __init__(self):
        super().__init__()
        self.body = nn.Sequential(nn.Linear(3, 8), nn.BatchNorm1d(8), nn.Tanh(), nn.Linear(8, 8))
        self.heads = nn.ModuleList([nn.Linear(8, 1) for _ in range(3)])

    def forward(self, x, head):
        return self.heads[head](checkpoint(self.body, x, use_reentrant=False))

t.manual_seed(rank)
flat = lambda tensors: t.cat([x.flatten().double() for x in tensors]).tolist()
"""


def job(program, library="opsmith"):
    return jobs.launch(jobs.environment(), "gloo", program, (library, library))


def test_training_matches_pytorchs_with_unused_parameters_and_accumulation():
    program = (
        MODEL
        + """
model = DDP(Model(), bucket_cap_mb=1e-4, find_unused_parameters=True)
optimizer = t.optim.SGD(model.parameters(), 0.1, momentum=0.9, weight_decay=0.1)
for step in range(4):
    optimizer.zero_grad()
    with model.no_sync():
        model(t.randn(4, 3), 0).square().mean().backward()
    model(t.randn(4, 3), rank).square().mean().backward()
    optimizer.step()
report([flat(model.state_dict().values()), flat(model.parameters()), model.module.heads[2].bias.grad is None])
"""
    )
    ours, theirs = job(program), job(program, "torch")
    assert ours[0][1:] == ours[1][1:] and ours[0][2]
    np.testing.assert_allclose([rank[0] for rank in ours], [rank[0] for rank in theirs], atol=1e-5)


def test_a_bucket_travels_before_the_pass_has_ended():
    """Rank 1 gets the last layer's sum while rank 0 is held in the middle of its pass."""
    program = """
        nn = t.nn
        model = nn.parallel.DistributedDataParallel(nn.Sequential(nn.Linear(2, 2), nn.Linear(2, 1, bias=False)), bucket_cap_mb=1e-6)
        if rank == 0:
            model.module[0].register_full_backward_pre_hook(lambda *_: (sys.stdout.flush(), time.sleep(3), os._exit(0)))
            model(t.ones(2)).backward()
        else:
            bucket = t.zeros(3)  # Two gradients, and a flag that is halved like them.
            dist.all_reduce(bucket)
            report(bucket[2].item())
            os._exit(0)
    """
    assert job(program) == [None, 0.5]


def test_it_recovers_from_a_failed_pass_and_refuses_unlike_models():
    program = """
        nn, DDP = t.nn, t.nn.parallel.DistributedDataParallel
        try:
            DDP(nn.Linear(2, 1 + rank))
        except RuntimeError as error:
            refusal = str(error)
        model = DDP(nn.Sequential(nn.Linear(1, 1), nn.Linear(1, 1)), bucket_cap_mb=1e-6)
        with model.module[0].register_full_backward_pre_hook(lambda *_: 1 / 0):
            try:
                model(t.ones(1)).backward()
            except ZeroDivisionError:
                model.zero_grad()
        (model.double()(t.ones(1).double()) * (1 + 2 * rank)).backward()
        objects, total = [rank, "text"], t.tensor([1 + rank])
        dist.broadcast_object_list(objects, src=1)
        dist.reduce(total, 1)
        report([refusal, model.module[1].bias.grad.item(), objects, total.item(), dist.get_backend()])
    """
    refusal = "rank 1's model has other parameters than rank 0's"
    assert job(program) == [[refusal, 2, [1, "text"], total, "gloo"] for total in (1, 3)]


def test_sync_batch_norm_is_batch_norm_of_the_joint_batch():
    program = """
        nn = t.nn
        def run(norm, rows, share):
            t.manual_seed(0)
            model, x = nn.Sequential(nn.Conv1d(2, 3, 1), nn.BatchNorm1d(3), nn.Tanh()), t.randn(5, 2, 4)
            wrapped = norm(model)
            (wrapped(x[rows]).pow(3).sum() * share).backward()
            tensors = [p.grad for p in model.parameters()] + list(model.buffers())
            return t.cat([x.flatten().float() for x in tensors]).tolist()
        shared = lambda model: nn.parallel.DistributedDataParallel(nn.SyncBatchNorm.convert_sync_batchnorm(model))
        report([run(shared, slice(2) if rank else slice(2, 5), 2), run(lambda model: model, slice(5), 1)])
    """
    for synchronised, joint in job(program):
        assert synchronised == pytest.approx(joint, abs=1e-4)
