"""MyST's roles, links and images as plain Markdown, which every notebook editor renders."""

import posixpath
import re
from functools import cached_property
from typing import Any

from pybtex.database import parse_file
from pybtex.richtext import Text

from bookbuild.model import inline
from bookbuild.model.book import Book
from bookbuild.model.pages import Page
from bookbuild.render import images


class Plain:
    def __init__(self, book: Book, site: str) -> None:
        """`site` is the address of the published book, or empty."""
        self.book, self.site = book, site.rstrip("/")

    def convert(self, text: str, page: Page) -> str:
        def change(mark: inline.Role | inline.Link | inline.Image) -> str | None:
            match mark:
                case inline.Role():
                    return self._role(mark, page)
                case inline.Image():
                    return self.image(mark.alt, mark.target, page)
                case inline.Link():
                    label = self.convert(mark.text, page)
                    if not mark.is_external:
                        return self._link(label, mark.target, page)
                    source = text[mark.start : mark.end]
                    return source.replace(mark.text, label, 1)

        return inline.rewrite(text, inline.marks(text), change)

    def image(self, alt: str, target: str, page: Page) -> str:
        if inline.is_address(target):
            return f"![{alt}](<{target}>)"
        return images.from_file(self.book.root / page.resolve(target), alt)

    def _role(self, role: inline.Role, page: Page) -> str:
        if role.name == "math":
            return f"${role.content}$"
        if role.name.startswith("cite"):
            works = [
                self._cite(key.strip(), role.name) for key in role.content.split(",")
            ]
            return (
                "; ".join(works) if role.name == "cite:t" else f"({'; '.join(works)})"
            )
        titled = re.fullmatch(r"(.+?)\s*<(.+)>", role.content, re.S)
        text, target = titled.groups() if titled else (role.content, role.content)
        if role.name == "doc":
            return self._link(text if titled else "", f"{target}.md", page)
        return text

    def _link(self, text: str, target: str, page: Page) -> str:
        name, anchor = page.resolve(target), target.partition("#")[2]
        if dropped := self.book.dropped.get(name):
            return text or dropped.title
        if not (other := self.book.pages.get(name)):
            return text
        text = text or other.title
        if self.site:
            place = f"{name}.html#{anchor}" if anchor else f"{name}.html"
            return f"[{text}]({self.site}/{place})"
        if self.book.has_notebook(name) and name != page.name:
            here = posixpath.dirname(page.notebook)
            return f"[{text}]({posixpath.relpath(other.notebook, here)})"
        return text

    @cached_property
    def _works(self) -> dict[str, Any]:
        works = {}
        for file in (self.book.root / "book").glob("**/*.bib"):
            works.update(parse_file(file).entries)
        return works

    def _cite(self, key: str, role: str) -> str:
        if not (work := self._works.get(key)):
            return key  # Sphinx has warned of it
        people = work.persons.get("author") or work.persons.get("editor") or []
        names = [" ".join(each.prelast_names + each.last_names) for each in people]
        who = " and ".join(names) if len(names) < 3 else f"{names[0]} et al."
        who = Text.from_latex(who or work.fields.get("title", key)).render_as("text")
        year = work.fields.get("year", "n.d.")
        text = f"{who} ({year})" if role == "cite:t" else f"{who}, {year}"
        return f"[{text}]({work.fields['url']})" if "url" in work.fields else text
