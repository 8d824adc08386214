"""Writes the whole kit, with a page that lists it."""

import shutil
from collections.abc import Callable
from pathlib import Path

import yaml

from bookbuild.kit import bank, course, documents, pdf, plans, sheets, site_html, slides

FOLDERS = ["slides", "labs", "keys", "rubrics"]  # with a document for each chapter


def make(root: Path, say: Callable[[str], None]) -> None:
    """The last kit stays until the new one is whole."""
    kit, draft = root / "_build/kit", root / "_build/.kit"
    shutil.rmtree(draft, ignore_errors=True)
    try:
        _write(root, draft, say)
    except FileNotFoundError as error:
        raise SystemExit(
            f"{error.filename} is missing. Run `make book` first."
        ) from error
    shutil.rmtree(kit, ignore_errors=True)
    draft.rename(kit)
    say(f"The kit is in {(kit / 'index.html').relative_to(root)}")


def _write(root: Path, kit: Path, say: Callable[[str], None]) -> None:
    site, assets = root / "_build/html", kit / "assets"
    book = yaml.safe_load((root / "_config.yml").read_text("utf-8-sig"))["title"]
    shutil.copytree(Path(__file__).parent / "assets", assets)
    site_html.copy_styles(site, assets)
    chapters = course.load(root, site, assets)
    say("Writing slides, plans, lab sheets and the question bank")
    slides.write_slides(chapters, kit)
    plans.write_plans(chapters, kit)
    sheets.write_sheets(chapters, kit)
    bank.write_bank(chapters, book, kit / "questions.xml")
    say("Printing the PDF")
    pdf.write_pdf(chapters, book, kit / "book.pdf")

    rows = []
    for chapter in chapters:
        if folders := [
            name for name in FOLDERS if (kit / name / chapter.file).exists()
        ]:
            rows.append((chapter, folders))
    body = documents.render("index.html", book=book, rows=rows)
    documents.write(kit / "index.html", book, body, assets="assets")
