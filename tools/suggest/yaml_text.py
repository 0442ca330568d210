"""Changes values in YAML text, and leaves its comments and its layout as they are.

The text must be a mapping with plain line ends and without aliases or tags, as any ruleset that loads is.
Each change is read back, so a layout that is not understood is refused and never damaged.
"""

import json
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Any, TypeAlias

import yaml

from outplay import ArgumentError
from outplay.document.reader import MAY_BE_EMPTY
from outplay.document.yaml_loader import LOADER
from outplay.messages import Message

Value: TypeAlias = str | list["Value"] | dict[str, "Value"] | None
Path = tuple[str, ...]

_NULLS = ("null", "Null", "NULL", "~")
_PLAIN = re.compile(r"[\w$](?:[\w $.+=/()<>-]*[\w$.)])?")
_REST_OF_A_LINE = re.compile(r"[ \t]*(,?)[ \t]*(?:#.*)?\n")
_DIGITS = re.compile("([0-9]+(?:\\.[0-9]+)?)")
_BLOCK_DEPTH = 2
"""New mappings are written as blocks down to this depth, and in braces below it."""


class LayoutError(ArgumentError):
    """The text is laid out in a way that leaves no safe place for a change."""


def value_of(text: str) -> dict[str, Value]:
    """What the text says. Scalars stay text, and a key without a value has the empty text."""
    value = _value(_parsed(text).root)
    assert isinstance(value, dict)
    return value


def at(value: Value, path: Path) -> Value:
    """The value under some keys, or None if there is none."""
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def line_of_item(text: str, path: Path, index: int) -> int:
    """The line, counted from 1, on which an item of a list begins."""
    return int(_parsed(text).node_at(path).value[index].start_mark.line) + 1


def with_value(text: str, path: Path, value: Value) -> str:
    """The text with a value under some keys. A list keeps the lines of those items that stay in it."""
    return _checked(lambda: _put(_ended(text), path, value), _with(value_of(text), path, value), path)


def with_item(text: str, path: Path, item: Value) -> str:
    """The text with one more item at the end of a list, which need not exist yet."""
    items = at(value_of(text), path)
    return with_value(text, path, [*items, item] if isinstance(items, list) else [item])


def without(text: str, path: Path) -> str:
    """The text without an entry, and without the mappings that held nothing else.

    Its comments stay, and so does a section that begins with comments, if it may be empty.
    """
    before = value_of(text)
    holder = at(before, path[:-1])
    if not isinstance(holder, dict) or path[-1] not in holder:
        return text
    parsed = _parsed(_ended(text))
    stays = len(path) == 2 and path[0] in MAY_BE_EMPTY and parsed.begins_with_a_comment(path[0])
    if len(holder) == 1 and len(path) > 1 and not stays:
        return without(text, path[:-1])
    node, index = parsed.node_at(path[:-1]), list(holder).index(path[-1])
    rest: Value = {key: value for key, value in holder.items() if key != path[-1]} or ""
    return _checked(lambda: parsed.without(node, index), _with(before, path[:-1], rest), path)


def commented_out(text: str, path: Path, indexes: Collection[int], mark: str) -> str:
    """The text with a mark, which starts a comment, before each line of some items of a list in block style."""
    before = value_of(text)
    items = at(before, path)
    assert isinstance(items, list)
    rest: Value = [item for index, item in enumerate(items) if index not in indexes] or ""
    parsed = _parsed(_ended(text))
    return _checked(
        lambda: parsed.with_marks(parsed.node_at(path), indexes, mark), _with(before, path, rest), path
    )


