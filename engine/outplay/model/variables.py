"""Reads `variables` and `wilds`."""

import re
from dataclasses import replace

from outplay import limits
from outplay.document.assemble import Document
from outplay.document.nodes import TRUTHS, Node
from outplay.kernel.core import rank_of
from outplay.language import reserved
from outplay.messages import quoted
from outplay.model.decks import DeckReader
from outplay.model.fields import Fields, check_count, check_name, entries, prose, text, truth
from outplay.model.play import Variable
from outplay.model.ruleset import WildCards
from outplay.phrases import suggestion
from outplay.problems import Findings, fault


def read_wilds(node: Node, cards: DeckReader, findings: Findings) -> WildCards | None:
    """None if the deck no longer has any of them."""
    fields = Fields(node, '"wilds"', findings)
    deck = cards.deck
    wild = cards.card_choice(fields.need("cards", "{cards: CARDS}"))
    plain = tuple(rank for rank, name in enumerate(deck.ranks) if name not in deck.jokers)
    stand_for = {*fields.get("stand-for", cards.ranks, plain), *(set(map(rank_of, wild)) & set(plain))}
    fields.finish()
    return (
        WildCards(cards=wild, stand_for=tuple(sorted(stand_for)), place=node.key)
        if wild and stand_for
        else None
    )


def read_variables(document: Document, cards: DeckReader, findings: Findings) -> tuple[Variable, ...]:
    section = document.root.entries.get("variables")
    check_count(section, limits.VARIABLES, "variables")
    variables = []
    for name, node in entries(section).items():
        with findings:
            variables.append(_variable(name, node, document, cards, findings))
    reversing = [variable for variable in variables if variable.reverses]
    if len(reversing) > limits.REVERSALS:
        message = f"more than the limit of {limits.REVERSALS} variables reverse ranks"
        raise fault("too-large", message, reversing[-1].place, "use fewer")
    return tuple(variables)


def _variable(name: str, node: Node, document: Document, cards: DeckReader, findings: Findings) -> Variable:
    check_name(name, node, reserved.OF_VALUES)
    fields = Fields(node, f"variable {quoted(name)}", findings)
    option = None
    if "option" in fields.entries:
        for rivals in (("option", "start"), ("option", "reverses"), ("option", "lasts")):
            fields.one_of(rivals, "")
        option = text(mention := fields.entries["option"])
        choices = [
            other
            for other, about in document.options.items()
            if about.bounded and not (about.drawn or about.fixed)
        ]
        if option not in choices:
            message = f"there is no option {quoted(option)} with a list of values to count through"
            raise fault("unknown-name", message, mention.place, suggestion(option, choices, "options"))
    start = fields.get("start", text, "false" if "reverses" in fields.entries else "0").lower()
    if start not in TRUTHS and ("reverses" in fields.entries or not re.fullmatch("-?[0-9]{1,15}", start)):
        kinds = "true or false" if "reverses" in fields.entries else "a whole number, true or false"
        raise fault(
            "wrong-type",
            f"{quoted(start)} cannot start this variable",
            fields.entries["start"].place,
            f"write {kinds}",
        )
    variable = Variable(
        name=name,
        start=int(TRUTHS.get(start, start)),
        shared=start in TRUTHS,
        secret=fields.get("secret", truth, False),
        lasts="match" if option else fields.get("lasts", text, "deal"),
        reverses=fields.get("reverses", cards.ranks, ()),
        option=option,
        values=document.options[option].values if option else (),
        note=fields.get("note", prose, ""),
        place=node.key,
    )
    for other in ("option", "reverses") if variable.secret else ():  # the moves would show these anyway
        fields.one_of(("secret", other), "")
    fields.finish()
    if option:
        return replace(variable, start=variable.least + variable.values.index(document.options[option].value))
    return variable
