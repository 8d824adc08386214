"""A book of a few lines, on which the build is tested."""

import os
import re
import shutil
import subprocess
import textwrap
from pathlib import Path

import yaml

from bookbuild import build
from bookbuild.model import contents, pages

ROOT = Path(__file__).parents[2]
# The pages of the real book, in reading order.
ORDER = contents.read(ROOT).names


def page(text):
    return pages.Page("p", Path("p.md"), blocks=pages.parse(text))


def cell(code, tag=""):
    tags = f":tags: [{tag}]\n" if tag else ""
    return f"\n```{{code-cell}}\n{tags}{code}\n```\n"


class TinyBook:
    def __init__(self, root):
        self.root, self.names = root, []
        self.site = root / "_build" / "html"
        config = yaml.safe_load((ROOT / "_config.yml").read_text(encoding="utf-8"))
        self.write("_config.yml", yaml.safe_dump(config))
        shutil.copytree(ROOT / "book/_static", root / "book/_static")
        self.write("book/references.bib", "")
        self.page("index", "# A tiny book\n")

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text), encoding="utf-8")

    def page(self, name, text):
        self.write(f"book/{name}.md", text)
        self.names = list(dict.fromkeys([*self.names, f"book/{name}"]))
        chapters = [{"file": name} for name in self.names[1:]]
        toc = {"format": "jb-book", "root": "book/index", "chapters": chapters}
        self.write("_toc.yml", yaml.safe_dump(toc))

    def configure(self, **settings):
        config = yaml.safe_load((self.root / "_config.yml").read_text(encoding="utf-8"))
        self.write("_config.yml", yaml.safe_dump(config | settings))

    def run(self):
        """Everything short of Sphinx. Returns the pages that ran, in order of starting."""
        said = []
        self.built = build.prepare(
            self.root, self.root / "_build", self.names, said.append
        )
        self.built.edition.book.exit_if_failed()
        return re.findall(r"running book/(\S+)\.md", "\n".join(said))

    def start(self, *command):
        environment = {
            k: v for k, v in os.environ.items() if not re.match("GITHUB_|CI_", k)
        }
        return subprocess.Popen(
            command,
            cwd=self.root,
            env=environment,
            text=True,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def build(self, *options, fails=False):
        process = self.start("jupyter-book", "build", ".", *options)
        output = process.communicate()[0]
        assert bool(process.returncode) == fails, output
        return output

    def html(self, name):
        return (self.site / f"book/{name}.html").read_text(encoding="utf-8")
