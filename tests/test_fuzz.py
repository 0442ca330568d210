"""Seeded damage to good input gives a result or an OutplayError, and nothing else."""

import random
import re
from contextlib import suppress

import pytest
from outplay.tools.analysis.deck_moves import DeckMoves
from outplay.tools.diff.compare import compare
from outplay.tools.lint import report
from outplay.tools.lint.run import lint
from outplay.tools.sheet.compose import compose
from outplay.tools.starter import starter

import outplay

WHOLE = """\
format: 1
name: small
deck: {ranks: 3 4 5 T, suits: H S, jokers: X Y, copies: 2, without: 4H}
orders: {rank: 3..T X Y, suit: H S, run: T 3 4 5 T}
options:
  low: {default: 2, values: 2..3, note: a}
  odd: {default: false, when: {true: {combinations: {pair: null}}}}
combinations:
  one: {same: 1, compare: [rank, suit], title: b}
  pair: {same: 2, ranks: 3..T, unless: kings, like-on-like: exactly-next}
  run:
    same: 1
    length: $low..
    order: run
    kickers: {count: 0..1, same: 2, never-together: [[X, Y]], extend-run: false}
  kings: {cards: X Y}
  flush: {any: 3, suits: same}
ladders:
  top: [flush, [kings, {combination: pair, size: 2, ranks: T}]]
beats:
  win: {by: {ladder: top, from: kings}, over: others}
prefer: [run, flush]
play:
  players: 3
  deal: {each: [3, 3, 3], kitty: 1, aside: 8, show-kitty: true}
  teams: {boss: declarer, rest: others}
  first: {holder: 3H, tie: lowest-seat}
  auction: {bids: 1..2, all-pass: redeal}
  ends: team-out
  points: {5: 5}
score:
  terms:
    stake: bid * 2 ^ plays(all, top) - min(taken(rest), 1.5)
  total: if won(team) and not held then stake else -stake / cards(all)
intended: {ring: {cycle: [one]}}
examples:
  - {hand: 33, is: pair, why: c, with: {odd: false}}
  - {hand: XY, beats: 3S}
  - {hands: [3S, 4S, 5S], turns: [3S, 4S, 5S], scores: [1, 0.5, -1], first: 0, bid: 2}
"""
VARIANT = """\
extends: small.yaml
options: {low: 3, odd: null}
deck: {ranks: 4 5 T, jokers: X, without: null}
combinations: {flush: null, one: {any: 1}, run: {kickers: {per-rank: 1}}}
ladders: {top: {one: {below: kings}, pair: null}}
beats: {win: {by: [top, one], over: {combination: run, size: 3..}}}
"""
RICH = """\
deck: {ranks: 3 4 5 T, suits: H S, jokers: X Y, copies: 2}
options:
  level: {default: 3, values: 3 4 5}
  wild: {default: X, values: X Y, drawn: true}
orders: {rank: {lift: $level, ranks: 3..Y}, suit: H S, run: 3..T}
wilds: {cards: $wild $levelH, stand-for: 3..T}
combinations:
  one: {same: 1, wilds: none}
  soft: {same: 3, wilds: needed, kickers: {count: 2, fewer-last: true}}
  run: {same: 1, windows: [T34, 345], only: last-cards}
  winged: {same: 2, kickers: {count: 2, consecutive: true}}
  both: {parts: [{same: 2..3, ranks: 3..5}, {same: 1, length: 2}], only: answer}
beats:
  cut: {by: [both, {combination: one, ranks: 3, suits: S}], over: others}
variables:
  turned: {reverses: 3..T, lasts: trick, start: false, note: a}
  gain: {start: 0, lasts: match}
  stage: {option: level}
play:
  players: 3
  deal: {each: 5, aside: rest}
  teams: {boss: declarer, rest: others}
  auction: {bids: 1..2, calls: grab, turns: one-each-then-opener, all-pass: no-bid}
  partner: shown-card
  passing: binding
  ends: one-left
  forbid: {low: last and holds(X) and not follows-suit}
  must: {high: highest or same-rank or overlaps or cards(next) > 1}
  out-of-turn: is(both) and table-is(one)
  triggers:
    turn: {if: size >= 3 and table-holds(3H), set: {turned: not turned}, then: skip}
    foul: {if: last and lowest and table-size = 1, drop: beaten, then: end-trick}
    win: {at: trick, if: not opening, set: {gain: gain + mover}}
    luck: {at: deal, if: in-hand(soft) > 0 and in-hand(T) = 2, then: [go-out, end-deal]}
score: {total: gain - place / 2}
match:
  first: previous-place = 1
  exchanges:
    gift: {from: previous-place = 3, to: previous-place = 1, cards: 2, except: X, return: 3..5,
           return-except: 4S, unless-they-hold: Y Y, giver-leads: true}
  show-exchanges: true
  set: {stage: stage + won, gain: gain + deals}
  ends: total > 5
  deals: 3
"""
PIECES = [
    *(
        "null",
        "[]",
        "{}",
        '""',
        "0",
        "-1",
        "1..",
        "..",
        "250",
        "9" * 5000,
        "1.5",
        "²",
        "٣",
        "$",
        "$low",
        "true",
        "[[]]",
    ),
    *(
        "{a: b}",
        "[null]",
        "{null: null}",
        "*a",
        "&a",
        "!a",
        "?",
        "|",
        "-",
        ":",
        ",",
        "\t",
        "\n",
        "\n  ",
        "#",
        "：",
        "𝟛",
    ),
    *(
        '"\\ud800"',
        '"\\0"',
        "\ufeff",
        "pass",
        "as",
        "3+4",
        "3*",
        "王炸",
        "黑桃",
        "suit",
        "others",
        "nothing",
        "house.yaml",
    ),
]


