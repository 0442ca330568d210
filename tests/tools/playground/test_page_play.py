"""The Play view, in real Chromium."""

import re

import pytest

import outplay
from support.page import HOUSE, button, downloaded, english_words, open_view, settle, type_at_the_end, widest
from support.page_play import deal, follow_the_hint, is_over, names_of, store, wait_for_my_turn

CROWD = """\
deck: {ranks: 3 4 5 6 7 8 9 T J Q K, suits: D C H S, copies: 6}
combinations: {one: {same: 1}, twins: {same: 2}, couple: {any: 2}, heap: {any: 4}}
play: {players: 8, deal: {each: 33}, first: 0}
score: {total: 0}
"""
"""Eight players with 33 cards each, in which any two of a rank can be played in two ways."""

PARTNERS = """\
deck: {ranks: 3 4 5 6 7 8 9, suits: D C H S}
combinations: {single: {same: 1}}
play:
  players: 4
  deal: {each: 2, own: 5, aside: rest}
  teams: {even: [0, 2], odd: [1, 3]}
  points: {5: 5}
  ends: team-out
  triggers:
    wish: {at: deal, if: seat = 0 and deals = 0, ask: wish, ranks: 3..9, optional: true}
score: {total: taken(team)}
match:
  deals: 2
  exchanges: {gift: {from: seat = 1, to: seat = 0}}
"""

