"""What data/manifest.yml says of each corpus and model."""

import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml

_PACKAGE = Path(__file__).parents[1]
# A wheel carries data/ inside the package; a checkout has it at the top level.
DATA = (
    _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1] / "data"
)
MANIFEST = DATA / "manifest.yml"
# An audit event, by which the build learns which entries a page depends on.
CONSULTED = "nlpbook.consulted"
EVERY_ENTRY = "*"


class FetchError(RuntimeError):
    """A corpus or model could not be fetched, or the copy that is here is damaged."""


@dataclass(frozen=True)
class Resource:
    """One entry of the manifest, whose opening comment explains the fields."""

    name: str
    kind: Literal["nltk", "hub", "spacy", "own", "optional"]
    path: str
    title: str
    origin: str
    credit: str
    terms: str
    megabytes: float
    sha256: str = ""
    revision: str = ""
    url: str = ""
    files: tuple[str, ...] = ()

    @property
    def edition(self) -> str:
        """Changes whenever the manifest asks for other contents."""
        return self.revision + self.sha256


@dataclass(frozen=True)
class Archive:
    """conda-forge's package of all NLTK's data."""

    platform: str
    spec: str
    file: str
    sha256: str
    megabytes: float


@cache
def _document() -> dict[str, Any]:
    return dict(yaml.safe_load(MANIFEST.read_text(encoding="utf-8")))


def nltk_archive() -> Archive:
    return Archive(**_document()["nltk_archive"])


def entries() -> dict[str, Resource]:
    return {
        name: Resource(name, **entry | {"files": tuple(entry.get("files", ()))})
        for name, entry in _document()["resources"].items()
    }


def manifest() -> dict[str, Resource]:
    """Every corpus and model that the book uses, by name."""
    sys.audit(CONSULTED, EVERY_ENTRY)
    return entries()


def find_model(name: str) -> Resource:
    """The entry of a model, given its name on huggingface.co."""
    models = {each.path: each for each in entries().values() if each.kind == "hub"}
    if name not in models:
        raise LookupError(
            f"The book has no copy of {name!r}. To load a model of your own choice, give "
            f"the library just its name. The book's models are: {', '.join(models)}."
        )
    sys.audit(CONSULTED, models[name].name)
    return models[name]


def revision(model: str) -> str:
    """The commit of a Hugging Face model with which the book's results were computed."""
    return find_model(model).revision
