"""Cards, wild cards and reversed ranks as a player would say them."""

from collections.abc import Collection

from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.words import ranks_in_words
from outplay.kernel.codes import NO_SUIT
from outplay.kernel.core import rank_of, suit_of
from outplay.phrases import listed

from .faces import card_name, rank_name

_FEW = 10


def ranks_named(rules: CompiledRules, ranks: Collection[int], joiner: str = "and") -> str:
    return ranks_in_words(rules, sorted(ranks), joiner, lambda rank: rank_name(rules, rank))


def cards_named(rules: CompiledRules, cards: Collection[int], joiner: str = "or") -> str:
    """Whole ranks by their names, and then the other cards."""
    held = [card for card in sorted(cards) if rules.deck.supply[card]]
    ranks = [rank_of(card) for card in held if suit_of(card) == NO_SUIT]
    others = [card_name(rules, card) for card in held if card | NO_SUIT not in held]
    # In a short list, a span would hide a rank that has been lifted out of it.
    whole = [ranks_named(rules, ranks, joiner)] if len(ranks) > _FEW else [rank_name(rules, r) for r in ranks]
    return listed([*whole, *others], joiner)


def wilds_in_words(rules: CompiledRules) -> str:
    wilds = rules.ruleset.wilds
    if wilds is None:
        return ""
    barred = [rank for rank in range(len(rules.deck.ranks)) if rank not in wilds.stand_for]
    if len(barred) > len(wilds.stand_for):
        values = f"any {listed((rank_name(rules, rank) for rank in wilds.stand_for), 'or')}"
    else:
        values = "any card" + f" but {listed((rank_name(rules, rank) for rank in barred), 'or')}" * bool(
            barred
        )
    return f"Every {cards_named(rules, wilds.cards, 'and')} is wild: it is itself, or stands for {values}."


def mode_in_words(rules: CompiledRules) -> str:
    """When the relation of `CompiledRules.in_mode` holds."""
    reversing = [variable for variable in rules.ruleset.variables if variable.reverses]
    return "while " + listed(f"{v.name} is {'on' if v in rules.reversals else 'off'}" for v in reversing)
