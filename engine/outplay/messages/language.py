"""The language that phrases are worded in."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar


class Language:
    """This class is English. Another language overrides the methods, of which the first three are those of gettext."""

    code = "en"
    shows_printed_cards = False
    """Whether English, too, has cards as they are printed, such as 10♠ and "big joker", and not as TS and Y."""

    def gettext(self, template: str) -> str:
        return template

    def ngettext(self, one: str, many: str, count: int) -> str:
        return one if count == 1 else many

    def pgettext(self, context: str, template: str) -> str:
        return template

    def filled(self, template: str, places: Mapping[str, object]) -> str:
        return template.format_map(places)

    def spaced(self, prose: str) -> str:
        return prose

    def with_article(self, title: str) -> str:
        """One of the things that a title names, such as "a pair"."""
        if reads_as_plural(title):
            return title
        lower = title.lower()
        is_vowel = lower.startswith(tuple("aeiou8")) and not lower.startswith(("one", "uni"))
        return f"{'an' if is_vowel else 'a'} {title}"


ENGLISH = Language()

current: ContextVar[Language] = ContextVar("language", default=ENGLISH)


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Makes `worded` use this language within the block."""
    token = current.set(language)
    try:
        yield
    finally:
        current.reset(token)


def is_translating() -> bool:
    return current.get().code != ENGLISH.code


def reads_as_plural(title: str) -> bool:
    """Whether an English title is plural: "pairs with kickers" is, and "pair with kickers" is not."""
    noun = re.split(" (?:with|of|and|plus) ", title)[0]
    return noun.endswith("s") and not noun.endswith(("ss", "us"))
