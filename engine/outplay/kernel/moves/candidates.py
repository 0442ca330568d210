"""Counts the candidates for the moves of one core without listing them, and builds the one that has a given number.

A *candidate* is a choice of cards that has the right numbers of each rank, with wild cards for the rest. Every move
is exactly one candidate. Most candidates are moves, and `build` says when the search need not be asked.
"""

from outplay.kernel import codes, intrinsics
from outplay.kernel.moves.count_tables import CountTables
from outplay.kernel.moves.hand_tally import HandTally


class Candidates:
    """Scratch space for one core at a time.

    Each rank that a move may take from is a *step*, with an option for each number of its plain cards. The table
    `ends` has, for each step, number of free groups and number of wild cards, the ways in which the steps from there
    on can use exactly those. Counts stop at `codes.MOST_COUNTED`, so that they cannot overflow.
    """

    def __init__(self, counting: CountTables) -> None:
        buffers: list[bytearray] = []
        self.buffers = buffers
        self.counting = counting
        self.tables = self.counting.tables
        self.steps = self.groups = self.wilds = 0
        self.rank = intrinsics.unset_numbers(buffers, codes.RANKS)  # by step
        self.first_option = intrinsics.unset_numbers(buffers, codes.RANKS + 1)  # by step
        self.options = intrinsics.unset_numbers(
            buffers, codes.RANKS * self.counting.depth * codes.OPTION_WIDTH
        )
        cells = (self.counting.most_groups + 1) * (self.counting.wild_count + 1)
        self.ends = intrinsics.unset_numbers(buffers, (codes.RANKS + 1) * cells)
        self.kind_count = 0
        self.kinds = intrinsics.unset_numbers(buffers, codes.CARDS)  # those to choose among
        self.copies = intrinsics.unset_numbers(buffers, codes.CARDS)  # by place among them
        self.forced = codes.NO_CARD  # a card that must be among those chosen
        self.width = max(self.counting.depth, self.counting.wild_count + 1, self.counting.most_groups + 1)
        most_kinds = max(codes.RANKS, self.counting.wild_kind_count)
        self.choices = intrinsics.unset_numbers(buffers, (most_kinds + 1) * self.width)
        """By place among the kinds and by n, the ways to choose n cards of the kinds from there on."""
        # By kind: the cards of the candidate that was built.
        self.wanted = intrinsics.blank(buffers, codes.CARDS)
        self.ranks = 0  # a set that holds the ranks of those cards

    def count(self, hand: HandTally, core: int) -> int:
        """How many candidates a hand has for a core that is within the reach of its wild cards."""
        size = self.tables.size[core]
        if size > hand.size or (self.tables.last_only[core] and size != hand.size):
            return 0
        self.wilds = min(hand.wilds, size)
        if not self.wilds and self.counting.is_simple[core]:
            return self._count_simple(hand, core)
        if not self.wilds and self.counting.has_plain_kickers[core]:
            return self._count_kickers(hand, core)
        self._fill(hand, core)
        total = 0
        for wilds in range(self.wilds + 1):
            total = min(total + self._with_wilds(core, wilds), codes.MOST_COUNTED)
        return total

    def build(self, hand: HandTally, core: int, number: int) -> bool:
        """Adds to `wanted` the cards of the candidate that has a number. The core must be the last one counted.

        Returns whether that candidate is surely a move.
        """
        if not self.wilds and self.counting.is_simple[core]:
            self._build_simple(hand, core, number)
        elif not self.wilds and self.counting.has_plain_kickers[core]:
            self._build_kickers(hand, core, number)
        elif self._build_by_steps(hand, core, number) or (self.wilds and self.tables.guarded[core]):
            return False
        return self.counting.is_unconditional[core] != 0

    def _build_by_steps(self, hand: HandTally, core: int, number: int) -> bool:
        """Returns whether the candidate has wild cards."""
        wilds = 0
        self.ranks = hand.at_least[1] | self.tables.wild_ranks
        while number >= self._with_wilds(core, wilds):
            number -= self._with_wilds(core, wilds)
            wilds += 1
        number = self._choose(wilds, number, 1)
        groups, has_wilds = self.groups, wilds > 0
        for step in range(self.steps):
            option = self.first_option[step]
            while number >= self._ends_after(step, option, groups, wilds):
                number -= self._ends_after(step, option, groups, wilds)
                option += codes.OPTION_WIDTH
            take = self.options[option + codes.OPTION_TAKE]
            number = self._take(hand, core, self.rank[step], take, number)
            groups -= self.options[option + codes.OPTION_GROUPS]
            wilds -= self.options[option + codes.OPTION_LACK]
        return has_wilds

    # Most cores need no table: their counts are a product, or the ways to choose the ranks of the kickers.

    def _kickers(self, hand: HandTally, core: int) -> int:
        return self.tables.pool[core] & hand.at_least[self.tables.group[core]]

    def _count_simple(self, hand: HandTally, core: int) -> int:
        total = intrinsics.count_bits(self._kickers(hand, core)) if self.tables.free[core] else 1
        ranks = self.tables.body_ranks[core] & self.tables.told_apart
        while ranks:
            rank = intrinsics.lowest_bit(ranks)
            ranks &= ranks - 1
            need = self.tables.body[core * codes.RANKS + rank]
            self._list_kinds(hand, core, rank, need)
            total = min(total * self._ways(need), codes.MOST_COUNTED)
        return total

    def _build_simple(self, hand: HandTally, core: int, number: int) -> None:
        number = self._take_body(hand, core, number)
        if self.tables.free[core]:
            ranks = self._kickers(hand, core)
            for _ in range(number):
                ranks &= ranks - 1
            self.ranks |= ranks & ~(ranks - 1)
            self.wanted[intrinsics.lowest_bit(ranks) * codes.SUITS] = self.tables.group[core]

    def _take_body(self, hand: HandTally, core: int, number: int) -> int:
        ranks = self.ranks = self.tables.body_ranks[core]
        while ranks:
            rank = intrinsics.lowest_bit(ranks)
            ranks &= ranks - 1
            number = self._take(hand, core, rank, self.tables.body[core * codes.RANKS + rank], number)
        return number

    def _count_kickers(self, hand: HandTally, core: int) -> int:
        """Where only the ranks of the free cards are open, each rank is a kind, and each group of it a copy."""
        group, ranks, count = self.tables.group[core], self._kickers(hand, core), 0
        while ranks:
            rank = intrinsics.lowest_bit(ranks)
            ranks &= ranks - 1
            self.kinds[count] = rank * codes.SUITS
            self.copies[count] = min(hand.plain[rank], self.tables.caps[core * codes.RANKS + rank]) // group
            count += 1
        self.kind_count, self.groups = count, self.tables.free[core] // group
        self._count_choices(self.groups)
        return self.choices[self.groups]

    def _build_kickers(self, hand: HandTally, core: int, number: int) -> None:
        self._choose(self.groups, number, self.tables.group[core])
        self._take_body(hand, core, 0)
        self.ranks |= self._kickers(hand, core)

    # The table of `ends`.

    def _fill(self, hand: HandTally, core: int) -> None:
        """Works out the steps and `ends`, and leaves the wild cards as the kinds to choose among."""
        group, ranks = self.tables.group[core], self.tables.body_ranks[core]
        self.groups = self.tables.free[core] // group
        self.steps = self.first_option[0] = 0
        ranks |= self.tables.pool[core] & hand.at_least[1]
        while ranks:
            self._add_step(hand, core, intrinsics.lowest_bit(ranks))
            ranks &= ranks - 1
        ends, options, across = self.ends, self.options, self.wilds + 1
        cells = (self.groups + 1) * across
        for cell in range((self.steps + 1) * cells):
            ends[cell] = 0
        for groups in range(
            min(self.groups, self.wilds // group) + 1
        ):  # Wild cards fill the groups that are left.
            ends[self.steps * cells + groups * (across + group)] = 1
        for step in range(self.steps - 1, -1, -1):
            option = self.first_option[step]
            while option < self.first_option[step + 1]:
                ways, lack = options[option + codes.OPTION_WAYS], options[option + codes.OPTION_LACK]
                ahead = cells - options[option + codes.OPTION_GROUPS] * across - lack
                for groups in range(options[option + codes.OPTION_GROUPS], self.groups + 1):
                    row = step * cells + groups * across
                    for cell in range(row + lack, row + across):
                        ends[cell] = min(ends[cell] + ways * ends[cell + ahead], codes.MOST_COUNTED)
                option += codes.OPTION_WIDTH
        self._list_wilds(hand)

    def _add_step(self, hand: HandTally, core: int, rank: int) -> None:
        need, group = self.tables.body[core * codes.RANKS + rank], self.tables.group[core]
        most = min(hand.plain[rank], need + self.tables.caps[core * codes.RANKS + rank])
        most = 0 if self.tables.only_wilds[core] else min(most, need + self.tables.free[core])
        may_lack = self.tables.wild_ranks | (self.tables.stand_for if self.tables.takes_wilds[core] else 0)
        wilds = self.wilds if may_lack >> rank & 1 else 0
        has_kinds = self.tables.told_apart >> rank & 1
        if has_kinds:
            self._list_kinds(hand, core, rank, most)
        option, groups = self.first_option[self.steps], 0
        for take in range(max(0, need - wilds), most + 1):
            groups += take > need + groups * group
            lack = need + groups * group - take
            ways = self._ways(take) if has_kinds else 1
            if ways and lack <= wilds:
                self.options[option + codes.OPTION_TAKE], self.options[option + codes.OPTION_GROUPS] = (
                    take,
                    groups,
                )
                self.options[option + codes.OPTION_LACK], self.options[option + codes.OPTION_WAYS] = (
                    lack,
                    ways,
                )
                option += codes.OPTION_WIDTH
        self.rank[self.steps] = rank
        self.steps += 1
        self.first_option[self.steps] = option

    def _with_wilds(self, core: int, wilds: int) -> int:
        """How many candidates have so many wild cards. Wild cards alone can only keep or take their own ranks."""
        if wilds == self.tables.size[core] and self.tables.body_ranks[core] & ~self.tables.wild_ranks:
            return 0
        return self.ends[self.groups * (self.wilds + 1) + wilds] * self.choices[wilds]

    def _ends_after(self, step: int, option: int, groups: int, wilds: int) -> int:
        groups -= self.options[option + codes.OPTION_GROUPS]
        wilds -= self.options[option + codes.OPTION_LACK]
        if groups < 0 or wilds < 0:
            return 0
        cell = ((step + 1) * (self.groups + 1) + groups) * (self.wilds + 1) + wilds
        return self.options[option + codes.OPTION_WAYS] * self.ends[cell]

    # Choosing among cards of several kinds.

    def _take(self, hand: HandTally, core: int, rank: int, count: int, number: int) -> int:
        """Adds to `wanted` so many plain cards of a rank. Returns what is left of the number for the later choices."""
        if not (count and self.tables.told_apart >> rank & 1):
            self.wanted[rank * codes.SUITS] += count
            return number
        self._list_kinds(hand, core, rank, count)
        if self.forced != codes.NO_CARD:
            self.wanted[self.forced] += 1
            count -= 1
        return self._choose(count, number, 1)

    def _list_kinds(self, hand: HandTally, core: int, rank: int, most: int) -> None:
        """Lists the plain cards of a rank that a core may take, and counts the ways to choose up to `most` of them."""
        lowest, highest, self.forced = (
            rank * codes.SUITS,
            rank * codes.SUITS + self.counting.suits - 1,
            codes.NO_CARD,
        )
        if self.tables.one_suit[core] >> rank & 1:
            lowest = highest = lowest + self.tables.suit[core]
        elif rank == self.tables.top[core] and self.tables.suit[core] != codes.NO_SUIT:
            highest = lowest + self.tables.suit[core]
            self.forced = codes.NO_CARD if self.wilds else highest
        count = 0
        for kind in range(lowest, highest + 1):
            copies = hand.copies[kind]
            self.kinds[count], self.copies[count] = kind, copies - (kind == self.forced)
            count += copies > 0 and self.tables.wild[kind] != codes.WILD
        self.kind_count = count
        self._count_choices(most)

    def _list_wilds(self, hand: HandTally) -> None:
        count = 0
        for index in range(self.counting.wild_kind_count if self.wilds else 0):
            self.kinds[count] = self.counting.wild_kinds[index]
            self.copies[count] = hand.copies[self.kinds[count]]
            count += self.copies[count] > 0
        self.kind_count = count
        self._count_choices(self.wilds)

    def _count_choices(self, most: int) -> None:
        choices, width = self.choices, self.width
        for cards in range(most + 1):
            choices[self.kind_count * width + cards] = cards == 0
        for place in range(self.kind_count - 1, -1, -1):
            ways, later, copies = 0, (place + 1) * width, self.copies[place]
            for cards in range(most + 1):
                ways += choices[later + cards] - (
                    choices[later + cards - copies - 1] if cards > copies else 0
                )
                choices[place * width + cards] = min(ways, codes.MOST_COUNTED)

    def _ways(self, cards: int) -> int:
        if self.forced == codes.NO_CARD:
            return self.choices[cards]
        is_held = self.kind_count > 0 and self.kinds[self.kind_count - 1] == self.forced
        return self.choices[cards - 1] if is_held and cards else 0

    def _choose(self, cards: int, number: int, group: int) -> int:
        """As `_take`, for so many of the listed cards. Each of them stands for a group of this size."""
        later, number = number // self.choices[cards], number % self.choices[cards]
        for place in range(self.kind_count):
            taken = 0
            while number >= self.choices[(place + 1) * self.width + cards - taken]:
                number -= self.choices[(place + 1) * self.width + cards - taken]
                taken += 1
            self.wanted[self.kinds[place]] += taken * group
            cards -= taken
        return later
