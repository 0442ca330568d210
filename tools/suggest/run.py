"""Suggests edits for one ruleset. It reads no file but the ruleset's parents, and writes none."""

import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from typing import NamedTuple

from outplay import OutplayError, Rules, RulesetError, limits
from outplay.document.assemble import read_layers
from outplay.loading import compile_source
from outplay.messages import Capitalized, Joined, Message, Phrase, closest
from outplay.model.ruleset import DealExample, Example
from outplay.problems import Findings, Source

from ..lint.claims import Kind, claimed
from ..lint.finding import Finding
from ..lint.run import lint
from .contradictions import examples_of
from .drafts import Drafts
from .effects import Effects
from .impasse import Impasse, Inquiry, contradiction
from .search import Attempt, Search
from .yaml_text import Value, at, value_of, with_item

_ABOUT_EXAMPLES = ("failed-example", "bad-example", "unknown-name")
_SURE_SUGGESTIONS = 3
"""So many are offered even after a long search."""

# The lint and the comparisons of one suggestion take about this much work.
_WORK_OF_AN_OFFER = 1_000
_COMPILINGS_IN_AN_OFFER = 10


class Suggestion(NamedTuple):
    summary: Phrase
    text: str
    """The whole new file, with plain line ends."""
    lines: list[str]
    """Those that change, each after "+ " or "- ", with the unchanged keys that they stand under."""
    effects: list[Phrase]
    """What it changes apart from the examples."""


class Advice(NamedTuple):
    failures: list[Finding]
    """What lint says of the examples that fail. If there are none, the rules need no edit."""
    suggestions: list[Suggestion]
    impasse: Impasse | None = None
    """Why there is no suggestion, although an example fails."""
    left_failing: int = 0
    """How many failing examples were not asked about."""
    is_cut_short: bool = False
    """Whether the time ran out, so that a longer search might have found more."""


def with_examples(source: Source, examples: Iterable[dict[str, Value]]) -> Source:
    """The ruleset with these examples after its own, apart from those that it has."""
    compile_source(source, {}, None)
    text = source.text
    for example in examples:
        known = at(value_of(text), ("examples",))
        if not (isinstance(known, list) and example in known):
            text = with_item(text, ("examples",), example)
    return source._replace(text=text)


def suggest(source: Source, *, only: int | None = None, seconds: float | None = None) -> Advice:
    """Raises `RulesetError` if the rules do not load, or if an example is beyond the help of any edit.

    Given `only`, the index of an example, any other that fails may go on failing. Given `seconds`, the search takes
    about so long at most, and what it finds may depend on the machine.
    """
    began = time.monotonic()
    rules = compile_source(source, {}, None)
    findings = [finding for finding in lint(source) if finding.problem.level != "note"]
    if seconds is not None:
        seconds = max(seconds - (time.monotonic() - began), seconds / 2)
    drafts = Drafts(read_layers(source, Findings(), rules.recipe.sources[1:]), rules, seconds)
    failing = [index for index, example in enumerate(drafts.examples) if _about([example], findings)]
    left = [] if only is None else [index for index in failing if index != only]
    drafts.examples = [example for index, example in enumerate(drafts.examples) if index not in left]
    advice = _advice(drafts, findings, left)
    return advice._replace(left_failing=len(left), is_cut_short=drafts.is_cut_short)


def _about(examples: Iterable[Example | DealExample], findings: list[Finding]) -> list[Finding]:
    """The findings which say that one of these examples fails."""
    places = {example.place for example in examples}
    return [f for f in findings if f.problem.code in _ABOUT_EXAMPLES and f.problem.place in places]


