"""What the person at the terminal is told during a deal. All of it is what their seat may know."""

from collections.abc import Iterator
from itertools import groupby

from outplay import Game, Move, View, inner
from outplay.messages import Message, Phrase, Plural, Text, listed, sentences

from . import display
from .output import labelled, with_commas

_MOVES_SHOWN = 60


def situation(game: Game, view: View) -> Iterator[Text]:
    """The lines that come before the person is asked for a move."""
    names = display.seat_names(game, view.seat)
    others = [
        Plural("{seat} has {count:,} card", "{seat} has {count:,} cards", size, seat=names[seat])
        for seat, size in enumerate(view.hand_sizes)
        if seat != view.seat
    ]
    yield Message("You are {seat}; {others}.", seat=names[view.seat], others=listed(others))
    yield from display.variables(view)
    if view.shown and view.teams is None:
        yield Message(
            "Seat {seat} showed {card}: whoever else holds one is its partner.",
            seat=view.declarer,
            card=str(view.shown),
        )
    if any(view.points_taken):
        yield Message("Points taken, by seat: {points}", points=with_commas(map(str, view.points_taken)))
    yield Message("Your hand: {cards}", cards=display.cards(view.hand))
    if view.table:
        table = Message(
            "To beat: {play} from seat {seat}.", play=display.action(view.table), seat=view.played_by
        )
        yield sentences([table, *_about_passing(game, view)])
    elif verb_of(view):
        choices = listed(map(str, view.legal_moves()[:_MOVES_SHOWN]), "or")
        yield sentences([*_purpose(view), Message("You may say: {choices}", choices=choices)])
    else:
        yield Message("You lead.")


def _about_passing(game: Game, view: View) -> Iterator[Phrase]:
    if inner.deal_of(game).decision.is_asked_in_secret:  # It is this person who is asked, so they may know.
        yield Message(
            "It is not your turn, but you may play now. A pass here is not seen, and does not bind you."
        )
    elif "pass" not in view.legal_moves():
        yield Message("You may not pass.")
    elif len(view.legal_moves()) == 1:
        yield Message("You can only pass.")


def _purpose(view: View) -> Iterator[Phrase]:
    if verb_of(view) == "give":
        yield Message("Cards are being exchanged.")
    elif verb_of(view) == "show":
        yield Message("Show a card: whoever else holds one is your secret partner.")


def verb_of(view: View) -> str:
    """The first word of the first legal move, such as "bid" or "give". It is empty if that move is a play."""
    first = view.legal_moves()[0]
    return first.split()[0] if isinstance(first, str) else ""


def legal_moves(view: View) -> Iterator[Text]:
    """A line for the plays of each combination, and one for each other move."""
    for name, group in groupby(view.legal_moves(), _kind_of):
        plays: list[Text] = [str(move) for move in group if not isinstance(move, str)]
        if len(plays) > _MOVES_SHOWN:
            plays[_MOVES_SHOWN:] = [Message("and {count} more", count=len(plays) - _MOVES_SHOWN)]
        yield labelled(name, with_commas(plays)) if plays else name


def _kind_of(move: Move | str) -> str:
    return move if isinstance(move, str) else move.combination


def turn(before: View, seat: int, move: Move | str) -> Phrase:
    """A move that a seat has made since the person's view `before`."""
    who = Message("You") if seat == before.seat else Message("Seat {seat}", seat=seat)
    if seat == before.turn:
        return labelled(who, display.action(move))
    return labelled(who, Message("{move} (out of turn)", move=display.action(move)))


def news(game: Game, before: View, after: View) -> Iterator[Phrase]:
    """What a turn has changed, beside the cards that it played."""
    compiled_game = inner.deal_of(game).compiled_game
    play = compiled_game.play
    movers = [seat for seat, move in after.history[len(before.history) :] if isinstance(move, Move)]
    if before.declarer is None and after.declarer is not None and play and play.auction:
        yield sentences(_auction_result(after))
    elif (before.table or movers) and not after.table:
        winner = movers[-1] if movers else before.played_by
        yield _trick_result(winner, sum(after.points_taken) - sum(before.points_taken))
    for name, value in after.variables.items():
        if name not in before.variables:
            yield Message("This deal's {option} is {value}.", option=name, value=value)
    for variable in compiled_game.variables:
        if variable.shared and before.variables.get(variable.name) != after.variables.get(variable.name):
            yield display.switched(compiled_game.rules, variable, bool(after.variables[variable.name]))
    if after.teams and not before.teams and play and play.shows_card:
        seats = with_commas(display.seat_names(game, after.seat))
        yield Message("The teams are now known to you: {seats}.", seats=seats)


def _auction_result(view: View) -> Iterator[Phrase]:
    if view.bid:
        yield Message("Seat {seat} wins the auction at {bid}.", seat=view.declarer, bid=view.bid)
    else:
        yield Message("Seat {seat} is the declarer, without a bid.", seat=view.declarer)
    if view.kitty:
        yield Message("The kitty is {cards}.", cards=display.cards(view.kitty))


def _trick_result(winner: int | None, points: int) -> Phrase:
    if not points:
        return Message("Seat {seat} wins the trick.", seat=winner)
    return Plural(
        "Seat {seat} wins the trick and {count} point.",
        "Seat {seat} wins the trick and {count} points.",
        points,
        seat=winner,
    )


def ending(game: Game, is_in_a_match: bool) -> Phrase:
    if any(isinstance(move, Move) for _, move in game.history):
        return Message("The deal is over.") if is_in_a_match else Message("The game is over.")
    if is_in_a_match:
        return Message("The deal is over before the first play.")
    return Message("The game is over before the first play.")
