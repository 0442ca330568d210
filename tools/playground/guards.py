"""What every request must pass before it is read, and what every reply carries."""

import asyncio
import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from outplay.messages import quoted

from . import bounds
from .refusals import RefusedError

# Any port, so that a forwarded one works. It is the name that a hostile site cannot take.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]{1,5})?", re.IGNORECASE)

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

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_REPLY_HEADERS)
            await send(message)

        try:
            _check_headers(Headers(scope=scope), scope["method"])
            unread = [await _whole_body(receive)]
        except RefusedError as error:
            await JSONResponse(error.refusal.model_dump(), error.status)(scope, receive, send_with_headers)
            return

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send_with_headers)


def _check_headers(headers: Headers, method: str) -> None:
    host, origin = headers.get("host", ""), headers.get("origin")
    if not _OWN_HOST.fullmatch(host):
        raise RefusedError(
            403, "foreign-host", f"the Host must be 127.0.0.1 or localhost, not {quoted(host)}"
        )
    if origin is not None and origin.lower() != f"http://{host.lower()}":
        raise RefusedError(403, "foreign-origin", f"a page from the Origin {quoted(origin)} may not ask")
    kind = headers.get("content-type", "").partition(";")[0].strip().lower()
    if method in ("POST", "PUT") and kind != "application/json":
        raise RefusedError(415, "not-json", f"the Content-Type must be application/json, not {quoted(kind)}")


async def _whole_body(receive: Receive) -> Message:
    body = bytearray()
    try:
        async with asyncio.timeout(bounds.BODY_SECONDS):
            while (message := await receive())["type"] == "http.request":
                body += message.get("body", b"")
                if len(body) > bounds.BODY_BYTES:
                    reason = f"the body is larger than the limit of {bounds.BODY_BYTES:,} bytes"
                    raise RefusedError(413, "too-large", reason)
                if not message.get("more_body"):
                    return {"type": "http.request", "body": bytes(body)}
    except TimeoutError:
        raise RefusedError(
            408, "too-slow", f"the body took more than {bounds.BODY_SECONDS} seconds"
        ) from None
    return message
