"""What comes before the first play, in this order: the exchange, the auction, and the showing of a card.

In each of these phases a turn is one number: a card, a bid or `PASS`. Nothing here touches a Python object.
"""

from outplay.kernel import intrinsics
from outplay.kernel.deal import flow as flows
from outplay.kernel.deal.flow import AllPass, BidOrder, Fact, Phase
from outplay.kernel.deal.state import State

# Copies of numbers in flow.py. The .pxd file makes them C variables.
EXCHANGE, AUCTION, SHOW = Phase.EXCHANGE.value, Phase.AUCTION.value, Phase.SHOW.value
PLAY, REDEAL, PASS, PREVIOUS_PLACE = Phase.PLAY.value, Phase.REDEAL.value, flows.PASS, 8 * Fact.PREVIOUS_PLACE
FREE, ONCE_THEN_OPENER = BidOrder.FREE.value, BidOrder.ONCE_THEN_OPENER.value
DEAL_AGAIN, NO_BID = AllPass.REDEAL.value, AllPass.NO_BID.value

# A step of the exchange is `giver + 8 * taker + 64 * is_a_return + 128 * exchange`.


def plan_exchange(state: State, exchange: int, givers: int, takers: int) -> None:
    """Pair the giver of the highest card with the best placed taker, and so on. Plan the last exchange first."""
    givers, takers = givers & ~takers, takers & ~givers
    if not (givers and takers) or _is_excused(state, exchange, givers):
        return
    pairs = pair_count = 0
    top = _best_placed(state, takers)
    while givers and takers:
        taker, giver, highest, seat = _best_placed(state, takers), -1, -1, top
        for _ in range(intrinsics.count_bits(givers)):
            seat = state.next(seat, givers)
            if _highest(state, seat, state.flow.given[exchange]) > highest:
                giver, highest = seat, _highest(state, seat, state.flow.given[exchange])
        if pair_count == 0 and state.flow.giver_leads[exchange]:
            state.first = giver
        pairs, pair_count = pairs << 6 | taker << 3 | giver, pair_count + 1
        givers &= ~intrinsics.bit(giver)
        takers &= ~intrinsics.bit(taker)
    for is_return in range(1, -1, -1):
        for index in range(pair_count):
            giver, taker = pairs >> 6 * index & 7, pairs >> 6 * index + 3 & 7
            for _ in range(state.flow.exchanged[exchange]):
                step = taker + 8 * giver + 64 if is_return else giver + 8 * taker
                state.steps[state.step_count] = step + 128 * exchange
                state.step_count += 1


def _best_placed(state: State, seats: int) -> int:
    best = intrinsics.lowest_bit(seats)
    for seat in range(state.flow.players):
        if (
            seats & intrinsics.bit(seat)
            and state.facts[PREVIOUS_PLACE + seat] < state.facts[PREVIOUS_PLACE + best]
        ):
            best = seat
    return best


def _is_excused(state: State, exchange: int, givers: int) -> bool:
    start, end = state.flow.excuse_starts[exchange], state.flow.excuse_starts[exchange + 1]
    for place in range(start, end):
        card = state.flow.excuses[place]
        lack = 0
        for other in range(start, end):
            lack += state.flow.excuses[other] == card or state.flow.excuses[other] | 7 == card
        for seat in range(state.flow.players):
            lack -= state.copies(seat, card) if givers & intrinsics.bit(seat) else 0
        if lack > 0:
            return False
    return start < end


def _highest(state: State, seat: int, cards: int) -> int:
    """The height of a seat's highest card in a set, or 0 if it has none."""
    for place in range(seat * state.room + state.size[seat] - 1, seat * state.room - 1, -1):
        if state.flow.card_sets[256 * cards + state.cards[place]]:
            return state.flow.height(state.cards[place]) + 1
    return 0


def receiver(state: State) -> int:
    return state.steps[state.step_count - 1] >> 3 & 7


def proceed(state: State) -> None:
    """Go on to the next step of the exchange, or after the last to the auction. Nobody gives a last card."""
    while state.step_count and state.size[state.steps[state.step_count - 1] & 7] < 2:
        state.step_count -= 1
    if state.step_count:
        state.phase, state.turn = EXCHANGE, state.steps[state.step_count - 1] & 7
    elif state.flow.highest_bid:
        state.phase, state.turn, state.waiting = AUCTION, state.first, state.active
    else:
        declare(state, state.first, 0)


