"""The rules for pages that can be checked without running them."""

import ast
import importlib.util
import re
from collections import Counter

import pytest

from bookbuild.model import book as books
from bookbuild.model import contents, listings
from bookbuild.model.blocks import (
    Cell,
    Challenge,
    Fence,
    Listing,
    Quiz,
    Reflection,
    Solution,
    Task,
)
from nlpbook import practice
from tiny_book import ORDER, ROOT

BOOK = books.read(ROOT, ORDER)
PAGES = BOOK.written | BOOK.dropped
NAMES = sorted(PAGES)
CHAPTERS = {c.names[0]: c.names for c in contents.read(ROOT).chapters if c.is_taught}


def blocks(kind, names=NAMES):
    return [block for name in names for block in PAGES[name].every(kind)]


def visible_cells(name):
    return [cell for cell in blocks(Cell, [name]) if cell.shows_code]


def test_every_page_is_sound():
    BOOK.exit_if_failed()


@pytest.mark.parametrize("name", NAMES)
def test_code_fits_the_page(name):
    cells = [cell.code for cell in visible_cells(name)]
    shown = cells + [b.code for b in blocks(Listing, [name])]
    shown += [b.solution for b in blocks(Task, [name])]
    assert [line for code in shown for line in code.split("\n") if len(line) > 88] == []
    assert [cell for cell in cells if len(re.findall(r"\S.*", cell)) > 22] == []


@pytest.mark.parametrize("name", NAMES)
def test_no_wrapped_sentence_starts_a_list(name):
    prompts = [block.prompt for block in blocks(Task, [name])]
    page = (ROOT / f"{name}.md").read_text(encoding="utf-8")
    for text in page, *prompts:
        assert re.findall(r"[\w,]\n1[.)] .*", text) == []


@pytest.mark.parametrize("name", NAMES)
def test_the_longest_option_is_no_giveaway(name):
    quizzes = blocks(Quiz, [name])
    giveaways = [
        quiz.name
        for quiz in quizzes
        if all(
            len(right.text) > len(wrong.text)
            for right in quiz.options
            for wrong in quiz.options
            if right.is_right and not wrong.is_right
        )
    ]
    assert len(giveaways) <= (len(quizzes) + 1) // 2, giveaways


@pytest.mark.parametrize("name", NAMES)
def test_python_that_does_not_run_says_so(name):
    for block in blocks(Fence, [name]):
        if block.language in ("python", "py"):
            assert block.code.startswith("# Not run"), f"{name}.md:{block.line}"


@pytest.mark.parametrize("name", NAMES)
def test_editing_a_listing_would_take_effect(name):
    """Whatever the page imports that calls a listed definition must be listed too."""
    listed = blocks(Listing, [name])
    editable = {(each.module, n) for each in listed for n in each.names}

    def imported(code):
        return {
            (node.module, alias.name)
            for statement in re.findall(
                r"^from nlpbook\S* import (?:\([^)]*\)|.+)", code, re.M
            )
            for node in ast.parse(statement).body
            for alias in node.names
            if not importlib.util.find_spec(node.module).submodule_search_locations
        }

    code = [cell.code for cell in visible_cells(name)] + [
        each.runnable for each in listed
    ]
    waiting, seen = imported("\n".join(code)) - editable, set()
    while waiting:
        seen.add(current := waiting.pop())
        try:
            used = imported(listings.quote(current[0], [current[1]]).imports)
        except LookupError:  # a constant, bound by unpacking
            continue
        assert not used & editable, f"{current} would not see a student's edit"
        waiting |= used - seen


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_every_chapter_has_its_exercises(chapter):
    def count(kind):
        return len(blocks(kind, CHAPTERS[chapter]))

    assert count(Task) >= 3
    assert count(Solution) == count(Challenge) >= 3
    assert count(Quiz) >= 7
    assert count(Reflection) >= 1
    for style in "objectives", "keypoints":
        assert any(PAGES[name].callouts(style) for name in CHAPTERS[chapter])


def test_prerequisites_exist_and_come_first():
    for page in PAGES.values():
        assert set(page.front_matter.prerequisites or ()) <= set(NAMES), page.name
    assert [(early.name, late.name) for early, late in BOOK.misordered()] == []


def test_every_task_is_set_once():
    assert sorted(block.name for block in blocks(Task)) == sorted(practice.tasks())
    files = [path.stem for path in ROOT.glob("code/nlpbook/exercises/*/[!_]*.py")]
    assert len(files) == len(set(files))


def test_quiz_names_and_terms_are_unique():
    terms = [t.lower() for n in NAMES for t in PAGES[n].front_matter.terms]
    for names in terms, [block.name for block in blocks(Quiz)]:
        assert [name for name, n in Counter(names).items() if n > 1] == []


def test_the_right_option_is_in_no_favourite_place():
    quizzes = blocks(Quiz)
    places = Counter([o.is_right for o in quiz.options].index(True) for quiz in quizzes)
    assert max(places.values()) <= len(quizzes) / 2
