import os
import subprocess

import pytest

from bookbuild.site import launch
from bookbuild.site.launch import Repository
from tiny_book import cell

NOTEBOOK = "notebooks/mining/tfidf.ipynb"


@pytest.fixture(autouse=True)
def outside_ci(monkeypatch):
    for name in [name for name in os.environ if name.startswith(("GITHUB_", "CI_"))]:
        monkeypatch.delenv(name)


def clone_of(folder, remote):
    subprocess.run(["git", "init", "-q", folder], check=True)
    subprocess.run(
        ["git", "-C", folder, "config", "remote.origin.url", remote], check=True
    )
    return folder


@pytest.mark.parametrize(
    "remote",
    [
        "https://github.com/me/book",
        "https://github.com/me/book.git/",
        "git@github.com:me/book.git",
        "ssh://git@github.com:22/me/book.git",
        "https://me:s3cret@github.com/me/book.git",
        "https://x-access-token:s3@cret@GitHub.com/me/book?token=s3cret#s3cret",
    ],
)
def test_a_remote_gives_its_address_and_nothing_else(tmp_path, remote):
    assert launch.find(clone_of(tmp_path, remote), {}) == Repository(
        "github.com", "me/book"
    )


@pytest.mark.parametrize(
    "remote",
    [
        "",
        "/srv/git/book",
        "../book",
        "file:///srv/me/book",
        "work:me/book",
        "http://lab/me/b",
    ],
)
def test_a_private_remote_gives_no_address(tmp_path, remote):
    assert launch.find(clone_of(tmp_path, remote), {}) is None


def test_a_repository_that_merely_contains_the_book_is_not_ours(tmp_path):
    (inner := clone_of(tmp_path, "https://github.com/other/thing") / "book").mkdir()
    assert launch.find(inner, {}) is None


def test_settings_come_before_ci_and_ci_before_git(tmp_path, monkeypatch):
    clone_of(tmp_path, "https://github.com/me/book")
    monkeypatch.setenv("GITHUB_REPOSITORY", "fork/book")
    monkeypatch.setenv("GITHUB_REF_NAME", "spring")
    assert launch.find(tmp_path, {}) == Repository("github.com", "fork/book", "spring")
    configured = {"url": "https://git.example.edu/nlp/book", "branch": "v1"}
    assert launch.find(tmp_path, configured) == Repository(
        "git.example.edu", "nlp/book", "v1"
    )


def test_links():
    settings = {
        "binderhub_url": "https://mybinder.org/",
        "colab_url": "https://colab.example",
        "jupyterhub_url": "https://hub.example",
    }
    found = launch.links(Repository("github.com", "me/book"), NOTEBOOK, settings)
    opened = "lab%2Ftree%2Fnotebooks%2Fmining%2Ftfidf.ipynb"
    assert (
        found["Binder"] == f"https://mybinder.org/v2/gh/me/book/HEAD?urlpath={opened}"
    )
    assert (
        found["Colab"]
        == f"https://colab.example/github/me/book/blob/gh-pages/{NOTEBOOK}"
    )
    assert (
        "branch=gh-pages&urlpath=lab%2Ftree%2Fbook%2Fnotebooks" in found["JupyterHub"]
    )
    found = launch.links(Repository("gitlab.com", "a/b/c", "x/y"), NOTEBOOK, settings)
    assert "/v2/gl/a%2Fb%2Fc/x%2Fy?" in found["Binder"] and "Colab" not in found


@pytest.mark.slow
def test_the_button_follows_the_remote_and_leaks_no_password(tiny):
    tiny.page("a", "# A\n" + cell("1"))
    tiny.page("appendix/setup", "# Set-up\n\n## Running a chapter\n")
    tiny.build("-W")
    assert 'href="appendix/setup.html#running-a-chapter"' in tiny.html("a")
    assert 'href="../notebooks/a.ipynb" download' in tiny.html("a")
    assert "notebook-buttons" not in tiny.html("index")

    clone_of(tiny.root, "https://me:s3cret@github.com/me/book.git")
    tiny.build("-W")
    assert "https://mybinder.org/v2/gh/me/book/HEAD?urlpath=" in tiny.html("a")
    assert (
        "git+https://github.com/me/book"
        in (tiny.site / "notebooks/a.ipynb").read_text()
    )
    files = [path for path in tiny.site.rglob("*") if path.is_file()]
    assert [path for path in files if b"s3cret" in path.read_bytes()] == []
