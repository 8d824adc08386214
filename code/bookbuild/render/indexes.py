"""Directives whose text is gathered from the whole book."""

import re
import textwrap
from collections.abc import Callable

from myst_parser.mdit_to_docutils.base import default_slugify

from bookbuild.model.pages import Page
from bookbuild.render.book import Book
from nlpbook import resources


def _link(page: Page) -> str:
    return f"[{page.title}](/{page.file})"


def _table(head: str, rows: list[list[str]]) -> str:
    """A column whose heading starts with > is set flush right."""
    names = head.split("|")
    rule = ["--:" if name.startswith(">") else "---" for name in names]
    lines = [[name.lstrip(">") for name in names], rule, *rows]
    return "\n".join(f"| {' | '.join(line)} |".replace("\n", " ") for line in lines)


def costs(book: Book) -> str:
    rows = [
        [_link(page), f"{record.seconds:.0f}", f"{round(record.megabytes, -1):,.0f}"]
        for name, page in book.pages.items()
        if (record := book.records.get(name))
    ]
    return _table("Page|>Seconds|>Memory (MB)", rows)


def credits(book: Book) -> str:
    rows = []
    for r in resources.manifest().values():
        title = f"[{r.title}]({r.origin})" if r.origin.startswith("http") else r.title
        rows.append([title, r.credit, r.terms, f"{r.megabytes:g}"])
    return _table("What|By|Terms|>MB", rows)


def terms(book: Book) -> str:
    """A term is defined in the front matter of the page that teaches it."""
    entries = [
        f"{term}\n{textwrap.indent(f'{meaning.strip()} ({_link(page)})', '  ')}"
        for page in (book.dropped | book.pages).values()
        for term, meaning in page.front_matter.get("terms", {}).items()
    ]
    return ":::{glossary}\n" + "\n\n".join(sorted(entries, key=str.lower)) + "\n:::"


def experiments(book: Book) -> str:
    rows = []
    for name, results in book.results.items():
        page, anchor = book.pages[name], ""
        for block in page.blocks:
            if not block.name and (found := re.findall(r"^###? (.+)", block.raw, re.M)):
                anchor = "#" + default_slugify(found[-1])
            if block.name == "experiment":
                question = f"[{block.argument}](/{page.file}{anchor})"
                if data := block.options.get("data"):
                    question += f" ({data})"
                row = [question, block.body]
                rows.append([results.fill(block, text) for text in row])
    return _table("Question (and data)|Result", rows)


INDEXES: dict[str, Callable[[Book], str]] = {
    "page-costs": costs,
    "credits": credits,
    "terms": terms,
    "experiments": experiments,
}
