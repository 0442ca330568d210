from fractions import Fraction

import pytest

import outplay
from support.flows import ASKING


def test_a_position_is_the_view_of_one_seat(bare, doudizhu):
    game = doudizhu.deal(7)
    question = {"rules": "doudizhu", "seed": 7, "seat": game.turn}
    position = bare.ask("game", **question, bot=True)
    assert (position["turns"], position["hand"]) == ([], list(game.hands[game.turn]))
    assert position["words"] == ["bid 1", "bid 2", "bid 3", "pass"]
    assert (
        position["seats"] == [{"cards": 17, "team": None, "team_title": None, "points": 0, "shown": []}] * 3
    )
    position = bare.ask("game", **question, move="bid 3")
    assert (position["seats"][game.turn]["team"], position["facts"]["bid"]) == ("landlord", "3")
    game.play("bid 3")
    assert sum(group["total"] for group in position["plays"]) == len(game.legal_moves())


def test_only_the_seat_to_move_gets_a_hint(bare, doudizhu):
    waiting = (doudizhu.deal(7).turn + 1) % 3
    status, refusal = bare.request(
        "POST", "/api/game/hint", {"rules": "doudizhu", "seed": 7, "seat": waiting}
    )
    assert (status, refusal["cause"]) == (422, "wrong-seat")


def test_hints_come_one_after_another_and_round_again(bare, landlords):
    hints = landlords.deal(3).view(0).hints()
    question = {"rules": "landlords", "seed": 3}
    asked = [bare.ask("game/hint", **question, number=n)["move"] for n in (0, 1, len(hints))]
    assert asked == [str(hints[0]), str(hints[1]), str(hints[0])]


def test_a_move_also_comes_as_it_is_laid_down(bare):
    [move] = bare.ask("evaluate", rules="doudizhu", hand="33KKK")["readings"]
    assert (move["move"], move["shown"], move["laid_out"]) == ("33KKK", "KKK33", list("KKK33"))


@pytest.mark.parametrize("name", ["doudizhu", "poker-fart"])
def test_a_deal_played_by_hints_has_the_score_of_its_record(bare, name):
    question = {"rules": name, "seed": 3, "seat": 1}
    position = bare.ask("game", **question)
    while position["turn"] is not None:
        question["turns"] = [turn["move"] for turn in position["turns"]]
        hint = bare.ask("game/hint", **question) if position["turn"] == 1 else None
        if hint and hint["play"]:
            assert (
                hint["play"] in bare.ask("game/readings", **question, cards=hint["play"]["cards"])["readings"]
            )
        position = bare.ask("game", **question, move=hint and hint["move"], bot=True)
    working = {term["name"]: tuple(map(Fraction, term["values"])) for term in position["working"]}
    assert working == outplay.replay(position["record"]).working


def test_a_position_tells_what_is_asked_and_what_the_seat_has_seen(bare, house):
    game = house(ASKING).deal(1)

    def position():
        return bare.ask("game", text=ASKING, seed=1, seat=0, turns=[str(move) for _, move in game.history])

    first = position()
    assert first["words"] == ["open", "no open"]
    assert ([seat["shown"] for seat in first["seats"]], first["facts"]) == (
        [[]] * 4,  # Each is known to hold a 9, but a program may take any cards here for the whole hand.
        {"stock": "4"},
    )
    for turn in ["open"] * 4 + ["give 9"] * 4 + ["wish 5"]:
        game.play(turn)
    assert position()["facts"] == {"stock": "4", "order": "0, 3, 2, 1", "open": "1, 1, 1, 1", "wish": "5"}


def test_the_record_of_edited_rules_is_enough_by_itself(bare):
    text = "extends: doudizhu\ncombinations: {solo-chain: {length: 4..12}}\n"
    position = bare.ask("game", text=text, options={"show-kitty": "false"}, seed=7, seat=0)
    rules = outplay.replay(position["record"]).rules
    assert (rules.beats("4567", "3456"), rules.options["show-kitty"]) == (True, "false")
