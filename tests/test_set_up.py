"""The Makefile, Binder's scripts and the workflows."""

import os
import re
import shutil
import subprocess
import sys

import pytest
import yaml

from tiny_book import ROOT

MAKE = shutil.which("make")


@pytest.fixture
def checkout(tmp_path):
    """The set-up files, and tools that only note how they were called."""
    (tmp_path / "tests").mkdir()
    for path in ROOT.glob("tests/*.yml"):
        shutil.copy(path, tmp_path / "tests")
    for name in "Makefile", "environment.yml", "pyproject.toml", "postBuild":
        shutil.copy(ROOT / name, tmp_path)
    (tools := tmp_path / ".conda/bin").mkdir(parents=True)
    for name in "conda", "nlpbook", "jupyter-book", "bookbuild":
        note = f"{name} $* jobs=$NLPBOOK_JOBS yes=$CONDA_ALWAYS_YES"
        status = int(name in ("nlpbook", "jupyter-book"))
        (tools / name).write_text(f'#!/bin/sh\necho "{note}" >> calls\nexit {status}\n')
        (tools / name).chmod(0o755)
    return tmp_path


def calls(checkout, *command):
    path = f"{checkout / '.conda/bin'}:{os.defpath}"
    subprocess.run(command, cwd=checkout, env={"PATH": path}, check=True)
    return (checkout / "calls").read_text()


def test_make_without_conda_says_what_to_install(checkout):
    done = subprocess.run(
        [MAKE, "book"],
        cwd=checkout,
        env={"PATH": os.devnull},
        capture_output=True,
        text=True,
    )
    said = (done.stdout + done.stderr).splitlines()
    assert done.returncode and len(said) == 2
    assert "micromamba, mamba or conda" in said[0]


@pytest.mark.parametrize(
    ("platform", "wanted"),
    [
        ("Linux x86_64", {"firefox", "alsa-lib"}),
        ("Linux aarch64", set()),
        ("Darwin arm64", {"firefox"}),
        ("Darwin x86_64", {"firefox"}),
    ],
)
def test_each_platform_is_asked_only_for_what_it_has(checkout, platform, wanted):
    made = calls(
        checkout, MAKE, ".conda/test.stamp", f"PLATFORM={platform}", "CONDA=conda"
    )
    assert "yes=true" not in made  # conda would fail at a channel's terms
    packages = set()
    for name in re.findall(r"-f (\S+)", made):
        file = yaml.safe_load((checkout / name).read_text())
        assert file["channels"] == ["conda-forge"]
        packages |= {each for each in file["dependencies"] if isinstance(each, str)}
    assert packages & {"firefox", "alsa-lib"} == wanted


def test_a_changed_environment_file_starts_afresh(checkout):
    tool = checkout / "conda"
    tool.write_text('#!/bin/sh\necho "$*" >> calls\nmkdir -p .conda\n')
    tool.chmod(0o755)
    (checkout / ".conda/conda-meta").mkdir()
    assert "env create" in calls(checkout, MAKE, ".conda/book.stamp", f"CONDA={tool}")
    assert not (checkout / ".conda/conda-meta").exists()


def test_make_lab_goes_on_when_a_page_fails(checkout):
    assert "bookbuild lab" in calls(checkout, MAKE, "lab", "CONDA=conda")


def test_binders_image_gets_the_data_and_survives_a_failed_page(checkout):
    assert calls(checkout, "./postBuild").replace(" yes=", "").splitlines() == [
        "nlpbook prepare diplomacy jobs=2",
        "jupyter-book build . jobs=2",
        "bookbuild copy notebooks jobs=2",
    ]


@pytest.mark.parametrize("limit", [None, "1.0", "0.5"])
def test_a_binder_session_uses_one_thread(limit):
    code = "import torch, sklearn, threadpoolctl as t\n"
    code += "print({torch.get_num_threads()} | {p['num_threads'] for p in t.threadpool_info()})"
    given = {"PATH": os.defpath} | ({"CPU_LIMIT": limit} if limit else {})
    command = [ROOT / "start", sys.executable, "-c", code]
    assert subprocess.check_output(command, env=given, text=True) == "{1}\n"


def test_a_student_who_has_pulled_can_pull_the_next_edition(tmp_path, monkeypatch):
    from nbgitpuller.pull import GitPuller

    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    subprocess.run(
        ["git", "init", "--quiet", "--bare", tmp_path / "book.git"], check=True
    )
    remote, student = (tmp_path / "book.git").as_uri(), tmp_path / "student"

    def publish_and_pull(edition, files):
        (site := tmp_path / edition).mkdir()
        for name in files:
            (site / name).write_text(edition)
        script = ROOT / ".github/publish.sh"
        subprocess.run([script, remote, edition], cwd=site, check=True)
        list(GitPuller(remote, str(student), branch="gh-pages").pull())
        return {path.name: path.read_text() for path in student.glob("*.ipynb")}

    publish_and_pull("first", ["a.ipynb", "b.ipynb", "dropped.ipynb"])
    (student / "a.ipynb").write_text("my work")
    assert publish_and_pull("second", ["a.ipynb", "b.ipynb"]) == {
        "a.ipynb": "my work",
        "b.ipynb": "second",
    }


def test_the_workflows_pass_actionlint():
    files = list(ROOT.glob(".github/workflows/*"))
    done = subprocess.run(["actionlint", *files], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
