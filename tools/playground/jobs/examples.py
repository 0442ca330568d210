"""Writes a case into a ruleset's `examples`, leaving the rest of its text as it is."""

from typing import Any

import yaml

from ...suggest.yaml_text import Value, value_of, with_item
from ..bodies import body
from ..questions import Cards
from ..sources import Home, layers_of, rules_of
from .hands import Evaluate


@body
class KeepExample(Evaluate):
    table: Cards | None = None
    """Without it, the example says what the hand is."""


@body
class Edit:
    text: str
    line: int
    """Where the example is."""


def keep_example(home: Home, question: KeepExample) -> Edit:
    """The ruleset's text with one more example."""
    rules = rules_of(home, question)
    hand = " ".join(question.hand.split())
    example: dict[str, Value] = {"hand": hand}
    if question.table is None:
        example["is"] = rules.move(hand).combination if rules.readings(hand) else "nothing"
    else:
        table = " ".join(question.table.split())
        example["beats" if rules.beats(hand, table) else "does-not-beat"] = table
    if names := [key.replace("_", "-") for key in question.options]:
        example["with"] = {name: rules.options[name] for name in names}
    return with_example(layers_of(rules)[0].text, example)


def with_example(text: str, example: dict[str, Value]) -> Edit:
    """Adds an example to the text of a ruleset that loads, unless it is there already."""
    examples = value_of(text).get("examples")
    examples = examples if isinstance(examples, list) else []
    if example not in examples:
        text, examples = with_item(text, ("examples",), example), [*examples, example]
    root: Any = yaml.compose(text, yaml.BaseLoader)
    [listed] = (value for key, value in root.value if key.value == "examples")
    return Edit(text=text, line=listed.value[examples.index(example)].start_mark.line + 1)
