"""What the page must know of a ruleset to draw its controls."""

from outplay import Rules, inner
from outplay.document.assemble import read_layers
from outplay.document.options import Option as DeclaredOption
from outplay.document.options import declared
from outplay.evaluate.compiled import CompiledRules
from outplay.language.rows import Effect, Group, Occasion, rows
from outplay.language.words import AT_ANSWER
from outplay.messages import worded
from outplay.model.ruleset import Ruleset
from outplay.model.triggers import OF_SEATS
from outplay.problems import Findings

from ...words.cards import value_title
from ...words.variables import asks_of
from .. import replies
from ..bodies import body
from ..questions import AboutRules
from ..sources import Home, layers_of, rules_of, text_reply
from .cards import deck_rows, legend_of
from .endgame_seats import EndgameSeats, endgame_seats
from .piles import Keypad, keypad_of

_VALUES_LISTED = 40


@body
class Option:
    name: str
    value: str
    default: str
    values: list[str] | None
    """None if there are too many to list."""
    note: str
    title: str
    value_titles: list[str] | None
    """One for each of `values`."""


@body
class Outline:
    name: str
    title: str
    players: int | None
    """None if the ruleset has no deal."""
    options: list[Option]
    varying: list[str]
    """The options that each deal draws, or that a match carries from deal to deal."""
    seating: EndgameSeats | None
    """None unless the game has two sides."""
    examples: int
    """How many examples about cards it has."""
    ladders: list[str]
    trigger_words: dict[str, list[str]]
    """For some keys of a trigger, the names that they take."""
    deck: list[list[str]]
    """Each different card, in a row for each suit that matters."""
    keypad: Keypad
    legend: replies.Legend
    parents: list[replies.Text]


def outline(home: Home, question: AboutRules) -> Outline:
    """A ruleset's title, options, cards and parents."""
    rules = rules_of(home, question)
    ruleset = inner.compiled(rules).ruleset
    return Outline(
        name=ruleset.name,
        title=worded(ruleset.label),
        players=ruleset.play.players if ruleset.play else None,
        options=_options(rules),
        varying=[*inner.compiled(rules).recipe.undrawn, *(v.option for v in ruleset.variables if v.option)],
        seating=endgame_seats(ruleset),
        examples=len(ruleset.examples),
        ladders=[ladder.name for ladder in ruleset.ladders],
        trigger_words=_trigger_words(ruleset),
        deck=deck_rows(rules),
        keypad=keypad_of(inner.compiled(rules)),
        legend=legend_of(inner.compiled(rules)),
        parents=list(map(text_reply, layers_of(rules)[1:])),
    )


def _trigger_words(ruleset: Ruleset) -> dict[str, list[str]]:
    questions = [variable.name for variable in ruleset.variables if asks_of(ruleset, variable)]
    seats = [group.name for group in rows(Group)] + [
        team.name for team in (ruleset.play.teams if ruleset.play else ())
    ]
    return dict.fromkeys(OF_SEATS, seats) | {
        "at": [occasion.name for occasion in rows(Occasion) if occasion is not AT_ANSWER] + questions,
        "ask": questions,
        "then": [effect.name for effect in rows(Effect)],
    }


def _options(rules: Rules) -> list[Option]:
    own, *parents = layers_of(rules)
    findings = Findings()
    return [
        _option(inner.compiled(rules), option, rules.options[name])
        for name, option in declared(read_layers(own, findings, parents)[::-1], findings).items()
        if name in rules.options
    ]


def _option(rules: CompiledRules, option: DeclaredOption, value: str) -> Option:
    glossary = rules.ruleset.glossary
    values = list(option.values) if len(option.values) <= _VALUES_LISTED else None
    return Option(
        name=option.name,
        value=value,
        default=option.default,
        values=values,
        note=worded(glossary.note("options", option.name, option.note)),
        title=worded(glossary.title("options", option.name)),
        value_titles=None if values is None else [worded(value_title(rules, option.name, v)) for v in values],
    )
