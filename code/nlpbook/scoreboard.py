"""One sentiment task, on which every classifier in the book is scored in the same way."""

import hashlib
import time
from collections.abc import Callable, Iterable

import pandas as pd

from nlpbook import labelled
from nlpbook.text.bootstrap import mean_interval

TEST_SIZE = 400


def split() -> tuple[pd.DataFrame, pd.DataFrame]:
    """The training and test sentences (text, label, product), which share no product.

    Every fourth product in alphabetical order is held out. Their sentences are put in
    the order of their checksums, a shuffle that is the same on every computer, and the
    first 400 are the test set. A training sentence that repeats one of those, give or
    take case and punctuation, is dropped. The rule was fixed before any scoring.
    """
    sentences = labelled.product_reviews()
    products = sorted(set(sentences["product"]), key=str.lower)
    held_out = sentences["product"].isin(products[3::4])
    checksums = sentences["text"][held_out].map(
        lambda text: hashlib.sha256(text.encode()).hexdigest()
    )
    test = sentences.loc[checksums.sort_values().index[:TEST_SIZE]]
    letters = sentences["text"].str.lower().str.replace(r"\W", "", regex=True)
    train = sentences[~held_out & ~letters.isin(letters[test.index])]
    return train.reset_index(drop=True), test.reset_index(drop=True)


def score(
    name: str, predict: Callable[[list[str]], Iterable[str]], test: pd.DataFrame
) -> pd.Series:
    """One row of the scoreboard: accuracy, its 95% interval, and processor time.

    `predict` takes a list of texts and gives "positive" or "negative" for each.
    `pd.DataFrame([score(...), score(...)])` is a table with a row for each name.
    """
    texts = list(test["text"])
    start, start_by_clock = time.process_time(), time.perf_counter()
    predicted = list(predict(texts))
    seconds = time.process_time() - start
    if seconds < 0.1:  # Windows counts processor time in steps of 16 ms, and may say 0
        seconds = time.perf_counter() - start_by_clock
    if len(predicted) != len(texts):
        raise ValueError(f"{name} gave {len(predicted)} labels for {len(texts)} texts.")
    if unknown := [p for p in predicted if p not in ("positive", "negative")]:
        raise ValueError(f"{name} said {unknown[0]!r}, not 'positive' or 'negative'.")
    right = test["label"] == predicted
    low, high = mean_interval(right)
    row = {"accuracy": right.mean(), "low": low, "high": high}
    return pd.Series(row | {"ms per sentence": 1000 * seconds / len(texts)}, name=name)
