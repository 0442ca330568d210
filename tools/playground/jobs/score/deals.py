"""The score of one deal from how it ended, and what that leaves to the next."""

from collections.abc import Iterator
from dataclasses import field

from outplay import ArgumentError, inner
from outplay.errors import phrase_of
from outplay.formulas.values import Step
from outplay.game.compiled_game import CompiledGame, compiled_game_of
from outplay.language import words
from outplay.messages import Text, worded
from outplay.model.play import Variable

from ....scoring.keeping import Keeper, Progress
from ....scoring.needs import FactError, Need
from ....scoring.reading import Given, read
from ....scoring.reckoning import Reckoning
from ....words.cards import value_title
from ....words.figures import figure
from ....words.seats import team_title
from ...bodies import body
from ...questions import AboutRules, Names, score_in
from ...sources import Home, rules_of
from ..answer_fields import UNANSWERED, AnswerFault, AnswerField, Answers
from ..carry import Carry, carried_into, carry_of
from ..wording import heading, option_with_value
from ..working import Term, terms_of
from .fields import fields_of, key_of


@body
class AfterADeal(AboutRules):
    carry: Carry | None = None
    """That of the last deal's `match`. One for another number of players is dropped, and a new match begins."""


@body
class EndOfADeal(AfterADeal):
    answers: Answers
    """By the key of each field of the form."""
    names: Names = field(default_factory=list)
    """What a fault calls the players."""


@body
class MatchSoFar:
    carry: Carry | None
    """What to send with the next deal. None once the match is over."""
    winners: list[int]
    """Empty until then."""


@body
class MatchStanding:
    title: str
    values: list[str]
    """One for each seat."""


@body
class ScoreForm:
    players: int
    fields: list[AnswerField]
    standings: list[MatchStanding]
    """What the match has carried to this deal."""
    options: list[str]
    """The options that the match has set for it, in words."""


@body
class DealScore:
    """Either `fault`, or the rest."""

    fault: AnswerFault | None = None
    scores: list[str] = field(default_factory=list)
    teams: list[str] = field(default_factory=list)
    """The title of each seat's team, where the teams change from deal to deal."""
    working: list[Term] = field(default_factory=list)
    """Each term, and last the total."""
    match: MatchSoFar | None = None
    """None if the rules carry nothing from deal to deal."""


def form(home: Home, question: AfterADeal) -> ScoreForm:
    """What these rules need to know of how a deal ended."""
    keeper = _keeper(home, question)
    rules = keeper.game.rules
    options = [
        option_with_value(rules, name, value)
        for name, value in rules.options.items()
        if any(variable.option == name for variable in keeper.game.variables)
    ]
    return ScoreForm(
        players=keeper.game.players,
        fields=fields_of(keeper),
        standings=list(_standings(keeper)) if keeper.carried.deals else [],
        options=list(map(heading, options)),
    )


def score(home: Home, question: EndOfADeal) -> DealScore:
    """Score a deal from the answers to its form."""
    keeper = _keeper(home, question)
    try:
        given = {need: _read(keeper.game, need, question.answers.get(key_of(need))) for need in keeper.needs}
        found, after = keeper.reckon(given, question.names)
    except ArgumentError as error:
        key = key_of(error.need) if isinstance(error, FactError) else None
        return DealScore(fault=AnswerFault(key=key, reason=heading(phrase_of(error))))
    carry = None if after.winners else carry_of(after.carried, after.sums)
    return DealScore(
        scores=list(map(figure, found.working["total"])),
        teams=_teams(keeper.game, found),
        working=terms_of(keeper.game.rules, found.working),
        match=MatchSoFar(carry=carry, winners=list(after.winners)) if keeper.has_a_match else None,
    )


def _keeper(home: Home, question: AfterADeal) -> Keeper:
    game, carry = compiled_game_of(inner.compiled(rules_of(home, question))), question.carry
    before = Progress(carried_into(game, carry), tuple(map(score_in, carry.sums))) if carry else Progress()
    return Keeper(game, before)


def _read(game: CompiledGame, need: Need, items: list[str] | None) -> Given:
    is_blank = need.form in ("number", "numbers") and "" in (items or ())
    if is_blank or not (items or need.form == "seats"):
        raise FactError(UNANSWERED, need)
    return read(game, need, items or [])


def _teams(game: CompiledGame, found: Reckoning) -> list[str]:
    if not (found.teams and game.play) or game.play.has_fixed_teams:
        return []
    return [worded(team_title(game.rules.ruleset, game.play.teams[team].name)) for team in found.teams]


def _standings(keeper: Keeper) -> Iterator[MatchStanding]:
    game, values = keeper.game, dict(keeper.carried.variables)
    followed = {need.name for need in (*keeper.known, *keeper.needs) if need.kind in ("answer", "variable")}
    for index, variable in enumerate(game.variables):
        if (
            variable.lasts == "match"
            and variable.name in followed
            and not (variable.secret or variable.is_a_rank)
        ):
            yield MatchStanding(
                title=heading(game.rules.ruleset.glossary.title("variables", variable.name)),
                values=[worded(_standing(game, index, variable, number)) for number in values[variable.name]],
            )


def _standing(game: CompiledGame, index: int, variable: Variable, number: int) -> Text:
    if variable.option:
        return value_title(game.rules, variable.option, variable.value_at(number))
    program = dict(game.plan.carried).get(index)
    formula = None if program is None else game.plan.programs[program][1]
    if variable.shared or (isinstance(formula, Step) and formula.op in (words.LESS, words.EQUAL)):
        return "✓" if number else ""
    return str(number)
