"""Writes a game or a match as a record. docs/records.md describes the format."""

import os
from collections.abc import Collection, Iterator

from outplay.document.files import bundled_paths
from outplay.evaluate.compiled import CompiledRules
from outplay.game.answers import texts_of
from outplay.game.compiled_game import CompiledGame, compiled_game_of
from outplay.game.deal import Deal, Shuffle
from outplay.game.match import MatchState
from outplay.game.openings import Dealt, Opening
from outplay.kernel.values import cards_of, core_of
from outplay.records.fingerprint import fingerprint_of
from outplay.records.lines import FORMAT, hand_key


def deal_text(deal: Deal, folder: str) -> str:
    """A ruleset file is named relative to `folder`."""
    opening = deal.opening
    lines = list(_heading(deal.compiled_game, opening.drawn, folder))
    if opening.kind != "deal":
        lines.append(f"start: {opening.kind}")
    if opening.seed is not None:
        lines.append(f"seed: {opening.seed}")
    deals, places, variables = opening.carried
    if deals:
        lines += [f"deals-before: {deals}", f"previous-places: {' '.join(map(str, places))}"]
    shared = [variable.name for variable in deal.compiled_game.variables if variable.shared]
    for name, row in variables:
        lines.append(
            f"variable: {name}={str(bool(row[0])).lower() if name in shared else ' '.join(map(str, row))}"
        )
    return "\n".join([*lines, *_shuffles(deal)]).rstrip() + "\n"


def match_text(match: MatchState, folder: str) -> str:
    match.current()
    lines = [*_heading(compiled_game_of(match.rules), match.rules.recipe.undrawn, folder), "start: match"]
    lines += [f"seed: {match.seed}", *([f"deals: {match.length}"] if match.length else [])]
    return "\n".join([*lines, *(line for deal in match.deals for line in _shuffles(deal))]).rstrip() + "\n"


def _heading(compiled_game: CompiledGame, drawn: Collection[str], folder: str) -> Iterator[str]:
    yield from (f"format: {FORMAT}", f"rules: {_name(compiled_game.rules, folder)}")
    yield from (
        f"set: {name}={value}" for name, value in compiled_game.rules.options.items() if name not in drawn
    )
    yield f"fingerprint: {fingerprint_of(compiled_game)}"


def _shuffles(deal: Deal) -> Iterator[str]:
    """Each dealing of the cards and its turns, in the default notation whatever the dialect of the rules."""
    compiled_game, opening = deal.compiled_game, deal.opening
    rules = compiled_game.rules.without_dialect()
    texts = [texts_of(rules, decision) for decision in compiled_game.flow.decisions]
    for index, shuffle in enumerate(deal.shuffles()):
        dealt = shuffle.dealt if opening.kind == "deal" else opening.deals[0]
        yield from ("", *_cards(rules, opening, dealt, is_first_dealt(deal, shuffle)))
        if opening.drawn and not index:
            yield f"drawn: {' '.join(f'{name}={rules.options[name]}' for name in opening.drawn)}"
        yield ""
        for turn in shuffle.turns:
            text = rules.write_move(turn.value, turn.cards) if turn.cards else texts[turn.subject][turn.value]
            yield f"{turn.seat}: {text}"


def is_first_dealt(deal: Deal, shuffle: Shuffle) -> bool:
    """Whether a record says who is first. It does not where the match has a rule for that, and has chosen a seat."""
    match = deal.compiled_game.match
    return not (match and match.first and shuffle.is_first_chosen)


def _name(rules: CompiledRules, folder: str) -> str:
    if rules.ruleset.place.source.bundled:
        return os.path.splitext(os.path.basename(rules.recipe.path))[0]
    try:
        path = os.path.relpath(rules.recipe.path, folder)
    except ValueError:  # on another drive
        path = rules.recipe.path
    return "./" * (path in bundled_paths()) + path.replace(os.sep, "/")


def _cards(rules: CompiledRules, opening: Opening, dealt: Dealt, has_first: bool) -> Iterator[str]:
    *hands, kitty = dealt.piles
    yield from (f"{hand_key(seat)}: {rules.names.write(cards) or '-'}" for seat, cards in enumerate(hands))
    if kitty:
        yield f"kitty: {rules.names.write(kitty)}"
    if has_first:
        yield f"first: {dealt.first}"
    if opening.declarer:
        yield f"declarer: {opening.declarer}"
    if opening.partner is not None:
        yield f"partner: {opening.partner}"
    if opening.bid:
        yield f"bid: {opening.bid}"
    if opening.table:
        yield from (
            f"table: {rules.write_move(core_of(opening.table), cards_of(opening.table))}",
            f"played-by: {opening.played_by}",
        )
