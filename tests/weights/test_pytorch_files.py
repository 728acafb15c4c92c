"""What `torch.save` writes, held to what `torch.load` makes of it."""

import collections
import contextlib
import io
import os
import pickle
import random
import zipfile

import numpy as np
import pytest
import torch

import opsmith
from harness.process import run_python
from harness.weights import SHARED_DTYPES, exactly, mutated, noise
from opsmith._harness.compare import assert_same

forms = pytest.mark.parametrize("is_zip", [True, False], ids=["zip", "legacy"])


@pytest.fixture
def path(tmp_path):
    return tmp_path / "model.pt"


def save(value, path, is_zip=True, **options):
    torch.save(value, path, _use_new_zipfile_serialization=is_zip, **options)


def rezip(path, method=zipfile.ZIP_STORED, **replaced):
    """Packs the archive again. A record is named by its stem, and None removes it."""
    with (
        zipfile.ZipFile(io.BytesIO(path.read_bytes())) as old,
        zipfile.ZipFile(path, "w", method) as new,
    ):
        for name in old.namelist():
            data = replaced.get(
                name.partition("/")[2].replace("/", "_").removesuffix(".pkl"), old.read(name)
            )
            if data is not None:
                new.writestr(name, data)


def a_run():
    torch.manual_seed(0)
    model = torch.nn.Sequential(torch.nn.Linear(2, 3), torch.nn.BatchNorm1d(3))
    optimizer = torch.optim.Adam(model.parameters())
    model(torch.randn(4, 2)).square().sum().backward()
    optimizer.step()
    return {
        "model": model.state_dict(),
        "optimizer": optimizer.state_dict(),
        "parameters": list(model.parameters()),
        "leaf": torch.ones(2, requires_grad=True),
        "lazy": [torch.tensor([1 + 2j]).conj(), torch.tensor([1 + 2j]).conj().imag],
        "meta": torch.empty(2, 3, device="meta"),
        (1, "é"): [None, True, -5, 70_000, 2**70, 0.1, 1j, "𝛑", b"\0\xff", bytearray(b"x"), {1, 2}],
        "more": (torch.bfloat16, torch.strided, torch.Size([2]), collections.Counter("aab"), ()),
    }


@forms
@pytest.mark.parametrize("protocol", [2, 3, 4, 5])
def test_a_training_run_loads_as_it_was_saved(path, is_zip, protocol):
    save(a_run(), path, is_zip, pickle_protocol=protocol)
    loaded = opsmith.load(path)
    assert_same(loaded, a_run())
    assert type(loaded["parameters"][0]) is opsmith.nn.Parameter
    assert type(loaded["model"]) is collections.OrderedDict


@forms
@pytest.mark.parametrize("mmap", [False, True])
def test_every_dtype_keeps_its_bits(path, is_zip, mmap):
    tensors = {name: noise(name, 3, 4)[1:] for name in [*SHARED_DTYPES, "complex128", "complex32"]}
    save(tensors, path, is_zip)
    assert exactly(opsmith.load(path, mmap=mmap)) == exactly(tensors)


@forms
def test_views_share_their_storage_and_keep_their_strides(path, is_zip):
    base = torch.arange(24.0).view(4, 6)
    views = [
        base,
        base.T,
        base[1:, ::2],
        base[2, 3],
        base[0].expand(3, 6),
        base[4:],
        torch.empty(0),
    ]
    views[1].label = "transposed"
    save([*views, base], path, is_zip)
    *loaded, again = opsmith.load(path)
    assert again is loaded[0] and loaded[1].label == "transposed"
    assert [view.stride() for view in loaded] == [view.stride() for view in views]
    again.mul_(2), base.mul_(2)
    assert_same(loaded, views)


@forms
def test_a_stream_is_read_and_torch_is_never_imported(path, is_zip):
    save({"w": torch.arange(3)}, path, is_zip)
    program = f"""
        import io, sys, opsmith
        stream = io.BytesIO(open({str(path)!r}, "rb").read())
        print(opsmith.load(stream)["w"].tolist(), "torch" in sys.modules)
    """
    assert run_python(program) == "[0, 1, 2] False\n"


def test_an_archive_that_was_zipped_again_or_has_no_checksums_is_read(path):
    for method in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        save(a_run(), path)
        rezip(path, method)
        assert_same(opsmith.load(path), a_run())
    with torch.utils.serialization.config.patch("save.compute_crc32", False):
        save(a_run(), path)
    assert_same(opsmith.load(path), a_run())


@pytest.mark.skipif(opsmith.cuda.device_count() > 7, reason="the device exists")
def test_a_tensor_from_a_missing_gpu_needs_a_map_location(path):
    save(torch.ones(2), path)
    pickled = zipfile.ZipFile(path).read("model/data.pkl")
    rezip(path, data=pickled.replace(b"\3\0\0\0cpu", b"\6\0\0\0cuda:7"))
    with pytest.raises(RuntimeError, match=r"saved on 'cuda:7'.*map_location"):
        opsmith.load(path)
    for rule in ("cpu", opsmith.device("cpu"), {"cuda:7": "cpu"}, lambda storage, _: storage):
        assert_same(opsmith.load(path, rule), torch.ones(2))


