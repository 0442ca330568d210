"""The public face of the engine: `load`, and the `Rules` that it returns."""

import os
from collections.abc import Sequence
from typing import TypeAlias, TypeVar

from outplay import limits
from outplay.document import files
from outplay.errors import ArgumentError
from outplay.evaluate import queries, verdicts
from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.plays import parse_hand, parse_play
from outplay.evaluate.verdicts import Verdict
from outplay.game.compiled_game import compiled_duel_of, compiled_game_of
from outplay.game.game import Game, deal
from outplay.game.match import Match
from outplay.game.openings import carried, position, seed_of, whole_number
from outplay.kernel.moves.rules_base import RulesBase
from outplay.kernel.values import Hand, Move
from outplay.loading import compile_source, open_ruleset

Cards: TypeAlias = str | Hand | Move | Sequence[str]
T = TypeVar("T")


def bundled() -> list[str]:
    """The names of the bundled rulesets."""
    return list(files.bundled_paths())


def load(
    ruleset: str | os.PathLike[str], /, *, dialect: str | None = None, **options: str | int | bool
) -> "Rules":
    """The rules in a bundled ruleset or a file, with its options set by keyword."""
    if not isinstance(ruleset, str | os.PathLike) or not isinstance(os.fspath(ruleset), str):
        raise ArgumentError(
            f"a ruleset is given by name or path, not as a value of type {type(ruleset).__name__}"
        )
    if not isinstance(dialect, str | None):
        raise ArgumentError(f"a dialect is given by name, not as a value of type {type(dialect).__name__}")
    return Rules(compile_source(open_ruleset(ruleset), options, dialect))


def replay(record: str, *, rules: "Rules | None" = None) -> Game:
    """The game in the text of a record, after its last turn. `rules` stands in for those that it names."""
    return _only(Game, from_text(record, rules), "replay_match")


def replay_match(record: str, *, rules: "Rules | None" = None) -> Match:
    """As `replay`, for the record of a match."""
    return _only(Match, from_text(record, rules), "replay")


def load_game(path: str | os.PathLike[str], *, rules: "Rules | None" = None) -> Game:
    """As `replay`, from a file."""
    return _only(Game, from_file(path, rules), "load_match")


def load_match(path: str | os.PathLike[str], *, rules: "Rules | None" = None) -> Match:
    """As `replay_match`, from a file."""
    return _only(Match, from_file(path, rules), "load_game")


def _only(kind: type[T], found: Game | Match, other: str) -> T:
    if not isinstance(found, kind):
        raise ArgumentError(f"this is the record of a {type(found).__name__.lower()}; use {other}")
    return found


def from_text(record: str, rules: "Rules | None") -> Game | Match:
    if not isinstance(record, str):
        raise ArgumentError("a record is given as its text; for a file, use load_game or load_match")
    return _replay(record, "record", os.curdir, rules)


def from_file(path: str | os.PathLike[str], rules: "Rules | None") -> Game | Match:
    from outplay.records.lines import read_file
    from outplay.saving import folder_of, path_of

    return _replay(read_file(path_of(path)), path_of(path), folder_of(path), rules)


def _replay(text: str, file: str, folder: str, rules: "Rules | None") -> Game | Match:
    from outplay.records.lines import cut
    from outplay.records.replaying import Replayer

    if not isinstance(rules, Rules | None):
        raise ArgumentError("rules must come from outplay.load()")
    return Replayer(cut(text, file), file, folder).replay(rules._compiled if rules else None)


