"""Datasets, samplers and loaders. From one seed, each gives PyTorch's batches."""

import multiprocessing
import os
import sys
import time

import numpy as np
import pytest
import torch

import opsmith
from harness.porting import assert_ports
from harness.process import run
from opsmith.utils import data

START = """
import collections, random
D = t.utils.data
Pair = collections.namedtuple("Pair", "a b")
pairs = D.TensorDataset(t.randn(11, 2), t.arange(11))

class Noisy(D.Dataset):
    def __len__(self): return 7
    def __getitem__(self, i):
        return {"i": i, "torch": t.rand(2), "numpy": np.random.rand(2), "python": random.random(), "large": t.full((9000,), i)}

class Stream(D.IterableDataset):
    def __iter__(self):
        info = D.get_worker_info()
        return iter(range(9) if info is None else range(100 * info.id, 100 * info.id + 3 + 4 * info.id))

def epochs(loader):
    return list(loader), list(loader), t.rand(1)
"""


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    "program",
    [
        "l = D.DataLoader(pairs, 4, True); epochs(l), len(l)",
        "l = D.DataLoader(pairs, 4, True, drop_last=True, generator=t.Generator().manual_seed(3)); epochs(l), len(l)",
        "epochs(D.DataLoader(pairs, None, True)), epochs(D.DataLoader(pairs, batch_sampler=[[3, -1], [0]]))",
        "[epochs(D.DataLoader(part, 2, True)) for part in D.random_split(pairs, [0.5, 0.3, 0.2])]",
        "list(D.DataLoader(pairs + D.Subset(pairs, [4, 2]), 5)), D.StackDataset(a=pairs, b=range(11))[2], (pairs + pairs)[-3]",
        "[epochs(s) for s in (D.RandomSampler(pairs, True, 40), D.RandomSampler(pairs, False, 25), D.SubsetRandomSampler([5, 6, 9]), D.WeightedRandomSampler([1, 9, 3], 8), D.BatchSampler(range(5), 2, False))]",
        "ss = [D.distributed.DistributedSampler(pairs, 4, r, s, 1, d) for r in (0, 3) for s in (True, False) for d in (True, False)]; [s.set_epoch(2) for s in ss]; [(list(s), len(s)) for s in ss]",
        "D.default_collate([(1, 0.5, True, 'a', np.float32(2), np.ones(2, np.int16), Pair(i, [t.ones(1), {'k': b'x'}])) for i in range(3)])",
        "D.default_convert({'a': (np.ones(2), 3, 'text'), 'b': Pair(np.int32(1), None)})",
        "epochs(D.DataLoader(Stream() + Stream(), 4)), epochs(D.DataLoader(Stream(), 4, drop_last=True))",
        "epochs(D.DataLoader(Noisy(), 2, True, num_workers=2))",
        "l = D.DataLoader(Noisy(), 3, True, num_workers=2, persistent_workers=True, worker_init_fn=lambda n: random.seed(n)); y = epochs(l); del l",
        "l = D.DataLoader(pairs, 2, True, num_workers=2, persistent_workers=True); y = next(iter(l)), epochs(l); del l",
        "epochs(D.DataLoader(Stream(), 2, num_workers=3)), list(D.DataLoader(Stream(), None, num_workers=2, prefetch_factor=1))",
        "sorted(x.item() for x in D.DataLoader(range(20), num_workers=2, in_order=False))",
    ],
)
def test_it_gives_pytorchs_numbers(program):
    assert_ports(START + program, fails=False)


@pytest.mark.parametrize(
    "program",
    [
        "D.DataLoader(pairs, 0)",
        "D.DataLoader(pairs, shuffle=True, sampler=[1])",
        "D.DataLoader(pairs, 2, batch_sampler=[[1]])",
        "D.DataLoader(pairs, prefetch_factor=2)",
        "D.DataLoader(Stream(), shuffle=True)",
        "D.DataLoader([], shuffle=True)",
        "D.DataLoader(pairs).batch_size = 2",
        "D.TensorDataset(t.ones(2), t.ones(3))",
        "D.random_split(pairs, [5, 5])",
        "D.default_collate([[1], [1, 2]])",
        "D.default_collate([object()])",
        "D.default_collate([np.array(['a'])])",
        "list(D.DataLoader(pairs, batch_sampler=[[11]]))",
    ],
)
def test_a_mistake_raises_pytorchs_exception(program):
    assert_ports(START + program + "\nNone", fails=True)


