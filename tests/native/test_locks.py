"""The table of locks on its own. rust/tests/ has what it does for tensors."""

from pathlib import Path

from harness.process import ROOT, run


def test_calls_exclude_each_other_and_all_end(tmp_path):
    sources = [Path(__file__).with_name("locks_test.cpp"), ROOT / "native/safety/locks.cpp"]
    flags = ["-std=c++20", "-O1", "-fsanitize=address,undefined", f"-I{ROOT}/native"]
    run("c++", *flags, *sources, "-o", tmp_path / "locks")
    assert run(tmp_path / "locks", env={}) == "ok\n"
