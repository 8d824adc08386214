"""Cuts MyST into prose, fences and directives, with no idea of what a directive means."""

import re
from dataclasses import dataclass
from typing import Any

import yaml
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.colon_fence import colon_fence_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from bookbuild.model.blocks import Fence, Heading, Prose
from bookbuild.model.errors import PageError

_MARKDOWN = MarkdownIt().use(colon_fence_plugin).disable("inline")
_FRONT_MATTER = MarkdownIt("zero").use(front_matter_plugin).disable("inline")
_DIRECTIVE = re.compile(r"\{([\w:-]+)\}(.*)")


@dataclass(frozen=True)
class Written:
    """A directive as its author wrote it."""

    line: int
    name: str
    argument: str
    options: dict[str, Any]
    body: str
    body_line: int
    opening: str  # its lines before the body
    closing: str  # and after
    is_indented: bool = False  # in a list or a quotation, and so part of some Prose too


def front_matter(text: str) -> tuple[dict[str, Any], int]:
    """A page's front matter, and how many lines it takes."""
    match _FRONT_MATTER.parse(text):
        case [Token(type="front_matter", content=content, map=[_, end]), *_]:
            return mapping(content, 2), end
    return {}, 0


def split(text: str, first_line: int = 1) -> list[Prose | Fence | Written]:
    lines = text.split("\n")
    tokens = _MARKDOWN.parse(text)
    parts: list[Prose | Fence | Written] = []
    done = 0
    for token in tokens:
        if token.type not in {"fence", "colon_fence"} or not token.map:
            continue
        start, end = token.map
        part = _fenced(token, lines[start:end], first_line + start)
        if not token.level:
            parts += _prose(lines, range(done, start), tokens, first_line)
            parts.append(part)
            done = end
        elif isinstance(part, Written):
            parts.append(part)
    return parts + _prose(lines, range(done, len(lines)), tokens, first_line)


def mapping(text: str, line: int) -> dict[str, Any]:
    """YAML whose values all stay text: an option "no" or "0.50" is kept as typed."""
    try:
        found = yaml.load(text, yaml.CBaseLoader) or {}
    except yaml.MarkedYAMLError as error:
        offset = error.problem_mark.line if error.problem_mark else 0
        raise PageError(
            line + offset,
            f"invalid YAML: {error.problem}. Text that holds ': ' or starts with "
            "punctuation goes on the lines below a >-",
        ) from error
    except yaml.YAMLError as error:  # such as a control character, pasted from a PDF
        raise PageError(line, f"invalid YAML: {error}") from error
    if not isinstance(found, dict):
        raise PageError(line, "expected YAML of the form `key: value`")
    return found


def paragraphs(text: str) -> list[range]:
    """The lines of each paragraph that is not in a list or a quotation."""
    opened = [t for t in _MARKDOWN.parse(text) if t.type == "paragraph_open"]
    return [range(*token.map) for token in opened if token.map and not token.level]


def _prose(
    lines: list[str], stretch: range, tokens: list[Token], first_line: int
) -> list[Prose]:
    """The stretch as one block, or as none if it is blank."""
    filled = [number for number in stretch if lines[number].strip()]
    if not filled:
        return []
    start, end = filled[0], filled[-1] + 1
    headings = []
    for place, token in enumerate(tokens):
        if token.type == "heading_open" and token.map and token.map[0] in stretch:
            above, below = token.map[0] - start, token.map[1] - start
            text = tokens[place + 1].content
            headings.append(Heading(int(token.tag[1]), text, above, below))
    return [Prose(first_line + start, "\n".join(lines[start:end]), tuple(headings))]


def _fenced(token: Token, lines: list[str], line: int) -> Fence | Written:
    directive = _DIRECTIVE.match(token.info.strip())
    if not directive:
        code = token.content.removesuffix("\n")
        return Fence(line, "\n".join(lines), token.info.strip(), code)
    name, argument = directive[1], directive[2].strip()
    is_closed = len(lines) > 1 and lines[-1].strip().startswith(token.markup)
    if not is_closed and not token.level:
        raise PageError(line, f"{{{name}}} is never closed")

    options: dict[str, Any] = {}
    if head := re.match(r"---\n(.*?)\n---\n", token.content, re.S):
        options = mapping(head[1], line + 2)
    elif head := re.match(r"(?::[\w-]+:.*\n)+", token.content):
        options = dict(re.findall(r"^:([\w-]+): *(.*)", head[0], re.M))
    rest = token.content[head.end() if head else 0 :].lstrip("\n")
    body = rest.rstrip("\n")
    start = 1 + token.content.count("\n") - rest.count("\n")
    end = start + len(body.split("\n")) if body else start
    return Written(
        line,
        name,
        argument,
        options,
        body,
        body_line=line + start,
        opening="\n".join(lines[:start]),
        closing="\n".join(lines[end:]),
        is_indented=token.level > 0,
    )
