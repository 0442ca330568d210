"""A ruleset's switches: what each may be, what it is set to, and what that changes."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from outplay import messages
from outplay.document import files, numbers
from outplay.document.glossary import Glossary
from outplay.document.nodes import TRUTHS, Broken, Node, Null, Table, Text, entries_of, rebuilt, within, words
from outplay.document.released import BUNDLED, is_later_value, released_options
from outplay.errors import ArgumentError
from outplay.messages import Local, Message, Phrase, listed, printable, quoted, suggestion
from outplay.notation.conventions import conventions, yes_and_no
from outplay.problems import Fault, Findings, Place, fault

_NAME = re.compile(r"[a-z][a-z0-9]*(?:-[a-z0-9]+)*")
_MENTION = re.compile(r"\$([a-z0-9]*(?:-[a-z][a-z0-9]*|-[0-9]+)*)")
_FREE_TEXT = frozenset({"name", "title", "local-name", "note", "examples"})
_RESERVED = "dialect"
_MOST_NUMBERS_LISTED = 4
_LARGEST_SETTING = 10**18


class Option(NamedTuple):
    """One option of a ruleset. Its values are held as text, so that `5` and `"5"` are one value."""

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
    unlike: str = ""
    """Another option, whose value it is never drawn to have."""
    is_shown_at_once: bool = False
    """What is drawn is shown as the cards are dealt, and not after the auction."""
    given: bool = False
    hidden_from: int | None = None
    """For a bundled option that gave way to a user's of the same name, the layer that declared the user's."""
    has_own_values: bool = False
    """A user's file lists its values, and so may have allowed one before a bundled parent did."""

    def match(self, given: str) -> str | None:
        text = given.strip().casefold()
        if self.values == ("false", "true"):
            text = str(_truth(text)).lower()
        spellings = [
            text,
            *(s.casefold() for group in conventions().ranks if text.upper() in group for s in group),
        ]
        return next((value for s in spellings for value in self.values if value.casefold() == s), None)

    def choices(self, glossary: Glossary | None = None) -> messages.Text:
        """With a glossary, a language other than English has the values as its players say them."""
        values = self.values
        if len(values) > _MOST_NUMBERS_LISTED and values == tuple(numbers.spell_out(values[0], len(values))):
            return Message("a number from {low} to {high}", low=values[0], high=values[-1])
        return listed(
            (self._shown(value, glossary) if glossary else printable(value) for value in values), "or"
        )

    def _shown(self, value: str, glossary: Glossary) -> Phrase:
        picture = conventions().pictures.get(value, value)
        plain: messages.Text = printable(picture if self.match(picture) == value else value)
        if self.values == ("false", "true"):
            plain = Message("yes") if value == "true" else Message("no")
        return Local(printable(value), glossary.value(self.name, value).otherwise(plain))


def _truth(text: str) -> bool | None:
    """A truth value as YAML writes it, or as a player answers a question."""
    return TRUTHS.get(text, yes_and_no().get(text.upper()))


def declared(layers: Sequence[Table], findings: Findings) -> dict[str, Option]:
    """The options of a ruleset and its parents, which come first, at their defaults.

    A bundled option that has given way to a user's is fixed, and is listed as `bundled:NAME`.
    """
    options: dict[str, Option] = {}
    unreserved = _unreserved(layers)
    for layer in layers:
        for name, node in entries_of(layer.entries.get("options")).items():
            if name in unreserved and name in options and _is_declared_anew(node, options[name]):
                unreserved.remove(name)
                hidden = options.pop(name)._replace(
                    name=BUNDLED + name, fixed=True, drawn=False, hidden_from=layer.place.layer
                )
                options[hidden.name] = hidden
            with findings:
                options[name] = _option(name, node, options)
    return options


def _is_declared_anew(node: Node, old: Option) -> bool:
    """Whether a user's file gives an option a `default`, other than to fix a value that deals would draw."""
    keys = entries_of(node)
    drawn = keys.get("drawn")
    stops_the_draw = old.drawn and isinstance(drawn, Text) and not TRUTHS[drawn.value.lower()]
    is_fixed = stops_the_draw and keys.keys() == {"default", "drawn"}
    return not (isinstance(keys.get("default"), Null | None) or is_fixed or node.key.source.bundled)


