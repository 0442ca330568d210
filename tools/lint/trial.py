"""One reading of a ruleset at one setting of its options, and all that is found in it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial

from outplay import LimitError, limits
from outplay.document.assemble import Document, assemble
from outplay.document.nodes import Table
from outplay.evaluate.compiled import Compiled
from outplay.game.rulebook import Rulebook, prepare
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
}
_ON_GAMES: dict[str, Check] = {"the deal": deal_and_deck, "unused terms": unused_terms}

_WITHOUT_EFFECT = ("name", "title", "note", "examples")


class Trial:
    def __init__(
        self,
        layers: Sequence[Table],
        settings: Mapping[str, object],
        earlier: Sequence[Problem],
        like: "Trial | None" = None,
    ) -> None:
        """`earlier` holds the problems that were met in reading the files.

        `like` is a trial of the same files at other settings. What it has checked is not checked again.
        """
        self._like = like
        self.layers = layers
        self.document: Document | None = None
        self.rules: Compiled | None = None
        findings = Findings()
        with findings:
            self.document = assemble(layers, settings, findings)
            self.rules = compile_document(self.document, None, findings)
            if self.rules.ruleset.play and Rulebook not in self.rules.memos:
                prepare(self.rules, findings)  # loading puts this off for bundled files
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

    def _checks(self) -> dict[str, Check]:
        assert self.rules
        if not self.whole:
            return _ON_ANY_PART
        like = self._like.rules if self._like else None
        games = limits.LINT_DEALS // 8 if like else limits.LINT_DEALS
        on_games = _ON_GAMES | {"deals that go wrong": partial(played_deals, games=games)}
        ruleset = self.rules.ruleset
        if like and replace(ruleset, play=like.ruleset.play, score=like.ruleset.score) == like.ruleset:
            return on_games
        return _ON_ANY_PART | _ON_THE_WHOLE | on_games

    @cached_property
    def meaning(self) -> list[Finding]:
        if self.rules is None:
            return []
        stock = Stock(self.rules)
        found: list[Finding] = []
        for subject, check in self._checks().items():
            stock.begin_search()
            try:
                found.extend(check(stock))  # keeps what was found before a limit
            except LimitError:
                message = f"these rules are too large to finish the check for {subject}"
                remedy = "narrow the widest combinations, or mend the other findings first"
                found.append(Finding(Problem("unfinished", message, self.layers[0].place, remedy, "warning")))
        return found
