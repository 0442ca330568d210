"""Reads what a ruleset says about itself: `examples` and `intended`."""

from typing import Literal, cast

from outplay.document.nodes import Node
from outplay.model.fields import Fields, entries, prose, text
from outplay.model.references import References
from outplay.model.ruleset import Example, Intent
from outplay.phrases import quoted
from outplay.problems import Findings


def read_example(node: Node, findings: Findings) -> Example:
    fields = Fields(node, "this example", findings)
    hand = text(fields.need("hand", "{hand: CARDS, is: nothing}"))
    claim = fields.one_of(("is", "beats", "does-not-beat"), "{hand: CARDS, beats: CARDS}")
    why = fields.get("why", prose, "")
    settings = tuple((name, text(value)) for name, value in entries(fields.entries.get("with")).items())
    fields.finish()
    kind = cast(Literal["is", "beats", "does-not-beat"], claim)
    return Example(hand, kind, text(fields.entries[claim]), why, settings, node.place)


def read_intent(name: str, node: Node, references: References, findings: Findings) -> Intent:
    fields = Fields(node, quoted(name), findings)
    kind = fields.one_of(("cycle", "ambiguity"), "{cycle: [NAME, NAME]}")
    combinations = references.combinations_in(fields.entries[kind])
    fields.finish()
    return Intent(name, "cycle" if kind == "cycle" else "ambiguity", combinations, node.key)
