"""A deal as text, for someone who watches with all hands open."""

from outplay.api.playing import Game


def text_of(game: Game, agents: list[str]) -> str:
    lines = [
        f"{'>' if seat == game.turn else ' '} {agents[seat]}: {str(hand) or '-'}"
        for seat, hand in enumerate(game.hands)
    ]
    lines += [f"{name}: {value}" for name, value in game.variables.items()]
    lines += [f"last turn: {agents[seat]} {move}" for seat, move in game.history[-1:]]
    if game.table:
        lines.append(f"table: {game.table} ({game.table.combination})")
    if game.scores:
        lines.append(f"scores: {' '.join(map(str, game.scores))}")
    return "\n".join(lines)
