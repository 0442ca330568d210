"""The working of a deal's score."""

from outplay import Game, inner
from outplay.messages import worded

from ...words.figures import figure
from ...words.names import term_title
from ...words.scores import explained
from ..bodies import body


@body
class Term:
    name: str
    title: str
    formula: str
    explanation: str
    """The formula in the words of the rule sheet."""
    values: list[str]


def working_of(game: Game) -> list[Term] | None:
    """Each term of the score, and last the total. None until the deal is over."""
    working, compiled = game.working, inner.compiled(game)
    if working is None:
        return None
    formulas = compiled.ruleset.score.formulas if compiled.ruleset.score else {}
    return [
        Term(
            name=name,
            title=worded(term_title(compiled.ruleset, name)),
            formula=formulas[name].on_one_line if formulas else "",
            explanation=worded(explained(compiled, formulas[name]).on_one_line) if formulas else "",
            values=list(map(figure, values)),
        )
        for name, values in working.items()
    ]
