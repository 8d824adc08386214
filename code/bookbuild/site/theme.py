"""Settings for the stock theme, and repairs to what it writes."""

import shutil
import sys
from pathlib import Path
from typing import Any

from myst_nb.sphinx_ext import add_global_html_resources
from sphinx.application import Sphinx
from sphinx.config import Config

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


def configure(app: Sphinx, config: Config) -> None:
    config.html_theme_options.update(
        launch_buttons={},
        repository_url="",
        article_header_end=["notebook-buttons.html", "article-header-buttons.html"],
        use_download_button=False,
        use_fullscreen_button=False,
    )
    templates = Path(__file__).parent / "templates"
    config.templates_path = [*config.templates_path, str(templates)]
    config.html_copy_source = False  # it has the claims and the quiz answers
    config.mathjax_path = "mathjax/tex-chtml.js"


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


def mend(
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

    def is_wanted(file: Any) -> bool:
        about = f"{file.filename}{file.attributes}".lower()
        return not any(word in about for word in unwanted)

    for key in "script_files", "css_files":
        context[key] = [file for file in context[key] if is_wanted(file)]
