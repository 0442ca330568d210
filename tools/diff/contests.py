"""What changes among the cards that are plays under both rulesets."""

from collections import defaultdict
from collections.abc import Iterator
from enum import Enum
from functools import cache
from typing import NamedTuple

from outplay import inner
from outplay.evaluate.card_phrases import cards_phrase, move_phrase
from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.readings import World
from outplay.kernel.core import members
from outplay.messages import Message, Text

from ..words.cards import mode_in_words
from .common_deck import CommonDeck, Side
from .groups import Group, Groups
from .settings import Setting
from .titles import combination_title


class Flip(NamedTuple):
    """Plays of one combination that beat plays of another under one ruleset only."""

    combination: Text
    table_combination: Text
    beats_after: bool
    example: Text
    table_example: Text
    when: Text = ""
    """The reversal of ranks that it takes, if any."""


class Rereading(NamedTuple):
    """Cards that can be declared as something more, or something less, than before."""

    example: Text
    before: list[Text]
    after: list[Text]

    @property
    def has_the_same_readings(self) -> bool:
        """They are compared as text, since moves of two rulesets are never equal."""
        return set(map(str, self.before)) == set(map(str, self.after))


class _Timing(Enum):
    """When some cards may be played."""

    ANY_TIME = Message("at any time")
    LAST = Message("only as a player's last cards")
    LAST_ANSWER = Message("only as a player's last cards, and in answer")
    ANSWER = Message("only in answer")
    ANSWER_OR_LAST = Message("only in answer, or as a player's last cards")


class _View:
    """How one ruleset sees the groups in one mode. A set of groups is one bit for each."""

    def __init__(self, side: Side, mode: int, worlds: list[World]) -> None:
        self.side = side
        self.rules = side.rules.in_mode(mode)
        self.worlds = list(map(cache(self.rules.readings.preferred_first), worlds))
        self._having: dict[int, int] = defaultdict(int)
        for index, world in enumerate(worlds):
            for core in world:
                self._having[core] |= 1 << index
        self.answers_by_name = cache(self._answers_by_name)
        self.answers = cache(self._answers)

    def _answers_by_name(self, table: int) -> dict[str, int]:
        """By combination, the groups with such a reading that beats this core."""
        found: dict[str, int] = defaultdict(int)
        for core in members(self.rules.relation.answers[table]):
            found[self.name(core)] |= self._having.get(core, 0)
        return found

    def _answers(self, table: int) -> int:
        found = 0
        for groups in self.answers_by_name(table).values():
            found |= groups
        return found

    def name(self, core: int) -> str:
        return self.rules.patterns[core].combination.name

    def title(self, name: str) -> Text:
        return combination_title(self.rules, name)

    def write(self, cards: bytes) -> Text:
        return cards_phrase(self.rules, self.side.own(cards))

    def readings(self, cards: bytes, world: World) -> list[Text]:
        moves = {inner.core_of(move): move for move in self.rules.readings.fits(self.side.own(cards))}
        return [move_phrase(moves[core], is_laid_out=False) for core in world]

    def timing(self, world: World) -> _Timing:
        """When cards with these readings may be played."""
        cores = [self.rules.patterns[core].core for core in world]
        if any(core.leads and not core.last_only for core in cores):
            return _Timing.ANY_TIME
        may_lead = any(core.leads for core in cores)
        if all(core.last_only for core in cores):
            return _Timing.LAST if may_lead else _Timing.LAST_ANSWER
        return _Timing.ANSWER_OR_LAST if may_lead else _Timing.ANSWER


