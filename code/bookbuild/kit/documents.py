"""Fills the kit's templates, and writes them as documents."""

from functools import cache
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from bookbuild import files
from bookbuild.kit import site_html


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("bookbuild.kit"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["right_letter"] = _right_letter
    return templates


def _right_letter(options: list[site_html.Option]) -> str:
    return ascii_uppercase[[option.is_right for option in options].index(True)]


def render(template: str, **values: Any) -> Markup:
    return Markup(_templates().get_template(template).render(values))


def write(
    path: Path, title: str, body: Markup, kind: str = "sheet", assets: str = "../assets"
) -> Path:
    """A sheet or a deck. `assets` is that folder's address, from the document's."""
    maths = site_html.has_maths(body)
    html = render(
        "frame.html", title=title, body=body, kind=kind, assets=assets, maths=maths
    )
    files.write(path, html)
    return path
