"""Writes a file so that an interruption cannot leave half of it."""

import os
from pathlib import Path


def write(path: Path, text: str) -> None:
    """Write all of a file or none of it, and leave it alone if it would not change."""
    data = text.encode()
    if not (path.exists() and path.read_bytes() == data):
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(f".{path.name}.{os.getpid()}")
        partial.write_bytes(data)
        partial.replace(path)
