"""The three calls that pages make: `status`, `ask` and `ask_for`.

They read the settings afresh each time. If the chosen model fails, no other is tried.
"""

import sys
from dataclasses import dataclass, replace
from typing import Literal

from pydantic import BaseModel

from nlpbook.llm import hosted, local, settings
from nlpbook.llm.errors import InvalidReply, NotReady
from nlpbook.llm.messages import Prompt, Reply, conversation
from nlpbook.llm.parsing import parse
from nlpbook.llm.reasoning import without_reasoning

# An audit event, by which the build counts the requests that a page makes.
ASKED = "nlpbook.asked"


@dataclass(frozen=True)
class Status:
    state: Literal["off", "ready", "misconfigured"]
    reason: str

    def __repr__(self) -> str:
        return f"{self.state}: {self.reason}"


def status() -> Status:
    """Whether a model can be asked, and why. Loads nothing and sends nothing."""
    try:
        chosen = settings.read()
    except NotReady as error:
        return Status("misconfigured", str(error))
    if chosen.provider == "off":
        return Status("off", f"{settings.PROVIDER} is set to off.")
    if chosen.provider != "local":
        return Status("ready", f"{chosen.model}; prompts will go to {chosen.host}.")
    if not local.is_downloaded():
        return Status(
            "misconfigured",
            f"{chosen.model} is not downloaded. Run: nlpbook prepare {local.RESOURCE}",
        )
    return Status("ready", f"{chosen.model}, on this computer.")


def ask(prompt: Prompt, max_tokens: int | None = None) -> Reply:
    """The model's reply to a text, or to a list of messages with roles."""
    return _complete(prompt, max_tokens, None)


def ask_for[T: BaseModel](
    schema: type[T], prompt: Prompt, max_tokens: int | None = None
) -> T:
    """The model's reply as an instance of a pydantic class."""
    if not (isinstance(schema, type) and issubclass(schema, BaseModel)):
        raise TypeError("The first argument must be a subclass of pydantic.BaseModel.")
    return parse(_complete(prompt, max_tokens, schema).text, schema)


def _complete(
    prompt: Prompt, max_tokens: int | None, schema: type[BaseModel] | None
) -> Reply:
    messages = conversation(prompt)
    if max_tokens is not None and (not isinstance(max_tokens, int) or max_tokens < 1):
        raise ValueError("max_tokens must be a whole number, at least 1.")
    if (now := status()).state != "ready":
        raise NotReady(now.reason)
    chosen = settings.read()
    sys.audit(ASKED)
    if chosen.provider == "local":
        reply = local.complete(messages, max_tokens, schema)
    else:
        reply = hosted.complete(chosen, messages, max_tokens, schema)
    if not (answer := without_reasoning(reply.text)):
        raise InvalidReply("The model's answer is empty.", reply.text)
    return replace(reply, text=answer)
