from collections import Counter

import pytest

import outplay
from outplay.rl import env
from support.episodes import dealing, load, make, offered, walk
from support.numbering import files_of, names_of
from support.sampling import sampled_games
from support.stored import assert_as_stored


def reached(table, seed, taken):
    """The move at the end of each row of actions that the masks allow, found by taking them."""
    table.reset(seed=seed)
    for action in taken:
        table.step(action)
    turns, found, rows = len(table.game.history), [], [[action] for action in offered(table)]
    while rows:
        row = rows.pop()
        table.reset(seed=seed)
        for action in taken + row:
            table.step(action)
        if len(history := table.game.history) > turns:
            found.append((history[-1][1], row))
        else:
            assert len(offered(table)) > 1
            rows += [[*row, action] for action in offered(table)]
    return found


@pytest.mark.parametrize("name", sampled_games())
def test_the_masks_reach_each_legal_move_once(name):
    table, probe = env(load(name)), env(load(name))
    for seed in range(2):
        turns = -1
        for taken in walk(table, seed):
            game = table.game
            if len(game.history) == turns:
                continue
            turns = len(game.history)
            if turns < 12 or turns % 5 == 0:
                found = reached(probe, seed, taken)
                assert Counter(move for move, _ in found) == Counter(game.legal_moves())
                for move, row in found[:: 1 + len(found) // 10]:
                    assert table.actions_for(move) == table.actions_for(str(move)) == row
                    assert move in table.moves_for(row[0])
                    assert (len(table.moves_for(row[0])) == 1) == (len(row) == 1)


def test_doudizhu_has_the_plays_of_rlcard():
    names = names_of(env(load("doudizhu", dialect="rlcard")))
    assert names[:4] == ["pass", "bid 1", "bid 2", "bid 3"]
    assert len(set(names[4:])) == len(names) - 4 == 27_471
    plays = pytest.importorskip("rlcard.games.doudizhu.utils").ACTION_2_ID
    assert set(names[4:]) == set(plays) - {"pass"}


def test_flat_plays_come_by_combination_size_rank_and_cards():
    rules, ranks = load("doudizhu"), "3456789TJQKA2XY"

    def place(text):
        combination, counts = rules.move(text).combination, Counter(text)
        body = [rank for rank in counts if counts[rank] == max(counts.values())]
        if combination == "plane-solos":  # three of its kickers may be of one rank
            runs = (ranks[n : n + len(text) // 4] for n in range(13 - len(text) // 4))
            body = next(run for run in runs if set(run) <= set(body))
        return combination, len(text), ranks.index(body[-1]), [ranks.index(rank) for rank in text]

    plays = names_of(env(rules))[4:]
    assert plays == sorted(plays, key=place)


def test_steps_come_by_name():
    assert names_of(env(load("tien-len"))) == [
        "pass",
        *(f"combination {name}" for name in ("four", "pair", "pair-run", "run", "single", "trio")),
        *(f"rank {rank}" for rank in "3456789TJQKA2"),
        *(f"card {rank}{suit}" for rank in "3456789TJQKA2" for suit in "SCDH"),
        *(f"reading {n}" for n in range(4)),
    ]


def test_the_order_of_the_file_does_not_move_the_actions(house):
    text = """
        format: 1
        name: small
        deck: {ranks: 3 4 5 6, suits: S H}
        combinations: {%s}
        play: {players: 2, deal: {each: 4}}
        score: {total: won}
    """
    one, other = "single: {same: 1}", "pair: {same: 2}"
    expected = ["pass", "33", "44", "55", "66", "3", "4", "5", "6"]
    assert names_of(env(house(text % f"{one}, {other}"))) == expected
    assert names_of(env(house(text % f"{other}, {one}"))) == expected


@pytest.mark.parametrize("name", outplay.bundled())
def test_the_numbering_never_changes(name):
    """Trained policies depend on it."""
    for path, lines in files_of(name).items():
        assert_as_stored(path, lines)


def test_the_last_step_ends_a_move_that_could_go_on():
    rules = load("doudizhu-laizi", wild=9, long_bombs=True)
    table = make(dealing(rules, ["333399", "J", "Q", "K"]), "bid 3")
    short, long = (table.actions_for(f"{cards} as long-bomb") for cards in ("3333 9*", "3333 9* 9*"))
    assert list(map(table.action_name, short)) == ["combination long-bomb", "card 3", "reading 0"]
    assert list(map(table.action_name, long)) == ["combination long-bomb", "card 3", "card 9"]


def test_the_last_step_chooses_among_readings_of_the_same_cards(house):
    """The run is 3456 or 456, and the 3 is then the lowest kicker."""
    rules = house("""
        extends: huangshi-510k
        orders: {run: 3 4 5 6 7}
        combinations:
          tail: {same: 1, length: 3..4, kickers: {count: 1..2, same: 1}}
    """)
    table = make(dealing(rules, ["3S 4S 5S 6S 9S", "JS", "QS", "KS", ""]), "call")
    rows = [table.actions_for(move) for move in ("3S 4S 5S 6S + 9S", "4S 5S 6S + 3S 9S")]
    assert rows[0][:-1] == rows[1][:-1]
    assert [table.action_name(row[-1]) for row in rows] == ["reading 0", "reading 1"]


def test_interchangeable_cards_have_one_action():
    table = dealing(load("poker-fart"), ["3S 3H 5S 5H", "4S", "6S", "7S", ""])
    assert table.actions_for("3S") == table.actions_for("3H")
    assert table.actions_for("5S") != table.actions_for("5H")


def test_a_shown_card_is_not_interchangeable():
    table = dealing(load("huangshi-510k"), ["3S 3H 3C 9S", "4S 3H", "6S", "7S", ""])
    make(table, *["pass"] * 4, "show 3H")
    assert table.actions_for("3S") == table.actions_for("3C") != table.actions_for("3H")


def test_a_move_must_go_on_from_the_steps_taken():
    table = dealing(load("tien-len"), ["3S 3C 3D 4S", "8D 9D", "TD JC", "KS KC", ""])
    first, *rest = table.actions_for("3S 3D")
    table.step(first)
    assert table.actions_for("3S 3D") == rest
    with pytest.raises(outplay.IllegalMoveError, match="does not go on from the steps"):
        table.actions_for("3S")
