"""A deal in progress."""

import os
from typing import Any

from outplay.errors import ArgumentError, IllegalMoveError, RulesetError
from outplay.evaluate.compiled import Compiled
from outplay.evaluate.plays import play_of
from outplay.game.choosing import choose
from outplay.game.openings import Deal, Opening, seed_of, whole_number
from outplay.game.rulebook import Exact, Rulebook, duel_rulebook_of, rulebook_of
from outplay.game.view import View
from outplay.kernel.core import NO_SUIT, suit_of
from outplay.kernel.flow import Phase
from outplay.kernel.turns import PASS_WORD, Turns
from outplay.kernel.values import Hand, Move
from outplay.notation.customs import bid_in
from outplay.phrases import listed

_GAMES_BETWEEN_INTERRUPTS = 1000


class Game(Turns):
    """One deal, from `Rules.deal`, `Rules.position`, `Rules.duel` or a record. Use it in one thread at a time."""

    __slots__ = ("_book", "_deals", "_opening")

    def __init__(self, book: Rulebook, opening: Opening) -> None:
        if not isinstance(book, Rulebook):
            raise ArgumentError("a Game is made by Rules.deal(), Rules.position() or Rules.duel()")
        if opening.kind == "deal" and book.plan.shortage:
            raise RulesetError([book.plan.shortage])
        super().__init__(book.rules.kernel, book.laws)
        self._book = book
        self._opening = opening
        self._restart()

    def _restart(self) -> None:
        opening = self._opening
        self._deals: tuple[tuple[int, Deal], ...] = ()
        """Each deal so far, with the number of turns before it."""
        self._actions.clear()
        self._seats.clear()
        if opening.kind == "deal":
            self._deal_again()
            return
        [deal] = opening.deals
        self._deals = ((0, deal),)
        piles, table = list(deal.piles), opening.table
        if table:
            piles[opening.played_by] = bytes(sorted(piles[opening.played_by] + table._cards))
        self._lay_out(tuple(piles), deal.first)
        self._skip_auction(opening.declarer, opening.bid, opening.played_by if table else deal.first)
        if table:
            self._try(table)
            while self.turn != deal.first:
                self._try(PASS_WORD)
            self._actions.clear()
            self._seats.clear()

    def _deal_again(self) -> None:
        index, opening = len(self._deals), self._opening
        if index < len(opening.deals):
            deal = opening.deals[index]
        else:
            deal = Deal(*self._shuffled(((opening.seed or 0) + (index << 40)) % 2**64))
        self._deals += ((len(self._actions), deal),)
        self._lay_out(*deal)

    @property
    def hands(self) -> tuple[Hand, ...]:
        """Every seat's cards. To see only what a player may, use `view`."""
        return self._hands()

    @property
    def history(self) -> tuple[tuple[int, Move | str], ...]:
        """Each turn so far, with its seat."""
        return tuple(zip(self._seats, self._actions, strict=True))

    @property
    def scores(self) -> tuple[Exact, ...] | None:
        """One exact number for each seat. None until the game is over."""
        return tuple(self._book.values(self._state, self._book.players)) if self.is_over else None

    @property
    def working(self) -> dict[str, tuple[Exact, ...]] | None:
        """Each term of the score and then "total", with its value for each seat. None until the end."""
        if not self.is_over:
            return None
        book, score = self._book, self._book.rules.ruleset.score
        values = book.values(self._state, book.players * len(book.plan.values))
        rows = {
            name: tuple(values[n * book.players :][: book.players]) for n, name in enumerate(book.plan.values)
        }
        written = [term.name for term in score.terms] if score and book.play else []
        return {name: rows[name] for name in (*written, "total")}

    def _play_the_long_way(self, move: object) -> None:
        rules, seat = self._book.rules, self.turn
        if seat is None:
            raise IllegalMoveError("the game is over", "game-over")
        if isinstance(move, str) and (bid := bid_in(move)) is not None:
            if not self._try_bid(bid):
                raise IllegalMoveError(self._why_no_bid(), "bad-bid")
            return
        play = play_of(rules, move)
        if not play.cards:
            if not self._try(PASS_WORD):
                raise IllegalMoveError(f"seat {seat} has the lead, and must play", "must-lead")
        elif self._state.phase == Phase.AUCTION:
            raise IllegalMoveError(self._why_no_bid(), "bad-bid")
        else:
            self._try(choose(rules, play, seat, self.hands[seat]._cards, self.table, self._allows))

    def _why_no_bid(self) -> str:
        if self._state.phase != Phase.AUCTION:
            return "the auction is over" if self._book.plan.flow.highest_bid else "this game has no auction"
        choices = [f'"{choice}"' for choice in self.legal_moves()]
        shown = choices if len(choices) <= 6 else [f"{choices[0]} up to {choices[-2]}", choices[-1]]
        return f"this is the auction, and seat {self.turn} may say {listed(shown, 'or')}"

    def undo(self) -> None:
        """Take back the last turn."""
        if not self._actions:
            raise IllegalMoveError("there is no turn to take back", "nothing-to-undo")
        self._replay(self._actions[:-1])

    def _replay(self, actions: list[Move | str]) -> None:
        self._restart()
        for action in actions:
            self.play(action)

    def copy(self) -> "Game":
        """A game that goes on by itself from here."""
        game = Game.__new__(Game)
        Turns.__init__(game, self._book.rules.kernel, self._book.laws)
        game._book, game._opening, game._deals = self._book, self._opening, self._deals
        game._follow(self)
        return game

    __copy__ = copy

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self._book.rules, self._opening, list(self._actions))

    def view(self, seat: int) -> View:
        """What this seat may know, and nothing more."""
        book, state = self._book, self._state
        seat = whole_number(seat, "the seat", 0, book.players - 1)
        hands = self.hands
        start, deal = self._deals[-1]
        history = self.history[start:]
        settled = state.phase != Phase.AUCTION
        sees_kitty = (
            settled and deal.piles[-1] and (seat == state.declarer or (book.play and book.play.show_kitty))
        )
        played = [
            action for action in (self._opening.table, *self._actions[start:]) if isinstance(action, Move)
        ]
        return View(
            seat=seat,
            hand=hands[seat],
            turn=self.turn,
            legal_moves=tuple(self.legal_moves()) if self.turn == seat else (),
            hand_sizes=tuple(map(len, hands)),
            table=self.table,
            played_by=state.table_by if self.table else None,
            history=history,
            unseen=_rest_of_deck(
                book.rules, b"".join([hands[seat]._cards, *(move._cards for move in played)])
            ),
            kitty=book.rules.hand(deal.piles[-1]) if sees_kitty else None,
            bid=state.bid,
            declarer=state.declarer if settled else None,
            teams=tuple(self._teams()) if settled or book.plan.flow.declarer_team < 0 else None,
            points_taken=tuple(self._points_taken()),
        )

    def playouts(self, games: int, seed: int | None = None) -> tuple[float, ...]:
        """Each seat's mean score over random games from here. This game does not change."""
        games = whole_number(games, "the number of games", 1, 10**15)
        scorer = self._book.take_scorer()
        playouts = self._playouts(scorer, seed_of(seed))
        for done in range(0, games, _GAMES_BETWEEN_INTERRUPTS):
            sums = playouts.run(min(_GAMES_BETWEEN_INTERRUPTS, games - done))
            if playouts.trouble:
                raise self._book.error(playouts.trouble, scorer.term)
        self._book.idle.append(scorer)
        return tuple(total / games for total in sums)

    def record(self) -> str:
        """The game so far as the text of a record. A ruleset file is named relative to the working folder."""
        from outplay.game.record_text import record_text

        return record_text(self._book, self._opening, self._deals, self.history, os.curdir)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the record to a file, which is replaced whole or not at all."""
        from outplay.game.record_text import record_text
        from outplay.saving import folder_of, save_text

        save_text(path, record_text(self._book, self._opening, self._deals, self.history, folder_of(path)))

    def __repr__(self) -> str:
        return f"<Game of {self._book.rules.ruleset.name}: {'over' if self.is_over else f'seat {self.turn} to move'}>"


def _restore(rules: Compiled, opening: Opening, actions: list[Move | str]) -> Game:
    table = opening.table and rules.move(opening.table._core, opening.table._cards, False)
    game = Game(
        duel_rulebook_of(rules) if opening.kind == "duel" else rulebook_of(rules),
        opening._replace(table=table),
    )
    game._replay(actions)
    return game


def _rest_of_deck(rules: Compiled, cards: bytes) -> Hand:
    """Where a card was given without its suit, the rest of its rank are without theirs too."""
    rest = bytearray(rules.deck.cards())
    stripped = bytearray(range(256))
    for card in set(cards) if rules.suited_ranks else {card | NO_SUIT for card in set(rest)}:
        if suit_of(card) == NO_SUIT:
            stripped[card - NO_SUIT : card] = [card] * NO_SUIT
    rest = rest.translate(stripped)
    for card in cards.translate(stripped):
        rest.remove(card)
    return rules.hand(bytes(rest))
