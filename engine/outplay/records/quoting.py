"""Quotes the values of a record that would be misread as they are, and reads them back.

A quoted value is a JSON string. No option, variable or card has a name that starts with a quote.
"""

import json
import re
from collections.abc import Mapping

from outplay.messages import printable

UNDECODED = "\ufffd"
"""What stands for bytes that were not text in the file's encoding."""

_COMMENT = re.compile("[#＃]")
_COMMENT_AFTER_A_PATH = re.compile(r"\s\s#")
_STRING = re.compile(r'"(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*+"')
_STRINGS = re.compile(rf"((?:{_STRING.pattern}\s*+)++)(?:[#＃].*)?")


def without_comment(text: str, *, is_path: bool) -> str:
    """Unquoted text up to its comment. A path may hold any sign, so a comment after one needs two spaces."""
    return (_COMMENT_AFTER_A_PATH if is_path else _COMMENT).split(text, maxsplit=1)[0].strip()


def strings_in(text: str) -> tuple[str, ...]:
    """The quoted strings that a value is made of. There are none if it has anything else but a comment."""
    match = _STRINGS.fullmatch(text)
    return tuple(map(json.loads, _STRING.findall(match[1]))) if match else ()


def in_quotes(text: str) -> str:
    """The text as a JSON string in which every character is visible."""
    written = json.dumps(text, ensure_ascii=False)
    return "".join(sign if _is_visible(sign) else json.dumps(sign)[1:-1] for sign in written)


def value_text(text: str, *, is_path: bool = False) -> str:
    """The text as the value of a line, in quotes only if it needs them."""
    return text if _is_plain(text, is_path) else in_quotes(text)


def draws_text(draws: Mapping[str, str]) -> str:
    """The value of the line `drawn`. If any setting needs quotes, each of them gets its own."""
    settings = [f"{name}={value}" for name, value in draws.items()]
    text = " ".join(settings)
    if _is_plain(text, is_path=False) and plain_settings(text) == settings:
        return text
    return " ".join(map(in_quotes, settings))


def plain_settings(text: str) -> list[str]:
    """Each `KEY=VALUE` in an unquoted text, where spaces around the sign do not count."""
    return "=".join(part.strip() for part in text.split("=")).split()


def _is_plain(text: str, is_path: bool) -> bool:
    return _is_visible(text) and not text.startswith('"') and without_comment(text, is_path=is_path) == text


def _is_visible(text: str) -> bool:
    return printable(text) == text and UNDECODED not in text
