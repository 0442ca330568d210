"""Decides what a rule sheet says."""

from collections.abc import Iterator
from functools import reduce
from itertools import takewhile
from operator import or_

from outplay import LimitError
from outplay.evaluate.words import one, selection, side_in_words
from outplay.kernel.codes import NO_SUIT
from outplay.kernel.core import card_of, members
from outplay.model.ruleset import Combination, Edge, Ladder, Selector, Side, selectors_of
from outplay.notation.conventions import conventions
from outplay.phrases import counted, listed

from ..analysis.deck_moves import DeckMoves
from ..analysis.overlaps import overlaps
from ..words.cards import ranks_named
from ..words.faces import Card, card_name
from . import describe, pictures
from .blocks import Cards, Cell, Name, Section, Sheet, Table
from .deal import deal_sections
from .describe import capital, name_of
from .wilds import wild_sections


def compose(deck_moves: DeckMoves) -> Sheet:
    ruleset = deck_moves.rules.ruleset
    live = [c for c in ruleset.combinations if deck_moves.rules.relation.by_name[c.name] & deck_moves.live]
    ladders = [section for ladder in ruleset.ladders for section in _ladder(deck_moves, ladder)]
    return Sheet(
        ruleset.title,
        ruleset.note,
        [
            _deck(deck_moves),
            _plays(deck_moves, live),
            *wild_sections(deck_moves),
            *ladders,
            _answers(deck_moves, live),
            *deal_sections(deck_moves.rules),
        ],
    )


def _deck(deck_moves: DeckMoves) -> Section:
    rules, deck = deck_moves.rules, deck_moves.rules.deck
    plain = [rank for rank, name in enumerate(deck.ranks) if name not in deck.jokers]
    cards = [card_of(rank, suit) for rank in plain for suit in range(len(deck.suits)) or [NO_SUIT]]
    copies = max((deck.supply[card] for card in cards), default=0)
    missing = [card_name(rules, card) for card in cards if not deck.supply[card]]
    words = f"There are {counted(len(deck_moves.cards), 'card')}: {copies} of each rank{' in each suit' * bool(deck.suits)}"
    words += f", but no {listed(missing, 'or')}." if missing else "."
    if deck.jokers:
        jokers = listed(f"{deck.of_rank(deck.ranks.index(joker))} of {joker}" for joker in deck.jokers)
        words += f" The jokers are {jokers}."
    if deck.suits and not rules.kinds.suited_ranks:
        words += " Suits never matter."
    orders = {"Ranks": tuple(range(len(deck.ranks)))}
    for combination in rules.ruleset.combinations:
        if combination.order_name != "rank":
            name = combination.order_name
            orders["Runs" if name == "run" else f"The {name} order"] = combination.order
    rows: list[tuple[Cell, ...]] = [
        ((label,), (pictures.row(rules, (card_of(rank, NO_SUIT) for rank in order)),))
        for label, order in orders.items()
    ]
    if any("suit" in combination.compare for combination in rules.ruleset.combinations):
        drawn = tuple(
            Card("", conventions().pictures.get(suit, suit), suit in conventions().red) for suit in deck.suits
        )
        rows.append((("Suits",), (Cards(drawn),)))
    varying = {*rules.recipe.undrawn, *(variable.option for variable in rules.ruleset.variables)}
    fixed, examples = (
        [f"{name} = {value}" for name, value in rules.options.items() if (name in varying) == varies]
        for varies in (False, True)
    )
    settings = [f"Played with {listed(fixed)}."] * bool(fixed)
    settings += [f"This sheet shows a deal with {listed(examples)}, which changes from deal to deal."] * bool(
        examples
    )
    settings += [
        f"A deal starts with the ranks {ranks_named(rules, v.reverses)} reversed ({v.name})."
        for v in rules.reversals
    ]
    return Section("The cards", [words, *settings], Table(("Order", "From low to high"), rows))


def _plays(deck_moves: DeckMoves, live: list[Combination]) -> Section:
    rows: list[tuple[Cell, ...]] = []
    for combination in live:
        cores = pictures.typical_first(deck_moves, deck_moves.rules.relation.by_name[combination.name])
        about = (describe.makeup(deck_moves.rules, combination), *filter(None, [combination.note]))
        ranking = describe.comparison(deck_moves.rules, combination, cores)
        rows.append(((name_of(combination),), (pictures.example(deck_moves, cores[0]),), about, (ranking,)))
    rivals = _rivals(deck_moves)
    preferred = [one(c) for name in deck_moves.rules.ruleset.prefer for c in live if c.name == name in rivals]
    default = [f"{', or else '.join(preferred)}, or else "] * bool(preferred)
    words = (
        "Some cards can be read in several ways, and their player says which. Otherwise an answer counts as "
        f"whatever wins, and a lead as {''.join(default)}the highest reading."
    )
    return Section(
        "The plays",
        [words] * bool(rivals or deck_moves.wilds),
        Table(("Play", "Example", "What it is", "Which is higher"), rows),
    )


