"""Reads YAML text into nodes.

The nodes are built from the parser's events, never by a YAML loader. So `033` and `3-3-3` stay as they
were written, a repeated key is seen, and nothing in a file can construct an object or expand an alias.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import yaml

from outplay import limits
from outplay.document import yaml_faults
from outplay.document.nodes import Broken, Items, Node, Null, Table, Text
from outplay.document.yaml_loader import LOADER
from outplay.messages import Message, quoted
from outplay.problems import Findings, Place, Source, fault

_UNREADABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
MAY_BE_EMPTY = ("deck", "orders", "combinations", "ladders", "beats", "examples", "options", "intended")


def read(source: Source, layer: int, findings: Findings) -> Table:
    start = Place(source, source.lines_before + 1, layer=layer)
    if match := _UNREADABLE.search(source.text):
        raise yaml_faults.control_character(start, match.start())
    try:
        root = _Reader(start, findings).document()
    except yaml.YAMLError as error:
        raise yaml_faults.explain(error, start) from None
    if not isinstance(root, Table):
        raise yaml_faults.not_a_mapping(root)
    return root


def extends_of(source: Source) -> Text | None:
    """The ruleset's `extends`, if it can be read."""
    findings = Findings()
    with findings:
        extends = read(source, 0, findings).entries.get("extends")
        return extends if isinstance(extends, Text) else None
    return None


@lru_cache(maxsize=4)
def _kept_events(text: str) -> tuple[Any, ...]:
    """Each edit of a variant reads its parents again, which is slow without the C parser."""
    return tuple(yaml.parse(text, LOADER))


class _Reader:
    def __init__(self, start: Place, findings: Findings) -> None:
        self.start = start
        self.findings = findings
        self.values = 0
        text = start.source.text
        self.events: Iterator[Any] = iter(
            _kept_events(text) if start.source.bundled else yaml.parse(text, LOADER)
        )

    def document(self) -> Node:
        next(self.events)
        if isinstance(next(self.events), yaml.StreamEndEvent):
            raise fault(
                "empty-file",
                Message("this file holds no rules"),
                self.start,
                Message('start it with "extends:"'),
            )
        root = self.node(next(self.events), None, 0)
        next(self.events)
        if not isinstance(event := next(self.events), yaml.StreamEndEvent):
            message = Message("a second YAML document starts here, and a file holds one ruleset")
            raise fault("yaml-syntax", message, self.place(event), Message('remove the "---" line'))
        return root

    def place(self, event: Any) -> Place:
        start, end = event.start_mark, event.end_mark
        width = end.column - start.column if end.line == start.line else 0
        return Place(self.start.source, start.line + 1, start.column + 1, width, self.start.layer)

    def node(self, event: Any, key: Place | None, depth: int) -> Node:
        place = self.place(event)
        key = key or place
        self.admit(event, place, depth)
        if isinstance(event, yaml.MappingStartEvent):
            return self.table(Table(entries={}, place=place, key=key), depth)
        if isinstance(event, yaml.SequenceStartEvent):
            items = []
            while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
                items.append(self.node(event, None, depth + 1))
            return Items(items=items, place=place, key=key)
        if not event.style and event.value in ("null", "Null", "NULL", "~"):
            return Null(place=place, key=key)
        return Text(value=event.value, plain=not event.style, place=place, key=key)

    def admit(self, event: Any, place: Place, depth: int) -> None:
        self.values += 1
        if event.anchor is not None:
            message = Message('YAML anchors and aliases ("&", "*") are not allowed in a ruleset')
            raise fault(
                "yaml-alias", message, place, Message('write the value out, or share rules with "extends"')
            )
        if event.tag is not None:
            message = Message('YAML tags ("!") are not allowed in a ruleset')
            raise fault("yaml-tag", message, place, Message("remove the tag, or put the text in quotes"))
        if depth > limits.RULESET_NESTING:
            raise yaml_faults.too_deep(place)
        if self.values > limits.RULESET_VALUES:
            message = Message(
                "this file has more than the limit of {limit:,} keys and values", limit=limits.RULESET_VALUES
            )
            raise fault("too-large", message, place, Message('split it, using "extends"'))

    def table(self, table: Table, depth: int) -> Table:
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key = self.node(event, None, depth + 1)
            if not isinstance(key, Text):
                raise fault(
                    "yaml-syntax",
                    Message("a key must be a word"),
                    key.place,
                    Message("check the brackets before the colon"),
                )
            value = self.node(next(self.events), key.place, depth + 1)
            if key.value in table.entries:
                message = Message(
                    "{key} was first set on line {line}",
                    key=quoted(key.value),
                    line=table.entries[key.value].key.line,
                )
                self.findings.add("duplicate-key", message, key.place, Message("join the two, or remove one"))
            elif not (isinstance(value, Text) and value.plain and not value.value):
                table.entries[key.value] = value
            else:
                table.empty_keys += (key,)
                if depth or key.value not in MAY_BE_EMPTY:
                    self.refuse_empty(table, key)
        return table

    def refuse_empty(self, table: Table, key: Text) -> None:
        with self.findings:
            raise yaml_faults.no_value(key)
        table.damaged = True
        if key.value.replace("-", "").isalnum():
            table.entries[key.value] = Broken(place=key.place, key=key.place)
