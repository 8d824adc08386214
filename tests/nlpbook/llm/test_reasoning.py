import pytest

from nlpbook.llm.errors import InvalidReply
from nlpbook.llm.reasoning import without_reasoning


@pytest.mark.parametrize(
    "reply",
    [
        "Lyme",
        "\n<think>\nBath?\n</think>\n\nLyme",
        "<think></think><THINKING>Bath?</THINKING>Lyme",
        "[THINK]Bath?[/THINK]Lyme",
        "Perhaps Bath.\n</think>\n\nLyme",
        "<|channel|>analysis<|message|>Bath?<|end|><|channel|>final<|message|>Lyme",
    ],
)
def test_only_the_answer_is_kept(reply):
    assert without_reasoning(reply) == "Lyme"


@pytest.mark.parametrize(
    "reply",
    [
        "<think>Bath, I suppose",
        "Lyme <think>or Bath</think>",
        "Bath </think> Lyme",
        "<think>I end with </think> and say Bath</think>Lyme",
    ],
)
def test_an_unclear_boundary_is_an_error(reply):
    with pytest.raises(InvalidReply) as caught:
        without_reasoning(reply)
    assert caught.value.text == reply
