"""The rules for pages that can be checked without running them."""

import ast
import importlib.util
import re
from collections import Counter

import pytest
import yaml

from bookbuild.model import activities, listings, pages
from nlpbook import practice
from tiny_book import ORDER, ROOT

NAMES = sorted(
    path.relative_to(ROOT).with_suffix("").as_posix()
    for path in ROOT.glob("book/**/*.md")
)
TOC = yaml.safe_load((ROOT / "_toc.yml").read_text(encoding="utf-8"))
CHAPTERS = {
    chapter["file"]: [
        chapter["file"],
        *(s["file"] for s in chapter.get("sections", [])),
    ]
    for part in TOC["parts"]
    if part.get("numbered")
    for chapter in part["chapters"]
}


def blocks(kind, names=NAMES):
    return [block for name in names for block in pages.read(ROOT, name).named(kind)]


def visible_cells(name):
    return [cell for cell in blocks("code-cell", [name]) if not cell.is_private]


@pytest.mark.parametrize("name", NAMES)
def test_code_fits_the_page(name):
    cells = [cell.body for cell in visible_cells(name)]
    shown = cells + [listings.for_directive(b).code for b in blocks("source", [name])]
    shown += [activities.task(b).solution for b in blocks("task", [name])]
    assert [line for code in shown for line in code.split("\n") if len(line) > 88] == []
    assert [cell for cell in cells if len(re.findall(r"\S.*", cell)) > 22] == []


@pytest.mark.parametrize("name", NAMES)
def test_no_wrapped_sentence_starts_a_list(name):
    prompts = [
        practice.load(block.argument).__doc__ for block in blocks("task", [name])
    ]
    page = (ROOT / f"{name}.md").read_text(encoding="utf-8")
    for text in page, *prompts:
        assert re.findall(r"[\w,]\n1[.)] .*", text) == []


@pytest.mark.parametrize("name", NAMES)
def test_the_longest_option_is_no_giveaway(name):
    quizzes = [activities.quiz(block) for block in blocks("quiz", [name])]
    giveaways = [
        quiz.name
        for quiz in quizzes
        if all(
            len(right.text) > len(wrong.text)
            for right in quiz.options
            for wrong in quiz.options
            if right.right and not wrong.right
        )
    ]
    assert len(giveaways) <= (len(quizzes) + 1) // 2, giveaways


@pytest.mark.parametrize("name", NAMES)
def test_python_that_does_not_run_says_so(name):
    for block in blocks("fence", [name]) + blocks("code-block", [name]):
        if re.match(r"`+(\{code-block\} )?(python|py)\b", block.raw):
            assert block.body.startswith("# Not run"), f"{name}.md:{block.line}"


@pytest.mark.parametrize("name", NAMES)
def test_editing_a_listing_would_take_effect(name):
    """Whatever the page imports that calls a listed definition must be listed too."""
    listed = [listings.for_directive(block) for block in blocks("source", [name])]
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

    code = [cell.body for cell in visible_cells(name)] + [
        each.imports for each in listed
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

    assert count("task") >= 3
    assert count("solution") == count("exercise") >= 3
    assert count("quiz") >= 7
    assert count("reflection") >= 1
    callouts = [b.options.get("class") for b in blocks("admonition", CHAPTERS[chapter])]
    assert {"objectives", "keypoints"} <= set(callouts)


def test_prerequisites_exist_and_come_first():
    for place, name in enumerate(ORDER):
        for needed in pages.read(ROOT, name).front_matter.get("prerequisites", []):
            assert f"book/{needed}" in NAMES
            assert f"book/{needed}" not in ORDER[place:], f"{name} needs {needed}"


def test_every_task_is_set_once():
    assert sorted(block.argument for block in blocks("task")) == sorted(
        practice.tasks()
    )
    files = [path.stem for path in ROOT.glob("code/nlpbook/exercises/*/[!_]*.py")]
    assert len(files) == len(set(files))


def test_quiz_names_and_terms_are_unique():
    terms = [
        t.lower()
        for n in NAMES
        for t in pages.read(ROOT, n).front_matter.get("terms", {})
    ]
    for names in terms, [block.argument for block in blocks("quiz")]:
        assert [name for name, n in Counter(names).items() if n > 1] == []


def test_the_right_option_is_in_no_favourite_place():
    quizzes = [activities.quiz(block) for block in blocks("quiz")]
    places = Counter([o.right for o in quiz.options].index(True) for quiz in quizzes)
    assert max(places.values()) <= len(quizzes) / 2