class Contests:
    """Compares, in each mode, how the two rulesets treat the groups that are plays under both."""

    def __init__(self, common: CommonDeck, groups: Groups) -> None:
        self._groups = groups
        self._kept = kept = [group for group in groups.all if group.before and group.after]
        self._modes = [
            (
                _View(common.before, before, [group.before for group in kept]),
                _View(common.after, after, [group.after for group in kept]),
            )
            for before, after in _paired_modes(common.before.rules, common.after.rules)
        ]

    def restrictions(self) -> list[Setting]:
        """For each combination, the first cards that `only` or `fewer-last` treat otherwise."""
        old, new = self._modes[0]
        found: dict[tuple[str, _Timing, _Timing], Setting] = {}
        for group, before, after in zip(self._kept, old.worlds, new.worlds, strict=True):
            name, was, now = key = new.name(after[0]), old.timing(before), new.timing(after)
            if was != now and key not in found:
                plays = Message(
                    "{name}, such as {cards}", name=new.title(name), cards=new.write(group.sample)
                )
                found[key] = Setting(plays, was.value, now.value)
        return list(found.values())

    def flips(self) -> list[Flip]:
        """The comparisons that flip. Each pair of combinations is shown once, in the first mode where it flips."""
        found: dict[tuple[Text, Text, bool], Flip] = {}
        for mode, (old, new) in enumerate(self._modes):
            for flip in (*self._flips(old, new, False), *self._flips(new, old, True)):
                found.setdefault(flip[:3], flip._replace(when=mode_in_words(new.rules) if mode else ""))
        return list(found.values())

    def _flips(self, wins: _View, loses: _View, after: bool) -> list[Flip]:
        """The plays that beat a table under `wins` and not under `loses`, by their names under `wins`."""
        smallest: dict[tuple[str, str], tuple[bytes, bytes]] = {}

        @cache
        def flipped(under: int, other: int) -> list[tuple[str, int]]:
            by_name = wins.answers_by_name(under).items()
            return [(name, hands) for name, some in by_name if (hands := some & ~loses.answers(other))]

        for index, table in enumerate(self._kept):
            under = wins.worlds[index][0]
            for name, hands in flipped(under, loses.worlds[index][0]):
                names = name, wins.name(under)
                for hand in self._smallest_first(hands):
                    if names in smallest and len(hand.sample + table.sample) >= len(
                        b"".join(smallest[names])
                    ):
                        break
                    if pair := self._groups.together(hand, table):
                        smallest[names] = pair
        write = (wins if after else loses).write
        order = [combination.name for combination in wins.rules.ruleset.combinations]
        return [
            Flip(
                wins.title(names[0]),
                wins.title(names[1]),
                after,
                write(smallest[names][0]),
                write(smallest[names][1]),
            )
            for names in sorted(smallest, key=lambda names: [order.index(name) for name in names])
        ]

    def _smallest_first(self, groups: int) -> Iterator[Group]:
        while groups:
            lowest = groups & -groups
            yield self._kept[lowest.bit_length() - 1]
            groups ^= lowest

    def rereadings(self) -> list[Rereading]:
        """The cards that gain or lose a reading, with one example for each combination gained or lost.

        Readings are told apart by what answers them, so a second name for the same play does not count.
        """
        found = []
        seen: set[str] = set()
        for old, new in self._modes:
            for group, before, after in zip(self._kept, old.worlds, new.worlds, strict=True):
                if len(before) == len(after) == 1:
                    continue
                was, now = list(map(old.name, before)), list(map(new.name, after))
                names = {name for name in was + now if was.count(name) != now.count(name)} or {*now}
                answers = set(map(old.answers, before)), set(map(new.answers, after))
                if not names <= seen and self._can_be_told_apart(group, *answers):
                    seen |= names
                    written = old.readings(group.sample, before), new.readings(group.sample, after)
                    found.append(Rereading(new.write(group.sample), *written))
        return found

    def _can_be_told_apart(self, group: Group, before: set[int], after: set[int]) -> bool:
        """Whether the cards have a real choice of readings, and not the same one under both rulesets."""

        def differ(first: int, second: int) -> bool:
            return any(self._groups.together(hand, group) for hand in self._smallest_first(first ^ second))

        sides = (before, after), (after, before)
        return any(
            all(differ(one, other) for other in rest) for some, rest in sides for one in some - rest
        ) and any(differ(min(some), other) for some, _ in sides for other in some)


def _paired_modes(before: CompiledRules, after: CompiledRules) -> list[tuple[int, int]]:
    """Each set of the reversals that both have, as a mode of each. They pair by name, and then in order."""
    old, new = ([v.name for v in rules.ruleset.variables if v.reverses] for rules in (before, after))
    pairs = [(name, name) for name in old if name in new]
    pairs += zip(
        [name for name in old if name not in new], [name for name in new if name not in old], strict=False
    )
    modes = [(0, 0)]
    for was, now in pairs:
        modes += [(first | 1 << old.index(was), second | 1 << new.index(now)) for first, second in modes]
    return modes
