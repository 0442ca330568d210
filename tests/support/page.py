"""What a person does on the playground's page, for the tests in real Chromium."""

import zlib
from base64 import urlsafe_b64encode

HOUSE = "title: House\nextends: doudizhu\ncombinations:\n  solo-chain: {length: 4..12}\n"


def link_to(text):
    """The end of a link that carries these rules, made as docs/playground.md describes it."""
    return "#rules=1." + urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


def open_view(page, view):
    """`view` is the id of its section. On a phone, the way to a tab leads through its group."""
    page.wait_for_selector("#workspace")
    tab = page.locator(f"[role=tab][aria-controls={view}]")
    if page.locator("#groups").is_visible():
        page.locator(f"#groups [data-group={tab.get_attribute('data-group')}]").click()
    if tab.is_visible():
        tab.click()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def editor(page):
    return page.locator("#editor .cm-content")


def type_at_the_end(page, text):
    open_view(page, "write")
    editor(page).focus()
    page.keyboard.press("Control+End")
    page.keyboard.insert_text(text)


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.path().read_text("utf-8")


def settle(page):
    """Waits until no view is waiting for a reply."""
    page.wait_for_function("() => !document.querySelector('[aria-busy]')")


def widest(page):
    """The width that the page or an open view would need, so that nothing scrolls sideways."""
    return page.evaluate(
        "Math.max(...[...document.querySelectorAll('body, .view, #home')].map(n => n.scrollWidth))"
    )


# What a person can read or hear, outside the YAML, its file names and the switch of languages.
_READABLE = """() => [...document.body.querySelectorAll(":not([translate=no], [translate=no] *, #language *)")]
  .filter((node) => (node.closest("select") ?? node).checkVisibility())
  .flatMap((node) => [
    ...[...node.childNodes].filter((child) => child instanceof Text).map((child) => child.data),
    ...["aria-label", "placeholder"].map((name) => node.getAttribute(name) ?? ""),
    node.matches("b") ? "" : node.title,  // the tooltip of a title gives its name in the YAML
  ]).join(" ").match(/[A-Za-z]*[a-z]{2}[A-Za-z]*/g) ?? []"""
_NAMES = {"Ctrl", "Esc", "Tab", "Pagat", "OpenSpiel", "Outplay"}


def english_words(page):
    """The English words in sight, other than names. A page in Chinese must have none."""
    return set(page.evaluate(_READABLE)) - _NAMES
