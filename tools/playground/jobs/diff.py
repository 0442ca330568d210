"""What differs from the parent, in the words of `outplay diff`."""

from outplay import LimitError, Rules, inner, limits
from outplay.loading import compile_source
from outplay.messages import Message, worded

from ...diff.compare import compare
from ...diff.report import sections_of
from ..bodies import body
from ..questions import AboutRules, Name
from ..sources import Home, bundled_source, layers_of, rules_of


@body
class Diff(AboutRules):
    against: Name | None = None
    """A bundled name. The default is the ruleset's parent."""


@body
class Changes:
    heading: str
    lines: list[str]


@body
class Difference:
    against: str | None
    """The title of the other rules. None if there is no parent."""
    sections: list[Changes]


def diff(home: Home, question: Diff) -> Difference:
    """What differs from the parent."""
    after = rules_of(home, question)
    others = layers_of(after)[1:] if question.against is None else [bundled_source(question.against)]
    if not others:
        return Difference(against=None, sections=[])
    before = Rules(compile_source(others[0], {}, None))
    # An option that is set applies to both, so that only the text makes the difference.
    chosen = {key.replace("_", "-") for key in question.options}
    if shared := {name: after.options[name] for name in chosen if name in before.options}:
        before = Rules(compile_source(others[0], shared, None))
    try:
        found = compare(inner.compiled(before), inner.compiled(after))
    except LimitError:
        message = Message(
            "these rules are too large to compare: the limit is {limit:,} plays, suits aside",
            limit=limits.DIFF_PLAYS,
        )
        raise LimitError(message) from None
    changes = [Changes(heading=worded(s.heading), lines=s.lines()) for s in sections_of(found)]
    return Difference(against=worded(inner.compiled(before).ruleset.label), sections=changes)
