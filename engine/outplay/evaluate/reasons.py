"""Finds the rule that decides between two plays, and says how it decides."""

from typing import NamedTuple

from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.phrases import number_of, side_in_words, suit_name, title_of, with_article
from outplay.messages import Joined, Message, Phrase, Plural, Text, card_count, listed
from outplay.model.ruleset import Combination, Edge, Ladder, LadderPart, Side, selectors_of
from outplay.problems import Place
from outplay.tables.cores import Pattern


class Contest(NamedTuple):
    """A play against the table: the core of each, and the cards of each as text."""

    rules: CompiledRules
    core: int
    under: int
    cards: str
    table: str

    @property
    def mine(self) -> Pattern:
        return self.rules.patterns[self.core]

    @property
    def theirs(self) -> Pattern:
        return self.rules.patterns[self.under]

    @property
    def is_like_on_like(self) -> bool:
        return self.mine.combination is self.theirs.combination


class Reason(NamedTuple):
    words: Phrase
    """The outcome and its cause."""
    place: Place
    cause: Phrase | None = None
    """The cause alone, if it can be understood after an outcome that names only the cards."""


def why_it_beats(contest: Contest) -> Reason:
    rules, core, under, cards, table = contest
    mine, theirs = contest.mine.combination, contest.theirs.combination
    if contest.is_like_on_like:
        outcome = Message("{cards} beats {table}", cards=cards, table=table)
    else:
        outcome = Plural(
            "{mine} beats {theirs}",
            "{mine} beat {theirs}",
            number_of(mine),
            mine=with_article(mine),
            theirs=with_article(theirs),
        )
    rule = rules.relation.rules_for(core, under)[0]
    if isinstance(rule, Combination):
        return _because(contest, outcome, _like_on_like(contest), rule.place)
    if isinstance(rule, Ladder):
        cause = Message("it stands higher on the ladder {ladder}", ladder=rule.name)
        return _because(contest, outcome, cause, rule.place)
    return Reason(Message("{outcome}, by the rule {rule}", outcome=outcome, rule=rule.name), rule.place)


def why_it_fails(contest: Contest) -> Reason:
    rules, core, under, cards, table = contest
    mine, theirs = contest.mine.combination, contest.theirs.combination
    if contest.is_like_on_like:
        outcome = Message("{cards} cannot beat {table}", cards=cards, table=table)
    else:
        outcome = Message("{mine} cannot beat {theirs}", mine=with_article(mine), theirs=with_article(theirs))
    ladders = [rule for rule in rules.relation.rules_for(under, core) if isinstance(rule, Ladder)]
    if ladders:
        cause = Message("it stands lower on the ladder {ladder}", ladder=ladders[0].name)
        return _because(contest, outcome, cause, ladders[0].place)
    if contest.is_like_on_like:
        return _because(contest, outcome, _why_no_answer(contest), theirs.place)
    return _because(contest, outcome, *_what_it_takes(rules, core, under))


def _because(contest: Contest, outcome: Phrase, cause: Phrase, place: Place) -> Reason:
    words = Message("{outcome}: {cause}", outcome=outcome, cause=cause)
    return Reason(words, place, cause if contest.is_like_on_like else None)


def _why_no_answer(contest: Contest) -> Phrase:
    """Why a play does not answer another of the same combination."""
    mine, theirs = contest.mine, contest.theirs
    combination = theirs.combination
    if mine.full_size != theirs.full_size and "size" not in combination.compare:
        return Plural(
            "{play} answers only one of the same size ({mine} against {theirs})",
            "{play} answer only one of the same size ({mine} against {theirs})",
            number_of(combination),
            play=with_article(combination),
            mine=card_count(mine.full_size),
            theirs=theirs.full_size,
        )
    if mine.key > theirs.key:
        return Message(
            "each is {play}, and only the very next one up answers it", play=with_article(combination)
        )
    return _like_on_like(contest)


