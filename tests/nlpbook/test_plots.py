import matplotlib as mpl
import pandas as pd
import pytest

from nlpbook import plots


@pytest.fixture(autouse=True)
def theme():
    mpl.use("agg")
    with mpl.rc_context(), pd.option_context("display.max_colwidth", 50):
        plots.use_theme()
        yield


def from_the_top(axis):
    """Each bar's label and length, as drawn."""
    labels = [label.get_text() for label in axis.get_yticklabels()]
    paths = sorted(
        axis.collections[0].get_paths(), key=lambda p: p.vertices[:, 1].min()
    )
    lengths = [max(path.vertices[:, 0], key=abs) for path in paths]
    return list(zip(labels, lengths, strict=True))[::-1]


def test_the_longest_bar_is_on_top_and_ties_keep_their_order():
    values = pd.Series({"inn": 1, "sea": 3, "12:30": 3, "cobb": -2})
    [axis] = plots.bars(values, "Uses").draw().axes
    assert from_the_top(axis) == [("sea", 3), ("12:30", 3), ("inn", 1), ("cobb", -2)]


def test_each_panel_has_its_own_order():
    panels = {"z": pd.Series({"a": 1, "b": 2}), "y": pd.Series({"a": 4, "b": 3})}
    drawn = [from_the_top(axis) for axis in plots.bars(panels, "Uses").draw().axes]
    assert drawn == [[("b", 2), ("a", 1)], [("a", 4), ("b", 3)]]


def test_matplotlib_takes_the_books_colours():
    assert mpl.rcParams["axes.prop_cycle"].by_key()["color"] == plots.COLOURS
