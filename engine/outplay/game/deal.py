"""A deal in progress. The public `Game` is a thin cover over this."""

from collections.abc import Callable, Mapping
from functools import partial
from types import MappingProxyType
from typing import Any, NamedTuple

from outplay.errors import ArgumentError, IllegalMoveError, RulesetError
from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.physical import physical_deck
from outplay.game.compiled_game import CompiledGame, Exact, compiled_game_of
from outplay.game.openings import Carried, Dealt, Opening, Shuffled, drawn_options, pack_of, rest_of
from outplay.game.shuffling import own_and_others, secure_seed, secure_shuffle
from outplay.game.tracking import Ids, Tracker
from outplay.kernel import codes
from outplay.kernel.deal import dealing, fields
from outplay.kernel.deal.deal_base import DealBase
from outplay.kernel.deal.events import Event
from outplay.kernel.deal.flow import Decision
from outplay.kernel.values import cards_of
from outplay.messages import Message, Text, seat_phrase
from outplay.model.play import Variable

Turn = tuple[int, bytes]
"""An answer with its cards, which only a play has."""


class Shuffle(NamedTuple):
    """One dealing of the cards, and what followed it. A deal has several if all pass in its auction."""

    dealt: Dealt
    is_first_chosen: bool
    """The match chose who acts first, so `dealt.first` does not count."""
    turns: list[Event]


class Extras(NamedTuple):
    """What the turns of a deal say beyond their answers. A value of this is never changed."""

    chosen: Mapping[int, Ids] = MappingProxyType({})
    """By turn, the physical cards that a player named."""
    early: Mapping[int, int] = MappingProxyType({})
    """By turn, a seat that declined to play out of turn while an earlier seat had yet to decide."""
    is_physical: bool = False
    """Physical cards were given for it."""

    def __reduce__(self) -> tuple[Any, ...]:
        return Extras, (dict(self.chosen), dict(self.early), self.is_physical)


_NO_EXTRAS = Extras()


def deal_from(
    rules: CompiledRules, seed: int | None, carried: Carried | None = None, deck: object = None
) -> "Deal":
    """With no seed, every choice comes from the system's secure source. A `deck` is dealt as it lies."""
    draws = drawn_options(rules, secure_seed() if seed is None else seed) if rules.recipe.undrawn else {}
    compiled_game = compiled_game_of(rules.varied(draws) if draws else rules)
    deal = Deal(compiled_game, Opening("deal", seed=seed, carried=carried or Carried(), drawn=tuple(draws)))
    if deck is not None:
        dealing = Shuffled(pack_of(compiled_game.rules, deck), secure_seed() if seed is None else seed)
        deal.opening, deal.extras = deal.opening._replace(deals=(dealing,)), Extras(is_physical=True)
    return deal.started()


def _as_the_seed_deals(compiled_game: CompiledGame, opening: Opening, index: int) -> Dealt | None:
    """One dealing of a seed, with its suits."""
    if opening.seed is None or opening.kind != "deal":
        return None
    scratch = Deal(compiled_game, opening)
    scratch.shuffle(_seed_of_a_dealing(opening.seed, index), opening.carried.pack, True)
    zones = scratch.state.dump()[1]
    return Dealt((*zones[fields.HAND :], zones[fields.KITTY]), 0, zones[fields.STOCK])


def _seed_of_a_dealing(seed: int, index: int) -> int:
    return (seed + (index << codes.DEALING_SHIFT)) % 2**64


def value_of(rules: CompiledRules, variable: Variable, row: tuple[int, ...]) -> str | bool | tuple[int, ...]:
    """A variable as users see it: true or false, a number for every seat, or a rank, which is "" if there is none."""
    if variable.is_a_rank:
        return rules.names.rank(row[0] - 1) if 0 < row[0] <= len(rules.deck.ranks) else ""
    return bool(row[0]) if variable.shared else row


