"""Reads `score`."""

from outplay import limits
from outplay.document.nodes import Node
from outplay.language import reserved
from outplay.messages import Message, quoted
from outplay.model.fields import Fields, check_count, truth
from outplay.model.formula_reader import FormulaReader
from outplay.model.play import Score
from outplay.problems import Findings, fault, latest


def read_score(node: Node, formulas: FormulaReader, findings: Findings) -> Score:
    fields = Fields(node, '"score"', findings)
    check_count(fields.entries.get("terms"), limits.SCORE_TERMS, Message("terms"))
    terms = fields.get("terms", lambda section: formulas.named(section, reserved.OF_VALUES), ())
    for term in terms:
        if term.name in formulas.variables:
            message = Message("{name} is the name of a term and of a variable", name=quoted(term.name))
            raise fault(
                "duplicate-name",
                message,
                latest(term.place, formulas.variables[term.name]),
                Message("rename one of them"),
            )
    total = formulas.read("total", fields.need("total", "total: if won(team) then 1 else -1"))
    zero_sum = fields.get("zero-sum", truth, False)
    fields.finish()
    return Score(
        terms=terms, total=total, zero_sum=zero_sum, zero_sum_place=fields.entries.get("zero-sum", node).key
    )
