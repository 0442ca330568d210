"""Finds ruleset files, bundled or a user's own, and reads their text."""

import os
from functools import cache

from outplay import encoding, limits, resources
from outplay.document import reader
from outplay.document.glossary import GAME, Glossary, folded
from outplay.document.nodes import Node, Text
from outplay.document.released import BUNDLED, is_released
from outplay.errors import ArgumentError, UnknownRulesetError
from outplay.messages import (
    Message,
    Phrase,
    closest,
    did_you_mean,
    listed,
    quoted,
    suggestion,
    system_cause,
    with_remedy,
)
from outplay.problems import Findings, Place, Source, fault

SUFFIXES = (".yaml", ".yml")


class _CannotOpen(Exception):
    def __init__(self, cause: Phrase, remedy: Phrase | None = None) -> None:
        super().__init__(cause, remedy)
        self.cause = cause
        self.remedy = remedy


@cache
def bundled_paths() -> dict[str, str]:
    """The file of each bundled game, by the game's name."""
    found: dict[str, str] = {}
    for folder, _, files in os.walk(resources.folder("rulesets")):
        found |= {_stem(name): os.path.join(folder, name) for name in files if name.endswith(".yaml")}
    return dict(sorted(found.items()))


def bundled_path(name: str) -> str | None:
    """The file of the bundled game that has this name, or this title in another script."""
    name = name.removeprefix(BUNDLED)
    if name.isascii() or name.endswith(SUFFIXES):  # A file's name is no title, so no ruleset need be read.
        return bundled_paths().get(name)
    return next((path for title, path in bundled_titles(name).items() if folded(title) == folded(name)), None)


def bundled_titles(containing: str = "") -> dict[str, str]:
    """The file of each translated title of a bundled game. Only the files that contain some text are parsed."""
    found: dict[str, str] = {}
    containing = folded(containing)
    for path in bundled_paths().values():
        source = _read(path, bundled=True)
        if containing in folded(source.text):
            found |= dict.fromkeys(Glossary([reader.read(source, 0, Findings())]).words_for(*GAME), path)
    return found


def bundled_name(source: Source) -> str:
    """The name of the game in a bundled file."""
    return _stem(source.path)


def name_in_a_record(source: Source) -> str:
    """The shortest name that opens a bundled file, whatever files a user has."""
    name = bundled_name(source)
    return name if is_released(name) else BUNDLED + name


def name_of_a_file(path: str, folder: str) -> str:
    """The path as a file in the folder gives it, spelled so that it is not taken for the name of a bundled game."""
    try:
        path = os.path.relpath(path, folder)
    except ValueError:  # On Windows, no relative path leads to another drive.
        path = os.path.abspath(path)
    path = path.replace(os.sep, "/")
    return f"./{path}" if bundled_path(path) else path


def is_reserved(name: str) -> bool:
    """Whether a name means a bundled game, whatever files a user has."""
    return is_released(name) or (name.startswith(BUNDLED) and bundled_path(name) is not None)


def file_at(path: str, other_than: str | None = None) -> str | None:
    """The file at a path, which may lack its suffix."""
    found = filter(os.path.isfile, (path, *(path + suffix for suffix in SUFFIXES)))
    return next((file for file in found if not (other_than and _is_same(file, other_than))), None)


def lasting_path(source: Source, extends: Node | None) -> str:
    """An absolute path that opens a ruleset again. It keeps a link only if the parent is found through it."""
    if source.name:
        return source.path
    if isinstance(extends, Text) and _parent_beside_link(extends.value.strip(), source.path):
        return os.path.abspath(source.path)
    return os.path.realpath(source.path)


def open_source(name: "str | os.PathLike[str]", folder: str | None = None) -> Source:
    """The ruleset with this bundled name or path.

    `folder` is for a name that was read from a file: a path is then relative to it, and a pipe is refused.
    """
    try:
        return _open(name, folder)
    except _CannotOpen as error:
        raise UnknownRulesetError(with_remedy(error.cause, error.remedy or "")) from None


def read_source(path: str) -> Source:
    """The text of a user's file that is known to be there."""
    try:
        return _read(path, bundled=False)
    except _CannotOpen as error:
        raise ArgumentError(error.cause) from None


def open_parent(extends: Text) -> Source:
    """The ruleset that an `extends` names. A path is relative to the real file or, failing that, to a link to it."""
    name, child = extends.value.strip(), extends.place.source
    try:
        if child.name:
            return _parent_of_text(name, child)
        if child.bundled and name in bundled_paths():
            return _open(BUNDLED + name, None)
        if path := _parent_beside_link(name, child.path):
            return _read(path, bundled=False)
        return _open(name, _real_folder(child.path), child.path)
    except _CannotOpen as error:
        raise fault(
            "unknown-ruleset", error.cause, extends.place, error.remedy or Message("name a file")
        ) from None


def text_source(text: str) -> Source:
    """Rules that are given as text. They are as limited in size as a file."""
    source = Source("<text>", "", name="rules")
    if len(text) > limits.RULESET_BYTES or len(text.encode(errors="replace")) > limits.RULESET_BYTES:
        message = Message("this text is larger than the limit of {limit:,} bytes", limit=limits.RULESET_BYTES)
        raise fault("too-large", message, Place(source), Message("check that it is a ruleset"))
    return source._replace(text=encoding.with_plain_line_ends(text.removeprefix("\ufeff")))


