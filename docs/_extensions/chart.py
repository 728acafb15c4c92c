"""The `ratio-chart` directive: the ratios in its page's table, as bars on a logarithmic scale."""

import html
import math
import re
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

_ROW = re.compile(r"^\| (.+?) +\|.*\|.*\| (.+?) +\| +([\d.]+)x \| ([\d.]+)x( MISSED)? *\|$", re.M)
_LABELS, _BARS, _LINE, _LOWEST, _HIGHEST = 390, 330, 19, 0.5, 128
_GREEN, _RED = "#2e8b57", "#d1495b"


def _x(ratio: float) -> float:
    share = math.log(max(ratio, _LOWEST) / _LOWEST) / math.log(_HIGHEST / _LOWEST)
    return round(_LABELS + _BARS * min(share, 1), 1)


class RatioChart(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        page = Path(self.env.doc2path(self.env.docname)).read_text(encoding="utf-8")
        rows = [row for row in _ROW.findall(page) if not row[0].startswith("`")]  # Not each call.
        if not rows:
            raise self.error("the page has no table of figures")
        height = _LINE * (len(rows) + 1.5)
        parts = [
            f'<line x1="{_x(mark)}" x2="{_x(mark)}" y1="{_LINE}" y2="{height}" stroke="gray" '
            f'opacity="0.35"/><text x="{_x(mark)}" y="13" text-anchor="middle">{mark}x</text>'
            for mark in (1, 2, 4, 8, 16, 32, 64)
        ]
        for index, (name, peer, ratio, target, missed) in enumerate(rows, 1):
            y, (left, right) = _LINE * index + 4, sorted((_x(1), _x(float(ratio))))
            label = html.escape(f"{name} ({peer})")
            parts.append(
                f'<text x="{_LABELS - 4}" y="{y + 11}" text-anchor="end">{label}</text>'
                f'<rect x="{left}" y="{y}" width="{max(right - left, 1):.1f}" height="13" '
                f'fill="{_RED if missed else _GREEN}"/>'
                f'<rect x="{_x(float(target)) - 1}" y="{y - 2}" width="2" height="17"/>'
            )
        svg = (
            f'<svg viewBox="0 0 {_LABELS + _BARS} {height}" role="img" font-size="12" '
            f'aria-label="The ratios of the table below" fill="currentColor">{"".join(parts)}</svg>'
        )
        return [nodes.raw("", svg, format="html")]


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_directive("ratio-chart", RatioChart)
    return {"parallel_read_safe": True}
