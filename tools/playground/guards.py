"""What every request must pass before it is read, the language of its reply, and what every reply carries."""

import asyncio
import re
from http import HTTPStatus

from starlette.datastructures import Headers, MutableHeaders, QueryParams
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from outplay.messages import Message, quoted, speaking
from outplay.messages.language import ENGLISH

from . import bounds
from .dispatch import language_of_a_request
from .refusals import RefusedError

# Any port is allowed, so that a forwarded one works. The host name alone keeps other sites out.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]{1,5})?", re.IGNORECASE)

# The same in every language.
_REPLY_HEADERS = {
    # The editor writes its own styles and icons. No script but the page's own files can run.
    "content-security-policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "cross-origin-resource-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
}


class Guards:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(event: Event) -> None:
            if event["type"] == "http.response.start":
                MutableHeaders(scope=event).update(_REPLY_HEADERS)
            await send(event)

        # Only `lang` counts. Browsers send Accept-Language unasked, and that must not change what a program gets.
        language = ENGLISH
        try:
            if tag := QueryParams(scope.get("query_string", b"")).get("lang"):
                language = language_of_a_request(tag)
            _check_headers(Headers(scope=scope), scope["method"])
            unread = [await _whole_body(receive)]
        except RefusedError as error:
            with speaking(language):
                refusal = JSONResponse(vars(error.reply()), error.status)
            await refusal(scope, receive, send_with_headers)
            return

        async def receive_again() -> Event:
            return unread.pop() if unread else await receive()

        with speaking(language):
            await self._app(scope, receive_again, send_with_headers)


def _check_headers(headers: Headers, method: str) -> None:
    host, origin = headers.get("host", ""), headers.get("origin")
    if not _OWN_HOST.fullmatch(host):
        raise RefusedError(
            HTTPStatus.FORBIDDEN,
            "foreign-host",
            Message("the Host must be 127.0.0.1 or localhost, not {host}", host=quoted(host)),
        )
    if origin is not None and origin.lower() != f"http://{host.lower()}":
        raise RefusedError(
            HTTPStatus.FORBIDDEN,
            "foreign-origin",
            Message("a page from the Origin {origin} may not ask", origin=quoted(origin)),
        )
    kind = headers.get("content-type", "").partition(";")[0].strip().lower()
    if method in ("POST", "PUT") and kind != "application/json":
        raise RefusedError(
            HTTPStatus.UNSUPPORTED_MEDIA_TYPE,
            "not-json",
            Message("the Content-Type must be application/json, not {kind}", kind=quoted(kind)),
        )


async def _whole_body(receive: Receive) -> Event:
    body = bytearray()
    try:
        async with asyncio.timeout(bounds.BODY_SECONDS):
            while (event := await receive())["type"] == "http.request":
                body += event.get("body", b"")
                if len(body) > bounds.BODY_BYTES:
                    reason = Message(
                        "the body is larger than the limit of {limit:,} bytes", limit=bounds.BODY_BYTES
                    )
                    raise RefusedError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too-large", reason)
                if not event.get("more_body"):
                    return {"type": "http.request", "body": bytes(body)}
    except TimeoutError:
        reason = Message("the body took more than {seconds} seconds", seconds=bounds.BODY_SECONDS)
        raise RefusedError(HTTPStatus.REQUEST_TIMEOUT, "too-slow", reason) from None
    return event
