"""The editor of YAML text changes what it is asked to, and nothing else."""

import random
import re
from textwrap import dedent

import pytest
import yaml
from outplay.tools.suggest.yaml_text import LayoutError, at, commented_out, with_item, with_value, without

from support import ROOT


@pytest.mark.parametrize(
    ("before", "path", "value", "after"),
    [
        ("a: 1  # one\nb: 2\n", "a", "3..", "a: 3..  # one\nb: 2\n"),
        ("a: 1", "b c d", "2", "a: 1\nb:\n  c: {d: 2}\n"),
        ("a:\n    b: 1  # one\n# end\n", "a c", None, "a:\n    b: 1  # one\n    c: null\n# end\n"),
        ("a:\n    b: 1\n", "c d", "2", "a:\n    b: 1\nc:\n    d: 2\n"),
        ("a: {b: 1}  # one\n", "a c d", "2", "a: {b: 1, c: {d: 2}}  # one\n"),
        ("a: {\n  b: 1  # one\n}\n", "a c", "2", "a: {\n  b: 1,  # one\n  c: 2\n}\n"),
        ("{a: 1}\n", "b c", "2", "{a: 1, b: {c: 2}}\n"),
        ("a:  # empty\n  # b: 1\n\nc: 2\n", "a d", "3", "a:  # empty\n  # b: 1\n  d: 3\n\nc: 2\n"),
        ("a: {}  # empty\n", "a b", "1", "a:  # empty\n  b: 1\n"),
        ("a: 1\n\n# Cases\nexamples: []\n", "b", "2", "a: 1\n\nb: 2\n\n# Cases\nexamples: []\n"),
        ("a: |\n  # text\n\n# end\n", "b", "2", "a: |\n  # text\n\nb: 2\n\n# end\n"),
        ("a:\n- x  # low\n# high\n- y\n", "a", ["y", "z", "x"], "a:\n# high\n- y\n- z\n- x  # low\n"),
        ("a:\n  - x  # low\n  - y\n", "a", ["y"], "a:\n  - y\n  # low\n"),
        ("a: [x,  y,  z]  # up\n", "a", ["x", "z", "y"], "a: [x,  z,  y]  # up\n"),
        ("a: [x, 'y',\n    z]\n", "a", ["x", ["y", "z"]], "a: [x, ['y',\n    z]]\n"),
        ("a: [[x, y], z]\n", "a", ["z", "x", "y"], "a: [z, x, y]\n"),
        ("a: >-\n  2 ^ b\n  * 4\n", "a", "3 ^ b * 4", "a: >-\n  3 ^ b\n  * 4\n"),
        ("名: [王炸, 炸弹]  # 大\n", "名", ["王炸", "炸弹", "*5"], '名: [王炸, 炸弹, "*5"]  # 大\n'),
        ("a: 1\n...\n", "b", "null", 'a: 1\nb: "null"\n...\n'),
    ],
)
def test_a_value_is_set_in_the_style_around_it(before, path, value, after):
    assert with_value(before, tuple(path.split()), value) == after


@pytest.mark.parametrize(
    ("before", "path", "after"),
    [
        ("a:\n  b: 1  # one\n  c: '#2'\n", "a b", "a:\n  # one\n  c: '#2'\n"),
        ("a:\n  b: 1\n  c: '#2'\n", "a c", "a:\n  b: 1\n"),
        ("a: {b: 1, c: 2, d: 3}\n", "a c", "a: {b: 1, d: 3}\n"),
        ("a: {b: 1, c: 2}\n", "a c", "a: {b: 1}\n"),
        ("a: 1\nb:\n  c: {d: 1}\n", "b c d", "a: 1\n"),
        ("a: 1\n", "b c", "a: 1\n"),
        ("a: 1\n\nb: 2\n\nc: 3\n", "b", "a: 1\n\nc: 3\n"),
        ("options:\n  # b: 1\n  c: 2\n", "options c", "options:\n  # b: 1\n"),
    ],
)
def test_an_entry_is_removed_and_its_comment_stays(before, path, after):
    assert without(before, tuple(path.split())) == after


def test_an_item_starts_a_list_or_ends_one():
    text = with_item("extends: x\nexamples:\n  # none yet\n", ("examples",), {"hand": "3", "is": "solo"})
    assert with_item(text, ("examples",), {"hand": "5D TD", "beats": "4"}) == dedent("""\
        extends: x
        examples:
          # none yet
          - {hand: 3, is: solo}
          - {hand: 5D TD, beats: 4}
    """)


def test_items_are_commented_out_line_by_line():
    text = "a:\n  - {b: 1,\n     c: 2}  # one\n  - d\n"
    assert commented_out(text, ("a",), [0], "#~") == "a:\n  #~- {b: 1,\n  #~   c: 2}  # one\n  - d\n"
    with pytest.raises(LayoutError):
        commented_out("a: [b, c]\n", ("a",), [0], "#~")


def test_a_layout_that_would_be_damaged_is_refused():
    with pytest.raises(LayoutError, match='no safe place for a change to "a: b"'):
        with_value("a:\n  ? b\n", ("a", "b"), {"c": "1"})


def paths(value, path=()):
    for key, inner in value.items() if isinstance(value, dict) else ():
        yield (*path, key)
        yield from paths(inner, (*path, key))


def test_random_changes_to_the_bundled_files_keep_every_comment(seeds):
    files = sorted((ROOT / "rulesets").rglob("*.yaml"))
    for seed in seeds(600, quick=60):
        rng = random.Random(seed)
        text = rng.choice(files).read_text(encoding="utf-8")
        expected = yaml.load(text, yaml.CBaseLoader)
        path = rng.choice(list(paths(expected)))
        old, holder = at(expected, path), at(expected, path[:-1])
        if isinstance(old, list):
            holder[path[-1]] = rng.sample([*old, "new"], max(len(old), 1))
            changed = with_value(text, path, holder[path[-1]])
        elif len(holder) > 1 and rng.random() < 0.4:
            del holder[path[-1]]
            changed = without(text, path)
        else:
            path = (*path, "new") if rng.random() < 0.5 else path
            value = rng.choice(["4..", ["a", {"b": "c"}], {"d": {"e": "f: g"}}])
            if path[-1] == "new":
                holder[path[-2]] = (old if isinstance(old, dict) else {}) | {"new": value}
            else:
                holder[path[-1]] = value
            changed = with_value(text, path, value)
        assert yaml.load(changed, yaml.CBaseLoader) == expected, (seed, path)
        assert sorted(re.findall(r"(?<!\S)# .*", changed)) == sorted(re.findall(r"(?<!\S)# .*", text)), seed
