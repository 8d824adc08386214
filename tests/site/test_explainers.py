"""Each explainer gives the results of the Python that it repeats, and takes any input."""

import json
import random
import re
from collections import Counter

import numpy as np
import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.wait import WebDriverWait
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import confusion_matrix, precision_score

from bookbuild.model import pages
from bookbuild.model.blocks import Explainer
from nlpbook.lm.sampling import probabilities
from nlpbook.text import bpe, transitions
from nlpbook.text.bootstrap import mean_interval
from nlpbook.text.matches import score_matches
from nlpbook.text.tfidf import cosine, idf, tfidf
from tiny_book import ORDER, ROOT

pytestmark = pytest.mark.slow

HOMES = {
    b.name: name for name in ORDER for b in pages.read(ROOT, name).every(Explainer)
}
AWKWARD = [
    "Naïve café, x_1 3.14 中文!",
    "constructor __proto__ the THE",
    "",
    "a  b\t🙂 don't",
]
tokenize = CountVectorizer().build_analyzer()


class Explainer:
    def __init__(self, browser, address, name):
        if name not in HOMES:
            pytest.skip("its page is not in _toc.yml")
        browser.get(f"{address}/{HOMES[name]}.html")
        self.browser, self.name = browser, name
        self.root = browser.find_element("css selector", f"[data-explainer={name}]")
        self.data = json.loads(self.find("script")[0].get_attribute("textContent"))

    def find(self, selector):
        return self.root.find_elements("css selector", selector)

    def call(self, expression, *arguments):
        start = f"const it = Explainers.{self.name}, a = arguments;"
        script = f"document.querySelector('[data-explainer={self.name}] script')"
        data = f"const data = JSON.parse({script}.text);"
        return self.browser.execute_script(
            f"{start} {data} return {expression}", *arguments
        )

    def type(self, text):
        [field] = self.find("input[type=text]")
        field.clear()
        field.send_keys(text)

    def wait_for(self, text):
        WebDriverWait(self.browser, 30).until(lambda _: text in self.root.text)


@pytest.fixture
def load(browser, address):
    yield lambda name: Explainer(browser, address, name)
    assert browser.errors == []


@pytest.mark.parametrize("name", HOMES)
def test_it_answers_the_keyboard_and_typed_html_stays_text(load, name):
    it = load(name)
    WebDriverWait(it.browser, 30).until(lambda _: it.find("[role=status]")[0].text)
    before = it.root.text
    if it.find("input[type=text]"):
        it.type("<img src=x onerror=window.broken=1> <b>sea</b>")
    for slider in it.find("input[type=range]"):
        slider.send_keys(Keys.END, Keys.HOME)
    for button in it.find("button")[:1]:
        button.send_keys(Keys.ENTER)
    WebDriverWait(it.browser, 30).until(lambda _: it.root.text != before)
    assert it.find("img") == [] and it.call("window.broken") is None
    assert not re.search("NaN|undefined[^,]|Infinity", it.root.text)


def test_threshold(load):
    it = load("threshold")
    gold, scores = it.data["gold"], np.array(it.data["scores"])
    for threshold in 0, 0.3, 0.5, float(scores[0]), 0.7:
        found = it.call("it.measure(data, a[0])", threshold)
        cells = confusion_matrix(gold, scores >= threshold).ravel().tolist()
        assert [found[key] for key in ["TN", "FP", "FN", "TP"]] == cells
        assert found["precision"] == pytest.approx(
            precision_score(gold, scores >= threshold)
        )


def test_gap(load):
    it = load("gap")
    leads = np.array(it.data["first"], int) - np.array(it.data["second"], int)
    found = it.call("it.resample(data, a[0], 20000)", len(leads))
    low, high = mean_interval(leads, resamples=20_000)
    # Different random numbers: allow a step of the discrete scale, and a little noise.
    slack = 1.01 / len(leads) + 0.04 * (high - low)
    assert [found["low"], found["high"]] == pytest.approx([low, high], abs=slack)
    for second, gap in ([1, 1], 0), ([0, 0], 1):  # no disputes, and nothing else
        found = it.call("it.resample(a[0], 50)", {"first": [1, 1], "second": second})
        assert set(found["gaps"]) == {gap}


