"""The rule sheet and the page as Chromium prints them, and the sheet's own file on a phone."""

import re

import pytest

from support.page import open_view


def pages_of(page):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4")))


@pytest.mark.parametrize("language", ["en", "zh"])
def test_poker_fart_prints_on_two_pages_and_has_whole_lines_on_a_phone(browser, run, language):
    page = browser.new_page(viewport={"width": 320, "height": 700})
    page.set_content(run("sheet", "poker-fart", "--format", "html", "--lang", language)[1])
    explanations = page.locator("table:not(.figures) td:last-child")
    assert min(explanations.evaluate_all("cells => cells.map(cell => cell.offsetWidth)")) > 280
    assert pages_of(page) == 2
    page.close()


@pytest.mark.thorough
def test_the_page_prints_the_sheet_or_the_grid_alone(visit, expect):
    page = visit("extends: poker-fart\n")
    for view, pages in {"sheet": 2, "chart": 1}.items():
        open_view(page, view)
        expect(page.locator(f"#{view} table").first).to_be_visible()
        page.emulate_media(media="print")
        expect(page.locator("button:visible:not(td button)")).to_have_count(0)
        assert pages_of(page) == pages
        page.emulate_media(media="screen")
    page.emulate_media(media="print")
    expect(page.locator("#chart button.always").first).to_be_visible()
    expect(page.locator("body")).to_have_css("print-color-adjust", "exact")
