"""The Sphinx hooks, which hand it the rendered pages and add the notebooks."""

from pathlib import Path
from typing import Any

import yaml
from filelock import FileLock, Timeout
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx.project import Project
from sphinx.util import logging

from bookbuild import build, files
from bookbuild.model import contents
from bookbuild.model.blocks import Explainer
from bookbuild.render import notebook
from bookbuild.render.plain import Plain
from bookbuild.run.cache import Cache
from bookbuild.site import launch, seal, theme, updating

LOGGER = logging.getLogger(__name__)
SETUP_PAGE, SETUP_SECTION = "book/appendix/setup", "running-a-chapter"


class Hooks:
    """Its public methods are called in the order in which they stand."""

    def configure(self, app: Sphinx, config: Config) -> None:
        self.root, self.build = Path(app.srcdir), Path(app.doctreedir).parent
        # Read here because Jupyter Book fills the gaps with its own repository's address.
        written = yaml.safe_load((self.root / "_config.yml").read_text("utf-8-sig"))
        self.repository = launch.find(self.root, written.get("repository") or {})
        self.services = written.get("launch_buttons") or {}
        # By the time MyST-NB sees a page it is an executed notebook (see `substitute`).
        config.nb_execution_mode = "off"
        config.nb_custom_formats = {".md": "myst_nb.core.read.standard_nb_read"}

    def run(self, app: Sphinx, config: Config) -> None:
        """Bring all results up to date, before Sphinx looks at what it wrote last time."""
        found = Project(self.root, [".md"]).discover(config.exclude_patterns)
        listed = contents.of(config.external_site_map, self.root).names
        names = [n for n in dict.fromkeys([*listed, *sorted(found)]) if n in found]
        self.build.mkdir(parents=True, exist_ok=True)
        self.lock = FileLock(self.build / ".lock")
        try:
            self.lock.acquire(blocking=False)
        except Timeout:
            raise SystemExit("Another build of this book is running.") from None
        # Now, because an author may go on writing while the pages run.
        paths = [self.root / "_toc.yml", *(self.root / f"{name}.md" for name in names)]
        self.sources = {
            str(p): seal.digest(p.read_bytes()) for p in paths if p.is_file()
        }
        self.built = build.prepare(self.root, self.build, names, LOGGER.info)
        self.book = self.built.edition.book
        self.seal = seal.Seal(Path(app.outdir), Path(app.doctreedir))
        self.changed = self.seal.open(self._frame(config), self.built.myst)

    def outdated(self, app: Sphinx, env: BuildEnvironment, *_: set[str]) -> list[str]:
        for page, line, text in self.built.edition.warnings():
            LOGGER.warning(text, location=f"{page.path}:{line}")
        return self.changed

    def substitute(self, app: Sphinx, name: str, source: list[str]) -> None:
        if name in self.built.myst:
            source[0] = self.built.myst[name]

    def add_to_page(
        self, app: Sphinx, name: str, template: str, context: dict[str, Any], tree: Any
    ) -> None:
        if not (page := self.book.pages.get(name)):
            return
        if explainers := [block.name for block in page.every(Explainer)]:
            app.add_css_file("explainers/explainers.css")
            for script in "common", *explainers:
                app.add_js_file(f"explainers/{script}.js")
        if not self.book.has_notebook(name):
            return
        links = {}
        if self.repository:
            links = launch.links(self.repository, page.notebook, self.services)
        if not links and SETUP_PAGE in self.book.pages:
            links["Run"] = (
                f"{context['pathto'](SETUP_PAGE).rstrip('#')}#{SETUP_SECTION}"
            )
        context.update(launch_links=links, notebook=context["pathto"](page.notebook, 1))

    def finish(self, app: Sphinx, error: Exception | None) -> None:
        if error:
            return
        if app.builder.format == "html":
            self._write_notebooks(Path(app.outdir), app.config.html_baseurl)
            updating.remove_leftovers(app)
        for name in self.book.faults:
            del self.sources[str(self.book.pages[name].path)]
        self.seal.close(self.sources)
        self.lock.release()
        self.book.exit_if_failed()

    def _frame(self, config: Config) -> object:
        """All that the site depends on, besides the text of its pages."""
        named = config.html_static_path + config.html_extra_path + config.templates_path
        folders = [self.root / name for name in ["book", *named]]
        pages = [page.path for page in self.book.pages.values()]
        return (
            seal.digests([*folders, Path(__file__).parents[1]], apart_from=pages),
            (self.root / "_config.yml").read_bytes(),
            config.external_site_map.as_json(),
            list(self.book.pages),
            self.repository,
            sorted(Cache(self.root, self.build).versions.items()),
        )

    def _write_notebooks(self, site: Path, address: str) -> None:
        plain = Plain(self.book, address)
        requirement = self.repository.requirement if self.repository else ""
        wanted = {site / p.notebook: p for p in self.book.written.values() if p.runs}
        for path, page in wanted.items():
            files.write(
                path, notebook.render(self.built.edition, page, plain, requirement)
            )
        for path in set(site.glob("notebooks/**/*.ipynb")) - set(wanted):
            path.unlink()


def setup(app: Sphinx) -> dict[str, Any]:
    hooks = Hooks()
    app.connect("config-inited", theme.configure, priority=100)
    app.connect("config-inited", hooks.configure, priority=100)
    # After the table of contents has been read, and has excluded the other files.
    app.connect("config-inited", hooks.run, priority=950)
    app.connect("builder-inited", theme.copy_assets)
    app.connect("env-get-outdated", hooks.outdated)
    app.connect("source-read", hooks.substitute)
    app.connect("env-updated", updating.also_to_write)
    # Before the theme, which drops a template that would come out empty.
    app.connect("html-page-context", hooks.add_to_page, priority=400)
    app.connect("html-page-context", theme.mend, priority=900)
    app.connect("build-finished", hooks.finish, priority=999)
    writer = logging.getLogger("sphinx.builders.html").logger
    writer.addFilter(updating.stop_if_unwritten)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
