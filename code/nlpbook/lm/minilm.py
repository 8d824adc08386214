"""MiniLM, loaded and fine-tuned just as the page on fine-tuning does it."""

from logging import ERROR

import pandas as pd
import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer
from transformers.utils import logging

from nlpbook import resources
from nlpbook.lm.finetuning import Predict, fine_tune

NAME = "sentence-transformers/all-MiniLM-L6-v2"


def fine_tuned(examples: pd.DataFrame, seed: int = 0) -> Predict:
    """A function from texts to labels, trained on the columns `text` and `label`.

    For the scoreboard, `examples` is the first table of `scoreboard.split()`.
    """
    folder, verbosity = resources.model_folder(NAME), logging.get_verbosity()
    tokenizer = AutoTokenizer.from_pretrained(folder)
    logging.set_verbosity(ERROR)  # it warns that the new layer is untrained
    try:
        torch.manual_seed(seed)
        model = AutoModelForSequenceClassification.from_pretrained(
            folder, num_labels=examples["label"].nunique()
        )
    finally:
        logging.set_verbosity(verbosity)
    model.bert.embeddings.requires_grad_(False)
    # Training these too would double the time.
    model.bert.encoder.layer[:4].requires_grad_(False)
    return fine_tune(model, tokenizer, list(examples["text"]), list(examples["label"]))
