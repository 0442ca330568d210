"""The form of the rules, in real Chromium."""

import pytest

from support.page import button, downloaded, english_words, open_view, settle, type_at_the_end, widest

LAIZI = "title: 我家\nextends: doudizhu-laizi\n"
COMMENTED = "# Friday nights\nextends: poker-fart  # as in the village\n"


def control(page, key):
    return page.locator(f'#rules [data-key="{key}"]')


def text_of(page, download="Download"):
    settle(page)
    return downloaded(page, download)


def test_a_player_on_a_phone_changes_the_rules_in_chinese(visit, expect):
    page = visit(LAIZI, "rules", width=390, locale="zh-CN")
    expect(button(page, "每局随机")).to_have_attribute("aria-pressed", "true")
    control(page, "options/wild=9").click()
    page.get_by_role("switch", name="四带二", exact=True).click()
    button(page, "减少：顺子：最短").click()
    button(page, "上移：软炸").click()
    button(page, "增加：每人几张").click()
    refusal = control(page, "play/deal/each:row").get_by_role("alert")
    expect(refusal).to_have_text("牌不够：要发 57 张，整副牌只有 54 张。")
    expect(refusal).to_be_in_viewport()
    expect(control(page, "play/deal/each")).to_have_value("17")
    expect(page.locator("#rules .count")).to_have_text("改了 4 处")
    assert text_of(page, "下载") == LAIZI + (
        "options:\n  wild: {drawn: false}\n"
        "combinations:\n  four-dual: null\n  solo-chain: {length: 4..12}\n"
        "ladders:\n  bombs: {soft-bomb: {above: bomb}}\n"
    )
    assert (english_words(page), widest(page) <= 390) == (set(), True)
    page.set_viewport_size({"width": 320, "height": 600})
    assert widest(page) <= 320

    open_view(page, "changes")
    expect(page.locator("#difference")).to_contain_text("每局随机")
    expect(page.locator("#difference")).to_contain_text("抽样比较")
    open_view(page, "rules")
    for name in ("炸弹类", "顺子：最短", "四带二", "癞子"):
        button(page, f"还原：{name}").click()
    expect(page.locator("#rules .changed")).to_have_count(0)
    assert text_of(page, "下载") == LAIZI


@pytest.mark.thorough
def test_quick_taps_all_count_and_can_be_undone_after_a_reload(visit, expect):
    page = visit(COMMENTED, "rules")
    keys = ["options/binding-pass"] * 3 + ["options/catch-one:1"] * 2 + ["ladders/cannons/pure-510k:up"] * 3
    control(page, keys[0]).wait_for()
    # No reply can come between these.
    page.evaluate(
        "keys => keys.forEach((key) => document.querySelector(`[data-key='${key}']`).click())", keys
    )
    expected = COMMENTED + "options:\n  binding-pass: true\n  catch-one: 40\n"
    expected += "ladders:\n  cannons: {pure-510k: {above: five-cannon}}\n"
    assert text_of(page) == expected
    expect(page.locator("#rules .level").last).to_have_text("1")  # As on the sheet, the weakest is the first.

    # The rung stays under the finger, and keeps the focus.
    down = control(page, "ladders/cannons/pure-510k:down")
    down.click()
    top = down.bounding_box()["y"]
    page.keyboard.press("Enter")
    settle(page)
    expect(down).to_be_focused()
    assert abs(down.bounding_box()["y"] - top) < 2
    assert text_of(page) == expected.replace("five-cannon", "pure-kings")

    page.reload()
    for _ in range(len(keys) + 2):
        button(page, "Undo the last change").click()
    assert text_of(page) == COMMENTED
    expect(button(page, "Undo the last change")).to_be_disabled()


@pytest.mark.thorough
def test_the_form_follows_the_text_and_never_edits_an_old_one(visit, expect):
    page = visit("extends: doudizhu\n", "rules")
    switch = page.get_by_role("switch", name="Show kitty")
    control(page, "title").fill("Our table")
    expect(page.locator("#file-name")).to_have_text("Our table")
    control(page, "play/deal/kitty").fill("２")
    page.keyboard.press("Enter")
    button(page, "Shared rungs").click()
    button(page, "Put Nuke on the rung below").click()
    expect(page.locator("#rules .rung")).to_have_count(1)
    button(page, "Give Nuke a rung of its own").click()
    before = "extends: doudizhu\ntitle: Our table\nplay:\n  deal: {kitty: 2, aside: 1}\n"
    assert text_of(page) == before

    type_at_the_end(page, "options: {show-kitty: tru")
    expect(page.locator("#stale")).to_be_visible()
    open_view(page, "rules")
    expect(switch).to_be_disabled()
    type_at_the_end(page, "e}\n")
    open_view(page, "rules")
    expect(switch).to_be_checked()
    expect(button(page, "Undo the last change")).to_be_disabled()
    open_view(page, "changes")
    expect(page.locator("#difference")).to_contain_text("option show-kitty: true (was false)")
    switch.click()
    assert text_of(page) == before


@pytest.mark.thorough
def test_a_switch_is_saved(visit, expect, served):
    page = visit(None, "rules", playground=served)
    before = served.file.read_text()
    page.get_by_role("switch", name="Show kitty").click()
    expect(page.locator("#file-state")).to_have_text("Unsaved changes")
    button(page, "Save").click()
    expect(page.locator("#file-state")).to_have_text("Saved")
    assert served.file.read_text() == before + "options:\n  show-kitty: true\n"
