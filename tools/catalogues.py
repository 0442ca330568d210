"""Brings the gettext catalogues in `engine/outplay/locales` into line with the messages in the source.

Run `python -m outplay.tools.catalogues` in a checkout after changing a message. Give it the code of a language to
start a catalogue for that language.
"""

import ast
import json
import sys
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract_javascript
from babel.messages.pofile import read_po, write_po

from outplay import __version__, locales

from .page_messages import PAGE, SCHEMA, as_template, described_parts

ROOT = Path(__file__).parents[1]
PAGE_FOLDER = ROOT / "tools" / "playground" / "page"
SITE_PAGE_FOLDER = ROOT / "tools" / "site" / "page"

_WIDTH = 120


def template() -> Catalog:
    """Every message, with the files that use it."""
    found = Catalog()
    for path, context, message in _messages():
        found.add(message, context=context, locations=[(path.relative_to(ROOT).as_posix(), 0)])
    return found


def _messages() -> Iterator[tuple[Path, str | None, Any]]:
    for path in sorted([*ROOT.glob("engine/**/*.py"), *ROOT.glob("tools/**/*.py")]):
        yield from ((path, *message) for message in _messages_in_python(path))
    schema = ROOT / "rulesets" / "schema.json"
    parts = json.loads(schema.read_text(encoding="utf-8"))
    for title in _titles_in([parts["properties"], parts["$defs"]]):
        yield schema, None, title
    yield from ((schema, SCHEMA, as_template(part["description"])) for part in described_parts(parts))
    page = PAGE_FOLDER / "index.html"
    yield from ((page, *message) for message in _Markup(page.read_text(encoding="utf-8")).messages)
    for path in page_scripts():
        yield from ((path, *message) for message in messages_in_script(path))


def _messages_in_python(path: Path) -> Iterator[tuple[str | None, Any]]:
    """The context and the template of each message in a file. A plural has two templates."""
    calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        literals: list[Any] = [value.value for value in call.args if isinstance(value, ast.Constant)]
        match call.func, literals:
            case ast.Name("Message"), [template]:
                yield None, template
            case ast.Name("MessageIn"), [context, template]:
                yield context, template
            case ast.Name("Plural"), [one, many, *_]:
                yield None, (one, many)


def page_scripts() -> list[Path]:
    """The scripts of the playground's page and those that the static site adds, but for the bundled libraries."""
    scripts = [*PAGE_FOLDER.rglob("*.js"), *SITE_PAGE_FOLDER.rglob("*.js")]
    return sorted(path for path in scripts if path.parent.name != "libraries")


def messages_in_script(path: Path) -> Iterator[tuple[str, Any]]:
    """As for Python. Babel does not find a message among the arguments of another."""
    with path.open("rb") as file:
        calls = list(extract_javascript(file, dict.fromkeys(["t", "plural"]), (), {"jsx": False}))
    for _, function, arguments, _ in calls:
        match function, [arguments] if isinstance(arguments, str) else arguments:
            case "t", [str(template), *_]:
                yield PAGE, template
            case "plural", [str(one), str(many), *_]:
                yield PAGE, (one, many)


class _Markup(HTMLParser):
    """Finds what `messages.js` translates: every text and label that is not within `translate="no"`."""

    _LABELS = ("aria-label", "placeholder", "title")
    _WITHOUT_AN_END = ("br", "img", "input", "link", "meta")

    def __init__(self, markup: str) -> None:
        super().__init__()
        self.messages: list[tuple[str, str]] = []
        self._open: list[dict[str, str | None]] = [{}]
        self.feed(markup)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._open.append(dict(attrs))
        for name in self._LABELS:
            self.handle_data(self._open[-1].get(name) or "")
        if tag in self._WITHOUT_AN_END:
            self._open.pop()

    def handle_endtag(self, tag: str) -> None:
        self._open.pop()

    def handle_data(self, data: str) -> None:
        if data.strip() and all(attributes.get("translate") != "no" for attributes in self._open):
            context = self._open[-1].get("data-context")
            self.messages.append((f"{PAGE}/{context}" if context else PAGE, data.strip()))


def _titles_in(schema: Any) -> Iterator[str]:
    """The names of the kinds of value in a part of the schema, which its errors repeat."""
    if isinstance(schema, list):
        schema = dict(enumerate(schema))
    for key, value in schema.items() if isinstance(schema, dict) else ():
        if key == "title" and isinstance(value, str):
            yield as_template(value)
        elif key != "examples":
            yield from _titles_in(value)


def read(code: str) -> Catalog:
    """A language's catalogue, or an empty one if it has none yet."""
    path = Path(locales.FOLDER, f"{code}.po")
    if not path.exists():
        return Catalog(locale=code, project="Outplay", version=__version__, header_comment="", fuzzy=False)
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(code: str, catalogue: Catalog) -> None:
    with Path(locales.FOLDER, f"{code}.po").open("wb") as file:
        write_po(file, catalogue, width=_WIDTH, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    for code in sys.argv[1:] or locales.codes()[1:]:
        catalogue = read(code)
        catalogue.update(template(), update_creation_date=False)
        write(code, catalogue)