def _advice(drafts: Drafts, findings: list[Finding], left: list[int]) -> Advice:
    failures = _about(drafts.examples, findings)
    if not failures:
        return Advice([], [])
    _refuse_slips(drafts, failures)
    if impasse := contradiction(drafts):
        return Advice(failures, [], impasse)
    attempts = Search(drafts, range(len(drafts.examples)), limits.SUGGEST_WORK).solutions()
    objections: list[Finding] = []
    known = [finding for finding in findings if finding not in failures]
    if suggestions := list(_offers(drafts, attempts, known, left, objections)):
        return Advice(failures, suggestions)
    impasse = Inquiry(drafts).impasse(next(iter(objections), None))
    concerned = {example.place for example in impasse.examples}
    if faults := [
        f.problem for f in failures if f.problem.code == "bad-example" and f.problem.place in concerned
    ]:
        raise RulesetError(faults)
    return Advice(failures, [], impasse)


def _refuse_slips(drafts: Drafts, failures: list[Finding]) -> None:
    """A name that is nearly that of the combination which the cards are is a slip, and asks for no new one."""
    by_place = {finding.problem.place: finding.problem for finding in failures}
    rules = drafts.start.rules
    for example in (e for e in drafts.examples if isinstance(e, Example) and e.place in by_place):
        if example.claim == "is" and claimed(rules.ruleset, example.other) is None:
            with suppress(OutplayError):
                names = [move.combination for move in Rules(rules).readings(example.hand)]
                if closest(example.other, [*names, *(kind.value for kind in Kind)]):
                    break
    else:
        return
    raise RulesetError([by_place[example.place]])


def _offers(
    drafts: Drafts, attempts: list[Attempt], known: list[Finding], left: list[int], objections: list[Finding]
) -> Iterator[Suggestion]:
    """The attempts that lint clean and play unlike all before them. What lint finds goes to `objections`.

    The examples of the file whose indexes are `left` may fail.
    """
    start, keys = drafts.start, {finding.key for finding in known}
    examples = [example for example in drafts.examples if isinstance(example, Example)]
    offered: list[tuple[Attempt, Effects]] = []
    for attempt in attempts:
        is_late = len(offered) >= _SURE_SUGGESTIONS and drafts.spent > limits.SUGGEST_WORK // 3
        if len(offered) == limits.SUGGESTIONS or is_late:
            return
        if drafts.is_out_of_time() and attempt is not attempts[0]:
            drafts.is_cut_short = True
            return
        rules = attempt.draft.rules
        drafts.work += _WORK_OF_AN_OFFER + _COMPILINGS_IN_AN_OFFER * len(rules.patterns)
        effects = Effects(start.rules, rules, examples)
        alike = (other.draft.rules for other, its in offered if its.outline == effects.outline)
        if any(Effects(other, rules, examples).is_nothing for other in alike):
            continue
        found = [f for f in lint(attempt.draft.source) if f.problem.level != "note" and f.key not in keys]
        excused = _about((examples_of(rules.ruleset)[index] for index in left), found)
        if new := [finding for finding in found if finding not in excused]:
            objections += new
            continue
        offered.append((attempt, effects))
        clauses = Joined(Message("; "), (clause for edit in attempt.edits for clause in edit.clauses))
        summary = Capitalized(Message("{sentence}.", sentence=clauses))
        text = attempt.draft.text
        yield Suggestion(summary, text, changed_lines(start.text, text), effects.besides_the_examples())


def changed_lines(before: str, after: str) -> list[str]:
    old, new = before.splitlines(), after.splitlines()
    lines: list[str] = []
    shown = 0
    for step, start, end, first, last in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        changed = [f"- {line}" for line in old[start:end]] + [f"+ {line}" for line in new[first:last]]
        if step != "equal" and (changed := [line for line in changed if line[1:].strip()]):
            lines += [f"  {key}" for key in _keys_over(changed[0][2:], new[shown:first])] + changed
            shown = last
    return lines


def _keys_over(line: str, above: list[str]) -> list[str]:
    """Those of the lines above that a line is indented under."""
    keys = [line]
    for other in reversed(above):
        is_content = other.strip() and not other.lstrip().startswith("#")
        if is_content and len(other) - len(other.lstrip()) < len(keys[0]) - len(keys[0].lstrip()):
            keys.insert(0, other)
    return keys[:-1]
