"""What examples about cards claim, so that two can be compared without asking the rules."""

from outplay import OutplayError
from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.plays import parse_play
from outplay.model.ruleset import DealExample, Example, Ruleset

from ..lint.claims import Kind, claimed


def examples_of(ruleset: Ruleset) -> list[Example | DealExample]:
    """In the order of the file."""
    examples: list[Example | DealExample] = [*ruleset.examples, *ruleset.deal_examples]
    return sorted(examples, key=lambda example: (example.place.line, example.place.column))


def claims_of(rules: CompiledRules, example: Example | DealExample) -> dict[object, object]:
    """The questions that an example answers, each with its answer. The first is the one that it is about."""
    if isinstance(example, DealExample):
        return {}
    try:
        texts = [example.hand] if example.claim == "is" else [example.hand, example.other]
        plays = [parse_play(rules, text) for text in texts]
    except OutplayError:
        return {}
    settings = frozenset(example.settings)
    hand, *table = (
        (settings, bytes(sorted(p.with_suits or p.cards)), p.combination, p.body, p.values) for p in plays
    )
    claims: dict[object, object]
    if table:
        claims = {(hand, *table): example.claim == "beats"}
        needed = [*table, hand] if example.claim == "beats" else table
        return claims | {("play", play): True for play in needed}
    meant = claimed(rules.ruleset, example.other)
    claims = {("play", hand): meant is not Kind.NOTHING}
    if not isinstance(meant, Kind):
        claims["name", hand] = meant.name if meant else example.other
    return claims


def contradict(one: dict[object, object], other: dict[object, object]) -> bool:
    """Whether no rules at all could pass two examples with these claims."""
    return any(other.get(question, answer) != answer for question, answer in one.items())
