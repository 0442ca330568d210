"""What a ruleset calls its game and its parts in each language, as its `translations` say."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from unicodedata import normalize

from outplay import messages
from outplay.document.nodes import Items, Node, Table, Text, entries_of
from outplay.messages import Title, printable
from outplay.messages.phrases import LOCAL

GAME = ("", "")
"""The section and the name under which the glossary keeps the game itself."""

SECTIONS = {
    "options": ("options",),
    "cards": ("deck",),
    "orders": ("orders",),
    "wilds": ("wilds",),
    "combinations": ("combinations",),
    "ladders": ("ladders",),
    "beats": ("beats",),
    "variables": ("variables",),
    "teams": ("play", "teams"),
    "forbid": ("play", "forbid"),
    "must": ("play", "must"),
    "triggers": ("play", "triggers"),
    "terms": ("score", "terms"),
    "exchanges": ("match", "exchanges"),
}
"""The sections of a translation, each with the path at which a ruleset defines those parts."""

_Part = tuple[str, ...]
"""A section and a name. The value of an option has the option's name and then its own."""


class Glossary:
    """A variant inherits its parents' translations, except for the game itself and for a text that it writes anew."""

    def __init__(self, layers: Sequence[Table]) -> None:
        """`layers` has the file that was asked for, and then each parent."""
        self._titles: dict[_Part, dict[str, str]] = defaultdict(dict)
        self._notes: dict[_Part, dict[str, str]] = defaultdict(dict)
        self._other_titles: dict[_Part, list[str]] = defaultdict(list)
        for layer in reversed(layers):
            for texts in (self._titles, self._notes, self._other_titles):
                texts.pop(GAME, None)
            self._read_originals(layer)
            for code, section, name, node in translated_parts(layer):
                self._read_translation(code, _part(section, name), node)

    def title(self, section: str, name: str, original: str = "") -> Title:
        """What people call a part. Without a translation, that is `original`, or else the name with spaces."""
        return self._title(_part(section, name), original or _with_spaces(name))

    def value(self, option: str, value: str) -> Title:
        """What people call a value of an option."""
        return self._title(("options", option, value), _with_spaces(value))

    def note(self, section: str, name: str, original: str = "") -> messages.Text:
        """A part's explanation, given the `note` that the rules themselves have for it. It may be empty."""
        notes = self._notes.get(_part(section, name))
        return Title(original, notes.items()) if notes else original

    def name_of(self, section: str, word: str, names: Collection[str]) -> str:
        """The one of these names that a word means in some language. Any other word is given back."""
        return self._meant((section,), word, names)

    def value_of(self, option: str, word: str, values: Collection[str]) -> str:
        """As `name_of`, for the values of an option."""
        return self._meant(("options", option), word, values)

    def choices(self, section: str, word: str, names: Iterable[str]) -> list[str]:
        """What to offer for an unknown word: these names or, if the word is in another script, their titles."""
        titles = ((name, [] if word.isascii() else self.words_for(section, name)) for name in names)
        return [next((title for title in some if not title.isascii()), name) for name, some in titles]

    def values_of(self, option: str) -> list[str]:
        """The values of an option that have titles."""
        return [part[2] for part in self._titles if part[:2] == ("options", option) and len(part) == 3]

    def words_for(self, *part: str) -> list[str]:
        """Every title that a part has, in any language."""
        part = _part(*part)
        return [*self._titles.get(part, {}).values(), *self._other_titles.get(part, ())]

    def _title(self, part: _Part, original: str) -> Title:
        return Title(printable(original), self._titles.get(part, {}).items())

    def _meant(self, within: _Part, word: str, names: Collection[str]) -> str:
        if word in names:
            return word
        wanted = folded(word)
        found = [name for name in names if wanted in map(folded, self.words_for(*within, name))]
        return found[0] if len(found) == 1 else word

    def _read_originals(self, layer: Table) -> None:
        for section, name, node in defined_parts(layer):
            keys = entries_of(node)
            if "note" in keys:
                self._notes.pop((section, name), None)
            if section == "combinations" and ("title" in keys or "local-name" in keys):
                local = _prose(keys.get("local-name"))
                self._titles[section, name] = {LOCAL: local} if local else {}

    def _read_translation(self, code: str, part: _Part, node: Node) -> None:
        keys = node.entries if isinstance(node, Table) else {"title": node}
        if title := _prose(keys.get("title")):
            self._titles[part][code] = title
        if note := _prose(keys.get("note")):
            self._notes[part][code] = note
        if also := keys.get("also"):
            self._other_titles[part] += filter(
                None, map(_prose, also.items if isinstance(also, Items) else [also])
            )
        for value, entry in entries_of(keys.get("values")).items():
            self._read_translation(code, (*part, value), entry)


def _part(section: str, *names: str) -> _Part:
    """The names of cards are read in any case."""
    return section, *(map(str.upper, names) if section == "cards" else names)


def folded(word: str) -> str:
    """A title without what typing may vary: case, spaces and full-width forms."""
    return "".join(normalize("NFKC", word).casefold().split())


def translated_parts(layer: Table) -> Iterator[tuple[str, str, str, Node]]:
    """The language, section, name and entry of everything under one file's `translations`."""
    for code, translation in entries_of(layer.entries.get("translations")).items():
        yield code, *GAME, translation
        for section, parts in entries_of(translation).items():
            yield from ((code, section, name, node) for name, node in entries_of(parts).items())


def defined_parts(layer: Table) -> Iterator[tuple[str, str, Node]]:
    """The section, name and value of each part that one file defines or changes, at any value of its options."""
    options = entries_of(layer.entries.get("options")).values()
    changes = [change for option in options for change in entries_of(entries_of(option).get("when")).values()]
    for change in (layer, *changes):
        for section, path in SECTIONS.items():
            node: Node | None = change
            for key in path:
                node = entries_of(node).get(key)
            yield from ((section, name, part) for name, part in entries_of(node).items())


def _with_spaces(name: str) -> str:
    return name[:1] + name[1:].replace("-", " ").replace("_", " ")


def _prose(node: Node | None) -> str:
    """A text on one line. YAML folds lines with a space, which Chinese does not have between its characters."""
    text = ""
    for word in node.value.split() if isinstance(node, Text) else ():
        text += word if not text or (_is_chinese(text[-1]) and _is_chinese(word[0])) else " " + word
    return printable(text)


def _is_chinese(character: str) -> bool:
    return "\u3001" <= character <= "\u9fff" or "\uff01" <= character <= "\uff60"
