"""Runs a ruleset's own examples."""

import re
from fractions import Fraction

from outplay import IllegalMoveError, NoCombinationError, OutplayError, Rules, inner
from outplay.evaluate.words import one
from outplay.messages import quoted
from outplay.model.ruleset import DealExample, Example
from outplay.phrases import suggestion
from outplay.problems import Problem

from ..words.figures import figure
from .finding import Finding


def check_example(rules: Rules, example: Example, whole: bool) -> Finding | None:
    """Where the rules are not `whole`, a failure counts only if no missing part could cure it."""
    titles = {
        combination.name: one(combination) for combination in inner.compiled(rules).ruleset.combinations
    }
    hand, other = quoted(example.hand)[1:-1], quoted(example.other)[1:-1]
    try:
        if example.claim != "is":
            verdict = rules.explain(example.hand, example.other)
            if bool(verdict) == (example.claim == "beats") or not (whole or verdict):
                return None
            message = f"{hand} should {'not ' * bool(verdict)}beat {other}, but {verdict}"
        elif example.other not in (*titles, "nothing"):
            remedy = suggestion(example.other, [*titles, "nothing"], "names")
            problem = Problem(
                "unknown-name", f"there is no combination {quoted(other)}", example.place, remedy
            )
            return Finding(problem) if whole else None
        elif example.other == "nothing" and not rules.readings(example.hand):
            return None
        else:
            try:
                found = rules.move(example.hand).combination
                outcome = f"it is {titles[found]}"
            except NoCombinationError as error:
                found, outcome = "nothing", str(error)
            if found == example.other:
                return None
            message = f"{hand} should be {titles.get(example.other, 'no combination')}, but {outcome}"
    except OutplayError as error:
        message = f"this example cannot be tried: {error}"
        problem = Problem("bad-example", message, example.place, "correct the example")
        return Finding(problem) if whole else None
    remedy = _remedy(example.why)
    witnesses = (example.hand,) if example.claim == "is" else (example.hand, example.other)
    return Finding(Problem("failed-example", message, example.place, remedy), witnesses=witnesses)


def check_deal(rules: Rules, example: DealExample) -> Finding | None:
    def failure(message: str) -> Finding:
        return Finding(Problem("failed-example", message, example.place, _remedy(example.why)))

    def unusable(message: str) -> Finding:
        return Finding(Problem("bad-example", message, example.place, "correct the example"))

    if not all(
        re.fullmatch(r"[-+]?[0-9]{1,19}(\.[0-9]{1,19}|/[1-9][0-9]{0,18})?", score) for score in example.scores
    ):
        return unusable("the scores of this example are not all numbers such as 2, -1.5 or 1/3")
    number = 0
    try:
        game = rules.position(
            example.hands, example.first, bid=example.bid, previous_places=example.previous_places
        )
        for number, turn in enumerate(example.turns, start=1):  # noqa: B007 (the handler reads it)
            game.play(turn)
        working = game.working
    except IllegalMoveError as error:
        return failure(f"turn {number} of this example is refused: {error}")
    except OutplayError as error:
        return unusable(f"this example cannot be tried: {error}")
    if working is None:
        return failure(f"after these turns the game is not over: seat {game.turn} is to move")
    if tuple(map(Fraction, example.scores)) == working["total"]:
        return None
    steps = "; ".join(f"{name} {' '.join(map(figure, values))}" for name, values in working.items())
    return failure(f"the scores should be {' '.join(example.scores)}, but by seat the working is: {steps}")


def _remedy(why: str) -> str:
    return "correct the rules or the example" + (f" (it says: {why})" if why else "")
