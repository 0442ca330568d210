"""The rows about a built static site: what a first visit downloads, and how soon a second one gives a verdict."""

import gzip
import time
import zlib
from base64 import urlsafe_b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from ..site.host import Handler, chromium, hosted
from .timing import duration

_VARIANT = "title: 我家\nextends: doudizhu\ncombinations:\n  solo-chain: {length: 4..12}\n"
_SETTLING_SECONDS = 3
"""The browser's own start is not counted."""


@contextmanager
def _phone(profile: str) -> Iterator[Any]:
    """A page in a browser that has just been started."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=chromium(), locale="zh-CN", viewport={"width": 390, "height": 760}
        )
        context.set_default_timeout(120_000)
        yield context.pages[0]
        context.close()


def _wait_for_the_verdict(page: Any) -> None:
    page.locator("#verdict").get_by_text("管得上").first.wait_for()


def _first_visit(page: Any, url: str) -> None:
    """Opens a link to a variant, and asks about two plays."""
    page.goto(f"{url}#rules=1.{urlsafe_b64encode(zlib.compress(_VARIANT.encode())).decode().rstrip('=')}")
    page.locator("#groups [data-group=try]").click()
    for index, cards in enumerate(["4567", "3456"]):
        page.locator("#try .pile input").nth(index).fill(cards)
    _wait_for_the_verdict(page)
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")


def _second_visit(page: Any, url: str) -> tuple[float, float]:
    """The processor time of all the browser's processes until the start page, and until the same verdict."""
    session = page.context.browser.new_browser_cdp_session()

    def times() -> dict[int, float]:
        return {
            each["id"]: each["cpuTime"] for each in session.send("SystemInfo.getProcessInfo")["processInfo"]
        }

    def spent() -> float:
        return sum(seconds - before.get(process, 0) for process, seconds in times().items())

    time.sleep(_SETTLING_SECONDS)
    before = times()
    page.goto(url)
    page.locator("#families li").first.wait_for()
    until_the_start_page = spent()
    page.locator("#drafts .game").click()
    _wait_for_the_verdict(page)
    return until_the_start_page, spent()


def visits(folder: Path, rounds: int) -> Iterator[tuple[str, ...]]:
    sent: list[bytes] = []

    class Counting(Handler):
        def copyfile(self, source: Any, outputfile: Any) -> None:
            sent.append(content := source.read())
            outputfile.write(content)

    seconds = []
    with hosted(folder, Counting) as url:
        for _ in range(rounds):
            sent.clear()
            with TemporaryDirectory() as profile:
                with _phone(profile) as page:
                    _first_visit(page, url)
                downloaded = list(sent)
                with _phone(profile) as page:
                    seconds.append(_second_visit(page, url))
    compressed = sum(min(len(content), len(gzip.compress(content, 6))) for content in downloaded)
    start_page, verdict = map(median, zip(*seconds, strict=True))
    yield "Work", "Outplay"
    yield "The download, from a host that does not compress", f"{sum(map(len, downloaded)) / 1e6:.1f} MB"
    yield "The download, from a host that compresses with gzip", f"{compressed / 1e6:.1f} MB"
    yield "A second visit, until the start page", duration(start_page)
    yield "A second visit, until a verdict under a variant", duration(verdict)
