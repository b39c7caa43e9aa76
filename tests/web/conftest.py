import os

import pytest

from serving import CHROMIUM, chromium, served


@pytest.fixture(scope="session")
def address():
    with served() as address:
        yield address


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        (pytest.fail if os.environ.get("PEGCRAWL_REQUIRE_BROWSER") else pytest.skip)("there is no Chromium on the PATH")
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    page, complaints = browser.new_page(viewport={"width": 1400, "height": 950}), []
    page.on("pageerror", lambda error: complaints.append(error))
    page.on("console", lambda message: complaints.append(message.text) if "Content Security" in message.text else None)
    yield page
    page.context.close()
    assert not complaints
