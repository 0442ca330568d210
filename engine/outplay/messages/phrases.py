"""The kinds of phrase. They are immutable, and equal when they have the same parts."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import TypeAlias

from outplay.messages.language import ENGLISH, Language, current
from outplay.messages.quoting import quoted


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
        return language.filled(self._template_in(language), places)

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


class MessageIn(Message):
    """A message with a context, for English words that another language must word in two ways."""

    def __init__(self, context: str, template: str, /, **places: object) -> None:
        super().__init__(template, **places)
        self.context = context

    def _template_in(self, language: Language) -> str:
        return language.pgettext(self.context, self.template)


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


class Spaced(Phrase):
    """Prose that was built from many parts, with the spaces between all its words set as the language wants them."""

    def __init__(self, text: Text) -> None:
        self.text = text

    def in_language(self, language: Language) -> str:
        return language.spaced(_in_language(self.text, language))


class Quoted(Phrase):
    """A phrase in quotes, as `quoted` gives a string."""

    def __init__(self, text: Text) -> None:
        self.text = text

    def in_language(self, language: Language) -> str:
        words = quoted(_in_language(self.text, language))[1:-1]
        return Message('"{text}"', text=words).in_language(language)


class Local(Phrase):
    """What English gives as a file or a program spells it, and any other language as its players say it."""

    def __init__(self, english: Text, local: Text) -> None:
        self.english = english
        self.local = local

    def in_language(self, language: Language) -> str:
        return _in_language(self.english if language.code == ENGLISH.code else self.local, language)


class Printed(Local):
    """Cards, or words with cards in them. They are also local in an English that `shows_printed_cards`."""

    def in_language(self, language: Language) -> str:
        if language.shows_printed_cards:
            return _in_language(self.local, language)
        return super().in_language(language)


LOCAL = "local"
"""In place of a language's code, this marks the title for every language but English that has none of its own."""


class Title(Phrase):
    """A text of a ruleset, such as the name of a combination, with its translations by the code of their language."""

    def __init__(
        self, title: str, translations: Iterable[tuple[str, str]] = (), *, has_article: bool = False
    ) -> None:
        self.title = title
        self.translations = tuple(translations)
        self.has_article = has_article

    def with_article(self) -> "Title":
        """One such thing, as in "a pair"."""
        return Title(self.title, self.translations, has_article=True)

    def otherwise(self, text: Text, *, then: Text | None = None) -> Phrase:
        """This title, or `then`, in each language but English that has one, and the text in any other."""
        return _IfTranslated(self, self if then is None else then, text)

    def in_language(self, language: Language) -> str:
        translations = dict(self.translations)
        otherwise = self.title if language.code == ENGLISH.code else translations.get(LOCAL, self.title)
        title = translations.get(language.code, otherwise)
        return language.with_article(title) if self.has_article else title


class _IfTranslated(Phrase):
    def __init__(self, title: Title, then: Text, otherwise: Text) -> None:
        self.codes = frozenset(code for code, _ in title.translations) - {ENGLISH.code}
        self.then = then
        self.otherwise = otherwise

    def in_language(self, language: Language) -> str:
        return _in_language(self.then if language.code in self.codes else self.otherwise, language)
