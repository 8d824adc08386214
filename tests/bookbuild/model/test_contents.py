import pytest
from sphinx.util.matching import patfilter

from bookbuild.model import book as books
from bookbuild.model import contents
from bookbuild.model.contents import Chapter

TOC = """
format: jb-book
root: book/index
parts:
  - caption: One
    numbered: 1
    chapters:
      - file: book/a.md
        sections:
          - url: https://example.org
            title: Elsewhere
          - file: book/b
            sections:
              - file: book/c
  - caption: Back
    chapters:
      - glob: book/notes/*
"""


def test_chapters_hold_their_pages_at_any_depth(tiny):
    tiny.write("_toc.yml", TOC)
    tiny.write("book/notes/y.md", "# Y")
    tiny.write("book/notes/x.md", "# X")
    assert contents.read(tiny.root).chapters == (
        Chapter("", False, ("book/index",)),
        Chapter("One", True, ("book/a", "book/b", "book/c")),
        Chapter("Back", False, ("book/notes/x",)),
        Chapter("Back", False, ("book/notes/y",)),
    )


@pytest.mark.parametrize(
    "pattern", ["book/w/*", "book/w/**", "book/*/a?b", "book/w/[ac]*"]
)
def test_a_glob_means_what_it_does_to_sphinx(tiny, pattern):
    files = ["w/a.md", "w/a-b.md", "w/c.ipynb", "w/x/d.md", "w/e.png", "w/.f.md"]
    for name in files:
        tiny.write(f"book/{name}", "")
    tiny.write(
        "_toc.yml", f"format: jb-book\nroot: book/index\nchapters:\n- glob: {pattern}"
    )
    known = ["book/w/a", "book/w/a-b", "book/w/c", "book/w/x/d"]
    assert contents.read(tiny.root).names[1:] == patfilter(known, pattern)


def test_editors_side_files_are_no_drafts(tiny):
    tiny.write("book/.ipynb_checkpoints/index-checkpoint.md", "# Copy")
    (tiny.root / "book/gone.md").symlink_to("nowhere")
    assert books.read(tiny.root, tiny.names).dropped == {}


@pytest.mark.parametrize(
    "text", ["format: jb-book\nchapters: []", "root: a\n- file: b"]
)
def test_a_malformed_table_of_contents_is_named(tiny, text):
    tiny.write("_toc.yml", text)
    with pytest.raises(SystemExit, match=r"_toc\.yml: "):
        contents.read(tiny.root)


def test_a_page_ahead_of_its_prerequisite_is_found(tiny):
    tiny.page("a", "---\nprerequisites: [index, b, dropped]\n---\n# A")
    tiny.page("b", "# B")
    [(early, late)] = books.read(tiny.root, tiny.names).misordered()
    assert (early.name, late.name) == ("book/a", "book/b")
