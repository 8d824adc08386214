"""`nlpbook prepare`, in a home folder of its own, against servers on this machine."""

import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
import threading
from pathlib import Path

import pytest
import yaml

import loopback
from bookbuild.files import write
from nlpbook import resources
from nlpbook.resources import catalogue, inventory, nltk_data

COMMIT = "1" * 40
# NLTK's downloader refuses this machine's own address unless its checks are set to warn.
COMMAND = """
import sys, pathlib, nltk.downloader, nltk.pathsec
from nlpbook import cli, resources
resources.catalogue.MANIFEST = pathlib.Path(sys.argv.pop(1))
nltk.downloader._downloader._url = sys.argv.pop(1)
nltk.data.path[1:] = []
nltk.pathsec.ENFORCE = False
cli.main()
"""


class Origin(loopback.Files):
    def end_headers(self):
        self.send_header("X-Repo-Commit", COMMIT)
        self.send_header("ETag", '"weights"')
        super().end_headers()

    def copyfile(self, source, output):
        if stalled := getattr(self.server, "stalled", None):
            output.write(source.read(20))
            stalled.set()
            self.rfile.read()  # until the client is gone
        else:
            super().copyfile(source, output)


class World:
    def __init__(self, root, server):
        self.root, self.server, self.served = root, server, root / "served"
        self.corpus = root / "home/nltk_data/corpora/toy"
        text = self.put("source/lib/nltk_data/corpora/toy/a.txt", "the sea")
        self.put("source/lib/nltk_data/corpora/toy_unused/a.txt", "not wanted")
        second = self.put("source/lib/nltk_data/corpora/second/b.txt", "the inn")
        self.weights = self.put(f"served/me/model/resolve/{COMMIT}/weights", "0.5")
        self.extra = self.put(f"served/{COMMIT}/train.jsonl", "{}")
        self.archive = self.served / "data.tar.bz2"
        sha256 = self.pack()
        self.zip = Path(
            shutil.make_archive(self.served / "toy", "zip", text.parents[1], "toy")
        )
        self.put(
            "served/index.xml",
            f'<nltk_data><packages><package id="toy" subdir="corpora" unzip="1" '
            f'url="{server.url}/toy.zip" size="{self.zip.stat().st_size}" unzipped_size="7" '
            f'checksum="{hashlib.md5(self.zip.read_bytes()).hexdigest()}"/></packages>'
            "<collections/></nltk_data>",
        )
        found = json.dumps({"url": f"{server.url}/data.tar.bz2"})
        self.conda = self.put("bin/micromamba", f"#!/bin/sh\necho '{found}'\n")
        self.conda.chmod(0o755)

        def entry(kind, path, file, **more):
            about = dict.fromkeys(["title", "origin", "credit", "terms"], "-")
            checks = {
                "sha256": inventory.digest(file.parent),
                "revision": COMMIT,
                "megabytes": 0,
            }
            return {
                "kind": kind,
                "path": path,
                "files": [] if kind == "nltk" else [file.name],
                **about,
                **checks,
                **more,
            }

        self.manifest = {
            "nltk_archive": {
                "platform": "x",
                "spec": "x",
                "file": "data.tar.bz2",
                "sha256": sha256,
                "megabytes": 1,
            },
            "resources": {
                "toy": entry("nltk", "corpora/toy", text),
                "second": entry("nltk", "corpora/second", second),
                "model": entry("hub", "me/model", self.weights),
                "extra": entry(
                    "optional", "extra", self.extra, url=server.url + "/{revision}"
                ),
            },
        }

    def pack(self):
        with tarfile.open(self.archive, "w:bz2") as tar:
            tar.add(self.root / "source/lib", "lib")
        return hashlib.sha256(self.archive.read_bytes()).hexdigest()

    def put(self, name, text):
        (path := self.root / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def start(self, *names):
        (self.root / "home").mkdir(exist_ok=True)
        write(self.root / "manifest.yml", yaml.safe_dump(self.manifest))
        environment = {
            "HOME": str(self.root / "home"),
            "PATH": str(self.root / "bin"),
            "HF_ENDPOINT": self.server.url,
        }
        arguments = [
            self.root / "manifest.yml",
            f"{self.server.url}/index.xml",
            "prepare",
        ]
        command = [sys.executable, "-c", COMMAND, *arguments, *names]
        return subprocess.Popen(
            command, env=environment, stderr=subprocess.PIPE, text=True
        )

    def prepare(self, *names, fails=False):
        process = self.start(*names)
        said = process.communicate()[1]
        assert bool(process.returncode) == fails and "Traceback" not in said, said
        return said

    def kept(self):
        files = (p for p in (self.root / "home").rglob("*") if p.is_file())
        return sorted(
            p.name for p in files if p.suffix in (".txt", ".jsonl", ".zip", ".bz2", "")
        )


@pytest.fixture
def world(tmp_path):
    with loopback.serve(tmp_path / "served", Origin) as server:
        yield World(tmp_path, server)


@pytest.mark.slow
def test_only_what_is_wanted_is_kept_and_then_no_network_is_needed(world):
    world.prepare()
    assert (world.corpus / "a.txt").read_text() == "the sea"
    assert set(world.kept()) == {"a.txt", "b.txt", "weights"}
    assert {path.name for path in world.corpus.parent.iterdir()} == {"toy", "second"}
    world.server.requests.clear()
    world.prepare()
    assert world.server.requests == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "file"),
    [("toy", "zip"), ("model", "weights"), ("extra", "extra")],
)
def test_a_corrupt_download_leaves_nothing_and_the_next_run_succeeds(world, name, file):
    if file == "zip":
        world.conda.unlink()  # so NLTK's downloader is used
    path = getattr(world, file)
    good = path.read_bytes()
    path.write_bytes(b"x" * len(good))
    assert f"Could not fetch {name}" in world.prepare(name, fails=True)
    assert world.kept() == []
    path.write_bytes(good)
    world.prepare(name)
    assert {"a.txt", "weights", "train.jsonl"} & set(world.kept())


