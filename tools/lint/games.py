"""Checks on `play` and `score`."""

import random
from collections.abc import Iterator
from fractions import Fraction

from outplay import Game, LimitError, Rules, RulesetError, limits
from outplay.formulas.values import Term, leaves
from outplay.game.rulebook import rulebook_of
from outplay.model.play import Score, Turns
from outplay.phrases import counted, listed, quoted
from outplay.problems import Problem, latest

from ..analysis.random_games import play_out, positions
from ..analysis.stock import Stock
from ..figures import figure
from .finding import Finding

_FEWEST_DEALS = 12


def deal_and_deck(stock: Stock) -> Iterator[Finding]:
    ruleset = stock.rules.ruleset
    if ruleset.play is None:
        return
    if shortage := rulebook_of(stock.rules).plan.shortage:
        yield Finding(shortage._replace(place=ruleset.play.deal_place))
    elif left := len(stock.cards) - ruleset.play.cards_dealt:
        message = f"the deal leaves {counted(left, 'card')} of the {len(stock.cards)} undealt"
        remedy = (
            f'change "deal" under "play", or if this is meant, give it "aside: {left + ruleset.play.aside}"'
        )
        yield Finding(Problem("cards-left-over", message, ruleset.play.deal_place, remedy, "warning"))


def unused_terms(stock: Stock) -> Iterator[Finding]:
    score = stock.rules.ruleset.score
    if score is None:
        return
    used = {"total"}
    for name, value in reversed(rulebook_of(stock.rules).plan.values.items()):
        if name in used:
            used |= {leaf.name for leaf in leaves(value) if isinstance(leaf, Term)}
    for term in score.terms:
        if term.name not in used:
            message = f"the total does not use the term {quoted(term.name)}"
            remedy = f'write "total" again with it, or delete it (in a variant, with "{term.name}: null")'
            yield Finding(Problem("unused-term", message, term.place, remedy, "warning"), (term.name,))


def played_deals(stock: Stock, games: int) -> Iterator[Finding]:
    """The first game to show each kind of problem. One in four is a whole deal, the rest contrived."""
    ruleset = stock.rules.ruleset
    if not (ruleset.play and ruleset.score) or rulebook_of(stock.rules).plan.shortage:
        return
    rules, rng, seen, effort = Rules(stock.rules), random.Random(1), set(), 0
    contrived = positions(stock, games)
    scored = False
    for seed in range(games):
        position = next(contrived, None) if seed % 4 else None
        game = position.under(rules) if position else rules.deal(seed)
        effort += play_out(game, rng)
        finding = _fault_in(game, ruleset.play, ruleset.score)
        scored = scored or bool(finding) or any(game.scores or ())
        if finding and finding.key not in seen:
            seen.add(finding.key)
            yield finding._replace(record=game.record())
        if effort > limits.MOVES:
            if seed < _FEWEST_DEALS:
                raise LimitError("too few deals were played")
            break
    if not scored:
        remedy = "check the formulas" + "; without an auction, bid is 0" * (not ruleset.play.auction)
        yield Finding(
            Problem(
                "always-zero",
                "everyone scores 0 in every deal tried",
                ruleset.score.total.place,
                remedy,
                "warning",
            )
        )


def _fault_in(game: Game, play: Turns, score: Score) -> Finding | None:
    if game.turn is not None:
        hand = str(game.hands[game.turn])
        message = f"seat {game.turn} can be left to lead from {hand}, which holds no play"
        return Finding(
            Problem("no-legal-move", message, play.place, "let every card be played alone"),
            ("deal",),
            (hand,),
        )
    try:
        scores = game.scores or ()
    except RulesetError as error:
        problem = error._problems[0]
        return Finding(problem._replace(message=problem.message.replace("this deal", "some deals")))
    if not (score.zero_sum and sum(scores, Fraction())):
        return None
    message = f"the scores are declared zero-sum, but a deal ends with {listed(map(figure, scores))}"
    place = latest(score.zero_sum_place, score.total.place)
    return Finding(
        Problem("not-zero-sum", message, place, 'correct the formulas, or write "zero-sum: false"'), ("deal",)
    )
