"""Lets a variant call its parents' options, combinations, ladders and rules by their translated titles.

A title is read only where the word could mean nothing else. A part that a file defines in full is a new part,
whatever it is called.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from outplay.document.glossary import Glossary, defined_parts
from outplay.document.merge import NAMED_SECTIONS
from outplay.document.nodes import Items, Node, Table, Text, entries_of, rebuilt
from outplay.messages import Message, closest, did_you_mean, quoted
from outplay.problems import Findings

_WORD = re.compile(r"[^\s,，、]+")
_NOT_MENTIONS = frozenset({"if", "note", "ladder", "size", "ranks", "suits"})
_KINDS = NAMED_SECTIONS | {"options": Message("option")}
_BODIES = frozenset({"same", "cards", "any", "parts"})


def with_names(layers: Sequence[Table], findings: Findings) -> list[Table]:
    """The layers, with the name of each part in place of its title."""
    namer = _Namer(layers, findings)
    named = [layer if layer.place.source.bundled else namer.layer(layer) for layer in layers]
    for layer in named:
        namer.drop_slips(layer)
    return named


def _is_defined_in_full(section: str, node: Node) -> bool:
    keys = set(entries_of(node))
    if section == "combinations":
        return bool(keys & _BODIES)
    if section == "beats":
        return "by" in keys and bool(keys & {"over", "just-over"})
    return section == "ladders" and isinstance(node, Items | Text)


class _Namer:
    def __init__(self, layers: Sequence[Table], findings: Findings) -> None:
        self._glossary = Glossary(layers)
        self._findings = findings
        self._names: dict[str, set[str]] = {
            "options": set(),
            "combinations": set(),
            "ladders": set(),
            "beats": set(),
        }
        for layer in layers:
            for section, name, node in defined_parts(layer):
                if section in self._names and (name.isascii() or _is_defined_in_full(section, node)):
                    self._names[section].add(name)

    def layer(self, layer: Table) -> Table:
        return replace(layer, entries={key: self._section(key, node) for key, node in layer.entries.items()})

    def drop_slips(self, layer: Table) -> None:
        """Reports each key that is nearly a title and defines nothing, and takes it out."""
        for section, names in self._names.items():
            table = layer.entries.get(section)
            if not isinstance(table, Table):
                continue
            for key in [key for key in table.entries if key not in names]:
                if title := closest(key, self._glossary.choices(section, key, sorted(names))):
                    message = Message("there is no {kind} {name}", kind=_KINDS[section], name=quoted(key))
                    self._findings.add(
                        "unknown-name", message, table.entries.pop(key).key, did_you_mean(quoted(title))
                    )

    def _section(self, section: str, node: Node) -> Node:
        if section in ("prefer", "intended"):
            return self._mentions(node)
        if section not in self._names or not isinstance(node, Table):
            return node
        parts = self._with_keys(node, lambda key: self._name(section, key)).entries
        return replace(node, entries={name: self._part(section, name, part) for name, part in parts.items()})

    def _part(self, section: str, name: str, node: Node) -> Node:
        if section == "options":
            return self._option(name, node)
        if section == "combinations":
            return _with_entry(node, "unless", self._mentions)
        if section == "ladders" and isinstance(node, Table):
            node = self._with_keys(node, lambda key: self._name("combinations", key))
        return self._mentions(node)

    def _option(self, name: str, node: Node) -> Node:
        # An option that lists its own values keeps them as they are written.
        values = [] if "values" in entries_of(node) else self._glossary.values_of(name)

        def named(word: str) -> str:
            return word if word.isascii() else self._glossary.value_of(name, word, values)

        def value(node: Node) -> Node:
            return replace(node, value=named(node.value)) if isinstance(node, Text) else node

        def changes(node: Node) -> Node:
            return self.layer(node) if isinstance(node, Table) else node

        def when(node: Node) -> Node:
            if not isinstance(node, Table):
                return node
            entries = self._with_keys(node, named).entries
            return replace(node, entries={key: changes(change) for key, change in entries.items()})

        return _with_entry(_with_entry(value(node), "default", value), "when", when)

    def _name(self, section: str, word: str) -> str:
        return word if word.isascii() else self._glossary.name_of(section, word, self._names[section])

    def _play(self, word: str) -> str:
        """The combination or the ladder that a word means."""
        if word in self._names["ladders"]:
            return word
        name = self._name("combinations", word)
        return name if name in self._names["combinations"] else self._name("ladders", word)

    def _mentions(self, node: Node) -> Node:
        def named(node: Node) -> Node:
            if isinstance(node, Table) and isinstance(ladder := node.entries.get("ladder"), Text):
                # A ladder and a combination may have one title, and here the ladder is meant.
                return _with_entry(
                    node, "ladder", lambda _: replace(ladder, value=self._name("ladders", ladder.value))
                )
            if isinstance(node, Text):
                return replace(node, value=_WORD.sub(lambda word: self._play(word[0]), node.value))
            return node

        return rebuilt(node, named, _NOT_MENTIONS)

    def _with_keys(self, table: Table, named: Callable[[str], str]) -> Table:
        entries: dict[str, Node] = {}
        for key, node in table.entries.items():
            first = entries.setdefault(named(key), node)
            if first is not node:
                message = Message("{key} was first set on line {line}", key=quoted(key), line=first.key.line)
                self._findings.add("duplicate-key", message, node.key, Message("join the two, or remove one"))
        return replace(table, entries=entries)


def _with_entry(node: Node, key: str, change: Callable[[Node], Node]) -> Node:
    if not isinstance(node, Table) or key not in node.entries:
        return node
    return replace(node, entries=node.entries | {key: change(node.entries[key])})
