"""Rules from a request, which may name no file."""

from functools import lru_cache
from typing import NamedTuple

import outplay
from outplay import inner, limits
from outplay.document import files, reader
from outplay.document.nodes import Text
from outplay.loading import compile_source
from outplay.messages import quoted
from outplay.phrases import suggestion
from outplay.problems import Findings, Place, Problem, Source

from .questions import AboutRules


class Home(NamedTuple):
    """Where posted text is taken to lie."""

    path: str
    parent: str | None = None
    """What that file extended when the playground started: the only path that posted text may extend."""


def extends_of(source: Source) -> Text | None:
    """Read as the engine reads it. Where this finds nothing, the engine follows nothing."""
    findings = Findings()
    with findings:
        extends = reader.read(source, 0, findings).entries.get("extends")
        return extends if isinstance(extends, Text) else None
    return None


def bundled_source(name: str) -> Source:
    if name not in outplay.bundled():
        remedy = suggestion(name, outplay.bundled(), "bundled ones")
        raise outplay.UnknownRulesetError(f"no bundled ruleset is called {quoted(name)}; {remedy}")
    return files.open_source(name)


def source_of(home: Home, question: AboutRules) -> Source:
    """It is not safe to read until `objection` has found nothing."""
    if question.text is None:
        return bundled_source(question.rules or "")
    return Source(home.path, question.text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"))


def objection(home: Home, source: Source) -> Problem | None:
    if len(source.text.encode()) > limits.RULESET_BYTES:
        message = f"this text is larger than the limit of {limits.RULESET_BYTES:,} bytes"
        return Problem("too-large", message, Place(source), "check that it is a ruleset")
    extends = None if source.bundled else extends_of(source)
    if extends is None or (name := extends.value.strip()) in (*outplay.bundled(), home.parent):
        return None
    message = f"{quoted(name)} is no bundled game, and the playground opens no other file than its own file's parents"
    remedy = suggestion(name, outplay.bundled(), "bundled ones")
    if "." in name or "/" in name:
        remedy = "to extend a file, start the playground on a ruleset that already does"
    return Problem("unknown-ruleset", message, extends.place, remedy)


def rules_of(home: Home, question: AboutRules) -> outplay.Rules:
    # A parent on disk may change between requests.
    load = _load if home.parent is None else _load.__wrapped__
    options = tuple((name, str(value)) for name, value in question.options.items())
    return load(home, source_of(home, question), options)


@lru_cache(maxsize=4)
def _load(home: Home, source: Source, options: tuple[tuple[str, str], ...]) -> outplay.Rules:
    if problem := objection(home, source):
        raise outplay.RulesetError([problem])
    return outplay.Rules(compile_source(source, dict(options), None))


def layers_of(rules: outplay.Rules) -> tuple[Source, ...]:
    """The ruleset and then each parent."""
    return inner.compiled(rules).recipe.sources
