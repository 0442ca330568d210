"""What one seat may know as a row of numbers, for a learning environment."""

from collections.abc import Mapping, Sequence
from typing import Any

from outplay.kernel import intrinsics
from outplay.kernel.deal import visibility
from outplay.kernel.deal.flow import Fact, Phase
from outplay.kernel.deal.flow_tables import FlowTables
from outplay.kernel.deal.game_base import GameBase
from outplay.kernel.deal.state import State
from outplay.kernel.learning import action_mask
from outplay.kernel.learning.action_mask import ActionMask
from outplay.kernel.values import Move

# Copies of numbers in flow.py. The .pxd file makes them C variables.
AUCTION, OVER, TAKEN = Phase.AUCTION.value, Phase.OVER.value, 8 * Fact.TAKEN


class Observer:
    """Tallies the open turns of a deal, and writes them out with the state as `visibility.see` leaves it.

    Cards are counted in slots. Each `at_` is where a field starts, or -1 if these rules lack it.
    """

    def __init__(
        self,
        flow: FlowTables,
        out: Any,
        fields: Mapping[str, slice],
        sizes: tuple[int, int, int],
        slots: Sequence[int],
        cores: Sequence[tuple[int, int]],
        variables: Sequence[tuple[int, str, bool]],
        drawn: Sequence[int],
        shows_kitty: bool,
    ) -> None:
        """`out` is an array of C floats, and `sizes` the numbers of slots, combinations and ranks.

        `slots` is by card, and `cores` has each one's combination and rank. A variable is its row of the state, its
        field and whether it is shared. `drawn` are the places that are 1 after the auction.
        """
        buffers: list[bytearray] = []
        self.buffers = buffers
        self.sight = State(flow)
        self.out = out
        self.length = len(out)
        self.shows_kitty = shows_kitty
        self.players = players = self.sight.flow.players
        self.width, self.kinds, ranks = width, kinds, _ = sizes
        if not (
            len(slots) == 256
            and len(cores) == self.sight.flow.tables.core_count
            and all([0 <= slot < width for slot in slots])
            and all([0 <= kind < kinds and 0 <= rank < ranks for kind, rank in cores])
            and all([0 <= 8 * row < self.sight.flow.fact_count for row, _, _ in variables])
            and all([0 <= place < self.length for place in drawn])
        ):
            raise ValueError("this is no layout for these laws")
        self.slot = intrinsics.numbers(buffers, list(slots))
        self.kind = intrinsics.numbers(buffers, [kind for kind, _ in cores])
        self.rank = intrinsics.numbers(buffers, [rank for _, rank in cores])
        self.variable_count, self.drawn_count = len(variables), len(drawn)
        self.variable_row = intrinsics.numbers(buffers, [row for row, _, _ in variables])
        self.variable_size = intrinsics.numbers(
            buffers, [1 if shared else players for _, _, shared in variables]
        )
        self.at_variable = intrinsics.numbers(
            buffers, [self._start(fields[name], 1 if shared else players) for _, name, shared in variables]
        )
        self.at_drawn = intrinsics.numbers(buffers, list(drawn))
        self._find_fields(fields, ranks)

        self.unplayed = intrinsics.zeros(buffers, width)
        self.kitty = intrinsics.zeros(buffers, width)
        self.played = intrinsics.zeros(buffers, players * width)
        self.latest = intrinsics.zeros(buffers, players * width)
        self.plays = intrinsics.zeros(buffers, players * kinds)
        self.bids = intrinsics.zeros(buffers, players)
        self.places = intrinsics.zeros(buffers, players)
        self.passed = self.declined = 0  # sets of seats. Only they know who declined to play out of turn
        self.emptied = 0

    def _start(self, field: slice | None, size: int) -> int:
        if field is None:
            return -1
        start: int = field.start
        if not (0 <= start <= self.length - size and field.stop == start + size):
            raise ValueError("this is no layout for these laws")
        return start

    def _find_fields(self, fields: Mapping[str, slice], ranks: int) -> None:
        players, width, kinds = self.players, self.width, self.kinds
        self.at_hand = self._start(fields["hand"], width)
        self.at_unseen = self._start(fields["unseen"], width)
        self.at_table = self._start(fields["table"], width)
        self.at_table_kind = self._start(fields["table-combination"], kinds)
        self.at_table_rank = self._start(fields["table-rank"], ranks)
        self.at_played_by = self._start(fields["played-by"], players)
        self.at_played = self._start(fields["played"], players * width)
        self.at_latest = self._start(fields["latest"], players * width)
        self.at_plays = self._start(fields["plays"], players * kinds)
        self.at_passed = self._start(fields["passed"], players)
        self.at_sizes = self._start(fields["hand-sizes"], players)
        self.at_places = self._start(fields["out"], players)
        self.at_seat = self._start(fields["seat"], players)
        self.at_turn = self._start(fields["turn"], players)
        self.at_phase = self._start(fields["phase"], 4)
        self.at_declarer = self._start(fields["declarer"], players)
        self.at_team = self._start(fields["team"], players)
        self.at_bid = self._start(fields.get("bid"), 1)
        self.at_bids = self._start(fields.get("bids"), players)
        self.at_kitty = self._start(fields.get("kitty"), width)
        self.at_shown = self._start(fields.get("shown"), width)
        self.at_taken = self._start(fields.get("points-taken"), players)
        self.at_pot = self._start(fields.get("points-in-trick"), 1)
        self.at_chosen_kind = self._start(fields.get("chosen-combination"), kinds)
        self.at_chosen_rank = self._start(fields.get("chosen-rank"), ranks)
        self.at_chosen = self._start(fields.get("chosen-cards"), width)

    def begin(self, deck: bytes, kitty: bytes) -> None:
        """Forget the last deal."""
        for place in range(self.width):
            self.unplayed[place] = self.kitty[place] = 0
        for place in range(self.players * self.width):
            self.played[place] = self.latest[place] = 0
        for place in range(self.players * self.kinds):
            self.plays[place] = 0
        for place in range(self.players):
            self.bids[place] = self.places[place] = 0
        self.passed = self.declined = self.emptied = 0
        for card in deck:
            self.unplayed[self.slot[card]] += 1
        for card in kitty:
            self.kitty[self.slot[card]] += 1

    def play(self, game: GameBase, value: Any) -> None:
        """Take a turn in the game, and tally it."""
        state = self._state_of(game)
        seat, phase, is_secret = state.turn, state.phase, state.window != 0
        acted = game._act(value)
        if not acted:
            game.play(value)
        if acted and not isinstance(value, Move):
            self.declined |= intrinsics.bit(seat)
            self.passed |= 0 if is_secret else intrinsics.bit(seat)
            return
        self.passed &= ~intrinsics.bit(seat)
        self.declined &= ~intrinsics.bit(seat)
        if not acted:
            if phase == AUCTION:
                self.bids[seat] = state.bid
            return
        move = value
        row = seat * self.width
        for place in range(self.width):
            self.latest[row + place] = 0
        for card in move._cards:
            self.unplayed[self.slot[card]] -= 1
            self.played[row + self.slot[card]] += 1
            self.latest[row + self.slot[card]] += 1
        self.plays[seat * self.kinds + self.kind[move._core]] += 1
        if not state.size[seat]:
            self.emptied += 1
            self.places[seat] = self.emptied

    def write(self, game: GameBase, seat: int, mask: ActionMask) -> None:
        """Fill `out` for a seat."""
        if not 0 <= seat < self.players or mask.core_count != self.sight.flow.tables.core_count:
            raise ValueError("this seat or menu is not of these laws")
        knows_teams = visibility.see(self.sight, self._state_of(game), seat)
        for place in range(self.length):
            self.out[place] = 0
        self._write_cards(seat)
        for other in range(self.players):
            self._write_seat(seat, other, knows_teams)
        self.out[self.at_seat + seat] = 1
        if AUCTION <= self.sight.phase <= OVER:
            self.out[self.at_phase + self.sight.phase - AUCTION] = 1
        if self.at_bid >= 0:
            self.out[self.at_bid] = self.sight.bid
        if self.at_pot >= 0:
            self.out[self.at_pot] = self.sight.pot
        if self.sight.phase > AUCTION:
            self._write_variables(seat)
        if mask.depth and game._state.turn == seat:
            self._write_chosen(mask.moves[0], mask.depth)

    def _state_of(self, game: GameBase) -> State:
        if game._state.flow is not self.sight.flow:
            raise ValueError("this game is not of these laws")
        return game._state

    def _copy(self, at: int, counts: list[int], start: int, size: int) -> None:
        for place in range(size):
            self.out[at + place] = counts[start + place]

    def _write_cards(self, seat: int) -> None:
        sight = self.sight
        self._copy(self.at_unseen, self.unplayed, 0, self.width)
        for place in range(seat * sight.room, seat * sight.room + sight.size[seat]):
            self.out[self.at_hand + self.slot[sight.cards[place]]] += 1
            self.out[self.at_unseen + self.slot[sight.cards[place]]] -= 1
        if sight.table >= 0:
            self._copy(self.at_table, self.latest, sight.table_by * self.width, self.width)
            self.out[self.at_table_kind + self.kind[sight.table]] = 1
            self.out[self.at_table_rank + self.rank[sight.table]] = 1
        if self.at_kitty >= 0 and sight.phase > AUCTION and (self.shows_kitty or seat == sight.declarer):
            self._copy(self.at_kitty, self.kitty, 0, self.width)
        if self.at_shown >= 0 and sight.shown >= 0:
            self.out[self.at_shown + self.slot[sight.shown]] = 1

    def _write_seat(self, seat: int, other: int, knows_teams: bool) -> None:
        sight = self.sight
        place = other - seat if other >= seat else other - seat + self.players
        self._copy(self.at_played + place * self.width, self.played, other * self.width, self.width)
        self._copy(self.at_latest + place * self.width, self.latest, other * self.width, self.width)
        self._copy(self.at_plays + place * self.kinds, self.plays, other * self.kinds, self.kinds)
        self.out[self.at_passed + place] = (self.declined if other == seat else self.passed) >> other & 1
        self.out[self.at_sizes + place] = sight.size[other]
        self.out[self.at_places + place] = self.places[other]
        self.out[self.at_played_by + place] = sight.table >= 0 and sight.table_by == other
        self.out[self.at_turn + place] = sight.phase != OVER and sight.turn == other
        self.out[self.at_declarer + place] = sight.phase > AUCTION and sight.declarer == other
        self.out[self.at_team + place] = knows_teams and sight.team[other] == sight.team[seat]
        if self.at_bids >= 0:
            self.out[self.at_bids + place] = self.bids[other]
        if self.at_taken >= 0:
            self.out[self.at_taken + place] = sight.facts[TAKEN + other]

    def _write_variables(self, seat: int) -> None:
        for variable in range(self.variable_count):
            row = 8 * self.variable_row[variable]
            for place in range(self.variable_size[variable]):
                other = (seat + place) % self.players
                self.out[self.at_variable[variable] + place] = self.sight.facts[row + other]
        for place in range(self.drawn_count):
            self.out[self.at_drawn[place]] = 1

    def _write_chosen(self, move: Move, depth: int) -> None:
        if min(self.at_chosen_kind, self.at_chosen_rank, self.at_chosen) < 0:
            raise ValueError("this layout has no room for a move in steps")
        self.out[self.at_chosen_kind + self.kind[move._core]] = 1
        if depth >= action_mask.CARDS:
            self.out[self.at_chosen_rank + self.rank[move._core]] = 1
            for card in move._cards[: depth - action_mask.CARDS]:
                self.out[self.at_chosen + self.slot[card]] += 1
