"""Deal after deal, with what each leaves to the next."""

import os
from collections.abc import Sequence

from outplay import limits
from outplay.errors import ArgumentError, IllegalMoveError
from outplay.evaluate.compiled import CompiledRules
from outplay.game.compiled_game import Exact, compiled_game_of
from outplay.game.game import Game, deal
from outplay.game.openings import Carried
from outplay.game.view import View
from outplay.kernel import intrinsics
from outplay.kernel.deal.flow import NO_PROGRAM, Fact
from outplay.kernel.values import Move


class Match:
    """From `Rules.match` or a record. Turns go to `game`, and each deal follows the last by itself."""

    __slots__ = ("_games", "_length", "_rules", "_seed")

    def __init__(
        self, rules: CompiledRules, seed: int, length: int | None, games: Sequence[Game] = ()
    ) -> None:
        if not isinstance(rules, CompiledRules):
            raise ArgumentError("a Match is made by Rules.match()")
        self._rules = rules
        self._seed = seed
        self._length = length
        self._games = list(games)

    @property
    def game(self) -> Game:
        """The deal in progress or, once the match is over, its last."""
        while upcoming := self._upcoming():
            self._games.append(deal(upcoming[0], self._next_seed(), upcoming[1]))
        return self._games[-1]

    @property
    def games(self) -> tuple[Game, ...]:
        """Every deal so far, with `game` last."""
        last = self.game
        return *self._games[:-1], last

    @property
    def is_over(self) -> bool:
        return self.game.is_over

    @property
    def turn(self) -> int | None:
        return self.game.turn

    @property
    def scores(self) -> tuple[Exact, ...]:
        """Each seat's sum over the deals that are over."""
        scores = [game.scores or () for game in self.games if game.is_over]
        return tuple(sum(deal[seat] for deal in scores) for seat in range(len(self.game.hands)))

    @property
    def winners(self) -> tuple[int, ...] | None:
        """The seats that ended the match or, if it ran out of deals, those with the highest score."""
        if not self.is_over:
            return None
        scores = self.scores
        return _enders(self.game) or tuple(seat for seat, score in enumerate(scores) if score == max(scores))

    def legal_moves(self) -> list[Move | str]:
        return self.game.legal_moves()

    def play(self, move: object) -> None:
        if self.is_over:
            raise IllegalMoveError("the match is over", "game-over")
        self.game.play(move)

    def view(self, seat: int) -> View:
        return self.game.view(seat)

    def undo(self) -> None:
        """Take back the last turn, which may be in the deal before."""
        last = max((index for index, game in enumerate(self._games) if game.history), default=0)
        (self._games or self.games)[last].undo()
        del self._games[last + 1 :]

    def copy(self) -> "Match":
        return Match(self._rules, self._seed, self._length, [game.copy() for game in self._games])

    __copy__ = copy

    def record(self) -> str:
        """The match so far as the text of a record."""
        from outplay.records.writing import match_text

        return match_text(self, os.curdir)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the record to a file, which is replaced whole or not at all."""
        from outplay.records.writing import match_text
        from outplay.saving import folder_of, save_text

        save_text(path, match_text(self, folder_of(path)))

    def _next_seed(self) -> int:
        mixed = intrinsics.next_seed((self._seed + (len(self._games) << 32)) % 2**64)
        return intrinsics.below(mixed, 2**32 - 1) if self._games else self._seed

    def _upcoming(self) -> tuple[CompiledRules, Carried] | None:
        """The rules of the next deal and what it starts with, if one is due."""
        if not self._games:
            return self._rules, Carried()
        last, compiled_game = self._games[-1], compiled_game_of(self._rules)
        length = self._length or (compiled_game.match and compiled_game.match.deals)
        length = length or (
            limits.MATCH_DEALS if compiled_game.match and compiled_game.match.ends else compiled_game.players
        )
        if not last.is_over or len(self._games) >= length or _enders(last):
            return None
        carried = _left_by(last)
        first, values = carried.places.index(min(carried.places)), dict(carried.variables)
        options = {
            v.option: v.values[max(0, min(values[v.name][first] - v.least, len(v.values) - 1))]
            for v in compiled_game.variables
            if v.option
        }
        return self._rules.varied(options), carried

    def __repr__(self) -> str:
        stage = "over" if self.is_over else f"deal {len(self._games)}, seat {self.turn} to move"
        return f"<Match of {self._rules.ruleset.name}: {stage}>"


def _enders(game: Game) -> tuple[int, ...]:
    program = game._compiled_game.plan.match_ends
    ends = game._at_the_end(program, True) if program != NO_PROGRAM else ()
    return tuple(seat for seat, holds in enumerate(ends) if holds)


def _left_by(game: Game) -> Carried:
    compiled_game, programs = game._compiled_game, dict(game._compiled_game.plan.carried)
    variables = []
    for index, variable in enumerate(compiled_game.variables):
        if variable.lasts == "match":
            row = (
                game._at_the_end(programs[index], variable.shared)
                if index in programs
                else game._row(compiled_game.row_of(index))
            )
            variables.append((variable.name, (int(any(row)),) * len(row) if variable.shared else row))
    return Carried(game._state.deals + 1, game._row(Fact.PLACE), tuple(variables))
