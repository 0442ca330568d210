"""Puts the page, the API and the guards together, and gives every refusal one form."""

import mimetypes
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

import outplay
from outplay.messages import printable, quoted

from .edited_file import EditedFile
from .guards import Guards
from .refusals import RefusedError, refused_for
from .routes import api
from .workers import Workers

_PAGE = os.path.join(os.path.dirname(__file__), "page")
_FAULTS_NAMED = 3


def build_app(edited_file: EditedFile, workers: Workers) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        await workers.start()
        yield
        await workers.close()

    app = FastAPI(
        title="Outplay",
        summary="Climbing card games as data.",
        version=outplay.__version__,
        openapi_url="/api/openapi.json",
        docs_url=None,  # these two pages would load scripts from the network
        redoc_url=None,
        lifespan=lifespan,
    )
    app.include_router(api(edited_file, workers))
    mimetypes.add_type("text/javascript", ".js")  # some systems call it plain text, which no browser runs
    app.mount("/page", StaticFiles(directory=_PAGE))

    @app.get("/", include_in_schema=False)
    def page() -> FileResponse:
        return FileResponse(os.path.join(_PAGE, "index.html"))

    app.add_middleware(Guards)
    for kind in (RefusedError, outplay.OutplayError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    return app


async def _refuse(request: Request, error: Exception) -> JSONResponse:
    headers = None
    if isinstance(error, outplay.OutplayError):
        error = refused_for(error)
    elif isinstance(error, RequestValidationError):
        error = RefusedError(400, "bad-request", "; ".join(map(_in_words, error.errors()[:_FAULTS_NAMED])))
    elif isinstance(error, HTTPException):
        headers, cause = error.headers, {404: "not-found", 405: "wrong-method"}.get(error.status_code)
        reason = f"{request.method} {quoted(request.scope['path'])}: {error.detail.lower()}"
        error = RefusedError(error.status_code, cause or "bad-request", reason)
    assert isinstance(error, RefusedError)
    return JSONResponse(error.refusal.model_dump(), error.status, headers)


def _in_words(problem: dict[str, Any]) -> str:
    if problem["type"] == "json_invalid":
        return f"the body is not JSON: {problem['ctx']['error'].lower()} at character {problem['loc'][1] + 1}"
    field = ".".join(map(str, problem["loc"][1:3]))
    message = printable(problem["msg"].removeprefix("Value error, "))
    if problem["type"] == "extra_forbidden":
        message = "there is no such field"
    return f"{quoted(field) if field else 'the body'}: {message[:1].lower()}{message[1:]}"
