"""The text of a new variant: its parent's names, and edits that work as soon as they are uncommented."""

import json
import re
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path

from outplay import inner, resources
from outplay.document.assemble import read_layers
from outplay.document.options import declared
from outplay.evaluate.compiled import CompiledRules
from outplay.messages import printable
from outplay.model.play import Exchange, Formula, Trigger, Variable
from outplay.model.ruleset import Same, selectors_of
from outplay.problems import Findings

from .analysis.deck_moves import DeckMoves
from .words.cards import wilds_in_words


def starter(name: str, parent: str, rules: CompiledRules) -> str:
    """`parent` is what to write after `extends`."""
    schema = Path(resources.folder("rulesets"), "schema.json").resolve().as_uri()
    lines = [
        f"# yaml-language-server: $schema={schema}",
        "format: 1",
        f"name: {_scalar(name)}",
        f"extends: {_scalar(parent)}",
        "",
        "# Write only what differs at your table, then check it with: outplay lint FILE",
        '# To try an indented suggestion, delete the "# " in front of it.',
    ]
    for section in (_options, _combinations, _ladders, _beats, _play, _examples):
        if section_lines := list(section(rules)):
            lines += ["", *section_lines]
    return "\n".join(lines) + "\n"


def _scalar(text: str) -> str:
    plain = re.fullmatch(r"[\w./][\w./ -]*\w|\w", text) and text.lower() != "null"
    return text if plain else json.dumps(text, ensure_ascii=not text.isprintable())


def _comment(text: str) -> list[str]:
    return textwrap.wrap(
        printable(text), 96, initial_indent="# ", subsequent_indent="#   ", break_on_hyphens=False
    )


def _options(rules: CompiledRules) -> Iterator[str]:
    findings = Findings()
    layers = read_layers(rules.recipe.sources[0], findings, rules.recipe.sources[1:])
    options = [o for o in declared(layers[::-1], findings).values() if not o.fixed and len(o.values) > 1]
    if options:
        yield from ("# The switches that you inherit, each at another value than its default.", "options:")
    for option in options:
        other = option.values[(option.values.index(option.default) + 1) % len(option.values)]
        yield f"  # {option.name}: {_scalar(other)}    # {printable(' '.join(option.note.split()))}".rstrip(
            " #"
        )


def _combinations(rules: CompiledRules) -> Iterator[str]:
    combinations = rules.ruleset.combinations
    yield from _comment(f"You inherit: {', '.join(combination.name for combination in combinations)}")
    yield "combinations:"
    runs = [
        (c.name, c.body.length)
        for c in combinations
        if isinstance(c.body, Same) and c.body.length and c.body.length.varies
    ]
    for name, length in runs[:1]:
        yield f"  # {_scalar(name)}: {{length: {length.low + 1}..{length.high or ''}}}    # change one"
    on_ladders = {
        s.combination for ladder in rules.ruleset.ladders for rung in ladder.rungs for s in rung.selectors
    }
    spare = [c.name for c in combinations[1:] if c.name not in (*dict(runs[:1]), *on_ladders)]
    for name in spare[-1:]:
        yield f"  # {_scalar(name)}: null    # or leave one out"


def _ladders(rules: CompiledRules) -> Iterator[str]:
    for ladder in rules.ruleset.ladders:
        names = [selector.combination for rung in ladder.rungs for selector in rung.selectors]
        if len(set(names)) == len(names) == len(ladder.rungs) > 1:
            yield from _comment(f"The ladder {ladder.name}, from low to high: {', '.join(names)}")
            yield "ladders:"
            name, first, second = map(_scalar, (ladder.name, *names[:2]))
            yield f"  # {name}: {{{first}: {{above: {second}}}}}    # move one rung"
            return


def _beats(rules: CompiledRules) -> Iterator[str]:
    if edges := rules.ruleset.edges:
        yield from _comment(f"The rules across combinations: {', '.join(edge.name for edge in edges)}")
        yield "beats:"
        # A play that cannot be led would be useless without its rule.
        answers = {c.name for c in rules.ruleset.combinations if c.only == "answer"}
        spare = [edge for edge in edges if answers.isdisjoint(s.combination for s in selectors_of(edge.by))]
        for edge in spare[-1:]:
            yield f"  # {_scalar(edge.name)}: null    # drop one, or add your own with by and over"


def _play(rules: CompiledRules) -> Iterator[str]:
    play = rules.ruleset.play
    if rules.ruleset.wilds:
        yield from _comment(f'{wilds_in_words(rules)} To change that, write "wilds".')
    yield from _names('"variables"', rules.ruleset.variables)
    if play:
        for key, parts in (("forbid", play.forbid), ("must", play.must), ("triggers", play.triggers)):
            yield from _names(f'"{key}" of "play"', parts)
    if rules.ruleset.score:
        yield from _names('"terms" of "score"', rules.ruleset.score.terms)
    if rules.ruleset.match:
        yield from _names('"exchanges" of "match"', rules.ruleset.match.exchanges)


def _names(where: str, parts: Sequence[Variable | Formula | Trigger | Exchange]) -> list[str]:
    return _comment(f"Under {where} you inherit: {', '.join(part.name for part in parts)}") if parts else []


def _examples(rules: CompiledRules) -> Iterator[str]:
    yield "# Cases from your table, for lint to check. Each has a hand, and is, beats or does-not-beat."
    yield "examples:"
    for move in list(DeckMoves(rules).samples.values())[:1]:
        preferred = rules.patterns[rules.readings.worlds(inner.cards_of(move))[0][0]].combination.name
        yield f"  - {{hand: {_scalar(str(move.cards))}, is: {_scalar(preferred)}}}"
