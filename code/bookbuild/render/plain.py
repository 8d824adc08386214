"""MyST as plain Markdown, which JupyterLab, VS Code and Colab all render."""

import posixpath
import re
from functools import cached_property
from typing import Any

from bookbuild.model import pages
from bookbuild.model.pages import Block, Page
from bookbuild.render.book import Book

INLINE = re.compile(
    r"\{(?P<role>[\w:-]+)\}`(?P<content>[^`]+)`"
    r"|(?P<ticks>`+).+?(?P=ticks)"  # code, which stays as it is
    r"|\[(?P<text>[^\[\]]*)\]\((?P<target>(?!\w+:)[^)\s]+)\)",
    re.S,
)


def notebook_path(name: str) -> str:
    """Where a page's notebook is, below the site or the student's folder."""
    return f"notebooks/{name.removeprefix('book/')}.ipynb"


class Plain:
    def __init__(self, book: Book, site: str) -> None:
        """`site` is the address of the published book, or empty."""
        self.book, self.site = book, site.rstrip("/")

    def block(self, block: Block, page: Page, text: str) -> str:
        """`text` is the block's source with its values filled in."""
        if block.name == "fence":
            return text
        if not block.name:
            return self.inline(
                re.sub(r"^(\(.+\)=|%.*)$\n?", "", text, flags=re.M), page
            )
        [filled] = pages.parse(text)
        if filled.name == "math":
            return f"$$\n{filled.body}\n$$"
        if filled.name in {"code-block", "code"}:
            return f"```{filled.argument}\n{filled.body}\n```"
        title = filled.argument or filled.name.capitalize()
        return self.callout(title, filled.body, page)

    def callout(self, title: str, body: str, page: Page) -> str:
        inner = (self.block(b, page, b.raw) for b in pages.parse(body))
        text = "\n\n".join([f"**{self.inline(title, page)}**", *inner])
        return "\n".join(f"> {line}".rstrip() for line in text.split("\n"))

    def inline(self, text: str, page: Page) -> str:
        def convert(found: re.Match[str]) -> str:
            if found["role"]:
                return self._role(found["role"], found["content"], page)
            if found["target"]:
                return self._link(found["text"], found["target"], page)
            return found[0]

        return INLINE.sub(convert, text)

    def _role(self, role: str, content: str, page: Page) -> str:
        titled = re.fullmatch(r"(.+?)\s*<(.+)>", content, re.S)
        text, target = titled.groups() if titled else (content, content)
        if role.startswith("cite"):
            works = [self._cite(key.strip(), role) for key in content.split(",")]
            return "; ".join(works) if role == "cite:t" else f"({'; '.join(works)})"
        if role == "doc":
            return self._link(text if titled else "", f"{target}.md", page)
        return f"${content}$" if role == "math" else text

    def _link(self, text: str, target: str, page: Page) -> str:
        name, anchor = page.resolve(target), target.partition("#")[2]
        if not (other := self.book.pages.get(name)):
            return text
        text = text or other.title
        if self.site:
            return f"[{text}]({self.site}/{name}.html{'#' * bool(anchor)}{anchor})"
        if name in self.book.with_notebooks and name != page.name:
            here = posixpath.dirname(notebook_path(page.name))
            return f"[{text}]({posixpath.relpath(notebook_path(name), here)})"
        return text

    @cached_property
    def _works(self) -> dict[str, Any]:
        from pybtex.database import parse_file

        files = (self.book.root / "book").glob("**/*.bib")
        return {k: work for f in files for k, work in parse_file(f).entries.items()}

    def _cite(self, key: str, role: str) -> str:
        if not (work := self._works.get(key)):
            return key  # Sphinx has warned of it
        names = [
            " ".join(p.prelast_names + p.last_names) for p in work.persons["author"]
        ]
        who = " and ".join(names) if len(names) < 3 else f"{names[0]} et al."
        who, year = re.sub("[{}]", "", who), work.fields["year"]
        text = f"{who} ({year})" if role == "cite:t" else f"{who}, {year}"
        return f"[{text}]({work.fields['url']})" if "url" in work.fields else text
