"""The editor, and the views that read the rules, in real Chromium."""

import pytest

from support.page import HOUSE, button, downloaded, editor, open_view, type_at_the_end, widest


def test_write_a_variant_and_see_what_it_does(visit, expect):
    page = visit()
    button(page, "Dou Dizhu").click()
    open_view(page, "write")
    expect(editor(page)).to_contain_text("extends: doudizhu")
    expect(page.locator("#tally")).to_have_text("No problems")

    editor(page).fill("extends: doudizhu\ncombinations:\n  solo-chain: {note: 😀, lenght: 4..12}\n")
    expect(page.locator(".cm-lintRange-error")).to_have_text("lenght")
    expect(page.locator("#problems")).to_contain_text('did you mean "length"?')
    expect(page.locator("#stale")).to_contain_text("Showing the last rules that loaded")

    editor(page).fill("extends: doudizhu\ncombinations:\n  solo-chain: {length: 4..12}\n")
    expect(page.locator("#sheet")).to_contain_text("4 to 12 cards in a row")
    expect(page.locator(".cm-lintRange-error")).to_have_count(0)
    expect(page.locator("#stale")).to_be_hidden()
    open_view(page, "changes")
    expect(page.locator("#difference")).to_contain_text("solo-chain: 9 choices of ranks, such as 3456")
    open_view(page, "chart")
    button(page, "bomb always beats solo chain").click()
    expect(page.get_by_role("textbox", name="Table", exact=True)).to_have_value("3456")
    expect(page.locator("#verdict")).to_contain_text("Beats the table")

    page.reload()
    expect(editor(page)).to_contain_text("{length: 4..12}")
    assert downloaded(page, "Download").endswith("{length: 4..12}\n")


@pytest.mark.thorough
def test_completion_follows_the_schema_and_the_names_in_use(visit, expect):
    page = visit(HOUSE, "write")
    expect(page.locator("#sheet h2")).to_have_text("House")
    for typed, offered in {
        "lad": "ladders",
        "combinations:\n  trio-s": "trio-solo",
        "combinations:\n  a:\n    same: 3\n    kickers: {count: 1, most": "most-of-a-rank",
        "combinations:\n  a: {same: 3, kickers: {count: 1}, suits: mi": "mixed",
        "beats:\n  a: {by: [pair, bombs": "bombs",
        "examples:\n- {hand: 3, is: solo}\n- hand: 3\n  does": "does-not-beat",
        "play:\n  triggers:\n    a: {at: trick, trick-": "trick-to",
        "play:\n  triggers:\n    a: {at: deali": "dealing",
        "play:\n  triggers:\n    a:\n      then: [skip, rev": "reverse",
        "play:\n  triggers:\n    a: {give: 1, to: oppon": "opponents",
        "play:\n  deal: {sto": "stock",
        "play:\n  passing: fr": "free",
        "play:\n  teams:\n    a: {hol": "holders",
        "extends: big": "big-two",
    }.items():
        editor(page).fill(f"unfinished:\n{typed}")
        page.keyboard.press("Control+Space")
        expect(page.get_by_role("listbox").get_by_role("option", selected=True)).to_have_text(offered)
    page.keyboard.press("Enter")
    expect(editor(page)).to_contain_text("extends: big-two")


@pytest.mark.thorough
def test_enter_indents_under_a_key_and_is_not_taken_by_a_name_that_is_whole(visit, expect):
    page = visit("extends: doudizhu\n", "write")
    type_at_the_end(page, "ladders:")
    page.keyboard.press("Enter")
    page.keyboard.insert_text("bombs:  # ours")
    page.keyboard.press("Enter")
    page.keyboard.type("- nuke")
    expect(page.get_by_role("listbox").get_by_role("option", selected=True)).to_have_text("nuke")
    page.keyboard.press("Enter")
    page.keyboard.insert_text("- bomb")
    assert downloaded(page, "Download").endswith("ladders:\n  bombs:  # ours\n    - nuke\n    - bomb")


@pytest.mark.thorough
def test_a_copy_of_a_game_is_compared_with_that_game(visit, expect):
    page = visit()
    page.get_by_label("The game to copy").select_option("doudizhu")
    button(page, "Edit a copy of its file").click()
    text = downloaded(page, "Download").replace("name: doudizhu", "name: ours")
    open_view(page, "write")
    editor(page).fill(text)
    open_view(page, "changes")
    expect(page.locator("#difference")).to_have_text("These rules play the same as Dou Dizhu.")


def test_titles_notes_and_hands_stay_text(visit, expect):
    markup = "<img src=x id=in>"
    page = visit(
        f"extends: doudizhu\ntitle: {markup}\nnote: {markup}\ncombinations:\n  pair:\n    title: {markup}\n"
    )
    for view in ("sheet", "chart", "play"):
        open_view(page, view)
        expect(page.locator(f"#{view}")).to_contain_text(markup)
    open_view(page, "try")
    page.get_by_role("textbox", name="Hand", exact=True).fill("33")
    page.get_by_role("textbox", name="Table", exact=True).fill(markup)
    type_at_the_end(page, f"{markup}: 1")
    for place in ("#try", "#problems", "#stale", "#file-name"):
        expect(page.locator(place)).to_contain_text(markup)
    button(page, "All games").click()
    expect(page.locator("#drafts")).to_contain_text(markup)
    expect(page.locator("#in")).to_have_count(0)


@pytest.mark.thorough
def test_the_tabs_are_reached_by_arrow_keys(visit, expect):
    page = visit(HOUSE, "sheet")
    for view in ("chart", "changes", "try", "play", "score", "advise", "sheet"):
        page.keyboard.press("ArrowRight")
        expect(page.locator(f"#{view}")).to_be_visible()


@pytest.mark.thorough
def test_the_start_page_and_the_views_that_read_fit_a_small_phone(visit, expect):
    page = visit(width=320)
    expect(button(page, "Poker Fart")).to_be_visible()
    assert widest(page) <= 320
    button(page, "Poker Fart").click()
    for view, drawn in {"sheet": "table", "chart": "table", "changes": ".empty", "write": ".cm-line"}.items():
        open_view(page, view)
        expect(page.locator(f"#{view} {drawn}").first).to_be_visible()
        assert widest(page) <= 320, view
