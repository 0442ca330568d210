"""Holds one file against the JSON Schema, and says what is wrong in a player's words."""

import json
import re
import zlib
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from outplay import messages, resources
from outplay.document import yaml_faults
from outplay.document.nodes import Broken, Items, Node, Table, Text
from outplay.messages import (
    Message,
    Phrase,
    closest,
    did_you_mean,
    listed,
    printable,
    quoted,
    suggestion,
    with_remedy,
)
from outplay.problems import Findings, Place, Source, fault

if TYPE_CHECKING:
    from jsonschema import Draft202012Validator, ValidationError

_NOT_NULL = ("none", "nil", "false", "no", "off")
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,17}")
_PASSES = 4


class _SchemaTitle(Message):
    """A `title` in the schema, which names a kind of value. Its translation has it as a template with no places."""

    def __init__(self, title: str) -> None:
        super().__init__(title.replace("{", "{{").replace("}", "}}"))


def stamp(source: Source) -> str:
    """A checksum of the file and the schema together."""
    return f"{zlib.crc32((_schema_text() + source.text).encode()):08x}"


def is_stamped(source: Source) -> bool:
    """Whether this is a bundled file, as it was when the tests checked it."""
    return source.bundled and stamp(source) in resources.read("rulesets", "checked.txt").split()


def check(root: Table, findings: Findings) -> None:
    """Report what the schema refuses, and mend or mark it in place so that the rest can still be read."""
    source = root.place.source
    # Importing jsonschema takes longer than all the rest of a command. The tests hold each bundled file
    # against the schema, and checked.txt has their stamps, so a file that was edited is checked again.
    if is_stamped(source):
        return
    for passes_left in reversed(
        range(_PASSES)
    ):  # a mended key brings its value under the schema, which takes another pass
        errors = list(_validator().iter_errors(_as_json(root)))
        mended = [_report(error, root, findings, mend=passes_left > 0) for error in errors]
        if not any(mended):
            break


@cache
def _schema_text() -> str:
    return resources.read("rulesets", "schema.json")


@cache
def _validator() -> "Draft202012Validator":
    from jsonschema import Draft202012Validator

    return Draft202012Validator(json.loads(_schema_text()))


def _as_json(node: Node) -> Any:
    if isinstance(node, Table):
        return {key: _as_json(value) for key, value in node.entries.items()}
    if isinstance(node, Items):
        return [_as_json(item) for item in node.items]
    if not isinstance(node, Text):
        return None
    return int(node.value) if node.plain and _INTEGER.fullmatch(node.value) else node.value


def _report(error: "ValidationError", root: Table, findings: Findings, mend: bool) -> bool:
    """Record one error. True if a misspelt key was put right."""
    path = list(error.absolute_path)
    parent, node = _follow(root, path)
    if isinstance(node, Broken):
        return False
    schema: Any = error.schema
    if error.validator == "additionalProperties" and isinstance(node, Table):
        return _unknown_keys(node, list(schema["properties"]), path, findings, mend)
    if error.validator == "type" and isinstance(parent, Table) and _is_misspelt_key_of_wilds(path, schema):
        kinds = [key for key in parent.entries if key != path[-1]]
        return _unknown_keys(
            parent, list(dict.fromkeys([*schema["properties"], *kinds])), path[:-1], findings, mend
        )
    with findings:
        slip = yaml_faults.typing_slip(node.place) if isinstance(node, Text) else None
        raise slip or fault("wrong-type", *_complaint(schema, node, path))
    broken = Broken(place=node.place, key=node.key)
    if isinstance(parent, Table):
        parent.entries[str(path[-1])] = broken
    elif isinstance(parent, Items):
        parent.items[int(path[-1])] = broken
    return False


def _is_misspelt_key_of_wilds(path: list[str | int], schema: dict[str, Any]) -> bool:
    """Any unknown key under `wilds` names a kind, so a slip shows up as a kind that is no set of keys."""
    keys = list(schema.get("properties", ()))
    return path[-2:-1] == ["wilds"] and "stand-for" in keys and closest(str(path[-1]), keys) is not None


def _follow(root: Table, path: Sequence[str | int]) -> tuple[Node, Node]:
    parent: Node = root
    node: Node = root
    for step in path:
        if isinstance(node, Table):
            parent, node = node, node.entries[str(step)]
        elif isinstance(node, Items):
            parent, node = node, node.items[int(step)]
    return parent, node


