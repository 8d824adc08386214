"""What Sphinx misses when it updates a site that it wrote before."""

from logging import LogRecord
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.search import js_index

from bookbuild import files
from bookbuild.site import seal


def rewrite_all(app: Sphinx, env: BuildEnvironment) -> list[str]:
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


def remove_leftovers(app: Sphinx) -> None:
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
        files.write(file, js_index.dumps(index))


def stop_if_unwritten(record: LogRecord) -> bool:
    """Sphinx only warns when it cannot write a file, and then reports success."""
    if any(isinstance(argument, OSError) for argument in record.args or ()):
        raise SystemExit(f"The site is incomplete: {record.getMessage()}")
    return True
