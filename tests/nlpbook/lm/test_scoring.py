import random
from types import SimpleNamespace

import pytest
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer, GPT2Config

from nlpbook import resources
from nlpbook.lm.scoring import continuation_scores

LETTERS = SimpleNamespace(
    bos_token_id=0, encode=lambda text, **_: [ord(c) - 96 for c in text]
)


@pytest.fixture(scope="module")
def model():
    torch.manual_seed(0)
    config = GPT2Config(
        vocab_size=27,
        n_positions=12,
        n_embd=8,
        n_layer=1,
        n_head=2,
        initializer_range=0.5,
    )
    return AutoModelForCausalLM.from_config(config).eval()


@pytest.mark.parametrize("seed", range(3))
def test_a_batch_matches_the_library_loss_of_each_pair(model, seed):
    chance = random.Random(seed)

    def text(shortest):
        return "".join(chance.choices("abcxyz", k=chance.randint(shortest, 3)))

    pairs = [("z", "abcdefg"), *((text(0), text(1)) for _ in range(80))]
    found = continuation_scores(model, LETTERS, pairs)
    for (context, ending), scores in zip(pairs, found, strict=True):
        before, after = LETTERS.encode(context) or [0], LETTERS.encode(ending)
        labels = torch.tensor([[-100] * len(before) + after])
        loss = model(torch.tensor([before + after]), labels=labels).loss.item()
        assert len(scores) == len(ending)
        assert -sum(scores) / len(scores) == pytest.approx(loss, abs=1e-4)


def test_nothing_to_score(model):
    assert continuation_scores(model, LETTERS, []) == []
    assert continuation_scores(model, LETTERS, [("ab", "")]) == [[]]
    assert continuation_scores(model, LETTERS, [("", "")]) == [[]]
    nothing, some = continuation_scores(model, LETTERS, [("ab", ""), ("a", "b")])
    assert nothing == [] and len(some) == 1


def test_a_text_that_is_too_long_is_refused(model):
    with pytest.raises(ValueError, match="13 tokens; the model reads 12"):
        continuation_scores(model, LETTERS, [("a" * 12, "b")])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("context", "published"),
    [
        (
            "The quick brown fox",
            {"es": 0.2303, " is": 0.0549, ",": 0.0270, ".": 0.0242, " and": 0.0191}
            | {
                " has": 0.0187,
                " that": 0.0160,
                " was": 0.0151,
                "e": 0.0148,
                "y": 0.0104,
            },
        ),
        (
            "I saw the man with the",
            {" sword": 0.0262, " knife": 0.0224, " black": 0.0209, " gun": 0.0187}
            | {" mask": 0.0167, " head": 0.0156, " beard": 0.0136, " same": 0.0125}
            | {" red": 0.0121, " right": 0.0099},
        ),
    ],
    ids=["fox", "telescope"],
)
def test_distilgpt2_gives_the_known_probabilities(context, published):
    name = "distilbert/distilgpt2"
    revision = resources.revision(name)
    scores = continuation_scores(
        AutoModelForCausalLM.from_pretrained(name, revision=revision),
        AutoTokenizer.from_pretrained(name, revision=revision),
        [(context, token) for token in published],
    )
    found = torch.tensor(scores).exp().flatten().tolist()
    assert found == pytest.approx(list(published.values()), abs=1e-4)
