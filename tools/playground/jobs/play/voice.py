"""What has happened at the table, in the past tense and with the players' names."""

from outplay.messages import Message, Phrase, Plural, Text

from ....words.events import Voice
from ....words.figures import ordinal
from .seating import Seating


class NamingVoice(Voice):
    def __init__(self, seating: Seating) -> None:
        super().__init__(seating.viewer)
        self._seating = seating

    def trick_won(self, seat: int, points: int) -> Phrase:
        if not points:
            return Message("{player} won the trick.", player=self._seating.name(seat))
        return Plural(
            "{player} won the trick and {count} point.",
            "{player} won the trick and {count} points.",
            points,
            player=self._seating.name(seat),
        )

    def trick_passed(self, seat: int) -> Phrase:
        return Message("The trick went to {player}.", player=self._seating.name_as_an_object(seat))

    def left_the_deal(self, seat: int, place: int) -> Phrase:
        if place:
            return Message(
                "{player} went out {place}.", player=self._seating.name(seat), place=ordinal(place)
            )
        return Message("A rule put {player} out of the deal.", player=self._seating.name_as_an_object(seat))

    def answered_in_secret(self, seat: int, question: Text) -> Phrase:
        return Message(
            '{player} answered "{question}" in secret.', player=self._seating.name(seat), question=question
        )

    def given(self, giver: int, taker: int, cards: Text) -> Phrase:
        return Message(
            "{giver} gave {cards} to {taker}.",
            giver=self._seating.name(giver),
            cards=cards,
            taker=self._seating.name_as_an_object(taker),
        )

    def drawn(self, seat: int, cards: Text) -> Phrase:
        return Message("{player} drew {cards}.", player=self._seating.name(seat), cards=cards)

    def discarded(self, seat: int, cards: Text) -> Phrase:
        return Message("{player} discarded {cards}.", player=self._seating.name(seat), cards=cards)

    def shown(self, seat: int, cards: Text) -> Phrase:
        return Message("{player} showed {cards}.", player=self._seating.name(seat), cards=cards)
