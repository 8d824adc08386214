"""The book as one PDF. Firefox prints each page; we add contents, numbers and bookmarks."""

import base64
import io
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from markupsafe import Markup
from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import ContentStream, DictionaryObject, NameObject
from selenium.webdriver.common.print_page_options import PrintOptions

from bookbuild.kit import browser, documents, sheets
from bookbuild.kit.course import Chapter

BROWSERS = 4  # a printing Firefox spends most of its time waiting on timers
READY = """
const done = arguments[0];
Promise.resolve(window.MathJax?.startup.promise)
  .then(() => document.fonts.ready).then(() => done());
"""


def _entries(chapters: list[Chapter]) -> Iterator[tuple[int, str, Markup | None]]:
    """The depth, title and HTML of each line of the contents. A part has no HTML."""
    part = ""
    for chapter in chapters:
        if chapter.part != part:
            part = chapter.part
            yield 0, part, None
        depth = 1 if part else 0
        first, *rest = chapter.articles
        yield depth, first.title, first.html.unanswered()
        for article in rest:
            yield depth + 1, article.title, article.html.unanswered()
    yield 0, "Solutions and answers", None
    for chapter in chapters:
        if any(sheets.answers(article) for article in chapter.articles):
            yield 1, chapter.title, sheets.key(chapter, "Answers")


def _print(bodies: list[Markup], book: str, kit: Path) -> list[PdfReader]:
    options = PrintOptions()
    options.page_width, options.page_height = 21.0, 29.7  # A4, in centimetres
    options.margin_left = options.margin_right = options.margin_top = 2.0
    options.margin_bottom = 2.2
    options.background, options.shrink_to_fit = True, False
    printed: dict[int, str] = {}

    def print_share(first: int) -> None:
        scratch = kit / "assets" / f"printing{first}.html"
        with browser.firefox() as firefox:
            for n in range(first, len(bodies), BROWSERS):
                firefox.get(documents.write(scratch, book, bodies[n]).as_uri())
                firefox.execute_async_script(READY)
                printed[n] = firefox.print_page(options)
        scratch.unlink()

    with ThreadPoolExecutor(BROWSERS) as pool:
        list(pool.map(print_share, range(min(BROWSERS, len(bodies)))))
    return [
        PdfReader(io.BytesIO(base64.b64decode(printed[n]))) for n in sorted(printed)
    ]


def _stamp(page: PageObject, number: int) -> None:
    """Write the number at the page's foot, in a font that every PDF reader has."""

    def named(**entries: str) -> DictionaryObject:
        pairs = ((f"/{key}", f"/{value}") for key, value in entries.items())
        return DictionaryObject({NameObject(k): NameObject(v) for k, v in pairs})

    font = named(Type="Font", Subtype="Type1", BaseFont="Helvetica")
    fonts = DictionaryObject({NameObject("/Folio"): font})
    left = page.mediabox.width / 2 - 2.5 * len(str(number))
    text = ContentStream(None, None)
    text.set_data(f"BT 0 g /Folio 9 Tf {left} 32 Td ({number}) Tj ET".encode())
    stamp = PageObject.create_blank_page(None, page.mediabox.width, 60)
    stamp[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): fonts})
    stamp[NameObject("/Contents")] = text
    page.merge_page(stamp)
    page.compress_content_streams()


def write_pdf(chapters: list[Chapter], book: str, path: Path) -> None:
    entries = list(_entries(chapters))
    printed = iter(_print([html for _, _, html in entries if html], book, path.parent))
    writer = PdfWriter()
    contents = []
    for depth, title, html in entries:
        contents.append((depth, title, len(writer.pages)))
        for page in next(printed).pages if html else []:
            _stamp(writer.add_page(page), len(writer.pages))

    cover = documents.render("contents.html", book=book, contents=contents)
    front = _print([cover], book, path.parent)[0].pages
    for n, page in enumerate(front):
        writer.insert_page(page, n)
    roman: Any = "/r"
    decimal: Any = "/D"
    writer.set_page_label(0, len(front) - 1, roman)
    writer.set_page_label(len(front), len(writer.pages) - 1, decimal, start=1)
    parents: dict[int, Any] = {}
    for depth, title, start in contents:
        parent = parents.get(depth - 1)
        parents[depth] = writer.add_outline_item(title, start + len(front), parent)
    writer.add_metadata({"/Title": book})
    writer.compress_identical_objects()
    writer.write(path)
