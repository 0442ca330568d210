import os

import pytest
from outplay.tools.site.host import chromium, hosted

from support.page import HOUSE, link_to, open_view
from support.playground import Playground
from support.site import SITE


@pytest.fixture(scope="package")
def bare(tmp_path_factory):
    """A playground without a file, in a folder that holds a ruleset which it must not read."""
    folder = tmp_path_factory.mktemp("bare")
    (folder / "private.yaml").write_text("title: Secret\nextends: doudizhu\n")
    with Playground(folder) as playground:
        yield playground


@pytest.fixture(scope="package")
def _on_a_file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("file")
    (folder / "ours.yaml").write_text(HOUSE)
    with Playground(folder, "ours.yaml") as playground:
        playground.file = folder / "ours.yaml"
        yield playground


@pytest.fixture
def served(_on_a_file):
    """A playground on `.file`, which holds a small variant."""
    _on_a_file.file.write_text(HOUSE)
    return _on_a_file


@pytest.fixture(scope="module")
def browser():
    program = chromium()
    if not os.environ.get("OUTPLAY_NEEDS_BROWSER"):
        pytest.importorskip("playwright", reason="run: uv sync --group browser")
        if not program:
            pytest.skip("Chromium is not on PATH, and CHROMIUM is not set")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    return expect


@pytest.fixture(scope="package")
def _hosted_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    (folder / "our cards").symlink_to(SITE, target_is_directory=True)
    with hosted(folder) as url:
        yield url + "our%20cards/"


@pytest.fixture
def address(request):
    """Where the page is, for a test that needs no file: on a server, or in the site that OUTPLAY_SITE names."""
    return request.getfixturevalue("_hosted_site") if SITE else request.getfixturevalue("bare").url


@pytest.fixture
def visit(browser, request):
    """Opens the page: on these `rules`, or at the start. No script may fail on it, and it may ask no other host."""
    contexts, faults = [], []

    def visit(rules=None, view=None, *, width=1300, locale="en-US", playground=None, address=None):
        if SITE and playground:
            pytest.skip("the static site has no server")
        url = playground.url if playground else address or request.getfixturevalue("address")
        size = {"width": width, "height": 850 if width > 860 else 760}
        context = browser.new_context(viewport=size, reduced_motion="reduce", locale=locale)
        contexts.append(context)
        context.set_default_timeout(30_000)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on(
            "console", lambda message: "Content Security" in message.text and faults.append(message.text)
        )
        context.on("request", lambda asked: asked.url.startswith((url, "blob:")) or faults.append(asked.url))
        page = context.new_page()
        page.goto(url + (link_to(rules) if rules else ""))
        page.wait_for_selector("body[data-screen=ruleset]" if rules else "body[data-screen]")
        if rules:
            page.locator("#notices button").click()
            page.wait_for_selector("body:not(.unloaded), body:has(#stale:not([hidden]))")
        if view:
            open_view(page, view)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