def _like_on_like(contest: Contest) -> Phrase:
    return Message(
        "each is {play}, and {comparison}",
        play=with_article(contest.mine.combination),
        comparison=_comparison(contest.rules, contest.mine, contest.theirs),
    )


def _comparison(rules: CompiledRules, mine: Pattern, theirs: Pattern) -> Phrase:
    """How two plays of one combination compare, by the first part of their keys that differs."""
    for part, ours, other in zip(mine.combination.compare, mine.key, theirs.key, strict=True):
        if ours == other:
            continue
        if part == "size":
            return _by_size(ours, other)
        if part == "rank":
            return _by_rank(rules, mine.core.top, theirs.core.top, ours > other)
        return _by_suit(rules, ours, other)
    if mine.combination.like_on_like == "higher-or-equal":
        return Message("an equal play is enough")
    return Message("an equal play is not enough")


def _by_size(mine: int, theirs: int) -> Phrase:
    if mine > theirs:
        return Plural(
            "{count} card ranks above {theirs}", "{count} cards rank above {theirs}", mine, theirs=theirs
        )
    return Plural(
        "{count} card ranks below {theirs}", "{count} cards rank below {theirs}", mine, theirs=theirs
    )


def _by_rank(rules: CompiledRules, mine: int, theirs: int, is_higher: bool) -> Phrase:
    if mine == theirs:
        return (
            Message("it is listed above the other") if is_higher else Message("it is listed below the other")
        )
    names = {"mine": rules.names.rank(mine), "theirs": rules.names.rank(theirs)}
    if is_higher:
        comparison = Message("{mine} ranks above {theirs}", **names)
    else:
        comparison = Message("{mine} ranks below {theirs}", **names)
    variables = [variable.name for variable in rules.reversals if {mine, theirs} <= {*variable.reverses}]
    if not variables or len(rules.reversals) % 2 == 0:  # two reversals cancel out
        return comparison
    return Plural(
        "{comparison} while {variables} is on",
        "{comparison} while {variables} are on",
        len(variables),
        comparison=comparison,
        variables=listed(variables),
    )


def _by_suit(rules: CompiledRules, mine: int, theirs: int) -> Phrase:
    """A negative suit is that of a joker."""
    ours, other = (suit_name(rules, suit) if suit >= 0 else Message("jokers") for suit in (mine, theirs))
    if mine > theirs:
        return Message("{suit} rank above {other_suit}", suit=ours, other_suit=other)
    return Message("{suit} rank below {other_suit}", suit=ours, other_suit=other)


def _what_it_takes(rules: CompiledRules, core: int, under: int) -> tuple[Phrase, Place]:
    """Says what does beat the table. If the play is on a ladder whose higher rungs would, only those are named."""
    ways: list[tuple[Side, Place]] = []
    higher: list[Text] = []
    for by, over, rule in rules.relation.clauses:
        if by and over >> under & 1:
            if isinstance(rule, Edge):
                ways.append((rule.by, rule.place))
            elif isinstance(rule, Ladder):
                rung = next(
                    i for i, r in enumerate(rule.rungs) if rules.relation.select(r.selectors) >> under & 1
                )
                ways.append(((LadderPart(rule, rung + 1),), rule.place))
            else:
                higher = [Plural("a higher {title}", "higher {title}", number_of(rule), title=title_of(rule))]
    for side, place in ways:
        ladders = tuple(LadderPart(term.ladder) for term in side if isinstance(term, LadderPart))
        if rules.relation.select(selectors_of(ladders)) >> core & 1:
            return _takes(side_in_words(rules, side)), place
    plays = [*higher, *(play for side, _ in ways for play in side_in_words(rules, side, True))]
    place = ways[0][1] if ways else rules.patterns[under].combination.place
    return _takes(list(dict.fromkeys(plays))), place


def _takes(plays: list[Text]) -> Phrase:
    if not plays:
        return Message("nothing beats that")
    return Message("that takes {plays}", plays=Joined(Message(", or "), plays))
