"""The part of a game that runs on every turn, and its gate to the state."""

from typing import Any

from outplay.kernel import intrinsics
from outplay.kernel import values as make
from outplay.kernel.deal import decisions, visibility
from outplay.kernel.deal import flow as flows
from outplay.kernel.deal.flow import Phase
from outplay.kernel.deal.flow_tables import FlowTables
from outplay.kernel.deal.referee import Referee
from outplay.kernel.deal.state import State
from outplay.kernel.moves.queries import MoveQueries
from outplay.kernel.search.playouts import Playouts
from outplay.kernel.values import Hand, Move

# Copies of numbers in flow.py. The .pxd file makes them C variables.
EXCHANGE, AUCTION, PLAY = Phase.EXCHANGE.value, Phase.AUCTION.value, Phase.PLAY.value
OVER, REDEAL, NO_CARDS, LARGEST = Phase.OVER.value, Phase.REDEAL.value, flows.PASS, flows.LARGEST_VALUE

PASS_WORD = PASS = "pass"

_GAMES_BETWEEN_INTERRUPTS = 1000


class GameBase:
    """The base class of `Game`. `_actions` holds each turn so far, and `_seats` who took it.

    `_secrets` has the number of each turn that not all may see, with the seat that took a card in it and that
    card, or -1 for each. A view keeps one of these as its seat sees it, with the moves `_offered` to it.
    """

    __slots__ = ("_actions", "_idle", "_kernel", "_offered", "_seats", "_secrets", "_state", "_table")

    def __init__(self, kernel: MoveQueries, flow: FlowTables, idle: list[Referee]) -> None:
        """A turn takes a referee of these laws from `idle` and puts it back, so threads never share one."""
        self._kernel = kernel
        self._state = State(flow)
        self._idle = idle
        self._actions: list[Move | str] = []
        self._seats: list[int] = []
        self._secrets: tuple[tuple[int, int, int], ...] = ()
        self._offered: tuple[Move | str, ...] = ()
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
        """Every distinct choice of the seat to move: plays, or words such as "bid 2", and then "pass"."""
        return self._choices()

    def play(self, move: object) -> None:
        """Take a turn: cards, "pass", or words such as "bid 2". A refused move changes nothing."""
        if not self._act(move):
            self._parse_and_play(move)

    def _parse_and_play(self, move: object) -> None:
        raise NotImplementedError

    def _deal_again(self) -> None:
        raise NotImplementedError

    def _word(self, option: int) -> str:
        """How a turn before the first play is written."""
        raise NotImplementedError

    def _fault(self, error_code: int, program: int, in_a_turn: bool) -> Exception:
        """The error for some trouble. If it came in the last turn, that is taken back."""
        raise NotImplementedError

    def _take(self) -> Referee:
        try:
            referee = self._idle.pop()
        except IndexError:
            referee = Referee(self._kernel, self._state.flow)
        if referee.flow is not self._state.flow:
            raise ValueError("this referee is not of these laws")
        referee.bind(self._state)
        return referee

    def _put_back(self, referee: Referee, in_a_turn: bool) -> None:
        error_code, program = referee.machine.error_code, referee.machine.program
        self._idle.append(referee)
        if error_code:
            raise self._fault(error_code, program, in_a_turn)

    def _choices(self) -> list[Move | str]:
        if self._state.phase == OVER:
            return []
        referee = self._take()
        choices: Any
        if self._state.phase == PLAY:
            referee.ready()
            choices = self._kernel.list_moves(
                referee.generator, self._state.playable(), False, True, referee.may_pass
            )
            if referee.may_pass:
                choices[len(choices) - 1] = PASS
        else:
            choices = []
            for index in range(decisions.list_options(self._state, referee.options)):
                choices.append(self._written(referee.options[index]))
        self._put_back(referee, False)
        return choices  # type: ignore[no-any-return]

    def _written(self, option: int) -> str:
        if option == NO_CARDS:
            return PASS
        is_a_number = self._state.phase == AUCTION and not self._state.flow.grabs
        return f"bid {option}" if is_a_number else self._word(option)

    def _try(self, move: object) -> bool:
        """Make a sure move of these rules, or a pass, if that is legal."""
        return self._act(move)

    def _why_not(self, move: Move | None) -> int:
        """See `_refusal`."""
        return self._refusal(move)

    def _act(self, value: Any) -> bool:
        if isinstance(value, Move):
            move = value
            if self._refusal(move) != -1:
                return False
            self._make(move, move._core, move._cards)
            self._table = move
            return True
        if type(value) is not str or value != PASS:
            return False
        if self._state.phase != PLAY:
            return self._try_option(NO_CARDS)
        if self._refusal(None) != -1:
            return False
        if self._state.window:
            self._secrets += ((len(self._actions), -1, -1),)
        self._make(PASS, NO_CARDS, b"")
        return True

    def _refusal(self, move: Move | None) -> int:
        """For a move, or None for a pass: -1 if it is legal, the filter that refuses it, or else -2."""
        if move is None:
            core, cards = NO_CARDS, b""
            if self._state.table < 0:
                return -2
        else:
            core, cards = move._core, move._cards
            is_ours = move._owner is self._kernel.owner and not move._unsure
            if not (is_ours and self._state.may_play(core, cards, len(cards))):
                return -2
        if not self._state.flow.has_formulas or (move is None and self._state.window):
            return -1
        referee = self._take()
        referee.ready()
        refusal = referee.refusal(core, cards, len(cards))
        self._put_back(referee, False)
        return refusal

    def _make(self, action: Move | str, core: int, cards: bytes) -> None:
        self._actions.append(action)
        self._seats.append(self._state.turn)
        if self._state.flow.has_formulas:
            referee = self._take()
            referee.play(core, cards, 0, len(cards))
            self._put_back(referee, True)
        else:
            self._state.make_turn(core, cards, 0, len(cards))

    def _may_say(self, option: int) -> bool:
        return decisions.may_say(self._state, option)

    def _try_option(self, option: int) -> bool:
        """Take a turn before the first play, if that is legal."""
        if not decisions.may_say(self._state, option):
            return False
        if self._state.phase == EXCHANGE:
            self._secrets += ((len(self._actions), decisions.receiver(self._state), option),)
        self._actions.append(self._written(option))
        self._seats.append(self._state.turn)
        referee = self._take()
        referee.say(option)
        self._put_back(referee, True)
        if self._state.phase == REDEAL:
            self._deal_again()
        return True

    def _lay_out(self, piles: tuple[bytes, ...], first: int) -> None:
        """Give each seat its cards, and then the kitty. `_begin` or `_begin_in_play` must follow."""
        state = self._state
        self._kernel.hand(bytes(sorted(b"".join(piles))))
        if len(piles) != state.flow.players + 1 or not 0 <= first < state.flow.players:
            raise ValueError("these are not the seats of this game")
        for seat in range(len(piles)):
            cards = self._kernel.hand(piles[seat])._cards
            state.size[seat] = len(cards)
            for place in range(len(cards)):
                state.cards[seat * state.room + place] = cards[place]
        state.reset(first)

    def _begin(self) -> None:
        referee = self._take()
        referee.begin(self._state.first)
        self._put_back(referee, False)

    def _begin_in_play(self, declarer: int, partner: int, bid: int, table: Move | None, by: int) -> bool:
        """Begin after the auction, with the first seat to move. False if the game is over already.

        The table is among the cards of the seat that it is `by`. The seats between have passed.
        """
        state = self._state
        if not all([0 <= seat < state.flow.players for seat in (declarer, partner, by)]):
            raise ValueError("these are not the seats of this game")
        decisions.declare(state, declarer, bid)
        state.team[partner] = state.team[declarer]
        state.phase, state.turn = PLAY, state.first if table is None else by
        if state.is_finished():
            return False
        if table is not None:
            if table._owner is not self._kernel.owner or table._core < 0:
                raise ValueError("this table is not of these rules")
            state.make_turn(table._core, table._cards, 0, len(table._cards))
            self._table = table
            while state.phase == PLAY and state.table >= 0 and state.turn != state.first:
                state.make_pass()
        return state.phase == PLAY

    def _carry(self, deals: int, rows: dict[int, tuple[int, ...]]) -> None:
        """Say how many deals came before, and set rows of the state."""
        state = self._state
        state.deals = deals
        for row, values in rows.items():
            if not (0 <= 8 * row < state.flow.fact_count and len(values) == state.flow.players):
                raise ValueError("this is not a row of this game")
            for seat in range(state.flow.players):
                state.facts[8 * row + seat] = max(-LARGEST, min(values[seat], LARGEST))
        state.update_mode()

    def _row(self, row: int) -> tuple[int, ...]:
        if not 0 <= 8 * row < self._state.flow.fact_count:
            raise ValueError("this is not a row of this game")
        return tuple([self._state.facts[8 * row + seat] for seat in range(self._state.flow.players)])

    def _shuffled(self, seed: int) -> tuple[tuple[bytes, ...], int]:
        """The piles and the first seat of a fresh deal. This game does not change."""
        state = State(self._state.flow)
        if not state.flow.deck_size:
            raise ValueError("this game cannot be dealt")
        state.shuffle(seed)
        piles = [
            intrinsics.copy_out(state.cards, n * state.room, state.size[n])
            for n in range(state.flow.players + 1)
        ]
        return tuple(piles), state.first

    def _follow(self, other: "GameBase") -> None:
        """Become a copy of another game under the same laws."""
        if other._state.flow is not self._state.flow:
            raise ValueError("these games have different laws")
        self._state.copy_from(other._state)
        self._actions = other._actions.copy()
        self._seats = other._seats.copy()
        self._secrets = other._secrets
        self._table = other._table

    def _hands(self) -> tuple[Hand, ...]:
        state = self._state
        hands = []
        for seat in range(state.flow.players):
            cards = intrinsics.copy_out(state.cards, seat * state.room, state.size[seat])
            hands.append(make.new_hand(self._kernel.owner, cards))
        return tuple(hands)

    def _teams(self) -> list[int]:
        return [self._state.team[seat] for seat in range(self._state.flow.players)]

    def _teams_are_hidden(self) -> bool:
        return self._state.teams_are_hidden()

    def _cards_of(self, seat: int) -> bytes:
        if not 0 <= seat < self._state.flow.players:
            raise ValueError("these are not the seats of this game")
        return intrinsics.copy_out(self._state.cards, seat * self._state.room, self._state.size[seat])

    def _sizes(self) -> tuple[int, ...]:
        return tuple([self._state.size[seat] for seat in range(self._state.flow.players)])

    def _see(self, other: "GameBase", seat: int) -> bool:
        """Take the state of another game as a seat sees it. True if that seat knows the teams."""
        if other._state.flow is not self._state.flow or not 0 <= seat < self._state.flow.players:
            raise ValueError("this is no seat of a game under these laws")
        self._table = other._table
        return visibility.see(self._state, other._state, seat)

    def _dump(self) -> tuple[int, ...]:
        return visibility.dump(self._state)

    def _undump(self, dump: tuple[int, ...], table: Move | None, offered: tuple[Move | str, ...]) -> None:
        visibility.undump(self._state, dump)
        self._table, self._offered = table, offered

    def _terms(self, first: int) -> list[tuple[int, int]]:
        """From one term on, term by term, each seat's value at the end of the deal as a fraction."""
        referee = self._take()
        referee.machine.run()
        values = []
        for term in range(max(0, first), referee.flow.terms):
            for seat in range(referee.flow.players):
                values.append(
                    (referee.machine.above[term * 8 + seat], referee.machine.below[term * 8 + seat])
                )
        self._put_back(referee, False)
        return values

    def _at_the_end(self, program: int, as_a_truth: bool) -> tuple[int, ...]:
        """Each seat's value of a formula that may use the terms."""
        referee = self._take()
        if not 0 <= program < referee.flow.programs:
            raise ValueError("this game has no such program")
        referee.machine.run()
        values = [
            referee.machine.holds(program, seat) if as_a_truth else referee.machine.whole(program, seat)
            for seat in range(referee.flow.players)
        ]
        self._put_back(referee, False)
        return tuple(values)

    def _sum_of_playouts(self, games: int, seed: int) -> list[float]:
        referee = self._take()
        playouts = Playouts(self._state, referee, seed)
        sums: list[float] = []
        while games > 0 and not referee.machine.error_code:
            sums = playouts.run(min(games, _GAMES_BETWEEN_INTERRUPTS))
            games -= _GAMES_BETWEEN_INTERRUPTS
            intrinsics.check_signals()
        self._put_back(referee, False)
        return sums
