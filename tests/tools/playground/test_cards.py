"""How cards and moves are shown to players."""

import random

import pytest
from outplay.tools.playground.dispatch import language_of_a_request
from outplay.tools.playground.jobs.cards import legend_in_view, move_reply

import outplay
from outplay.messages import speaking
from support.jobs import ask
from support.sampling import sampled_games


@pytest.mark.parametrize(
    ("language", "kickers", "suited", "reason"),
    [
        (None, "TTTY", "TS", "X cannot beat Y"),
        ("en", "10 10 10 big joker", "10♠", "small joker cannot beat big joker"),
        ("zh", "10 10 10 大王", "♠10", "小王管不上大王"),
    ],
)
def test_whoever_names_a_language_gets_tens_and_jokers_as_they_are_printed(language, kickers, suited, reason):
    [move] = ask("evaluate", language, rules="doudizhu", hand="TTTY")["readings"]
    assert (move["move"], move["label"]) == ("TTTY", kickers)
    assert ask("evaluate", language, rules="big-two", hand="TS")["readings"][0]["label"] == suited
    assert ask("compare", language, rules="doudizhu", hand="X", table="Y")["reason"].startswith(reason)


def test_the_server_tells_english_that_is_asked_for_from_no_language(bare):
    question = {"rules": "doudizhu", "hand": "T"}
    replies = [bare.request("POST", f"/api/evaluate{query}", question)[1] for query in ("", "?lang=en")]
    assert [reply["readings"][0]["label"] for reply in replies] == ["T", "10"]


@pytest.mark.parametrize("name", sampled_games())
def test_a_label_in_printed_english_can_be_typed_back(name):
    rules, chance = outplay.load(name), random.Random(1)
    hand = {*chance.sample(rules.deck, 8), *sorted(rules.deck, key=lambda card: card.suit is None)[-3:]}
    moves = rules.moves(sorted(hand, key=lambda card: card.id))
    with speaking(language_of_a_request("en")):
        for move in chance.sample(moves, min(len(moves), 40)):
            assert rules.move(move_reply(move).label) == move


def test_a_wild_card_is_laid_down_in_the_place_of_what_it_stands_for():
    move = move_reply(outplay.load("guandan").move("3S 4D 2H=5 6C 7C"))
    assert (move.laid_out[2], move.stands_for) == ("2H", ["", "", "5", "", ""])


def test_only_the_usual_jokers_wear_a_cap():
    def capped(rules):
        faces = ask("outline", "en", rules=rules)["legend"]["faces"]
        return {text for text, face in faces.items() if face["cap"]}

    assert (capped("doudizhu"), capped("tichu")) == ({"X", "Y"}, set())


@pytest.mark.parametrize("name", ["doudizhu-laizi", "doudizhu-two-wilds"])
def test_a_drawn_rank_is_marked_as_wild_just_when_it_has_been_shown(name):
    game = outplay.load(name).deal(3)
    for _ in range(2):
        view = game.view(0)
        marked = {face.rank.replace("10", "T") for face in legend_in_view(view).faces.values() if face.wild}
        assert marked == set(view.variables.values())
        assert (view.variables == game.variables) == bool(game.history)
        game.play("bid 3" if not game.history else game.legal_moves()[0])
