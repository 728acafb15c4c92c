"""The snippets in the README and the docs."""

import os
import re
import shutil
import sys

import numpy as np
import pytest

from benchmarks.toolchains import CARGO, GO
from harness.process import ROOT, run, run_python


def blocks(page, fence):
    return re.findall(rf"^```{re.escape(fence)}\n(.*?)^```", page.read_text(), re.M | re.S)


PAGES = sorted([ROOT / "README.md", *ROOT.glob("docs/*.md")])
TUTORIAL = ROOT / "docs/add-an-op.md"


# Commands that take minutes. CI runs the first, and these tests the others.
RUN_ELSEWHERE = {
    "make ": ".ci/run",
    "pip install ": "tests/release/test_install.py",
    "pytest ": "tests/packs",
    ".venv/bin/pytest ": "generated/tests",
    ".venv/bin/torchrun ": "tests/distributed/test_process_group.py",
}


def commands(page):
    typed = [
        line[2:]
        for block in blocks(page, "console")
        for line in block.splitlines()
        if line.startswith("$ ")
    ]
    return typed + blocks(page, "sh")


@pytest.mark.parametrize(
    "page", [p for p in PAGES if blocks(p, "python") or commands(p)], ids=lambda page: page.name
)
def test_a_pages_snippets_run_and_their_assertions_hold(page, tmp_path):
    shutil.copytree(ROOT / "docs/examples", tmp_path, dirs_exist_ok=True)
    shutil.copytree(ROOT / "tests/packs/sampler/spec", tmp_path / "my/spec")
    (tmp_path / "docs").symlink_to(ROOT / "docs")
    (tmp_path / "generator").symlink_to(ROOT / "generator")
    np.save(tmp_path / "x.npy", np.ones((1, 4), "f"))
    if program := "\n".join(blocks(page, "python")):
        assert "assert" in program
        run_python(program, cwd=tmp_path)
    path = f"{sys.prefix}/bin:{os.environ['PATH']}"
    for command in commands(page):
        if command.startswith("make "):
            run("sh", "-c", command.replace("make", "make --dry-run", 1), cwd=ROOT)
        elif command.startswith(("cargo ", "go ")) and not shutil.which(command.split()[0]):
            continue  # tests/bindings says that the language was skipped.
        elif not command.startswith(tuple(RUN_ELSEWHERE)):
            run("sh", "-ec", command, cwd=tmp_path, env=os.environ | CARGO | GO | {"PATH": path})


def test_the_tutorials_draft_is_what_the_generator_prints():
    command, printed = blocks(TUTORIAL, "console")[0].split("\n", 1)
    assert (
        run(sys.executable, "-m", "generator", "--draft", command.split("=")[1], cwd=ROOT)
        == printed
    )


@pytest.mark.release
def test_the_tutorial_leads_to_a_call_in_a_fresh_copy(tmp_path):
    ignored = shutil.ignore_patterns(".*", "build", "__pycache__")
    copy = shutil.copytree(ROOT, tmp_path / "opsmith", symlinks=True, ignore=ignored)
    run("make", "build", cwd=copy, timeout=3600)
    with (copy / "spec/aten/resampling.yaml").open("a") as family:
        family.write(blocks(TUTORIAL, "yaml")[0])
    run("make", "generate", "build", cwd=copy, timeout=3600)
    run(copy / ".venv/bin/python", "-c", blocks(TUTORIAL, "{code-block} python")[0])
    tested = run(
        copy / ".venv/bin/pytest", "generated/tests", "-k", "native_channel_shuffle", cwd=copy
    )
    assert "1 passed" in tested
