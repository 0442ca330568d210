"""Makes a whole game that agrees with all that one seat knows.

It guesses where the unseen cards lie, works back to the deal, and takes the turns again from the start, so that
whatever the rules worked out from hidden cards is worked out anew. Where the turns go otherwise than the seat saw, as
when a player who had to beat a play has passed, the guess is changed until they agree.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from outplay import limits
from outplay.errors import LimitError, RulesetError
from outplay.evaluate.physical import physical_deck
from outplay.game.deal import Deal
from outplay.game.openings import Dealt, may_be_drawn, may_be_first
from outplay.game.rewinding import Guess, Lack, Past, Turn
from outplay.game.tracking import SeenCards
from outplay.game.view import Knowledge, knowledge_of, with_other_draws
from outplay.kernel import codes, random
from outplay.kernel.core import without
from outplay.kernel.deal import dealing, fields
from outplay.kernel.values import Move, cards_of
from outplay.messages import Message

_CHANGES_TO_A_GUESS = 500
_EVERY_PICK = bytes(range(256))
_SALT = 0x6A09E667F3BCC908
_ALL = 2**31
"""More moves than a log has."""


class _Lots:
    """Random numbers from a seed."""

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def below(self, bound: int) -> int:
        self.seed = random.next_seed(self.seed)
        return random.below(self.seed, bound)

    def next(self) -> int:
        """A seed whose own numbers have nothing to do with these."""
        self.seed = random.next_seed(self.seed)
        return self.seed ^ _SALT

    def one_of(self, numbers: Sequence[int]) -> int:
        return numbers[self.below(len(numbers))]


class _Trial(NamedTuple):
    progress: tuple[int, int, int, int]
    """More is better: the moves that it undid, the turns that it then took, the cards that are too low for the
    right seat to go first (counted down from 0), and the events that it shares."""
    deal: Deal | None = None
    lack: Lack | None = None
    agrees: bool = False


def sample_of(knows: Knowledge, seed: int) -> Deal:
    cache = knows.deal.cache = knows.deal.cache or {}
    past: Past = cache.get(Past) or cache.setdefault(Past, Past(knows))
    lots = _Lots(seed)
    for _ in range(limits.SAMPLE_TRIES // _CHANGES_TO_A_GUESS):
        picks = dealing.shuffled(_EVERY_PICK, lots.next())[: past.picks] if past.picks else b""
        guess = Guess(
            dealing.shuffled(past.rest, lots.next()), (picks * (1 + past.picks // len(_EVERY_PICK)))
        )
        best = _try(knows, past, guess, lots)
        for _ in range(_CHANGES_TO_A_GUESS):
            if best.deal and best.agrees:
                return _finished(knows, best.deal, lots)
            other = _changed(past, guess, best, lots)
            if (trial := _try(knows, past, other, lots)).progress >= best.progress:
                best, guess = trial, other
    message = Message(
        "no deal that agrees with this view was found in {limit:,} tries", limit=limits.SAMPLE_TRIES
    )
    raise LimitError(message)


def _try(knows: Knowledge, past: Past, guess: Guess, lots: _Lots) -> _Trial:
    game, opening = knows.deal.compiled_game, knows.deal.opening
    try:
        zones, turns = past.rewind(guess)
    except Lack as failure:
        return _Trial((failure.undone, 0, 0, 0), lack=failure)
    hands, first = zones[fields.HAND :], past.first
    if opening.table:
        hands[opening.played_by] = without(hands[opening.played_by], cards_of(opening.table))
    lack, lower = None, b""
    if first < 0:  # It goes by the cards. A trigger may have given the lead to another seat since.
        seats, seen = may_be_first(game, hands), knows.deal.state.number(fields.FIRST)
        first = seen if seen in seats else seats[0]
        if first != seen:
            named = bytes(card for card in past.rest if game.flow.first_card in (card, card | codes.NO_SUIT))
            lowest = min(hands[seen], default=0)
            lower = bytes(card for hand in hands for card in hand if card < lowest)
            lack = Lack(0, fields.HAND + seen, named or game.rules.kinds.faces(lower))
    dealt = Dealt((*hands, zones[fields.KITTY]), first, zones[fields.STOCK], zones[fields.ASIDE])
    deal = Deal(game, opening._replace(deals=(dealt,), seed=lots.seed if opening.kind == "deal" else None))
    try:
        taken = _follow(deal.started(), turns, knows.seat, lots)
    except RulesetError:  # A formula may fail in a deal that cannot happen.
        return _Trial((_ALL, -1, 0, 0))
    if taken:  # The right seat has moved, whoever was first.
        lack, lower = None, b""
    progress = _ALL, taken, -len(lower)
    if taken < len(turns):
        return _Trial((*progress, 0), deal, lack)
    if not past.can_tell_of_hands:
        return _Trial((*progress, 0), deal, agrees=True)
    ours, theirs = _all_that_is_known(knowledge_of(deal, knows.seat)), _all_that_is_known(knows)
    # The latest turns may be passes that the seat did not see, and of which it sees only what followed.
    while ours != theirs and deal.is_hidden_from(knows.seat):
        deal.try_answer(codes.PASS, b"")
        ours = _all_that_is_known(knowledge_of(deal, knows.seat))
    shared = next(
        (n for n, (one, other) in enumerate(zip(ours, theirs, strict=False)) if one != other), len(ours)
    )
    return _Trial((*progress, shared), deal, lack, ours == theirs)


def _follow(deal: Deal, turns: list[Turn], viewer: int, lots: _Lots) -> int:
    """Takes as many of the turns as it can, with what the viewer did not see between them. Returns how many."""
    taken = deal.follow(turns, 0)
    while taken < len(turns) and not deal.is_over():
        seat, decision, target, answer, _ = turns[taken]
        is_due = deal.is_due(seat, decision, target)
        if is_due and answer == codes.UNSEEN:
            actions = deal.legal_actions()
            deal.try_action(actions[lots.below(len(actions))])
            taken += 1
        elif not is_due and answer == codes.PASS and deal.let_decline_early(seat):
            pass
        elif is_due or not deal.is_hidden_from(viewer):
            break
        else:
            deal.try_answer(codes.PASS, b"")
        taken = deal.follow(turns, taken)
    return taken


def _all_that_is_known(knows: Knowledge) -> list[object]:
    deal, number = knows.deal, knows.deal.state.number
    faces = deal.compiled_game.rules.kinds.faces
    events = [(*event[1:-1], sorted(faces(event.cards))) for event in deal.log.read(first=1)]
    variables = deal.state.dump()[0][fields.ROWS : deal.compiled_game.flow.queue_at]
    teams = knows.knows_teams and deal.teams()
    choice = deal.turn(), number(fields.DECISION), deal.target(), knows.actions
    return [*events, variables, teams, deal.state.row(fields.NEXT_SEAT), *choice]


def _changed(past: Past, guess: Guess, trial: _Trial, lots: _Lots) -> Guess:
    """The guess with another pick, or with two cards swapped.

    Most swaps give a zone a card that it lacks, or take from the seat that is stuck a card that it could use instead.
    """
    rest, picks = bytearray(guess.rest), bytearray(guess.picks)
    if picks and (len(rest) < 2 or not lots.below(3)):
        picks[lots.below(len(picks))] = lots.below(len(_EVERY_PICK))
        return Guess(guess.rest, bytes(picks))
    ones = others = everywhere = range(len(rest))
    suspects: list[int] = []
    if trial.lack:
        others = everywhere[past.places[trial.lack.zone]] if lots.below(4) else others
        suspects = [place for place in ones if rest[place] in trial.lack.cards]
    elif (stuck := trial.deal) and not stuck.is_over() and (actions := stuck.legal_actions()):
        action, answers = actions[lots.below(len(actions))], {text: n for n, text in stuck.texts.items()}
        used = list(cards_of(action)) if isinstance(action, Move) else [answers[action]]
        suspects = [place for place in ones[past.places[fields.HAND + stuck.seat]] if rest[place] in used]
    if rest:
        one, other = (
            lots.one_of(suspects if suspects and lots.below(4) else ones),
            lots.one_of(others or ones),
        )
        rest[one], rest[other] = rest[other], rest[one]
    return Guess(bytes(rest), guess.picks)


def _finished(knows: Knowledge, deal: Deal, lots: _Lots) -> Deal:
    """A seat that is to move in its view is so in the sample, and the options that it has not seen are drawn."""
    while knows.actions and deal.is_hidden_from(knows.seat):
        deal.try_answer(codes.PASS, b"")
    rules = deal.compiled_game.rules
    for _ in range(limits.SAMPLE_TRIES if knows.hidden_options else 0):
        options = map(rules.ruleset.drawn.__getitem__, knows.hidden_options)
        draws = {option.name: option.values[lots.below(len(option.values))] for option in options}
        if may_be_drawn(rules, draws):
            deal = with_other_draws(deal, draws)
            break
    deal.unsettled = partial(_give_seen_cards, knows, deal.log.count)
    return deal


def _give_seen_cards(knows: Knowledge, count: int, deal: Deal) -> None:
    """Renames the physical cards of a sample, so that those of the seat's hand and of the plays are as it saw them."""
    tracker, deck = deal.tracker(), physical_deck(deal.compiled_game.rules)

    def in_order(cards: SeenCards) -> list[int]:
        return [n for ids in (cards.hand, *cards.plays) for n in sorted(ids, key=deck.faces.__getitem__)]

    ours, seen = in_order(tracker.seen(knows.seat, count)), in_order(knows.physical(False))
    others = [n for n in range(len(deck.cards)) if n not in ours]
    left = deck.matching(
        bytes(deck.faces[n] for n in others), (n for n in range(len(deck.cards)) if n not in seen)
    )
    renamed = dict(zip([*ours, *others], [*seen, *left], strict=True))
    dealt, chosen = tracker.summary()
    dealings = zip(deal.opening.deals, dealt, strict=False)
    deal.forget_tracking()
    deal.opening = deal.opening._replace(
        deals=tuple(
            each._replace(ids=tuple(tuple(renamed[n] for n in ids) for ids in piles))
            for each, piles in dealings
            if isinstance(each, Dealt)
        )
    )
    named = {turn: tuple(renamed[n] for n in ids) for turn, ids in chosen.items()}
    deal.extras = deal.extras._replace(chosen=named)
