"""What Sphinx misses when it updates a site that it wrote before."""

import re
from logging import LogRecord
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.search import js_index

from bookbuild import files
from bookbuild.site import seal

NUMBER = re.compile(r' secnumber="[^"]*"')


def also_to_write(app: Sphinx, env: BuildEnvironment) -> list[str]:
    """The pages that must be written again, though they have not changed themselves."""
    has_read = _has_changed(env, "reading", repr(env.all_docs))
    if _has_changed(env, "outline", _outline(env)):
        return sorted(env.found_docs)
    # Sphinx's search forgets the glossary's terms unless it writes their page each time.
    indexed = env.domaindata["index"]["entries"]
    return [name for name, entries in indexed.items() if entries and has_read]


def _has_changed(env: BuildEnvironment, name: str, text: str) -> bool:
    """Since the last build, whose environment Sphinx has kept."""
    before = vars(env).get(f"nlpbook_{name}")
    vars(env)[f"nlpbook_{name}"] = now = seal.digest(text)
    return now != before


def _outline(env: BuildEnvironment) -> str:
    """All that one page can show of another."""
    domains = env.domaindata
    cited = domains.get("cite", {}).get("citation_refs", [])
    shared = [
        # Less their numbers, which a page that has just been read does not have yet.
        {name: NUMBER.sub("", toc.pformat()) for name, toc in env.tocs.items()},
        {name: NUMBER.sub("", title.pformat()) for name, title in env.titles.items()},
        {
            name: [entry[1:] for entry in about.get("myst_slugs", {}).values()]
            for name, about in env.metadata.items()
        },
        *(domains["std"][key] for key in ["labels", "anonlabels", "objects"]),
        domains["math"]["objects"],
        dict.fromkeys((ref.docname, repr(ref.targets)) for ref in cited),
    ]
    return repr([sorted(part.items()) for part in shared])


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
