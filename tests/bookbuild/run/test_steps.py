import pytest

from bookbuild.run.steps import steps
from bookbuild.run.wording import wording
from tiny_book import page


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
    made = page(f"{fence}{{note}}\nSo {{eval}}`x` and [{{eval}}`y`](a.md).\n{fence}")
    assert [step.value.expression for step in steps(made)] == ["x", "y"]


def test_eval_that_is_only_shown_does_not_run():
    assert steps(page("Write ``{eval}`x` ``.\n\n```text\n{eval}`y`\n```")) == []


@pytest.mark.parametrize("value", [None, 0.123456, float("nan"), [], {"a": 1}, True])
def test_prose_refuses_what_would_read_badly(value):
    with pytest.raises((TypeError, ValueError)):
        wording(value)


@pytest.mark.parametrize(
    ("value", "spec", "text"),
    [
        (-0.001, ".2f", "0.00"),
        (-0.001, ".0%", "0%"),
        (-0.0, "+.1f", "+0.0"),
        (-0.006, ".2f", "−0.01"),
    ],
)
def test_zero_has_no_minus_sign(value, spec, text):
    assert wording(value, spec) == text
