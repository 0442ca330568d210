"""A ruleset reads the same with and without PyYAML's C parser, which the static site lacks."""

import random

import pytest
import yaml

from outplay.document.yaml_loader import PythonLoader


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("a: {note: why? no ?? yes?}", {"a": {"note": "why? no ?? yes?"}}),
        ("a:\tb\t# why?\nc: [d,\te]\t\n", {"a": "b", "c": ["d", "e"]}),
        ("a: b\tc?\nd: 'e\tf?'\ng: |\n  h\ti?\n", {"a": "b\tc?", "d": "e\tf?", "g": "h\ti?\n"}),
    ],
)
def test_tabs_and_question_marks_are_read_as_yaml_says(text, value):
    assert yaml.load(text, PythonLoader) == value


def test_a_tab_is_still_no_indent():
    with pytest.raises(yaml.YAMLError):
        yaml.load("a:\n\tb: c\n", PythonLoader)


@pytest.mark.skipif(not yaml.__with_libyaml__, reason="PyYAML has no C parser here")
def test_what_the_c_parser_reads_is_read_the_same(seeds):
    text = "title: Our game  # ours\ncombinations:\n  run: {length: 4..12, note: a b}\nladders:\n  a: [b c, 'd e']\n"
    for seed in seeds(2000, 300):
        rng, changed = random.Random(seed), text
        for _ in range(2):
            at = rng.choice([at + 1 for at, character in enumerate(changed) if character.isalnum()])
            changed = changed[:at] + rng.choice(["\t", "?", " ?", " \t", "? "]) + changed[at:]
        try:
            expected = yaml.load(changed, yaml.CBaseLoader)
        except yaml.YAMLError:
            continue
        assert yaml.load(changed, PythonLoader) == expected, changed
