"""The `bookbuild` command, as it is typed."""

import csv
import os
import shutil

import pytest

from tiny_book import cell

pytestmark = pytest.mark.slow

FIGURE = """
```{code-cell}
:alt: A line.
import matplotlib.pyplot as plt
plt.plot([1, 2]);
```
"""


def bookbuild(tiny, *arguments, fails=False):
    with tiny.start("bookbuild", *map(str, arguments)) as process:
        output = process.communicate()[0]
    assert bool(process.returncode) == fails and "Traceback" not in output, output
    return output


def test_show_prints_one_page_with_its_results(tiny):
    tiny.page("a", "# A\n" + cell("x = 6 * 7\nx") + "It is {eval}`x`.\n" + FIGURE)
    tiny.page("b", cell("1 / 0"))
    output = bookbuild(tiny, "show", "book/a.md")
    assert "--- output\n42\n" in output and "It is 42." in output
    [figure] = tiny.root.glob("_build/figures/*.png")
    assert figure.name in output and figure.read_bytes().startswith(b"\x89PNG")
    assert "b.md:3: ZeroDivisionError" in bookbuild(
        tiny, "show", "book/b.md", fails=True
    )
    assert "not a page" in bookbuild(tiny, "show", "_toc.yml", fails=True)


def test_run_fails_on_a_warning_and_writes_no_site(tiny):
    tiny.page("a", cell("1"))
    bookbuild(tiny, "run")
    tiny.page("a", cell("import warnings; warnings.warn('hm')"))
    assert "book/a.md:3: WARNING" in bookbuild(tiny, "run", fails=True)
    assert not tiny.site.exists()


def test_lab_copies_and_opens_and_mark_reads_what_was_handed_in(
    tiny, tmp_path, monkeypatch
):
    work = tmp_path / "my work"
    tiny.page("a", "# A\n\n```{task} jaccard\n```")
    assert "make book" in bookbuild(tiny, "lab", work, fails=True)
    tiny.build()
    # In place of JupyterLab, which tests/site/test_binder.py drives for real.
    tiny.write("stub/jupyterlab.py", "import os; print('Lab sees', os.listdir())")
    with monkeypatch.context() as patch:
        patch.setenv("PYTHONPATH", str(tiny.root / "stub"), prepend=os.pathsep)
        assert "Lab sees ['a.ipynb']" in bookbuild(tiny, "lab", work)

    tiny.write("book/draft.md", "```{code-cell}\nnever closed")
    bookbuild(tiny, "mark", work)
    with (tiny.root / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        [row] = csv.DictReader(file)
    assert (row["task"], row["result"]) == ("jaccard", "not attempted")
    shutil.copy(tiny.root / "book/draft.md", tiny.root / "book/a.md")
    output = bookbuild(tiny, "mark", work, "--output", "again.csv", fails=True)
    assert "book/a.md:1: {code-cell} is never closed" in output
