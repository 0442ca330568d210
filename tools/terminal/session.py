"""One person against bots, saving the record after every turn."""

import re
from collections.abc import Callable
from itertools import groupby

from outplay import Game, Move, NotationError, OutplayError, View
from outplay.phrases import closest, counted, listed

from . import display
from .bot import Bot

_HELP = """\
Type the cards to play, such as 33 or 5s 10s ks. Suits can be left out unless it matters which card you mean.
  pass    bid 2    hint    moves    undo    quit"""
_MOVES_SHOWN = 60
_COMMANDS = ("pass", "hint", "moves", "undo", "quit", "help")


class Session:
    def __init__(self, game: Game, seat: int, save: Callable[[], None], coloured: display.Colouring) -> None:
        self._game = game
        self._rules = game._book.rules
        self._seat = seat
        self._save = save
        self._coloured = coloured
        self._bot = Bot(self._rules)

    def run(self) -> None:
        """Until the game is over or the person leaves."""
        game = self._game
        print(f"{self._rules.ruleset.title}. You are seat {self._seat}.\n{_HELP}")
        while game.turn is not None:
            view = game.view(game.turn)
            if not view.legal_moves:
                raise OutplayError(
                    f"seat {game.turn} has the lead and no legal move; outplay lint can say why"
                )
            if game.turn != self._seat:
                self._take_turn(self._bot.choose(view))
            elif not self._ask(view):
                return
        print("\nThe game is over.", *display.working(game), sep="\n")

    def _ask(self, view: View) -> bool:
        """Until the person has moved or taken a move back. False if they leave."""
        self._show(view)
        while True:
            try:
                line = input("> ").strip()
            except EOFError:
                print()
                return False
            match line.lower():
                case "quit" | "exit":
                    return False
                case "help" | "?" | "":
                    print(_HELP)
                case "hint":
                    print(f"Try: {self._words(self._bot.choose(view))}")
                case "moves":
                    self._list(view)
                case "undo":
                    if self._undo():
                        return True
                case _:
                    if self._try(f"bid {line}" if view.declarer is None and line.isdecimal() else line):
                        return True

    def _list(self, view: View) -> None:
        """By combination, with the cards alone."""
        for name, group in groupby(
            view.legal_moves, lambda move: move if isinstance(move, str) else move.combination
        ):
            moves = [str(move) for move in group if not isinstance(move, str)]
            more = [f"and {len(moves) - _MOVES_SHOWN} more"] * (len(moves) > _MOVES_SHOWN)
            print(f"{name}: {', '.join(moves[:_MOVES_SHOWN] + more)}" if moves else name)

    def _try(self, line: str) -> bool:
        line = re.sub(r"\s*\([^()]*\)$", "", line)  # a move may be typed back as it was shown
        try:
            self._game.copy().play(line)
        except OutplayError as error:
            meant = closest("".join(line.split()[:1]), _COMMANDS)
            advice = f'did you mean "{meant}"?' if meant and isinstance(error, NotationError) else error
            print(f"{self._coloured('No', 'red')}: {advice}")
            return False
        self._take_turn(line)
        return True

    def _undo(self) -> bool:
        """Back to before this person's last turn."""
        own = [index for index, (seat, _) in enumerate(self._game.history) if seat == self._seat]
        if not own:
            print("You have no turn to take back.")
            return False
        while len(self._game.history) > own[-1]:
            self._game.undo()
        self._save()
        return True

    def _take_turn(self, move: object) -> None:
        game = self._game
        before = game.view(self._seat)
        game.play(move)
        self._save()
        seat, made = game.history[-1]
        print(f"{'You' if seat == self._seat else f'Seat {seat}'}: {self._words(made)}")
        after = game.view(self._seat)
        if not after.history:
            print("Nobody bids, so the cards are dealt again.")
        elif before.declarer is None and after.declarer is not None:
            kitty = (
                f" The kitty is {display.cards(self._rules, after.kitty, self._coloured)}."
                if after.kitty
                else ""
            )
            print(f"Seat {after.declarer} wins the auction at {after.bid}.{kitty}")
        elif before.table and not after.table and not game.is_over:
            points = sum(after.points_taken) - sum(before.points_taken)
            winner = before.played_by
            print(f"Seat {winner} wins the trick{f' and {points} points' * bool(points)}.")

    def _words(self, move: Move | str) -> str:
        return display.action(self._rules, move, self._coloured)

    def _show(self, view: View) -> None:
        names = display.seat_names(self._game)
        others = [
            f"{names[s]} has {counted(size, 'card')}"
            for s, size in enumerate(view.hand_sizes)
            if s != view.seat
        ]
        print(f"\nYou are {names[view.seat]}; {listed(others)}.")
        if any(view.points_taken):
            print(f"Points taken, by seat: {', '.join(map(str, view.points_taken))}")
        print(f"Your hand: {display.cards(self._rules, view.hand, self._coloured)}")
        if view.declarer is None:
            print(f"You may say: {listed(map(str, view.legal_moves[:_MOVES_SHOWN]), 'or')}")
        elif view.table:
            nothing = " You can only pass." * (len(view.legal_moves) == 1)
            print(f"To beat: {self._words(view.table)} from seat {view.played_by}.{nothing}")
        else:
            print("You lead.")