class Faulty:
    def __init__(self, fault):
        self.fault = fault

    def __len__(self):
        return 6

    def __getitem__(self, index):
        return self.fault() if index == 2 else index


@pytest.fixture
def no_worker_is_left():
    before = len(os.listdir("/proc/self/fd"))
    yield
    assert not multiprocessing.active_children() and len(os.listdir("/proc/self/fd")) <= before


def test_a_workers_exception_arrives_with_its_traceback_and_the_epoch_goes_on(no_worker_is_left):
    batches = iter(data.DataLoader(Faulty(lambda: {}["label"]), num_workers=2))
    assert [next(batches).item(), next(batches).item()] == [0, 1]
    with pytest.raises(KeyError, match=r"(?s)worker process 0.\n.*in __getitem__.*'label'"):
        next(batches)
    assert [batch.item() for batch in batches] == [3, 4, 5]


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (lambda: os.kill(os.getpid(), 9), "worker 0 .* was killed by SIGKILL"),
        (lambda: os._exit(3), "worker 0 .* exited with 3"),
        (lambda: time.sleep(100), "timed out after 2 seconds"),
    ],
)
def test_a_worker_that_dies_or_hangs_is_an_error(fault, message):
    batches = iter(data.DataLoader(Faulty(fault), num_workers=2, timeout=2))
    with pytest.raises(RuntimeError, match=message):
        list(batches)
    del batches
    assert not multiprocessing.active_children()


def test_an_iterator_that_is_dropped_ends_its_workers(no_worker_is_left):
    loader = data.DataLoader(opsmith.ones(50, 100_000), num_workers=2)
    kept = [next(iter(loader)) for _ in range(3)]
    assert all(batch.sum() == 100_000 for batch in kept)


def test_neither_side_waits_for_the_other_when_both_have_much_to_send():
    loader = data.DataLoader(range(600_000), 150_000, num_workers=1, collate_fn=list, timeout=60)
    assert sum(map(sum, loader)) == 599_999 * 300_000


def test_a_batch_from_a_worker_is_like_any_other():
    image = opsmith.randn(1, 3, 2, 2).to(memory_format=opsmith.channels_last)
    sample = (
        image,
        opsmith.eye(2).to_sparse(),
        opsmith.ones(2, dtype=opsmith.bfloat16),
        opsmith.empty(0),
    )
    (batch,) = data.DataLoader([sample], None, num_workers=1)
    assert repr(batch) == repr(list(sample)) and batch[0].stride() == image.stride()


def test_a_dataset_of_pytorchs_tensors_gives_ours():
    ((rows,),) = data.DataLoader(torch.utils.data.TensorDataset(torch.eye(2)), 2)
    assert isinstance(rows, opsmith.Tensor) and np.array_equal(rows, np.eye(2))


def test_spawned_workers_and_processes(tmp_path):
    (tmp_path / "main.py").write_text("""
import opsmith, opsmith.multiprocessing as mp
from opsmith.utils.data import DataLoader, TensorDataset

def work(rank, bad):
    assert rank != bad, "the reason"

if __name__ == "__main__":
    loader = DataLoader(TensorDataset(opsmith.arange(4)), 2, num_workers=1, multiprocessing_context="spawn")
    print([x.tolist() for x, in loader])
    mp.spawn(work, (None,), 2)
    try:
        mp.spawn(work, (1,), 2)
    except mp.ProcessRaisedException as error:
        print("process 1" in str(error), "the reason" in str(error))
""")
    assert run(sys.executable, tmp_path / "main.py") == "[[0, 1], [2, 3]]\nTrue True\n"
