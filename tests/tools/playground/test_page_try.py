"""The Try view, in real Chromium."""

import re

import pytest

from support.page import HOUSE, button, downloaded, english_words, open_view, settle, type_at_the_end, widest

START = "extends: doudizhu\n"


def pile(page, key):
    return page.locator(f'#try [data-pile="{key}"]')


def enter(page, **texts):
    for key, text in texts.items():
        field = pile(page, key.replace("_", "-")).locator("input")
        field.fill(text)
        field.blur()


def tap(page, *keys):
    """A key is a rank, a suit's sign or the name of a tool."""
    for key in keys:
        page.locator("#try .keypad").locator(f'[data-key="{key}"], [data-key$="-{key}"]').click()


def shown(cards):
    return [card.get_attribute("aria-label") for card in cards.locator(".card").all()]


def is_uncovered(locator):
    return locator.evaluate(
        """node => { const { left, top, bottom } = node.getBoundingClientRect();
        return [top + 2, bottom - 2].every((y) => node.contains(document.elementFromPoint(left + 2, y))); }"""
    )


def test_an_argument_is_settled_by_tapping_on_a_phone_in_chinese(visit, expect):
    page = visit(START, "try", width=390, locale="zh-CN")
    verdict = page.locator("#verdict")

    def check_the_look():
        settle(page)
        assert (english_words(page), is_uncovered(verdict.locator("h3"))) == (set(), True)
        assert widest(page) <= page.viewport_size["width"]

    tap(page, "3", "A", "next", "K")
    expect(verdict).to_contain_text("这不是一手牌只有 A 管得上")
    assert page.locator("#verdict .no, #grounds .rule, input:focus").count() == 0
    check_the_look()

    tap(page, "backspace", *"3344")
    button(page, "清空：手牌").click()
    tap(page, *"55T66")
    button(pile(page, "hand"), "10").click()
    expect(verdict).to_contain_text("桌上的牌不能出")
    button(page, "我们不这么打").click()
    expect(page.locator("#dispute h3")).to_have_text("我们这儿：3344 能出")
    expect(page.locator(".offer").first).to_contain_text("连对改为连 2 到 10 个点数")
    check_the_look()
    open_view(page, "rules")
    expect(page.locator("#unmet b")).to_have_text("我们这儿：3344 能出")
    expect(page.locator("#findings")).to_be_hidden()
    button(page, "去改").click()
    expect(verdict).to_contain_text("✕ 不能出")
    enter(page, hand="5566", table="3344")
    expect(verdict).to_contain_text("桌上的牌不能出")
    button(page, "就这样改").first.click()
    expect(verdict).to_contain_text("✓ 管得上")
    check_the_look()

    page.reload()
    expect(verdict).to_contain_text("✓ 管得上")
    button(page, "撤销").click()
    expect(page.locator("#dispute")).to_contain_text("已记为例子")
    button(page, "收回").click()
    expect(button(page, "我们不这么打")).to_be_visible()
    assert downloaded(page, "下载") == START

    page.set_viewport_size({"width": 320, "height": 568})
    enter(page, table="对K", hand="33 44 55 66 77 88 99 10 10 AA 王炸")
    expect(verdict).to_contain_text("2 种出法管得上")
    expect(page.locator("#try .keypad")).to_be_visible()
    check_the_look()
    page.set_viewport_size({"width": 760, "height": 360})
    button(page, "清空：手牌").click()
    tap(page, *"AA")
    expect(verdict).to_contain_text("✓ 管得上")
    check_the_look()
    assert is_uncovered(pile(page, "hand").locator(".card").first)


