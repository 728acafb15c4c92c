"""Runs programs in a process of their own, for what one process cannot show or survive."""

import subprocess
import sys
import textwrap
from pathlib import Path

ROOT = Path(__file__).parents[2]
COMMAND = Path(sys.executable).with_name("opsmith")


def run(*command, **options):
    """The command's output. The test fails, showing that output, unless it exits with 0."""
    done = subprocess.run(
        list(map(str, command)), capture_output=True, text=True, **({"timeout": 300} | options)
    )
    assert done.returncode == 0, f"exit status {done.returncode}\n{done.stdout}\n{done.stderr}"
    return done.stdout


def run_python(program, **options):
    return run(sys.executable, "-c", textwrap.dedent(program), **options)
