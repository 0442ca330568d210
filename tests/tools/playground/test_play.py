"""The jobs of the Play view, through `dispatch`."""

import json
import re
from collections import Counter
from fractions import Fraction

import pytest
from outplay.tools.playground.bodies import as_json
from outplay.tools.playground.jobs.play.present_deal import AtTheTable, PresentDeal
from outplay.tools.playground.jobs.play.scenes import scene_of
from outplay.tools.playground.sources import UNSAVED
from outplay.tools.words.decisions import is_hidden_from

import outplay
from outplay.bots import SearchBot
from support.flows import ASKING
from support.player import Player
from support.sampling import only_when_thorough, sampled_games

RED_TEN = "extends: red-ten\nplay: {triggers: {revealed: null}}"


def given(hands, play="", more=""):
    """Rules in which every seat holds these cards and one other."""
    return f"""
        deck: {{ranks: 3 4 5 6 7 8 9, suits: S H C D, copies: 2}}
        combinations: {{single: {{same: 1}}}}
        play: {{deal: {{each: 1, own: {hands}, aside: rest}}, {play}}}
        {more or "score: {total: 4 - place}"}
    """


@pytest.fixture(autouse=True)
def quick_bots(monkeypatch):
    monkeypatch.setattr(
        "outplay.tools.playground.jobs.replaying.SearchBot", lambda seed: SearchBot(seed, effort=1)
    )


def by_seat(rows, field):
    return tuple(Fraction(row[field]) for row in sorted(rows, key=lambda row: row["seat"]))


def texts_for_people(reply):
    words = {
        "name",
        "tags",
        "said",
        "label",
        "request",
        "title",
        "value",
        "news",
        "headline",
        "why",
        "terms",
        "text",
    }
    if isinstance(reply, list):
        return [text for part in reply for text in texts_for_people(part)]
    if not isinstance(reply, dict):
        return []
    own = [str(value) for key, value in reply.items() if key in words]
    return own + texts_for_people([v for key, v in reply.items() if key not in {*words, "hand", "working"}])


@pytest.mark.parametrize("name", sampled_games())
def test_a_deal_is_played_by_what_the_replies_offer_and_has_the_score_of_its_record(name):
    player = Player("zh", rules=name, seed=3, seat=1)
    while not (scene := player.wait())["ending"]:
        assert not re.search("[a-z]{2}|号位", " ".join(texts_for_people(scene)))
        groups = player.ask("play/groups")["groups"]
        assert not groups or sorted(n for group in groups for n in group) == sorted(player.hand)
        turn, held = player.choose(), player.hand
        player.advance(**turn)
        if scene["prompt"]["asks_for_a_play"] and "cards" in turn:
            assert not set(turn["cards"]) & set(player.hand)
            assert player.question["turns"][player.scene["undo"]].partition(" @")[0] == turn["move"]
            laid = [
                line["play"] for line in player.ask("play/log")["lines"] if line["seat"] == 1 and line["play"]
            ]
            assert Counter(laid[-1]["laid_out"]) == Counter(map(held.get, turn["cards"]))
        assert player.ask("play") == player.scene
    game, log = outplay.replay(player.record()), player.ask("play/log")
    assert by_seat(scene["ending"]["finishers"], "score") == game.scores
    assert {term["name"]: tuple(map(Fraction, term["values"])) for term in log["working"]} == game.working
    for finisher in scene["ending"]["finishers"]:
        assert sorted(finisher["left"]) == sorted(map(str, game.cards(finisher["seat"])))
    assert not re.search("[a-z]{2}|号位", " ".join(texts_for_people([scene, log])))
    assert (scene["carry"], scene["ending"]["match"]) == (None, None)


