"""The legal moves of a game as numbered actions, for a learning environment."""

from collections.abc import Mapping, Sequence
from operator import index
from typing import Any

from outplay.kernel import codes, intrinsics
from outplay.kernel.deal import fields
from outplay.kernel.deal.deal_base import DealBase
from outplay.kernel.values import Move


class ActionMask:
    """Each move is a row of actions, and no row begins another. A word is one action, and so is a flat play.

    `moves` are the legal ones that agree with the `depth` steps taken so far. `actions` has the next step of each,
    and `mask` a 1 at each of those.
    """

    def __init__(
        self,
        mask: bytearray,
        words: Mapping[str, int],
        plays: Sequence[dict[bytes, int]],
        kinds: bytes,
        steps: Sequence[tuple[int, int, int]],
        cards: Sequence[int],
    ) -> None:
        """Flat plays are given by core, with their cards as sorted `kinds`.

        Otherwise `steps` has the actions for each core's combination, rank and reading, and `cards` each card's.
        """
        if len(kinds) != codes.CARDS or len(cards) != codes.CARDS:
            raise ValueError("these are not the numbers of every card")
        self.buffers = [mask]
        self.mask = mask
        self.count = len(mask)
        self.words = dict(words)
        self.plays = list(plays)
        self.kinds = kinds
        self.is_flat = bool(plays)
        self.core_count = len(plays or steps)
        self.steps = intrinsics.numbers(self.buffers, [action for row in steps for action in row[:3]])
        self.cards = intrinsics.numbers(self.buffers, list(cards))
        self.moves: list[Any] = []
        self.actions: list[int] = []
        self.depth = 0

    def offer(self, deal: DealBase) -> int:
        """Begin a turn. Returns the seat to move, or -1 if there is no legal move."""
        self._show([], 0)
        self._show(deal.legal_actions(), 0)
        return deal.state.numbers[fields.SEAT] if self.moves else -1

    def choose(self, action: Any) -> Move | str | None:
        """The move that an action completes, which changes nothing here. Otherwise take the step.

        A LookupError or a TypeError refuses the action.
        """
        left = self.after(action)
        if len(left) == 1:
            move: Move | str = left[0]
            return move
        self._show(left, self._fork(left, self.depth + 1))
        return None

    def after(self, action: Any) -> list[Any]:
        """The moves that an action leaves."""
        number = index(action)
        if action is True or action is False or not 0 <= number < self.count:
            raise LookupError
        wanted = number
        if not self.mask[wanted]:
            raise LookupError
        left = []
        for place in range(len(self.actions)):
            offered = self.actions[place]
            if offered == wanted:
                left.append(self.moves[place])
        return left

    def path(self, move: Move | str) -> list[int]:
        """The actions that complete one of `moves`."""
        left, depth, actions = self.moves, self.depth, []
        while True:
            actions.append(self._step(move, depth))
            left = [other for other in left if self._step(other, depth) == self._step(move, depth)]
            if len(left) < 2:
                return actions
            depth = self._fork(left, depth + 1)

    def _fork(self, moves: list[Any], depth: int) -> int:
        """The first step from this one on at which some moves differ."""
        while True:
            first = self._step(moves[0], depth)
            for move in moves:
                if self._step(move, depth) != first:
                    return depth
            depth += 1

    def _show(self, moves: list[Any], depth: int) -> None:
        actions = []
        for move in moves:
            action = self._step(move, depth)
            if not 0 <= action < self.count:
                raise ValueError("this move has no action")
            actions.append(action)
        for action in self.actions:
            self.mask[action] = 0
        for action in actions:
            self.mask[action] = 1
        self.moves, self.actions, self.depth = moves, actions, depth

    def _step(self, value: Any, depth: int) -> int:
        if not isinstance(value, Move):
            return self.words[value]
        move = value
        core, cards = move._core, move._cards
        if not 0 <= core < self.core_count or depth > (0 if self.is_flat else codes.CARD_STEPS + len(cards)):
            raise ValueError("this move has no such step")
        if self.is_flat:
            plays = self.plays[core]
            found = plays.get(cards)
            return plays[bytes(sorted(cards.translate(self.kinds)))] if found is None else found
        if depth < codes.CARD_STEPS:
            return self.steps[3 * core + depth]
        if depth < codes.CARD_STEPS + len(cards):
            card = cards[depth - codes.CARD_STEPS]
            return self.cards[card]
        return self.steps[3 * core + 2]
