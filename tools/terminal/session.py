"""One person plays against bots, and the record is saved after every turn."""

import re
from collections.abc import Callable

from outplay import Game, Match, Move, NotationError, OutplayError, View, inner
from outplay.bots import SearchBot
from outplay.errors import phrase_of
from outplay.messages import Message, Text, closest, did_you_mean, quoted
from outplay.notation.conventions import word_in

from . import display, narration
from .output import coloured, labelled, lines_of, say

_COMMANDS = ("pass", "hint", "moves", "undo", "quit", "help")
_HELP = (
    Message(
        "Type the cards to play, such as 33 or 5s 10s ks. "
        "Suits can be left out unless it matters which card you mean."
    ),
    Message("A wild card may be given a value, as in 7h=9, and a play a reading, as in 333444 as NAME."),
    "  " + "    ".join(command for command in _COMMANDS if command != "help"),
)


class Session:
    """A game or a match at the terminal. Until a deal is over, it prints only what is in the person's view."""

    def __init__(self, played: Game | Match, seat: int, save: Callable[[], None]) -> None:
        self._played = played
        self._seat = seat
        self._save = save

    @property
    def _games(self) -> tuple[Game, ...]:
        return self._played.games if isinstance(self._played, Match) else (self._played,)

    @property
    def _game(self) -> Game:
        return self._games[-1]

    def run(self) -> None:
        """Plays until the game or the match is over, or the person leaves."""
        played = self._played
        say(Message("{game}. You are seat {seat}.", game=self._game.rules.title, seat=self._seat), *_HELP)
        index, announced = len(self._games) - 1, None
        while index < len(self._games):
            game = self._games[index]
            if isinstance(played, Match) and announced != index:
                announced = index
                say("", display.deal_heading(index + 1, game))
            if game.turn is None:
                self._close(index)
                index += 1
                continue
            view = game.view(game.turn)
            if not view.legal_moves():
                raise OutplayError(
                    Message(
                        "seat {seat} has the lead and no legal move; outplay lint can say why", seat=game.turn
                    )
                )
            if game.turn != self._seat:
                self._take_turn(self._advice(view))
            elif not self._ask(view):
                return
            index = min(index, len(self._games) - 1)  # a turn may have been taken back
        if isinstance(played, Match):
            say(Message("The match is over: {winners}.", winners=display.winners(played)))

    def _close(self, index: int) -> None:
        game, is_match = self._games[index], isinstance(self._played, Match)
        say("", narration.ending(game, is_match), *display.working(game))
        if is_match:
            say(display.sums(self._games[: index + 1]))

    def _advice(self, view: View) -> Move | str:
        """The bot's move. The same view always gets the same one, also in a game that was resumed."""
        return SearchBot(seed=len(view.history))(view)

    def _ask(self, view: View) -> bool:
        """Asks until the person has moved or taken a move back. Returns False if they leave."""
        say("", *narration.situation(self._game, view))
        while True:
            try:
                line = input("> ").strip()
            except EOFError:
                say()
                return False
            match line.lower():
                case "quit" | "exit":
                    return False
                case "help" | "?" | "":
                    say(*_HELP)
                case "hint":
                    say(Message("Try: {move}", move=display.action(self._advice(view))))
                case "moves":
                    say(*narration.legal_moves(view))
                case "undo":
                    if self._undo():
                        return True
                case _:
                    if self._try(_completed(line, view), view):
                        return True

    def _try(self, line: str, view: View) -> bool:
        line = re.sub(r"\s*\([^()]*\)$", "", line)  # a move may be typed back as it was shown
        try:
            self._game.copy().play(line)
        except OutplayError as error:
            meant = closest("".join(line.split()[:1]), _COMMANDS)
            if (
                meant
                and meant != line.lower()
                and (isinstance(error, NotationError) or narration.verb_of(view))
            ):
                advice: Text = did_you_mean(quoted(meant))
            else:
                advice = phrase_of(error)
            say(*lines_of(labelled(coloured(Message("No"), "red"), advice)))
            return False
        self._take_turn(line)
        return True

    def _undo(self) -> bool:
        """Takes back this person's last turn, and all after it."""
        seats = [seat for game in self._games for seat, _ in game.history]
        if self._seat not in seats:
            say(Message("You have no turn to take back."))
            return False
        for _ in range(seats[::-1].index(self._seat) + 1):
            self._played.undo()
        self._save()
        return True

    def _take_turn(self, move: object) -> None:
        game = self._game
        before, deals = game.view(self._seat), inner.deal_of(game).log.deals
        game.play(move)
        self._save()
        after = game.view(self._seat)
        is_redealt = inner.deal_of(game).log.deals > deals
        for seat, made in game.history[-1:] if is_redealt else after.history[len(before.history) :]:
            say(narration.turn(before, seat, made))
        if is_redealt:
            say(Message("Nobody bids, so the cards are dealt again."))
        elif not game.is_over:
            for line in narration.news(game, before, after):
                say(line)


def _completed(line: str, view: View) -> str:
    """The line with its verb, which the person may leave out of a bid, or of a card to give or to show."""
    verb = narration.verb_of(view)
    is_bare = line.isdecimal() if verb == "bid" else verb in ("give", "show") and not word_in(line)
    return f"{verb} {line}" if is_bare and not closest(line, _COMMANDS) else line
