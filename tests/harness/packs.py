"""Builds and uses packs as their authors do, in a folder outside the checkout."""

import os
import subprocess
import sys

from harness.process import run


class Workshop:
    """A folder of packs' sources, with `site/` for what pip installs from them."""

    def __init__(self, folder):
        self.folder, self.site = folder, folder / "site"
        paths = [str(self.site), *filter(None, [os.environ.get("PYTHONPATH")])]
        self.options = {"cwd": folder, "env": os.environ | {"PYTHONPATH": os.pathsep.join(paths)}}

    def run(self, *command, **options):
        return run(*command, **(self.options | {"timeout": 900} | options))

    def refusal(self, *command):
        """What a command that must fail says."""
        done = subprocess.run(
            list(map(str, command)), capture_output=True, text=True, **self.options
        )
        assert done.returncode == 1, f"exit status {done.returncode}\n{done.stdout}\n{done.stderr}"
        return done.stdout + done.stderr

    def install(self, name):
        flags = ["--no-build-isolation", "--no-deps", "--upgrade", "--target", self.site]
        self.run(sys.executable, "-m", "pip", "install", *flags, f"./{name}")

    def pytest(self, *arguments):
        return self.run(sys.executable, "-P", "-m", "pytest", "--quiet", *arguments)

    def python(self, program):
        return self.run(sys.executable, "-", input=program)
