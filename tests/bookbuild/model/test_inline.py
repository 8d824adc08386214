from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from mdit_py_plugins.myst_role import myst_role_plugin

from bookbuild.model import inline

PIECES = ["a", " ", "[b](c.md)", "[d [e]](<f g.md> 'h')", "![i](j.png)", "{term}`k`"]
PIECES += ["`[l](m.md)`", "``{eval}`n` ``", "\\", "[", "]", "(", ")", "!", "*", "`"]
KINDS = {"link_open": inline.Link, "image": inline.Image, "myst_role": inline.Role}


@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
def test_marks_are_the_outermost_that_a_full_parse_finds(text):
    [parsed] = MarkdownIt().use(myst_role_plugin).parseInline(text)
    wanted, is_in_link = [], False
    for token in parsed.children:
        if token.type in KINDS and not is_in_link:
            wanted.append(KINDS[token.type])
        if token.type in ("link_open", "link_close"):
            is_in_link = token.type == "link_open"
    assert [type(mark) for mark in inline.marks(text)] == wanted


def test_marks_are_rewritten_in_place():
    text = "See [a *b*](<c d.md#e>), `[f](g)` and ![h](i.png)."
    link, image = marks = inline.marks(text)
    assert (link.text, link.target, image.alt) == ("a *b*", "c d.md#e", "h")
    changed = inline.rewrite(text, marks, lambda mark: "X" if mark is link else None)
    assert changed == "See X, `[f](g)` and ![h](i.png)."
