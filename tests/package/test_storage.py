"""What users store: checkpoints and pickles."""

import copy
import io
import json
import os
import pickle
import random
import re
from pathlib import Path

import pytest
import safetensors.torch
import torch

import opsmith
from harness.process import run_python
from opsmith import nn
from opsmith._harness.compare import assert_same

GOLDEN = Path(__file__).with_name("golden")
DTYPES = "bool uint8 int8 int16 uint16 int32 uint32 int64 uint64 float16 bfloat16 float32 float64 complex64 complex128"


def contents(t):
    """What the golden files hold. Never change it: add a new file for a new format."""
    tensors = {name: t.arange(6).view(2, 3).to(getattr(t, name)).T for name in DTYPES.split()}
    return {
        "tensors": tensors,
        "tied": [tensors["float32"], tensors["float32"]],
        "parameter": t.nn.Parameter(t.ones(2)),
        "empty": t.zeros(0, 2),
        7: (None, True, 2**70, 0.1, float("inf"), 1j, "é", b"\x00", t.bfloat16, t.Size([2]), {}),
    }


def assert_holds_the_contents(loaded):
    assert_same(loaded, contents(torch))
    assert loaded["tied"][0] is loaded["tied"][1] is loaded["tensors"]["float32"]
    assert type(loaded["parameter"]) is nn.Parameter and type(loaded[7]) is tuple


def test_a_nested_checkpoint_round_trips(tmp_path):
    stream = io.BytesIO()
    opsmith.save(contents(opsmith), tmp_path / "file")
    opsmith.save(contents(opsmith), stream)
    assert_holds_the_contents(opsmith.load(tmp_path / "file"))
    assert_holds_the_contents(opsmith.load(io.BytesIO(stream.getvalue())))


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
def test_pickle_and_deepcopy_round_trip(duplicate):
    assert_holds_the_contents(duplicate(contents(opsmith)))
    image = opsmith.randn(1, 2, 3, 4).to(memory_format=opsmith.channels_last)
    image.label, generator = "cat", opsmith.Generator().manual_seed(1)
    model = nn.Sequential(nn.Conv2d(2, 1, 1), nn.ReLU())
    others = (opsmith.relu, opsmith.Tensor.relu, opsmith.device("cuda:1"), opsmith.strided)
    new_image, new_generator, new_model, new_others = duplicate((image, generator, model, others))
    assert (new_image.stride(), new_image.label, new_others) == (image.stride(), "cat", others)
    assert (
        opsmith.equal(new_model(new_image), model(image))
        and new_image.data_ptr() != image.data_ptr()
    )
    assert opsmith.rand(1, generator=new_generator) == opsmith.rand(1, generator=generator)


def test_the_golden_files_of_format_1_still_open():
    assert_holds_the_contents(opsmith.load(GOLDEN / "checkpoint-1.safetensors"))
    assert_holds_the_contents(pickle.loads((GOLDEN / "tensors-1.pickle").read_bytes()))


def test_a_pickled_model_optimisers_and_schedules_of_format_1_train_on():
    """The file has the losses that the release which wrote it went on to reach."""
    saved = pickle.loads((GOLDEN / "modules-1.pickle").read_bytes())
    m, losses = saved["model"], []
    assert list(m.state_dict()) == saved["keys"] and saved["loaded"] == ([], [])
    assert "weight" not in vars(m["table"]) and "ConvTranspose2d(2, 1" in repr(m)
    for _ in saved["later_losses"]:
        m.zero_grad()
        x = m["net"](opsmith.linspace(-1, 1, 18).view(2, 1, 3, 3)) + m["table"](
            opsmith.tensor([0, 2])
        )
        x = m["cell"](m["gru"](m["lstm"](x)[0])[0]) * m["gains"][0]
        loss = m["loss"](m["list"][0](x[:, None])[:, 0], opsmith.tensor([1, 0]))
        loss.backward()
        for part in saved["optimizers"] + saved["schedules"]:
            part.step()
        losses.append(loss.item())
    assert losses == pytest.approx(saved["later_losses"], rel=1e-4)


def later_contents(t):
    """What `modules-2.pickle` holds. Never change it."""
    t.manual_seed(0)
    model = t.nn.Sequential(
        t.nn.LazyLinear(2), t.nn.utils.parametrizations.weight_norm(t.nn.Linear(2, 2))
    )
    model.append(t.nn.utils.spectral_norm(t.nn.Linear(2, 1)))
    optimizer = t.optim.NAdam(model.parameters())
    return (
        model,
        t.optim.lr_scheduler.OneCycleLR(optimizer, 0.1, 9),
        t.eye(2).to_sparse(),
        t.eye(2).to_sparse_csr(),
    )


@pytest.mark.filterwarnings("ignore")
def test_the_golden_pickle_of_format_2_still_opens():
    def trained(t, model, schedule, *sparse):
        t.manual_seed(1)
        for _ in range(2):
            model(t.ones(3)).backward()
            schedule.optimizer.step()
            schedule.step()
        return dict(model.state_dict()), sparse

    saved = pickle.loads((GOLDEN / "modules-2.pickle").read_bytes())
    assert_same(trained(opsmith, *saved), trained(torch, *later_contents(torch)))


