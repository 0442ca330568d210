"""A difference as sections of text."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from outplay.messages import Joined, Language, Message, Phrase, Text, listed, printable, speaking, worded

from ..terminal.output import width_of
from ..words.variables import value_in_words
from .compare import Difference, Plays
from .contests import Flip, Rereading
from .games import Rescoring
from .settings import Setting

_INDENT = "  "
_LONGEST_VALUES_ON_ONE_LINE = 80


class _Entry(NamedTuple):
    """A line, with any lines that are indented under it."""

    line: Text
    details: tuple[Text, ...] = ()


class Section(Phrase):
    """One kind of difference. As a phrase it is the heading with its lines indented under it."""

    def __init__(self, heading: Phrase, entries: tuple[_Entry | Setting, ...]) -> None:
        self.heading = heading
        self._entries = entries

    def lines(self) -> list[str]:
        """The lines under the heading in the reader's language, with control characters spelled out."""
        lines = []
        for entry in self._entries:
            line, details = _setting(entry) if isinstance(entry, Setting) else entry
            lines += [worded(line), *(_INDENT + worded(detail) for detail in details)]
        return list(map(printable, lines))

    def in_language(self, language: Language) -> str:
        with speaking(language):
            return f"\n{_INDENT}".join([worded(self.heading), *self.lines()])


def sections_of(found: Difference) -> list[Section]:
    sections: dict[Phrase, tuple[_Entry | Setting, ...]] = {
        Message("Settings"): tuple(found.settings),
        Message("Plays gained"): tuple(map(_plays, found.gained)),
        Message("Plays lost"): tuple(map(_plays, found.lost)),
        Message("Comparisons that flip"): tuple(_flips(found.flips)),
        Message("Readings that can be declared"): tuple(map(_rereading, found.readings)),
        Message("Scores that change"): tuple(
            _Entry(line) for case in found.scores for line in _rescoring(case)
        ),
    }
    return [Section(heading, entries) for heading, entries in sections.items() if entries]


def _setting(setting: Setting) -> _Entry:
    """The layout of a setting depends on its length, so it is chosen as the setting is worded."""
    name, before, after = setting
    if width_of(worded(before) + worded(after)) <= _LONGEST_VALUES_ON_ONE_LINE:
        return _Entry(Message("{name}: {after} (was {before})", name=name, after=after, before=before))
    details = Message("now: {after}", after=after), Message("was: {before}", before=before)
    return _Entry(Message("{name}:", name=name), details)


def _plays(plays: Plays) -> _Entry:
    name, count, cards = plays
    if count == 0:
        return _Entry(Message("{name}, such as {cards}", name=name, cards=cards))
    if count == 1:
        return _Entry(Message("{name}: {cards}", name=name, cards=cards))
    return _Entry(
        Message("{name}: {count:,} choices of ranks, such as {cards}", name=name, count=count, cards=cards)
    )


def _flips(flips: list[Flip]) -> Iterator[_Entry]:
    for (_, _, when), alike in groupby(flips, lambda flip: (flip.combination, flip.beats_after, flip.when)):
        for line, details in _flips_of_one_combination(list(alike)):
            yield _Entry(Message("{when}: {flip}", when=when, flip=line) if when else line, details)


def _flips_of_one_combination(flips: list[Flip]) -> Iterator[_Entry]:
    """The flips all go the same way. Those against other combinations share one entry."""
    name, beats_now = flips[0].combination, flips[0].beats_after
    cases = []
    for flip in flips:
        mine, theirs = flip.example, flip.table_example
        if flip.table_combination != name:
            cases.append(
                Message(
                    "{name}, as {mine} on {theirs}", name=flip.table_combination, mine=mine, theirs=theirs
                )
            )
        elif beats_now:
            yield _Entry(
                Message("within {name}, {mine} now beats {theirs}", name=name, mine=mine, theirs=theirs)
            )
        else:
            yield _Entry(
                Message("within {name}, {mine} no longer beats {theirs}", name=name, mine=mine, theirs=theirs)
            )
    if len(cases) > 1:
        heading = (
            Message("{name} now beats", name=name)
            if beats_now
            else Message("{name} no longer beats", name=name)
        )
        yield _Entry(heading, tuple(cases))
    elif cases and beats_now:
        yield _Entry(Message("{name} now beats {other}", name=name, other=cases[0]))
    elif cases:
        yield _Entry(Message("{name} no longer beats {other}", name=name, other=cases[0]))


def _rereading(reading: Rereading) -> _Entry:
    after, before = listed(reading.after, "or"), listed(reading.before, "or")
    return _Entry(Message("{name}: {after} (was {before})", name=reading.example, after=after, before=before))


def _rescoring(case: Rescoring) -> Iterator[Phrase]:
    hands, turns = Joined(" / ", case.hands), Joined(Message(", "), case.turns)
    if case.bid:
        yield Message(
            "with the hands {hands}, at a bid of {bid}, seat {seat} leads: {turns}",
            hands=hands,
            bid=case.bid,
            seat=case.first,
            turns=turns,
        )
    else:
        yield Message(
            "with the hands {hands}, seat {seat} leads: {turns}", hands=hands, seat=case.first, turns=turns
        )
    if case.stock:
        yield Message("the stock is {cards}, from the top down", cards=case.stock)
    if case.aside:
        yield Message("the cards set aside are {cards}", cards=case.aside)
    for name, value in case.variables.items():
        yield Message("{variable} starts as {value}", variable=name, value=value_in_words(value))
    before, after = (Joined(Message(", "), map(str, scores)) for scores in (case.before, case.after))
    yield Message("the scores are {after} (were {before})", after=after, before=before)
