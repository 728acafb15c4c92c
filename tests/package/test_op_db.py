"""PyTorch's own samples, from `op_db`."""

import pytest
import torch

import opsmith
from harness import op_db
from opsmith._harness.compare import assert_same

ENTRIES = op_db.entries()
# These have a function here, and some sample on which it cannot agree.
DIFFERENT = {
    "nn.functional.local_response_norm": "integer input is refused",
}
COVERED = [
    entry
    for entry in ENTRIES
    if op_db.public_callable(opsmith, entry.name) and op_db.label(entry) not in DIFFERENT
]
OTHER_DTYPES = [
    torch.float64,
    torch.bfloat16,
    torch.float16,
    torch.complex64,
    torch.bool,
    torch.uint8,
]


def other_dtypes(entry, dtypes):
    """Those that both libraries take. One entry fills unsigned tensors with -5, which is refused."""
    usable = [
        d for d in dtypes if entry.supports_dtype(d, "cpu") and hasattr(opsmith, op_db.name_of(d))
    ]
    if entry.variant_test_name.startswith("chunked"):  # PyTorch's chunks add in float32.
        return [d for d in usable if d.itemsize > 2]
    if entry.name == "masked.var":  # PyTorch rounds the mean. A test below has the exact value.
        return [d for d in usable if d != torch.float16]
    return [d for d in usable if entry.name != "scalar_tensor" or "uint" not in str(d)]


def agreeing(entry, dtype):
    """The end of the samples that agree: `full_like`'s last gives an unsigned type a negative value."""
    return -1 if entry.name == "full_like" and "uint" in str(dtype) else None


def test_enough_entries_are_covered():
    assert len(COVERED) >= 650, f"{len(COVERED)} of {len(ENTRIES)}"


@pytest.mark.parametrize("entry", COVERED, ids=op_db.label)
def test_every_sample_agrees(entry):
    assert sum(op_db.replay(entry, dtype) for dtype in op_db.main_dtypes(entry)) > 0
    op_db.replay(entry, op_db.main_dtypes(entry)[0], strided=True, limit=20)
    for dtype in other_dtypes(entry, OTHER_DTYPES):
        op_db.replay(entry, dtype, limit=5)


@pytest.mark.release
@pytest.mark.parametrize("entry", COVERED, ids=op_db.label)
def test_every_sample_agrees_in_every_dtype(entry):
    dtypes = other_dtypes(entry, entry.supported_dtypes("cpu"))
    counts = [
        op_db.replay(entry, dtype, strided=strided, limit=agreeing(entry, dtype))
        for dtype in dtypes
        for strided in (False, True)
    ]
    assert sum(counts) > 0


def test_a_masked_variance_in_float16_is_the_exact_one_rounded():
    (entry,) = [entry for entry in ENTRIES if entry.name == "masked.var"]
    torch.manual_seed(0)
    for sample in entry.sample_inputs("cpu", torch.float16):
        exact = torch.masked.var(sample.input.double(), *sample.args, **sample.kwargs)
        arguments, keywords = op_db.translated([(sample.input, *sample.args), sample.kwargs])
        assert_same(opsmith.masked.var(*arguments, **keywords), exact.half())


@pytest.mark.parametrize("dtype", [torch.uint8, torch.uint16, torch.uint32], ids=str)
def test_the_sample_that_wraps_a_negative_fill_is_refused(dtype):
    (entry,) = [entry for entry in ENTRIES if entry.name == "full_like"]
    assert op_db.replay(entry, dtype, limit=agreeing(entry, dtype)) > 0
    with pytest.raises(RuntimeError, match=r"value -\d+ cannot be converted to type uint"):
        op_db.replay(entry, dtype)


@pytest.mark.parametrize("name", DIFFERENT)
def test_a_known_difference_is_still_one(name):
    (entry,) = [entry for entry in ENTRIES if op_db.label(entry) == name]
    with pytest.raises((RuntimeError, op_db.Unsupported)):
        for dtype in op_db.main_dtypes(entry):
            op_db.replay(entry, dtype)
