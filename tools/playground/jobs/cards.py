"""Cards and moves as the page needs them."""

from collections.abc import Collection

from outplay import Move, Rules, View, inner
from outplay.evaluate.card_phrases import card_phrase, move_phrase
from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.declaring import faces_of
from outplay.evaluate.layout import arranged
from outplay.evaluate.phrases import title_of
from outplay.game.answer_phrases import action_phrase
from outplay.game.compiled_game import CompiledGame
from outplay.kernel.codes import NO_SUIT
from outplay.kernel.core import card_of, rank_of
from outplay.kernel.deal.flow import Decision
from outplay.messages import worded

from ...sheet.blocks import shown
from ...words.faces import Card, picture, rank_name
from .. import replies

_JOKER_SIGN = "★"


def move_reply(move: Move) -> replies.Move:
    cards = move.cards
    return replies.Move(
        move=str(move),
        cards=str(cards),
        combination=move.combination,
        each=list(cards),
        laid_out=list(move.laid_out),
        stands_for=stands_for(move),
        shown=inner.shown(move),
        label=worded(move_phrase(move)),
    )


def turn_reply(
    game: CompiledGame, seat: int, move: Move | str, decision: Decision | None = None
) -> replies.Turn:
    """`decision` is the one that the turn answers. It is needed because a pass has other words in an auction."""
    return replies.Turn(
        seat=seat,
        move=str(move),
        label=worded(action_phrase(game, move, decision)),
        play=None if isinstance(move, str) else move_reply(move),
    )


def stands_for(move: Move) -> list[str]:
    """For each card as it is laid down, the card that it stands for. That is empty for one that is itself."""
    rules, core, cards = inner.compiled(move), inner.core_of(move), inner.cards_of(move)
    if rules.kinds.plain(cards) == cards or not move.wilds:
        return [""] * len(cards)
    body, kickers = arranged(rules, core, faces_of(rules, core, cards) or [])
    return [rules.names.card(face.value) if face.stands_in else "" for face in (*body, *kickers)]


def face_of(card: Card) -> replies.Face:
    """For a card of a picture, which need not be any one of the deck."""
    rank = shown(card.rank)
    return replies.Face(
        rank=rank, suit=card.suit, red=card.red, joker=card.is_a_joker, cap=card.has_a_cap, title=rank
    )


def legend_in_view(view: View) -> replies.Legend:
    """Until a drawn option is shown, the view's rules have some other value for it, and that rank is not wild."""
    rules, hidden = inner.compiled(view), inner.knowledge_of(view).hidden_options
    revealed = {rules.options[name] for name in rules.ruleset.drawn if name not in hidden}
    supposed = {rules.options[name] for name in hidden} - revealed
    return legend_of(rules, not_wild=supposed if supposed <= set(rules.deck.ranks) else rules.deck.ranks)


def legend_of(compiled: CompiledRules, not_wild: Collection[str] = ()) -> replies.Legend:
    """The ranks `not_wild` are drawn as plain cards, whatever the rules say."""
    cards = bytes(card for card, copies in enumerate(compiled.deck.supply) if copies)
    faces = {}
    for name, card in zip(compiled.names.cards(cards), cards, strict=True):
        drawn, rank = picture(compiled, card), compiled.deck.ranks[rank_of(card)]
        faces[name] = replies.Face(
            rank=rank_name(compiled, rank_of(card)),
            suit=_JOKER_SIGN if rank in compiled.deck.jokers else drawn.suit,
            red=drawn.red,
            wild=compiled.kinds.is_wild(card) and rank not in not_wild,
            joker=drawn.is_a_joker,
            cap=drawn.has_a_cap,
            title=worded(drawn.rank),
            label=worded(card_phrase(compiled, card)),
        )
    return replies.Legend(
        faces=faces,
        titles={
            combination.name: worded(title_of(combination)) for combination in compiled.ruleset.combinations
        },
    )


def deck_rows(rules: Rules) -> list[list[str]]:
    """A row for each suit and one for the cards without, or a single row where suits never matter."""
    compiled, deck = inner.compiled(rules), inner.compiled(rules).deck
    rows: dict[int, list[int]] = {}
    for rank in filter(deck.of_rank, range(len(deck.ranks))):
        for suit in (deck.suits_of(rank) if compiled.kinds.suited_ranks else []) or [NO_SUIT]:
            rows.setdefault(suit, []).append(card_of(rank, suit))
    return [compiled.names.cards(bytes(rows[suit])) for suit in sorted(rows)]
