"""A difference as text."""

from collections.abc import Iterator
from itertools import groupby

from outplay.messages import printable
from outplay.phrases import counted, listed

from .compare import Difference, Plays
from .games import Rescoring


def sections_of(found: Difference) -> Iterator[str]:
    """Each is a heading and its indented lines."""
    sections = {
        "Settings": [printable(line) for setting in found.settings for line in _setting(*setting)],
        "Plays gained": list(map(_plays, found.gained)),
        "Plays lost": list(map(_plays, found.lost)),
        "Comparisons that flip": list(_flips(found)),
        "Readings that can be declared": [
            f"{cards}: {listed(after, 'or')} (was {listed(before, 'or')})"
            for cards, before, after in found.readings
        ],
        "Scores that change": [line for case in found.scores for line in _rescoring(case)],
    }
    return ("\n  ".join([title, *lines]) for title, lines in sections.items() if lines)


def _setting(name: str, before: str, after: str) -> list[str]:
    if len(before + after) > 80:
        return [f"{name}:", f"  now: {after}", f"  was: {before}"]
    return [f"{name}: {after} (was {before})"]


def _plays(plays: Plays) -> str:
    if plays.choices == 1:
        return f"{plays.combination}: {plays.example}"
    return f"{plays.combination}: {counted(plays.choices, 'choice')} of ranks, such as {plays.example}"


def _flips(found: Difference) -> Iterator[str]:
    for (name, now, when), flips in groupby(found.flips, lambda f: (f.combination, f.beats_after, f.when)):
        lead = f"{when}: " if when else ""
        beats = "now beats" if now else "no longer beats"
        cases = []
        for _, table_name, _, cards, table, _ in flips:
            if table_name == name:
                yield f"{lead}within {name}, {cards} {beats} {table}"
            else:
                cases.append(f"{table_name}, as {cards} on {table}")
        if cases:
            yield (
                f"{lead}{name} {beats} {cases[0]}"
                if len(cases) == 1
                else "\n    ".join([f"{lead}{name} {beats}", *cases])
            )


def _rescoring(case: Rescoring) -> list[str]:
    before, after = (", ".join(map(str, scores)) for scores in (case.before, case.after))
    bid = f", at a bid of {case.bid}" if case.bid else ""
    return [
        f"with the hands {' / '.join(case.hands)}{bid}, seat {case.first} leads: {', '.join(case.turns)}",
        f"the scores are {after} (were {before})",
    ]
