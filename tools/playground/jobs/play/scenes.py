"""The table as the person sees it."""

from collections.abc import Iterator, Sequence

from outplay import Move, View, inner
from outplay.kernel import codes
from outplay.kernel.deal import fields
from outplay.language import words
from outplay.messages import Message, Phrase, Text, worded

from ....words.events import Turn
from ....words.figures import figure
from ... import replies
from ...bodies import body
from ..cards import legend_in_view
from ..carry import Carry
from ..facts import Unseen, unseen_by
from ..replaying import view_to_move
from ..wording import heading
from .endings import DealEnding, ending_of
from .notes import TableNote, has_points, table_notes, tags_of
from .present_deal import PresentDeal
from .prompts import Prompt, prompt_of
from .seating import Seating
from .seen import LaidPlay, Seen, held_cards, laid_play, seen_by, turn_in_words

_NEWS_OF_OWN_CARDS = 3


@body
class HeldCard:
    id: int
    text: str


@body
class SeatInSight:
    seat: int
    name: str
    """What the person calls this player."""
    is_ours: bool
    """It is the person, or is known to be on their side."""
    tags: list[str]
    cards: int
    known: list[str]
    """The cards that another seat is known to hold."""
    points: int | None
    """None in a game without points."""
    place: int | None
    """None until it has gone out."""
    sum: str
    """Its score over the deals of the match that are over."""
    play: LaidPlay | None
    said: str
    """Its last play and its last other turn, in this trick or, until the next begins, in the one before."""


@body
class Scene:
    """It has only what the seat may know, but for `turns` and `carry`, which are for the next question."""

    turns: list[str]
    carry: Carry | None
    """What to send for the next deal of a match, once this one is over."""
    undo: int | None
    """How many of `turns` came before the person's last one."""
    deal: int
    deals: int | None
    """Which deal this is, and the most that there will be, if that is fixed."""
    turn: int | None
    """The seat to move."""
    seats: list[SeatInSight]
    """In the order of play, from the person's."""
    to_beat: int | None
    """The seat whose play is to be beaten."""
    last_to_play: int | None
    trick_points: int
    hand: list[HeldCard]
    """From high to low, after any wild cards."""
    prompt: Prompt | None
    notes: list[TableNote]
    news: list[str]
    """The latest of what has happened, other than turns, since the person's last turn."""
    unseen: list[Unseen]
    ending: DealEnding | None
    legend: replies.Legend


def scene_of(present: PresentDeal) -> Scene:
    game, seat = present.game, present.seat
    view = view_to_move(game) if game.turn == seat else game.view(seat)
    seating, legend = Seating(view), legend_in_view(view)
    seen, log = list(seen_by(view, seating)), inner.deal_of(game).log
    turns = _in_sight(seen)
    own_turns = [n for n, turn in enumerate(log.read(codes.TURN_TAKEN)) if turn.seat == seat]
    hand = sorted(held_cards(view), key=lambda card: legend.faces[str(card)].wild)[::-1]
    return Scene(
        turns=present.turns,
        carry=present.carry,
        undo=own_turns[-1] if own_turns else None,
        deal=present.number,
        deals=present.most_deals,
        turn=view.turn,
        seats=[_seat(present, view, seating, other, turns) for other in seating.order],
        to_beat=view.played_by,
        last_to_play=_last_to_play(turns),
        trick_points=inner.knowledge_of(view).deal.state.number(fields.POT),
        hand=[HeldCard(id=card.id, text=str(card)) for card in hand],
        prompt=prompt_of(game, view, seating) if view.turn == seat else None,
        notes=list(table_notes(game, view, seating, present.is_a_match)),
        news=list(map(worded, _news(seen, seat, is_redealt=log.deals > 1))),
        unseen=unseen_by(view),
        ending=ending_of(present, view, seating) if game.is_over else None,
        legend=legend,
    )


def _in_sight(seen: Sequence[Seen]) -> list[Seen]:
    """The turns since the last lead or, before the first, all so far."""
    turns, is_a_lead = list[Seen](), True
    for each in seen:
        if each.ids and is_a_lead:
            turns, is_a_lead = [], False
        if isinstance(each.happening.what, Turn):
            turns.append(each)
        is_a_lead |= each.happening.event.kind == codes.TRICK_WON
    return turns


def _seat(
    present: PresentDeal, view: View, seating: Seating, seat: int, turns: Sequence[Seen]
) -> SeatInSight:
    deal = inner.knowledge_of(view).deal
    play, said = None, ""
    for happening, ids in (each for each in turns if each.happening.event.seat == seat):
        assert isinstance(happening.what, Turn)
        was_asked_to_play = deal.compiled_game.flow.decisions[happening.event.subject].verb is words.TO_PLAY
        if isinstance(happening.what.move, Move):
            play, said = (happening.what.move, ids), ""
        elif not was_asked_to_play:
            said = turn_in_words(view, seating, happening)
        elif not happening.what.is_out_of_turn and _last_to_play(turns) != seat:
            play, said = None, turn_in_words(view, seating, happening)
    place = deal.state.row(fields.PLACE)[seat]
    return SeatInSight(
        seat=seat,
        name=worded(seating.name(seat)),
        is_ours=seating.is_ours(seat),
        tags=list(map(heading, tags_of(view, seating, seat, present.is_a_match))),
        cards=view.hand_sizes[seat],
        known=[] if seat == view.seat else list(view.known[seat])[::-1],
        points=view.points_taken[seat] if has_points(view) else None,
        place=place if 0 < place <= deal.state.number(fields.GONE_OUT) else None,
        sum=figure(present.sums[seat]),
        play=play and laid_play(*play),
        said=said,
    )


def _last_to_play(turns: Sequence[Seen]) -> int | None:
    return next((each.happening.event.seat for each in reversed(turns) if each.ids), None)


def _news(seen: Sequence[Seen], seat: int, is_redealt: bool) -> Iterator[Text]:
    """The last few moves of the person's own cards, and the last thing else."""
    own, others = list[Phrase](), list[Phrase]()
    if is_redealt:
        others.append(Message("Nobody bid, so the cards were dealt again."))
    for (_, _, what, event), _ in seen:
        if isinstance(what, Turn):
            own, others = ([], []) if what.seat == seat else (own, others)
        elif event.kind == codes.CARDS_MOVED and event.target == fields.HAND + seat:
            own += [what] if event.subject != event.target else []
        elif event.kind != codes.CARDS_MOVED or event.cards or event.subject != fields.PASSING:
            others.append(what)
    yield from own[-_NEWS_OF_OWN_CARDS:]
    yield from others[-1:]
