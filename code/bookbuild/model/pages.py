"""Parses a page, once, into the blocks from which site and notebooks are made."""

import ast
import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml
from markdown_it import MarkdownIt
from mdit_py_plugins.colon_fence import colon_fence_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

TAGS = {"claim", "slide", "remove-input", "hide-input", "hide-output"}
TOP_LEVEL_ONLY = (
    r"code-cell|source|task|quiz|reflection|exercise|solution|experiment|explainer"
)

_MARKDOWN = (
    MarkdownIt().use(colon_fence_plugin).use(front_matter_plugin).disable("inline")
)


class PageError(Exception):
    """A fault in a page, worded for its author."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line

    def at(self, file: str) -> str:
        return f"{file}:{self.line}: {self}"


@dataclass(eq=False)
class Block:
    """Prose (whose name is ""), a plain fenced listing ("fence"), or a directive."""

    line: int
    raw: str
    name: str = ""
    argument: str = ""
    options: dict[str, Any] = field(default_factory=dict)
    body: str = ""
    body_line: int = 0
    children: list["Block"] = field(default_factory=list)  # of a solution

    @property
    def tags(self) -> list[str]:
        return list(self.options.get("tags", []))

    @property
    def is_private(self) -> bool:
        """Whether this is code that a student's notebook does not run."""
        hidden = {"claim", "remove-input"} & set(self.tags)
        return bool(hidden) or self.name in {"solution", "explainer"}


@dataclass
class Page:
    name: str  # Sphinx's name for it, such as book/mining/counting
    path: Path
    front_matter: dict[str, Any]
    blocks: list[Block]

    @property
    def file(self) -> str:
        return f"{self.name}.md"

    @property
    def title(self) -> str:
        headings = (re.search(r"^# (.+)", b.raw, re.M) for b in self.named(""))
        return next((heading[1] for heading in headings if heading), self.name)

    @property
    def minutes(self) -> int:
        """Reading time, at 150 words of prose or 8 lines of code a minute."""
        code = [b.body for b in self.named("code-cell") if not b.is_private]
        prose = [b.raw for b in self.blocks if b.name in {"", "admonition", "quiz"}]
        lines = sum(len(re.findall(r"\S.*", text)) for text in code)
        return 5 * max(1, round((len(" ".join(prose).split()) / 150 + lines / 8) / 5))

    def resolve(self, target: str) -> str:
        """The name of the page to which a link on this one leads."""
        file = target.partition("#")[0] or self.path.name
        joined = posixpath.join("/", posixpath.dirname(self.name), file)
        return posixpath.normpath(joined).lstrip("/").removesuffix(".md")

    @property
    def runs(self) -> bool:
        """Whether there is anything for a student to run, and so a notebook."""
        kinds = {"code-cell", "task", "reflection"}
        return any(b.name in kinds and not b.is_private for b in self.blocks)

    def named(self, name: str) -> Iterator[Block]:
        """The blocks of one kind, those inside solutions included."""
        for block in self.blocks:
            yield from (b for b in [block, *block.children] if b.name == name)


def read(root: Path, name: str) -> Page:
    path = root / f"{name}.md"
    try:
        blocks = parse(path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise PageError(line, "save this page as UTF-8") from error
    front_matter = {}
    if blocks and blocks[0].name == "front_matter":
        front_matter = blocks.pop(0).options
    return Page(name, path, front_matter, blocks)


def parse(text: str, first_line: int = 1) -> list[Block]:
    lines = text.split("\n")
    blocks: list[Block] = []

    def add_prose(start: int, end: int) -> None:
        prose = "\n".join(lines[start:end])
        if prose.strip():
            blank = len(prose) - len(prose.lstrip("\n"))
            blocks.append(Block(first_line + start + blank, prose.strip("\n")))

    done = 0
    for token in _MARKDOWN.parse(text):
        if token.type not in {"fence", "colon_fence", "front_matter"} or not token.map:
            continue
        start, end = token.map
        line = first_line + start
        if token.level:
            _refuse_nested(lines[start], line)
            continue
        add_prose(done, start)
        done = end
        block = Block(line, "\n".join(lines[start:end]), "fence", body=token.content)
        if token.type == "front_matter":
            block.name, block.options = token.type, mapping(token.content, line + 1)
        elif directive := re.match(r"\{([\w:-]+)\}(.*)", token.info.strip()):
            if end - start < 2 or not lines[end - 1].strip().startswith(token.markup):
                raise PageError(line, f"{{{directive[1]}}} is never closed")
            block.name, block.argument = directive[1], directive[2].strip()
            _read_directive(block)
        blocks.append(block)
    add_prose(done, len(lines))
    return blocks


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
    if not isinstance(found, dict):
        raise PageError(line, "expected YAML of the form `key: value`")
    return found


def _read_directive(block: Block) -> None:
    text = block.body
    if head := re.match(r"---\n(.*?)\n---\n", text, re.S):
        block.options = mapping(head[1], block.line + 2)
    elif head := re.match(r"(?::[\w-]+:.*\n)+", text):
        for key, value in re.findall(r"^:([\w-]+): *(.*)", head[0], re.M):
            block.options[key] = value
    rest = text[head.end() :] if head else text
    block.body = rest.strip("\n")
    skipped = text[: len(text) - len(rest.lstrip("\n"))]
    block.body_line = block.line + 1 + skipped.count("\n")

    if block.name == "code-cell":
        _check_cell(block)
    elif block.name == "solution":
        block.children = parse(block.body, block.body_line)
    else:
        for offset, inner in enumerate(block.body.split("\n")):
            _refuse_nested(inner, block.body_line + offset)


def _refuse_nested(text: str, line: int) -> None:
    # Sphinx would only warn, and a nested claim would never run.
    if found := re.match(rf"[\s>]*[`:~]{{3,}} *\{{({TOP_LEVEL_ONLY})\}}", text):
        raise PageError(line, f"{{{found[1]}}} cannot stand inside another block")


def _check_cell(cell: Block) -> None:
    if isinstance(tags := cell.options.get("tags"), str):
        cell.options["tags"] = re.findall(r"[\w-]+", tags)
    if unknown := set(cell.tags) - TAGS:
        raise PageError(
            cell.line,
            f"unknown tag {min(unknown)!r}; there are {', '.join(sorted(TAGS))}",
        )
    if "claim" in cell.tags:
        try:
            tree = ast.parse(cell.body)
        except SyntaxError as error:
            line = cell.body_line + (error.lineno or 1) - 1
            raise PageError(line, f"SyntaxError: {error.msg}") from error
        if not any(isinstance(node, ast.Assert) for node in ast.walk(tree)):
            raise PageError(cell.line, "this claim asserts nothing")
