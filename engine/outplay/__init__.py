"""A rules-as-data engine for climbing card games. Start with `load`; only the names here are public."""

from outplay.errors import (
    ArgumentError,
    LimitError,
    NoCombinationError,
    NotationError,
    OutplayError,
    RulesetError,
    SuitsNeededError,
    TooManyCardsError,
    UnknownRulesetError,
)
from outplay.evaluate.verdicts import Verdict
from outplay.kernel.values import Hand, Move
from outplay.rules import Rules, bundled, load

__version__ = "0.1.0"

__all__ = [
    "ArgumentError",
    "Hand",
    "LimitError",
    "Move",
    "NoCombinationError",
    "NotationError",
    "OutplayError",
    "Rules",
    "RulesetError",
    "SuitsNeededError",
    "TooManyCardsError",
    "UnknownRulesetError",
    "Verdict",
    "bundled",
    "load",
]
