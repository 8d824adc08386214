"""Which model to ask, according to the environment and the nearest .env file."""

import math
import os
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from dotenv import dotenv_values

from nlpbook.llm.errors import NotReady

PROVIDER, MODEL = "NLPBOOK_LLM_PROVIDER", "NLPBOOK_LLM_MODEL"
TIMEOUT, MAX_CHARACTERS = "NLPBOOK_LLM_TIMEOUT", "NLPBOOK_LLM_MAX_CHARACTERS"
LOCAL_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
SERVICES = {
    "anthropic": "https://api.anthropic.com",
    "openai": "https://api.openai.com/v1",
}


@dataclass(frozen=True)
class Settings:
    provider: str
    model: str = ""
    host: str = ""
    seconds: float = 120
    characters: float = 20_000  # in one prompt: about 5,000 tokens of English
    # Out of the repr, which a debugger or a verbose traceback would print.
    url: str = field(default="", repr=False)
    key: str = field(default="", repr=False)


def read() -> Settings:
    """The settings as they are now. No message repeats a value: it might be a key."""
    provider = _value(PROVIDER).lower()
    if not provider and _value(MODEL):
        raise NotReady(f"{MODEL} is set, but {PROVIDER} is not. Set both or neither.")
    if provider in ("", "local"):
        return Settings("local", LOCAL_MODEL)
    if provider == "off":
        return Settings("off")
    if provider not in SERVICES:
        raise NotReady(f"{PROVIDER} must be local, anthropic, openai or off.")
    return _hosted(provider)


def _hosted(provider: str) -> Settings:
    key_name, url_name = f"{provider.upper()}_API_KEY", f"{provider.upper()}_BASE_URL"
    url = _value(url_name) or SERVICES[provider]
    found = Settings(
        provider,
        model=_value(MODEL),
        host=_host(url, url_name),
        seconds=_number(TIMEOUT, "seconds", Settings.seconds),
        characters=_number(MAX_CHARACTERS, "characters", Settings.characters),
        url=url,
        key=_value(key_name),
    )
    if not found.model:
        raise NotReady(f"Set {MODEL} to the name of one of the provider's models.")
    if found.model == found.key or found.model.startswith("sk-"):
        raise NotReady(f"{MODEL} seems to hold a key, which belongs in {key_name}.")
    # A server of one's own, such as Ollama, usually wants no key.
    if not found.key and found.host == urlsplit(SERVICES[provider]).netloc:
        raise NotReady(f"{key_name} is not set, in the environment or in .env.")
    if not all("!" <= character <= "~" for character in found.key):
        raise NotReady(f"{key_name} holds a space or an odd character. Paste it again.")
    return found


def _host(url: str, name: str) -> str:
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and url.isprintable():
            return parts.hostname + (f":{parts.port}" if parts.port else "")
    except ValueError:
        pass  # reported below, without the value
    raise NotReady(f"{name} must be an address such as http://localhost:11434/v1.")


def _number(name: str, unit: str, default: float) -> float:
    try:
        number = float(_value(name) or default)
    except ValueError:
        number = math.nan
    if not 0 < number < math.inf:
        raise NotReady(f"{name} must be a number of {unit}, above zero.")
    return number


def _value(name: str) -> str:
    """From the environment if it is there at all, else from the nearest .env."""
    if name in os.environ:
        return os.environ[name].strip()
    for folder in Path.cwd(), *Path.cwd().parents:
        if (file := folder / ".env").is_file():
            try:
                return (
                    dotenv_values(file, encoding="utf-8-sig").get(name) or ""
                ).strip()
            except (OSError, UnicodeError):
                break  # a decoding error would carry the file's contents with it
    else:
        return ""
    raise NotReady(f"{file} could not be read. It must be plain text, in UTF-8.")
