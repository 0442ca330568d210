"""Writes a game or a match as a record. docs/records.md describes the format."""

import os
from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING

from outplay.document.files import bundled_paths
from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.plays import parse_hand
from outplay.game.compiled_game import CompiledGame, compiled_game_of
from outplay.game.openings import Deal, Opening
from outplay.kernel.values import Move
from outplay.notation.conventions import word_in
from outplay.records.fingerprint import fingerprint_of

if TYPE_CHECKING:
    from outplay.game.game import Game
    from outplay.game.match import Match

FORMAT = 1


def game_text(game: "Game", folder: str) -> str:
    """A ruleset file is named relative to `folder`."""
    opening = game._opening
    lines = list(_heading(game._compiled_game, opening.drawn, folder))
    if opening.kind != "deal":
        lines.append(f"start: {opening.kind}")
    if opening.seed is not None:
        lines.append(f"seed: {opening.seed}")
    deals, places, variables = opening.carried
    if deals:
        lines += [f"deals-before: {deals}", f"previous-places: {' '.join(map(str, places))}"]
    shared = [variable.name for variable in game._compiled_game.variables if variable.shared]
    for name, row in variables:
        lines.append(
            f"variable: {name}={str(bool(row[0])).lower() if name in shared else ' '.join(map(str, row))}"
        )
    return "\n".join([*lines, *_deals(game)]).rstrip() + "\n"


def match_text(match: "Match", folder: str) -> str:
    lines = [*_heading(compiled_game_of(match._rules), match._rules.recipe.undrawn, folder), "start: match"]
    lines += [f"seed: {match._seed}", *([f"deals: {match._length}"] if match._length else [])]
    return "\n".join([*lines, *(line for game in match.games for line in _deals(game))]).rstrip() + "\n"


def _heading(compiled_game: CompiledGame, drawn: Collection[str], folder: str) -> Iterator[str]:
    yield from (f"format: {FORMAT}", f"rules: {_name(compiled_game.rules, folder)}")
    yield from (
        f"set: {name}={value}" for name, value in compiled_game.rules.options.items() if name not in drawn
    )
    yield f"fingerprint: {fingerprint_of(compiled_game)}"


def _deals(game: "Game") -> Iterator[str]:
    rules, history = game._compiled_game.rules.without_dialect(), game.history
    ends = [start for start, _ in game._deals[1:]]
    for (start, deal), end in zip(game._deals, [*ends, len(history)], strict=True):
        yield from ("", *_deal(rules, game._opening, deal, game._first_is_dealt(deal)))
        if game._opening.drawn and not start:
            yield f"drawn: {' '.join(f'{name}={rules.options[name]}' for name in game._opening.drawn)}"
        yield ""
        yield from (
            f"{seat}: {_action(game._compiled_game.rules, action)}" for seat, action in history[start:end]
        )


def _name(rules: CompiledRules, folder: str) -> str:
    if rules.ruleset.place.source.bundled:
        return os.path.splitext(os.path.basename(rules.recipe.path))[0]
    try:
        path = os.path.relpath(rules.recipe.path, folder)
    except ValueError:  # on another drive
        path = rules.recipe.path
    return "./" * (path in bundled_paths()) + path.replace(os.sep, "/")


def _deal(rules: CompiledRules, opening: Opening, deal: Deal, has_first: bool) -> Iterator[str]:
    *hands, kitty = deal.piles
    yield from (f"hand {seat}: {rules.names.write(cards) or '-'}" for seat, cards in enumerate(hands))
    if kitty:
        yield f"kitty: {rules.names.write(kitty)}"
    if has_first:
        yield f"first: {deal.first}"
    if opening.declarer:
        yield f"declarer: {opening.declarer}"
    if opening.partner is not None:
        yield f"partner: {opening.partner}"
    if opening.bid:
        yield f"bid: {opening.bid}"
    if opening.table:
        yield from (f"table: {_action(rules, opening.table)}", f"played-by: {opening.played_by}")


def _action(rules: CompiledRules, action: Move | str) -> str:
    """In the default notation, whatever the dialect of the rules."""
    plain = rules.without_dialect()
    if isinstance(action, Move):
        return plain.write_move(action._core, action._cards)
    word, cards = word_in(action) or ("", "")
    return f"{word} {plain.names.write(parse_hand(rules, cards).cards)}" if cards else action
