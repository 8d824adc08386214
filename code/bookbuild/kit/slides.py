"""A reveal.js deck for each chapter."""

import shutil
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from bookbuild.kit import documents
from bookbuild.kit.course import Article, Chapter
from bookbuild.model import blocks

CODE_LINES = 6  # longer code stays in the notebook, and the slide shows only its result

type Slide = dict[str, Any]  # its `layout` in templates/deck.html, and what that shows


def write_slides(chapters: list[Chapter], kit: Path) -> None:
    if not ((spec := find_spec("sphinx_revealjs")) and spec.origin):
        raise SystemExit("Slides need reveal.js, which tests/environment.yml installs.")
    for name in "reveal.js", "reveal.css":
        source = next(Path(spec.origin).parent.glob(f"**/dist/{name}"))
        shutil.copy(source, kit / "assets")
    for chapter in chapters:
        if chapter.is_taught:
            slides = [
                slide for article in chapter.articles for slide in _slides(article)
            ]
            body = documents.render("deck.html", chapter=chapter, slides=slides)
            documents.write(kit / "slides" / chapter.file, chapter.title, body, "deck")


def _slides(article: Article) -> Iterator[Slide]:
    html = article.html
    for block in blocks.walk(article.page.blocks):
        match block:
            case blocks.Objectives():
                asked = [b for b in block.body if isinstance(b, blocks.Questions)]
                if questions := [q for each in asked for q in html.questions(each)]:
                    yield {"layout": "questions", "questions": questions}
                for aims in html.lists(block):
                    yield _titled("Objectives", aims)
            case blocks.Directive() if "keypoints" in block.classes:
                yield _titled("Key points", html.body(block))
            case blocks.Quiz():
                options = html.options(block)
                yield {
                    "layout": "quiz",
                    "question": html.body(block),
                    "options": options,
                }
                yield {"layout": "answer", "options": options}
            case blocks.Cell() if "slide" in block.tags:
                is_brief = len(block.code.split("\n")) <= CODE_LINES
                with_code = is_brief and not html.draws(block)
                yield _titled(
                    html.heading(block), html.result(block, with_code=with_code)
                )


def _titled(title: str, body: str) -> Slide:
    return {"layout": "titled", "title": title, "body": body}
