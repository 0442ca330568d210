"""What the page must know of a ruleset to draw its controls."""

from outplay import Rules, inner
from outplay.document.assemble import read_layers
from outplay.document.options import declared
from outplay.problems import Findings

from .. import questions, replies
from ..sources import Home, layers_of, rules_of
from .cards import deck_rows, legend_of

_VALUES_LISTED = 40


def outline(home: Home, question: questions.AboutRules) -> replies.Outline:
    rules = rules_of(home, question)
    ruleset = inner.compiled(rules).ruleset
    return replies.Outline(
        title=rules.title,
        players=ruleset.play.players if ruleset.play else None,
        options=_options(rules),
        ladders=[ladder.name for ladder in ruleset.ladders],
        deck=deck_rows(rules),
        legend=legend_of(inner.compiled(rules)),
        parents=[replies.Text(name=parent.label, text=parent.text) for parent in layers_of(rules)[1:]],
    )


def _options(rules: Rules) -> list[replies.Option]:
    own, *parents = layers_of(rules)
    findings = Findings()
    return [
        replies.Option(
            name=name,
            value=rules.options[name],
            default=option.default,
            values=list(option.values) if len(option.values) <= _VALUES_LISTED else None,
            note=option.note,
        )
        for name, option in declared(read_layers(own, findings, parents)[::-1], findings).items()
        if name in rules.options
    ]
