"""Turns `play` and `score` into the numbers that the kernel plays by."""

from fractions import Fraction
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from outplay import limits
from outplay.formulas.resolve import Resolver
from outplay.formulas.values import Choice, Count, Number, Sum, Term, Value, leaves, program
from outplay.kernel.core import RANKS, members
from outplay.kernel.flow import HOLDER, RANDOM_SEAT, Ends, Fact, Flow, Group
from outplay.model.play import Formula, Holder, Turns
from outplay.model.ruleset import LadderPart, Ruleset, selectors_of
from outplay.phrases import counted
from outplay.problems import Fault, Findings, Problem, fault, latest
from outplay.tables.relation import Relation


class Plan(NamedTuple):
    flow: Flow
    values: dict[str, Value]
    """Each term and then the total, in the order of the flow's programs."""
    shortage: Problem | None = None


def plan_of(ruleset: Ruleset, relation: Relation, findings: Findings) -> Plan:
    play, score = ruleset.play, ruleset.score
    assert play
    assert score
    formulas = score.formulas
    ladders = {
        ladder.name: relation.select(selectors_of((LadderPart(ladder),))) for ladder in ruleset.ladders
    }
    named = relation.by_name | ladders
    values = {}
    for name, formula in formulas.items():
        with findings:
            values[name] = Resolver(formula, ruleset, named, findings).resolve()
    if len(values) < len(formulas):
        raise Fault
    values = {name: values[name] for name in _in_working_order(values, formulas)}
    used = [leaf for value in values.values() for leaf in leaves(value)]
    counters = list(dict.fromkeys(leaf.cores for leaf in used if isinstance(leaf, Count)))
    if len(counters) > limits.COUNTED_KINDS:
        message = f"the score counts more than the limit of {limits.COUNTED_KINDS} kinds of play"
        raise fault("too-large", message, score.total.place, "count ladders in place of their rungs")
    counted_by = [0] * len(relation.answers)
    for counter, cores in enumerate(counters):
        for core in members(cores):
            counted_by[core] |= 1 << counter
    roles = [team.seats for team in play.teams]
    first, points = play.first, dict(play.points)
    deck = b"" if shortage(ruleset) else ruleset.deck.cards()
    flow = Flow(
        shares=play.shares,
        teams=tuple(_team_of(seat, play) for seat in range(play.players)),
        terms=tuple(tuple(program(value, list(values), counters)) for value in values.values()),
        counted=tuple(counted_by),
        counters=len(counters),
        deck=deck,
        declarer_team=roles.index("declarer") if "declarer" in roles else -1,
        kitty=play.kitty,
        first=RANDOM_SEAT if first is None else HOLDER if isinstance(first, Holder) else first,
        marker=first.card if isinstance(first, Holder) and first.card is not None else -1,
        lowest_holder=isinstance(first, Holder) and first.tie == "lowest-seat",
        lowest_bid=play.auction.bids.low if play.auction else 0,
        highest_bid=(play.auction.bids.high or 0) if play.auction else 0,
        redeal=bool(deck and play.auction and play.auction.all_pass == "redeal"),
        binding_pass=play.passing == "binding",
        partner_inherits=play.heir == "partner",
        ends=Ends[play.ends.upper().replace("-", "_")],
        points=tuple(points.get(rank, 0) for rank in range(RANKS)),
    )
    return Plan(flow, values, shortage(ruleset))


def duel_plan(core_count: int) -> Plan:
    """Two hands and the plays alone. The first out scores 1, and the other -1."""
    total = Choice((Sum(Fact.WON, Group.ME), Number(Fraction(1)), Number(Fraction(-1))))
    terms = (tuple(program(total, [], [])),)
    return Plan(Flow(shares=(0, 0), teams=(0, 1), terms=terms, counted=(0,) * core_count), {"total": total})


def shortage(ruleset: Ruleset) -> Problem | None:
    """The problem, if the deal takes more cards than the deck has. Such rules can still judge hands."""
    play, cards = ruleset.play, len(ruleset.deck.cards())
    if play is None or play.cards_dealt <= cards:
        return None
    message = f"the deal takes {counted(play.cards_dealt, 'card')}, and the deck has {cards}"
    remedy = 'change "deal" under "play", or write "play: null" to judge hands only'
    return Problem("deal-too-large", message, latest(play.deal_place, ruleset.deck_place), remedy)


def _team_of(seat: int, play: Turns) -> int:
    for index, (_, seats) in enumerate(play.teams):
        if seats == "others" or (not isinstance(seats, str) and seat in seats):
            return index
    return seat


def _in_working_order(values: dict[str, Value], formulas: dict[str, Formula]) -> list[str]:
    """A term may use any other, wherever it stands, so that a variant can add one."""
    needs = {
        name: [leaf.name for leaf in leaves(value) if isinstance(leaf, Term)]
        for name, value in values.items()
    }
    try:
        order = list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        loop = error.args[1][::-1]
        message = f"these terms go round in a loop: {' uses '.join(loop)}"
        place = latest(*(formulas[name].place for name in loop))
        raise fault("term-loop", message, place, "write one of them without the others") from None
    return sorted(order, key=lambda name: name == "total")
