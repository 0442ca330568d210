"""Turns `play`, `score` and `match` into the numbers that the kernel plays by."""

from fractions import Fraction
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from outplay import limits
from outplay.formulas.resolve import Resolver
from outplay.formulas.values import Choice, Number, Sum, Term, Value, leaves
from outplay.kernel.codes import RANKS
from outplay.kernel.core import members
from outplay.kernel.deal import flow as kernel
from outplay.kernel.deal.flow import (
    NO_PROGRAM,
    AllPass,
    BidOrder,
    Effect,
    Ends,
    Event,
    Flow,
    Lasts,
)
from outplay.language import words
from outplay.language.rows import Moment
from outplay.model.play import Formula, Holder, PlayRules, Trigger, Variable
from outplay.model.ruleset import LadderPart, Ruleset, selectors_of
from outplay.phrases import counted
from outplay.problems import Fault, Findings, Problem, fault, latest
from outplay.tables.kinds import suits_rank
from outplay.tables.programs import Assembler
from outplay.tables.relation import Relation

_CIRCUITS = {
    "free": BidOrder.FREE,
    "one-each": BidOrder.ONCE,
    "one-each-then-opener": BidOrder.ONCE_THEN_OPENER,
}


class Plan(NamedTuple):
    flow: Flow
    values: dict[str, Value]
    """Each term and then the total, in the order of the flow's programs."""
    programs: tuple[tuple[Formula, Value], ...] = ()
    """What each of the flow's programs was made from."""
    carried: tuple[tuple[int, int], ...] = ()
    """The variables that a match sets after a deal, each with its program."""
    match_ends: int = NO_PROGRAM
    shortage: Problem | None = None


def _named(word: str) -> str:
    return word.upper().replace("-", "_")


class _Formulas:
    """Resolves formulas, and numbers them in that order."""

    def __init__(self, ruleset: Ruleset, relation: Relation, findings: Findings) -> None:
        self._ruleset = ruleset
        self._relation = relation
        self._findings = findings
        ladders = {each.name: relation.select(selectors_of((LadderPart(each),))) for each in ruleset.ladders}
        self._cores = relation.by_name | ladders
        self._variables = [variable.name for variable in ruleset.variables]
        self.programs: list[tuple[Formula, Value]] = []

    def resolver(self, formula: Formula, moment: Moment) -> Resolver:
        return Resolver(formula, moment, self._ruleset, self._cores, self._relation.from_size, self._findings)

    def add(self, formula: Formula | None, moment: Moment) -> int:
        with self._findings:
            if formula:
                self.programs.append((formula, self.resolver(formula, moment).resolve()))
                return len(self.programs) - 1
        return NO_PROGRAM

    def filter(self, formula: Formula, must: bool) -> kernel.Filter:
        with self._findings:
            self.programs += [(formula, value) for value in self.resolver(formula, "move").resolve_apart()]
        return kernel.Filter(len(self.programs) - 2, len(self.programs) - 1, must)

    def sets(self, sets: tuple[tuple[str, Formula], ...], moment: Moment) -> tuple[tuple[int, int], ...]:
        return tuple((self._variables.index(name), self.add(formula, moment)) for name, formula in sets)

    def trigger(self, trigger: Trigger) -> kernel.Trigger:
        moment: Moment = "deal" if trigger.event == "deal" else "move"
        return kernel.Trigger(
            event=Event[_named(trigger.event)],
            condition=self.add(trigger.condition, moment),
            drop=self.add(trigger.drop, moment),
            effects=sum(Effect[_named(effect)] for effect in trigger.effects),
            sets=self.sets(trigger.sets, moment),
        )


