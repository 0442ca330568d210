"""The sections of a rule sheet about variables, filters, triggers and the match."""

from collections.abc import Iterator

from outplay.evaluate.compiled import CompiledRules
from outplay.model.play import PlayRules

from ..words.conditions import match_sentences, named_sentences
from .blocks import Cell, Name, Section, Table


def _table(heading: str, *some: dict[str, str], notes: dict[str, str] | None = None) -> Table | None:
    rows: list[tuple[Cell, ...]] = [
        ((Name(name),), (sentence, *filter(None, [(notes or {}).get(name)])))
        for named in some
        for name, sentence in named.items()
    ]
    return Table((heading, "What it says"), rows) if rows else None


def condition_sections(rules: CompiledRules, play: PlayRules) -> Iterator[Section]:
    named = named_sentences(rules, play)
    notes = {variable.name: variable.note for variable in rules.ruleset.variables}
    if table := _table("Name", named.get("variables", {}), notes=notes):
        cancel = ["Two reversals of the same ranks cancel."] * (len(rules.modes) > 2)
        yield Section("What the table keeps track of", ["Everyone may see these.", *cancel], table)
    if table := _table("Rule", named.get("forbid", {}), named.get("must", {})):
        words = ["A pass is never forbidden, and if a leader would be left with no play, nothing is."] * bool(
            play.forbid
        )
        words += ["Of several demands, the earlier comes first."] * (len(play.must) > 1)
        yield Section("What may be played", words, table)
    if table := _table("Rule", named.get("triggers", {})):
        yield Section(
            "What sets something off", ["These apply in this order."] * (len(play.triggers) > 1), table
        )


def match_section(rules: CompiledRules, play: PlayRules) -> Iterator[Section]:
    match = rules.ruleset.match
    if match is None:
        return
    named = named_sentences(rules, play)
    paragraphs = ["Deal follows deal, and the scores add up.", *match_sentences(rules, play).values()]
    if match.exchanges:
        paragraphs.append(
            "In an exchange, the giver of the highest card is paired with the best placed taker, and so on."
        )
    yield Section(
        "A match", paragraphs, _table("Rule", named.get("exchanges", {}), named.get("match-set", {}))
    )
