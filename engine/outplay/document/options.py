"""A ruleset's switches: what each may be, what it is set to, and what that changes."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from outplay.document import numbers
from outplay.document.nodes import TRUTHS, Broken, Node, Null, Table, Text, rebuilt, within, words
from outplay.errors import ArgumentError
from outplay.messages import quoted
from outplay.notation.conventions import conventions
from outplay.phrases import listed, suggestion
from outplay.problems import Fault, Findings, Place, fault

_NAME = re.compile(r"[a-z][a-z0-9]*(?:-[a-z0-9]+)*")
_MENTION = re.compile(r"\$([a-z0-9]*(?:-[a-z][a-z0-9]*|-[0-9]+)*)")
_FREE_TEXT = frozenset({"name", "title", "local-name", "note", "examples"})
_RESERVED = ("dialect",)


class Option(NamedTuple):
    """Values are held as text, so that `5` and `"5"` are one value."""

    name: str
    values: tuple[str, ...]
    default: str
    value: str
    note: str
    place: Place
    bounded: bool
    """Its values were listed, so each is meant to work."""
    fixed: bool = False
    """A variant has deleted it, so it stays at its default."""
    drawn: bool = False
    """Each deal takes one of its values at random, unless it was `given` one."""
    given: bool = False

    def match(self, given: str) -> str | None:
        text = given.strip().casefold()
        if self.values == ("false", "true") and text in TRUTHS:
            text = str(TRUTHS[text]).lower()
        spellings = [
            text,
            *(s.casefold() for group in conventions().ranks if text.upper() in group for s in group),
        ]
        return next((value for s in spellings for value in self.values if value.casefold() == s), None)

    def choices(self) -> str:
        if len(self.values) > 4 and self.values == tuple(numbers.spell_out(self.values[0], len(self.values))):
            return f"a number from {self.values[0]} to {self.values[-1]}"
        return listed(self.values, "or")


def declared(layers: Sequence[Table], findings: Findings) -> dict[str, Option]:
    """The options of a ruleset and its parents, which come first, at their defaults."""
    options: dict[str, Option] = {}
    for layer in layers:
        for name, node in _entries(layer.entries.get("options")).items():
            with findings:
                options[name] = _option(name, node, options)
    return options


def _entries(node: Node | None) -> dict[str, Node]:
    return node.entries if isinstance(node, Table) else {}


def _option(name: str, node: Node, options: Mapping[str, Option]) -> Option:
    old = options.get(name)
    entries = node.entries if isinstance(node, Table) else {"default": node}
    if any(isinstance(value, Broken) for value in entries.values()):
        raise Fault
    if old is None and not isinstance(node, Table):
        remedy = suggestion(name, list(options), "options") + ' (a new option is written "{default: …}")'
        raise fault("unknown-name", f"there is no option {quoted(name)} to set", node.key, remedy)
    if old and isinstance(node, Null):
        return old._replace(fixed=True, drawn=False)
    if not _NAME.fullmatch(name) or name in _RESERVED:
        message = f"{quoted(name)} cannot be the name of an option"
        raise fault(
            "bad-name", message, node.key, f"use small letters, digits and hyphens, and not {_RESERVED[0]}"
        )
    default, note = entries.get("default"), entries.get("note")
    if not isinstance(default, Text):
        if old is None:
            raise fault("missing-key", f"option {quoted(name)} has no default", node.key, 'add "default:"')
        default = Text(value=old.default, place=node.key, key=node.key)
    values = _values(entries, default, old)
    about = note.value if isinstance(note, Text) else old.note if old else ""
    option = Option(name, values, "", "", about, node.key, bounded=len(values) <= numbers.LARGEST)
    written = {default.value: default.place} | {v: n.key for v, n in _entries(entries.get("when")).items()}
    for value, place in written.items():
        if option.match(value) is None:
            message = f"{quoted(value)} is not a value of option {quoted(name)}"
            raise fault("unknown-name", message, place, f"it may be {option.choices()}")
    value = option.match(default.value) or ""
    drawn = entries.get("drawn")
    is_drawn = TRUTHS[drawn.value.lower()] if isinstance(drawn, Text) else bool(old and old.drawn)
    if is_drawn and not option.bounded:
        raise fault(
            "missing-key", f"option {quoted(name)} is drawn from no values", node.key, 'add "values:"'
        )
    return option._replace(default=value, value=value, drawn=is_drawn)


def _values(entries: Mapping[str, Node], default: Text, old: Option | None) -> tuple[str, ...]:
    given = entries.get("values")
    if isinstance(given, Text) and ".." in given.value:
        span = numbers.span(given, least=0)
        return tuple(map(str, span.up_to(numbers.LARGEST)))
    if given and not isinstance(given, Null):
        return tuple(dict.fromkeys(word.value for word in words(given) if isinstance(word, Text)))
    if old:
        return old.values
    if default.value.casefold() in TRUTHS:
        return ("false", "true")
    if default.value.isdecimal() and "when" not in entries:
        return tuple(map(str, range(numbers.LARGEST + 1)))
    return tuple(dict.fromkeys([default.value, *_entries(entries.get("when"))]))


def with_settings(options: Mapping[str, Option], settings: Mapping[str, object]) -> dict[str, Option]:
    chosen = dict(options)
    free = [name for name, option in options.items() if not option.fixed]
    for key, given in settings.items():
        name = key.replace("_", "-")
        if name not in free:
            raise ArgumentError(f"unknown option {quoted(key)}; {suggestion(name, free, 'options')}")
        usable = isinstance(given, str) or (isinstance(given, int) and abs(given) < 10**18)
        value = options[name].match(str(given)) if usable else None
        if value is None:
            shown = quoted(str(given)) if usable else f"this {type(given).__name__}"
            raise ArgumentError(f"option {quoted(name)} may be {options[name].choices()}, not {shown}")
        chosen[name] = options[name]._replace(value=value, given=True)
    return chosen


def changes(layer: Table, options: Mapping[str, Option]) -> Iterator[Table]:
    """What a file's `when` sections change at the options' present values, each as a layer of its own."""
    for index, (name, node) in enumerate(_entries(layer.entries.get("options")).items(), start=1):
        for value, change in _entries(_entries(node).get("when")).items():
            if name in options and options[name].match(value) == options[name].value:
                lifted = _lifted(change, layer.place.layer + index)
                if isinstance(lifted, Table):
                    yield lifted


def _lifted(node: Node, layer: int) -> Node:
    return rebuilt(
        node, lambda n: replace(n, place=n.place._replace(layer=layer), key=n.key._replace(layer=layer))
    )


def substituted(root: Table, options: Mapping[str, Option], findings: Findings) -> Table:
    """The document with each `$name` replaced by that option's value."""

    def substitute(node: Node) -> Node:
        if not isinstance(node, Text) or "$" not in node.value:
            return node
        for match in _MENTION.finditer(node.value):
            if match[1] not in options:
                place = within(node, match.start(), len(match[0]))
                remedy = suggestion(match[1], list(options), "options")
                with findings:
                    raise fault("unknown-name", f"there is no option {quoted(match[1])}", place, remedy)
                return Broken(place=node.place, key=node.key)
        settings = ", ".join(f"{name}={options[name].value}" for name in _MENTION.findall(node.value))
        value = _MENTION.sub(lambda match: options[match[1]].value, node.value)
        return replace(node, value=value, settings=settings)

    def section(key: str, node: Node) -> Node:
        if key in _FREE_TEXT:
            return node
        if isinstance(node, Table):  # its keys are the author's names, which may be any word
            return replace(
                node, entries={k: rebuilt(v, substitute, _FREE_TEXT) for k, v in node.entries.items()}
            )
        return rebuilt(node, substitute)

    return replace(root, entries={key: section(key, node) for key, node in root.entries.items()})
