"""Rendered fragments of the built site. No other file of the kit knows the site's HTML.

The model says what a page has and in what order. This file only finds each block's HTML.
"""

import copy
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from bs4 import BeautifulSoup, Tag
from docutils.nodes import make_id
from markupsafe import Markup

from bookbuild.model import blocks, inline
from bookbuild.model.blocks import Block
from bookbuild.model.pages import Page

TITLE = ".admonition-title"
SELECTORS: dict[type[Block], str] = {
    blocks.Quiz: ".admonition.quiz",
    blocks.Task: ".admonition.task",
    blocks.Challenge: ".admonition.challenge",
    blocks.Reflection: ".admonition.reflection",
    blocks.Solution: "details.solution:not(.task *)",
    blocks.Questions: "p:has(> .question)",
}
CALLOUTS = ["objectives", "keypoints"]


@dataclass(frozen=True)
class Option:
    text: Markup
    why: Markup
    verdict: str
    is_right: bool


def copy_styles(site: Path, assets: Path) -> None:
    shutil.copytree(site / "_static/mathjax", assets / "mathjax")
    shutil.copy(site / "_static/pygments.css", assets)


def has_maths(html: str) -> bool:
    return 'class="math' in html


class Fragments:
    def __init__(self, page: Page, site: Path, assets: Path) -> None:
        """Copies the page's images into `assets`, a sibling of the documents' folders."""
        self._page = page
        built = site / f"{page.name}.html"
        soup = BeautifulSoup(built.read_text("utf-8"), "html.parser")
        article = self._one(soup, "article")
        self._article = _without(
            article, ".headerlink, [data-explainer], script, style"
        )
        for link in self._article.select("a:not([href^='http'])"):
            link.unwrap()
        for image in self._article.select("img"):
            image["loading"] = "eager"
            if not inline.is_address(str(image["src"])):
                source = built.parent / unquote(str(image["src"]))
                shutil.copy(source, assets)
                image["src"] = f"../assets/{source.name}"

        self._tags: dict[Block, Tag] = {}
        for kind, selector in SELECTORS.items():
            self._pair(page.every(kind), selector)
        for style in CALLOUTS:
            self._pair(
                page.callouts(style), f".admonition.{style}:not(li *, blockquote *)"
            )
        slides = [cell for cell in page.every(blocks.Cell) if "slide" in cell.tags]
        self._pair(slides, ".tag_slide")

    @property
    def page_title(self) -> str:
        """With its number, if it has one."""
        return self._one(self._article, "h1").get_text().strip()

    def unanswered(self, block: Block | None = None) -> Markup:
        """A block, or the page, without hints and solutions and with options as a list."""
        tag = self._tags[block] if block else self._article
        tag = _without(tag, "details.solution, details.hint")
        for option in tag.select("details.option"):
            summary = self._one(option, "summary").extract()
            option.name = summary.name = "div"
            option["class"] = "choice"
            option.clear()
            option.append(summary)
        return Markup(tag)

    def section(self, heading: blocks.Heading) -> Markup:
        return Markup(self._one(self._article, f"#{make_id(heading.text)}"))

    def title(self, box: Block) -> Markup:
        return _inner(self._one(self._tags[box], TITLE))

    def body(self, box: Block) -> Markup:
        return _body(self._tags[box])

    def warnings(self) -> list[tuple[Markup, Markup]]:
        """Each title and body. One may stand where the model sees none, as in an {include}."""
        found = []
        for tag in self._article.select(".admonition.warning"):
            found.append((_inner(self._one(tag, TITLE)), _body(tag)))
        return found

    def lists(self, callout: blocks.Directive) -> list[Markup]:
        return [Markup(tag) for tag in self._tags[callout].select(":scope > ul")]

    def items(self, callout: blocks.Directive) -> list[Markup]:
        return [Markup(tag) for tag in self._tags[callout].select("li")]

    def questions(self, block: blocks.Questions) -> list[Markup]:
        return [_inner(tag) for tag in self._tags[block].select(".question")]

    def options(self, quiz: blocks.Quiz) -> list[Option]:
        found = []
        tags = self._tags[quiz].select(".option")
        for option, tag in zip(quiz.options, tags, strict=True):
            text, why = self._one(tag, "summary"), self._one(tag, ".why")
            found.append(
                Option(_inner(text), _inner(why), option.verdict, option.is_right)
            )
        return found

    def solution(self, block: blocks.Task | blocks.Solution) -> Markup:
        tag = self._tags[block]
        if isinstance(block, blocks.Task):
            tag = self._one(tag, ".solution")
        return _inner(_without(tag, "summary"))

    def heading(self, cell: blocks.Cell) -> str:
        """Its caption, or else the heading of its section."""
        tag = self._tags[cell]
        heading = tag.select_one(".caption-text") or tag.find_previous(["h1", "h2"])
        return heading.get_text() if heading else ""

    def draws(self, cell: blocks.Cell) -> bool:
        return bool(self._tags[cell].select("img"))

    def result(self, cell: blocks.Cell, *, with_code: bool) -> Markup:
        """Less its caption."""
        hidden = "figcaption" if with_code else "figcaption, .cell_input"
        return Markup(_without(self._tags[cell], hidden))

    def _pair(self, found: Sequence[Block], selector: str) -> None:
        tags = self._article.select(selector)
        if len(tags) != len(found):
            raise self._mismatch(selector)
        self._tags.update(zip(found, tags, strict=True))

    def _one(self, tag: Tag, selector: str) -> Tag:
        if not (found := tag.select_one(selector)):
            raise self._mismatch(selector)
        return found

    def _mismatch(self, selector: str) -> SystemExit:
        return SystemExit(
            f"{self._page.file}: the kit cannot match this page with the site's "
            f"{selector}. Write such blocks in the page itself, and not in an included file."
        )


def _without(tag: Tag, selector: str) -> Tag:
    tag = copy.copy(tag)
    for unwanted in tag.select(selector):
        unwanted.extract()
    return tag


def _body(box: Tag) -> Markup:
    """Less its title and its folds."""
    return _inner(_without(box, f"{TITLE}, details"))


def _inner(tag: Tag) -> Markup:
    return Markup(tag.decode_contents().strip())
