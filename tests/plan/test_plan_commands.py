"""`opsmith run` and `opsmith inspect`, on plans."""

import json
import shutil
import sys
import zlib

import numpy as np
import pytest
import safetensors
import torch
from safetensors.torch import load_file, save_file
from torch import nn

import opsmith
from harness.process import run_python
from opsmith._tools import cli

X, Y = np.arange(6, dtype="f").reshape(3, 2), np.arange(7, dtype="f")


class Model(nn.Module):
    def __init__(self):
        super().__init__()
        torch.manual_seed(0)
        self.fc = nn.Linear(2, 4)
        self.tied = self.fc.bias
        self.offset = torch.ones(4)

    def forward(self, x, *, y):
        return {"scores": self.fc(x) + self.offset, "rough": [y + y]}


def rewrite(source, target, change, is_summed=True):
    metadata = safetensors.safe_open(source, "pt").metadata()
    text = metadata["opsmith.plan"] = change(metadata["opsmith.plan"])
    if is_summed:
        metadata["opsmith.plan.crc32"] = f"{zlib.crc32(text.encode()):08x}"
    save_file(
        load_file(source),
        target,
        {k: v for k, v in metadata.items() if k.startswith("opsmith.plan")},
    )


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plans")
    rows = torch.export.Dim("rows", min=3, max=9)
    x, y = torch.tensor(X), torch.tensor(Y).bfloat16()
    shapes = {"x": {0: rows}, "y": {0: 2 * rows + 1}}
    program = torch.export.export(Model(), (x,), {"y": y}, dynamic_shapes=shapes)
    opsmith.plan.from_exported(program).save(plan := folder / "model.plan")
    shutil.copy(plan, folder / "plan.pte")

    unlisted = nn.Module()
    unlisted.forward = lambda x: torch.ops.aten._test_serialization_subcmul(x, x, 3)
    opsmith.plan.from_exported(torch.export.export(unlisted, (x,))).save(folder / "unlisted")

    rewrite(plan, folder / "unsummed", lambda text: text.replace("fc.", "fd."), is_summed=False)
    rewrite(plan, folder / "shapeless", lambda text: json.dumps(json.loads(text) | {"inputs": [3]}))
    rewrite(plan, folder / "newer", lambda text: json.dumps(json.loads(text) | {"format": 2}))
    rewrite(
        plan,
        folder / "escapes",
        lambda text: text.replace('"x"', r'"\u001b[2J"').replace("linear", r"\n"),
    )
    (folder / "cut").write_bytes(plan.read_bytes()[:-9])
    (folder / "empty").touch()
    (folder / "program").write_bytes(b"\0\0\0\0ET12")
    save_file({"w": x}, folder / "weights")
    for name, array in {
        "x": X,
        "y": Y,
        "odd": np.asfortranarray(X.astype(">f4")),
        "text": np.array("a"),
    }.items():
        np.save(folder / name, array)
    return folder


@pytest.fixture
def command(folder, monkeypatch, capsys):
    def call(line):
        monkeypatch.chdir(folder)
        monkeypatch.setattr(sys, "argv", ["opsmith", *line.split()])
        cli.main()
        return capsys.readouterr().out

    return call


def assert_outputs(path):
    outputs = np.load(path)
    expected = Model()(torch.tensor(X), y=torch.tensor(Y))
    assert list(outputs) == ["output0", "output1"]
    np.testing.assert_allclose(outputs["output0"], expected["scores"].detach(), atol=1e-6)
    np.testing.assert_array_equal(outputs["output1"], 2 * Y, strict=True)


@pytest.mark.parametrize("files", ["model.plan x.npy y.npy", "plan.pte odd.npy y.npy"])
def test_run_prints_and_writes_the_outputs_whatever_the_plan_is_called(command, tmp_path, files):
    printed = command(f"run {files} --output {tmp_path}/out.npz")
    assert printed.startswith("output 0: float32 (3, 4)") and "output 1: float32 (7,)" in printed
    assert_outputs(tmp_path / "out.npz")


