"""What a person calls the players, by where they sit from that person."""

from outplay.messages import Message, MessageIn, Text


def short_names(players: int) -> list[Text]:
    """From the person on, in the order of the turns."""
    return [short for short, _ in _names(players)]


def names_in_a_sentence(players: int) -> list[Text]:
    return [long for _, long in _names(players)]


def _names(players: int) -> list[tuple[Text, Text]]:
    names: list[tuple[Text, Text]] = [(MessageIn("seat", "You"), Message("your seat"))]
    for after in range(1, players):
        before = players - after
        if players == 2:
            names.append((MessageIn("seat", "Opponent"), Message("the other player")))
        elif after == 1:
            names.append((MessageIn("seat", "Next"), Message("the next player")))
        elif before == 1:
            names.append((MessageIn("seat", "Previous"), Message("the previous player")))
        elif after == before:
            names.append((MessageIn("seat", "Opposite"), Message("the player opposite")))
        elif after < before:
            names.append(
                (Message("{count} after", count=after), Message("the player {count} after you", count=after))
            )
        else:
            names.append(
                (
                    Message("{count} before", count=before),
                    Message("the player {count} before you", count=before),
                )
            )
    return names
