"""Every notebook of the built book, run as a student would."""

import asyncio
import re

import nbformat
import pytest

import student
from bookbuild.model import pages
from bookbuild.model.book import lacks_data
from bookbuild.run import schedule
from tiny_book import ORDER, ROOT

pytestmark = pytest.mark.slow

PAGES = {name: page for name in ORDER if (page := pages.read(ROOT, name)).runs}
# A cell that measures its own time or memory cannot print the same twice.
MEASURES = re.compile(r"perf_counter|process_time|tracemalloc|ms per sentence")


def path_of(name):
    return ROOT / "_build/html" / PAGES[name].notebook


@pytest.fixture(scope="module")
def runs(request):
    """The selected notebooks' runs (or errors), made several at a time."""
    chosen = [
        item.callspec.params["name"]
        for item in request.session.items
        if "runs" in getattr(item, "fixturenames", [])
    ]

    async def run_them():
        slots = asyncio.Semaphore(schedule.jobs())

        async def run(name):
            if lacks_data(PAGES[name]):
                return None
            async with slots:
                cells = student.code_cells(path_of(name))
                codes = [cell["source"] for cell in cells]
                return await student.run_all(codes, forbid_requests=True)

        return await asyncio.gather(*map(run, chosen), return_exceptions=True)

    return dict(zip(chosen, asyncio.run(run_them()), strict=True))


@pytest.mark.parametrize("name", PAGES)
def test_it_is_valid_and_has_no_myst(name):
    notebook = nbformat.read(path_of(name), as_version=4)
    nbformat.validate(notebook)
    prose = "\n".join(c.source for c in notebook.cells if c.cell_type == "markdown")
    assert re.findall(r"\{[a-z:-]+\}`|[`:]{3}\{|^:::|\]\([^):]*\.md", prose, re.M) == []
    assert "image/svg" not in prose and "<svg" not in prose  # Colab shows neither
    for target in re.findall(r"\]\(([^):]+\.ipynb)\)", prose):
        assert (path_of(name).parent / target).exists()


@pytest.mark.parametrize("name", PAGES)
def test_run_all_gives_the_results_on_the_site(name, runs):
    if (run := runs[name]) is None:
        pytest.skip("its optional data is not here")
    if isinstance(run, Exception):
        raise run
    cells = student.code_cells(path_of(name))
    for cell, outputs in zip(cells, run.outputs, strict=True):
        assert [out["text"] for out in outputs if out.get("name") == "stderr"] == []
        said = student.text_of(outputs)
        assert not re.search(r" at 0x[0-9a-f]+|np\.(float|int|str_)\d*\(", said)
        if "task" in cell["metadata"].get("nlpbook", {}):
            assert "not attempted" in said
        elif cell["outputs"] and not MEASURES.search(cell["source"] + said):
            assert said == student.text_of(cell["outputs"]), cell["source"]
