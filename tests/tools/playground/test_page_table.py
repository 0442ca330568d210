"""The score keeper and the advice, in real Chromium."""

import csv
import io
import json

import pytest

from support.page import button, downloaded, english_words, open_view, settle, type_at_the_end, widest

HAND = "3 4 4 5 6 7 8 9 9 J Q Q Q K A 2 X"


def field(page, key):
    return page.locator(f'.view:not([hidden]) [data-field="{key}"]')


def tap(page, key, *names):
    for name in names:
        field(page, key).get_by_role("button").filter(has_text=name).click()


def go_on(page):
    page.locator(".view:not([hidden]) .foot .primary").click()


def keys(page, cards):
    for card in cards.split():
        page.locator(f'.view:not([hidden]) .keypad [data-key="rank-{card}"]').click()


def name_the_players(page, *names):
    for at, name in enumerate(names):
        page.locator("#score .names input").nth(at).fill(name)
    page.locator("#score .names button").click()


def totals(page):
    return page.locator("#score .totals td")


def test_a_deal_is_scored_and_followed_in_chinese_on_a_phone(visit, expect, run, save):
    page = visit("title: 周五\nextends: doudizhu\n", "score", width=390, locale="zh-CN")

    def check():
        settle(page)
        assert (english_words(page), widest(page) <= 390) == (set(), True)

    name_the_players(page, "老王", "小李", "阿芳")
    button(page, "记第 1 局").click()
    tap(page, "declarer", "小李")
    tap(page, "bid", "2")
    button(page, "记上").click()
    expect(field(page, "out").locator(".failure")).to_have_text("要有一个人出完，这一局才结束")
    tap(page, "out", "小李")
    field(page, "plays:bombs").get_by_role("button").last.click()
    expect(page.locator("#score .scores")).to_have_text(
        "老王−4小李+8阿芳−4"
    )  # A bid of 2, doubled by a bomb.
    expect(page.locator("#score .scores")).to_be_in_viewport()
    check()
    button(page, "记上").click()
    expect(totals(page)).to_have_text(["−4", "+8", "−4"])
    page.locator(".tally .deal").click()
    expect(page.locator(".tally .working")).to_contain_text("就翻一倍")
    check()

    open_view(page, "advise")
    tap(page, "first", "上家")
    field(page, "hand").locator(".name").click()
    keys(page, HAND[:-2])
    button(page, "开始").click()
    expect(field(page, "hand")).to_contain_text("该发给你 17 张")
    keys(page, "X")
    check()
    button(page, "开始").click()
    button(page, "叫1分").click()
    page.locator('.moves [data-key="0: bid 3"]').click()
    expect(page.locator("#advise .asked")).to_contain_text("底牌是哪 3 张")
    keys(page, "3 T 2")
    button(page, "好了").click()
    expect(page.locator("#advise .best")).to_be_in_viewport()
    check()
    for at in (0, 1):
        page.locator("#advise .held").get_by_role("button", name="4", exact=True).nth(at).click()
    button(page, "出牌").click()
    expect(page.locator("#advise .asked")).to_contain_text("下家出了什么")
    keys(page, "Q Q")
    button(page, "出牌").click()
    expect(page.locator("#advise .foot")).to_contain_text("Q 多了一张")
    expect(page.locator("#advise .seats button").nth(1)).to_contain_text("17 张")
    check()
    button(page, "不出").click()
    expect(page.locator("#advise .asked")).to_contain_text("上家出了什么")
    keys(page, "K K")
    button(page, "出牌").click()
    expect(page.locator("#advise .moves button")).to_have_count(2)  # The pair of 2s, or a pass.
    expect(page.locator("#advise .unseen li").nth(4)).to_have_text("K1")
    found = json.loads(run("advise", str(save(downloaded(page, "下载牌谱"), "deal.txt")), "--json")[1])
    assert sorted(move["move"] for move in found["moves"]) == ["22", "pass"]
    button(page, "撤销").click()
    expect(page.locator("#advise .asked")).to_contain_text("上家出了什么")


