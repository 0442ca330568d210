"""Reads `triggers`."""

from outplay import limits
from outplay.document.nodes import Node, words
from outplay.language.rows import Effect, rows, setting
from outplay.language.words import AT_TRICK
from outplay.messages import Message, listed, quoted, suggestion
from outplay.model.fields import Fields, check_count, check_name, entries, prose, text
from outplay.model.formula_reader import FormulaReader
from outplay.model.play import Trigger
from outplay.problems import Findings, fault


def read_triggers(section: Node, formulas: FormulaReader, findings: Findings) -> tuple[Trigger, ...]:
    check_count(section, limits.TRIGGERS, Message("triggers"))
    triggers = []
    for name, node in entries(section).items():
        with findings:
            triggers.append(_trigger(name, node, formulas, findings))
    return tuple(triggers)


def _trigger(name: str, node: Node, formulas: FormulaReader, findings: Findings) -> Trigger:
    check_name(name, node)
    fields = Fields(node, Message("trigger {name}", name=quoted(name)), findings)
    event = fields.get("at", text, "play")
    effects = {text(word): word.place for word in fields.get("then", words, [])}
    known, moment = [effect.name for effect in rows(Effect)], setting("trigger/at", event)
    possible = [effect.name for effect in rows(Effect) if moment in effect.at]
    if moment is not AT_TRICK:
        possible.append("drop")
    for effect, place in effects.items():
        if effect not in known:
            raise fault(
                "wrong-type",
                Message("there is no effect {name}", name=quoted(effect)),
                place,
                suggestion(effect, known, Message("effects")),
            )
    asked = effects | ({"drop": fields.entries["drop"].key} if "drop" in fields.entries else {})
    for effect, place in asked.items():
        if effect not in possible:
            remedy = Message(
                '"at: {event}" allows {effects}', event=event, effects=listed(map(quoted, ["set", *possible]))
            )
            message = Message("{effect} cannot happen at the {event}", effect=quoted(effect), event=event)
            raise fault("conflicting-keys", message, place, remedy)
    if not asked:
        fields.one_of(("then", "set", "drop"), "{if: size >= 4, then: end-trick}")
    trigger = Trigger(
        name=name,
        event=event,
        condition=formulas.read(name, fields.need("if", "{if: size >= 4, then: end-trick}")),
        sets=fields.get("set", formulas.settings, ()),
        drop=formulas.optional(fields, "drop", name),
        effects=tuple(effects),
        note=fields.get("note", prose, ""),
        place=node.key,
    )
    fields.finish()
    return trigger