def test_merges(load):
    it = load("merges")
    merges = [tuple(pair) for pair in it.data["merges"]]
    for text in [it.data["text"], "aaa seee Wentworth's unhappiness...", *AWKWARD]:
        wanted = [
            piece
            for word in bpe.split_words(text)
            for piece in bpe.encode(word, merges)
        ]
        assert it.call("it.history(a[0], data.merges).at(-1).pieces", text) == wanted


def test_search(load):
    it = load("search")
    documents = [tokenize(text) for _, text in it.data["passages"]]
    rarity = idf(documents)
    vectors = [tfidf(tokens, rarity) for tokens in documents]
    for query in [it.data["query"], "sea sea Cobb", "zzz", *AWKWARD]:
        scores = [cosine(tfidf(tokenize(query), rarity), vector) for vector in vectors]
        hits = it.call("it.rank(it.index(data.passages), a[0])", query)
        best = [score for score in sorted(scores, reverse=True)[:3] if score]
        assert [hit["score"] for hit in hits] == pytest.approx(best)
        assert [scores[hit["row"]] for hit in hits] == pytest.approx(best)


def test_weights(load):
    it = load("weights")
    words, weights = zip(*it.data["weights"], strict=True)
    model = LogisticRegression()
    model.coef_, model.intercept_ = np.array([weights]), np.array([it.data["bias"]])
    model.classes_ = np.array([0, 1])
    texts = [it.data["text"], "not bad, NOT bad", *AWKWARD]
    wanted = model.predict_proba(
        CountVectorizer(vocabulary=words, binary=True).transform(texts)
    )
    call = "it.judge(new Map(data.weights), data.bias, a[0]).probability"
    assert [it.call(call, text) for text in texts] == pytest.approx(wanted[:, 1])


def test_sampling(load):
    it, chance = load("sampling"), random.Random(0)
    for _ in range(30):
        logits = chance.choice(it.data)["logits"]
        settings = (
            chance.uniform(0.1, 2),
            chance.randint(1, len(logits)),
            chance.choice([0.05, 0.6, 1]),
        )
        found = it.call("it.probabilities(...a)", logits, *settings)
        assert found == pytest.approx(probabilities(logits, *settings))


def test_parser(load):
    it, chance = load("parser"), random.Random(0)
    for length in range(1, 7):
        state, theirs = transitions.start(length), it.call("it.start(a[0])", length)
        while moves := transitions.legal_moves(state):
            assert it.call("it.legal(a[0])", theirs) == moves
            state = transitions.step(state, move := chance.choice(moves))
            theirs = it.call("it.step(...a)", theirs, move)
            assert theirs == json.loads(json.dumps(state._asdict()))
    buttons = {button.text: button for button in it.find("button")}
    for move, _ in transitions.derivation(
        dict(enumerate(it.data[0]["heads"][1:], start=1))
    ):
        buttons[move].send_keys(Keys.ENTER)
    it.wait_for("The tree is complete")


def test_regex(load):
    it = load("regex")
    for kind in it.data:
        examples = kind["examples"]
        gold = {(n, item) for n, (_, items) in enumerate(examples) for item in items}
        for pattern in kind["pattern"], r"\S+@\S+", r"#\w+", r"(?<=\s)\d[\d/.-]+":
            found = Counter(
                (n, m[0])
                for n, (text, _) in enumerate(examples)
                for m in re.finditer(pattern, text)
            )
            call = "it.find(a[0], a[1].map((e) => e[0])).then((r) => it.score(a[1], r.found))"
            assert it.call(call, pattern, examples) == pytest.approx(
                score_matches(set(found), gold)
            )
    it.type("(")
    it.wait_for("not a complete pattern")
    it.type("(((.*)*)*)*!!")
    it.wait_for("Stopped after a second")
    it.type(r"\w+")
    it.wait_for("precision")
