"""The real local model."""

import json
from typing import Literal

import pytest
from pydantic import BaseModel

from nlpbook.llm import local
from nlpbook.llm.chat import ask, ask_for
from nlpbook.llm.errors import CutShort, PromptTooLong

pytestmark = pytest.mark.slow


def test_it_answers_and_counts_tokens():
    reply = ask("What is the capital of France? Answer in one word.")
    assert "Paris" in reply.text
    assert reply.input_tokens > reply.output_tokens > 1
    # A reply that ends on its last permitted token is complete.
    again = ask(
        "What is the capital of France? Answer in one word.", reply.output_tokens
    )
    assert again == reply


def test_a_reply_that_reaches_the_limit_is_an_error():
    with pytest.raises(CutShort) as caught:
        ask("Tell me a long story.", max_tokens=3)
    assert caught.value.text


def test_a_long_prompt_is_an_error_and_is_not_trimmed():
    with pytest.raises(PromptTooLong, match="8,192"):
        ask("word " * 9000)


def test_a_schema_forces_even_an_unlikely_spelling():
    class Odd(BaseModel):
        word: Literal["žluť 海"]

    assert ask_for(Odd, "Say hello.").word == "žluť 海"


def test_a_schema_leaves_no_room_for_other_fields():
    class Person(BaseModel):
        name: Literal["Anne"]

    class Pair(BaseModel):
        first: Person

    prompt = 'Copy this exactly: {"first": {"name": "Anne", "age": 27, "town": "Bath"}}'
    reply = local.complete([{"role": "user", "content": prompt}], None, Pair)
    assert json.loads(reply.text) == {"first": {"name": "Anne"}}