def plan_of(ruleset: Ruleset, relation: Relation, findings: Findings) -> Plan:
    play, score, match = ruleset.play, ruleset.score, ruleset.match
    assert play
    assert score
    faults = findings.faults
    formulas = _Formulas(ruleset, relation, findings)
    values = {}
    for name, formula in score.formulas.items():
        with findings:
            values[name] = formulas.resolver(formula, "end").resolve()
    if findings.faults == faults:
        values = {name: values[name] for name in _in_working_order(values, score.formulas)}
    formulas.programs += [(score.formulas[name], value) for name, value in values.items()]
    filters = [
        formulas.filter(f, must) for must in (False, True) for f in (play.must if must else play.forbid)
    ]
    out_of_turn = formulas.add(play.out_of_turn, "move")
    triggers = tuple(map(formulas.trigger, play.triggers))
    later_first = formulas.add(match.first if match else None, "deal")
    exchanges = match.exchanges if match else ()
    parties = [(formulas.add(e.givers, "deal"), formulas.add(e.takers, "deal")) for e in exchanges]
    carried = formulas.sets(match.sets if match else (), "end")
    match_ends = formulas.add(match.ends if match else None, "end")
    if findings.faults > faults:
        raise Fault

    assembler = Assembler([value for _, value in formulas.programs], list(values))
    if len(assembler.counters) > limits.COUNTED_KINDS:
        message = f"the formulas count more than the limit of {limits.COUNTED_KINDS} kinds of play"
        raise fault("too-large", message, score.total.place, "count ladders in place of their rungs")
    counted_by = [0] * len(relation.answers)
    for counter, cores in enumerate(assembler.counters):
        for core in members(cores):
            counted_by[core] |= 1 << counter
    steps = tuple(
        kernel.Exchange(
            givers,
            takers,
            e.cards,
            assembler.card_set(set(range(256)) - e.kept),
            assembler.card_set(e.returned),
            e.giver_leads,
            e.unless_held,
        )
        for e, (givers, takers) in zip(exchanges, parties, strict=True)
    )
    flow = _turns(ruleset, play)._replace(
        programs=assembler.programs,
        terms=len(values),
        counted=tuple(counted_by),
        counters=len(assembler.counters),
        core_sets=tuple(assembler.core_sets),
        card_sets=tuple(assembler.card_sets),
        filters=tuple(filters),
        out_of_turn=out_of_turn,
        triggers=triggers,
        later_first=later_first,
        exchanges=steps,
    )
    return Plan(flow, values, tuple(formulas.programs), carried, match_ends, shortage(ruleset))


def _turns(ruleset: Ruleset, play: PlayRules) -> Flow:
    """All of a flow that needs no formula."""
    roles = [team.seats for team in play.teams]
    first, points, auction = play.first, dict(play.points), play.auction
    deck = b"" if shortage(ruleset) else ruleset.deck.cards()
    flow = Flow(
        shares=play.shares,
        teams=tuple(_team_of(seat, play) for seat in range(play.players)),
        programs=(),
        terms=0,
        counted=(),
        deck=deck,
        declarer_team=roles.index("declarer") if "declarer" in roles else -1,
        shows_card=play.shows_card,
        kitty=play.kitty,
        first=kernel.RANDOM_SEAT if first is None else kernel.HOLDER if isinstance(first, Holder) else first,
        marker=first.card if isinstance(first, Holder) and first.card is not None else -1,
        lowest_holder=isinstance(first, Holder) and first.tie == "lowest-seat",
        binding_pass=play.passing == "binding",
        partner_inherits=play.heir == "partner",
        ends=Ends[_named(play.ends)],
        points=tuple(points.get(rank, 0) for rank in range(RANKS)),
        suits_rank=suits_rank(ruleset),
        variables=_variables(ruleset.variables),
    )
    if auction is None:
        return flow
    return flow._replace(
        lowest_bid=auction.bids.low,
        highest_bid=auction.bids.high or 0,
        grabs=auction.calls == "grab",
        circuit=_CIRCUITS[auction.turns],
        all_pass=AllPass[_named(auction.all_pass)] if deck else AllPass.FIRST_BIDDER,
    )


def _variables(variables: tuple[Variable, ...]) -> tuple[kernel.Variable, ...]:
    reversing = [variable for variable in variables if variable.reverses]
    return tuple(
        kernel.Variable(
            v.start, Lasts[_named(v.lasts)], v.shared, v.secret, 1 << reversing.index(v) if v.reverses else 0
        )
        for v in variables
    )


def duel_plan(core_count: int) -> Plan:
    """Two hands and the plays alone. The first out scores 1, and the other -1."""
    total = Choice((Sum(words.WON, words.ME), Number(Fraction(1)), Number(Fraction(-1))))
    programs = Assembler([total], ["total"]).programs
    flow = Flow(shares=(0, 0), teams=(0, 1), programs=programs, terms=1, counted=(0,) * core_count)
    return Plan(flow, {"total": total})


def shortage(ruleset: Ruleset) -> Problem | None:
    """The problem, if the deal takes more cards than the deck has. Such rules can still judge hands."""
    play, cards = ruleset.play, len(ruleset.deck.cards())
    if play is None or play.cards_dealt <= cards:
        return None
    message = f"the deal takes {counted(play.cards_dealt, 'card')}, and the deck has {cards}"
    remedy = 'change "deal" under "play", or write "play: null" to judge hands only'
    return Problem("deal-too-large", message, latest(play.deal_place, ruleset.deck_place), remedy)


def _team_of(seat: int, play: PlayRules) -> int:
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
