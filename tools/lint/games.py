"""Checks on `play` and `score`."""

import random
from collections.abc import Iterator
from fractions import Fraction

from outplay import LimitError, Rules, RulesetError, limits
from outplay.formulas.values import Term, leaves
from outplay.game.rulebook import rulebook_of
from outplay.phrases import counted, listed, quoted
from outplay.problems import Problem, latest

from ..analysis.random_games import play_out
from ..analysis.stock import Stock
from ..figures import figure
from .finding import Finding

_FEWEST_DEALS = 20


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


def played_deals(stock: Stock) -> Iterator[Finding]:
    """The first deal to show each kind of problem."""
    ruleset = stock.rules.ruleset
    if not (ruleset.play and ruleset.score) or rulebook_of(stock.rules).plan.shortage:
        return
    rules, seen, effort = Rules(stock.rules), set(), 0
    for seed in range(limits.LINT_DEALS):
        game = rules.deal(seed)
        effort += play_out(game, random.Random(seed))
        finding = None
        if game.turn is not None:
            hand = str(game.hands[game.turn])
            message = f"seat {game.turn} can be left to lead from {hand}, which holds no play"
            problem = Problem("no-legal-move", message, ruleset.play.place, "let every card be played alone")
            finding = Finding(problem, ("deal",), (hand,))
        else:
            try:
                scores = game.scores or ()
            except RulesetError as error:
                problem = error._problems[0]
                finding = Finding(
                    problem._replace(message=problem.message.replace("this deal", "some deals"))
                )
            else:
                if ruleset.score.zero_sum and sum(scores, Fraction()):
                    message = f"the scores are declared zero-sum, but a deal ends with {listed(map(figure, scores))}"
                    place = latest(ruleset.score.zero_sum_place, ruleset.score.total.place)
                    remedy = 'correct the formulas, or write "zero-sum: false"'
                    finding = Finding(Problem("not-zero-sum", message, place, remedy), ("deal",))
        if finding and finding.key not in seen:
            seen.add(finding.key)
            yield finding._replace(record=game.record())
        if effort > limits.MOVES:
            if seed < _FEWEST_DEALS:
                raise LimitError("too few deals were played")
            return
