"""The differences in how a deal is played and scored."""

import random
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from outplay import Game, OutplayError, Rules
from outplay.evaluate.compiled import Compiled
from outplay.game.meaning import Meaning
from outplay.game.rulebook import rulebook_of

from ..analysis.random_games import play_out, positions
from ..analysis.stock import Stock
from ..figures import as_number
from ..flow_words import sentences
from .settings import Setting

_POSITIONS = 600


class Rescoring(NamedTuple):
    """A position and its turns, which are legal under both rulesets and score differently."""

    hands: list[str]
    first: int
    bid: int | None
    turns: list[str]
    before: list[int | float | str]
    after: list[int | float | str]


def game_changes(before: Compiled, after: Compiled) -> tuple[list[Setting], list[Rescoring]]:
    old, new = before.ruleset.play, after.ruleset.play
    if not (old and new):
        kinds = ["whole deals" if play else "hands only" for play in (old, new)]
        return [Setting("play", *kinds)] * (old is not new), []
    meanings = Meaning(rulebook_of(before)), Meaning(rulebook_of(after))
    words = sentences(before, old), sentences(after, new)
    settings = [
        Setting(key, *(said.get(key, "none") for said in words))
        for key in dict.fromkeys([*words[0], *words[1]])
        if meanings[0].turns.get(key) != meanings[1].turns.get(key)
    ]
    same_score = meanings[0].score == meanings[1].score
    if not same_score:
        first, second = (_formulas(rules) for rules in (before, after))
        names = [name for name in dict.fromkeys([*first, *second]) if first.get(name) != second.get(name)]
        settings += [
            Setting(f"score {name}", first.get(name, "none"), second.get(name, "none")) for name in names
        ]
    if old.players != new.players or (same_score and not settings):
        return settings, []
    return settings, sorted(_rescorings(before, after), key=lambda r: (len("".join(r.hands)), len(r.turns)))[
        :1
    ]


def _formulas(rules: Compiled) -> dict[str, str]:
    score = rules.ruleset.score
    return {name: term.on_one_line for name, term in score.formulas.items()} if score else {}


def _rescorings(before: Compiled, after: Compiled) -> Iterator[Rescoring]:
    rng = random.Random(1)
    has_auctions = all(rules.ruleset.play and rules.ruleset.play.auction for rules in (before, after))
    for position in positions(Stock(before), _POSITIONS):
        start = position if has_auctions else position._replace(bid=None)
        with suppress(OutplayError):  # the other rules lack these cards, or refuse a turn
            game, other = start.under(Rules(before)), start.under(Rules(after))
            play_out(game, rng)
            if _follows(other, game) and game.scores and other.scores and game.scores != other.scores:
                scores = (list(map(as_number, side)) for side in (game.scores, other.scores))
                turns = [str(move) for _, move in game.history]
                yield Rescoring(list(map(str, start.hands)), start.first, start.bid, turns, *scores)


def _follows(game: Game, other: Game) -> bool:
    for seat, move in other.history:
        if game.turn != seat:
            return False
        game.play(str(move))
    return True
