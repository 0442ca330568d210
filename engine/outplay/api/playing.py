"""`Rules`, `Game`, `Match` and `View`. They share a module because each of them hands out others."""

import os
from collections.abc import Sequence
from typing import Any

from outplay import limits
from outplay.api.events import Event, event, events_of
from outplay.api.judging import Cards, HandRules
from outplay.api.viewing import Variables, ViewBase
from outplay.arguments import flag, seed_of, whole_number
from outplay.errors import ArgumentError, IllegalMoveError
from outplay.evaluate.physical import Card, physical_deck
from outplay.evaluate.verdicts import Verdict
from outplay.game.compiled_game import Exact, compiled_duel_of, compiled_game_of
from outplay.game.deal import Deal, deal_from
from outplay.game.match import MatchState
from outplay.game.openings import carried, position
from outplay.game.seats import check_turn, take_turn_as
from outplay.game.shuffling import secure_seed
from outplay.game.view import knowledge_of
from outplay.kernel.deal.game_base import GameBase
from outplay.kernel.search.playouts import mean_scores
from outplay.kernel.values import Hand, Move
from outplay.messages import Message

_THE_GAMES = Message("the number of games")
_THE_SEAT = Message("the seat")
_MOST_EVENTS = 10**15


class Rules(HandRules):
    """One game's rules. Immutable, and safe to share between threads.

    Wherever a method takes cards it takes text, a list of cards, a `Hand` or a `Move`.
    """

    __slots__ = ()

    @property
    def players(self) -> int | None:
        """How many play. None for rules that only judge hands."""
        play = self._compiled.ruleset.play
        return play.players if play else None

    def deal(self, seed: int | None = None, *, deck: Cards | Sequence[int] | None = None) -> "Game":
        """A game from the shuffle on. One seed gives the same deal everywhere, and None a secure shuffle.

        A `deck` has all the cards, or their ids, and is dealt in that order.
        """
        return Game(deal_from(self._compiled, None if seed is None else seed_of(seed), deck=deck))

    def match(self, seed: int | None = None, *, deals: int | None = None) -> "Match":
        """Deal after deal, until the rules end the match or so many `deals` are over."""
        length = (
            None
            if deals is None
            else whole_number(deals, Message("the number of deals"), 1, limits.MATCH_DEALS)
        )
        seed = None if seed is None else seed_of(seed)
        return Match(MatchState(self._compiled, seed, length, [deal_from(self._compiled, seed)]))

    def position(
        self,
        hands: Sequence[Cards],
        turn: int = 0,
        *,
        table: Cards | None = None,
        played_by: int | None = None,
        declarer: int = 0,
        bid: int | None = None,
        partner: int | None = None,
        previous_places: Sequence[int] | None = None,
        stock: Cards | None = None,
        aside: Cards | None = None,
        **variables: bool | int | str | Sequence[int],
    ) -> "Game":
        """A game from after the auction, by default at the lowest bid. Other keywords set variables.

        The table is by default the play of the seat before. Any seats between the two have passed. The
        stock is given from the top down.
        """
        compiled_game = compiled_game_of(
            self._for(table, *(hands if isinstance(hands, list | tuple) else ()))
        )
        piles = {name: cards for name, cards in (("stock", stock), ("aside", aside)) if cards is not None}
        # These two keywords give way to a variable of the same name.
        given = {v.name: piles.pop(v.name) for v in compiled_game.variables if v.name in piles}
        before = carried(compiled_game, None, previous_places, variables | given)
        opening = position(
            compiled_game, hands, turn, table, played_by, declarer, bid, partner, before, **piles
        )
        return Game(Deal(compiled_game, opening).started())

    def duel(self, first: Cards, second: Cards, table: Cards | None = None) -> "Game":
        """Two hands and the plays alone. The first is to move, and whoever goes out scores 1 against -1."""
        compiled_game = compiled_duel_of(self._for(first, second, table))
        return Game(Deal(compiled_game, position(compiled_game, [first, second], 0, table)).started())