def test_a_newer_pickle_is_named():
    for value in (nn.ReLU(), opsmith.optim.SGD([opsmith.ones(1)])):
        with pytest.raises(ValueError, match="format 3"):
            value.__setstate__(value.__getstate__() | {"_opsmith_format": 3})


def test_a_flat_state_dict_is_an_ordinary_safetensors_file(tmp_path):
    def state(t):
        weight = t.arange(6.0).view(2, 3).bfloat16()
        return {"a.weight": weight, "b.weight": weight.detach(), "count": t.tensor(3)}

    opsmith.save(state(opsmith), tmp_path / "ours")
    assert_same(
        state(opsmith), dict(sorted(safetensors.torch.load_file(tmp_path / "ours").items()))
    )
    loaded = opsmith.load(tmp_path / "ours")
    assert loaded["a.weight"].data_ptr() == loaded["b.weight"].data_ptr()
    safetensors.torch.save_file(
        {k: v.clone() for k, v in state(torch).items()}, tmp_path / "theirs"
    )
    assert_same(opsmith.load(tmp_path / "theirs"), state(torch))


def test_keys_that_collide_as_paths_stay_apart(tmp_path):
    value = {"a.b": opsmith.ones(1), "a": {"b": opsmith.zeros(1)}, "__metadata__": opsmith.ones(2)}
    opsmith.save(value, tmp_path / "file")
    assert repr(opsmith.load(tmp_path / "file")) == repr(value)


def test_a_resumed_run_matches_an_unbroken_one(tmp_path):
    def start():
        model = nn.Sequential(nn.Linear(4, 8), nn.BatchNorm1d(8), nn.Dropout(), nn.Linear(8, 1))
        optimizer = opsmith.optim.AdamW(model.parameters(), lr=0.01)
        return model, optimizer, opsmith.optim.lr_scheduler.CosineAnnealingLR(optimizer, 10)

    def train(model, optimizer, schedule):
        for _ in range(5):
            optimizer.zero_grad()
            model(opsmith.randn(16, 4)).square().mean().backward()
            optimizer.step()
            schedule.step()
        return {name: tensor.tolist() for name, tensor in model.state_dict().items()}

    parts = start()
    train(*parts)
    states = [part.state_dict() for part in parts]
    opsmith.save({"parts": states, "random": opsmith.get_rng_state()}, tmp_path / "run")
    unbroken = train(*parts)

    parts, saved = start(), opsmith.load(tmp_path / "run")
    for part, state in zip(parts, saved["parts"], strict=True):
        part.load_state_dict(state)
    opsmith.set_rng_state(saved["random"])
    assert train(*parts) == unbroken


def test_damage_is_refused_by_name_and_never_misread(tmp_path):
    path, chance = tmp_path / "damaged.safetensors", random.Random(0)
    whole = (GOLDEN / "checkpoint-1.safetensors").read_bytes()
    for length in (0, 4, 100, len(whole) - 1):
        path.write_bytes(whole[:length])
        with pytest.raises(ValueError, match=re.escape(str(path))):
            opsmith.load(path)
    for _ in range(600):
        damaged = bytearray(whole)
        damaged[chance.randrange(len(whole))] ^= 1 << chance.randrange(8)
        path.write_bytes(damaged)
        try:
            loaded = opsmith.load(path)
        except ValueError as error:
            assert str(path) in str(error)
        else:
            assert_holds_the_contents(loaded)


def test_a_newer_format_is_named(tmp_path):
    metadata = {"opsmith.checkpoint": json.dumps({"format": 2})}
    safetensors.torch.save_file({}, tmp_path / "new", metadata)
    with pytest.raises(ValueError, match="format 2"):
        opsmith.load(tmp_path / "new")


def test_a_failed_save_keeps_the_old_file_and_leaves_no_other(tmp_path):
    path = tmp_path / "file"
    opsmith.save([1], path)
    cycle = []
    cycle.append(cycle)
    with pytest.raises(TypeError, match="Linear at 'model'"):
        opsmith.save({"model": nn.Linear(1, 1)}, path)
    with pytest.raises(ValueError, match="contains itself"):
        opsmith.save(cycle, path)
    full_disk = f"""
        import resource, opsmith
        opsmith.save
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))
        try:
            opsmith.save(opsmith.ones(10_000), {str(path)!r})
        except OSError:
            print("refused")
    """
    assert run_python(full_disk) == "refused\n"
    assert opsmith.load(path) == [1] and os.listdir(tmp_path) == ["file"]


def test_saving_keeps_permissions_and_leaves_tensors_resizable(tmp_path):
    path, tensor = tmp_path / "file", opsmith.ones(2)
    path.touch(0o640)
    opsmith.save(tensor, path)
    pickle.dumps(tensor)
    assert path.stat().st_mode & 0o777 == 0o640 and tensor.resize_(100).numel() == 100
