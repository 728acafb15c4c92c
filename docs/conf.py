"""The Sphinx site. The reference comes from generated/docs, and is mounted as `reference/`."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent / "_extensions"))

project = "opsmith"
html_title = "opsmith"
html_theme = "furo"
html_static_path = ["_static"]
html_css_files = ["site.css"]
html_show_copyright = False
exclude_patterns = ["examples"]
extensions = ["myst_parser", "sphinx.ext.autodoc", "chart", "missing"]
myst_heading_anchors = 3
default_role = "code"
autodoc_typehints = "none"
autodoc_preserve_defaults = True
