"""A headless Firefox that can reach nothing but this machine."""

import os
import shutil
import sys
from pathlib import Path

from selenium.webdriver import Firefox, FirefoxOptions, FirefoxService

# conda-forge's, on Linux, macOS and Windows.
BINARIES = [
    "bin/FirefoxApp/firefox",
    "bin/FirefoxApp/Contents/MacOS/firefox",
    "Library/bin/firefox.exe",
]
PREFERENCES: dict[str, str | int] = {
    # Whatever is not on this machine goes to a proxy that is not there.
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": 9,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": 9,
}


def firefox(**preferences: str | int) -> Firefox:
    options = FirefoxOptions()
    options.add_argument("-headless")
    options.enable_bidi = True
    for name, value in (PREFERENCES | preferences).items():
        options.set_preference(name, value)
    environment = dict(os.environ)
    # Where conda-forge has no Firefox, geckodriver looks for the system's.
    for place in BINARIES:
        if (binary := Path(sys.prefix, place)).exists():
            options.binary_location = str(binary)
            # On Linux it exits at once unless it is shown the environment's libraries.
            environment["LD_LIBRARY_PATH"] = str(Path(sys.prefix, "lib"))
    if not (driver := shutil.which("geckodriver")):
        raise SystemExit("This needs the browser that tests/environment.yml installs.")
    return Firefox(options, FirefoxService(driver, env=environment))


def resize(browser: Firefox, width: int, height: int) -> None:
    """Set the size of the page itself, which can be narrower than any window."""
    browser.browsing_context.set_viewport(
        context=browser.current_window_handle,
        viewport={"width": width, "height": height},
    )
