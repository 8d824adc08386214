"""What the book teaches, beside the usual tutorial way.

Each `side` function does its loading, then returns the work to be timed.
"""

import multiprocessing
import os
import time
import timeit
from functools import partial

import nltk
import numpy as np
import pandas as pd
from sklearn.feature_extraction import text as features
from sklearn.feature_selection import VarianceThreshold
from sklearn.model_selection import cross_val_predict
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

from bookbuild.run import probe
from nlpbook import corpora, labelled, resources
from nlpbook.text.passages import pack


def sentences():
    return nltk.sent_tokenize(" ".join(" ".join(corpora.persuasion().values()).split()))


def annotating(ours, one_doc=False):
    import spacy

    nlp = spacy.load("en_core_web_sm")
    parts = [p for text in corpora.persuasion().values() for p in text.split("\n\n")]
    parts = [" ".join(part.split()) for part in parts]

    def work():
        if one_doc and not ours:
            docs = [nlp(" ".join(parts))]
        else:
            docs = nlp.pipe(parts, batch_size=16 if ours else None)
        return [sum(token.pos_ == "VERB" for doc in docs for token in doc) / 10_000]

    return work


def sentiment(ours):
    from nltk.sentiment import SentimentIntensityAnalyzer

    vader, texts = SentimentIntensityAnalyzer(), pd.Series(sentences())
    if ours:
        return lambda: [vader.polarity_scores(text)["compound"] for text in texts]
    return lambda: texts.apply(vader.polarity_scores).apply(pd.Series)["compound"]


def embedding(ours):
    from sentence_transformers import SentenceTransformer

    name = "sentence-transformers/all-MiniLM-L6-v2"
    model = SentenceTransformer(resources.model_folder(name), device="cpu")
    passages = pack(sentences(), 120)[:200]
    return lambda: model.encode(passages, **({"batch_size": 8} if ours else {}))


def cross_validation(ours):
    reviews, learner = labelled.movie_reviews(), MultinomialNB()

    def work():
        texts, first = reviews["text"], features.CountVectorizer()
        if ours:
            texts, first = first.fit_transform(texts), VarianceThreshold()
        model = make_pipeline(first, learner)
        return 1.0 * (cross_val_predict(model, texts, reviews["label"]) == "positive")

    return work


def continuations(ours):
    import torch
    from transformers import AutoModelForCausalLM, AutoTokenizer

    from nlpbook.lm.scoring import continuation_scores

    name = "distilbert/distilgpt2"
    tokenizer, model = (
        kind.from_pretrained(resources.model_folder(name))
        for kind in (AutoTokenizer, AutoModelForCausalLM)
    )
    words = [s.split() for s in sentences() if len(s.split()) > 12][:60]
    pairs = [(" ".join(w[:10]), " " + " ".join(w[10:12])) for w in words]

    @torch.no_grad()
    def singly(context, ending):
        start, rest = tokenizer.encode(context), tokenizer.encode(ending)
        logs = model(torch.tensor([start + rest])).logits[0].log_softmax(-1)
        return sum(
            logs[len(start) - 1 + n, token].item() for n, token in enumerate(rest)
        )

    if ours:
        return lambda: [sum(s) for s in continuation_scores(model, tokenizer, pairs)]
    return lambda: [singly(*pair) for pair in pairs]


def measure(side, ours):
    work = side(ours)
    began = time.perf_counter()
    result = np.asarray(work(), dtype=float)
    seconds = time.perf_counter() - began
    if seconds < 10:  # short enough for chance to matter
        seconds = min(seconds, *timeit.repeat(work, number=1, repeat=2))
    return seconds, probe.peak_bytes() / 1e6, result


IDIOMS = {
    "Annotating a novel (one Doc / `pipe` in 16s)": partial(annotating, one_doc=True),
    "Annotating a novel (default batch / 16)": annotating,
    "Sentence sentiment (`apply` / a comprehension)": sentiment,
    "Embedding passages (default batch / 8)": embedding,
    "Cross-validation (count in each fold / once)": cross_validation,
    "Scoring continuations (singly / in batches)": continuations,
}


def idioms():
    yield "Work (usual / ours)", "Seconds", "MB", "Results", "Best ratio"
    os.environ.update(OMP_NUM_THREADS="1", MKL_NUM_THREADS="1", HF_HUB_OFFLINE="1")
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for name, side in IDIOMS.items():
            usual, ours = (pool.apply(measure, (side, way)) for way in (False, True))
            gap = np.abs(usual[2] - ours[2]).max()
            ratio = max(usual[0] / ours[0], usual[1] / ours[1])
            yield (
                name,
                f"{usual[0]:.1f} / {ours[0]:.1f}",
                f"{usual[1]:,.0f} / {ours[1]:,.0f}",
                "same"
                if gap < 1e-3
                else f"differ by {gap / np.abs(usual[2]).max():.1%}",
                f"{ratio:.1f}×",
            )
