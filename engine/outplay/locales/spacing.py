"""Chinese has a space next to a Latin word, a number or a card, and none between its own characters.

A translator cannot know which of the two a place will hold, so `filled` settles that when the place is filled.
It leaves the text inside a place alone, since that may be a move or a user's own words. `spaced` goes through the
whole of a text, and is for prose.
"""

import re
from collections.abc import Mapping
from string import Formatter
from unicodedata import category

_FIRST_HAN, _LAST_HAN = "\u3400", "\u9fff"
_HAN = f"[{_FIRST_HAN}-{_LAST_HAN}]"
_FULL_WIDTH = "[\u3000-\u303f\uff00-\uffef“”]"
_ONE_TOO_MANY = f"(?<={_HAN}) (?={_HAN})|(?<={_FULL_WIDTH}) | (?={_FULL_WIDTH})"
_ONE_TOO_FEW = f"(?<={_HAN})(?=[0-9♦♣♥♠−])|(?<=[0-9])(?={_HAN})"


def spaced(prose: str) -> str:
    """The text with a space between Chinese and a number or a card, and none beside full-width punctuation."""
    return re.sub(_ONE_TOO_FEW, " ", re.sub(_ONE_TOO_MANY, "", prose))


def filled(template: str, places: Mapping[str, object]) -> str:
    """As `str.format_map`, with the space mended on each side of a place that holds text."""
    text, is_after_text = "", False
    for literal, name, form, _ in Formatter().parse(template):
        if literal:
            text, is_after_text = _joined(text, literal) if is_after_text else text + literal, False
        if name is not None and (value := format(places[name], form or "")):
            is_after_text = isinstance(places[name], str)
            # A space that stands alone parts two things, whatever they are.
            text = _joined(text, value) if is_after_text and literal != " " else text + value
    return text


def _joined(left: str, right: str) -> str:
    before, after = left.removesuffix(" ")[-1:], right.removeprefix(" ")[:1]
    if _is_chinese(before) and _is_chinese(after):
        return left.removesuffix(" ") + right.removeprefix(" ")
    before, after = left[-1:], right[:1]
    is_a_flag = right.startswith("--")
    if (_is_chinese(before) and (_is_foreign(after) or is_a_flag)) or (
        _is_foreign(before) and _is_chinese(after)
    ):
        return f"{left} {right}"
    return left + right


def _is_chinese(character: str) -> bool:
    return _FIRST_HAN <= character <= _LAST_HAN


def _is_foreign(character: str) -> bool:
    """A Latin letter, a digit, or a sign such as that of a suit."""
    return bool(character) and category(character) in ("Lu", "Ll", "Nd", "So")
