"""Runs the pages whose results are out of date, in parallel."""

import asyncio
import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path

import psutil

from bookbuild.model.blocks import Code
from bookbuild.model.errors import PageError
from bookbuild.model.pages import Page
from bookbuild.run import faults, kernel
from bookbuild.run.cache import Cache, Record
from bookbuild.run.steps import steps
from nlpbook import resources

BYTES_PER_PAGE = 1.8e9  # the most that a page may need


def jobs() -> int:
    """How many pages may run at once."""
    if chosen := os.getenv("NLPBOOK_JOBS"):
        if not chosen.isdecimal() or not int(chosen):
            raise SystemExit(
                f"NLPBOOK_JOBS must be a number from 1 up, not {chosen!r}."
            )
        return int(chosen)
    from joblib import cpu_count  # unlike os.cpu_count, it knows a container's share

    return max(1, min(int(cpu_count()), int(_free_memory() // BYTES_PER_PAGE)))


def _free_memory() -> int:
    memory = int(psutil.virtual_memory().available)
    limit = Path("/sys/fs/cgroup/memory.max")
    if limit.exists() and (allowed := limit.read_text().strip()).isdecimal():
        return min(memory, int(allowed))
    return memory


def expected_seconds(page: Page, record: Record | None) -> float:
    """The last run's time or, failing that, a guess from the libraries imported."""
    if record:
        return record.seconds
    code = "\n".join(block.code for block in page.every(Code))
    heavy = set(re.findall(r"\b(spacy|torch|\w*transformers|llm)\b", code))
    return 30 * len(heavy) + len(code) / 1000


def refresh(
    pages: Iterable[Page], cache: Cache, say: Callable[[str], None]
) -> tuple[dict[str, Record], dict[str, PageError]]:
    """An up-to-date record for each page that succeeds, and the fault of each other."""
    records: dict[str, Record] = {}
    failures: dict[str, PageError] = {}
    stale: list[tuple[float, str, Page]] = []
    running = [page for page in pages if steps(page)]
    for page in running:
        record = cache.load(page)
        change = cache.change(page, record) if record else None
        if record and not change:
            records[page.name] = record
        else:
            reason = f"{change} changed" if record else "no earlier run"
            stale.append((expected_seconds(page, record), reason, page))
    if not stale:
        return records, failures

    resources.prepare()
    at_once = min(jobs(), len(stale))
    say(f"Running {len(stale)} of {len(running)} pages, {at_once} at a time")
    # Longest first, so that no core is left waiting for one slow page at the end.
    queue = iter(sorted(stale, key=lambda item: -item[0]))
    finished = iter(range(1, len(stale) + 1))

    async def work() -> None:
        for _, reason, page in queue:
            say(f"  running {page.file} ({reason})")
            plan = steps(page)
            try:
                run = await kernel.run([step.code for step in plan], page.path.parent)
                records[page.name] = await asyncio.to_thread(cache.save, page, run)
                outcome = f"{run.seconds:.1f} s, {run.report['megabytes']:,.0f} MB"
            except kernel.Stopped as stopped:
                failures[page.name] = faults.explain(stopped, plan)
                outcome = "FAILED"
            say(f"  [{next(finished)}/{len(stale)}] {page.file}: {outcome}")

    async def work_together() -> None:
        await asyncio.gather(*(work() for _ in range(at_once)))

    asyncio.run(work_together())
    return records, failures