def test_a_dtype_that_a_library_adds_to_numpy_still_travels_as_float32(command, tmp_path):
    pytest.importorskip("ml_dtypes")
    command(f"run model.plan x.npy y.npy --output {tmp_path}/out.npz")
    assert_outputs(tmp_path / "out.npz")


def test_the_commands_need_neither_torch_nor_executorch(folder, tmp_path):
    run_python(f"""
        import sys
        sys.modules["executorch"] = None
        from opsmith._tools.cli import main
        for line in "inspect model.plan", "run model.plan x.npy y.npy --output {tmp_path}/out.npz":
            sys.argv[1:] = line.split()
            main()
        assert not {{"torch", "opsmith.executorch"}} & set(sys.modules)
    """, cwd=folder)  # fmt: skip
    assert_outputs(tmp_path / "out.npz")


@pytest.mark.parametrize("name", ["model.plan", "plan.pte"])
def test_inspect_gives_the_inputs_the_tensors_and_the_ops(command, name):
    lines = [" ".join(line.split()) for line in command(f"inspect {name}").splitlines()]
    assert lines[:11] == [
        "plan format 1, from export, on cpu",
        "input 0 x: float32 [s0, 2]",
        "input 1 y: bfloat16 [2*s0+1]",
        "size s0 3 to 9",
        "outputs 2",
        "",
        "fc.weight float32 [4, 2] 32 bytes state, requires grad",
        "offset float32 [4] 16 bytes constant",
        "tied float32 [4] 16 bytes state, requires grad, also fc.bias",
        "3 tensors, 64 bytes",
        "",
    ]
    *ops, total = lines[11:]
    assert {"2 aten::add.Tensor", "1 aten::linear"} <= set(ops)
    assert total == f"{sum(int(line.split()[0]) for line in ops)} ops"


def test_an_unlisted_op_is_described_freely_and_runs_only_if_trusted(command):
    assert "aten::_test_serialization_subcmul" in command("inspect unlisted")
    with pytest.raises(SystemExit, match="(?s)_test_serialization_subcmul.*trusted"):
        command("run unlisted x.npy")
    assert np.array2string(X - 3 * X) in command("run unlisted x.npy --trusted")


def test_inspect_escapes_what_a_terminal_cannot_show(command):
    printed = command("inspect escapes")
    assert r"\x1b[2J" in printed and r"'aten::\n'" in printed and "\x1b" not in printed


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("run model.plan x.npy", "2"),
        ("run model.plan x.npy y.npy y.npy", "2"),
        ("run model.plan y.npy y.npy", "x"),
        ("run model.plan x.npy model.plan", "model.plan is not a .npy file"),
        ("run model.plan x.npy text.npy", "text.npy is not a .npy file of numbers"),
        ("run model.plan x.npy y.npy --method forward", "--method is for an ExecuTorch program"),
        ("run model.plan x.npy y.npy --data weights", "--data is for an ExecuTorch program"),
        ("run model.plan x.npy y.npy --profile out", "--profile is for an ExecuTorch program"),
        ("run program --trusted", "--trusted is for a plan"),
        ("run absent", "No such file"),
        ("run empty", "neither a plan nor an ExecuTorch program"),
        ("run weights", "plan"),
        ("run cut x.npy y.npy", "cut"),
        ("run unsummed x.npy y.npy", "checksum"),
        ("inspect cut", "cut"),
        ("inspect unsummed", "checksum"),
        ("inspect shapeless", "damaged"),
        ("inspect newer", "format 2"),
    ],
)
def test_a_mistake_is_one_line_and_prints_nothing_else(command, capsys, line, cause):
    with pytest.raises(SystemExit) as raised:
        command(line)
    message = raised.value.code.partition(": ")[2]
    assert cause in message and "\n" not in message and not capsys.readouterr().out
