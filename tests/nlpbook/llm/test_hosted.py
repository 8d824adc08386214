"""Both SDKs, against a loopback server. The hosted services are never called."""

import re
import traceback
from pathlib import Path

import anthropic
import openai
import pytest
from pydantic import BaseModel, Field

from nlpbook.llm import errors, local, settings
from nlpbook.llm.chat import ask, ask_for, status
from nlpbook.llm.messages import Reply

KEY = "sk-made-up-0123456789"
CHAPTER = Path(__file__).parents[3] / "book/language_models/llms.md"


class People(BaseModel):
    names: list[str] = Field(max_length=2)


def answer(provider, text="Hello.", ending=None, refusal=None):
    """A reply of status 200, checked against the SDK's own description of one."""
    if provider == "anthropic":
        body = {
            "id": "msg_1", "type": "message", "role": "assistant", "model": "m-1",
            "content": [
                {"type": "thinking", "thinking": "Hmm.", "signature": "s"},
                {"type": "text", "text": text},
            ],
            "stop_reason": ending or "end_turn", "stop_sequence": None,
            "usage": {"input_tokens": 9, "output_tokens": 3},
        }  # fmt: skip
        anthropic.types.Message.model_validate(body)
    else:
        message = {"role": "assistant", "content": text, "refusal": refusal}
        body = {
            "id": "c-1", "object": "chat.completion", "created": 1, "model": "m-1",
            "choices": [
                {"index": 0, "message": message, "finish_reason": ending or "stop"}
            ],
            "usage": {"prompt_tokens": 9, "completion_tokens": 3, "total_tokens": 12},
        }  # fmt: skip
        openai.types.chat.ChatCompletion.model_validate(body)
    return 200, body


def fault(provider, code, message):
    if provider == "anthropic":
        return code, {"type": "error", "error": {"type": "error", "message": message}}
    return code, {"error": {"message": message, "type": "error", "code": None}}


@pytest.fixture(params=["anthropic", "openai"])
def provider(request, server, monkeypatch):
    monkeypatch.setenv("NLPBOOK_LLM_PROVIDER", request.param)
    monkeypatch.setenv("NLPBOOK_LLM_MODEL", "m")
    monkeypatch.setenv(f"{request.param.upper()}_API_KEY", KEY)
    monkeypatch.setattr(local, "complete", lambda *_: pytest.fail("It fell back."))
    return request.param


def test_a_conversation_goes_out_in_the_providers_form(provider, server):
    server.replies = [answer(provider, " Hello.\n")]
    roles = ["system", "user", "assistant", "user"]
    messages = [{"role": role, "content": f"{role} says é"} for role in roles]
    assert ask(messages, max_tokens=50) == Reply("Hello.", "m-1", 9, 3)
    [sent] = server.requests
    common = {"model": "m", "max_tokens": 50}
    if provider == "anthropic":
        assert (sent.path, sent.headers["x-api-key"]) == ("/v1/messages", KEY)
        assert sent.body == common | {
            "system": "system says é",
            "messages": messages[1:],
        }
    else:
        assert sent.path == "/v1/chat/completions"
        assert sent.headers["Authorization"] == f"Bearer {KEY}"
        assert sent.body == common | {"messages": messages}


@pytest.mark.parametrize("provider", ["openai"], indirect=True)
def test_openai_itself_gets_the_limit_by_its_new_name(provider, server, monkeypatch):
    monkeypatch.setitem(settings.SERVICES, "openai", settings.read().url)
    server.replies = [answer(provider)]
    ask("Hi", max_tokens=50)
    assert server.requests[0].body["max_completion_tokens"] == 50
    assert "max_tokens" not in server.requests[0].body


