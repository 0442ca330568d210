"""Typed access to the keys of one mapping, reporting the faults of all of them in one pass."""

from collections.abc import Callable
from typing import TypeVar

from outplay import limits
from outplay.document.nodes import TRUTHS, Items, Node, Null, Table, Text
from outplay.messages import printable, quoted
from outplay.phrases import listed
from outplay.problems import Fault, Findings, fault

T = TypeVar("T")
D = TypeVar("D")


def entries(node: Node | None) -> dict[str, Node]:
    """The entries of a mapping that may be absent."""
    found = node.entries if isinstance(node, Table) else {}
    return {key: value for key, value in found.items() if not isinstance(value, Null)}


def text(node: Node) -> str:
    """A scalar, or a list of them as if they had been written with spaces."""
    if isinstance(node, Items):
        return " ".join(map(text, node.items))
    if not isinstance(node, Text):
        raise Fault
    return node.value.strip()


def prose(node: Node) -> str:
    """Free text, on one line and safe to print."""
    return printable(" ".join(text(node).split()))


def truth(node: Node) -> bool:
    return TRUTHS[text(node).lower()]


def check_name(name: str, node: Node, reserved: tuple[str, ...] = ()) -> None:
    """Names are typed after `as` and in lists, so they hold no spaces or signs."""
    if not (name.replace("-", "").replace("_", "").isalnum() and len(name) <= limits.NAME_LENGTH):
        remedy = f"use up to {limits.NAME_LENGTH} letters, digits and hyphens"
        raise fault("bad-name", f"{quoted(name)} cannot be a name", node.key, remedy)
    if name in reserved:
        raise fault("bad-name", f"{quoted(name)} is a word of the language", node.key, "choose another name")


def check_count(section: Node | None, most: int, things: str) -> None:
    if section and len(entries(section)) > most:
        raise fault(
            "too-large", f"there are more than the limit of {most} {things}", section.key, "join some of them"
        )


class Fields:
    def __init__(self, node: Node, subject: str, findings: Findings) -> None:
        """`subject` is how messages name the mapping."""
        if not isinstance(node, Table):
            raise Fault
        self.table = node
        self.entries = entries(node)
        self.subject = subject
        self.findings = findings
        self._faults_before = findings.faults

    def get(self, key: str, read: Callable[[Node], T], default: D) -> T | D:
        """The value under a key; the default if it is absent or faulty. See `finish`."""
        if key in self.entries:
            with self.findings:
                return read(self.entries[key])
        return default

    def need(self, key: str, example: str) -> Node:
        return self.entries[self.one_of((key,), example)]

    def one_of(self, keys: tuple[str, ...], example: str) -> str:
        """Which of these keys is present. Exactly one must be."""
        present = [key for key in self.entries if key in keys]
        if len(present) > 1:
            message = f"{self.subject} has {listed(map(quoted, present))}, which rule each other out"
            raise fault("conflicting-keys", message, self.entries[present[-1]].key, "keep one of them")
        if not present:
            message = f"{self.subject} needs {listed(map(quoted, keys), 'or')}"
            raise (
                Fault
                if self.table.damaged
                else fault("missing-key", message, self.table.key, f"for example: {example}")
            )
        return present[0]

    def only_with(self, key: str, partner: str) -> None:
        if key in self.entries and partner not in self.entries and not self.table.damaged:
            with self.findings:
                message = f"{quoted(key)} has a meaning only beside {quoted(partner)}"
                raise fault(
                    "conflicting-keys", message, self.entries[key].key, f"remove it, or use {quoted(partner)}"
                )

    def finish(self) -> None:
        """Abandon the mapping if any of its values was faulty."""
        if self.findings.faults > self._faults_before or self.table.damaged:
            raise Fault
