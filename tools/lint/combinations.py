"""Checks on the combinations: that each can be made, and that cards have one reading."""

from collections.abc import Iterator
from dataclasses import replace

from outplay import inner
from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.words import one
from outplay.kernel.core import card_of, members, rank_of
from outplay.messages import quoted
from outplay.model.ruleset import Combination, Deck, Exactly, Parts, Same
from outplay.phrases import counted, listed
from outplay.problems import Problem, latest
from outplay.tables.bodies import bodies
from outplay.tables.cores import with_stand_ins

from ..analysis.deck_moves import DeckMoves
from ..analysis.overlaps import is_within, overlaps
from .finding import Finding


def impossible_combinations(deck_moves: DeckMoves) -> Iterator[Finding]:
    for combination in deck_moves.rules.ruleset.combinations:
        if not deck_moves.rules.relation.by_name[combination.name] & deck_moves.live:
            cause, witnesses = _obstacle(deck_moves, combination)
            message = f"the deck cannot make {quoted(combination.name)}: {cause}"
            remedy = f'change it or the deck, or delete it with "{combination.name}: null"'
            problem = Problem("impossible-combination", message, combination.place, remedy, "warning")
            yield Finding(problem, (combination.name,), witnesses)


def _obstacle(deck_moves: DeckMoves, combination: Combination) -> tuple[str, tuple[str, ...]]:
    rules, body = deck_moves.rules, combination.body
    if combination.wilds == "needed" and not deck_moves.wilds:
        return 'it has "wilds: needed", and there are no wild cards', ()
    deck = rules.deck if combination.wilds == "none" else with_stand_ins(rules.ruleset)
    if next(bodies(combination, deck), None) is None:
        return _no_body(rules, deck, combination) + ", with the wild cards" * (deck != rules.deck), ()
    if combination.unless:
        free = replace(rules.ruleset, combinations=(replace(combination, unless=()),), ladders=(), edges=())
        for move in DeckMoves(CompiledRules(free, None, rules.recipe)).samples.values():
            cards = rules.names.write(inner.cards_of(move))
            return (
                f'each such play, like {cards}, is excluded by "unless: {" ".join(combination.unless)}"',
                (cards,),
            )
    demands = [
        *(["suits"] if combination.suits or isinstance(body, Exactly) else []),
        *(["kickers"] if combination.kickers else []),
    ]
    if combination.wilds == "needed":
        return "it needs a wild card that stands for another, beside a card that is not wild", ()
    return f"it has the ranks for the body, but not the {listed(demands or ['cards'], 'or')}", ()


def _no_body(rules: CompiledRules, deck: Deck, combination: Combination) -> str:
    body = combination.body
    allowed = [rank for rank in combination.order if combination.ranks is None or rank in combination.ranks]
    if not allowed:
        return "it has none of the ranks allowed"
    if isinstance(body, Exactly):
        if not body.cards:
            return "one of its cards is no longer in the deck"
        whole_ranks = bytes(card_of(rank_of(card)) for card in body.cards)
        for cards in (body.cards, whole_ranks):
            for card in cards:
                if (needed := cards.count(card)) > deck.supply[card]:
                    name = rules.names.spelling.write_card(*deck.names(card))
                    return f"it takes {needed} of {name}, and there are {deck.supply[card]}"
        return 'its cards are not all within its "ranks" and its order'
    if isinstance(body, Parts):
        return "it has no cards for all of the parts, each of its own ranks"
    if not isinstance(body, Same):
        there_are = sum(map(deck.of_rank, allowed))
        return f"it takes {body.count.low} cards, and there are {there_are} to choose from"
    if body.windows is not None:
        return f"none of its windows has {counted(body.width.low, 'card')} of each rank"
    most = max(map(deck.of_rank, allowed))
    if most < body.width.low or not body.length:
        return f"it takes {body.width.low} of one rank, and there are at most {most}"
    return f"no {body.length.low} ranks in a row have {counted(body.width.low, 'card')} each"


def unplayable_combinations(deck_moves: DeckMoves) -> Iterator[Finding]:
    """What cannot be led must beat something that can come to the table."""
    patterns = deck_moves.rules.patterns
    reached = newest = sum(1 << core for core in deck_moves.samples if patterns[core].core.leads)
    while newest and reached != deck_moves.live:
        answers = 0
        for mode in deck_moves.modes:
            for core in members(newest):
                answers |= mode.rules.relation.answers[core]
        newest = answers & deck_moves.live & ~reached
        reached |= newest
    for combination in deck_moves.rules.ruleset.combinations:
        cores = deck_moves.rules.relation.by_name[combination.name] & deck_moves.live
        if cores and not cores & reached:
            text = str(deck_moves.samples[deck_moves.smallest_first(cores)[0]].cards)
            message = f"{quoted(combination.name)}, such as {text}, cannot be led and beats nothing that can be played"
            remedy = 'say under "beats" what it answers, or remove "only: answer"'
            problem = Problem("unplayable-combination", message, combination.place, remedy, "warning")
            yield Finding(problem, (combination.name,), (text,))


def several_readings(deck_moves: DeckMoves) -> Iterator[Finding]:
    rules = deck_moves.rules
    ruleset = rules.ruleset
    by_name = {combination.name: combination for combination in ruleset.combinations}
    for (first, second), cards in overlaps(deck_moves).items():
        if any(i.kind == "ambiguity" and {first, second} <= {*i.combinations} for i in ruleset.intents):
            continue
        place = latest(by_name[second].place, by_name[first].place)
        text = rules.names.write(cards)
        alike = first != second and by_name[first].only == by_name[second].only
        if alike and is_within(deck_moves, first, second) and is_within(deck_moves, second, first):
            message = f"{quoted(second)} has exactly the plays of {quoted(first)}, such as {text}"
            problem = Problem("duplicate-combination", message, place, "delete one of them", "warning")
        elif first not in ruleset.prefer and second not in ruleset.prefer:
            cores = [
                c
                for c in rules.readings.worlds(cards)[0]
                if rules.patterns[c].combination.name in (first, second)
            ]
            likely = rules.patterns[cores[0]].combination.name
            remedy = f'write "prefer: [{", ".join([*ruleset.prefer, likely])}]"'
            if first == second:
                ways = listed((quoted(rules.write_move(core, cards)) for core in cores[:2]), "or")
                remedy += " to take the higher, or narrow its kickers"
            else:
                ways = f"{one(by_name[first])} or {one(by_name[second])}"
                remedy += f', or give {second if likely == first else first} "unless: {likely}"'
            message = f"{text} can be {ways}, and nothing says which is meant"
            problem = Problem("ambiguous-reading", message, place, remedy, "warning")
        else:
            continue
        yield Finding(problem, (first, second), (text,))
