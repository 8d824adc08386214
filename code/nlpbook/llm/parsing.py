"""Turns a reply that should hold JSON into a validated object, or raises an error."""

import json
from typing import Any

from pydantic import BaseModel, ValidationError

from nlpbook.llm.errors import InvalidReply
from nlpbook.llm.reasoning import without_reasoning


def parse[T: BaseModel](text: str, schema: type[T]) -> T:
    """The one JSON object in a reply, whatever chat surrounds it."""
    answer = without_reasoning(text)
    start = answer.find("{")
    if start < 0:
        raise InvalidReply("The reply holds no JSON object.", text)
    try:
        # The decoder finds the end itself, so nested braces do no harm.
        _, end = DECODER.raw_decode(answer, start)
    except ValueError as error:
        raise InvalidReply(f"The reply is not valid JSON: {error}.", text) from None
    before, after = answer[:start], answer[end:]
    if before.count("[") > before.count("]") or "{" in after:
        raise InvalidReply("The reply holds a list, or more than one object.", text)
    try:
        return schema.model_validate_json(answer[start:end])
    except ValidationError as error:
        fault = error.errors()[0]
    place = ".".join(map(str, fault["loc"]))
    problem = f"The reply does not fit the schema at '{place}': {fault['msg']}."
    raise InvalidReply(problem, text)


def _without_repeats(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    """By default, a field that is given twice silently takes its second value."""
    found: dict[str, Any] = {}
    for name, value in fields:
        if name in found:
            raise ValueError(f"the field {name!r} is given twice")
        found[name] = value
    return found


DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats)
