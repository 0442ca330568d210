"""The one entry to the playground's jobs: JSON in, JSON out. It needs no server and no other process."""

import json
import traceback
from collections.abc import Callable
from http import HTTPStatus
from pkgutil import resolve_name
from typing import Any, NamedTuple

from outplay import ArgumentError, OutplayError
from outplay.errors import phrase_of
from outplay.locales import language_called
from outplay.messages import Language, Message, quoted, speaking
from outplay.messages.language import ENGLISH, current

from .bodies import as_json
from .checking import checked
from .refusals import RefusedError, bad_request, internal, not_json, refused_for
from .sources import UNSAVED, Home

JOBS = {
    "evaluate": "hands:evaluate",
    "compare": "hands:compare",
    "moves": "hands:list_moves",
    "judge": "judging:judge",
    "piles": "piles:read_piles",
    "solve": "solve:solve",
    "lint": "lint:find_problems",
    "outline": "outline:outline",
    "form": "form:form",
    "form/edit": "form:edit_by_form",
    "sheet": "sheet:sheet",
    "chart": "chart:chart",
    "diff": "diff:diff",
    "example": "examples:keep_example",
    "example/remove": "examples:remove_example",
    "examples": "examples:list_examples",
    "suggest": "suggest:suggest_edits",
    "game": "games:advance",
    "game/readings": "games:select",
    "game/hint": "games:hint",
    "play": "play.turns:advance",
    "play/readings": "play.selections:read",
    "play/hints": "play.selections:hints",
    "play/groups": "play.selections:arrange",
    "play/log": "play.log:log",
    "play/record": "play.turns:record",
    "score/form": "score.deals:form",
    "score": "score.deals:score",
    "score/table": "score.evening:table",
    "advise/forms": "advice.following:forms",
    "advise": "advice.following:advise",
    "decode": "uploads:decode",
    "messages": "messages:messages",
}
"""The jobs that take a question, each with its module in `jobs` and its function.

The function's annotations give the types of its question and its reply, and its docstring describes its route.
"""


def job(place: str) -> Callable[..., Any]:
    """A job is imported when it is first needed, because imports are slow in a browser."""
    function: Callable[..., Any] = resolve_name(f"{__package__}.jobs.{place}")
    return function


class Answer(NamedTuple):
    status: int
    body: str
    """The reply or the refusal, as JSON."""


def dispatch(name: str, body: str = "", home: Home = UNSAVED, language: str | None = None) -> Answer:
    """Runs a job. Its name is its path under /api/: a key of `JOBS`, "schema", "rulesets" or "rulesets/NAME".

    What people read is worded in the language with this code, or else in the one that is being spoken.
    """
    try:
        spoken = current.get() if language is None else language_of_a_request(language)
    except RefusedError as refused:
        return Answer(refused.status, as_json(refused.reply()))
    with speaking(spoken):
        return _answer(name, body, home)


class _PlayersEnglish(Language):
    shows_printed_cards = True


def language_of_a_request(tag: str) -> Language:
    """Whoever names a language shows the reply to players, so even English has the cards as they are printed."""
    try:
        language = language_called(tag)
    except ArgumentError as error:
        raise bad_request(phrase_of(error)) from None
    return _PlayersEnglish() if language is ENGLISH else language


def _answer(name: str, body: str, home: Home) -> Answer:
    try:
        return Answer(HTTPStatus.OK, as_json(_reply(name, body, home)))
    except RefusedError as error:
        refused = error
    except OutplayError as error:
        refused = refused_for(error)
    except Exception as error:
        traceback.print_exc()
        refused = internal(
            Message(
                "a fault in Outplay ({kind}); see its terminal or console",
                kind=type(error).__name__,
            )
        )
    return Answer(refused.status, as_json(refused.reply()))


def _reply(name: str, body: str, home: Home) -> Any:
    if name in JOBS:
        run = job(JOBS[name])
        return run(home, checked(run.__annotations__["question"], _parsed(body)))
    if name == "schema":
        return job("schema:schema")()
    folder, _, ruleset = name.partition("/")
    if folder == "rulesets":
        return job("catalogue:starts")(ruleset) if ruleset else job("catalogue:catalogue")()
    raise RefusedError(
        HTTPStatus.NOT_FOUND, "not-found", Message("there is no job {name}", name=quoted(name))
    )


def _parsed(body: str) -> Any:
    try:
        return json.loads(body)
    except json.JSONDecodeError as error:
        raise not_json(error.msg, error.pos) from None
    except (RecursionError, ValueError):
        raise bad_request(Message("the body is nested too deeply, or has too long a number")) from None
