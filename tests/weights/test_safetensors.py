"""The reader and the writer of one file, held to the `safetensors` package."""

import json
import os
import random
import re
import threading

import pytest
import safetensors
import torch
from safetensors.torch import load_file, save_file

import opsmith
from harness.ctypes_binding import call
from harness.weights import SHARED_DTYPES, entry, exactly, joined, mutated, noise, split
from opsmith._harness.binding import CallError
from opsmith._harness.compare import as_opsmith, as_torch, assert_same


@pytest.fixture
def path(tmp_path):
    return tmp_path / "model.safetensors"


def every_dtype():
    shapes = {"matrix": (3, 5), "empty": (0, 2), "one": (1,)}
    tensors = {f"{d}.{name}": noise(d, *s) for d in SHARED_DTYPES for name, s in shapes.items()}
    return tensors | {
        "scalar": noise("int16"),
        'é "\\\n𝛑': noise("float32", 2),
        "": noise("int8", 1),
    }


def read_by_the_package(path):
    """Its loader for PyTorch lacks some dtypes and shapes, so this is the layer below that."""
    return {
        name: (t["shape"], bytes(t["data"]))
        for name, t in safetensors.deserialize(path.read_bytes())
    }


@pytest.mark.parametrize("mmap", [False, True])
def test_python_reads_every_dtype_that_the_package_writes(path, mmap):
    save_file(every_dtype(), path)
    assert exactly(opsmith.load(path, mmap=mmap)) == exactly(every_dtype())


def test_c_lists_and_reads_what_the_package_writes(path):
    tensors, metadata = every_dtype(), {"author": "Zoë", "": "empty"}
    save_file(tensors, path, metadata)
    weights = call("weights_open", path)
    names = [call("weights_name", weights, i) for i in range(call("weights_count", weights))]
    assert names == sorted(tensors)
    assert exactly({name: call("weights_get", weights, name) for name in names}) == exactly(tensors)
    for name, (dtype, shape, _) in exactly(tensors).items():
        assert call("weights_dtype", weights, name) == dtype
        assert call("weights_shape", weights, name) == shape
    count = call("weights_metadata_count", weights)
    keys = [call("weights_metadata_key", weights, i) for i in range(count)]
    assert {key: call("weights_metadata", weights, key) for key in keys} == metadata
    assert call("weights_metadata", weights, "absent", "none") == "none"
    assert call("weights_contains", weights, "scalar") and not call(
        "weights_contains", weights, "x"
    )
    for function, argument, message in [
        ("get", "x", "no tensor called 'x'"),
        ("metadata", "x", "no key 'x'"),
        ("name", len(names), "out of range"),
        ("metadata_key", -1, "out of range"),
    ]:
        with pytest.raises(CallError, match=message):
            call(f"weights_{function}", weights, argument)


@pytest.mark.parametrize("writer", ["python", "c"])
def test_the_package_reads_every_dtype_that_opsmith_writes(path, tmp_path, writer):
    tensors = every_dtype()
    if writer == "c":
        call("weights_save", path, list(tensors), list(tensors.values()), ["author"], ["Zoë"])
        assert safetensors.safe_open(path, "pt").metadata()["author"] == "Zoë"
    else:
        opsmith.save({name: as_opsmith(tensor) for name, tensor in tensors.items()}, path)
    save_file(tensors, theirs := tmp_path / "theirs")
    assert read_by_the_package(path) == read_by_the_package(theirs)
    ours, expected = split(path.read_bytes())[0], split(theirs.read_bytes())[0]
    assert {n: ours[n]["dtype"] for n in tensors} == {n: expected[n]["dtype"] for n in tensors}
    start = 8 + int.from_bytes(path.read_bytes()[:8], "little")
    assert all((start + ours[n]["data_offsets"][0]) % t.itemsize == 0 for n, t in tensors.items())


def test_a_tensor_is_saved_by_its_values_whatever_its_memory(path):
    def views(t):
        large = t.arange(600 * 700.0).view(600, 700)
        number = t.complex(large[:2, :3], large[2:4, :3])
        return {
            "broadcast": large[0].expand(3, 400, 700),
            "conjugate": number.conj(),
            "long rows": large.view(2, -1).flip(0),
            "negative": number.conj().imag,
            "strided": large[5::2, 1::3],
            "transposed": large.T,
        }

    opsmith.save(views(opsmith), path)
    assert_same(views(opsmith), dict(sorted(load_file(path).items())), rtol=0, atol=0)


