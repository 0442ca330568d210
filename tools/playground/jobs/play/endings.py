"""The end of a deal or a match: who has won, and why."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Literal

from outplay import Game, View, inner
from outplay.evaluate.physical import physical_deck
from outplay.formulas.syntax import parse
from outplay.formulas.tree import Syntax
from outplay.game import match
from outplay.kernel.deal import fields
from outplay.language import words
from outplay.messages import Capitalized, Message, Phrase, Plural, Text, listed, sentences, worded

from ....words.figures import figure, signed
from ....words.names import term_title
from ....words.shapes import is_sign
from ...bodies import body
from ..wording import heading
from .notes import level_in
from .present_deal import PresentDeal
from .seating import Seating
from .voice import NamingVoice


@body
class Victory:
    winners: list[int]
    """Empty for a draw."""
    outcome: Literal["won", "lost", "drawn"]
    """For the person."""
    headline: str


@body
class Finisher:
    seat: int
    place: int | None
    """None for one of several seats that were left holding cards."""
    left: list[str]
    """The cards that it still holds."""
    score: str
    levels: list[str]
    """In a match, its value of each option that follows the match, after this deal."""


@body
class DealEnding:
    deal: Victory
    match: Victory | None
    """None unless this deal has ended a match."""
    why: str
    score: str
    """The person's score in words."""
    terms: list[str]
    """The terms that made that score."""
    finishers: list[Finisher]
    """In the order of their places."""
    level_titles: list[str]


def ending_of(present: PresentDeal, view: View, seating: Seating) -> DealEnding:
    game, deal = present.game, inner.deal_of(present.game)
    scores, places = deal.scores(), deal.state.row(fields.PLACE)
    winners, of_the_match = _winners(seating, scores), None
    if present.is_a_match and present.carry is None:
        of_the_match = _victory(seating, match.winners_of(deal, present.sums), is_of_a_match=True)
    levels = [v for v in deal.compiled_game.variables if v.option and not v.secret and present.is_a_match]
    after = dict(match.left_by(deal).variables) if levels else {}
    still_in, zones = deal.state.number(fields.ACTIVE), deal.tracker().zones(deal.log.count)
    deck, glossary = physical_deck(inner.compiled(game)), inner.compiled(game).ruleset.glossary
    return DealEnding(
        deal=_victory(seating, winners, is_of_a_match=False),
        match=of_the_match,
        why=worded(sentences(_why(view, seating, winners))),
        score=worded(_score(scores, view.seat, winners)),
        terms=list(map(worded, _terms(game, view.seat))),
        finishers=[
            Finisher(
                seat=seat,
                place=None if still_in >> seat & 1 and still_in.bit_count() > 1 else places[seat],
                left=[str(card) for card in reversed(deck.in_order(zones[fields.HAND + seat]))],
                score=figure(scores[seat]),
                levels=[worded(level_in(view, v, after[v.name][seat])) for v in levels],
            )
            for seat in sorted(seating.order, key=lambda seat: (places[seat], -scores[seat]))
        ],
        level_titles=[heading(glossary.title("variables", v.name)) for v in levels],
    )


def _winners(seating: Seating, scores: Sequence[int | Fraction]) -> list[int]:
    """The seats of the sides whose players score the most on average. To go out first need not win a game of points."""
    means = [Fraction(sum(scores[seat] for seat in side), len(side)) for side in seating.sides]
    best = [
        seat for side, mean in zip(seating.sides, means, strict=True) if mean == max(means) for seat in side
    ]
    return best if len(best) < len(scores) else []


def _victory(seating: Seating, seats: Sequence[int], is_of_a_match: bool) -> Victory:
    winners = [seat for seat in seating.order if seat in seats] if len(seats) < len(seating.order) else []
    headline = _match_headline(seating, winners) if is_of_a_match else _deal_headline(seating, winners)
    outcome: Literal["won", "lost"] = "won" if seating.viewer in winners else "lost"
    return Victory(
        winners=sorted(winners), outcome=outcome if winners else "drawn", headline=worded(headline)
    )


