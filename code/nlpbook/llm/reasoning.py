"""Separates a reply from the reasoning that some models write in front of it."""

import re

from nlpbook.llm.errors import InvalidReply

# How the families of models mark the start and the end of it.
MARKS = {
    "<think>": "</think>",
    "<thinking>": "</thinking>",
    "<thought>": "</thought>",
    "<reasoning>": "</reasoning>",
    "<seed:think>": "</seed:think>",
    "[THINK]": "[/THINK]",
    "◁think▷": "◁/think▷",
    "<|START_THINKING|>": "<|END_THINKING|>",
    "<|begin_of_thought|>": "<|end_of_thought|>",
    "<|channel>thought": "<channel|>",
    "<|channel|>analysis": "<|channel|>final<|message|>",
}
_OPEN = "|".join(map(re.escape, MARKS))
_CLOSE = "|".join(map(re.escape, MARKS.values()))
_BLOCKS = re.compile(rf"\A(?:\s*(?:{_OPEN}).*?(?:{_CLOSE}))+", re.S | re.I)
# Some chat templates write the opening tag themselves, so the reply has only the other.
_UNOPENED = re.compile(rf"\A.*?^(?:{_CLOSE})\r?$", re.S | re.I | re.M)
_ANY_TAG = re.compile(f"{_OPEN}|{_CLOSE}", re.I)


def without_reasoning(reply: str) -> str:
    """The answer alone. If it is unclear where that starts, raises InvalidReply.

    >>> without_reasoning("<think>Perhaps Bath.</think> Lyme")
    'Lyme'
    """
    reasoning = _BLOCKS.match(reply) or _UNOPENED.match(reply)
    answer = reply[reasoning.end() :] if reasoning else reply
    if tag := _ANY_TAG.search(answer):
        raise InvalidReply(
            f"The reply's answer cannot be told from its reasoning, at {tag[0]}.", reply
        )
    return answer.strip()
