"""Rules, hands and moves as Python values."""

import os
import pickle
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import outplay


def test_a_move_and_its_cards(landlords):
    move = landlords.move("3-3-3-4")
    assert (move.combination, str(move.cards), str(move), repr(move)) == (
        "trio-solo",
        "3334",
        "3334",
        "<Move 3334: trio-solo>",
    )
    assert (len(move.cards), list(move.cards)) == (4, ["3", "3", "3", "4"])
    assert landlords.move(move) == landlords.move(move.cards) == landlords.readings(move)[0] == move


def test_values_are_hashable_and_equal_across_loads(landlords, doudizhu):
    again = outplay.load("landlords")
    assert len({landlords, again, doudizhu}) == 2
    assert len({landlords.hand("34"), again.hand("43"), doudizhu.hand("34")}) == 2
    assert len({landlords.move("33"), again.move("3 3"), doudizhu.move("33"), again.move("44")}) == 3
    assert again.moves(landlords.hand("344"), over=landlords.move("33")) == [landlords.move("44")]


def test_values_are_immutable(landlords):
    for value, attribute in [
        (landlords, "name"),
        (landlords.move("3"), "combination"),
        (landlords.hand("3"), "new"),
    ]:
        with pytest.raises(AttributeError):
            setattr(value, attribute, "other")


def test_a_pickle_opens_in_another_process_without_the_file(house):
    rules = house(
        "{extends: poker-fart, options: {low: {default: 3}}, combinations: {pair: {ranks: $low..2}}}", low=5
    )
    data = pickle.dumps((rules, rules.hand("4455"), rules.move("5S TS KS")))
    os.remove("house.yaml")
    assert pickle.loads(data) == (rules, rules.hand("4455"), rules.move("5S TS KS"))
    script = (
        "import pickle, sys; r, h, m = pickle.load(sys.stdin.buffer); print(*r.moves(h), r.beats(m, 'XY'))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], input=data).split() == [
        b"4",
        b"5",
        b"55",
        b"True",
    ]


def test_errors_survive_pickle(landlords, refusal):
    with pytest.raises(outplay.NotationError) as caught:
        landlords.hand("3Z")
    for error in (caught.value, refusal("extends: nothing")):
        copy = pickle.loads(pickle.dumps(error))
        assert (type(copy), str(copy), copy.column) == (type(error), str(error), error.column)


@pytest.mark.parametrize("method", ["beats", "explain", "moves", "unbeatable"])
def test_a_value_from_other_rules_or_of_another_type_is_refused(landlords, poker_fart, method):
    for value in (poker_fart.hand("22222222"), poker_fart.move("XXYY"), 33, b"33", [3], 1.5):
        for arguments in ((value, "3"), ("3", value)):
            with pytest.raises(outplay.ArgumentError, match=r"made under other rules|given as text"):
                getattr(landlords, method)(*arguments)


def test_threads_may_share_rules(doudizhu):
    rng = random.Random(1)
    hands = ["".join(rng.sample([*"3456789TJQKA2" * 4], 20)) for _ in range(100)]
    expected = [doudizhu.moves(hand) for hand in hands]
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            assert list(pool.map(doudizhu.moves, hands * 4)) == expected * 4
    finally:
        sys.setswitchinterval(interval)


@pytest.mark.parametrize(
    ("name", "words"),
    [("poker-frat", 'did you mean "poker-fart"'), ("huose", 'did you mean "house.yaml"'),
     ("chess", "bundled ones are"), (".", "is a folder"), ("a\0b", "no ruleset or file")],
)  # fmt: skip
def test_an_unknown_ruleset(save, name, words):
    save("extends: landlords")
    with pytest.raises(outplay.UnknownRulesetError, match=words):
        outplay.load(name)
