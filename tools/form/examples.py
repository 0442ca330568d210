"""Sets aside the file's examples that an edit makes false, and brings them back once they hold again."""

import re
from contextlib import suppress

from outplay import OutplayError
from outplay.model.ruleset import DealExample, Example

from ..suggest.drafts import Drafts
from ..suggest.yaml_text import LayoutError, commented_out
from .edited_rules import EditedRules

MARK = "# ✗ "
_MARKED = re.compile(rf"^( *){MARK}", re.M)


def with_true_examples(before: EditedRules, after: EditedRules) -> tuple[EditedRules, int]:
    """The rules after an edit, and how many more of their examples are now set aside."""
    whole = after
    with suppress(OutplayError):  # Somebody has changed the lines that were set aside.
        if (text := _MARKED.sub(r"\1", after.source.text)) != after.source.text:
            whole = after.load(text)
    if whole.ruleset != after.ruleset or not (whole.ruleset.examples or whole.ruleset.deal_examples):
        return after, 0
    old, new = Drafts(before.layers, before.rules), Drafts(whole.layers, whole.rules)
    known = {_without_place(example): index for index, example in enumerate(old.examples)}
    false = {
        index: _without_place(example)
        for index, example in enumerate(new.examples)
        if new.start.distance(index)
    }
    # One that failed before this edit is left for lint to report.
    aside = [
        index for index, claim in false.items() if claim not in known or not old.start.distance(known[claim])
    ]
    if not aside:
        return whole, 0
    try:
        text = commented_out(whole.source.text, ("examples",), aside, MARK)
    except LayoutError:
        return after, 0
    return after.load(text), sum(false[index] in known for index in aside)


def _without_place(example: Example | DealExample) -> tuple[object, ...]:
    """An example without its place, which an edit moves."""
    return tuple(value for name, value in example._asdict().items() if name != "place")
