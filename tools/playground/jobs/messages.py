"""The page's own texts, from the catalogue of the first language that a person wants."""

import os
from collections import defaultdict
from functools import cache
from typing import Annotated

from annotated_types import MaxLen

from outplay import locales
from outplay.messages import Language
from outplay.messages.language import ENGLISH

from ...page_messages import PAGE
from ..bodies import body
from ..questions import Name, Question
from ..sources import Home

_COUNTS = 200
"""The plural rules of all languages repeat with each hundred after the first."""


@body
class ChooseLanguage(Question):
    wanted: Annotated[list[Name], MaxLen(100)]
    """Language tags. The first that has a catalogue is taken, or else English."""


@body
class Forms:
    forms: list[str]
    by_count: list[int]
    """The form for each count below 200. A larger count goes by 100 and its last two digits."""


@body
class Messages:
    """A text that is missing here stays in English."""

    language: str
    languages: list[str]
    """The code of each language that there is."""
    texts: dict[str, dict[str, str]]
    """By the context, which may be empty, and the English."""
    plurals: dict[str, Forms]
    """By the English for one."""


def messages(home: Home, question: ChooseLanguage) -> Messages:
    """The page's own texts."""
    return _messages_in(next(filter(None, map(locales.closest_language, question.wanted)), ENGLISH))


@cache
def _messages_in(language: Language) -> Messages:
    texts: dict[str, dict[str, str]] = defaultdict(dict)
    plurals = {}
    if language is not ENGLISH:
        import polib

        catalogue = polib.pofile(os.path.join(locales.FOLDER, f"{language.code}.po"), encoding="utf-8")
        for entry in catalogue.translated_entries():
            owner, _, context = (entry.msgctxt or "").partition("/")
            if owner == PAGE and entry.msgid_plural:
                plurals[entry.msgid] = _plural(language, entry.msgid, entry.msgid_plural)
            elif owner == PAGE:
                texts[context][entry.msgid] = entry.msgstr
    return Messages(language=language.code, languages=locales.codes(), texts=texts, plurals=plurals)


def _plural(language: Language, one: str, many: str) -> Forms:
    # gettext keeps a context in front of its message, with this character between them.
    by_count = [language.ngettext(f"{PAGE}\x04{one}", many, count) for count in range(_COUNTS)]
    forms = list(dict.fromkeys(by_count))
    return Forms(forms=forms, by_count=list(map(forms.index, by_count)))
