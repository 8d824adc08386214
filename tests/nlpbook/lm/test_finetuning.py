import pytest
import torch
from transformers import BertConfig, BertForSequenceClassification, BertTokenizer

from nlpbook.lm.finetuning import fine_tune


@pytest.fixture
def parts():
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "very", "good", "bad"]
    vocabulary = {word: number for number, word in enumerate(words)}
    torch.manual_seed(0)
    config = BertConfig(
        vocab_size=len(words),
        hidden_size=16,
        num_hidden_layers=1,
        num_attention_heads=2,
        intermediate_size=32,
        max_position_embeddings=64,
    )
    return BertForSequenceClassification(config), BertTokenizer(vocabulary)


def test_it_learns_and_answers_in_the_order_asked(parts):
    texts = ["good", "bad", "very good", "very bad"] * 300
    predict = fine_tune(*parts, texts, ["up", "down"] * 600, rate=0.01)
    assert predict(["very bad", "good", "bad"] * 7) == ["down", "up", "down"] * 7
    assert predict([]) == []
    assert len(predict(["very " * 200, ""])) == 2


def test_texts_and_labels_must_pair_up(parts):
    with pytest.raises(ValueError, match="2 texts but 3 labels"):
        fine_tune(*parts, ["good", "bad"], ["up", "down", "up"])
