"""The quiz questions as Moodle XML, a category for each chapter."""

from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from bookbuild.kit import documents
from bookbuild.kit.course import Chapter
from bookbuild.kit.site_html import Fragments
from bookbuild.model.blocks import Quiz

SETTINGS = {
    "defaultgrade": "1",
    "single": "true",
    "shuffleanswers": "true",
    "answernumbering": "ABCD",
}


def write_bank(chapters: list[Chapter], book: str, path: Path) -> None:
    bank = Element("quiz")
    for chapter in chapters:
        if any(article.page.every(Quiz) for article in chapter.articles):
            # A doubled slash is how Moodle writes one that is part of a name.
            names = (name.replace("/", "//") for name in (book, chapter.title))
            category = SubElement(bank, "question", type="category")
            _text(category, "category", "/".join(["$course$", "top", *names]))
        for article in chapter.articles:
            for quiz in article.page.every(Quiz):
                _question(bank, quiz, article.html)
    indent(bank)
    ElementTree(bank).write(path, encoding="utf-8", xml_declaration=True)


def _question(bank: Element, quiz: Quiz, html: Fragments) -> None:
    question = SubElement(bank, "question", type="multichoice")
    _text(question, "name", quiz.name)
    _text(question, "questiontext", html.body(quiz), format="html")
    for name, value in SETTINGS.items():
        SubElement(question, name).text = value
    for option in html.options(quiz):
        fraction = "100" if option.is_right else "0"
        answer = _text(
            question, "answer", option.text, fraction=fraction, format="html"
        )
        feedback = documents.render("feedback.html", option=option)
        _text(answer, "feedback", feedback, format="html")


def _text(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    # A plain string, since Markup would escape what ElementTree has already escaped.
    SubElement(element, "text").text = str(text).strip()
    return element
