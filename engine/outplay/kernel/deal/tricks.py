"""How tricks go: plays and passes, the effects of triggers, who is next, and the end of the deal."""

from outplay.kernel import codes, intrinsics
from outplay.kernel.deal import fields, queue, seating, visibility
from outplay.kernel.deal.state import State
from outplay.language import words


def playable(state: State) -> int:
    """The set of cores that may be played now. The list of moves and `may_play` both come from it."""
    numbers = state.numbers
    if numbers[fields.STATUS] != codes.RUNNING or state.flow.answer[numbers[fields.DECISION]] != words.A_PLAY:
        return 0
    if numbers[fields.TABLE_CORE] == codes.NO_CORE:
        return state.flow.tables.leads
    return state.flow.tables.answers[
        numbers[fields.MODE] * state.flow.tables.core_count + numbers[fields.TABLE_CORE]
    ]


def may_play(state: State, core: int, cards: bytes | bytearray, size: int) -> bool:
    """Whether the seat to move holds a play that leads or answers, or has a table to pass. Filters are not asked."""
    if core == codes.PASS:
        return state.numbers[fields.TABLE_CORE] != codes.NO_CORE and not size
    if not (0 <= core < state.flow.tables.core_count and size == state.flow.tables.size[core]):
        return False
    if not intrinsics.has_bit(state.flow.tables.sets, playable(state), core):
        return False
    hand = fields.HAND + state.numbers[fields.SEAT]
    held, place = state.numbers[fields.SIZE + hand], hand * state.room
    end, faces, ignored = place + held, state.cards, state.flow.ignored_suits
    for index in range(size):
        while place < end and faces[place] | ignored != cards[index]:
            place += 1
        place += 1
    return place <= end and (size == held or not state.flow.tables.last_only[core])


def _in_suit(state: State, cards: bytes | bytearray, start: int, size: int, suit: int) -> int:
    """How many of some cards have a suit. Wild cards have none."""
    found = 0
    for place in range(start, start + size):
        found += cards[place] & codes.NO_SUIT == suit and not state.flow.tables.wild[cards[place]]
    return found


def follows_suit(state: State, cards: bytes | bytearray, start: int, size: int) -> bool:
    for place in range(start, start + size):
        suit = cards[place] & codes.NO_SUIT
        most = state.numbers[fields.TABLE_SUITS + suit]
        if suit != codes.NO_SUIT and _in_suit(state, cards, start, size, suit) > most:
            return False
    return state.numbers[fields.TABLE_CORE] != codes.NO_CORE


def _note_suits(state: State, cards: bytes | bytearray, start: int, size: int) -> None:
    """When a play follows suit with as many cards, those that have no suit take the missing ones."""
    if size != state.numbers[fields.SIZE + fields.TABLE] or not follows_suit(state, cards, start, size):
        _forget_suits(state)
        for place in range(start, start + size):
            if not state.flow.tables.wild[cards[place]] and cards[place] & codes.NO_SUIT != codes.NO_SUIT:
                state.numbers[fields.TABLE_SUITS + (cards[place] & codes.NO_SUIT)] += 1


def _forget_suits(state: State) -> None:
    for suit in range(codes.NO_SUIT):
        state.numbers[fields.TABLE_SUITS + suit] = 0


def take_plain_turn(state: State, core: int, cards: bytes | bytearray, start: int, size: int) -> None:
    """A legal play or pass in the ordinary turn, and all that follows it, where the flow `has_plain_turns`.

    Nothing is ever queued then, so this is the referee's `act` and `proceed` without their questions.
    """
    numbers = state.numbers
    if state.is_logged:
        visibility.log_turn(state, codes.NOBODY, core, cards, start, size)
    if core == codes.PASS:
        make_pass(state, state.flow.binding_pass)
    else:
        lay(state, numbers[fields.TURN], core, cards, start, size, 0)
        if not numbers[fields.IS_ENDING]:
            move_on(state)
    if numbers[fields.WON_BY] != codes.NOBODY:
        clear_table(state)
        if numbers[fields.IS_ENDING]:
            end_deal(state)
    numbers[fields.SEAT] = numbers[fields.TURN]


def end_deal(state: State) -> None:
    state.numbers[fields.STATUS] = codes.OVER
    state.announce(codes.ENDED, codes.NOBODY, 0)


