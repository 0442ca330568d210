"""YAML's complaints in plain words, with the likely cause."""

import re

import yaml

from outplay import limits
from outplay.document.nodes import Node, Text
from outplay.messages import quoted
from outplay.problems import Fault, Place, fault

_WIDE = {"：": "colon", "，": "comma", "｛": "brace", "｝": "brace", "【": "bracket", "】": "bracket"}
_WIDE |= {"［": "bracket", "］": "bracket", "\u3000": "space", "＃": "number sign"}
_NARROW = dict(zip(_WIDE, ":,{}[][] #", strict=True))

_CAUSES = (
    ("expected ',' or '}'", 'the "{" here is never closed, or lacks a comma',
     'close it with "}", and put commas between its entries'),
    ("expected ',' or ']'", 'the "[" here is never closed',
     'close it with "]", and put commas between its items'),
    ("quoted scalar", "the quotation here is not closed, or has a stray backslash",
     "close it, or use single quotes"),
    ("expected ':'", "this line has no colon after its key", 'write "key: value"'),
    ("mapping values are not", "this colon cannot start a value here",
     "check the indentation of this line and the one above, and put quotes around text that has a colon"),
    ("while parsing a block", "this line does not fit under the lines above",
     "line it up with its neighbours, and remove anything after a closing bracket"),
    ("while scanning an a", 'a value cannot start with "*" or "&"', "put the text in quotes"),
    ("cannot start any token", "a value cannot start with this character", "put the text in quotes"),
    ("node content", "a value is missing here", "check the commas and that every bracket is closed"),
)  # fmt: skip


def explain(error: yaml.YAMLError, start: Place) -> Fault:
    marks = [mark for name in ("problem_mark", "context_mark") if (mark := getattr(error, name, None))]
    places = [_clamped(start, mark.line + 1, mark.column + 1) for mark in marks] or [start]
    line = places[0].line
    for number in (line, places[-1].line, line - 1):
        if found := typing_slip(start._replace(line=max(1, number))):
            return found
    said = f"{getattr(error, 'context', '')} {getattr(error, 'problem', '')}"
    if "depth" in said:
        return too_deep(places[0])
    for words, message, remedy in _CAUSES:
        if words in said:
            at_opening = "closed" in message or "no colon" in message
            return fault("yaml-syntax", message, places[-1] if at_opening else places[0], remedy)
    return fault(
        "yaml-syntax", "this is not valid YAML", places[0], "check the indentation, brackets and quotes"
    )


def _clamped(start: Place, line: int, column: int) -> Place:
    lines = start.source.text.rstrip("\n").split("\n")
    if line > len(lines):
        line, column = len(lines), len(lines[-1]) + 1
    return start._replace(line=line, column=column)


def typing_slip(place: Place) -> Fault | None:
    """A tab, full-width punctuation or a colon without its space on this line, outside free text."""
    line = place.source.text.split("\n")[place.line - 1]
    line = re.split(r"(?:^|\s)#|\b(?:title|note|why|local-name): |[\"']", line)[0]

    def at(index: int) -> Place:
        return place._replace(column=index + 1, width=1)

    if match := re.match(r" *\t", line):
        return fault(
            "yaml-syntax", "this line is indented with a tab", at(match.end() - 1), "indent with spaces"
        )
    if "\xa0" in line:
        message = "this line has no-break spaces, as web pages use"
        return fault("yaml-syntax", message, at(line.index("\xa0")), "type ordinary spaces in their place")
    if line.startswith("```"):
        return fault(
            "yaml-syntax", "this is the fence of a Markdown code block", at(0), "delete both fence lines"
        )
    for index, character in enumerate(line):
        if character in _WIDE:
            message = f'"{character}" is a full-width {_WIDE[character]}, which YAML does not read'
            narrow = _NARROW[character] + " " * (character in "：，")
            return fault("yaml-syntax", message, at(index), f'type "{narrow}" instead')
    if match := re.search(r"[\w-]:[^\s/\\]", line):
        return fault(
            "yaml-syntax", "this colon has no space after it", at(match.start() + 1), "add the space"
        )
    return None


def too_deep(place: Place) -> Fault:
    message = f"this is nested deeper than the limit of {limits.RULESET_NESTING} levels"
    return fault("too-large", message, place, "check the brackets and the indentation")


def control_character(start: Place, index: int) -> Fault:
    lines = start.source.text[:index].split("\n")
    message = f"the control character {quoted(start.source.text[index])} cannot be in a ruleset"
    place = start._replace(line=len(lines), column=len(lines[-1]) + 1)
    return fault("yaml-syntax", message, place, "remove it, and check that this is a text file")


def not_a_mapping(root: Node) -> Fault:
    message = 'a ruleset is a set of "key: value" lines, and this file is not'
    return typing_slip(root.place) or fault("wrong-type", message, root.place, 'start it with "extends:"')


def no_value(key: Text) -> Fault:
    remedy = 'give it one, indent the lines that belong under it, or write "null" to delete it'
    if key.place.source.text.split("\n")[key.place.line - 1][: key.place.column - 1].rstrip().endswith(","):
        remedy = 'inside "{ }" a comma starts a new key, so put spaces between cards, and quotes around text'
    return typing_slip(key.place) or fault(
        "missing-value", f"{quoted(key.value)} has no value", key.place, remedy
    )