def declare(state: State, seat: int, bid: int) -> None:
    """End the auction: this seat takes the kitty and leads."""
    kitty = state.flow.players
    for place in range(state.size[kitty]):
        state.give(seat, state.cards[kitty * state.room + place])
    state.size[kitty] = 0
    if state.flow.declarer_team >= 0:
        state.team[seat] = state.flow.declarer_team
    state.declarer = state.turn = seat
    state.bid = bid
    state.waiting = 0
    state.phase = PLAY
    if state.flow.shows_card and not bid:
        for place in range(seat * state.room, seat * state.room + state.size[seat]):
            if state.cards[place] & 7 != 7:
                state.phase = SHOW


def list_options(state: State, options: list[int]) -> int:
    """Write the distinct choices of the seat to move, of which there are at most 257. Returns how many."""
    count = 0
    if state.phase == AUCTION:
        least = max(state.bid + 1, state.flow.lowest_bid)
        for bid in range(
            least, (min(least, state.flow.highest_bid) if state.flow.grabs else state.flow.highest_bid) + 1
        ):
            options[count] = bid
            count += 1
        options[count] = PASS
        return count + 1
    for place in range(state.turn * state.room, state.turn * state.room + state.size[state.turn]):
        card = state.cards[place]
        is_new = may_say(state, card)
        for index in range(count):
            alike = state.flow.tables.kind[options[index]] == state.flow.tables.kind[card]
            is_new = is_new and options[index] != card and (state.phase == SHOW or not alike)
        if is_new:
            options[count] = card
            count += 1
    return count


def may_say(state: State, option: int) -> bool:
    if state.phase == AUCTION:
        least = max(state.bid + 1, state.flow.lowest_bid)
        in_range = least <= option <= state.flow.highest_bid
        return option == PASS or (in_range and (option == least or not state.flow.grabs))
    is_held = False
    for place in range(state.turn * state.room, state.turn * state.room + state.size[state.turn]):
        is_held = is_held or state.cards[place] == option
    if not is_held or (state.phase != SHOW and state.phase != EXCHANGE):
        return False
    if state.phase == SHOW:
        return option & 7 != 7
    step = state.steps[state.step_count - 1]
    cards = state.flow.returned[step >> 7] if step & 64 else state.flow.given[step >> 7]
    highest = _highest(state, state.turn, cards)
    if not highest:  # with no such card, any will do
        return True
    is_high_enough = step & 64 != 0 or state.flow.height(option) + 1 == highest
    return is_high_enough and state.flow.card_sets[256 * cards + option] != 0


def say(state: State, option: int) -> None:
    if state.phase == AUCTION:
        _bid(state, option)
    elif state.phase == SHOW:
        state.shown, state.phase = option, PLAY
        for seat in range(state.flow.players):
            if state.copies(seat, option):
                state.team[seat] = state.team[state.declarer]
    else:
        table = (state.flow.players + 1) * state.room  # which is empty, and has room for the card
        state.cards[table] = option
        state.remove(state.turn, state.cards, table, 1)
        state.give(receiver(state), option)
        state.step_count -= 1
        proceed(state)


def _bid(state: State, bid: int) -> None:
    seat = state.turn
    state.waiting &= ~intrinsics.bit(seat)
    if bid != PASS:
        if state.flow.circuit == FREE:
            state.waiting = state.active & ~intrinsics.bit(seat)
        elif state.flow.circuit == ONCE_THEN_OPENER and state.declarer < 0:
            state.opener = seat
        state.bid, state.declarer = bid, seat
    if not state.waiting and state.opener >= 0 and state.opener != state.declarer:
        state.waiting, state.opener = intrinsics.bit(state.opener), -1
    if state.waiting and bid != state.flow.highest_bid:
        state.turn = state.next(seat, state.waiting)
    elif state.declarer >= 0:
        declare(state, state.declarer, state.bid)
    elif state.flow.all_pass == DEAL_AGAIN:
        state.phase = REDEAL
    else:
        declare(state, state.first, 0 if state.flow.all_pass == NO_BID else state.flow.lowest_bid)
