"""Whatever is saved reads back, however its options, cards, variables and files are named."""

import json
import os
import random

import pytest

import outplay
from outplay import limits
from outplay.errors import phrase_of
from outplay.messages import speaking, worded
from support.bracketed import Bracketed

PIECES = [*"ab#＃=:：'\"\\ \t\n\r\x1b\x85\u2028\u3000\ufffd王", "  #", " = ", "\nseed: 5", "\\n"]
DECKS = [
    {"ranks": ["B", "I", "D", "1"]},
    {"ranks": ["G", "I", "V", "E"]},
    {"ranks": ["P", "A", "S", "过过"]},
    {"ranks": ["P", "A", "S", "#"]},
    {"ranks": ["C", "C#", ":", "\ufffd"]},
    {"ranks": ["CALL", "SHOW", "BID1", "GIVE"]},
    {"ranks": ["1", "2", "分", "亮"]},
    {"ranks": ["PAS", "A", "BID"], "suits": ["S", "2", "#"]},
]
SOLOS = """
deck: {ranks: 3 4 5 6}
combinations: {solo: {same: 1}}
play: {players: 2, deal: {each: 2, aside: rest}}
score: {total: won}
"""


def awkward(rng):
    return "".join(rng.choices(PIECES, k=rng.randint(1, 4))).strip()


def awkward_ruleset(rng, deck):
    def option(drawn):
        values = list(dict.fromkeys(awkward(rng) or "c" for _ in range(3)))
        return {
            "default": values[0],
            "when": {value: {"score": {"total": "won"}} for value in values},
            "drawn": drawn,
        }

    return {
        "deck": deck | {"copies": 2},
        "options": {"fixed": option(False), "one": option(True), "other": option(rng.random() < 0.5)},
        "variables": {rng.choice(["a_b", "级", "rules"]): {"lasts": "match"}},
        "combinations": {"solo": {"same": 1}, "any-cards": {"any": "2..4"}},
        "play": {"players": 2, "deal": {"each": rng.choice([1, 3, 4]), "aside": "rest"}},
        "score": {"total": "won"},
        "match": {"exchanges": {"tax": {"from": "previous-place = 2", "to": "previous-place = 1"}}},
    }


def story(game):
    return (
        [str(hand) for hand in game.hands],
        [(seat, str(move)) for seat, move in game.history],
        game.variables,
    )


def test_awkward_names_read_back(save, seeds):
    for seed in seeds(3 * len(DECKS)):
        rng = random.Random(seed)
        name = f"{awkward(rng) if os.name == 'posix' else '# a  #'}{seed}.yaml"
        rules = outplay.load(save(json.dumps(awkward_ruleset(rng, DECKS[seed % len(DECKS)])), name))
        match = rules.match(seed, deals=4)
        while not match.is_over:
            match.play(rng.choice(match.legal_moves()))
        match.save("match.txt")
        assert list(map(story, outplay.load_match("match.txt").games)) == list(map(story, match.games)), seed
        assert story(outplay.replay(match.game.record())) == story(match.game), seed
        assert match.record().replace("\n", "").replace("\u3000", "").isprintable(), seed


def test_only_the_values_that_need_quotes_get_them(house):
    rules = house(
        SOLOS.replace("3 4 5 6", '[B, I, D, "1", "#"], copies: 2').replace("same: 1", "any: 1..4")
        + """options: {a: {default: "#1"}, b: {default: 'x "y"'}}"""
    )
    game = rules.position([rules.hand("BID1#"), "BD"])
    game.play(rules.move("BID1"))
    lines = game.record().splitlines()
    assert {'set: "a=#1"', 'set: b=x "y"', 'hand 0: "BID1#"', "hand 1: BD", '0: "BID1"'} <= set(lines)
    assert story(outplay.replay(game.record().replace('"\n', '" # a "comment"\n'))) == story(game)


@pytest.mark.skipif(os.name != "posix", reason="a file's name has quotes")
def test_quotes_that_were_part_of_a_name_still_are(save):
    save(SOLOS + """options: {a: {default: x, when: {'"x"': {score: {total: 1}}}}}""", '"ours".yaml')
    game = outplay.replay('format: 1\nrules: "ours"\nset: a="x"\nstart: position\nhand 0: 3\nhand 1: 4')
    assert game.rules.options == {"a": '"x"'}


def test_a_comment_may_be_in_any_encoding_but_a_quoted_value_may_not(save):
    text = 'format: 1\nrules: doudizhu\nstart: duel\nhand 0: "34" # 地主\nhand 1: 5 # 农民\n'
    assert str(outplay.load_game(save(text.encode("gbk"), "a.txt")).hands[0]) == "34"
    with pytest.raises(outplay.RecordError, match="4: this line is in an encoding"):
        outplay.load_game(save(text.replace("34", "3#大王").encode("gbk"), "a.txt"))


def test_a_record_too_large_to_read_is_not_written(house, monkeypatch):
    match = house(SOLOS).match(1)
    monkeypatch.setattr(limits, "RECORD_BYTES", len(match.record()))
    match.save("match.txt")
    match.play(match.legal_moves()[0])
    with pytest.raises(outplay.LimitError, match="would be larger than the limit"):
        match.save("match.txt")
    assert outplay.load_match("match.txt").game.history == ()


def test_a_pile_too_long_to_read_is_not_written(house):
    ranks = [f"R{number:04}" for number in range(30)]
    rules = house(SOLOS.replace("3 4 5 6", f"{' '.join(ranks)}, suits: S H, copies: 15"))
    game = rules.duel("".join(ranks * 29), ranks[0])  # 4,350 characters, and 5,219 with spaces
    with pytest.raises(outplay.LimitError, match="shorter names"):
        game.record()


def test_the_longest_match_of_the_wordiest_game_fits():
    match = outplay.load("dandong-510k").match(1, deals=3)
    while not match.is_over:
        match.play(min(match.legal_moves(), key=lambda move: (move == "pass", len(str(move)))))
    assert len(match.record().encode()) / 3 * limits.MATCH_DEALS < limits.RECORD_BYTES / 2


@pytest.mark.parametrize(
    "lines", ["hnad 0: 3", "hand 0: 3", "deals: 2\nhand 0: 3", "start: duel\nhand 0: 3\nhand 1: 4\n0: 5"]
)
def test_a_fault_in_a_record_can_be_worded_in_another_language(lines):
    with pytest.raises(outplay.RecordError) as caught:
        outplay.replay(f"format: 1\nrules: doudizhu\n{lines}")
    with speaking(Bracketed()):
        words = set(worded(phrase_of(caught.value)).replace("⟦", " ").replace("⟧", " ").split())
    assert {word for word in words if word.isalpha()} <= {"hand", "deals"}
