"""The whole book, read and checked before anything runs."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from bookbuild.model import pages, stand_ins
from bookbuild.model.errors import PageError
from bookbuild.model.pages import Page
from nlpbook import resources
from nlpbook.resources import inventory


@dataclass
class Book:
    root: Path
    # As their authors wrote them, in reading order. One that cannot be parsed is absent.
    written: dict[str, Page] = field(default_factory=dict)
    # As the site shows them: a page that failed, or lacks its data, has a stand-in.
    pages: dict[str, Page] = field(default_factory=dict)
    dropped: dict[str, Page] = field(default_factory=dict)  # not in _toc.yml
    faults: dict[str, PageError] = field(default_factory=dict)

    def is_whole(self, name: str) -> bool:
        """Whether the site shows the page itself, and not a stand-in."""
        return self.pages[name] is self.written.get(name)

    @property
    def is_complete(self) -> bool:
        return self.pages == self.written

    def has_notebook(self, name: str) -> bool:
        return name in self.written and self.written[name].runs

    def fail(self, name: str, fault: PageError) -> None:
        page = self.written.get(name) or stand_ins.unreadable(self.root, name)
        self.faults[name] = fault
        self.pages[name] = stand_ins.failed(page, fault)

    def misordered(self) -> list[tuple[Page, Page]]:
        """Each page that comes before one of its prerequisites, with that prerequisite."""
        found = []
        later = dict(self.written)
        for page in self.written.values():
            del later[page.name]
            for name in page.front_matter.prerequisites or ():
                if name in later:
                    found.append((page, later[name]))
        return found

    def exit_if_failed(self) -> None:
        """Name every page at fault."""
        if self.faults:
            count = "1 page" if len(self.faults) == 1 else f"{len(self.faults)} pages"
            causes = [
                self.faults[name].at(f"{name}.md") for name in sorted(self.faults)
            ]
            raise SystemExit("\n\n".join(["", f"{count} failed:", *causes]))


def read(root: Path, names: Iterable[str]) -> Book:
    """Those of the pages that are Markdown. A fault in one is noted, and stops no other."""
    book = Book(root)
    for name in names:
        if not (root / f"{name}.md").is_file():
            continue
        try:
            book.pages[name] = book.written[name] = page = pages.read(root, name)
            if lacks_data(page):
                book.pages[name] = stand_ins.without_data(page)
        except PageError as fault:
            book.fail(name, fault)
    book.dropped = pages.drafts(root, book.pages)
    return book


def lacks_data(page: Page) -> bool:
    if not (name := page.front_matter.requires):
        return False
    try:
        return not inventory.is_ready(resources.manifest()[name])
    except resources.FetchError as error:
        raise PageError(1, str(error)) from error
