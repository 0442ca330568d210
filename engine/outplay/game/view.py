"""What one seat may know."""

from typing import TYPE_CHECKING, Any, NamedTuple

from outplay.errors import ArgumentError
from outplay.evaluate.compiled import CompiledRules
from outplay.game.compiled_game import CompiledGame, compiled_duel_of, compiled_game_of
from outplay.kernel.codes import NO_SUIT
from outplay.kernel.core import suit_of
from outplay.kernel.deal.flow import Fact, Phase
from outplay.kernel.deal.game_base import GameBase
from outplay.kernel.values import Hand, Move

if TYPE_CHECKING:
    from outplay.rules import Rules

Variables = dict[str, str | bool | tuple[int, ...]]

_FIELDS = ["seat", "hand", "turn", "hand_sizes", "table", "played_by", "history", "unseen"]
_FIELDS += ["kitty", "shown", "bid", "declarer", "teams", "points_taken", "variables"]

_EVERY_CARD = bytes(range(256))
_WITHOUT_SUITS = bytes(card | NO_SUIT for card in _EVERY_CARD)
_SUITED = bytes(card for card in _EVERY_CARD if suit_of(card) != NO_SUIT)


class Knowledge(NamedTuple):
    """What a seat knows beside the state."""

    seat: int
    history: tuple[tuple[int, Move | str], ...]
    first_table: Move | None
    """The one that a position began with."""
    kitty: bytes
    knows_teams: bool
    undrawn: tuple[str, ...]
    """The options that the deal has drawn, and not yet shown."""
    gifts: tuple[tuple[int, int, int], ...]
    """The giver, the taker and the card of each step of an exchange that it saw."""


class View:
    """From `Game.view`. Two games that differ only in what a seat cannot see give it equal views.

    It keeps a copy of the state from which all else has been wiped.
    """

    __slots__ = ("_compiled_game", "_knows", "_sight")

    def __init__(self, compiled_game: CompiledGame, sight: GameBase, knows: Knowledge) -> None:
        if not isinstance(compiled_game, CompiledGame):
            raise ArgumentError("a View is made by Game.view()")
        self._compiled_game = compiled_game
        self._sight = sight
        self._knows = knows

    @property
    def rules(self) -> "Rules":
        """Those of the deal. Until a drawn option is shown, it has its first value here."""
        from outplay.rules import Rules

        return Rules(self._compiled_game.rules)

    @property
    def seat(self) -> int:
        return self._knows.seat

    @property
    def hand(self) -> Hand:
        return self._compiled_game.rules.hand(self._sight._cards_of(self.seat))

    @property
    def turn(self) -> int | None:
        return self._sight.turn

    def legal_moves(self) -> list[Move | str]:
        """Empty unless it is this seat's turn."""
        return list(self._sight._offered)

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return self._sight._sizes()

    @property
    def table(self) -> Move | None:
        return self._sight.table

    @property
    def played_by(self) -> int | None:
        return self._sight._state.table_by if self.table else None

    @property
    def history(self) -> tuple[tuple[int, Move | str], ...]:
        """Each turn since the cards were last dealt, with its seat. A card given in secret is just "give"."""
        return self._knows.history

    @property
    def unseen(self) -> Hand:
        """The deck, less this seat's cards and all that have been played."""
        played = [action._cards for _, action in self._knows.history if isinstance(action, Move)]
        if table := self._knows.first_table:
            played.append(table._cards)
        return _rest_of_deck(self._compiled_game.rules, b"".join([self._sight._cards_of(self.seat), *played]))

    @property
    def kitty(self) -> Hand | None:
        """None unless it has been taken, and by this seat or face up."""
        return self._compiled_game.rules.hand(self._knows.kitty) if self._knows.kitty else None

    @property
    def shown(self) -> str | None:
        """The card that the declarer showed to find a partner."""
        card = self._sight._state.shown
        return self._compiled_game.rules.names.card(card) if card >= 0 else None

    @property
    def bid(self) -> int:
        return self._sight._state.bid

    @property
    def declarer(self) -> int | None:
        """None until the auction is over."""
        return self._sight._state.declarer if self._sight._state.phase > Phase.AUCTION else None

    @property
    def teams(self) -> tuple[int, ...] | None:
        """A number for each seat's team. None while that is still open, or hidden from this seat."""
        return tuple(self._sight._teams()) if self._knows.knows_teams else None

    @property
    def points_taken(self) -> tuple[int, ...]:
        return self._sight._row(Fact.TAKEN)

    @property
    def variables(self) -> Variables:
        """As `Game.variables`, without secret ones. An option that is drawn is shown only after the auction."""
        found = variables_in(self._compiled_game, self._sight)
        hidden = {
            *self._knows.undrawn,
            *(variable.name for variable in self._compiled_game.variables if variable.secret),
        }
        return {name: value for name, value in found.items() if name not in hidden}

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, View):
            return NotImplemented
        is_alike = all(getattr(self, name) == getattr(other, name) for name in _FIELDS)
        return is_alike and self.legal_moves() == other.legal_moves()

    def __hash__(self) -> int:
        return hash((self.seat, self.hand, self.history))

    def __reduce__(self) -> tuple[Any, ...]:
        sight = self._sight
        return _restore, (
            self._compiled_game.rules,
            bool(self._compiled_game.play),
            sight._dump(),
            sight.table,
            sight._offered,
            self._knows,
        )

    def __repr__(self) -> str:
        return f"View({', '.join(f'{name}={getattr(self, name)!r}' for name in _FIELDS)})"


def _restore(
    rules: CompiledRules,
    is_whole: bool,
    dump: tuple[int, ...],
    table: Move | None,
    moves: tuple[Move | str, ...],
    knows: Knowledge,
) -> View:
    compiled_game = compiled_game_of(rules) if is_whole else compiled_duel_of(rules)
    sight = GameBase(compiled_game.rules.kernel, compiled_game.tables, compiled_game.idle)
    sight._undump(dump, table, moves)
    return View(compiled_game, sight, knows)


def variables_in(compiled_game: CompiledGame, game: GameBase) -> Variables:
    options = [
        *dict(compiled_game.rules.ruleset.drawn),
        *(variable.option for variable in compiled_game.variables if variable.option),
    ]
    found: Variables = {name: compiled_game.rules.options[name] for name in options}
    for index, variable in enumerate(compiled_game.variables):
        row = game._row(compiled_game.row_of(index))
        found[variable.name] = bool(row[0]) if variable.shared else row
    return found


def _rest_of_deck(rules: CompiledRules, cards: bytes) -> Hand:
    """Where a card was given without its suit, the rest of its rank are without theirs too."""
    stripped = bytearray(_EVERY_CARD if rules.kinds.suited_ranks else _WITHOUT_SUITS)
    for card in cards.translate(None, _SUITED) if rules.kinds.suited_ranks else ():
        stripped[card - NO_SUIT : card] = [card] * NO_SUIT
    rest = bytearray(rules.deck.cards().translate(stripped))
    for card in cards.translate(stripped):
        rest.remove(card)
    return rules.hand(bytes(rest))
