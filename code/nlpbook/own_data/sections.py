"""Cuts a book at its headings, and tells them from its table of contents.

Every line ends up in one section or its heading, except Project Gutenberg's header and
licence, the entries of a table of contents, and a title page just before one.
"""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from nlpbook.own_data.headings import Heading, recognise

FRONT = "Front matter"
_START = re.compile(
    r"^(?:\*+ ?START OF (?:THE|THIS) PROJECT GUTENBERG(?:.*\n.*\*\*\*|.*)"
    r"|\*END\* ?THE SMALL PRINT.*)$",
    re.I | re.M,
)
_END = re.compile(r"^[* ]*END OF (?:THE |THIS )?PROJECT GUTENBERG", re.I | re.M)
_CONTENTS = re.compile(r"[\s#*_]*((table of )?contents|目\s*[录錄])[\s.:*_]*", re.I)

type Found = dict[int, Heading]  # by line number


def without_licence(text: str) -> str:
    return _END.split(_START.split(text, maxsplit=1)[-1], maxsplit=1)[0]


def split(text: str, pattern: re.Pattern[str] | None = None) -> list[tuple[str, str]]:
    """(heading, text) in reading order. Text before any heading has the heading "".

    >>> split("Chapter 1\\n\\nRain.\\n\\nCHAPTER TWO\\n\\nSun.")
    [('Chapter 1', 'Rain.'), ('CHAPTER TWO', 'Sun.')]
    """
    lines = without_licence(text).split("\n")
    if pattern:
        found = {
            n: Heading(" ".join(line.lower().split()))
            for n, line in enumerate(lines)
            if line.strip() and (pattern.match(line) or pattern.match(line.strip()))
        }
    else:
        found = _headings(lines)
    listed = _contents(found, lines)
    titles = {found[n].title.lower() for n in listed} - {""}
    for n in listed:
        lines[n] = ""
    found = {n: heading for n, heading in found.items() if n not in listed}
    # A chapter with no text would vanish, so it stays as a line of the one before.
    sizes = _sizes(found, lines)
    found = {n: h for n, h in found.items() if sizes[n] or h.is_division}

    starts = [*found, len(lines)]
    front = lines[: starts[0]]
    if listed and min(listed) < starts[0]:
        opening = min(
            [min(listed), *(n for n, x in enumerate(front) if _CONTENTS.fullmatch(x))]
        )
        paragraphs = re.split(r"\n\s*\n", "\n".join(front[:opening]))
        is_title_page = all(_size(p) <= 60 and "。" not in p for p in paragraphs)
        front = front[opening * is_title_page :]
        front = [line for line in front if not _CONTENTS.fullmatch(line)]

    sections: list[tuple[str, str, str]] = [("", "", "\n".join(front).strip())]
    divisions: dict[str, str] = {}
    for start, end in pairwise(starts):
        name = " ".join(lines[start].split()).strip("#*_= ")
        body = re.sub(
            r"\A[=-]{3,} *(\n|$)", "", "\n".join(lines[start + 1 : end])
        ).strip()
        first, _, rest = body.partition("\n")
        if first.strip().lower() in titles and rest:  # the title, on a line of its own
            name, body = f"{name} {first.strip()}", rest.strip()
        if found[start].is_division:
            kinds = [*divisions, found[start].kind]
            divisions = {
                k: divisions[k] for k in kinds[: kinds.index(found[start].kind)]
            }
        sections.append((", ".join(divisions.values()), name, body))
        if found[start].is_division:
            divisions[found[start].kind] = name.rstrip(".")
    sections = [section for section in sections if section[2]]
    uses = Counter(found[start] for start in found if not found[start].is_division)
    restarts = len({(h.kind, h.number) for h in uses}) < uses.total()
    return [
        (f"{within}, {name}" if within and restarts else name, body)
        for within, name, body in sections
    ]


def numbered(sections: Iterable[tuple[str, str]]) -> dict[str, str]:
    """The sections as a dictionary, in which a repeated heading gets (2), (3) and so on."""
    book: dict[str, str] = {}
    uses: Counter[str] = Counter()
    for heading, text in sections:
        key = heading
        while key in book:
            uses[heading] += 1
            key = f"{heading} ({uses[heading] + 1})"
        book[key] = text
    return book


def _size(text: str) -> int:
    return len("".join(text.split()))


def _sizes(found: Found, lines: list[str]) -> dict[int, int]:
    return {
        a: _size("".join(lines[a + 1 : b])) for a, b in pairwise([*found, len(lines)])
    }