@pytest.mark.parametrize("provider", ["openai"], indirect=True)
def test_a_server_of_ones_own_needs_no_key_or_counts(provider, server, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    server.replies = [(200, answer(provider)[1] | {"usage": None})]
    assert ask("Hi") == Reply("Hello.", "m-1", None, None)


def test_a_schema_is_sent_and_the_reply_validated(provider, server):
    server.replies = [answer(provider, '{"names": ["Anne"]}')]
    assert ask_for(People, "Who?") == People(names=["Anne"])
    body = server.requests[0].body
    form = (
        body["output_config"]["format"]
        if provider == "anthropic"
        else body["response_format"]["json_schema"]
    )
    assert form["schema"]["required"] == ["names"]
    assert form["schema"]["additionalProperties"] is False


@pytest.mark.parametrize(
    "text", ["", "Anne", '{"names": [', '{"names": ["a", "b", "c"]}']
)
def test_a_reply_that_does_not_fit_is_an_error(provider, server, text):
    server.replies = [answer(provider, text)]
    with pytest.raises(errors.InvalidReply) as caught:
        ask_for(People, "Who?")
    assert caught.value.text == text


@pytest.mark.parametrize(
    ("provider", "ending", "error"),
    [
        ("anthropic", {"ending": "max_tokens"}, errors.CutShort),
        ("anthropic", {"ending": "model_context_window_exceeded"}, errors.CutShort),
        ("anthropic", {"ending": "pause_turn"}, errors.CutShort),
        ("anthropic", {"ending": "refusal"}, errors.Refused),
        ("openai", {"ending": "length"}, errors.CutShort),
        ("openai", {"ending": "content_filter"}, errors.Refused),
        ("openai", {"text": None, "refusal": "I cannot."}, errors.Refused),
    ],
    indirect=["provider"],
)
def test_an_unfinished_reply_is_an_error(provider, server, ending, error):
    server.replies = [answer(provider, **ending)]
    with pytest.raises(error):
        ask("Hi")


@pytest.mark.parametrize(
    ("code", "message", "error", "tries"),
    [
        (400, "prompt is too long: 9 tokens > 8 maximum", errors.PromptTooLong, 1),
        (400, "This model's maximum context length is 8", errors.PromptTooLong, 1),
        (
            400,
            "the request exceeds the available context size",
            errors.PromptTooLong,
            1,
        ),
        (400, "No such parameter", errors.ServiceError, 1),
        (401, f"Incorrect key: {KEY[:10]}***", errors.NotReady, 1),
        (403, "Not allowed", errors.NotReady, 1),
        (404, "No such model", errors.NotReady, 1),
        (413, "Request too large", errors.PromptTooLong, 1),
        (429, "Slow down", errors.RateLimited, 3),
        (500, "Oops", errors.ServiceError, 3),
        (504, "Gateway time-out", errors.TimedOut, 3),
        (529, "Overloaded", errors.ServiceError, 3),
    ],
)
def test_errors_are_named_and_hold_no_key(
    provider, server, code, message, error, tries
):
    server.replies = [fault(provider, code, f"{message} (you sent {KEY})")]
    with pytest.raises(error) as caught:
        ask("Hi")
    assert len(server.requests) == tries
    assert code in (401, 403) or message in str(caught.value)
    assert caught.value.__context__ is None
    below_the_test = caught.tb.tb_next
    shown = traceback.TracebackException(
        error, caught.value, below_the_test, capture_locals=True
    )
    assert KEY[:10] not in "".join(shown.format())


def test_the_sdk_retries_a_rate_limit(provider, server):
    server.replies = [fault(provider, 429, "Slow down"), answer(provider)]
    assert ask("Hi").text == "Hello."


@pytest.mark.parametrize(
    ("how", "error"), [("hang", errors.TimedOut), ("drop", errors.ServiceError)]
)
def test_no_reply_is_an_error(provider, server, monkeypatch, how, error):
    monkeypatch.setenv("NLPBOOK_LLM_TIMEOUT", "0.05" if how == "hang" else "10")
    monkeypatch.setattr("time.sleep", lambda _: None)  # the SDK's pause between tries
    server.replies = [(how, None)]
    with pytest.raises(error, match=f"127.0.0.1:{server.server_port}"):
        ask("Hi")


@pytest.mark.parametrize("body", [b"<p>Hello</p>", b"{broken", {}, [], {"choices": []}])
def test_some_other_kind_of_server_is_an_error(provider, server, body):
    server.replies = [(200, body)]
    with pytest.raises(errors.ServiceError, match="BASE_URL"):
        ask("Hi")


def test_status_sends_nothing(provider, server):
    assert (
        str(status()) == f"ready: m; prompts will go to 127.0.0.1:{server.server_port}."
    )
    assert server.requests == []


@pytest.mark.parametrize("chosen", [None, "local"])
def test_a_key_that_merely_exists_sends_nothing(provider, server, monkeypatch, chosen):
    if chosen:
        monkeypatch.setenv("NLPBOOK_LLM_PROVIDER", chosen)
    else:
        monkeypatch.delenv("NLPBOOK_LLM_PROVIDER")
        monkeypatch.delenv("NLPBOOK_LLM_MODEL")
    monkeypatch.setattr(local, "is_downloaded", lambda: True)
    monkeypatch.setattr(local, "complete", lambda *_: Reply("Local.", "", 1, 1))
    assert ask("Hi").text == "Local."
    assert server.requests == []


def test_the_calls_that_the_chapter_prints_do_work(provider, server, capsys):
    fences = re.findall(r"```python\n(.*?)```", CHAPTER.read_text("utf-8"), re.S)
    [code] = [fence for fence in fences if f"import {provider}" in fence]
    server.replies = [answer(provider)]
    exec(code, {})
    assert capsys.readouterr().out.startswith("Hello.\n")


def test_a_novel_is_not_sent_unless_the_settings_allow_it(
    provider, server, monkeypatch
):
    server.replies = [answer(provider)]
    turns = [{"role": r, "content": "x" * 7_000} for r in ["user", "assistant", "user"]]
    for prompt in "word " * 94_000, turns:
        with pytest.raises(errors.PromptTooLong, match="NLPBOOK_LLM_MAX_CHARACTERS"):
            ask(prompt)
    assert server.requests == []
    monkeypatch.setenv("NLPBOOK_LLM_MAX_CHARACTERS", "21000")
    assert ask(turns).text == "Hello."


def test_reasoning_is_never_the_answer(provider, server):
    text = '<think>{"names": ["Draft"]}</think>{"names": ["Anne"]}'
    server.replies = [answer(provider, text)]
    assert ask_for(People, "Who?").names == ["Anne"]
    assert ask("Who?").text == '{"names": ["Anne"]}'
    server.replies = [answer(provider, "<think>Anne?</think>")]
    with pytest.raises(errors.InvalidReply, match="empty"):
        ask("Who?")


@pytest.mark.parametrize("provider", ["openai"], indirect=True)
@pytest.mark.parametrize(
    ("part", "error"),
    [
        ({"type": "thinking", "thinking": [{"type": "text", "text": "Hmm."}]}, None),
        ({"type": "refusal", "refusal": "No."}, errors.Refused),
        ({"type": "image_url", "image_url": "x"}, errors.InvalidReply),
        ({"text": "no type"}, errors.ServiceError),
        (3, errors.ServiceError),
    ],
)
def test_content_may_be_a_list_of_parts(provider, server, part, error):
    code, body = answer(provider)
    texts = [{"type": "text", "text": text} for text in ["Hel", "lo."]]
    body["choices"][0]["message"]["content"] = [part, *texts]
    server.replies = [(code, body)]
    if error:
        with pytest.raises(error):
            ask("Hi")
    else:
        assert ask("Hi").text == "Hello."
