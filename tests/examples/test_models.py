"""The example programs. The pretrained ones are checked against the transformers library."""

import re
import runpy
import sys

import pytest
import safetensors.torch
import torch
from huggingface_hub import hf_hub_download

import opsmith
from harness.process import ROOT, run, run_python
from opsmith._harness.compare import as_torch, assert_same

EXAMPLES = ROOT / "docs/examples"


def run_without_torch(name, *arguments):
    return run_python(f"""
        import runpy, sys
        sys.argv = {[name, *arguments]!r}
        runpy.run_path({str(EXAMPLES / name)!r}, run_name="__main__")
        assert "torch" not in sys.modules
    """)


def downloaded(fetch, *arguments):
    try:
        return fetch(*arguments)
    except OSError as error:
        pytest.skip(f"{arguments[0]} could not be downloaded: {error}")


def test_digits_reaches_97_percent():
    assert float(re.search(r"images: ([\d.]+)%", run_without_torch("digits.py"))[1]) >= 97


def test_gpt2_matches_transformers_at_every_step():
    example = runpy.run_path(str(EXAMPLES / "gpt2.py"))
    folder = downloaded(example["fetch"], example["DEFAULT_MODEL"])
    from transformers import GPT2LMHeadModel

    ours, theirs = example["GPT2"](folder), GPT2LMHeadModel.from_pretrained(folder).eval()
    prompt = "A library of tensors"
    tokens, cache = ours.tokenizer.encode(prompt).ids, {}
    ours.logits(tokens[:1], cache)
    pending = tokens[1:]
    for _ in range(6):
        with torch.no_grad():
            expected = theirs(torch.tensor([tokens])).logits[0, -1]
        assert_same(ours.logits(pending, cache), expected, rtol=0, atol=1e-4)
        pending = [int(expected.argmax())]
        tokens += pending
    printed = run_without_torch("gpt2.py", prompt, "--tokens", "6", "--model", str(folder))
    assert printed == ours.tokenizer.decode(tokens) + "\n"


RESNET_KEYS = [
    (r"^conv1", "resnet.embedder.embedder.convolution"),
    (r"^bn1", "resnet.embedder.embedder.normalization"),
    (r"^layer(\d)", lambda match: f"resnet.encoder.stages.{int(match[1]) - 1}.layers"),
    (r"conv(\d)", lambda match: f"layer.{int(match[1]) - 1}.convolution"),
    (r"bn(\d)", lambda match: f"layer.{int(match[1]) - 1}.normalization"),
    (r"downsample.0", "shortcut.convolution"),
    (r"downsample.1", "shortcut.normalization"),
    (r"^fc", "classifier.1"),
]


def test_resnet18_matches_transformers():
    example = runpy.run_path(str(EXAMPLES / "resnet18.py"))
    weights = safetensors.torch.load_file(
        downloaded(hf_hub_download, example["MODEL"], "model.safetensors")
    )
    from transformers import ResNetConfig, ResNetForImageClassification

    for pattern, replacement in RESNET_KEYS:
        weights = {re.sub(pattern, replacement, key): value for key, value in weights.items()}
    sizes = {"hidden_sizes": [64, 128, 256, 512], "depths": [2] * 4, "num_labels": 1000}
    theirs = ResNetForImageClassification(ResNetConfig(layer_type="basic", **sizes)).eval()
    theirs.load_state_dict(weights)
    image = example["read_image"](example["sample_image"]())
    with torch.no_grad(), opsmith.no_grad():
        expected = theirs(as_torch(image)).logits
        assert_same(example["pretrained"]()(image), expected, rtol=0, atol=1e-4)
    assert run_without_torch("resnet18.py").split()[1] == str(int(expected.argmax()))


def test_the_exported_resnet18_gives_the_eager_logits(tmp_path):
    example = runpy.run_path(str(EXAMPLES / "resnet18.py"))
    downloaded(hf_hub_download, example["MODEL"], "model.safetensors")
    printed = run(sys.executable, EXAMPLES / "executorch_resnet18.py", tmp_path / "net.pte")
    image = example["read_image"](example["sample_image"]())
    with opsmith.no_grad():
        expected = as_torch(example["pretrained"]()(image))
    method = opsmith.executorch.load_program(tmp_path / "net.pte").load_method("forward")
    assert_same(method(image)[0], expected, rtol=0, atol=1e-3)
    assert f"class {int(expected.argmax())}:" in printed


def test_the_character_model_learns_and_steps_as_it_runs_whole():
    printed = run_without_torch("rwkv7_characters.py", "--steps", "100")
    first, *_, last = map(float, re.findall(r"loss ([\d.]+)", printed))
    assert last < first / 2 and float(printed.split()[-1]) < 1e-3


def test_the_soap_film_settles_and_its_pattern_is_plotted(tmp_path):
    printed = run_without_torch("sparse_newton.py", "--plot", str(tmp_path / "pattern.png"))
    before, after = map(float, re.search(r"area ([\d.]+) -> ([\d.]+)", printed).groups())
    assert 1 < after < before and float(printed.split()[-1]) < 1e-9
    assert (tmp_path / "pattern.png").read_bytes().startswith(b"\x89PNG")
