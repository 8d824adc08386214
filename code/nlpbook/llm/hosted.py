"""Requests to Anthropic, and to OpenAI or any server that imitates it, by their SDKs.

Retries are the SDKs' own. Streaming, tools and images are left out.
"""

import re
from typing import Any

from pydantic import BaseModel

from nlpbook.llm import errors
from nlpbook.llm.messages import Reply
from nlpbook.llm.settings import MAX_CHARACTERS, MODEL, SERVICES, TIMEOUT, Settings

# Generous, because a model that reasons before it answers spends tokens on that too.
MAX_TOKENS = 4000
# Services give this fault no status of its own, so we know it by their wording.
TOO_LONG = re.compile(r"prompt is too long|context[ _](length|size|window|limit)", re.I)

Messages = list[dict[str, str]]
Schema = type[BaseModel] | None


def complete(
    settings: Settings, messages: Messages, max_tokens: int | None, schema: Schema
) -> Reply:
    """The service's finished reply, or an LLMError that holds no trace of the key."""
    length = sum(len(message["content"]) for message in messages)
    if length > settings.characters:
        raise errors.PromptTooLong(
            f"The prompt has {length:,} characters. To guard your bill, no more than "
            f"{settings.characters:,.0f} are sent unless {MAX_CHARACTERS} allows it."
        )
    sdk: Any
    if settings.provider == "anthropic":
        import anthropic

        sdk, send = anthropic, _anthropic
    else:
        import openai

        sdk, send = openai, _openai
    failure: errors.LLMError
    try:
        return send(settings, messages, max_tokens or MAX_TOKENS, schema)
    except sdk.APITimeoutError:
        failure = errors.TimedOut(
            f"{settings.host} did not reply within {settings.seconds:g} s. "
            f"To wait longer, set {TIMEOUT}."
        )
    except sdk.APIConnectionError:
        failure = errors.ServiceError(f"Could not connect to {settings.host}.")
    except sdk.APIStatusError as error:
        failure = _explain(settings, error.status_code, error.body)
    # Raised out here, so that the SDK's error and its request are not chained to it.
    raise failure


def _anthropic(
    settings: Settings, messages: Messages, max_tokens: int, schema: Schema
) -> Reply:
    import anthropic

    request: dict[str, Any] = {"messages": messages, "max_tokens": max_tokens}
    if messages[0]["role"] == "system":
        request |= {"system": messages[0]["content"], "messages": messages[1:]}
    if schema:
        form = {"type": "json_schema", "schema": anthropic.transform_schema(schema)}
        request["output_config"] = {"format": form}
    with anthropic.Anthropic(
        api_key=settings.key or "none", base_url=settings.url, timeout=settings.seconds
    ) as client:
        try:
            reply = client.messages.create(model=settings.model, **request)
            text = "".join(b.text for b in reply.content if b.type == "text")
            _check_ending(reply.stop_reason, text, max_tokens)
            used = reply.usage
            return Reply(text, reply.model, used.input_tokens, used.output_tokens)
        except (ValueError, TypeError, AttributeError):
            pass  # the SDK passes on whatever came with a status of 200
    raise _not_a_chat_service(settings)


def _openai(
    settings: Settings, messages: Messages, max_tokens: int, schema: Schema
) -> Reply:
    import openai

    # OpenAI has renamed the limit, and some imitators silently ignore the new name.
    official = settings.url.rstrip("/") == SERVICES["openai"]
    limit = "max_completion_tokens" if official else "max_tokens"
    request: dict[str, Any] = {"messages": messages, limit: max_tokens}
    if schema:
        # The SDK's public way to a schema in the strict form that OpenAI demands.
        strict = openai.pydantic_function_tool(schema)["function"]["parameters"]
        form = {"name": "reply", "schema": strict, "strict": True}
        request["response_format"] = {"type": "json_schema", "json_schema": form}
    with openai.OpenAI(
        api_key=settings.key or "none", base_url=settings.url, timeout=settings.seconds
    ) as client:
        try:
            reply = client.chat.completions.create(model=settings.model, **request)
            choice, used = reply.choices[0], reply.usage
            text = _text_of(choice.message.content)
            ending = "refusal" if choice.message.refusal else choice.finish_reason
            _check_ending(ending, text, max_tokens)
            counts = used and used.prompt_tokens, used and used.completion_tokens
            return Reply(text, reply.model, *counts)
        except (ValueError, TypeError, AttributeError, LookupError):
            pass  # the SDK passes on whatever came with a status of 200
    raise _not_a_chat_service(settings)


def _text_of(content: Any) -> str:
    """Some servers send a list of parts, of which those with reasoning are left out."""
    if not isinstance(content, list):
        return "".join([content or ""])  # a TypeError, unless it is text
    texts = []
    for part in content:
        if part["type"] in ("text", "output_text"):
            texts.append(part["text"])
        elif part["type"] == "refusal":
            raise errors.Refused("The model declined the request.")
        elif part["type"] not in ("thinking", "reasoning"):
            raise errors.InvalidReply(
                f"Part of the reply is {part['type']!r}, not text."
            )
    return "".join(texts)


def _check_ending(reason: str | None, text: str, max_tokens: int) -> None:
    match reason:
        case "end_turn" | "stop":
            return
        case "refusal" | "content_filter":
            raise errors.Refused("The model or its provider declined the request.")
        case "max_tokens" | "length":
            raise errors.CutShort(
                f"The reply was cut short, with max_tokens={max_tokens}.", text
            )
        case "model_context_window_exceeded":
            raise errors.CutShort("The reply filled the context window.", text)
    raise errors.CutShort(f"The reply ended for an unexpected reason: {reason}.", text)


def _not_a_chat_service(settings: Settings) -> errors.LLMError:
    return errors.ServiceError(
        f"{settings.host} sent something other than a chat reply. "
        f"Check {settings.provider.upper()}_BASE_URL."
    )


def _explain(settings: Settings, status: int, body: object) -> errors.LLMError:
    prefix = settings.provider.upper()
    if status in (401, 403):  # whose message may quote part of the key
        return errors.NotReady(
            f"{settings.host} did not accept {prefix}_API_KEY for this model ({status})."
        )
    while isinstance(body, dict) and (
        inner := body.get("error") or body.get("message")
    ):
        body = inner
    words = str(body).replace(settings.key, "[key]") if settings.key else str(body)
    said = f"{settings.host} said ({status}): {' '.join(words.split())[:300]}"
    if status == 404:
        return errors.NotReady(f"Check {MODEL} and {prefix}_BASE_URL. {said}")
    if status == 429:
        return errors.RateLimited(f"Wait a while, or check your credit. {said}")
    if status == 413 or (status == 400 and TOO_LONG.search(words)):
        return errors.PromptTooLong(f"Shorten or split the prompt. {said}")
    if status in (408, 504):
        return errors.TimedOut(said)
    return errors.ServiceError(said)
