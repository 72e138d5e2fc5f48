import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.gallery import ONLY_LOOPBACK


@pytest.fixture(scope="module")
def browser():
    """Closed after each module, since no other event loop can run beside it."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=os.environ["CHROMIUM"], args=[ONLY_LOOPBACK]
        )


@pytest.fixture
def page(browser):
    """A phone's. The test fails if the page's script does."""
    page, errors = browser.new_page(viewport={"width": 390, "height": 750}), []
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    page.close()
    assert not errors
