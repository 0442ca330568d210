"""Questions about the cards in the person's hand: what a selection is, what to select, and how to arrange them."""

from collections.abc import Sequence

from outplay import (
    Card,
    Game,
    LimitError,
    Move,
    NoCombinationError,
    SuitsNeededError,
    View,
    inner,
)
from outplay.errors import phrase_of
from outplay.evaluate.card_phrases import hand_phrase, move_phrase
from outplay.evaluate.physical import physical_deck
from outplay.messages import Capitalized, Message, without_place, worded

from ....words.decisions import card_named_by
from ... import bounds
from ...bodies import body
from ...sources import Home
from ..replaying import check_turn, legal_readings, view_to_move
from .present_deal import AtTheTable, CardIds, PresentDeal, cards_with
from .seen import LaidPlay, held_cards, laid_play


@body
class ReadSelection(AtTheTable):
    cards: CardIds


@body
class RefusedCase:
    """The cards as a question for `compare` or `evaluate`."""

    hand: str
    table: str
    options: dict[str, str]
    """Those that this deal has drawn, or that the match has set."""


@body
class SelectionRead:
    readings: list[LaidPlay]
    """Each way that the cards may be played now."""
    reason: str | None = None
    """Why there is none."""
    case: RefusedCase | None = None
    """None unless the rules refuse these cards on this table even outside a deal."""


@body
class AskForHints(AtTheTable):
    grouped: bool = False
    """Of cards that are alike, choose those that spare the groups of `play/groups`."""


@body
class HintedTurn:
    move: str
    cards: list[int]
    play: LaidPlay | None


@body
class HintedTurns:
    hints: list[HintedTurn]
    """The best few, best first."""


@body
class HandGroups:
    groups: list[list[int]]
    """The ids of the cards of each play, from high to low. It is empty if the hand cannot be split."""


def read(home: Home, question: ReadSelection) -> SelectionRead:
    """The legal readings of some cards in the hand."""
    present = PresentDeal(home, question)
    game, cards = present.game, cards_with(present.game, question.cards)
    check_turn(game, present.seat)
    legal, refusal = legal_readings(game, cards)
    if refusal is None:
        return SelectionRead(readings=[laid_play(move, question.cards) for move in legal])
    reason = Message("{clauses}.", clauses=Capitalized(without_place(phrase_of(refusal))))
    return SelectionRead(readings=[], reason=worded(reason), case=_case(game, cards))


def _case(game: Game, cards: Sequence[Card]) -> RefusedCase | None:
    """None if only the deal's own state refuses the cards, as a rule about turns or a reversal of the ranks does."""
    rules, table = game.rules, game.table
    if rules.beats(cards, table) if table else rules.readings(cards):
        return None
    return RefusedCase(
        hand=worded(hand_phrase(rules.hand(cards))),
        table=worded(move_phrase(table)) if table else "",
        options={name: value for name, value in rules.options.items() if name in game.variables},
    )


def hints(home: Home, question: AskForHints) -> HintedTurns:
    """The person's best turns, with the cards of each."""
    present = PresentDeal(home, question)
    check_turn(present.game, present.seat)
    view = view_to_move(present.game)
    groups = (question.grouped and _groups(view)) or [[card.id] for card in held_cards(view)]
    return HintedTurns(hints=[_hinted(view, move, groups) for move in view.hints()[: bounds.HINTS]])


def _hinted(view: View, move: Move | str, groups: Sequence[Sequence[int]]) -> HintedTurn:
    deal, deck = inner.knowledge_of(view).deal, physical_deck(inner.compiled(view))
    if isinstance(move, Move):
        cards = inner.cards_of(move)
    else:
        card = card_named_by(deal.compiled_game, deal.decision, move)
        cards = b"" if card is None else bytes([card])
    best_first = sorted(
        groups, key=lambda ids: (bytes(sorted(deck.faces[n] for n in ids)) != cards, len(ids))
    )
    ids = deck.matching(cards, (n for group in best_first for n in group))
    return HintedTurn(
        move=str(move), cards=ids, play=laid_play(move, ids) if isinstance(move, Move) else None
    )


def arrange(home: Home, question: AtTheTable) -> HandGroups:
    """The hand as the fewest plays."""
    present = PresentDeal(home, question)
    return HandGroups(groups=_groups(present.game.view(present.seat)))


def _groups(view: View) -> list[list[int]]:
    """There are none while the person does not know all the rules of this deal."""
    try:
        plays = [] if inner.knowledge_of(view).hidden_options else view.rules.split(view.hand)
    except (LimitError, NoCombinationError, SuitsNeededError):
        return []
    deck, left, groups = physical_deck(inner.compiled(view)), [card.id for card in held_cards(view)], []
    for play in reversed(plays):
        ids = deck.matching(inner.cards_of(play), left)
        left = [n for n in left if n not in ids]
        groups.append([card.id for card in deck.laid_out(play, ids)])
    return groups
