"""The JSON API. A route only hands its question to a worker or to the edited file."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Depends, Query, Request, Response
from starlette.types import Receive

from outplay.messages import Message
from outplay.messages.language import ENGLISH, current

from .bodies import as_json, body
from .dispatch import JOBS, dispatch, job
from .edited_file import EditedFile, File, Save
from .jobs.catalogue import Catalogue, Starts
from .refusals import Refusal, bad_request
from .workers import Workers

T = TypeVar("T")


@body
class Settings:
    language: str | None
    """The one that `--lang` or OUTPLAY_LANG asked for."""


# The same in every language.
async def _describe_lang(
    lang: Annotated[str, Query(description="The language of what people read, such as zh.")] = "en",
) -> None:
    """Puts `lang` into the OpenAPI description. The guards have read it already."""


# The same in every language.
def api(edited_file: EditedFile, workers: Workers, page_language: str | None) -> APIRouter:
    router = APIRouter(
        prefix="/api",
        dependencies=[Depends(_describe_lang)],
        responses={"4XX": {"model": Refusal, "description": "A refusal"}},
        generate_unique_id_function=lambda route: route.name,
    )

    async def work(request: Request, name: str, body: str = "") -> Response:
        language = None if current.get() is ENGLISH else current.get().code
        asking = partial(dispatch, name, body, edited_file.home, language)
        answer = await while_wanted(request.receive, workers.run(asking))
        return Response(answer.body, answer.status, media_type="application/json")

    def add(name: str, run: Callable[..., Any]) -> None:
        async def ask(request: Request, question: Any) -> Response:
            return await work(request, name, as_json(question))

        # FastAPI reads this annotation to describe the body, and to refuse a bad one without using a worker.
        ask.__annotations__["question"] = run.__annotations__["question"]
        summary, reply = (run.__doc__ or "").partition(".")[0], run.__annotations__["return"]
        router.post(f"/{name}", name=name.replace("/", "_"), summary=summary, response_model=reply)(ask)

    for name, place in JOBS.items():
        add(name, job(place))

    @router.get("/rulesets", summary="The bundled games", response_model=Catalogue)
    async def rulesets(request: Request) -> Response:
        return await work(request, "rulesets")

    @router.get(
        "/rulesets/{name}",
        summary="A bundled game's text, and a new variant of it",
        response_model=Starts,
    )
    async def ruleset(request: Request, name: str) -> Response:
        return await work(request, f"rulesets/{name}")

    @router.get("/schema", summary="The JSON Schema of rulesets", response_model=dict[str, Any])
    async def schema(request: Request) -> Response:
        return await work(request, "schema")

    @router.get("/settings", summary="What the playground was started with")
    def settings() -> Settings:
        return Settings(language=page_language)

    @router.get("/file", summary="The file that the playground was started on")
    def read_file() -> File:
        return edited_file.read()

    @router.put("/file", summary="Save that file, unless it has changed on disk")
    def save_file(question: Save) -> File:
        return edited_file.save(question.text, question.version)

    return router


async def while_wanted(receive: Receive, work: Awaitable[T]) -> T:
    """Awaits the work, and cancels it if the client hangs up."""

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
        raise bad_request(Message("the client hung up"))
    return working.result()