def lay(
    state: State, seat: int, core: int, cards: bytes | bytearray, start: int, size: int, effects: int
) -> None:
    """Puts a seat's cards on the table, with the effects of the triggers that they set off."""
    numbers = state.numbers
    if state.flow.has_formulas:
        _note_suits(state, cards, start, size)
    for place in range(start, start + size if state.flow.has_points else start):
        numbers[fields.POT] += state.flow.points[cards[place]]
    if numbers[fields.SIZE + fields.TABLE]:
        _discard_the_table(state)
    else:
        numbers[fields.LED_BY] = seat
    if state.only_counts_plays:
        numbers[fields.SIZE + fields.HAND + seat] -= size
        numbers[fields.SIZE + fields.TABLE] = size
    else:
        state.move(fields.HAND + seat, fields.TABLE, cards, start, size, codes.EVERYONE)
    if state.flow.holders_team >= 0 and state.count_in(fields.TABLE, state.flow.team_cards):
        numbers[fields.SEEN_HOLDERS] |= intrinsics.bit(seat)
    for capture in range(state.flow.captures):
        found = state.count_in(fields.TABLE, state.flow.capture_cards[capture])
        numbers[state.flow.capture_at[capture] + fields.IN_THE_TRICK] += found
    numbers[fields.TABLE_CORE] = core
    numbers[fields.TABLE_BY] = numbers[fields.TURN] = seat
    numbers[fields.TURN_IS_DONE] = True
    numbers[fields.PLAYS + seat] += 1
    counters = state.flow.counted[core]
    while counters:
        numbers[fields.ROWS + codes.SEATS * intrinsics.lowest_bit(counters) + seat] += 1
        counters &= counters - 1
    numbers[fields.PASSED_FOR_TRICK] &= ~intrinsics.bit(seat)
    if not numbers[fields.SIZE + fields.HAND + seat] and state.flow.goes_out == codes.NO_PROGRAM:
        take_effect(state, seat, effects | words.GO_OUT)
    elif state.flow.has_formulas:
        take_effect(state, seat, effects)
    waiting = numbers[fields.ACTIVE] & ~numbers[fields.PASSED_FOR_TRICK]
    if state.flow.own_play != words.IN_TURN:
        waiting &= ~intrinsics.bit(seat)
    numbers[fields.WAITING] = 0 if effects & words.END_TRICK else waiting
    if effects & words.SKIP:
        skip(state, 1)


def _discard_the_table(state: State) -> None:
    if state.only_counts_plays:
        state.numbers[fields.SIZE + fields.DISCARD] += state.numbers[fields.SIZE + fields.TABLE]
        state.numbers[fields.SIZE + fields.TABLE] = 0
    else:
        state.move_all(fields.TABLE, fields.DISCARD, codes.EVERYONE)


def skip(state: State, players: int) -> None:
    """The next players to answer the table count as having passed it. Its own player is never skipped."""
    numbers = state.numbers
    for _ in range(min(players, codes.SEATS)):
        others = numbers[fields.WAITING] & ~intrinsics.bit(numbers[fields.TURN])
        if others:
            numbers[fields.WAITING] &= ~intrinsics.bit(state.next_among(others, numbers[fields.TURN]))


def make_pass(state: State, binds: bool) -> None:
    """Passes the ordinary turn, and moves on."""
    seat = intrinsics.bit(state.numbers[fields.TURN])
    state.numbers[fields.WAITING] &= ~seat
    if binds:
        state.numbers[fields.PASSED_FOR_TRICK] |= seat
    move_on(state)


def move_on(state: State) -> None:
    """Gives the turn to the next seat that has yet to answer or, if there is none, to the new leader."""
    numbers = state.numbers
    numbers[fields.TURN_IS_DONE] = numbers[fields.TURN_HAS_BEGUN] = False
    if numbers[fields.WAITING]:
        numbers[fields.TURN] = state.next_among(numbers[fields.WAITING], numbers[fields.TURN])
    else:
        _end_trick(state)


def _end_trick(state: State) -> None:
    numbers = state.numbers
    leader, active = numbers[fields.TABLE_BY], numbers[fields.ACTIVE]
    _take_trick(state)
    if not active >> leader & 1:
        inherits = state.flow.partner_inherits and not visibility.teams_are_hidden(state)
        heirs = state.side(leader) & active if inherits else 0
        leader = state.next_among(heirs or active, leader)
    numbers[fields.TURN] = leader


def give_lead(state: State, seat: int) -> None:
    """Ends any trick, and makes a seat the next to lead or, until there is a declarer, the first to act."""
    numbers = state.numbers
    if numbers[fields.TABLE_CORE] != codes.NO_CORE:
        numbers[fields.WAITING] = 0
        move_on(state)
    if numbers[fields.DECLARER] == codes.NOBODY:
        numbers[fields.FIRST] = seat
    numbers[fields.TURN] = seat


def _take_trick(state: State) -> None:
    """The winning cards stay on the table for the trick's triggers, until `clear_table`."""
    numbers = state.numbers
    winner = numbers[fields.WON_BY] = numbers[fields.TAKEN_BY] = numbers[fields.TABLE_BY]
    numbers[fields.WON_CORE], numbers[fields.WON_POINTS] = numbers[fields.TABLE_CORE], numbers[fields.POT]
    numbers[fields.TAKEN + winner] += numbers[fields.POT]
    numbers[fields.TRICKS + winner] += 1
    for capture in range(state.flow.captures):
        row = state.flow.capture_at[capture]
        numbers[row + winner] += numbers[row + fields.IN_THE_TRICK]
        numbers[row + fields.IN_THE_WON_TRICK] = numbers[row + fields.IN_THE_TRICK]
        numbers[row + fields.IN_THE_TRICK] = 0
    state.announce(codes.TRICK_WON, winner, numbers[fields.POT])
    numbers[fields.POT] = numbers[fields.PASSED_FOR_TRICK] = 0
    numbers[fields.TABLE_CORE], numbers[fields.TABLE_BY] = codes.NO_CORE, codes.NOBODY


