"""Checks that the rules do not contradict themselves about what beats what."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count

from outplay import Move, inner
from outplay.model.ruleset import Combination
from outplay.phrases import counted, listed
from outplay.problems import Level, Problem
from outplay.tables.relation import Rule

from ..analysis.circles import Circles, Excuse
from ..analysis.deck_moves import DeckMoves
from ..words.cards import mode_in_words
from .finding import Finding, rule_in_words


def mutual_beats(deck_moves: DeckMoves) -> Iterator[Finding]:
    return _in_every_mode(deck_moves, _mutual_beats)


def cycles(deck_moves: DeckMoves) -> Iterator[Finding]:
    return _in_every_mode(deck_moves, _cycles)


def _in_every_mode(
    deck_moves: DeckMoves, check: Callable[[DeckMoves], Iterator[Finding]]
) -> Iterator[Finding]:
    """Of the other modes, only what the first does not show."""
    known: set[tuple[str, ...]] = set()
    for mode in deck_moves.modes:
        earlier = known.copy()
        for finding in check(mode):
            known.add(finding.key)
            if mode is deck_moves:
                yield finding
            elif finding.key not in earlier:
                yield finding.changed(more=f" ({mode_in_words(mode.rules)})")


def _mutual_beats(deck_moves: DeckMoves) -> Iterator[Finding]:
    """One finding for each two rules at odds, however many combinations they set against each other."""
    by_cause: dict[frozenset[Rule], list[list[Move]]] = {}
    for moves in Circles(deck_moves).pairs(_excuse(deck_moves)):
        by_cause.setdefault(frozenset(_causes(deck_moves, moves)), []).append(moves)
    for found in by_cause.values():
        first, second = moves = found[0]
        there, back = map(rule_in_words, _causes(deck_moves, moves))
        causes = f"both by {there}" if there == back else f"one way by {there}, and back by {back}"
        message = f"{first} and {second} beat each other: {causes}"
        if len(found) > 1:
            message += f" (and so do {counted(len(found) - 1, 'more pair')} of combinations)"
        names = [move.combination for moves in found for move in moves]
        yield _finding(deck_moves, "mutual-beat", message, moves, names, "error")


def _cycles(deck_moves: DeckMoves) -> Iterator[Finding]:
    for moves in Circles(deck_moves).longer(_excuse(deck_moves)):
        steps = zip(moves, [*moves[1:], moves[0]], strict=True)
        message = f"these plays go in a circle: {listed(f'{move} beats {table}' for move, table in steps)}"
        yield _finding(deck_moves, "cycle", message, moves, [move.combination for move in moves], "warning")


def _excuse(deck_moves: DeckMoves) -> Excuse:
    intended = [
        set(intent.combinations) for intent in deck_moves.rules.ruleset.intents if intent.kind == "cycle"
    ]
    return lambda names: any(names <= combinations for combinations in intended)


def _causes(deck_moves: DeckMoves, moves: Sequence[Move]) -> list[Rule]:
    """For each step of a circle, the oldest rule that makes it. A newer one that agrees is not to blame."""
    steps = zip(moves, [*moves[1:], moves[0]], strict=True)
    return [
        min(
            deck_moves.rules.relation.rules_for(inner.core_of(move), inner.core_of(table)),
            key=lambda rule: rule.place.layer,
        )
        for move, table in steps
    ]


def _finding(
    deck_moves: DeckMoves, code: str, message: str, moves: list[Move], names: list[str], level: Level
) -> Finding:
    causes = _causes(deck_moves, moves)
    blamed = max(
        causes, key=lambda rule: (not isinstance(rule, Combination), rule.place.layer, rule.place.line)
    )
    names = list(dict.fromkeys(names))
    taken = [intent.name for intent in deck_moves.rules.ruleset.intents]
    name = next(n for n in (f"{blamed.name}-circle{f'-{k}' * (k > 1)}" for k in count(1)) if n not in taken)
    declaration = f"{name}: {{cycle: [{', '.join(names)}]}}"
    remedy = f'change {rule_in_words(blamed)}, or if this is meant, put "{declaration}" under "intended:"'
    subject = tuple(sorted({*map(rule_in_words, causes)}))
    return Finding(Problem(code, message, blamed.place, remedy, level), subject, tuple(map(str, moves)))
