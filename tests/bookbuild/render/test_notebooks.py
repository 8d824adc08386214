import asyncio
import json
import subprocess
import sys
import tarfile

import pytest

import student
from bookbuild.render.notebook import render
from bookbuild.render.plain import Plain
from tiny_book import ROOT, cell

PAGE = (
    "# A\n\n```{source} nlpbook.text.tfidf idf\n```\n"
    + cell(
        "from nlpbook.text.tfidf import idf, tfidf\nr = idf([['a'], ['b']])['a']\nprint(r)"
    )
    + cell("assert r > 0.123", "claim")
    + """
It is {eval}`r:.2f`, a {term}`rare <rarity>` $x^2$; see [B](b.md#b) {cite:p}`key`.

:::{admonition} Careful
:class: warning

Still {eval}`r:.1f`.
:::

```{task} jaccard
```

```{reflection}
Why "so"?
```
"""
    + f"\n::::{{solution}}\n{cell('print(6 * 7)')}::::\n"
)


@pytest.fixture
def notebook(tiny):
    tiny.page("a", PAGE)
    tiny.page("b", "# B\n" + cell("1"))
    tiny.write("book/references.bib", "@misc{key, author={Doe, J.}, year={1999}}")
    return rendered(tiny)


def rendered(tiny):
    tiny.run()
    edition = tiny.built.edition
    text = render(edition, edition.book.pages["book/a"], Plain(edition.book, ""))
    return json.loads(text)["cells"]


def sources(cells, kind):
    return [cell["source"] for cell in cells if cell["cell_type"] == kind]


@pytest.mark.slow
def test_a_notebook_is_plain_markdown_with_nothing_given_away(notebook):
    prose, code = ("\n".join(sources(notebook, kind)) for kind in ["markdown", "code"])
    assert "It is 0.69, a rare $x^2$; see [B](b.ipynb) (Doe, 1999)." in prose
    assert "> **Careful**\n>\n> Still 0.7." in prose
    assert "0.123" not in prose + code
    assert "6 * 7" not in code and "6 * 7" in prose.rpartition("<details")[2]
    assert "raise NotImplementedError" in code and "a & b" not in code


@pytest.mark.slow
def test_a_students_edits_take_effect(notebook):
    from nlpbook.reflections import PLACEHOLDER

    edits = {
        "math.log(": "math.log2(",
        "raise NotImplementedError": "return len(first) / 0",
        PLACEHOLDER: 'Because """ \\n {x} $HOME\n!ls',
        'name=""': 'name="Zoë"',
    }
    codes = sources(notebook, "code")
    for old, new in edits.items():
        codes = [code.replace(old, new) for code in codes]
    run = asyncio.run(student.run_all([*codes, "%%answer 1"]))
    said = "".join(map(student.text_of, run.outputs))
    assert said.startswith("1.0\n")
    assert "ZeroDivisionError" in said and "return len(first) / 0" in said
    assert '1. Why "so"?\n\nBecause """ \\n {x} $HOME\n!ls' in said
    assert "zoë-a.txt" in said


@pytest.mark.slow
def test_pictures_and_layout_come_through(tiny):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
    tiny.write("book/tree.svg", svg)
    (tiny.root / "book/a tree.png").write_bytes(b"picture")
    text = "# A\n\n![A tree](<a tree.png>) ![Far](https://example.org/b.png)\n\n"
    text += "```{figure} tree.svg\n:alt: Drawn\n\nIts caption.\n```\n\n"
    text += "::::{grid} 1 1 3 3\n:::{grid-item-card} First\n[](gone.md)\n:::\n::::\n"
    tiny.write("book/gone.md", "# Gone page")
    tiny.page("a", text + cell("1"))
    first, figure, grid = sources(rendered(tiny), "markdown")
    assert "![A tree](data:image/png;base64,cGljdHVyZQ==)" in first
    assert "![Far](<https://example.org/b.png>)" in first
    assert figure.startswith("![Drawn](data:image/png;base64,iVBOR")
    assert figure.endswith("Its caption.")
    assert grid == "> **First**\n>\n> Gone page"


WORKS = r"""
@book{edited, editor={Sch{\"u}tze, H.}, year={1999}}
@misc{undated, title={A {Web} page}}
"""


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("{cite:t}`edited` {cite:p}`undated`", "Schütze (1999) (A Web page, n.d.)"),
        ("```{math} a^2\n```", "$$\na^2\n$$"),
        (":::{only} html\nHere.\n:::", "Here."),
        ("```{literalinclude} x.py\n```", "*This part is on the book's site.*"),
        (":::{card}\nHead\n^^^\nBody\n:::", "> **Card**\n>\n> Head\n> Body"),
        ("![A tree](bad.svg)", "A tree"),
    ],
)
def test_other_myst_is_readable(tiny, written, shown):
    tiny.write("book/references.bib", WORKS)
    (tiny.root / "book/bad.svg").write_bytes(b"<svg \xe9")
    tiny.page("a", written + "\n\n```{reflection}\nWhy?\n```")
    assert sources(rendered(tiny), "markdown")[0] == shown


@pytest.mark.slow
def test_a_notebook_runs_on_the_wheel_made_from_the_source_distribution(
    notebook, tmp_path, monkeypatch
):
    dist, installed = tmp_path / "dist", tmp_path / "installed"

    def run_module(*command):
        subprocess.run(
            [sys.executable, "-m", *command], check=True, capture_output=True
        )

    run_module("build", "--no-isolation", "--outdir", dist, ROOT)
    run_module("pip", "install", "--no-deps", "-t", installed, *dist.glob("*.whl"))
    with tarfile.open(next(dist.glob("*.tar.gz"))) as tar:
        packed = {name.partition("/")[2] for name in tar.getnames()}
    assert {
        "Makefile",
        "environment.yml",
        "_config.yml",
        "_toc.yml",
        "book/index.md",
    } <= packed
    assert not any(name.startswith((".conda", "_build")) for name in packed)

    monkeypatch.setenv("PYTHONPATH", str(installed))
    last = "from nlpbook import corpora; corpora.examples('persuasion_queries'); resources.DATA"
    run = asyncio.run(student.run_all([*sources(notebook, "code"), last]))
    assert str(installed) in student.text_of(run.outputs[-1])