def _unreserved(layers: Sequence[Table]) -> set[str]:
    """The options that the bundled files among these have gained since the first release."""
    bundled = [layer for layer in layers if layer.place.source.bundled]
    games = [files.bundled_name(layer.place.source) for layer in bundled]
    names = {name for layer in bundled for name in entries_of(layer.entries.get("options"))}
    return names.difference(*(released_options().get(game, ()) for game in games))


def goes_without_saying(option: Option) -> bool:
    """Whether a released game has gained this option since, and has it at its default."""
    if not option.place.source.bundled or option.value != option.default:
        return False
    return option.name not in released_options().get(files.bundled_name(option.place.source), [option.name])


def meant_at(place: Place, name: str, options: Mapping[str, Option]) -> Option | None:
    """The option that a name means where it is written. A file never means one that a later file declares anew."""
    hidden = options.get(BUNDLED + name)
    if hidden and hidden.hidden_from is not None and place.layer < hidden.hidden_from:
        return hidden
    option = options.get(name)
    return option if option and option.hidden_from is None else None


def _suggestion(name: str, options: Mapping[str, Option]) -> Phrase:
    names = [option.name for option in options.values() if option.hidden_from is None]
    return suggestion(name, names, Message("options"))


def _option(name: str, node: Node, options: Mapping[str, Option]) -> Option:
    old = meant_at(node.key, name, options)
    entries = node.entries if isinstance(node, Table) else {"default": node}
    if any(isinstance(value, Broken) for value in entries.values()):
        raise Fault
    if old is None and not isinstance(node, Table):
        remedy = Message(
            '{suggestion} (a new option is written "{example}")',
            suggestion=_suggestion(name, options),
            example="{default: …}",
        )
        raise fault(
            "unknown-name", Message("there is no option {name} to set", name=quoted(name)), node.key, remedy
        )
    if old and isinstance(node, Null):
        return old._replace(fixed=True, drawn=False)
    if not _NAME.fullmatch(name) or name == _RESERVED:
        message = Message("{name} cannot be the name of an option", name=quoted(name))
        raise fault(
            "bad-name",
            message,
            node.key,
            Message("use small letters, digits and hyphens, and not {word}", word=_RESERVED),
        )
    default, note = entries.get("default"), entries.get("note")
    if not isinstance(default, Text):
        if old is None:
            raise fault(
                "missing-key",
                Message("option {name} has no default", name=quoted(name)),
                node.key,
                Message('add "default:"'),
            )
        default = Text(value=old.default, place=node.key, key=node.key)
    values = _values(entries, default, old)
    about = note.value if isinstance(note, Text) else old.note if old else ""
    option = Option(name, values, "", "", about, node.key, bounded=len(values) <= numbers.LARGEST)
    written = {default.value: default.place} | {v: n.key for v, n in entries_of(entries.get("when")).items()}
    for value, place in written.items():
        if option.match(value) is None:
            message = Message(
                "{value} is not a value of option {name}", value=quoted(value), name=quoted(name)
            )
            raise fault(
                "unknown-name", message, place, Message("it may be {choices}", choices=option.choices())
            )
    value = option.match(default.value) or ""
    option = _with_draw(option, entries.get("drawn"), old, options)
    if option.drawn and not option.bounded:
        raise fault(
            "missing-key",
            Message("option {name} is drawn from no values", name=quoted(name)),
            node.key,
            Message('add "values:"'),
        )
    is_listed = not node.key.source.bundled and not isinstance(entries.get("values"), Null | None)
    has_own_values = is_listed or bool(old and old.has_own_values)
    return option._replace(default=value, value=value, has_own_values=has_own_values)


