from xml.etree import ElementTree

import matplotlib.pyplot as plt
from matplotlib.colors import to_hex
from spacy import displacy

from nlpbook import diagrams, plots


def test_boxes_show_their_text_and_arrows_join_them(monkeypatch):
    plt.switch_backend("agg")
    monkeypatch.setattr(plt, "show", lambda: None)
    places = {"the#1": (0, 0), "the#2": (2, 1)}
    diagrams.boxes(places, [("the#1", "the#2", "next")], marked=["the#2"])
    axis = plt.gca()
    first, second, arrow, label = axis.texts
    plt.close()
    assert [first.get_text(), second.get_text(), label.get_text()] == [
        "the",
        "the",
        "next",
    ]
    edges = [to_hex(box.get_bbox_patch().get_edgecolor()) for box in (first, second)]
    assert edges == [plots.BLUE.lower(), plots.ORANGE.lower()]
    assert (arrow.xyann, arrow.xy, label.get_position()) == ((0, 0), (2, 1), (1, 0.5))
    assert axis.yaxis_inverted()


def test_displacys_drawing_scales_and_is_the_same_each_time():
    words = [{"text": "Anne", "tag": "N"}, {"text": "smiled", "tag": "V"}]
    parse = {
        "words": words,
        "arcs": [{"start": 0, "end": 1, "label": "s", "dir": "left"}],
    }
    first, second = (
        displacy.render(parse, manual=True, jupyter=False) for _ in range(2)
    )
    assert first != second and diagrams.svg(first).data == diagrams.svg(second).data
    drawn = ElementTree.fromstring(diagrams.svg(first).data).attrib
    assert drawn["viewBox"] == f"0 0 {drawn['width']} {drawn['height']}"
