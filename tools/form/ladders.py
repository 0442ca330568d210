"""Ladders whose rungs can be moved, joined and parted."""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from outplay.document.assemble import Document
from outplay.document.nodes import entries_of
from outplay.messages import Message
from outplay.model.ruleset import Ladder, Selector

from ..suggest.edits import Change
from ..suggest.written import items_of, value_of
from ..suggest.yaml_text import Value, at, in_flow_style
from .controls import RefusedEditError, not_on_offer
from .edited_rules import EditedRules, node_at, removal


class Item(NamedTuple):
    """A combination or a narrowed one, on a rung."""

    name: str
    text: str
    """As it is written, on one line. No two items of a ladder that makes sense have the same."""


Rungs = list[list[Item]]
"""From low to high."""


def _item(value: Value) -> Item:
    return Item(str(value if isinstance(value, str) else at(value, ("combination",))), in_flow_style(value))


def _values(listing: Value) -> list[Value]:
    return [value for rung in items_of(listing) for value in items_of(rung)]


def _flat(rungs: Rungs) -> list[Item]:
    return [item for rung in rungs for item in rung]


def _only(rungs: Rungs, names: Collection[str]) -> Rungs:
    return [kept for rung in rungs if (kept := [item for item in rung if item.name in names])]


def _plays_in(document: Document | None) -> set[str]:
    return set(entries_of(node_at(document, ("combinations",))))


class MovableLadder:
    def __init__(self, edited: EditedRules, ladder: Ladder, switched_off: Collection[str]) -> None:
        """The plays that an option of their own has `switched_off` keep their rungs, out of sight."""
        self._edited, self.name, self._path = edited, ladder.name, ("ladders", ladder.name)
        self.key = f"ladders/{ladder.name}"
        self._live = set(edited.written.by_name)
        self._kept = self._live | set(switched_off)
        self._rungs = self._rungs_in(edited.document, self._kept)
        self.rungs = _only(self._rungs, self._live)
        self.selectors: dict[Item, Selector] = {
            _item(value): selector
            for rung in edited.written.rungs(ladder)
            for selector, value in rung
            if isinstance(selector, Selector)
        }
        self.usual = self._rungs_in(edited.usual, self._live & _plays_in(edited.usual))

    def key_of(self, item: Item) -> str:
        return f"{self.key}/{item.text}"

    def _rungs_in(self, document: Document | None, names: Collection[str]) -> Rungs:
        listing = value_of(node_at(document, self._path))
        return _only([list(map(_item, items_of(rung))) for rung in items_of(listing)], names)

    @property
    def is_changed(self) -> bool:
        return bool(self.usual) and self.rungs != self._put_back(self._live)

    @property
    def moved(self) -> set[Item]:
        """A few items whose moves account for all that differs from the usual order."""
        usual, now = _flat(self.usual), _flat(self.rungs)
        if not self.is_changed:
            return set()
        moved = _fewest_moved(now, usual, set(now), ())
        mates = [{item: {*rung} for rung in rungs for item in rung} for rungs in (self.rungs, self.usual)]
        return moved | {item for item in now if mates[0][item] != mates[1].get(item)}

    def after(self, key: str, move: str) -> tuple[list[Change], Rungs]:
        """The changes that move an item's rung `up` or `down`, and the rungs that then show.

        `join` makes that rung one with the rung below, and `part` gives the item and those after it a rung above.
        """
        if move not in ("up", "down", "join", "part"):
            raise RefusedEditError(not_on_offer(move))
        rungs = list(self._rungs)
        shown = [index for index, rung in enumerate(rungs) if _only([rung], self._live)]
        [(place, item), *_] = (
            (place, item)
            for place, index in enumerate(shown)
            for item in rungs[index]
            if self.key_of(item) == key
        )
        here, other = shown[place], place + (1 if move == "up" else -1)
        if move == "part" and _only([rungs[here][: (cut := rungs[here].index(item))]], self._live):
            rungs[here : here + 1] = rungs[here][:cut], rungs[here][cut:]
        elif move == "part" or not 0 <= other < len(shown):
            return [], self.rungs  # A tap too many does no harm.
        elif move == "join":
            rungs[shown[other]] = rungs[shown[other]] + rungs[here]
            del rungs[here]
        else:
            rungs[here], rungs[shown[other]] = rungs[shown[other]], rungs[here]
        return self._changes(rungs), _only(rungs, self._live)

    def put_back(self) -> tuple[list[Change], Rungs]:
        rungs = self._put_back(self._kept)
        return self._changes(rungs) if self.is_changed else [], _only(rungs, self._live)

    def _put_back(self, names: Collection[str]) -> Rungs:
        """The usual order. Plays of the file's own stay on the ladder, each above the one that it is above now."""
        known = _plays_in(self._edited.usual)
        rungs = _only(self._rungs, names)
        own = {item for item in _flat(rungs) if item.name not in known}
        return _with_items(self._rungs_in(self._edited.usual, known & {*names}), own, rungs)

    def refitted(self, inherited: Document | None, back_on: Collection[str]) -> list[Change]:
        """The changes that keep the file's own order whole, when it inherits anew or some plays are on again."""
        edited = self._edited
        own = at(edited.written.own, self._path)
        if own is None or not node_at(edited.inherited, self._path) or edited.deciding_option(self._path):
            return []
        if not node_at(inherited, self._path):
            return [removal(*self._path)]
        before = _plays_in(edited.inherited)
        names = _plays_in(inherited) - (before - self._kept - {*back_on})
        old, new = self._rungs_in(edited.inherited, before & self._kept), self._rungs_in(inherited, names)
        gone, come = {*_flat(old)} - {*_flat(new)}, {*_flat(new)} - {*_flat(old)} - {*_flat(self._rungs)}
        if not (gone or (come and not isinstance(own, dict))):
            return []
        rest = [kept for rung in self._rungs if (kept := [item for item in rung if item not in gone])]
        return self._changes(_with_items(rest, come, new), new, inherited)

    def _changes(
        self, rungs: Rungs, parents: Rungs | None = None, inherited: Document | None = None
    ) -> list[Change]:
        """Edits of single rungs where a variant can say it so, and else the whole list."""
        edited, path = self._edited, self._path
        if within := edited.deciding_option(path):
            if isinstance(at(edited.written.own, (*within, *path)), dict):
                option = edited.ruleset.glossary.title("options", within[1])
                raise RefusedEditError(
                    Message(
                        'The option "{option}" has a say in this order. Put that back first.', option=option
                    )
                )
        elif node_at(edited.inherited, path) and not isinstance(at(edited.original, path), list | str):
            was = self._rungs_in(edited.inherited, self._kept)
            own = at(edited.written.own, path) or {}
            edits = _edits(was if parents is None else parents, rungs, own if isinstance(own, dict) else {})
            if edits == {}:
                return [removal(*path)]
            # A list that need not have been one was written so by choice.
            if edits and (isinstance(own, dict) or _edits(was, self._rungs, {}) is None):
                return self._with_edits(own if isinstance(own, dict) else {}, edits)
        return [Change((*within, *path), self._listing(rungs, (*within, *path), inherited))]

    def _with_edits(self, old: dict[str, Value], new: dict[str, Value]) -> list[Change]:
        """The edits apply in the order written, so they are all written anew if that changes."""
        if not old or list(new) != [name for name in old | new if name in new]:
            return [Change(self._path, new)]
        changed = [
            Change((*self._path, name), edit) for name, edit in new.items() if old.get(name, "") != edit
        ]
        return [*changed, *(removal(*self._path, name) for name in old if name not in new)]

    def _listing(self, rungs: Rungs, path: tuple[str, ...], inherited: Document | None) -> Value:
        edited = self._edited
        documents = edited.usual, edited.inherited, inherited, edited.document
        values = {
            _item(v): v for document in documents for v in _values(value_of(node_at(document, self._path)))
        }
        own = at(edited.written.own, path)
        if not isinstance(own, dict):
            with suppress(ValueError):  # A title may have a space in it, and then names will do.
                values |= dict(zip(map(_item, _values(own)), _values(edited.as_spelled(path)), strict=True))
        listing = [values[rung[0]] if len(rung) == 1 else [values[item] for item in rung] for rung in rungs]
        words = [rung for rung in listing if isinstance(rung, str)]
        return " ".join(words) if isinstance(own, str) and words == listing else listing


