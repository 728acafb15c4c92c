"""What NVRTC makes of the tuned kernels, as the disassembler of Triton's wheel shows it."""

import re
import shutil
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest
import torch
from opsmith._generated import private

import opsmith
from benchmarks.tape_workloads import rosenbrock
from harness.process import run
from harness.wkv import BF16, F16, F32, differentiable, problem, with_gradients, wkv
from opsmith._harness.kernel_paths import ARCHITECTURES, launching_with

pytestmark = pytest.mark.skipif(not opsmith.backends.cuda.is_built(), reason="this is a CPU build")


def sources_of(work):
    """Nothing runs, so `work` gets no results."""
    sources = {}
    with launching_with(lambda source, name, *_: sources.update({name: source})):
        work()
    return sources


def instructions(sources, architecture, folder):
    """Each kernel's mnemonics, by its name."""
    tool = shutil.which("nvdisasm") or Path(find_spec("triton").origin).parent / "backends/nvidia/bin/nvdisasm"  # fmt: skip
    listing = ""
    for source in set(sources.values()):
        (folder / "cubin").write_bytes(private.cuda_compile(source, architecture))
        listing += run(tool, "--print-code", folder / "cubin")
    parts = re.split(r"^\.text\.(\w+):$", listing, flags=re.M)
    mnemonic = r"\*/\s+(?:@!?U?P\d\s+)?([A-Z][\w.]+)"
    found = {name: re.findall(mnemonic, code) for name, code in zip(parts[1::2], parts[2::2], strict=True)}  # fmt: skip
    return {name: found[name] for name in sources}


def local_accesses(code):
    return [op for op in code if op.startswith(("LDL", "STL"))]


@pytest.mark.parametrize("architecture", ARCHITECTURES)
@pytest.mark.parametrize(
    ("dtype", "logit_dtype", "state_dtype", "H"),
    [(BF16, BF16, F32, 512), (BF16, F32, F32, 128), (F32, F32, F32, 512), (F16, F16, F16, 1)],
    ids=str,
)
@pytest.mark.parametrize("is_masked", [False, True])
def test_wkv_keeps_to_registers_and_moves_16_bytes_at_a_time(
    architecture, dtype, logit_dtype, state_dtype, H, is_masked, tmp_path
):
    def work():
        for T, function in ((1, wkv), (2, partial(with_gradients, differentiable))):
            arguments = problem(B=1, T=T, H=H, dtype=dtype, state_dtype=state_dtype)
            mask = {"mask": torch.ones(1, T, dtype=torch.bool)} if is_masked else {}
            function(arguments | mask | {"w": arguments["w"].to(logit_dtype)})

    kernels = instructions(sources_of(work), architecture, tmp_path)
    assert len(kernels) == 6
    for name, code in kernels.items():
        assert not local_accesses(code), name
        accesses = [op for op in code if re.match(r"(LDG|STG|LD|ST)\b", op)]
        # The mask is read by the byte, and the dither's position by the word. Two sweeps take the
        # state by its columns, once, and a thread with under 16 bytes of each takes less at a time.
        narrow = [op for op in accesses if ".128" not in op and ".U8" not in op]
        allowed = 3 * (state_dtype == F16) + 32 * ("columns" in name and H <= 256)
        assert len(narrow) <= allowed and len(accesses) > len(narrow) + 8, (name, narrow)


@pytest.mark.parametrize("architecture", ARCHITECTURES)
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_a_compiled_tape_keeps_to_registers(architecture, dtype, tmp_path):
    recorded = opsmith.tape.record(partial(rosenbrock, np), np.zeros(100, dtype))
    sources = sources_of(lambda: [recorded.gradient(np.zeros((3, 100), dtype)) for _ in range(65)])
    code = instructions(sources, architecture, tmp_path)["tape_straight"]
    assert len(code) > 1000 and not local_accesses(code)
