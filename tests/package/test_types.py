"""The stubs describe the built module, and programs that use them pass a strict check."""

import sys

from harness.process import ROOT, run


def test_stubtest_passes(tmp_path):
    # Checking PyTorch's own annotations would take minutes.
    (tmp_path / "mypy.ini").write_text("[mypy]\n[mypy-torch.*]\nfollow_imports = skip\n")
    # These are source with no stubs, which mypy itself checks.
    # A package that loads its parts on demand computes `__all__`. Each of its names is still checked.
    computed = r"opsmith\.(autograd|distributions|nn|nn\.utils|optim|utils|utils\.data)\.__all__"
    (tmp_path / "sources.txt").write_text(f"opsmith._kit.*\nopsmith._harness.*\n{computed}\n")
    assert "Success" in run(
        sys.executable,
        "-m",
        "mypy.stubtest",
        "--allowlist=sources.txt",
        "opsmith",
        "--mypy-config-file",
        "mypy.ini",
        cwd=tmp_path,
    )


def test_the_examples_pass_mypy_strict(tmp_path):
    untyped = "[mypy-scipy.*,sklearn.*,executorch.*,tokenizers.*]\nignore_missing_imports = True\nfollow_imports = skip"
    (tmp_path / "mypy.ini").write_text(f"[mypy]\n{untyped}\n")
    examples = sorted(ROOT.glob("docs/examples/*.py"))
    assert "Success" in run(
        sys.executable, "-m", "mypy", "--strict", *examples, cwd=tmp_path, timeout=900
    )
