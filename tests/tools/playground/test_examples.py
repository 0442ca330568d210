import pytest
from outplay.tools.playground.jobs.examples import with_example

NEW = "{hand: JJ, is: pair}"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("name: a", f"name: a\nexamples:\n  - {NEW}\n"),
        ("examples:\nname: a\n", f"examples:\n  - {NEW}\nname: a\n"),
        ("examples:  # none\n", f"examples:  # none\n  - {NEW}\n"),
        ("examples: null\n", f"examples:\n  - {NEW}\n"),
        ("examples: []  # 😀\n", f"examples:  # 😀\n  - {NEW}\n"),
        ("name:\ta\nexamples: [{why: a?}]\n", f"name:\ta\nexamples: [{{why: a?}}, {NEW}]\n"),
        ("examples: [{hand: J}]\n", f"examples: [{{hand: J}}, {NEW}]\n"),
        (
            "examples:\n- hand: J  # a\n\n# b\nname: a\n",
            f"examples:\n- hand: J  # a\n- {NEW}\n\n# b\nname: a\n",
        ),
        (
            "examples:\n    - why: >\n        a\nname: a\n",
            f"examples:\n    - why: >\n        a\n    - {NEW}\nname: a\n",
        ),
        (f"examples:\n  - {NEW}\n  - hand: J\n", f"examples:\n  - {NEW}\n  - hand: J\n"),
    ],
)
def test_an_example_joins_the_list_however_that_is_written(before, after):
    edit = with_example(before, {"hand": "JJ", "is": "pair"})
    assert edit.text == after
    assert NEW in after.split("\n")[edit.line - 1]


def test_kept_cases_state_what_holds_and_pass_lint(bare):
    text = "extends: doudizhu\n"
    for case in (
        {"hand": "10, 10"},
        {"hand": "34"},
        {"hand": "王炸", "table": "2"},
        {"hand": "3", "table": "4", "options": {"show_kitty": True}},
    ):
        text = bare.ask("example", text=text, **case)["text"]
    assert text.split("\n  - ")[1:] == [
        '{hand: "10, 10", is: pair}',
        "{hand: 34, is: nothing}",
        "{hand: 王炸, beats: 2}",
        "{hand: 3, does-not-beat: 4, with: {show-kitty: true}}\n",
    ]
    assert bare.ask("lint", text=text)["problems"] == []
