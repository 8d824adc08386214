"""The whole book: its pages in reading order, and what has been made of each."""

from dataclasses import dataclass, field
from pathlib import Path

from bookbuild.model.pages import Page, PageError
from bookbuild.run.cache import Record
from bookbuild.run.steps import Results


@dataclass
class Book:
    root: Path
    pages: dict[str, Page] = field(default_factory=dict)
    dropped: dict[str, Page] = field(default_factory=dict)  # not in _toc.yml
    records: dict[str, Record] = field(default_factory=dict)
    results: dict[str, Results] = field(default_factory=dict)
    expanded: dict[str, str] = field(default_factory=dict)
    faults: dict[str, PageError] = field(default_factory=dict)
    # A page that failed, or lacks its data, is in `pages` as a short stand-in that says
    # so. Here is the page itself, from which its notebook is made.
    unrun: dict[str, Page] = field(default_factory=dict)
    with_notebooks: dict[str, Page] = field(default_factory=dict)

    def exit_if_failed(self) -> None:
        """Name every page at fault."""
        if self.faults:
            count = "1 page" if len(self.faults) == 1 else f"{len(self.faults)} pages"
            causes = [
                self.faults[name].at(f"{name}.md") for name in sorted(self.faults)
            ]
            raise SystemExit("\n\n".join(["", f"{count} failed:", *causes]))
