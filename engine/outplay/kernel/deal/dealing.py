"""Gets the cards into a state: by a shuffle, or as given hands."""

from outplay.kernel import codes, intrinsics, random
from outplay.kernel.deal import fields
from outplay.kernel.deal.state import State
from outplay.language import words


def shuffle(state: State, seed: int) -> int:
    """Deals one card at a time round the table and then the kitty, and picks the first seat. Returns the next seed.

    Stored seeds depend on the order of all this.
    """
    state.reset(words.FOR_A_DEAL)
    seed = state.shuffle_into_stock(state.flow.deck, 0, state.flow.deck_size, seed)
    stock, to_hands = fields.STOCK * state.room, state.flow.in_play - state.flow.kitty
    seat = holder = codes.NOBODY
    lowest, lowest_holder = codes.CARDS, 0
    for place in range(stock, stock + to_hands):
        seat = (seat + 1) % state.flow.players
        while state.numbers[fields.SIZE + fields.HAND + seat] == state.flow.shares[seat]:
            seat = (seat + 1) % state.flow.players
        card = state.cards[place]
        state.insert(fields.HAND + seat, card)
        is_the_card = state.flow.first_card == card or state.flow.first_card == card | codes.NO_SUIT
        if is_the_card and (holder == codes.NOBODY or (state.flow.lowest_holder and seat < holder)):
            holder = seat
        if card < lowest:
            lowest, lowest_holder = card, seat
    for place in range(stock + to_hands, stock + state.flow.in_play):
        state.insert(fields.KITTY, state.cards[place])
    state.numbers[fields.SIZE + fields.STOCK] -= state.flow.in_play
    for place in range(stock, stock + state.numbers[fields.SIZE + fields.STOCK]):
        state.cards[place] = state.cards[place + state.flow.in_play]

    first = state.flow.first
    if first == codes.HOLDER:
        first = lowest_holder if holder == codes.NOBODY else holder
    elif first == codes.RANDOM_SEAT:
        seed = random.next_seed(seed)
        first = random.below(seed, state.flow.players)
    _seat_players(state, first)
    return seed


def lay_out(state: State, piles: tuple[bytes, ...], first: int) -> None:
    """Gives each seat its cards, and then the kitty. The caller has checked that one deck holds them all."""
    if len(piles) != state.flow.players + 1 or not 0 <= first < state.flow.players:
        raise ValueError("these are not the seats of this game")
    state.reset(words.FOR_A_DEAL)
    for seat in range(len(piles)):
        pile = piles[seat]
        for card in pile:
            state.insert(fields.HAND + seat if seat < state.flow.players else fields.KITTY, card)
    _seat_players(state, first)


def _seat_players(state: State, first: int) -> None:
    """Logs the deal, and notes who is in play. A seat that has no cards has gone out."""
    numbers = state.numbers
    numbers[fields.FIRST] = numbers[fields.TURN] = first
    if state.is_logged:  # Who is first by the cards tells of a hand, and the match may yet choose another.
        state.log.add(
            codes.DEALT, codes.NOBODY, state.log.turns, 0, first, state.flow.everyone, 0, state.cards, 0, 0
        )
    for seat in range(state.flow.players):
        size = numbers[fields.SIZE + fields.HAND + seat]
        state.log_arrival(fields.STOCK, fields.HAND + seat, size, False)
        if size:
            numbers[fields.ACTIVE] |= intrinsics.bit(seat)
        else:
            numbers[fields.GONE_OUT] += 1
            numbers[fields.PLACE + seat] = numbers[fields.GONE_OUT]
    state.log_arrival(fields.STOCK, fields.KITTY, numbers[fields.SIZE + fields.KITTY], False)


def carry(state: State, deals: int, rows: dict[int, tuple[int, ...]]) -> None:
    """Says how many deals came before, and sets the places in the last one and the rows of variables."""
    state.numbers[fields.DEALS] = deals
    for offset, values in rows.items():
        is_a_variable = state.flow.variables_at <= offset <= state.flow.queue_at - codes.SEATS
        if not (is_a_variable or offset == fields.PREVIOUS_PLACE) or len(values) != state.flow.players:
            raise ValueError("this is no row that a deal carries")
        for seat in range(state.flow.players):
            state.numbers[offset + seat] = max(-codes.LARGEST_VALUE, min(values[seat], codes.LARGEST_VALUE))
    state.update_mode()
