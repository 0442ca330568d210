"""A game's `Flow`, laid out as flat arrays. Nothing changes them once built."""

from outplay.kernel import codes, intrinsics
from outplay.kernel.deal import fields, flow_checks
from outplay.kernel.deal.fields import ZONES
from outplay.kernel.deal.flow import Flow
from outplay.kernel.moves import layout
from outplay.kernel.moves.tables import MoveTables
from outplay.language import words


class FlowTables:
    """Most arrays hold one field of each decision, variable, filter, trigger or exchange of the `Flow`.

    An array whose name ends in `_starts` cuts another into lists: list `n` runs from `starts[n]` to `starts[n + 1]`.
    """

    def __init__(self, tables: MoveTables, flow: Flow) -> None:
        self.buffers: list[bytearray] = []
        self.tables = tables
        supply = intrinsics.copy_out(self.tables.supply, 0, codes.CARDS)
        flow_checks.check(flow, self.tables.core_count, self.tables.modes, supply)
        self._lay_out_turns(flow)
        self._lay_out_state(flow)
        self._lay_out_formulas(flow)
        self._lay_out_decisions(flow)

    def _array(self, values: list[int]) -> list[int]:
        return intrinsics.numbers(self.buffers, values)

    def _lay_out_turns(self, flow: Flow) -> None:
        self.players = len(flow.shares)
        self.everyone = (1 << self.players) - 1
        self.shares = self._array(list(flow.shares))
        self.kitty = flow.kitty
        self.shows_kitty = flow.shows_kitty
        self.in_play = sum(flow.shares) + flow.kitty
        self.deck = intrinsics.octets(self.buffers, flow.deck)
        self.deck_size = len(flow.deck)
        self.own, self.packet, self.stock = flow.own, flow.packet, flow.stock
        self.ignored_suits = 0 if self.tables.told_apart else codes.NO_SUIT
        self.first = flow.first
        self.first_card = flow.first_card
        self.lowest_holder = flow.lowest_holder
        self.declarer_team = flow.declarer_team
        self.shows_card = flow.shows_card
        self.shown_copies = flow.shown_copies
        self.holders_team, self.team_cards = flow.holders_team, flow.team_cards
        self.has_late_teams = flow.declarer_team >= 0 or flow.takes(codes.DO_FORM_TEAM)
        self.lowest_bid = flow.lowest_bid
        self.highest_bid = flow.highest_bid
        self.bid_order = flow.bid_order
        self.all_pass = flow.all_pass
        self.redeal_if, self.binds_if, self.goes_out = flow.redeal_if, flow.binds_if, flow.goes_out
        self.binding_pass = flow.binding_pass
        self.own_play = flow.own_play
        self.changes_the_order = flow.changes_the_order
        self.moves_cards = flow.moves_cards
        self.partner_inherits = flow.partner_inherits
        self.ends = flow.ends
        self.suits_rank = flow.suits_rank
        self.points = self._array(list(flow.points))
        self.has_points = any(flow.points)
        self.counted = intrinsics.words(self.buffers, list(flow.counted))
        self.captures = len(flow.captures)
        self.capture_at = self._array([capture.offset for capture in flow.captures])
        self.capture_cards = self._array([capture.card_set for capture in flow.captures])

    def _lay_out_state(self, flow: Flow) -> None:
        """Spreads the state's table over arrays with an entry for each number, and for each zone."""
        self.variables_at, self.queue_at = flow.variable_at(0), flow.queue_at
        self.longest_queue = flow.longest_queue
        self.number_count = self.queue_at + fields.TASK_WIDTH * self.longest_queue
        self.start = intrinsics.zeros(self.buffers, self.number_count)
        self.lasts = self._array([words.FOR_A_DEAL] * self.number_count)
        secrets: list[int] = []
        for field in flow.fields():
            for offset in flow.offsets(field):
                self.start[offset], self.lasts[offset] = field.start, field.lasts
            secrets += flow.offsets(field) if field.is_secret else ()
        self.secrets, self.secret_count = self._array(secrets), len(secrets)
        for seat in range(self.players):
            self.start[fields.TEAM + seat] = flow.teams[seat]
            self.start[fields.NEXT_SEAT + seat] = (seat + 1) % self.players

        zones = ZONES[: fields.HAND] + ZONES[fields.HAND :] * self.players
        self.zone_count = len(zones)
        self.is_sorted = self._array([zone.is_sorted for zone in zones])
        self.viewers = self._array([self.everyone if zone.seen_by == "all" else 0 for zone in zones])
        for seat in range(self.players):
            self.viewers[fields.HAND + seat] = 1 << seat

    def _lay_out_formulas(self, flow: Flow) -> None:
        self.has_formulas = flow.has_formulas
        self.programs = len(flow.programs)
        self.terms = flow.terms
        self.code_starts = self._array(layout.starts(flow.programs))
        self.code = self._array(
            [n for program in flow.programs for instruction in program for n in instruction]
        )
        self.is_shared = self._array(flow.shared_terms())
        self.longest_program = max([len(program) for program in flow.programs])
        rows, offset = layout.rows(flow.core_sets, self.tables.row_words)
        self.core_words = intrinsics.words(self.buffers, rows)
        self.core_sets = self._array([offset[cores] for cores in flow.core_sets])
        self.card_sets = intrinsics.octets(self.buffers, b"".join(flow.card_sets))

        self.variables = len(flow.variables)
        self.shared = self._array([variable.shared for variable in flow.variables])
        self.is_a_switch = self._array([each.shared and not each.is_a_rank for each in flow.variables])
        self.mode = self._array([variable.mode for variable in flow.variables])

        self.filters = len(flow.filters)
        self.when = self._array([rule.when for rule in flow.filters])
        self.test = self._array([rule.test for rule in flow.filters])
        self.musts = layout.set_of([rule.must for rule in flow.filters])

        self.triggers = len(flow.triggers)
        self.at = self._array([trigger.at for trigger in flow.triggers])
        self.condition = self._array([trigger.condition for trigger in flow.triggers])
        self.effects = self._array([trigger.effects for trigger in flow.triggers])
        self.who = self._array([trigger.who for trigger in flow.triggers])
        self.follows = self._array([trigger.follows for trigger in flow.triggers])
        self.is_together = self._array([trigger.is_together for trigger in flow.triggers])
        self.joins_the_last = self._array([trigger.joins_the_last for trigger in flow.triggers])
        self.has_trick_triggers = flow.has_triggers_at(words.AT_TRICK)
        self.has_dealing_triggers = flow.has_triggers_at(words.AT_DEALING)
        self.has_turn_triggers = flow.has_triggers_at(words.AT_TURN)
        self.needs_settling = flow.goes_out != codes.NO_PROGRAM or any(
            [trigger.at != words.AT_PLAY or trigger.who != codes.NO_PROGRAM for trigger in flow.triggers]
            + [flow.moves_cards, flow.takes(codes.DO_PICK), bool(flow.stock) and not min(flow.shares)]
        )
        self.has_plain_turns = not (self.has_formulas or self.needs_settling)
        self.reads_cards_in_play = (
            not self.has_plain_turns or flow.shows_card or flow.holders_team >= 0 or bool(flow.captures)
        )

    def _lay_out_decisions(self, flow: Flow) -> None:
        self.decisions = len(flow.decisions)
        self.verb = self._array([decision.verb for decision in flow.decisions])
        self.answer = self._array([decision.verb.answer for decision in flow.decisions])
        self.allowed = self._array([decision.allowed for decision in flow.decisions])
        self.may_pass = self._array([decision.may_pass for decision in flow.decisions])
        self.low = self._array([decision.low for decision in flow.decisions])
        self.high = self._array([decision.high for decision in flow.decisions])
        self.tells_suits_apart = self._array([decision.tells_suits_apart for decision in flow.decisions])
        self.is_asked_in_secret = self._array([decision.is_asked_in_secret for decision in flow.decisions])
        self.is_answered_in_secret = self._array(
            [decision.is_answered_in_secret for decision in flow.decisions]
        )
        self.is_made_together = self._array([decision.is_made_together for decision in flow.decisions])
        self.targets = self._array([decision.targets for decision in flow.decisions])
        values = [decision.values or (1,) for decision in flow.decisions]
        self.value_starts = self._array(layout.starts(values))
        self.values = self._array([value for some in values for value in some])
        self.out_of_turn = flow.out_of_turn

        # The lists of steps are the opening, then that of each decision, and then that of each trigger.
        lists = (
            [flow.opening] + [each.then for each in flow.decisions] + [each.then for each in flow.triggers]
        )
        starts = layout.starts(lists)
        self.steps = self._array([n for steps in lists for step in steps for n in step])
        self.opening_steps = len(flow.opening)
        self.decision_starts = self._array(starts[1:])
        self.trigger_starts = self._array(starts[1 + self.decisions :])

        self.exchanges = len(flow.exchanges)
        self.givers = self._array([exchange.givers for exchange in flow.exchanges])
        self.takers = self._array([exchange.takers for exchange in flow.exchanges])
        self.exchanged = self._array([exchange.cards for exchange in flow.exchanges])
        self.ranked_by = self._array([exchange.ranked_by for exchange in flow.exchanges])
        self.giving = self._array([exchange.giving for exchange in flow.exchanges])
        self.returning = self._array([exchange.returning for exchange in flow.exchanges])
        self.taking = self._array([exchange.taking for exchange in flow.exchanges])
        self.giver_leads = self._array([exchange.giver_leads for exchange in flow.exchanges])
        self.unless_starts = self._array(layout.starts([exchange.unless_held for exchange in flow.exchanges]))
        self.unless_held = intrinsics.octets(self.buffers, b"".join([e.unless_held for e in flow.exchanges]))

    def height(self, card: int) -> int:
        """A number that is greater for a higher card."""
        return card if self.suits_rank else card | codes.NO_SUIT

    def is_in_set(self, card_set: int, card: int) -> bool:
        return self.card_sets[codes.CARDS * card_set + (card | self.ignored_suits)] != 0
