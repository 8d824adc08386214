"""A page and its results, as the notebook that a student works in."""

import hashlib
import json
import re
from collections import Counter

from markdown_it import MarkdownIt

from bookbuild.model import activities, listings
from bookbuild.model.pages import Block, Page
from bookbuild.render import markup
from bookbuild.render.indexes import INDEXES
from bookbuild.render.myst import Cell, code_cell, markdown_cell, notebook_json
from bookbuild.render.plain import Plain
from bookbuild.run.steps import Results
from bookbuild.site.launch import Repository
from nlpbook.reflections import PLACEHOLDER

INLINE_HTML = MarkdownIt()
INSTALL = """\
import importlib.util

if not importlib.util.find_spec("nlpbook"):  # as on Colab
    %pip install --quiet "git+{url}{ref}"
"""
HAND_IN = """\
## Hand in your reflections

The last cell shows your answers. To save them to a file, put your name between the
quotes and run it again. Nothing is sent anywhere, and no earlier file is replaced."""


NOT_RUN = """\
> **This notebook has no results yet.** Its page {why} when this copy of the book was
> built. So where the text would quote a result, it shows the code that computes it."""


class Writer:
    def __init__(self, page: Page, plain: Plain, repository: Repository | None) -> None:
        self.page, self.plain, self.repository = page, plain, repository
        self.record = plain.book.records.get(page.name)
        self.results = Results(page, self.record.outputs if self.record else None)
        self.seen: Counter[str] = Counter()
        self.listed: set[tuple[str, str]] = set()
        self.questions: list[str] = []

    def notebook(self) -> str:
        cells = [cell for block in self.page.blocks for cell in self._cells(block)]
        first = next(n for n, cell in enumerate(cells) if cell["cell_type"] == "code")
        cells[first:first] = self._set_up()
        if self.questions:
            questions = "".join(
                f"        {json.dumps(q, ensure_ascii=False)},\n"
                for q in self.questions
            )
            title = json.dumps(self.page.title, ensure_ascii=False)
            call = (
                f'reflections.hand_in(\n    name="",\n    chapter={title},\n'
                f"    questions=[\n{questions}    ],\n)"
            )
            cells += [markdown_cell(HAND_IN), code_cell(call)]
        # `bookbuild lab` tells by the edition whether a student has this version.
        code = "".join(cell["source"] for cell in cells if cell["cell_type"] == "code")
        if self.page.name in self.plain.book.unrun:
            why = (
                "failed"
                if self.page.name in self.plain.book.faults
                else "lacked its data"
            )
            cells.insert(0, markdown_cell(NOT_RUN.format(why=why)))
            code += NOT_RUN  # so that the whole notebook, when it comes, counts as new
        edition = hashlib.sha256(code.encode()).hexdigest()[:6]
        about = {"format": 1, "page": self.page.name, "edition": edition}
        return notebook_json(cells, {"nlpbook": about})

    def _set_up(self) -> list[Cell]:
        cells = []
        if self.record and self.record.requests:
            cells.append(markdown_cell(markup.requests(self.record.requests)))
        if repo := self.repository:
            ref = "" if repo.ref == "HEAD" else f"@{repo.ref}"
            cells.append(code_cell(INSTALL.format(url=repo.url, ref=ref).strip()))
        lines = [
            "# Set-up: run this cell first. It needs the book's package, nlpbook.",
            f"from nlpbook import {'reflections, ' * bool(self.questions)}resources",
        ]
        if self.seen["task"]:
            lines.append("from nlpbook.practice import check")
        lines.append("")
        required = self.page.front_matter.get("requires", "").split()
        if needs := self.record.needs if self.record else required:
            lines.append(f"resources.prepare({json.dumps(needs)[1:-1]})")
        if self.questions:
            lines.append("reflections.start()")
        return [*cells, code_cell("\n".join(lines).strip())]

    def _text(self, block: Block, text: str) -> str:
        return self.plain.inline(self.results.fill(block, text), self.page)

    def _code(self, code: str) -> str:
        """Drop imports of what an earlier cell defines, so that edits there take effect."""

        def trimmed(found: re.Match[str]) -> str:
            names = re.findall(r"\w+(?: as \w+)?", found[2].partition("#")[0])
            kept = [name for name in names if (found[1], name) not in self.listed]
            if kept == names:
                return found[0]
            return f"from {found[1]} import {', '.join(kept)}\n" if kept else ""

        pattern = r"^from ([\w.]+) import (\([^)]*\)|.+)\n?"
        return re.sub(pattern, trimmed, code, flags=re.M).strip("\n")

    def _cells(self, block: Block) -> list[Cell]:
        self.seen[block.name] += 1
        number = self.seen[block.name]
        match block.name:
            case "code-cell" if not block.is_private:
                cells = [code_cell(self._code(block.body), self.results.outputs(block))]
                if caption := block.options.get("caption"):
                    cells.append(markdown_cell(f"Figure: {self._text(block, caption)}"))
                return [cell for cell in cells if cell["source"]]
            case "source":
                listing = listings.for_directive(block)
                note = f"# From {listing.module}. Edit it: the cells below use this version."
                code = self._code(listing.runnable)
                self.listed |= {(listing.module, name) for name in listing.names}
                return [code_cell(f"{note}\n{code}")]
            case "task":
                task = activities.task(block)
                title = f"Task {number}: {task.title}"
                work = code_cell(f"{self._code(task.starter)}\n\n\ncheck({task.name})")
                return [
                    markdown_cell(self.plain.callout(title, task.prompt, self.page)),
                    work | {"metadata": {"nlpbook": {"task": task.name}}},
                    markdown_cell(markup.help_with(task)),
                ]
            case "exercise":
                title = f"Challenge {number}: {block.argument}".removesuffix(": ")
                return [self._callout(title, block), code_cell("# Try it here.")]
            case "reflection":
                self.questions.append(" ".join(self._text(block, block.body).split()))
                answer = code_cell(f"%%answer {number}\n{PLACEHOLDER}")
                return [self._callout(f"Reflection {number}", block), answer]
        text = self._markdown(block, number)
        return [markdown_cell(text)] if text.strip() else []

    def _callout(self, title: str, block: Block) -> Cell:
        title, body = (self.results.fill(block, text) for text in (title, block.body))
        return markdown_cell(self.plain.callout(title, body, self.page))

    def _markdown(self, block: Block, number: int = 0) -> str:
        match block.name:
            case name if name == "experiment" or "claim" in block.tags:
                return ""
            case "code-cell":
                shown = "remove-input" not in block.tags
                code = [markup.fenced(self._code(block.body))] if shown else []
                return "\n\n".join([*code, *self._outputs(block)])
            case "explainer":
                title = f"**{block.options['title']}.** The book's site has this as an"
                return "\n\n".join(
                    [f"{title} interactive figure.", *self._outputs(block)]
                )
            case "solution":
                parts = filter(None, map(self._markdown, block.children))
                return markup.folded("Solution", "\n\n".join(parts), "solution")
            case "quiz":
                quiz = activities.quiz(block)
                options = (
                    markup.folded(
                        INLINE_HTML.renderInline(self._text(block, option.text)),
                        self._text(block, markup.verdict(option)),
                        "option",
                    )
                    for option in quiz.options
                )
                question = f"**Question {number}.** {self._text(block, quiz.question)}"
                return "\n\n".join([question, *options])
            case name if name in INDEXES:
                return "*This list is on the book's site.*"
        return self.plain.block(block, self.page, self.results.fill(block, block.raw))

    def _outputs(self, cell: Block) -> list[str]:
        """The outputs of a cell that the notebook does not run, as Markdown."""
        alt = self._text(cell, cell.options.get("alt", ""))
        parts = []
        for output in self.results.outputs(cell):
            data = output.get("data", {"text/plain": output.get("text", "")})
            if png := data.get("image/png"):
                parts.append(f"![{alt}](data:image/png;base64,{png.strip()})")
            elif svg := data.get("image/svg+xml"):
                parts.append(markup.svg_image(svg, alt))
            elif html := data.get("text/html"):
                html = re.sub(r"<style.*?</style>", "", html, flags=re.S)
                parts.append(re.sub(r"\n\s*", " ", html))
            else:
                parts.append(markup.fenced(data["text/plain"].rstrip(), "text"))
        if caption := cell.options.get("caption"):
            parts.append(f"Figure: {self._text(cell, caption)}")
        return parts
