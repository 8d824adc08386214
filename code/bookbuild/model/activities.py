"""Tasks and quiz questions, read from where their authors wrote them."""

import ast
import random
from dataclasses import dataclass

from bookbuild.model import listings
from bookbuild.model.pages import Block, PageError, mapping
from nlpbook import practice


@dataclass(frozen=True)
class Task:
    name: str
    title: str
    prompt: str
    hints: list[str]
    starter: str
    solution: str


@dataclass(frozen=True)
class Option:
    text: str
    right: bool
    why: str


@dataclass(frozen=True)
class Quiz:
    name: str
    question: str
    options: list[Option]


def task(block: Block) -> Task:
    name = block.argument
    if not (module := practice.tasks().get(name)):
        raise PageError(block.line, f"{{task}}: there is no task called {name!r}")
    try:
        # Read and not imported, since a task may import a library that is slow to load.
        listing = listings.quote(module, [name])
        hints = ast.literal_eval(
            listings.quote(module, ["HINTS"]).code.partition("=")[2].strip()
        )
    except (LookupError, ValueError, SyntaxError) as error:
        raise PageError(block.line, f"{{task}}: {error}") from error
    title, _, prompt = listing.module_doc.partition("\n\n")
    function = ast.parse(listing.code).body[0]
    if not (
        prompt and isinstance(function, ast.FunctionDef) and ast.get_docstring(function)
    ):
        raise PageError(
            block.line,
            f"task {name} needs a title, a prompt and a function with a docstring",
        )
    head = "\n".join(listing.code.split("\n")[: function.body[0].end_lineno])
    starter = f"{listing.imports}\n\n\n{head}\n    raise NotImplementedError".strip()
    return Task(name, title, prompt, hints, starter, listing.runnable)


def quiz(block: Block) -> Quiz:
    written = mapping(block.body, block.body_line)
    entries = written.get("options")
    if not (block.argument and written.get("question") and isinstance(entries, list)):
        raise PageError(
            block.line, "{quiz} needs a name, a question and a list of options"
        )
    options = []
    for entry in entries:
        keys = set(entry) if isinstance(entry, dict) else set()
        if keys not in ({"right", "why"}, {"wrong", "why"}) or not all(
            isinstance(value, str) and value for value in entry.values()
        ):
            raise PageError(
                block.line,
                f"an option is text under right: or wrong:, and why:; got {entry}",
            )
        text = entry.get("right") or entry["wrong"]
        options.append(Option(text.strip(), "right" in entry, entry["why"].strip()))
    if len(options) < 2 or sum(option.right for option in options) != 1:
        raise PageError(
            block.line, "a quiz has one right option and at least one wrong"
        )
    # Authors may write the right option first. The order is the same in every build.
    random.Random(block.argument).shuffle(options)
    return Quiz(block.argument, written["question"].strip(), options)
