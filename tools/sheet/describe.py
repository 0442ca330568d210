"""A combination in sentences."""

from outplay.document.numbers import Span
from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.words import one, ranks_in_words
from outplay.model.ruleset import Combination, Exactly, Kickers, Parts, Same
from outplay.phrases import listed

from ..words.faces import card_name, rank_name
from .blocks import Name

_GROUPS = {1: "single card", 2: "pair"}
_KEY_PARTS = {"rank": "rank", "suit": "suit", "size": "number of cards"}
_WILDS = {
    "none": "No wild card may stand for another in it.",
    "needed": "At least one wild card must stand for another.",
}
_ONLY = {"answer": "It cannot be led.", "last-cards": "It must be a player's last cards."}


def _cards(span: Span, noun: str = "card") -> str:
    return f"{span} {noun}{'s' * (span != Span(1, 1))}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def name_of(combination: Combination) -> Name:
    return Name(capital(combination.title), combination.local_name)


def _same(body: Same) -> str:
    if body.length:
        return f"{body.length} ranks in a row, {_cards(body.width)} of each"
    return "one card" if body.width == Span(1, 1) else f"{_cards(body.width)} of one rank"


def makeup(rules: CompiledRules, combination: Combination) -> str:
    body = combination.body
    if isinstance(body, Exactly):
        words = f"Exactly {listed(card_name(rules, card) for card in body.cards)}"
    elif isinstance(body, Parts):
        parts = [
            _same(part.body) + ("" if part.ranks is None else f" (from {_ranks(rules, part.ranks)})")
            for part in body.parts
        ]
        words = f"Together, with no rank in common: {'; and '.join(parts)}"
    elif not isinstance(body, Same):
        words = f"Any {_cards(body.count)}"
    elif body.windows is not None:
        runs = ", ".join("-".join(rank_name(rules, rank) for rank in window) for window in body.windows)
        words = f"{capital(_cards(body.width))} of each rank in one of these runs, from low to high: {runs}"
    else:
        words = capital(_same(body))
    if combination.order_name not in ("rank", "run"):
        words += f", in the {combination.order_name} order"
    if combination.ranks is not None:
        words += f", from {_ranks(rules, combination.ranks)}"
    if combination.suits:
        words += f", {'all' if combination.suits == 'same' else 'not all'} of one suit"
    if others := [one(other) for other in rules.ruleset.combinations if other.name in combination.unless]:
        words += f", unless it is {listed(others, 'or')}"
    kickers = _kickers(rules, combination.kickers) if combination.kickers else ""
    wilds = _WILDS.get(combination.wilds, "") * bool(rules.ruleset.wilds)
    return " ".join(filter(None, [f"{words}.", kickers, wilds, _ONLY.get(combination.only or "")]))


def _ranks(rules: CompiledRules, ranks: tuple[int, ...]) -> str:
    return ranks_in_words(rules, ranks, "and", lambda rank: rank_name(rules, rank))


def _kickers(rules: CompiledRules, kickers: Kickers) -> str:
    one_only = kickers.count.high == 1 and not kickers.per_rank
    all_differ = kickers.most_of_a_rank == kickers.width.high is not None
    different = "different " * (all_differ and not one_only and kickers.count.high != 1)
    if kickers.width.varies or kickers.width.low not in _GROUPS:
        words = f"With {_cards(kickers.count, different + 'set')} of {kickers.width} alike"
    else:
        words = f"With {_cards(kickers.count, different + _GROUPS[kickers.width.low])}"
    words += " for each rank," * kickers.per_rank
    demands = [
        f"{words} of {'any rank' if kickers.share_rank else 'another rank' if one_only else 'other ranks'}"
    ]
    if kickers.ranks is not None:
        demands.append(f"from {_ranks(rules, kickers.ranks)}")
    if all_differ and not (different or one_only):
        demands.append("all different")
    elif kickers.most_of_a_rank and not all_differ:
        demands.append(f"at most {_cards(Span(kickers.most_of_a_rank, kickers.most_of_a_rank))} of one rank")
    demands += [
        f"never {listed(rank_name(rules, r) for r in ranks)} together" for ranks in kickers.never_together
    ]
    if not kickers.extend_run:
        demands.append("never so as to lengthen the run")
    if kickers.run and not one_only:
        demands.append("of ranks in a row")
    return f"{'; '.join(demands)}." + " A player's last cards may have fewer, or none." * kickers.fewer_last


def comparison(rules: CompiledRules, combination: Combination, live: list[int]) -> str:
    """How the plays of these cores rank among themselves."""
    patterns = [rules.patterns[core] for core in live]
    sized = len({pattern.full_size for pattern in patterns}) > 1 and "size" not in combination.compare
    if len({pattern.key for pattern in patterns}) == 1:
        equal = combination.like_on_like == "higher-or-equal"
        return "Any answers another" + " of the same size" * sized + "." if equal else "All are equal."
    names = _KEY_PARTS | ({"rank": "top card"} if combination.is_run else {})
    if isinstance(combination.body, Parts):
        names["rank"] = "the rank that it has most of"
    elif isinstance(combination.body, Same) and combination.body.windows is not None:
        names["rank"] = "its place in that list"
    words = "By " + ", then ".join(names[part] for part in combination.compare)
    modes = {
        "higher": "",
        "higher-or-equal": " An equal one answers too.",
        "exactly-next": " Only the next one up answers.",
    }
    short = " One that is short of kickers counts as full." * any(p.size < p.full_size for p in patterns)
    return words + ", at the same size" * sized + "." + short + modes[combination.like_on_like]
