"""Reads `score`."""

from outplay import limits
from outplay.document.assemble import Document
from outplay.document.nodes import Broken, Node
from outplay.model.fields import Fields, check_name, entries, text, truth
from outplay.model.play import FACTS, FUNCTIONS, KEYWORDS, Formula, Score
from outplay.problems import Fault, Findings, fault


def read_score(node: Node, document: Document, findings: Findings) -> Score:
    fields = Fields(node, '"score"', findings)

    def formula(name: str, node: Node) -> Formula:
        deleted = {
            part: place for part, place in document.deletions.items() if place.layer > node.place.layer
        }
        return Formula(name=name, text=text(node), place=node.place, deleted_later=deleted)

    section = fields.entries.get("terms")
    if isinstance(section, Broken):
        raise Fault
    if section and len(entries(section)) > limits.SCORE_TERMS:
        message = f"there are more than the limit of {limits.SCORE_TERMS} terms"
        raise fault("too-large", message, section.key, "join some of them")
    terms = []
    for name, term in entries(section).items():
        with findings:
            check_name(name, term, (*FACTS, *FUNCTIONS, *KEYWORDS, "total"))
            terms.append(formula(name, term))
    total = formula("total", fields.need("total", "total: if won(team) then 1 else -1"))
    zero_sum = fields.get("zero-sum", truth, False)
    fields.finish()
    return Score(
        terms=tuple(terms),
        total=total,
        zero_sum=zero_sum,
        zero_sum_place=fields.entries.get("zero-sum", node).key,
    )
