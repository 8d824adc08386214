import asyncio
import json
import subprocess
import sys
import tarfile

import pytest

import student
from bookbuild.classroom import workspace
from bookbuild.render.notebooks import Writer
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
    tiny.run()
    text = Writer(tiny.book.pages["book/a"], Plain(tiny.book, ""), None).notebook()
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


def test_a_students_work_is_never_overwritten(tmp_path):
    source = tmp_path / "_build/html/notebooks/part/a.ipynb"
    source.parent.mkdir(parents=True)
    work = tmp_path / "work"

    def publish(edition):
        source.write_text(json.dumps({"metadata": {"nlpbook": {"edition": edition}}}))
        list(workspace.fill(work, tmp_path / "_build"))
        return sorted(path.name for path in work.rglob("*.ipynb"))

    assert publish("one") == ["a.ipynb"]
    mine = (work / "part/a.ipynb").read_text().replace("{", '{"mine": 1, ', 1)
    (work / "part/a.ipynb").write_text(mine)
    assert publish("one") == ["a.ipynb"]
    assert publish("two") == ["a-two.ipynb", "a.ipynb"]
    (work / "part/a-two.ipynb").write_text("half saved")
    assert publish("two") == ["a-two.ipynb", "a.ipynb"]
    assert (work / "part/a.ipynb").read_text() == mine
    assert (work / "part/a-two.ipynb").read_text() == "half saved"
    with pytest.raises(SystemExit, match="make clean"):
        list(workspace.fill(tmp_path / "_build/mine", tmp_path / "_build"))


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
