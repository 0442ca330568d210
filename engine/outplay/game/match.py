"""Deal after deal, with what each leaves to the next. The public `Match` is a thin cover over this."""

from collections.abc import Sequence

from outplay import limits
from outplay.evaluate.compiled import CompiledRules
from outplay.game.compiled_game import Exact, compiled_game_of
from outplay.game.deal import Deal, deal_from
from outplay.game.openings import Carried, renumbered
from outplay.kernel import codes, random
from outplay.kernel.deal import fields


class MatchState:
    """The deals of a match. The next one is dealt when it is first asked for."""

    def __init__(
        self, rules: CompiledRules, seed: int | None, length: int | None, deals: Sequence[Deal] = ()
    ) -> None:
        self.rules = rules
        self.seed = seed
        self.length = length
        self.deals = list(deals)
        self.taken_back: dict[int, Deal] = {}
        """By number, the deals that `undo` has removed. With no seed, their cards are dealt again."""

    def current(self) -> Deal:
        """The deal in progress or, once the match is over, its last."""
        while upcoming := self.upcoming():
            self.deals.append(deal := self._next_deal(*upcoming))
            deal.opening = deal.opening._replace(names=self.deals[0].opening.names)
        return self.deals[-1]

    def _next_deal(self, rules: CompiledRules, carried: Carried) -> Deal:
        before = self.taken_back.get(len(self.deals))
        if before is None or self.seed is not None:
            return deal_from(rules, self.next_seed(), carried)
        old = before.compiled_game.rules
        new = rules.varied({name: old.options[name] for name in before.opening.drawn})
        deals = tuple(renumbered(each, old, new) for each in before.opening.deals)
        return Deal(compiled_game_of(new), before.opening._replace(deals=deals, carried=carried)).started()

    def scores(self) -> tuple[Exact, ...]:
        """Each seat's sum over the deals that are over."""
        players = self.current().compiled_game.players
        scores = [deal.scores() for deal in self.deals if deal.is_over()]
        return tuple(sum(deal[seat] for deal in scores) for seat in range(players))

    def winners(self) -> tuple[int, ...]:
        return winners_of(self.current(), self.scores())

    def undo(self) -> None:
        last = max((index for index, deal in enumerate(self.deals) if deal.log.turns), default=0)
        self.deals[last].undo()
        self.taken_back = self.taken_back | dict(enumerate(self.deals[last + 1 :], last + 1))
        del self.deals[last + 1 :]

    def copy(self) -> "MatchState":
        other = MatchState(self.rules, self.seed, self.length, [deal.copy() for deal in self.deals])
        other.taken_back = self.taken_back
        return other

    def next_seed(self) -> int | None:
        return None if self.seed is None else seed_after(self.seed, len(self.deals))

    def upcoming(self) -> tuple[CompiledRules, Carried] | None:
        """The rules of the next deal and what it starts with, if one is due."""
        if not self.deals:
            return self.rules, Carried()
        last = self.deals[-1]
        if not last.is_over() or ends_the_match(last, len(self.deals), most_deals(self.rules, self.length)):
            return None
        carried = left_by(last)
        return rules_after(self.rules, carried), carried


def seed_after(seed: int, deals: int) -> int:
    """The seed of the deal that follows so many others in a match."""
    mixed = random.next_seed((seed + (deals << 32)) % 2**64)
    return random.below(mixed, 2**32 - 1) if deals else seed


def most_deals(rules: CompiledRules, length: int | None) -> int | None:
    """None for a match that only its condition ends."""
    compiled_game = compiled_game_of(rules)
    match = compiled_game.match
    return length or (match and match.deals) or (None if match and match.ends else compiled_game.players)


def ends_the_match(deal: Deal, number: int, most: int | None) -> bool:
    """For a deal that is over, with its number counted from 1."""
    return number >= (most or limits.MATCH_DEALS) or bool(_enders(deal))


def rules_after(rules: CompiledRules, carried: Carried) -> CompiledRules:
    """The rules of a later deal, with each option that follows the match set by the last deal's first place."""
    first, values = carried.places.index(min(carried.places)), dict(carried.variables)
    options = {
        v.option: v.value_at(values[v.name][first]) for v in compiled_game_of(rules).variables if v.option
    }
    return rules.varied(options)


def winners_of(last: Deal, scores: Sequence[Exact]) -> tuple[int, ...]:
    """The seats that `winners` picks; failing that, those that ended the match, or those with the highest score."""
    return (
        _seats_where(last, last.compiled_game.plan.match_winners)
        or _enders(last)
        or tuple(seat for seat, score in enumerate(scores) if score == max(scores))
    )


def _enders(deal: Deal) -> tuple[int, ...]:
    """The seats for which the match's condition for its end holds."""
    return _seats_where(deal, deal.compiled_game.plan.match_ends)


def _seats_where(deal: Deal, program: int) -> tuple[int, ...]:
    truths = deal.at_the_end(program, True) if program != codes.NO_PROGRAM else ()
    return tuple(seat for seat, holds in enumerate(truths) if holds)


def left_by(deal: Deal) -> Carried:
    compiled_game, programs = deal.compiled_game, dict(deal.compiled_game.plan.carried)
    variables = []
    for index, variable in enumerate(compiled_game.variables):
        if variable.lasts == "match":
            row = deal.state.row(compiled_game.flow.variable_at(index))
            if index in programs:
                row = deal.at_the_end(programs[index], variable.is_a_switch)
            variables.append((variable.name, (max(row),) * len(row) if variable.shared else row))
    pack = b"" if compiled_game.play is None or compiled_game.play.shuffles else _gathered(deal)
    return Carried(deal.state.number(fields.DEALS) + 1, deal.state.row(fields.PLACE), tuple(variables), pack)


def _gathered(deal: Deal) -> bytes:
    """The cards in the order in which they were played, then what is left of each hand, and then all others."""
    zones = deal.state.dump()[1]
    return b"".join([zones[fields.DISCARD], *zones[fields.HAND :], *zones[: fields.DISCARD]])
