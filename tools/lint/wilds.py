"""Checks for rules about wild cards that have no effect."""

from collections.abc import Iterator

from outplay.messages import Message, quoted
from outplay.problems import Problem

from ..analysis.deck_moves import DeckMoves
from .finding import Finding


def idle_wilds(deck_moves: DeckMoves) -> Iterator[Finding]:
    """Finds `wilds: none` in rules without wild cards, and wild cards that no combination takes.

    A combination that needs wild cards where there are none is found by `impossible_combinations`.
    """
    ruleset = deck_moves.rules.ruleset
    for combination in ruleset.combinations if ruleset.wilds is None else ():
        if combination.wilds == "none":
            message = Message(
                '{combination} has "wilds: none", but these rules have no wild cards',
                combination=quoted(combination.name),
            )
            remedy = Message(
                'remove that key, or add "{example}" at the top level', example="wilds: {cards: …}"
            )
            problem = Problem("idle-wilds", message, combination.place, remedy, "warning")
            yield Finding(problem, ("combination", combination.name))
    patterns = deck_moves.rules.patterns
    if ruleset.wilds and not any(
        patterns[core].core.wild and patterns[core].size > 1 for core in deck_moves.samples
    ):
        message = Message("the wild cards can stand for others in no combination")
        remedy = Message('take "wilds: none" off a combination of two cards or more, or delete "wilds"')
        yield Finding(Problem("idle-wilds", message, ruleset.wilds.place, remedy, "warning"), ("wilds", ""))