@pytest.mark.parametrize(
    ("name", "options", "deals"),
    [
        ("guandan", {}, 3),
        ("president", {}, None),
        only_when_thorough(("haggis", {}, None)),
        only_when_thorough(("zheng-shangyou", {}, 3)),
        only_when_thorough(("dalmuti", {}, 3)),
        only_when_thorough(("doudizhu-laizi", {}, None)),
        ("doudizhu-tencent", {"no-shuffle": True}, None),
    ],
)
def test_a_match_that_is_sent_one_deal_at_a_time_is_the_match_of_its_record(name, options, deals):
    player, scores = Player(rules=name, options=options, seed=5, match=True, deals=deals), []
    while True:
        scene = player.finish_the_deal()
        scores.append(by_seat(scene["ending"]["finishers"], "score"))
        if not scene["carry"]:
            break
        assert scene["ending"]["match"] is None
        assert player.next_deal()["deal"] == len(scores) + 1
    match = outplay.replay_match(player.record())
    assert (match.is_over, [game.scores for game in match.games]) == (True, scores)
    assert (by_seat(scene["seats"], "sum"), tuple(scene["ending"]["match"]["winners"])) == (
        match.scores,
        match.winners,
    )
    assert len(scores) == (deals or len(scores)) > 1


def test_the_levels_of_a_match_rise_by_the_order_out():
    player = Player(rules="guandan", seed=5, match=True)
    ending = player.finish_the_deal()["ending"]
    first, *others = [finisher["seat"] for finisher in ending["finishers"]]
    level = str(2 + 3 - others.index((first + 2) % 4))
    assert {each["seat"]: each["levels"] for each in ending["finishers"]} == {
        seat: [level if seat % 2 == first % 2 else "2"] for seat in range(4)
    }
    assert ending["deal"]["winners"] == [first % 2, first % 2 + 2]
    notes = {note["title"]: note["value"] for note in player.next_deal()["notes"]}
    assert notes == {
        "Level": level,
        "Team level": f"us 2 · them {level}" if first % 2 else f"us {level} · them 2",
    }
    assert [face["label"] for face in player.scene["legend"]["faces"].values() if face["wild"]] == [
        f"{level}♥"
    ]


def test_the_records_of_edited_rules_are_enough_by_themselves(run, save):
    text = "extends: doudizhu\ncombinations: {solo-chain: {length: 4..12}}\n"
    for match in (False, True):
        player = Player(text=text, seed=2, match=match)
        if player.finish_the_deal()["carry"]:
            player.next_deal()
            player.wait()
        assert run("referee", save(player.record(), "record.txt"))[0] == 0


@pytest.mark.parametrize(
    "name",
    [
        "huangshi-510k",
        "doudizhu-two-wilds",
        *map(only_when_thorough, ["red-ten", "tichu", "tien-len"]),
    ],
)
def test_a_scene_is_the_same_whatever_the_hidden_cards_and_teams_are(name):
    def public(present):
        return {
            key: v
            for key, v in json.loads(as_json(scene_of(present))).items()
            if key not in ("turns", "undo", "news")
        }

    player, compared = Player(rules=name, seed=4, seat=2), 0
    while not player.scene["ending"] and compared < 25:
        present = PresentDeal(UNSAVED, AtTheTable(**player.question))
        assert not is_hidden_from(present.game, 2)
        real, present.game = public(present), present.game.view(2).sample(compared)
        if not is_hidden_from(present.game, 2):
            assert public(present) == real
            compared += 1
        player.advance(**player.choose()) if player.scene["prompt"] else player.advance(bots=1)
    assert compared == 25


def test_a_secret_team_shows_only_as_its_cards_are_played():
    player, seen_in_secret = Player(text=RED_TEN, seed=4, seat=2), set()
    while not (scene := player.wait())["ending"]:
        game = outplay.replay(player.record())
        if game.view(2).teams is None:
            plays = [(seat, move) for seat, move in game.history if not isinstance(move, str)]
            shown = {seat for seat, move in plays if {"TH", "TD"} & set(move.cards)}
            assert {
                seat["seat"] for seat in scene["seats"][1:] if {"Reds", "Blacks"} & set(seat["tags"])
            } == shown - {2}
            seen_in_secret |= shown
        player.advance(**{"move": "no reveal"} if "reveal" in scene["prompt"]["request"] else player.choose())
    assert seen_in_secret - {2}


