"""Recognises a line such as "CHAPTER XII. The Cobb", "Book the Second" or "第三回"."""

import re
from dataclasses import dataclass

DIVISIONS = "volume|vol|book|part|act|tome|partie|teil|parte|libro|livre"
CHAPTERS = "chapter|chap|letter|stave|canto|scene|section|chapitre|kapitel|cap[ií]tulo|capitolo"
UNNUMBERED = (
    "prologue|epilogue|preface|foreword|afterword|introduction|conclusion|prelude|finale"
    "|postscript|appendix|楔子|序言?|序章|前言|引子|尾[声聲]|[后後][记記]"
)
_CARDINALS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy "
    "eighty ninety hundred"
)
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth "
    "thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth "
    "thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth hundredth"
)
WORDS = {
    word: value
    for words in (_CARDINALS, _ORDINALS)
    for word, value in zip(
        words.split(), [*range(1, 20), *range(20, 101, 10)], strict=True
    )
} | {"last": 10_000}
ROMAN = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100}
CHINESE = {c: n for n, c in enumerate("零一二三四五六七八九十")} | {
    "〇": 0, "○": 0, "两": 2, "百": 100, "千": 1000,
}  # fmt: skip

_WORD = "|".join(sorted(WORDS, key=len, reverse=True))
_ROMAN = "(?=[ivxlc])c{0,3}(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})"
_HAN = f"[\\d{''.join(CHINESE)}]{{1,8}}"
NUMBER = rf"\d{{1,6}}|(?:{_WORD})(?:(?:-| and | )(?:{_WORD}))*|{_ROMAN}"
_NAMED = re.compile(
    rf"(?:(?P<division>{DIVISIONS})|(?P<chapter>{CHAPTERS}))(?:\.? (?:the )?|\.?(?=\d))"
    rf"(?P<number>{NUMBER}|[a-z])(?![^\W_]|['’])(?P<title>.*)",
    re.IGNORECASE,
)
_CHINESE = re.compile(
    rf"第 ?(?P<number>{_HAN}) ?(?:(?P<division>[卷部篇])|(?P<chapter>[章回节節]))(?P<title>.*)"
)
_BARE = re.compile(rf"(?P<number>{NUMBER})(?P<title>\.?|[.:] .*)", re.IGNORECASE)


@dataclass(frozen=True)
class Heading:
    kind: str  # "chapter", "volume", "prologue" and so on; "" for a bare number
    number: int = 0
    title: str = ""
    is_division: bool = False


def number(text: str) -> int:
    """
    >>> [number(text) for text in ["12", "XLIV", "twenty-first", "一百零八", "B"]]
    [12, 44, 21, 108, 2]
    """
    text = text.lower()
    if text.isdecimal():
        return int(text)
    if re.fullmatch(_ROMAN, text):
        values = [ROMAN[letter] for letter in text]
        pairs = zip(values, [*values[1:], 0], strict=True)
        return sum(-value if value < following else value for value, following in pairs)
    if words := [WORDS[word] for word in re.findall("[a-z]+", text) if word in WORDS]:
        total = 0
        for value in words:
            total = (total or 1) * 100 if value == 100 else total + value
        return total
    if text.isascii():
        return ord(text[0]) - ord("a") + 1
    total = digits = 0
    for value in (int(c) if c.isdecimal() else CHINESE.get(c, 0) for c in text):
        if value < 10:
            digits = digits * 10 + value
        else:
            total, digits = total + (digits or 1) * value, 0
    return total + digits


def recognise(line: str) -> Heading | None:
    """The heading that a line could be. Its neighbours decide whether it is one."""
    if len(line) > 300:
        return None
    line = " ".join(line.split()).strip("#*_=[] ")
    if found := re.fullmatch(
        rf"({UNNUMBERED})\.?(?:(?::| ?[—–-]) ?(.{{,60}}))?", line, re.I
    ):
        return Heading(found[1].lower(), title=found[2] or "")
    if found := _NAMED.fullmatch(line) or _CHINESE.fullmatch(line):
        kind, title = (found["division"] or found["chapter"]).lower(), found["title"]
        if _is_title(title):
            kind = {"chap": "chapter", "vol": "volume"}.get(kind, kind)
            title = title.strip(" .:：—–-_*")
            return Heading(
                kind, number(found["number"]), title, bool(found["division"])
            )
    elif (found := _BARE.fullmatch(line)) and len(line) < 80:
        return Heading("", number(found["number"]), found["title"].strip(" .:"))
    return None


def _is_title(rest: str) -> bool:
    """Whether the words after the number are a title, or a sentence going on."""
    if re.search("[。；]", rest) or re.match(r"[,;，]|\.\d", rest):
        return False
    if not rest.strip() or re.match(r" ?[.:：—–]| -|--", rest):
        return True
    is_sentence = rest.lstrip()[0].islower() and (
        rest[-1] in '.!?,;”"' or len(rest) > 40
    )
    return not is_sentence and not rest.startswith("-")
