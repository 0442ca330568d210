"""Writes out the facts of a deal that was played, to show how they are given."""

from outplay import Game, Rules, inner
from outplay.bots import GreedyBot
from outplay.game.compiled_game import CompiledGame
from outplay.game.deal import Deal, value_of
from outplay.kernel import codes
from outplay.kernel.deal import fields

from .needs import Need
from .reading import NONE
from .reckoning import offset_of


def example_deal(game: CompiledGame) -> Game:
    """A finished deal of these very rules, so no option is drawn for it."""
    rules = game.rules
    played = Rules(rules.varied({name: rules.options[name] for name in rules.recipe.undrawn})).deal(seed=1)
    bot = GreedyBot()
    while played.turn is not None:
        played.play(bot(played.view(played.turn)))
    return played


def items_of(played: Game, need: Need) -> list[str]:
    """A fact about a finished deal, as `read` takes it."""
    deal = inner.deal_of(played)
    game = deal.compiled_game
    if need.form == "hands":
        return [str(hand) or NONE for hand in played.hands]
    if need.form == "variable":
        variable = next(each for each in game.variables if each.name == need.name)
        value = value_of(game.rules, variable, deal.state.row(offset_of(game, need)))
        return [str(value).lower() if isinstance(value, bool) else str(value) or NONE]
    if need.kind == "order":
        return list(map(str, played.view(0).order))
    return list(map(str, _seats(deal, need) if need.form == "seats" else _numbers(deal, need))) or [NONE]


def _seats(deal: Deal, need: Need) -> list[int]:
    game, state, teams = deal.compiled_game, deal.state, deal.teams()
    seats = range(game.players)
    if need.kind in ("out", "dropped"):
        places, gone_out = state.row(fields.PLACE), state.number(fields.GONE_OUT)
        left = [event.seat for event in deal.log.read(codes.WENT_OUT, deal.log.deal_start)]
        return sorted(
            (s for s in left if (places[s] <= gone_out) == (need.kind == "out")), key=places.__getitem__
        )
    if need.kind == "partner":
        declarer = state.number(fields.DECLARER)
        return [seat for seat in seats if seat != declarer and teams[seat] == teams[declarer]]
    if need.kind == "team":
        assert game.play
        return [seat for seat in seats if game.play.teams[teams[seat]].name == need.name]
    return [seat for seat in seats if state.row(offset_of(game, need))[seat]]


def _numbers(deal: Deal, need: Need) -> list[int]:
    game, state = deal.compiled_game, deal.state
    zones = state.dump()[1]
    piles = {"stock": [zones[fields.STOCK]], "aside-points": [zones[fields.ASIDE]]}.get(
        need.kind, zones[fields.HAND :]
    )
    if need.kind in ("cards", "stock"):
        return list(map(len, piles))
    if need.kind in ("held", "aside-points"):
        return [sum(game.flow.points[card] for card in pile) for pile in piles]
    row = state.row(offset_of(game, need))
    if need.form != "numbers":
        row = (sum(row) if need.kind == "plays" else row[0],)
    return [min(number, need.enough or number) for number in row]
