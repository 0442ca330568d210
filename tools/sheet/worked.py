"""The worked deal of a rule sheet: one that bots have played, with the facts that its score reads and each term."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import median_low
from typing import NamedTuple

from outplay import Game, OutplayError, inner, limits
from outplay.bots import GreedyBot
from outplay.evaluate.compiled import CompiledRules
from outplay.formulas.syntax import parse
from outplay.formulas.tree import Syntax
from outplay.game.compiled_game import CompiledGame, Exact, compiled_game_of
from outplay.game.deal import Deal
from outplay.game.openings import Opening
from outplay.kernel import codes
from outplay.language import words
from outplay.language.rows import Question
from outplay.messages import Capitalized, Joined, Message, MessageIn, Phrase, Text
from outplay.model.play import Formula, PlayRules
from outplay.problems import Fault, Findings
from outplay.tables.flow import plan_of

from ..words.figures import signed
from ..words.names import Names
from ..words.seats import seat_from_one, team_title
from ..words.shapes import is_a_truth, names_in, truths
from .blocks import Cell, Row, Section, Table
from .terms import term_name

_DEALS_TO_CHOOSE_FROM = 7
_WORK_OF_A_TURN = 50
"""A turn takes about as long as looking at this many moves."""


class _Reading(NamedTuple):
    """Something that the score reads, as a formula that gives each seat's own share of it."""

    label: Phrase
    formula: Formula


def worked_sections(rules: CompiledRules, play: PlayRules, terms: list[Formula]) -> Iterator[Section]:
    """There is none if the bots finish no deal, as under rules that cannot be dealt."""
    readings = list({reading.formula.text: reading for reading in _readings(rules, terms)}.values())
    deal = _typical_deal(rules)
    try:
        values = _values(deal, [reading.formula for reading in readings]) if deal else None
    except (Fault, OutplayError):
        return
    if not (deal and values):
        return

    def cells(formula: Formula) -> Iterator[Cell]:
        is_yes_or_no = formula.name in truths(rules) or (
            formula not in terms and is_a_truth(rules, parse(formula))
        )
        for value in values[formula.name]:
            yield ((Message("yes") if value else Message("no")) if is_yes_or_no else signed(value),)

    rows: list[Row] = []
    if not play.has_fixed_teams:
        teams = (Capitalized(team_title(rules.ruleset, play.teams[team].name)) for team in deal.teams())
        rows.append(((MessageIn("heading", "Team"),), *((team,) for team in teams)))
    rows += [((Capitalized(reading.label),), *cells(reading.formula)) for reading in readings]
    rows += [((term_name(rules, term),), *cells(term)) for term in terms]
    seats: list[Text] = [Capitalized(seat_from_one(seat)) for seat in range(play.players)]
    paragraphs = [_outcome(deal)]
    yield Section(Message("A worked deal"), paragraphs, Table(("", *seats), rows, has_figures=True))


def _outcome(deal: Deal) -> Text:
    out = [event.seat for event in deal.log.read(codes.WENT_OUT) if event.value]
    if not out:
        return Message("In this deal nobody went out.")
    first, *later = map(seat_from_one, out)
    if not later:
        return Message("In this deal {first} went out.", first=first)
    return Message(
        "In this deal {first} went out first, then {later}.",
        first=first,
        later=Joined(MessageIn("seats", ", then "), later),
    )


def _readings(rules: CompiledRules, terms: list[Formula]) -> Iterator[_Reading]:
    for term in terms:
        names = Names(rules, term)
        for node in names_in(rules.ruleset, parse(term)):
            if label := names.heading(node):
                text = _for_one_seat(names, node)
                yield _Reading(label, replace(term, name=f"({text})", text=text))


def _for_one_seat(names: Names, node: Syntax) -> str:
    """A name of a formula without its group of seats."""
    parts = [part.word for part in node.parts]
    if names.counts_cards_taken(node):
        parts = parts[-1:] if len(parts) == 1 else [words.ME.name, parts[-1]]
    elif not isinstance(names.word(node), Question):
        parts = [words.ME.name, *parts[1:]] if parts[1:] else []
    return f"{node.word}({', '.join(parts)})" if parts else node.word


def _values(deal: Deal, formulas: list[Formula]) -> dict[str, list[Exact]]:
    """The value for each seat of every term, and of some further formulas, for which the deal is played again."""
    rules = deal.compiled_game.rules
    score = rules.ruleset.score
    assert score
    ruleset = replace(rules.ruleset, score=replace(score, terms=(*score.terms, *formulas)))
    game = CompiledGame(rules, plan_of(ruleset, rules.relation, Findings()), is_duel=False)
    values = Deal(game, deal.opening).replay(deal.turns()).terms(0)
    return {name: values[n * game.players :][: game.players] for n, name in enumerate(game.plan.values)}


def _typical_deal(rules: CompiledRules) -> Deal | None:
    """Of a few seeded deals in which the scores differ, the one with the median gap between best and worst."""
    deals, budget = list[tuple[Exact, int, Deal]](), limits.SHEET_MOVES
    for seed in range(1, _DEALS_TO_CHOOSE_FROM + 1):
        try:
            game = Game(Deal(compiled_game_of(rules), Opening("deal", seed=seed)).started())
            budget = _play_out(game, budget)
            if scores := game.scores:
                deals.append((max(scores) - min(scores), seed, inner.deal_of(game)))
        except OutplayError:
            break
        if budget <= 0:
            break
    telling = [deal for deal in deals if deal[0]] or deals
    return median_low(telling)[2] if telling else None


def _play_out(game: Game, budget: int) -> int:
    """Plays to the end, or until the bots have looked at so many moves. Returns how many more they may look at."""
    bot = GreedyBot()
    while game.turn is not None and budget > 0:
        view = game.view(game.turn)
        budget -= len(inner.knowledge_of(view).actions) + _WORK_OF_A_TURN
        game.play(bot(view))
    return budget
