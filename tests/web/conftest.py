"""A real `hellkite serve` on a free port, with the starter set; and a browser to point at it."""

import os
import re
import shutil
import signal
import subprocess
import sys

import pytest

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@pytest.fixture(scope="session")
def workbench(tmp_path_factory):
    env = {**os.environ, "HELLKITE_HOME": str(tmp_path_factory.mktemp("home"))}
    command = [sys.executable, "-m", "hellkite", "serve", "--port", "0"]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.send_signal(signal.SIGINT)


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs chromium on the PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def page(browser, workbench):
    """The first screen. It fails the test if a script throws, or anything is fetched from elsewhere."""
    faults = []
    with browser.new_context() as context:
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", lambda sent: workbench in sent.url or faults.append(sent.url))
        page = context.new_page()
        page.goto(workbench)
        page.wait_for_selector("#puzzles button")
        yield page
    assert faults == []
