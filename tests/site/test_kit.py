"""The instructor kit of the built book."""

import re

import numpy as np
import pypdfium2
import pytest
from moodle_xml_parser.parser import parse_file
from pypdf import PdfReader

from bookbuild.kit.make import make
from bookbuild.model import book as books
from bookbuild.model import contents
from bookbuild.model.blocks import Challenge, Quiz, Task
from tiny_book import ORDER, ROOT

pytestmark = pytest.mark.slow

PAGES = list(books.read(ROOT, ORDER).pages.values())
EVERY_SLIDE = """
const done = arguments[0];
(async () => {
  while (!Reveal.isReady()) await new Promise((wake) => setTimeout(wake, 50));
  await window.MathJax?.startup.promise;
  await document.fonts.ready;
  const faults = [];
  for (let n = 0; n < Reveal.getTotalSlides(); n++) {
    Reveal.slide(n);
    const box = Reveal.getCurrentSlide().querySelector(".fit");
    const parts = [box, ...box.querySelectorAll("table, img, pre")];
    const edges = parts.map((part) => part.getBoundingClientRect());
    const isCut = edges.some((edge) => edge.right > innerWidth || edge.bottom > innerHeight);
    const isBlank = !box.innerText.trim() || parts.some((part) => part.naturalWidth === 0);
    if (isCut || isBlank || !(box.dataset.scale >= 0.65))
      faults.push([n, box.dataset.scale, box.innerText.slice(0, 60)]);
  }
  done(faults);
})();
"""


@pytest.fixture(scope="module")
def kit():
    make(ROOT, print)
    return ROOT / "_build/kit"


def test_no_slide_is_cut_off_or_too_small_to_read(kit, browser):
    faults = {}
    for deck in (decks := sorted(kit.glob("slides/*.html"))):
        browser.get(deck.as_uri())
        faults[deck.name] = browser.execute_async_script(EVERY_SLIDE)
    assert decks and {deck: found for deck, found in faults.items() if found} == {}
    assert browser.errors == []


def test_an_independent_parser_reads_every_question(kit):
    parsed = {q.name: q for q in parse_file(str(kit / "questions.xml"))["multichoice"]}
    quizzes = [quiz for page in PAGES for quiz in page.every(Quiz)]
    assert set(parsed) == {quiz.name for quiz in quizzes}
    for quiz in quizzes:
        options = parsed[quiz.name].options
        assert [o.score_fraction == 100 for o in options] == [
            o.is_right for o in quiz.options
        ]
        assert all(len(o.feedback) > 25 for o in options)


def test_sheets_give_nothing_away_and_keys_answer_everything(kit):
    sheets, keys = (
        "".join(p.read_text("utf-8") for p in kit.glob(f"{f}/*"))
        for f in ["labs", "keys"]
    )
    tasks, challenges = (sum(len(p.every(k)) for p in PAGES) for k in [Task, Challenge])
    assert sheets.count("NotImplementedError") == tasks == keys.count("<h3>Task")
    assert (
        keys.count("<h3>Challenge") == challenges
        and keys.count("Likely mistake") >= tasks
    )
    assert "<details" not in sheets and "No solution is given" not in keys


def test_the_term_plan_has_every_taught_page_once(kit):
    plan = (kit / "plans/term.html").read_text("utf-8")
    chapters = contents.read(ROOT).chapters
    taught = [name for each in chapters if each.is_taught for name in each.names]
    assert plan.count("<h2>Week") == min(12, len(taught))
    assert len(re.findall("<tr><td>(?!Total)", plan)) == len(taught)


def test_the_pdfs_contents_bookmarks_and_page_numbers_agree(kit):
    pdf = PdfReader(kit / "book.pdf")

    def flat(outline):
        return [
            x
            for item in outline
            for x in (flat(item) if isinstance(item, list) else [item])
        ]

    def squeezed(text):
        return re.sub(r"\W", "", text.replace("ﬁ", "fi").replace("ﬂ", "fl"))

    labels = pdf.page_labels
    listed = squeezed(
        "".join(page.extract_text() for page in pdf.pages[: labels.index("1")])
    )
    marks = flat(pdf.outline)
    assert len(marks) > len(PAGES)
    for mark in marks:
        number = pdf.get_destination_page_number(mark)
        text = pdf.pages[number].extract_text()
        assert squeezed(mark.title) + labels[number] in listed
        assert text.rstrip().endswith(labels[number])
        assert not mark.title[0].isdigit() or squeezed(mark.title) in squeezed(text)
    back = next(
        pdf.get_destination_page_number(m)
        for m in marks
        if m.title.startswith("Solutions")
    )
    assert (
        "Right." in pdf.pages[back].extract_text() + pdf.pages[back + 1].extract_text()
    )


def test_every_page_of_the_pdf_shows_its_text_inside_the_margins(kit):
    for number, page in enumerate(pypdfium2.PdfDocument(kit / "book.pdf")):
        ink = np.asarray(page.render(scale=0.5, grayscale=True).to_pil()) < 230
        margin = 26  # just under two centimetres
        assert ink[margin:-margin].any(), number
        assert not ink[:, :margin].any() and not ink[:, -margin:].any(), number
