"""One reading of a ruleset at one setting of its options, and all that is found in it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial

from outplay import LimitError, limits
from outplay.document.assemble import Document, assemble
from outplay.document.nodes import Table
from outplay.evaluate.compiled import CompiledRules
from outplay.game.compiled_game import check_formulas
from outplay.loading import compile_document
from outplay.messages import Message, Phrase
from outplay.model.fields import entries
from outplay.model.ruleset import Ruleset
from outplay.problems import Findings, Place, Problem

from ..analysis.deck_moves import DeckMoves
from .combinations import impossible_combinations, several_readings, unplayable_combinations
from .conditions import idle_conditions, idle_match, idle_variables, parts_of
from .conflicts import cycles, mutual_beats
from .finding import Finding, Key
from .games import deal_and_deck, played_deals, unused_terms
from .unused import empty_selections, idle_rules, unused_orders
from .wilds import idle_wilds

Check = Callable[[DeckMoves], Iterator[Finding]]

# Each check is listed under the words for what it looks for.
# What these first two find stays true when the parts that could not be read are put back.
_ON_ANY_PART: dict[Phrase, Check] = {
    Message("combinations that cannot be made"): impossible_combinations,
    Message("plays that beat each other"): mutual_beats,
}
_ON_THE_WHOLE: dict[Phrase, Check] = {
    Message("cycles"): cycles,
    Message("cards with several readings"): several_readings,
    Message("rules that change nothing"): idle_rules,
    Message("combinations that cannot be played"): unplayable_combinations,
    Message("selections without plays"): empty_selections,
}
_ON_GAMES: dict[Phrase, Check] = {
    Message("the deal"): deal_and_deck,
    Message("unused terms"): unused_terms,
    Message("unused orders"): unused_orders,
}
_ON_SPARE_PARTS: dict[Phrase, Check] = {
    Message("idle variables"): idle_variables,
    Message("conditions that never hold"): idle_conditions,
    Message("idle parts of the match"): idle_match,
    Message("idle wild cards"): idle_wilds,
}
SPARE_PARTS = (
    "unset-variable",
    "unused-variable",
    "never-applies",
    "nobody-first",
    "idle-exchange",
    "idle-wilds",
)
"""The codes of findings about idle parts. Such a finding counts only if no value of an option gives the part a use."""

_WITHOUT_EFFECT = ("name", "title", "note", "examples")

# At another value of an option, the number of deals is divided by one of these.
_FEWER_DEALS = 8
_FEWER_DEALS_IF_THE_GAME_SETS_IT = 24


def set_by_the_game(rules: CompiledRules) -> set[str]:
    """The options that a deal draws or a match steps through."""
    stepped = {variable.option for variable in rules.ruleset.variables if variable.option}
    return stepped | {name for name, _ in rules.ruleset.drawn}


def _about_plays(ruleset: Ruleset) -> object:
    """All that the checks on plays and their relation depend on."""
    reversals = [(variable.reverses, variable.start) for variable in ruleset.variables if variable.reverses]
    intents = [(intent.kind, intent.combinations) for intent in ruleset.intents]
    return replace(ruleset, play=None, score=None, match=None, variables=()), reversals, intents


class Trial:
    def __init__(
        self,
        layers: Sequence[Table],
        settings: Mapping[str, object],
        earlier: Sequence[Problem],
        like: "Trial | None" = None,
    ) -> None:
        """Assembles and compiles the layers. `earlier` holds the problems that were met in reading the files.

        `like` is a trial of the same files at other settings. What it has checked is not checked again.
        """
        self._like = like
        self.layers = layers
        self.document: Document | None = None
        self.rules: CompiledRules | None = None
        self._can_be_dealt = False
        findings = Findings()
        with findings:
            self.document = assemble(layers, settings, findings)
            self.rules = compile_document(self.document, None, findings)
            # Loading puts the formulas off for bundled files.
            self._can_be_dealt = bool(self.rules.ruleset.play) and check_formulas(self.rules, findings)
        self.form = [*earlier, *findings.problems()]

    @cached_property
    def whole(self) -> bool:
        """Whether every part of the rules could be read, whatever else is wrong."""
        if not self.document or not self.rules or self.document.root.damaged:
            return False
        ruleset = self.rules.ruleset
        parts = {
            "combinations": ruleset.combinations,
            "ladders": ruleset.ladders,
            "beats": ruleset.edges,
            "intended": ruleset.intents,
            "variables": ruleset.variables,
        }
        sections = self.document.root.entries
        if "play" in sections and not self._can_be_dealt:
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

    def _checks(self) -> dict[Phrase, Check]:
        assert self.rules
        if not self.whole:
            return _ON_ANY_PART
        like = self._like.rules if self._like else None
        games, matches = limits.LINT_DEALS, limits.LINT_MATCHES
        if like:
            changed = {name for name, value in self.rules.options.items() if like.options.get(name) != value}
            if changed <= set_by_the_game(like):
                games, matches = games // _FEWER_DEALS_IF_THE_GAME_SETS_IT, 0
            else:
                games, matches = games // _FEWER_DEALS, 1
        played = partial(played_deals, games=games, matches=matches)
        on_games = _ON_GAMES | _ON_SPARE_PARTS | {Message("deals that go wrong"): played}
        if like and _about_plays(self.rules.ruleset) == _about_plays(like.ruleset):
            return on_games
        return _ON_ANY_PART | _ON_THE_WHOLE | on_games

    def has_a_use_for(self, finding: Finding) -> bool:
        """Whether these rules have the part that a finding calls idle, and give it something to do."""
        if not (self.rules and self.whole and finding.subject in parts_of(self.rules.ruleset)):
            return False
        return finding.key not in self._spare_parts

    @cached_property
    def _spare_parts(self) -> set[Key]:
        return {finding.key for finding in self._run(_ON_SPARE_PARTS)}

    @cached_property
    def meaning(self) -> list[Finding]:
        """The findings about what the rules do, as against the problems of `form` that loading reports."""
        return self._run(self._checks()) if self.rules else []

    def _run(self, checks: Mapping[Phrase, Check]) -> list[Finding]:
        assert self.rules
        deck_moves = DeckMoves(self.rules)
        found: list[Finding] = []
        for subject, check in checks.items():
            deck_moves.begin_search()
            try:
                found.extend(check(deck_moves))  # keeps what was found before a limit
            except LimitError:
                message = Message(
                    "these rules are too large to finish the check for {subject}", subject=subject
                )
                remedy = Message("narrow the widest combinations, or mend the other findings first")
                found.append(Finding(Problem("unfinished", message, self.layers[0].place, remedy, "warning")))
        return found
