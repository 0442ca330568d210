"""Checks on the combinations: that each can be made, and that cards have one reading."""

from collections.abc import Iterator
from dataclasses import replace

from outplay.evaluate.compiled import Compiled
from outplay.evaluate.words import one
from outplay.kernel.core import card_of, rank_of
from outplay.model.ruleset import Combination, Exactly, Same
from outplay.phrases import counted, listed, quoted
from outplay.problems import Problem, latest
from outplay.tables.bodies import bodies

from ..analysis.overlaps import is_within, overlaps
from ..analysis.stock import Stock
from .finding import Finding


def impossible_combinations(stock: Stock) -> Iterator[Finding]:
    for combination in stock.rules.ruleset.combinations:
        if not stock.rules.relation.by_name[combination.name] & stock.live:
            cause, witnesses = _obstacle(stock, combination)
            message = f"the deck cannot make {quoted(combination.name)}: {cause}"
            remedy = f'change it or the deck, or delete it with "{combination.name}: null"'
            problem = Problem("impossible-combination", message, combination.place, remedy, "warning")
            yield Finding(problem, (combination.name,), witnesses)


def _obstacle(stock: Stock, combination: Combination) -> tuple[str, tuple[str, ...]]:
    rules, body = stock.rules, combination.body
    if next(bodies(combination, rules.deck), None) is None:
        return _no_body(rules, combination), ()
    if combination.unless:
        free = replace(rules.ruleset, combinations=(replace(combination, unless=()),), ladders=(), edges=())
        for move in Stock(Compiled(free, None, rules.recipe)).samples.values():
            cards = rules.write_cards(move._cards)
            return (
                f'each such play, like {cards}, is excluded by "unless: {" ".join(combination.unless)}"',
                (cards,),
            )
    demands = [
        *(["suits"] if combination.suits or isinstance(body, Exactly) else []),
        *(["kickers"] if combination.kickers else []),
    ]
    return f"it has the ranks for the body, but not the {listed(demands, 'or')}", ()


def _no_body(rules: Compiled, combination: Combination) -> str:
    body, deck = combination.body, rules.deck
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
                    name = rules.spelling.write_card(*deck.names(card))
                    return f"it takes {needed} of {name}, and there are {deck.supply[card]}"
        return 'its cards are not all within its "ranks" and its order'
    if not isinstance(body, Same):
        there_are = sum(map(deck.of_rank, allowed))
        return f"it takes {body.count.low} cards, and there are {there_are} to choose from"
    most = max(map(deck.of_rank, allowed))
    if most < body.width.low or not body.length:
        return f"it takes {body.width.low} of one rank, and there are at most {most}"
    return f"no {body.length.low} ranks in a row have {counted(body.width.low, 'card')} each"


def several_readings(stock: Stock) -> Iterator[Finding]:
    rules = stock.rules
    ruleset = rules.ruleset
    by_name = {combination.name: combination for combination in ruleset.combinations}
    for (first, second), cards in overlaps(stock).items():
        if any(i.kind == "ambiguity" and {first, second} <= {*i.combinations} for i in ruleset.intents):
            continue
        place = latest(by_name[second].place, by_name[first].place)
        text = rules.write_cards(cards)
        if first != second and is_within(stock, first, second) and is_within(stock, second, first):
            message = f"{quoted(second)} has exactly the plays of {quoted(first)}, such as {text}"
            problem = Problem("duplicate-combination", message, place, "delete one of them", "warning")
        elif first not in ruleset.prefer and second not in ruleset.prefer:
            cores = [
                c for c in rules.worlds(cards)[0] if rules.patterns[c].combination.name in (first, second)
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
