"""The site's entry page, which is the playground's with a few additions, and its web manifest."""

import json
from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from html import escape

from outplay import locales
from outplay.messages import Message

from .steps import BuildError

_MAIN = '<script type="module" src="page/main.js"></script>'

_OBSTACLES = {
    "too-old": Message(
        "This browser cannot run Outplay. Update it, "
        "or open this link in Chrome, Edge, Firefox or Safari from 2024 or later."
    ),
    "not-loaded": Message("The page did not finish loading. Check your connection, and then reload it."),
}


def hash_of(content: bytes) -> str:
    """As a browser checks it."""
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"


def entry_page(markup: str, start: str, release: str, modules: Iterable[str]) -> str:
    """`start` is the script that starts the page, and `modules` are the paths of the others in the release."""
    # The editor writes its own styles and icons. A worker is made from a blob, and so is bound by this too.
    policy = (
        f"default-src 'self'; script-src 'self' 'wasm-unsafe-eval' '{hash_of(start.encode())}'; "
        "worker-src 'self' blob:; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
        "base-uri 'none'; form-action 'none'"
    )
    head = [
        '<link rel="stylesheet" href="page/site/site.css">',
        '<link rel="apple-touch-icon" href="page/site/icon.png">',
        '<link rel="manifest" href="manifest.json">',
        *(f'<link rel="modulepreload" href="{path}">' for path in modules),
    ]
    end = [*map(_obstacle, _OBSTACLES), f'<script data-main="page/main.js">{start}</script>', "</body>"]
    charset = '<meta charset="utf-8">'
    for old, new in {
        charset: f'{charset}\n<meta http-equiv="Content-Security-Policy" content="{policy}">',
        _MAIN: "\n".join(head),
        "</body>": "\n".join(end),
    }.items():
        if markup.count(old) != 1:
            raise BuildError(f"the playground's index.html must have {old} once")
        markup = markup.replace(old, new)
    return markup.replace('="page/', f'="{release}/page/')


def _obstacle(name: str) -> str:
    """In every language at once, since no script may be able to choose one."""
    paragraphs = (
        f'<p lang="{code.replace("_", "-")}">{escape(_OBSTACLES[name].in_language(locales.language_called(code)))}</p>'
        for code in reversed(locales.codes())
    )
    return f'<div id="{name}" class="obstacle" translate="no" hidden>{"".join(paragraphs)}</div>'


def manifest(release: str) -> str:
    icon = {"src": f"{release}/page/site/icon.png", "sizes": "512x512", "type": "image/png"}
    colours = {"theme_color": "#0d1613", "background_color": "#faf8f3"}
    return json.dumps(
        {"name": "Outplay", "start_url": ".", "display": "standalone", "icons": [icon], **colours}
    )
