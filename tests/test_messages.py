"""All that a person reads is a phrase, which can be put into another language."""

import ast
import pickle

import pytest

import outplay
from outplay.errors import phrase_of
from outplay.messages import Capitalized, Language, Message, Plural, Title, listed, speaking, worded
from support import ROOT, english


def test_the_source_has_no_english_outside_a_message():
    """The benchmark prints tables for the English manual, and the site's build speaks only to developers."""
    tools = [path for path in (ROOT / "tools").iterdir() if path.name not in ("benchmark", "site")]
    assert (
        list(english.faults([ROOT / "engine", *(p for p in tools if p.is_dir() or p.suffix == ".py")])) == []
    )


@pytest.mark.parametrize(
    "source",
    [
        'raise ArgumentError("no such seat")',
        'say(f"seat {seat}")',
        "Message(template)",
        'Message("{mine} beats {theirs}", mine=1)',
        'Message("it is {what}", what="a good play")',
    ],
)
def test_that_check_finds_each_kind_of_fault(source):
    assert len(list(english.faults_in(ast.parse(source), [source]))) == 1


class Chinese(Language):
    """A catalogue with just what the tests below need."""

    code = "zh"

    def gettext(self, template):
        return {
            "{seat} has the lead, and must play": "轮到{seat}出牌，不能不出",
            "seat {seat}": "{seat}号位",
            "{most} or {last}": "{most}或{last}",
            ", ": "、",
        }[template]

    def ngettext(self, one, many, count):
        return "{count}张"

    def with_article(self, title):
        return title


def test_a_phrase_is_worded_in_the_language_spoken_and_stays_english_as_a_string():
    phrase = listed(
        [Title("pair", [("zh", "对子")]).with_article(), Plural("{count} card", "{count} cards", 1), "3S"],
        "or",
    )
    with speaking(Chinese()):
        assert (worded(phrase), str(phrase)) == ("对子、1张或3S", "a pair, 1 card or 3S")
    assert worded(Capitalized(phrase)) == "A pair, 1 card or 3S"


def test_an_error_keeps_its_phrase_even_through_a_pickle(landlords):
    with pytest.raises(outplay.IllegalMoveError) as caught:
        landlords.duel("3", "4").play("pass")
    error = pickle.loads(pickle.dumps(caught.value))
    with speaking(Chinese()):
        assert (worded(phrase_of(error)), str(error)) == (
            "轮到0号位出牌，不能不出",
            "seat 0 has the lead, and must play",
        )


def test_phrases_compare_by_their_parts_and_a_users_braces_stay_text():
    assert Message("no {name}", name="{x}") == Message("no {name}", name="{x}") != Message("no {{x}}")
    assert len({Message("no {name}", name=name) for name in "aab"}) == 2
    assert str(Message("no {name}", name="{x}")) == "no {x}"


def test_errors_still_take_plain_strings():
    assert str(outplay.IllegalMoveError("no", "forbidden")) == "no"
    assert outplay.ArgumentError("a", 1).args == ("a", 1)
