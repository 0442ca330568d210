"""A ruleset's text with some edits made, and how far it then is from passing its examples and lint."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from outplay import LimitError, OutplayError, Rules, limits
from outplay.document import reader
from outplay.document.assemble import Document, assemble
from outplay.document.nodes import Table
from outplay.document.titles import with_names
from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.plays import parse_play, worlds_of
from outplay.loading import compile_document
from outplay.model.ruleset import Combination, DealExample, Example
from outplay.problems import Findings, Source

from ..analysis.deck_moves import DeckMoves
from ..lint.claims import Kind, claimed
from ..lint.combinations import impossible_combinations, several_readings
from ..lint.conflicts import cycles, mutual_beats
from ..lint.examples import check_deal
from ..lint.finding import Finding
from ..lint.trumps import lost_trumps
from .contradictions import examples_of
from .disturbance import disturbance
from .edits import Edit
from .written import Written, spelled_path, value_of
from .yaml_text import LayoutError, Path, in_flow_style

_Settings = tuple[tuple[str, str], ...]

_WORK_OF_READING = 150
"""Work is counted in cores compiled. Reading the rules takes about as long as this many."""

_WORK_OF_AN_EXAMPLE = 4
_WORK_OF_A_DEAL = 60
_STEPS_IN_A_UNIT = 2
_CANNOT_BE_TRIED = 4

_SHARE_OF_THE_SEARCH = 0.6
"""Of a time limit, the search has this much. The rest is for checking and wording what it has found."""


class Drafts:
    """The drafts of one file. Each text is compiled once, and all the work is counted."""

    def __init__(self, layers: Sequence[Table], rules: CompiledRules, seconds: float | None = None) -> None:
        self.source: Source = layers[0].place.source
        self.parents = layers[1:]
        self.examples = examples_of(rules.ruleset)
        self.work = 0
        self.is_cut_short = False
        """Whether the clock has stopped something that the counted work would have allowed."""
        self._seconds, self._began = seconds, time.monotonic()
        self.layout_fault: LayoutError | None = None
        self._by_text: dict[str, Draft] = {}
        self._inherited: dict[object, tuple[Document, CompiledRules] | None] = {}
        self.start = self._draft(self.source.text)

    @property
    def spent(self) -> int:
        """The work done or, on a machine too slow for the time limit, the work that should be done by now."""
        return max(self.work, int(limits.SUGGEST_WORK * self._share_of_the_time() / _SHARE_OF_THE_SEARCH))

    def has_spent(self, work: float) -> bool:
        if self.work > work:
            return True
        if self.is_out_of_time() or self.spent > work:
            self.is_cut_short = True
            return True
        return False

    def is_out_of_time(self) -> bool:
        return self._share_of_the_time() > 1

    def _share_of_the_time(self) -> float:
        return 0 if self._seconds is None else (time.monotonic() - self._began) / self._seconds

    def after(self, draft: "Draft", edit: Edit) -> "Draft | None":
        """The draft with one more edit. None if that cannot be written, or gives rules that do not load."""
        self.work += _WORK_OF_AN_EXAMPLE
        try:
            changes = tuple(change._replace(path=draft.spelled(change.path)) for change in edit.changes)
            text = edit._replace(changes=changes).applied_to(draft.text)
        except LayoutError as error:
            self.layout_fault = error
            return None
        if text == draft.text or len(text.encode(errors="replace")) > limits.RULESET_BYTES:
            return None
        return new if (new := self._draft(text)).written() else None

    def _draft(self, text: str) -> "Draft":
        if text not in self._by_text:
            self._by_text[text] = Draft(self, text)
        return self._by_text[text]

    def compiled(self, layers: Sequence[Table], settings: _Settings) -> tuple[Document, CompiledRules] | None:
        findings = Findings()
        self.work += _WORK_OF_READING + len(self.source.text) // 100
        with suppress(OutplayError), findings:
            document = assemble(layers, dict(settings), findings)
            rules = compile_document(document, None, findings)
            self.work += len(rules.patterns)
            if not findings.errors():
                return document, rules
        self.work += limits.CORES // 2 * any(problem.code == "too-large" for problem in findings.errors())
        return None

    def inherited(self, own: Table, settings: _Settings) -> tuple[Document, CompiledRules] | None:
        """The rules without a file's own changes, at the same values of the options."""
        bare = replace(own, entries={k: v for k, v in own.entries.items() if k in ("extends", "options")})
        key = in_flow_style(value_of(bare)), settings
        if key not in self._inherited:
            self._inherited[key] = self.compiled([bare, *self.parents], settings) if self.parents else None
        return self._inherited[key]


