"""All that there is to say about a hand and a table, in one reply."""

from typing import Annotated

from annotated_types import Ge, Le

from outplay import LimitError, NotationError, Rules, SuitsNeededError, inner
from outplay.errors import cause_of_notation, phrase_of
from outplay.evaluate.near_misses import why_not
from outplay.evaluate.plays import parse_play, worlds_of
from outplay.evaluate.verdicts import reason_of_verdict
from outplay.messages import worded

from .. import bounds, replies
from ..bodies import body
from ..questions import AboutRules, Cards
from ..sources import Home, rules_of
from .cards import legend_of, move_reply
from .hands import DecidingLine, Moves, deciding_line, moves_reply


@body
class Judge(AboutRules):
    hand: Cards | None = None
    table: Cards | None = None
    hand_as: Cards | None = None
    """One of the hand's readings or answers, to be judged in its place."""
    table_as: Cards | None = None
    """One of the table's readings."""
    brief: bool = True
    """One answer for each combination, ranks and key."""
    limit: Annotated[int, Ge(0), Le(bounds.LISTED_MOVES)] = bounds.LISTED_MOVES
    """The most answers to send."""


@body
class ExampleOfTheCase:
    number: int
    line: int
    words: str
    agrees: bool
    """Whether it says what the rules say."""


@body
class Ruling:
    """Whether `hand` beats `table` or, without a table, whether it is a play."""

    holds: bool | None
    """None if that depends on suits that were left out."""
    hand: str
    table: str | None = None
    is_about_the_table: bool = False
    """The table is no play, or there is no hand, so `hand` has the table's cards."""
    reason: str = ""
    move: replies.Move | None = None
    """The reading of `hand` that was judged."""
    table_move: replies.Move | None = None
    decided_by: DecidingLine | None = None
    example: ExampleOfTheCase | None = None
    """The ruleset's own example about this case."""


@body
class Judgement:
    ruling: Ruling | None
    """None if there are no cards."""
    hand_readings: list[replies.Move]
    table_readings: list[replies.Move]
    answers: Moves | None = None
    """The hand's legal moves, unless the table is no play or they cannot be listed."""
    why_no_answers: str | None = None
    legend: replies.Legend | None = None
    """Only if the question has options, since those may make other cards wild."""


def judge(home: Home, question: Judge) -> Judgement:
    """The verdict on a hand and a table, with their readings and every answer."""
    rules = rules_of(home, question)
    hand, table = question.hand_as or question.hand, question.table_as or question.table
    ruling = _ruling(rules, hand, table)
    if ruling and ruling.holds is not None:
        ruling.example = _example(rules, question, ruling)
    judgement = Judgement(
        ruling=ruling,
        hand_readings=_readings(rules, question.hand),
        table_readings=_readings(rules, question.table),
        legend=legend_of(inner.compiled(rules)) if question.options else None,
    )
    if question.hand and ruling and not ruling.is_about_the_table:
        compiled = inner.compiled(rules)
        held = compiled.names.write(parse_play(compiled, question.hand).cards)
        try:
            judgement.answers = moves_reply(rules.moves(held, table, brief=question.brief), question.limit)
        except SuitsNeededError as error:
            judgement.why_no_answers = worded(cause_of_notation(error))
        except (LimitError, NotationError) as error:
            judgement.why_no_answers = worded(phrase_of(error))
    return judgement


def _ruling(rules: Rules, hand: str | None, table: str | None) -> Ruling | None:
    """Cards that are no play are never said to lose to the table, since no rule of beating has a say in that."""
    if table and ((about_the_table := _whether_a_play(rules, table)).holds is False or not hand):
        about_the_table.is_about_the_table = True
        return about_the_table
    if not hand:
        return None
    if (about_the_hand := _whether_a_play(rules, hand)).holds is False or not table:
        return about_the_hand
    try:
        verdict = rules.explain(hand, table)
    except SuitsNeededError as error:
        return Ruling(holds=None, hand=hand, table=table, reason=worded(cause_of_notation(error)))
    return Ruling(
        holds=bool(verdict),
        hand=hand,
        table=table,
        reason=worded(reason_of_verdict(verdict)),
        move=move_reply(verdict.move) if verdict.move else None,
        table_move=move_reply(verdict.table) if verdict.table else None,
        decided_by=deciding_line(rules, verdict.file, verdict.line),
    )


def _whether_a_play(rules: Rules, cards: str) -> Ruling:
    compiled = inner.compiled(rules)
    play = parse_play(compiled, cards)
    worlds = worlds_of(compiled, play)
    if not any(worlds):
        return Ruling(holds=False, hand=cards, reason=worded(why_not(compiled, play).words))
    try:
        move = rules.move(cards)
    except SuitsNeededError as error:
        return Ruling(holds=all(worlds) or None, hand=cards, reason=worded(cause_of_notation(error)))
    place = compiled.patterns[inner.core_of(move)].combination.place
    return Ruling(
        holds=True,
        hand=cards,
        move=move_reply(move),
        decided_by=deciding_line(rules, place.source.path, place.line),
    )


def _readings(rules: Rules, cards: str | None) -> list[replies.Move]:
    try:
        return list(map(move_reply, rules.readings(cards))) if cards else []
    except SuitsNeededError:
        return []


def _example(rules: Rules, question: Judge, ruling: Ruling) -> ExampleOfTheCase | None:
    compiled = inner.compiled(rules)
    if not compiled.ruleset.examples:
        return None
    from ...suggest.contradictions import claims_of, examples_of
    from .example_words import in_words
    from .examples import example_for

    case = example_for(rules, question, ruling.hand, ruling.table, ruling.holds)
    subject = next(iter(claims_of(compiled, case)))
    for number, example in enumerate(examples_of(compiled.ruleset)):
        claims = claims_of(compiled, example)
        if next(iter(claims), None) == subject:
            words, agrees = worded(in_words(compiled, example)), claims[subject] == ruling.holds
            return ExampleOfTheCase(number=number, line=example.place.line, words=words, agrees=agrees)
    return None
