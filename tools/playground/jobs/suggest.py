"""The edits that would make one example pass."""

from outplay import inner
from outplay.messages import worded

from ...suggest.contradictions import examples_of
from .. import bounds
from ..bodies import body
from ..sources import Home, layers_of, rules_of
from .example_words import StatedExample, stated
from .examples import AboutAnExample, check_number
from .wording import heading


@body
class SuggestedEdit:
    summary: str
    text: str
    """The whole new ruleset."""
    lines: list[str]
    """Those that change, each after "+ " or "- ", with the keys that they stand under."""
    effects: list[str]
    """What else it changes at the table."""


@body
class Suggestions:
    suggestions: list[SuggestedEdit]
    """The best first. Each also keeps the examples passing that pass now."""
    conflicts: list[StatedExample]
    """If there is no suggestion, the other examples that stand in the way."""
    others_failing: int
    """How many other examples fail. The suggestions need not mend them."""
    is_cut_short: bool
    """Whether the time ran out, so that a longer search might find more."""


def suggest_edits(home: Home, question: AboutAnExample) -> Suggestions:
    """Small edits that make an example pass."""
    from ...suggest.run import suggest

    rules = rules_of(home, question)
    check_number(rules, question.number)
    compiled = inner.compiled(rules)
    advice = suggest(layers_of(rules)[0], only=question.number, seconds=bounds.SUGGEST_SECONDS)
    places = {example.place for example in advice.impasse.examples} if advice.impasse else set()
    return Suggestions(
        suggestions=[
            SuggestedEdit(
                summary=worded(each.summary),
                text=each.text,
                lines=each.lines,
                effects=list(map(heading, each.effects)),
            )
            for each in advice.suggestions
        ],
        conflicts=[
            stated(compiled, number, example)
            for number, example in enumerate(examples_of(compiled.ruleset))
            if number != question.number and example.place in places
        ],
        others_failing=advice.left_failing,
        is_cut_short=advice.is_cut_short,
    )