def _headings(lines: list[str]) -> Found:
    """Markdown's headings down to the level of chapters, or else those of plain text."""
    plain, levels = _plain_headings(lines), _markdown_levels(lines)
    known = {n: recognise(lines[n]) for n in levels}
    named = [levels[n] for n, heading in known.items() if _is_chapter(heading)]
    if not levels or (not named and sum(map(_is_chapter, plain.values())) > 1):
        return plain  # at most a title, or a stray # or rule, is marked up
    inner = Counter(levels[n] for n, h in known.items() if not (h and h.is_division))
    repeated = [level for level, uses in inner.items() if uses > 1]
    if not (named or repeated) and len(plain) > 1:
        return plain
    deepest = min(named or repeated or [max(levels.values())])
    found = {n: heading for n, heading in plain.items() if heading.is_division}
    for n, level in levels.items():
        if level <= deepest and not _CONTENTS.fullmatch(lines[n]):
            other = Heading(lines[n].strip("# ").lower(), is_division=level < deepest)
            found[n] = known[n] or other
    return dict(sorted(found.items()))


def _is_chapter(heading: Heading | None) -> bool:
    return bool(heading and heading.kind and heading.number and not heading.is_division)


def _markdown_levels(lines: list[str]) -> dict[int, int]:
    levels: dict[int, int] = {}
    fenced = False
    for n, line in enumerate(lines):
        fenced ^= line.startswith(("```", "~~~"))
        if fenced:
            continue
        stands_alone = n == 1 or (n > 1 and not lines[n - 2].strip())
        underlines = stands_alone and re.fullmatch(r"={3,} *|-{3,} *", line)
        if marks := re.match(r"(#{1,6}) +\S", line):
            levels[n] = len(marks[1])
        elif underlines and re.fullmatch(r".{0,79}[^\s.。”\"]", lines[n - 1].strip()):
            levels[n - 1] = 1 if "=" in line else 2
    return levels


def _plain_headings(lines: list[str]) -> Found:
    found: Found = {}
    for n, line in enumerate(lines):
        if not (heading := recognise(line)):
            continue
        before = lines[n - 1].strip() if n else ""
        after = lines[n + 1].strip() if n + 1 < len(lines) else ""
        set_apart = not before or n - 1 in found or bool(_CONTENTS.fullmatch(before))
        line = line.strip()
        # A wrapped paragraph can start a line with "letter I" or end with "Chapter 3."
        if not heading.kind:
            is_heading = set_apart and (
                not after or not heading.title or bool(recognise(after))
            )
        elif not set_apart:
            is_heading = (
                not line[0].islower()
                and (
                    line.isupper()
                    or before[-1] in ".!?”’\"'。！？"
                    or line[-1].isalnum()
                )
                and (len(heading.title) < 50 or line.isupper())
            )
            is_heading |= (
                bool(heading.number) and not heading.title and line[-1].isdigit()
            )
        else:
            is_heading = not (heading.title and len(line) > 55 and after[:1].islower())
        if is_heading:
            found[n] = heading

    if any(map(_is_chapter, found.values())):
        return {n: heading for n, heading in found.items() if heading.kind}
    # Bare numbers are chapters only if they count upwards, unlike years and quantities.
    last, counted = 0, set()
    for n, heading in found.items():
        if not heading.kind and heading.number in {
            1,
            last + 1,
            last + 2 if last else 0,
        } - {0}:
            last = heading.number
            counted.add(n)
    counted = counted if len(counted) > 1 else set()
    return {n: heading for n, heading in found.items() if heading.kind or n in counted}


def _contents(found: Found, lines: list[str]) -> set[int]:
    """The lines that only announce a heading to come."""
    sizes = _sizes(found, lines)
    chapters = [n for n in found if not found[n].is_division] or list(found)
    label = {n: (found[n].kind, found[n].number) for n in chapters}
    final = {label[n]: n for n in chapters}
    listed: set[int] = set()
    run: set[tuple[str, int]] = set()
    for n, following in zip(chapters, [*chapters[1:], None], strict=False):
        twin = final[label[n]]
        is_slight = sizes[n] < 400 and 10 * sizes[n] <= sizes[twin]  # a summary at most
        # A preface may follow the last entry; then the numbering starts again.
        is_last = following and label[following] in run and label[n] not in run
        if twin > n and (is_slight or is_last):
            listed.add(n)
            run.add(label[n])
        elif sizes[n]:
            run = set()
    # A volume is an entry if the chapter after it is.
    next_is_listed = False
    for n in reversed(found):
        if n in label:
            next_is_listed = n in listed
        elif next_is_listed and sizes[n] < 400:
            listed.add(n)
    return listed