@pytest.mark.thorough
def test_an_author_tries_a_case_and_keeps_it(visit, expect):
    page = visit(HOUSE, "try")
    open_view(page, "write")
    grounds = page.locator("#grounds")
    tap(page, *"789")
    page.keyboard.type("tj")  # The keyboard goes on where the keypad left off.
    enter(page, table="3456")
    expect(page.locator("#verdict")).to_contain_text("Does not beat the table")
    expect(page.locator("#answers .move")).to_have_count(2)
    button(page.locator("#answers"), "8 9 10 J").click()
    expect(grounds).to_contain_text("8 9 10 J beats 3456")
    button(pile(page, "hand"), "J").click()
    expect(grounds).to_contain_text("7 8 9 10 beats 3456")
    expect(pile(page, "hand").locator("input")).to_have_value("7 8 9 10")
    expect(page.locator("#editor .deciding")).to_contain_text("solo-chain: {length: 4..12}")

    # Both happen before the engine can reply.
    page.evaluate("""() => ['[data-key=keep]', '.keypad [data-key$="-J"]']
      .forEach((key) => document.querySelector(`#try ${key}`).click())""")
    expect(page.locator("#try-examples")).to_contain_text("1 example")
    settle(page)
    expect(page.locator("#verdict")).to_contain_text("Does not beat the table")
    expect(grounds).not_to_contain_text("Kept")
    assert downloaded(page, "Download").endswith("examples:\n  - {hand: 7 8 9 T, beats: 3456}\n")
    page.locator("#try-examples summary").click()
    button(page, "7 8 9 10 beats 3456").click()
    expect(grounds).to_contain_text("Kept as an example")

    button(page, "Not at our table").click()
    expect(page.locator("#dispute")).to_contain_text(
        "This replaces what you said before: 7 8 9 10 beats 3456."
    )
    expect(page.locator(".offer").first).to_be_visible()
    type_at_the_end(page, "# A change.\n")
    expect(page.locator(".offer")).to_have_count(0)
    expect(button(page, "Find a rule")).to_be_enabled()
    page.evaluate("[1, 2].forEach(() => document.querySelector('#dispute [data-key=search]').click())")
    expect(page.locator("#dispute")).to_contain_text("This is kept as an example")
    button(page, "Take it back").click()
    expect(page.locator("#try-examples")).to_be_hidden()

    enter(page, hand="XY")
    expect(grounds).to_contain_text("A nuke beats")
    assert not re.search(r"\b(X|Y|XY)\b", page.locator("#try").inner_text())
    page.get_by_role("button", name="landlords.yaml:").click()
    expect(page.locator("#parent .deciding")).to_contain_text("over: others")
    enter(page, hand="330")
    expect(pile(page, "hand")).to_contain_text('column 3: "0" is not a card')
    expect(page.locator("#verdict")).to_be_empty()


@pytest.mark.thorough
def test_readings_are_pictured_with_the_wild_card_of_this_deal_in_its_place(visit, expect):
    page = visit("extends: guandan\n", "try", width=390)
    verdict = page.locator("#verdict")
    page.locator("#try-head select").select_option("Q")
    tap(page, *"4567", "♥", "Q", "next", "♠", *"44")
    expect(button(page.locator("#try .keypad"), "4♠")).to_be_disabled()
    tap(page, "♥", *"44")
    assert shown(pile(page, "table")) == ["4♠", "4♠", "4♥", "4♥"]
    expect(verdict).to_contain_text("It depends on the suits")
    enter(page, hand="4S 5S 6S 7D QH", table="3C 4C 5C 6C 7D")
    expect(verdict).to_contain_text("Beats the table")
    high, low = pile(page, "hand").locator(".reading").all()
    assert (shown(high)[-1][:7], shown(low)[0][:7]) == ("Q♥ as 8", "Q♥ as 3")
    expect(high).to_have_attribute("aria-pressed", "true")
    low.click()
    expect(verdict).to_contain_text("Does not beat the table")
    page.reload()
    expect(verdict).to_contain_text("Does not beat the table")
    expect(pile(page, "hand").locator("> .cards .wild")).to_have_attribute("aria-label", "Q♥")


@pytest.mark.thorough
def test_an_endgame_is_solved_for_the_chosen_seats_and_can_be_stopped(visit, expect):
    page = visit(START, "try", width=390)
    banner, landlord = page.locator("#solving"), page.get_by_role("group", name="The landlord")
    button(page, "Solve an endgame").click()
    tap(page, *"34", "next", "2", "next", *"56")
    expect(banner).to_contain_text("Choose who is the landlord")
    expect(button(page, "Solve")).to_be_disabled()
    button(landlord, "You").click()
    button(page, "Solve").click()
    expect(banner).to_have_text("✕ You cannot force a win")
    button(landlord, "Previous player").click()
    expect(page.locator("#solution")).to_be_empty()
    expect(pile(page, "seat-2")).to_contain_text("Landlord")
    button(page, "Solve").click()
    expect(banner).to_have_text("✓ Your side can force a win")
    assert widest(page) <= 390

    other = pile(page, "seat-1")
    other.locator(".name").click()
    tap(page, "X")
    assert shown(other) == ["2", "Small joker"]

    button(page, "One hand").click()
    enter(page, hand="3455KK", seat_1="345522")
    page.evaluate("[1, 2].forEach(() => document.querySelector('#solving button').click())")
    expect(banner).to_contain_text("Who wins with all hands open?")
    button(page, "Solve").click()
    expect(banner).to_have_text("✓ You can force a win")
    assert shown(page.locator("#solution .winning")) == ["4", "5"]
