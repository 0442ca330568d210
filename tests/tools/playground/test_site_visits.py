"""The static site on hosts that are slow, fail, go away or get a new release."""

import shutil
from contextlib import contextmanager
from threading import Event
from types import SimpleNamespace

import pytest
from outplay.tools.site import build
from outplay.tools.site.host import Handler, chromium, hosted

from support.page import button, english_words, open_view, widest
from support.site import SITE, Asked

pytestmark = pytest.mark.skipif(not SITE, reason="OUTPLAY_SITE names no built site")

VERDICT = {"rules": "doudizhu", "hand": "4", "table": "3"}
IS_KEPT = "() => navigator.serviceWorker.controller?.state === 'activated'"
FAILING_WORKERS = "window.Worker = class extends Worker { postMessage() { super.postMessage({}) } }"
RELEASE = "document.querySelector('[data-main]').dataset.main.split('/')[0]"


@contextmanager
def own_host(tmp_path):
    """It has a copy of the site in `folder`. `refuses(path)` may wait, or give a status. Nothing may be cached."""
    host = SimpleNamespace(folder=tmp_path / "a" / "b", refuses=lambda path: None, asked=[])
    shutil.copytree(SITE, host.folder)

    class Own(Handler):
        def do_GET(self):
            host.asked.append(self.path.removeprefix("/a/b/"))
            if status := host.refuses(self.path):
                self.send_error(status)
            else:
                super().do_GET()

        def end_headers(self):
            self.send_header("cache-control", "no-store")
            super().end_headers()

    with hosted(tmp_path, Own) as url:
        host.url = url + "a/b/"
        yield host


@pytest.fixture
def host(tmp_path):
    with own_host(tmp_path) as host:
        yield host


def test_games_and_sheets_show_before_the_engine_and_a_failed_download_can_be_tried_again(
    visit, expect, host
):
    fails = Event()
    host.refuses = lambda path: "engine/python" in path and fails.wait(120) and 503
    page = visit(address=host.url, locale="zh-TW", width=390)
    expect(page.locator("#engine")).to_contain_text("正在下载")
    expect(page.get_by_role("progressbar")).to_be_visible()
    button(page, "打屁").click()
    expect(page.locator("#sheet table").first).to_be_visible()
    progress = page.locator("#engine").bounding_box()
    assert progress["y"] + progress["height"] <= page.locator("#workspace").bounding_box()["y"]
    assert (english_words(page), widest(page)) == (set(), 390)
    open_view(page, "rules")
    expect(page.locator("#rules")).to_contain_text("牌型")
    button(page, "全部玩法").click()
    page.locator("#language").select_option("en")
    expect(page.locator("#engine")).to_contain_text("Downloading")
    button(page, "Big Two").click()
    expect(page.locator("#sheet h2")).to_contain_text("Big Two")
    assert page.workers == []

    waiting = Asked(page, "compare", VERDICT)
    fails.set()
    expect(page.locator("#notices")).to_contain_text("The download did not finish")
    host.refuses = lambda path: None
    button(page, "Try again").click()
    assert waiting.reply()["beats"]
    expect(page.locator("#engine")).to_be_hidden()
    expect(page.locator("#notices")).to_be_empty()


def test_one_visit_downloads_the_engine_once_and_then_the_site_needs_no_host(visit, expect, tmp_path):
    with own_host(tmp_path) as host:
        first = visit(address=host.url)
        first.wait_for_function(IS_KEPT)
        expect(first.locator("#notices")).to_be_empty()
    engine = [path for path in host.asked if path.startswith("engine/")]
    assert sorted(engine) == sorted(f"engine/{path.name}" for path in (SITE / "engine").iterdir())
    assert sum(path.stat().st_size for path in SITE.rglob("*") if path.is_file()) <= 10_000_000

    page = first.context.new_page()
    first.close()
    page.goto(host.url + "?from=a-chat")
    button(page, "Guandan").click()
    expect(page.locator("#sheet h2")).to_contain_text("Guandan")
    assert Asked(page, "compare", VERDICT).reply()["beats"]
    licences = page.evaluate(
        "fetch(document.querySelector('#licences a').href).then((reply) => reply.text())"
    )
    for words in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "jsonschema-", "Marijn Haverbeke"):
        assert words in licences


def test_a_new_release_takes_over_only_when_all_of_it_has_arrived(visit, expect, host):
    page = visit(address=host.url)
    page.wait_for_function(IS_KEPT)
    old, files = page.evaluate(RELEASE), build.page_files()
    files["page/main.js"] += b"window.isNew = true;\n"
    build.write(build.site(files), host.folder)
    assert not (host.folder / old).exists()

    host.refuses = lambda path: path.endswith("tabs.js") and 404
    page.evaluate(
        """async () => {
          const { installing } = await (await navigator.serviceWorker.ready).update();
          await new Promise((end) => (installing.onstatechange = () => installing.state === "redundant" && end()));
        }"""
    )
    host.refuses = lambda path: None
    host.asked.clear()
    page.reload()
    assert page.evaluate(RELEASE) == old
    expect(page.locator("#notices")).to_contain_text("A new version of this site is ready")
    button(page, "Big Two").click()
    expect(page.locator("#sheet h2")).to_contain_text("Big Two")
    assert not page.evaluate("window.isNew")

    with page.expect_navigation():
        button(page, "Reload").click()
    expect(page.locator("#sheet h2")).to_contain_text("Big Two")
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name).join()")
    assert (page.evaluate("window.isNew"), old in loaded) == (True, False)
    assert not [path for path in host.asked if path.startswith("engine/")]


def test_it_works_on_plain_http_where_there_is_no_service_worker(browser, expect, host):
    """A browser trusts 127.0.0.1 as it does HTTPS, so the host goes by another name."""
    flags = ["--host-resolver-rules=MAP cards.test 127.0.0.1", "--no-proxy-server"]
    with browser.browser_type.launch(executable_path=chromium(), args=flags) as other:
        page = other.new_page()
        page.goto(host.url.replace("127.0.0.1", "cards.test"))
        assert page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]
        button(page, "Big Two").click()
        expect(page.locator("#sheet h2")).to_contain_text("Big Two")
        assert Asked(page, "compare", VERDICT).reply()["beats"]


@pytest.mark.parametrize(
    ("script", "lost", "words"),
    [
        ("delete window.DecompressionStream", "nothing", ["cannot run Outplay", "打不开"]),
        ("", "tabs.js", ["did not finish loading", "没加载完"]),
        (
            FAILING_WORKERS,
            "nothing",
            ["could not start"],
        ),
    ],
)
def test_a_page_that_cannot_run_says_why(browser, expect, host, script, lost, words):
    host.refuses = lambda path: path.endswith(lost) and 404
    with browser.new_context(locale="en") as context:
        context.add_init_script(script)
        page = context.new_page()
        page.goto(host.url)
        for some in words:
            expect(page.get_by_text(some)).to_be_visible()
