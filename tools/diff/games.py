"""The differences in how a deal is played and scored."""

import random
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from outplay import Game, OutplayError, Rules
from outplay.evaluate.compiled import CompiledRules
from outplay.game.compiled_game import compiled_game_of
from outplay.model.play import PlayRules
from outplay.records.fingerprint import Fingerprint

from ..analysis.deck_moves import DeckMoves
from ..analysis.random_games import play_out, positions
from ..words.conditions import match_sentences, named_sentences
from ..words.figures import as_number
from ..words.flow import play_sentences
from .settings import Setting

_POSITIONS = 600
_LABELS = {"variables": "variable", "triggers": "trigger", "exchanges": "exchange", "drawn": "drawn options"}
_LABELS |= {"match-first": "match first", "match-set": "match set", "match-ends": "match ends"}
_KEYS = {"heights": "highest and lowest cards"}
_IN_ORDER = ("must", "triggers", "exchanges")
_INDIRECT = "worded the same", "changed by the plays, cards or orders that the words refer to"


class Rescoring(NamedTuple):
    """A position and its turns, which are legal under both rulesets and score differently."""

    hands: list[str]
    first: int
    bid: int | None
    turns: list[str]
    before: list[int | float | str]
    after: list[int | float | str]


def game_changes(
    before: CompiledRules, after: CompiledRules
) -> tuple[list[Setting], list[Rescoring], list[Setting]]:
    """The last list has the parts that read as before, and mean something else since what they name does."""
    old, new = before.ruleset.play, after.ruleset.play
    if not (old and new):
        kinds = ["whole deals" if play else "hands only" for play in (old, new)]
        return [Setting("play", *kinds)] * (old is not new), [], []
    meanings = Fingerprint(compiled_game_of(before)), Fingerprint(compiled_game_of(after))
    turns = [meaning.turns | _draws(rules) for meaning, rules in zip(meanings, (before, after), strict=True)]
    words = [_words(before, old), _words(after, new)]
    changed = [key for key in turns[0] | turns[1] if turns[0].get(key) != turns[1].get(key)]
    order = [*words[0], *words[1], *changed]
    by_key = {
        key: _reworded(key, *(said.get(key, {}) for said in words))
        for key in sorted(changed, key=order.index)
    }
    settings = [setting for some in by_key.values() for setting in some]
    same_score = meanings[0].score == meanings[1].score
    if not same_score:
        first, second = (_formulas(rules) for rules in (before, after))
        names = [name for name in dict.fromkeys([*first, *second]) if first.get(name) != second.get(name)]
        settings += [
            Setting(f"score {name}", first.get(name, "none"), second.get(name, "none")) for name in names
        ]
        by_key["score"] = settings[len(settings) - len(names) :]
    unworded = [Setting(_KEYS.get(key, key), *_INDIRECT) for key, some in by_key.items() if not some]
    if old.players != new.players or (same_score and not changed):
        return settings, [], unworded
    smallest = sorted(_rescorings(before, after), key=lambda r: (len("".join(r.hands)), len(r.turns)))
    return settings, smallest[:1], unworded


def _draws(rules: CompiledRules) -> dict[str, object]:
    return {
        "drawn": sorted(
            sorted(values) for name, values in rules.ruleset.drawn if name in rules.recipe.undrawn
        )
    }


def _words(rules: CompiledRules, play: PlayRules) -> dict[str, dict[str, str]]:
    """By key, the sentence for each named part. A key without such parts has one, with no name."""
    single = play_sentences(rules, play) | match_sentences(rules, play)
    return {key: {"": sentence} for key, sentence in single.items()} | named_sentences(rules, play)


def _reworded(key: str, old: dict[str, str], new: dict[str, str]) -> list[Setting]:
    """A part that has only been renamed is no change. The order of the parts may be one."""
    label = _LABELS.get(key, key)
    found = [
        Setting(f"{label} {name}".strip(), old.get(name, "none"), new.get(name, "none"))
        for name in old | new
        if (name in old and old[name] not in new.values()) or (name in new and new[name] not in old.values())
    ]
    orders = [[name for name in some if name in other] for some, other in ((old, new), (new, old))]
    if key in _IN_ORDER and orders[0] != orders[1]:
        found.append(Setting(f"order of {key}", *map(", ".join, orders)))
    return found


def _formulas(rules: CompiledRules) -> dict[str, str]:
    score = rules.ruleset.score
    return {name: term.on_one_line for name, term in score.formulas.items()} if score else {}


def _rescorings(before: CompiledRules, after: CompiledRules) -> Iterator[Rescoring]:
    rng = random.Random(1)
    has_auctions = all(rules.ruleset.play and rules.ruleset.play.auction for rules in (before, after))
    for position in positions(DeckMoves(before), _POSITIONS):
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
