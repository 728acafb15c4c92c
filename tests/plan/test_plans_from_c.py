"""C programs that run, record and train plans, under the address and leak sanitizers."""

import re
import runpy
import shlex
import sys

import pytest
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file, save_file
from torch import nn
from torch.nn import functional as F

import opsmith
from harness.process import COMMAND, ROOT, run
from opsmith._harness.compare import as_torch, assert_same

EXAMPLES = ROOT / "docs/examples"


def run_c(source, folder, *arguments):
    flags = [*shlex.split(run(COMMAND, "config", "--cflags", "--libs")), "-Wl,--no-as-needed"]
    strict = ["-std=c11", "-Wall", "-Wextra", "-Werror", "-g", "-fsanitize=address"]
    run("cc", *strict, source, *flags, "-lstdc++", "-o", folder / "program")
    environment = {"ASAN_OPTIONS": "detect_leaks=1", "OMP_NUM_THREADS": "1"}
    return run(folder / "program", *arguments, cwd=folder, env=environment)


def train(optimizer, loss_of, batches):
    losses = []
    for batch in batches:
        optimizer.zero_grad()
        loss = loss_of(*batch)
        loss.backward()
        optimizer.step()
        losses.append(loss.item())
    return losses


def test_c_records_replays_saves_and_loads_its_own_step_and_fine_tunes_an_export(tmp_path):
    torch.manual_seed(0)
    xs, ys = torch.randn(12, 8, 5), torch.rand(12, 8, 3)
    own = nn.Sequential(nn.Linear(5, 3), nn.Tanh())
    tuned = nn.Sequential(nn.Linear(5, 7), nn.GELU(), nn.Linear(7, 3))
    weights = {"w": own[0].weight.detach(), "b": own[0].bias.detach()}
    save_file(weights | {"xs": xs, "ys": ys}, tmp_path / "start.safetensors")
    opsmith.plan.from_exported(torch.export.export(tuned, (xs[0],))).save(
        tmp_path / "exported.plan"
    )

    printed = run_c(ROOT / "tests/plan/own_step.c", tmp_path)

    expected = []
    for model in own, tuned:
        optimizer = torch.optim.Adam(model.parameters(), lr=0.05)
        expected += train(
            optimizer, lambda x, y, f=model: F.mse_loss(f(x), y), zip(xs, ys, strict=True)
        )
    assert list(map(float, printed.split())) == pytest.approx(expected, rel=1e-4)
    for name, trained in ("resumed.plan", weights), ("tuned.plan", tuned.state_dict()):
        state = opsmith.plan.load(tmp_path / name).state
        for key, weight in trained.items():
            assert_same(state[key].detach(), weight, rtol=0, atol=1e-5)


def test_the_c_example_trains_from_a_saved_step_as_pytorch_would(tmp_path):
    run(sys.executable, EXAMPLES / "save_step.py", tmp_path)
    files = ["step.plan", "data.safetensors", "trained.safetensors"]
    printed = run_c(EXAMPLES / "train_step.c", tmp_path, *files)

    data = load_file(tmp_path / files[1])
    batches = list(zip(data["images"].split(32), data["labels"].split(32), strict=True))[:-1]
    torch.manual_seed(0)
    model = nn.Sequential(nn.Linear(64, 128), nn.ReLU(), nn.Linear(128, 10))
    optimizer = torch.optim.AdamW(model.parameters(), lr=5e-3)

    def mean_loss(batches):
        return sum(train(optimizer, lambda x, y: F.cross_entropy(model(x), y), batches)) / len(
            batches
        )

    mean_loss(batches[:1] * 3)
    expected = []
    for epoch in range(10):
        optimizer.param_groups[0]["lr"] = 5e-3 * (10 - epoch) / 10
        expected.append(mean_loss(batches))
    losses = [float(line.split()[-1]) for line in printed.splitlines()]
    assert losses == pytest.approx(expected, rel=0.01)
    model.load_state_dict(load_file(tmp_path / files[2]))
    assert (model(data["images"]).argmax(1) == data["labels"]).float().mean() > 0.97


@pytest.mark.release
def test_the_c_example_classifies_images_with_an_exported_resnet18(tmp_path):
    example = runpy.run_path(str(EXAMPLES / "resnet18.py"))
    try:
        hf_hub_download(example["MODEL"], "model.safetensors")
    except OSError as error:
        pytest.skip(f"{example['MODEL']} could not be downloaded: {error}")
    flower = example["sample_image"]()
    paths = [flower, flower.with_name("china.jpg"), flower]
    run(sys.executable, EXAMPLES / "export_resnet18.py", tmp_path, *paths)
    printed = run_c(EXAMPLES / "classify.c", tmp_path, "resnet18.plan", "images.safetensors")

    with opsmith.no_grad():
        logits = example["pretrained"]()(opsmith.cat(list(map(example["read_image"], paths))))
    chances, classes = as_torch(logits).softmax(1).topk(5)
    assert list(map(int, re.findall(r"class +(\d+)", printed))) == classes.flatten().tolist()
    percentages = list(map(float, re.findall(r"([\d.]+)%", printed)))
    assert percentages == pytest.approx((100 * chances).flatten().tolist(), abs=0.06)
