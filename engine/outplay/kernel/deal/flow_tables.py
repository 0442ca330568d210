"""A game's `Flow`, laid out as flat arrays. Nothing changes them once built."""

from outplay.kernel import intrinsics
from outplay.kernel.deal import flow as flows
from outplay.kernel.deal import flow_checks
from outplay.kernel.deal.flow import Flow
from outplay.kernel.moves import layout
from outplay.kernel.moves.tables import MoveTables


class FlowTables:
    """Most arrays hold one field of each variable, filter, trigger or exchange. `*_starts` cut up the others."""

    def __init__(self, tables: MoveTables, flow: Flow) -> None:
        buffers: list[bytearray] = []
        self.buffers = buffers
        self.tables = tables
        supply = intrinsics.copy_out(self.tables.supply, 0, 256)
        flow_checks.check(flow, self.tables.core_count, self.tables.modes, supply)
        self.players = len(flow.shares)
        self.shares = intrinsics.numbers(buffers, [*flow.shares, flow.kitty])
        self.in_play = sum(flow.shares) + flow.kitty
        self.teams = intrinsics.numbers(buffers, list(flow.teams))
        self.declarer_team = flow.declarer_team
        self.shows_card = flow.shows_card
        self.deck = intrinsics.octets(buffers, flow.deck)
        self.deck_size = len(flow.deck)
        self.first = flow.first
        self.marker = flow.marker
        self.lowest_holder = flow.lowest_holder
        self.lowest_bid = flow.lowest_bid
        self.highest_bid = flow.highest_bid
        self.grabs = flow.grabs
        self.circuit = flow.circuit
        self.all_pass = flow.all_pass
        self.binding_pass = flow.binding_pass
        self.partner_inherits = flow.partner_inherits
        self.ends = flow.ends
        self.suits_rank = flow.suits_rank
        self.points = intrinsics.numbers(buffers, list(flow.points))
        self.counted = intrinsics.words(buffers, list(flow.counted))
        self.fact_count = 8 * flow.rows
        self.has_formulas = flow.has_formulas

        self.programs = len(flow.programs)
        self.terms = flow.terms
        self.code_starts = intrinsics.numbers(buffers, layout.starts(flow.programs))
        self.code = intrinsics.numbers(
            buffers, [n for program in flow.programs for step in program for n in step]
        )
        self.longest_program = max([len(program) for program in flow.programs])
        words, offset = layout.rows(flow.core_sets, self.tables.row_words)
        self.core_words = intrinsics.words(buffers, words)
        self.core_sets = intrinsics.numbers(buffers, [offset[cores] for cores in flow.core_sets])
        self.card_sets = intrinsics.octets(buffers, b"".join(flow.card_sets))

        self.variables = len(flow.variables)
        self.variable_row = flows.STORED + flow.counters
        self.start = intrinsics.numbers(buffers, [variable.start for variable in flow.variables])
        self.lasts = intrinsics.numbers(buffers, [variable.lasts for variable in flow.variables])
        self.shared = intrinsics.numbers(buffers, [variable.shared for variable in flow.variables])
        self.secret = intrinsics.numbers(buffers, [variable.secret for variable in flow.variables])
        self.mode = intrinsics.numbers(buffers, [variable.mode for variable in flow.variables])

        self.filters = len(flow.filters)
        self.when = intrinsics.numbers(buffers, [rule.when for rule in flow.filters])
        self.test = intrinsics.numbers(buffers, [rule.test for rule in flow.filters])
        self.musts = sum([1 << index for index, rule in enumerate(flow.filters) if rule.must])
        self.out_of_turn = flow.out_of_turn

        self.triggers = len(flow.triggers)
        self.event = intrinsics.numbers(buffers, [trigger.event for trigger in flow.triggers])
        self.condition = intrinsics.numbers(buffers, [trigger.condition for trigger in flow.triggers])
        self.drop = intrinsics.numbers(buffers, [trigger.drop for trigger in flow.triggers])
        self.effects = intrinsics.numbers(buffers, [trigger.effects for trigger in flow.triggers])
        self.set_starts = intrinsics.numbers(
            buffers, layout.starts([trigger.sets for trigger in flow.triggers])
        )
        self.sets = intrinsics.numbers(
            buffers, [n for t in flow.triggers for change in t.sets for n in change]
        )

        self.later_first = flow.later_first
        self.exchanges = len(flow.exchanges)
        self.most_steps = sum([exchange.cards * self.players for exchange in flow.exchanges])
        self.givers = intrinsics.numbers(buffers, [exchange.givers for exchange in flow.exchanges])
        self.takers = intrinsics.numbers(buffers, [exchange.takers for exchange in flow.exchanges])
        self.exchanged = intrinsics.numbers(buffers, [exchange.cards for exchange in flow.exchanges])
        self.given = intrinsics.numbers(buffers, [exchange.given for exchange in flow.exchanges])
        self.returned = intrinsics.numbers(buffers, [exchange.returned for exchange in flow.exchanges])
        self.giver_leads = intrinsics.numbers(buffers, [exchange.giver_leads for exchange in flow.exchanges])
        self.excuse_starts = intrinsics.numbers(
            buffers, layout.starts([e.unless_held for e in flow.exchanges])
        )
        self.excuses = intrinsics.octets(
            buffers, b"".join([exchange.unless_held for exchange in flow.exchanges])
        )

    def height(self, card: int) -> int:
        """What makes one card higher than another."""
        return card if self.suits_rank else card | 7
