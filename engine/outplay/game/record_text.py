"""Writes a game as a record. docs/records.md describes the format."""

import os
from collections.abc import Iterator, Sequence

from outplay.document.files import bundled_paths
from outplay.evaluate.compiled import Compiled
from outplay.game.meaning import fingerprint_of
from outplay.game.openings import Deal, Opening
from outplay.game.rulebook import Rulebook
from outplay.kernel.values import Move

FORMAT = 1


def record_text(
    book: Rulebook,
    opening: Opening,
    deals: Sequence[tuple[int, Deal]],
    history: Sequence[tuple[int, Move | str]],
    folder: str,
) -> str:
    """A ruleset file is named relative to `folder`."""
    rules = book.rules.without_dialect()
    lines = [f"format: {FORMAT}", f"rules: {_name(rules, folder)}"]
    lines += [f"set: {name}={value}" for name, value in rules.options.items()]
    lines.append(f"fingerprint: {fingerprint_of(book)}")
    if opening.kind != "deal":
        lines.append(f"start: {opening.kind}")
    if opening.seed is not None:
        lines.append(f"seed: {opening.seed}")
    ends = [start for start, _ in deals[1:]]
    for (start, deal), end in zip(deals, [*ends, len(history)], strict=True):
        lines += ["", *_deal(rules, opening, deal), ""]
        lines += [f"{seat}: {_action(rules, action)}" for seat, action in history[start:end]]
    return "\n".join(lines).rstrip() + "\n"


def _name(rules: Compiled, folder: str) -> str:
    if rules.ruleset.place.source.bundled:
        return os.path.splitext(os.path.basename(rules.recipe.path))[0]
    try:
        path = os.path.relpath(rules.recipe.path, folder)
    except ValueError:  # on another drive
        path = rules.recipe.path
    return "./" * (path in bundled_paths()) + path.replace(os.sep, "/")


def _deal(rules: Compiled, opening: Opening, deal: Deal) -> Iterator[str]:
    *hands, kitty = deal.piles
    yield from (f"hand {seat}: {rules.write_cards(cards) or '-'}" for seat, cards in enumerate(hands))
    if kitty:
        yield f"kitty: {rules.write_cards(kitty)}"
    yield f"first: {deal.first}"
    if opening.declarer:
        yield f"declarer: {opening.declarer}"
    if opening.bid:
        yield f"bid: {opening.bid}"
    if opening.table:
        yield from (f"table: {_action(rules, opening.table)}", f"played-by: {opening.played_by}")


def _action(rules: Compiled, action: Move | str) -> str:
    return action if isinstance(action, str) else rules.write_move(action._core, action._cards)
