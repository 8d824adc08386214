"""Downloads corpora and models, so that each is either whole or absent."""

import importlib
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import pooch

from nlpbook.resources import inventory, nltk_data
from nlpbook.resources.catalogue import FetchError, Resource


def fetch(missing: Sequence[Resource]) -> None:
    pooch.get_logger().setLevel("WARNING")
    try:
        if corpora := [each for each in missing if each.kind == "nltk"]:
            nltk_data.fetch(corpora)
        for resource in missing:
            if resource.kind == "hub":
                _fetch_model(resource)
            elif resource.kind == "spacy":
                _fetch_pipeline(resource)
            elif resource.kind == "optional":
                _fetch_files(resource)
    except (OSError, ValueError) as error:
        names = ", ".join(each.name for each in missing if not inventory.is_ready(each))
        raise FetchError(
            f"Could not fetch {names}: {error}\n"
            "Nothing half-written was kept. `nlpbook prepare` tries again."
        ) from error


def _fetch_model(model: Resource) -> None:
    """The hub's client locks, resumes and renames; we add the checksum."""
    from huggingface_hub import hf_hub_download

    print(f"Fetching {model.path} ({model.megabytes:g} MB)", file=sys.stderr)
    _discard(model)  # a copy that is whole but wrong, which the client would trust
    try:
        for file in model.files:
            hf_hub_download(model.path, file, revision=model.revision)
    except Exception as error:  # its HTTP library's errors, which vary with its version
        raise OSError(error) from error
    place = inventory.locate(model)
    if not place or inventory.digest(place, model.files) != model.sha256:
        _discard(model)
        raise ValueError(f"{model.path} does not match the manifest's checksum")
    inventory.accept_fetched(model)


def _discard(model: Resource) -> None:
    if place := inventory.locate(model):
        for name in model.files:
            (place / name).resolve().unlink(missing_ok=True)  # the hub keeps links
            (place / name).unlink(missing_ok=True)


def _fetch_pipeline(pipeline: Resource) -> None:
    name = f"{pipeline.path}-{pipeline.revision}"
    command = [sys.executable, "-m", "spacy", "download", "--direct", name]
    if subprocess.run(command).returncode:
        raise OSError(f"`python -m spacy download {pipeline.path}` failed")
    importlib.invalidate_caches()


def _fetch_files(data: Resource) -> None:
    home = inventory.folder(data.name)
    home.mkdir(parents=True, exist_ok=True)
    print(f"Fetching {data.name} from {data.origin} into {home}", file=sys.stderr)
    is_outdated = inventory.locate(data) is not None
    with tempfile.TemporaryDirectory(dir=home, prefix=".partial") as staging:
        for file in data.files:
            url = f"{data.url.format(revision=data.revision)}/{file}"
            pooch.retrieve(url, None, file, staging, progressbar=True)
        if inventory.digest(Path(staging)) != data.sha256:
            raise ValueError(f"{data.name} does not match the manifest's checksum")
        for file in data.files:
            # The folder may be the user's own, with some of the files already in it.
            if is_outdated or not (home / file).exists():
                Path(staging, file).replace(home / file)
    inventory.is_ready(data)  # checks any such files, and writes the receipt
