"""The record of what one person has entered, read as `outplay advise` reads it."""

import re
from collections.abc import Iterable, Iterator

from outplay.errors import IllegalTurnError, RecordError, reason_of
from outplay.evaluate.compiled import CompiledRules
from outplay.game.compiled_game import compiled_game_of
from outplay.game.deal import Deal
from outplay.kernel.deal.flow import Decision
from outplay.language import words
from outplay.messages import Message, quoted, worded
from outplay.records.lines import cut
from outplay.records.one_seat import SeatReader
from outplay.records.quoting import draws_text
from outplay.records.standing import Standing
from outplay.records.writing import rules_and_options

from ...refusals import bad_request
from ..answer_fields import AnswerError
from ..player_names import IN_A_SENTENCE, Naming
from .beginning import Beginning, RecordLine

_FORMAT = "format: 2"
_ENTRY = re.compile("([0-9]|hand [0-9]|seen|drawn): (.*)", re.DOTALL)


class SeatRecord:
    def __init__(self, rules: CompiledRules, beginning: Beginning, entries: Iterable[str]) -> None:
        self.rules, self.seat = rules.varied(beginning.options), beginning.seat
        self.players = compiled_game_of(self.rules).players
        self.draws: dict[str, str] = {}
        self.entries: list[str] = []
        self._opening, self._turns = list(beginning.lines), list[RecordLine]()
        for entry in entries:
            self._enter(entry)

    def _enter(self, entry: str) -> None:
        """Only the key is taken as it is, so that no entry can write any other line."""
        if not (found := _ENTRY.fullmatch(entry)):
            raise bad_request(Message("{given} is no entry of a deal", given=quoted(entry)))
        self.entries.append(entry)
        key, value = found[1], found[2].strip()
        if key == "drawn":
            self.draws.update([value.partition("=")[::2]])
        elif key.startswith("hand"):
            self._opening = [
                line._replace(value=f"{value} {line.value}", field=None) if line.key == key else line
                for line in self._opening
            ]
        else:
            self._turns.append(RecordLine(key, value))

    def _lines(self) -> list[str]:
        drawn = [f"drawn: {draws_text(self.draws)}"] if self.draws else []
        return [*map(str, self._opening), *drawn, "", *map(str, self._turns)]

    def text(self) -> str:
        """It carries its rules, and is the same in every language."""
        heading = rules_and_options(self.rules, self.rules.recipe.undrawn, "", True)
        return "\n".join([_FORMAT, *heading, *self._lines()]).rstrip() + "\n"

    def names(self, naming: Naming) -> list[str]:
        """The name of each seat of the record."""
        names = naming.names(self.players)
        return [worded(names[(seat - self.seat) % self.players]) for seat in range(self.players)]

    def standing(self) -> Standing:
        """Any gifts among the others that come next are entered first, since the person sees nothing of them."""
        standing = self._read()
        givers = [] if "turn" in standing.assumed else list(_unseen_gifts(standing.deal.copy(), self.seat))
        for seat in givers:
            self._enter(unseen_gift(seat))
        return self._read() if givers else standing

    def _read(self) -> Standing:
        record = cut("\n".join([_FORMAT, *self._lines()]), "")
        record = record._replace(names=self.names(IN_A_SENTENCE))
        return SeatReader(record, "", "", None, str(self.seat)).standing(self.rules)

    def fault_of(self, error: RecordError) -> AnswerError:
        """The error without its line, and without any advice on how to write a record."""
        fields = {number: line.field for number, line in enumerate(self._opening, 2)}
        field, reason = fields.get(error.line), reason_of(error)
        if (
            isinstance(error, IllegalTurnError)
            and error.cause == "wrong-seat"
            and field is None
            and self._turns
        ):
            reason = Message("by the rules, that player cannot do this now")
        return AnswerError(field, reason)


def is_kept_back(decision: Decision) -> bool:
    """Whether the table does not see its answer, at least for a while."""
    return decision.is_answered_in_secret or decision.is_made_together


def unseen_gift(seat: int) -> str:
    return f"{seat}: {words.TO_GIVE.name} ?"


def _unseen_gifts(deal: Deal, viewer: int) -> Iterator[int]:
    """Takes the turns in which others must give a card face down, and yields their seats."""
    while deal.turn() not in (None, viewer) and not deal.is_hidden_from(viewer):
        decision = deal.decision
        if decision.verb is not words.TO_GIVE or decision.may_pass or not is_kept_back(decision):
            return
        if deal.target() == viewer and not decision.is_made_together:
            return  # The viewer sees this card at once.
        yield deal.seat
        deal.try_action(deal.legal_actions()[0])
