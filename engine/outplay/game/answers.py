"""How the answers to decisions are written: "pass", "bid 2", "give 3S"."""

from outplay.evaluate.compiled import CompiledRules
from outplay.kernel import codes
from outplay.kernel.core import card_of, rank_of
from outplay.kernel.deal.deal_base import PASS_WORD
from outplay.kernel.deal.flow import Decision
from outplay.language import words


def texts_of(rules: CompiledRules, decision: Decision) -> dict[int, str]:
    """The text of each answer but a play. An answer that is given in secret reads as the verb alone."""
    verb = decision.verb
    texts = {codes.PASS: PASS_WORD, codes.UNSEEN: verb.name}
    if verb.answer is words.A_CARD:
        cards = {*rules.deck.cards(), *(card_of(rank_of(card)) for card in rules.deck.cards())}
        texts |= {card: f"{verb.name} {rules.names.card(card)}" for card in cards}
    elif verb.answer is words.A_NUMBER and verb.first_name:
        texts |= {decision.low: verb.first_name} | dict.fromkeys(
            range(decision.low + 1, decision.high + 1), verb.name
        )
    elif verb.answer is words.A_NUMBER:
        texts |= {number: f"{verb.name} {number}" for number in range(decision.low, decision.high + 1)}
    return texts
