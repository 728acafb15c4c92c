"""Indexes of shards, and folders."""

import json

import pytest
import torch
from safetensors.torch import save_file

import opsmith
from harness.ctypes_binding import call
from opsmith._harness.binding import CallError
from opsmith._harness.compare import assert_same

STATE = {"a": torch.ones(2), "b": torch.arange(3), "c": torch.zeros(1)}
INDEX = "model.safetensors.index.json"


def write_index(path, shard_of):
    path.write_text(json.dumps({"metadata": {"total_size": 36}, "weight_map": shard_of}, indent=2))


def write_shards(folder, save=save_file, name="model-0000{}-of-00002.safetensors", index=INDEX):
    folder.mkdir(exist_ok=True)
    save({"a": STATE["a"], "c": STATE["c"]}, folder / name.format(1))
    save({"b": STATE["b"]}, folder / name.format(2))
    write_index(folder / index, {"a": name.format(1), "b": name.format(2), "c": name.format(1)})
    return folder / index


def assert_refused(path, cause):
    with pytest.raises((ValueError, OSError), match=cause):
        opsmith.load(path)
    with pytest.raises(CallError, match=cause):
        call("weights_open", path)


@pytest.mark.parametrize("save", [save_file, opsmith.save])
def test_an_index_or_its_folder_is_one_model(tmp_path, save):
    index = write_shards(tmp_path, save)
    for path in (index, tmp_path):
        assert_same(opsmith.load(path), STATE)
        weights = call("weights_open", path)
        call("weights_verify", weights)
        assert call("weights_count", weights) == 3
        assert call("weights_get", weights, "b").tolist() == [0, 1, 2]
        assert call("weights_metadata", weights, "total_size") == "36"


def test_a_damaged_shard_is_named(tmp_path):
    index, shard = (
        write_shards(tmp_path, opsmith.save),
        tmp_path / "model-00002-of-00002.safetensors",
    )
    shard.write_bytes(shard.read_bytes()[:-1] + b"\1")
    with pytest.raises(ValueError, match=f"{shard.name}: its checksum is wrong"):
        opsmith.load(index)
    shard.unlink()
    assert_refused(index, shard.name)


def test_pytorchs_shards_are_read(tmp_path):
    name, index = "pytorch_model-0000{}-of-00002.bin", "pytorch_model.bin.index.json"
    assert_same(opsmith.load(write_shards(tmp_path, torch.save, name, index)), STATE)
    assert_same(opsmith.load(tmp_path), STATE)
    write_index(tmp_path / index, {"b": name.format(1)})
    with pytest.raises(ValueError, match=r"puts 'b' in .* which lacks it"):
        opsmith.load(tmp_path)


def test_an_index_as_windows_saves_it_is_the_same(tmp_path):
    index = write_shards(tmp_path)
    index.write_text(index.read_text(), "utf-8-sig", newline="\r\n")
    assert_same(opsmith.load(index), STATE)
    index.write_text(index.read_text("utf-8-sig"), "utf-16")
    assert_refused(index, "not JSON in UTF-8")


@pytest.mark.parametrize("index", [INDEX, "pytorch_model.bin.index.json"])
@pytest.mark.parametrize(
    "shard", ["../outside", "sub/../../outside", "{root}/outside", "link", "up/outside"]
)
def test_an_index_cannot_leave_its_folder(tmp_path, shard, index):
    save_file(STATE, tmp_path / "outside")
    (folder := tmp_path / "model").mkdir()
    (folder / "sub").mkdir()
    (folder / "link").symlink_to("../outside")
    (folder / "up").symlink_to("..")
    write_index(folder / index, {"a": shard.format(root=tmp_path)})
    assert_refused(folder / index, "outside its folder")


def test_a_cache_whose_files_are_all_links_is_read(tmp_path):
    write_shards(tmp_path / "blobs")
    (snapshot := tmp_path / "snapshot").mkdir()
    for blob in (tmp_path / "blobs").iterdir():
        (snapshot / blob.name).symlink_to(blob.rename(blob.with_name(blob.name[::-1])))
    assert_same(opsmith.load(snapshot), STATE)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{}", "no weight_map"),
        ('{"weight_map": []}', "must be one object"),
        ('{"weight_map": {"a": 1}}', "'a' is not text"),
        ('{"weight_map": {"a": ""}}', "not a file's name"),
        ('{"weight_map": {"a": "x", "a": "y"}}', "lists 'a' twice"),
        ('{"weight_map": {"a": "x",}}', "not valid JSON at byte"),
        ('{"weight_map": {"z": "model-00001-of-00002.safetensors"}}', "which lacks it"),
        (json.dumps({"weight_map": {str(i): str(i) for i in range(4097)}}), "limit of 4096"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_index_is_refused_with_its_cause(tmp_path, text, cause):
    write_shards(tmp_path).write_text(text)
    assert_refused(tmp_path, cause)


def test_a_folder_stands_for_its_one_model(tmp_path):
    assert_refused(tmp_path, "holds no weights file")
    torch.save({"a": torch.zeros(2)}, tmp_path / "pytorch_model.bin")
    (tmp_path / "training_args.bin").touch()
    assert list(opsmith.load(tmp_path)) == ["a"]
    save_file(STATE, tmp_path / "model.safetensors")
    (tmp_path / "._model.safetensors").touch()
    assert_same(opsmith.load(tmp_path), STATE)
    assert call("weights_count", call("weights_open", tmp_path)) == 3


def test_an_ambiguous_folder_is_refused(tmp_path):
    index = write_shards(tmp_path)
    save_file(STATE, tmp_path / "model.safetensors")
    assert_refused(tmp_path, "holds both")
    index.unlink()
    assert_refused(tmp_path, "but no index")
    for shard in tmp_path.glob("*-of-*"):
        shard.unlink()
    save_file(STATE, tmp_path / "model.fp16.safetensors")
    assert_refused(tmp_path, "holds both")
