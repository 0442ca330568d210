"""The ruleset that a form edits, beside what it inherits and what is usual in its game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property

from outplay.document import files, reader
from outplay.document.assemble import Document, assemble, read_layers
from outplay.document.glossary import GAME
from outplay.document.nodes import Node, Table, Text, entries_of
from outplay.document.options import declared
from outplay.document.released import BUNDLED
from outplay.evaluate.compiled import CompiledRules
from outplay.messages import Phrase
from outplay.problems import Findings

from ..suggest import yaml_text
from ..suggest.edits import Change, Edit
from ..suggest.written import Written, spelled_path, value_of
from ..suggest.yaml_text import Path, Value, at


def node_at(document: Document | None, path: Path) -> Node | None:
    node: Node | None = document.root if document else None
    for key in path:
        node = entries_of(node).get(key)
    return node


def text_at(document: Document | None, path: Path) -> str | None:
    """A plain value, with that of an option in place of its `$name`."""
    node = node_at(document, path)
    return node.value if isinstance(node, Text) else None


def removal(*path: str) -> Change:
    return Change(path, None, is_removal=True)


class EditedRules:
    def __init__(self, rules: CompiledRules, load: Callable[[str], "EditedRules"]) -> None:
        """`load` reads another text in the place of this one."""
        self.rules, self.ruleset, self.load = rules, rules.ruleset, load
        self.source, *parents = rules.recipe.sources
        self.layers = read_layers(self.source, Findings(), parents)
        self.document = assemble(self.layers, {}, Findings())
        self.inherited = self.inherited_with({})
        """What the parents say, at this file's values of their options."""
        self.written = Written(rules, self.document, self.layers, lambda: self.inherited)
        self._original = self._layers_of_the_original()
        self.original = value_of(self._original[0]) if self._original else None
        """If the file is a copy of a bundled game's, what that one says."""
        self.usual = self._assembled(self._original, {}) or self.inherited
        """What changes are measured against: the game that was copied, or else the parent."""

    @property
    def usual_title(self) -> Phrase | None:
        title = text_at(self.usual, ("title",)) or text_at(self.usual, ("name",))
        written = title or text_at(self.document, ("extends",)) or ""
        return self.usual.glossary.title(*GAME, " ".join(written.split())) if self.usual else None

    def inherited_with(self, settings: Mapping[str, str]) -> Document | None:
        return self._assembled(self.layers[1:], settings)

    def ancestors(self) -> list[Document]:
        """Each game that this one descends from, at its own defaults. The parent comes last."""
        return [assemble(self.layers[start:], {}, Findings()) for start in range(len(self.layers) - 1, 0, -1)]

    def _assembled(self, layers: Sequence[Table], settings: Mapping[str, str]) -> Document | None:
        if not layers:
            return None
        values = {name: option.value for name, option in self.document.options.items()} | dict(settings)
        shared = {
            name: values[name]
            for name, option in declared(layers[::-1], Findings()).items()
            if BUNDLED + name not in values and not option.fixed and option.match(values.get(name, ""))
        }
        return assemble(layers, shared, Findings())

    def _layers_of_the_original(self) -> list[Table]:
        """A copy bears the name of a bundled game, and extends what that extends."""
        name, parent = (text_at(self.document, (key,)) for key in ("name", "extends"))
        if name not in files.bundled_paths() or at(self.written.own, ("extends",)) == name:
            return []
        layers = read_layers(files.open_source(BUNDLED + name), Findings())
        return layers if value_of(layers[0].entries.get("extends")) == parent else []

    def has_own(self, path: Path, file: Value = None) -> bool:
        """Whether the file has an entry, even if that is `null`."""
        holder = at(file or self.written.own, path[:-1])
        return isinstance(holder, dict) and path[-1] in holder

    def was_copied(self, path: Path) -> bool:
        return self.original is not None and self.has_own(path, self.original)

    def deciding_option(self, path: Path) -> Path:
        """If a value comes from the `when` of one of the file's own options, the path of that section."""
        node = node_at(self.document, path)
        if node is None or node.place.layer <= 0:
            return ()
        name, entry = list(entries_of(self.layers[0].entries["options"]).items())[node.place.layer - 1]
        option = self.document.options[name]
        values = entries_of(entries_of(entry)["when"])
        return "options", name, "when", next(value for value in values if option.match(value) == option.value)

    def setting(self, path: Path, value: str) -> Change:
        """The change that gives a key a plain value. It takes the key out if the parent says the same."""
        within = self.deciding_option(path)
        if not (within or self.was_copied(path)) and self._says(self.inherited, path, value):
            return removal(*path)
        is_usual = self._says(self.usual, path, value)
        return Change((*within, *path), value_of(node_at(self.usual, path)) if is_usual else value)

    @staticmethod
    def _says(document: Document | None, path: Path, value: str) -> bool:
        return value in (text_at(document, path), value_of(node_at(document, path)))

    def as_spelled(self, path: Path) -> Value:
        """What the file has under some names, with any titles that it uses."""
        return at(yaml_text.value_of(self.source.text), self._spelled_path(path))

    def after(self, changes: Iterable[Change]) -> "EditedRules":
        """Raises `LayoutError` if the changes cannot be written, and `RulesetError` if the rules do not load."""
        spelled = tuple(change._replace(path=self._spelled_path(change.path)) for change in changes)
        text = Edit(spelled, (), 0).applied_to(self.source.text)
        return self.load(text if self.source.text.endswith("\n") else text.removesuffix("\n"))

    def _spelled_path(self, path: Path) -> Path:
        return spelled_path(path, self.layers[0], self._with_titles)

    @cached_property
    def _with_titles(self) -> Table:
        return self.layers[0] if self.source.text.isascii() else reader.read(self.source, 0, Findings())
