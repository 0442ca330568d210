"""Pairs the givers of an exchange with its takers, and queues their decisions."""

from outplay.kernel import codes, intrinsics
from outplay.kernel.deal import decisions, fields
from outplay.kernel.deal.state import State


def plan(state: State, exchange: int, givers: int, takers: int) -> int:
    """Pairs the giver of the highest card with the best placed taker, and so on. All give before any returns.

    Returns the giver of the highest card, or nobody if there is no exchange.
    """
    givers, takers = givers & ~takers, takers & ~givers
    if not (givers and takers) or _is_called_off(state, exchange, givers):
        return codes.NOBODY
    top, first, times = (
        _best_placed(state, takers),
        state.numbers[fields.QUEUED],
        state.flow.exchanged[exchange],
    )
    while givers and takers:
        giver, taker = _best_giver(state, exchange, givers, top), _best_placed(state, takers)
        decisions.ask(state, state.flow.giving[exchange], giver, taker, times)
        givers &= ~intrinsics.bit(giver)
        takers &= ~intrinsics.bit(taker)
    end = state.numbers[fields.QUEUED]
    for index in range(first, end):
        giver = decisions.column(state, index, fields.ASKED_SEAT)
        taker = decisions.column(state, index, fields.ASKED_TARGET)
        decisions.ask(state, state.flow.returning[exchange], taker, giver, times)
    return decisions.column(state, first, fields.ASKED_SEAT)


def _best_placed(state: State, seats: int) -> int:
    best = intrinsics.lowest_bit(seats)
    for seat in range(state.flow.players):
        place = state.numbers[fields.PREVIOUS_PLACE + seat]
        if seats >> seat & 1 and place < state.numbers[fields.PREVIOUS_PLACE + best]:
            best = seat
    return best


def _best_giver(state: State, exchange: int, givers: int, after: int) -> int:
    """The giver with the highest card to give. Of several, it is the next after a certain seat."""
    best, highest, seat = codes.NOBODY, -1, after
    for _ in range(intrinsics.count_bits(givers)):
        seat = intrinsics.next_bit(givers, seat)
        height, start = 0, (fields.HAND + seat) * state.room
        for place in range(start, start + state.numbers[fields.SIZE + fields.HAND + seat]):
            if state.flow.is_in_set(state.flow.ranked_by[exchange], state.cards[place]):
                height = 1 + state.flow.height(state.cards[place])
        if height > highest:
            best, highest = seat, height
    return best


def _is_called_off(state: State, exchange: int, givers: int) -> bool:
    """Whether the givers hold, between them, all the cards that excuse them."""
    start, end = state.flow.unless_starts[exchange], state.flow.unless_starts[exchange + 1]
    for place in range(start, end):
        card, lack = state.flow.unless_held[place], 0
        for other in range(start, end):
            lack += (
                state.flow.unless_held[other] == card or state.flow.unless_held[other] | codes.NO_SUIT == card
            )
        for seat in range(state.flow.players):
            lack -= state.copies(seat, card) if givers >> seat & 1 else 0
        if lack > 0:
            return False
    return start < end
