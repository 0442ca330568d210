"""Links that carry rules, and the drafts that a browser keeps, in real Chromium."""

import io
import random

import pytest

import outplay
from support import ROOT
from support.page import HOUSE, button, downloaded, editor, link_to, open_view, type_at_the_end
from support.page_play import deal, follow_the_hint, wait_for_my_turn

STORED = ROOT / "tests" / "browser"


def noise(characters):
    """A comment that cannot be compressed to less than half."""
    return "# " + random.Random(1).randbytes(characters // 2).hex()


def follow(page, link):
    page.evaluate("link => location.hash = link", link)


def test_a_shared_link_and_its_code_carry_the_rules_to_another_browser(visit, expect):
    import zxingcpp
    from PIL import Image

    page = visit(HOUSE, width=390)
    type_at_the_end(page, "# 我家的 🂡 \\ %20 #")
    button(page, "Share").click()
    link = page.get_by_label("The link", exact=True).input_value()
    seen = Image.open(io.BytesIO(page.locator("#shared img").screenshot()))
    assert [code.text for code in zxingcpp.read_barcodes(seen)] == [link]

    other = visit()
    other.goto("about:blank")
    other.goto(link + "，点开看看")
    expect(other.locator("#sheet")).to_contain_text("4 to 12 cards in a row")
    assert downloaded(other, "Download") == HOUSE + "# 我家的 🂡 \\ %20 #"
    assert "#" not in other.url

    page.keyboard.press("Escape")
    for characters, words in {8000: "too long for a QR code", 60_000: "too long for a link"}.items():
        editor(page).fill(HOUSE + noise(characters))
        button(page, "Share").click()
        expect(page.locator("#shared")).to_contain_text(words)
        page.keyboard.press("Escape")


@pytest.mark.thorough
def test_a_link_never_replaces_a_draft_and_a_bad_one_is_refused(visit, expect):
    page = visit()
    button(page, "Dou Dizhu").click()
    type_at_the_end(page, "# mine")
    for link, words in {
        link_to(HOUSE)[:-6]: "damaged or cut short",
        link_to(HOUSE).replace("1.e", "1.f"): "damaged or cut short",
        "#rules=": "damaged or cut short",
        link_to(HOUSE).replace("1.", "2.", 1): "newer version",
        link_to("#" * 100_001): "larger than the limit of 100,000 bytes",
        link_to("#" * 20_000_000): "larger than the limit of 100,000 bytes",
        link_to(noise(60_000)): "longer than the limit of 32,000 characters",
    }.items():
        follow(page, link)
        expect(page.locator("#notices")).to_contain_text(words)
        button(page, "Dismiss").click()
        expect(editor(page)).to_contain_text("# mine")

    follow(page, link_to("extends: /etc/hostname\n"))
    expect(page.locator("#stale")).to_contain_text("is no bundled game")
    follow(page, (STORED / "link-1.txt").read_text().strip())
    expect(page.locator("#sheet h2")).to_have_text("我们的打屁")
    assert downloaded(page, "Download") == (STORED / "link-1.yaml").read_text("utf-8")
    button(page, "All games").click()
    expect(page.locator("#drafts b")).to_have_text(
        ["我们的打屁", "Rules without a title", "Dou Dizhu at our table"]
    )


@pytest.mark.thorough
def test_rules_that_come_back_from_a_friend_are_told_from_our_own(visit, expect):
    page = visit(width=390)
    button(page, "Dou Dizhu").click()
    type_at_the_end(page, "combinations: {solo-chain: {length: 4..12}}\n")
    with page.expect_download() as download:
        button(page, "Download").click()
    assert download.value.suggested_filename == "Dou Dizhu at our table.yaml"
    theirs = link_to(download.value.path().read_text("utf-8") + "options: {show-kitty: true}\n")

    follow(page, theirs)
    button(page, "Compare with mine").click()
    only_change = ["option show-kitty: true (was false)"]
    expect(page.locator("#difference li").filter(has_text="option")).to_have_text(only_change)
    page.reload()
    expect(page.locator("#difference li").filter(has_text="option")).to_have_text(only_change)
    expect(page.locator("#difference")).not_to_contain_text("solo-chain")
    follow(page, theirs)
    expect(button(page, "Dismiss")).to_be_visible()
    button(page, "All games").click()
    expect(page.locator("#notices")).to_be_empty()
    assert ["Received" in text for text in page.locator("#drafts small").all_inner_texts()] == [True, False]


@pytest.mark.thorough
def test_scores_and_an_unfinished_game_are_found_again_though_no_rule_was_changed(visit, expect):
    page = visit(width=390)
    button(page, "Big Two").click()
    open_view(page, "score")
    button(page, "Start keeping score").click()
    button(page, "Score deal 1").click()
    button(page, "Player 1").click()
    for seat in (2, 3, 4):
        page.get_by_role("textbox", name=f"Player {seat}").fill("2")
    button(page, "Add to the table").click()
    expect(button(page, "Score deal 2")).to_be_visible()
    open_view(page, "play")
    deal(page, 1)
    follow_the_hint(page)
    button(page, "More").click()
    page.go_back()  # The menu must not go on blocking the page.
    expect(page.locator("#drafts .tag")).to_have_text(["1 deal scored", "Unfinished game"])
    page.locator("#drafts .game").click()
    expect(button(page, "Undo")).to_be_enabled()


@pytest.mark.thorough
def test_no_edit_is_lost_to_another_game_another_tab_or_a_slip_of_the_finger(visit, expect):
    page = visit()
    button(page, "Dou Dizhu").click()
    type_at_the_end(page, "# both\n")
    page.go_back()
    button(page, "Big Two").click()
    expect(page.locator("#sheet h2")).to_have_text("Big Two at our table")
    page.reload()
    expect(page.locator("#sheet h2")).to_have_text("Big Two at our table")
    button(page, "All games").click()
    expect(page.locator("#drafts b")).to_have_text(["Dou Dizhu at our table"])

    other = page.context.new_page()
    other.goto(page.url)
    for tab in (page, other):
        tab.locator("#drafts .game").click()
    type_at_the_end(page, "# first")
    other.wait_for_function("() => Object.values(localStorage).join().includes('# first')")
    type_at_the_end(other, "# second")
    other.reload()
    expect(editor(other)).to_contain_text("# both# second")
    page.close()
    button(other, "All games").click()
    expect(other.locator("#drafts li")).to_have_count(2)
    button(other, "Delete Dou Dizhu at our table").last.click()
    expect(other.locator("#drafts li")).to_have_count(1)
    button(other, "Bring it back").click()
    other.locator("#drafts .game").last.click()
    assert downloaded(other, "Download").endswith("# both\n# first")


@pytest.mark.thorough
def test_a_file_is_opened_as_the_commands_read_it(visit, expect):
    page = visit()
    text = "title: 我家\r\nextends: doudizhu\r\n"

    def upload(data):
        page.locator("#upload input").set_input_files({"name": "a.yaml", "mimeType": "", "buffer": data})

    upload(text.encode("gbk"))
    expect(page.locator("#notices")).to_contain_text("a.yaml:1:8: this file is in an encoding other than")
    upload(b"#" * 3_000_000)
    expect(page.locator("#notices")).to_contain_text("larger than the limit of 100,000 bytes")
    upload(text.encode("utf-16"))
    open_view(page, "sheet")
    expect(page.locator("#sheet h2")).to_have_text("我家")


@pytest.mark.thorough
def test_a_stored_draft_opens_with_its_scores_and_its_match(visit, expect):
    page = visit()
    page.evaluate(
        "all => Object.entries(JSON.parse(all)).forEach(([key, it]) => localStorage[key] = JSON.stringify(it))",
        (STORED / "storage-1.json").read_text("utf-8"),
    )
    page.reload()
    page.locator("#drafts .game").click()
    assert downloaded(page, "Download").endswith("{solo-chain: {length: 4..12}}\n")
    open_view(page, "score")
    expect(page.locator("#score .totals td")).to_have_text(["−2", "+4", "−2"])  # The landlord won a bid of 2.
    open_view(page, "play")
    wait_for_my_turn(page)
    button(page, "More").click()
    first, second = outplay.replay_match(downloaded(page, "Download record")).games
    assert first.scores == (-12, -12, 24)  # The bid of 3 is doubled for the rocket and for the spring.
    assert [str(move) for _, move in second.history[:4]] == ["pass", "bid 3", "33444", "pass"]
