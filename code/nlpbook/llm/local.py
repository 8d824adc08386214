"""The book's own chat model, run on the CPU. It always takes the likeliest token."""

from collections.abc import Callable
from functools import cache
from typing import Any

from pydantic import BaseModel

from nlpbook import resources
from nlpbook.llm.errors import CutShort, PromptTooLong
from nlpbook.llm.messages import Reply
from nlpbook.llm.settings import LOCAL_MODEL
from nlpbook.resources import catalogue, inventory

RESOURCE = "smollm"
MAX_TOKENS = 250
# JSON on one line. Free to add white space, a small model may add it for ever.
LAYOUT: Any = {
    "whitespace_flexible": False,
    "item_separator": ", ?",
    "key_separator": ": ?",
}


def is_downloaded() -> bool:
    return inventory.locate(catalogue.find_model(LOCAL_MODEL)) is not None


@cache
def _tokenizer() -> Any:
    return _load("AutoTokenizer")


@cache
def _model() -> Any:
    from nlpbook.llm.widening import widen

    # Loaded in float32 it would need 2.5 GB, which is more than Binder allows.
    model = _load("AutoModelForCausalLM", dtype="bfloat16")
    widen(model)
    return model


def _load(kind: str, **options: str) -> Any:
    import transformers

    folder = resources.model_folder(LOCAL_MODEL)
    return getattr(transformers, kind).from_pretrained(folder, **options)


def complete(
    messages: list[dict[str, str]],
    max_tokens: int | None,
    schema: type[BaseModel] | None,
) -> Reply:
    """The model's finished reply. Given a schema, it can write only JSON that fits."""
    tokenizer, limit = _tokenizer(), max_tokens or MAX_TOKENS
    text = tokenizer.apply_chat_template(
        messages, add_generation_prompt=True, tokenize=False
    )
    inputs = tokenizer(text, return_tensors="pt", verbose=False)
    length, window = inputs["input_ids"].shape[1], tokenizer.model_max_length
    if length + limit > window:
        raise PromptTooLong(
            f"The prompt has {length:,} tokens and the reply may have {limit:,}, "
            f"but the model's context window holds {window:,}."
        )
    written = _model().generate(
        **inputs,
        max_new_tokens=limit,
        do_sample=False,
        prefix_allowed_tokens_fn=_allowed_by(schema, length) if schema else None,
    )[0, length:]
    reply = tokenizer.decode(written, skip_special_tokens=True)
    if written[-1] != tokenizer.eos_token_id:
        raise CutShort(f"The reply was cut short, with max_tokens={limit}.", reply)
    return Reply(reply, LOCAL_MODEL, length, len(written))


def _allowed_by(schema: type[BaseModel], start: int) -> Callable[[int, Any], list[int]]:
    """A function from the tokens so far to those that may come next."""
    from llguidance import LLMatcher

    grammar = LLMatcher.grammar_from_json_schema(
        _closed(schema.model_json_schema()), overrides=LAYOUT
    )
    matcher = LLMatcher(_vocabulary(), grammar, log_level=0)
    if matcher.is_error():
        raise ValueError(f"This schema cannot be enforced: {matcher.get_error()}")

    def allowed(_batch: int, tokens: Any) -> list[int]:
        if len(tokens) > start:
            matcher.consume_token(int(tokens[-1]))
        mask = matcher.compute_logit_bias()  # a byte for each token: zero if forbidden
        return [token for token, is_allowed in enumerate(mask) if is_allowed]

    return allowed


def _closed(schema: Any) -> Any:
    """The schema, with no room for fields that it does not name."""
    if isinstance(schema, list):
        return [_closed(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    closed = {key: _closed(value) for key, value in schema.items()}
    if closed.get("type") == "object" and "properties" in closed:
        closed.setdefault("additionalProperties", False)
    return closed


@cache
def _vocabulary() -> Any:
    from llguidance.hf import from_tokenizer

    return from_tokenizer(_tokenizer())
