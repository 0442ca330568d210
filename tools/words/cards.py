"""Phrases for cards, wild cards and reversed ranks, as a player would say them."""

from collections import Counter
from collections.abc import Collection
from typing import Literal

from outplay.evaluate.card_phrases import jokers_of
from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.phrases import ranks_in_words
from outplay.kernel.codes import NO_SUIT
from outplay.kernel.core import card_of, rank_of, suit_of
from outplay.messages import Message, Phrase, Spaced, Text, listed, sentences
from outplay.model.ruleset import WildKind

from .faces import card_title, one, rank_title, several
from .figures import spelled
from .variables import variable_title

_MOST_RANKS_SPELLED_OUT = 10


def ranks_named(rules: CompiledRules, ranks: Collection[int], joiner: Literal["and", "or"] = "and") -> Text:
    return ranks_in_words(rules, sorted(ranks), joiner, lambda rank: rank_title(rules, rank))


def cards_named(rules: CompiledRules, cards: Collection[int], joiner: Literal["and", "or"] = "or") -> Text:
    """A list of cards that names whole ranks first, and then single cards."""
    ranks, others = _ranks_and_others(rules, cards)
    if len(ranks) > _MOST_RANKS_SPELLED_OUT:
        return listed([ranks_named(rules, ranks, joiner), *others], joiner)
    # A short list is spelled out, since a span such as "2 to 10" would hide a rank that was moved out of it.
    return listed(card_titles(rules, cards), joiner)


def card_titles(rules: CompiledRules, cards: Collection[int]) -> list[Text]:
    """The whole ranks and then the single cards. All the jokers together are just "joker"."""
    ranks, others = _ranks_and_others(rules, cards)
    jokers = {rules.deck.ranks.index(name) for name in jokers_of(rules)}
    if len(jokers) > 1 and jokers <= set(ranks):
        return [*(rank_title(rules, rank) for rank in ranks if rank not in jokers), Message("joker"), *others]
    return [*(rank_title(rules, rank) for rank in ranks), *others]


def _ranks_and_others(rules: CompiledRules, cards: Collection[int]) -> tuple[list[int], list[Text]]:
    held = [card for card in sorted(cards) if rules.deck.supply[card]]
    ranks = [rank_of(card) for card in held if suit_of(card) == NO_SUIT]
    return ranks, [card_title(rules, card) for card in held if card | NO_SUIT not in held]


def exact_cards(rules: CompiledRules, cards: bytes) -> Text:
    """Some cards that are all needed, such as "two big jokers and a 3"."""
    counts = Counter(cards)
    return listed(
        one(card_title(rules, card))
        if count == 1
        else Message("{quantity} {cards}", quantity=spelled(count), cards=several(card_title(rules, card)))
        for card, count in counts.items()
    )


def value_title(rules: CompiledRules, option: str, value: str) -> Text:
    """What a value of an option is called. Unless the ruleset says, it may be a play, a card, or yes or no."""
    ruleset, deck = rules.ruleset, rules.deck
    if ruleset.glossary.words_for("options", option, value):
        return ruleset.glossary.value(option, value)
    if value in ("true", "false"):
        return Message("yes") if value == "true" else Message("no")
    for combination in ruleset.combinations:
        if combination.name == value:
            return combination.label
    cards = {
        "".join(filter(None, deck.names(card))): card for card, copies in enumerate(deck.supply) if copies
    }
    return card_title(rules, cards[value]) if value in cards else ruleset.glossary.value(option, value)


def wilds_in_words(rules: CompiledRules) -> Text:
    """The sentences that say which cards are wild and what they stand for. It is empty if none are."""
    wilds = rules.ruleset.wilds
    if wilds is None:
        return ""
    said = [_kind_in_words(rules, kind) for kind in wilds.kinds]
    if wilds.count_as_lowest:
        cards = {card for kind in wilds.kinds if kind.counts_as_lowest for card in kind.cards}
        said.append(
            Message(
                "In a play of wild cards alone, every {cards} may take the rank of the lowest card, if "
                "all the cards then have that rank.",
                cards=cards_named(rules, cards, "and"),
            )
        )
    return Spaced(sentences(said))


def _kind_in_words(rules: CompiledRules, kind: WildKind) -> Phrase:
    cards = cards_named(rules, kind.cards, "and")
    if kind.stand_for == "lower":
        return (
            Message(
                "Every {cards} is wild: it is itself, or stands for any lower card but a joker.", cards=cards
            )
            if rules.deck.jokers
            else Message("Every {cards} is wild: it is itself, or stands for any lower card.", cards=cards)
        )
    if kind.stand_for == "present":
        return Message(
            "Every {cards} is wild: it is itself, or copies the rank of a card in the play that is not wild.",
            cards=cards,
        )
    barred = [rank for rank in range(len(rules.deck.ranks)) if rank not in kind.stand_for]
    if not barred:
        return Message("Every {cards} is wild: it is itself, or stands for any card.", cards=cards)
    if not kind.stand_for:
        return Message("Every {cards} is wild, but stands for no card that is not.", cards=cards)
    if len(barred) > len(kind.stand_for):
        return Message(
            "Every {cards} is wild: it is itself, or stands for any {ranks}.",
            cards=cards,
            ranks=listed(card_titles(rules, [card_of(rank) for rank in kind.stand_for]), "or"),
        )
    return Message(
        "Every {cards} is wild: it is itself, or stands for any card but {ranks}.",
        cards=cards,
        ranks=listed(map(one, card_titles(rules, [card_of(rank) for rank in barred])), "or"),
    )


def mode_in_words(rules: CompiledRules) -> Phrase:
    """The clause that says when the rules are in this mode, such as "while revolution is on"."""
    states = [
        Message("{variable} is on", variable=variable_title(rules.ruleset, variable.name))
        if variable in rules.reversals
        else Message("{variable} is off", variable=variable_title(rules.ruleset, variable.name))
        for variable in rules.ruleset.variables
        if variable.reverses
    ]
    return Message("while {states}", states=listed(states))