class View(ViewBase):
    """From `Game.view`. Two games that differ only in what a seat cannot see give it equal views.

    It keeps a copy of the state from which all else has been wiped.
    """

    __slots__ = ()

    @property
    def rules(self) -> Rules:
        """Those of the deal. Until a drawn option is shown, it has its first value here."""
        return Rules(self._knows.deal.compiled_game.rules)

    def sample(self, seed: int | None = None) -> "Game":
        """A game that agrees with all that this seat knows, with the unseen cards dealt at random."""
        from outplay.game.sampling import sample_of

        return Game(sample_of(self._knows, secure_seed() if seed is None else seed_of(seed)))


class Game(GameBase):
    """One deal, from `Rules.deal`, `Rules.position`, `Rules.duel` or a record. Use it in one thread at a time."""

    __slots__ = ()
    _deal: Deal

    def __init__(self, deal: Deal) -> None:
        if not isinstance(deal, Deal):
            raise ArgumentError(Message("a Game is made by Rules.deal(), Rules.position() or Rules.duel()"))
        GameBase.__init__(self, deal)

    def _parse_and_play(self, move: object, seat: object, cards: object) -> None:
        take_turn_as(self._deal, move, self._seat_or_none(seat), cards)

    def _seat(self, seat: object) -> int:
        return whole_number(seat, _THE_SEAT, 0, self._deal.compiled_game.players - 1)

    def _seat_or_none(self, seat: object) -> int | None:
        return None if seat is None else self._seat(seat)

    def check(self, move: object, seat: int | None = None, *, cards: Sequence[Card] | None = None) -> Verdict:
        """The verdict on a move that is not made. It is true exactly when `play` would take the move."""
        return check_turn(self._deal, move, self._seat_or_none(seat), cards)

    def cards(self, seat: int) -> tuple[Card, ...]:
        """The physical cards that a seat holds, from low to high."""
        deal, tracker = self._deal, self._deal.tracker()
        hand = tracker.seen(self._seat(seat), deal.log.count).hand
        tracker.is_asked_for = True
        return physical_deck(deal.compiled_game.rules).in_order(hand)

    def events(self, seat: int | None = None, since: int = 0) -> list[Event]:
        """What has happened, after the first so many events: all of it, or what a seat may know."""
        since = whole_number(since, "since", 0, _MOST_EVENTS)
        return events_of(self._deal, self._seat_or_none(seat))[since:]

    @property
    def rules(self) -> Rules:
        """The rules of this deal, with any options that were drawn for it."""
        return Rules(self._deal.compiled_game.rules)

    @property
    def variables(self) -> Variables:
        """Each option that deals set, as text, and each variable: true or false, a rank, or a number a seat."""
        return self._deal.variables()

    @property
    def hands(self) -> tuple[Hand, ...]:
        """Every seat's cards. To see only what a player may, use `view`."""
        return self._deal.hands()

    @property
    def history(self) -> tuple[tuple[int, Move | str], ...]:
        """Each turn so far, with its seat."""
        return self._deal.history()

    @property
    def scores(self) -> tuple[Exact, ...] | None:
        """One exact number for each seat. None until the game is over."""
        return self._deal.scores() if self.is_over else None

    @property
    def working(self) -> dict[str, tuple[Exact, ...]] | None:
        """Each term of the score and then "total", with its value for each seat. None until the end."""
        return self._deal.working() if self.is_over else None

    def undo(self) -> None:
        """Take back the last turn."""
        self._deal.undo()

    def copy(self) -> "Game":
        """A game that goes on by itself from here."""
        return Game(self._deal.copy())

    __copy__ = copy

    def __reduce__(self) -> tuple[Any, ...]:
        return Game, (self._deal,)

    def view(self, seat: int) -> View:
        """What this seat may know, and nothing more."""
        return View(knowledge_of(self._deal, self._seat(seat)))

    def playouts(self, games: int, seed: int | None = None) -> tuple[float, ...]:
        """Each seat's mean score over random games from here. This game does not change."""
        return mean_scores(self._deal, whole_number(games, _THE_GAMES, 1, 10**15), seed_of(seed))

    def record(self, *, with_rules: bool = False) -> str:
        """The game so far as the text of a record.

        A ruleset file is named relative to the working folder or, `with_rules`, copied in with its parents.
        """
        return _record(self._deal, os.curdir, with_rules)

    def save(self, path: str | os.PathLike[str], *, with_rules: bool = False) -> None:
        """Write the record to a file, which is replaced whole or not at all."""
        _save(self._deal, path, with_rules)

    def __repr__(self) -> str:
        stage = "over" if self.is_over else f"seat {self.turn} to move"
        return f"<Game of {self._deal.compiled_game.rules.ruleset.name}: {stage}>"


