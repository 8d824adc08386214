"""A page and its results, as an executed notebook of stock MyST for MyST-NB to render."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from html import escape
from typing import Any

from bookbuild.model import activities, listings
from bookbuild.model.pages import Block, Page, PageError
from bookbuild.render import markup
from bookbuild.render.book import Book
from bookbuild.render.indexes import INDEXES
from bookbuild.run.steps import Output, Results

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
OURS = {"terms", "requires", "prerequisites", "workshop"}  # in front matter

Cell = dict[str, Any]


def notebook_json(cells: list[Cell], metadata: Mapping[str, Any]) -> str:
    numbered = [
        {"id": f"cell-{n}", "metadata": {}} | cell for n, cell in enumerate(cells)
    ]
    notebook = {
        "nbformat": 4,
        "nbformat_minor": 5,
        "metadata": {
            **metadata,
            "kernelspec": KERNEL,
            "language_info": {"name": "python"},
        },
        "cells": numbered,
    }
    return json.dumps(notebook, indent=1, ensure_ascii=False)


def markdown_cell(text: str) -> Cell:
    return {"cell_type": "markdown", "source": text}


def code_cell(code: str, outputs: list[dict[str, Any]] | None = None) -> Cell:
    return {
        "cell_type": "code",
        "source": code,
        "execution_count": None,
        "outputs": [
            out | {"execution_count": None} if "execution_count" in out else out
            for out in outputs or []
        ],
    }


def expand(book: Book, page: Page) -> str:
    results = book.results[page.name]
    cells: list[Cell] = []
    lines: list[int] = []
    seen: Counter[str] = Counter()

    def add(block: Block, cell: Cell) -> None:
        if cell["cell_type"] == "markdown":
            cell["source"] = _unlink_dropped(cell["source"], book, page)
        cells.append(cell)
        lines.append(block.line - 2)  # MyST-NB and MyST each add one

    def visit(block: Block) -> None:
        seen[block.name] += 1
        if block.name == "code-cell":
            if "claim" not in block.tags:
                add(block, _cell(block, results))
        elif block.name == "solution":
            add(block, markdown_cell(markup.opened("Solution", "solution")))
            for child in block.children:
                visit(child)
            add(block, markdown_cell("</details>"))
        elif block.name == "explainer":
            for cell in _explainer(block, results):
                add(block, cell)
        elif block.name == "experiment":
            return  # it shows only in the index
        elif block.name in INDEXES:
            add(block, markdown_cell(INDEXES[block.name](book)))
        else:
            add(
                block,
                markdown_cell(results.fill(block, _myst(block, seen[block.name]))),
            )

    for block in page.blocks:
        visit(block)
    if "prerequisites" in page.front_matter:
        title, _, rest = cells[0]["source"].partition("\n")
        cells[0:1] = map(markdown_cell, [title, _facts(book, page), "\n" + rest])
        lines[0:0] = [lines[0]] * 2
    stock = {key: value for key, value in page.front_matter.items() if key not in OURS}
    return notebook_json(cells, stock | {"source_map": lines})


def _facts(book: Book, page: Page) -> str:
    before = [book.pages.get(f"book/{n}") for n in page.front_matter["prerequisites"]]
    links = ", ".join(f"[{other.title}](/{other.file})" for other in before if other)
    first = f" Read first: {links}." if links else ""
    record = book.records.get(page.name)
    cost = f" {markup.requests(record.requests)}" if record and record.requests else ""
    facts = f"About {page.minutes} minutes to read.{first}{cost}"
    return f":::{{div}} page-facts\n{facts}\n:::"


def _unlink_dropped(text: str, book: Book, page: Page) -> str:
    """A link to a page that has been taken out of _toc.yml becomes its text."""

    def unlink(link: re.Match[str]) -> str:
        name = page.resolve(link[2])
        if name in book.unrun:  # its stand-in has none of its headings
            return f"[{link[1]}](/{name}.md)"
        dropped = book.dropped.get(name)
        return (link[1] or dropped.title) if dropped else link[0]

    return re.sub(r"\[([^\[\]]*)\]\(([^):\s]+\.md[^)\s]*)\)", unlink, text)


def _explainer(block: Block, results: Results) -> list[Cell]:
    if not {"title", "try"} <= set(block.options):
        raise PageError(block.line, "{explainer} needs the options title: and try:")
    title, advice = (
        results.fill(block, block.options[key]) for key in ("title", "try")
    )
    data = results.data(block).replace(
        "<", "\\u003c"
    )  # so that it cannot end the script
    still = _cell(block, results)
    still["metadata"]["tags"] = ["remove-input"]
    return [
        markdown_cell(
            f'<div class="explainer">\n<p class="explainer-title">Try it: {escape(title)}</p>'
            f"\n\n{advice}"
        ),
        still,
        markdown_cell(
            f'<div data-explainer="{escape(block.argument)}">'
            f'<script type="application/json">{data}</script></div></div>'
        ),
    ]


def _cell(block: Block, results: Results) -> Cell:
    outputs = [_tidy_table(output) for output in results.outputs(block)]
    settings = dict(block.options.get("mystnb", {}))
    if alt := block.options.get("alt"):
        settings["image"] = {"alt": results.fill(block, alt, markdown=False)}
    if caption := block.options.get("caption"):
        settings["figure"] = {"caption": results.fill(block, caption)}
    draws = any("image/" in kind for out in outputs for kind in out.get("data", {}))
    if draws and "alt" not in settings.get("image", {}):
        raise PageError(
            block.line, "this figure needs alt: text that gives its finding"
        )
    metadata = {"tags": block.tags, "mystnb": settings}
    return code_cell(block.body, outputs) | {"metadata": metadata}


def _tidy_table(output: Output) -> Output:
    """Leave the look of a data frame to book.css, which sets sentences flush left."""
    html = output.get("data", {}).get("text/html", "")
    if 'class="dataframe"' not in html:
        return output
    html = re.sub(r'<style.*?</style>| border="1"| style="[^"]*"', "", html, flags=re.S)
    html = html.replace("<th></th>", "<td></td>")
    if re.search(r"<td>[^<]{24}", html):
        html = html.replace('"dataframe"', '"dataframe wordy"')
    return output | {"data": output["data"] | {"text/html": html}}


def _box(kind: str, title: str, body: str, name: str = "") -> str:
    fence = ":" * 9  # longer than any that the body would use
    label = f":name: {name}\n" if name else ""
    return f"{fence}{{admonition}} {title}\n:class: {kind}\n{label}\n{body}\n{fence}"


def _myst(block: Block, number: int) -> str:
    match block.name:
        case "source":
            listing = listings.for_directive(block)
            head = f"{{code-block}} python\n:caption: From `{listing.module}`\n:class: source\n"
            return markup.fenced(listing.code, head)
        case "exercise":
            title = f"Challenge {number}: {block.argument}".removesuffix(": ")
            return _box("challenge", title, block.body, block.options.get("label", ""))
        case "reflection":
            return _box("reflection", f"Reflection {number}", block.body)
        case "task":
            task = activities.task(block)
            starter = markup.fenced(f"{task.starter}\n\n\ncheck({task.name})")
            body = f"{task.prompt}\n\n{starter}\n\n{markup.help_with(task)}"
            return _box(
                "task", f"Task {number}: {task.title}", body, f"task-{task.name}"
            )
        case "quiz":
            quiz = activities.quiz(block)
            options = (
                markup.folded(
                    f"\n\n{option.text}\n\n",
                    markup.verdict(option),
                    f"option {'right' if option.right else 'wrong'}",
                )
                for option in quiz.options
            )
            body = "\n\n".join([quiz.question, *options])
            return _box("quiz", f"Question {number}", body, f"quiz-{quiz.name}")
    return block.raw
