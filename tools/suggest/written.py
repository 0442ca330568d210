"""Compiled rules together with how they are written, which is what an edit starts from."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import count, pairwise

from outplay.document.assemble import Document, assemble
from outplay.document.nodes import Items, Node, Table, Text
from outplay.document.numbers import Span
from outplay.evaluate.compiled import CompiledRules
from outplay.model.ruleset import Combination, Edge, Ladder, LadderPart, Selector
from outplay.problems import Findings

from .edits import Change
from .yaml_text import Path, Value, at

Term = tuple[Selector | LadderPart, Value]
"""One alternative on a side of a rule or on a rung, and how it is written."""

_SHORTEST_SPAN = 4


def value_of(node: Node | None) -> Value:
    """What a node says, with any `$name` as it was written."""
    if isinstance(node, Table):
        return {key: value_of(value) for key, value in node.entries.items()}
    if isinstance(node, Items):
        return [value_of(item) for item in node.items]
    if not isinstance(node, Text):
        return None
    source, line, column, width, _ = node.place
    if node.settings and width:
        return source.line(line)[column - 1 : column - 1 + width].strip("\"'")
    return node.value


def items_of(value: Value) -> list[Value]:
    """A list's items, or the words of a text."""
    if isinstance(value, str):
        return list(value.translate(str.maketrans(",，、", "   ")).split())
    return [] if value is None else value if isinstance(value, list) else [value]


def spelled_path(path: Path, named: Node | None, spelled: Node | None) -> Path:
    """A path through a file that has names in place of its titles, with each key as the file itself has it."""
    keys: list[str] = []
    for name in path:
        if not (isinstance(named, Table) and isinstance(spelled, Table) and name in named.entries):
            break
        named = named.entries[name]
        key, spelled = next(entry for entry in spelled.entries.items() if entry[1].key == named.key)
        keys.append(key)
    return (*keys, *path[len(keys) :])


def span_text(span: Span) -> str:
    return f"{span.low}..{span.high or ''}" if span.varies else str(span.low)


class Written:
    def __init__(
        self,
        rules: CompiledRules,
        document: Document,
        layers: Sequence[Table],
        inherited: Callable[[], Document | None],
    ) -> None:
        """`inherited` gives the rules without the file's own changes, at the same options."""
        self.rules = rules
        self.ruleset = rules.ruleset
        self.document = document
        self.layers = layers
        self._inherited = inherited
        self.by_name = {combination.name: combination for combination in self.ruleset.combinations}

    @cached_property
    def merged(self) -> Value:
        """All that holds: the file over its parents, with what the options change."""
        return value_of(self.document.root)

    @cached_property
    def own(self) -> Value:
        return value_of(self.layers[0])

    @cached_property
    def inherited(self) -> Value:
        document = self._inherited()
        return value_of(document.root) if document else None

    def combination_of(self, core: int) -> Combination:
        return self.rules.patterns[core].combination

    def setting(self, path: Path, value: Value) -> Change:
        """The change that gives a key this value or, for None, leaves it without one."""
        return Change(path, value, is_removal=value is None and at(self.inherited, path) is None)

    def follows_an_option(self, path: Path) -> bool:
        return "$" in repr(at(self.merged, path))

    def unused_name(self, name: str) -> str:
        """The name, with a number after it if a part has it or once had it."""
        sections = (at(self.merged, (key,)) for key in ("combinations", "ladders", "beats"))
        taken = {key for section in sections if isinstance(section, dict) for key in section}
        taken |= {deleted for _, deleted in self.document.deletions}
        return next(n for n in (f"{name}-{i}" if i > 1 else name for i in count(1)) if n not in taken)

    def deleted_combinations(self) -> dict[str, Value]:
        """Those that a parent had, and how the nearest such parent wrote them."""
        names = [name for section, name in self.document.deletions if section == "combinations"]
        found: dict[str, Value] = {}
        for start in range(1, len(self.layers)) if names else ():
            root = assemble(self.layers[start:], {}, Findings()).root
            had = value_of(root.entries.get("combinations"))
            found = {n: at(had, (n,)) for n in names if at(had, (n,)) and n not in self.by_name} | found
        return found

    def side(self, edge: Edge, key: str) -> list[Term]:
        """The terms under `by` or `over`. There are none for `others`."""
        terms = edge.by if key == "by" else edge.over or ()
        written = self._standing(items_of(at(self.merged, ("beats", edge.name, key))))
        return list(zip(terms, written, strict=True)) if len(terms) == len(written) else []

    def rungs(self, ladder: Ladder) -> list[list[Term]]:
        listing = items_of(at(self.merged, ("ladders", ladder.name)))
        written = iter(self._standing(item for rung in listing for item in items_of(rung)))
        return [[(s, next(written, s.combination)) for s in rung.selectors] for rung in ladder.rungs]

    def _standing(self, terms: Iterable[Value]) -> list[Value]:
        """The terms that do not name a deleted combination."""
        gone = {name for section, name in self.document.deletions if section == "combinations"}
        gone -= self.by_name.keys()
        return [t for t in terms if (t if isinstance(t, str) else at(t, ("combination",))) not in gone]

    def selector_value(self, selector: Selector) -> Value:
        name, size, ranks, suits = selector
        keys: dict[str, Value] = {
            "size": size and span_text(size),
            "ranks": None if ranks is None else self.ranks_text(ranks),
            "suits": None if suits is None else " ".join(self.rules.deck.suits[suit] for suit in suits),
        }
        narrowing = {key: value for key, value in keys.items() if value}
        return {"combination": name, **narrowing} if narrowing else name

    def ranks_text(self, ranks: Iterable[int]) -> str:
        """Ranks in the order given, with spans for the stretches that follow the deck's list."""
        listed = [name for name in self.ruleset.listed[0] if name not in self.rules.deck.jokers]
        following = dict(pairwise(listed))
        stretches: list[list[str]] = []
        for name in (self.rules.deck.ranks[rank] for rank in ranks):
            if stretches and following.get(stretches[-1][-1]) == name:
                stretches[-1].append(name)
            else:
                stretches.append([name])
        return " ".join(f"{s[0]}..{s[-1]}" if len(s) >= _SHORTEST_SPAN else " ".join(s) for s in stretches)

    @cached_property
    def ranks(self) -> list[int]:
        """Those that the deck has cards of, from weakest to strongest."""
        return [rank for rank in range(len(self.rules.deck.ranks)) if self.rules.deck.of_rank(rank)]

    @cached_property
    def jokers(self) -> list[int]:
        return [rank for rank in self.ranks if self.rules.deck.ranks[rank] in self.rules.deck.jokers]

    @cached_property
    def listed_ranks(self) -> list[int]:
        """The ranks but for the jokers, as the deck lists them."""
        numbers = {self.rules.deck.ranks[rank]: rank for rank in self.ranks if rank not in self.jokers}
        return [numbers[name] for name in self.ruleset.listed[0] if name in numbers]

    def order(self, name: str) -> list[int] | None:
        """The ranks of a named order, if there is one."""
        numbers = {self.rules.deck.ranks[rank]: rank for rank in self.ranks}
        orders = (order for order in self.ruleset.orders if order.name == name)
        return next(([numbers[n] for n in order.names if n in numbers] for order in orders), None)
