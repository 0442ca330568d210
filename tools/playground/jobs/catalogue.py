"""The bundled games, and texts to start from."""

import json
from functools import cache

import yaml

import outplay
from outplay import inner, resources
from outplay.document.released import BUNDLED
from outplay.messages import Message, Title, worded
from outplay.model.ruleset import Ruleset

from ...starter import starter
from ..bodies import body
from ..sources import bundled_source


@body
class Bundled:
    name: str
    title: str
    players: int | None


@body
class Family:
    title: str
    games: list[str]
    """The names of its games, the best known first."""


@body
class Catalogue:
    rulesets: list[Bundled]
    families: list[Family]


@body
class Starts:
    text: str
    variant: str
    """A ruleset that extends it, and changes nothing yet."""
    bare: str
    """The same without the comments that suggest changes."""


def catalogue() -> Catalogue:
    families = json.loads(resources.read("rulesets", "families.json"))
    return Catalogue(
        rulesets=list(map(_bundled, outplay.bundled())),
        families=[_family(**family) for family in families],
    )


def _family(titles: dict[str, str], games: list[str]) -> Family:
    return Family(title=worded(Title(titles["en"], titles.items())), games=games)


def _bundled(name: str) -> Bundled:
    ruleset = _ruleset(name)
    return Bundled(
        name=name,
        title=worded(ruleset.label),
        players=ruleset.play.players if ruleset.play else None,
    )


@cache
def _ruleset(name: str) -> Ruleset:
    return inner.compiled(outplay.load(BUNDLED + name)).ruleset


def starts(name: str) -> Starts:
    text, rules = bundled_source(name).text, inner.compiled(outplay.load(BUNDLED + name))
    title = worded(Message("{game} at our table", game=rules.ruleset.label))
    return Starts(
        text=_without_schema_line(text),
        variant=_without_schema_line(starter("house", name, rules)),
        bare=yaml.safe_dump(
            {"format": 1, "title": title, "extends": name}, allow_unicode=True, sort_keys=False
        ),
    )


def _without_schema_line(text: str) -> str:
    """Drops the comment that tells other editors where the schema is, since it names a path on this machine."""
    return text.partition("\n")[2] if text.startswith("# yaml-language-server:") else text