# The parts of the view that are not wholly on the screen above the bottom bar, or that hide some of what they hold.
OUT_OF_SIGHT = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((node) => node.checkVisibility());
  const view = all("#play")[0].getBoundingClientRect();
  const isCut = (box) => box.left < 0 || box.right > innerWidth || box.top < view.top || box.bottom > view.bottom;
  const cut = all("#felt :is(.card, .player, button)").filter((node) => isCut(node.getBoundingClientRect()));
  const scrolled = all("#play, #ring").filter((node) => node.scrollHeight > node.clientHeight);
  return [...cut, ...scrolled].map((node) => node.id || node.className);
}"""


def held(page):
    return page.locator("#held button")


def selected(page):
    return page.locator("#held [aria-pressed=true]")


def test_a_whole_deal_is_played_on_a_phone_in_chinese(visit, expect):
    page = visit("title: 我家\nextends: doudizhu\n", "play", width=390, locale="zh-CN")

    def check_the_look():
        settle(page)
        assert (english_words(page), widest(page)) == (set(), 390)

    expect(button(page, "发牌")).to_be_visible()
    check_the_look()
    button(page, "发牌").click()
    expect(held(page)).to_have_count(17)
    wait_for_my_turn(page)
    button(page, "更多").click()
    button(page, "重新开始…").click()
    deal(page, 5)
    button(page, "理牌").click()
    page.set_viewport_size({"width": 760, "height": 360})
    page.wait_for_function(f"() => !({OUT_OF_SIGHT})().length")
    page.set_viewport_size({"width": 390, "height": 760})
    while not is_over(page):
        check_the_look()
        assert page.evaluate(OUT_OF_SIGHT) == []
        follow_the_hint(page)
    check_the_look()

    button(page, "得分明细").click()
    expect(page.locator("#working")).to_contain_text("翻一倍")
    check_the_look()
    game = outplay.replay(downloaded(page, "下载牌谱"))
    page.keyboard.press("Escape")
    names, (last, play) = ["你", "下家", "上家"], game.history[-1]
    farmers = "我方" if game.scores[0] > 0 else "对方"
    winner = names[last] if last == game.view(0).declarer else farmers
    expect(page.locator("#ending h3")).to_have_text(f"{winner}赢了")
    expect(page.locator("#ending")).to_contain_text(
        f"{names[last]}最先出完。你{'得' if game.scores[0] > 0 else '输'} {abs(game.scores[0])} 分。"
    )
    expect(page.locator("#ending tbody th").first).to_contain_text(names[last])
    expect(page.locator("#ring .last .card")).to_have_count(len(play.cards))
    expect(page.locator("#ring .last")).to_be_in_viewport(ratio=1)
    button(page, "再来一局").click()
    expect(page.locator("#ending h3")).to_have_count(0)


@pytest.mark.thorough
def test_a_released_deal_resumes_and_is_not_lost_unasked(visit, expect):
    page, rules = visit(HOUSE, "play"), outplay.loads(HOUSE)
    seed, game = next(
        (seed, game)
        for seed in range(200)
        if (game := rules.deal(seed)).turn == 0 and {"T", "Y", "3", "9"} <= set(game.hands[0])
    )
    store(page, {"rules": {"text": HOUSE, "options": {}}, "seed": seed, "seat": 0, "turns": ["bid 3"]})
    expect(held(page)).to_have_count(20)
    expect(page.locator("#game-notice")).to_be_empty()
    button(page, "Undo").click()
    button(page, "Bid 3").click()
    expect(page.locator("#advice")).to_have_text("You lead.")
    expect(page.locator("#held .fresh")).to_have_count(3)
    expect(page.locator("#held .cap.red")).to_have_count(1)

    hints = []
    for number in (1, 2):
        button(page, "Hint").click()
        expect(page.locator("#advice")).to_contain_text(f"Hint {number} of")
        hints.append(names_of(selected(page)))
    assert hints[0] != hints[1]
    page.keyboard.press("Escape")
    for name in ("Big joker", "10"):
        page.locator("#held").get_by_role("button", name=name).first.click()
    page.reload()
    expect(selected(page)).to_have_count(2)
    page.locator("#offer").click()
    expect(page.locator(".refusal p")).to_contain_text("10 big joker")
    button(page, "Not at our table").click()
    expect(page.locator("#try [data-pile=hand] .card")).to_have_count(2)
    open_view(page, "play")

    button(page, "More").click()
    page.locator("#play-menu summary").click()
    page.get_by_label("Type a move").fill("pass")
    page.keyboard.press("Enter")
    expect(page.locator("#menu-failure")).to_contain_text("has the lead, and must play")
    button(page, "New game…").click()
    expect(page.locator("#giving-up")).to_be_visible()
    button(page, "Back to the table").click()
    expect(held(page)).to_have_count(20)

    type_at_the_end(page, "options: {show-kitty: false}\n")
    button(page, "Deal it again").click()
    expect(page.locator("#giving-up")).to_be_visible()
    button(page, "Deal").click()
    expect(held(page)).to_have_count(17)
    assert names_of(held(page))[0] == "Big joker"
    expect(page.locator("#game-notice")).to_be_empty()


@pytest.mark.thorough
def test_eight_hands_of_33_cards_fit_a_small_phone_and_are_played_by_finger_and_by_keys(visit, expect):
    page = visit(CROWD, "play", width=320)
    deal(page, 1)
    expect(page.locator("#ring .player")).to_have_count(7)
    expect(held(page)).to_have_count(33)

    boxes = [held(page).nth(at).bounding_box() for at in (2, 3, 5)]
    finger = page.context.new_cdp_session(page)
    for kind, box in zip(("touchStart", "touchMove", "touchMove"), boxes, strict=True):
        finger.send(
            "Input.dispatchTouchEvent",
            {"type": kind, "touchPoints": [{"x": box["x"] + 8, "y": box["y"] + 20}]},
        )
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator("#advice")).to_have_text("Heap")
    before = names_of(held(page))
    assert names_of(selected(page)) == before[2:6]
    page.locator("#offer").click()
    expect(held(page)).to_have_count(29)
    assert names_of(held(page)) == before[:2] + before[6:]
    wait_for_my_turn(page)
    assert (page.evaluate(OUT_OF_SIGHT), widest(page)) == ([], 320)

    button(page, "Undo").click()
    expect(held(page)).to_have_count(33)
    for width, height in ((390, 760), (915, 412), (320, 760)):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(f"() => !({OUT_OF_SIGHT})().length")
    held(page).first.focus()
    for key in ("Space", "ArrowRight", "Space"):
        page.keyboard.press(key)
    expect(page.locator(".way > span:last-child")).to_have_text(["Twins", "Couple"])
    for key in ("Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(held(page)).to_have_count(31)
    expect(held(page).first).to_be_focused()
    button(page, "More").click()
    expect(page.locator("#log li").last).to_contain_text("couple")


@pytest.mark.thorough
def test_the_drawn_rank_is_wild_and_several_readings_are_pictured_with_the_hint_marked(visit, expect):
    text = "extends: doudizhu-laizi\nplay: {deal: {each: 4, aside: rest}}\n"
    rules = outplay.loads(text)

    def with_several_readings(seed):
        game = rules.deal(seed)
        seat = game.turn
        game.play("bid 3")
        hints = game.view(seat).hints()[:12]
        found = [n for n, move in enumerate(hints) if move.wilds and game.rules.readings(move.cards)[1:]]
        return found and (seed, seat, game, found[0], hints[found[0]])

    seed, seat, game, number, hint = next(filter(None, map(with_several_readings, range(200))))
    page = visit(text, "play", width=390)
    store(page, {"rules": {"text": text}, "seed": seed, "seat": seat, "turns": ["bid 3"]})
    [wild] = [rank.replace("T", "10") for rank in game.variables.values()]
    assert set(page.locator("#held .wild b").all_inner_texts()) == {wild}
    for at in range(number + 1):
        page.locator("#hint").click()
        expect(page.locator("#advice")).to_contain_text(f"Hint {at + 1} of")
    expect(page.locator(".way")).to_have_count(len(game.rules.readings(hint.cards)))
    expect(page.locator(".way.hinted")).to_have_attribute("data-key", str(hint))
    expect(page.locator(".way.hinted .stand-in b")).to_have_text(
        [value.replace("T", "10") for _, value in hint.wilds]
    )


@pytest.mark.thorough
def test_a_match_of_partners_has_its_points_its_exchange_and_its_record(visit, expect):
    page = visit(PARTNERS, "play", width=390)
    deal(page, 1, match=True)
    expect(page.locator("#ring .player > b")).to_have_text(["Partner", "Left", "Right"])
    expect(page.locator("#choices button")).to_have_text(list("3456789"))
    button(page, "Wish 8").click()
    expect(page.locator("#facts .fact")).to_have_text(["Deal 1 of 2", "Wish8", "Pointsus 0 · them 0"])
    page.locator("#held").get_by_role("button", name="5").first.click()
    page.locator("#offer").click()
    expect(held(page)).to_have_count(2)
    wait_for_my_turn(page)
    expect(page.locator("#ring .last small b, #ring .badge.points, #me .points").first).to_have_text(
        re.compile(r"\d+ points")
    )
    expect(page.locator("#play")).not_to_contain_text(re.compile("even|odd", re.IGNORECASE))
    while not is_over(page):
        follow_the_hint(page)

    button(page, "Next deal").click()
    expect(page.locator("#advice")).to_have_text("Gift: Choose a card to give to Right.")
    page.reload()
    expect(held(page)).to_have_count(4)
    before = names_of(held(page))
    for at in (0, 3):
        held(page).nth(at).click()
    button(page, "Give back").click()
    expect(held(page)).to_have_count(3)
    assert names_of(held(page)) == before[:3]
    wait_for_my_turn(page)
    while not is_over(page):
        follow_the_hint(page)
    button(page, "More").click()
    match = outplay.replay_match(downloaded(page, "Download record"))
    expect(page.locator("#standing tbody tr:last-child td")).to_have_text(
        [f"{n:+}" if n else "0" for n in match.scores]
    )
    page.keyboard.press("Escape")
    headlines = {(0, 2): "Your side won the match", (1, 3): "The other side won the match"}
    expect(page.locator("#ending h3")).to_have_text(headlines.get(match.winners, "The match is drawn"))
    expect(button(page, "New match")).to_be_visible()
