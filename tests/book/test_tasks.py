"""Every solution passes, every starter is unattempted, and every likely mistake fails."""

import re

import pytest

from bookbuild.model import tasks
from nlpbook import practice


def as_a_student_runs_it(code, name):
    namespace = {}
    exec(code, namespace)
    return practice.judge(namespace[name])


@pytest.fixture(params=practice.tasks())
def task(request):
    return tasks.read(request.param)


def test_the_printed_solution_passes(task):
    verdict = as_a_student_runs_it(task.solution, task.name)
    assert verdict.status == "passed", verdict.message
    assert int(verdict.message.split()[-2]) >= 2, "a check tries several cases"
    assert "nlpbook.exercises" not in task.solution, "a solution stands by itself"


def test_the_starter_is_not_attempted(task):
    assert task.hints
    assert as_a_student_runs_it(task.starter, task.name).status == "not attempted"


def test_code_in_a_hint_is_marked_so_that_its_quotes_stay_straight(task):
    prose = re.sub(r"`[^`]*`|\*\w[^*]*\*", "", " ".join(task.hints))
    assert re.findall(r"[\[\\_*{|]|\w\(|[a-z]\.[a-z]", prose) == []


def test_likely_mistakes_fail(task):
    definitions = vars(practice.load(task.name))
    mistakes = [f for name, f in definitions.items() if name.startswith("mistake_")]
    assert mistakes
    for mistake in mistakes:
        verdict = practice.judge(mistake, task.name)
        assert verdict.status == "failed", mistake.__name__
        assert f"{task.name}(" in verdict.message


@pytest.mark.parametrize("answer", [None, 0, "", [], {}, object()], ids=type)
def test_a_constant_answer_fails_politely(task, answer):
    assert practice.judge(lambda *_, **__: answer, task.name).status == "failed"