@pytest.mark.parametrize(
    "odd", [entry("F6_E2M3", [4], 0, 3), entry("F4", [2, 3], 0, 3), entry("Q7", [9], 0, 3)]
)
def test_a_dtype_that_libtorch_lacks_fails_only_its_tensor(path, odd):
    path.write_bytes(joined({"odd": odd, "bias": entry("U8", [2], 3, 5)}, b"...\1\2"))
    index = path.with_name("shards.index.json")
    index.write_text(json.dumps({"weight_map": dict.fromkeys(["odd", "bias"], path.name)}))
    for source in path, index:
        with pytest.warns(UserWarning, match=f"'odd' has the dtype '{odd['dtype']}'.*left out"):
            assert_same(opsmith.load(source), {"bias": torch.tensor([1, 2], dtype=torch.uint8)})
    weights = call("weights_open", path)
    assert call("weights_get", weights, "bias").tolist() == [1, 2]
    assert call("weights_shape", weights, "odd") == odd["shape"]
    with pytest.raises(CallError, match="cannot represent"):
        call("weights_get", weights, "odd")


def test_a_boolean_is_true_for_any_byte_but_zero(path):
    path.write_bytes(joined({"mask": entry("BOOL", [3], 0, 3)}, b"\0\1\xfe"))
    for mmap in (False, True):
        assert opsmith.load(path, mmap=mmap)["mask"].sum() == 2


def test_only_a_mapped_tensor_views_the_file_and_writes_never_reach_it(path):
    save_file({"w": torch.ones(5000)}, path)
    copied, mapped = opsmith.load(path)["w"], opsmith.load(path, mmap=True)["w"]
    opsmith.load(path, mmap=True)["w"].zero_()
    with path.open("r+b") as file:
        file.seek(-4, os.SEEK_END)
        file.write(bytes(4))
    assert (copied.sum(), mapped.sum(), load_file(path)["w"].sum().item()) == (5000, 4999, 4999)
    opsmith.save({"w": mapped * 2}, path)
    assert (mapped.sum(), opsmith.load(path)["w"].sum()) == (4999, 9998)


@pytest.mark.unsanitized
@pytest.mark.parametrize("dtype", ["float32", "float64", "bfloat16", "complex64"])
def test_kernels_run_on_mapped_data_that_is_not_aligned(path, dtype):
    values = torch.randn(70, 70, generator=torch.manual_seed(0)).to(getattr(torch, dtype))
    header, data = split(safetensors.torch.save({"w": values}))
    text = json.dumps(header)
    path.write_bytes(joined(text + " " * ((3 - len(text)) % 16), data))
    mapped = opsmith.load(path, mmap=True)["w"]
    for use in (
        lambda w: w @ w,
        lambda w: (w + 1).exp().sum(0),
        lambda w: w[:8] * w[8:16],
        lambda w: w.T.contiguous(),
    ):
        torch.testing.assert_close(as_torch(use(mapped)), use(values), rtol=2e-2, atol=1e-3)


def test_a_file_loads_to_a_device_without_its_data(path):
    save_file({"w": torch.ones(2, 3)}, path)
    for rule in ("meta", {"cpu": "meta"}, lambda storage, _: storage.to("meta")):
        assert_same(opsmith.load(path, rule), {"w": torch.ones(2, 3, device="meta")})


def test_an_open_file_outlasts_its_replacement_and_notices_a_write_in_place(path):
    save_file({"w": torch.ones(2)}, path)
    before = call("weights_open", path)
    opsmith.save({"other": opsmith.zeros(9)}, path)
    assert call("weights_get", before, "w").tolist() == [1, 1]
    after = call("weights_open", path)
    os.truncate(path, path.stat().st_size - 1)
    with pytest.raises(CallError, match="while it was open"):
        call("weights_get", after, "other")


def test_a_load_sees_one_file_while_another_thread_replaces_it(path):
    states = [{"a" * n: opsmith.full((64,), n), "b": opsmith.full((64,), n)} for n in (1, 300)]
    opsmith.save(states[0], path)
    saver = threading.Thread(target=lambda: [opsmith.save(s, path) for s in states * 50])
    saver.start()
    while saver.is_alive():
        loaded = opsmith.load(path)
        assert loaded["b"][0] == len(min(loaded))


ONE = json.dumps(entry("U8", [1], 0, 1))