class Match:
    """From `Rules.match` or a record. Turns go to `game`, and each deal follows the last by itself."""

    __slots__ = ("_games", "_state")

    def __init__(self, state: MatchState) -> None:
        if not isinstance(state, MatchState):
            raise ArgumentError(Message("a Match is made by Rules.match()"))
        self._state = state
        self._games: dict[Deal, Game] = {}

    def _game_of(self, deal: Deal) -> Game:
        """A deal is the same `Game` each time that it is asked for."""
        if deal not in self._games:
            self._games[deal] = Game(deal)
        return self._games[deal]

    @property
    def game(self) -> Game:
        """The deal in progress or, once the match is over, its last."""
        return self._game_of(self._state.current())

    @property
    def games(self) -> tuple[Game, ...]:
        """Every deal so far, with `game` last."""
        self._state.current()
        return tuple(map(self._game_of, self._state.deals))

    @property
    def is_over(self) -> bool:
        return self.game.is_over

    @property
    def turn(self) -> int | None:
        return self.game.turn

    @property
    def scores(self) -> tuple[Exact, ...]:
        """Each seat's sum over the deals that are over."""
        return self._state.scores()

    @property
    def winners(self) -> tuple[int, ...] | None:
        """The seats that ended the match or, if it ran out of deals, those with the highest score."""
        return self._state.winners() if self.is_over else None

    def legal_moves(self) -> list[Move | str]:
        return self.game.legal_moves()

    def play(self, move: object, seat: int | None = None, *, cards: Sequence[Card] | None = None) -> None:
        if self.is_over:
            raise IllegalMoveError(Message("the match is over"), "game-over")
        self.game.play(move, seat, cards=cards)

    def check(self, move: object, seat: int | None = None, *, cards: Sequence[Card] | None = None) -> Verdict:
        return self.game.check(move, seat, cards=cards)

    def cards(self, seat: int) -> tuple[Card, ...]:
        return self.game.cards(seat)

    def events(self, seat: int | None = None, since: int = 0) -> list[Event]:
        """Those of every deal in turn, and last the end of the match."""
        since = whole_number(since, "since", 0, _MOST_EVENTS)
        found = [each for game in self.games for each in game.events(seat)]
        ending = [event("match-end", scores=self.scores, winners=self.winners)] if self.is_over else []
        return (found + ending)[since:]

    def view(self, seat: int) -> View:
        return self.game.view(seat)

    def undo(self) -> None:
        """Take back the last turn, which may be in the deal before."""
        self._state.undo()
        self._games = {deal: self._game_of(deal) for deal in self._state.deals}

    def copy(self) -> "Match":
        return Match(self._state.copy())

    __copy__ = copy

    def record(self, *, with_rules: bool = False) -> str:
        """The match so far as the text of a record."""
        return _record(self._state, os.curdir, with_rules)

    def save(self, path: str | os.PathLike[str], *, with_rules: bool = False) -> None:
        """Write the record to a file, which is replaced whole or not at all."""
        _save(self._state, path, with_rules)

    def __repr__(self) -> str:
        stage = "over" if self.is_over else f"deal {len(self._state.deals)}, seat {self.turn} to move"
        return f"<Match of {self._state.rules.ruleset.name}: {stage}>"


def _record(played: Deal | MatchState, folder: str, with_rules: object) -> str:
    from outplay.records.writing import deal_text, match_text

    carry = flag(with_rules, "with_rules")
    return deal_text(played, folder, carry) if isinstance(played, Deal) else match_text(played, folder, carry)


def _save(played: Deal | MatchState, path: object, with_rules: object) -> None:
    from outplay.saving import folder_of, save_text

    save_text(path, _record(played, folder_of(path), with_rules))