def damaged(rng, text):
    tokens = (
        re.findall(r"[\w$.-]+|\{[^{}]*\}(?=\n)|.|\n", text)
        if rng.random() < 0.3
        else re.findall(r"[\w$.-]+|.|\n", text)
    )
    words = [index for index, token in enumerate(tokens) if len(token) > 1 or token.isalnum()]
    for _ in range(rng.choice([1, 1, 2, 3])):
        index = rng.choice(words) if rng.random() < 0.85 else rng.randrange(len(tokens))
        tokens[index] = rng.choice(["", rng.choice(PIECES), rng.choice(PIECES), tokens[rng.choice(words)]])
    lines = "".join(tokens).split("\n")
    if rng.random() < 0.2:
        del lines[rng.randrange(len(lines))]
    return "\n".join(lines).encode()


@pytest.mark.parametrize(("text", "quick"), [(WHOLE, 60), (VARIANT, 25)], ids=["whole", "variant"])
def test_rulesets(save, seeds, text, quick):
    parent = outplay.load(save(WHOLE, "small.yaml"))
    assert outplay.load(save(text))
    outcomes = set()
    for seed in seeds(100, quick=quick):
        data = damaged(random.Random(seed), text)
        print("seed", seed)
        findings = lint(save(data))
        assert all(
            line.isprintable() for f in findings for line in report.as_text(f, lambda t, _: t).split("\n")
        )
        try:
            rules = outplay.load("house.yaml")._compiled
        except outplay.RulesetError:
            outcomes.add("refused")
            assert "error" in [finding.problem.level for finding in findings]
        else:
            outcomes.add("loaded")
            assert compose(DeckMoves(rules)).sections
            assert "extends: a" in starter("a", "a", rules)
            assert any(compare(parent._compiled, rules)) == any(compare(rules, parent._compiled))
    assert outcomes == {"loaded", "refused"}


def random_match(rules, rng):
    match = rules.match(rng.randrange(100), deals=3)
    for _ in range(400):
        if not match.is_over:
            match.play(rng.choice(match.legal_moves()))
    return match


