import os
import re
import warnings
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from nltk.corpus import gutenberg, udhr2

from nlpbook import corpora
from nlpbook.own_data import files, headings, read_book, sections

ROMAN = ["I", "II", "III", "IV", "V", "VI"]
WORDS = ["One", "Two", "Three", "Four", "Five", "Six"]
STYLES = [
    lambda n: f"Chapter {n + 1}",
    lambda n: f"CHAPTER {ROMAN[n]}. THE SEA",
    lambda n: f"chapter {WORDS[n].lower()}",
    lambda n: f"  Chapter {WORDS[n]}: A Walk to the Cobb",
    lambda n: f"Letter {ROMAN[n]}",
    lambda n: f"Chapter {'ABCDEF'[n]}",
    lambda n: f"{ROMAN[n]}.",
    lambda n: f"第{'一二三四五六'[n]}回　海边",
    lambda n: f"## Chapter {n + 1}",
]
TRAPS = [
    "Chapter 3 tells us nothing of {}.",
    "It came in the\nletter I wrote to {}, and in\nChapter 2.",
    "Part of {} was lost.",
    "I {}.",
    "第一回合他就输了{}。",
    "So {} ended.",
]


@pytest.fixture
def read(tmp_path):
    def read(text, name="book.txt", **options):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return read_book(tmp_path / name, **options)

    return read


@given(
    st.sampled_from(STYLES),
    st.lists(
        st.lists(st.sampled_from(TRAPS), min_size=2, max_size=6), min_size=1, max_size=3
    ),
    st.booleans(),
    st.booleans(),
)
def test_a_book_comes_apart_into_exactly_its_chapters(
    style, volumes, contents, preface
):
    parts, table, bodies = [], [], []
    for v, chapters in enumerate(volumes):
        parts += [f"VOLUME {ROMAN[v]}"] * (len(volumes) > 1)
        table += [f"VOLUME {ROMAN[v]}"] * (len(volumes) > 1)
        for n, trap in enumerate(chapters):
            bodies.append(trap.format(f"w{v}x{n}"))
            parts += [style(n), bodies[-1]]
            table.append(style(n).lstrip("# "))
    front = ["Contents", "\n".join(table)] * (contents and "#" not in style(0))
    front += ["A few words first."] * preface
    book = sections.numbered(sections.split("\n\n".join(front + parts)))
    assert list(book.values()) == ["A few words first."] * preface + bodies


@given(
    st.lists(
        st.sampled_from(
            [
                *TRAPS,
                "",
                "",
                "Contents",
                "BOOK II",
                "Epilogue",
                "# Title",
                "---",
                "1",
                "2.",
            ]
            + [style(n) for style in STYLES for n in (0, 1)]
        ),
        max_size=25,
    )
)
def test_whatever_the_layout_no_prose_is_lost_doubled_or_reordered(pieces):
    long = " and so on" * 8  # longer than any line of a title page
    text = "\n".join(piece.format(f"w{n}{long}") for n, piece in enumerate(pieces))
    kept = " ".join(f"{heading} {body}" for heading, body in sections.split(text))
    assert re.findall(r"w\d+", kept) == re.findall(r"w\d+", text)


def test_persuasion_is_as_the_book_cuts_it(read):
    book = read(gutenberg.raw("austen-persuasion.txt"))
    assert list(book.values())[1:] == list(corpora.persuasion().values())


@pytest.mark.parametrize(
    ("name", "chapters"),
    [
        ("austen-emma", 55),
        ("austen-sense", 50),
        ("carroll-alice", 12),
        ("chesterton-thursday", 15),
        ("chesterton-ball", 20),
        ("chesterton-brown", 12),
        ("milton-paradise", 12),
    ],
)
def test_real_books_have_their_known_number_of_chapters(read, name, chapters):
    text = gutenberg.raw(f"{name}.txt")
    book = read(text)
    assert len([heading for heading in book if heading != sections.FRONT]) == chapters
    assert len(" ".join(book.values()).split()) > 0.99 * len(
        sections.without_licence(text).split()
    )


