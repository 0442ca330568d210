"""How a game begins, checked against the rules and the deck."""

import os
from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from outplay.errors import ArgumentError, TooManyCardsError
from outplay.evaluate import queries
from outplay.evaluate.compiled import Compiled
from outplay.evaluate.plays import Play, hand_of, play_of
from outplay.game.rulebook import Rulebook
from outplay.kernel.core import card_of, rank_of
from outplay.kernel.values import Hand, Move
from outplay.phrases import quoted


class Deal(NamedTuple):
    piles: tuple[bytes, ...]
    """Each seat's cards, and then the kitty."""
    first: int


class Opening(NamedTuple):
    kind: Literal["deal", "position", "duel"]
    deals: tuple[Deal, ...] = ()
    """The deals that are known. If the game needs more, they come from the seed."""
    seed: int | None = None
    declarer: int = 0
    bid: int = 0
    table: Move | None = None
    played_by: int = 0


def whole_number(value: object, name: str, least: int, most: int) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__") or not least <= value.__index__() <= most:
        given = repr(value) if isinstance(value, str | bool | float | None) else "this"
        given = str(value) if type(value) is int and abs(value) < 10**20 else given
        raise ArgumentError(f"{name} must be a whole number from {least:,} to {most:,}, not {given[:40]}")
    return int(value.__index__())


def seed_of(seed: object) -> int:
    """Any whole number will do, and None is a fresh one."""
    if seed is None:
        return int.from_bytes(os.urandom(4))
    if isinstance(seed, bool) or not hasattr(seed, "__index__"):
        raise ArgumentError(f"a seed is a whole number, not a value of type {type(seed).__name__}")
    return int(seed.__index__()) % 2**64


def pile_of(rules: Compiled, value: object) -> Play:
    """A seat's cards, which may be none. Suits must be given if some move of theirs depends on them."""
    if isinstance(value, str | Hand | list | tuple) and (len(value) == 0 or value == "-"):
        return Play(b"", "")
    hand = hand_of(rules, value)
    if rules.unknown_suits(hand.cards):
        for move in rules.kernel.moves(rules.hand(hand.cards), None, False, True) or ():
            if move._unsure:
                raise queries.suits_needed(rules, hand, "what this hand can play", (), move._cards)
    return hand


def check_one_deck(rules: Compiled, piles: Sequence[Play]) -> None:
    used: Counter[int] = Counter()
    for pile in piles:
        for card in pile.with_suits or pile.cards:
            for counted in dict.fromkeys((card, card_of(rank_of(card)))):
                used[counted] += 1
                if used[counted] > rules.deck.supply[counted]:
                    name = rules.name_cards(bytes([counted]))[0]
                    cause = f"with the other cards in play this is one {quoted(name)} too many"
                    column = max(0, pile.text.upper().rfind(name)) + 1
                    raise TooManyCardsError(
                        cause, pile.text, column, f"the deck has {rules.deck.supply[counted]}"
                    )


def position(
    book: Rulebook,
    hands: object,
    turn: object,
    table: object,
    played_by: object,
    declarer: object,
    bid: object,
) -> Opening:
    rules, last = book.rules, book.players - 1
    if not isinstance(hands, list | tuple) or len(hands) != book.players:
        raise ArgumentError(f"this game takes a list of {book.players} hands, one for each seat")
    piles = [pile_of(rules, hand) for hand in hands]
    seat = whole_number(turn, "the seat to move", 0, last)
    flow = book.plan.flow
    if bid is not None and not flow.highest_bid:
        raise ArgumentError("this game has no auction, so there is no bid")
    opening = Opening(
        kind="position" if book.play else "duel",
        deals=(Deal((*(pile.cards for pile in piles), b""), seat),),
        declarer=whole_number(declarer, "the declarer's seat", 0, last),
        bid=flow.lowest_bid
        if bid is None
        else whole_number(bid, "the bid", flow.lowest_bid, flow.highest_bid),
    )
    if table is not None:
        laid = play_of(rules, table)
        by = (seat - 1) % book.players if played_by is None else whole_number(played_by, "played_by", 0, last)
        if by == seat:
            raise ArgumentError("the seat to move cannot be the one that played the table")
        opening = opening._replace(table=_table(rules, laid), played_by=by)
        piles.append(laid)
    elif played_by is not None:
        raise ArgumentError("played_by needs a table")
    check_one_deck(rules, piles)
    _check_unfinished(book, [bool(pile.cards) for pile in piles[: book.players]], seat, opening.declarer)
    return opening


def _table(rules: Compiled, table: Play) -> Move:
    cores = queries.table_cores(rules, table)
    if (
        len({rules.relation.answers[core] for core in cores}) > 1
        or len({rules.patterns[c].family for c in cores}) > 1
    ):
        raise queries.suits_needed(rules, table, "what answers this", ())
    return rules.move(cores[0], table.cards, False)


def _check_unfinished(book: Rulebook, holding: list[bool], seat: int, declarer: int) -> None:
    flow = book.plan.flow
    teams = [
        flow.declarer_team if s == declarer and flow.declarer_team >= 0 else t
        for s, t in enumerate(flow.teams)
    ]
    ends = book.play.ends if book.play else "first-out"
    over = {
        "first-out": not all(holding),
        "team-out": {team for team, holds in zip(teams, holding, strict=True) if holds} != set(teams),
        "one-left": sum(holding) < 2,
    }
    if over[ends]:
        raise ArgumentError("with these hands empty the game is over already")
    if not holding[seat]:
        raise ArgumentError(f"seat {seat} has no cards, so it cannot be the one to move")
