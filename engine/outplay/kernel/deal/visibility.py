"""A state as one seat sees it. The others' cards are all 0 there, so it cannot be played from."""

from outplay.kernel import intrinsics
from outplay.kernel.deal.flow import Phase
from outplay.kernel.deal.state import State

PLAY = Phase.PLAY.value  # the .pxd file makes it a C variable


def see(sight: State, state: State, seat: int) -> bool:
    """Copy a state, and wipe what the seat cannot know. True if it knows the teams."""
    sight.copy_from(state)
    if state.window:  # who could play out of turn tells what they hold
        while sight.window and sight.turn != seat:
            sight.make_pass()
        sight.window &= intrinsics.bit(seat)
    knows_teams = state.flow.declarer_team < 0 or state.phase >= PLAY
    if state.teams_are_hidden():
        knows_teams = _can_tell_teams(state, seat)
    for other in range(state.flow.players + 1):
        if other != seat:
            for place in range(other * state.room, other * state.room + state.size[other]):
                sight.cards[place] = 0
        if not knows_teams and other < state.flow.players and other != state.declarer:
            sight.team[other] = state.flow.teams[other]
    for variable in range(state.flow.variables):
        for other in range(state.flow.players if state.flow.secret[variable] else 0):
            sight.facts[8 * (state.flow.variable_row + variable) + other] = state.flow.start[variable]
    return knows_teams


def _can_tell_teams(state: State, seat: int) -> bool:
    """While they are hidden, only a seat that can account for every copy of the shown card can."""
    side, copies = state.side(state.declarer), 0
    for place in range(state.flow.deck_size):
        copies += state.flow.deck[place] == state.shown
    if seat != state.declarer:
        return side & intrinsics.bit(seat) != 0 and state.copies(seat, state.shown) + 1 >= copies
    if state.flow.in_play == state.flow.deck_size:
        return side == intrinsics.bit(seat)
    return side == intrinsics.bit(seat) and state.copies(seat, state.shown) >= copies


def dump(state: State) -> tuple[int, ...]:
    """A state as numbers, for a pickle."""
    piles = state.flow.players + 2
    return (
        *(
            state.phase,
            state.turn,
            state.first,
            state.deals,
            state.bid,
            state.declarer,
            state.opener,
            state.shown,
        ),
        *(state.table, state.table_by, state.pot, state.suits, state.active, state.waiting, state.barred),
        *(state.gone_out, state.window, state.mode, state.step_count),
        *[state.size[pile] for pile in range(piles)],
        *[state.team[seat] for seat in range(state.flow.players)],
        *[state.facts[place] for place in range(state.flow.fact_count)],
        *[state.steps[place] for place in range(state.step_count)],
        *b"".join(
            [intrinsics.copy_out(state.cards, pile * state.room, state.size[pile]) for pile in range(piles)]
        ),
    )


def undump(state: State, numbers: tuple[int, ...]) -> None:
    """Like all of a pickle, the numbers are trusted."""
    state.phase, state.turn, state.first, state.deals, state.bid, state.declarer = numbers[:6]
    state.opener, state.shown, state.table, state.table_by, state.pot, state.suits = numbers[6:12]
    state.active, state.waiting, state.barred, state.gone_out, state.window = numbers[12:17]
    state.mode, state.step_count = numbers[17:19]
    rest = iter(numbers[19:])
    for pile in range(state.flow.players + 2):
        state.size[pile] = next(rest)
    for seat in range(state.flow.players):
        state.team[seat] = next(rest)
    for place in range(state.flow.fact_count):
        state.facts[place] = next(rest)
    for place in range(state.step_count):
        state.steps[place] = next(rest)
    for pile in range(state.flow.players + 2):
        for place in range(state.size[pile]):
            state.cards[pile * state.room + place] = next(rest)
