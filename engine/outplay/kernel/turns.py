# cython: language_level=3, annotation_typing=False, boundscheck=False, wraparound=False
# cython: cdivision=True, auto_pickle=False
"""The part of a game that runs on every turn, and its gate to the state."""

from typing import Any

from outplay.kernel import machine
from outplay.kernel import values as make
from outplay.kernel.flow import Fact, Phase
from outplay.kernel.interpreter import Interpreter
from outplay.kernel.playouts import Playouts
from outplay.kernel.scorer import Scorer
from outplay.kernel.state import Laws, State
from outplay.kernel.values import Hand, Move

# Copies of numbers in flow.py. The .pxd file makes them C variables.
PLAY, OVER, REDEAL = Phase.PLAY.value, Phase.OVER.value, Phase.REDEAL.value

PASS_WORD = PASS = "pass"


class Turns:
    """The base class of `Game`. `_actions` holds each turn so far, and `_seats` who took it."""

    __slots__ = ("_actions", "_kernel", "_seats", "_state", "_table")

    def __init__(self, kernel: Interpreter, laws: Laws) -> None:
        self._kernel = kernel
        self._state = State(laws)
        if self._state.laws.tables is not self._kernel.tables:
            raise ValueError("these laws are not of these rules")
        self._actions: list[Move | str] = []
        self._seats: list[int] = []
        self._table: Move | None = None

    @property
    def is_over(self) -> bool:
        return self._state.phase == OVER

    @property
    def turn(self) -> int | None:
        """The seat to move, counted from 0. None once the game is over."""
        return None if self._state.phase == OVER else self._state.turn

    @property
    def table(self) -> Move | None:
        """The play to beat. None if the seat to move has the lead."""
        return self._table if self._state.table >= 0 else None

    def legal_moves(self) -> list[Move | str]:
        """Every distinct choice of the seat to move: plays, or bids such as "bid 2", and then "pass"."""
        return self._choices()

    def _choices(self) -> list[Move | str]:
        state = self._state
        choices: list[Any] = []
        if state.phase == PLAY:
            choices = self._kernel.held_moves(
                state.cards, state.turn * state.room, state.size[state.turn], state.playable()
            )
        else:
            bid = state.least_bid()
            while state.may_bid(bid):
                choices.append(f"bid {bid}")
                bid += 1
        if state.may_pass():
            choices.append(PASS)
        return choices

    def play(self, move: object) -> None:
        """Take a turn: cards, "pass", or a bid such as "bid 2". A refused move changes nothing."""
        if not self._act(move):
            self._play_the_long_way(move)

    def _try(self, move: object) -> bool:
        """Make a sure move of these rules, or a pass, if that is legal."""
        return self._act(move)

    def _allows(self, move: Move) -> bool:
        return self._may_play(move)

    def _act(self, move: object) -> bool:
        return self._play_cards(move) or (type(move) is str and move == PASS and self._pass())

    def _play_the_long_way(self, move: object) -> None:
        raise NotImplementedError

    def _deal_again(self) -> None:
        raise NotImplementedError

    def _may_play(self, value: object) -> bool:
        if not isinstance(value, Move):
            return False
        move = value
        if move._owner is not self._kernel.owner or move._unsure:
            return False
        return self._state.may_play(move._core, move._cards, len(move._cards))

    def _play_cards(self, value: Any) -> bool:
        if not self._may_play(value):
            return False
        move: Move = value
        self._log(move)
        self._state.make_play(move._core, move._cards, 0, len(move._cards))
        self._table = move
        return True

    def _pass(self) -> bool:
        if not self._state.may_pass():
            return False
        self._log(PASS)
        self._state.make_pass()
        if self._state.phase == REDEAL:
            self._deal_again()
        return True

    def _try_bid(self, bid: int) -> bool:
        if not self._state.may_bid(bid):
            return False
        self._log(f"bid {bid}")
        self._state.make_bid(bid)
        return True

    def _log(self, action: Move | str) -> None:
        self._actions.append(action)
        self._seats.append(self._state.turn)

    def _lay_out(self, piles: tuple[bytes, ...], first: int) -> None:
        """Begin a deal from each seat's cards and then the kitty."""
        state = self._state
        self._kernel.hand(bytes(sorted(b"".join(piles))))
        if len(piles) != state.laws.players + 1 or not 0 <= first < state.laws.players:
            raise ValueError("these are not the seats of this game")
        for seat in range(len(piles)):
            cards = self._kernel.hand(piles[seat])._cards
            state.size[seat] = len(cards)
            for place in range(len(cards)):
                state.cards[seat * state.room + place] = cards[place]
        state.open(first)

    def _skip_auction(self, declarer: int, bid: int, turn: int) -> None:
        if not (0 <= declarer < self._state.laws.players and 0 <= turn < self._state.laws.players):
            raise ValueError("these are not the seats of this game")
        self._state.declare(declarer, bid)
        self._state.turn = turn

    def _shuffled(self, seed: int) -> tuple[tuple[bytes, ...], int]:
        """The piles and the first seat of a fresh deal. This game does not change."""
        state = State(self._state.laws)
        if not state.laws.deck_size:
            raise ValueError("this game cannot be dealt")
        state.shuffle(seed)
        piles = [
            machine.copy_out(state.cards, n * state.room, state.size[n])
            for n in range(state.laws.players + 1)
        ]
        return tuple(piles), state.first

    def _follow(self, other: "Turns") -> None:
        """Become a copy of another game under the same laws."""
        if other._state.laws is not self._state.laws:
            raise ValueError("these games have different laws")
        self._state.copy_from(other._state)
        self._actions = other._actions.copy()
        self._seats = other._seats.copy()
        self._table = other._table

    def _hands(self) -> tuple[Hand, ...]:
        state = self._state
        hands = []
        for seat in range(state.laws.players):
            cards = machine.copy_out(state.cards, seat * state.room, state.size[seat])
            hands.append(make.new_hand(self._kernel.owner, cards))
        return tuple(hands)

    def _teams(self) -> list[int]:
        return [self._state.team[seat] for seat in range(self._state.laws.players)]

    def _points_taken(self) -> list[int]:
        return [self._state.facts[8 * Fact.TAKEN + seat] for seat in range(self._state.laws.players)]

    def _playouts(self, scorer: Scorer, seed: int) -> Playouts:
        return Playouts(self._state, scorer, self._kernel, seed)
