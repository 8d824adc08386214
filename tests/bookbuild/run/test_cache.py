"""A page runs again exactly when something that it depends on has changed."""

import json
import os
import shutil

import pytest

from bookbuild.run import schedule
from nlpbook import resources
from nlpbook.resources import catalogue
from tiny_book import cell

pytestmark = pytest.mark.slow


def test_prose_runs_nothing_and_code_runs_its_own_page(tiny):
    tiny.page("a", "# A\n" + cell("x = 1") + "It is {eval}`x`.")
    tiny.page("b", "# B\n" + cell("y = 2"))
    assert sorted(tiny.run()) == ["a", "b"]
    tiny.page("a", "# A\n\nMore\nlines.\n" + cell("x = 1") + "We get {eval}`x`!")
    assert tiny.run() == []
    assert "We get 1!" in tiny.built.myst["book/a"]
    tiny.page("b", "# B\n" + cell("y = 3"))
    assert tiny.run() == ["b"]


def test_modules_imported_at_one_remove_count_and_others_do_not(tiny):
    tiny.write("book/outer.py", "from inner import N")
    tiny.write("book/inner.py", "N = 1")
    tiny.page("a", cell("from outer import N") + "N is {eval}`N`")
    tiny.run()
    tiny.write("book/unused.py", "N = 5")
    os.utime(tiny.root / "book/inner.py")
    assert tiny.run() == []
    tiny.write("book/inner.py", "N = 2")
    assert tiny.run() == ["a"]
    assert "N is 2" in tiny.built.myst["book/a"]


def test_files_and_folders_that_were_read_count(tiny):
    tiny.write("book/texts/1.txt", "one")
    tiny.page("read", cell("open('texts/1.txt').read()"))
    tiny.page("list", cell("import os; os.listdir('texts')"))
    tiny.run()
    before = (tiny.root / "book/texts/1.txt").stat()
    tiny.write("book/texts/1.txt", "uno")
    os.utime(
        tiny.root / "book/texts/1.txt", ns=(before.st_atime_ns, before.st_mtime_ns)
    )
    assert tiny.run() == ["read"]
    tiny.write("book/texts/2.txt", "two")
    assert tiny.run() == ["list"]
    (tiny.root / "book/texts/1.txt").unlink()
    with pytest.raises(SystemExit, match=r"book/read.md:3: FileNotFoundError"):
        tiny.run()


def test_a_pages_own_scratch_files_do_not_count(tiny):
    code = """import tempfile, pathlib
with tempfile.TemporaryDirectory() as d:
    pathlib.Path(d, 'f').write_text('x'); pathlib.Path(d, 'f').read_text()
open('out.txt', 'w').write('x'); open('out.txt').read()"""
    tiny.page("a", cell(code))
    tiny.run()
    assert tiny.run() == []


def test_a_file_edited_during_the_run_is_not_trusted(tiny):
    tiny.write("book/n.txt", "1")
    code = (
        "import os; n = open('n.txt').read(); n == '1' and os.system('echo 2 > n.txt')"
    )
    tiny.page("a", cell(code))
    tiny.run()
    assert tiny.run() == ["a"]


def test_a_copied_book_depends_on_its_own_files(tiny):
    tiny.write("book/n.txt", "1")
    tiny.page("a", cell("open('n.txt').read()"))
    tiny.run()
    tiny.root = shutil.copytree(tiny.root, tiny.root.with_name("copy"))
    assert tiny.run() == []
    tiny.write("book/n.txt", "2")
    assert tiny.run() == ["a"]


def test_library_versions_and_model_revisions_count(tiny, monkeypatch):
    model = resources.manifest()["minilm"].path
    tiny.page(
        "model", cell(f"from nlpbook import resources; resources.revision({model!r})")
    )
    tiny.page("library", cell("import tabulate"))
    tiny.run()
    entries = catalogue._document()["resources"]
    monkeypatch.setitem(entries["gutenberg"], "sha256", "another")
    assert tiny.run() == []
    monkeypatch.setitem(entries["minilm"], "revision", "another")
    monkeypatch.setattr(resources, "prepare", lambda: None)
    assert tiny.run() == ["model"]

    path = tiny.root / "_build/.runs/book/library.json"
    record = json.loads(path.read_text())
    assert record["libraries"]["tabulate"] and "nltk" not in record["libraries"]
    record["libraries"]["tabulate"] = "0.1"
    path.write_text(json.dumps(record))
    assert tiny.run() == ["library"]


def test_a_version_that_was_only_looked_up_counts(tiny):
    tiny.page(
        "a", cell("from importlib.metadata import version; version('scikit-learn')")
    )
    tiny.run()
    assert tiny.run() == []
    path = tiny.root / "_build/.runs/book/a.json"
    record = json.loads(path.read_text())
    assert record["libraries"]["scikit-learn"]
    record["libraries"]["scikit-learn"] = "0.1"
    path.write_text(json.dumps(record))
    assert tiny.run() == ["a"]


def test_a_damaged_record_is_made_again(tiny):
    tiny.page("a", cell("1"))
    tiny.run()
    (tiny.root / "_build/.runs/book/a.json").write_text('{"key": "tr')
    assert tiny.run() == ["a"]


def test_two_cold_runs_agree(tiny):
    tiny.page("a", cell("print({'sea', 'inn', 'cobb', 'bath', 'lyme'}, hash('a'))"))
    tiny.run()
    first = tiny.built.myst
    shutil.rmtree(tiny.root / "_build")
    assert tiny.run() == ["a"] and tiny.built.myst == first


def test_pages_run_side_by_side(tiny, monkeypatch):
    monkeypatch.setenv("NLPBOOK_JOBS", "2")
    meet = """import os, time
open('{}', 'w').close()
assert any(os.path.exists('{}') or time.sleep(0.1) for _ in range(600))"""
    tiny.page("a", cell(meet.format("a", "b")))
    tiny.page("b", cell(meet.format("b", "a")))
    assert sorted(tiny.run()) == ["a", "b"]


def test_the_longest_page_starts_first(tiny):
    for name in "abc":
        tiny.page(name, cell("1"))
    tiny.run()
    for name, seconds in {"a": 5, "b": 1, "c": 9}.items():
        path = tiny.root / f"_build/.runs/book/{name}.json"
        path.write_text(json.dumps(json.loads(path.read_text()) | {"seconds": seconds}))
        tiny.page(name, cell("2"))
    assert tiny.run() == ["c", "a", "b"]


def test_little_memory_means_one_page_at_a_time(monkeypatch):
    monkeypatch.delenv("NLPBOOK_JOBS", raising=False)
    monkeypatch.setattr(schedule, "BYTES_PER_PAGE", 1e15)
    assert schedule.jobs() == 1
    monkeypatch.setenv("NLPBOOK_JOBS", "many")
    with pytest.raises(SystemExit, match="NLPBOOK_JOBS"):
        schedule.jobs()


def test_pages_share_no_random_state(tiny):
    for name in "ab":
        tiny.page(name, cell("import nltk, numpy; numpy.random.rand()"))
    tiny.run()
    first, second = (record.outputs for record in tiny.built.edition.records.values())
    assert first != second