def _parent_of_text(name: str, child: Source) -> Source:
    """As `_open`, with the parent that a record carries in place of a file. Nothing else on the disk is looked at."""
    if child.parent and child.parent.name == name and not is_reserved(name):
        return child.parent
    if bundled := bundled_path(name):
        return _read(bundled, bundled=True)
    if child.lines_before:
        cause = Message(
            "{name} is neither a bundled game nor the next parent in this record", name=quoted(name)
        )
    else:
        cause = Message("{name} is no bundled game, and rules from text extend no file", name=quoted(name))
    raise _CannotOpen(
        cause, suggestion(name.removeprefix(BUNDLED), list(bundled_paths()), Message("bundled ones"))
    )


def _parent_beside_link(name: str, child: str) -> str | None:
    """The parent beside the link that a file was reached by, if there is none beside the real file."""
    if is_reserved(name) or not encoding.can_be_a_path(name):
        return None
    if file_at(_path_from(_real_folder(child), name), other_than=child):
        return None
    return file_at(os.path.normpath(os.path.join(os.path.dirname(child), name)), other_than=child)


def _open(name: "str | os.PathLike[str]", folder: str | None, child: str | None = None) -> Source:
    """Looks for a reserved name, then a file, then a later bundled game. `child` is the file that asks."""
    given = os.fspath(name)
    bundled = bundled_path(name) if isinstance(name, str) else None
    if bundled and is_reserved(given):
        return _read(bundled, bundled=True)
    path = _path_from(folder, given) if folder is not None and encoding.can_be_a_path(given) else given
    if file := file_at(path, other_than=child if bundled else None):
        return _read(file, bundled=False)
    if bundled:
        return _read(bundled, bundled=True)
    if os.path.isdir(path) and given:
        raise _CannotOpen(Message("{path} is a folder, not a ruleset file", path=quoted(path, len(path))))
    if folder is None and os.path.exists(path):
        return _read(path, bundled=False)  # a pipe, which only the user may name
    cause = Message("no ruleset or file is called {name}", name=quoted(given, len(given)))
    raise _CannotOpen(cause, _advice(given, path))


def _stem(path: str) -> str:
    return os.path.splitext(os.path.basename(path))[0]


def _is_same(path: str, other: str) -> bool:
    return os.path.realpath(path) == os.path.realpath(other)


def _real_folder(path: str) -> str:
    """The folder that holds a file itself. It is spelled as in the path, unless the file is a link."""
    return os.path.dirname(os.path.realpath(path) if os.path.islink(path) else path)


def _path_from(folder: str, given: str) -> str:
    """The path of a file from a folder. Each ".." is cancelled out, unless it steps back from a link."""
    exact = os.path.join(folder, given)
    short = os.path.normpath(exact)
    return short if _is_same(short, exact) else os.path.realpath(exact)


def _advice(given: str, path: str) -> Phrase:
    folder, name = os.path.split(path)
    try:
        neighbours = [file for file in os.listdir(folder or ".") if file.endswith(SUFFIXES)]
    except (OSError, ValueError):
        neighbours = []
    stems = {_stem(file): os.path.join(os.path.dirname(given), file) for file in neighbours}
    titles = {} if name.isascii() else bundled_titles()
    choices = {bundled: bundled for bundled in [*bundled_paths(), *titles]} | stems
    if match := closest(_stem(name.removeprefix(BUNDLED)), choices):
        return did_you_mean(quoted(choices[match]))
    first_titles = {path: title for title, path in reversed(titles.items()) if not title.isascii()}
    names = [first_titles.get(path, bundled) for bundled, path in bundled_paths().items()]
    return Message("the bundled ones are {names}", names=listed(names))


def _read(path: str, bundled: bool) -> Source:
    try:
        with open(path, "rb") as file:
            data = file.read(limits.RULESET_BYTES + 1)
    except OSError as error:
        raise _CannotOpen(
            Message("cannot read {path}: {cause}", path=quoted(path, len(path)), cause=system_cause(error))
        ) from None
    return source_from(data, path, bundled)


def source_from(data: bytes, path: str, bundled: bool = False) -> Source:
    """The text of a file with these bytes."""
    if len(data) > limits.RULESET_BYTES:
        message = Message("this file is larger than the limit of {limit:,} bytes", limit=limits.RULESET_BYTES)
        raise fault("too-large", message, Place(Source(path, "")), Message("check that it is a ruleset"))
    try:
        return Source(path, encoding.with_plain_line_ends(encoding.decoded(data)), bundled)
    except encoding.UndecodableError as error:
        shown = encoding.with_plain_line_ends(data.decode(encoding.codec_of(data), "replace"))
        message = Message(
            "this file is in an encoding other than UTF-8 or UTF-16, such as GBK or Windows-1252"
        )
        place = Place(Source(path, shown), error.line, error.column)
        raise fault("encoding", message, place, encoding.ADVICE) from None
