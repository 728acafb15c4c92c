"""`opsmith new`, `generate` and `config --pack`, short of a build."""

import argparse
import json
import shutil
import sys
from pathlib import Path

import pytest

from generator import targets
from generator.abi import lock
from generator.abi.lowering import lower
from generator.packs import commands, project
from generator.registry.problems import RegistryError
from harness.packs import Workshop
from harness.process import COMMAND, ROOT


def files_in(folder):
    return {
        str(path.relative_to(folder)): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }


def new(folder):
    commands.new(argparse.Namespace(folder=folder))
    return folder


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("my-pack", "as in 'my_pack'"), ("MyPack", "as in 'mypack'"), ("3d", "as in 'd'"), ("a__b", "as in 'a_b'"),
        ("päck", "cannot name"), ("x" * 41, "up to 40"), ('a"; rm', "as in 'a_rm'"), ("class", "reserved in Python"),
        ("template", "reserved in C"), ("json", "Python's library"), ("stdio", "C's library"), ("torch", "PyTorch"),
        ("opsmith", "belongs to opsmith"), ("opsmith_tensor", "belongs to opsmith"), ("yaml", "__init__.py"), ("m", "libm.so"),
    ],
)  # fmt: skip
def test_a_bad_name_is_refused_and_nothing_is_written(tmp_path, name, cause):
    with pytest.raises(ValueError, match=cause):
        new(tmp_path / name)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("make", [Path.mkdir, Path.touch, lambda path: path.symlink_to("nowhere")])
def test_what_exists_is_left_alone(tmp_path, make):
    make(tmp_path / "mypack")
    assert (
        Workshop(tmp_path).refusal(COMMAND, "new", "mypack")
        == "opsmith new: mypack already exists, and nothing was written\n"
    )
    assert list(tmp_path.rglob("*")) == [tmp_path / "mypack"]


def test_a_failed_write_leaves_no_folder(tmp_path, monkeypatch):
    def full_disk(path, *_, **__):
        path.touch()
        raise OSError("No space left on device")

    monkeypatch.setattr(Path, "write_text", full_disk)
    with pytest.raises(OSError, match="No space"):
        new(tmp_path / "mypack")
    assert not list(tmp_path.iterdir())


def test_generating_checks_drift_and_keeps_the_lock(tmp_path):
    shop, pack = Workshop(tmp_path), new(tmp_path / "mypack")
    assert "opsmith generate" in shop.refusal(COMMAND, "generate", "mypack", "--check")
    shop.run(COMMAND, "generate", cwd=pack)
    shop.run(COMMAND, "generate", "mypack", "--check")
    assert shop.run(COMMAND, "generate", "mypack", "--lock") == "3 names were added to the lock\n"
    family, before = pack / "spec/scaled_square.yaml", files_in(pack / "generated")
    family.write_text(
        family.read_text().replace("float scale", "int scale").replace("=1.0)", "=1)")
    )
    assert "scaled_square.yaml:6: mypack_scaled_square is locked" in shop.refusal(
        COMMAND, "generate", "mypack"
    )
    assert files_in(pack / "generated") == before


@pytest.mark.parametrize(
    ("path", "text", "fault"),
    [
        ("pack.yaml", "format: 2\nname: mypack", "bad 'format'"),
        ("pack.yaml", "format: 1\nnmae: mypack", "unknown key 'nmae'"),
        ("pack.yaml", "format: 1\nname: my-pack", "cannot name a pack"),
        ("pack.yaml", None, "no such file"),
        ("spec", None, "no such folder"),
        ("spec/types.yaml", "format: 2\ntypes: {Tensor: {kind: value, stem: t, c: int, doc: Mine.}}", "opsmith has another type"),
        ("spec/types.yaml", "format: 2\ntypes: {Box: {holds: Box, stem: box, c: box, doc: A box.}}", "lacks the pack's prefix"),
        ("spec/opcodes.yaml", "format: 2\nopcodes: [{signature: one(), code: 1, doc: One.}]", "cannot add opcodes"),
        ("spec/gpu.yaml", "{format: 2, title: T, doc: D, kind: core, needs: cuda, entries: [{signature: f() -> (), doc: D}]}", "opsmith's own families"),
        ("spec/lib.yaml", "{format: 2, title: T, doc: D, kind: core, entries: [{signature: f() -> (), doc: D, python: [lib]}]}", "module called 'lib'"),
        ("spec/dispatcher.yaml", "{format: 2, title: T, doc: D, kind: core, entries: [{signature: f() -> (), doc: D}]}", "duplicate family"),
    ],
)  # fmt: skip
def test_a_mistake_in_a_pack_is_named(tmp_path, path, text, fault):
    target = new(tmp_path / "mypack") / path
    if text:
        target.write_text(text)
    else:
        shutil.move(target, tmp_path)
    with pytest.raises(RegistryError, match=fault):
        project.read(tmp_path / "mypack")


def test_a_manifest_as_an_editor_saves_it_is_read(tmp_path):
    (new(tmp_path / "mypack") / "pack.yaml").write_bytes(
        b'\xef\xbb\xbfformat: 1\r\nname: "mypack" '
    )
    assert project.read(tmp_path / "mypack").prefix == "mypack"


def test_a_missing_extra_or_pack_is_named(tmp_path):
    program = (
        "import sys; sys.modules['jinja2'] = None; from opsmith._tools.cli import main; main()"
    )
    shop = Workshop(tmp_path)
    assert 'pip install "opsmith[packs]"' in shop.refusal(
        sys.executable, "-c", program, "new", "mypack"
    )
    for name in ("absent", "json", "a.b", ""):
        assert f"no pack called {name!r}" in shop.refusal(
            COMMAND, "config", "--pack", name, "--libs"
        )


def test_a_pack_of_format_1_with_a_registry_of_format_2_still_gives_the_same_abi():
    folder = ROOT / "tests/generator/golden/pack-1"
    registry = project.read(folder)
    abi = lower(registry)
    lock.check(abi, folder / "spec")
    functions = json.loads(targets.everything(abi)["registry.json"])["functions"]
    assert not registry.warnings
    assert functions["golden_dense"]["parameters"] == functions["golden_project"]["parameters"]
    assert functions["golden_tally_add"]["effects"] == ["reads", "writes", "opaque"]
