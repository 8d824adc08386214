import pytest
import torch

from nlpbook import scoreboard
from nlpbook.lm import minilm


@pytest.mark.slow
def test_the_seed_decides_the_trained_weights(monkeypatch):
    fine_tune, weights = minilm.fine_tune, []

    def watched(model, *rest):
        predict = fine_tune(model, *rest)
        weights.append(model.classifier.weight)
        return predict

    monkeypatch.setattr(minilm, "fine_tune", watched)
    examples = scoreboard.split()[0].sample(48, random_state=0)
    for seed in 0, 0, 1:
        predict = minilm.fine_tuned(examples, seed)
    assert torch.equal(weights[0], weights[1]) and not torch.equal(
        weights[0], weights[2]
    )
    assert predict(["It works."])[0] in {"positive", "negative"}
