"""A rules-as-data engine for climbing card games. Start with `load`; only the names here are public."""

from outplay.kernel import modules as _modules

_modules.check_complete()

from outplay.api.events import Event
from outplay.api.opening import bundled, load, load_game, load_match, loads, replay, replay_match
from outplay.api.playing import Game, Match, Rules, View
from outplay.api.translating import translate
from outplay.errors import (
    ArgumentError,
    IllegalMoveError,
    IllegalTurnError,
    LimitError,
    MissingExtraError,
    NoCombinationError,
    NotationError,
    OutplayError,
    RecordError,
    RulesetError,
    SuitsNeededError,
    TooManyCardsError,
    UnknownRulesetError,
)
from outplay.evaluate.physical import Card
from outplay.evaluate.verdicts import Verdict
from outplay.kernel.values import Hand, Move
from outplay.solving.solve import Solution, solve

__version__ = "0.2.0"

__all__ = [
    "ArgumentError",
    "Card",
    "Event",
    "Game",
    "Hand",
    "IllegalMoveError",
    "IllegalTurnError",
    "LimitError",
    "Match",
    "MissingExtraError",
    "Move",
    "NoCombinationError",
    "NotationError",
    "OutplayError",
    "RecordError",
    "Rules",
    "RulesetError",
    "Solution",
    "SuitsNeededError",
    "TooManyCardsError",
    "UnknownRulesetError",
    "Verdict",
    "View",
    "bundled",
    "load",
    "load_game",
    "load_match",
    "loads",
    "replay",
    "replay_match",
    "solve",
    "translate",
]
