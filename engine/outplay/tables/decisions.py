"""Turns the keys that ask something of the players into decisions, and the steps that open a deal."""

from fractions import Fraction

from outplay.formulas.values import AmongCards, Choice, Number, Sum, TheAnswer, Value
from outplay.formulas.values import Step as Apply
from outplay.kernel import codes
from outplay.kernel.core import suit_of
from outplay.kernel.deal import flow as kernel
from outplay.kernel.deal.flow import Decision, Step
from outplay.language import words
from outplay.model.play import Auction, Exchange, PlayRules
from outplay.tables.programs import Assembler

_ZERO, _ONE = Number(Fraction(0)), Number(Fraction(1))
_THE_BID = Sum(words.BID, words.ME)
_EVERY_CARD = frozenset(range(codes.CARDS))


def _both(first: Value, second: Value) -> Value:
    return Choice((first, second, _ZERO))


def _is_zero(value: Value) -> Value:
    return Apply(words.EQUAL, (value, _ZERO))


class Decisions:
    """Collects a game's decisions. Each method adds some, and returns what the flow needs to put them to a seat."""

    def __init__(self, assembler: Assembler) -> None:
        self._assembler = assembler
        self.all = [Decision(words.TO_PLAY)]

    def _add(self, decision: Decision) -> int:
        self.all.append(decision)
        return len(self.all) - 1

    def opening(self, play: PlayRules, later_first: int, has_exchanges: bool) -> tuple[Step, ...]:
        """What happens between the dealing and the first play, in order."""
        steps = []
        if later_first != codes.NO_PROGRAM:
            steps.append(Step(codes.DO_CHOOSE_FIRST, later_first))
        if has_exchanges:
            steps.append(Step(codes.DO_EXCHANGE))
        if play.auction:
            steps.append(Step(codes.DO_AUCTION, self._bid(play.auction)))
        steps.append(Step(codes.DO_DECLARE))
        if play.shows_card:
            steps.append(Step(codes.DO_ASK, self._show(), self._assembler.add(Sum(words.DECLARER, words.ME))))
        return *steps, Step(codes.DO_START_PLAY)

    def _bid(self, auction: Auction) -> int:
        """A bid is above the last one. A grab is exactly one above it, or else the lowest."""
        low, high = auction.bids.low, auction.bids.high or 0
        verb, allowed = words.TO_BID, Apply(words.LESS, (_THE_BID, TheAnswer()))
        if auction.calls == "grab":
            least = Apply(words.MAX, (Apply(words.ADD, (_THE_BID, _ONE)), Number(Fraction(low))))
            verb, allowed = words.TO_GRAB, Apply(words.EQUAL, (least, TheAnswer()))
        ask_the_next = Step(codes.DO_BID, len(self.all))
        return self._add(
            Decision(
                verb, self._assembler.add(allowed), may_pass=True, low=low, high=high, then=(ask_the_next,)
            )
        )

    def _show(self) -> int:
        """A declarer without a bid shows a card that has a suit."""
        suited = frozenset(card for card in _EVERY_CARD if suit_of(card) != codes.NO_SUIT)
        allowed = self._assembler.add(_both(_is_zero(_THE_BID), AmongCards(suited, words.THE_MOVE)))
        return self._add(
            Decision(words.TO_SHOW, allowed, tells_suits_apart=True, then=(Step(codes.DO_JOIN),))
        )

    def exchange(self, exchange: Exchange, givers: int, takers: int, is_open: bool) -> kernel.Exchange:
        given = _EVERY_CARD - exchange.kept
        highest = _both(AmongCards(given, words.THE_MOVE), _is_zero(AmongCards(given, words.ABOVE_THE_MOVE)))
        return kernel.Exchange(
            givers=givers,
            takers=takers,
            cards=exchange.cards,
            ranked_by=self._assembler.card_set(given),
            giving=self._give(given, highest, is_open),
            returning=self._give(exchange.returned, AmongCards(exchange.returned, words.THE_MOVE), is_open),
            giver_leads=exchange.giver_leads,
            unless_held=exchange.unless_held,
        )

    def _give(self, cards: frozenset[int], demand: Value, is_open: bool) -> int:
        """A seat that holds one of these cards must meet the demand, and any other gives what it likes.

        Nobody gives a last card.
        """
        has_a_spare = Apply(words.LESS, (_ONE, Sum(words.CARDS, words.ME)))
        allowed = self._assembler.add(
            _both(has_a_spare, Choice((AmongCards(cards, words.THE_HAND), demand, _ONE)))
        )
        return self._add(
            Decision(words.TO_GIVE, allowed, is_answered_in_secret=not is_open, then=(Step(codes.DO_GIVE),))
        )

    def out_of_turn(self, condition: int) -> int:
        if condition == codes.NO_PROGRAM:
            return codes.NO_DECISION
        return self._add(Decision(words.TO_PLAY, condition, may_pass=True, is_asked_in_secret=True))