@pytest.mark.parametrize(
    ("file", "count", "first", "opening"),
    [
        ("84-0.txt", 28, "Letter 1", "_To Mrs. Saville"),
        ("11-0.txt", 12, "CHAPTER I. Down the Rabbit-Hole", "Alice was beginning"),
    ],
)
@pytest.mark.filterwarnings("ignore:A file is not UTF-8")
def test_gutenberg_novels_with_tables_of_contents(
    tmp_path, file, count, first, opening
):
    if not (folder := os.getenv("NLPBOOK_REAL_FILES")):
        pytest.skip("NLPBOOK_REAL_FILES does not name a folder of real novels")
    book = read_book(path := Path(folder, "novels", file))
    assert len(book) == count and book[first].startswith(opening)
    for encoding in "cp1252", "utf-16", "utf-8-sig":
        (tmp_path / file).write_text(path.read_text("utf-8"), encoding, newline="\r\n")
        assert read_book(tmp_path / file) == book


def test_the_licence_is_dropped(read):
    text = "Title: X\n\n*** START OF THE PROJECT GUTENBERG EBOOK X ***\n\nRain.\n\n"
    text += "*** END OF THE PROJECT GUTENBERG EBOOK X ***\n\nSection 1. General Terms\n\nFees."
    assert read(text) == {"book": "Rain."}


def test_numbering_that_restarts_names_the_volume(read):
    text = "VOLUME I\n\nChapter 1\n\nA.\n\nVOLUME II\n\nChapter 1\n\nB."
    assert read(text) == {"VOLUME I, Chapter 1": "A.", "VOLUME II, Chapter 1": "B."}
    assert read("Chapter 1\n\nA.\n\nChapter 1\n\nB.") == {
        "Chapter 1": "A.",
        "Chapter 1 (2)": "B.",
    }


def test_markdown_is_cut_at_its_chapters_and_not_in_code(read):
    text = "# Title\n\n## Rain\n\nA.\n\n### Detail\n\n```\n## no\n```\n\nSun\n---\n\nB."
    assert read(text, "b.md") == {
        "Rain": "A.\n\n### Detail\n\n```\n## no\n```",
        "Sun": "B.",
    }


def test_a_pattern_of_ones_own(read):
    text = "Day 1\nRain.\nDay 2\nSun."
    assert read(text) == {"book": text}
    assert read(text, heading=r"Day \d") == {"Day 1": "Rain.", "Day 2": "Sun."}
    with pytest.raises(ValueError, match="no line starts with"):
        read(text, heading="Week")


@pytest.mark.parametrize(
    "names",
    [
        ["chapter 1", "Chapter 2", "chapter10"],
        ["prologue", "chapter_v", "chapter_ix", "chapter_x", "epilogue"],
        ["Chapter One", "Chapter Two", "Chapter Eleven"],
        ["第一章", "第二章", "第三章", "第十章"],
        ["vol2/9", "vol2/10", "vol10/1"],
    ],
)
def test_a_folder_is_read_in_order(tmp_path, names):
    for name in [*names, ".hidden"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / f"{name}.txt").write_text("Rain.", encoding="utf-8")
    assert list(read_book(tmp_path)) == names


def test_bad_input_is_refused_with_its_cause(read, tmp_path):
    with pytest.raises(FileNotFoundError, match="no file or folder"):
        read_book(tmp_path / "absent.txt")
    with pytest.raises(ValueError, match="no text"):
        read(" \n")
    with pytest.raises(ValueError, match="plain text"):
        read("%PDF", "book.pdf")
    (path := tmp_path / "zh.txt").write_text(
        "第一章 开始\n\n他们走了。", encoding="gbk"
    )
    with pytest.raises(ValueError, match="name its encoding"):
        read_book(path)
    assert read_book(path, encoding="gb18030") == {"第一章 开始": "他们走了。"}
    os.truncate(path, files.MAX_BYTES + 1)
    with pytest.raises(ValueError, match="the limit is 250 MB"):
        read_book(path)


@pytest.mark.parametrize(
    ("line", "number"),
    [
        ("Chapter the Twenty-First", 21),
        ("CHAP. XLIX.", 49),
        ("第一百二十回 末", 120),
        ("Stave 5", 5),
    ],
)
def test_numbers(line, number):
    assert headings.recognise(line).number == number


@pytest.mark.parametrize(
    ("language", "encoding"), [("hun", "cp1250"), ("tur", "cp1254")]
)
def test_text_that_passes_for_western_is_not_misread_in_silence(
    tmp_path, language, encoding
):
    text = udhr2.raw(f"{language}.txt").encode(encoding, "ignore").decode(encoding)
    (path := tmp_path / "rights.txt").write_text(text, encoding)
    with pytest.warns(UserWarning, match=f'name its encoding.*"{encoding}"'):
        read_book(path)
    with warnings.catch_warnings(action="error"):
        named = read_book(path, encoding=encoding)
        path.write_text(text, "utf-8")
        assert read_book(path) == named
