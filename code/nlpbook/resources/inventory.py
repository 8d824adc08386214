"""Where a corpus or model is on this computer, and whether it is whole and current."""

import hashlib
import importlib.metadata
import os
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path

import platformdirs

from nlpbook.resources import receipts
from nlpbook.resources.catalogue import CONSULTED, FetchError, Resource
from nlpbook.resources.receipts import Receipt, Stamps

ROUNDING = 0.05  # of the manifest's megabytes


def folder(name: str) -> Path:
    """Where an optional data set is: in NLPBOOK_<NAME> if that is set, else the cache."""
    sys.audit(CONSULTED, name)
    if named := os.getenv(f"NLPBOOK_{name.upper()}"):
        return Path(named).expanduser()
    return platformdirs.user_cache_path("nlpbook") / name


def locate(resource: Resource) -> Path | None:
    """The folder or zip file that its library would read, if there is one."""
    if resource.kind == "nltk":
        import nltk

        for name in resource.path, f"{resource.path}.zip":
            for home in nltk.data.path:
                if Path(home, name).exists():
                    return Path(home, name)
        return None
    if resource.kind == "hub":
        from huggingface_hub.constants import HF_HUB_CACHE
        from huggingface_hub.file_download import repo_folder_name

        repository = repo_folder_name(repo_id=resource.path, repo_type="model")
        place = Path(HF_HUB_CACHE, repository, "snapshots", resource.revision)
    else:
        place = folder(resource.name)
    return place if all((place / name).is_file() for name in resource.files) else None


def is_ready(resource: Resource) -> bool:
    """False if it must be fetched. A damaged copy raises FetchError and is left alone."""
    if resource.kind == "own":
        return True
    if resource.kind == "spacy":
        installed = importlib.metadata.distributions(name=resource.path)
        return any(package.version == resource.revision for package in installed)
    place = locate(resource)
    if not place:
        return False
    files, receipt = _stamps(resource, place), receipts.load(place)
    if receipt and receipt.files == files:
        if receipt.edition == resource.edition:
            return True
        if receipt.is_ours:
            return False
    if resource.kind != "hub":
        _refuse_damage(resource, place, files, receipt)
    is_the_books = digest(place, resource.files) == resource.sha256
    if resource.kind == "hub" and not is_the_books:
        return False  # a pinned commit has no other edition
    _accept(resource, place, is_the_books=is_the_books, is_ours=is_the_books)
    return True


def accept_fetched(resource: Resource, *, is_the_books: bool = True) -> None:
    """Note that we have just put this resource in its place."""
    if place := locate(resource):
        _accept(resource, place, is_the_books=is_the_books, is_ours=True)


def digest(place: Path, names: Iterable[str] = ()) -> str:
    """One SHA-256 for the names and contents of a corpus's files, zipped or not."""
    hashes = {}
    if place.is_file():
        with zipfile.ZipFile(place) as zipped:
            for name, member in _members(zipped).items():
                hashes[name] = hashlib.sha256(zipped.read(member)).hexdigest()
    else:
        for name in names or _names(place):
            with (place / name).open("rb") as file:
                hashes[name] = hashlib.file_digest(file, "sha256").hexdigest()
    lines = "".join(f"{name} {hashes[name]}\n" for name in sorted(hashes))
    return hashlib.sha256(lines.encode()).hexdigest()


def _accept(
    resource: Resource, place: Path, *, is_the_books: bool, is_ours: bool
) -> None:
    if resource.sha256 and not is_the_books:
        print(
            f"{place} is not the edition that the book's manifest names. It is used as "
            "it is, so some results may differ from the book's.",
            file=sys.stderr,
        )
    receipts.save(place, Receipt(resource.edition, is_ours, _stamps(resource, place)))


def _names(place: Path) -> list[str]:
    """Of the files below a folder, less the one that macOS's Finder leaves there."""
    names = []
    for parent, _, files in place.walk():
        prefix = "" if parent == place else f"{parent.relative_to(place).as_posix()}/"
        names += [prefix + name for name in files if name != ".DS_Store"]
    return names


def _members(zipped: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """By their names below the one folder that NLTK's zip files hold."""
    files = [member for member in zipped.infolist() if not member.is_dir()]
    return {member.filename.partition("/")[2]: member for member in files}


def _stamps(resource: Resource, place: Path) -> Stamps:
    stamps = {}
    for name in [""] if place.is_file() else resource.files or _names(place):
        status = (place / name).stat()
        stamps[name] = [status.st_size, status.st_mtime_ns]
    return stamps


def _refuse_damage(
    resource: Resource, place: Path, files: Stamps, receipt: Receipt | None
) -> None:
    """Tell an interrupted download, which is an error, from another edition."""

    def damaged(file: Path) -> FetchError:
        # A data set's folder may be the user's own, with other things in it.
        ours = ", ".join(str(place / name) for name in resource.files) or place
        return FetchError(
            f"{file} is missing or incomplete, as after an interrupted download or an "
            f"edit. Move {ours} away, then run: nlpbook prepare {resource.name}"
        )

    if place.is_file():
        try:
            with zipfile.ZipFile(place) as zipped:
                if zipped.testzip():
                    raise damaged(place)
        except zipfile.BadZipFile:
            raise damaged(place) from None
        return
    # NLTK's downloader leaves the zip file beside the folder that it unpacks.
    if zipfile.is_zipfile(f"{place}.zip"):
        with zipfile.ZipFile(f"{place}.zip") as zipped:
            sizes = {name: each.file_size for name, each in _members(zipped).items()}
    elif receipt:
        sizes = {name: size for name, (size, _) in receipt.files.items()}
    else:
        megabytes = sum(size for size, _ in files.values()) / 1e6
        if not files or megabytes < resource.megabytes - ROUNDING:
            raise damaged(place)
        return
    for name, size in sizes.items():
        if name not in files or files[name][0] < size:
            raise damaged(place / name)
