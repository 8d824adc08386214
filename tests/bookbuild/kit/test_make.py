"""The kit of a tiny book whose contents are unusual."""

import pytest
from pypdf import PdfReader

from bookbuild.kit.make import make

pytestmark = pytest.mark.slow

TOC = """
format: jb-book
root: book/index
chapters:
  - file: book/a
    sections:
      - file: book/b
        sections:
          - file: book/deep
  - url: https://example.org
    title: Elsewhere
"""
OBJECTIVES = """
:::{admonition} Aims
:class: objectives

Is `a? b` code? "Why" not?

- Count.
:::
"""
INCLUDE = "\n```{include} part.txt\n```\n"
QUIZ = """
```{quiz} deep_one
question: Is $x$ deep?
options: [{right: Very, why: '"Right." is its name.'}, {wrong: Hardly, why: Look down.}]
```
"""


def test_nested_pages_and_addresses_and_a_failure_that_loses_nothing(tiny):
    tiny.page("a", "# Apples\n" + OBJECTIVES)
    tiny.page("b", "# Boats\n\n![A tree](http://127.0.0.1:9/tree.png)\n" + INCLUDE)
    tiny.write("book/part.txt", ":::{warning}\nMind the gap.\n:::")
    tiny.page("deep", "# Depths\n\n$x$\n" + QUIZ)
    tiny.write("_toc.yml", TOC)
    tiny.build("-W")
    make(tiny.root, print)
    kit = tiny.root / "_build/kit"
    deck = (kit / "slides/a.html").read_text("utf-8")
    assert "code?</p>" in deck and "<p>“Why” not?</p>" in deck
    assert "<p>“Right.” is its name.</p>" in deck and "<strong>Right." not in deck
    assert "<text>deep_one</text>" in (kit / "questions.xml").read_text("utf-8")
    plan = (kit / "plans/term.html").read_text("utf-8")
    assert "Depths" in plan and "Mind the gap" in plan
    assert "Depths" in PdfReader(kit / "book.pdf").pages[1].extract_text()

    tiny.write("book/deep.md", "# Depths\n" + QUIZ.replace("deep_one", "renamed"))
    with pytest.raises(SystemExit, match=r"does not show book/deep\.md as it is now"):
        make(tiny.root, print)
    assert (kit / "slides/a.html").read_text("utf-8") == deck
