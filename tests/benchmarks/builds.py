"""Whole builds beside stock Jupyter Book's, and each student notebook."""

import asyncio
import json
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import psutil
import yaml

import student
from bookbuild import build as building
from bookbuild.model import pages
from bookbuild.model.book import lacks_data
from bookbuild.render import ipynb
from bookbuild.run.steps import steps
from tiny_book import ORDER, ROOT


def notebooks():
    yield "Notebook, Run All on one core", "Seconds", "MB"
    process, times = psutil.Process(), []
    cores = process.cpu_affinity()
    process.cpu_affinity(cores[:1])
    for name in ORDER:
        if (page := pages.read(ROOT, name)).runs and not lacks_data(page):
            cells = student.code_cells(ROOT / "_build/html" / page.notebook)
            run = asyncio.run(student.run_all(cell["source"] for cell in cells))
            times.append(run.seconds)
            yield (
                page.short_name,
                f"{run.seconds:.0f}",
                f"{run.report['megabytes']:,.0f}",
            )
    process.cpu_affinity(cores)
    median = statistics.median(times)
    yield "Median", f"{median:.0f}", ""


def build(folder):
    environment = os.environ | {
        "PYTHONPATH": str(folder / "code"),
        "HF_HUB_OFFLINE": "1",
        "NLPBOOK_LLM_PROVIDER": "local",
    }
    began = time.perf_counter()
    command = ["jupyter-book", "build", "."]
    done = subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, text=True
    )
    if done.returncode:
        raise SystemExit(done.stdout[-2000:] + done.stderr[-4000:])
    return time.perf_counter() - began


def as_stock(ours, folder):
    """The same prose and the same code, as notebooks for Jupyter Book's own executor."""
    shutil.copytree(ours, folder, ignore=shutil.ignore_patterns("_build", "*.md"))
    built = building.prepare(ours, ours / "_build", ORDER, print)
    for name, page in built.edition.book.pages.items():
        notebook = json.loads(built.myst[name])
        del notebook["metadata"]["source_map"]
        cells = [cell for cell in notebook["cells"] if cell["cell_type"] == "markdown"]
        for step in steps(page):
            tags = [] if step.kind == "cell" else ["remove-cell"]
            cells.append(ipynb.code(step.code, tags=tags))
        notebook["cells"] = [cell | {"id": f"c{n}"} for n, cell in enumerate(cells)]
        (folder / f"{name}.ipynb").write_text(json.dumps(notebook), encoding="utf-8")
    config = yaml.safe_load((folder / "_config.yml").read_text(encoding="utf-8"))
    del config["sphinx"]["extra_extensions"]
    config["execute"] = {
        "execute_notebooks": "cache",
        "timeout": 900,
        "raise_on_error": True,
    }
    (folder / "_config.yml").write_text(yaml.safe_dump(config), encoding="utf-8")
    return folder


def append(path, text):
    path.write_text(path.read_text(encoding="utf-8") + text, encoding="utf-8")


def builds():
    yield "Build", "Seconds", "Beside", "Ratio"
    with tempfile.TemporaryDirectory() as scratch:
        ours = Path(scratch, "ours")
        shutil.copytree(ROOT, ours, ignore=shutil.ignore_patterns(".*", "_build"))
        cold = build(ours)
        idle = statistics.median(build(ours) for _ in range(3))
        append(ours / "book/mining/tfidf.md", "\nOne more sentence.\n")
        prose = build(ours)
        edits = {}
        for module in "text/bpe.py", "text/tfidf.py":
            append(ours / "code/nlpbook" / module, "\n# edited\n")
            edits[f"After editing `{module}`"] = build(ours)
        stock = build(as_stock(ours, Path(scratch, "stock")))

    for name, seconds in ({"Cold": cold} | edits).items():
        yield (
            name,
            f"{seconds:.1f}",
            f"stock, {stock:.1f}",
            f"{stock / seconds:.2f}× as fast",
        )
    beside = f"nothing to do, {idle:.1f}"
    yield "After a prose edit", f"{prose:.1f}", beside, f"{prose / idle:.2f}× as long"
