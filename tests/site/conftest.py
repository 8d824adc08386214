import pytest

import loopback
from bookbuild.kit import browser as browsers
from tiny_book import ROOT

# Firefox's code for a download that was cut short by leaving the page.
CANCELLED = "status=2152398850"


@pytest.fixture(scope="session")
def address():
    """The built site, served under a sub-path as GitHub Pages would."""
    if not (ROOT / "_build/html/index.html").exists():
        pytest.fail("These tests look at the built book. Run `make book` first.")
    with loopback.serve(ROOT / "_build") as server:
        yield f"{server.url}/html"


@pytest.fixture(scope="session")
def firefox():
    with browsers.firefox() as driver:
        driver.errors = []

        def note(error):
            if CANCELLED not in error.text:
                driver.errors.append(error.text)

        driver.script.add_javascript_error_handler(note)
        driver.set_script_timeout(300)
        yield driver


@pytest.fixture
def browser(firefox):
    browsers.resize(firefox, 1280, 900)
    firefox.errors.clear()
    return firefox
