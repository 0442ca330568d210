"""What an edit changes at the table. It runs the comparison of `diff` on a sample of the plays, to be quick."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property

from outplay import OutplayError
from outplay.evaluate.card_phrases import cards_phrase
from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.phrases import with_article
from outplay.evaluate.plays import parse_play
from outplay.messages import Message, Phrase, Text, counted_more, listed
from outplay.model.ruleset import Combination, Example

from ..diff.common_deck import CommonDeck
from ..diff.contests import Contests, Flip
from ..diff.games import game_changes
from ..diff.groups import Groups
from ..diff.sample import ranks_of, sample_of
from ..diff.settings import Setting, deck_changes, wild_changes

_MOST_NAMES = 3


class Effects:
    def __init__(self, before: CompiledRules, after: CompiledRules, examples: Collection[Example]) -> None:
        self._before, self._after = before, after
        self._common = common = CommonDeck(before, after)
        self._stated = [
            [common.before.shared(ranks) for ranks in _ranks_in(before, example)] for example in examples
        ]
        sample = [
            *(ranks for stated in self._stated for ranks in stated),
            *sample_of(common),
        ]
        self._groups = Groups(common, filter(common.holds, dict.fromkeys(sample)))

    @cached_property
    def _contests(self) -> Contests:
        return Contests(self._common, self._groups)

    @cached_property
    def _flips(self) -> list[Flip]:
        return self._contests.flips()

    @cached_property
    def _settings(self) -> list[Setting]:
        before, after = self._before, self._after
        settings = deck_changes(before, after) + wild_changes(before, after) + self._contests.restrictions()
        if before.options != after.options or _on_ladders(before) != _on_ladders(after):
            # A score or a trigger may name a ladder, and so change with its rungs.
            game = game_changes(before, after)
            settings += game.settings or game.indirect
        return settings

    @property
    def outline(self) -> object:
        """The same for two edits to one ruleset that play the same."""
        groups = self._groups.all
        kinds = any(not group.before for group in groups), any(not group.after for group in groups)
        return kinds, {flip.beats_after for flip in self._flips}

    @property
    def is_nothing(self) -> bool:
        """Whether the two rulesets play the same."""
        if not all(group.before and group.after for group in self._groups.all):
            return False
        return not (self._flips or self._contests.rereadings() or self._settings)

    def besides_the_examples(self) -> list[Phrase]:
        lines = [*self._plays(is_gained=True), *self._plays(is_gained=False), *self._turned()]
        for reading in [] if lines else self._contests.rereadings():
            ways = listed(reading.after, "or")
            lines.append(Message("{cards} can now be played as {ways}", cards=reading.example, ways=ways))
        names = list(dict.fromkeys(setting.name for setting in self._settings))
        return lines + ([Message("these change too: {settings}", settings=listed(names))] if names else [])

    def _plays(self, is_gained: bool) -> Iterator[Phrase]:
        side = self._common.after if is_gained else self._common.before
        stated = {ranks for each in self._stated for ranks in each}
        found: dict[str, list[bytes]] = defaultdict(list)
        for group in self._groups.all:
            has, lacks = (group.after, group.before) if is_gained else (group.before, group.after)
            if has and not lacks:
                name = side.rules.patterns[side.rules.readings.preferred_first(has)[0]].combination.name
                found[name] += (cards for ranks, cards in group.members.items() if ranks not in stated)
        for name, plays in found.items():
            if ends := list(dict.fromkeys(plays[:1] + plays[-1:])):
                cards = listed((cards_phrase(side.rules, side.own(each)) for each in ends), "or")
                play = with_article(_named(side.rules, name))
                if is_gained:
                    yield Message("{play} can now be, for example, {cards}", play=play, cards=cards)
                else:
                    yield Message("{play} can no longer be, for example, {cards}", play=play, cards=cards)

    def _turned(self) -> Iterator[Phrase]:
        """The flips, with those that share a winner or a loser on one line."""
        flips = [flip for flip in self._flips if not (flip.when or self._is_stated(flip))]
        flips.sort(key=lambda flip: not flip.beats_after)
        while flips:
            first = flips[0]
            alike = [flip for flip in flips if flip.beats_after == first.beats_after]
            line = max(([flip for flip in alike if flip[side] == first[side]] for side in (0, 1)), key=len)
            flips = [flip for flip in flips if flip not in line]
            rules = self._after if first.beats_after else self._before
            winners, losers = (_titles(rules, [str(flip[side]) for flip in line]) for side in (0, 1))
            places = {
                "mine": first.example,
                "theirs": first.table_example,
                "winners": winners,
                "losers": losers,
            }
            if first.beats_after:
                yield Message("{mine} now beats {theirs} ({winners} against {losers})", **places)
            else:
                yield Message("{mine} no longer beats {theirs} ({winners} against {losers})", **places)

    def _is_stated(self, flip: Flip) -> bool:
        side = self._common.after if flip.beats_after else self._common.before
        plays = (parse_play(side.rules, str(text)).cards for text in (flip.example, flip.table_example))
        return [side.shared(ranks_of(cards)) for cards in plays] in self._stated


def _on_ladders(rules: CompiledRules) -> set[tuple[str, str]]:
    rungs = ((ladder.name, rung) for ladder in rules.ruleset.ladders for rung in ladder.rungs)
    return {(name, selector.combination) for name, rung in rungs for selector in rung.selectors}


def _named(rules: CompiledRules, name: str) -> Combination:
    return next(combination for combination in rules.ruleset.combinations if combination.name == name)


def _titles(rules: CompiledRules, names: list[str]) -> Text:
    titles: list[Phrase] = [_named(rules, name).label for name in dict.fromkeys(names)]
    if len(titles) > _MOST_NAMES + 1:
        titles[_MOST_NAMES:] = [counted_more(len(titles) - _MOST_NAMES)]
    return listed(titles)


def _ranks_in(rules: CompiledRules, example: Example) -> list[bytes]:
    try:
        texts = [example.hand] if example.claim == "is" else [example.hand, example.other]
        return [ranks_of(parse_play(rules, text).cards) for text in texts]
    except OutplayError:  # These cards need another deck.
        return []
