"""`opsmith convert` and `opsmith inspect`."""

import os
import subprocess

import pytest
import safetensors
import torch
from safetensors.torch import load_file, save_file

import opsmith
from harness.process import COMMAND, run
from harness.weights import entry, exactly, joined
from opsmith._harness.compare import assert_same


def test_convert_gives_other_readers_every_tensor_and_python_the_same_value(tmp_path):
    weight = torch.arange(6.0).view(2, 3)
    value = {"model": {"embed": weight, "head": weight, "turned": weight.T}, "epoch": 3}
    torch.save(value, tmp_path / "in.pth")
    assert run(COMMAND, "convert", "in.pth", "out.safetensors", cwd=tmp_path) == ""
    flat = {f"model.{name}": tensor for name, tensor in value["model"].items()}
    assert exactly(load_file(tmp_path / "out.safetensors")) == exactly(flat)
    assert_same(opsmith.load(tmp_path / "out.safetensors"), value)


def test_convert_keeps_metadata_and_can_replace_its_input(tmp_path):
    save_file({"w": torch.ones(9000)}, path := tmp_path / "model.safetensors", {"licence": "MIT"})
    run(COMMAND, "convert", tmp_path, path)
    assert_same(opsmith.load(path), {"w": torch.ones(9000)})
    assert safetensors.safe_open(path, "pt").metadata()["licence"] == "MIT"


@pytest.mark.parametrize("save", [torch.save, save_file])
def test_inspect_lists_any_weights_file(tmp_path, save):
    save(
        {"\x1b[2J": torch.tensor(1), "w": torch.ones(20, 30, dtype=torch.bfloat16)},
        tmp_path / "file",
    )
    assert run(COMMAND, "inspect", tmp_path / "file").splitlines() == [
        r"'\x1b[2J'  int64     []                    8 bytes",
        r"w          bfloat16  [20, 30]          1,200 bytes",
        r"2 tensors, 1,208 bytes",
    ]


def test_inspect_escapes_what_the_terminal_cannot_show(tmp_path):
    save_file({"é": torch.ones(1)}, tmp_path / "file")
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    assert run(COMMAND, "inspect", tmp_path / "file", env=ascii_only).startswith(r"\xe9  float32")


def test_inspect_shows_metadata_and_a_dtype_that_cannot_be_read(tmp_path):
    header = {"__metadata__": {"by": "Zoë"}, "w": entry("F6_E2M3", [4], 0, 3)}
    (tmp_path / "model.safetensors").write_bytes(joined(header, b"xyz"))
    lines = [" ".join(line.split()) for line in run(COMMAND, "inspect", tmp_path).splitlines()]
    assert lines == ["w F6_E2M3 [4] 3 bytes", "1 tensor, 3 bytes", "by: Zoë"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("convert absent out", "No such file or directory: 'absent'"),
        ("convert module out", "torch.nn.modules.activation.ReLU"),
        ("convert odd out", "F6_E2M3"),
        ("inspect module", "state_dict()"),
        ("inspect absent", "No such file or directory: 'absent'"),
    ],
)
def test_a_failure_is_one_line_and_writes_nothing(tmp_path, arguments, cause):
    torch.save(torch.nn.ReLU(), tmp_path / "module")
    (tmp_path / "odd").write_bytes(joined({"w": entry("F6_E2M3", [4], 0, 3)}, b"xyz"))
    done = subprocess.run(
        [COMMAND, *arguments.split()], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert cause in done.stderr and sorted(os.listdir(tmp_path)) == ["module", "odd"]
