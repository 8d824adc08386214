"""The short pages that the site shows in place of one that failed, or lacks its data."""

import re
import textwrap
from dataclasses import replace
from pathlib import Path

from bookbuild.model import inline, pages
from bookbuild.model.blocks import Prose
from bookbuild.model.errors import PageError
from bookbuild.model.pages import FrontMatter, Page

FAILED = """\
# {title}

::::::::{{admonition}} This page failed to build
:class: warning

One of its cells, or a check on what it says, failed when this copy of the book was built.
Its text depends on those results, so none of it is shown.

{cause}
::::::::
"""
NO_DATA = """\
## Running this page

The rest of this page is an experiment on data that was not present when this copy of the
book was built. To run it yourself, use the **Notebook** button above: its set-up cell fetches
the data from its authors. To see it here, run these in the book's folder.

```bash
nlpbook prepare {requires}
jupyter-book build .
```
"""


def unreadable(root: Path, name: str) -> Page:
    """No more than the title of a page that cannot be parsed."""
    path = root / f"{name}.md"
    heading = re.search(r"^# .+", path.read_text("utf-8-sig", errors="replace"), re.M)
    return Page(name, path, blocks=pages.parse(heading[0] if heading else ""))


def failed(page: Page, fault: PageError) -> Page:
    cause = textwrap.indent(fault.at(page.file), "    ")  # which makes it literal text
    blocks = pages.parse(FAILED.format(title=page.title, cause=cause))
    kept = FrontMatter(terms=page.front_matter.terms)  # other pages link to them
    return replace(page, front_matter=kept, blocks=blocks)


def without_data(page: Page) -> Page:
    """The page's opening prose, which asks its question, and how to get the answer."""
    opening = f"# {page.title}"
    if page.blocks and isinstance(first := page.blocks[0], Prose):
        sections = [heading.start for heading in first.headings if heading.level > 1]
        text = "\n".join(first.text.split("\n")[: min(sections, default=None)])
        if not inline.values(text):
            opening = text
    advice = NO_DATA.format(requires=page.front_matter.requires)
    return replace(page, blocks=pages.parse(f"{opening}\n\n{advice}"))
