"""A task, read from its module without importing it, which could take seconds."""

import ast

from bookbuild.model import listings
from bookbuild.model.blocks import Task
from bookbuild.model.errors import PageError
from nlpbook import practice


def read(name: str, line: int = 1, number: int = 1) -> Task:
    if not (module := practice.tasks().get(name)):
        raise PageError(line, f"{{task}}: there is no task called {name!r}")
    try:
        quoted = listings.quote(module, [name])
        _, _, listed = listings.quote(module, ["HINTS"]).code.partition("=")
        hints = tuple(ast.literal_eval(listed.strip()))
    except (LookupError, ValueError, SyntaxError) as error:
        raise PageError(line, f"{{task}}: {error}") from error
    title, _, prompt = quoted.module_doc.partition("\n\n")
    function = ast.parse(quoted.code).body[0]
    if not (
        prompt and isinstance(function, ast.FunctionDef) and ast.get_docstring(function)
    ):
        raise PageError(
            line, f"task {name} needs a title, a prompt and a function with a docstring"
        )
    head = "\n".join(quoted.code.split("\n")[: function.body[0].end_lineno])
    starter = f"{quoted.imports}\n\n\n{head}\n    raise NotImplementedError".strip()
    return Task(line, number, name, title, prompt, hints, starter, quoted.runnable)
