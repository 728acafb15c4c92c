import shutil

from harness.packs import Workshop
from harness.process import ROOT


def test_the_tutorials_pack_builds_and_passes_its_tests_and_snippets(tmp_path):
    ignored = shutil.ignore_patterns("build", "generated")
    shutil.copytree(ROOT / "docs/examples/detection", tmp_path / "detection", ignore=ignored)
    shop = Workshop(tmp_path)
    shop.install("detection")
    report = shop.pytest("--verbose", "--verbose", "detection")
    assert all(
        f"::test_{name} PASSED" in report
        for name in ("nms", "nms_mask", "roi_align", "roi_align_backward")
    )
    snippets = (ROOT / "docs/packs.md").read_text().split("```{code-block} python\n")[1:]
    assert snippets
    shop.python("\n".join(snippet.split("```")[0] for snippet in snippets))
