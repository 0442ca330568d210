"""How the static site shares its questions out among workers, and stops them."""

import pytest

import outplay
from support.site import SITE, Asked

pytestmark = pytest.mark.skipif(not SITE, reason="OUTPLAY_SITE names no built site")

VERDICT = {"rules": "doudizhu", "hand": "4", "table": "3"}
LONG = {
    "rules": "poker-fart",
    "hands": list(map(str, outplay.load("poker-fart").deal(1).hands)),
    "by": "score",
}


@pytest.fixture
def page(visit):
    page = visit()
    assert Asked(page, "compare", VERDICT).reply()["beats"]
    return page


def change_the_worker(page, script):
    [worker] = page.workers
    worker.evaluate(script)
    return worker


def make_solving_endless(page):
    """The solver stops by itself after some seconds, which may pass before a second worker has started."""
    program = "from outplay.tools.playground import bounds; bounds.SOLVE_SECONDS = 1000"
    return change_the_worker(page, f"python.pyodide.runPython({program!r})")


def test_a_quick_question_goes_first_and_cancelling_a_short_one_costs_no_worker(page):
    [worker] = page.workers
    order = page.evaluate(
        """async (verdict) => {
          const folder = new URL(document.querySelector("[data-main]").dataset.main, location);
          const { work } = await import(new URL("site/workers.js", folder));
          const order = [], stop = new AbortController();
          const ask = (name, path, body, signal) => work({ path, body: JSON.stringify(body), language: "en" }, signal)
            .then(() => order.push(name), () => order.push(`no ${name}`));
          const asked = ["running", "waiting"].map((name) => ask(name, "compare", verdict, stop.signal));
          asked.push(ask("lint", "lint", { text: "a" }), ask("verdict", "compare", verdict));
          stop.abort();
          await Promise.all(asked);
          return order;
        }""",
        VERDICT,
    )
    assert (order, page.workers) == (["no running", "no waiting", "verdict", "lint"], [worker])


def test_a_long_solve_holds_up_no_verdict_and_is_ended_when_it_is_cancelled(page):
    busy = make_solving_endless(page)
    solving = Asked(page, "solve", LONG)
    assert Asked(page, "compare", VERDICT).reply()["beats"]
    assert not solving.is_answered()
    with busy.expect_event("close"):
        solving.cancel()
    assert solving.reply()["cause"] == "AbortError"
    assert Asked(page, "solve", {"rules": "doudizhu", "hands": ["33A", "2"]}).reply()["wins"]
    assert len(page.workers) == 1


def test_work_past_the_limit_is_refused_and_what_waited_is_answered(page):
    make_solving_endless(page)
    page.clock.install()
    solving, waiting = Asked(page, "solve", LONG), Asked(page, "lint", {"text": "extends: landlords"})
    page.clock.run_for(21_000)
    error = "this took more than the limit of 20 seconds, and was stopped"
    assert solving.reply() == {"cause": "time-limit", "error": error}
    assert waiting.reply()["problems"] == []


def test_a_worker_that_dies_or_has_grown_large_is_replaced_and_no_other_question_is_lost(page):
    change_the_worker(page, "void (python.answer = () => python.pyodide._module._abort())")
    fatal, waiting = Asked(page, "compare", VERDICT), Asked(page, "compare", VERDICT)
    assert (fatal.reply()["cause"], waiting.reply()["beats"]) == ("internal", True)

    grown = change_the_worker(page, "python.pyodide.runPython('len(bytearray(400_000_000))')")
    with grown.expect_event("close"):
        assert Asked(page, "compare", VERDICT).reply()["beats"]
    assert Asked(page, "compare", VERDICT).reply()["beats"]
