"""The snippets in the README and the docs."""

import re
import shutil
import sys

import pytest

from harness.process import ROOT, run, run_python


def blocks(page, fence):
    return re.findall(rf"^```{re.escape(fence)}\n(.*?)^```", page.read_text(), re.M | re.S)


PAGES = [page for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")] if blocks(page, "python")]
TUTORIAL = ROOT / "docs/add-an-op.md"


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.name)
def test_a_pages_python_runs_and_its_assertions_hold(page, tmp_path):
    program = "\n".join(blocks(page, "python"))
    assert "assert" in program
    run_python(program, cwd=tmp_path)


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
    with (copy / "spec/resampling.yaml").open("a") as family:
        family.write(blocks(TUTORIAL, "yaml")[0])
    run("make", "generate", "build", cwd=copy, timeout=3600)
    run(copy / ".venv/bin/python", "-c", blocks(TUTORIAL, "{code-block} python")[0])
    tested = run(
        copy / ".venv/bin/pytest", "generated/tests", "-k", "native_channel_shuffle", cwd=copy
    )
    assert "1 passed" in tested