def _with_draw(
    option: Option, drawn: Node | None, old: Option | None, options: Mapping[str, Option]
) -> Option:
    """The option with what its key `drawn` says or, without that key, with what it said before."""
    if isinstance(drawn, Text):
        return option._replace(drawn=TRUTHS[drawn.value.lower()])
    if not isinstance(drawn, Table):
        kept = old or option
        return option._replace(drawn=kept.drawn, unlike=kept.unlike, is_shown_at_once=kept.is_shown_at_once)
    unlike, shown = drawn.entries.get("unlike"), drawn.entries.get("shown")
    option = option._replace(
        drawn=True, is_shown_at_once=isinstance(shown, Text) and shown.value == "at-once"
    )
    if not isinstance(unlike, Text):
        return option
    other = meant_at(unlike.place, unlike.value, options)
    if other is None or other.name == option.name:
        message = Message("there is no earlier option {name}", name=quoted(unlike.value))
        raise fault("unknown-name", message, unlike.place, _suggestion(unlike.value, options))
    return option._replace(unlike=other.name)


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
    return tuple(dict.fromkeys([default.value, *entries_of(entries.get("when"))]))


def with_settings(
    options: Mapping[str, Option], settings: Mapping[str, object], glossary: Glossary
) -> dict[str, Option]:
    chosen = dict(options)
    free = [name for name, option in options.items() if not option.fixed]
    for key, given in settings.items():
        name = glossary.name_of("options", key.replace("_", "-"), free)
        if name not in free:
            raise ArgumentError(
                Message(
                    "unknown option {name}; {suggestion}",
                    name=quoted(key),
                    suggestion=suggestion(name, glossary.choices("options", name, free), Message("options")),
                )
            )
        usable = isinstance(given, str) or (isinstance(given, int) and abs(given) < _LARGEST_SETTING)
        value = (
            options[name].match(glossary.value_of(name, str(given), options[name].values)) if usable else None
        )
        if value is None:
            shown = quoted(str(given)) if usable else Message("this {type}", type=type(given).__name__)
            raise ArgumentError(
                Message(
                    "option {name} may be {choices}, not {given}",
                    name=Local(quoted(name), quoted(key)),
                    choices=options[name].choices(glossary),
                    given=shown,
                )
            )
        chosen[name] = options[name]._replace(value=value, given=True)
    return chosen


def changes(layer: Table, options: Mapping[str, Option]) -> Iterator[Table]:
    """What a file's `when` sections change at the options' present values, each as a layer of its own."""
    for index, (name, node) in enumerate(entries_of(layer.entries.get("options")).items(), start=1):
        option = meant_at(layer.place, name, options)
        for value, change in entries_of(entries_of(node).get("when")).items():
            if option and option.match(value) == option.value and not _gives_way(layer, option):
                lifted = _lifted(change, layer.place.layer + index)
                if isinstance(lifted, Table):
                    yield lifted


def _gives_way(layer: Table, option: Option) -> bool:
    """Whether this is a bundled file, and the option is at a value that a variant could have had before it."""
    source = layer.place.source
    return (
        option.has_own_values
        and source.bundled
        and is_later_value(files.bundled_name(source), option.name, option.value)
    )


def _lifted(node: Node, layer: int) -> Node:
    return rebuilt(
        node, lambda n: replace(n, place=n.place._replace(layer=layer), key=n.key._replace(layer=layer))
    )


def substituted(root: Table, options: Mapping[str, Option], findings: Findings) -> Table:
    """The document with each `$name` replaced by that option's value."""

    def substitute(node: Node) -> Node:
        if not isinstance(node, Text) or "$" not in node.value:
            return node
        values = {}
        for match in _MENTION.finditer(node.value):
            if (option := meant_at(node.place, match[1], options)) is None:
                place = within(node, match.start(), len(match[0]))
                message = Message("there is no option {name}", name=quoted(match[1]))
                with findings:
                    raise fault("unknown-name", message, place, _suggestion(match[1], options))
                return Broken(place=node.place, key=node.key)
            values[match[1]] = option.value
        settings = ", ".join(f"{name}={printable(values[name])}" for name in _MENTION.findall(node.value))
        value = _MENTION.sub(lambda match: values[match[1]], node.value)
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
