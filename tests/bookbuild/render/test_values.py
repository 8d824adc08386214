from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bookbuild.render import values
from bookbuild.run.results import Results
from tiny_book import page


@given(st.text("ab1*_`[]()<>&$#~\\!;.", min_size=1))
def test_a_value_stays_text(value):
    made = page("So\n{eval}`x`. End")
    results = Results(made, [[{"data": {"text/plain": value}}]])
    [block] = made.blocks
    _, inline, _ = MarkdownIt().parse(values.fill(results, block, block.text))
    assert "".join(token.content for token in inline.children) == f"So{value}. End"
