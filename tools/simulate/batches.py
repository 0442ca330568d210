"""What a worker does: plays some of a plan's deals, and sums them up."""

import pickle
import random
import threading
import time
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import outplay
from outplay import Game, LimitError, OutplayError, RulesetError
from outplay.bots import Bot
from outplay.messages import printable, quoted

from .bots import Maker, described, maker_of
from .measures import measured, ranks_dealt
from .plan import Plan
from .tally import Tally

SECONDS = 0.2
"""After so long a worker hands in what it has, so that little is lost if it is stopped."""
MOST_TURNS = 20_000

_random_in_use = threading.Lock()
"""A user's bot may draw on the `random` module, which the threads of a cluster's worker share."""


class Batch(NamedTuple):
    tally: Tally
    rest: range
    """The numbers of the deals that were not played."""
    error: str | None = None


class BotError(OutplayError):
    """A bot that raised an error, or chose no legal move."""


def play_batch(pickled_plan: bytes, numbers: range) -> Batch:
    """Plays one deal at least. A deal counts only when it has been played under every ruleset."""
    tally = Tally()
    with _random_in_use:
        state = random.getstate()
        try:
            plan, makers = _opened(pickled_plan)
            deadline = time.monotonic() + SECONDS
            for number in numbers:
                games = [_played(plan, makers, index, number) for index in range(len(plan.entrants))]
                tally.add(list(map(measured, games)), list(map(ranks_dealt, games)) if games[1:] else [])
                if time.monotonic() > deadline:
                    break
        except OutplayError as error:
            return Batch(tally, numbers[tally.games :], str(error))
        finally:
            random.setstate(state)
    return Batch(tally, numbers[tally.games :])


@lru_cache(maxsize=1)
def _opened(pickled_plan: bytes) -> tuple[Plan, dict[str, Maker]]:
    plan: Plan = pickle.loads(pickled_plan)
    if plan.version != outplay.__version__:
        raise OutplayError(f"a worker has Outplay {outplay.__version__}, and needs {plan.version}")
    try:
        return plan, {name: maker_of(name) for name in plan.bots}
    except OutplayError as error:
        raise OutplayError(f"a worker {error}") from None


def _played(plan: Plan, makers: Mapping[str, Maker], index: int, number: int) -> Game:
    label, rules = plan.entrants[index]
    seed = plan.seed_for(number, "deal")
    random.seed(plan.seed_for(number, "random"))
    try:
        game = rules.deal(seed)
        bots: dict[int, Bot] = {}
        for _ in range(MOST_TURNS):
            if (seat := game.turn) is None:
                _ = game.scores  # a formula that fails should name its deal too
                return game
            name, view = plan.bot_at(seat), game.view(seat)
            try:
                if seat not in bots:
                    bots[seat] = makers[name](plan.seed_for(number, f"seat {seat}"))
                move = bots[seat](view)
            except (RulesetError, LimitError):
                raise
            except BaseException as error:
                cause = described(error, with_place=True)
                raise BotError(f"the bot {quoted(name)} in seat {seat} raised {cause}") from None
            _play(game, move, name, seat)
        raise LimitError(f"it is not over after {MOST_TURNS:,} turns; do the bots never bid?")
    except OutplayError as error:
        raise OutplayError(f"in deal {number} of {printable(label)} (deal seed {seed}): {error}") from None


def _play(game: Game, move: outplay.Move | str, name: str, seat: int) -> None:
    try:
        game.play(move)
    except (RulesetError, LimitError):
        raise
    except OutplayError as error:
        shown = quoted(str(move))
        raise BotError(
            f"the bot {quoted(name)} in seat {seat} made the illegal move {shown}: {error}"
        ) from None
