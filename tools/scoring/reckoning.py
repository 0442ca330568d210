"""Lays the facts out as the state of a finished deal, which the engine then places and scores as it does any other."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from outplay.errors import ArgumentError
from outplay.formulas.values import Captured, leaves
from outplay.game.compiled_game import CompiledGame, Exact
from outplay.game.deal import Deal
from outplay.game.openings import Opening
from outplay.kernel.codes import CARDS
from outplay.kernel.deal import endings, fields
from outplay.kernel.deal.flow import row_at
from outplay.language import words
from outplay.messages import Message, Plural, listed

from ..words.figures import figure
from .bounds import Bounds
from .ending import Ending
from .leftovers import cards_aside, check_points, hands_left
from .needs import Need, kinds_of_play, terms_of_the_total
from .reading import Given

NUMBERS = {
    "deals": fields.DEALS,
    "previous-places": fields.PREVIOUS_PLACE,
    "declarer": fields.DECLARER,
    "bid": fields.BID,
    "tricks": fields.TRICKS,
    "taken": fields.TAKEN,
}
"""The kinds of fact that the state keeps just as they are given."""


class Reckoning(NamedTuple):
    working: dict[str, tuple[Exact, ...]]
    """Each term that goes into the total, and then the total, for each seat."""
    teams: tuple[int, ...] | None
    """The number of each seat's team, if the facts settle that."""
    deal: Deal
    """It is over, and has no log. Only what the facts settle is true of it."""


def reckon(game: CompiledGame, given: Mapping[Need, Given], names: Sequence[str] = ()) -> Reckoning:
    """Scores a deal from a value for each of `needs_of(game)`. A refusal calls the players by any `names`."""
    bounds, ending, deal = Bounds(game), Ending(given, names), Deal(game, Opening("position"))
    numbers, zones = deal.state.dump()
    rows = _rows(game, ending) | _seating(game, ending)
    teams = _teams(bounds, ending)
    for offset, row in (rows | {fields.TEAM: teams or game.flow.teams}).items():
        numbers[offset : offset + len(row)] = row
    numbers[fields.ACTIVE] = (1 << game.players) - 1
    deal.state.load(numbers, zones)
    out = _settle_places(bounds, ending, deal)
    _check_plays(bounds, ending, out or ())

    numbers, zones = deal.state.dump()
    zones[fields.HAND :] = hands_left(bounds, ending, out)
    zones[fields.ASIDE], zones[fields.STOCK] = (
        cards_aside(bounds, ending),
        bounds.deck[: ending.one("stock") or 0],
    )
    check_points(bounds, ending)
    numbers[fields.SIZE : fields.SIZE + len(zones)] = map(len, zones)
    deal.state.load(numbers, zones)

    used, score = terms_of_the_total(game), game.rules.ruleset.score
    working = {name: row for name, row in deal.working().items() if name in used}
    if score and score.zero_sum and (total := sum(working["total"])):
        raise ArgumentError(
            Message(
                "with these facts the scores add up to {total}, and by the rules they add up to 0",
                total=figure(total),
            )
        )
    return Reckoning(working, teams, deal)


def offset_of(game: CompiledGame, need: Need) -> int:
    """Where the state keeps a count of plays or of cards taken, a variable, or one of the `NUMBERS`."""
    if need.kind == "taken" and need.name:
        used = (leaf for value in game.plan.values.values() for leaf in leaves(value))
        cards = next(leaf.cards for leaf in used if isinstance(leaf, Captured) and leaf.name == need.name)
        members = bytes(card in cards for card in range(CARDS))
        return next(row for row, card_set in game.flow.captures if game.flow.card_sets[card_set] == members)
    if need.kind in NUMBERS:
        return NUMBERS[need.kind]
    if need.kind != "plays":
        return game.flow.variable_at([variable.name for variable in game.variables].index(need.name))
    if not need.name:
        return fields.PLAYS
    counters = [
        sum((counted >> counter & 1) << core for core, counted in enumerate(game.flow.counted))
        for counter in range(game.flow.counters)
    ]
    return row_at(counters.index(kinds_of_play(game)[need.name]))


def _rows(game: CompiledGame, ending: Ending) -> dict[int, tuple[int, ...]]:
    """A count for the whole table goes to seat 0, since only its sum is read."""
    return {
        offset_of(game, need): tuple(int(seat in row) for seat in range(game.players))
        if need.form == "seats"
        else row
        for need, row in ending.of_kind(*NUMBERS, "plays", "answer", "variable").items()
    }


