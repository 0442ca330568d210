"""Finds a bot by its name on the command line."""

import inspect
import traceback
from collections.abc import Callable
from functools import reduce
from importlib import import_module

from outplay.bots import Bot, GreedyBot, RandomBot, SearchBot
from outplay.errors import ArgumentError
from outplay.messages import Message, printable, quoted, suggestion, with_remedy

Maker = Callable[[int], Bot]
"""Makes the bot of one seat for one deal, from a seed."""

BUNDLED: dict[str, Maker] = {"random": RandomBot, "greedy": lambda _: GreedyBot(), "search": SearchBot}

_ERROR_CHARACTERS = 300


def maker_of(name: str) -> Maker:
    if name in BUNDLED:
        return BUNDLED[name]
    module, _, path = name.partition(":")
    if not module or not path:
        remedy = suggestion(name, [*BUNDLED, "MODULE:CALLABLE"], Message("bots"))
        raise ArgumentError(with_remedy(Message("unknown bot {bot}", bot=quoted(name)), remedy))
    try:
        found: object = reduce(getattr, path.split("."), import_module(module))
    except (Exception, SystemExit) as error:
        raise ArgumentError(
            Message("cannot load the bot {bot}: {error}", bot=quoted(name), error=described(error))
        ) from None
    if not callable(found):
        raise ArgumentError(Message("the bot {bot} is not callable", bot=quoted(name)))
    if not inspect.isclass(found):
        return lambda _: found
    if "seed" in inspect.signature(found.__init__).parameters:
        return lambda seed: found(seed=seed)
    return lambda _: found()


def described(error: BaseException, with_place: bool = False) -> str:
    """An error from a user's code, on one line."""
    kind, detail = type(error).__name__, str(error)[:_ERROR_CHARACTERS]
    text = f"{kind}: {detail}" if detail else kind
    if with_place and (frames := traceback.extract_tb(error.__traceback__)[1:]):
        text += f" ({frames[-1].filename}:{frames[-1].lineno})"
    return printable(text)
