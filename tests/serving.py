"""The page's server and a browser, for its tests and its benchmark."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
FIREFOX = shutil.which("firefox") or shutil.which("firefox-esr")


@contextmanager
def served():
    command = [sys.executable, "-m", "pegcrawl", "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://\S+", server.stderr.readline())[0]
        finally:
            server.terminate()


def launch(playwright, name):
    if name == "firefox":
        return playwright.firefox.launch(channel="moz-firefox", executable_path=FIREFOX)
    # With no graphics card, Chromium would spend a core on imitating one.
    arguments = ["--disable-background-networking", "--disable-quic", "--disable-gpu"]
    return playwright.chromium.launch(executable_path=CHROMIUM, args=arguments)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield launch(playwright, "chromium")


def settle(page):
    page.evaluate("new Promise((done) => setTimeout(done))")
    page.wait_for_selector("body:not([aria-busy]) #key h2")


def visit(page, address, query):
    page.goto(f"{address}?{query}")
    settle(page)


def fetch(page, what):
    page.select_option("#format", what)
    with page.expect_download() as download:
        page.click("#download")
    return download.value.path()