@pytest.mark.thorough
def test_nothing_of_an_evening_is_lost_and_a_row_keeps_its_score(visit, expect):
    page = visit("extends: big-two\n", "score")
    name_the_players(page, "=1+1", "<b>Bo</b>", "Cy", "Di")

    def enter(winner, **cards):
        go_on(page)
        tap(page, "out", winner)
        for name, count in cards.items():
            field(page, "cards").get_by_role("textbox", name=name).fill(count)

    enter("=1+1", Bo="3", Cy="10", Di="14")
    expect(field(page, "cards").get_by_role("textbox")).to_have_count(3)
    go_on(page)
    expect(field(page, "cards")).to_contain_text("Di cannot have 14 cards left")
    page.reload()
    button(page, "Less: Di").click()
    go_on(page)
    expect(totals(page)).to_have_text(["+62", "−3", "−20", "−39"])

    type_at_the_end(page, "score: {total: if won then 3 else -1}\n")
    page.locator(".tally .deal").click()
    expect(page.locator(".tally .details")).to_contain_text("as they were then")
    go_on(page)
    tap(page, "out", "Di")
    go_on(page)
    expect(totals(page)).to_have_text(["+61", "−4", "−21", "−36"])
    button(page, "Deal 1").click()
    button(page, "Correct").click()
    button(page, "More: <b>Bo</b>").click()
    go_on(page)
    expect(totals(page)).to_have_text(["+62", "−5", "−21", "−36"])
    button(page, "Deal 1").click()
    button(page, "Delete").click()
    expect(totals(page)).to_have_text(["−1", "−1", "−1", "+3"])
    page.reload()
    for total in ("+62", "+61"):
        button(page, "Take back").click()
        expect(totals(page).first).to_have_text(total)
    button(page, "Bring it back").click()
    expect(totals(page).first).to_have_text("+62")

    with page.expect_download() as download:
        page.locator("#score [data-key=download]").click()
    rows = list(csv.reader(io.StringIO(download.value.path().read_text("utf-8-sig"))))
    assert (rows[0], rows[-1]) == (
        ["Deal", "'=1+1", "<b>Bo</b>", "Cy", "Di"],
        ["Total", "62", "-5", "-21", "-36"],
    )
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.locator("#score [data-key=copy]").click()
    expect(button(page, "Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").startswith("Deal\t'=1+1\t")

    button(page, "New evening").click()
    expect(totals(page)).to_have_text(["0"] * 4)
    button(page, "Delete").click()
    page.locator("#notices").get_by_text("Bring it back").click()
    page.locator("#score .earlier button").first.click()
    page.locator("#language").select_option("zh")
    expect(button(page, "记第 3 局")).to_be_visible()
    expect(totals(page)).to_have_text(["+62", "−5", "−21", "−36"])


@pytest.mark.thorough
def test_levels_are_carried_through_a_correction_to_the_end_of_the_match(visit, expect):
    page = visit("extends: guandan\noptions: {level: J}\n", "score", width=320)
    name_the_players(page, "Ann", "Bo", "Cy", "Di")
    for number, order in enumerate([("Ann", "Bo", "Cy"), ("Ann", "Cy")], 1):  # Up by two, and then by three.
        button(page, f"Score deal {number}").click()
        tap(page, "out", *order)
        go_on(page)
    expect(page.locator(".tally .standing").first.locator("td")).to_have_text(["A", "J", "A", "J"])
    button(page, "Deal 1").click()
    button(page, "Correct").click()
    tap(page, "out", "Bo")  # Now the first deal reaches the ace, and the second is won at it.
    go_on(page)
    expect(page.locator(".tally .victory")).to_have_text("The match goes to Ann, Cy.")
    expect(page.locator("#score .heading .tag")).to_have_text("Level: J")
    assert widest(page) <= 320


@pytest.mark.thorough
def test_a_deal_is_joined_in_its_middle_and_outlasts_a_reload_and_other_rules(visit, expect):
    page = visit("extends: doudizhu-laizi\n", "advise", width=390)
    button(page, "In the middle").click()
    tap(page, "option:wild", "9")
    tap(page, "declarer", "Previous")
    field(page, "counts").get_by_role("textbox", name="Next").fill("8")
    field(page, "hand").get_by_role("textbox").fill("3 KK")
    button(page, "Begin").click()
    expect(field(page, "counts")).to_contain_text("still to be filled in")
    field(page, "counts").get_by_role("textbox", name="Previous").fill("7")
    page.reload()
    field(page, "table").get_by_role("textbox").fill("QQ")
    button(page, "Begin").click()
    expect(page.locator("#advise .warning")).to_contain_text("count as unseen")
    page.locator('.moves [data-key="0: pass"]').click()
    expect(page.locator("#advise .asked")).to_contain_text("Next: what was played?")
    button(page, "Pass").click()
    expect(page.locator("#advise .asked")).to_contain_text("Previous: what was played?")
    keys(page, "4 5 6 7 9")
    page.reload()
    page.locator("#advise .pile input:visible").press("Enter")
    expect(page.locator("#advise .moves button")).to_have_count(2)  # The wild 9 is a 3 or an 8.
    page.locator("#advise .moves button").first.click()
    expect(page.locator("#advise .to-beat .stand-in")).to_be_visible()

    type_at_the_end(page, "combinations: {solo-chain: {length: 6..12}}\n")
    open_view(page, "advise")
    expect(page.locator("#advise")).to_contain_text("keeps the rules that it began with")
    button(page, "Correct the start").click()
    field(page, "hand").get_by_role("textbox").fill("3 KK 2")
    go_on(page)
    expect(page.locator("#advise .seats span")).to_have_text(["4 cards", "8 cards", "2 cards"])
    button(page, "New deal").click()
    button(page, "Back to the deal").click()
    expect(page.locator("#advise .to-beat")).to_contain_text("Previous played")
