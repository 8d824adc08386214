"""The table of contents."""

from pathlib import Path

from sphinx_external_toc.parsing import parse_toc_yaml


def names(root: Path) -> list[str]:
    """Of the pages, in reading order."""
    site_map = parse_toc_yaml(root / "_toc.yml", encoding="utf-8-sig")
    return [name.removesuffix(".md") for name in site_map]
