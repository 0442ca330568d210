"""What stands beside the seats and above the table."""

from collections.abc import Iterator, Sequence

from outplay import Game, View, inner
from outplay.evaluate.physical import physical_deck
from outplay.kernel import codes
from outplay.kernel.deal import fields
from outplay.messages import Message, MessageIn, Text, worded
from outplay.model.play import Variable

from ....words.cards import value_title
from ...bodies import body
from ..facts import calls_of, facts_of, row_of
from ..wording import heading
from .seating import Seating


@body
class TableNote:
    title: str
    value: str = ""
    cards: list[str]
    """The text of each card, if the value is some cards."""


def table_notes(game: Game, view: View, seating: Seating, is_a_match: bool) -> Iterator[TableNote]:
    """The facts that are the same for all seats, and those that two teams each have."""
    for name, title, value, variable, cards in facts_of(view):
        if variable is None and cards:
            texts = _kitty(game) if name == "kitty" else inner.compiled(view).names.cards(cards)
            yield _note(title, cards=texts)
        elif (variable is None and name != "order") or (variable and variable.is_a_rank):
            yield _note(title, value)
        elif variable and view.variables[name] is True:
            yield _note(title)
    if not seating.has_two_teams:
        return
    ours, theirs = seating.sides
    for variable in _levels(view) if is_a_match else ():
        us, them = (level_in(view, variable, row_of(view, variable)[side[0]]) for side in (ours, theirs))
        yield _note(_title(view, variable), _both(us, them))
    if has_points(view):
        points = (str(sum(view.points_taken[seat] for seat in side)) for side in (ours, theirs))
        yield _note(MessageIn("fact", "points"), _both(*points))


def tags_of(view: View, seating: Seating, seat: int, is_a_match: bool) -> Iterator[Text]:
    """A seat's role, and its answers to the deal's questions."""
    if seat == view.declarer and inner.knowledge_of(view).deal.compiled_game.flow.shows_card:
        yield MessageIn("tag", "declarer")
    if role := seating.role(seat):
        yield role
    yield from calls_of(view, seat)
    for variable in _levels(view) if is_a_match and not seating.has_two_teams else ():
        level = level_in(view, variable, row_of(view, variable)[seat])
        yield Message("{title} {value}", title=_title(view, variable), value=level)


def has_points(view: View) -> bool:
    play = inner.compiled(view).ruleset.play
    return bool(play and play.points)


def level_in(view: View, variable: Variable, number: int) -> Text:
    """The value of the option that a variable counts through."""
    assert variable.option
    return value_title(inner.compiled(view), variable.option, variable.value_at(number))


def _levels(view: View) -> list[Variable]:
    return [v for v in inner.compiled(view).ruleset.variables if v.option and row_of(view, v)]


def _title(view: View, variable: Variable) -> Text:
    return inner.compiled(view).ruleset.glossary.title("variables", variable.name)


def _both(ours: Text, theirs: Text) -> Text:
    return Message("us {ours} · them {theirs}", ours=ours, theirs=theirs)


def _note(title: Text, value: Text = "", cards: Sequence[str] = ()) -> TableNote:
    return TableNote(title=heading(title), value=worded(value), cards=list(cards))


def _kitty(game: Game) -> list[str]:
    """Its physical cards, for a viewer who has seen it."""
    deal = inner.deal_of(game)
    moves = deal.log.read(codes.CARDS_MOVED, deal.log.deal_start)
    taken = next(event for event in moves if event.subject == fields.KITTY)
    deal.tracker().catch_up()
    cards = physical_deck(deal.compiled_game.rules).in_order(deal.tracker().moved[taken.number])
    return list(map(str, reversed(cards)))
