"""The ruleset language as docs/language.md defines it, read in the slowest and most obvious way.

It shares no code with the engine. It takes a ruleset as plain YAML data, and a card as (rank, suit).
"""

from collections import Counter
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

import yaml

from support import ROOT


class Reading(NamedTuple):
    name: str
    cards: tuple
    body: tuple
    top: str
    key: tuple


def bundled(name):
    [path] = ROOT.glob(f"rulesets/*/{name}.yaml")
    data = yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)
    return _merged(bundled(data["extends"]), data) if "extends" in data else data


def _merged(base, change):
    if not (isinstance(base, dict) and isinstance(change, dict)):
        return change
    return base | {key: _merged(base.get(key), value) for key, value in change.items()}


def words(value):
    return value if isinstance(value, list) else str(value).split()


def in_range(number, text):
    low, dots, high = str(text).partition("..")
    return int(low) <= number <= (int(high or 999) if dots else int(low))


def subsets(cards):
    """Each distinct part of some cards, the empty one aside."""
    counts = Counter(cards)
    for choice in product(*(range(count + 1) for count in counts.values())):
        if any(choice):
            yield tuple(card for card, count in zip(counts, choice, strict=True) for _ in range(count))


@cache
def _parts(ranks):
    return list(subsets(ranks))


def text_of(cards):
    return " ".join(rank + (suit or "") for rank, suit in cards)


def cards_of(names):
    return tuple((name[0], name[1:] or None) for name in names)