@pytest.mark.parametrize(
    ("whole", "cause"),
    [
        (b"", "it has 0 bytes"),
        (joined({"a": entry("U8", [2], 0, 2)}, b"x"), "cut short by 1 bytes"),
        (joined({"a": entry("U8", [1], 0, 1)}, b"xy"), "1 bytes after its last tensor"),
        (joined({"a": entry("U8", [1], 0, 1)})[:20], "cut short inside its header"),
        ((10**8 + 1).to_bytes(8, "little") + b"{}", "limit is 100000000"),
        (joined("[]"), "not a JSON object"),
        (joined('{"a":'), "not valid JSON at byte"),
        (joined("{}\0"), "zero byte"),
        (joined(b'{"\xff":1}'), "not valid JSON"),
        (
            joined(f'{{"a":{ONE},"a":{json.dumps(entry("U8", [1], 1, 2))}}}', b"xy"),
            "two tensors called 'a'",
        ),
        (joined(f'{{"a":{ONE},"b":{ONE}}}', b"x"), "overlaps"),
        (joined({"a": entry("U8", [1], 1, 2)}, b"xy"), "gap before it"),
        (joined({"a": entry("F32", [2], 0, 4)}, b"wxyz"), "4 bytes for 2 elements of F32"),
        (joined({"a": entry("U8", [-1], 0, 1)}, b"x"), "other than a size"),
        (joined({"a": entry("U8", [1.0], 0, 1)}, b"x"), "other than a size"),
        (joined({"a": entry("U8", [2**40, 2**40, 0], 0, 0)}), "more elements than can be counted"),
        (joined({"a": entry("U8", [2**50], 0, 2**50)}), "cut short by"),
        (joined({"a": entry("U8", [1], 1, 0)}), "not a start and an end"),
        (joined({"a": entry("U8", [1] * 4097, 0, 1)}, b"x"), "limit of 4096"),
        (joined({"a": {"dtype": "U8"}}), "lacks its dtype"),
        (joined({"__metadata__": {"epoch": 3}}), "not all strings"),
        (joined('{"a":{"x":' + "[" * 100_000), "limit of 16"),
        (b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
        (b"<!DOCTYPE html><html>", "web page"),
        (b"GGUF\3\0\0\0" + bytes(16), "GGUF"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_header_is_refused_with_its_cause(path, whole, cause):
    path.write_bytes(whole)
    with pytest.raises(ValueError, match=f"{re.escape(str(path))}: .*{cause}"):
        opsmith.load(path)
    with pytest.raises(CallError, match=cause):
        call("weights_open", path)


def test_what_is_not_a_file_is_an_os_error_and_never_waited_for(path):
    with pytest.raises(FileNotFoundError, match=r"model\.safetensors"):
        opsmith.load(path)
    os.mkfifo(path)
    with pytest.raises(OSError, match="Not a regular file"):
        opsmith.load(path)
    with pytest.raises(CallError, match="Not a regular file"):
        call("weights_open", path)


def test_c_is_told_how_to_read_a_pytorch_file(path):
    for is_zip in (True, False):
        torch.save({"w": torch.ones(1)}, path, _use_new_zipfile_serialization=is_zip)
        with pytest.raises(CallError, match="opsmith convert"):
            call("weights_open", path)


def test_a_fuzzed_header_is_refused_or_read_as_the_package_reads_it(path):
    tensors = {"a": noise("float32", 2, 3), "é": noise("int16", 4), "none": noise("uint8", 0, 7)}
    whole = safetensors.torch.save(tensors, {"k": "v"})
    header, data = split(whole)
    text, chance = json.dumps(header, separators=(",", ":")).encode(), random.Random(0)
    pieces = [*b'0 1 -1 1e1 [ ] { } " , : null \\u0000 \\ud800 F64 I8'.split(), b"%d" % 2**63, b" "]
    read = 0
    for turn in range(5000):
        path.write_bytes(
            joined(mutated(text, chance, pieces=pieces), data)
            if turn % 8
            else mutated(whole, chance)
        )
        try:
            expected = read_by_the_package(path)
        except safetensors.SafetensorError:
            expected = None
        try:
            weights = call("weights_open", path)
        except CallError as error:
            # The package keeps the last of two equal keys, and takes sizes that libtorch cannot.
            assert expected is None or re.search("twice|two tensors|than a size", str(error)), error
            continue
        described = json.loads(call("weights_describe", weights))["tensors"]
        if expected is None:
            assert any(each["dtype"] not in SHARED_DTYPES for each in described), path.read_bytes()
            continue
        read += 1
        assert {k: v[1:] for k, v in exactly(opsmith.load(path, mmap=turn % 2)).items()} == expected
    assert 200 < read < 3000
