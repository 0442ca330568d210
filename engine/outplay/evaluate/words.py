"""The parts of a ruleset as a player would say them."""

import re
from collections.abc import Callable, Sequence

from outplay.evaluate.compiled import CompiledRules
from outplay.model.ruleset import Combination, LadderPart, Selector, Side
from outplay.notation.conventions import conventions
from outplay.phrases import listed


def is_plural(combination: Combination) -> bool:
    noun = re.split(" (?:with|of|and|plus) ", combination.title)[0]
    return noun.endswith("s") and not noun.endswith(("ss", "us"))


def one(combination: Combination) -> str:
    """A play of this combination: its title, with "a" or "an" unless that reads as a plural."""
    title = combination.title
    if is_plural(combination):
        return title
    vowel = title.lower().startswith(tuple("aeiou8")) and not title.lower().startswith(("one", "uni"))
    return f"{'an' if vowel else 'a'} {title}"


def verb(combination: Combination, stem: str) -> str:
    return stem if is_plural(combination) else stem + "s"


def suit_name(rules: CompiledRules, suit: int) -> str:
    name = rules.deck.suits[suit]
    return conventions().suit_names.get(name, name)


def ranks_in_words(
    rules: CompiledRules, ranks: Sequence[int], joiner: str = "or", name: Callable[[int], str] | None = None
) -> str:
    """Rising ranks, with long stretches shortened to their ends."""
    stretches: list[list[int]] = []
    for rank in ranks:
        if stretches and stretches[-1][-1] == rank - 1:
            stretches[-1].append(rank)
        else:
            stretches.append([rank])
    parts = []
    for stretch in stretches:
        names = list(map(name or rules.names.rank, stretch))
        parts += [f"{names[0]} to {names[-1]}"] if len(names) > 3 else names
    return listed(parts, joiner)


def selection(rules: CompiledRules, selector: Selector) -> str:
    combination = next(c for c in rules.ruleset.combinations if c.name == selector.combination)
    size = "" if selector.size is None else f" of {selector.size} cards"
    ranks = "" if selector.ranks is None else f" of rank {ranks_in_words(rules, selector.ranks)}"
    suits = (
        "" if selector.suits is None else f" in {listed((suit_name(rules, s) for s in selector.suits), 'or')}"
    )
    return one(combination) + size + (ranks.replace(" of", " and", 1) if size else ranks) + suits


def side_in_words(rules: CompiledRules, side: Side, name_ladders: bool = False) -> list[str]:
    """The alternatives on one side of a rule."""
    parts = []
    for term in side:
        if not isinstance(term, LadderPart):
            parts.append(selection(rules, term))
        elif rungs := term.ladder.rungs[term.start :]:
            lowest = listed((selection(rules, selector) for selector in rungs[0].selectors), "or")
            parts.append(
                lowest
                + (" or better" + f" on the ladder {term.ladder.name}" * name_ladders) * (len(rungs) > 1)
            )
    return parts
