"""The differences that can be read off two rulesets without playing anything."""

from collections import Counter
from typing import NamedTuple

from outplay.evaluate.compiled import CompiledRules
from outplay.phrases import counted

from ..words.cards import wilds_in_words


class Setting(NamedTuple):
    name: str
    before: str
    after: str


def deck_changes(before: CompiledRules, after: CompiledRules) -> list[Setting]:
    old, new = (Counter(rules.names.cards(rules.deck.cards())) for rules in (before, after))
    if old == new:
        return []
    if old.keys() == new.keys() and len({new[card] / old[card] for card in old}) == 1:
        return [
            Setting("deck", *(f"{counted(d.total(), 'card')}, {min(d.values())} of each" for d in (old, new)))
        ]
    details = [_some("without", old - new), _some("with", new - old)]
    after_words = ", ".join([counted(new.total(), "card"), *filter(None, details)])
    return [Setting("deck", counted(old.total(), "card"), after_words)]


def wild_changes(before: CompiledRules, after: CompiledRules) -> list[Setting]:
    def meaning(rules: CompiledRules) -> object:
        deck, wilds = rules.deck, rules.ruleset.wilds
        return wilds and (
            {deck.names(card) for card in deck.cards() if card in wilds.cards},
            {deck.ranks[rank] for rank in wilds.stand_for},
        )

    if meaning(before) == meaning(after):
        return []
    return [Setting("wild cards", *(wilds_in_words(rules) or "none" for rules in (before, after)))]


def _some(preposition: str, cards: Counter[str]) -> str:
    names = list(cards.elements())
    shown = names if len(names) <= 16 else [*names[:12], f"and {len(names) - 12} others"]
    return f"{preposition} {' '.join(shown)}" if names else ""


def other_changes(before: CompiledRules, after: CompiledRules) -> list[Setting]:
    old, new = _settings(before), _settings(after)
    return [Setting(name, old[name], new[name]) for name in old if name in new and old[name] != new[name]]


def _settings(rules: CompiledRules) -> dict[str, str]:
    ruleset = rules.ruleset
    orders = {"rank": rules.deck.ranks} | {order.name: order.names for order in ruleset.orders}
    modes = {combination.like_on_like for combination in ruleset.combinations}
    return (
        {f"{name} order": " ".join(names) for name, names in orders.items()}
        | {f"option {name}": value for name, value in rules.options.items()}
        | {"like-on-like": modes.pop() if len(modes) == 1 else "by combination"}
        | {"prefer": " ".join(ruleset.prefer) or "none"}
    )
