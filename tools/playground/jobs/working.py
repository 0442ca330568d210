"""The working of a deal's score."""

from collections.abc import Mapping, Sequence

from outplay import Game, inner
from outplay.evaluate.compiled import CompiledRules
from outplay.game.compiled_game import Exact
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
    working = game.working
    return None if working is None else terms_of(inner.compiled(game), working)


def terms_of(compiled: CompiledRules, working: Mapping[str, Sequence[Exact]]) -> list[Term]:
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
