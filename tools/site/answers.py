"""Works out the replies that the page needs before the engine has loaded."""

import gzip
import json
from pathlib import Path
from typing import Any

import outplay
from outplay import locales
from outplay.messages import speaking

from ..playground import bounds, refusals
from ..playground.bodies import as_json
from ..playground.dispatch import dispatch
from ..playground.edited_file import EditedFile
from .engine import sources
from .steps import BuildError, cached

ABOUT_A_GAME = ("outline", "sheet", "form")
"""The jobs that the page asks for when a game is opened."""

Replies = dict[str, Any]


def key_of(name: str, language: str, question: object = None) -> str:
    """As `keyOf` in prepared.js."""
    return as_json([name, language, "" if question is None else as_json(question)])


def _asked(name: str, language: str, question: object = None) -> Replies:
    status, body = dispatch(name, as_json(question), language=language)
    if status != 200:
        raise BuildError(f"the job {name} refuses {question}: {body}")
    return {key_of(name, language, question): json.loads(body)}


def _for_the_start_page(language: str) -> Replies:
    fixed = {
        key_of("settings", language): {"language": None},
        key_of("file", language): EditedFile(None).read(),
    }
    return fixed | _asked("messages", language, {"wanted": [language]}) | _asked("rulesets", language)


def _for_a_game(game: str, language: str) -> Replies:
    replies = _asked(f"rulesets/{game}", language)
    [starts] = replies.values()
    for name in ABOUT_A_GAME:
        replies |= _asked(name, language, {"text": starts["bare"]})
    return replies


def _refusals(language: str) -> dict[str, refusals.Refusal]:
    with speaking(locales.language_called(language)):
        return {
            "timeLimit": refusals.out_of_time(bounds.WORK_SECONDS).reply(),
            "died": refusals.worker_died().reply(),
        }


def _write(folder: Path) -> None:
    facts: dict[str, Any] = {"languages": locales.codes(), "replies": {}, "fileOfReply": {}, "refusals": {}}
    (folder / "replies").mkdir()
    for language in locales.codes():
        facts["replies"] |= _for_the_start_page(language)
        facts["refusals"][language] = _refusals(language)
        for game in outplay.bundled():
            replies, name = _for_a_game(game, language), f"replies/{game}.{language}.bin"
            (folder / name).write_bytes(gzip.compress(as_json(replies).encode(), mtime=0))
            facts["fileOfReply"] |= dict.fromkeys(replies, name)
    (folder / "facts.json").write_text(
        as_json(facts | {"workSeconds": bounds.WORK_SECONDS}), encoding="utf-8"
    )


def prepared() -> Path:
    """A folder with `facts.json`, which goes into `release.js`, and a file in `replies` for each game and language."""
    return cached("answers", [*sources().values(), Path(__file__)], _write)
