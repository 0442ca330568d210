"""Dou Dizhu in lockstep with RLCard. Run it with: uv run --group peers pytest"""

import random

import pytest

import outplay

rlcard_game = pytest.importorskip("rlcard.games.doudizhu.game", reason="the peers are not installed")


def test_random_deals_have_the_same_legal_moves_and_the_same_winner(seeds):
    rules, rng, peer = (
        outplay.load("doudizhu", dialect="rlcard"),
        random.Random(1),
        rlcard_game.DoudizhuGame(),
    )
    peer.np_random.seed(1)
    for _ in seeds(1000, quick=50):
        state, seat = peer.init_game()
        hands = [peer.get_state(player)["current_hand"] for player in range(3)]
        game = rules.position(hands, turn=seat, declarer=peer.round.landlord_id)
        while not peer.is_over():
            actions = sorted(state["actions"])
            assert (game.turn, sorted(map(str, game.legal_moves()))) == (seat, actions)
            action = rng.choice(actions)
            game.play(action)
            state, seat = peer.step(action)
        assert [len(hand) == 0 for hand in game.hands] == [player == peer.winner_id for player in range(3)]
        assert (game.scores[peer.round.landlord_id] > 0) == (peer.winner_id == peer.round.landlord_id)
