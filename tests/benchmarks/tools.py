"""The loaders, `check`, the kit and the explainers."""

import json
import tempfile
import timeit
from pathlib import Path

import nltk
import pandas as pd

from bookbuild.kit import browser
from bookbuild.kit.make import make
from bookbuild.model import pages
from bookbuild.model.blocks import Explainer
from nlpbook import own_data, practice
from tiny_book import ORDER, ROOT

# Mounts it afresh, fills each text box to its limit, and takes each slider to both ends.
EXPLAINER = """
const [name, done] = arguments;
const root = document.querySelector(`[data-explainer=${name}]`);
const json = root.querySelector("script").textContent;
const timed = async (action) => {
  const drawn = new Promise((wake) => new MutationObserver(() => {
    if (root.querySelector("[role=status]").textContent) wake();
  }).observe(root.querySelector("[role=status]") ?? root, { childList: true, subtree: true }));
  const began = performance.now();
  action();
  await drawn;
  root.offsetHeight;
  return performance.now() - began;
};
(async () => {
  root.replaceChildren();
  const start = await timed(() => Explainers[name].mount(root, JSON.parse(json)));
  const answers = [];
  const prose = document.querySelector("article").textContent.match(/[a-z]+/g).join(" ");
  for (const input of root.querySelectorAll("input")) {
    const isText = input.type === "text";
    for (const value of isText ? [prose.slice(0, input.maxLength)] : [input.min, input.max]) {
      input.value = value;
      answers.push(await timed(() => input.dispatchEvent(new Event("input"))));
    }
  }
  if (!answers.length) answers.push(await timed(() => root.querySelector("button").click()));
  done([start, Math.max(...answers)]);
})();
"""


def seconds(function, *arguments):
    return timeit.timeit(lambda: function(*arguments), number=1)


def tools():
    yield "Tool", "Input", "Seconds", "Ten times the input"
    novel = nltk.corpus.gutenberg.raw("melville-moby_dick.txt")
    rows = [{"text": novel[n : n + 120], "label": "ab"[n % 2]} for n in range(50_000)]
    table = pd.DataFrame(rows).to_csv(index=False, header=False)
    files = {
        "Moby Dick": (own_data.read_book, "a.txt", "", novel),
        "50,000 rows of CSV": (own_data.read_labelled, "a.csv", "text,label\n", table),
        "50,000 JSON lines": (
            own_data.read_labelled,
            "a.jsonl",
            "",
            "".join(json.dumps(row) + "\n" for row in rows),
        ),
    }
    with tempfile.TemporaryDirectory() as folder:
        for name, (read, file, head, body) in files.items():
            times = []
            for copies in 1, 10:
                (path := Path(folder, file)).write_text(
                    head + body * copies, encoding="utf-8"
                )
                times.append(seconds(read, path))
            yield f"`{read.__name__}`", name, *(f"{each:.2f}" for each in times)
    solutions = [getattr(practice.load(name), name) for name in practice.tasks()]
    slowest = max(seconds(practice.judge, f) for f in solutions)
    yield "`check`", f"the slowest of {len(solutions)} tasks", f"{slowest:.3f}", ""
    yield "`bookbuild kit`", "the whole book", f"{seconds(make, ROOT, str):.0f}", ""


def explainers():
    yield "Explainer", "To start (ms)", "Slowest answer (ms)"
    with browser.firefox() as firefox:
        for name in ORDER:
            for block in pages.read(ROOT, name).every(Explainer):
                firefox.get((ROOT / f"_build/html/{name}.html").as_uri())
                times = firefox.execute_async_script(EXPLAINER, block.name)
                yield f"`{block.name}`", *(f"{each:.0f}" for each in times)
