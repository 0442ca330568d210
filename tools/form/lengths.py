"""The controls for the least and the most that a play may have: of ranks in a row, or of cards."""

from collections.abc import Iterator
from functools import partial

from outplay.kernel.core import rank_of
from outplay.messages import Message, Text
from outplay.model.ruleset import AnyOf, Combination, Same

from ..suggest.edits import Change
from ..suggest.yaml_text import Path, at
from .controls import Control, is_whole
from .edited_rules import EditedRules, text_at

_NO_END = ""
_SHORTEST_RUN = 2
_LARGEST_OF_ANY_CARDS = 20
_TITLES = {
    "length": (Message("Shortest"), Message("Longest")),
    "cards": (Message("Fewest cards"), Message("Most cards")),
}


def _ends(span: str) -> list[str]:
    low, dots, high = (part.strip() for part in span.partition(".."))
    return [low, high if dots else low]


def length_controls(edited: EditedRules, combination: Combination) -> Iterator[Control]:
    """A run always has them. Any other play has them if its number of cards is, or usually is, a range."""
    body = combination.body
    if not isinstance(body, Same | AnyOf):
        return
    key = "length" if combination.is_run else "same" if isinstance(body, Same) else "any"
    path = ("combinations", combination.name, key)
    span, usual = text_at(edited.document, path) or "", text_at(edited.usual, path)
    if key != "length" and ".." not in f"{span} {usual}":
        return
    ends, usual_ends = _ends(span), _ends(usual) if usual else None
    written = _ends(str(at(edited.written.merged, path)))
    if not all(end == _NO_END or is_whole(end) for end in (*ends, *(usual_ends or ()))):
        return
    known = [int(end) for end in (*ends, *(usual_ends or ())) if end]
    least, most = (
        min(_SHORTEST_RUN if key == "length" else 1, *known),
        max(_most(edited, combination), *known),
    )
    offers = range(least, int(ends[1] or most) + 1), range(int(ends[0]), most + 1)
    for index, side in enumerate(("least", "most")):
        if "$" in written[index]:  # An option decides it.
            continue
        choices: dict[str, Text] = {str(number): str(number) for number in offers[index]}
        yield Control(
            key=f"plays/{combination.name}/{side}",
            kind="steps",
            title=_TITLES["length" if key == "length" else "cards"][index],
            value=ends[index],
            usual=usual_ends[index] if usual_ends else None,
            choices=choices | ({_NO_END: Message("any")} if index else {}),
            path=path,
            changes_for=partial(_changes, edited, path, index),
        )


def _most(edited: EditedRules, combination: Combination) -> int:
    """A bound on what the deck can make."""
    rules, body = edited.rules, combination.body
    ranks = {rank for rank in combination.order if rank in (combination.ranks or combination.order)}
    wilds = [card for card in rules.deck.cards() if rules.kinds.is_wild(card)]
    if combination.is_run:
        return len(ranks)
    if isinstance(body, Same):
        return max(
            (rules.deck.of_rank(r) + sum(rank_of(card) != r for card in wilds) for r in ranks), default=0
        )
    cards = len(wilds) if combination.wilds == "only" else sum(map(rules.deck.of_rank, ranks))
    return min(cards, _LARGEST_OF_ANY_CARDS)


def _changes(edited: EditedRules, path: Path, index: int, value: str) -> list[Change]:
    ends = _ends(str(at(edited.written.merged, path)))
    ends[index] = value
    usual = text_at(edited.usual, path)
    # A value that is put back takes the other end along, if it must.
    if value and ends[1 - index].isdecimal():
        ends[1 - index] = str((max, min)[index](int(value), int(ends[1 - index])))
    if usual and _ends(usual) == ends:
        return [edited.setting(path, usual)]
    # A number of cards stays a range where nothing else would show that it may vary.
    is_one_number = ends[0] == ends[1] and (path[-1] == "length" or usual is not None)
    return [edited.setting(path, ends[0] if is_one_number else "..".join(ends))]