@pytest.mark.parametrize(
    ("play", "names"),
    [
        ("players: 2", "You, Opponent"),
        ("players: 3", "You, Right, Left"),
        ("players: 4, teams: {even: [0, 2], odd: [1, 3]}", "You, Right, Partner, Left"),
        ("players: 7", "You, Right, Right 2, Right 3, Left 3, Left 2, Left"),
        ("players: 8", "You, Right, Right 2, Right 3, Opposite, Left 3, Left 2, Left"),
    ],
)
def test_the_players_are_called_by_where_they_sit(play, names):
    seats = Player(text=given("9", play), seed=1, seat=1).scene["seats"]
    assert [seat["name"] for seat in seats] == names.split(", ")
    assert [seat["seat"] for seat in seats] == [*range(1, len(seats)), 0]
    assert not any(seat["tags"] for seat in seats)


def test_the_tapped_copy_leaves_the_hand_though_the_rules_ignore_suits():
    rules = outplay.load("landlords")
    sevens = {seed: [card for card in rules.deal(seed).cards(0) if card.rank == "7"] for seed in range(30)}
    seed, held = next((seed, cards) for seed, cards in sevens.items() if len(cards) == 3)
    for card in held:
        for turn in ({"move": "7", "cards": [card.id]}, {"move": str(card)}):
            player = Player(rules="landlords", seed=seed)
            assert player.advance(**turn)["seats"][0]["play"]["laid_out"] == [str(card)]
            player.advance(bots=2)
            assert {other.id for other in held} - set(player.hand) == {card.id}


def test_the_counter_has_what_the_seat_has_not_seen():
    player = Player(rules="landlords", seed=1)
    player.advance(**player.choose(), bots=2)
    game = outplay.replay(player.record())
    others = Counter([*game.hands[1], *game.hands[2]])
    assert player.scene["unseen"] == [{"rank": rank, "count": others[rank]} for rank in "YX2AKQJT9876543"]


def test_questions_and_gifts_name_the_players_and_a_secret_question_is_never_seen():
    player = Player(text=ASKING, seed=1)
    prompt = player.scene["prompt"]
    assert prompt["request"] == 'Do you say "open"? It shows your hand.'
    assert [(answer["label"], answer["declines"]) for answer in prompt["answers"]] == [
        ("Open", False),
        ("No open", True),
    ]
    prompt = player.advance(move="open", bots=12)["prompt"]
    assert (prompt["request"].split(".")[0], prompt["answers"]) == ("Choose a card to give to Right", [])
    assert (sorted(prompt["choice"]["cards"]), player.scene["seats"][0]["tags"]) == (
        sorted(player.hand),
        ["Open"],
    )
    gift = prompt["choice"]["cards"][-1]
    player.advance(cards=[gift])
    assert gift not in player.hand
    turns = [player.advance(bots=1)["turn"] for _ in range(3)]
    assert turns == [2, 3, 0]  # Seat 2 has been asked for its wish meanwhile.
    assert [seat["seat"] for seat in player.scene["seats"]] == [0, 3, 2, 1]
    assert player.scene["news"][0].startswith("Right gave ")


def test_two_cards_go_back_at_once_and_only_the_highest_may_be_given():
    player = Player(rules="president", seed=5, match=True)
    order = [finisher["seat"] for finisher in player.finish_the_deal()["ending"]["finishers"]]
    later = player.question | {"carry": player.scene["carry"], "turns": []}
    giver = Player(**later | {"seat": order[-1]})
    top = giver.wait()["hand"][0]["text"][0]
    assert {giver.hand[n][0] for n in giver.scene["prompt"]["choice"]["cards"]} == {top}
    taker = Player(**later | {"seat": order[0]})
    choice = taker.wait()["prompt"]["choice"]
    assert (choice["label"], choice["most"]) == ("Give back", 2)
    back = [choice["cards"][0], choice["cards"][-1]]
    taker.advance(cards=back)
    assert not set(back) & {card["id"] for card in taker.ask("play")["hand"]}


