"""The languages of the messages. Each gettext catalogue in this folder, such as `zh.po`, is one language."""

import os
import re
import sys
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING

from outplay.errors import ArgumentError
from outplay.locales.spacing import filled, spaced
from outplay.messages import Language, Message, listed, quoted
from outplay.messages.language import ENGLISH

if TYPE_CHECKING:
    from gettext import NullTranslations

FOLDER = os.path.dirname(__file__)

_LOCALE_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")


class _Catalogue(Language):
    """A language other than English. A message that its catalogue lacks stays in English."""

    def __init__(self, code: str, translations: "NullTranslations") -> None:
        self.code = code
        self._translations = translations

    def gettext(self, template: str) -> str:
        return self._translations.gettext(template)

    def ngettext(self, one: str, many: str, count: int) -> str:
        return self._translations.ngettext(one, many, count)

    def pgettext(self, context: str, template: str) -> str:
        return self._translations.pgettext(context, template)

    def filled(self, template: str, places: Mapping[str, object]) -> str:
        return filled(template, places)

    def spaced(self, prose: str) -> str:
        return spaced(prose)

    def with_article(self, title: str) -> str:
        return Message("a {thing}", thing=title).in_language(self)


def codes() -> list[str]:
    """The code of each language, starting with English."""
    return [ENGLISH.code, *sorted(name[:-3] for name in os.listdir(FOLDER) if name.endswith(".po"))]


def closest_language(tag: str) -> Language | None:
    """The language for a code, a tag or the name of a locale, such as `zh`, `zh-Hans` or `zh_CN.UTF-8`."""
    parts = re.split("[-_]", re.split("[.@]", tag.strip().lower())[0])
    known = {code.lower(): code for code in codes()}
    for length in range(min(len(parts), 3), 0, -1):
        if code := known.get("_".join(parts[:length])):
            return _language(code)
    return None


def language_called(tag: str) -> Language:
    """As `closest_language`, but a language that has no catalogue is an error."""
    if language := closest_language(tag):
        return language
    raise ArgumentError(
        Message("the language may be {codes}, not {given}", codes=listed(codes(), "or"), given=quoted(tag))
    )


def language_of_the_system() -> Language:
    """The language that the user's locale asks for or, if it has no catalogue, English."""
    name = next(filter(None, map(os.environ.get, _LOCALE_VARIABLES)), "")
    if not name and sys.platform == "win32":
        import ctypes
        import locale

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return closest_language(name) or ENGLISH


@cache
def _language(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    from gettext import GNUTranslations
    from io import BytesIO

    # Only the static site has compiled catalogues. Parsing one would take it a second.
    if os.path.exists(compiled := os.path.join(FOLDER, f"{code}.mo")):
        with open(compiled, "rb") as file:
            return _Catalogue(code, GNUTranslations(file))
    import polib

    catalogue = polib.pofile(os.path.join(FOLDER, f"{code}.po"), encoding="utf-8")
    return _Catalogue(code, GNUTranslations(BytesIO(catalogue.to_binary())))
