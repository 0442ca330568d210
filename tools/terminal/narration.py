"""What the person at the terminal is told during a deal. All of it is what their seat may know."""

from collections.abc import Iterator
from itertools import cycle, groupby

from outplay import Game, Move, View, inner
from outplay.evaluate.card_phrases import move_phrase, written_card_phrase
from outplay.evaluate.phrases import combination_title
from outplay.game.variable_phrases import value_phrase, variable_title
from outplay.language import words
from outplay.messages import Local, Message, Phrase, Plural, Quoted, Text, counted_more, listed, sentences
from outplay.model.play import PlayRules

from ..words.decisions import request
from ..words.events import Turn, happenings
from . import display
from .output import clauses, labelled, with_commas

_MOVES_SHOWN = 60


def situation(game: Game, view: View) -> Iterator[Text]:
    """The lines that come before the person is asked for a move."""
    names = display.seat_names(game, view.seat)
    others: list[Text] = [
        Plural("{seat} has {count:,} card", "{seat} has {count:,} cards", size, seat=names[seat])
        for seat, size in enumerate(view.hand_sizes)
        if seat != view.seat
    ]
    yield Message("You are {seat}; {others}.", seat=names[view.seat], others=clauses(others))
    yield from display.variables(view)
    yield from display.stock_and_order(view)
    if view.shown and view.teams is None:
        yield Message(
            "Seat {seat} showed {card}: whoever else holds one is its partner.",
            seat=view.declarer,
            card=written_card_phrase(inner.compiled(view), view.shown),
        )
    if any(view.points_taken):
        yield Message("Points taken, by seat: {points}", points=with_commas(map(str, view.points_taken)))
    for seat, known in enumerate(view.known):
        if seat != view.seat and len(known) == view.hand_sizes[seat] > 0:
            yield Message("Seat {seat}'s hand: {cards}", seat=seat, cards=display.cards(known))
        elif seat != view.seat and known:
            yield Message("Seat {seat}'s hand includes: {cards}", seat=seat, cards=display.cards(known))
    yield from display.unseen(view)
    yield Message("Your hand: {cards}", cards=display.cards(view.hand))
    yield from display.arranged(view)
    if not wants_a_play(view):
        if view.table:
            yield Message(
                "On the table: {play} from seat {seat}.", play=display.play(view.table), seat=view.played_by
            )
        said = [display.in_words(view, move) for move in view.legal_moves()]
        choices = listed(_first_few([Local(each, Quoted(each)) for each in said]), "or")
        yield sentences([*request(view), Message("You may say: {choices}", choices=choices)])
    elif view.table:
        table = Message(
            "To beat: {play} from seat {seat}.", play=display.play(view.table), seat=view.played_by
        )
        yield sentences([table, *(list(request(view)) or _about_passing(view))])
    else:
        yield Message("You lead.")


def _about_passing(view: View) -> Iterator[Phrase]:
    if "pass" not in view.legal_moves():
        yield Message("You may not pass.")
    elif len(view.legal_moves()) == 1:
        yield Message("You can only pass.")


def _first_few(choices: list[Text]) -> list[Text]:
    """The last choice is always kept, since it may be the one that declines."""
    if len(choices) <= _MOVES_SHOWN:
        return [*choices]
    return [*choices[: _MOVES_SHOWN - 1], counted_more(len(choices) - _MOVES_SHOWN), choices[-1]]


def wants_a_play(view: View) -> bool:
    return inner.knowledge_of(view).deal.decision.verb is words.TO_PLAY


def legal_moves(view: View) -> Iterator[Text]:
    """A line for the plays of each combination, and one for each other move."""
    for name, group in groupby(view.legal_moves(), _kind_of):
        found = [move for move in group if not isinstance(move, str)]
        plays: list[Text] = [move_phrase(move) for move in found[:_MOVES_SHOWN]]
        if len(found) > _MOVES_SHOWN:
            plays.append(Message("and {count} more", count=len(found) - _MOVES_SHOWN))
        yield (
            labelled(combination_title(found[0]), with_commas(plays))
            if plays
            else display.in_words(view, name)
        )


def hints(view: View) -> Iterator[Phrase]:
    """Each hint in turn, and then the first again."""
    found = view.hints()
    for number, move in cycle(enumerate(found, start=1)):
        yield Message(
            "Hint {number} of {count}. Try: {move}",
            number=number,
            count=len(found),
            move=display.play(move) if isinstance(move, Move) else display.in_words(view, move),
        )


def _kind_of(move: Move | str) -> str:
    return move if isinstance(move, str) else move.combination


def turn(viewer: int, made: Turn) -> Phrase:
    who = Message("You") if made.seat == viewer else Message("Seat {seat}", seat=made.seat)
    move = display.play(made.move) if isinstance(made.move, Move) else made.words
    if made.is_out_of_turn:
        return labelled(who, Message("{move} (out of turn)", move=move))
    return labelled(who, move)


def events(before: View | None, after: View) -> Iterator[Phrase]:
    """The turns and other events that the person has learnt of since an earlier view, or since the dealing."""
    told = {happening.key for happening in happenings(before)} if before else set()
    for key, _, what, _ in happenings(after):
        if key not in told:
            yield turn(after.seat, what) if isinstance(what, Turn) else what


def news(game: Game, before: View, after: View) -> Iterator[Phrase]:
    """What has changed between two views, beside their events."""
    compiled_game = inner.deal_of(game).compiled_game
    play, rules = compiled_game.play, compiled_game.rules
    if before.declarer is None and after.declarer is not None and play and play.auction:
        yield sentences(_auction_result(after))
    for name, value in after.variables.items():
        if name not in before.variables:
            yield Message(
                "This deal's {option} is {value}.",
                option=variable_title(rules, name),
                value=value_phrase(rules, name, str(value)),
            )
    for variable in compiled_game.variables:
        if before.variables.get(variable.name) == after.variables.get(variable.name):
            continue
        if variable.is_a_rank:
            yield display.named(rules, variable, str(after.variables[variable.name]))
        elif variable.is_a_switch:
            yield display.switched(rules, variable, bool(after.variables[variable.name]))
    if before.order != after.order:
        yield display.order(after)
    if (
        after.teams
        and not before.teams
        and play
        and play.teams
        and (play.shows_card or _has_no_declarers_team(play))
    ):
        seats = with_commas(display.seat_names(game, after.seat))
        yield Message("The teams are now known to you: {seats}.", seats=seats)


def _has_no_declarers_team(play: PlayRules) -> bool:
    return all(team.seats != "declarer" for team in play.teams)


def _auction_result(view: View) -> Iterator[Phrase]:
    if view.bid:
        yield Message("Seat {seat} wins the auction at {bid}.", seat=view.declarer, bid=view.bid)
    else:
        yield Message("Seat {seat} is the declarer, without a bid.", seat=view.declarer)
    if view.kitty:
        yield Message("The kitty is {cards}.", cards=display.cards(view.kitty))


def ending(game: Game, is_in_a_match: bool) -> Phrase:
    if any(isinstance(move, Move) for _, move in game.history):
        return Message("The deal is over.") if is_in_a_match else Message("The game is over.")
    if is_in_a_match:
        return Message("The deal is over before the first play.")
    return Message("The game is over before the first play.")
