"""What reaches the site's HTML."""

import pytest
from bs4 import BeautifulSoup

pytestmark = pytest.mark.slow

EXPLAINER = """
```{explainer} gap
---
title: All {eval}`n` of <them>
try: Move it.
---
n, data = 12, ["</script>"]
```
"""


def test_labels_explainers_and_the_order_of_chapters(tiny):
    tiny.page(
        "a", "---\nprerequisites: [b]\n---\n(apples)=\n# Apples\n\nText.\n" + EXPLAINER
    )
    tiny.page("b", "# B\n\nSee {ref}`apples`.")
    output = tiny.build()
    assert "a.md:1: WARNING: this page builds on book/b.md" in output
    assert output.count("WARNING") == 1
    a, b = (BeautifulSoup(tiny.html(name), "html.parser") for name in "ab")
    assert b.select_one("article a[href='a.html#apples']").text == "Apples"
    assert a.select_one("article h1").find_next_sibling()["class"][0] == "page-facts"
    assert a.select_one(".explainer-title").text == "Try it: All 12 of <them>"
    assert a.select_one("[data-explainer] script").text == '["\\u003c/script>"]'
    assert a.select("script[src*='explainers/gap.js']")
