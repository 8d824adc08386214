"""Puts the values of {eval} roles into a block's text, where they stay text."""

import re

from bookbuild.model import inline
from bookbuild.model.blocks import Block
from bookbuild.run.results import Results


def fill(results: Results, block: Block, text: str) -> str:
    """For text that is Markdown."""

    def escaped(value: inline.Value) -> str:
        found = results.value(block, value)
        if found is None:  # a page that was not run shows the code instead
            return f"`{value.expression}`"
        found = re.sub(r"([\\`*_\[\]<>$&|{}#~])", r"\\\1", found)
        starts_line = not text[: value.start].rpartition("\n")[2].strip()
        if starts_line and re.match(r"\d+[.)]\s", found + text[value.end :]):
            return f"&#{ord(found[0])};{found[1:]}"  # or it would start a list
        return found

    return inline.rewrite(text, inline.values(text), escaped)


def fill_plain(results: Results, block: Block, text: str) -> str:
    """For text that is not."""
    values = inline.values(text)
    return inline.rewrite(text, values, lambda value: results.value(block, value))
