"""Which orders in a ruleset file the fingerprint counts, as docs/records.md lists them."""

import json
from functools import reduce

import pytest
import yaml

RULES = """
deck: {ranks: [3, 4, 5, 6, 7], copies: 4}
options: {a: {default: false}, b: {default: true}}
combinations: {solo: {same: 1}, pair: {same: 2}, trio: {same: 3}, two: {any: 2}, twin: {same: 2}}
prefer: [pair, two]
ladders: {big: [pair, trio], small: [solo, trio]}
beats: {one: {by: trio, over: two}, other: {by: twin, over: solo}}
variables: {up: {start: 0, lasts: match}, down: {start: 1, lasts: match}}
play:
  players: 2
  deal: {each: 5, aside: rest}
  teams: {left: [0], right: [1]}
  forbid: {low: up and holds(3), high: down and holds(7)}
  must: {beat: not pass, long: size > 1}
  triggers:
    first: {if: holds(4), set: {up: 1, down: 2}}
    second: {if: holds(5), then: skip}
score: {terms: {x: won, y: up}, total: x + y}
match:
  set: {up: 2, down: 3}
  exchanges:
    tax: {from: previous-place = 2, to: previous-place = 1}
    gift: {from: previous-place = 1, to: previous-place = 2}
"""
COUNTS = [
    "combinations",
    "variables",
    "prefer",
    "play.must",
    "play.triggers",
    "play.triggers.first.set",
    "match.exchanges",
]
DOES_NOT = ["options", "ladders", "beats", "play", "play.teams", "play.forbid", "score.terms", "match.set"]


def fingerprint(rules):
    return next(line for line in rules.deal(1).record().splitlines() if line.startswith("fingerprint"))


def test_combinations_of_different_cards_may_be_reordered(house):
    data = yaml.safe_load(RULES.replace("{any: 2}, twin: {same: 2}", "{any: 5}, twin: {same: 4}"))
    before = fingerprint(house(json.dumps(data)))
    data["combinations"] = dict(reversed(data["combinations"].items()))
    assert fingerprint(house(json.dumps(data))) == before


@pytest.mark.parametrize("path", COUNTS + DOES_NOT)
def test_the_fingerprint_counts_only_some_orders(house, path):
    data = yaml.safe_load(RULES)
    before = fingerprint(house(json.dumps(data)))
    *parents, key = path.split(".")
    parent = reduce(dict.get, parents, data)
    part = parent[key]
    parent[key] = part[::-1] if isinstance(part, list) else dict(reversed(part.items()))
    assert (fingerprint(house(json.dumps(data))) != before) == (path in COUNTS)
