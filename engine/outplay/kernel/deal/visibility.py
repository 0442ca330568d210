"""Decides what a seat may know of a state, and of a turn. Views, observations and bots all see by these rules.

Who sees a zone or a number is in `fields`, and who sees an answer is in its `Decision`.
"""

from outplay.kernel import codes, intrinsics
from outplay.kernel.deal import decisions, fields
from outplay.kernel.deal.state import State


def log_turn(state: State, target: int, answer: int, cards: bytes | bytearray, start: int, size: int) -> None:
    """Logs the answer of the seat to move."""
    seat, decision = state.numbers[fields.SEAT], state.numbers[fields.DECISION]
    seen_by = shown_to = state.flow.everyone
    if state.flow.is_asked_in_secret[decision] and answer == codes.PASS:
        seen_by = intrinsics.bit(seat)
    if state.flow.is_answered_in_secret[decision]:
        shown_to = intrinsics.bit(seat) | intrinsics.bit(seat if target == codes.NOBODY else target)
    state.log.add(codes.TURN_TAKEN, seat, decision, target, answer, seen_by, shown_to, cards, start, size)


def is_hidden(state: State, index: int, seat: int) -> bool:
    """Whether a seat may not know that an entry of the queue is being asked."""
    decision = decisions.column(state, index, fields.ASKED_DECISION)
    return (
        state.flow.is_asked_in_secret[decision] != 0
        and decisions.column(state, index, fields.ASKED_SEAT) != seat
    )


def wipe(state: State, seat: int) -> bool:
    """Erases from a copy of a state all that a seat cannot know. Returns whether that seat knows the teams.

    The first decision must not be hidden from the seat; `DealBase.skip_hidden` sees to that. The cards that
    are erased become 0, so the state cannot be played from.
    """
    knows_teams = _knows_teams(state, seat)
    for other in range(0 if knows_teams else state.flow.players):
        if other != state.numbers[fields.DECLARER]:
            state.numbers[fields.TEAM + other] = state.flow.start[fields.TEAM + other]
    for index in range(state.flow.secret_count):
        state.numbers[state.flow.secrets[index]] = state.flow.start[state.flow.secrets[index]]
    for index in range(state.numbers[fields.QUEUED] - 1, -1, -1):
        if is_hidden(state, index, seat):
            decisions.remove(state, index)
    for zone in range(state.flow.zone_count):
        if not state.flow.viewers[zone] >> seat & 1:
            intrinsics.erase(state.cards, zone * state.room, state.room)
    return knows_teams


def teams_are_hidden(state: State) -> bool:
    """Whether the teams are still secret: until the shown card's other holders, or else the declarer, play it."""
    shown, declarer = state.numbers[fields.SHOWN_CARD], state.numbers[fields.DECLARER]
    if shown == codes.NO_CARD or declarer == codes.NOBODY or state.numbers[fields.STATUS] == codes.OVER:
        return False
    holders = state.side(declarer) & ~intrinsics.bit(declarer) or intrinsics.bit(declarer)
    for seat in range(state.flow.players):
        if holders >> seat & 1 and state.copies(seat, shown):
            return True
    return False


def telling_card(state: State) -> int:
    """The card that would give the teams away if it were played, which makes it unlike any other; or none."""
    return state.numbers[fields.SHOWN_CARD] if teams_are_hidden(state) else codes.NO_CARD


def _knows_teams(state: State, seat: int) -> bool:
    """While the teams are hidden, only a seat that can account for every copy of the shown card knows them."""
    if not teams_are_hidden(state):
        return state.flow.declarer_team < 0 or state.numbers[fields.STEP] == state.flow.opening_steps
    shown, declarer = state.numbers[fields.SHOWN_CARD], state.numbers[fields.DECLARER]
    side, in_deck = state.side(declarer), 0
    for place in range(state.flow.deck_size):
        in_deck += state.flow.deck[place] == shown
    if seat != declarer:
        return side >> seat & 1 != 0 and state.copies(seat, shown) + 1 >= in_deck
    is_all_dealt = state.flow.in_play == state.flow.deck_size
    return side == 1 << seat and (is_all_dealt or state.copies(seat, shown) >= in_deck)
