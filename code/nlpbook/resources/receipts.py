"""Remembers which copies have been checked, so that each is read through only once."""

import hashlib
import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

import platformdirs

Stamps = dict[str, list[int]]  # for each file's name: its size and its time of writing


@dataclass(frozen=True)
class Receipt:
    edition: str  # of the manifest's entry, when the copy was checked
    is_ours: bool  # whether it can be fetched again, and so may be replaced
    files: Stamps


def folder() -> Path:
    """Not beside the copies, which a whole class may share and be unable to write to."""
    return platformdirs.user_cache_path("nlpbook") / "receipts"


def load(place: Path) -> Receipt | None:
    try:
        return Receipt(**json.loads(_file(place).read_bytes()))
    except (OSError, ValueError, TypeError):
        return None


def save(place: Path, receipt: Receipt) -> None:
    with suppress(OSError):  # without a receipt, the copy is merely checked again
        folder().mkdir(parents=True, exist_ok=True)
        _file(place).write_text(json.dumps(asdict(receipt)), encoding="utf-8")


def _file(place: Path) -> Path:
    return folder() / f"{hashlib.sha256(bytes(place)).hexdigest()[:16]}.json"
