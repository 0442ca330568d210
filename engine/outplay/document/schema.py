"""Holds one file against the JSON Schema, and says what is wrong in a player's words."""

import json
import re
import zlib
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from outplay import resources
from outplay.document import yaml_faults
from outplay.document.nodes import Broken, Items, Node, Table, Text
from outplay.messages import closest, printable, quoted
from outplay.phrases import listed, suggestion
from outplay.problems import Findings, Source, fault

if TYPE_CHECKING:
    from jsonschema import Draft202012Validator, ValidationError

_NOT_NULL = ("none", "nil", "false", "no", "off")
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,17}")


def stamp(source: Source) -> str:
    """Changes when the file or the schema does."""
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
    for _ in range(4):  # a mended key brings its value under the schema, which takes another pass
        errors = list(_validator().iter_errors(_as_json(root)))
        mended = [_report(error, root, findings, mend=_ < 3) for error in errors]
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
    with findings:
        slip = yaml_faults.typing_slip(node.place) if isinstance(node, Text) else None
        raise slip or fault("wrong-type", *_complaint(schema, node, path))
    broken = Broken(place=node.place, key=node.key)
    if isinstance(parent, Table):
        parent.entries[str(path[-1])] = broken
    elif isinstance(parent, Items):
        parent.items[int(path[-1])] = broken
    return False


def _follow(root: Table, path: Sequence[str | int]) -> tuple[Node, Node]:
    parent: Node = root
    node: Node = root
    for step in path:
        if isinstance(node, Table):
            parent, node = node, node.entries[str(step)]
        elif isinstance(node, Items):
            parent, node = node, node.items[int(step)]
    return parent, node


def _complaint(schema: dict[str, Any], node: Node, path: Sequence[str | int]) -> tuple[str, Any, str]:
    subject = quoted(next(str(step) for step in reversed(path) if isinstance(step, str)))
    if isinstance(path[-1], int):
        subject = f"an item of {subject}"
    kinds = {Table: "a set of keys", Items: "a list"}
    given = quoted(node.value) if isinstance(node, Text) else kinds.get(type(node), "null")
    choices = [choice for choice in schema.get("enum", ()) if isinstance(choice, str)]
    if isinstance(node, Text) and (match := closest(node.value, choices)):
        remedy = f"did you mean {quoted(match)}?"
    elif isinstance(node, Text) and node.value.lower() in _NOT_NULL and "null" in schema.get("type", ()):
        remedy = "to delete it, write null"
    else:
        remedy = f"for example: {_as_yaml(_example(schema, path[-1]))}"
    expected = schema.get("title") or listed(choices, "or")
    return f"{subject} must be {expected}, not {given}", node.place, remedy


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
        remedy = suggestion(key, known, "keys here")
        match = closest(key, known)
        if not match and path[:1] not in (["beats"], ["ladders"]) and (homes := _homes(key)):
            remedy = f"it belongs {listed(homes, 'or')}, so check its indentation"
        elif not match and not path and isinstance(value, Table):
            remedy = f'if it is a combination, indent it under "combinations:"; {remedy}'
        with findings:
            slip = None if key.isascii() else yaml_faults.typing_slip(value.key)
            message = f"unknown key {quoted(key)}" + (f" in {where}" if where else "")
            raise slip or fault("unknown-key", message, value.key, remedy)
        if mend and match and match not in table.entries:
            table.entries[match] = value
            mended = True
        else:
            table.damaged = True
    return mended


def _homes(key: str) -> list[str]:
    """The other places where the schema has this key."""
    schema = json.loads(_schema_text())
    homes = ["at the top of the file"] * (key in schema["properties"])
    parts = {"deck": 'under "deck"', "combination": "in a combination", "kickers": 'under "kickers"'}
    parts |= {part: f'under "{part}"' for part in ("play", "deal", "auction", "score", "match", "wilds")}
    return homes + [home for part, home in parts.items() if key in schema["$defs"][part]["properties"]]
