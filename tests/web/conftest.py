import os

import pytest
from playwright.sync_api import expect, sync_playwright

from serving import CHROMIUM, FIREFOX, launch, served

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def address():
    with served() as address:
        yield address


@pytest.fixture(scope="module")
def browsers():
    """Each is started when it is first wanted."""
    started = {}
    with sync_playwright() as playwright:
        yield lambda name: started.get(name) or started.setdefault(name, launch(playwright, name))
        for browser in started.values():
            browser.close()


@pytest.fixture
def page(browsers, request):
    name = getattr(request, "param", os.environ.get("PEGCRAWL_BROWSER", "chromium"))
    if not (CHROMIUM if name == "chromium" else FIREFOX):
        is_needed = name == "chromium" and os.environ.get("PEGCRAWL_REQUIRE_BROWSER")
        (pytest.fail if is_needed else pytest.skip)(f"there is no {name} on the PATH")
    context, complaints = browsers(name).new_context(viewport={"width": 1400, "height": 950}), []
    page = context.new_page()
    page.on("pageerror", lambda error: complaints.append(error))
    page.on("console", lambda said: complaints.append(said.text) if is_a_complaint(said) else None)
    yield page
    context.close()
    assert not complaints


def is_a_complaint(said):
    return said.type == "error" and not any(words in said.text for words in ("Failed to load", "Cross-Origin"))
