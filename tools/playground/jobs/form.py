"""The form of a ruleset, and the edits that its controls make."""

from dataclasses import replace
from functools import lru_cache, partial
from typing import Annotated

from annotated_types import MaxLen

from outplay import inner
from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.phrases import narrowed
from outplay.messages import Capitalized
from outplay.model.ruleset import Selector
from outplay.problems import Source

from ...form.controls import Control, Kind
from ...form.edited_rules import EditedRules
from ...form.form import Form
from ...form.ladders import Item, MovableLadder
from ...form.pictures import Pictures
from ...sheet.blocks import shown
from .. import replies
from ..bodies import body
from ..questions import AboutRules, Name, Question, Yaml
from ..sources import Home, rules_of
from .cards import face_of


@body
class AboutText(Question):
    text: Yaml
    """A ruleset as YAML. It may extend a bundled one."""


@body
class FormEdit(AboutText):
    control: Annotated[str, MaxLen(1000)]
    """The `key` of a control, of a ladder, or of a play on a rung."""
    value: Name | None = None
    """Without it, the usual value or order is put back. A rung takes `up`, `down`, `join` or `part`."""


@body
class FormChoice:
    value: str
    title: str


@body
class FormControl:
    key: str
    kind: Kind
    title: str
    note: str
    value: str
    usual: str | None
    """The value in the game that the rules are based on, if it has one."""
    choices: list[FormChoice]
    least: int | None
    """This and `most` bound a number."""
    most: int | None
    step: int
    """What a press adds to a number."""


@body
class FormPlay:
    switch: FormControl
    example: list[list[replies.Face]]
    """The body of a typical play, and then any kickers. It is empty if the deck cannot make one."""
    lengths: list[FormControl]


@body
class FormRungPlay:
    key: str
    title: str
    example: list[list[replies.Face]]
    moved: bool


@body
class FormLadder:
    key: str
    title: str
    changed: bool
    rungs: list[list[FormRungPlay]]
    """From low to high."""


@body
class FormGroup:
    title: str
    controls: list[FormControl]


@body
class RulesForm:
    based_on: str | None
    """The title of the game that was copied, or else of the parent."""
    title: FormControl
    options: list[FormControl]
    plays: list[FormPlay]
    ladders: list[FormLadder]
    amounts: list[FormGroup]


@body
class EditedForm:
    text: str
    remarks: list[str]
    """What else the edit has changed."""
    form: RulesForm


def form(home: Home, question: AboutText) -> RulesForm:
    """The controls for a ruleset's title, options, plays, ladders and amounts."""
    return _reply(Form(_load(home, question.text)))


def edit_by_form(home: Home, question: FormEdit) -> EditedForm:
    """The ruleset's text after one control has been used. Its comments and its layout stay."""
    from ...form.editing import edit

    after, remarks = edit(Form(_load(home, question.text)), question.control, question.value)
    return EditedForm(text=after.edited.source.text, remarks=list(map(shown, remarks)), form=_reply(after))


def _load(home: Home, text: str) -> EditedRules:
    rules = inner.compiled(rules_of(home, AboutRules(text=text)))
    return _edited(home, rules, rules.recipe.sources)


@lru_cache(maxsize=4)
def _edited(home: Home, rules: CompiledRules, _: tuple[Source, ...]) -> EditedRules:
    """The sources are part of the key, since rules that play alike are equal."""
    return EditedRules(rules, partial(_load, home))


def _reply(made: Form) -> RulesForm:
    pictures, based_on = Pictures(made), made.edited.usual_title
    return RulesForm(
        based_on=None if based_on is None else shown(based_on),
        title=_control(made.title),
        options=list(map(_control, made.options)),
        plays=[
            FormPlay(
                switch=_control(play.control),
                example=_example(pictures, Selector(play.name)),
                lengths=list(map(_control, made.lengths[play.name])),
            )
            for play in made.plays.all
        ],
        ladders=[_ladder(made.edited, each, pictures) for each in made.ladders if len(each.selectors) > 1],
        amounts=[
            FormGroup(title=shown(title), controls=list(map(_control, some))) for title, some in made.amounts
        ],
    )


def _example(pictures: Pictures, selector: Selector) -> list[list[replies.Face]]:
    groups = filter(None, pictures.of(selector))
    return [[replace(face_of(card), wild=card in pictures.wilds) for card in group] for group in groups]


def _control(control: Control) -> FormControl:
    is_a_number = control.kind == "number"
    return FormControl(
        key=control.key,
        kind=control.kind,
        title=shown(control.title),
        note=shown(control.note),
        value=control.value,
        usual=control.usual,
        choices=[FormChoice(value=value, title=shown(title)) for value, title in control.choices.items()],
        least=control.numbers[0] if is_a_number else None,
        most=control.numbers[-1] if is_a_number else None,
        step=control.step,
    )


def _ladder(edited: EditedRules, ladder: MovableLadder, pictures: Pictures) -> FormLadder:
    moved = ladder.moved

    def play(item: Item) -> FormRungPlay:
        selector, label = ladder.selectors[item], edited.written.by_name[item.name].label
        return FormRungPlay(
            key=ladder.key_of(item),
            title=shown(Capitalized(narrowed(edited.rules, label, selector))),
            example=_example(pictures, selector),
            moved=item in moved,
        )

    return FormLadder(
        key=ladder.key,
        title=shown(Capitalized(edited.ruleset.glossary.title("ladders", ladder.name))),
        changed=ladder.is_changed,
        rungs=[list(map(play, rung)) for rung in ladder.rungs],
    )
