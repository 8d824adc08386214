import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bookbuild.model import activities, listings, pages
from bookbuild.model.pages import Page, PageError
from bookbuild.run.probe import wording
from bookbuild.run.steps import Results, steps
from tiny_book import cell

PIECES = ["Prose.", "# Title", "- item", cell("x = 1"), "```text\n{eval}`x`\n```"]
PIECES += [":::{note}\nHm.\n:::", f"::::{{solution}}\nSo.\n{cell('y')}::::"]


def page(text):
    return Page("p", None, {}, pages.parse(text))


@given(st.lists(st.tuples(st.sampled_from(PIECES), st.integers(2, 4)), max_size=8))
def test_blocks_lose_no_line_and_know_their_place(pieces):
    text = "".join(piece + "\n" * gap for piece, gap in pieces)
    lines, blocks = text.split("\n"), pages.parse(text)
    assert "".join(b.raw for b in blocks).replace("\n", "") == "".join(lines)
    for block in blocks:
        assert lines[block.line - 1] == block.raw.split("\n")[0]
    for code in page(text).named("code-cell"):
        assert lines[code.body_line - 1] == code.body


def test_a_page_saved_on_windows_reads_the_same(tmp_path):
    text = "---\nterms: {a: b}\n---\n# Title\n" + cell("assert 1", "claim")
    (tmp_path / "p.md").write_text(text, encoding="utf-8-sig", newline="\r\n")
    read = pages.read(tmp_path, "p")
    assert (read.title, read.front_matter) == ("Title", {"terms": {"a": "b"}})
    assert [s.code for s in steps(read) if s.kind == "claim"] == ["assert 1"]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (cell("1 == 2", "claim"), 2, "asserts nothing"),
        (cell("assert 0", "claims"), 2, "unknown tag 'claims'"),
        (cell("x = 1\nassert (", "claim"), 5, "SyntaxError"),
        ("a\n\n```{code-cell}\nx = 1\n", 3, "never closed"),
        (f"::::{{note}}\n{cell('assert 0', 'claim')}::::", 3, "inside another block"),
        ("- a\n\n  ```{code-cell}\n  1\n  ```", 3, "inside another block"),
        ("```{code-cell}\n---\nalt: a\ncaption: b: c\n---\n1\n```", 4, "invalid YAML"),
    ],
)
def test_a_fault_is_named_with_its_line(text, line, cause):
    with pytest.raises(PageError, match=cause) as caught:
        pages.parse(text)
    assert caught.value.line == line


@pytest.mark.parametrize(
    ("role", "ending"),
    [
        ("x:.1%", "say((x), '.1%')"),
        ("x[1:]", "say((x[1:]), '')"),
        ("f'{x:.2f}'", "say((f'{x:.2f}'), '')"),
        ("a +\n  b:+,.0f", "say((a + b), '+,.0f')"),
    ],
)
def test_eval_separates_expression_and_format(role, ending):
    [step] = steps(page(f"One\ntwo {{eval}}`{role}`."))
    assert step.code.endswith(ending) and step.line == 2


@pytest.mark.parametrize("fence", ["```", "````", ":::"])
def test_eval_runs_inside_a_directive(fence):
    made = page(f"{fence}{{note}}\nSo {{eval}}`x` and {{eval}}`y`.\n{fence}")
    assert [step.expression for step in steps(made)] == ["x", "y"]


def test_eval_that_is_only_shown_does_not_run():
    assert steps(page("Write ``{eval}`x` ``.\n\n```text\n{eval}`y`\n```")) == []


@given(st.text("ab1*_`[]()<>&$#~\\!;.", min_size=1))
def test_a_value_stays_text(value):
    made = page("So\n{eval}`x`. End")
    results = Results(made, [[{"data": {"text/plain": value}}]])
    [block] = made.blocks
    _, inline, _ = MarkdownIt().parse(results.fill(block, block.raw))
    assert "".join(token.content for token in inline.children) == f"So{value}. End"


@pytest.mark.parametrize("value", [None, 0.123456, float("nan"), [], {"a": 1}, True])
def test_prose_refuses_what_would_read_badly(value):
    with pytest.raises((TypeError, ValueError)):
        wording(value)


def test_a_listing_runs_outside_its_module():
    listing = listings.quote("nlpbook.text.tfidf", ["idf"])
    assert listing.code.startswith("def idf(") and "def tfidf" not in listing.code
    namespace = {}
    exec(listing.runnable, namespace)
    assert namespace["idf"]([["a"], ["a"]]) == {"a": 0}


@pytest.mark.parametrize(
    ("text", "read", "cause"),
    [
        (
            "{source} nlpbook.text.tfidf nope\n",
            listings.for_directive,
            "does not define",
        ),
        ("{source} no.such thing\n", listings.for_directive, "No module"),
        ("{task} nope\n", activities.task, "no task called 'nope'"),
        ("{quiz} q\nquestion: a\noptions: [{right: b}]\n", activities.quiz, "why:"),
        (
            "{quiz} q\nquestion: a\noptions: [{wrong: b, why: c}]\n",
            activities.quiz,
            "one right",
        ),
    ],
)
def test_a_faulty_directive_is_explained(text, read, cause):
    [block] = pages.parse(f"```{text}```")
    with pytest.raises(PageError, match=cause):
        read(block)


def test_quiz_options_stay_as_typed():
    options = "[{right: no, why: a}, {wrong: 0.50, why: b}]"
    [block] = pages.parse(f"```{{quiz}} q\nquestion: Is it?\noptions: {options}\n```")
    assert {option.text for option in activities.quiz(block).options} == {"no", "0.50"}