def test_rulesets_with_conditions_play_matches(save, seeds):
    assert random_match(outplay.load(save(RICH)), random.Random(0)).is_over
    outcomes = set()
    for seed in seeds(150):
        rng = random.Random(seed)
        print("seed", seed)
        try:
            rules = outplay.load(save(damaged(rng, RICH)))
            match = random_match(rules, rng)
            match.games[0].playouts(1, seed), rules.deal(seed).playouts(2, seed), match.view(0)
            record, scores = match.record(), match.scores
        except outplay.RulesetError:
            outcomes.add("refused")
        else:
            outcomes.add("played")
            assert outplay.replay_match(record, rules=rules).scores == scores
    assert outcomes == {"played", "refused"}


def test_records_of_matches_and_of_their_deals(save, seeds):
    rules = outplay.load(save(RICH))
    matches = [random_match(rules, random.Random(seed)) for seed in range(4)]
    outcomes = set()
    for seed in seeds(300, quick=100):
        rng = random.Random(seed)
        match = rng.choice(matches)
        source, replay = rng.choice([(match, outplay.replay_match), (match.game, outplay.replay)])
        print("seed", seed)
        try:
            again = replay(damaged(rng, source.record()).decode(), rules=rules)
        except outplay.OutplayError as error:
            outcomes.add(type(error))
        else:
            outcomes.add(None)
            assert replay(again.record(), rules=rules).record() == again.record()
    assert outcomes - {outplay.ArgumentError} == {None, outplay.RecordError, outplay.IllegalTurnError}


@pytest.mark.parametrize(
    ("name", "dialect"),
    [
        ("poker-fart", None),
        ("big-two", None),
        ("daifugo", None),
        ("guandan", None),
        ("poker-fart", "douzero"),
    ],
)
def test_notation(seeds, name, dialect):
    rules = outplay.load(name, dialect=dialect)
    pieces = [
        *"335TKAXYDSH♠♥ ,-+=*、2",
        "10",
        " as ",
        "AS",
        "pair",
        "黑桃",
        "王炸",
        "pass",
        "\ufe0f",
        "ß",
        "\0",
        "\ud800",
        "㍿",
        "½",
    ]
    read, tried = 0, seeds(1500, quick=300)
    for seed in tried:
        rng = random.Random(seed)
        text = "".join(rng.choices(pieces[: rng.choice([12, 99])], k=rng.randint(0, 6)))
        for ask in (rules.move, rules.moves):
            with suppress(outplay.OutplayError):
                ask(text)
        for ask in (rules.explain, rules.unbeatable, rules.moves):
            with suppress(outplay.OutplayError):
                ask(*rng.sample([text, "3S"], 2))
        with suppress(outplay.OutplayError):
            hand = rules.hand(text)
            read += 1
        assert not read or rules.hand(str(hand)) == hand
    assert read > len(tried) / 15


def test_records(seeds, doudizhu, poker_fart):
    redealt = doudizhu.deal(seed=7)
    for move in ["pass"] * 3 + ["bid 1", "pass", "pass"]:
        redealt.play(move)
    redealt.play(redealt.legal_moves()[0])
    position = poker_fart.position(["5S 3H", "", "KH KH", "X"], 2, table="4S", played_by=0)
    position.play("K")
    outcomes = set()
    for seed in seeds(400, quick=150):
        rng = random.Random(seed)
        game, rules = rng.choice([(redealt, doudizhu), (position, poker_fart)])
        try:
            replayed = outplay.replay(
                damaged(rng, game.record()).decode(), rules=rules if seed % 20 else None
            )
        except outplay.RecordError as error:
            outcomes.add(type(error))
        else:
            outcomes.add(None)
            assert outplay.replay(replayed.record(), rules=rules).history == replayed.history
    assert outcomes == {None, outplay.RecordError, outplay.IllegalTurnError}
