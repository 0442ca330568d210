"""The kinds of phrase. They are immutable, and equal when they have the same parts."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import TypeAlias

from outplay.messages.language import ENGLISH, Language, current


class Phrase(ABC):
    """Something to tell a person, not yet put into a language. `str()` gives it in English."""

    @abstractmethod
    def in_language(self, language: Language) -> str: ...

    def __str__(self) -> str:
        return self.in_language(ENGLISH)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {str(self)!r}>"

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))


Text: TypeAlias = Phrase | str
"""A phrase, or a string that is the same in every language: a name, some cards, or what a user wrote."""


def worded(text: Text) -> str:
    """The text in the language that is being spoken."""
    return _in_language(text, current.get())


def _in_language(text: Text, language: Language) -> str:
    return text.in_language(language) if isinstance(text, Phrase) else text


class Message(Phrase):
    """A whole sentence or clause with named places: `Message("{mine} beats {theirs}", mine=…, theirs=…)`.

    The template is always a literal, since it is the key of its translations. A place holds another phrase, or
    any immutable value that `str.format` takes.
    """

    def __init__(self, template: str, /, **places: object) -> None:
        self.template = template
        self.places = tuple(places.items())

    def in_language(self, language: Language) -> str:
        places = {
            name: value.in_language(language) if isinstance(value, Phrase) else value
            for name, value in self.places
        }
        return self._template_in(language).format_map(places)

    def _template_in(self, language: Language) -> str:
        return language.gettext(self.template)


class Plural(Message):
    """A message whose form depends on a count, which also fills the place `{count}`."""

    def __init__(self, one: str, many: str, count: int, /, **places: object) -> None:
        super().__init__(one, count=count, **places)
        self.many = many
        self.count = count

    def _template_in(self, language: Language) -> str:
        return language.ngettext(self.template, self.many, self.count)


class Joined(Phrase):
    """Several texts with a separator between them. Punctuation as a separator is a `Message` too."""

    def __init__(self, separator: Text, items: Iterable[Text]) -> None:
        self.separator = separator
        self.items = tuple(items)

    def in_language(self, language: Language) -> str:
        return _in_language(self.separator, language).join(
            _in_language(item, language) for item in self.items
        )


class Capitalized(Phrase):
    """A text at the start of a sentence or a heading."""

    def __init__(self, text: Text) -> None:
        self.text = text

    def in_language(self, language: Language) -> str:
        words = _in_language(self.text, language)
        return words[:1].upper() + words[1:]


class Title(Phrase):
    """Something that a ruleset names. The language chooses between its two names, and supplies any article."""

    def __init__(self, title: str, local_name: str = "", *, with_article: bool = False) -> None:
        self.title = title
        self.local_name = local_name
        self.with_article = with_article

    def in_language(self, language: Language) -> str:
        return language.title(self.title, self.local_name, self.with_article)
