"""The Sphinx hooks. No other module knows about Sphinx."""

import shutil
import sys
from logging import LogRecord
from pathlib import Path
from typing import Any

import yaml
from filelock import FileLock, Timeout
from myst_nb.sphinx_ext import add_global_html_resources
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx.project import Project
from sphinx.search import js_index
from sphinx.util import logging

from bookbuild import build
from bookbuild.render import notebooks
from bookbuild.render.book import Book
from bookbuild.render.plain import Plain, notebook_path
from bookbuild.run import cache
from bookbuild.site import launch, seal

LOGGER = logging.getLogger(__name__)
SETUP_PAGE, SETUP_SECTION = "book/appendix/setup", "running-a-chapter"
MATHJAX = Path(
    sys.prefix, "Library" if sys.platform == "win32" else "", "lib/mathjax/es5"
)
# The theme's first script throws where a browser blocks storage, so this goes before it.
STORAGE = """<script>
try { localStorage.length; sessionStorage.length; } catch {
  for (const name of ["localStorage", "sessionStorage"]) {
    const value = { getItem: () => null, setItem() {}, removeItem() {} };
    Object.defineProperty(window, name, { value });
  }
}
</script>"""


class Hooks:
    book: Book

    def configure(self, app: Sphinx, config: Config) -> None:
        self.root, self.build = Path(app.srcdir), Path(app.doctreedir).parent
        # Read here because Jupyter Book fills the gaps with its own repository's address.
        written = yaml.safe_load((self.root / "_config.yml").read_text("utf-8-sig"))
        self.repository = launch.find(self.root, written.get("repository") or {})
        self.services = written.get("launch_buttons") or {}
        config.html_theme_options.update(
            launch_buttons={},
            repository_url="",
            article_header_end=["notebook-buttons.html", "article-header-buttons.html"],
            use_download_button=False,
            use_fullscreen_button=False,
        )
        config.templates_path = [
            *config.templates_path,
            str(Path(__file__).parent / "templates"),
        ]
        config.html_copy_source = False  # it has the claims and the quiz answers
        # By the time MyST-NB sees a page it is an executed notebook (see `substitute`).
        config.nb_execution_mode = "off"
        config.nb_custom_formats = {".md": "myst_nb.core.read.standard_nb_read"}
        config.mathjax_path = "mathjax/tex-chtml.js"

    def run(self, app: Sphinx, config: Config) -> None:
        """Bring all results up to date, before Sphinx looks at what it wrote last time."""
        found = Project(self.root, [".md"]).discover(config.exclude_patterns)
        order = [name.removesuffix(".md") for name in config.external_site_map]
        names = [n for n in dict.fromkeys([*order, *sorted(found)]) if n in found]
        self.build.mkdir(parents=True, exist_ok=True)
        self.lock = FileLock(self.build / ".lock")
        try:
            self.lock.acquire(blocking=False)
        except Timeout:
            raise SystemExit("Another build of this book is running.") from None
        self.book = build.prepare(self.root, self.build, names, LOGGER.info)
        self.seal = seal.Seal(Path(app.outdir), Path(app.doctreedir))
        self.changed = self.seal.open(self._frame(config), self.book.expanded)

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
            sorted(cache.Cache(self.root, self.build).versions.items()),
        )

    def outdated(self, app: Sphinx, env: BuildEnvironment, *_: set[str]) -> list[str]:
        for name, results in self.book.results.items():
            for line, text in results.warnings:
                LOGGER.warning(text.strip(), location=f"{self.root / name}.md:{line}")
        return self.changed

    def substitute(self, app: Sphinx, name: str, source: list[str]) -> None:
        if name in self.book.expanded:
            source[0] = self.book.expanded[name]

    def add_to_page(
        self, app: Sphinx, name: str, template: str, context: dict[str, Any], tree: Any
    ) -> None:
        if name not in self.book.pages:
            return
        if explainers := [b.argument for b in self.book.pages[name].named("explainer")]:
            app.add_css_file("explainers/explainers.css")
            for script in "common", *explainers:
                app.add_js_file(f"explainers/{script}.js")
        if name not in self.book.with_notebooks:
            return
        path, repo = notebook_path(name), self.repository
        links = launch.links(repo, path, self.services) if repo else {}
        if not links and SETUP_PAGE in self.book.pages:
            links = {
                "Run": f"{context['pathto'](SETUP_PAGE).rstrip('#')}#{SETUP_SECTION}"
            }
        context.update(launch_links=links, notebook=context["pathto"](path, 1))

    def rewrite_all(self, app: Sphinx, env: BuildEnvironment) -> list[str]:
        """Write every page again if anything has changed that one page shows of another."""
        domains = env.domaindata
        cited = domains.get("cite", {}).get("citation_refs", [])
        shared = [
            {name: toc.pformat() for name, toc in env.tocs.items()},
            {name: title.pformat() for name, title in env.titles.items()},
            {
                name: [entry[1:] for entry in about.get("myst_slugs", {}).values()]
                for name, about in env.metadata.items()
            },
            *(domains["std"][key] for key in ["labels", "anonlabels", "objects"]),
            domains["math"]["objects"],
            dict.fromkeys((ref.docname, repr(ref.targets)) for ref in cited),
        ]
        outline = seal.digest(repr([sorted(part.items()) for part in shared]))
        is_changed = getattr(env, "nlpbook_outline", None) != outline
        vars(env)["nlpbook_outline"] = outline
        return sorted(env.found_docs) if is_changed else []

    def finish(self, app: Sphinx, error: Exception | None) -> None:
        if error:
            return
        if app.builder.format == "html":
            self._write_notebooks(app)
            _remove_leftovers(app)
        self.seal.close()
        self.lock.release()
        self.book.exit_if_failed()

    def _write_notebooks(self, app: Sphinx) -> None:
        site = Path(app.outdir)
        plain = Plain(self.book, app.config.html_baseurl)
        wanted = set()
        for name, page in self.book.with_notebooks.items():
            wanted.add(path := site / notebook_path(name))
            cache.write(path, notebooks.Writer(page, plain, self.repository).notebook())
        for path in set(site.glob("notebooks/**/*.ipynb")) - wanted:
            path.unlink()


