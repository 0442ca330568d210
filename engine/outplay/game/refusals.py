"""Says why a turn is refused."""

from collections.abc import Sequence

from outplay.errors import IllegalMoveError
from outplay.evaluate import verdicts
from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.near_misses import why_not
from outplay.evaluate.plays import ParsedCards, parse_play
from outplay.evaluate.words import one
from outplay.game.choosing import readings_of
from outplay.game.compiled_game import CompiledGame
from outplay.kernel.deal.flow import Phase
from outplay.kernel.deal.game_base import GameBase
from outplay.kernel.values import Move
from outplay.messages import printable, quoted
from outplay.phrases import listed


def of_cards(
    game: GameBase, compiled_game: CompiledGame, rules: CompiledRules, candidates: list[ParsedCards]
) -> IllegalMoveError:
    """`rules` are in the game's present mode."""
    readable = [(play, moves) for play in candidates if (moves := readings_of(rules, play))]
    if not readable:
        return IllegalMoveError(why_not(rules, candidates[0]).words, "no-combination")
    moves = [move for _, moves in readable for move in moves]
    for move in moves:
        if (index := game._why_not(move)) >= 0:
            return _by_a_rule(game, compiled_game, index, str(move))
    table = game.table
    for move in moves:
        pattern = rules.patterns[move._core]
        if table is None or rules.relation.beats(move._core, table._core):
            when = "as an answer" if table is None and not pattern.core.leads else "as a player's last cards"
            short = " that is short of kickers" * (pattern.size < pattern.full_size)
            reason = f"{move} is {one(pattern.combination)}{short}, which is played only {when}"
            return IllegalMoveError(f"{reason} ({pattern.combination.place})", "forbidden")
    return IllegalMoveError(
        str(verdicts.explain(rules, readable[0][0], parse_play(rules, table))), "does-not-beat"
    )


def of_a_pass(game: GameBase, compiled_game: CompiledGame) -> IllegalMoveError:
    if (index := game._why_not(None)) >= 0:
        return _by_a_rule(game, compiled_game, index, "a pass")
    return IllegalMoveError(f"seat {game.turn} has the lead, and must play", "must-lead")


def _by_a_rule(game: GameBase, compiled_game: CompiledGame, index: int, move: str) -> IllegalMoveError:
    assert compiled_game.play
    filters = (*compiled_game.play.forbid, *compiled_game.play.must)
    if index >= len(filters):
        assert compiled_game.play.out_of_turn
        rule = compiled_game.play.out_of_turn
        reason, cause = f"{move} cannot be played out of turn, which takes", "forbidden"
    elif (rule := filters[index]) in compiled_game.play.forbid:
        reason, cause = f"{move} is forbidden by the rule {rule.name}:", "forbidden"
    else:
        way = next(iter(game.legal_moves()))
        reason, cause = f"{move} is refused, since a move such as {way} meets the rule {rule.name}:", "must"
    return IllegalMoveError(f"{reason} {printable(rule.on_one_line)} ({rule.place})", cause)


def of_a_word(game: GameBase, compiled_game: CompiledGame, word: str) -> IllegalMoveError:
    """For a turn that is out of place before the first play, or for such a word after it."""
    phase = Phase(game._state.phase)
    if phase == Phase.PLAY:
        if word in ("give", "show"):
            return IllegalMoveError(f"there is no card to {word} now", "bad-card")
        return IllegalMoveError(
            "the auction is over" if compiled_game.plan.flow.highest_bid else "this game has no auction",
            "bad-bid",
        )
    stage = {
        Phase.AUCTION: "the auction",
        Phase.EXCHANGE: "the exchange",
        Phase.SHOW: "the choice of a partner",
    }
    reason = f"this is {stage[phase]}, and seat {game.turn} may say {_some(game.legal_moves(), phase)}"
    return IllegalMoveError(reason, "bad-bid" if phase == Phase.AUCTION else "bad-card")


def _some(moves: Sequence[Move | str], phase: Phase) -> str:
    choices = [quoted(str(move)) for move in moves]
    if len(choices) > 6:
        rest = [f"{choices[0]} up to {choices[-2]}", choices[-1]]
        choices = rest if phase == Phase.AUCTION else [*choices[:5], f"one of {len(choices) - 5} others"]
    return listed(choices, "or")
