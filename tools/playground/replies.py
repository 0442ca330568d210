"""The parts of replies that several jobs share."""

from .bodies import body


@body
class Move:
    move: str
    """Text that reads back as this move."""
    cards: str
    combination: str
    each: list[str]
    """The text of each card."""
    laid_out: list[str]
    """The same, in the order in which a player lays them down."""
    stands_for: list[str]
    """For each card of `laid_out`, the card that it stands for if it is wild, and otherwise an empty text."""
    shown: str
    """As `move`, with the cards in that order."""
    label: str
    """The move for people, in their language."""


@body
class Line:
    file: str
    line: int
    layer: int
    """0 for the ruleset itself, 1 for its parent, and so on."""


@body
class Face:
    """How a card is drawn."""

    rank: str
    suit: str
    red: bool
    wild: bool = False
    joker: bool = False
    cap: bool = False
    """It is one of the usual two jokers, which wear a jester's cap."""
    title: str = ""
    """What people call the rank. If it is empty, `rank` says that."""
    label: str = ""
    """The card as people write it in their language. It can be typed back."""


@body
class Legend:
    faces: dict[str, Face]
    """By the text of each card."""
    titles: dict[str, str]
    """By the name of each combination."""


@body
class Turn:
    seat: int
    move: str
    label: str
    """The turn for people, in their language."""
    play: Move | None
    """None for a turn without cards, such as a pass or a bid."""


@body
class Text:
    name: str
    text: str
    bundled: bool = False
