"""Pictures as Markdown that carries them, since a notebook travels alone."""

import base64
import mimetypes
from pathlib import Path

FONT = "DejaVu Sans"  # matplotlib's copy, so that every computer draws the same


def from_base64(data: str, alt: str, kind: str = "image/png") -> str:
    return f"![{alt}](data:{kind};base64,{data.strip()})"


def from_svg(svg: str, alt: str) -> str:
    """As a PNG, because Colab shows no SVG in a Markdown cell."""
    import matplotlib
    import resvg_py

    try:
        png = resvg_py.svg_to_bytes(
            svg,
            background="white",
            dpi=96,
            skip_system_fonts=True,
            font_dirs=[str(Path(matplotlib.get_data_path(), "fonts/ttf"))],
            font_family=FONT,
            serif_family=FONT,
            sans_serif_family=FONT,
        )
    except ValueError:  # it is stricter than a browser
        return alt
    return from_base64(base64.b64encode(png).decode(), alt)


def from_file(path: Path, alt: str) -> str:
    kind, _ = mimetypes.guess_type(path)
    if not path.is_file() or not kind or not kind.startswith("image/"):
        return alt  # Sphinx has warned of it
    if kind == "image/svg+xml":
        return from_svg(path.read_text(encoding="utf-8", errors="replace"), alt)
    return from_base64(base64.b64encode(path.read_bytes()).decode(), alt, kind)
