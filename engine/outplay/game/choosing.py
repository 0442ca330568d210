"""Works out which held cards and which reading a player means, or why the move is refused."""

from collections import Counter
from collections.abc import Callable
from itertools import islice, product
from math import prod

from outplay import limits
from outplay.errors import IllegalMoveError, LimitError, SuitsNeededError
from outplay.evaluate import verdicts
from outplay.evaluate.compiled import Compiled
from outplay.evaluate.near_misses import why_not
from outplay.evaluate.open_suits import fillings_of
from outplay.evaluate.plays import Play, worlds_of
from outplay.kernel.core import NO_SUIT, card_of, rank_of, suit_of
from outplay.kernel.values import Move
from outplay.phrases import counted, listed


def choose(
    rules: Compiled, play: Play, seat: int, held: bytes, table: Move | None, allows: Callable[[Move], bool]
) -> Move:
    """`allows` is the game's one check. All else here only finds candidates for it, or words."""
    candidates = [play._replace(cards=cards) for cards in _held_as(rules, play, seat, held)]
    legal: list[Move] = []
    for candidate in candidates:
        moves = (rules.move(core, candidate.cards, False) for core in worlds_of(rules, candidate)[0])
        legal += islice(filter(allows, moves), 1)
    if len(legal) == 1:
        return legal[0]
    if legal:
        shown = [*map(str, legal[:8]), *([f"{len(legal) - 8} others"] if len(legal) > 8 else [])]
        column = next((column for rank, column in play.bare_columns if rules.suited_ranks >> rank & 1), 1)
        raise SuitsNeededError(
            "it matters which cards are meant", play.text, column, f"choose {listed(shown, 'or')}"
        )
    readable = next((candidate for candidate in candidates if any(worlds_of(rules, candidate))), None)
    if readable is None or table is None:
        raise IllegalMoveError(why_not(rules, candidates[0]).words, "no-combination")
    shown_table = Play(table._cards, str(table), family=rules.patterns[table._core].family)
    raise IllegalMoveError(str(verdicts.explain(rules, readable, shown_table)), "does-not-beat")


def _held_as(rules: Compiled, play: Play, seat: int, held: bytes) -> list[bytes]:
    """Each way, up to interchangeable cards, that the hand has the cards named."""
    left = Counter(held)
    taken: list[int] = []
    wanted: Counter[int] = Counter()
    for card in play.cards:
        # A hand that was given without suits has whichever suit a player names.
        match = next((c for c in (card, card_of(rank_of(card))) if left[c]), None)
        if suit_of(card) == NO_SUIT:
            wanted[rank_of(card)] += 1
        elif match is None:
            raise _not_held(rules, play, seat, held, card)
        else:
            left[match] -= 1
            taken.append(match)
    choices = []
    for rank, count in wanted.items():
        cards = bytes(card for card in sorted(left.elements()) if rank_of(card) == rank)
        if len(cards) < count:
            raise _not_held(rules, play, seat, held, card_of(rank))
        choices.append(_distinct_picks(rules, cards, count))
    if prod(map(len, choices)) > limits.SUIT_CHOICES:
        raise LimitError(
            f"these could be more than the limit of {limits.SUIT_CHOICES:,} choices of cards; give the suits"
        )
    return [bytes(sorted([*taken, *b"".join(choice)])) for choice in product(*choices)]


def _distinct_picks(rules: Compiled, cards: bytes, count: int) -> list[bytes]:
    rank = rank_of(cards[0])
    if not rules.suited_ranks >> rank & 1:
        return [cards[:count]]
    hand = rules.deck._replace(supply=bytes(cards.count(card) for card in range(256)))
    bare = cards.count(card_of(rank))
    picks: dict[bytes, bytes] = {}
    for without_suit in range(min(bare, count) + 1):
        for pick in fillings_of(rank, count - without_suit, hand, b""):
            if len(pick := pick + bytes([card_of(rank)]) * without_suit) == count:
                picks.setdefault(bytes(sorted(pick.translate(rules.kinds))), pick)
    return list(picks.values())


def _not_held(rules: Compiled, play: Play, seat: int, held: bytes, card: int) -> IllegalMoveError:
    name = rules.name_cards(bytes([card]))[0]
    has = sum(other == card or card_of(rank_of(other)) == card for other in held)
    lack = f"only {counted(has, 'card')} of {name}" if has else f"no {name}"
    return IllegalMoveError(
        f"seat {seat} does not hold {rules.write_cards(play.cards)}: it has {lack}", "not-held"
    )
