"""Runs a ruleset's own examples."""

from outplay import NoCombinationError, OutplayError, Rules
from outplay.evaluate.words import one
from outplay.model.ruleset import Example
from outplay.phrases import quoted, suggestion
from outplay.problems import Problem

from .finding import Finding


def check_example(rules: Rules, example: Example, whole: bool) -> Finding | None:
    """Where the rules are not `whole`, a failure counts only if no missing part could cure it."""
    titles = {combination.name: one(combination) for combination in rules._compiled.ruleset.combinations}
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
    remedy = "correct the rules or the example" + (f" (it says: {example.why})" if example.why else "")
    witnesses = (example.hand,) if example.claim == "is" else (example.hand, example.other)
    return Finding(Problem("failed-example", message, example.place, remedy), witnesses=witnesses)
