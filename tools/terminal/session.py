"""One person against bots, saving the record after every turn."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby

from outplay import Game, Match, Move, NotationError, OutplayError, View, inner
from outplay.bots import SearchBot
from outplay.messages import closest, printable
from outplay.notation.conventions import word_in
from outplay.phrases import counted, listed

from . import display

_HELP = """\
Type the cards to play, such as 33 or 5s 10s ks. Suits can be left out unless it matters which card you mean.
A wild card may be given a value, as in 7h=9, and a play a reading, as in 333444 as NAME.
  pass    hint    moves    undo    quit"""
_PURPOSES = {
    "give": "Cards are being exchanged. ",
    "show": "Show a card: whoever else holds one is your secret partner. ",
}
_MOVES_SHOWN = 60
_COMMANDS = ("pass", "hint", "moves", "undo", "quit", "help")


class Session:
    """All that it prints before a deal is over comes from the person's view."""

    def __init__(
        self, played: Game | Match, seat: int, save: Callable[[], None], coloured: display.Colouring
    ) -> None:
        self._played = played
        self._seat = seat
        self._save = save
        self._coloured = coloured

    @property
    def _games(self) -> tuple[Game, ...]:
        return self._played.games if isinstance(self._played, Match) else (self._played,)

    @property
    def _game(self) -> Game:
        return self._games[-1]

    def run(self) -> None:
        """Until the game or the match is over, or the person leaves."""
        played = self._played
        print(f"{self._game.rules.title}. You are seat {self._seat}.\n{_HELP}")
        index, announced = len(self._games) - 1, None
        while index < len(self._games):
            game = self._games[index]
            if isinstance(played, Match) and announced != index:
                announced = index
                print(f"\n{display.deal_heading(index + 1, game)}")
            if game.turn is None:
                self._close(index)
                index += 1
                continue
            view = game.view(game.turn)
            if not view.legal_moves():
                raise OutplayError(
                    f"seat {game.turn} has the lead and no legal move; outplay lint can say why"
                )
            if game.turn != self._seat:
                self._take_turn(self._advice(view))
            elif not self._ask(view):
                return
            index = min(index, len(self._games) - 1)  # a turn may have been taken back
        if isinstance(played, Match):
            print(f"The match is over: {display.winners(played)}.")

    def _close(self, index: int) -> None:
        game, is_match = self._games[index], isinstance(self._played, Match)
        unplayed = " before the first play" * (not any(isinstance(move, Move) for _, move in game.history))
        print(f"\nThe {'deal' if is_match else 'game'} is over{unplayed}.", *display.working(game), sep="\n")
        if is_match:
            print(display.sums(self._games[: index + 1]))

    def _advice(self, view: View) -> Move | str:
        """The same view always gets the same advice, also in a game that was resumed."""
        return SearchBot(seed=len(view.history))(view)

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
                    print(f"Try: {self._words(self._advice(view))}")
                case "moves":
                    self._list(view)
                case "undo":
                    if self._undo():
                        return True
                case _:
                    if self._try(_completed(line, view), view):
                        return True

    def _list(self, view: View) -> None:
        """By combination, with the cards alone."""
        for name, group in groupby(
            view.legal_moves(), lambda move: move if isinstance(move, str) else move.combination
        ):
            moves = [str(move) for move in group if not isinstance(move, str)]
            more = [f"and {len(moves) - _MOVES_SHOWN} more"] * (len(moves) > _MOVES_SHOWN)
            print(f"{name}: {', '.join(moves[:_MOVES_SHOWN] + more)}" if moves else name)

    def _try(self, line: str, view: View) -> bool:
        line = re.sub(r"\s*\([^()]*\)$", "", line)  # a move may be typed back as it was shown
        try:
            self._game.copy().play(line)
        except OutplayError as error:
            meant = closest("".join(line.split()[:1]), _COMMANDS)
            is_a_slip = meant and meant != line.lower() and (isinstance(error, NotationError) or _verb(view))
            advice = f'did you mean "{meant}"?' if is_a_slip else str(error)
            print(f"{self._coloured('No', 'red')}: {advice}")
            return False
        self._take_turn(line)
        return True

    def _undo(self) -> bool:
        """Back to before this person's last turn."""
        seats = [seat for game in self._games for seat, _ in game.history]
        if self._seat not in seats:
            print("You have no turn to take back.")
            return False
        for _ in range(seats[::-1].index(self._seat) + 1):
            self._played.undo()
        self._save()
        return True

    def _take_turn(self, move: object) -> None:
        game = self._game
        before, deals = game.view(self._seat), len(inner.shuffles(game))
        game.play(move)
        self._save()
        after = game.view(self._seat)
        is_redealt = len(inner.shuffles(game)) > deals
        for seat, made in game.history[-1:] if is_redealt else after.history[len(before.history) :]:
            early = " (out of turn)" * (seat != before.turn)
            print(f"{'You' if seat == self._seat else f'Seat {seat}'}: {self._words(made)}{early}")
        if is_redealt:
            print("Nobody bids, so the cards are dealt again.")
        elif not game.is_over:
            for line in self._news(before, after):
                print(line)

    def _news(self, before: View, after: View) -> Iterator[str]:
        compiled_game = inner.compiled_game(self._game)
        plays = [seat for seat, move in after.history[len(before.history) :] if isinstance(move, Move)]
        if (
            before.declarer is None
            and after.declarer is not None
            and compiled_game.play
            and compiled_game.play.auction
        ):
            outcome = f"wins the auction at {after.bid}" if after.bid else "is the declarer, without a bid"
            kitty = f" The kitty is {display.cards(after.kitty, self._coloured)}." if after.kitty else ""
            yield f"Seat {after.declarer} {outcome}.{kitty}"
        elif (before.table or plays) and not after.table:
            points = sum(after.points_taken) - sum(before.points_taken)
            winner = plays[-1] if plays else before.played_by
            yield f"Seat {winner} wins the trick{f' and {points} points' * bool(points)}."
        for name, value in after.variables.items():
            if name not in before.variables:
                yield printable(f"This deal's {name} is {value}.")
        for variable in compiled_game.variables:
            if variable.shared and before.variables.get(variable.name) != after.variables.get(variable.name):
                yield display.switched(compiled_game.rules, variable, bool(after.variables[variable.name]))
        if after.teams and not before.teams and compiled_game.play and compiled_game.play.shows_card:
            yield f"The teams are now known to you: {', '.join(display.seat_names(self._game, self._seat))}."

    def _words(self, move: Move | str) -> str:
        return display.action(move, self._coloured)

    def _show(self, view: View) -> None:
        names = display.seat_names(self._game, self._seat)
        others = [
            f"{names[s]} has {counted(size, 'card')}"
            for s, size in enumerate(view.hand_sizes)
            if s != view.seat
        ]
        print(f"\nYou are {names[view.seat]}; {listed(others)}.")
        for line in display.variables(view):
            print(line)
        if view.shown and view.teams is None:
            print(f"Seat {view.declarer} showed {view.shown}: whoever else holds one is its partner.")
        if any(view.points_taken):
            print(f"Points taken, by seat: {', '.join(map(str, view.points_taken))}")
        print(f"Your hand: {display.cards(view.hand, self._coloured)}")
        if view.table:
            print(f"To beat: {self._words(view.table)} from seat {view.played_by}.{self._freedom(view)}")
        elif isinstance(view.legal_moves()[0], str):
            print(f"{_PURPOSES.get(_verb(view), '')}You may say: {_choices(view)}")
        else:
            print("You lead.")

    def _freedom(self, view: View) -> str:
        if inner.is_out_of_turn(self._game):  # it is this person who is asked, so they may know
            return (
                " It is not your turn, but you may play now. A pass here is not seen, and does not bind you."
            )
        if "pass" not in view.legal_moves():
            return " You may not pass."
        return " You can only pass." * (len(view.legal_moves()) == 1)


def _verb(view: View) -> str:
    """The first word of the choices before the first play."""
    first = view.legal_moves()[0]
    return first.split()[0] if isinstance(first, str) else ""


def _choices(view: View) -> str:
    return listed(map(str, view.legal_moves()[:_MOVES_SHOWN]), "or")


def _completed(line: str, view: View) -> str:
    """A bid may be typed as its number alone, and a card to give or to show as that card."""
    verb = _verb(view)
    is_bare = line.isdecimal() if verb == "bid" else verb in _PURPOSES and not word_in(line)
    return f"{verb} {line}" if is_bare and not closest(line, _COMMANDS) else line
