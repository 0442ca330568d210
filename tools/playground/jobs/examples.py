"""Writes a case into a ruleset's `examples`, leaving the rest of its text as it is."""

from typing import Any

import yaml

from outplay import ArgumentError
from outplay.messages import Message

from .. import questions, replies
from ..sources import Home, layers_of, rules_of


def keep_example(home: Home, question: questions.KeepExample) -> replies.Edit:
    rules = rules_of(home, question)
    hand = " ".join(question.hand.split())
    example: dict[str, object] = {"hand": hand}
    if question.table is None:
        example["is"] = rules.move(hand).combination if rules.readings(hand) else "nothing"
    else:
        table = " ".join(question.table.split())
        example["beats" if rules.beats(hand, table) else "does-not-beat"] = table
    if names := [key.replace("_", "-") for key in question.options]:
        example["with"] = {name: rules.options[name] for name in names}
    return with_example(layers_of(rules)[0].text, example)


def with_example(text: str, example: dict[str, object]) -> replies.Edit:
    """Adds an example to the text of a ruleset that loads, and which therefore has no aliases or tags."""
    before = yaml.load(text, yaml.BaseLoader)
    examples = before["examples"] if isinstance(before.get("examples"), list) else []
    root: Any = yaml.compose(text, yaml.BaseLoader)
    node = next((value for key, value in root.value if key.value == "examples"), None)
    if example in examples and node:
        return replies.Edit(text=text, line=node.value[examples.index(example)].start_mark.line + 1)
    entry = yaml.safe_dump(example, default_flow_style=True, sort_keys=False, allow_unicode=True, width=10**6)
    head, tail = _split_after(text.removesuffix("\n") + "\n", node, entry.strip())
    try:
        sound = yaml.load(head + tail, yaml.BaseLoader) == before | {"examples": [*examples, example]}
    except yaml.YAMLError:
        sound = False
    if not sound:
        raise ArgumentError(
            Message(
                'this layout has no safe place for it; add it to "examples": {entry}', entry=entry.strip()
            )
        )
    return replies.Edit(text=head + tail, line=head.count("\n") + 1)


def _split_after(text: str, node: Any, entry: str) -> tuple[str, str]:
    """The new text up to the end of the entry, and the rest."""
    if node is None:
        return f"{text.rstrip(' ')}\nexamples:\n  - {entry}", "\n"
    if not (isinstance(node, yaml.SequenceNode) and node.value):  # nothing, null or []
        start, end = node.start_mark.index, node.end_mark.index
        line_end = text.index("\n", end)
        return f"{text[:start].rstrip(' ')}{text[end:line_end]}\n  - {entry}", text[line_end:]
    end = _end_of(node.value[-1])
    if node.flow_style:
        return f"{text[:end]}, {entry}", text[end:]
    line_end = text.index("\n", end - 1)
    return f"{text[:line_end]}\n{' ' * node.start_mark.column}- {entry}", text[line_end:]


def _end_of(node: Any) -> int:
    """Where a node's last value ends. A block's own end mark would lie past the comments that follow it."""
    while not isinstance(node, yaml.ScalarNode) and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    return int(node.end_mark.index)
