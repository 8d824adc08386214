"""Fetches NLTK's corpora: from conda-forge's pinned archive, or else by NLTK's downloader."""

import bz2
import os
import pickle
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile
from collections.abc import Sequence
from pathlib import Path

import nltk
import pooch
from filelock import FileLock
from nltk.downloader import Downloader
from nltk.tokenize.punkt import save_punkt_params
from tqdm import tqdm

from nlpbook.resources import catalogue, inventory
from nlpbook.resources.catalogue import Resource

PUNKT_TAB = "tokenizers/punkt_tab"
PUNKT_PICKLE = "tokenizers/punkt/PY3/english.pickle"


def fetch(corpora: Sequence[Resource]) -> None:
    # NLTK passes over a folder in NLTK_DATA that does not exist yet.
    if chosen := os.getenv("NLTK_DATA", "").split(os.pathsep)[0]:
        Path(chosen).expanduser().mkdir(parents=True, exist_ok=True)
    home = Path(Downloader().default_download_dir())
    home.mkdir(parents=True, exist_ok=True)
    # Beside the corpora, so that moving one into place is a single rename.
    staging = home / ".nlpbook-partial"
    with FileLock(home / ".nlpbook.lock"):
        # Another process may have done the work while we waited for the lock.
        corpora = [corpus for corpus in corpora if not inventory.is_ready(corpus)]
        if not corpora:
            return
        # Now, because NLTK's downloader puts the staging folder on its search path.
        outdated = {corpus: inventory.locate(corpus) for corpus in corpora}
        shutil.rmtree(staging, ignore_errors=True)
        staging.mkdir()
        try:
            if archive := _download_archive(staging):
                corpora = _with_the_absent(corpora)
                _stage_from_archive(corpora, archive, staging)
            else:
                _stage_from_downloader(corpora, staging)
            for corpus in corpora:
                if old := outdated.get(corpus):
                    shutil.move(old, staging / f"outdated-{corpus.name}")
                _install(corpus, staging, home)
        finally:
            shutil.rmtree(staging, ignore_errors=True)
    names = ", ".join(corpus.name for corpus in corpora)
    print(f"Fetched {names} into {home}", file=sys.stderr)


def conda_tool() -> str | None:
    # Activating an environment can leave the tool itself off the PATH.
    names = [
        os.getenv("MAMBA_EXE"),
        "micromamba",
        "mamba",
        os.getenv("CONDA_EXE"),
        "conda",
    ]
    return next(filter(None, (shutil.which(name) for name in names if name)), None)


def _download_archive(staging: Path) -> Path | None:
    """None if the archive cannot be had."""
    tool, archive = conda_tool(), catalogue.nltk_archive()
    if not tool:
        return None
    print(f"Fetching NLTK's corpora ({archive.megabytes:g} MB)", file=sys.stderr)
    try:
        url = _archive_url(archive, tool)
        file = pooch.retrieve(
            url, archive.sha256, archive.file, staging, progressbar=True
        )
    except (OSError, ValueError) as error:
        print(f"{error}\nTrying NLTK's own downloader instead.", file=sys.stderr)
        return None
    return Path(file)


def _archive_url(archive: catalogue.Archive, tool: str) -> str:
    """Asked of the conda tool, which knows the user's mirrors."""
    channel = f"conda-forge/{archive.platform}"
    command = [tool, "search", "--json", "--override-channels", "-c", channel]
    found = subprocess.run(
        [*command, archive.spec],
        # mamba takes the platform from the channel's name, and conda from here.
        env=os.environ | {"CONDA_SUBDIR": archive.platform},
        capture_output=True,
        text=True,
        errors="replace",
    )
    if url := re.search(rf'"(\w+://[^"]+/{re.escape(archive.file)})"', found.stdout):
        return url[1]
    detail = (found.stderr or found.stdout).strip()[-500:]
    raise OSError(f"{Path(tool).name} did not find {archive.spec}. {detail}")


def _with_the_absent(corpora: Sequence[Resource]) -> list[Resource]:
    """The archive is too large to fetch twice, so one pass keeps all that the book uses."""
    return [
        each
        for each in catalogue.entries().values()
        if each in corpora or (each.kind == "nltk" and not inventory.locate(each))
    ]


def _stage_from_downloader(corpora: Sequence[Resource], staging: Path) -> None:
    """NLTK's downloader checks each file against its own index."""
    for corpus in corpora:
        nltk.download(corpus.name, download_dir=str(staging), raise_on_error=True)


def _stage_from_archive(
    corpora: Sequence[Resource], archive: Path, staging: Path
) -> None:
    folders = {corpus: corpus.path.removesuffix(".zip") for corpus in corpora}
    wanted = [PUNKT_PICKLE if f == PUNKT_TAB else f + "/" for f in folders.values()]
    _unpack(archive, tuple(wanted), staging)
    for corpus, place in folders.items():
        if place == PUNKT_TAB:
            _convert_punkt(staging)
            continue
        if inventory.digest(staging / place) != corpus.sha256:
            raise ValueError(f"{corpus.name} does not match the manifest's checksum")
        if corpus.path.endswith(".zip"):
            with zipfile.ZipFile(staging / corpus.path, "w") as zipped:
                for path in (staging / place).iterdir():
                    zipped.write(path, f"{corpus.name}/{path.name}")


def _unpack(file: Path, wanted: tuple[str, ...], staging: Path) -> None:
    """Installing the package would write 3.5 GB; we pick our files from the stream."""
    size = file.stat().st_size
    with (
        file.open("rb") as raw,
        tqdm.wrapattr(raw, "read", size, desc="Unpacking", mininterval=2) as watched,
        bz2.open(watched) as stream,
        tarfile.open(fileobj=stream, mode="r|", bufsize=1 << 16) as tar,
    ):
        for member in tar:
            member.name = member.name.removeprefix("lib/nltk_data/")
            if member.name.startswith(wanted):
                tar.extract(member, staging, filter="data")


def _convert_punkt(staging: Path) -> None:
    """The archive has Punkt as a pickle, a form that NLTK no longer reads."""
    # Safe to unpickle: it came out of the archive, whose checksum has been verified.
    tokenizer = pickle.loads((staging / PUNKT_PICKLE).read_bytes())
    (staging / PUNKT_TAB).mkdir()
    save_punkt_params(tokenizer._params, dir=str(staging / PUNKT_TAB / "english"))


def _install(corpus: Resource, staging: Path, home: Path) -> None:
    path = corpus.path
    if not (staging / path).exists():  # NLTK leaves some corpora zipped
        path += ".zip"
    is_the_books = inventory.digest(staging / path) == corpus.sha256
    (home / path).parent.mkdir(exist_ok=True)
    (staging / path).rename(home / path)
    inventory.accept_fetched(corpus, is_the_books=is_the_books)
