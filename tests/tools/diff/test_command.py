import json

import pytest

import outplay
from support.sampling import only_when_thorough


def test_other_names_and_wording_are_equal(run, save):
    save("""
        title: The same game
        deck: {ranks: 2 3 4 5 6 7 8 9 10 J Q K A, suits: S H C D, jokers: Y X}
        orders: {rank: 3..A 2 X Y, run: 3..A}
        options: {spare: {default: 1}}
        combinations:
          rocket: {any: 2, ranks: X Y}
          four: {same: 4}
          set: {same: 1..3, compare: [rank]}
          three-and-more: {same: 3, kickers: {count: 1, same: 1..2}}
          four-and-two: {same: 4, kickers: {count: 2}}
        beats:
          a: {by: rocket, over: others}
          b: {by: four, over: set three-and-more four-and-two}
        play: {players: 3, deal: {each: 20 17 17}, teams: {rest: others, boss: declarer}, passing: free, first: 0}
        score:
          total: (if declarer then players(rest) else 1) * (if won(team) then 1 else -1)
    """)
    assert run("diff", "landlords", "house.yaml") == (0, "These rules play the same.\n", "")
    assert json.loads(run("diff", "house.yaml", "landlords", "--json")[1])["equal"]


@pytest.mark.parametrize(
    ("parent", "change", "output"),
    [
        (
            "doudizhu",
            "combinations: {solo-chain: {length: 4..12}, four-pairs: null}",
            "Plays gained\n  solo-chain: 9 choices of ranks, such as 3456\n\n"
            "Plays lost\n  four-pairs: 858 choices of ranks, such as 33334455\n",
        ),
        (
            "poker-fart",
            "ladders: {cannons: {mixed-kings: {above: pure-510k}}}",
            "Comparisons that flip\n  pure-510k no longer beats mixed-kings, as 5D TD KD on XY\n"
            "  mixed-kings now beats pure-510k, as XY on 5D TD KD\n",
        ),
        (
            "landlords",
            "orders: {rank: 3..2 Y X}",
            "Settings\n  rank order: 3 4 5 6 7 8 9 T J Q K A 2 Y X (was 3 4 5 6 7 8 9 T J Q K A 2 X Y)\n\n"
            "Comparisons that flip\n  within solo, Y no longer beats X\n  within solo, X now beats Y\n",
        ),
        ("landlords", "deck: {suits: D C H Z}", "now: 54 cards, without 3S 4S"),
        ("big-two", "deck: {without: 3D}\nplay: null", "Settings\n  deck: 51 cards, without 3D (was 52 cards)\n"),
        ("big-two", "deck: {without: 3D}\nplay: null", "lost\n  four-and-one: 12 choices of ranks, such as 33334\n"),
        ("landlords", "deck: {copies: 2}", "deck: 108 cards, 2 of each (was 54 cards, 1 of each)\n"),
        only_when_thorough(
            ("big-two", "deck: {copies: 2}\nplay: null", "Plays gained\n  flush: 3,718 choices of ranks")
        ),
        ("doudizhu", "play: {passing: binding}", "  passing:\n    now: The leader"),
        ("landlords", "play: null", "Settings\n  play: hands only (was whole deals)\n"),
        ("landlords", "deck: {copies: 2}", "Plays gained\n  pair: 2 choices of ranks, such as XX\n"),
    ],
)  # fmt: skip
def test_what_changes(run, save, parent, change, output):
    status, found, _ = run("diff", parent, save(f"extends: {parent}\n{change}"))
    assert status == 1
    assert output in found


def test_a_new_way_to_declare_cards(run, save):
    save(
        "{extends: landlords, combinations: {twos: {cards: 2 2}}, prefer: [pair], beats: {a: {by: solo, over: twos}}}"
    )
    assert json.loads(run("diff", "landlords", "house.yaml", "--json")[1]) == {
        "equal": False,
        "settings": [{"name": "prefer", "before": "none", "after": "pair"}],
        "gained": [],
        "lost": [],
        "flips": [],
        "scores": [],
        "readings": [{"example": "22", "before": ["22"], "after": ["22 as pair", "22 as twos"]}],
    }


def test_two_settings_of_one_ruleset(run, save):
    save("{extends: landlords, options: {low: {default: 3}}, combinations: {bomb: {ranks: $low..2}}}")
    assert run("diff", "house.yaml", "house.yaml", "--set", "low=5")[0] == 0
    assert run("diff", "house.yaml", "house.yaml", "--set-after", "low=4")[:2] == (
        1,
        "Settings\n  option low: 4 (was 3)\n\nPlays lost\n  bomb: 3333\n",
    )


def test_a_change_of_score_comes_with_a_deal_that_shows_it(run, save):
    save("extends: doudizhu\nscore:\n  terms:\n    bombs: 1 + plays(all, bombs)")
    found = json.loads(run("diff", "doudizhu", "house.yaml", "--json")[1])
    assert [setting["name"] for setting in found["settings"]] == ["score bombs"]
    [case] = found["scores"]
    assert case["before"] != case["after"]
    for name, scores in (("doudizhu", case["before"]), ("house.yaml", case["after"])):
        game = outplay.load(name).position(case["hands"], case["first"], bid=case["bid"])
        for turn in case["turns"]:
            game.play(turn)
        assert list(game.scores) == scores
