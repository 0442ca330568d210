"""Refuses a flow that would make the kernel index outside an array. That is a fault in the caller."""

from outplay.kernel.codes import RANKS
from outplay.kernel.deal import flow as flows
from outplay.kernel.deal.flow import AllPass, Flow, Instruction, Op


def check(flow: Flow, core_count: int, modes: int, supply: bytes) -> None:
    seats = len(flow.shares)
    sound = (
        2 <= seats == len(flow.teams) <= flows.SEATS
        and len(flow.counted) == core_count
        and 0 <= flow.counters <= flows.MOST_COUNTERS
        and all(0 <= counters < 1 << flow.counters for counters in flow.counted)
        and len(flow.points) == RANKS
        and all(abs(points) <= 10**6 for points in flow.points)
        and flows.HOLDER <= flow.first < seats
        and 0 <= flow.lowest_bid <= flow.highest_bid < 256
        and all(flow.deck.count(card) <= supply[card] for card in set(flow.deck))
        and all(sum(card >> 3 == rank for card in flow.deck) <= supply[rank * 8 + 7] for rank in range(RANKS))
        and (not flow.deck or (min(flow.shares) > 0 <= flow.kitty <= len(flow.deck) - sum(flow.shares)))
        and (bool(flow.deck) or flow.all_pass != AllPass.REDEAL)
        and 0 < flow.terms <= len(flow.programs)
        and all(_is_sound(program, index, flow) for index, program in enumerate(flow.programs))
        and all(0 <= cores < 1 << core_count for cores in flow.core_sets)
        and all(len(cards) == 8 * RANKS for cards in flow.card_sets)
        and all(0 <= variable.mode < modes for variable in flow.variables)
        and len(flow.filters) <= flows.MOST_FILTERS
        and _references_hold(flow)
    )
    if not sound:
        raise ValueError("this flow is outside the kernel's bounds")


def _references_hold(flow: Flow) -> bool:
    sets = [change for trigger in flow.triggers for change in trigger.sets]
    needed = [
        *(program for rule in flow.filters for program in (rule.when, rule.test)),
        *(trigger.condition for trigger in flow.triggers),
        *(program for _, program in sets),
        *(program for exchange in flow.exchanges for program in (exchange.givers, exchange.takers)),
    ]
    optional = [flow.out_of_turn, flow.later_first, *(trigger.drop for trigger in flow.triggers)]
    return (
        all(0 <= program < len(flow.programs) for program in needed)
        and all(flows.NO_PROGRAM <= program < len(flow.programs) for program in optional)
        and all(0 <= variable < len(flow.variables) for variable, _ in sets)
        and all(
            0 < e.cards < 256
            and 0 <= min(e.given, e.returned) <= max(e.given, e.returned) < len(flow.card_sets)
            for e in flow.exchanges
        )
    )


def _is_sound(program: tuple[Instruction, ...], index: int, flow: Flow) -> bool:
    """Whether every path through a program stays on the stack and leaves one value there."""
    bounds = {
        Op.ROW: flow.rows,
        Op.FACT: len(flows.Fact),
        Op.TERM: min(index, flow.terms),
        Op.SENSE: len(flows.MoveFact),
        Op.CORES: len(flow.core_sets),
        Op.CARDS: len(flow.card_sets),
    }
    effects = {Op.SKIP: (0, 0), Op.SKIP_IF_ZERO: (1, 0), Op.FLOOR: (1, 1)}
    depths = {0: 0}
    for place, (op, first, second) in enumerate(program):
        depth = depths.get(place, -1)
        takes, gives = effects.get(Op(op), (2 * (op > Op.FLOOR), 1))
        if op == Op.NUMBER:
            if not (abs(first) <= flows.LARGEST_VALUE >= second > 0):
                return False
        elif not 0 <= first < bounds.get(Op(op), len(program) - place):
            return False
        onward = [place + 1] * (op != Op.SKIP) + [place + 1 + first] * (op in (Op.SKIP, Op.SKIP_IF_ZERO))
        after = depth - takes + gives
        if depth < takes or any(depths.setdefault(target, after) != after for target in onward):
            return False
    return depths.get(len(program)) == 1
