"""The deal that a question is about.

A question in a match has the turns of just one deal, and what the earlier deals have left to it. So a turn costs the
same in the hundredth deal as in the first.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import field
from fractions import Fraction
from functools import partial
from typing import Annotated

from annotated_types import Ge, Le, Lt, MaxLen

from outplay import ArgumentError, Card, Game, inner, limits
from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.physical import physical_deck
from outplay.game import match
from outplay.game.compiled_game import compiled_game_of
from outplay.game.deal import deal_from, value_of
from outplay.game.openings import Carried, carried
from outplay.kernel import codes
from outplay.messages import Message

from ...bodies import body
from ...questions import Name
from ...sources import Home, rules_of
from ..replaying import InAGame, check_seat, replay

CardIds = Annotated[list[Annotated[int, Ge(0), Lt(limits.DECK_CARDS)]], MaxLen(limits.DECK_CARDS)]
_BySeat = Annotated[list[int], MaxLen(limits.PLAYERS)]

_WITH_IDS = re.compile(r"(.*) @([0-9]{1,4}(?:,[0-9]{1,4})*)", re.DOTALL)
_EXACT = re.compile(r"-?[0-9]+(/[1-9][0-9]*)?")


@body
class AtTheTable(InAGame):
    """Send the `turns` of the last reply and, in a later deal of a match, the fields of the last deal's `carry`."""

    match: bool = False
    deals: Annotated[int, Ge(1), Le(limits.MATCH_DEALS)] | None = None
    """The most deals of the match, if the rules are not to decide."""
    played: Annotated[int, Ge(0), Lt(limits.MATCH_DEALS)] = 0
    places: _BySeat = field(default_factory=list)
    variables: Annotated[dict[Name, bool | Name | _BySeat], MaxLen(limits.VARIABLES)] = field(
        default_factory=dict
    )
    pack: Annotated[list[Annotated[int, Ge(0), Lt(codes.CARDS)]], MaxLen(limits.DECK_CARDS)] = field(
        default_factory=list
    )
    sums: Annotated[list[Name], MaxLen(limits.PLAYERS)] = field(default_factory=list)


@body
class Carry:
    """What the deals so far leave to the next. It hides nothing."""

    played: int
    places: list[int]
    variables: dict[str, bool | str | list[int]]
    pack: list[int]
    """Under rules that do not shuffle, the order of the cards."""
    sums: list[str]


class Sitting:
    """A deal after the turns of a question, and its place in a match."""

    def __init__(self, home: Home, question: AtTheTable) -> None:
        self.rules = rules_of(home, question)
        self.seat, self.is_a_match, self.number = question.seat, question.match, question.played + 1
        self.seed = match.seed_after(question.seed, question.played)
        compiled = inner.compiled(self.rules)
        self.most_deals = match.most_deals(compiled, question.deals) if question.match else 1
        if question.played:
            before = _carried(compiled, question)
            self.game = Game(deal_from(match.rules_after(compiled, before), self.seed, before))
        else:
            self.game = self.rules.deal(self.seed)
        check_seat(self.game, self.seat)
        self._sums = list(map(Fraction, question.sums if question.played else [0] * len(self.game.hands)))
        replay(question.turns, partial(take, self.game))
        self._turns, self._replayed = question.turns, inner.deal_of(self.game).log.turns

    @property
    def turns(self) -> list[str]:
        """The text of each turn. One whose physical cards were chosen ends in their ids, as in "55 @8,10"."""
        deal = inner.deal_of(self.game)
        new = {turn: str(move) for turn, (_, move) in enumerate(self.game.history) if turn >= self._replayed}
        for turn in new.keys() & deal.extras.chosen.keys():
            # Cards that were given at once are a turn each, and each of those turns has all their ids.
            gone = [n for n in deal.tracker().summary()[1].get(turn, ()) if n in deal.extras.chosen[turn]]
            if own := gone if deal.turns()[turn][1] else gone[:1]:
                new[turn] += f" @{','.join(map(str, own))}"
        return [*self._turns, *new.values()]

    @property
    def sums(self) -> list[Fraction]:
        """Each seat's sum over the deals that are over."""
        scores = self.game.scores or [0] * len(self._sums)
        return [before + score for before, score in zip(self._sums, scores, strict=True)]

    @property
    def carry(self) -> Carry | None:
        """None unless this deal is over and another follows."""
        deal = inner.deal_of(self.game)
        if not deal.is_over() or match.ends_the_match(deal, self.number, self.most_deals):
            return None
        left, rules = match.left_by(deal), inner.compiled(self.rules)
        by_name = {variable.name: variable for variable in deal.compiled_game.variables}
        values = {name: value_of(rules, by_name[name], row) for name, row in left.variables}
        return Carry(
            played=self.number,
            places=list(left.places),
            variables={name: list(v) if isinstance(v, tuple) else v for name, v in values.items()},
            pack=list(left.pack),
            sums=list(map(str, self.sums)),
        )


def take(game: Game, turn: str) -> None:
    """Takes a turn that is written as `Sitting.turns` has it."""
    if found := _WITH_IDS.fullmatch(turn):
        game.play(found[1], cards=cards_with(game, list(map(int, found[2].split(",")))))
    else:
        game.play(turn)


def cards_with(game: Game, ids: Sequence[int]) -> list[Card]:
    deck = physical_deck(inner.compiled(game)).cards
    if not all(0 <= n < len(deck) for n in ids):
        raise ArgumentError(Message("the ids of this deck's cards are 0 to {last}", last=len(deck) - 1))
    return [deck[n] for n in ids]


def _carried(rules: CompiledRules, question: AtTheTable) -> Carried:
    game = compiled_game_of(rules)
    lasting = {variable.name for variable in game.variables if variable.lasts == "match"}
    has_sums = len(question.sums) == game.players and all(map(_EXACT.fullmatch, question.sums))
    has_a_pack = not question.pack or (
        len(question.pack) == len(game.deck) - game.flow.own * game.players
        and not Counter(question.pack) - Counter(game.deck)
    )
    if not (question.match and has_sums and has_a_pack and lasting == question.variables.keys()):
        raise ArgumentError(
            Message("this is not what a deal of a match under these rules leaves to the next")
        )
    return carried(game, question.played, question.places, question.variables)._replace(
        pack=bytes(question.pack)
    )