def _complaint(
    schema: dict[str, Any], node: Node, path: Sequence[str | int]
) -> tuple[Phrase, Place, messages.Text]:
    """The message, the place and the remedy for a value of the wrong kind."""
    subject: messages.Text = quoted(next(str(step) for step in reversed(path) if isinstance(step, str)))
    if isinstance(path[-1], int):
        subject = Message("an item of {key}", key=subject)
    kinds = {Table: Message("a set of keys"), Items: Message("a list")}
    given = quoted(node.value) if isinstance(node, Text) else kinds.get(type(node), "null")
    choices = [choice for choice in schema.get("enum", ()) if isinstance(choice, str)]
    remedy: messages.Text
    if isinstance(node, Text) and (match := closest(node.value, choices)):
        remedy = did_you_mean(quoted(match))
    elif isinstance(node, Text) and node.value.lower() in _NOT_NULL and "null" in schema.get("type", ()):
        remedy = Message("to delete it, write null")
    else:
        remedy = Message("for example: {example}", example=_as_yaml(_example(schema, path[-1])))
        if (
            isinstance(node, Text)
            and not node.value.isascii()
            and {"object", "null"} <= {*schema.get("type", ())}
        ):
            remedy = with_remedy(remedy, Message("to delete it, write null"))
    expected = _SchemaTitle(schema["title"]) if "title" in schema else listed(choices, "or")
    message = Message(
        "{subject} must be {expected}, not {given}", subject=subject, expected=expected, given=given
    )
    return message, node.place, remedy


def _example(schema: dict[str, Any], key: str | int) -> Any:
    """The key's own example, where it shares its kind of value with other keys."""
    whole = json.loads(_schema_text())
    for holder in (whole, *whole["$defs"].values()):
        about = holder.get("properties", {}).get(key, {})
        if whole["$defs"].get(about.get("$ref", "").rpartition("/")[2]) == schema:
            return about["examples"][0]
    return schema["examples"][0]


def _as_yaml(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_as_yaml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_as_yaml, value)) + "]"
    return value if isinstance(value, str) else json.dumps(value)


def _unknown_keys(
    table: Table, known: list[str], path: list[str | int], findings: Findings, mend: bool
) -> bool:
    where = printable(".".join(step for step in path if isinstance(step, str)))
    mended = False
    for key in [key for key in table.entries if key not in known]:
        value = table.entries.pop(key)
        if isinstance(value, Broken):
            continue
        remedy: messages.Text = suggestion(key, known, Message("keys here"))
        match = closest(key, known)
        section = _empty_key_above(table, value.key, known)
        if path[:1] == ["examples"] and key == "deals":
            remedy = Message('give the example "previous-places", which makes "deals" 1')
        elif section and match in (None, section):
            remedy = Message("indent it, so that it stands under {key}", key=quoted(f"{section}:"))
            match = None
        elif not match and (homes := _homes(key, path)):
            remedy = Message("it belongs {places}, so check its indentation", places=listed(homes, "or"))
        elif not match and not path and isinstance(value, Table):
            remedy = Message(
                'if it is a combination, indent it under "combinations:"; {suggestion}', suggestion=remedy
            )
        if not (match or section or key.isascii()):
            remedy = with_remedy(Message("keys are written in English"), remedy)
        with findings:
            slip = None if key.isascii() else yaml_faults.typing_slip(value.key)
            if where:
                message = Message("unknown key {key} in {section}", key=quoted(key), section=where)
            else:
                message = Message("unknown key {key}", key=quoted(key))
            raise slip or fault("unknown-key", message, value.key, remedy)
        if mend and match and match not in table.entries:
            table.entries[match] = value
            mended = True
        else:
            table.damaged = True
    return mended


def _empty_key_above(table: Table, place: Place, known: list[str]) -> str | None:
    """The nearest known key above a place, if it has no value. The line was probably meant to stand under it."""
    empty = {key.value: key.place for key in table.empty_keys}
    places = {key: node.key for key, node in table.entries.items()} | empty
    above = [key for key in places if key in known and places[key].line < place.line]
    nearest = max(above, key=lambda key: places[key].line, default=None)
    return nearest if nearest in empty else None


def _homes(key: str, path: list[str | int]) -> list[Phrase]:
    """The other places where the schema has this key, if wrong indentation could have brought it from there."""
    if path[:1] in (["beats"], ["ladders"]):
        return []
    schema = json.loads(_schema_text())
    homes: list[Phrase] = [Message("at the top of the file")] if key in schema["properties"] else []
    if path[:1] == ["examples"]:
        return homes
    for part in ("deck", "combination", "kickers", "play", "deal", "auction", "score", "match", "wilds"):
        if key in schema["$defs"][part]["properties"]:
            homes.append(
                Message("in a combination")
                if part == "combination"
                else Message("under {key}", key=quoted(part))
            )
    return homes
