"""What the wheel offers to packs."""

import hashlib
import re
from importlib.metadata import files

from harness.ctypes_binding import PACKAGE
from harness.process import ROOT
from opsmith._build import SUPPORT_VERSION

# What a built pack has compiled in, and shares with opsmith at run time.
SHARED = [
    *[f"native/{name}.h" for name in ("support/table", "abi/error", "abi/common", "abi/convert", "autograd/function", "cuda/launch_shape", "cuda/source", "kernels/launch", "abi/guard")],
    "src/opsmith/_core.pxd",
]  # fmt: skip


def test_the_support_version_follows_the_interface():
    """If a change could break a built pack, raise SUPPORT_VERSION. In any case, note the digest."""
    code = re.sub(r"(//|# ).*|\s", "", "".join((ROOT / name).read_text() for name in SHARED))
    assert (SUPPORT_VERSION, hashlib.sha256(code.encode()).hexdigest()[:12]) == (3, "a4bab7ba1e49")


def test_the_installed_headers_include_only_each_other():
    kit = PACKAGE / "_kit"
    headers = [path for path in (kit / "native").rglob("*") if path.is_file()]
    included = {
        name for path in headers for name in re.findall(r'#include "(.*)"', path.read_text())
    }
    assert included and not [
        n
        for n in included
        if not ((kit / "native" / n).exists() or (kit / "generated" / n).exists())
    ]


def test_the_docs_list_the_public_headers():
    public = (ROOT / "cmake/kit/headers.txt").read_text().split("#")[1].splitlines()[1:]
    table = (ROOT / "docs/packs.md").read_text().split("## Public headers")[1].split("\n## ")[0]
    assert sorted(re.findall(r"`(\w+/\w+\.(?:h|cuh))`", table)) == sorted(public)


def test_the_wheel_has_no_other_top_level_package():
    tops = {file.parts[0] for file in files("opsmith") if file.suffix == ".py"}
    assert tops == {"opsmith", "_opsmith_command.py"}
