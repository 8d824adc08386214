"""Finds the roles, links and images in a text, and where each stands in it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.helpers import parseLinkLabel
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.myst_role import myst_role_plugin

_MARKDOWN = MarkdownIt().use(myst_role_plugin)
# A value may stand anywhere, even in a link's text or address.
_ROLES_ONLY = MarkdownIt("zero").enable(["backticks", "escape"]).use(myst_role_plugin)
_FORMAT = re.compile(r"(.+?)(?::([+,]*(?:\.\d+)?[%defg]))?", re.S)


@dataclass(frozen=True)
class Span:
    start: int
    end: int


@dataclass(frozen=True)
class Value(Span):
    """An {eval} role."""

    expression: str
    spec: str  # how to format it


@dataclass(frozen=True)
class Role(Span):
    name: str
    content: str


@dataclass(frozen=True)
class Link(Span):
    text: str
    target: str

    @property
    def is_external(self) -> bool:
        return is_address(self.target)


@dataclass(frozen=True)
class Image(Span):
    alt: str
    target: str


def is_address(target: str) -> bool:
    """Whether a target is a full address, and not a file of the book."""
    return bool(re.match(r"[A-Za-z][\w+.-]*:|//", target))


@lru_cache(maxsize=4096)
def values(text: str) -> tuple[Value, ...]:
    if "{eval}" not in text:
        return ()
    found = []
    for start, end in _stretches(_ROLES_ONLY, text):
        if text.startswith("{eval}`", start):
            content = text[start:end].removeprefix("{eval}").strip("`")
            parts = _FORMAT.fullmatch(re.sub(r"\s*\n\s*", " ", content).strip())
            if parts:
                found.append(Value(start, end, parts[1], parts[2] or ""))
    return tuple(found)


@lru_cache(maxsize=4096)
def marks(text: str) -> tuple[Role | Link | Image, ...]:
    """The outermost ones. A link's text may hold more."""
    if "](" not in text and "}`" not in text:
        return ()
    found: list[Role | Link | Image] = []
    for start, end in _stretches(_MARKDOWN, text):
        source = text[start:end]
        if len(source) == 1 or source[0] not in "{[!":
            continue
        first, *_ = _MARKDOWN.parseInline(source)[0].children or []
        if first.type == "myst_role":
            found.append(Role(start, end, first.meta["name"], first.content))
        elif first.type == "image":
            target = _MARKDOWN.normalizeLinkText(str(first.attrs["src"]))
            found.append(Image(start, end, first.content, target))
        elif first.type == "link_open":
            label_end = parseLinkLabel(StateInline(source, _MARKDOWN, {}, []), 0)
            target = _MARKDOWN.normalizeLinkText(str(first.attrs["href"]))
            found.append(Link(start, end, source[1:label_end], target))
    return tuple(found)


def rewrite[S: Span](
    text: str, spans: tuple[S, ...], change: Callable[[S], str | None]
) -> str:
    """The text with each span changed, except those for which `change` gives None."""
    pieces, done = [], 0
    for span in spans:
        if (new := change(span)) is not None:
            pieces += [text[done : span.start], new]
            done = span.end
    return "".join(pieces) + text[done:]


def questions(paragraph: str) -> list[str]:
    """A paragraph, cut after each question that ends outside code, links and emphasis.

    >>> questions("Who? Is *Why? When?* or `a? b` a title? We ask.")
    ['Who?', 'Is *Why? When?* or `a? b` a title?', 'We ask.']
    """
    pieces, done = [], 0
    for mark in re.finditer(r"\?\s+", paragraph):
        before, after = paragraph[done : mark.start() + 1], paragraph[mark.end() :]
        # A cut inside some markup would undo it, and so change the HTML.
        apart = f"{_MARKDOWN.renderInline(before)} {_MARKDOWN.renderInline(after)}"
        if apart == _MARKDOWN.renderInline(f"{before} {after}"):
            pieces.append(before)
            done = mark.end()
    return [*pieces, paragraph[done:]]


def _stretches(parser: MarkdownIt, text: str) -> Iterator[tuple[int, int]]:
    """Where each token starts and ends, which markdown-it's own tokens do not say."""
    state = StateInline(text, parser, {}, [])
    while state.pos < state.posMax:
        start = state.pos
        parser.inline.skipToken(state)
        yield start, state.pos
