"""The page of a playground that was started on a file, in real Chromium."""

import json

import pytest

from support.page import HOUSE, button, editor, open_view, type_at_the_end
from support.playground import Playground

pytestmark = pytest.mark.thorough


def state(page):
    return page.locator("#file-state")


@pytest.mark.parametrize(("choice", "kept"), [("Overwrite it", "# mine"), ("Load the file", "# theirs")])
def test_edits_survive_a_reload_and_never_silently_replace_a_changed_file(
    visit, served, expect, choice, kept
):
    page = visit(playground=served)
    type_at_the_end(page, "# mine")
    page.reload()
    expect(editor(page)).to_contain_text("# mine")
    expect(state(page)).to_have_text("Unsaved changes")
    served.file.write_text("extends: doudizhu\n# theirs")
    page.keyboard.press("Control+s")
    expect(page.locator("#notices")).to_contain_text("has changed on disk")
    assert served.file.read_text().endswith("# theirs")
    page.reload()
    button(page, choice).click()
    expect(state(page)).to_have_text("Saved")
    expect(editor(page)).to_contain_text(kept)
    assert served.file.read_text().endswith(kept)


def test_an_edit_in_a_closed_tab_outlives_a_save_in_another(visit, served, expect):
    first = visit(playground=served)
    second = first.context.new_page()
    second.goto(served.url)
    expect(state(second)).to_have_text("Saved")
    type_at_the_end(first, "# first")
    second.wait_for_function("() => Object.values(localStorage).join().includes('# first')")
    type_at_the_end(second, "# second")
    button(second, "Save").click()
    expect(state(second)).to_have_text("Saved")
    first.close()
    third = second.context.new_page()
    third.goto(served.url)
    expect(editor(third)).to_contain_text("# first")
    expect(third.locator("#notices")).to_contain_text("has changed on disk")
    assert served.file.read_text() == HOUSE + "# second"


def test_the_page_follows_a_file_that_is_changed_deleted_or_saved_as_gbk(visit, served, expect):
    page = visit(playground=served)
    expect(state(page)).to_have_text("Saved")
    served.file.write_text(HOUSE + "# later")
    expect(editor(page)).to_contain_text("# later")
    expect(state(page)).to_have_text("Saved")

    for spoil, words, way_out in [
        (served.file.unlink, "ours.yaml is no longer on the disk", "Save it again"),
        (lambda: served.file.write_bytes("title: 我家".encode("gbk")), "such as GBK", "Overwrite it"),
    ]:
        spoil()
        expect(page.locator("#notices")).to_contain_text(words)
        expect(state(page)).to_have_text("Unsaved changes")
        fresh = page.context.new_page()
        fresh.goto(served.url)
        expect(editor(fresh)).to_contain_text("# later")
        button(fresh, way_out).click()
        for tab in (fresh, page):
            expect(state(tab)).to_have_text("Saved")
            expect(tab.locator("#notices")).to_be_empty()
        assert served.file.read_text() == HOUSE + "# later"
        fresh.close()


def test_the_draft_of_the_first_release_is_taken_over(visit, served, expect):
    page, file = visit(playground=served), served.get("file")
    draft = {"text": HOUSE + "# old", "base": {"text": HOUSE, "version": file["version"]}}
    page.evaluate(
        "([key, draft]) => { localStorage.clear(); localStorage.setItem(key, draft) }",
        [f"outplay:{file['key']}:draft", json.dumps(draft)],
    )
    fresh = page.context.new_page()
    fresh.goto(served.url)
    expect(editor(fresh)).to_contain_text("# old")
    button(fresh, "Save").click()
    expect(state(fresh)).to_have_text("Saved")


def test_the_page_outlasts_a_restart_and_opens_a_parent_that_has_an_error(visit, expect, tmp_path):
    (tmp_path / "base.yaml").write_text("extends: doudizhu\n")
    (tmp_path / "ours.yaml").write_text("extends: base.yaml\n")
    with Playground(tmp_path, "ours.yaml") as first:
        page = visit(playground=first)
        expect(page.locator("#tally")).to_have_text("No problems")
        button(page, "Share").click()
        expect(page.locator("#shared")).to_contain_text("base.yaml, which the link does not carry")
        page.keyboard.press("Escape")
    type_at_the_end(page, "title: Later\n")
    open_view(page, "chart")
    expect(page.locator("#notices")).to_contain_text("does not answer")
    with Playground(tmp_path, "ours.yaml", port=first.port):
        expect(page.locator("#chart table")).to_be_visible()
        open_view(page, "sheet")
        expect(page.locator("#sheet h2")).to_have_text("Later")
        expect(page.locator("#notices")).to_be_empty()

        (tmp_path / "base.yaml").write_text("extends: doudizhu\ncombinations: [\n")
        page.reload()
        page.locator("#problems button").first.click()
        expect(page.locator("#parent")).to_contain_text("combinations: [")
        page.close()
