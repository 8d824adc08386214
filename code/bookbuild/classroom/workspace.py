"""Gives a student the notebooks in a folder of their own, and never writes over one."""

import json
from collections.abc import Iterator
from pathlib import Path

# Outside the checkout, where neither `make clean` nor `git clean` reaches.
DEFAULT = Path("~/nlp-notebooks")


def fill(folder: Path, build: Path) -> Iterator[str]:
    """Copy what is missing, and say what was done. A new edition goes beside the old."""
    source = build / "html" / "notebooks"
    if not source.is_dir():
        raise SystemExit("There are no notebooks yet. Build the book first: make book")
    if folder.is_relative_to(build):
        raise SystemExit(f"{folder} is emptied by `make clean`. Choose another folder.")
    for notebook in sorted(source.rglob("*.ipynb")):
        target = folder / notebook.relative_to(source)
        edition = _edition(notebook)
        is_update = target.exists() and _edition(target) != edition
        if is_update:
            target = target.with_stem(f"{target.stem}-{edition}")
        if not target.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            with target.open("xb") as file:
                file.write(notebook.read_bytes())
            if is_update:
                yield f"The book has changed: {target.name} is beside your own copy."
    yield f"Your notebooks are in {folder}"


def _edition(notebook: Path) -> str | None:
    try:
        return str(json.loads(notebook.read_bytes())["metadata"]["nlpbook"]["edition"])
    except (ValueError, KeyError, TypeError):
        return None
