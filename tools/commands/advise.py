"""The `advise` command."""

from argparse import Namespace
from collections.abc import Iterator, Sequence

import outplay
from outplay.bots.ranking import ranked
from outplay.document.dialect_files import open_dialect
from outplay.evaluate.card_phrases import hand_phrase, move_phrase
from outplay.evaluate.phrases import combination_title
from outplay.messages import Message, Plural, Text, listed
from outplay.records.lines import cut, read_file
from outplay.records.one_seat import SeatReader
from outplay.saving import folder_of

from ..terminal import display
from ..terminal.output import aligned, say
from .common import as_json, move_fields

_MOST_SHOWN = 10
_ASSUMED = {
    "turn": Message("what comes next"),
    "order": Message("the order of the seats"),
    "teams": Message("the teams"),
}


def advise(args: Namespace) -> int:
    dialect = open_dialect(args.dialect)
    record = cut(read_file(args.record), args.record)
    standing = SeatReader(record, args.record, folder_of(args.record), dialect, args.seat).standing()
    game = outplay.Game(standing.deal)
    view = game.view(standing.seat)
    moves = ranked(view)
    if args.json:
        fields = {
            "seat": view.seat,
            "turn": view.turn,
            "hand": str(view.hand),
            "table": move_fields(view.table),
        }
        found = {"moves": list(map(_fields, moves)), "unseen": str(view.unseen), "assumed": standing.assumed}
        print(as_json(fields | found))
    else:
        say(*_lines(game, view, moves, standing.passed), *_warning(standing.assumed))
    return 0


def _fields(move: outplay.Move | str) -> dict[str, str] | dict[str, str | None] | None:
    return {"move": move, "cards": "", "combination": None} if isinstance(move, str) else move_fields(move)


def _lines(
    game: outplay.Game, view: outplay.View, moves: Sequence[outplay.Move | str], passed: Sequence[int]
) -> Iterator[Text]:
    """Of the game, only the players' names are read."""
    player = display.player(game, view.seat)
    if passed:
        seats = listed([display.player(game, seat) for seat in dict.fromkeys(passed)])
        yield Message("Taken to have passed: {seats}", seats=seats)
    if view.hand:
        yield Message("The hand of {seat}: {cards}", seat=player, cards=hand_phrase(view.hand))
    if view.table and view.played_by is not None:
        by = display.player(game, view.played_by)
        yield Message("On the table: {play}, from {seat}", play=move_phrase(view.table), seat=by)
    if view.turn is None:
        yield Message("The deal is over.")
    elif not moves:
        yield Message("It is the turn of {seat}.", seat=display.player(game, view.turn))
    else:
        if view.recipient is not None:
            yield Message("The card is for {seat}.", seat=display.player(game, view.recipient))
        yield Message("Moves, best first:")
        rows: list[list[Text]] = [
            [
                f"{place}.",
                display.in_words(view, move),
                "" if isinstance(move, str) else combination_title(move),
            ]
            for place, move in enumerate(moves[:_MOST_SHOWN], start=1)
        ]
        yield from aligned(rows, right=range(1))
        if others := len(moves[_MOST_SHOWN:]):
            yield Plural(
                "and {count:,} other; --json lists all", "and {count:,} others; --json lists all", others
            )
    yield from display.unseen(view)


def _warning(assumed: Sequence[str]) -> Iterator[Text]:
    if assumed:
        yield Message(
            "The record does not settle {facts}, so the advice rests on a guess. "
            'If you know the deciding cards, write them before the "?" of their hand.',
            facts=listed([_ASSUMED[name] for name in assumed]),
        )