def _with_items(rungs: Rungs, items: Collection[Item], model: Rungs) -> Rungs:
    """The rungs with further items, each on a rung just above the nearest that the model has below it."""
    rungs, place = list(rungs), 0
    for item in _flat(model):
        if item in items:
            rungs.insert(place, [item])
        place = next((index + 1 for index, rung in enumerate(rungs) if item in rung), place)
    return rungs


def _fewest_moved(
    now: list[Item], old: list[Item], movable: set[Item], favoured: Collection[str]
) -> set[Item]:
    """Of the movable items, a few without which the two orders are the same. Those that went furthest up are kept."""

    def distance(item: Item) -> tuple[bool, int, int]:
        rise = now.index(item) - old.index(item)
        return item.name in favoured, abs(rise), rise

    moved = set(movable)
    for item in sorted((item for item in now if item in movable and item in old), key=distance):
        rest = moved - {item}
        if [i for i in now if i not in rest and i in old] == [i for i in old if i not in rest and i in now]:
            moved = rest
    return moved


def _edits(old: Rungs, new: Rungs, written: dict[str, Value]) -> dict[str, Value] | None:
    """The edits of single rungs that make one ladder of another, if any do. Those that are `written` are favoured."""
    before, after = _flat(old), _flat(new)
    old_names, names = [item.name for item in before], [item.name for item in after]
    dropped = [name for name in old_names if name not in names]
    old = _only(old, names)
    movable = {
        item
        for [item, *mates] in new
        if not mates and names.count(item.name) == 1
        if (old_names.count(item.name) == 1 and item in before) or (item.text == item.name not in old_names)
    }
    moved = _fewest_moved(after, _flat(old), movable, written) | _leaving(old, movable)
    staying = set(names) - {item.name for item in moved}
    if _only(old, staying) != _only(new, staying):
        return None
    edits: dict[str, Value] = dict.fromkeys(dropped)
    for index, [item, *_] in enumerate(new):
        if item in moved:
            ways = _ways_to_place(new, index, staying)
            if not ways:
                return None
            edits[item.name] = written[item.name] if written.get(item.name) in ways else ways[0]
    return edits


def _ways_to_place(rungs: Rungs, index: int, staying: set[str]) -> list[Value]:
    """An edit puts a rung above or below all those of a combination. The rungs are placed from low to high."""
    lower, higher = ({item.name for item in _flat(some)} for some in (rungs[:index], rungs[index:]))
    under, over = _flat(rungs[:index][-1:]), _flat(_only(rungs[index:], staying)[:1])
    ways: list[Value] = [{"above": item.name} for item in under if item.name not in higher]
    return ways + [{"below": item.name} for item in over if item.name not in lower]


def _leaving(rungs: Rungs, movable: set[Item]) -> set[Item]:
    """The items that must move because they shared a rung. If all of a rung's are movable, its first may stay."""
    return {item for rung in rungs for item in rung[movable.issuperset(rung) :] if item in movable}
