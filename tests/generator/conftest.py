import shutil
import textwrap

import pytest

from harness.process import ROOT

HEADING = "format: {}\ntitle: Extra\ndoc: Ops that a test adds.\nentries:\n"


@pytest.fixture
def make_spec(tmp_path):
    """Makes a registry of the real type table and one family. Its entries start on line 5."""

    def make(entries, folder="spec", version=1):
        spec = tmp_path / folder
        spec.mkdir(exist_ok=True)
        shutil.copy(ROOT / "spec/types.yaml", spec)
        text = HEADING.format(version) + textwrap.indent(
            textwrap.dedent(entries).lstrip("\n"), "  "
        )
        (spec / "extra.yaml").write_text(text, encoding="utf-8")
        return spec

    return make
