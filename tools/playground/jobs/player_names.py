"""What a person calls the players, by where they sit."""

from typing import NamedTuple

from outplay.messages import Message, MessageIn, Phrase

_YOU, _OPPONENT = MessageIn("player", "You"), MessageIn("player", "Opponent")
_OPPOSITE = MessageIn("player", "Opposite")


class Naming(NamedTuple):
    after: tuple[Phrase, ...]
    """Those who play after the person, the nearest first."""
    before: tuple[Phrase, ...]
    you: Phrase = _YOU
    opponent: Phrase = _OPPONENT
    opposite: Phrase = _OPPOSITE

    def names(self, players: int) -> list[Phrase]:
        """From the person on, in the order of the turns."""
        if players == 2:
            return [self.you, self.opponent]
        on_each_side, is_odd = (players - 1) // 2, players % 2
        opposite = () if is_odd else (self.opposite,)
        return [self.you, *self.after[:on_each_side], *opposite, *reversed(self.before[:on_each_side])]


ON_THE_SCREEN = Naming(
    (MessageIn("player", "Right"), MessageIn("player", "Right 2"), MessageIn("player", "Right 3")),
    (MessageIn("player", "Left"), MessageIn("player", "Left 2"), MessageIn("player", "Left 3")),
)
"""The page draws the turns as going round to the right."""

AT_A_REAL_TABLE = Naming(
    (MessageIn("player", "Next"), MessageIn("player", "2 after"), MessageIn("player", "3 after")),
    (MessageIn("player", "Previous"), MessageIn("player", "2 before"), MessageIn("player", "3 before")),
)
"""There the turns may go either way."""

IN_A_SENTENCE = Naming(
    (Message("the next player"), Message("the player 2 after you"), Message("the player 3 after you")),
    (Message("the previous player"), Message("the player 2 before you"), Message("the player 3 before you")),
    you=Message("your seat"),
    opponent=Message("the other player"),
    opposite=Message("the player opposite"),
)
