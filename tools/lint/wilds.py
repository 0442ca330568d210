"""Checks that what is said about wild cards has some to apply to."""

from collections.abc import Iterator

from outplay.messages import quoted
from outplay.problems import Problem

from ..analysis.deck_moves import DeckMoves
from .finding import Finding


def idle_wilds(deck_moves: DeckMoves) -> Iterator[Finding]:
    """A combination that needs wild cards and has none is left to the check for impossible ones."""
    ruleset = deck_moves.rules.ruleset
    for combination in ruleset.combinations if ruleset.wilds is None else ():
        if combination.wilds == "none":
            message = f'{quoted(combination.name)} has "wilds: none", but these rules have no wild cards'
            remedy = 'remove that key, or add "wilds: {cards: …}" at the top level'
            problem = Problem("idle-wilds", message, combination.place, remedy, "warning")
            yield Finding(problem, ("combination", combination.name))
    patterns = deck_moves.rules.patterns
    if ruleset.wilds and not any(
        patterns[core].core.wild and patterns[core].size > 1 for core in deck_moves.samples
    ):
        message = "the wild cards can stand for others in no combination"
        remedy = 'take "wilds: none" off a combination of two cards or more, or delete "wilds"'
        yield Finding(Problem("idle-wilds", message, ruleset.wilds.place, remedy, "warning"), ("wilds", ""))