class Draft:
    def __init__(self, drafts: Drafts, text: str) -> None:
        self._drafts = drafts
        self.text = text
        self.source = drafts.source._replace(text=text)
        self._written: dict[_Settings, Written | None] = {}
        self._distances: dict[int, int] = {}

    @cached_property
    def _as_spelled(self) -> Table | None:
        findings = Findings()
        with findings:
            return reader.read(self.source, 0, findings)
        return None

    @cached_property
    def _own(self) -> Table | None:
        """The file with the name of each part in place of any title."""
        if self._as_spelled is None or self.text.isascii():
            return self._as_spelled
        findings = Findings()
        own = with_names([self._as_spelled, *self._drafts.parents], findings)[0]
        return None if findings.errors() else own

    def spelled(self, path: Path) -> Path:
        """A path of names, with each key as this text has it, which may be a title."""
        return spelled_path(path, self._own, self._as_spelled)

    def written(self, settings: _Settings = ()) -> Written | None:
        """The rules at some settings of the options. None if they do not load."""
        if settings not in self._written:
            drafts, own = self._drafts, self._own
            self._written[settings] = None
            if own and (compiled := drafts.compiled([own, *drafts.parents], settings)):

                def inherited() -> Document | None:
                    found = drafts.inherited(own, settings)
                    return found[0] if found else None

                self._written[settings] = Written(compiled[1], compiled[0], [own, *drafts.parents], inherited)
        return self._written[settings]

    @property
    def rules(self) -> CompiledRules:
        written = self.written()
        assert written
        return written.rules

    def distance(self, index: int) -> int:
        """How many things stand between an example and passing. It is 0 if the example passes."""
        if index not in self._distances:
            example = self._drafts.examples[index]
            written = self.written(example.settings)
            self._drafts.work += _WORK_OF_AN_EXAMPLE if isinstance(example, Example) else _WORK_OF_A_DEAL
            try:
                self._distances[index] = _distance(written.rules, example) if written else _CANNOT_BE_TRIED
            except OutplayError:
                self._distances[index] = _CANNOT_BE_TRIED
        return self._distances[index]

    @cached_property
    def disturbance(self) -> float:
        self._drafts.work += len(self.rules.patterns) // 2
        return 0 if self is self._drafts.start else disturbance(self._drafts.start.rules, self.rules)

    @cached_property
    def conflicts(self) -> list[Finding]:
        """What the quickest checks of lint find here and not in the file as it was."""
        known = {finding.key for finding in self._drafts.start.all_conflicts}
        return [finding for finding in self.all_conflicts if finding.key not in known]

    @cached_property
    def objections(self) -> list[Finding]:
        """The conflicts or, if there are none, the plays that have newly slipped out of the trumps' reach."""
        known = {finding.key for finding in self._drafts.start.all_lost_trumps}
        return self.conflicts or [finding for finding in self.all_lost_trumps if finding.key not in known]

    @cached_property
    def all_conflicts(self) -> list[Finding]:
        deck_moves, found = DeckMoves(self.rules), list[Finding]()
        self._drafts.work += len(self.rules.patterns)
        for check in (impossible_combinations, mutual_beats, cycles, several_readings):
            deck_moves.begin_search()
            with suppress(LimitError):  # The whole lint of a suggestion reports it.
                found.extend(check(deck_moves))
            self._drafts.work += deck_moves.steps // _STEPS_IN_A_UNIT
        return [finding for finding in found if finding.problem.level != "note"]

    @cached_property
    def all_lost_trumps(self) -> list[Finding]:
        parent = self._own and self._drafts.inherited(self._own, ())
        self._drafts.work += len(self.rules.patterns)
        return list(lost_trumps(self._own, self.rules, parent[1])) if self._own and parent else []


def _distance(rules: CompiledRules, example: Example | DealExample) -> int:
    if isinstance(example, DealExample):
        return check_deal(Rules(rules), example) is not None
    worlds = worlds_of(rules, parse_play(rules, example.hand))

    def combination(core: int) -> Combination:
        return rules.patterns[core].combination

    if example.claim == "is":
        meant = claimed(rules.ruleset, example.other)
        if meant is Kind.NOTHING:
            return len({combination(core).name for world in worlds for core in world})
        if meant is Kind.SOMETHING:
            return not all(worlds)
        if meant is None:
            return 3
        is_a_reading = all(meant in map(combination, world) for world in worlds)
        return 2 if not is_a_reading else any(combination(world[0]) is not meant for world in worlds)
    tables = worlds_of(rules, parse_play(rules, example.other))
    if not all(tables) or (example.claim == "beats" and not all(worlds)):
        return 1 + (not all(tables)) + (not all(worlds))
    pairs = [(world, table[0]) for world in worlds for table in tables]
    if example.claim == "beats":
        lost = [(w[0], under) for w, under in pairs if not any(rules.relation.beats(c, under) for c in w)]
        return bool(lost)
    return len(
        {
            (combination(core).name, type(rule), rule.name)
            for world, under in pairs
            for core in world
            for rule in rules.relation.rules_for(core, under)
        }
    )
