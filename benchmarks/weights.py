"""Loading GPT-2's published weights, and the memory that saving and loading 1 GB take."""

import os
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import torch
from safetensors.torch import load_file

import opsmith
from benchmarks.timing import Figure, race_functions, run_process, skipped, threads

MODEL = "openai-community/gpt2"
_START = "import opsmith\nopsmith.save, opsmith.load\n"
_MAKE = "state = {str(i): opsmith.ones(n, 4096) for i, n in enumerate([2**15] + [2**9] * 64)}\n"
_MEGABYTES = 1024


def _versus(name: str, ours: partial, peer: partial, against: str) -> Figure:
    return Figure(name, *race_functions(ours, peer, rounds=7), target=1, against=against)


def _loading(path: str, folder: Path) -> Iterator[Figure]:
    load = partial(opsmith.load, path)
    state = load_file(path, backend="pread")
    for mmap in (False, True):
        for name, tensor in load(mmap=mmap).items():
            if not opsmith.equal(tensor, opsmith.from_torch(state[name])):
                raise RuntimeError(f"the two libraries read {name} differently")
    torch.save(state, folder / "gpt2.pt")
    torch.save(state, folder / "old.pt", _use_new_zipfile_serialization=False)
    torch.save({str(i): torch.ones(64) for i in range(1000)}, folder / "small.pt")
    del state
    os.sync()
    yield _versus(
        "GPT-2, mapped", partial(load, mmap=True), partial(load_file, path), "safetensors"
    )
    for count in (opsmith.get_num_threads(), 1):
        on = ", one thread" * (count == 1)
        with threads(count):
            copying = partial(load_file, path, backend="pread")
            yield _versus(f"GPT-2, copied{on}", load, copying, "safetensors")
            files = {
                "GPT-2 as .pt": "gpt2",
                "The same, not zipped": "old",
                "1,000 small, .pt": "small",
            }
            for name, stem in files.items():
                file = folder / f"{stem}.pt"
                peer = partial(torch.load, file, weights_only=True)
                yield _versus(name + on, partial(opsmith.load, file), peer, "torch.load")


def _memory(folder: Path) -> Iterator[Figure]:
    """How far each lifts a new process's peak, the tensors included."""
    path = repr(str(folder / "large.safetensors"))
    bare = run_process(_START)[1]
    programs = {
        "Peak memory, saving 1 GB": f"{_MAKE}opsmith.save(state, {path})",
        "Peak memory, loading 1 GB": f"state = opsmith.load({path})",
    }
    for name, program in programs.items():
        grown = run_process(_START + program)[1] - bare
        yield Figure(name, grown, _MEGABYTES, "MB", target=1 / 1.05, against="the tensors")


def weights() -> Iterator[Figure]:
    from huggingface_hub import hf_hub_download

    with tempfile.TemporaryDirectory() as folder:
        yield from _memory(Path(folder))
        try:
            path = hf_hub_download(MODEL, "model.safetensors")
        except OSError as error:
            return skipped("loading GPT-2", f"its download failed: {error}")
        yield from _loading(path, Path(folder))
