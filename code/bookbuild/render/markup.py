"""Markdown that site and notebooks share. Folds are <details>, which need no JavaScript."""

import base64
import re
from pathlib import Path

from bookbuild.model.activities import Option, Task


def fenced(code: str, language: str = "python") -> str:
    longest = max(map(len, re.findall("`+", code)), default=0)
    fence = "`" * max(3, longest + 1)
    return f"{fence}{language}\n{code}\n{fence}"


def opened(summary: str, kind: str) -> str:
    return f'<details class="{kind}"><summary>{summary}</summary>'


def folded(summary: str, body: str, kind: str) -> str:
    return f"{opened(summary, kind)}\n\n{body}\n\n</details>"


def help_with(task: Task) -> str:
    """The hints, each inside the one before so that they come singly; then the solution."""
    hints = ""
    for number, hint in reversed(list(enumerate(task.hints, 1))):
        hints = folded(
            f"Hint {number} of {len(task.hints)}", f"{hint}\n\n{hints}", "hint"
        )
    return f"{hints}\n\n{folded('Solution', fenced(task.solution), 'solution')}"


def verdict(option: Option) -> str:
    return f"**{'Right' if option.right else 'No'}.** {option.why}"


def requests(count: int) -> str:
    """What a reader should know before Run All, since each request may cost money."""
    many = "1 request" if count == 1 else f"{count:,} requests"
    return f"If you have named a hosted model, running this page sends it up to {many}."


def svg_image(svg: str, alt: str) -> str:
    """As a PNG, because Colab shows no SVG in a Markdown cell."""
    import matplotlib
    import resvg_py

    font = "DejaVu Sans"  # matplotlib's copy, so that every computer draws the same
    png = resvg_py.svg_to_bytes(
        svg,
        background="white",
        dpi=96,
        skip_system_fonts=True,
        font_dirs=[str(Path(matplotlib.get_data_path(), "fonts/ttf"))],
        font_family=font,
        serif_family=font,
        sans_serif_family=font,
    )
    return f"![{alt}](data:image/png;base64,{base64.b64encode(png).decode()})"