def _seating(game: CompiledGame, ending: Ending) -> dict[int, tuple[int, ...]]:
    if (order := ending.get("order")) is None:
        return {}
    if len(order) != game.players:
        raise ending.error("order", Message("this takes all {players} seats", players=game.players))
    return {
        fields.NEXT_SEAT: tuple(order[(order.index(seat) + 1) % len(order)] for seat in range(len(order)))
    }


def _teams(bounds: Bounds, ending: Ending) -> tuple[int, ...] | None:
    flow, declarer, partners = bounds.game.flow, ending.one("declarer"), ending.get("partner")
    if partners and declarer in partners:
        raise ending.error("partner", Message("{seat} is the declarer", seat=ending.player(declarer or 0)))
    if partners and ending.one("bid"):
        raise ending.error("partner", Message("a declarer who has bid shows no card, and so has no partner"))
    teams, named = list(flow.teams), set[int]()
    for number, (name, seats) in enumerate(bounds.play.teams):
        if seats == "declarer":
            is_known = declarer is not None and (partners is not None or not bounds.play.shows_card)
            members = (declarer or 0, *(partners or ())) if is_known else None
        else:
            members = () if isinstance(seats, tuple | str) else ending.get("team", name)
        if members is None:
            return None
        for seat in members:
            if seat in named:
                raise ending.error("team", Message("{seat} is in two teams", seat=ending.player(seat)), name)
            teams[seat] = number
        named.update(members)
    return tuple(teams)


def _settle_places(bounds: Bounds, ending: Ending, deal: Deal) -> tuple[int, ...] | None:
    """Returns the seats that went out. A full order of finishing may be given, whose last seat never did."""
    out, dropped = ending.get("out"), ending.get("dropped") or ()
    if out is None:
        return None
    out = out[: bounds.game.players - 1]
    for seat in dropped:
        if seat in out:
            raise ending.error(
                "dropped", Message("{seat} cannot both go out and be dropped", seat=ending.player(seat))
            )
    if len(dropped) == bounds.game.players:
        raise ending.error("dropped", Message("the last player is never dropped"))
    # Where players stay in without cards, a deal also ends when nobody has any.
    may_be_cut_short = bounds.has_effect(words.END_DEAL) or bounds.play.goes_out is not None
    if not endings.end(deal.state, list(out), list(dropped[::-1]), may_be_cut_short):
        raise ending.error("out", not_over(bounds.game))
    if (count := deal.state.number(fields.GONE_OUT)) < len(out):
        numbers = Plural("seat {seats}", "seats {seats}", count, seats=listed(map(str, out[:count])))
        reason = Plural(
            "the deal is over once {seats} is out, so {later} cannot go out",
            "the deal is over once {seats} are out, so {later} cannot go out",
            count,
            seats=listed(map(ending.player, out[:count])) if ending.names else numbers,
            later=ending.player(out[count]),
        )
        raise ending.error("out", reason)
    return out


def not_over(game: CompiledGame) -> Message:
    if game.flow.ends is words.FIRST_OUT:
        return Message("the deal is not over until a player is out")
    if game.flow.ends is words.TEAM_OUT:
        return Message("the deal is not over until a whole team is out")
    return Message("the deal is not over until only one player is left")


def _check_plays(bounds: Bounds, ending: Ending, out: tuple[int, ...]) -> None:
    counts, kinds = ending.of_kind("plays", "tricks"), kinds_of_play(bounds.game)
    counts |= {need: row for need, row in ending.of_kind("taken").items() if need.name}
    goes_out_by_playing = not (bounds.has_effect(words.GO_OUT) or bounds.has_key("give", "discard"))
    for need, row in counts.items():
        if sum(row) > need.most:
            reason = Message("the cards allow {most} in all, not {given}", most=need.most, given=sum(row))
            raise ending.error(need.kind, reason, need.name)
        if need.kind != "plays":
            continue
        for seat in out if goes_out_by_playing and not need.name and need.form == "numbers" else ():
            if bounds.play.shares[seat] and not row[seat]:
                raise ending.error(
                    "plays", Message("{seat} went out, so it made a play", seat=ending.player(seat))
                )
        if need.enough and max(row) >= need.enough:
            continue
        for part, some in counts.items():
            is_within = (
                part.kind == "plays" and part.name and not kinds[part.name] & ~kinds.get(need.name, -1)
            )
            if is_within and (
                sum(some) > sum(row) or (len(some) == len(row) and any(map(int.__gt__, some, row)))
            ):
                reason = Message("that is more than {plays}, which counts these too", plays=need.about)
                raise ending.error("plays", reason, part.name)
