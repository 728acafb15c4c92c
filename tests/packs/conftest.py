import shutil
import sys

import pytest

from harness.packs import Workshop
from harness.process import COMMAND, ROOT
from harness.shared_folder import shared_folder

collect_ignore = ["sampler"]


@pytest.fixture(scope="session")
def workshop(tmp_path_factory):
    """Two installed packs: the starter, `mypack`, and `sampler` with two drafted entries."""

    def fill(folder):
        shop = Workshop(folder)
        shop.run(COMMAND, "new", "mypack")
        shutil.copytree(ROOT / "tests/packs/sampler", folder / "sampler")
        drafts = [
            shop.run(COMMAND, "generate", "sampler", "--draft", name)
            for name in ("block_diag", "hardshrink")
        ]
        heading = "format: 2\ntitle: Drafted\ndoc: ATen's ops.\nentries:\n"
        (folder / "sampler/spec/drafted.yaml").write_text(
            heading + "".join(drafts).replace("doc:", "doc: Drafted.")
        )
        shop.run(COMMAND, "generate", "sampler", "--lock")
        shop.install("mypack")
        shop.install("sampler")

    return Workshop(shared_folder(tmp_path_factory, "a workshop", fill))


@pytest.fixture(scope="session")
def sampler(workshop):
    sys.path.append(str(workshop.site))
    return __import__("sampler.torch_ops")


@pytest.fixture(scope="session")
def mypack(sampler):
    return __import__("mypack.torch_ops")
