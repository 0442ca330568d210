"""Reads what a deck calls its ranks, jokers and suits."""

from collections.abc import Sequence

from outplay import limits
from outplay.document.nodes import TRUTHS, Node, Text
from outplay.messages import Message, quoted
from outplay.model.card_lists import Names, pieces
from outplay.model.fields import Fields
from outplay.notation.conventions import conventions, fold, is_gap
from outplay.problems import Findings, Place, fault, latest

_LONGEST_NAME = 8


def read_names(deck: Node, findings: Findings) -> Names:
    fields = Fields(deck, Message("the deck"), findings)
    ranks = _declared(fields.need("ranks", "ranks: 7 8 9 T J Q K A"), conventions().ranks)
    jokers = fields.get("jokers", _jokers, [])
    suit_words = [[*group, *conventions().leading_suits.get(group[0], ())] for group in conventions().suits]
    suits = fields.get("suits", lambda node: _declared(node, suit_words), [])
    fields.finish()
    if not ranks:
        raise fault(
            "missing-key",
            Message("the deck has no ranks"),
            fields.entries["ranks"].place,
            Message("list them"),
        )
    seen: dict[str, Place] = {}
    for name, place in [*ranks, *dict(jokers).items(), *suits]:
        if name in seen:
            message = Message("the deck uses the name {name} twice", name=quoted(name))
            remedy = Message('give each rank, joker and suit its own name; "copies" repeats the pack')
            raise fault("duplicate-name", message, latest(place, seen[name]), remedy)
        seen[name] = place
    for kind, found, most in (
        (Message("ranks"), [*ranks, *dict(jokers).items()], limits.RANKS),
        (Message("suits"), suits, limits.SUITS),
    ):
        if len(found) > most:
            raise fault(
                "too-large",
                Message("the deck has more than the limit of {limit} {things}", limit=most, things=kind),
                found[most][1],
                Message("use fewer"),
            )
    names = Names(*(tuple(name for name, _ in found) for found in (ranks, jokers, suits)))
    _check_legible(names, seen)
    return names


def _jokers(node: Node) -> list[tuple[str, Place]]:
    if isinstance(node, Text) and (node.value.isdecimal() or node.value.lower() in (*TRUTHS, "none")):
        message = Message('"jokers" lists their names, and {text} is not one', text=quoted(node.value))
        raise fault(
            "wrong-type",
            message,
            node.place,
            Message("list them as the ranks are listed, or write null for none"),
        )
    return _declared(node, conventions().ranks)


def _declared(node: Node, customary: Sequence[Sequence[str]]) -> list[tuple[str, Place]]:
    """The names in a list. Customary ones may run together, and are put in their canonical spelling."""
    canonical = {spelling: group[0] for group in customary for spelling in group}
    words = pieces(node)
    if len(words) == 1 and (parts := _cut(fold(words[0].value), canonical)):
        found = [(part, words[0].place) for part in parts]
    else:
        found = [(part, word.place) for word in words for part in _parts(word)]
    spelled = [(canonical.get(name, name), place) for name, place in found]
    # A deck that counts on past 10 keeps its own spelling.
    return spelled if all(len(name) == 1 for name, _ in spelled) else found


def _parts(word: Text) -> list[str]:
    parts = "".join(" " if is_gap(character) else character for character in fold(word.value)).split()
    for part in parts:
        if len(part) > _LONGEST_NAME or not part.isprintable() or any(sign in part for sign in "+=*.$\"'\\"):
            remedy = Message(
                "list each one, in up to {limit} letters, digits or symbols", limit=_LONGEST_NAME
            )
            raise fault(
                "bad-name",
                Message("{text} cannot be the name of a card", text=quoted(word.value)),
                word.place,
                remedy,
            )
        if part in conventions().passes:
            raise fault(
                "bad-name",
                Message("{text} means a pass", text=quoted(word.value)),
                word.place,
                Message("choose another name"),
            )
    return parts


def _cut(text: str, known: dict[str, str]) -> list[str]:
    """The known words that a text is made of; none if it has anything else."""
    found = []
    while word := max((word for word in known if text.startswith(word)), key=len, default=""):
        found.append(word)
        text = text[len(word) :]
    return [] if text else found


def _check_legible(names: Names, places: dict[str, Place]) -> None:
    for rank in names.ranks:
        for suit in names.suits:
            for other in places:
                if len(other) > len(rank) and (rank + suit).startswith(other):
                    message = Message(
                        "the card {card} would be read as {other}", card=rank + suit, other=quoted(other)
                    )
                    raise fault(
                        "bad-name",
                        message,
                        latest(places[other], places[suit]),
                        Message("choose another name"),
                    )
