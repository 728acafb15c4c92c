"""Checkpoint format 1, held to its description in docs/weights.md."""

import json
import os
import zlib
from pathlib import Path

import numpy as np
import pytest
import torch

import opsmith
from harness.ctypes_binding import call
from harness.process import ROOT
from harness.weights import exactly, joined, noise, split
from opsmith._harness.binding import CallError
from opsmith._harness.compare import as_opsmith, assert_same
from opsmith._harness.kernel_paths import INSTRUCTION_SETS, taking

GOLDEN = Path(__file__).with_name("golden") / "names-1.safetensors"


def flat():
    """What the golden file holds. Never change it: add a new file for a new format."""
    names = ["poids é", "𝛑", "\uffee", 'a"\\/\n\x7f\x01', "Z"]
    tensors = {name: torch.arange(6.0).view(2, 3) + i for i, name in enumerate(names)}
    return tensors | {"count": torch.tensor(7), "wide": torch.tensor([1 + 2j], dtype=torch.cdouble)}


def checksum_by_the_docs(whole):
    program = (ROOT / "docs/weights.md").read_text().split("```python\n")[-1].split("\nassert")[0]
    exec(program, scope := {})
    return scope["checksum"](whole)


def test_the_golden_file_opens_in_python_and_in_c():
    assert_same(opsmith.load(GOLDEN), flat())
    weights = call("weights_open", GOLDEN)
    call("weights_verify", weights)
    assert exactly({name: call("weights_get", weights, name) for name in flat()}) == exactly(flat())
    assert call("weights_metadata", weights, "opsmith.crc32") == checksum_by_the_docs(
        GOLDEN.read_bytes()
    )


def test_c_and_python_write_the_same_bytes_with_the_golden_manifest_and_checksum(tmp_path):
    opsmith.save({name: as_opsmith(tensor) for name, tensor in flat().items()}, tmp_path / "python")
    call("weights_save", tmp_path / "c", list(flat()), list(flat().values()))
    whole = (tmp_path / "c").read_bytes()
    assert whole == (tmp_path / "python").read_bytes()
    assert split(whole)[0]["__metadata__"] == split(GOLDEN.read_bytes())[0]["__metadata__"]


@pytest.fixture(params=INSTRUCTION_SETS)
def each_set(request):
    with taking(request.param):
        yield


def test_the_checksum_is_zlibs_at_every_length_and_on_any_number_of_threads(tmp_path, each_set):
    lengths = [*range(200), 2**18 + 1, 3 * 2**20 + 77]
    tensors = {str(n): noise("uint8", n) for n in lengths} | {
        "packed": noise("float4_e2m1fn_x2", 2, 3)
    }
    call("weights_save", path := tmp_path / "file", list(tensors), list(tensors.values()))
    whole, before = path.read_bytes(), opsmith.get_num_threads()
    assert split(whole)[0]["__metadata__"]["opsmith.crc32"] == checksum_by_the_docs(whole)
    try:
        for count in (1, 3):
            opsmith.set_num_threads(count)
            assert exactly(opsmith.load(path)) == exactly(tensors)
    finally:
        opsmith.set_num_threads(before)


@pytest.mark.parametrize("options", [{}, {"mmap": True}, {"map_location": "meta"}], ids=str)
def test_load_always_verifies_and_a_lazy_reader_does_when_asked(tmp_path, options):
    whole = bytearray(GOLDEN.read_bytes())
    whole[-1] ^= 1
    (path := tmp_path / "file").write_bytes(whole)
    with pytest.raises(ValueError, match="checksum is wrong"):
        opsmith.load(path, **options)
    weights = call("weights_open", path)
    assert call("weights_get", weights, "count") == 7
    with pytest.raises(CallError, match="checksum is wrong"):
        call("weights_verify", weights)


@pytest.mark.parametrize("key", ["opsmith.crc32", "opsmith.checkpoint"])
def test_half_of_a_checkpoints_metadata_is_damage(tmp_path, key):
    header, data = split(GOLDEN.read_bytes())
    del header["__metadata__"][key]
    (tmp_path / "file").write_bytes(joined(header, data))
    with pytest.raises(ValueError, match="damaged"):
        opsmith.load(tmp_path / "file")


@pytest.mark.parametrize(
    "tree",
    [
        ["tensor", {"name": "absent"}],
        ["set", []],
        ["dict", [[["list", []], 1]]],
        ["float", "x"],
        [1],
    ],
)
def test_a_wrong_tree_with_a_right_checksum_is_refused(tmp_path, tree):
    manifest = json.dumps({"format": 1, "tree": tree})
    metadata = {
        "opsmith.checkpoint": manifest,
        "opsmith.crc32": f"{zlib.crc32(manifest.encode()):08x}",
    }
    (tmp_path / "file").write_bytes(joined({"__metadata__": metadata}))
    with pytest.raises(ValueError, match="cannot load"):
        opsmith.load(tmp_path / "file")


def test_a_zero_byte_in_a_name_and_any_bytes_in_a_path_are_kept(tmp_path):
    path = tmp_path / os.fsdecode(b"caf\xe9")
    opsmith.save({"a\0b": opsmith.ones(1), "a": opsmith.zeros(1)}, path)
    assert os.listdir(os.fsencode(tmp_path)) == [b"caf\xe9"]
    assert list(opsmith.load(path)) == ["a\0b", "a"]
    weights = call("weights_open", path)
    assert os.fsencode(call("weights_name", weights, 1)) == b"a\xc0\x80b"
    assert call("weights_get", weights, b"a\xc0\x80b") == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((["a", "a"], [torch.ones(1)] * 2), "two tensors are called 'a'"),
        ((["a"], []), "1 names for 0 tensors"),
        (([b"\xff"], [torch.ones(1)]), "not UTF-8"),
        ((["__metadata__"], [torch.ones(1)]), "cannot be called"),
        ((["a"], [torch.ones(1, device="meta")]), "only dense tensors with data"),
        (([], [], ["k", "k"], ["1", "2"]), "key 'k' twice"),
        (([], [], ["k"], []), "1 keys for 0 values"),
    ],
)
def test_c_is_refused_what_cannot_be_saved(tmp_path, arguments, cause):
    with pytest.raises(CallError, match=cause):
        call("weights_save", tmp_path / "file", *arguments)
    assert not os.listdir(tmp_path)


def test_numpy_values_come_back_as_they_were(tmp_path):
    read_only = np.broadcast_to(np.arange(3, dtype=np.uint16), (2, 3))
    value = {
        "a": np.float32(0.5),
        "b": [np.ones((2, 3)).T[::-1], np.bool_(True), read_only, np.int64(2)],
    }
    opsmith.save(value, tmp_path / "file")
    loaded = opsmith.load(tmp_path / "file")
    for ours, given in zip([loaded["a"], *loaded["b"]], [value["a"], *value["b"]], strict=True):
        assert type(ours) is type(given)
        np.testing.assert_array_equal(ours, given, strict=True)
    for refused in (np.array(["text"]), np.array([None]), np.ma.masked_array([1], [True])):
        with pytest.raises(TypeError, match=r"cannot save .*'x'"):
            opsmith.save({"x": refused}, tmp_path / "file")


def test_pytorchs_tensors_are_saved_as_tensors(tmp_path):
    state = dict(torch.nn.BatchNorm1d(2).state_dict())
    opsmith.save({"model": state}, tmp_path / "file")
    assert_same(opsmith.load(tmp_path / "file"), {"model": state})
