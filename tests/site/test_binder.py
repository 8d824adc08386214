"""What Binder does after its image is made: postBuild, then JupyterLab at the link's path."""

import html
import os
import re
import secrets
import shutil
import threading
from urllib.parse import parse_qs, urlsplit

import pytest
from selenium.webdriver.support.wait import WebDriverWait

from tiny_book import ROOT, cell

pytestmark = pytest.mark.slow

PANEL = "window.jupyterapp?.shell.currentWidget"
WRITE = f"""
const cell = {PANEL}.content.widgets.find(c => c.model.getMetadata("nlpbook"));
const text = cell.model.sharedModel.getSource();
const answered = text.replace(/^    (raise|return) .*/m, "    " + arguments[0]);
cell.model.sharedModel.setSource(answered);
window.jupyterapp.commands.execute("notebook:run-all-cells");
"""
OUTPUTS = f"return JSON.stringify({PANEL}.model.toJSON().cells.map(c => c.outputs))"


def test_a_student_launches_a_page_and_fails_and_then_passes_a_task(
    tiny, browser, tmp_path, monkeypatch
):
    tiny.configure(repository={"url": "https://github.com/me/book"})
    task = "\n```{task} jaccard\n```\n"
    tiny.page(
        "part/a", "# A\n" + cell("x = 6") + task + cell("import os; print(os.getcwd())")
    )
    shutil.copy(ROOT / "postBuild", tiny.root)
    monkeypatch.setenv("NLPBOOK_DIPLOMACY", os.devnull)  # so that it is not downloaded
    with tiny.start("./postBuild") as process:
        output = process.communicate()[0]
    assert process.returncode == 0, output
    link = html.unescape(
        re.search(r'class="launch" href="([^"]+)', tiny.html("part/a"))[1]
    )
    [path] = parse_qs(urlsplit(link).query)["urlpath"]

    for name in "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR":
        monkeypatch.setenv(name, str(tmp_path / name))
    monkeypatch.setenv("JUPYTER_TOKEN", token := secrets.token_hex())
    options = [
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        "--expose-app-in-browser",
    ]
    offline = ["--LabApp.news_url=None", "--LabApp.extension_manager=readonly"]
    offline.append("--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate")
    with tiny.start("jupyter-lab", *options, *offline) as lab:
        try:
            found = (re.search(r"http://127\.0\.0\.1:\d+", line) for line in lab.stdout)
            server = next(filter(None, found))[0]
            threading.Thread(target=lab.stdout.read, daemon=True).start()
            browser.get(f"{server}/{path}?token={token}")
            wait = WebDriverWait(browser, 180)
            ready = f"return {PANEL}?.sessionContext?.session?.kernel?.status == 'idle'"
            wait.until(lambda _: browser.execute_script(ready))
            right = "len({*first} & {*second}) / (len({*first, *second}) or 1)"
            for line, verdict in [
                ("raise NotImplementedError", "not attempted"),
                ("return 1", "Not yet. jaccard("),
                (f"return {right}", "passed all 4 cases"),
            ]:
                browser.execute_script(WRITE, line)
                expected = [
                    verdict,
                    "notebooks/part",
                ]  # the second comes from the last cell
                wait.until(
                    lambda _, e=expected: all(
                        x in browser.execute_script(OUTPUTS) for x in e
                    )
                )
            browser.execute_script(f"({PANEL}).model.dirty = false")
            browser.get("about:blank")
        finally:
            lab.terminate()
