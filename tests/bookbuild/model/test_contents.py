import pytest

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


def test_a_malformed_table_of_contents_is_named(tiny):
    tiny.write("_toc.yml", "format: jb-book\nchapters: []")
    with pytest.raises(SystemExit, match=r"_toc\.yml: .*root"):
        contents.read(tiny.root)


def test_a_page_ahead_of_its_prerequisite_is_found(tiny):
    tiny.page("a", "---\nprerequisites: [index, b, dropped]\n---\n# A")
    tiny.page("b", "# B")
    [(early, late)] = books.read(tiny.root, tiny.names).misordered()
    assert (early.name, late.name) == ("book/a", "book/b")
