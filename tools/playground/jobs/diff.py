"""What differs from the parent, in the words of `outplay diff`."""

from outplay import LimitError, Rules, inner, limits
from outplay.evaluate.compiled import CompiledRules
from outplay.loading import compile_source
from outplay.messages import Message, worded
from outplay.problems import Source

from ...diff.compare import compare, would_list_more
from ...diff.report import sections_of
from ...diff.settings import Setting
from ...diff.titles import part_title, value_title
from .. import bounds
from ..bodies import body
from ..questions import AboutRules, Name, Yaml
from ..sources import Home, bundled_source, layers_of, rules_of


@body
class Diff(AboutRules):
    against: Name | None = None
    """A bundled name. The default is the ruleset's parent."""
    against_text: Yaml | None = None
    """Another ruleset as YAML, in place of `against`."""
    quick: bool = False
    """Where the rules have very many plays, compare a sample of them. A last section then says so."""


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
    if question.against_text is not None:
        others = layers_of(rules_of(home, AboutRules(text=question.against_text)))
    if not others:
        return Difference(against=None, sections=[])
    before, fixed = _with_options_like(after, others[0], question)
    is_sampled = question.quick and would_list_more(before, inner.compiled(after), bounds.QUICK_DIFF_PLAYS)
    try:
        found = compare(before, inner.compiled(after), is_sampled)
    except LimitError:
        message = Message(
            "these rules are too large to compare: the limit is {limit:,} plays, suits aside",
            limit=limits.DIFF_PLAYS,
        )
        raise LimitError(message) from None
    found = found._replace(settings=[*fixed, *found.settings])
    changes = [Changes(heading=worded(s.heading), lines=s.lines()) for s in sections_of(found)]
    if is_sampled:
        remark = Message(
            "These rules have very many plays, so a sample was compared. A rare case may be missing."
        )
        changes.append(Changes(heading=worded(Message("From a sample")), lines=[worded(remark)]))
    return Difference(against=worded(before.ruleset.label), sections=changes)


def _with_options_like(after: Rules, source: Source, question: Diff) -> tuple[CompiledRules, list[Setting]]:
    """The other rules, and the changes to the options that they draw.

    An option that the question sets applies to both, so that only the text makes the difference. And one that the other
    rules draw is taken at the same value in both, since its default there is only one draw among many.
    """
    before, rules = compile_source(source, {}, None), inner.compiled(after)
    chosen = {key.replace("_", "-") for key in question.options} & before.options.keys()
    drawn = [
        name
        for name in before.recipe.undrawn
        if name not in chosen and rules.options.get(name) in before.ruleset.drawn[name].values
    ]
    shared = {name: rules.options[name] for name in (*chosen, *drawn)}
    if not shared:
        return before, []
    defaults, before = before.options, compile_source(source, shared, None)
    # An option that both still draw must stay drawn, or that would count as a difference.
    still_drawn = [
        name for name in before.ruleset.drawn if name not in shared or name in rules.recipe.undrawn
    ]
    before.recipe = before.recipe._replace(undrawn=tuple(still_drawn))
    return before, [
        Setting(
            Message("option {name}", name=part_title(rules, "options", name)),
            value_title(before, name, defaults[name]) if name in still_drawn else Message("drawn each deal"),
            value_title(rules, name, rules.options[name]),
        )
        for name in drawn
        if name not in still_drawn or defaults[name] != shared[name]
    ]
