"""Makes, of a record with unknown cards, some deal that agrees with all that one seat knows."""

from contextlib import suppress

from outplay.errors import ArgumentError, RecordError
from outplay.evaluate.compiled import CompiledRules
from outplay.game.compiled_game import CompiledGame, compiled_duel_of, compiled_game_of
from outplay.game.deal import Deal
from outplay.game.view import knowledge_of
from outplay.kernel import codes
from outplay.kernel.deal import fields
from outplay.messages import Message, listed, quoted
from outplay.notation.dialects import Dialect
from outplay.records.attempts import Attempts
from outplay.records.lines import Line, WrittenRecord
from outplay.records.names import seat_named
from outplay.records.standing import Standing, after_passes, decline_in_secret
from outplay.records.unknown_starts import UnknownStartReader

_DEALS_COMPARED = 8


class SeatReader(UnknownStartReader):
    def __init__(
        self, record: WrittenRecord, file: str, folder: str, dialect: Dialect | None, seat: str | None
    ) -> None:
        """`seat` is a number or a name. Without it, the record must show whose it is."""
        super().__init__(record, file, folder, dialect)
        self._asked_for = seat
        self._guessed: Standing | None = None

    def standing(self, rules: CompiledRules | None = None) -> Standing:
        """Any `rules` take the place of those that the record names."""
        found = self.replay(rules)
        if self._guessed:
            return self._guessed
        written = len(self._record.deals)
        deals = [found] if isinstance(found, Deal) else [*found.deals]
        deal = found if isinstance(found, Deal) else found.current()
        if deal.opening.seed is None and (
            deal is not deals[-1] or sum(each.log.deals for each in deals) > written
        ):
            message = Message("the cards are dealt again after the last turn; give the new hands")
            raise RecordError(message, self._file, 0)
        seat = self._seat_asked_for(deal.compiled_game)
        seat = (deal.turn() or 0) if seat is None else seat
        decline_in_secret(deal, seat)
        return (self._record.implies_passes and after_passes(deal.copy(), seat)) or Standing(deal, seat)

    def _seat_asked_for(self, game: CompiledGame) -> int | None:
        if self._asked_for is None:
            return None
        numbers = [str(seat) for seat in range(game.players)]
        for names in (self._names, numbers):
            if (seat := seat_named(self._asked_for, names)) is not None:
                return seat
        message = Message(
            "there is no seat {seat}; the seats are {seats}",
            seat=quoted(self._asked_for),
            seats=listed(self._names or numbers),
        )
        raise ArgumentError(message)

    def _with_unknown_cards(self, rules: CompiledRules, kind: str, line: Line) -> Deal:
        deals = self._record.deals
        if kind == "match":
            message = Message(
                "a match cannot have unknown cards; write its last deal as a record of its own, "
                'with "previous-places" and any "variable" in place of "start: match"'
            )
            raise RecordError(message, self._file, line.number)
        self._refuse(
            self._record.heading,
            ("deals",),
            lambda key: Message('"{key}" belongs to a match; add "start: match"', key=key),
        )
        undrawn = rules.recipe.undrawn
        rules, drawn, is_guessed = (
            self._with_any_draws(rules, deals[0]) if kind == "deal" else (rules, (), False)
        )
        game = compiled_duel_of(rules) if kind == "duel" else compiled_game_of(rules)
        if not is_guessed:
            self._check_fingerprint(game, False)
        self._check_names(game)
        for written in deals:
            dealing = self._dealing(game, kind, drawn, written, self._seat_asked_for(game))
            attempts = Attempts(self._record, self._file, self._dialect, dealing)
            found = attempts.found(0)
        if is_guessed and found.deal.state.number(fields.DECLARER) != codes.NOBODY:
            raise self._undrawn(undrawn, deals[0])
        self._guessed = found._replace(assumed=_assumed(found, attempts))
        return found.deal


def _assumed(found: Standing, attempts: Attempts) -> tuple[str, ...]:
    """What the seat would see otherwise in some other deals that agree with the record."""
    flow, ours, differing = found.deal.compiled_game.flow, _in_the_open(found), set[str]()
    may_differ = flow.has_formulas or flow.exchanges or flow.holders_team >= 0 or flow.shows_card
    for seed in range(1, _DEALS_COMPARED if may_differ else 0):
        with suppress(RecordError):
            differing.update(
                name for name, value in _in_the_open(attempts.found(seed)).items() if value != ours[name]
            )
    return tuple(name for name in ours if name in differing)


def _in_the_open(standing: Standing) -> dict[str, object]:
    """What the whole table sees, although hidden cards may decide it."""
    knows = knowledge_of(standing.deal, standing.seat)
    return {
        "turn": (knows.deal.turn(), knows.deal.state.number(fields.DECISION)),
        "order": knows.deal.state.row(fields.NEXT_SEAT),
        "teams": knows.knows_teams and knows.deal.teams(),
    }