def _rivals(deck_moves: DeckMoves) -> set[str]:
    """The combinations that share cards with another reading."""
    try:
        return {name for pair in overlaps(deck_moves) for name in pair}
    except LimitError:
        return set(deck_moves.rules.relation.by_name)


def _with_plays(deck_moves: DeckMoves, side: Side) -> list[str]:
    live = [
        term for term in side if deck_moves.rules.relation.select(selectors_of((term,))) & deck_moves.live
    ]
    return side_in_words(deck_moves.rules, tuple(live))


def _ladder(deck_moves: DeckMoves, ladder: Ladder) -> Iterator[Section]:
    rules = deck_moves.rules
    rows: list[tuple[Cell, ...]] = []
    for rung in ladder.rungs:
        cores = {s: pictures.typical_first(deck_moves, rules.relation.select([s])) for s in rung.selectors}
        if shown := {selector: found[0] for selector, found in cores.items() if found}:
            names = tuple(_rung_name(deck_moves, selector, core) for selector, core in shown.items())
            rows.append(
                (
                    (str(len(rows) + 1),),
                    names,
                    tuple(pictures.example(deck_moves, core) for core in shown.values()),
                )
            )
    if len(rows) > 1:
        words = "From low to high: each rung beats every rung before it."
        yield Section(
            f"Ladder: {ladder.name.replace('-', ' ')}", [words], Table(("Rung", "Play", "Example"), rows)
        )


def _rung_name(deck_moves: DeckMoves, selector: Selector, core: int) -> Name:
    combination = deck_moves.rules.patterns[core].combination
    narrowing = selection(deck_moves.rules, selector).removeprefix(one(combination))
    return Name(capital(combination.title) + narrowing, combination.local_name)


def _answers(deck_moves: DeckMoves, live: list[Combination]) -> Section:
    rules = deck_moves.rules
    paragraphs = []
    for by, over, edge in rules.relation.clauses:
        if by & deck_moves.live and over & deck_moves.live and isinstance(edge, Edge):
            winners = _with_plays(deck_moves, edge.by)
            losers = (
                "every other play" if edge.over is None else ", or ".join(_with_plays(deck_moves, edge.over))
            )
            paragraphs.append(f"{capital(losers)} is beaten by {', or '.join(winners)}.")
    rows: list[tuple[Cell, ...]] = [
        ((name_of(table),), (capital(_beaten_by(deck_moves, table, live)),)) for table in live
    ]
    return Section("Who beats whom", paragraphs, Table(("On the table", "Beaten by"), rows))


def _beaten_by(deck_moves: DeckMoves, table: Combination, live: list[Combination]) -> str:
    """Read off the relation itself, so that it is right whatever rules made it."""
    relation = deck_moves.rules.relation
    own = relation.by_name[table.name]
    always, sometimes = deck_moves.live, 0
    for core in members(own & deck_moves.live):
        always &= relation.answers[core]
        sometimes |= relation.answers[core] & deck_moves.live
    parts = []
    if sometimes & own:
        higher = {
            "higher": "a higher one",
            "higher-or-equal": "an equal or higher one",
            "exactly-next": "the next one up",
        }
        across = {
            isinstance(rule, Combination) for by, over, rule in relation.clauses if by & own and over & own
        }
        parts += [higher[table.like_on_like]] * (True in across)
        parts += ["another of its kind in the cases given above"] * (False in across)
    covered = own
    for ladder in deck_moves.rules.ruleset.ladders:
        rungs = [
            (rung, cores)
            for rung in ladder.rungs
            if (cores := relation.select(rung.selectors) & deck_moves.live)
        ]
        top = list(takewhile(lambda item: not item[1] & ~always, reversed(rungs)))
        if len(top) > 2:
            lowest = listed(
                (selection(deck_moves.rules, selector) for selector in top[-1][0].selectors), "or"
            )
            parts.append(f"{lowest} and all above it on the ladder")
            covered |= reduce(or_, (cores for _, cores in top))
    for other in live:
        cores = relation.by_name[other.name] & deck_moves.live & ~covered
        if cores & sometimes:
            parts.append(one(other) + (" in the cases given above" if cores & ~always else ""))
    return "; ".join(parts) + "." if parts else "nothing."
