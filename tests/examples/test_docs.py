"""The snippets in the README and the docs."""

import os
import re
import shutil
import sys

import numpy as np
import pytest

from benchmarks.toolchains import CARGO, GO
from harness.pages import blocks, commands
from harness.process import ROOT, run, run_python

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
    for source in blocks(page, "cpp"):
        if named := re.match(r"// (\w+\.cpp)\n", source):
            (tmp_path / named[1]).write_text(source)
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
