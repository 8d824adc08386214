"""The built book as chapters of parsed articles, and the frame of every kit document."""

import copy
import shutil
from dataclasses import dataclass
from html import escape
from pathlib import Path
from urllib.parse import unquote

import yaml
from bs4 import BeautifulSoup, Tag

from bookbuild.model import pages

FRAME = """<!DOCTYPE html>
<html lang="en" data-theme="light"><head><meta charset="utf-8"><title>{title}</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="../assets/pygments.css">{head}
<link rel="stylesheet" href="../assets/kit.css">{maths}
</head><body class="{kind}">{body}</body></html>"""
MATHS = """
<script>MathJax = {options: {ignoreHtmlClass: "cell", processHtmlClass: "math"}}</script>
<script src="../assets/mathjax/tex-chtml.js"></script>"""


@dataclass
class Article:
    page: pages.Page
    html: Tag

    @property
    def title(self) -> str:
        return one(self.html, "h1").get_text().strip()

    def select(self, selector: str) -> list[Tag]:
        return list(self.html.select(selector))


@dataclass
class Chapter:
    part: str
    is_taught: bool  # numbered in _toc.yml
    articles: list[Article]

    @property
    def title(self) -> str:
        return self.articles[0].title

    @property
    def file(self) -> str:
        return self.articles[0].page.name.removeprefix("book/").replace("/", "-")

    def select(self, selector: str) -> list[Tag]:
        return [tag for article in self.articles for tag in article.select(selector)]


def one(tag: Tag, selector: str) -> Tag:
    if not (found := tag.select_one(selector)):
        raise SystemExit(f"The built site has no {selector} where the kit expects one.")
    return found


def without(tag: Tag, selector: str) -> Tag:
    tag = copy.copy(tag)
    for unwanted in tag.select(selector):
        unwanted.extract()
    return tag


def contents(box: Tag) -> str:
    """A callout's HTML, less its title and folds."""
    return without(box, ".admonition-title, details").decode_contents()


def load(root: Path, site: Path, kit: Path) -> list[Chapter]:
    """Read the chapters, copying the images and styles that they need into the kit."""
    assets = kit / "assets"
    shutil.copytree(site / "_static/mathjax", assets / "mathjax")
    for file in site / "_static/pygments.css", *Path(__file__).parent.glob("assets/*"):
        shutil.copy(file, assets)

    def article(file: str) -> Article:
        name = file.removesuffix(".md")
        built = site / f"{name}.html"
        html = one(BeautifulSoup(built.read_text("utf-8"), "html.parser"), "article")
        html = without(html, ".headerlink, [data-explainer], script, style")
        for link in html.select("a:not([href^='http'])"):
            link.unwrap()
        for image in html.select("img"):
            source = built.parent / unquote(str(image["src"]))
            shutil.copy(source, assets)
            image["src"], image["loading"] = f"../assets/{source.name}", "eager"
        return Article(pages.read(root, name), html)

    toc = yaml.safe_load((root / "_toc.yml").read_text("utf-8-sig"))
    chapters = [Chapter("", False, [article(toc["root"])])]
    for part in toc.get("parts") or [toc | {"numbered": True}]:
        for chapter in part["chapters"]:
            files = [entry["file"] for entry in [chapter, *chapter.get("sections", [])]]
            taught = bool(part.get("numbered"))
            chapters.append(
                Chapter(part.get("caption", ""), taught, [*map(article, files)])
            )
    return chapters


def write(
    path: Path, title: str, body: str, kind: str = "sheet", head: str = ""
) -> Path:
    maths = MATHS if 'class="math' in body else ""
    html = FRAME.format(
        title=escape(title), head=head, maths=maths, kind=kind, body=body
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(html, encoding="utf-8")
    return path
