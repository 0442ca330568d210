"""Moves, inserts or removes single rungs of an inherited ladder."""

from outplay.document.nodes import Broken, Items, Node, Null, Table, Text, words
from outplay.messages import Message, quoted, suggestion
from outplay.problems import Fault, Findings, fault


def edited(name: str, ladders: dict[str, Node], edits: Table, findings: Findings) -> Node:
    ladder = ladders.get(name)
    if ladder is None:
        remedy = Message(
            "{suggestion} (a new ladder is a list)",
            suggestion=suggestion(name, list(ladders), Message("ladders")),
        )
        with findings:
            raise fault(
                "unknown-name",
                Message("there is no ladder {name} to edit", name=quoted(name)),
                edits.key,
                remedy,
            )
    if ladder is None or isinstance(ladder, Broken):
        return Broken(place=edits.place, key=edits.key)
    rungs = [list(rung.items) if isinstance(rung, Items) else [rung] for rung in words(ladder)]
    for combination, edit in edits.entries.items():
        with findings:
            rungs = _apply(name, rungs, combination, edit)
    items = [r[0] if len(r) == 1 else Items(items=r, place=r[0].place, key=r[0].place) for r in rungs if r]
    return Items(items=items, place=edits.place, key=edits.key)


def names_in(rung: Node) -> list[str]:
    """The combinations that a rung, as written, mentions."""
    if isinstance(rung, Items):
        return [name for item in rung.items for name in names_in(item)]
    named = rung.entries.get("combination") if isinstance(rung, Table) else rung
    return [named.value] if isinstance(named, Text) else []


def _apply(ladder: str, rungs: list[list[Node]], combination: str, edit: Node) -> list[list[Node]]:
    names = [name for rung in rungs for item in rung for name in names_in(item)]

    def absent(name: str, node: Node) -> Fault:
        message = Message("{name} is not on the ladder {ladder}", name=quoted(name), ladder=quoted(ladder))
        return fault("unknown-name", message, node.place, suggestion(name, names, Message("rungs")))

    rest = [[item for item in rung if names_in(item) != [combination]] for rung in rungs]
    if isinstance(edit, Null):
        if combination not in names:
            raise absent(combination, Node(place=edit.key, key=edit.key))
        return rest
    if not isinstance(edit, Table) or edit.damaged:
        raise Fault
    sides = [(side, node) for side, node in edit.entries.items() if not isinstance(node, Null)]
    if len(sides) != 1:
        message = Message('say whether {name} goes "above" or "below" another rung', name=quoted(combination))
        raise fault(
            "conflicting-keys" if sides else "missing-key", message, edit.key, Message("give one of the two")
        )
    [(side, anchor)] = sides
    if not isinstance(anchor, Text):
        raise Fault
    if names.count(combination) > 1 or anchor.value == combination:
        if anchor.value == combination:
            message = Message("{name} cannot be moved next to itself", name=quoted(combination))
        else:
            message = Message("{name} cannot be moved as it is on several rungs", name=quoted(combination))
        raise fault("conflicting-keys", message, edit.key, Message("write the whole ladder out as a list"))
    places = [
        index for index, rung in enumerate(rest) if any(anchor.value in names_in(item) for item in rung)
    ]
    if not places:
        raise absent(anchor.value, anchor)
    old = [item for rung in rungs for item in rung if names_in(item) == [combination]]
    moved: Node = Text(value=combination, place=edit.key, key=edit.key)
    if old and isinstance(old[0], Table):
        moved = Table(entries=old[0].entries, place=edit.key, key=edit.key)
    rest.insert(places[-1] + 1 if side == "above" else places[0], [moved])
    return rest
