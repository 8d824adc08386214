from types import SimpleNamespace

import pandas as pd
import pytest

from nlpbook import scoreboard

TEST = pd.DataFrame({"text": list("abcd"), "label": ["positive"] * 3 + ["negative"]})


def test_the_split_is_fixed_and_shares_nothing():
    train, test = scoreboard.split()
    assert (len(train), len(test)) == (3053, 400)
    assert set(test["product"]) == {"Canon S100", "ipod", "Nokia 6600"}
    assert not set(train["product"]) & set(test["product"])

    def letters(table):
        return set(table["text"].str.lower().str.replace(r"\W", "", regex=True))

    assert not letters(train) & letters(test)


def test_a_row():
    row = scoreboard.score("yes", lambda texts: ("positive" for _ in texts), TEST)
    assert row.name == "yes"
    assert row["low"] < row["accuracy"] == 0.75 < row["high"]


@pytest.mark.parametrize(("processor", "clock", "ms"), [(2, 9, 500), (0, 0.004, 1)])
def test_the_time_is_the_processors_unless_that_is_too_coarse(
    monkeypatch, processor, clock, ms
):
    timers = SimpleNamespace(
        process_time=iter([5, 5 + processor]).__next__,
        perf_counter=iter([7, 7 + clock]).__next__,
    )
    monkeypatch.setattr(scoreboard, "time", timers)
    row = scoreboard.score("yes", lambda texts: ["positive"] * len(texts), TEST)
    assert row["ms per sentence"] == pytest.approx(ms)


@pytest.mark.parametrize(
    ("answer", "message"),
    [(["positive"], "1 labels for 4"), (["POSITIVE"] * 4, "said 'POSITIVE'")],
)
def test_answers_that_cannot_be_scored_are_refused(answer, message):
    with pytest.raises(ValueError, match=message):
        scoreboard.score("model", lambda _: answer, TEST)
