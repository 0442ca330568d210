"""Whether one play beats another, said as a referee would say it."""

from collections import Counter
from dataclasses import dataclass, field

from outplay.evaluate import queries
from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.declaring import UNKNOWN_CORE, faces_of
from outplay.evaluate.near_misses import why_not
from outplay.evaluate.plays import ParsedCards
from outplay.evaluate.words import one, side_in_words, suit_name, verb
from outplay.kernel.values import Move
from outplay.model.ruleset import Combination, Edge, Ladder, LadderPart, Side, selectors_of
from outplay.phrases import counted, listed
from outplay.problems import Place
from outplay.tables.cores import Pattern


@dataclass(frozen=True, slots=True, kw_only=True)
class Verdict:
    """True if the play beats the table. As text, it is the reason and the place of the rule."""

    reason: str
    file: str
    """The path of the ruleset file that holds the deciding rule."""
    line: int
    move: Move | None
    """The reading of the play that was judged. None if it is no combination."""
    table: Move
    _beats: bool = field(repr=False)
    _where: str = field(repr=False)

    def __bool__(self) -> bool:
        return self._beats

    def __str__(self) -> str:
        return f"{self.reason} ({self._where})"


def explain(rules: CompiledRules, play: ParsedCards, table: ParsedCards) -> Verdict:
    beats, met = queries.contests(rules, play, table)
    shown = rules.names.write(play.cards), rules.names.write(table.cards)
    reasons: dict[str, Place] = {}
    for core, under in met:
        if core is not None:
            reasons.setdefault(*(_why_yes if beats else _why_no)(rules, core, under, *shown))
    cores = [core for core, _ in met if core is not None]
    if not cores:
        miss = why_not(rules, play)
        reasons[miss.words] = miss.place
    reason, place = next(iter(reasons.items()))
    if len(reasons) > 1 or 0 < len(cores) < len(met):
        outcome = "beats" if beats else "cannot beat"
        claim = f"{shown[0]} {outcome} {shown[1]}"
        reason = f"whatever the suits, {claim}; for one, {reason.removeprefix(claim + ': ')}"
    if cores:
        reason += _stand_ins(rules, (cores[0], play), (met[0][1], table))
    return Verdict(
        reason=reason,
        file=place.source.path,
        line=place.line,
        move=_move(rules, cores, play.cards, len(cores) == len(met)) if cores else None,
        table=_move(rules, [under for _, under in met], table.cards, True),
        _beats=beats,
        _where=str(place),
    )


def _stand_ins(rules: CompiledRules, *sides: tuple[int, ParsedCards]) -> str:
    """A clause on what the wild cards of the play and of the table stand for, if any do."""
    clauses = []
    for (core, play), where in zip(sides, ("", " on the table"), strict=True):
        for face, count in Counter(faces_of(rules, core, play.cards, play.values) or ()).items():
            if face.stands_in:
                card, value = rules.names.cards(bytes([face.card, face.value]))
                who = f"the wild {card}" if count == 1 else f"each of {count} wild {card}s"
                clauses.append(f"{who}{where} stands for {value}")
    return f"; {listed(clauses)}" if clauses else ""


def _move(rules: CompiledRules, cores: list[int], cards: bytes, in_every_world: bool) -> Move:
    if in_every_world and len({rules.patterns[core].family for core in cores}) == 1:
        return rules.readings.move_of(cores[0], cards)
    return rules.move(UNKNOWN_CORE, cards, True)


def _why_yes(rules: CompiledRules, core: int, under: int, cards: str, table: str) -> tuple[str, Place]:
    mine, theirs = rules.patterns[core], rules.patterns[under]
    rule = rules.relation.rules_for(core, under)[0]
    if isinstance(rule, Combination):
        return f"{cards} beats {table}: each is {one(rule)}, and {_keys(rules, mine, theirs)}", rule.place
    opening = f"{one(mine.combination)} {verb(mine.combination, 'beat')} {one(theirs.combination)}"
    if mine.combination is theirs.combination:
        opening = f"{cards} beats {table}"
    if isinstance(rule, Ladder):
        return f"{opening}: it stands higher on the ladder {rule.name}", rule.place
    return f"{opening}, by the rule {rule.name}", rule.place


def _why_no(rules: CompiledRules, core: int, under: int, cards: str, table: str) -> tuple[str, Place]:
    mine, theirs = rules.patterns[core], rules.patterns[under]
    combination = theirs.combination
    ladders = [rule for rule in rules.relation.rules_for(under, core) if isinstance(rule, Ladder)]
    if mine.combination is combination and not ladders:
        if mine.full_size != theirs.full_size and "size" not in combination.compare:
            sizes = f"{counted(mine.full_size, 'card')} against {theirs.full_size}"
            cause = f"{one(combination)} {verb(combination, 'answer')} only one of the same size ({sizes})"
        elif mine.key > theirs.key:
            cause = f"each is {one(combination)}, and only the very next one up answers it"
        else:
            cause = f"each is {one(combination)}, and {_keys(rules, mine, theirs)}"
        return f"{cards} cannot beat {table}: {cause}", combination.place
    opening = f"{one(mine.combination)} cannot beat {one(combination)}"
    if mine.combination is combination:
        opening = f"{cards} cannot beat {table}"
    if ladders:
        return f"{opening}: it stands lower on the ladder {ladders[0].name}", ladders[0].place
    cause, place = _what_it_takes(rules, core, under)
    return f"{opening}: {cause}", place


def _keys(rules: CompiledRules, mine: Pattern, theirs: Pattern) -> str:
    """The first part of the key that differs."""
    for part, ours, other in zip(mine.combination.compare, mine.key, theirs.key, strict=True):
        side = "above" if ours > other else "below"
        if ours == other:
            continue
        if part == "size":
            return f"{counted(ours, 'card')} {'ranks' if ours == 1 else 'rank'} {side} {other}"
        if part == "rank":
            if mine.core.top == theirs.core.top:
                return f"it is listed {side} the other"
            while_on = listed(
                v.name for v in rules.reversals if {mine.core.top, theirs.core.top} <= {*v.reverses}
            )
            reversal = f" in a {while_on}" * (len(rules.reversals) % 2 == 1 and while_on != "none")
            return f"{rules.names.rank(mine.core.top)} ranks {side} {rules.names.rank(theirs.core.top)}{reversal}"
        names = [suit_name(rules, suit) if suit >= 0 else "jokers" for suit in (ours, other)]
        return f"{names[0]} rank {side} {names[1]}"
    if mine.combination.like_on_like == "higher-or-equal":
        return "an equal play is enough"
    return "an equal play is not enough"


def _what_it_takes(rules: CompiledRules, core: int, under: int) -> tuple[str, Place]:
    """What does beat the table. If the play is on a ladder that would do from higher up, only that."""
    ways: list[tuple[Side, Place]] = []
    own = []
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
                own = [f"{'' if one(rule) == rule.title else 'a '}higher {rule.title}"]
    for side, place in ways:
        ladders = tuple(LadderPart(term.ladder) for term in side if isinstance(term, LadderPart))
        if rules.relation.select(selectors_of(ladders)) >> core & 1:
            return f"that takes {', or '.join(side_in_words(rules, side))}", place
    parts = dict.fromkeys([*own, *(part for side, _ in ways for part in side_in_words(rules, side, True))])
    place = ways[0][1] if ways else rules.patterns[under].combination.place
    return f"that takes {', or '.join(parts)}" if parts else "nothing beats that", place
