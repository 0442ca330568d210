"""Forms of text that several jobs give."""

from outplay.evaluate.compiled import CompiledRules
from outplay.messages import Capitalized, Message, Phrase, Text, worded

from ...words.cards import value_title


def heading(text: Text) -> str:
    """A text that stands by itself, such as a label."""
    return worded(Capitalized(text))


def with_value(title: Text, value: Text) -> Phrase:
    return Message("{option}: {value}", option=title, value=value)


def option_with_value(rules: CompiledRules, name: str, value: str) -> Phrase:
    return with_value(rules.ruleset.glossary.title("options", name), value_title(rules, name, value))
