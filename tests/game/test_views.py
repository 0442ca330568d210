"""Two games that differ only in what a seat cannot see give it equal views."""

import pickle

import pytest

import outplay


def swapped(record, first, second):
    """The record with two cards in each other's hands. Each is a seat and a card."""
    lines = record.split("\n")
    for (seat, card), (_, other) in ((first, second), (second, first)):
        index = next(n for n, line in enumerate(lines) if line.startswith(f"hand {seat}:"))
        lines[index] = lines[index].replace(card, other, 1)
    return "\n".join(lines)


def test_the_wild_rank_is_hidden_until_the_auction_ends(played):
    record = outplay.load("doudizhu-laizi").deal(1).record().partition("drawn:")[0]
    record = record.replace("fingerprint:", "#")
    games = [outplay.replay(f"{record}drawn: wild={rank}") for rank in "3K"]
    for turn in ("pass", "bid 1", "bid 3"):
        for seat in range(3):
            one, other = (game.view(seat) for game in games)
            assert (one, one.variables, repr(one)) == (other, {}, repr(other))
        games = [played(game, turn) for game in games]
    assert [game.view(0).variables for game in games] == [{"wild": "3"}, {"wild": "K"}]


def test_a_secret_partner_is_hidden_until_the_card_is_played(played):
    rules = outplay.load("huangshi-510k")
    start = rules.deal(1)
    dealer, partner, other, onlooker = ((start.turn + step) % 4 for step in range(4))
    hands = [list(hand) for hand in start.hands]
    card = next(card for card in hands[dealer] if card[1:] and card in hands[partner] and card[0] != "3")
    spare = next(spare for spare in hands[other] if spare[0] == card[0] or spare[0] == "2")
    records = [start.record(), swapped(start.record(), (partner, card), (other, spare))]
    games = [played(outplay.replay(record), *["pass"] * 4, f"show {card}") for record in records]
    for turn in (hands[dealer][0], card):
        for seat in (dealer, onlooker):
            assert games[0].view(seat) == games[1].view(seat)
            assert games[0].view(seat).teams is None
        teams = games[0].view(partner).teams
        assert teams[partner] == teams[dealer] != teams[other] == teams[onlooker]
        games = [played(game, turn if turn in list(game.hands[game.turn]) else "pass") for game in games]
    assert games[0].view(onlooker).teams == teams


def second_deal(name):
    match = outplay.load(name).match(1, deals=2)
    while len(match.games) == 1:
        match.play(match.legal_moves()[0])
    return match.game


def test_an_exchange_is_seen_only_by_the_two_players(played):
    game = second_deal("president")
    last = game.turn
    for _ in range(2):
        game.play(game.legal_moves()[0])
    first = game.turn
    games = [played(game.copy(), game.legal_moves()[choice]) for choice in (0, -1)]
    assert [games[0].view(seat) == games[1].view(seat) for seat in range(4)] == [
        seat not in (first, last) for seat in range(4)
    ]
    onlooker = min({0, 1, 2, 3} - {first, last})
    assert games[0].view(onlooker).history == ((last, "give"), (last, "give"), (first, "give"))


def test_a_tribute_is_seen_by_all():
    game = second_deal("guandan")
    game.play(tribute := game.legal_moves()[0])
    assert tribute.startswith("give ")
    assert {game.view(seat).history[0][1] for seat in range(4)} == {tribute}


CHOP = "3S 3C 4S 4C 5S 5C 6S 6C"
CHANCES = {
    "before the next player's turn": ["2S"],
    "after a binding pass": ["7S", "pass", "pass", "JS", "AS", "2H"],
}


def with_and_without_a_chop(played, turns):
    rules = outplay.load("tien-len")
    hands = [["7S 8S AS 2S", "9S TS", hand, "JS 2H"] for hand in (CHOP, CHOP.replace("6C", "7C"))]
    return [played(rules.position(dealt, previous_places=[1, 2, 3, 4]), *turns) for dealt in hands]


@pytest.mark.parametrize("turns", CHANCES)
def test_a_chance_to_play_out_of_turn_that_was_declined_leaves_no_trace(played, turns):
    asked, unasked = with_and_without_a_chop(played, CHANCES[turns])
    assert asked.turn == 2
    asked.play("pass")
    assert [asked.view(seat) for seat in (0, 1, 3)] == [unasked.view(seat) for seat in (0, 1, 3)]


@pytest.mark.parametrize("turns", CHANCES)
def test_a_chance_to_play_out_of_turn_does_not_show_while_it_is_open(played, turns):
    asked, unasked = with_and_without_a_chop(played, CHANCES[turns])
    assert asked.turn == 2 != unasked.turn
    assert [asked.view(seat) for seat in (0, 1, 3)] == [unasked.view(seat) for seat in (0, 1, 3)]


def test_a_secret_variable_does_not_tell_what_a_hand_holds(played):
    rules = outplay.load("pao-de-kuai")
    games = [played(rules.position([hand, "4", "9 T"]), "5") for hand in ("5 3 3", "5 K K")]
    assert [game.variables["risked"] for game in games] == [(0, 0, 0), (1, 0, 0)]
    assert games[0].view(2) == games[1].view(2)
    assert pickle.dumps(games[0].view(2)) == pickle.dumps(games[1].view(2))


def test_a_refusal_in_the_auction_does_not_tell_the_wild_rank():
    refusals = set()
    for wild in "3K":
        with pytest.raises(outplay.IllegalMoveError) as caught:
            outplay.load("doudizhu-laizi", wild=wild).deal(1).play("3*")
        refusals.add(str(caught.value))
    assert len(refusals) == 1


@pytest.mark.parametrize(("copies", "deal"), [(2, "all"), (3, "all"), (2, "4, aside: rest")])
def test_only_a_seat_that_can_account_for_the_shown_card_knows_the_teams(house, copies, deal):
    rules = house(f"""
        deck: {{ranks: 3 4 5 6 7 8, suits: H S, copies: {copies}}}
        combinations: {{solo: {{same: 1}}}}
        score: {{total: won(team)}}
        play: {{players: 4, deal: {{each: {deal}}}, teams: {{a: declarer, b: others}}, partner: shown-card}}
    """)
    for seed in range(20):
        game = rules.deal(seed)
        declarer, show = game.turn, game.legal_moves()[0]
        game.play(show)
        for seat, hand in enumerate(game.hands):
            held = str(hand).split().count(show.split()[1])
            assert (game.view(seat).teams is not None) == (held + (seat != declarer) == copies)


def test_a_formula_that_fails_for_a_later_seat_out_of_turn_refuses_the_play_itself(house):
    rules = house("extends: president\nplay: {out-of-turn: 1 / (cards - 1)}")
    game = rules.position(["33", "44", "55", "6"])
    with pytest.raises(outplay.RulesetError, match="divides by zero"):
        game.play("3")
    assert (game.history, game.view(1).turn) == ((), 0)


@pytest.mark.parametrize("change", ["calls: grab", "bids: 1..5"])
def test_a_view_offers_the_real_bids_when_a_drawn_option_changes_the_auction(house, change):
    options = (
        f"{{o: {{default: a, values: a b, drawn: true, when: {{b: {{play: {{auction: {{{change}}}}}}}}}}}}}"
    )
    rules = house(f"extends: doudizhu\noptions: {options}")
    game = next(game for game in map(rules.deal, range(20)) if game.variables["o"] == "b")
    game.play(game.legal_moves()[0])
    view = game.view(game.turn)
    assert (view.legal_moves(), view.history) == (game.legal_moves(), game.history)
