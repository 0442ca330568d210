"""Checks the cards and points that a deal ended with, and finds cards to stand for those that were only counted."""

from collections import defaultdict
from math import gcd

from outplay import limits
from outplay.errors import LimitError
from outplay.language import words
from outplay.messages import Message, Text, card_count

from .bounds import Bounds
from .ending import Ending


def hands_left(bounds: Bounds, ending: Ending, out: tuple[int, ...] | None) -> list[bytes]:
    """Cards for each seat that agree with every fact. `out` is None if the score does not ask who went out."""
    hands, held = ending.hands(), ending.get("held")
    kind, counts = ("hands", tuple(map(len, hands))) if hands else ("cards", ending.get("cards"))
    found = []
    for seat in range(bounds.game.players):
        sizes = _sizes(bounds, ending, seat, out)
        if counts and counts[seat] not in sizes:
            raise ending.error(kind, _wrong_size(ending.player(seat), counts[seat], sizes))
        sizes = range(counts[seat], counts[seat] + 1) if counts else sizes
        cards = (
            _worth(bounds, held[seat], sizes) if held else hands[seat] if hands else bounds.deck[: sizes[0]]
        )
        if cards is None:
            assert held
            raise ending.error("held", _wrong_points(ending.player(seat), held[seat], sizes))
        found.append(cards)
    if counts and (left := sum(counts) + (ending.one("stock") or 0)) > bounds.in_play:
        reason = Message(
            "{left} cards are left, and only {dealt} were dealt", left=left, dealt=bounds.in_play
        )
        raise ending.error(kind, reason)
    return found


def _sizes(bounds: Bounds, ending: Ending, seat: int, out: tuple[int, ...] | None) -> range:
    """How many cards a seat can have left."""
    if out and seat in out and not bounds.has_effect(words.GO_OUT):
        return range(1)
    needs_a_card = out is not None and seat not in (*out, *(ending.get("dropped") or ()))
    least = int(needs_a_card and not bounds.allows_empty_hands)
    return range(least, max(least, bounds.most_cards(seat, ending.one("declarer"))) + 1)


def _wrong_size(seat: Text, count: int, sizes: range) -> Message:
    if not count:
        return Message("{seat} has no cards left, and yet did not go out", seat=seat)
    if not sizes[-1]:
        return Message("{seat} went out, so it cannot have {cards} left", seat=seat, cards=card_count(count))
    return Message(
        "{seat} cannot have {cards} left, since it gets only {most}",
        seat=seat,
        cards=card_count(count),
        most=sizes[-1],
    )


def _wrong_points(seat: Text, points: int, sizes: range) -> Message:
    if not sizes[-1]:
        return Message("{seat} has no cards left, so it can hold no points", seat=seat)
    return Message("no cards that {seat} could have left are worth {points}", seat=seat, points=points)


def cards_aside(bounds: Bounds, ending: Ending) -> bytes:
    points = ending.one("aside-points")
    cards = b"" if points is None else _worth(bounds, points, range(bounds.aside, bounds.aside + 1))
    if cards is None:
        reason = Message(
            "no {cards} of this deck can be worth {points}", cards=card_count(bounds.aside), points=points
        )
        raise ending.error("aside-points", reason)
    return cards


def _worth(bounds: Bounds, points: int, sizes: range) -> bytes | None:
    """The fewest cards of the deck that are worth so much, and whose number is one of the sizes."""
    by_points: dict[int, bytearray] = defaultdict(bytearray)
    for card, each in zip(bounds.deck, bounds.points, strict=True):
        by_points[each].append(card)
    blanks = bytes(by_points.pop(0, b""))
    found = {(0, 0): b""}
    for each, cards in by_points.items():
        if len(found) > limits.SEARCH_STEPS:
            reason = Message(
                "the points of these cards add up in more ways than the limit of {limit:,}",
                limit=limits.SEARCH_STEPS,
            )
            raise LimitError(reason)
        found = {
            (size + more, total + more * each): taken + bytes(cards[:more])
            for (size, total), taken in found.items()
            for more in range(min(len(cards), sizes[-1] - size) + 1)
        }
    for size in range(max(0, sizes[0] - len(blanks)), sizes[-1] + 1):
        if (size, points) in found:
            return bytes(sorted(found[size, points] + blanks[: max(0, sizes[0] - size)]))
    return None


def check_points(bounds: Bounds, ending: Ending) -> None:
    """The points that were given must be those of the deck, less any in places that were not asked about."""
    taken, held, hands = ending.get("taken"), ending.get("held"), ending.hands()
    if hands:
        held = tuple(sum(bounds.game.flow.points[card] for card in hand) for hand in hands)
    step = gcd(*bounds.points)
    for points in taken or ():
        if points % step:
            reason = Message(
                "points come in steps of {step}, so no tricks are worth {points}", step=step, points=points
            )
            raise ending.error("taken", reason)
    if not (taken or ending.get("held")):
        return
    aside = ending.one("aside-points")
    given, in_deck = sum(taken or ()) + sum(held or ()) + (aside or 0), sum(bounds.points)
    has_others = bounds.stock or bounds.has_key("discard") or (bounds.aside and aside is None)
    is_whole = taken and held and not has_others
    if given != in_deck if is_whole else not bounds.least_points <= given <= bounds.most_points:
        reason = Message(
            "the points in tricks and in hands add up to {given:,}, and the deck has {in_deck:,}",
            given=given,
            in_deck=in_deck,
        )
        raise ending.error("taken" if taken else "held", reason)
