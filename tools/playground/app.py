"""Puts the page, the API and the guards together, and gives every refusal one form."""

import mimetypes
import os
from http import HTTPStatus

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

import outplay
from outplay.messages import Message, quoted

from .edited_file import EditedFile
from .guards import Guards
from .refusals import RefusedError, malformed, not_json, refused_for
from .routes import api
from .workers import Workers

_PAGE = os.path.join(os.path.dirname(__file__), "page")
_ROUTING_FAULTS = {
    HTTPStatus.NOT_FOUND: ("not-found", Message("not found")),
    HTTPStatus.METHOD_NOT_ALLOWED: ("wrong-method", Message("method not allowed")),
}


def build_app(edited_file: EditedFile, workers: Workers, page_language: str | None = None) -> FastAPI:
    """`page_language` is the code of the language that the command was asked for, if any."""
    # The same in every language.
    app = FastAPI(
        title="Outplay",
        summary="Climbing card games as data.",
        version=outplay.__version__,
        openapi_url="/api/openapi.json",
        docs_url=None,  # these two pages would load scripts from the network
        redoc_url=None,
    )
    app.include_router(api(edited_file, workers, page_language))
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
        error = _refused_body(error)
    elif isinstance(error, HTTPException):
        headers, error = error.headers, _refused_route(request, error)
    assert isinstance(error, RefusedError)
    return JSONResponse(vars(error.reply()), error.status, headers)


def _refused_body(error: RequestValidationError) -> RefusedError:
    # FastAPI starts each place with "body".
    faults = [fault | {"loc": fault["loc"][1:]} for fault in error.errors()]
    if faults[0]["type"] == "json_invalid":
        return not_json(faults[0]["ctx"]["error"], faults[0]["loc"][0])
    return malformed(faults)


def _refused_route(request: Request, error: HTTPException) -> RefusedError:
    status = HTTPStatus(error.status_code)
    cause, what = _ROUTING_FAULTS.get(status, ("bad-request", error.detail.lower()))
    path = quoted(request.scope["path"])
    return RefusedError(
        status, cause, Message("{method} {path}: {what}", method=request.method, path=path, what=what)
    )