def in_flow_style(value: Value) -> str:
    """A value as YAML on one line."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{in_flow_style(k)}: {in_flow_style(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(in_flow_style, value)) + "]"
    if value is None:
        return "null"
    if _PLAIN.fullmatch(value) and value not in _NULLS:
        return value
    return json.dumps(value, ensure_ascii=not value.isprintable())


def _ended(text: str) -> str:
    return text.removesuffix("\n") + "\n"


def _with(old: Value, path: Path, value: Value) -> Value:
    if not path:
        return value
    entries = old if isinstance(old, dict) else {}
    return entries | {path[0]: _with(entries.get(path[0]), path[1:], value)}


def _checked(change: Callable[[], str], expected: Value, path: Path) -> str:
    """The changed text, if it says what is expected."""
    with suppress(yaml.YAMLError, ValueError):  # A colon or a line end may not be where it was looked for.
        if _value(_parsed(text := change()).root) == expected:
            return text
    raise LayoutError(
        Message('this layout has no safe place for a change to "{key}"; make it by hand', key=": ".join(path))
    )


def _put(text: str, path: Path, value: Value) -> str:
    parsed = _parsed(text)
    holder = parsed.root
    for depth, name in enumerate(path, start=1):
        entry = next((entry for entry in holder.value if entry[0].value == name), None)
        if entry is None:
            return parsed.with_entry(holder, name, _with(None, path[depth:], value), depth)
        key, node = entry
        if depth == len(path):
            break
        if not (isinstance(node, yaml.MappingNode) and node.value):
            return parsed.with_other_value(holder, key, node, _with(None, path[depth:], value), depth)
        holder = node
    old = _value(node)
    if old == value:
        return text
    if isinstance(old, list) and isinstance(value, list) and old and value:
        if not node.flow_style:
            return parsed.with_items(node, value)
        return parsed.rearranged(node, value) or _with_flow_items(text, path, old, value)
    if isinstance(old, str) and isinstance(value, str) and (changed := parsed.with_numbers(node, value)):
        return changed
    return parsed.with_other_value(holder, key, node, value, len(path))


def _with_flow_items(text: str, path: Path, old: list[Value], new: list[Value]) -> str:
    """Inserts and removes single items, from the last to the first so that the indexes hold."""
    steps = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), autojunk=False).get_opcodes()
    for step, start, end, first, last in reversed(steps):
        if step == "equal":
            continue
        for item in reversed(new[first:last]):
            parsed = _parsed(text)
            text = parsed.with_flow_part(parsed.node_at(path), end, in_flow_style(item))
        for index in reversed(range(start, end)):
            parsed = _parsed(text)
            text = parsed.without(parsed.node_at(path), index)
    return text


def _value(node: Any) -> Value:
    if isinstance(node, yaml.MappingNode):
        return {key.value: _value(value) for key, value in node.value}
    if isinstance(node, yaml.SequenceNode):
        return [_value(item) for item in node.value]
    return None if not node.style and node.value in _NULLS else str(node.value)


def _flat(items: list[Value]) -> list[Value]:
    return [each for item in items for each in (item if isinstance(item, list) else [item])]


def _scalars(node: Any) -> Iterator[Any]:
    if isinstance(node, yaml.ScalarNode):
        yield node
    else:
        for child in node if isinstance(node, tuple) else node.value:
            yield from _scalars(child)


@lru_cache(maxsize=8)
def _parsed(text: str) -> "_Parsed":
    return _Parsed(text)


class _Parsed:
    """A text with its nodes. Each method that changes something returns the whole new text."""

    def __init__(self, text: str) -> None:
        self._text = text
        self.root: Any = yaml.compose(text, LOADER)
        self._line_starts = [0, *(match.end() for match in re.finditer("\n", text))]

    def node_at(self, path: Path) -> Any:
        node = self.root
        for name in path:
            node = next(value for key, value in node.value if key.value == name)
        return node

    def begins_with_a_comment(self, section: str) -> bool:
        key, node = next(entry for entry in self.root.value if entry[0].value == section)
        return not node.flow_style and "#" in self._text[self._end(key) : self._start(node)]

    def with_entry(self, holder: Any, name: str, value: Value, depth: int) -> str:
        """Adds an entry at the end of a mapping, or else before the file's examples."""
        if holder.flow_style:
            return self.with_flow_part(holder, len(holder.value), in_flow_style({name: value})[1:-1])
        column = holder.value[0][0].start_mark.column
        lines = f"{' ' * column}{in_flow_style(name)}:{self._as_a_block(value, column, depth)}\n"
        if depth > 1:
            return self._spliced(self._line_end(self._end(holder)), lines)
        gap = "\n" if "\n\n" in self._text.strip("\n") else ""
        names = [key.value for key, _ in holder.value]
        last = holder.value[names.index("examples") - 1 if "examples" in names else -1]
        return self._spliced(self._past_indented_comments(self._end(last), column), gap + lines)

    def with_other_value(self, holder: Any, key: Any, node: Any, value: Value, depth: int) -> str:
        start, end = self._start(node), self._end(node)
        is_block = not (isinstance(node, yaml.ScalarNode) or node.flow_style)
        is_empty = _value(node) in ("", None, [], {})
        column = key.start_mark.column
        block = self._as_a_block(value, column, depth)
        if holder.flow_style or not (is_block or (is_empty and block.startswith("\n"))):
            kept = self._comments(node, start, end, column)
            head = self._text[:start] + (" " if start == end else "") + in_flow_style(value)
            line_end = self._line_end(end + 1)
            return head + self._text[end:line_end] + kept + self._text[line_end:]
        colon = self._text.index(":", self._end(key)) + 1
        if is_block:
            line_end = self._line_end(end)
            kept = self._comments(node, colon, line_end, column)
            return f"{self._text[:colon]}{block}\n{kept}{self._text[line_end:]}"
        after = self._past_indented_comments(max(end, colon), column)
        if start == end:
            return self._spliced(after, f"{block[1:]}\n")
        return f"{self._text[:start].rstrip(' ')}{self._text[end:after]}{block[1:]}\n{self._text[after:]}"

    def with_numbers(self, node: Any, value: str) -> str | None:
        """Keeps the quotes and the lines of a scalar. None unless only its numbers change."""
        start, end = self._start(node), self._end(node)
        old, new, pieces = (_DIGITS.split(each) for each in (node.value, value, self._text[start:end]))
        if old[::2] != new[::2] or old[1::2] != pieces[1::2]:
            return None
        pieces[1::2] = new[1::2]
        return self._text[:start] + "".join(pieces) + self._text[end:]

    def rearranged(self, node: Any, items: list[Value]) -> str | None:
        """Keeps the spaces and the lines of a list between brackets. None unless only order and grouping change."""
        groups = (item.value if isinstance(item, yaml.SequenceNode) else [item] for item in node.value)
        leaves = [leaf for group in groups for leaf in group]
        start, end = self._start(node), self._end(node)
        is_alike = sorted(repr(_value(leaf)) for leaf in leaves) == sorted(map(repr, _flat(items)))
        if not (leaves and is_alike) or [] in items or self._comments(node, start, end, 0):
            return None
        spelled = {repr(_value(leaf)): self._text[self._start(leaf) : self._end(leaf)] for leaf in leaves}
        words = []
        for item in items:
            some = [spelled[repr(each)] for each in _flat([item])]
            if isinstance(item, list):
                some[0] = "[" + some[0]
                some[-1] += "]"
            words += some
        bounds = [start, *(bound for leaf in leaves for bound in (self._start(leaf), self._end(leaf))), end]
        gaps = [re.sub(r"[][]", "", self._text[a:b]) for a, b in zip(bounds[::2], bounds[1::2], strict=True)]
        inside = "".join(gap + word for gap, word in zip(gaps, [*words, ""], strict=True))
        return f"{self._text[:start]}[{inside}]{self._text[end:]}"

    def with_marks(self, node: Any, indexes: Collection[int], mark: str) -> str:
        if node.flow_style:
            raise ValueError("the items share their lines with the brackets")
        text, indent = self._text, re.compile(rf"^ {{0,{node.start_mark.column}}}(?=.)", re.M)
        for item in (node.value[index] for index in sorted(indexes, reverse=True)):
            start, end = self._line_start(self._start(item)), self._line_end(self._end(item))
            text = text[:start] + indent.sub(lambda found: found[0] + mark, text[start:end]) + text[end:]
        return text

    def with_items(self, node: Any, items: list[Value]) -> str:
        """Rewrites a list in block style. An item takes its comments with it, and one that goes leaves them."""
        column = node.start_mark.column
        ends = [self._line_end(self._end(item)) for item in node.value]
        starts = [self._line_starts[node.start_mark.line], *ends]
        spare = dict(enumerate(map(_value, node.value)))
        lines = []
        for item in items:
            index = next((index for index, old in spare.items() if old == item), None)
            if index is None:
                lines.append(f"{' ' * column}- {in_flow_style(item)}\n")
            else:
                del spare[index]
                lines.append(self._text[starts[index] : ends[index]])
        lines += (self._comments(node, starts[index], ends[index], column) for index in spare)
        return self._text[: starts[0]] + "".join(lines) + self._text[ends[-1] :]

    def with_flow_part(self, holder: Any, index: int, part: str) -> str:
        """Inserts an item or an entry between brackets. Where each has a line of its own, so has the new one."""
        if not holder.value:
            return self._spliced(self._start(holder) + 1, part)
        neighbour = holder.value[max(index - 1, 0)]
        start, end = self._start(neighbour), self._end(neighbour)
        indent = self._text[self._line_start(start) : start]
        if index == 0:
            return self._spliced(start, f"{part}, " if indent.strip() else f"{part},\n{indent}")
        rest = _REST_OF_A_LINE.match(self._text, end)
        if indent.strip() or not rest:
            return self._spliced(end, f", {part}")
        line = f"{'' if rest[1] else ','}{rest[0]}{indent}{part}{rest[1]}\n"
        return self._text[:end] + line + self._text[rest.end() :]

    def without(self, holder: Any, index: int) -> str:
        """Removes an entry of a mapping, or an item between brackets."""
        part = holder.value[index]
        start, end = self._start(part), self._end(part)
        line_start = self._line_start(start)
        if not holder.flow_style:
            line_end = self._line_end(end)
            kept = self._comments(part, start, line_end, start - line_start)
            head, tail = self._text[:line_start], self._text[line_end:]
            following = [key.value for key, _ in holder.value[index + 1 : index + 2]]
            ends_a_paragraph = following in ([], ["examples"]) or tail.startswith("\n")
            if holder is self.root and head.endswith("\n\n") and ends_a_paragraph and not kept:
                head = head[:-1]
            return head + kept + tail
        kept = self._comments(part, start, end, start - line_start)
        if comma := re.compile(r"\s*, *").match(self._text, end):
            end = comma.end()
        elif index and self._text[self._end(holder.value[index - 1]) : start].strip() == ",":
            start = self._end(holder.value[index - 1])
        line_start, line_end = self._line_start(start), self._line_end(end + 1)
        line = self._text[line_start:start] + self._text[end:line_end]
        line = line.rstrip() + "\n" if line.strip() else ""
        return self._text[:line_start] + line + kept + self._text[line_end:]

    def _as_a_block(self, value: Value, column: int, depth: int) -> str:
        """What follows the colon of a key in this column."""
        column += self._indent_step()
        start = "\n" + " " * column
        if depth < _BLOCK_DEPTH and isinstance(value, dict) and value:
            entries = ((in_flow_style(k), self._as_a_block(v, column, depth + 1)) for k, v in value.items())
            return "".join(f"{start}{key}:{rest}" for key, rest in entries)
        if depth <= _BLOCK_DEPTH and isinstance(value, list) and any(isinstance(v, dict) for v in value):
            return "".join(f"{start}- {in_flow_style(item)}" for item in value)
        return f" {in_flow_style(value)}"

    def _indent_step(self) -> int:
        blocks = (e for e in self.root.value if not (isinstance(e[1], yaml.ScalarNode) or e[1].flow_style))
        return next(filter(None, (v.start_mark.column - k.start_mark.column for k, v in blocks)), 2)

    def _comments(self, node: Any, start: int, end: int, column: int) -> str:
        """The comments in a stretch of a node's text, each as a line."""
        stretch = list(self._text[start:end])
        for scalar in _scalars(node):
            for index in range(max(self._start(scalar), start), min(self._end(scalar), end)):
                stretch[index - start] = " "
        return "".join(f"{' ' * column}{comment}\n" for comment in re.findall("#.*", "".join(stretch)))

    def _past_indented_comments(self, index: int, column: int) -> int:
        comments = re.compile(rf"(?: {{{column + 1},}}#.*\n)*").match(self._text, self._line_end(index))
        assert comments
        return comments.end()

    def _start(self, node: Any) -> int:
        return self._index((node[0] if isinstance(node, tuple) else node).start_mark)

    def _end(self, node: Any) -> int:
        """Where the last value of a node or an entry ends. A block's own mark lies past the comments after it."""
        while isinstance(node, tuple) or not (isinstance(node, yaml.ScalarNode) or node.flow_style):
            node = node[1] if isinstance(node, tuple) else node.value[-1]
        end = self._index(node.end_mark)
        return len(self._text[:end].rstrip()) if getattr(node, "style", "") in ("|", ">") else end

    def _index(self, mark: Any) -> int:
        return int(self._line_starts[min(mark.line, len(self._line_starts) - 1)] + mark.column)

    def _line_start(self, index: int) -> int:
        return self._text.rfind("\n", 0, index) + 1

    def _line_end(self, index: int) -> int:
        """Just past the end of the line that holds the character before this index."""
        return self._text.index("\n", index - 1) + 1

    def _spliced(self, index: int, addition: str) -> str:
        return self._text[:index] + addition + self._text[index:]
