"""The deal that a question is about. In a match, the question has the turns of that deal alone, and a `Carry`."""

import re
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import Annotated

from annotated_types import Ge, Le, Lt, MaxLen

from outplay import ArgumentError, Card, Game, inner, limits
from outplay.evaluate.physical import physical_deck
from outplay.game import match
from outplay.game.compiled_game import CompiledGame, compiled_game_of
from outplay.game.deal import deal_from
from outplay.game.openings import Carried
from outplay.messages import Message

from ...bodies import body
from ...questions import score_in
from ...sources import Home, rules_of
from ..carry import Carry, carried_into, carry_of
from ..replaying import Dealt, InAGame, check_seat, replay

CardIds = Annotated[list[Annotated[int, Ge(0), Lt(limits.DECK_CARDS)]], MaxLen(limits.DECK_CARDS)]

_WITH_IDS = re.compile(r"(.*) @([0-9]{1,4}(?:,[0-9]{1,4})*)", re.DOTALL)


ONLY_IN_A_MATCH = Message('"deals", "carry" and "earlier" go only with "match"')


@body
class DealtInAMatch(Dealt):
    match: bool = False
    deals: Annotated[int, Ge(1), Le(limits.MATCH_DEALS)] | None = None
    """The most deals of the match, if the rules are not to decide."""


@body
class AtTheTable(InAGame, DealtInAMatch):
    """Send the `turns` of the last reply and, in a later deal of a match, the `carry` of the deal before."""

    carry: Carry | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if (self.deals or self.carry) and not self.match:
            raise ValueError(ONLY_IN_A_MATCH)


class PresentDeal:
    """A deal after the turns of a question, and its place in a match."""

    def __init__(self, home: Home, question: AtTheTable) -> None:
        rules, carry = rules_of(home, question), question.carry
        compiled, played = inner.compiled(rules), carry.played if carry else 0
        self.seat, self.is_a_match, self.number = question.seat, question.match, played + 1
        self.seed = match.seed_after(question.seed, played)
        self.most_deals = match.most_deals(compiled, question.deals) if question.match else 1
        if self.most_deals and self.number > self.most_deals:
            raise ArgumentError(Message("this match has no deal {number}", number=self.number))
        if carry:
            before = _carried(compiled_game_of(compiled), carry)
            self.game = Game(deal_from(match.rules_after(compiled, before), self.seed, before))
        else:
            self.game = rules.deal(self.seed)
        check_seat(self.game, self.seat)
        self._sums = list(map(score_in, carry.sums)) if carry else [Fraction(0)] * len(self.game.hands)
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
        return carry_of(match.left_by(deal), self.sums)


def take(game: Game, turn: str) -> None:
    """Takes a turn that is written as `PresentDeal.turns` has it."""
    if found := _WITH_IDS.fullmatch(turn):
        game.play(found[1], cards=cards_with(game, list(map(int, found[2].split(",")))))
    else:
        game.play(turn)


def cards_with(game: Game, ids: Sequence[int]) -> list[Card]:
    deck = physical_deck(inner.compiled(game)).cards
    if not all(0 <= n < len(deck) for n in ids):
        raise ArgumentError(Message("the ids of this deck's cards are 0 to {last}", last=len(deck) - 1))
    return [deck[n] for n in ids]


def _carried(game: CompiledGame, carry: Carry) -> Carried:
    carried, lasting = (
        carried_into(game, carry),
        sum(variable.lasts == "match" for variable in game.variables),
    )
    has_the_seats = len(carry.places) == game.players and min(carry.places) > 0
    has_the_variables = len(carried.variables) == len(carry.variables) == lasting
    cards_kept = (
        0 if game.play is None or game.play.shuffles else len(game.deck) - game.flow.own * game.players
    )
    has_the_pack = len(carry.pack) == cards_kept and not Counter(carry.pack) - Counter(game.deck)
    if not (has_the_seats and has_the_variables and has_the_pack):
        raise ArgumentError(
            Message("this is not what a deal of a match under these rules leaves to the next")
        )
    return carried
