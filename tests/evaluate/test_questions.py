import pytest

import outplay

LOOSE_KICKERS = """
    extends: doudizhu
    combinations:
      plane-solos: {kickers: {extend-run: true}}
"""


def texts(moves):
    return [str(move) for move in moves]


@pytest.mark.parametrize(
    ("hand", "table", "replies"),
    [
        ("3 55 9999", "44", ["55", "99", "9999"]),
        ("33 44", "55", []),
        ("3444XY", "3335", ["3444", "444X", "444Y", "XY"]),
    ],
)
def test_replies(landlords, hand, table, replies):
    assert texts(landlords.moves(hand, over=table)) == replies
    assert texts(landlords.moves(landlords.hand(hand), over=landlords.move(table))) == replies


def test_a_list_tells_suits_apart_only_where_a_rule_can(poker_fart, big_two):
    assert texts(poker_fart.moves("3H 3S 5H 5S 5S", over="4")) == ["5H", "5S", "5H 5S 5S"]
    assert texts(poker_fart.moves("3H 3S")) == ["3H", "3H 3S"]
    assert texts(big_two.moves("3D 3H 3S", over="3C 3H")) == ["3D 3S", "3H 3S"]
    assert texts(big_two.moves("3D 3H 3S", over="3C 3H", brief=True)) == ["3D 3S"]


def test_named_cards_are_told_apart_from_the_rest_of_their_rank(house):
    rules = house(
        "{extends: landlords, combinations: {red-eights: {cards: 8H 8D}, pair: {unless: red-eights}}}"
    )
    assert texts(rules.moves("8D 8C 8H 8S", over="7")) == ["8D", "8C", "8H", "8D 8C 8H 8S"]
    assert rules.move("8H 8D").combination == "red-eights"


def test_cards_with_several_readings_are_declared(house):
    rules = house(LOOSE_KICKERS)
    assert texts(rules.readings("333444555666")) == [
        "333444555666 as trio-chain",
        "444555666 + 333",
        "333444555 + 666",
    ]
    assert str(rules.move("333444555666 as plane-solos")) == "444555666 + 333"
    assert rules.readings("333444 + 555666") == []


def test_an_answer_takes_a_reading_that_wins_and_a_table_the_preferred_one(house):
    rules = house(LOOSE_KICKERS)
    assert str(rules.explain("333444555666", "333444555 + 789").move) == "444555666 + 333"
    assert not rules.beats("333444555 + 666", "333444555 + 789")
    assert not rules.beats("777888999 34J", "333444555666")
    assert house(LOOSE_KICKERS + "    prefer: [plane-solos]").beats("777888999 34J", "333444555666")


def test_without_a_preference_the_reading_that_beats_the_others_comes_first(house):
    rules = house("{extends: landlords, combinations: {four: {same: 4}, bomb: {compare: []}}}")
    assert [move.combination for move in rules.readings("5555")] == ["bomb", "four"]


@pytest.mark.parametrize(
    ("mode", "replies"),
    [("higher", ["6", "7"]), ("higher-or-equal", ["5", "6", "7"]), ("exactly-next", ["6"])],
)
def test_like_on_like(house, mode, replies):
    assert texts(house(f"{{extends: landlords, like-on-like: {mode}}}").moves("4567", over="5")) == replies


def test_beating_need_not_be_transitive(house):
    rules = house("{extends: doudizhu, beats: {chop: {by: pair-chain, over: {combination: solo, ranks: 2}}}}")
    assert [rules.beats("334455", "2"), rules.beats("2", "A"), rules.beats("334455", "A")] == [
        True,
        True,
        False,
    ]


def test_suits_may_be_left_out_where_they_do_not_decide(poker_fart, big_two):
    assert (poker_fart.beats("5TK", "AA"), poker_fart.beats("5TK", "3333")) == (True, False)
    assert poker_fart.move("5S TH K").combination == "ordinary-510k"
    assert poker_fart.beats("5TK as pure-510k", "XY")
    assert (big_two.beats("44", "33"), big_two.beats("3", "3S")) == (True, False)
    assert texts(big_two.moves("3344", over="3S 3H")) == ["44"]
    assert poker_fart.unbeatable("5TK", against="3333").combination == "ordinary-510k or pure-510k"


@pytest.mark.parametrize(
    ("game", "ask", "text", "column"),
    [
        ("poker-fart", lambda rules: rules.beats("5TK", "XY"), "5TK", 1),
        ("poker-fart", lambda rules: rules.explain("XY", "5S T K"), "5S T K", 4),
        ("poker-fart", lambda rules: rules.move("5TK"), "5TK", 1),
        ("poker-fart", lambda rules: rules.moves("33 5TK", over="XY"), "33 5TK", 4),
        ("poker-fart", lambda rules: rules.moves("XY", over="5TK"), "5TK", 1),
        ("poker-fart", lambda rules: rules.unbeatable("XY3", "5TK"), "5TK", 1),
        ("big-two", lambda rules: rules.beats("3H", rules.move("3")), "3", 1),
        ("big-two", lambda rules: rules.readings("34568"), "34568", 1),
    ],
)
def test_suits_are_asked_for_where_they_decide(game, ask, text, column):
    with pytest.raises(outplay.SuitsNeededError, match="depends on the suits") as caught:
        ask(outplay.load(game))
    assert (caught.value.text, caught.value.column) == (text, column)


@pytest.mark.parametrize(
    ("mine", "theirs", "move"),
    [
        ("33A", "2", "33"),
        ("33A", "22", None),
        ("33", "XY", "33"),
        ("555T", "9993", "555T"),
        ("5558T", "9993", "T"),
        ("2223", "3333", "3222"),
    ],
)
def test_unbeatable(landlords, mine, theirs, move):
    assert landlords.unbeatable(mine, against=theirs) == (move and landlords.move(move))


def test_a_table_must_be_a_combination(landlords):
    for ask in (landlords.beats, landlords.explain, landlords.moves):
        with pytest.raises(outplay.NoCombinationError, match="on the table, 34 is no combination"):
            ask("55", "34")


def test_a_list_past_the_limit_is_refused_and_never_cut_short(house, monkeypatch):
    monkeypatch.setattr(outplay.limits, "MOVES", 5000)
    rules = house("{extends: big-two, combinations: {straight: {length: 5..7}}}")
    deck = " ".join(rank + suit for rank in "3456789" for suit in "DCHS")
    with pytest.raises(outplay.LimitError, match="more than the limit of 5,000 moves"):
        rules.moves(deck)
    assert len(rules.moves("3S 3H")) == 3


def test_the_largest_tables_work(house):
    ranks = " ".join(f"R{number}" for number in range(1, 25))
    rules = house(f"""
        deck: {{ranks: {ranks}, suits: A B C D E F, copies: 4}}
        orders: {{run: {ranks}, suit: A B C D E F}}
        combinations:
          set: {{same: 1..}}
          run: {{same: 1, length: 3.., suits: same, compare: [rank, suit]}}
    """)
    assert rules.beats("R1 " * 24, "R24 " * 23)
    assert rules.beats(ranks.replace(" ", "F ") + "F", ranks.replace(" ", "E ") + "E")
    hand = " ".join(f"R{number}{suit}" for number in range(1, 25) for suit in "ABC")
    assert len(rules.moves(hand)) == 24 * 7 + 3 * sum(range(1, 23))