@pytest.mark.slow
def test_a_killed_fetch_is_completed_by_the_next(world):
    world.server.stalled = threading.Event()
    with world.start("toy") as process:
        assert world.server.stalled.wait(120)
        process.kill()
    assert not world.corpus.exists()
    world.server.stalled = None
    world.prepare("toy")
    assert world.kept() == ["a.txt", "b.txt"]


@pytest.mark.slow
def test_two_fetches_at_once_download_once(world):
    processes = [world.start("toy"), world.start("second")]
    assert [process.communicate() and process.returncode for process in processes] == [
        0,
        0,
    ]
    assert world.kept() == ["a.txt", "b.txt"]
    assert world.server.requests == ["GET /data.tar.bz2"]


@pytest.mark.slow
@pytest.mark.parametrize("zipped", [False, True])
def test_a_users_own_corpus_is_left_alone(world, zipped):
    mine = world.put("home/nltk_data/corpora/toy/a.txt", "my edition")
    if zipped:
        shutil.make_archive(world.corpus, "zip", world.corpus.parent, "toy")
        shutil.rmtree(world.corpus)
    assert "not the edition" in world.prepare("toy")
    world.manifest["resources"]["toy"]["sha256"] = "another"
    assert "not the edition" in world.prepare("toy")
    assert world.prepare("toy") == "" and world.server.requests == []
    assert zipped or mine.read_text() == "my edition"


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["not found", "gone", "corrupt"])
def test_without_the_archive_nltks_downloader_is_tried(world, fault):
    if fault == "not found":
        world.conda.write_text("#!/bin/sh\nexit 1\n")
    elif fault == "gone":
        world.archive.unlink()
    else:
        world.archive.write_text("a proxy's apology")
    assert "Trying NLTK's own downloader" in world.prepare("toy")
    assert world.kept() == ["a.txt"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "source", "copy"),
    [
        ("toy", "source/lib/nltk_data/corpora/toy/a.txt", "a.txt"),
        ("model", f"served/me/model/resolve/{COMMIT}/weights", "snapshots/*/weights"),
        ("extra", f"served/{COMMIT}/train.jsonl", "train.jsonl"),
    ],
)
def test_a_changed_checksum_replaces_what_we_fetched(world, name, source, copy):
    world.prepare(name)
    entry = world.manifest["resources"][name]
    entry["sha256"] = "a mistake"
    assert "does not match the manifest" in world.prepare(name, fails=True)
    entry["sha256"] = inventory.digest(world.put(source, "new").parent)
    world.manifest["nltk_archive"]["sha256"] = world.pack()
    world.prepare(name)
    assert [path.read_text() for path in (world.root / "home").rglob(copy)] == ["new"]


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["half a zip", "half unzipped", "cut later", "small"])
def test_half_a_corpus_is_named_with_the_remedy(world, fault):
    if fault == "cut later":
        world.prepare("toy")
    if fault == "half a zip":
        place = named = world.put("home/nltk_data/corpora/toy.zip", "")
        place.write_bytes(world.zip.read_bytes()[:-30])
    else:
        named = world.put("home/nltk_data/corpora/toy/a.txt", "the")
        place = world.corpus
    if fault == "half unzipped":
        shutil.copy(world.zip, world.corpus.parent)
    if fault == "small":
        world.manifest["resources"]["toy"]["megabytes"] = 1
        named = place
    said = world.prepare("toy", fails=True)
    assert f"{named} is missing or incomplete" in said
    assert f"Move {place} away, then run: nlpbook prepare toy" in said
    place.unlink() if place.is_file() else shutil.rmtree(place)
    world.prepare("toy")


@pytest.mark.slow
@pytest.mark.parametrize("platform", ["osx-arm64", "win-64", "linux-aarch64"])
def test_the_real_archive_is_found_from_any_platform(platform, monkeypatch):
    if not (tool := nltk_data.conda_tool()):
        pytest.skip("no conda tool is installed")
    monkeypatch.setenv("CONDA_SUBDIR", platform)
    archive = catalogue.nltk_archive()
    assert nltk_data._archive_url(archive, tool).endswith(f"/linux-64/{archive.file}")


@pytest.mark.slow
def test_the_manifests_sizes_do_not_make_a_whole_corpus_look_incomplete():
    for entry in resources.manifest().values():
        if entry.kind == "nltk":
            place = inventory.locate(entry)
            files = inventory._stamps(entry, place)
            inventory._refuse_damage(entry, place, files, receipt=None)


def test_unknown_names_are_explained():
    with pytest.raises(LookupError, match=r"nothing called 'gutenburg'.*gutenberg"):
        resources.prepare("gutenburg")
    with pytest.raises(LookupError, match="just its name"):
        resources.revision("someone/else")


def test_the_manifest_accounts_for_everything():
    entries = resources.manifest().values()
    for entry in entries:
        assert entry.origin and entry.credit and entry.terms and entry.megabytes
        assert entry.sha256 or entry.revision or entry.kind == "own"
        assert entry.kind != "hub" or len(entry.revision) == 40
    own = {entry.path for entry in entries if entry.kind == "own"}
    assert own == {path.name for path in resources.DATA.iterdir()} - {"manifest.yml"}
    assert sum(entry.megabytes for entry in entries if entry.kind == "hub") < 3000
