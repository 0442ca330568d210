"""The Play view, in real Chromium."""

import re

import pytest

import outplay
from support.flows import ASKING
from support.page import (
    HOUSE,
    button,
    downloaded,
    type_at_the_end,
)

# Eight players with 33 cards each, in which any two of a rank can be played in two ways.
CROWD = """\
deck: {ranks: 3 4 5 6 7 8 9 T J Q K, suits: D C H S, copies: 6}
combinations:
  one: {same: 1}
  twins: {same: 2}
  couple: {any: 2}
  heap: {any: 4, suits: mixed}
play: {players: 8, deal: {each: 33}, first: 0}
score: {total: 0}
"""


def deal(page, seed):
    page.get_by_label("Seed").fill(str(seed))
    button(page, "Deal").click()
    page.wait_for_selector("#held")


@pytest.mark.thorough
def test_play_a_whole_deal(visit, expect):
    page = visit(HOUSE, "play")
    deal(page, next(seed for seed in range(20) if outplay.loads(HOUSE).deal(seed).turn == 0))
    button(page, "Bid 3").click()
    expect(page.locator("#held .card")).to_have_count(20)
    button(page, "Undo").click()
    expect(page.locator("#held .card")).to_have_count(17)
    button(page, "Bid 3").click()
    expect(page.locator(".middle")).to_have_text("You lead.")
    page.get_by_label("Type a move").fill("pass")
    page.keyboard.press("Enter")
    expect(page.locator("#advice")).to_contain_text("has the lead, and must play")
    page.reload()
    expect(page.locator("#held .card")).to_have_count(20)

    while not page.locator("#working table").count():
        button(page, "Hint").click()
        expect(page.locator("#advice")).to_contain_text("Hint: ")
        passing = page.locator("#advice").inner_text() == "Hint: pass."
        (button(page, "Pass") if passing else page.locator("#actions .primary:enabled")).click()
        page.wait_for_selector("#controls:not([aria-busy]) :is(#hint:enabled, #working table)")

    game = outplay.replay(downloaded(page, "Download record"))
    expect(page.locator("#working tr:last-child td")).to_have_text(list(map(str, game.scores)))
    expect(page.locator("#working")).to_contain_text("Doubled for each bomb or nuke")
    type_at_the_end(page, "  four-pairs: null\n")
    button(page, "Deal it again under the new rules").click()
    expect(page.locator("#held .card")).to_have_count(17)


@pytest.mark.thorough
def test_a_large_game_is_played_by_keyboard_on_a_phone_with_a_choice_of_readings(visit, expect):
    page = visit(CROWD, "play", width=360)
    deal(page, 1)
    expect(page.locator(".seat")).to_have_count(8)
    expect(page.locator("#held .card")).to_have_count(33)
    expect(page.locator("#legal summary")).to_have_text(re.compile(r"\d+,\d{3} legal plays"))
    assert page.locator("#legal .move").count() < 100
    page.locator("#held .card").first.focus()
    for key in ("Space", "ArrowRight", "Space"):
        page.keyboard.press(key)
    expect(page.locator("#actions .primary")).to_have_text(
        [re.compile("Play twins"), re.compile("Play couple")]
    )
    for key in ("Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#log li").first).to_contain_text("as couple")
    expect(page.locator("#held .card")).to_have_count(31)


@pytest.mark.thorough
def test_questions_and_gifts_are_buttons_and_what_follows_is_told(visit, expect):
    page = visit(ASKING, "play")
    deal(page, 1)
    expect(page.locator("#advice")).to_have_text('Do you say "open"? It shows your hand.')
    expect(page.locator(".known")).to_have_count(3)
    button(page, "No open").click()
    expect(page.locator("#advice")).to_contain_text("Choose a card to give to seat 1.")
    page.locator("#actions button").first.click()
    expect(page.locator(".recent")).to_contain_text("Seat 3 gives you")
    expect(page.locator(".facts")).to_contain_text("stock 4")
    expect(page.locator("#log")).to_contain_text("Seat 1 gives 1 card to seat 2.")


@pytest.mark.thorough
def test_any_word_is_a_button_and_variables_are_shown(visit, expect):
    def with_more(route):
        words = {"turn": 0, "words": ["give 3S"], "word_labels": ["give 3S"]}
        route.fulfill(
            json=route.fetch().json() | words | {"titled_facts": [{"title": "level", "value": "5"}]}
        )

    page = visit(HOUSE, "play")
    page.route("**/api/game?*", with_more, times=1)
    deal(page, 7)
    expect(page.locator(".facts")).to_have_text("level 5")
    with page.expect_request("**/api/game?*") as sent:
        button(page, "Give 3S").click()
    assert sent.value.post_data_json["move"] == "give 3S"
