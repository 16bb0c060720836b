"""The manual's pages, and the examples in them."""

import re
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page):
    """Each fenced block as (language, text)."""
    return re.findall(r"(?ms)^```(\w*)\n(.*?)^```$", page.read_text("utf-8"))


@cache
def examples(language):
    return [text for page in PAGES for kind, text in blocks(page) if kind == language]
