"""Finds ruleset files, bundled or a user's own, and reads their text."""

import os
from functools import cache

from outplay import encoding, limits, resources
from outplay.errors import UnknownRulesetError
from outplay.messages import closest, quoted
from outplay.phrases import listed
from outplay.problems import Place, Source, fault

SUFFIXES = (".yaml", ".yml")


@cache
def bundled_paths() -> dict[str, str]:
    found: dict[str, str] = {}
    for folder, _, files in os.walk(resources.folder("rulesets")):
        found |= {name[:-5]: os.path.join(folder, name) for name in files if name.endswith(".yaml")}
    return dict(sorted(found.items()))


def open_source(name: "str | os.PathLike[str]", beside: Source | None = None) -> Source:
    """The ruleset with this bundled name or path. A path in a ruleset is relative to that file."""
    if isinstance(name, str) and name in bundled_paths():
        return _read(bundled_paths()[name], bundled=True)
    given = os.fspath(name)
    path = os.path.normpath(os.path.join(os.path.dirname(beside.path), given)) if beside else given
    for candidate in (path, *(path + suffix for suffix in SUFFIXES)):
        if os.path.isfile(candidate):
            return _read(candidate, bundled=False)
    if os.path.isdir(path) and given:
        raise UnknownRulesetError(f"{quoted(path, len(path))} is a folder, not a ruleset file")
    if beside is None and os.path.exists(path):
        return _read(path, bundled=False)  # a pipe, which only the user may name
    raise UnknownRulesetError(
        f"no ruleset or file is called {quoted(given, len(given))}; {_advice(given, path)}"
    )


def _advice(given: str, path: str) -> str:
    folder, name = os.path.split(path)
    try:
        neighbours = [file for file in os.listdir(folder or ".") if file.endswith(SUFFIXES)]
    except (OSError, ValueError):
        neighbours = []
    stems = {os.path.splitext(file)[0]: os.path.join(os.path.dirname(given), file) for file in neighbours}
    choices = {bundled: bundled for bundled in bundled_paths()} | stems
    if match := closest(os.path.splitext(name)[0], choices):
        return f"did you mean {quoted(choices[match])}?"
    return f"the bundled ones are {listed(bundled_paths())}"


def _read(path: str, bundled: bool) -> Source:
    try:
        with open(path, "rb") as file:
            data = file.read(limits.RULESET_BYTES + 1)
    except OSError as error:
        raise UnknownRulesetError(f"cannot read {quoted(path, len(path))}: {error.strerror}") from None
    if len(data) > limits.RULESET_BYTES:
        message = f"this file is larger than the limit of {limits.RULESET_BYTES:,} bytes"
        raise fault("too-large", message, Place(Source(path, "")), "check that it is a ruleset")
    codec = encoding.detect(data)
    try:
        text = data.decode(codec)
    except UnicodeDecodeError as error:
        lines = error.object[: error.start].decode(error.encoding, "replace").split("\n")
        place = Place(Source(path, data.decode(codec, "replace")), len(lines), len(lines[-1]) + 1)
        message = "this file is in an encoding other than UTF-8 or UTF-16, such as GBK or Windows-1252"
        raise fault("encoding", message, place, encoding.ADVICE) from None
    return Source(path, text.replace("\r\n", "\n").replace("\r", "\n"), bundled)
