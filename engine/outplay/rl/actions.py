"""Numbers the actions. Trained policies depend on these numbers, so docs/learning.md fixes them."""

from collections import Counter
from collections.abc import Iterator

from outplay.errors import LimitError
from outplay.evaluate.compiled import CompiledRules
from outplay.game.compiled_game import CompiledGame
from outplay.kernel.codes import NO_SUIT
from outplay.kernel.core import suit_of
from outplay.kernel.learning.action_mask import ActionMask
from outplay.kernel.values import Move
from outplay.rl.vocabulary import Vocabulary, dealt, merged

MOST_FLAT_PLAYS = 30_000


class Actions:
    """The words, and then either every play or the steps that plays are built from."""

    def __init__(self, names: Vocabulary) -> None:
        self._names = names
        self._words = merged(_words(names))
        self._readings = {
            compiled_game: _readings(compiled_game.rules) for compiled_game in names.compiled_games
        }
        self._plays = self._every_play()
        self.is_flat = bool(self._plays)
        steps = [
            *(f"combination {name}" for name in names.combinations),
            *(f"rank {name}" for name in names.ranks),
            *(f"card {name}" for name in names.cards),
            *(f"reading {n}" for n in range(1 + max(map(max, self._readings.values())))),
        ]
        self._meanings: list[Move | str] = [*self._words, *(self._plays or steps)]
        rules = names.compiled_games[0].rules
        self._by_core: list[dict[bytes, int]] = [{} for _ in rules.patterns if self.is_flat]
        for action, move in enumerate(self._plays, len(self._words)):
            self._by_core[move._core][_by_kind(rules, move)] = action

    def __len__(self) -> int:
        return len(self._meanings)

    def name(self, action: int) -> str:
        return str(self._meanings[action])

    def menu(self, compiled_game: CompiledGame, mask: bytearray) -> ActionMask:
        names = self._names
        combinations = len(self._words)
        ranks = combinations + len(names.combinations)
        cards = ranks + len(names.ranks)
        readings = cards + len(names.cards)
        steps = [
            (combinations + combination, ranks + rank, readings + reading)
            for (combination, rank), reading in zip(
                names.cores(compiled_game), self._readings[compiled_game], strict=True
            )
        ]
        slots = [cards + slot for slot in names.slots(compiled_game)]
        return ActionMask(mask, self._words, self._by_core, _kinds(compiled_game.rules), steps, slots)

    def _every_play(self) -> list[Move]:
        """Empty if there are too many, or if a deal decides which plays there are or which cards are alike."""
        compiled_game = self._names.compiled_games[0]
        if self._names.drawn or compiled_game.plan.flow.shows_card:
            return []
        rules = compiled_game.rules
        deck = rules.hand(dealt(rules))
        plays: list[Move] = []
        for core, pattern in enumerate(rules.patterns):
            if pattern.size <= self._names.largest_hand:
                try:
                    plays += rules.kernel.first_moves(deck, core, MOST_FLAT_PLAYS + 1 - len(plays))
                except LimitError:
                    return []
                if len(plays) > MOST_FLAT_PLAYS:
                    return []
        cores, readings = self._names.cores(compiled_game), self._readings[compiled_game]

        def order(move: Move) -> tuple[int, int, int, bytes, int]:
            combination, rank = cores[move._core]
            return combination, len(move._cards), rank, _by_kind(rules, move), readings[move._core]

        return sorted(plays, key=order)


def _words(names: Vocabulary) -> Iterator[str]:
    yield "pass"
    auctions = [
        compiled_game.plan.flow
        for compiled_game in names.compiled_games
        if compiled_game.plan.flow.highest_bid
    ]
    bids = {
        bid for flow in auctions if not flow.grabs for bid in range(flow.lowest_bid, flow.highest_bid + 1)
    }
    yield from (f"bid {bid}" for bid in sorted(bids))
    if any(flow.grabs for flow in auctions):
        yield from ("call", "grab")
    for compiled_game in names.compiled_games:
        for card in dealt(compiled_game.rules) if compiled_game.plan.flow.shows_card else ():
            if suit_of(card) != NO_SUIT:
                yield f"show {compiled_game.rules.names.card(card)}"


def _readings(rules: CompiledRules) -> list[int]:
    """By core, its number among those of its combination, rank and size."""

    def order(index: int) -> tuple[list[int], int, int, bytes, bool]:
        core = rules.patterns[index].core
        body = [rank for rank, count in enumerate(core.body) for _ in range(count)]
        return body, core.suit, core.group, core.caps[::-1], core.last_only

    numbers = [0] * len(rules.patterns)
    seen: Counter[tuple[str, int, int]] = Counter()
    for index in sorted(range(len(numbers)), key=order):
        pattern = rules.patterns[index]
        group = pattern.combination.name, pattern.core.top, pattern.size
        numbers[index] = seen[group]
        seen[group] += 1
    return numbers


def _kinds(rules: CompiledRules) -> bytes:
    """Where cards have no suits they are their own kinds, and the kernel finds a play without translating it."""
    return rules.kinds.by_card if rules.kinds.suited_ranks else bytes(range(256))


def _by_kind(rules: CompiledRules, move: Move) -> bytes:
    return (
        bytes(sorted(move._cards.translate(rules.kinds.by_card))) if rules.kinds.suited_ranks else move._cards
    )
