"""Works out, from the resolved formulas, which facts about the end of a deal a ruleset's score reads."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import floor
from typing import Literal, NamedTuple

from outplay.errors import ArgumentError
from outplay.evaluate.phrases import part_title
from outplay.formulas.values import (
    Among,
    AmongNamed,
    Captured,
    Choice,
    Count,
    Number,
    OverSeats,
    Step,
    Stored,
    Sum,
    Term,
    Value,
    leaves,
)
from outplay.game.compiled_game import CompiledGame
from outplay.kernel.codes import LARGEST_VALUE, NO_PROGRAM
from outplay.language import words
from outplay.language.rows import Fact
from outplay.messages import Message, Text, Title
from outplay.model.ruleset import LadderPart, selectors_of

from .bounds import Bounds

Form = Literal["seat", "seats", "number", "numbers", "hands", "variable"]
"""One seat, some seats, one number, a number for each seat, the cards of each seat, or a truth or a rank."""

_BY_TEAM = (words.TEAM, words.OPPONENTS, words.PARTNER)
_BY_NEIGHBOUR = (words.NEXT, words.PREVIOUS)


class Need(NamedTuple):
    """A fact that must be given. Where there are several of one `kind`, each has a `name` from the ruleset."""

    kind: str
    name: str
    form: Form
    about: Text
    least: int = 0
    most: int = LARGEST_VALUE
    enough: int | None = None
    """Any number from this one up scores the same."""
    title: Text = ""
    """Its `name` as a person reads it."""
    by_team: bool = False
    """Only the sum for each team counts."""


class FactError(ArgumentError):
    """A fact that cannot be read, or that no deal could end with."""

    def __init__(self, reason: Text, need: Need) -> None:
        super().__init__(reason)
        self.need = need


def terms_of_the_total(game: CompiledGame, others: Iterable[Value] = ()) -> list[str]:
    """The total and the terms that go into it, or into some other formulas. The rest are there for a match."""
    used = {"total", *(leaf.name for value in others for leaf in leaves(value) if isinstance(leaf, Term))}
    for name, value in reversed(game.plan.values.items()):
        if name in used:
            used |= {leaf.name for leaf in leaves(value) if isinstance(leaf, Term)}
    return [name for name in game.plan.values if name in used]


def kinds_of_play(game: CompiledGame) -> dict[str, int]:
    """The cores of each combination and ladder."""
    relation, ladders = game.rules.relation, game.rules.ruleset.ladders
    return relation.by_name | {
        each.name: relation.select(selectors_of((LadderPart(each),))) for each in ladders
    }


def _formulas_of_the_match(game: CompiledGame) -> list[Value]:
    """Those that are worked out after each deal. An option that follows the match goes by the first place."""
    plan = game.plan
    programs = [*dict(plan.carried).values(), plan.match_ends, plan.match_winners]
    values = [plan.programs[program][1] for program in programs if program != NO_PROGRAM]
    for index, variable in enumerate(game.variables):
        values += [Stored(index, words.ME), Sum(words.PLACE, words.ME)] if variable.option else []
    return values


class _Reads:
    """What the formulas of the total read, and for which groups of seats."""

    def __init__(self, bounds: Bounds, in_a_match: bool) -> None:
        self.values = _formulas_of_the_match(bounds.game) if in_a_match else []
        self.values += [bounds.game.plan.values[n] for n in terms_of_the_total(bounds.game, self.values)]
        self.facts: dict[Fact, set[int]] = defaultdict(set)
        self.counts: dict[int, set[int]] = defaultdict(set)
        found = [leaf for value in self.values for leaf in leaves(value)]
        for leaf in found:
            if isinstance(leaf, Sum):
                self.facts[leaf.fact].add(leaf.group)
            elif isinstance(leaf, Count) and leaf.cores:
                self.counts[leaf.cores].add(leaf.group)
        self.variables = {leaf.variable for leaf in found if isinstance(leaf, Stored | AmongNamed)}
        self.groups = {leaf.group for leaf in found if isinstance(leaf, OverSeats)}
        self.captured = {leaf.cards: leaf.name for leaf in found if isinstance(leaf, Captured)}
        self.hands = any(isinstance(leaf, Among) for leaf in found)
        self.places = (
            self.any(words.PLACE, words.WON, words.CAUGHT)
            or not self.groups.isdisjoint(_BY_NEIGHBOUR)
            or (in_a_match and self.any(words.PREVIOUS_PLACE))
        )
        self.teams = any(group < 0 or group in _BY_TEAM for group in self.groups) or (
            self.places and bounds.game.flow.ends is words.TEAM_OUT
        )

    def any(self, *facts: Fact) -> bool:
        return any(fact in self.facts for fact in facts)


def needs_of(game: CompiledGame, in_a_match: bool = False) -> list[Need]:
    """The facts, in the order in which a deal settles them. In a match, also those that say how it goes on."""
    bounds = Bounds(game)
    reads = _Reads(bounds, in_a_match)
    parts = (_before_the_deal, _opening, _variables, _places, _plays, _cards, _points)
    needs = (need for part in parts for need in part(bounds, reads))
    return [need._replace(title=_title(game, need.kind, need.name)) if need.name else need for need in needs]


def section_of(game: CompiledGame, kind: str, name: str) -> str:
    """Where the glossary has the name of a fact."""
    if kind == "plays":
        return (
            "ladders" if any(ladder.name == name for ladder in game.rules.ruleset.ladders) else "combinations"
        )
    return {"team": "teams", "taken": "cards"}.get(kind, "variables")


def _title(game: CompiledGame, kind: str, name: str) -> Text:
    return part_title(game.rules, section_of(game, kind, name), name)


def _before_the_deal(bounds: Bounds, reads: _Reads) -> Iterator[Need]:
    if reads.any(words.DEALS):
        yield Need("deals", "", "number", Message("how many deals of the match came before"))
    if reads.any(words.PREVIOUS_PLACE):
        about = Message("each seat's place in the deal before, or 0")
        yield Need("previous-places", "", "numbers", about, most=bounds.game.players)


def _opening(bounds: Bounds, reads: _Reads) -> Iterator[Need]:
    play, flow = bounds.play, bounds.game.flow
    if reads.any(words.DECLARER) or (reads.teams and flow.declarer_team >= 0):
        about = (
            Message("the seat that won the auction") if play.auction else Message("the seat that was first")
        )
        yield Need("declarer", "", "seat", about)
    if reads.any(words.BID) and play.auction:
        least, most = flow.lowest_bid, flow.highest_bid
        about = Message("the winning bid")
        if play.auction.calls == "grab":
            about = Message("the winning bid: {least} for the call, and one more for each grab", least=least)
        if flow.all_pass is words.NO_BID:
            about, least = Message("{bid}, or 0 if all passed", bid=about), 0
        yield Need("bid", "", "number", about, least, most)
    if reads.teams and play.shows_card:
        yield Need("partner", "", "seats", Message("the seats that joined the declarer by the shown card"))
    for name, seats in play.teams if reads.teams else ():
        if not isinstance(seats, tuple | str):
            yield Need(
                "team",
                name,
                "seats",
                Message("the seats in the team {team}", team=_title(bounds.game, "team", name)),
            )
    if (bounds.has_key("seats") or bounds.has_effect(words.REVERSE)) and not reads.groups.isdisjoint(
        (*_BY_NEIGHBOUR, words.OPPOSITE)
    ):
        yield Need("order", "", "seats", Message("all the seats, in the order of their turns at the end"))


def _variables(bounds: Bounds, reads: _Reads) -> Iterator[Need]:
    for variable in (bounds.game.variables[index] for index in sorted(reads.variables)):
        name, answers = variable.name, bounds.answers_to(variable.name)
        kind = "variable" if answers is None else "answer"
        title = _title(bounds.game, kind, name)
        if variable.is_a_rank:
            need = Need(kind, name, "variable", Message('the rank of "{name}" at the end', name=title))
        elif variable.shared:
            need = Need(kind, name, "variable", Message('"{name}" at the end, true or false', name=title))
        elif answers == {0, 1}:
            need = Need(kind, name, "seats", Message('the seats that said "{name}"', name=title))
        elif answers:
            about = Message('what each seat said for "{name}", or {start}', name=title, start=variable.start)
            need = Need(kind, name, "numbers", about, min(answers), max(answers))
        else:
            need = Need(kind, name, "numbers", Message('"{name}" for each seat', name=title), -LARGEST_VALUE)
        yield need._replace(about=_with_note(bounds.game, need, variable.note.rstrip(".")))


def _with_note(game: CompiledGame, need: Need, original: str) -> Text:
    """A language that has a title for the variable has only a note of its own."""
    glossary = game.rules.ruleset.glossary
    plain = Message("{about} ({note})", about=need.about, note=original) if original else need.about
    about, note = need.about, glossary.note("variables", need.name)
    if isinstance(note, Title):
        about = note.otherwise(about, then=Message("{about} ({note})", about=about, note=note))
    return glossary.title("variables", need.name).otherwise(plain, then=about)


def _places(bounds: Bounds, reads: _Reads) -> Iterator[Need]:
    if reads.places and bounds.game.flow.ends is words.FIRST_OUT:
        yield Need("out", "", "seats", Message("the seat that went out"))
    elif reads.places:
        yield Need("out", "", "seats", Message("the seats that went out, from the first on"))
    if reads.places and bounds.has_key("drop"):
        about = Message("the seats that a rule dropped from the deal, ending with the one in last place")
        yield Need("dropped", "", "seats", about)


def _plays(bounds: Bounds, reads: _Reads) -> Iterator[Need]:
    if reads.any(words.PLAYS):
        if reads.facts[words.PLAYS] == {words.ALL}:
            need = Need("plays", "", "number", Message("how many plays were made"), most=bounds.in_play)
        else:
            need = Need("plays", "", "numbers", Message("how many plays each seat made"), most=bounds.in_play)
        enough = max(map(_plays_that_count, reads.values))
        about = Message("{plays} (give {count} for {count} or more)", plays=need.about, count=enough)
        yield need._replace(about=about, enough=enough) if enough < bounds.in_play else need
    names = {cores: name for name, cores in reversed(kinds_of_play(bounds.game).items())}
    for cores, groups in reads.counts.items():
        name, patterns = names[cores], bounds.game.rules.patterns
        most = bounds.in_play // min(each.size for core, each in enumerate(patterns) if cores >> core & 1)
        if groups == {words.ALL}:
            about = Message(
                'how many plays of "{kind}" were made in all', kind=_title(bounds.game, "plays", name)
            )
            yield Need("plays", name, "number", about, most=most)
        else:
            about = Message(
                'how many plays of "{kind}" each seat made', kind=_title(bounds.game, "plays", name)
            )
            yield Need("plays", name, "numbers", about, most=most)


def _plays_that_count(value: Value) -> int:
    """A number of plays past which a formula cannot change. There is one if it only compares them with small ones."""
    if isinstance(value, Step) and value.op in (words.LESS, words.EQUAL):
        for one, other in (value.parts, value.parts[::-1]):
            if isinstance(one, Sum) and one.fact is words.PLAYS:
                if isinstance(other, Number):
                    return max(0, floor(other.value)) + 1
                if isinstance(other, Sum) and other.fact.most == "one" and other.group == words.ME:
                    return 2
    if isinstance(value, Step | Choice):
        return max(map(_plays_that_count, value.parts))
    return LARGEST_VALUE if isinstance(value, Sum) and value.fact is words.PLAYS else 0


def _cards(bounds: Bounds, reads: _Reads) -> Iterator[Need]:
    may_be_in_without_cards = bounds.allows_empty_hands or bounds.has_key("drop")
    if reads.hands:
        yield Need("hands", "", "hands", Message("the cards that each seat has left"))
    elif reads.any(words.CARDS) or (reads.any(words.CAUGHT) and may_be_in_without_cards):
        yield Need(
            "cards", "", "numbers", Message("how many cards each seat has left"), most=len(bounds.deck)
        )
    if reads.any(words.STOCK) and bounds.stock:
        yield Need("stock", "", "number", Message("how many cards are left in the stock"), most=bounds.stock)


def _points(bounds: Bounds, reads: _Reads) -> Iterator[Need]:
    if reads.any(words.TRICKS):
        yield Need("tricks", "", "numbers", Message("how many tricks each seat won"), most=bounds.in_play)
    for cards, name in reads.captured.items():
        about = Message(
            'how many cards of "{cards}" are in each seat\'s tricks', cards=_title(bounds.game, "taken", name)
        )
        yield Need("taken", name, "numbers", about, most=sum(card in cards for card in bounds.deck))
    least, most = bounds.least_points, bounds.most_points
    if reads.any(words.TAKEN) and least < most:
        by_team = bool(bounds.play.teams) and all(
            group < 0 or group in (words.TEAM, words.OPPONENTS) for group in reads.facts[words.TAKEN]
        )
        if by_team:
            about = Message("the points in each seat's tricks; a team may put them all at one seat")
        else:
            about = Message("the points in each seat's tricks")
        yield Need("taken", "", "numbers", about, least, most, by_team=by_team)
    if reads.any(words.HELD) and least < most and not reads.hands:
        yield Need("held", "", "numbers", Message("the points left in each seat's hand"), least, most)
    if reads.any(words.ASIDE_POINTS) and least < most and bounds.aside:
        yield Need("aside-points", "", "number", Message("the points in the cards out of play"), least, most)
