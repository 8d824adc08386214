"""The corpora and models of data/manifest.yml, for pages and notebooks.

Everything is kept where NLTK, spaCy and `from_pretrained` look by default, so pages
load it with the libraries' own calls.
"""

from nlpbook.resources import catalogue, inventory
from nlpbook.resources.catalogue import DATA, FetchError, manifest, revision
from nlpbook.resources.inventory import folder

__all__ = [
    "DATA",
    "FetchError",
    "folder",
    "manifest",
    "model_folder",
    "prepare",
    "revision",
]


def prepare(*names: str) -> None:
    """Fetch what is missing or out of date; by default, of all but the optional data."""
    known = catalogue.entries()
    for name in names:
        if name not in known:
            raise LookupError(
                f"The book has nothing called {name!r}. It has: {', '.join(known)}."
            )
    if names:
        wanted = [known[name] for name in names]
    else:
        wanted = [each for each in known.values() if each.kind != "optional"]
    missing = [each for each in wanted if not inventory.is_ready(each)]
    if missing:
        from nlpbook.resources import fetch  # its libraries take time to import

        fetch.fetch(missing)


def model_folder(name: str) -> str:
    """The folder that holds the book's copy of a Hugging Face model.

    Given a name, the libraries ask huggingface.co for news at every load, and wait for
    minutes if the network is down. Given a folder, they ask nobody.
    """
    model = catalogue.find_model(name)
    prepare(model.name)
    return str(inventory.locate(model))
