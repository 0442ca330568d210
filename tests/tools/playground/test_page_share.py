"""Links that carry rules, and the drafts that a browser keeps, in real Chromium."""

import io
import random

import pytest

from support import ROOT
from support.page import HOUSE, button, downloaded, editor, link_to, open_view, type_at_the_end

STORED = ROOT / "tests" / "links"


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
    follow(page, (STORED / "format-1.txt").read_text().strip())
    expect(page.locator("#sheet h2")).to_have_text("我们的打屁")
    assert downloaded(page, "Download") == (STORED / "format-1.yaml").read_text("utf-8")
    button(page, "All games").click()
    expect(page.locator("#drafts b")).to_have_text(
        ["我们的打屁", "Rules without a title", "Dou Dizhu at our table"]
    )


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
