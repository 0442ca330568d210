"""The queue of decisions that seats must make before the turn moves on."""

from outplay.kernel import codes
from outplay.kernel.deal import fields
from outplay.kernel.deal.state import State


def ask(state: State, decision: int, seat: int, target: int, times: int) -> None:
    """Queues a decision that a seat is to make so many times. Its `target` is another seat, or nobody."""
    entry = state.flow.queue_at + fields.ASKED_WIDTH * state.numbers[fields.QUEUED]
    state.numbers[entry + fields.ASKED_DECISION] = decision
    state.numbers[entry + fields.ASKED_SEAT] = seat
    state.numbers[entry + fields.ASKED_TARGET] = target
    state.numbers[entry + fields.ASKED_TIMES] = times
    state.numbers[fields.QUEUED] += 1


def ask_each(state: State, decision: int, seats: int, first: int) -> None:
    """Queues a decision for each of some seats, going round the table from one seat."""
    for step in range(state.flow.players):
        seat = (first + step) % state.flow.players
        if seats >> seat & 1:
            ask(state, decision, seat, codes.NOBODY, 1)


def column(state: State, index: int, column: int) -> int:
    """One of the `fields.ASKED_` columns of an entry in the queue."""
    return state.numbers[state.flow.queue_at + fields.ASKED_WIDTH * index + column]


def count_answer(state: State) -> None:
    """Notes that the first decision has been made once more."""
    state.numbers[state.flow.queue_at + fields.ASKED_TIMES] -= 1
    if not column(state, 0, fields.ASKED_TIMES):
        remove(state, 0)


def remove(state: State, index: int) -> None:
    state.numbers[fields.QUEUED] -= 1
    last = state.flow.queue_at + fields.ASKED_WIDTH * state.numbers[fields.QUEUED]
    for offset in range(state.flow.queue_at + fields.ASKED_WIDTH * index, last):
        state.numbers[offset] = state.numbers[offset + fields.ASKED_WIDTH]
    for offset in range(last, last + fields.ASKED_WIDTH):
        state.numbers[offset] = 0


def withdraw(state: State, decision: int) -> None:
    """Takes a decision away from every seat that has yet to make it."""
    for index in range(state.numbers[fields.QUEUED] - 1, -1, -1):
        if column(state, index, fields.ASKED_DECISION) == decision:
            remove(state, index)