def _remove_leftovers(app: Sphinx) -> None:
    """Sphinx keeps the figures, downloads and search terms that pages no longer have."""
    site = Path(app.outdir)
    used = {site / "_images" / name for _, name in app.env.images.values()}
    used |= {site / "_downloads" / name for _, name in app.env.dlfiles.values()}
    for path in [*site.glob("_images/*"), *site.glob("_downloads/*/*")]:
        if path not in used:
            path.unlink()
    if (file := site / "searchindex.js").exists():
        index = js_index.loads(file.read_text(encoding="utf-8"))
        for kind in "terms", "titleterms":
            index[kind] = {t: pages for t, pages in index[kind].items() if pages != []}
        cache.write(file, js_index.dumps(index))


def stop_if_unwritten(record: LogRecord) -> bool:
    """Sphinx only warns when it cannot write a file, and then reports success."""
    if any(isinstance(argument, OSError) for argument in record.args or ()):
        raise SystemExit(f"The site is incomplete: {record.getMessage()}")
    return True


def copy_assets(app: Sphinx) -> None:
    """Before any page is written: Sphinx links to a file by checksum only if it is there."""
    if app.builder.format != "html":
        return
    script = Path(app.outdir, "_static", app.config.mathjax_path)
    if not script.exists():
        for folder in "output/chtml/fonts/woff-v2", "input/tex/extensions":
            shutil.copytree(
                MATHJAX / folder, script.parent / folder, dirs_exist_ok=True
            )
        shutil.copy(MATHJAX / script.name, script)
    add_global_html_resources(app, None)  # MyST-NB's styles


def mend_theme(
    app: Sphinx, name: str, template: str, context: dict[str, Any], tree: Any
) -> None:
    context["metatags"] = context.get("metatags", "") + STORAGE
    if "body" in context:
        body = context["body"].replace("<img ", '<img loading="lazy" ')
        # Docutils gives each reference a role that ARIA has withdrawn.
        context["body"] = body.replace('role="doc-biblioentry"', 'role="listitem"')
    # Jupyter Book adds Thebe, which we do not use, twice; the second copy throws.
    unwanted = ["thebe"]
    # Sphinx also gives MathJax to a page whose sections alone have maths.
    if 'class="math' not in context.get("body", ""):
        unwanted.append("mathjax")
    for key in "script_files", "css_files":
        context[key] = [
            file
            for file in context[key]
            if not any(
                w in f"{file.filename}{file.attributes}".lower() for w in unwanted
            )
        ]


def setup(app: Sphinx) -> dict[str, Any]:
    hooks = Hooks()
    app.connect("config-inited", hooks.configure, priority=100)
    # After the table of contents has been read, and has excluded the other files.
    app.connect("config-inited", hooks.run, priority=950)
    app.connect("builder-inited", copy_assets)
    app.connect("env-get-outdated", hooks.outdated)
    app.connect("source-read", hooks.substitute)
    app.connect("env-updated", hooks.rewrite_all)
    # Before the theme, which drops a template that would come out empty.
    app.connect("html-page-context", hooks.add_to_page, priority=400)
    app.connect("html-page-context", mend_theme, priority=900)
    app.connect("build-finished", hooks.finish, priority=999)
    logging.getLogger("sphinx.builders.html").logger.addFilter(stop_if_unwritten)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
