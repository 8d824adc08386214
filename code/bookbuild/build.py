"""Parses, runs and expands the pages. One that fails does not stop the others."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from bookbuild.model import pages
from bookbuild.model.pages import Page, PageError
from bookbuild.render import myst, stand_ins
from bookbuild.render.book import Book
from bookbuild.render.notebooks import Writer
from bookbuild.render.plain import Plain
from bookbuild.run import schedule
from bookbuild.run.cache import Cache
from bookbuild.run.steps import Results, steps
from nlpbook import resources
from nlpbook.resources import inventory


def prepare(
    root: Path, build: Path, names: Iterable[str], say: Callable[[str], None]
) -> Book:
    book = Book(root)
    for name in names:
        _read(book, name, say)
    for path in sorted(root.glob("book/**/*.md")):
        name = path.relative_to(root).with_suffix("").as_posix()
        if name not in book.pages:
            with suppress(PageError):  # no concern of this build
                book.dropped[name] = pages.read(root, name)

    running = [page for page in book.pages.values() if steps(page)]
    try:
        book.records, faults = schedule.refresh(
            running, Cache(root, build / ".runs"), say
        )
    except resources.FetchError as error:
        raise SystemExit(str(error)) from error
    for name, fault in faults.items():
        _fail(book, name, fault)
    # Again after any fault, because the indexes quote the page that had it.
    while faults := _expand(book):
        for name, fault in faults.items():
            _fail(book, name, fault)
    for name, page in (book.pages | book.unrun).items():
        if page.runs and (name not in book.unrun or _is_sound(book, page)):
            book.with_notebooks[name] = page
    return book


def _is_sound(book: Book, page: Page) -> bool:
    """Whether a notebook can be made of a page that was not run."""
    try:
        Writer(page, Plain(book, ""), None).notebook()
    except PageError:
        return False
    return True


def lacks_data(page: Page) -> bool:
    if not (name := page.front_matter.get("requires")):
        return False
    if not (resource := resources.manifest().get(name)):
        raise PageError(1, f"requires: the manifest has no entry {name!r}")
    try:
        return not inventory.is_ready(resource)
    except resources.FetchError as error:
        raise PageError(1, str(error)) from error


def _read(book: Book, name: str, say: Callable[[str], None]) -> None:
    try:
        book.pages[name] = page = pages.read(book.root, name)
        if lacks_data(page):
            say(f"Shortening {page.file}: it needs data that is not here")
            book.unrun[name], book.pages[name] = page, stand_ins.without_data(page)
    except PageError as fault:
        book.pages.setdefault(name, stand_ins.unreadable(book.root, name))
        _fail(book, name, fault)


def _fail(book: Book, name: str, fault: PageError) -> None:
    page = book.unrun.setdefault(name, book.pages[name])
    book.faults[name] = fault
    book.pages[name] = stand_ins.failed(page, fault)
    book.records.pop(name, None)


def _expand(book: Book) -> dict[str, PageError]:
    for name, page in book.pages.items():
        record = book.records.get(name)
        book.results[name] = Results(page, record.outputs if record else None)
    faults = {}
    for name, page in book.pages.items():
        try:
            book.expanded[name] = myst.expand(book, page)
        except PageError as fault:
            faults[name] = fault
    return faults