class Oracle:
    def __init__(self, data):
        self.data = data
        deck, orders = data["deck"], data.get("orders", {})
        ranks, jokers = words(deck["ranks"]), words(deck.get("jokers", ""))
        self.listed = ranks + jokers
        pack = [*product(ranks, words(deck.get("suits", "")) or [None]), *((joker, None) for joker in jokers)]
        gone = words(deck.get("without", ""))
        pack = [card for card in pack if card[0] not in gone and text_of([card]) not in gone]
        held = {rank for rank, _ in pack}
        orders = {"rank": self.listed, "suit": deck.get("suits", "")} | orders
        self.suits = words(orders.pop("suit"))
        self.orders = {name: [r for r in self.ranks(order) if r in held] for name, order in orders.items()}
        self.deck = self.sort(pack * int(deck.get("copies", 1)))
        self.combinations = data["combinations"]
        self.readings = cache(self._readings)
        self._bodies = cache(self._bodies)
        self.all_plays = cache(self.all_plays)
        self._runs = cache(self._runs)
        self._keys = cache(self._keys)

    def sort(self, cards):
        return tuple(sorted(cards, key=lambda c: (self.orders["rank"].index(c[0]), self._suit_place(c[1]))))

    def _suit_place(self, suit):
        return self.suits.index(suit) if suit else -1

    def ranks(self, value):
        found = []
        for word in words(value):
            low, dots, high = word.partition("..")
            found += self.listed[self.listed.index(low) : self.listed.index(high) + 1] if dots else [word]
        return found

    def holds(self, *plays):
        """Whether one deck has all of these cards at once."""
        return not Counter(card for cards in plays for card in cards) - Counter(self.deck)

    def all_plays(self):
        """Every reading of every set of cards. For tiny decks only."""
        return [reading for cards in subsets(self.deck) for reading in self.readings(cards)]

    def _readings(self, cards):
        return [reading for name in self.combinations for reading in self._as(name, self.sort(cards))]

    def _as(self, name, cards):
        rule = self.combinations[name]
        found = []
        for body, top, strength in self._bodies(name, tuple(rank for rank, _ in cards)):
            suits = {suit for rank, suit in cards if rank in body}
            one_suit = len(suits) == 1 and None not in suits
            named = [card for card in cards_of(words(rule.get("cards", ""))) if card[1]]
            if rule.get("suits") == ("mixed" if one_suit else "same") or Counter(named) - Counter(cards):
                continue
            if any(self._as(other, cards) for other in words(rule.get("unless", ""))):
                continue
            top_suit = max(self._suit_place(suit) for rank, suit in cards if rank == top)
            parts = {"rank": strength, "suit": top_suit, "size": len(cards)}
            found.append(Reading(name, cards, body, top, tuple(parts[part] for part in self.compare(name))))
        return found

    def compare(self, name):
        rule = self.combinations[name]
        default = [] if "same" not in rule else ["size", "rank"] if ".." in str(rule["same"]) else ["rank"]
        return words(rule.get("compare", default))

    def _bodies(self, name, ranks):
        rule = self.combinations[name]
        order = self.orders[rule.get("order", "run" if "length" in rule else "rank")]
        allowed = set(self.ranks(rule.get("ranks", order))) & set(order)
        found = []
        for body in _parts(ranks) if "kickers" in rule else [ranks]:
            if "length" in rule:
                shape = self._runs(name).get(tuple(sorted(body)))
            else:
                shape = (
                    self._plain_body(rule, body)
                    and set(body) <= allowed
                    and (max(map(order.index, body)), [])
                )
            if shape and set(body) <= allowed:
                strength, lengthening = shape
                kickers = Counter(ranks) - Counter(body)
                if "kickers" not in rule or self._kickers_fit(rule["kickers"], kickers, body, lengthening):
                    found.append((body, order[strength], strength))
        return found

    def _runs(self, name):
        """By its sorted ranks, each run's place in the order and the cards that would lengthen it."""
        rule = self.combinations[name]
        order = self.orders[rule.get("order", "run")]
        runs = {}
        for width in (width for width in range(8, 0, -1) if in_range(width, rule["same"])):
            of_width = {}
            for start, end in combinations(range(len(order) + 1), 2):
                if in_range(end - start, rule["length"]):
                    body = tuple(sorted(order[start:end] * width))
                    beyond = [[order[place]] * width for place in (start - 1, end) if 0 <= place < len(order)]
                    of_width[body] = end - 1, beyond + of_width.get(body, (0, []))[1]
            runs |= of_width
        return runs

    def _plain_body(self, rule, body):
        if "same" in rule:
            return len(set(body)) == 1 and in_range(len(body), rule["same"])
        if "cards" in rule:
            return Counter(body) == Counter(card[0] for card in words(rule["cards"]))
        return in_range(len(body), rule["any"])

    def _kickers_fit(self, rule, kickers, body, lengthening):
        each = len(set(body)) if "per-rank" in rule else 1
        barred = rule.get("never-together", [])
        barred = [words(cards) for cards in (barred if isinstance(barred, list) else [barred])]
        if str(rule.get("extend-run")).lower() == "false":
            barred += lengthening
        return (
            any(
                all(count % width == 0 for count in kickers.values())
                and kickers.total() % (width * each) == 0
                and in_range(kickers.total() // (width * each), rule.get("count", rule.get("per-rank")))
                for width in range(1, 9)
                if in_range(width, rule.get("same", 1))
            )
            and (str(rule.get("share-rank")).lower() == "true" or not set(kickers) & set(body))
            and set(kickers) <= set(self.ranks(rule.get("ranks", self.listed)))
            and max(kickers.values(), default=0) <= int(rule.get("most-of-a-rank", 999))
            and all(Counter(cards) - kickers for cards in barred)
        )

    def beats(self, play, table, without_edge=None):
        return self.like_on_like(play, table) or self.across(play, table, without_edge or ())

    def like_on_like(self, play, table):
        if self._group(play) != self._group(table):
            return False
        mode = self.combinations[play.name].get("like-on-like", self.data.get("like-on-like", "higher"))
        if mode == "exactly-next":
            return play.key == min(
                (key for key in self._keys(self._group(table)) if key > table.key), default=0
            )
        return play.key > table.key or (mode == "higher-or-equal" and play.key == table.key)

    def _group(self, play):
        return play.name, None if "size" in self.compare(play.name) else len(play.cards)

    def _keys(self, group):
        return {play.key for play in self.all_plays() if self._group(play) == group}

    def across(self, play, table, left_out=()):
        """Whether a ladder or an edge says that the play beats the table."""
        for rungs in self.data.get("ladders", {}).values():
            for index, rung in enumerate(rungs):
                if self.selects(rung, play) and self.selects(rungs[:index], table):
                    return True
        for name, edge in self.data.get("beats", {}).items():
            if name not in left_out and self.selects(edge["by"], play):
                others = edge["over"] == "others"
                if not self.selects(edge["by"], table) if others else self.selects(edge["over"], table):
                    return True
        return False

    def selects(self, side, play):
        ladders = self.data.get("ladders", {})
        if isinstance(side, list):
            return any(self.selects(term, play) for term in side)
        if isinstance(side, str):
            return self.selects(ladders[side], play) if side in ladders else side == play.name
        if "ladder" in side:
            rungs = ladders[side["ladder"]]
            return self.selects(rungs[rungs.index(side["from"]) if "from" in side else 0 :], play)
        return (
            side["combination"] == play.name
            and in_range(len(play.cards), side.get("size", "1.."))
            and play.top in self.ranks(side.get("ranks", self.listed))
        )

    def preferred(self, cards):
        """The readings that tie for first, before the choice among bodies of one combination and key."""
        found = self.readings(cards)
        for name in words(self.data.get("prefer", "")):
            if listed := [reading for reading in found if reading.name == name]:
                found = listed
                break
        found = [r for r in found if all(self.beats(r, other) for other in found if other is not r)] or found
        found = [r for r in found if r.key == max(other.key for other in found)]
        return [r for r in found if r.name == found[0].name]
