"""The Try view, in real Chromium."""

import pytest

from support.page import HOUSE, button, downloaded, open_view


def pile(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


@pytest.mark.thorough
def test_try_a_case_and_keep_it(visit, expect):
    page = visit(HOUSE, "try")
    open_view(page, "write")
    for rank in "45678":
        button(page.locator("#deck"), rank).click()
    pile(page, "Table").fill("3456")
    expect(page.locator("#verdict")).to_contain_text("Does not beat the table")
    expect(page.locator("#answers .move")).to_have_count(2)
    button(page.locator("#answers"), "5678").click()
    expect(page.locator("#verdict")).to_contain_text("5678 beats 3456")

    button(page.locator("#hand-pile"), "8").click()
    expect(page.locator("#verdict")).to_contain_text("4567 beats 3456")
    expect(page.locator("#hand-pile .reading")).to_have_text("solo chain")
    expect(page.locator("#editor .deciding")).to_contain_text("solo-chain: {length: 4..12}")
    button(page, "Keep as an example").click()
    expect(page.locator("#verdict")).to_contain_text("Kept as an example on line 6")
    assert downloaded(page, "Download").endswith("examples:\n  - {hand: 4 5 6 7, beats: 3456}\n")

    pile(page, "Hand").fill("XY")
    page.get_by_role("button", name="landlords.yaml:").click()
    expect(page.locator("#parent .deciding")).to_contain_text("over: others")
    pile(page, "Hand").fill("330")
    expect(page.locator("#hand-pile")).to_contain_text('column 3: "0" is not a card')


@pytest.mark.thorough
def test_solve_an_endgame(visit, expect):
    page = visit(HOUSE, "try")
    pile(page, "Hand").fill("3455KK")
    page.get_by_label("Solve it as an endgame").fill("345522")
    button(page, "Solve").click()
    expect(page.locator("#solution h3")).to_have_text("✓ The hand can force a win")
    winning = page.locator("#solution .move-group").first.locator(".turn")
    assert [move.get_attribute("aria-label") for move in winning.all()] == ["4", "5"]
    pile(page, "Hand").fill("XX")
    expect(page.locator("#solution")).to_be_empty()
    button(page, "Solve").click()
    expect(page.locator("#solution")).to_contain_text("too many")
