"""Known scores on real data, which would move if a corpus were read differently."""

import pytest
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import PredefinedSplit, cross_val_score
from sklearn.pipeline import make_pipeline

from nlpbook import labelled
from nlpbook.classify.metrics import confusion, report


def pipeline(**settings):
    return make_pipeline(
        TfidfVectorizer(), LogisticRegression(max_iter=1000, **settings)
    )


def scores(model, train, test):
    predicted = model.fit(train["text"], train["label"]).predict(test["text"])
    return report(confusion(test["label"], predicted, list(model.classes_)))["F1"]


@pytest.mark.slow
def test_the_usual_result_on_film_reviews():
    reviews = labelled.movie_reviews()
    assert round(reviews["text"].str.split().str.len().mean()) == 746
    folds = PredefinedSplit(reviews["fold"])
    found = cross_val_score(pipeline(), reviews["text"], reviews["label"], cv=folds)
    assert found.mean() == pytest.approx(0.8225, abs=0.003)


@pytest.mark.slow
def test_reuters_topics():
    parts = dict(list(labelled.reuters_topics().groupby("part")))
    found = scores(pipeline(C=10), parts["train"], parts["test"])
    assert list(found[["micro", "macro"]]) == pytest.approx([0.966, 0.910], abs=0.005)
