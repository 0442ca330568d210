"""Edits that add a combination, with a shape that is inferred from some cards."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from outplay import limits
from outplay.evaluate.card_phrases import cards_phrase, ranks_apart
from outplay.evaluate.phrases import side_in_words
from outplay.kernel.codes import NO_SUIT
from outplay.kernel.core import card_of, rank_of, suit_of
from outplay.messages import Message, MessageIn, Phrase, Plural, Text, listed, printable, worded
from outplay.model.ruleset import Selector

from .edits import Change, Edit
from .rules import with_side
from .shapes import beside, fillings, is_consecutive
from .written import Written
from .yaml_text import Value, at

_MOST_SHAPES = 12
_COST_OF_A_SPECIAL_CASE = 4
"""What is added for exactly these cards where they have a general shape too, which disturbs far more."""

_DISCOUNT_FOR_A_FIRST_STEP = 9
_FEWEST_PLAIN_PLAYS = 3
"""A rule that lists this many whole combinations under `over` is taken to be the one for the plain plays."""


class _Shape(NamedTuple):
    keys: dict[str, Value]
    name: Phrase
    words: Text
    cost: float


def added(written: Written, cards: bytes, name: str = "") -> Iterator[Edit]:
    """New combinations that these cards are. Without a name, each is called after its shape."""
    general = (shape for counts in fillings(written, cards) for shape in _general(written, counts, cards))
    shapes = list(islice(general, _MOST_SHAPES))
    extra = _COST_OF_A_SPECIAL_CASE if shapes else 0
    for shape in (*shapes, *(exact._replace(cost=exact.cost + extra) for exact in _exact(written, cards))):
        edit = _edit(written, shape, name)
        yield from _under_the_trumps(written, edit)
        yield edit


def special_cases(written: Written, cards: bytes, readings: list[int]) -> Iterator[Edit]:
    """Combinations of just these cards in place of their readings, which a further edit may put on a rung."""
    for shape in _exact(written, cards) if len(cards) > 1 else ():
        edit = _edit(written, shape, "")
        name = edit.changes[0].path[-1]
        olds = map(written.combination_of, readings)
        unless = (Change(("combinations", old.name, "unless"), " ".join([*old.unless, name])) for old in olds)
        yield Edit((*edit.changes, *unless), edit.clauses, edit.cost - _DISCOUNT_FOR_A_FIRST_STEP, True)


def restored(written: Written) -> Iterator[Edit]:
    """Brings back each combination that the file or a parent has deleted."""
    for name, keys in written.deleted_combinations().items():
        path, title = ("combinations", name), at(keys, ("title",))
        play = written.ruleset.glossary.title(*path, title if isinstance(title, str) else "").with_article()
        change = Change(path, keys, is_removal=at(written.inherited, path) is not None)
        yield Edit((change,), (Message("allow {play} again", play=play),), 8)


def _edit(written: Written, shape: _Shape, name: str) -> Edit:
    name = "-".join(name.split()) or written.unused_name("-".join(worded(shape.name).split()))
    changes = [Change(("combinations", name), shape.keys)]
    if "length" in shape.keys and written.order("run") is None:
        changes.append(Change(("orders", "run"), written.ranks_text(written.listed_ranks)))
    clause = Message('add the combination "{name}" ({shape})', name=printable(name), shape=shape.words)
    return Edit(tuple(changes), (clause,), shape.cost)


def _under_the_trumps(written: Written, edit: Edit) -> Iterator[Edit]:
    """Where the trumps beat a list of plays and not `others`, the new one most likely belongs on that list."""
    name = edit.changes[0].path[-1]
    for edge in written.ruleset.edges:
        terms = written.side(edge, "over")
        if not edge.condition and sum(isinstance(value, str) for _, value in terms) >= _FEWEST_PLAIN_PLAYS:
            change = with_side(written, edge, "over", [*terms, (Selector(name), name)])
            clause = Message(
                "let {trumps} beat it", trumps=listed(side_in_words(written.rules, edge.by), "or")
            )
            yield Edit((*edit.changes, change), (*edit.clauses, clause), edit.cost - 0.5)
            return


def _general(written: Written, counts: Counter[int], cards: bytes) -> Iterator[_Shape]:
    width = max(counts.values())
    body = [rank for rank in counts if counts[rank] == width]
    rest = beside(counts, body, width)
    suits = set(map(suit_of, written.rules.kinds.plain(cards)))
    is_of_one_suit = len(suits) == 1 and NO_SUIT not in suits and len(body) > 1
    for shape in _bodies(written, body, width):
        if rest:
            yield from _with_kickers(shape, len(body), rest)
            continue
        yield shape
        if is_of_one_suit:
            words = Message("{shape}, all of one suit", shape=shape.words)
            yield shape._replace(keys=shape.keys | {"suits": "same"}, words=words, cost=shape.cost + 0.5)
    if counts.keys() <= set(written.jokers) and len(counts) > 1:
        keys: dict[str, Value] = {"any": str(len(cards)), "ranks": written.ranks_text(written.jokers)}
        words = Message("any {number} jokers", number=len(cards))
        yield _Shape(keys, MessageIn("name", "jokers"), words, 13)
    elif 1 < len(counts) <= limits.PARTS and width > 1:
        widths = sorted(counts.values(), reverse=True)
        words = Message("{sets}, of any ranks", sets=listed(map(_of_a_rank, widths)))
        parts: Value = [{"same": str(each)} for each in widths]
        yield _Shape({"parts": parts}, MessageIn("name", "sets"), words, 16 if rest else 14)
    if is_of_one_suit and width == 1:
        keys = {"any": str(len(cards)), "suits": "same", "compare": ["rank"]}
        words = Message("any {number} cards of one suit", number=len(cards))
        yield _Shape(keys, MessageIn("name", "one suit"), words, 14)


def _of_a_rank(width: int) -> Phrase:
    return Plural("{count} card", "{count} cards of one rank", width)


def _bodies(written: Written, ranks: list[int], width: int) -> Iterator[_Shape]:
    same: dict[str, Value] = {"same": str(width)}
    if len(ranks) == 1:
        yield _Shape(same, MessageIn("name", "set of {width}", width=width), _of_a_rank(width), 12)
    elif is_consecutive(ranks, written.order("run") or written.listed_ranks):
        name = MessageIn("name", "run") if width == 1 else MessageIn("name", "run of sets")
        for length, number, cost in (
            (f"{len(ranks)}..", Message("{low} or more", low=len(ranks)), 12),
            (str(len(ranks)), Message("{number}", number=len(ranks)), 12.5),
        ):
            words = Plural(
                "{number} ranks in a row, with {count} card of each",
                "{number} ranks in a row, with {count} cards of each",
                width,
                number=number,
            )
            yield _Shape(same | {"length": length}, name, words, cost)


def _with_kickers(body: _Shape, length: int, rest: Counter[int]) -> Iterator[_Shape]:
    for extra, size in enumerate(sorted({1, min(rest.values())}, reverse=True)):
        if any(count % size for count in rest.values()):
            continue
        groups = rest.total() // size
        is_per_rank = length > 1 and groups % length == 0
        number = groups // length if is_per_rank else groups
        kickers: Value = {"per-rank" if is_per_rank else "count": str(number), "same": str(size)}
        words = Plural(
            "{count} kicker of {cards}", "{count} kickers of {cards} each", number, cards=_of_a_rank(size)
        )
        if is_per_rank:
            whole = Message("{body}, and {kickers} for each rank", body=body.words, kickers=words)
        else:
            whole = Message("{body}, and {kickers}", body=body.words, kickers=words)
        name = MessageIn("name", "{body} with kickers", body=body.name)
        yield _Shape(body.keys | {"kickers": kickers}, name, whole, body.cost + extra)


def _exact(written: Written, cards: bytes) -> Iterator[_Shape]:
    names = written.rules.names
    ranks = " ".join(names.cards(bytes(card_of(rank_of(card)) for card in cards)))
    name, suits = MessageIn("name", "special"), set(map(suit_of, cards))
    exactly = Message("exactly {cards}", cards=ranks_apart(written.rules, map(rank_of, cards)))
    yield _Shape({"cards": ranks}, name, exactly, 15)
    if len(suits) == 1 and NO_SUIT not in suits and len(cards) > 1:
        words = Message("{shape}, all of one suit", shape=exactly)
        yield _Shape({"cards": ranks, "suits": "same"}, name, words, 15.5)
    if suits != {NO_SUIT}:
        words = Message("exactly {cards}", cards=cards_phrase(written.rules, cards))
        yield _Shape({"cards": " ".join(names.cards(cards))}, name, words, 16)