def _is_a_team(seating: Seating, seats: list[int]) -> bool:
    return len(seats) > 1 and seats in seating.sides and (seating.viewer in seats or seating.has_two_teams)


def _deal_headline(seating: Seating, winners: list[int]) -> Phrase:
    if not winners:
        return Message("A draw")
    if _is_a_team(seating, winners):
        return Message("Your side won") if seating.viewer in winners else Message("The other side won")
    return Message("{players} won", players=listed(map(seating.name, winners)))


def _match_headline(seating: Seating, winners: list[int]) -> Phrase:
    if not winners:
        return Message("The match is drawn")
    if seating.has_fixed_teams and _is_a_team(seating, winners):
        is_ours = seating.viewer in winners
        return Message("Your side won the match") if is_ours else Message("The other side won the match")
    return Message("{players} won the match", players=listed(map(seating.name, winners)))


def _why(view: View, seating: Seating, winners: Sequence[int]) -> Iterator[Phrase]:
    state = inner.knowledge_of(view).deal.state
    places, out = state.row(fields.PLACE), state.number(fields.GONE_OUT)
    if not any(state.row(fields.PLAYS)):
        yield Message("The deal ended before the first play.")
    if out:
        first = places.index(1)
        if winners and first not in winners:
            yield Message("{player} went out first, but the score decides.", player=seating.name(first))
        elif view.hand_sizes[first]:
            yield Message(
                "By a rule of the game, {player} went out with cards left.",
                player=seating.name_as_an_object(first),
            )
        else:
            yield Message("{player} went out first.", player=seating.name(first))
    for seat in seating.order:
        if places[seat] > out and not state.number(fields.ACTIVE) >> seat & 1:
            yield NamingVoice(seating).left_the_deal(seat, 0)
    if seating.has_two_teams and any(view.points_taken):
        ours, theirs = (sum(view.points_taken[seat] for seat in side) for side in seating.sides)
        yield Plural(
            "Your side took {count} point in tricks, and the other {theirs}.",
            "Your side took {count} points in tricks, and the other {theirs}.",
            ours,
            theirs=theirs,
        )


def _score(scores: Sequence[int | Fraction], seat: int, winners: Sequence[int]) -> Phrase:
    if scores[seat] < 0:
        return Message("You lose {score}.", score=figure(-scores[seat]))
    if winners and seat not in winners and max(scores) > scores[seat]:
        return Message(
            "You score {score}, against the winner's {best}.",
            score=figure(scores[seat]),
            best=figure(max(scores)),
        )
    return Message("You score {score}.", score=figure(scores[seat]))


def _terms(game: Game, seat: int) -> Iterator[Text]:
    """The terms that a seat's total adds up or multiplies by, unless they do nothing."""
    ruleset, working = inner.compiled(game).ruleset, game.working or {}
    if not ruleset.score:
        return
    total = parse(ruleset.score.formulas[words.TOTAL.name])
    has_won = bool(inner.deal_of(game).state.row(fields.WON)[seat])
    for name, is_a_factor in dict(_operands(total, False, has_won)).items():
        title = Capitalized(term_title(ruleset, name))
        value = working[name][seat] if name in working else None
        if value is not None and is_a_factor and abs(value) != 1:
            yield Message("{term} ×{factor}", term=title, factor=signed(value))
        elif value and not is_a_factor:
            yield Message("{title} {value}", title=title, value=signed(value))


def _operands(node: Syntax, is_a_factor: bool, has_won: bool) -> Iterator[tuple[str, bool]]:
    """The bare names in some arithmetic, each with whether it is a factor. Other choices than `if won` are left out."""
    if node.kind == "name":
        yield node.word, is_a_factor
    elif node.kind == "choice" and (node.parts[0].kind, node.parts[0].word) == ("name", words.WON.name):
        yield from _operands(node.parts[1 if has_won else 2], is_a_factor, has_won)
    elif is_sign(node, "+", "-", "*"):
        for part in node.parts:
            yield from _operands(part, node.word == "*", has_won)
    elif is_sign(node, "/") or node.kind == "negative":
        yield from _operands(node.parts[0], is_a_factor, has_won)