class Runs:
    def __init__(self, function, *arguments):
        self.call = function, arguments

    def __reduce__(self):
        return self.call


@forms
def test_any_other_class_is_refused_by_name_and_no_code_runs(path, is_zip):
    proof = path.with_name("ran")
    for value, name in [
        (Runs(os.mkdir, str(proof)), "posix.mkdir"),
        (Runs(eval, f"open({str(proof)!r}, 'w')"), "eval"),
        (torch.nn.Linear(1, 1), "torch.nn.modules.linear.Linear"),
        (np.ones(1), "numpy"),
        (torch.eye(2).to_sparse(), "sparse"),
    ]:
        save({"w": torch.ones(1), "extra": value}, path, is_zip)
        with pytest.raises(ValueError, match=f"it holds a '.*{name}"):
            opsmith.load(path, weights_only=False)
    assert not proof.exists()


@pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore::FutureWarning")
def test_other_files_of_that_suffix_are_named(path):
    torch.jit.trace(torch.nn.ReLU(), torch.ones(1)).save(path)
    with pytest.raises(ValueError, match="TorchScript"):
        opsmith.load(path)
    path.write_bytes(pickle.dumps({"key": "a long enough value"}))
    with pytest.raises(ValueError, match=r"`torch\.save` did not write it"):
        opsmith.load(path)
    with path.open("wb") as file:
        np.savez(file, x=np.ones(1))
    with pytest.raises(ValueError, match=r"not one that torch\.save wrote"):
        opsmith.load(path)


def doubled(times):
    value = [1]
    for _ in range(times):
        value = [value, value]
    return value


def view_of_four(offset, size, stride):
    storage = torch.ones(4)._typed_storage()
    return Runs(torch._utils._rebuild_tensor_v2, storage, offset, size, stride, False, {})


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        (view_of_four(0, (5,), (1,)), "beyond its storage"),
        (view_of_four(4, (), ()), "beyond its storage"),
        (view_of_four(3, (2,), (-1,)), "not valid"),
        (view_of_four(0, (2**50, 2**50), (0, 0)), "damaged"),
        (doubled(40), "more values than the limit"),
        (torch.Tensor, "not only values"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_value_that_cannot_be_held_is_refused(path, value, cause):
    save(value, path)
    with pytest.raises(ValueError, match=cause):
        opsmith.load(path)


@pytest.mark.parametrize(
    ("records", "cause"),
    [
        ({"data_0": None}, "storage '0' is missing"),
        ({"data_0": b"1234"}, "4 bytes for 4"),
        ({"byteorder": b"big"}, "big-endian"),
        ({"data": b"]q\0h\0a."}, "contains itself"),
        ({"data": b"N" + b"\x85" * 10_000 + b"."}, "nests over 64 deep"),
        ({"data": b"}N" + b"\x85" * 10_000 + b"Ns."}, "key has more parts"),
        ({"data": b"B\xff\xff\xff\xff"}, "cut short"),
        ({"data": b"c__builtin__\nbytearray\n\x8a\5\0\0\0\0\x7f\x85R."}, "damaged"),
        ({"data": b"ctorch._utils\n_rebuild_tensor_v2\n}b."}, "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_is_refused_with_its_cause(path, records, cause):
    save(torch.ones(4), path)
    rezip(path, **records)
    with pytest.raises(ValueError, match=cause):
        opsmith.load(path)


@forms
def test_a_file_that_is_cut_short_anywhere_is_refused(path, is_zip):
    save({"w": torch.ones(40)}, path, is_zip)
    for length in range(path.stat().st_size - 1, -1, -7):
        os.truncate(path, length)
        with pytest.raises(ValueError, match=r"model\.pt"):
            opsmith.load(path)


def test_a_damaged_archive_is_refused_and_never_misread(path):
    state, chance = (
        {"a": torch.arange(50.0), "b": [torch.ones(3, dtype=torch.int8), 0.5]},
        random.Random(0),
    )
    save(state, path)
    whole, refused = path.read_bytes(), 0
    for _ in range(1500):
        path.write_bytes(mutated(whole, chance))
        try:
            loaded = opsmith.load(path)
        except ValueError:
            refused += 1
        else:
            assert_same(loaded, state)
    assert 500 < refused < 1500


@pytest.mark.filterwarnings("ignore")
def test_a_fuzzed_pickle_is_refused_or_gives_usable_values(path):
    save({key: a_run()[key] for key in ("parameters", "lazy", "meta", "more")}, path, is_zip=False)
    whole, chance, read = path.read_bytes(), random.Random(0), 0
    pieces = [
        *(bytes([code]) for code in b"()]}NRQbaest\x85\x86\x88"),
        b"K\0",
        b"K\xff",
        b"h\5",
        b"J\xff\xff\xff\xff",
    ]
    for _ in range(2500):
        path.write_bytes(mutated(whole, chance, pieces=pieces))
        with contextlib.suppress(ValueError):
            read += bool(repr(opsmith.load(path, "cpu")))
    assert 50 < read < 2000
