"""YAML values that remember where they were written. Scalars stay text until the model reads them."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from outplay.problems import Place


@dataclass(slots=True, kw_only=True)
class Node:
    place: Place
    key: Place
    """The place of the key that this is the value of; for a list item, its own place."""


@dataclass(slots=True, kw_only=True)
class Text(Node):
    value: str
    plain: bool = True
    """Written without quotes, so that it may be a number or a truth value."""
    settings: str = ""
    """The options whose values were put into it, as `name=value`."""


@dataclass(slots=True, kw_only=True)
class Items(Node):
    items: list[Node]


@dataclass(slots=True, kw_only=True)
class Table(Node):
    entries: dict[str, Node]
    damaged: bool = False
    """An entry was dropped for a fault, so one that is missing need not be reported too."""
    empty_keys: tuple[Text, ...] = ()
    """The keys that were written with nothing after or under them."""


class Null(Node):
    """`null`: deletes what a parent ruleset gave."""


class Broken(Node):
    """Stands for a value whose fault has been reported."""


TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def entries_of(node: Node | None) -> dict[str, Node]:
    """The entries of a table, with any that are `null`. Anything else has none."""
    return node.entries if isinstance(node, Table) else {}


def words(node: Node) -> list[Node]:
    """A list's items, or the words of a text as if it were a list."""
    if isinstance(node, Items):
        return node.items
    if not isinstance(node, Text):
        return [node]
    found: list[Node] = []
    at = 0
    for word in node.value.replace(",", " ").replace("，", " ").replace("、", " ").split():
        at = node.value.index(word, at)
        place = within(node, at, len(word))
        found.append(Text(value=word, place=place, key=place))
        at += len(word)
    return found


def within(node: Text, offset: int, width: int) -> Place:
    """The place of a part of a text, or of all of it where the file does not spell it out on one line."""
    quotes = 0 if node.plain else 1
    if node.place.width != len(node.value) + 2 * quotes:
        return node.place
    return node.place._replace(column=node.place.column + quotes + offset, width=width)


def rebuilt(node: Node, change: Callable[[Node], Node], skip: frozenset[str] = frozenset()) -> Node:
    """A copy with `change` applied to every value, except under the keys in `skip`."""
    if isinstance(node, Table):
        entries = {k: v if k in skip else rebuilt(v, change, skip) for k, v in node.entries.items()}
        node = replace(node, entries=entries)
    elif isinstance(node, Items):
        node = replace(node, items=[rebuilt(item, change, skip) for item in node.items])
    return change(node)
