"""The page in Chinese, in real Chromium."""

import re

import pytest

import outplay
from support.page import HOUSE, button, editor, english_words, open_view, settle, type_at_the_end, widest
from support.page_play import deal, wait_for_my_turn
from support.playground import Playground

# Notes the language and the text of the first tab in each frame that shows it.
WATCH_THE_FRAMES = """
window.seen = new Set();
(function look() {
  const tab = document.querySelector("[aria-controls=sheet]");
  if (tab?.checkVisibility({ visibilityProperty: true })) seen.add(tab.textContent);
  requestAnimationFrame(look);
})();
"""


def test_the_browser_sets_the_language_and_a_switch_keeps_the_draft_and_the_deal(visit, expect):
    page = visit(HOUSE, "play", locale="zh-CN")
    expect(page.locator("html")).to_have_attribute("lang", "zh")
    deal(page, next(seed for seed in range(20) if outplay.loads(HOUSE).deal(seed).turn == 0))
    expect(page.locator("#actions button")).to_have_count(5)
    button(page, "叫3分").click()
    expect(page.locator("#held .card")).to_have_count(20)
    page.locator("#held button").last.click()
    expect(page.locator("#advice")).to_have_text("单张")
    type_at_the_end(page, "unfinished: 1")
    expect(page.locator("#tally")).to_have_text("1 个错误")

    page.get_by_label("语言").select_option("en")
    expect(page.locator("#advice")).to_have_text("Solo")
    expect(page.locator("#tally")).to_have_text("1 error")
    expect(page.locator("#stale")).to_contain_text("Showing the last rules that loaded")
    expect(page.get_by_role("textbox", name="Ruleset text")).to_contain_text("unfinished: 1")
    editor(page).focus()
    page.keyboard.press("Control+z")
    expect(page.locator("#tally")).to_have_text("No problems")

    page.reload()
    expect(page.locator("#advice")).to_have_text("Solo")


@pytest.mark.thorough
def test_the_language_of_the_command_comes_before_the_browsers_and_no_english_shows_first(
    visit, expect, tmp_path
):
    with Playground(tmp_path, "doudizhu", "--lang", "zh") as playground:
        page = visit(playground=playground, view="write", locale="en-US")
        page.add_init_script(WATCH_THE_FRAMES)
        page.reload()
        expect(page.locator("#sheet h2")).to_have_text("斗地主")
        assert page.evaluate("[...seen]") == ["规则表"]
        page.get_by_role("textbox", name="规则文件的内容").fill("exten")
        page.keyboard.press("Control+Space")
        expect(page.locator(".cm-completionInfo")).to_contain_text("上级规则")
        page.close()


@pytest.mark.thorough
def test_nothing_acts_on_what_an_input_method_is_still_composing(visit, expect):
    page = visit(HOUSE, "try", locale="zh-CN")
    browser, asked = page.context.new_cdp_session(page), []
    page.on("request", lambda request: asked.append(request.post_data or ""))
    page.clock.install()

    def compose(field, letters, text):
        field.focus()
        page.keyboard.press("Control+End")
        browser.send("Input.imeSetComposition", {"text": letters, "selectionStart": 1, "selectionEnd": 1})
        page.clock.run_for(1000)
        if field.evaluate("field => Boolean(field.form)"):
            page.keyboard.press("Enter")
        browser.send("Input.insertText", {"text": text})

    compose(page.locator("#try [data-pile=hand] input"), "wangzha", "王炸")
    expect(page.locator("#try [data-pile=hand] .card b")).to_have_text(["小王", "大王"])
    button(page, "解残局").click()
    button(page, "两家单挑").click()
    compose(page.locator("#try [data-pile=seat-1] input"), "sansan", "３３")
    button(page, "求解").click()
    expect(page.locator("#solving h3")).to_have_text("✓ 你必胜")
    open_view(page, "write")
    editor(page).fill("extends: doudizhu\ntitle: ")
    compose(editor(page), "wojia", "我家")
    page.get_by_role("tab", name="打一局").click()
    expect(page.locator("#invitation")).to_contain_text("我家")
    page.locator("#deal summary").click()
    compose(page.locator("#seed"), "qiqi", "７")
    button(page, "发牌").click()
    wait_for_my_turn(page)
    button(page, "更多").click()
    page.locator("#play-menu summary").click()
    compose(page.locator("#typed input"), "buchu", "不出")
    page.keyboard.press("Enter")
    expect(page.locator("#undo")).to_be_enabled()
    assert not re.search("wangzha|sansan|wojia|buchu", "".join(asked))


@pytest.mark.thorough
@pytest.mark.parametrize("width", [390, 1300])
def test_no_english_word_shows_on_the_start_page_or_in_the_views_that_read(visit, expect, width):
    page = visit("title: 我家\nextends: poker-fart\noptions: {catch-one: 20}\n", locale="zh-CN", width=width)

    def check(drawn):
        expect(page.locator(drawn).first).to_be_visible()
        settle(page)
        assert (english_words(page), widest(page)) == (set(), width), drawn

    for view, drawn in {
        "write": "#tally",
        "sheet": "#sheet table",
        "changes": "#difference li",
        "chart": "#chart table",
    }.items():
        open_view(page, view)
        check(drawn)
    button(page, "分享").click()
    check("#shared img")
    page.keyboard.press("Escape")
    button(page, "全部玩法").click()
    check("#families li")
