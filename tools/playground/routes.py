"""The JSON API. A route only hands its question to a worker or to the desk."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

from fastapi import APIRouter, Request
from starlette.types import Receive

from outplay import resources

from . import questions, replies
from .edited_file import EditedFile
from .jobs import catalogue, chart, diff, examples, games, hands, lint, outline, sheet, solve
from .refusals import RefusedError
from .sources import Home
from .workers import Workers

T = TypeVar("T")

_ASKED: dict[str, tuple[Callable[[Home, Any], Any], str]] = {
    "evaluate": (hands.evaluate, "What some cards are"),
    "compare": (hands.compare, "Whether a play beats the table, and why"),
    "moves": (hands.list_moves, "The legal moves of a hand"),
    "solve": (solve.solve, "Who wins with all hands open"),
    "lint": (lint.find_problems, "Mistakes and contradictions in a ruleset"),
    "outline": (outline.outline, "A ruleset's title, options, cards and parents"),
    "sheet": (sheet.sheet, "The rule sheet"),
    "chart": (chart.chart, "Which combinations beat which"),
    "diff": (diff.diff, "What differs from the parent"),
    "example": (examples.keep_example, "The ruleset's text with one more example"),
    "game": (games.advance, "Deal, or take a turn"),
    "game/readings": (games.select, "The legal readings of some held cards"),
    "game/hint": (games.hint, "What a bot would do"),
}


def api(edited_file: EditedFile, workers: Workers) -> APIRouter:
    router = APIRouter(
        prefix="/api",
        responses={"4XX": {"model": replies.Refusal, "description": "A refusal"}},
        generate_unique_id_function=lambda route: route.name,
    )

    async def work(request: Request, job: Callable[[], T]) -> T:
        return await while_wanted(request.receive, workers.run(job))

    def add(path: str, job: Callable[[Home, Any], Any], summary: str) -> None:
        async def ask(request: Request, question: Any) -> Any:
            return await work(request, partial(job, edited_file.home, question))

        # The job's own types say what the route takes and gives.
        ask.__annotations__ |= {key: job.__annotations__[key] for key in ("question", "return")}
        router.post(f"/{path}", name=path.replace("/", "_"), summary=summary)(ask)

    for path, (job, summary) in _ASKED.items():
        add(path, job, summary)

    @router.get("/rulesets", summary="The bundled games")
    async def rulesets(request: Request) -> replies.Catalogue:
        return await work(request, catalogue.catalogue)

    @router.get("/rulesets/{name}", summary="A bundled game's text, and a new variant of it")
    async def ruleset(request: Request, name: str) -> replies.Starts:
        return await work(request, partial(catalogue.starts, name))

    @router.get("/schema", summary="The JSON Schema of rulesets")
    def schema() -> dict[str, Any]:
        return dict(json.loads(resources.read("rulesets", "schema.json")))

    @router.get("/file", summary="The file that the playground was started on")
    def read_file() -> replies.File:
        return edited_file.read()

    @router.put("/file", summary="Save that file, unless it has changed on disk")
    def save_file(question: questions.Save) -> replies.File:
        return edited_file.save(question.text, question.version)

    return router


async def while_wanted(receive: Receive, work: Awaitable[T]) -> T:
    """The work is cancelled if the client hangs up."""

    async def hung_up() -> None:
        while (await receive())["type"] != "http.disconnect":
            pass

    working, leaving = asyncio.ensure_future(work), asyncio.create_task(hung_up())
    try:
        await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
    finally:
        working.cancel()
        leaving.cancel()
        await asyncio.wait([working])
    if working.cancelled():
        raise RefusedError(400, "bad-request", "the client hung up")
    return working.result()
