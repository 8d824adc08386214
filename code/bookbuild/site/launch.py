"""Where the book is published, and the links that open a notebook from there."""

import os
import re
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlencode, urlsplit

# A remote anywhere else is probably private. _config.yml may name any host.
PUBLIC_HOSTS = {"github.com", "gitlab.com", "codeberg.org", "bitbucket.org"}


@dataclass(frozen=True)
class Repository:
    host: str
    path: str
    ref: str = "HEAD"

    @property
    def url(self) -> str:
        return f"https://{self.host}/{self.path}"

    @property
    def requirement(self) -> str:
        """How pip names the package that it holds."""
        return f"git+{self.url}" if self.ref == "HEAD" else f"git+{self.url}@{self.ref}"


def parse(address: str, ref: str | None = None) -> Repository | None:
    """Only host and path are kept, so a name, password or token is left behind.

    >>> parse("git@github.com:someone/book.git").url
    'https://github.com/someone/book'
    """
    if "://" not in address:
        address = re.sub(r"^([^/]+):/?", r"ssh://\1/", address)
    try:
        parts = urlsplit(address)
        port = f":{parts.port}" if parts.port and parts.scheme == "https" else ""
    except ValueError:
        return None
    path = parts.path.strip("/").removesuffix(".git")
    if not parts.hostname or not re.fullmatch(r"[\w.~-]+(/[\w.~-]+)+", path):
        return None
    return Repository(parts.hostname + port, path, ref or "HEAD")


def find(root: Path, configured: Mapping[str, Any]) -> Repository | None:
    branch = str(configured.get("branch") or "")
    if url := configured.get("url"):
        if not (repository := parse(url, branch)):
            raise SystemExit(
                "_config.yml: repository.url must be https://host/owner/name"
            )
        return repository
    env = os.environ
    if "GITHUB_REPOSITORY" in env:
        url = f"{env.get('GITHUB_SERVER_URL', 'https://github.com')}/{env['GITHUB_REPOSITORY']}"
        ref = (env.get("GITHUB_HEAD_REF") and "HEAD") or env.get("GITHUB_REF_NAME")
    elif "CI_PROJECT_URL" in env:
        url, ref = env["CI_PROJECT_URL"], env.get("CI_COMMIT_BRANCH")
    elif (root / ".git").exists():  # not a repository that merely contains the book
        url = _git(root, "config", "remote.origin.url")
        upstream = _git(root, "rev-parse", "--abbrev-ref", "@{upstream}")
        ref = (
            upstream.removeprefix("origin/") if upstream.startswith("origin/") else None
        )
    else:
        return None
    repository = parse(url, branch or ref)
    return repository if repository and repository.host in PUBLIC_HOSTS else None


def _git(root: Path, *arguments: str) -> str:
    try:
        done = subprocess.run(
            ["git", *arguments], cwd=root, capture_output=True, text=True
        )
    except FileNotFoundError:
        return ""
    return done.stdout.strip()


def links(
    repo: Repository, notebook: str, settings: Mapping[str, Any]
) -> dict[str, str]:
    """By service, the address that opens a notebook such as notebooks/mining/tfidf.ipynb."""
    found = {}
    if binder := settings.get("binderhub_url"):
        if repo.host == "github.com":
            spec = f"gh/{repo.path}"
        elif repo.host == "gitlab.com":
            spec = f"gl/{quote(repo.path, safe='')}"
        else:
            spec = f"git/{quote(repo.url, safe='')}"
        query = urlencode({"urlpath": f"lab/tree/{notebook}"})
        found["Binder"] = (
            f"{binder.rstrip('/')}/v2/{spec}/{quote(repo.ref, safe='')}?{query}"
        )
    # These two build nothing, so they open the notebook on the branch that holds the site.
    branch = settings.get("site_branch", "gh-pages")
    if (colab := settings.get("colab_url")) and repo.host == "github.com":
        found["Colab"] = (
            f"{colab.rstrip('/')}/github/{repo.path}/blob/{branch}/{notebook}"
        )
    if hub := settings.get("jupyterhub_url"):
        opened = f"lab/tree/{repo.path.rpartition('/')[2]}/{notebook}"
        query = urlencode({"repo": repo.url, "branch": branch, "urlpath": opened})
        found["JupyterHub"] = f"{hub.rstrip('/')}/hub/user-redirect/git-pull?{query}"
    return found
