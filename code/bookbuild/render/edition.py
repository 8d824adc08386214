"""The book together with its results: all that there is to render."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bookbuild.model.book import Book
from bookbuild.model.pages import Page
from bookbuild.run.cache import Record
from bookbuild.run.results import Results


@dataclass
class Edition:
    book: Book
    records: Mapping[str, Record]
    _results: dict[Page, Results] = field(default_factory=dict)

    def record(self, page: Page) -> Record | None:
        """Of its last run, unless that cannot be shown."""
        return self.records.get(page.name) if self.book.is_whole(page.name) else None

    def results(self, page: Page) -> Results:
        record = self.record(page)
        if not record:
            return Results(page)
        if page not in self._results:
            self._results[page] = Results(page, record.outputs)
        return self._results[page]

    def warnings(self) -> list[tuple[Page, int, str]]:
        """Each with its page and line."""
        found = []
        for page, needed in self.book.misordered():
            text = f"this page builds on {needed.file}, which _toc.yml puts after it"
            found.append((page, 1, text))
        for page in self.book.pages.values():
            found += [(page, line, text) for line, text in self.results(page).warnings]
        return found
