"""The hand-written learners and metrics, beside scikit-learn's."""

import timeit

import numpy as np
import scipy.sparse
from sklearn import metrics as library
from sklearn.feature_extraction import text as features
from sklearn.linear_model import LogisticRegression, Perceptron
from sklearn.naive_bayes import MultinomialNB

from nlpbook import labelled
from nlpbook.classify import logistic, metrics, naive_bayes, perceptron


def best_time(work):
    return min(timeit.repeat(work, number=1, repeat=3))


def contests(X, y, scores):
    guessed = 1 * (scores > 0.5)
    return {
        "Perceptron, 10 epochs": (
            lambda: list(perceptron.perceptron(X, y, 10)),
            lambda: Perceptron(max_iter=10, tol=None).fit(X, y),
        ),
        "Logistic regression": (
            lambda: list(logistic.descend(X, y, 1 / len(y))),
            lambda: LogisticRegression().fit(X, y),
        ),
        "Naive Bayes": (
            lambda: naive_bayes.naive_bayes(X, y),
            lambda: MultinomialNB().fit(X, y),
        ),
        "Scores by class": (
            lambda: metrics.report(metrics.confusion(y, guessed, [0, 1])),
            lambda: library.classification_report(y, guessed),
        ),
        "Threshold sweep": (
            lambda: metrics.sweep(y, scores),
            lambda: library.roc_curve(y, scores),
        ),
    }


def learners():
    yield (
        "Hand-written",
        "Reviews",
        "Ours (ms)",
        "scikit-learn (ms)",
        "Ratio",
    )
    reviews = labelled.movie_reviews()
    matrix = features.TfidfVectorizer().fit_transform(reviews["text"])
    for copies in 1, 10:
        X = scipy.sparse.vstack([matrix] * copies, format="csr")
        y = np.tile(1 * (reviews["label"] == "positive"), copies)
        for name, pair in contests(
            X, y, np.random.default_rng(0).random(len(y))
        ).items():
            ours, theirs = (1000 * best_time(work) for work in pair)
            yield (
                name,
                f"{len(y):,}",
                f"{ours:.1f}",
                f"{theirs:.1f}",
                f"{ours / theirs:.1f}×",
            )
