"""What the last release wrote, and what was written for it, still opens and means the same."""

import json
import lzma
import pickle
import shutil
import sys
from pathlib import Path

import pytest

from benchmarks.toolchains import config
from harness.process import ROOT, run
from release import stored
from release.last_release import GOLDEN, sources

pytestmark = pytest.mark.release
STORED = {
    f"{path.name}: {name}": case
    for path in sorted(GOLDEN.glob("stored-*.pickle.xz"))
    for name, case in pickle.loads(lzma.decompress(path.read_bytes())).items()
}


def differences(old, new, place=""):
    """Where `new` lacks or changes something of `old`. A dict may have gained keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from differences(value, new.get(key, "<missing>"), f"{place}/{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, f"{place}/{index}")
    elif new != (pytest.approx(old, rel=1e-4, abs=1e-6) if isinstance(old, float) else old):
        yield f"{place}: {old!r} is now {new!r}"


def test_the_comparison_notices_a_lost_key_a_lost_item_and_a_changed_number():
    old = {"a": 1, "b": [1, 2], "c": [{"d": 0.5}]}
    assert list(differences(old, old | {"e": 0})) == []
    assert len(list(differences(old, {"b": [1], "c": [{"d": 0.501}]}))) == 3


@pytest.mark.parametrize("name", STORED)
def test_a_stored_object_carries_on_as_it_did_in_the_release_that_wrote_it(name):
    kind, data, expected, attributes = STORED[name]
    assert list(differences(expected, stored.observed(kind, data))) == []
    for each, values in zip(stored.objects(kind, data), attributes, strict=True):
        assert {key: stored.plain(getattr(each, key)) for key in values} == values


def test_its_golden_files_are_still_the_ones_that_todays_tests_open():
    files = [path.relative_to(sources()) for path in sources().glob("tests/*/golden/*.*")]
    assert files and STORED
    assert [f for f in files if (ROOT / f).read_bytes() != (sources() / f).read_bytes()] == []


# The release's schemas of these left out which tensors they write to, or that a result may be None.
CORRECTED = ("opsmith_backward", "opsmith_grad", "opsmith_attach_backward")


def lost_from_the_description(path):
    """What a reader of the release's registry.json would miss. Prose may be reworded."""
    old = json.loads((sources() / "generated/registry.json").read_text())
    new = json.loads(path.read_text())
    for section in ("types", "functions"):
        for name, item in old[section].items():
            today = new[section].get(name, {})
            item["doc"] = today.get("doc", item["doc"])
            if name in CORRECTED:
                del item["schema"]
                continue
            # These keys are present only where true, so gaining one is a change too.
            if "needs" in today:
                item.setdefault("needs", None)
            for was, now in zip(
                item.get("parameters", []), today.get("parameters", []), strict=False
            ):
                was |= {key: False for key in ("array", "mutated") if key in now and key not in was}
    return list(differences(old, new))


def test_the_installed_description_says_all_that_the_releases_did():
    assert lost_from_the_description(Path(config("--registry"))) == []


def test_its_registry_and_lock_generate_the_same_abi(tmp_path):
    spec, out = shutil.copytree(sources() / "spec", tmp_path / "spec"), tmp_path / "generated"
    generate = [sys.executable, "-m", "generator", "--spec", spec, "--out", out]
    run(*generate, cwd=ROOT)
    assert lost_from_the_description(out / "registry.json") == []
    assert run(*generate, "--lock", cwd=ROOT).startswith("0 names")
    run(
        "cc",
        "-fsyntax-only",
        f"-I{out}/include",
        out / "include/opsmith.h",
        out / "include/flodl.h",
    )


def test_its_registry_generates_under_another_prefix_as_its_docs_showed(tmp_path):
    spec = shutil.copytree(sources() / "spec", tmp_path / "spec")
    (spec / "abi.lock").unlink()
    options = ["--spec", spec, "--out", tmp_path / "out", "--prefix", "mine"]
    run(sys.executable, "-m", "generator", *options, cwd=ROOT)
    old = json.loads((sources() / "generated/registry.json").read_text())["functions"]
    new = json.loads((tmp_path / "out/registry.json").read_text())["functions"]
    assert set(new) == {name.replace("opsmith", "mine", 1) for name in old}
