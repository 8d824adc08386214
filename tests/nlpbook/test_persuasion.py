"""Reference figures for the novel, with NLTK 3.10 and the corpora of the manifest."""

from collections import Counter

import nltk
import numpy as np
import pytest
from nltk.sentiment import SentimentIntensityAnalyzer

from nlpbook import corpora


@pytest.fixture(scope="module")
def chapters():
    return corpora.persuasion()


@pytest.fixture(scope="module")
def tokens(chapters):
    return nltk.word_tokenize(" ".join(chapters.values()).lower())


def test_size(chapters, tokens):
    assert len(nltk.corpus.gutenberg.raw("austen-persuasion.txt")) == 466_292
    assert list(chapters) == list(range(1, 25)) and chapters[24].endswith("Finis")
    assert sum(len(nltk.sent_tokenize(text)) for text in chapters.values()) == 3654
    assert len(tokens) == pytest.approx(97_885, abs=3)


def test_words_and_pairs(tokens):
    words, pairs = Counter(tokens), Counter(map(" ".join, nltk.bigrams(tokens)))
    assert [words[w] for w in ["anne", "could", "would", "captain"]] == [
        497,
        451,
        355,
        303,
    ]
    assert [words[w] for w in [",", "the", "and"]] == [7024, 3328, 2786]
    names = [
        "captain wentworth",
        "mr elliot",
        "lady russell",
        "sir walter",
        "father sister",
    ]
    assert [pairs[name] for name in names] == [196, 174, 147, 131, 0]
    stop = set(nltk.corpus.stopwords.words("english"))
    kept = sum(token.isalpha() and token not in stop for token in tokens)
    assert 1 - kept / len(tokens) == pytest.approx(0.614, abs=0.001)


@pytest.mark.parametrize(
    ("chapter", "mean"), [(1, 0.1539), (11, 0.3253), (19, 0.0993), (24, 0.4697)]
)
def test_mean_sentiment(chapters, chapter, mean):
    vader = SentimentIntensityAnalyzer()
    scores = [
        vader.polarity_scores(s)["compound"]
        for s in nltk.sent_tokenize(chapters[chapter])
    ]
    assert np.mean(scores) == pytest.approx(mean, abs=5e-5)