def test_the_ending_goes_by_the_score_and_says_so_when_another_went_out_first():
    text = given(
        "5",
        "players: 4, teams: {even: [0, 2], odd: [1, 3]}, points: {5: 5}, triggers: {quick: {if: true, then: go-out}}",
        "score: {terms: {base: place, twice: 2, once: 1}, total: base * twice * once}",
    )
    player = Player(text=text, seed=1)
    scene = player.advance(cards=player.ids_of(next(text for text in player.hand.values() if text[0] == "5")))
    ending = scene["ending"]
    assert ending["deal"] == {"winners": [1, 3], "outcome": "lost", "headline": "The other side won"}
    assert ending["why"] == (
        "You went out first, but the score decides. Your side took 5 points in tricks, and the other 0."
    )
    assert (ending["score"], ending["terms"]) == ("You score 2, against the winner's 4.", ["Twice ×2"])
    assert [finisher["place"] for finisher in ending["finishers"]] == [1, None, None, None]
    assert (scene["last_to_play"], scene["seats"][0]["play"]["combination"]) == (0, "single")


def test_a_refusal_has_a_case_for_try_unless_it_comes_of_the_deal():
    player = Player(rules="big-two", seed=1, seat=outplay.load("big-two").deal(1).turn)
    top, *_, low = player.scene["hand"]
    pair = player.ask("play/readings", cards=[top["id"], low["id"]])
    assert pair["case"] == {
        "hand": f"3♦ {player.scene['legend']['faces'][top['text']]['label']}",
        "table": "",
        "options": {},
    }
    assert outplay.load("big-two").readings(pair["case"]["hand"]) == []
    single = player.ask("play/readings", cards=[top["id"]])
    assert (single["readings"], single["case"], ".yaml" in single["reason"]) == ([], None, False)


def test_a_hint_spares_the_groups_of_the_hand():
    for seed in range(6):
        player = Player(rules="landlords", seed=seed)
        groups = [set(group) for group in player.ask("play/groups")["groups"]]
        assert len(groups) == len(
            outplay.load("landlords").split(outplay.load("landlords").deal(seed).hands[0])
        )
        for hint in player.ask("play/hints", grouped=True)["hints"]:
            ranks = sorted(player.hand[n][0] for n in hint["cards"])
            if any(sorted(player.hand[n][0] for n in group) == ranks for group in groups):
                assert set(hint["cards"]) in groups


def after_a_deal(**changes):
    carry = {"played": 1, "places": [1, 2, 2], "variables": {}, "pack": [], "sums": ["2", "-1", "-1"]}
    return {"match": True, "carry": carry | changes}


@pytest.mark.parametrize(
    ("job", "question", "cause"),
    [
        ("play", {"seat": 3}, "argument"),
        ("play", {"seat": 1, "move": "pass"}, "wrong-seat"),
        ("play", {"cards": [54]}, "argument"),
        ("play", {"turns": ["3 @99"]}, "argument"),
        ("play", {"move": "pass"}, "must-lead"),
        ("play/readings", {"cards": [0, 0]}, "argument"),
        ("play/hints", {"seat": 2}, "wrong-seat"),
        ("play", after_a_deal() | {"match": False}, "bad-request"),
        ("play", after_a_deal(places=[1, 2]), "bad-request"),
        ("play", after_a_deal(places=[1, 2, 9]), "bad-request"),
        ("play", after_a_deal(sums=["1e999999999", "0", "0"]), "bad-request"),
        ("play", after_a_deal(sums=["1/0", "0", "0"]), "bad-request"),
        ("play", after_a_deal(places=[0, 1, 2]), "argument"),
        ("play", after_a_deal(places=[1, 2], sums=["1", "-1"]), "argument"),
        ("play", after_a_deal(variables={"level": [1, 1, 1]}), "argument"),
        ("play", after_a_deal(pack=[0] * 54), "argument"),
        ("play", after_a_deal(played=2) | {"deals": 2}, "argument"),
        ("play/record", {"earlier": [[]]}, "bad-request"),
        ("play/record", {"match": True, "earlier": [[]]}, "argument"),
    ],
)
def test_a_question_that_no_reply_has_led_to_is_refused(bare, job, question, cause):
    status, refusal = bare.request("POST", f"/api/{job}", {"rules": "landlords", "seed": 1} | question)
    assert (status, refusal["cause"]) == (400 if cause == "bad-request" else 422, cause)


def test_a_later_deal_needs_only_what_the_last_one_left(bare):
    scene = bare.ask("play", rules="landlords", seed=1, **after_a_deal(played=900), deals=1000)
    assert (scene["deal"], [seat["sum"] for seat in scene["seats"]]) == (901, ["2", "-1", "-1"])