class Deal(DealBase):
    """The kernel's state and log, with the opening that they can be made from again."""

    __slots__ = ("_tracker", "cache", "compiled_game", "extras", "opening", "unsettled")

    def __init__(self, compiled_game: CompiledGame, opening: Opening, reader: int = codes.NOBODY) -> None:
        """It has no cards until it is `started`, or made a copy of another."""
        DealBase.__init__(self, compiled_game.referees, reader)
        self.compiled_game = compiled_game
        self.opening = opening
        self.extras = _NO_EXTRAS
        self.unsettled: Callable[[Deal], None] | None = None
        """Gives a sample the physical cards that its seat has seen."""
        self.cache: dict[object, Any] | None = None
        """What has been worked out from the log. It is dropped when the deal begins again."""
        self._tracker: Tracker | None = None

    def started(self) -> "Deal":
        """Begins, or begins again, from the opening."""
        compiled_game, opening = self.compiled_game, self.opening
        self.forget_tracking()
        self.log.clear()
        if opening.kind != "deal":
            self._lay_out_position()
        elif compiled_game.plan.shortage:
            raise RulesetError([compiled_game.plan.shortage])
        elif not compiled_game.rules.patterns:
            raise compiled_game.error(codes.NO_LEGAL_MOVE, 0)
        else:
            self.deal_again()
        return self

    def _lay_out_position(self) -> None:
        opening = self.opening
        [dealt] = opening.deals
        assert isinstance(dealt, Dealt)
        piles, table = list(dealt.piles), opening.table
        if table:
            piles[opening.played_by] = bytes(sorted(piles[opening.played_by] + cards_of(table)))
        self.lay_out((*piles, dealt.stock, dealt.aside), dealt.first, False)
        self._apply_carried()
        partner = opening.declarer if opening.partner is None else opening.partner
        if not self.begin_in_play(opening.declarer, partner, opening.bid, table, opening.played_by):
            raise ArgumentError(Message("with these hands empty the game is over already"))

    def deal_again(self) -> None:
        index, (_, deals, seed, *_), pack = self.log.deals, self.opening, self.opening.carried.pack
        if index >= len(deals) and seed is None:  # It is kept, so that `undo` never deals anew.
            deals = (*deals, secure_shuffle(self.compiled_game, only_cuts=bool(pack)))
            self.opening = self.opening._replace(deals=deals)
        if index >= len(deals):
            self.shuffle(_seed_of_a_dealing(seed or 0, index), pack, True)
        elif isinstance(dealing := deals[index], Dealt):
            cards = b"".join(dealing.piles) + dealing.stock
            is_all = len(cards) == len(self.compiled_game.flow.deck)
            aside = dealing.aside or (b"" if is_all else rest_of(self.compiled_game.rules, cards))
            self.lay_out((*dealing.piles, dealing.stock, aside), dealing.first, True)
        elif dealing.order:
            numbers = physical_deck(self.compiled_game.rules).numbers
            others = own_and_others(self.compiled_game, dealing.order)[1]
            self.shuffle(dealing.seed, bytes([numbers[n] for n in others]), False)
        else:
            self.shuffle(dealing.seed, pack, True)
        self._apply_carried()
        self.begin()

    def _apply_carried(self) -> None:
        """Puts what earlier deals left into the state."""
        compiled_game, (deals, places, given, _) = self.compiled_game, self.opening.carried
        if deals or compiled_game.variables:
            values = {v.name: (v.start,) * compiled_game.players for v in compiled_game.variables} | dict(
                given
            )
            rows = {compiled_game.flow.variable_at(index): row for index, row in enumerate(values.values())}
            dealing.carry(self.state, deals, rows | ({fields.PREVIOUS_PLACE: places} if places else {}))

    def failure(self, error: int, program: int, in_a_turn: bool) -> Exception:
        if in_a_turn:
            self.undo()
        return self.compiled_game.error(error, program)

    @property
    def seat(self) -> int:
        """The seat to move. Once the deal is over it means nothing."""
        return self.state.number(fields.SEAT)

    @property
    def decision(self) -> Decision:
        """What that seat is asked for."""
        return self.compiled_game.flow.decisions[self.state.number(fields.DECISION)]

    @property
    def texts(self) -> dict[int, str]:
        """How the answers to that decision are written."""
        return self.compiled_game.texts[self.state.number(fields.DECISION)]

    @property
    def has_begun_play(self) -> bool:
        return self.state.number(fields.STEP) == len(self.compiled_game.flow.opening)

    def player(self, seat: int) -> Text:
        """How a message speaks of a seat."""
        return seat_phrase(seat, self.opening.names)

    def hand(self, seat: int) -> bytes:
        return self.state.faces(fields.HAND + seat)

    def teams(self) -> tuple[int, ...]:
        """The number of each seat's team, whether or not the players know it."""
        return self.state.row(fields.TEAM)

    def variables(self) -> dict[str, str | bool | tuple[int, ...]]:
        """Each option that deals set, as text, and each variable as `value_of` gives it."""
        rules, variables = self.compiled_game.rules, self.compiled_game.variables
        options = [*rules.ruleset.drawn, *(variable.option for variable in variables if variable.option)]
        found: dict[str, str | bool | tuple[int, ...]] = {name: rules.options[name] for name in options}
        for index, variable in enumerate(variables):
            row = self.state.row(self.compiled_game.flow.variable_at(index))
            found[variable.name] = value_of(rules, variable, row)
        return found

    def working(self) -> dict[str, tuple[Exact, ...]]:
        """Each term of the score as the ruleset lists them, and then the total."""
        compiled_game, players = self.compiled_game, self.compiled_game.players
        values = self.terms(0)
        rows = {
            name: tuple(values[n * players :][:players]) for n, name in enumerate(compiled_game.plan.values)
        }
        score = compiled_game.rules.ruleset.score
        written = [term.name for term in score.terms] if score and compiled_game.play else []
        return {name: rows[name] for name in (*written, "total")}

    def _dealt_at(self, begun: Event) -> Dealt:
        """The cards that the log shows being dealt after a `DEALT` event, as the rules see them."""
        moves = self.log.read(first=begun.number + 1, end=begun.number + self.compiled_game.players + 3)
        *piles, stock = (self.compiled_game.rules.kinds.faces(move.cards) for move in moves)
        return Dealt(tuple(piles), begun.value, stock)

    def first_dealt(self) -> Dealt:
        return self._dealt_at(self.log.read(end=1)[0])

    def turns_before_redeal(self) -> int:
        """How many turns were taken before the cards were last dealt."""
        return self.log.read(first=self.log.deal_start, end=self.log.deal_start + 1)[0].subject

    def shuffles(self) -> list[Shuffle]:
        begun = self.log.read(codes.DEALT)
        ends = [*(event.number for event in begun[1:]), self.log.count]
        return [
            Shuffle(
                self._dealt_at(event),
                bool(self.log.read(codes.FIRST_CHOSEN, event.number, end)),
                self.log.read(codes.TURN_TAKEN, event.number, end),
            )
            for event, end in zip(begun, ends, strict=True)
        ]

    def turns(self) -> list[Turn]:
        return [(event.value, event.cards) for event in self.log.read(codes.TURN_TAKEN)]

    def replay(self, turns: list[Turn]) -> "Deal":
        """Begins again, and takes turns that this deal, or one with the same opening, has taken before."""
        self.started()
        for turn in turns:
            self.repeat(turn)
        return self

    def repeat(self, turn: Turn) -> None:
        if self.log.turns in self.extras.early:
            self.bring_forward(self.extras.early[self.log.turns])
        if not self.try_answer(*turn):
            raise ValueError("these turns are not of this deal")

    def let_decline_early(self, seat: int) -> bool:
        """Gives the turn to a seat that waits behind others for a play out of turn, if it does. It must then pass."""
        if seat == self.seat or not self.bring_forward(seat):
            return False
        self.extras = self.extras._replace(early={**self.extras.early, self.log.turns: seat})
        return True

    def undo(self) -> None:
        if not self.log.turns:
            raise IllegalMoveError(Message("there is no turn to take back"), "nothing-to-undo")
        chosen, early, is_physical = self.settled().extras
        last = self.log.turns - 1
        chosen = {turn: ids for turn, ids in chosen.items() if turn < last}
        self.extras = Extras(chosen, {turn: seat for turn, seat in early.items() if turn < last}, is_physical)
        self.replay(self.turns()[:-1])

    def copy(self) -> "Deal":
        other = Deal(self.compiled_game, self.opening)
        other.become(self)
        return other

    def become(self, other: "Deal") -> None:
        """Takes over from a copy of this deal that has gone on from here."""
        self.copy_from(other)
        self.opening, self.extras, self.unsettled = other.opening, other.extras, other.unsettled
        if other.has_shown_its_cards:
            self.extras = self.extras._replace(is_physical=True)

    # Physical cards.

    def tracker(self) -> Tracker:
        """It has done no work until it is asked for cards."""
        if self.unsettled:
            self.settled()
        if self._tracker is None:
            with_suits = partial(_as_the_seed_deals, self.compiled_game, self.opening)
            self._tracker = Tracker(self.compiled_game, self.log, with_suits)
        self._tracker.opening, self._tracker.chosen = self.opening, self.extras.chosen
        return self._tracker

    def settled(self) -> "Deal":
        """This deal, with any physical cards that were left to be worked out later."""
        if work_out := self.unsettled:
            self.unsettled = None
            work_out(self)
        return self

    def forget_tracking(self) -> None:
        """Leaves what has been worked out to the views that hold it, since the log or the cards are to change."""
        if self._tracker is not None:
            if self.has_shown_its_cards:
                self.extras = self.extras._replace(is_physical=True)
            self._tracker.log, self._tracker = self.log.whole_copy(), None
        self.cache = None

    @property
    def has_shown_its_cards(self) -> bool:
        """Whether a caller has been given physical cards that neither a seed nor the faces would give again."""
        is_asked = self._tracker is not None and self._tracker.is_asked_for
        return is_asked and any(isinstance(each, Shuffled) for each in self.opening.deals)

    def __reduce__(self) -> tuple[Any, ...]:
        extras = self.settled().copy().extras
        return _restore, (self.compiled_game, self.opening, self.turns(), extras)


def _restore(compiled_game: CompiledGame, opening: Opening, turns: list[Turn], extras: Extras) -> Deal:
    deal = Deal(compiled_game, opening)
    deal.extras = extras
    return deal.replay(turns)
