"""What a person does in the Play view."""

_IS_IDLE = "#play:not(:has([aria-busy]))"
_STORE = """async (game) => {
  const { remember } = await import(new URL("memory.js", document.querySelector("[href$='/frame.css']").href));
  remember("game", game);
}"""


def wait_for_my_turn(page):
    """Or for the end of the deal."""
    page.wait_for_selector(f"{_IS_IDLE} :is(#ending h3, #actions button:not([data-key=hurry]))")


def deal(page, seed, match=False):
    page.locator("#deal summary").click()
    page.locator("#seed").fill(str(seed))
    page.locator("#deal-a-match" if match else "#deal .primary").click()
    page.wait_for_selector("#felt")
    wait_for_my_turn(page)


def follow_the_hint(page):
    if page.locator("#hint").count():
        page.locator("#hint").click()
        page.locator(f"{_IS_IDLE} :is(.hinted, #offer:enabled)").first.click()
    else:
        page.locator("#actions button").click()
    wait_for_my_turn(page)


def is_over(page):
    return page.locator("#ending h3").count() > 0


def names_of(cards):
    return cards.evaluate_all("cards => cards.map((card) => card.ariaLabel)")


def store(page, game):
    """Puts a game where the page keeps it, and loads the page anew."""
    page.evaluate(_STORE, game)
    page.reload()
    wait_for_my_turn(page)
