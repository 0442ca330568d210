"""One reading of a ruleset at one setting of its options, and all that is found in it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property

from outplay import LimitError
from outplay.document.assemble import Document, assemble
from outplay.document.nodes import Table
from outplay.evaluate.compiled import Compiled
from outplay.game.rulebook import Rulebook
from outplay.loading import compile_document
from outplay.model.fields import entries
from outplay.problems import Findings, Place, Problem

from ..analysis.stock import Stock
from .combinations import impossible_combinations, several_readings
from .conflicts import cycles, mutual_beats
from .finding import Finding
from .games import deal_and_deck, played_deals, unused_terms
from .unused import empty_selections, idle_rules, unused_orders

Check = Callable[[Stock], Iterator[Finding]]

# What these find stays true when the parts that could not be read are put back.
_ON_ANY_PART: dict[str, Check] = {
    "combinations that cannot be made": impossible_combinations,
    "plays that beat each other": mutual_beats,
}
_ON_THE_WHOLE: dict[str, Check] = {
    "cycles": cycles,
    "cards with several readings": several_readings,
    "rules that change nothing": idle_rules,
    "unused orders": unused_orders,
    "selections without plays": empty_selections,
    "the deal": deal_and_deck,
    "unused terms": unused_terms,
    "deals that go wrong": played_deals,
}

_WITHOUT_EFFECT = ("name", "title", "note", "examples")


class Trial:
    def __init__(
        self, layers: Sequence[Table], settings: Mapping[str, object], earlier: Sequence[Problem]
    ) -> None:
        """`earlier` holds the problems that were met in reading the files."""
        self.layers = layers
        self.document: Document | None = None
        self.rules: Compiled | None = None
        findings = Findings()
        with findings:
            self.document = assemble(layers, settings, findings)
            self.rules = compile_document(self.document, None, findings)
        self.form = [*earlier, *findings.problems()]

    @cached_property
    def whole(self) -> bool:
        """Whether the rules are all that the files say, whatever else is wrong."""
        if not self.document or not self.rules or self.document.root.damaged:
            return False
        ruleset = self.rules.ruleset
        parts = {
            "combinations": ruleset.combinations,
            "ladders": ruleset.ladders,
            "beats": ruleset.edges,
            "intended": ruleset.intents,
        }
        sections = self.document.root.entries
        if "play" in sections and not (ruleset.play and Rulebook in self.rules.memos):
            return False
        return all(len(entries(sections.get(name))) == len(read) for name, read in parts.items()) and all(
            problem.level != "error"
            or problem.code == "unknown-key"
            or self._section(problem.place) in _WITHOUT_EFFECT
            for problem in self.form
        )

    def _section(self, place: Place) -> str:
        layer = next((layer for layer in self.layers if layer.place.source == place.source), None)
        before = {node.key[1:3]: key for key, node in entries(layer).items() if node.key[1:3] <= place[1:3]}
        return before[max(before)] if before else ""

    @cached_property
    def meaning(self) -> list[Finding]:
        if self.rules is None:
            return []
        stock = Stock(self.rules)
        found: list[Finding] = []
        for subject, check in (_ON_ANY_PART | _ON_THE_WHOLE if self.whole else _ON_ANY_PART).items():
            stock.begin_search()
            try:
                found.extend(check(stock))  # keeps what was found before a limit
            except LimitError:
                message = f"these rules are too large to finish the check for {subject}"
                remedy = "narrow the widest combinations, or mend the other findings first"
                found.append(Finding(Problem("unfinished", message, self.layers[0].place, remedy, "warning")))
        return found
