"""The short pages that the site shows in place of one that failed, or lacks its data."""

import re
from dataclasses import replace
from pathlib import Path

from bookbuild.model import pages
from bookbuild.model.pages import Page, PageError
from bookbuild.render import markup

FAILED = """\
# {title}

::::::::{{admonition}} This page failed to build
:class: error

One of its cells, or a check on what it says, failed when this copy of the book was built.
Its text depends on those results, so none of it is shown. The other pages are whole.

{cause}
::::::::
"""
NO_DATA = """\
## Running this page

The rest of this page is an experiment on data that was not present when this copy of the
book was built. To run it yourself, use the **Notebook** button above: its first cell fetches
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
    return Page(name, path, {}, pages.parse(heading[0]) if heading else [])


def failed(page: Page, fault: PageError) -> Page:
    cause = markup.fenced(fault.at(page.file), "text")
    blocks = pages.parse(FAILED.format(title=page.title, cause=cause))
    # Other pages link to its terms.
    kept = {key: value for key, value in page.front_matter.items() if key == "terms"}
    return replace(page, front_matter=kept, blocks=blocks)


def without_data(page: Page) -> Page:
    """The page's opening prose, which asks its question, and how to get the answer."""
    opening = []
    for block in page.blocks:
        if block.name or "{eval}" in block.raw:
            break
        text, heading, _ = block.raw.partition("\n## ")
        opening.append(replace(block, raw=text))
        if heading:
            break
    advice = pages.parse(NO_DATA.format_map(page.front_matter))
    return replace(page, blocks=opening + advice)
