"""Finds plays that beat each other, and plays that beat one another in a longer circle."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial

from outplay import Move
from outplay.kernel.core import members
from outplay.tables.relation import Clause, answers_under

from .deck_moves import DeckMoves

_SHORTEST_CIRCLE = 3

Excuse = Callable[[set[str]], bool]
"""Says whether a circle among these combinations is of no interest."""


class Circles:
    """Searches the "beats" relation for circles.

    Equal plays that answer each other by "higher-or-equal" are a tie, and ties alone make no circle.
    """

    def __init__(self, deck_moves: DeckMoves) -> None:
        self._deck_moves = deck_moves
        rules = deck_moves.rules
        self._names = [pattern.combination.name for pattern in rules.patterns]
        turned = [Clause(over, by, rule) for by, over, rule in rules.relation.clauses]
        self._above = [cores & deck_moves.live for cores in rules.relation.answers]
        self._below = [cores & deck_moves.live for cores in answers_under(turned, len(rules.patterns))]
        levels: dict[object, int] = defaultdict(int)
        keys = [(p.combination.name, p.full_size, p.key) for p in rules.patterns]
        for core, pattern in enumerate(rules.patterns):
            if pattern.combination.like_on_like == "higher-or-equal":
                levels[keys[core]] |= 1 << core
        self._tied = [levels[key] for key in keys]

    def _mutual(self, core: int) -> int:
        return self._above[core] & self._below[core] & ~self._tied[core]

    def pairs(self, excused: Excuse) -> Iterator[list[Move]]:
        """For each two combinations, or one with itself, two plays that beat each other."""
        done: dict[str, int] = defaultdict(int)
        by_name = self._deck_moves.rules.relation.by_name
        for core in self._deck_moves.samples:
            name = self._names[core]
            for other in self._deck_moves.smallest_first(self._mutual(core) & ~done[name]):
                if done[name] >> other & 1:
                    continue
                moves = None if excused({name, self._names[other]}) else self._deck_moves.hold([core, other])
                if moves:
                    yield moves
                if moves or excused({name, self._names[other]}):
                    done[name] |= by_name[self._names[other]]
                    done[self._names[other]] |= by_name[name]

    def longer(self, excused: Excuse) -> Iterator[list[Move]]:
        """A shortest circle in each strongly connected component: each play beats the next, and the last the first.

        No step of it is between two plays that beat each other, since `pairs` has those.
        """
        down = [below & ~self._mutual(core) & ~(1 << core) for core, below in enumerate(self._below)]
        up = [above & ~self._mutual(core) & ~(1 << core) for core, above in enumerate(self._above)]
        for component in _components(self._deck_moves.live, down, up):
            starts = [
                core
                for core in self._deck_moves.smallest_first(component)
                if down[core] & component & ~self._tied[core]
            ]
            if starts and not excused({self._names[core] for core in members(component)}):
                reach = cache(partial(_reach, edges=up, within=component))
                for length in range(
                    _SHORTEST_CIRCLE, min(component.bit_count(), len(self._deck_moves.cards)) + 1
                ):
                    found = (self._close([start], length, down, reach(start), excused) for start in starts)
                    if moves := next(filter(None, found), None):
                        yield moves
                        break

    def _close(
        self, path: list[int], length: int, down: Sequence[int], reach: Sequence[int], excused: Excuse
    ) -> list[Move] | None:
        """Extends a path to a circle of this length, whose first step is no tie.

        `reach[n]` holds the cores from which the start of the path is at most n steps away.
        """
        if len(path) == length:
            return None if excused({self._names[core] for core in path}) else self._deck_moves.hold(path)
        steps = down[path[-1]] & reach[min(length - len(path), len(reach) - 1)]
        for core in self._deck_moves.smallest_first(
            steps & ~self._tied[path[0]] if len(path) == 1 else steps
        ):
            possible = core not in path and self._deck_moves.may_hold([*path, core])
            if possible and (moves := self._close([*path, core], length, down, reach, excused)):
                return moves
        return None


def _reach(start: int, edges: Sequence[int], within: int) -> list[int]:
    """The cores that are at most 0, 1, 2 … steps from the start."""
    reach = [newest := 1 << start]
    while newest:
        step = 0
        for core in members(newest):
            step |= edges[core]
        newest = step & within & ~reach[-1]
        reach.append(reach[-1] | newest)
    return reach


def _components(cores: int, forward: Sequence[int], backward: Sequence[int]) -> Iterator[int]:
    """The strongly connected components of three cores or more, by Kosaraju's two passes."""
    finished, unseen = [], cores
    stack: list[int] = []
    while unseen or stack:
        onward = unseen & forward[stack[-1]] if stack else unseen
        if onward:
            stack.append((onward & -onward).bit_length() - 1)
            unseen ^= 1 << stack[-1]
        else:
            finished.append(stack.pop())
    for core in reversed(finished):
        if cores >> core & 1:
            component = _reach(core, backward, cores)[-1]
            cores ^= component
            if component.bit_count() >= _SHORTEST_CIRCLE:
                yield component
