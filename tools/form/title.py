"""The control for the title of the rules."""

from outplay.messages import Message, worded
from outplay.messages.language import current

from ..suggest.edits import Change
from .controls import Control, RefusedEditError
from .edited_rules import EditedRules


def title_control(edited: EditedRules) -> Control:
    """It edits the title that the reader sees, which may be a translation."""
    translated = ("translations", current.get().code, "title")
    path = translated if edited.has_own(translated) else ("title",)

    def changes_for(value: str) -> list[Change]:
        if not value or not value.isprintable():
            raise RefusedEditError(Message("The rules need a title of one line."))
        return [Change(path, value)]

    return Control(
        key="title",
        kind="text",
        title=Message("What you call these rules"),
        value=worded(edited.ruleset.label),
        usual=None,
        changes_for=changes_for,
    )