def pass_trick(state: State, seat: int) -> None:
    """Moves the trick that has just been won, with its points, to another seat."""
    numbers = state.numbers
    holder, points = numbers[fields.TAKEN_BY], numbers[fields.WON_POINTS]
    if numbers[fields.WON_BY] != codes.NOBODY:
        numbers[fields.TAKEN + holder] -= points
        numbers[fields.TRICKS + holder] -= 1
        numbers[fields.TAKEN + seat] += points
        numbers[fields.TRICKS + seat] += 1
        for capture in range(state.flow.captures):
            row = state.flow.capture_at[capture]
            numbers[row + holder] -= numbers[row + fields.IN_THE_WON_TRICK]
            numbers[row + seat] += numbers[row + fields.IN_THE_WON_TRICK]
        numbers[fields.TAKEN_BY] = seat
        state.announce(codes.TRICK_PASSED, seat, points)


def clear_table(state: State) -> None:
    state.numbers[fields.WON_BY], state.numbers[fields.WON_CORE] = codes.NOBODY, codes.NO_CORE
    _discard_the_table(state)
    if state.flow.has_formulas:
        _forget_suits(state)
        state.reset(words.FOR_A_TRICK)


def drop(state: State, seat: int, order: int) -> None:
    """Takes a seat out of play. It will end below those that are dropped later, or with a higher `order`."""
    active = state.numbers[fields.ACTIVE]
    if active >> seat & 1 and active != 1 << seat and not state.numbers[fields.IS_ENDING]:
        state.numbers[fields.PLACE + seat] = intrinsics.count_bits(active) - (order + 1) * (codes.SEATS + 1)
        state.numbers[fields.ACTIVE] &= ~intrinsics.bit(seat)
        state.announce(codes.WENT_OUT, seat, 0)


def take_effect(state: State, seat: int, effects: int) -> None:
    """Carries out the effects that are not about a trick, and ends the deal if they or the seats that are left do."""
    numbers = state.numbers
    if numbers[fields.IS_ENDING]:
        return
    if effects & words.REVERSE:
        seating.reverse(state)
    if effects & words.SHOW_HAND:
        visibility.show_hand(state, seat)
    if effects & words.SHOW_TEAMS:
        numbers[fields.TEAMS_ARE_SHOWN] = True
    if effects & words.GO_OUT and numbers[fields.ACTIVE] >> seat & 1:
        numbers[fields.ACTIVE] &= ~intrinsics.bit(seat)
        numbers[fields.GONE_OUT] += 1
        numbers[fields.PLACE + seat] = numbers[fields.GONE_OUT]
        state.announce(codes.WENT_OUT, seat, numbers[fields.GONE_OUT])
    if effects & words.END_DEAL or (numbers[fields.ACTIVE] != state.flow.everyone and is_finished(state)):
        _finish(state, seat)


def is_finished(state: State) -> bool:
    active = state.numbers[fields.ACTIVE]
    if active & (active - 1) == 0:
        return True
    if state.flow.ends == words.ONE_LEFT:
        return False
    if state.flow.ends == words.FIRST_OUT:
        return state.numbers[fields.GONE_OUT] > 0
    for seat in range(state.flow.players):
        if not state.side(seat) & active:
            return True
    return False


def _finish(state: State, last: int) -> None:
    """Settles the places and who has won, after the move of the seat `last`. Only its last trick is left to see to."""
    numbers = state.numbers
    queue.clear(state)
    if numbers[fields.TABLE_CORE] != codes.NO_CORE:
        _take_trick(state)
    elif numbers[fields.WON_BY] != codes.NOBODY:
        clear_table(state)
    numbers[fields.IS_ENDING] = True
    _place_the_dropped(state)
    active, gone_out = numbers[fields.ACTIVE], numbers[fields.GONE_OUT]
    by_team = state.flow.ends == words.TEAM_OUT and 0 < numbers[fields.PLACE + last] <= gone_out
    has_a_first = active != state.flow.everyone
    for seat in range(state.flow.players):
        if active >> seat & 1:
            numbers[fields.PLACE + seat] = gone_out + 1
        if by_team:
            numbers[fields.WON + seat] = seat == last
        elif has_a_first:
            numbers[fields.WON + seat] = numbers[fields.PLACE + seat] == 1


def _place_the_dropped(state: State) -> None:
    """Of the numbers below 0 that `drop` left, the one nearest to 0 takes the last place."""
    for place in range(state.flow.players, 0, -1):
        lowest = codes.NOBODY
        for seat in range(state.flow.players):
            order = state.numbers[fields.PLACE + seat]
            if order < 0 and (lowest == codes.NOBODY or order > state.numbers[fields.PLACE + lowest]):
                lowest = seat
        if lowest == codes.NOBODY:
            return
        state.numbers[fields.PLACE + lowest] = place
