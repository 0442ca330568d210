"""What the counting of moves needs to know about a game's cores. It is worked out when a playout first asks."""

from outplay.kernel import codes, intrinsics
from outplay.kernel.moves import layout
from outplay.kernel.moves.tables import MoveTables


class CountTables:
    """As in `MoveTables`, a set of cores is the offset of a row of bits in `sets`."""

    def __init__(self, tables: MoveTables) -> None:
        buffers: list[bytearray] = []
        self.buffers = buffers
        self.tables = tables
        cores, supply, kinds, wilds = self.tables.given
        self.depth = max(supply) + 2  # A body may ask for more than the deck has.
        self.suits = layout.suit_count(supply)
        wild_kinds = sorted({kinds[card] for card in range(codes.CARDS) if wilds.cards[card] == codes.WILD})
        self.wild_kinds = intrinsics.numbers(buffers, wild_kinds)
        self.wild_kind_count = len(wild_kinds)
        self.wild_count = layout.most_wilds(supply, wilds)
        self.most_groups = max([core.free // core.group for core in cores], default=0)
        self.is_unconditional = intrinsics.octets(
            buffers, bytes([layout.is_unconditional(core, self.tables.told_apart) for core in cores])
        )
        self.has_plain_kickers = intrinsics.octets(
            buffers, bytes([layout.has_plain_kickers(core, self.tables.told_apart) for core in cores])
        )
        self.is_simple = intrinsics.octets(
            buffers, bytes([layout.is_simple(core, self.tables.told_apart) for core in cores])
        )

        faces = [layout.fixed_cards(core, self.tables.told_apart) for core in cores]
        self.is_fixed = intrinsics.octets(buffers, bytes([bool(some) for some in faces]))
        self.faces = intrinsics.octets(buffers, b"".join(faces))
        self.face_starts = intrinsics.numbers(buffers, layout.starts(faces))
        self.uncounted = intrinsics.numbers(buffers, [codes.MOST_COUNTED] * len(cores))

        needing = layout.cores_needing(cores, self.tables.told_apart, self.depth)
        everything = layout.set_of([True] * len(cores))
        sets, offset = layout.rows(
            [everything, *[everything & ~some for some in needing.values()]], self.tables.row_words
        )
        self.sets = intrinsics.words(buffers, sets)
        needed = sorted({card for card, _ in needing})
        self.needed, self.needed_count = intrinsics.numbers(buffers, needed), len(needed)
        self.spared = intrinsics.numbers(buffers, [offset[everything]] * (codes.CARDS * self.depth))
        """By card and n, the set of cores whose bodies have that card fewer than n times."""
        for (card, times), some in needing.items():
            self.spared[card * self.depth + times] = offset[everything & ~some]
