"""Rules from a request, which may name no file."""

import os
from functools import lru_cache
from typing import NamedTuple

import outplay
from outplay import inner, limits
from outplay.document import files
from outplay.document.reader import extends_of
from outplay.document.released import BUNDLED
from outplay.encoding import with_plain_line_ends
from outplay.loading import compile_source
from outplay.messages import Message, Phrase, quoted, suggestion, with_remedy
from outplay.problems import Place, Problem, Source

from . import replies
from .questions import AboutRules


class Home(NamedTuple):
    """The file that posted text stands for, which names it in messages and anchors its `extends`."""

    path: str
    parent: str | None = None
    """What that file extended when the playground started: the only path that posted text may extend."""


UNSAVED = Home("house.yaml")
"""The home of posted text in a playground that has no file."""


def bundled_source(name: str) -> Source:
    if name.startswith(BUNDLED) or not files.bundled_path(name):
        cause = Message("no bundled ruleset is called {name}", name=quoted(name))
        raise outplay.UnknownRulesetError(with_remedy(cause, _bundled_suggestion(name)))
    return files.open_source(BUNDLED + name)


def means_a_bundled_game(name: str, child: str) -> bool:
    """Whether `extends` reaches a bundled game by this name, and no file of the user's beside the child."""
    if files.is_reserved(name):
        return True
    folders = {os.path.dirname(child), os.path.dirname(os.path.realpath(child))}
    is_a_file = any(files.file_at(os.path.join(folder, name), child) for folder in folders)
    return files.bundled_path(name) is not None and not is_a_file


def _bundled_suggestion(name: str) -> Phrase:
    return suggestion(name, outplay.bundled(), Message("bundled ones"))


def source_of(home: Home, question: AboutRules) -> Source:
    """The ruleset that a question gives. Check it with `objection` before loading it."""
    if question.text is None:
        return bundled_source(question.rules or "")
    return Source(home.path, with_plain_line_ends(question.text.removeprefix("\ufeff")))


def objection(home: Home, source: Source) -> Problem | None:
    """Why the playground will not load a ruleset: it is too large, or it extends a file that is off limits."""
    if len(source.text.encode()) > limits.RULESET_BYTES:
        message = Message("this text is larger than the limit of {limit:,} bytes", limit=limits.RULESET_BYTES)
        return Problem("too-large", message, Place(source), Message("check that it is a ruleset"))
    extends = None if source.bundled else extends_of(source)
    if extends is None:
        return None
    if (name := extends.value.strip()) == home.parent or means_a_bundled_game(name, home.path):
        return None
    message = Message(
        "{name} is no bundled game, and the playground opens no other file than its own file's parents",
        name=quoted(name),
    )
    remedy = _bundled_suggestion(name)
    if "." in name or "/" in name:
        remedy = Message("to extend a file, start the playground on a ruleset that already does")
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


def text_reply(source: Source) -> replies.Text:
    return replies.Text(name=source.label, text=source.text, bundled=source.bundled)
