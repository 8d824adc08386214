"""After any edits and interruptions, a build that exits 0 leaves a clean build's site."""

import hashlib
import itertools
import os
import random
import shutil
import sys

import pytest

from bookbuild.site.seal import Seal
from tiny_book import ROOT, TinyBook, cell

pytestmark = pytest.mark.slow

FIGURE = """
```{{code-cell}}
:alt: A square.
from IPython.display import SVG
from n import N
SVG(f'<svg xmlns="http://www.w3.org/2000/svg"><rect width="{{N}}" height="{}"/></svg>')
```
"""
WORKS = "@misc{one, author={Doe, J.}, title={First}, year={1999}}\n"
WORKS += "@misc{two, author={Roe, K.}, title={Second}, year={2001}}\n"


@pytest.fixture
def book(tiny):
    tiny.write("book/n.py", "N = 1")
    tiny.write("book/references.bib", WORKS)
    text = "---\nterms: {lemma: A form.}\n---\n# Apples\n\nSeashells {cite:p}`one`.\n"
    tiny.page("a", text + "\n(place)=\n## Cobb\n" + FIGURE.format(5))
    tiny.page("b", "# Boats\n\nSee {ref}`place`, [](a.md#cobb) and {term}`lemma`.\n")
    tiny.page("c", "# Carts\n" + cell("x = 1") + "\nIt is {eval}`x`, or $x$.\n")
    tiny.page("back", "# Back\n\n```{terms}\n```\n\n```{bibliography}\n```\n")
    return tiny


def replace(file, old, new):
    def edit(book):
        text = (book.root / file).read_text("utf-8")
        assert old in text
        book.write(file, text.replace(old, new))

    return edit


def drop_page(book):
    book.names.remove("book/c")
    book.page("index", "# A tiny book\n")


EDITS = {
    "prose": replace("book/a.md", "Seashells", "Pebbles"),
    "title": replace("book/b.md", "# Boats", "# Barges"),
    "heading that another page quotes": replace("book/a.md", "## Cobb", "## COBB"),
    "citation": replace("book/a.md", "`one`", "`two`"),
    "figure": replace("book/a.md", 'height="5"', 'height="6"'),
    "term": replace("book/a.md", "lemma:", "Lemma:"),
    "module": replace("book/n.py", "1", "2"),
    "style sheet": replace("book/_static/book.css", "{", "{ "),
    "script removed": lambda book: (
        book.root / "book/_static/explainers/gap.js"
    ).unlink(),
    "bibliography": replace("book/references.bib", "First", "Foremost"),
    "settings": lambda book: book.configure(copyright="2099"),
    "page dropped": drop_page,
    "output lost": lambda book: shutil.rmtree(
        book.site / "_images", ignore_errors=True
    ),
}


MISHAPS = ["ctrl-c", "killed", "full-disk"]
# Parts of the names of the files that are being written when a mishap comes.
PLACES = [".doctree", "html/book/", "_images", "searchindex", "_static", ".html"]


def contents(site):
    return {
        path.relative_to(site).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in site.rglob("*")
        if path.is_file()
    }


def interrupt(book, *how):
    script = ROOT / "tests/support/interrupted_build.py"
    with book.start(sys.executable, script, *map(str, how)) as process:
        output = process.communicate()[0]
    return process.returncode, output


def clean_site(book, folder):
    """Built in the same place, since Sphinx records its settings, and they hold paths."""
    kept = (book.root / "_build").rename(folder / "kept")
    book.build()
    made = contents(book.site)
    shutil.rmtree(book.root / "_build")
    kept.rename(book.root / "_build")
    return made


@pytest.mark.parametrize("seed", os.getenv("NLPBOOK_SEEDS", "0").split())
def test_edits_and_interruptions_leave_the_site_of_a_clean_build(book, tmp_path, seed):
    chance = random.Random(seed)
    book.build()
    stopped = []
    mishaps = [
        (mishap, chance.randint(1, 2), place)
        for mishap, place in zip(
            itertools.cycle(chance.sample(MISHAPS, len(MISHAPS))), PLACES
        )
    ]
    mishaps += [None] * (len(EDITS) - len(mishaps))
    chance.shuffle(mishaps)
    for name, how in zip(
        chance.sample(sorted(EDITS), len(EDITS)), mishaps, strict=True
    ):
        EDITS[name](book)
        status = 1
        if how:
            status, _ = interrupt(book, *how)
            stopped += [how] if status else []
        if status:
            book.build()
        assert contents(book.site) == clean_site(book, tmp_path), (name, how)
    assert len(stopped) >= 3


def test_a_page_that_cannot_be_written_fails_the_build_and_the_next_mends_it(book):
    book.build()
    whole = contents(book.site)
    (book.root / "book/b.md").touch()
    status, output = interrupt(book, "full-disk", 1, "b.html")
    assert status and "The site is incomplete" in output and "No space" in output
    book.build()
    assert contents(book.site) == whole
    (book.root / "book/a.md").touch()
    assert interrupt(book, "ctrl-c", 1, "searchindex")[0]
    book.build()
    assert contents(book.site) == whole


def test_an_edit_to_prose_keeps_the_other_pages(book):
    replace("_toc.yml", "format:", "options: {numbered: true}\nformat:")(book)
    book.build()
    (book.site / ".nojekyll").touch()
    assert "0 added, 0 changed" in book.build()
    EDITS["prose"](book)
    written = (book.site / "book/c.html").stat().st_mtime_ns
    assert "0 added, 1 changed" in book.build()
    assert (book.site / "book/c.html").stat().st_mtime_ns == written
    EDITS["settings"](book)
    book.build()
    assert (book.site / ".nojekyll").exists()


def test_a_folder_that_is_not_ours_is_never_emptied(tmp_path):
    mine = TinyBook(tmp_path / "mine").root
    with pytest.raises(SystemExit, match="would empty"):
        Seal(mine, tmp_path / "doctrees").open("frame", {})
    assert (mine / "_toc.yml").exists()