class Rules(RulesBase):
    """One game's rules. Immutable, and safe to share between threads.

    Wherever a method takes cards it takes text, a list of cards, a `Hand` or a `Move`.
    """

    # Each method first tries the kernel alone, which answers None when it needs the long way.

    __slots__ = ("_compiled",)

    def __init__(self, compiled: CompiledRules) -> None:
        if not isinstance(compiled, CompiledRules):
            raise ArgumentError("Rules are made by outplay.load()")
        super().__init__(compiled.kernel)
        self._compiled = compiled

    @property
    def name(self) -> str:
        return self._compiled.ruleset.name

    @property
    def title(self) -> str:
        return self._compiled.ruleset.title

    @property
    def options(self) -> dict[str, str]:
        """The value of each option, as text."""
        return dict(self._compiled.options)

    def _for(self, *values: object) -> CompiledRules:
        """These rules or, for cards from a deal that drew or carried an option, those of that deal."""
        owners = (value._owner for value in values if isinstance(value, Hand | Move))
        rules = self._compiled
        return next(
            (o for o in owners if o is not rules and isinstance(o, CompiledRules) and rules.may_become(o)),
            rules,
        )

    def hand(self, cards: Cards) -> Hand:
        """The cards, parsed once for use in many questions."""
        hand = self._kernel.read_hand(cards)
        if hand is not None:
            return hand
        rules = self._for(cards)
        return rules.hand(parse_hand(rules, cards).cards)

    def readings(self, cards: Cards) -> list[Move]:
        """Every move that these cards can be, the preferred one first. Empty if there is none."""
        found = self._kernel.readings(cards, False)
        if found is not None:
            return found
        rules = self._for(cards)
        return queries.readings(rules, parse_play(rules, cards))

    def move(self, cards: Cards) -> Move:
        """The preferred reading of these cards. If they have none, the error says what they nearly are."""
        move = self._kernel.read_move(cards)
        if move is not None:
            return move
        rules = self._for(cards)
        return queries.move(rules, parse_play(rules, cards))

    def beats(self, cards: Cards, table: Cards) -> bool:
        """Whether some reading of the cards beats the table. False if they are no combination."""
        beats = self._kernel.beats(cards, table)
        if beats is not None:
            return beats
        rules = self._for(cards, table)
        return queries.contests(rules, parse_play(rules, cards), parse_play(rules, table))[0]

    def explain(self, cards: Cards, table: Cards) -> Verdict:
        """The answer of `beats`, with the reason and the rule."""
        rules = self._for(cards, table)
        return verdicts.explain(rules, parse_play(rules, cards), parse_play(rules, table))

    def _parse_and_list(self, hand: object, over: object, brief: bool) -> list[Move]:
        rules = self._for(hand, over)
        return queries.moves(
            rules, parse_hand(rules, hand), None if over is None else parse_play(rules, over), brief
        )

    def unbeatable(self, hand: Cards, against: Cards) -> Move | None:
        """A move that empties the hand or that the other hand cannot beat. None if there is none."""
        found = self._kernel.unbeatable(hand, against)
        if found is not None:
            return found if isinstance(found, Move) else None
        rules = self._for(hand, against)
        return queries.unbeatable(rules, parse_hand(rules, hand), parse_hand(rules, against))

    def deal(self, seed: int | None = None) -> Game:
        """A game from the shuffle on. One seed gives the same deal everywhere, and None a fresh one."""
        return deal(self._compiled, seed_of(seed))

    def match(self, seed: int | None = None, *, deals: int | None = None) -> Match:
        """Deal after deal, until the rules end the match or so many `deals` are over."""
        length = None if deals is None else whole_number(deals, "the number of deals", 1, limits.MATCH_DEALS)
        seed = seed_of(seed)
        return Match(self._compiled, seed, length, [deal(self._compiled, seed)])

    def position(
        self,
        hands: Sequence[Cards],
        turn: int = 0,
        *,
        table: Cards | None = None,
        played_by: int | None = None,
        declarer: int = 0,
        bid: int | None = None,
        partner: int | None = None,
        previous_places: Sequence[int] | None = None,
        **variables: bool | int | Sequence[int],
    ) -> Game:
        """A game from after the auction, by default at the lowest bid. Other keywords set variables.

        The table is by default the play of the seat before. Any seats between the two have passed.
        """
        compiled_game = compiled_game_of(
            self._for(table, *(hands if isinstance(hands, list | tuple) else ()))
        )
        before = carried(compiled_game, None, previous_places, variables)
        return Game(
            compiled_game,
            position(compiled_game, hands, turn, table, played_by, declarer, bid, partner, before),
        )

    def duel(self, first: Cards, second: Cards, table: Cards | None = None) -> Game:
        """Two hands and the plays alone. The first is to move, and whoever goes out scores 1 against -1."""
        compiled_game = compiled_duel_of(self._for(first, second, table))
        return Game(compiled_game, position(compiled_game, [first, second], 0, table))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Rules):
            return NotImplemented
        return self._compiled == other._compiled and self._compiled.dialect == other._compiled.dialect

    def __hash__(self) -> int:
        return hash(self._compiled)

    def __reduce__(self) -> tuple[type["Rules"], tuple[CompiledRules]]:
        return Rules, (self._compiled,)

    def __repr__(self) -> str:
        return f"<Rules {self.name}>"
